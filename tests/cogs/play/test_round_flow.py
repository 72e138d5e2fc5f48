"""What must hold in every game, however Discord and its members behave."""

from dataclasses import dataclass
from unittest.mock import ANY

import pytest

from casino import refusals as no
from casino.refusals import Flaw
from games.round import Limits
from games.rulebook import Rulebook
from tests.readers import Note


@dataclass
class Script:
    """A round that a bet of 50 wins, by standing if there is a move to make."""

    command: str
    option: str
    cards: str
    opening: str  # the first hand's cards
    cost: int = 50

    async def deal(self, player):
        player.club.stack(self.cards)
        return await player.run(self.command, **{self.option: "50"})


BLACKJACK = Script("blackjack", "bet", "TS 9H QD 9C", "TS QD")
MADNESS = Script("madness", "bet", "TS 6H TD 9C KH", "TS")
BACCARAT = Script("baccarat", "player", "9S 2H KD 3C", "9S KD", cost=60)
SCRIPTS = [BLACKJACK, MADNESS, BACCARAT]

every_game = pytest.mark.parametrize("game", SCRIPTS, ids=lambda game: game.command)
games_with_moves = pytest.mark.parametrize("game", SCRIPTS[:2], ids=lambda game: game.command)


def rounds(club):
    return club.sql("SELECT COUNT(*) FROM rounds")[0][0]


async def finish(player, table):
    if "stand" in table.moves:
        await player.press(table, "Stand")


@every_game
async def test_no_bet_shows_the_table_and_stakes_nothing(club, ada, game):
    table = await ada.run(game.command)
    assert (table.cards, table.round_id) == (set(), None)
    assert ada.balance == 1000
    await finish(ada, await game.deal(ada))
    again = await ada.run(game.command)
    assert again.result == 100 - game.cost
    assert again.price == game.cost
    assert rounds(club) == 1


@games_with_moves
async def test_a_new_bet_waits_for_the_unfinished_hand(club, ada, game):
    await game.deal(ada)
    again = await ada.run(game.command, bet="100")
    assert again.hand.cards == game.opening
    assert Note.BET_NOT_TAKEN in again.notes
    assert ada.balance == 950


@games_with_moves
async def test_old_buttons_play_the_same_cards_after_a_restart(club, ada, game):
    table = await game.deal(ada)
    await club.restart()
    await ada.press(table, "Stand")
    assert table.hand.cards == game.opening
    assert ada.balance == 1050


@every_game
async def test_deal_again_works_after_a_restart(club, ada, game):
    table = await game.deal(ada)
    await finish(ada, table)
    await club.restart()
    club.stack(game.cards)
    await ada.press(table, "Deal again")
    await finish(ada, table)
    assert ada.balance == 1000 + 2 * (100 - game.cost)


@games_with_moves
async def test_two_stands_at_once_pay_once(club, ada, game):
    table = await game.deal(ada)
    async with club.at_once():
        await ada.press(table, "Stand")
        await ada.press(table, "Stand")
    assert ada.balance == 1050
    assert table.balance == 1050


async def test_two_stands_at_once_do_not_stand_the_next_hand(club, ada):
    club.stack("8S 7H 8D 3C 7C")
    table = await ada.run("blackjack", bet="50")
    await ada.press(table, "Split")
    async with club.at_once():
        await ada.press(table, "Stand")
        await ada.press(table, "Stand")
    assert table.active_hand == ("8D 7C", 15)


@every_game
async def test_two_deals_at_once_deal_once(club, ada, game):
    table = await game.deal(ada)
    await finish(ada, table)
    club.stack(game.cards)
    async with club.at_once():
        await ada.press(table, "Deal again")
        await ada.press(table, "Deal again")
    assert rounds(club) == 2


@games_with_moves
async def test_two_commands_at_once_take_one_bet(club, ada, game):
    async with club.at_once():
        await game.deal(ada)
        await game.deal(ada)
    assert rounds(club) == 1
    assert ada.balance == 950


@games_with_moves
async def test_a_stale_button_changes_nothing_and_gets_the_current_state(club, ada, game):
    table = await game.deal(ada)
    old = table.frozen()
    await ada.press(table, "Stand")
    result = table.frozen()
    club.stack(game.cards)
    await ada.press(table, "Deal again")
    for stale, label in ((old, "Hit"), (result, "Deal again"), (result, "Change bet")):
        await ada.press(stale, label)
        assert (table.balance, table.round_id) == (1000, 2)
        assert "stand" in table.moves
    assert club.sql("SELECT moves FROM rounds WHERE id = 2") == [("",)]


