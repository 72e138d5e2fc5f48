"""An arena for wallet chips. `tests/cogs/tournaments/test_arena_events.py` has the events."""

import json
import random
import re
from itertools import chain, zip_longest

import pytest

from games import GAMES
from games.cards import DECK
from games.record import replay
from games.round import Move
from games.shuffle import Lanes, Stacked
from tests.backend import a_crowd
from tests.cogs.play.test_tables import bet


def lanes(hand, dealer, first="", second=""):
    cards = zip_longest(*(lane.split() for lane in (hand, dealer, first, second)), fillvalue="2C")
    return " ".join(chain(*cards))


TWELVE = lanes("TS 2H 7D KS", "9H 9C")  # a hit makes 19, and the dealer has 18
EIGHTS = lanes("8S 8H 4D", "6H TC 5C", "3C 9D", "TD 2D")


def arena_in(club):
    return [shown for shown in club.messages() if "· arena" in shown][-1]


async def open_arena(club, game="blackjack"):
    assert "is open" in await club.ada.run("table open", game=game, style="arena")
    return arena_in(club)


async def seat_of(player, table):
    """What My seat shows."""
    form = await player.press(table, "My seat")
    return form.modal["components"][0]["content"].replace("**", "")


async def deal(club, cards, *players, game="blackjack"):
    table = await open_arena(club, game)
    club.stack(cards)
    for player in players:
        await bet(player, table, main="50")
    await club.wait(20)
    return table


async def test_everyone_plays_the_same_hand_and_the_room_is_told_how_it_split(club, ada, bob, cy):
    table = await deal(club, TWELVE, ada, bob, cy)
    assert "The hand · 12" in table
    assert f"0 of 3 chosen · time is up <t:{int(club.env.now().timestamp()) + 12}:R>" in table
    await ada.press(table, "Hit")
    await bob.press(table, "Stand")
    assert "2 of 3 chosen" in table
    assert "Waiting for cy" in table
    assert "You have chosen Hit" in await seat_of(ada, table)
    await cy.press(table, "Hit")
    assert "The hand · 19" in table
    assert "2 hit · 1 stood" in table
    assert "Your hand is complete" in await bob.press(table, "Hit")
    await ada.press(table, "Stand")
    await cy.press(table, "Hit")
    for line in ("✅ 1 hit to 19: +50", "❌ 1 stood on 12: −50", "❌ 1 hit to 29, bust: −50"):
        assert line in table
    assert "🥇 ada · +50\n🥈 bob · −50\n🥈 cy · −50" in table
    assert (ada.balance, bob.balance, cy.balance) == (1050, 950, 950)
    assert "You are number 2 of 3, with −50. The leader has +50." in await seat_of(bob, table)
    assert "Hit was better" in await bob.press(table, "Review")
    proof = await ada.press(table, "Verify")
    assert "You hit to 19. You win 50" in proof
    assert json.loads(proof.file[1])["moves"] == [["hit", "stand"], ["stand"], ["hit", "hit"]]
    assert club.sql("SELECT SUM(decisions) FROM skill") == [(5,)]


async def test_a_second_half_waits_and_a_move_that_is_refused_costs_nothing(club, ada, bob, cy):
    await club.confirm(club.admin, "casino chips", member=cy, action="set", amount="60", reason="r")
    table = await deal(club, EIGHTS, ada, bob, cy)
    assert "That costs 50, and you have 10" in await cy.press(table, "Split")
    for player, label in ((ada, "Split"), (bob, "Split")):
        await player.press(table, label)
    assert ada.balance == 950  # until the step ends
    assert "You have chosen Split, and that stands" in await ada.press(table, "Hit")
    await cy.press(table, "Hit")
    assert "cannot double. You can still choose Hit or Stand" in await cy.press(table, "Double")
    assert "0 of 3 chosen" in table
    for player, label in ((cy, "Stand"), (ada, "Stand"), (bob, "Hit")):
        await player.press(table, label)
    assert "once every first hand" in await ada.press(table, "Hit")
    await bob.press(table, "Stand")
    assert "👉 Split 2 · 18" in table
    assert "0 of 2 chosen" in table


async def test_chips_that_are_gone_by_the_end_of_the_step_buy_no_double(club, ada, bob):
    table = await deal(club, lanes("5S 6H 9D", "9H 9C"), ada, bob)
    await ada.press(table, "Double")
    club.stack("TS 9H 8D KC")
    await ada.run("blackjack", bet="all")
    await bob.press(table, "Double")
    assert "1 hit · 1 doubled" in table


async def test_someone_who_misses_a_step_is_not_waited_for_until_they_act(club, ada, bob):
    table = await deal(club, lanes("2S 3H 2D 3D 9S", "9H 9C"), ada, bob)
    missed = table.frozen()
    await ada.press(table, "Hit")
    await club.wait(12)
    assert "The dealer played for bob" in table
    await ada.press(table, "Hit")
    assert "The hand · 10" in table
    assert "That step had ended" in await bob.press(missed, "Stand")
    await ada.press(table, "Hit")
    assert "Waiting for bob" in table


async def test_a_step_that_discord_has_not_shown_does_not_run_out(club, ada, bob):
    table = await deal(club, TWELVE, ada, bob)
    await ada.press(table, "Hit")
    with club.discord_down():
        await bob.press(table, "Hit")
        await club.wait(100)
    await club.wait(10)
    assert "The hand · 19" in table
    assert "0 of 2 chosen" in table


