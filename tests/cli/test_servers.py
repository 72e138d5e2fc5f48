import re
from pathlib import Path

import pytest

from cli.main import main
from tests.cli.test_books import croupier


async def test_servers_are_listed_beside_a_running_bot(club, ada, bob, monkeypatch, capsys):
    monkeypatch.setenv("DATABASE_URL", str(club.path))

    async def listed():
        assert await croupier("servers") == 0
        return [re.split(" {2,}", line) for line in capsys.readouterr().out.splitlines()[1:]]

    assert await listed() == [[str(club.guild.id), "0", "never", "in", "Club"]]
    await ada.run("balance")
    await bob.run("balance")
    club.env.backend.edit_guild(club.guild.id, {"name": "Ночь\x1b[2J\u202e\n"})
    await club.env.settle()
    ((_, members, last_use, _, name),) = await listed()
    assert (members, name) == ("2", r"Ночь\x1b[2J\u202e\n")
    assert re.fullmatch(r"20\d\d-\d\d-\d\d \d\d:\d\d", last_use)


def test_commands_that_ask_for_an_id_point_to_the_list(no_real_settings, capsys):
    Path("b.csv").write_text("id,balance\n<@7>,5\n")
    assert main(["import", "b.csv", "--server", "42"]) == 0
    assert "new to this database. `croupier servers`" in capsys.readouterr().err
    assert main(["servers"]) == 0
    assert re.search(r"\n42 +1 .* unseen +\(not known\)", capsys.readouterr().out)
    assert main(["export", "--server", "43"]) == 1
    for mistyped in (["export"], ["import", "b.csv", "--server", "Club"]):
        with pytest.raises(SystemExit):
            main(mistyped)
    assert capsys.readouterr().err.count("`croupier servers` lists the ids.") == 3