@every_game
async def test_a_stale_deal_stakes_nothing_even_when_no_round_is_open(club, ada, game):
    old = await game.deal(ada)
    await finish(ada, old)
    await finish(ada, await game.deal(ada))
    await ada.press(old, "Deal again")
    assert old.round_id == 2
    assert (old.notes, old.outcomes, rounds(club)) == ({Note.BET_NOT_TAKEN}, [], 2)
    stale = old.frozen()
    club.stack(game.cards)
    await finish(ada, await ada.press(old, "Deal again"))
    await ada.press(stale, "Deal again")  # a second tap
    assert (old.notes, rounds(club)) == ({Note.OLD_RESULT}, 3)


async def test_a_form_overtaken_by_another_round_says_that_its_bet_was_not_taken(club, ada):
    form = await ada.press(await ada.run("blackjack"), "Change bet")
    await finish(ada, await BLACKJACK.deal(ada))
    assert Note.BET_NOT_TAKEN in (await ada.submit(form, main="500")).notes
    assert rounds(club) == 1


async def test_the_message_last_used_is_the_one_redrawn_on_a_time_out(club, ada):
    table = await ada.run("blackjack")
    club.stack(BLACKJACK.cards)
    await ada.press(table, "Deal")
    await club.wait(600)
    assert Note.PLAYED_OUT in table.notes
    club.stack("TS 9H 2D 8C 9C")
    await ada.press(table, "Deal again")
    await ada.run("blackjack")
    await ada.press(table, "Hit")
    await club.wait(600)
    assert Note.PLAYED_OUT in table.notes


async def test_a_click_during_shutdown_is_turned_away_and_changes_nothing(club, ada):
    table = await BLACKJACK.deal(ada)
    await club.env.bot.services.close()
    assert (await ada.press(table, "Stand")).refusal == no.ShuttingDown()
    assert ada.balance == 950


@every_game
async def test_a_repeated_command_event_deals_once(club, ada, game):
    table = await game.deal(ada)
    (event,) = club._events
    await finish(ada, table)
    club._events.append(event)
    await club.repeat_last_event()
    assert rounds(club) == 1
    assert ada.balance == 1100 - game.cost
    assert len(club.messages()) == 1


async def test_a_repeated_click_event_draws_one_card(club, ada):
    club.stack("2S 9H 3D 4C 5C")
    table = await ada.run("blackjack", bet="50")
    await ada.press(table, "Hit")
    await club.repeat_last_event()
    assert table.hand == ("2S 3D 4C", 9)


@every_game
async def test_another_members_click_is_refused_in_private(club, ada, bob, game):
    table = await game.deal(ada)
    for _ in ("in play", "finished"):
        before = table.text
        for label in set(table.labels) - {"Rules", "Verify", "Home"}:
            answer = await bob.press(table, label)
            assert answer.refusal == no.NotYours()
        assert table.text == before
        await finish(ada, table)
    assert rounds(club) == 1


@games_with_moves
async def test_a_deleted_message_cancels_nothing(club, ada, game):
    club.delete(await game.deal(ada))
    table = await ada.run(game.command)
    assert table.hand.cards == game.opening
    await ada.press(table, "Stand")
    assert ada.balance == 1050


@games_with_moves
async def test_a_click_on_a_message_just_deleted_gets_a_new_one(club, ada, game):
    table = await game.deal(ada)
    club.delete(table)
    assert (await ada.press(table, "Stand")).balance == 1050


@every_game
async def test_failed_responses_lose_nothing(club, ada, game):
    with club.discord_down():
        await game.deal(ada)
    table = await ada.run(game.command)
    with club.discord_down():
        await finish(ada, table)
    assert (await ada.run(game.command)).balance == 1100 - game.cost


@every_game
async def test_one_failed_response_is_followed_by_an_explanation(club, ada, game):
    club.env.inject_error("POST", "/interactions/*")
    answer = await game.deal(ada)
    assert answer.private
    # A show carries on there.
    assert Note.ANSWER_FAILED in answer.notes or answer.hands[0].cards == game.opening
    assert rounds(club) == 1


@every_game
@pytest.mark.parametrize(
    ("bet", "refusal"),
    [
        ("-5", no.BadAmount("-5", Flaw.NOT_POSITIVE, ANY)),
        ("2.5", no.BadAmount("2.5", Flaw.NOT_WHOLE, ANY)),
        ("abc", no.BadAmount("abc", Flaw.UNREADABLE, ANY)),
        ("1e400", no.BadAmount("1e400", Flaw.TOO_LARGE, ANY)),
        pytest.param("9" * 4000, no.BadAmount(ANY, Flaw.TOO_LONG, ANY), id="4000 digits"),
        ("1.000", no.BadAmount("1.000", Flaw.AMBIGUOUS, ANY)),
        ("4", no.OutsideLimits(ANY, 4_00, Limits(5_00, ANY))),
        ("5001", no.OutsideLimits(ANY, 5001_00, Limits(5_00, ANY))),
    ],
)
async def test_a_bad_bet_gets_a_private_reason_and_moves_no_chip(club, ada, game, bet, refusal):
    await ada.run("balance")
    answer = await ada.run(game.command, **{game.option: bet})
    assert answer.refusal == refusal
    assert club.sql("SELECT reason FROM entries") == [("welcome",)]


