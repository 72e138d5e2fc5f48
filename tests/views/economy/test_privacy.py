"""What a member is told before a break or an erasure."""

from tests.cogs.admin.test_importing import file
from tests.cogs.economy.test_shop import buy, stock
from tests.cogs.tournaments.test_events import DAY, WIN, enter, hand, host


async def test_a_break_warns_that_it_cannot_be_shortened(ada):
    asked = await ada.run("break", length="a week")
    assert "Nobody can shorten it" in asked
    assert asked.labels == ["Cancel", "Take the break"]


async def test_erasure_says_what_is_lost_and_what_is_kept(club, ada):
    await club.win(ada, 50)
    asked = await ada.run("privacy delete")
    assert "You lose:\n• 1,050 chips" in asked
    assert "scrambled form of your id is kept for 30 days" in asked
    assert "disqualified" not in asked
    assert asked.labels == ["Cancel", "Erase me"]
    answer = await ada.agree(asked)
    assert ("last trace of you is deleted on" in answer, "event" in answer) == (True, False)


async def test_erasure_says_that_an_entry_is_remembered_once_it_has_been_played(club, ada):
    poster = await host(club)
    await enter(poster, ada)
    assert "disqualified" not in await ada.run("privacy delete")
    await hand(ada, poster, WIN)
    asked = await ada.run("privacy delete")
    assert (
        "stays with your entry in 1 event until 7 days after the finish: "
        "you cannot enter again, and can still be disqualified."
    ) in asked
    assert "until 7 days after that" in await ada.agree(asked)


async def test_an_erased_member_is_nameless_in_a_history_and_passed_over_in_an_import(
    club, ada, bob
):
    await ada.run("balance")
    await club.wait(DAY)
    await ada.run("give", member=bob, amount="5")
    await club.confirm(ada, "privacy delete")
    assert "Gift from A member" in await bob.run("history")
    preview = await club.admin.run("casino import", file=file(f"id,bal\n<@{ada.id}>,5"))
    assert "had their data erased" in preview


async def test_erasure_names_the_role_ticket_order_and_place_that_go_with_it(club, ada, bob, prize):
    await stock(club, "role", role=prize, length="7d", price="10")
    await stock(club, "ticket", name="Golden", covers="50", price="20", per_member="9")
    await stock(club, "reward", name="Film", price="30")
    for label in ("Champion", "Golden", "Film"):
        await buy(ada, label)
    await enter(await host(club), ada)
    assert (
        f"• the role <@&{prize.id}>\n• 1 unused ticket\n• 1 order not yet handed over\n"
        "• your place in 1 event\n"
    ) in await ada.run("privacy delete")
    await bob.run("balance")
    assert (await bob.run("privacy delete")).text.count("•") == 2
