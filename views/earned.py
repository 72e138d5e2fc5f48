"""Missions and achievements by name, and the lines that a result gets for them."""

from collections.abc import Sequence

from casino.economy.achievements import Achievement
from casino.economy.missions import Mission
from casino.language import marktr, tr, trn
from storage.rounds import Earned, StoredRound
from views import phone
from views.text import and_more, name, signed

ACHIEVED = "⭐"

_NAMED = 3

MISSIONS: dict[str, str] = {
    Mission.CLEAN_RUN: marktr("Ten decisions without a mistake"),
    Mission.STIFF_HANDS: marktr("Five best moves on a hard 12 to 16"),
    Mission.SOFT_HANDS: marktr("Three best moves on a soft hand"),
    Mission.PATIENCE: marktr("Stand on a hard 12 to 16 three times, when that is best"),
    Mission.DOUBLES: marktr("Double three times, when that is best"),
    Mission.BLACKJACK_ROUNDS: marktr("Five rounds of Blackjack PRO"),
    Mission.MADNESS_ROUNDS: marktr("Five rounds of Double Down Madness"),
    Mission.BANKER_COUPS: marktr("Three coups on Banker alone, the best bet in baccarat"),
    Mission.SHARED_ROUNDS: marktr("Three rounds at a shared table"),
    Mission.PUZZLE: marktr("Finish the daily puzzle"),
}
ACHIEVEMENTS: dict[str, str] = {
    Achievement.BLACKJACK: marktr("A blackjack"),
    Achievement.SUITED_BLACKJACK: marktr("A suited blackjack in Madness"),
    Achievement.LONG_TWENTY_ONE: marktr("Twenty-one in five cards or more"),
    Achievement.THREE_SEVENS: marktr("Three sevens"),
    Achievement.EIGHT_CARDS: marktr("Eight cards"),
    Achievement.BOTH_HALVES: marktr("Both halves of a split won"),
    Achievement.ACES_TO_TWENTY_ONE: marktr("Split aces, and twenty-one twice"),
    Achievement.THREE_DOUBLES: marktr("Three doubles in one winning hand"),
    Achievement.LONG_DEALER_BUST: marktr("The dealer bust on six cards or more"),
    Achievement.STRUCK: marktr("A lightning strike"),
    Achievement.DOUBLE_STRIKE: marktr("A double lightning strike"),
    Achievement.TRIPLE_STRIKE: marktr("A triple lightning strike"),
    Achievement.TIMES_EIGHT: marktr("Lightning times eight"),
    Achievement.NINE_OVER_EIGHT: marktr("A natural nine over a natural eight"),
    Achievement.RUN_OF_25: marktr("25 right decisions in a row"),
    Achievement.RUN_OF_100: marktr("100 right decisions in a row"),
    Achievement.RUN_OF_500: marktr("500 right decisions in a row"),
    Achievement.EVERY_GAME: marktr("Every game played"),
    Achievement.FULL_TABLE: marktr("A table of seven or more"),
    Achievement.CROWD: marktr("A crowd of 25 or more"),
    Achievement.ALL_MISSIONS: marktr("Three missions in a day"),
    Achievement.PERFECT_PUZZLE: marktr("A perfect puzzle"),
    Achievement.PUZZLE_WEEK: marktr("Seven days of puzzles in a row"),
    Achievement.PUZZLE_MONTH: marktr("Thirty days of puzzles in a row"),
    Achievement.TITLE: marktr("A title"),
}


def _what(earned: Earned) -> str:
    if earned.paid:
        return f"{tr(MISSIONS[earned.code])}: **{signed(earned.paid)}**"
    return f"**{tr(ACHIEVEMENTS[earned.code])}**"


def own(earned: Sequence[Earned]) -> list[str]:
    return [
        f"🎯 {_what(one)}"
        if one.paid
        else f"{ACHIEVED} {tr('Achievement: {what}', what=_what(one))}"
        for one in earned
    ]


def of(stored: StoredRound, account_id: int) -> list[str]:
    """One player's, in a shared round."""
    return own([one for one in stored.earned if one.account_id == account_id])


def by(names: Sequence[str], earned: Earned) -> str:
    who = and_more([name(one, 12) for one in names], _NAMED)
    return f"🎯 {who} · {_what(earned)}" if earned.paid else f"{own([earned])[0]} · {who}"


def shared(stored: StoredRound) -> str:
    """One line. It says what was earned if that is one thing, and else where to look."""
    things = {one._replace(account_id=0) for one in stored.earned}
    earners = {one.account_id for one in stored.earned}
    names = [seat.player.name for seat in stored.seats if seat.player.id in earners]
    if not things:
        return ""
    if len(things) == 1 and (len(names) == 1 or phone.fits_a_line(by(names, *things))):
        return by(names, *things)
    if all(one.paid for one in things):
        told = trn(
            "{n} mission done: see **More**", "{n} missions done: see **More**", len(stored.earned)
        )
        return f"🎯 {told}"
    achieved = sum(not one.paid for one in stored.earned)
    told = trn(
        "{n} achievement earned: see **More**", "{n} achievements earned: see **More**", achieved
    )
    return f"{ACHIEVED} {told}"