async def test_people_come_and_go_and_betting_ends_once_the_regulars_are_in(club, ada, bob, cy):
    table = await deal(club, TWELVE, ada, bob)
    await cy.press(table, "Bet 5")
    await ada.press(table, "Stand")
    await club.wait(12)
    await cy.press(table, "Take back")
    await bet(cy, table, main="7")
    club.stack(TWELVE)
    before = table.frozen()
    await ada.press(table, "Bet 25")
    assert "0 of 2 chosen" in table
    assert not (await ada.press(before, "Bet 25")).private
    assert "closed" in await ada.press(before, "Bet 100")
    assert (ada.balance, bob.balance, cy.balance) == (925, 950, 993)


async def test_baccarat_has_a_line_for_each_spot_and_one_for_the_fee(club, ada, bob):
    table = await open_arena(club, "baccarat")
    club.stack("9S 2H KD 3C")
    await bet(ada, table, player="50")
    await ada.press(table, "Bet Banker 5")
    await bet(bob, table, player="100")
    await club.wait(20)
    assert "1,0" not in await seat_of(bob, table)
    await club.wait(4)
    assert "2 bet on Player: +150\n❌ 1 bet on Banker: −5\n❌ 2 paid the 20% fee: −31" in table


async def test_a_full_table_points_to_the_arena(club):
    table = await club.open_table("blackjack")
    answers = [await club.join(f"m{n}").press(table, "Bet") for n in range(8)]
    assert "`/table open style:arena`" in answers[-1]


@pytest.mark.parametrize("game", [game.name for game in GAMES])
@a_crowd
async def test_two_hundred_long_names_fit_discords_limits(club, game):
    dice, table = random.Random(3), await open_arena(club, game)
    crowd = [club.join(f"{n:03}" + "🂡*_" * 9) for n in range(201)]
    club.stack(lanes("2S 2H 2D 3D 3S 2C 4C 9S", "AH 5C 3C 9C", "2C 3C 2D 4S TS", "2H 3H 5D 4H TH"))
    async with club.at_once():
        for player in crowd[:200]:
            await player.press(
                table, dice.choice([b for b in table.labels if b.startswith("Bet ")])
            )
    assert "All 200 seats are taken" in await crowd[200].press(table, "Bet ")
    await club.wait(20)
    for _ in range(4):
        moves = [b for b in table.labels if b.startswith(("Hit", "Double", "Split", "Insure"))]
        async with club.at_once():
            for player in dice.sample(crowd[:200], 60) if moves else ():
                await player.press(table, dice.choice(moves))
        await club.wait(12)
    await club.wait(60)
    proof = await crowd[0].press(arena_in(club), "Verify")
    assert len(replay(json.loads(proof.file[1]), club.rigging.games).nets()) == 200


def codes(payload):
    return {f"{rank}{suit}" for rank, suit in re.findall(r"<:([2-9TJQKA])([SHDC])", str(payload))}


def less_the_count(table):
    return re.sub(r"\d+ of \d+ chosen|\nWaiting for .*", "", table.text), table.rows


def latest_round(club):
    ((moves,),) = club.sql("SELECT moves FROM rounds JOIN tables ON rounds.id = current_id")
    return [played.rstrip("!").split("=") for played in moves.split()]


def cards_held(play):
    return {str(card) for hand in (*play.hands, play.dealer) for card in hand.cards}


@pytest.mark.parametrize("game", ["blackjack", "madness"])
async def test_nobody_decides_on_a_card_that_was_shown_and_no_choice_leaks(club, game):
    """Each card of the shoe is different, so one that a payload names can only be that one."""
    dice, table = random.Random(17), await open_arena(club, game)
    players, draws = [club.join(f"m{n}") for n in range(6)], 0
    for _ in range(10):
        shoe = sorted(DECK, key=lambda card: dice.random() + card.pips / 20)
        twin = next(card for card in shoe[1:] if card.rank == shoe[0].rank)
        shoe.insert(4, shoe.pop(shoe.index(twin)))  # so that there are splits
        club.stack(" ".join(map(str, shoe)))
        for player in players:
            await player.press(table, "Bet 5")
        await club.wait(0 if "chosen" in table or "Verify" in table.labels else 20)
        own = [GAMES[game]([{"main": 500}], Lanes(Stacked(shoe))) for _ in players]
        seen, played = codes(table.raw), 0
        while "chosen" in table:
            moves = [m for m in table.labels if re.match("Hit|Stand|Double|Split|No|Insure", m)]
            step, shown = table.button(moves[0])["custom_id"], less_the_count(table)
            balances = [player.balance for player in players]
            for player in dice.sample(players * 2, 2 * len(players)):
                with club.calls() as calls:
                    await player.press(table, dice.choice(moves + moves[:1] + moves[2:]))
                if step not in str(table.rows):
                    break
                assert less_the_count(table) == shown
                assert codes([call.json for call in calls]) <= seen
                assert [player.balance for player in players] == balances
            else:
                await club.wait(12)
            for seat, move in (log := latest_round(club))[played:]:
                play = own[int(seat)]
                before = cards_held(play)
                play.play(0, Move(move))
                assert not (cards_held(play) - before) & seen
                draws += bool(cards_held(play) - before)
            seen, played = seen | codes(table.raw), len(log)
        assert {str(shoe[0]), str(shoe[1])} <= seen
    assert draws > 100