@every_game
async def test_a_bet_over_the_balance_is_refused(club, ada, game):
    club.stack("TS 6H 6D KC")
    await ada.press(await ada.run("blackjack", bet="900"), "Hit")
    answer = await ada.run(game.command, **{game.option: "101"})
    assert answer.refusal == no.CannotAfford(ANY, 100_00, fee=ANY, less_would_do=True, bonus_at=0)
    assert ada.balance == 100


@games_with_moves
async def test_each_click_costs_one_discord_call(club, ada, game):
    with club.calls() as calls:
        table = await game.deal(ada)
        await ada.press(table, "Stand")
        club.stack(game.cards)
        await ada.press(table, "Deal again")
    assert [call.path.split("/")[-1] for call in calls] == ["callback"] * 3


@every_game
async def test_an_engine_failure_on_the_deal_voids_the_round(club, ada, game):
    club.stack("TS 9H")
    table = await ada.run(game.command, **{game.option: "50"})
    assert Note.VOID in table.notes
    assert table.refund == game.cost
    assert ada.balance == 1000
    (error,) = club.take_errors()
    assert "Malfunction in round 1" in error


async def test_an_engine_failure_in_play_refunds_every_stake(club, ada):
    club.stack("8S AH 8D 3C 7C TS")
    table = await ada.run("blackjack", bet="50")
    for label in ("Insure 25", "Split", "Double", "Hit"):
        await ada.press(table, label)
    assert table.refund == 175
    assert ada.balance == 1000
    assert len(club.take_errors()) == 1
    await BLACKJACK.deal(ada)
    assert ada.balance == 950


async def test_a_round_keeps_the_rules_that_it_was_dealt_under(club, ada):
    table = await BLACKJACK.deal(ada)
    first = club.rigging.games["blackjack"]

    class Stingy(first):
        version = 2

        def settle(self, hand):
            return hand.pushes(super().settle(hand).reason)

    await club.restart(games=Rulebook(*club.rigging.games, Stingy))
    await ada.press(table, "Stand")
    assert ada.balance == 1050
    await finish(ada, await BLACKJACK.deal(ada))
    assert ada.balance == 1050


@games_with_moves
async def test_a_hand_left_for_ten_minutes_is_played_out(club, ada, game):
    table = await game.deal(ada)
    await club.wait(599)
    assert ada.balance == 950
    await club.wait(1)
    assert Note.PLAYED_OUT in table.notes
    assert ada.balance == 1050
    assert club.sql("SELECT * FROM deadlines WHERE kind = 'hand'") == []


async def test_the_absent_player_declines_hits_to_eleven_and_stands(club, ada):
    club.stack("5S AH 4D 2C AC 6D")
    await ada.run("blackjack", bet="50")
    await club.wait(600)
    assert club.sql("SELECT moves FROM rounds") == [("0=decline 0=hit 0=hit 0=stand",)]


async def test_a_move_or_downtime_starts_the_clock_afresh(club, ada):
    club.stack("TS 9H 2D 8C 9C")
    table = await ada.run("blackjack", bet="50")
    await club.wait(500)
    await ada.press(table, "Hit")
    await club.wait(500)
    await club.restart(down_for=86_400)
    await club.wait(599)
    assert "stand" in table.moves
    await club.wait(1)
    assert table.balance == 1050


async def test_many_abandoned_hands_are_paid_though_their_messages_are_gone(club):
    players = [club.join(f"p{number}") for number in range(25)]
    for player in players:
        club.delete(await BLACKJACK.deal(player))
    await club.wait(600)
    assert {player.balance for player in players} == {1050}


async def test_a_slow_answer_is_deferred_first(club, ada, bob):
    table = await BLACKJACK.deal(ada)
    club.stack(BLACKJACK.cards)
    async with club.database_busy(2.5):
        await ada.press(table, "Stand")
        public = await bob.actor.slash(club.channel, "blackjack", bet="50")
        private = await ada.actor.slash(club.channel, "blackjack", bet="abc")
    assert table.balance == 1050
    assert public.followups
    assert club.answer(public).hand.cards == BLACKJACK.opening
    assert not club.answer(public).private
    assert club.answer(private).refusal == no.BadAmount("abc", Flaw.UNREADABLE, "Bet")


async def test_an_unknown_button_is_answered(club, ada):
    table = await ada.run("blackjack")
    assert (await ada.send_id(table, "roulette:0")).refusal == no.Retired()


async def test_an_unexpected_error_is_logged_with_the_reference_shown(club, ada):
    table = await ada.run("blackjack")
    answer = await ada.send_id(table, "move:0:blackjack")
    (error,) = club.take_errors()
    assert answer.private
    assert answer.text.split("`")[1] in error
