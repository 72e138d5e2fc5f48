"""What a tournament adds to the words of a shared table, and of an arena."""

from tests.cogs.play.test_arena import TWELVE, lanes, seat_of
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_arena_events import WIN as ARENA_WIN
from tests.cogs.tournaments.test_arena_events import begin, play_round, podium
from tests.cogs.tournaments.test_events import HOUR, all_bet, live
from tests.cogs.tournaments.test_live_table import ALL_WIN, seat
from tests.readers import Note


async def test_a_sealed_bet_is_marked_and_only_its_player_can_read_it(club, ada, bob):
    table, _ = await live(club, "baccarat")
    assert "is starting. Place your bets" in club.pings()[-1][0]
    assert "Cup · round 1 of 20" in table
    assert table.leaders == []
    await ada.press(table, "Bet Tie")
    assert "Sealed: Tie 10" in await ada.press(table, "More")
    assert "ada · 1,000 🔒\nbob · 1,000\n" in table
    assert ":R> · 🔒 has bet" in table
    assert "no bet down" in await bob.press(table, "More")


async def test_open_bets_are_listed_and_the_leader_has_the_medal(club, ada, bob, cy):
    table = await seat(club, ada, bob, cy, betting="open", rounds=4)
    await bet(ada, table, main="40")
    await bob.fill(table, "Secret bet", main="137")
    assert "ada · 1,000 · bets 40" in table
    assert "bob · 1,000 🔒\n👉 cy · 1,000" in table
    club.stack(ALL_WIN)
    await cy.press(table, "Bet 250")
    assert "👉 ada [TS] [QS] 20 · bet 40 · 1,000" in table
    for player in (ada, bob, cy):
        await player.press(table, "Stand")
    assert "Three rounds to go" in table
    assert table.text.startswith("Cup · round 1 of 4")
    assert "Round 2: bob to bet" in table
    assert "👉 bob [TH] [QH] 20 · +137 · 1,137\n🥇 cy [TD] [QD] 20 · +250 · 1,250" in table


async def test_an_arena_names_its_biggest_mover_and_what_a_latecomer_missed(club, ada, bob, cy):
    table, poster = await begin(club, ada, bob, cy)
    await bet(ada, table, main="137")
    assert "Your next bet is 137" in await seat_of(ada, table)
    await play_round(club, table, ARENA_WIN, {ada: 137, bob: 20, cy: 10})
    await play_round(club, table, ARENA_WIN, {ada: 10, bob: 20, cy: 250})
    assert "🥇 cy · 1,260\n🥈 ada · 1,147\n🥉 bob · 1,040\n📈 cy is up 2 places" in table
    assert "We have a new leader!" in table
    di = club.join("di")
    assert "charged for the rounds" in await di.press(poster, "Join")
    assert "di · 980 · missed 2 rounds" in await di.press(poster, "Standings")


async def test_by_skill_the_best_move_is_named_and_no_amount(club, ada, bob):
    table, _ = await begin(club, ada, bob, scoring="skill", rounds=1)
    club.stack(TWELVE)
    await club.wait(20)
    await bob.press(table, "Stand")
    await ada.press(table, "Hit")
    assert "The best was Hit on 12" in table
    await ada.press(table, "Stand")
    await club.wait(1)
    assert "1 hit [TS] [2H] [7D] 19: won" in table
    assert "🥇 ada · no mistakes, 0.00 s" in podium(club)
    assert "🥈 bob · 0.200 bets given away" in podium(club)


async def test_a_podium_marks_the_scores_of_the_arena_before_a_final(club, ada, bob, cy):
    table, _ = await begin(club, ada, bob, cy, rounds=1, finalists=2, final_rounds=1)
    await play_round(club, table, ARENA_WIN, {ada: 30, bob: 20, cy: 10})
    assert Note.FINAL_TO_COME in table.notes
    await club.wait(60)
    await all_bet(club, ada, bob)
    await club.wait(HOUR)
    assert "🥉 cy · 1,010 · in the arena" in podium(club)


async def test_a_table_that_ends_too_soon_says_why_it_gave_no_title(club, ada, bob, cy):
    await club.set_up("events", title_qualifiers="2")
    table = await seat(club, ada, bob, cy, strict=True, rounds=5, cuts="1")
    club.stack(ALL_WIN)
    for player, amount in ((ada, "20"), (bob, "10"), (cy, "10")):
        await bet(player, table, main=amount)
    for player in (ada, bob, cy):
        await player.press(table, "Stand")
    await club.wait(1)
    assert "Titles and league points need 5 rounds" in club.messages()[-1]


async def test_a_long_run_of_doubles_is_counted(club, ada, bob):
    table, _ = await begin(club, ada, bob, game="madness", scoring="skill", rounds=1)
    club.stack(lanes("2S 2H 2D 2C 3S 3H 3D 3C", "9H 9C"))
    await club.wait(20)
    await bob.press(table, "Stand")
    for _ in range(7):
        await ada.press(table, "Double")
    assert "1 doubled: won\n[2S] [2H2] [2D2] [2C2] [3S2] [3H2] [3D2] [3C2] 20" in table
    assert "You doubled 7 times to 20." in await ada.press(
        await ada.press(table, "Verify"), "Cards"
    )
