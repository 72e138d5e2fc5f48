"""One line on a terminal that says what a long command is doing. A pipe or a log gets none."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

TICK = 0.5


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to tell it how much is done, and out of how much."""
    share, shown, started, over = "", "", time.monotonic(), threading.Event()

    def tell(done: int, total: int) -> None:
        nonlocal share
        share = f" {done / max(total, 1):.0%},"

    def draw() -> None:  # on a thread, since the work may not yield for a long while
        nonlocal shown
        while not over.wait(TICK):
            shown = f"{doing}:{share} {time.monotonic() - started:.0f} s".ljust(len(shown))
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    drawing = threading.Thread(target=draw, daemon=True)
    if sys.stderr.isatty():
        drawing.start()
    try:
        yield tell
    finally:
        over.set()
        if drawing.is_alive():
            drawing.join()
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
