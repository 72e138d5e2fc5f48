from pathlib import Path

import pytest

from cli.main import main
from tests.cli.test_books import croupier

A = 312345678901234567
IMPORT = ["import", "b.csv", "--server", "42"]


@pytest.fixture(autouse=True)
def balances(no_real_settings):
    Path("b.csv").write_text(f"id,balance\n{A},999999999999.99\n")


def test_a_dry_run_changes_and_creates_nothing(capsys):
    assert main([*IMPORT, "--dry-run", "--cap", "5k"]) == 0
    assert "Total: 5000.00" in capsys.readouterr().out
    assert not Path("data").exists()


def test_a_file_is_imported_once_unless_asked_and_exports_back(capfdbinary):
    assert main(IMPORT) == 0
    assert main(IMPORT) == 1
    assert b"Add --again" in capfdbinary.readouterr().err
    assert main(["export", "--server", "42"]) == 0
    exported = capfdbinary.readouterr().out
    assert exported.endswith(f"<@{A}>,,999999999999.99 chips\r\n".encode())
    Path("b.csv").write_bytes(exported)
    assert main([*IMPORT, "--again"]) == 0
    assert b"Total: 999999999999.99" in capfdbinary.readouterr().out
    assert main(["audit"]) == 0
    assert main(["export", "--server", "43"]) == 1


def test_prizes_are_added_once_unless_asked(capsys):
    Path("b.csv").write_text(f"id,prize\n{A},5\n")
    assert main([*IMPORT, "--add"]) == 0
    assert "who each also get the starting 1000.00: 1" in capsys.readouterr().out
    assert main([*IMPORT, "--add"]) == 1
    assert "Add --again to add them again" in capsys.readouterr().err
    assert main([*IMPORT, "--add", "--again"]) == 0
    assert main(["export", "--server", "42"]) == 0
    assert capsys.readouterr().out.endswith(f"<@{A}>,,1010\r\n")
    assert main(["audit"]) == 0


def test_a_bad_row_stops_the_whole_import_unless_it_is_skipped(capsys):
    Path("b.csv").write_text(f"id,balance\n{A},5\n1.23E+17,5\n")
    assert main(IMPORT) == 1
    assert "ruined" in capsys.readouterr().out
    assert main(["export", "--server", "42"]) == 1
    assert main([*IMPORT, "--skip-bad"]) == 0
    assert main(["export", "--server", "42"]) == 0


async def test_an_import_is_refused_beside_a_running_bot(club, monkeypatch, capsys):
    monkeypatch.setenv("DATABASE_URL", str(club.path))
    assert await croupier(*IMPORT) == 1
    assert "Another Croupier process" in capsys.readouterr().err
    assert await croupier(*IMPORT, "--dry-run") == 0


def test_columns_are_picked_and_pages_are_given_together(capsys):
    for name, id in (("b.csv", A), ("c.csv", A + 1)):
        Path(name).write_text(f"who,by,gold,silver\n{id},{A + 9},900,100\n")
    both = ["import", "b.csv", "c.csv", "--server", "42", "--dry-run"]
    assert main(both) == 1
    assert "--id-column" in capsys.readouterr().err
    assert main([*both, "--id-column", "who", "--balance-columns", "3+4"]) == 0
    assert "Total: 2000.00" in capsys.readouterr().out
