"""What is worth telling a friend about. None needs a large bet, a side bet or a wrong move."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from games.baccarat import BANKER, PLAYER, Baccarat
from games.coach import Decision
from games.madness import MadnessVerdict
from games.round import Round
from games.twenty_one import TwentyOne, Verdict
from storage.economy.goals import Goals

CROWD, FULL_TABLE = 25, 7


class Achievement(StrEnum):
    BLACKJACK = auto()
    SUITED_BLACKJACK = auto()
    LONG_TWENTY_ONE = auto()
    THREE_SEVENS = auto()
    EIGHT_CARDS = auto()
    BOTH_HALVES = auto()
    ACES_TO_TWENTY_ONE = auto()
    THREE_DOUBLES = auto()
    LONG_DEALER_BUST = auto()
    STRUCK = auto()
    DOUBLE_STRIKE = auto()
    TRIPLE_STRIKE = auto()
    TIMES_EIGHT = auto()
    NINE_OVER_EIGHT = auto()
    RUN_OF_25 = auto()
    RUN_OF_100 = auto()
    RUN_OF_500 = auto()
    EVERY_GAME = auto()
    FULL_TABLE = auto()
    CROWD = auto()
    ALL_MISSIONS = auto()
    PERFECT_PUZZLE = auto()
    PUZZLE_WEEK = auto()
    PUZZLE_MONTH = auto()
    TITLE = auto()  # not stored, since a correction can take a title away


RUNS = {25: Achievement.RUN_OF_25, 100: Achievement.RUN_OF_100, 500: Achievement.RUN_OF_500}
STREAKS = {7: Achievement.PUZZLE_WEEK, 30: Achievement.PUZZLE_MONTH}


@dataclass(frozen=True)
class Part:
    """One player's part in a settled round."""

    play: Round  # in an arena, their own
    seats: list[int]
    decisions: list[Decision]
    company: int  # players at a shared table, or 0


def _of_hands(play: TwentyOne, seat: int) -> Iterator[Achievement]:
    hands = play.hands_of(seat)
    outcomes = [play.settle(hand) for hand in hands]
    reasons, won = {one.reason for one in outcomes}, all(one.net > 0 for one in outcomes)
    ranks = ["".join(card.rank for card in hand.cards) for hand in hands]
    twenty_ones = [hand for hand in hands if hand.total == 21]
    yield from (
        achievement
        for achievement, holds in {
            Achievement.BLACKJACK: hands[0].blackjack and won,
            Achievement.SUITED_BLACKJACK: MadnessVerdict.SUITED_BLACKJACK in reasons,
            Achievement.LONG_TWENTY_ONE: any(len(hand.cards) >= 5 for hand in twenty_ones),
            Achievement.THREE_SEVENS: "777" in ranks,
            Achievement.EIGHT_CARDS: MadnessVerdict.EIGHT_CARDS in reasons,
            Achievement.BOTH_HALVES: len(hands) == 2 and won,
            Achievement.ACES_TO_TWENTY_ONE: len(twenty_ones) == 2 and ranks[0][0] == "A",
            Achievement.THREE_DOUBLES: len(hands[0].doubled) >= 3 and won,
            Achievement.LONG_DEALER_BUST: Verdict.DEALER_BUST in reasons
            and len(play.dealer.cards) >= 6,
        }.items()
        if holds
    )


def _of_coup(play: Baccarat, seat: int) -> Iterator[Achievement]:
    sides = play.bets[seat].keys() & {PLAYER, BANKER}
    if sides == {play.winner}:  # backing both is no feat
        strikes = play.multipliers(play.winner)
        yield from (Achievement.STRUCK, Achievement.DOUBLE_STRIKE, Achievement.TRIPLE_STRIKE)[
            : len(strikes)
        ]
        yield from [Achievement.TIMES_EIGHT] * (8 in strikes)
        totals = {play.total(PLAYER), play.total(BANKER)}
        yield from [Achievement.NINE_OVER_EIGHT] * (play.natural and totals == {8, 9})


def of_round(part: Part, goals: Goals, games: int) -> Iterator[Achievement]:
    """This also keeps the counts that they rest on."""
    for decision in part.decisions:
        goals.run = 0 if decision.cost else goals.run + 1
        yield from filter(None, [RUNS.get(goals.run)])
    goals.games = sorted({*goals.games, part.play.name})
    yield from [Achievement.EVERY_GAME] * (len(goals.games) >= games)
    yield from [Achievement.FULL_TABLE] * (part.company >= FULL_TABLE)
    yield from [Achievement.CROWD] * (part.company >= CROWD)
    for seat in () if any(decision.cost for decision in part.decisions) else part.seats:
        if isinstance(part.play, TwentyOne):
            yield from _of_hands(part.play, seat)
        elif isinstance(part.play, Baccarat):
            yield from _of_coup(part.play, seat)
