"""The terms that every challenge is played by."""

from games.chips import CHIP
from storage.challenges import Challenge, Player
from storage.tournaments.tournaments import Format, Terms

ROUNDS = 5
ROUNDS_TO_ACT_IN = 3
STACK, MIN_BET, MAX_BET = 1_000 * CHIP, 10 * CHIP, 250 * CHIP
OFFER_SECONDS = 5 * 60
MOST_IN_A_CHANNEL = 3


def of(challenge: Challenge) -> Terms:
    """One arena stage."""
    return Terms(
        name="",
        game=challenge.game,
        format=Format.ARENA,
        rounds=ROUNDS,
        stack=STACK,
        min_bet=MIN_BET,
        max_bet=MAX_BET,
        finalists=0,
        scoring=challenge.scoring,
    )


def lapses_at(offer: Challenge) -> int:
    return offer.offered_at + OFFER_SECONDS


def was_absent(one: Player) -> bool:
    """Whether they have missed too many rounds to act in enough."""
    return one.missed > ROUNDS - ROUNDS_TO_ACT_IN


def forfeits(one: Player) -> bool:
    return bool(one.withdrawn) or was_absent(one)
