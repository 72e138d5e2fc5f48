"""Positions that are hard to get right, dealt by the engines and judged by the coach."""

from itertools import count
from typing import NamedTuple

from games import coach, odds
from games.blackjack import Blackjack
from games.chips import CHIP
from games.coach import Advice
from games.madness import Madness
from games.round import Game
from games.shuffle import Seeds
from games.twenty_one import DEALER_STANDS_ON, DECLINE, HIT, MAIN, STAND

POSITIONS = 5
BET = 100 * CHIP
_MARGINS = (0.01, 0.15)  # in bets: the best move is clearly best, and not plainly so


class Position(NamedTuple):
    game: Game
    advice: Advice


def _is_hard(advice: Advice) -> bool:
    """A close call, on which the chart agrees, and in which a dealer's rule is often wrong."""
    *_, second, best = sorted(advice.values.values())
    by_rote = HIT if advice.hand.total < DEALER_STANDS_ON else STAND
    widest = _MARGINS[1] / (3 if advice.best == by_rote else 1)
    return _MARGINS[0] <= best - second <= widest and advice.chart in (None, advice.best)


def _position(game: Game, secret: bytes, name: str, taken: list[Position]) -> Position:
    attempts = count()
    while True:
        play = game([{MAIN: BET}], Seeds(secret, f"{name}/{next(attempts)}"))
        while not play.finished:
            if DECLINE in play.legal_moves(0):
                play.play(0, DECLINE)
                continue
            advice = coach.advise(play, 0)
            totals = ((one.advice.hand.total, one.advice.up_card.pips) for one in taken)
            if _is_hard(advice) and (advice.hand.total, advice.up_card.pips) not in totals:
                return Position(game, advice)
            play.play(0, HIT)


def puzzle(secret: bytes, name: str) -> list[Position]:
    """The same for the same secret and name. The two games take turns."""
    positions: list[Position] = []
    for number in range(POSITIONS):
        game = odds.edition((Blackjack, Madness)[number % 2].name)
        positions.append(_position(game, secret, f"puzzle/{name}/{number}", positions))
    return positions
