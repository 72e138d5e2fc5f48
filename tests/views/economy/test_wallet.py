"""The words for a balance, the bonus, a gift and a member's history."""

from tests.cogs.economy.test_shop import buy, stock
from tests.cogs.tournaments.test_events import DAY


async def test_a_balance_says_whose_it_is_and_what_is_in_play(club, ada, bob):
    assert "You have 1,000 chips" in await ada.run("balance")
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="900")
    assert "ada has 100 chips.\nAnother 900 in play" in await bob.run("balance", member=ada)


async def test_the_bonus_and_a_gift_name_their_amounts(club, ada, bob):
    assert "You collect 200 chips" in await ada.run("daily")
    await club.wait(DAY)
    assert "ada gave 120 chips to bob" in await ada.run("give", member=bob, amount="10%")


async def test_history_says_what_each_entry_was(club, ada, bob, admin):
    assert "Nothing yet" in await ada.run("history")
    await club.win(ada, 30)
    await bob.run("balance")
    await club.wait(DAY)
    await bob.run("give", member=ada, amount="7")
    await admin.run("casino chips", member=ada, action="add", amount="40", reason="r")
    await club.confirm(admin, "casino chips", member=ada, action="remove", amount="4", reason="r")
    await stock(club, "reward", name="Film", price="9")
    await buy(ada, "Film")
    await club.settings(season_reset=True)
    await club.confirm(admin, "casino season")
    club.stack("TS 9H 6D")
    await ada.run("madness", bet="5")
    page = await ada.run("history")
    lines = page.text.splitlines()[1:] + (await ada.press(page, "Older")).text.splitlines()[1:]
    assert [line.split(" · ")[0] for line in lines] == [
        "−5 Double Down Madness, round 2, in play",
        "−64 New season",
        "−9 Bought Film",
        "−4 Removed by an admin",
        "+40 Added by an admin",
        "+7 Gift from bob",
        "+30 Blackjack PRO, round 1",
        "+1,000 Starting chips",
    ]


async def test_a_member_with_nothing_is_told_what_pays(club, ada):
    await club.win(ada, -1000)
    shown = await ada.run("balance")
    assert "Your bonus of 200 is ready.\n🧩 Today's puzzle costs nothing, and pays 10" in shown
    assert shown.labels[:2] == ["Collect 200", "Puzzle"]
