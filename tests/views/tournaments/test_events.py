"""The words of a tournament's announcement, standings, podium and private replies."""

from tests.cogs.economy.test_shop import buy, stock
from tests.cogs.tournaments.test_events import DAY, HOUR, LOSE, WIN, enter, hand, host


async def test_open_play_shows_the_stack_the_rounds_left_and_who_needs_more(club, ada, bob):
    poster = await host(club, rounds=2, buy_in="50")
    assert poster.labels == ["Join · 50", "Play", "Standings", "Details", "Home"]
    await enter(poster, ada, bob)
    table = await hand(ada, poster, WIN, "50")
    assert "1 round left · rank 1 of 2" in table
    assert "Blackjack PRO · Tournament stack 1,050" in table
    assert (
        "Pool 100 · 2 entered\n🥇 ada · 1,050 · 1/2\n` 2` bob · 1,000 · 0/2, needs 1 more" in poster
    )
    assert "no more rounds" in await hand(ada, poster, LOSE)
    await club.wait(DAY + 1)
    assert "🥇 ada · 1,040 · prize 100" in club.messages()[-1]
    assert "⭐ Achievement: A title · ada" in club.messages()[-1]
    assert "1 title · Cup" in await bob.run("stats", member=ada)
    assert "🥇 ada · 1 title" in await bob.run("leaderboard", board="titles")


async def test_whoever_leaves_is_told_what_becomes_of_the_buy_in(club, ada):
    poster = await host(club, buy_in="100")
    await enter(poster, ada)
    assert "buy-in goes back" in await ada.run("tournament leave")
    await enter(poster, ada)
    await hand(ada, poster, LOSE)
    assert "stays in the pool" in await club.confirm(ada, "tournament leave")


async def test_an_empty_stack_points_to_the_re_entry(club, ada):
    poster = await host(club, re_entry=True, stack="250")
    await enter(poster, ada)
    assert "Join again to use your re-entry" in await hand(ada, poster, LOSE, "all")


async def test_the_waiting_list_gives_each_their_place(club, ada, bob, cy):
    poster = await host(club, start="in 1h", max_entrants=2)
    await enter(poster, ada, bob)
    for place, player in enumerate((cy, club.join("di")), 1):
        assert f"number {place} on the waiting list" in await player.press(poster, "Join")
    assert "2 of 2 entered · 2 waiting" in poster
    assert "off the waiting list" in await cy.run("tournament leave")
    await ada.run("tournament leave")
    await club.wait(1)
    assert "A place has come free" in club.messages()[-1]


async def test_each_ping_says_what_it_is_for(club, ada, bob):
    poster = await host(club, "final", start="in 2h", length="2h", rounds=1)
    await enter(poster, ada, bob)
    await club.confirm(
        club.admin, "host edit", tournament="Cup", start="in 3h", final_start="in 8h"
    )
    await club.wait(3 * HOUR + 1)
    await hand(ada, poster, WIN)
    await club.wait(2 * HOUR - 60)
    last_call = club.messages()[-1]
    await hand(bob, poster, WIN)
    await club.wait(3 * HOUR + 61)
    expected = [
        "Cup** has moved",
        "Cup** starts",
        "Cup** has started",
        "you have rounds left",
        "The final of **Cup** starts",
        f"The final of **Cup** is starting. Place your bets.\n<@{ada.id}> <@{bob.id}>",
    ]
    for words, (text, _) in zip(expected, club.pings(), strict=True):
        assert words in text
    assert "not ping you again" in await bob.press(last_call, "Stop reminders")


async def test_an_event_that_gives_no_title_says_so(club, ada, bob):
    short = await host(club, strict=True, rounds=4)
    assert "Titles and league points need 5 rounds or more" in short
    poster = await host(club, name="Plate", strict=True, rounds=5)
    assert "counts for a title, if 4 qualify" in poster
    await enter(poster, ada, bob)
    for _ in range(3):
        await hand(ada, poster, WIN)
    await club.wait(DAY + 1)
    assert any(
        "ada takes first place" in one and "need 4 qualifiers" in one for one in club.messages()
    )


async def test_a_ticket_and_a_rake_are_mentioned(club, ada):
    await club.set_up("events", rake="10")
    await stock(club, "ticket", name="Golden", covers="500", price="5", per_member="9")
    await buy(ada, "Golden")
    assert "You hold 1 ticket" in await ada.run("shop")
    poster = await host(club, buy_in="500")
    assert "less a rake of 10%" in poster
    assert "Your ticket has paid" in await ada.press(poster, "Join")
