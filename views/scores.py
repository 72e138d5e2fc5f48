"""A score, as standings show it."""

from casino.play.table_state import Measure, Score
from views.text import chips, given_away, signed


def score(of: Score) -> str:
    match of.measure:
        case Measure.WINNINGS:
            return signed(of.amount)
        case Measure.STACK:
            return chips(of.amount)
        case Measure.GIVEN_AWAY:
            return given_away(of.amount, of.millis)
