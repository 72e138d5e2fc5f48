"""Open betting, and absentees, at a tournament's table of seven."""

from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import enter, host

ALL_WIN = "TS TH TD 9H QS QH QD 9C"
BOTH_LOSE = "TS TH 9H 7S 7H 9C"


async def seat(club, *players, **options):
    await enter(await host(club, "live", max_entrants=len(players), **options), *players)
    return club.table()


async def test_open_bets_go_in_turn_and_each_player_has_one_secret(club, ada, bob, cy):
    table = await seat(club, ada, bob, cy, betting="open", rounds=4)
    assert "👉 ada to bet" in table
    assert "not your turn" in await bob.press(table, "Bet")
    await bet(ada, table, main="40")
    assert "ada · 1,000 · bets 40" in table
    assert "yours stands" in await bet(ada, table, main="50")
    await bob.submit(await bob.press(table, "Secret bet"), main="137")
    assert "bob · 1,000 · 🔒 secret bet" in table
    assert "137" not in table
    assert "Chip count" not in table
    club.stack(ALL_WIN)
    await cy.press(table, "Bet")
    for player in (ada, bob, cy):
        await player.press(table, "Stand")
    assert "👉 bob to bet" in table
    assert "Three rounds to go" in table
    assert "Chip count\n🥇 bob · 1,137 · first\n🥈 ada · 1,040 · 97 behind" in table
    assert "used your one" in await bob.submit(await bob.press(table, "Secret bet"), main="20")
    await club.wait(30)
    assert "bob · 1,137 · bets 10 · away" in table
    assert "👉 cy to bet" in table


async def test_a_no_show_is_waited_for_once_and_wins_nothing(club, ada, bob):
    table = await seat(club, ada, bob, rounds=2, buy_in="350")
    for betting, deciding in ((120, 30), (0, 0)):
        club.stack(BOTH_LOSE)
        await bet(ada, table, main="250")
        await club.wait(betting)
        await ada.press(table, "Stand")
        await club.wait(deciding)
    await club.wait(1)
    assert (ada.balance, bob.balance) == (1350, 650)


async def test_someone_who_comes_back_is_waited_for_again(club, ada, bob):
    table = await seat(club, ada, bob)
    club.stack(BOTH_LOSE)
    await ada.press(table, "Bet")
    await club.wait(120)
    await ada.press(table, "Stand")
    await club.wait(30)
    await bob.press(table, "I'm back")
    club.stack(BOTH_LOSE)
    await ada.press(table, "Bet")
    assert "Sealed bets close" in table
    await club.wait(30)
    assert "👉 bob to play" in table


async def test_a_void_round_gives_the_secret_bet_back(club, ada, bob):
    table = await seat(club, ada, bob, betting="open")
    club.stack(BOTH_LOSE)
    await ada.submit(await ada.press(table, "Secret bet"), main="20")
    await bob.press(table, "Bet")
    await club.confirm(club.admin, "casino void", round=1)
    await bob.press(table, "Bet")
    assert not (await ada.submit(await ada.press(table, "Secret bet"), main="20")).private


async def test_a_table_that_ends_after_one_round_gives_no_title(club, ada, bob, cy):
    await club.set_up("Events", title_qualifiers="2")
    table = await seat(club, ada, bob, cy, strict=True, rounds=5, cuts="1")
    club.stack(ALL_WIN)
    for player, amount in ((ada, "20"), (bob, "10"), (cy, "10")):
        await bet(player, table, main=amount)
    for player in (ada, bob, cy):
        await player.press(table, "Stand")
    await club.wait(1)
    assert "no title or league points, which need 5 rounds" in club.messages()[-1]


async def test_a_turn_to_bet_that_discord_has_not_shown_does_not_run_out(club, ada, bob, cy):
    table = await seat(club, ada, bob, cy, betting="open", rounds=4)
    await club.wait(20)
    with club.discord_down():
        await ada.press(table, "Bet")
        await club.wait(65)
    await club.wait(10)
    assert "👉 bob to bet" in table
