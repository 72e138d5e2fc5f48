"""Missions and achievements by name, and the lines that a result gets for them."""

from collections.abc import Mapping, Sequence

from casino.economy.achievements import Achievement
from casino.economy.missions import Mission
from storage.rounds import Earned, StoredRound
from views.text import inert, signed

_NAMED = 3

MISSIONS: dict[str, str] = {
    Mission.CLEAN_RUN: "Ten decisions without a mistake",
    Mission.STIFF_HANDS: "Five best moves on a hard 12 to 16",
    Mission.SOFT_HANDS: "Three best moves on a soft hand",
    Mission.PATIENCE: "Stand on a hard 12 to 16 three times, when that is best",
    Mission.DOUBLES: "Double three times, when that is best",
    Mission.BLACKJACK_ROUNDS: "Five rounds of Blackjack PRO",
    Mission.MADNESS_ROUNDS: "Five rounds of Double Down Madness",
    Mission.BANKER_COUPS: "Three coups on Banker alone, the best bet in baccarat",
    Mission.SHARED_ROUNDS: "Three rounds at a shared table",
    Mission.PUZZLE: "Finish the daily puzzle",
}
ACHIEVEMENTS: dict[str, str] = {
    Achievement.BLACKJACK: "A blackjack",
    Achievement.SUITED_BLACKJACK: "A suited blackjack in Madness",
    Achievement.LONG_TWENTY_ONE: "Twenty-one in five cards or more",
    Achievement.THREE_SEVENS: "Three sevens",
    Achievement.EIGHT_CARDS: "Eight cards",
    Achievement.BOTH_HALVES: "Both halves of a split won",
    Achievement.ACES_TO_TWENTY_ONE: "Split aces, and twenty-one twice",
    Achievement.THREE_DOUBLES: "Three doubles in one winning hand",
    Achievement.LONG_DEALER_BUST: "The dealer bust on six cards or more",
    Achievement.STRUCK: "A lightning strike",
    Achievement.DOUBLE_STRIKE: "A double lightning strike",
    Achievement.TRIPLE_STRIKE: "A triple lightning strike",
    Achievement.TIMES_EIGHT: "Lightning times eight",
    Achievement.NINE_OVER_EIGHT: "A natural nine over a natural eight",
    Achievement.RUN_OF_25: "25 right decisions in a row",
    Achievement.RUN_OF_100: "100 right decisions in a row",
    Achievement.RUN_OF_500: "500 right decisions in a row",
    Achievement.EVERY_GAME: "Every game played",
    Achievement.FULL_TABLE: "A table of seven or more",
    Achievement.CROWD: "A crowd of 25 or more",
    Achievement.ALL_MISSIONS: "Three missions in a day",
    Achievement.PERFECT_PUZZLE: "A perfect puzzle",
    Achievement.PUZZLE_WEEK: "Seven days of puzzles in a row",
    Achievement.PUZZLE_MONTH: "Thirty days of puzzles in a row",
    Achievement.TITLE: "A title",
}


def _what(earned: Earned) -> str:
    if earned.paid:
        return f"{MISSIONS[earned.code]}: **{signed(earned.paid)}**"
    return f"**{ACHIEVEMENTS[earned.code]}**"


def own(earned: Sequence[Earned]) -> list[str]:
    return [f"🎯 {_what(one)}" if one.paid else f"🏅 Achievement: {_what(one)}" for one in earned]


def by(names: Sequence[str], earned: Earned) -> str:
    who = ", ".join(inert(name or "A member", 20) for name in names[:_NAMED])
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return f"{'🎯' if earned.paid else '🏅'} {who}{more} · {_what(earned)}"


def shared(stored: StoredRound, most: int = 5) -> list[str]:
    """A line for each thing earned, up to the most. In a crowd, the missions share one."""
    names: Mapping[int, str] = {seat.player.id: seat.player.name for seat in stored.seats}
    who: dict[Earned, list[str]] = {}
    for one in stored.earned:
        who.setdefault(one._replace(account_id=0), []).append(names[one.account_id])
    missions = [one for one in who if one.paid]
    told = [by(names, one) for one, names in who.items() if not one.paid]
    if len(missions) < _NAMED:
        told = [by(who[one], one) for one in missions] + told
    else:
        done = sum(len(who[one]) for one in missions)
        told.insert(0, f"🎯 {done} missions done, at **{signed(missions[0].paid)}** each")
    if len(told) <= most or not most:
        return told[:most]
    return [*told[:most], "🏅 More was earned: see `/profile` and `/missions`."]
