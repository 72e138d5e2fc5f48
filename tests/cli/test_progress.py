import io
import time

import pytest

from cli.progress import progress


@pytest.mark.parametrize("terminal", [True, False])
def test_only_a_terminal_is_shown_progress_and_it_is_wiped(monkeypatch, terminal):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setattr("cli.progress.TICK", 0.01)
    with progress("Auditing") as tell:
        tell(1, 4)
        time.sleep(0.3)
    shown = screen.getvalue()
    assert ("Auditing: 25%, 0 s" in shown, shown.endswith(" \r")) == (terminal, terminal)
