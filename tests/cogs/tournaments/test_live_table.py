"""Open betting, and absentees, at a tournament's table of seven."""

from casino import refusals as no
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import enter, host
from tests.readers import SEALED
from views import routes

ALL_WIN = "TS TH TD 9H QS QH QD 9C"
BOTH_LOSE = "TS TH 9H 7S 7H 9C"


async def seat(club, *players, **options):
    await enter(await host(club, "live", max_entrants=len(players), **options), *players)
    return club.table()


async def test_open_bets_go_in_turn_and_each_player_has_one_secret(club, ada, bob, cy):
    table = await seat(club, ada, bob, cy, betting="open", rounds=4)
    assert table.turn_to_bet == "ada"
    assert (await bob.press(table, "Bet")).id == table.id
    assert (await bet(bob, table, main="40")).refusal == no.NotYourTurn(seated=True)
    first_round = table.frozen()
    await bet(ada, table, main="40")
    assert table.bets == {"ada": 40}
    assert (await bet(ada, table, main="50")).refusal == no.BetStands()
    await bob.submit(await bob.press(table, "Secret bet"), main="137")
    assert (table.bets["bob"], table.balances["bob"]) == (SEALED, 1000)
    assert "137" not in table
    club.stack(ALL_WIN)
    await cy.press(table, "Bet")
    for player in (ada, bob, cy):
        await player.press(table, "Stand")
    assert table.turn_to_bet == "bob"
    assert table.progress == (2, 4)
    assert (table.balances, table.leaders) == ({"bob": 1137, "ada": 1040, "cy": 1010}, ["bob"])
    assert not table.offers(routes.SecretBet)
    answer = await bob.submit(await bob.press(first_round, "Secret bet"), main="20")
    assert answer.refusal == no.NoSecretBet()
    await club.wait(30)
    assert (table.bets, table.away) == ({"bob": 10}, ["bob"])
    assert table.turn_to_bet == "cy"
    assert table.offers(routes.SecretBet)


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
    await bob.press(table, routes.ComeBack)
    club.stack(BOTH_LOSE)
    await ada.press(table, "Bet")
    assert (table.taking_bets, table.bets) == (True, {"ada": SEALED})
    await club.wait(30)
    assert table.turn == "bob"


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
    assert club.messages()[-1].standings[0] == (1, "ada", 1020)
    assert club.sql("SELECT SUM(titles) FROM purses") == [(0,)]


async def test_a_turn_to_bet_that_discord_has_not_shown_does_not_run_out(club, ada, bob, cy):
    table = await seat(club, ada, bob, cy, betting="open", rounds=4)
    await club.wait(20)
    with club.discord_down():
        await ada.press(table, "Bet")
        await club.wait(65)
    await club.wait(10)
    assert table.turn_to_bet == "bob"
