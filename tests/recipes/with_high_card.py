"""Run by test_adding_a_game.py, in its copy of the project."""

import json

import pytest

from games import GAMES, record
from views import dealer

NO_ARENA = "High Card cannot be dealt in an arena"


async def test_alone(club, ada):
    club.stack("KS 9H")
    table = await ada.run("highcard", bet="50")
    assert table.labels == ["Fold", "Raise 50", "Rules"]
    assert "Raise or fold?" in table
    assert "Raise or fold?" in dealer.script()
    await club.restart()
    await ada.press(table, "Raise")
    assert ada.balance == 1_100
    assert table.labels == ["Change bet", "Verify", "Deal again · 50", "Home", "More"]

    await ada.press(table, "Deal again")
    await club.wait(600)
    assert "Folded" in table
    assert ada.balance == 1_050


async def test_at_a_shared_table(club, ada, bob):
    table = await club.open_table("highcard")
    club.stack("KS 3D 9H")
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20)
    assert "Hint" not in table.labels
    await ada.press(table, "Raise")
    await bob.press(table, "Fold")
    assert (ada.balance, bob.balance) == (1_010, 995)
    assert "Review" not in table.labels


async def test_in_a_live_tournament(club, admin, ada, bob):
    await admin.run(
        "host create",
        name="Cup",
        game="highcard",
        format="live",
        max_entrants=2,
        rounds=1,
        buy_in="100",
        split="100",
    )
    poster = club.messages()[-1]
    for player in (ada, bob):
        await player.press(poster, "Join")
    table = club.table()
    club.stack("KS 3D 9H")
    for player in (ada, bob):
        await player.press(table, "Bet")
    await ada.press(table, "Raise")
    await bob.press(table, "Raise")
    await club.wait(1)
    assert (ada.balance, bob.balance) == (1_100, 900)


async def test_it_is_explained(club, ada):
    assert "Ante 5 to 500" in await ada.run("rules", game="highcard")
    odds = await ada.run("odds", game="highcard")
    assert "Ante returns 104.5249%" in odds
    assert odds.files == []
    table = await ada.press(await ada.run("help"), "Highcard")
    assert "Raise 5" in (await ada.press(table, "Deal")).labels


async def test_it_is_in_the_books(club, admin, ada):
    table = await ada.run("highcard", bet="50")
    await ada.press(table, "Fold")
    _, receipt = (await ada.press(await ada.press(table, "Verify"), "Receipt")).file
    assert record.replay(json.loads(receipt), GAMES).nets() == [-5_000]
    for command in ("stats", "history"):
        assert "High Card" in await ada.run(command)
    assert "High Card" in await admin.press(await admin.run("casino report"), "Games")


async def test_an_admin_sets_its_limits_and_closes_it(club, admin, ada):
    assert "High Card · Smallest bet: 5 → 20" in await club.set_up("highcard", min_bet="20")
    await club.settings(game="highcard", open=False)
    assert "High Card is closed" in await ada.run("highcard", bet="20")


async def test_an_arena_is_refused(club, admin, ada):
    assert NO_ARENA in await ada.run("table open", game="highcard", style="arena")
    assert NO_ARENA in await admin.run("host create", name="Cup", game="highcard", format="arena")
    assert club.messages() == []


def test_a_record_of_an_arena_is_refused():
    claimed = {"game": "highcard", "dealing": "arena", "bets": [{"ante": 5}], "cards": "KS 9H"}
    with pytest.raises(record.BadRecord, match="not dealt in an arena"):
        record.replay(claimed, GAMES)


@pytest.mark.parametrize(
    ("format", "why"), [("arena", NO_ARENA), ("live", "`scoring` does not apply")]
)
async def test_scoring_by_skill_is_refused(admin, format, why):
    terms = {"name": "Cup", "game": "highcard", "format": format, "scoring": "skill"}
    assert why in await admin.run("host create", **terms)
