"""A tap stakes what the screen says, and a second tap stakes nothing else."""

import pytest

from casino.upkeep import servers
from games import GAMES
from tests.cogs.play.test_tables import TWO_SEATS, bet
from tests.cogs.tournaments.test_events import host


@pytest.mark.parametrize("game", [game.title for game in GAMES])
async def test_a_first_hand_takes_one_tap_from_the_greeting_or_help(club, ada, bob, game):
    await servers.removed(club.env.bot.casino, club.guild.id)
    await club.restart()
    for player, page in ((ada, club.messages()[-1]), (bob, await bob.run("help"))):
        before, hand = page.text, await player.press(page, f"Deal {game}")
        await club.wait(5)
        assert (game in hand, hand.private, page.text) == (True, False, before)
    assert len(club.sql("SELECT * FROM seats")) == 2
    assert "</table open:" in page.raw


def places(shown):
    return {(y, x): b for y, row in enumerate(shown.rows) for x, b in enumerate(row)}


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize(
    ("game", "cards", "move"),
    [
        ("blackjack", "5S AH 6D", "Insure"),
        ("blackjack", "8S 9H 8D 3C 3D", "Split"),
        ("madness", "5S AH 6D", "Insure"),
        ("madness", "5S AH KD", "Insure"),
    ],
)
async def test_no_other_paid_move_comes_under_the_thumb(club, ada, game, cards, move, shared):
    club.stack(cards)
    table = await (club.open_table(game) if shared else ada.run(game, bet="50"))
    if shared:
        await bet(ada, table, main="50")
        await club.wait(20)
    ((place, button),) = (
        one for one in places(table).items() if one[1]["custom_id"].endswith(move.lower())
    )
    await ada.press(table, button["label"])
    assert places(table).get(place, {}).get("style") != 3  # the green of all that spends


async def test_bet_stakes_what_the_table_says(club, ada, bob):
    table, cy = await club.open_table("blackjack"), club.join("cy")
    club.stack(TWO_SEATS)
    await bet(ada, table, main="50")
    await bet(bob, table, main="900")
    await bob.press(table, "Take back")
    assert "Bet stakes 5." in table
    await bob.press(table, "Bet")
    assert bob.balance == 995
    await club.wait(20 + 60)
    assert "Time ran out for ada, bob" in table
    await cy.press(table, "Bet")
    assert "Bet stakes 50 for ada, and 5 for anyone else." in table
    await ada.press(table, "Bet")
    assert (ada.balance, cy.balance) == (1000, 995)


async def test_a_second_spot_joins_the_first_and_each_net_can_be_checked(club, ada):
    await club.settings(pace="instant")
    table = await club.open_table("baccarat")
    club.stack("2S 9H 3D KC", {"9H": 2})
    for label in ("Bet Banker", "Bet Tie", "Bet Tie"):
        await ada.press(table, label)
    await club.wait(20)
    assert "Banker pays 2:1 (1:1 × lightning 2)" in table
    assert "ada +3 (Banker 5: +10, Tie 5: −5, fee −2)" in table


async def test_clear_leaves_the_slip_empty(club, ada):
    await ada.run("baccarat", banker="50")
    for taps in (["Clear"], ["Tie", "Clear"]):
        slip = await ada.run("baccarat")
        for label in taps:
            await ada.press(slip, label)
        assert not [label for label in slip.labels if label.startswith("Deal")]
    assert ("Banker 0.95:1" in slip, "Rules" in slip.labels) == (True, True)


@pytest.mark.parametrize(("amount", "left"), [("all", 0), ("300", 800)])
async def test_what_an_admin_confirms_is_what_is_done(club, ada, admin, amount, left):
    asked = await admin.run("casino chips", member=ada, action="remove", amount=amount, reason="x")
    await club.win(ada, 100)
    await admin.press(asked, "Do it")
    assert (ada.balance, "Removed by an admin" in await ada.run("history")) == (left, True)


async def test_chips_that_are_gone_cannot_be_removed(club, ada, admin):
    asked = await admin.run("casino chips", member=ada, action="remove", amount="900", reason="x")
    await club.win(ada, -500)
    assert ("overtaken" in await admin.press(asked, "Do it"), ada.balance) == (True, 500)


async def test_keeping_an_event_on_is_not_called_cancelling(club, admin):
    await host(club)
    asked = await admin.run("host cancel", tournament="Cup")
    assert asked.labels == ["Keep it on", "Call it off"]
    assert (await admin.press(asked, "Keep it on")).text == "Nothing has changed."
