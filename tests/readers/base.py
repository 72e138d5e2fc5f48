"""What all readers use."""

import re
from decimal import Decimal
from enum import Enum
from typing import NamedTuple

SEALED = "sealed"
"""In place of the amount of a bet that is down, but not shown."""

ERASED = "A member"
"""In place of the name of someone who has been erased."""

DONE = "done"
"""In place of the progress of a mission."""

AMOUNT = r"[+−]?\d[\d,]*(?:\.\d+)?"
CARD = r"\[(?P<card>[2-9TJQKA][SHDC]|back)[2x]?\]"
MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3, "–": None}


class Hand(NamedTuple):
    cards: str  # as `club.stack` takes them, with "back" for one that is face down
    total: int | None


class Standing(NamedTuple):
    rank: int | None
    name: str
    score: Decimal | tuple[Decimal, Decimal]  # by skill: the bets given away, and the seconds


class Note(Enum):
    """What a screen may say has happened. The value is the pattern that finds it."""

    # Of a round
    BET_NOT_TAKEN = "Your new bet was not taken"
    OLD_RESULT = "Your last round"
    PLAYED_OUT = "Played out for you"
    VOID = "round (is|was) void"
    ANSWER_FAILED = "Discord did not take my answer"
    # Of a shared table
    CLOSED = r"This table is closed\."
    CLOSED_AS_IDLE = r"closed after \d+ minutes"
    PLAYED_TO_THE_END = "The tournament is over"
    FINAL_TO_COME = "go on to the final"
    # Of a tournament
    NOT_STARTED = "(?m)^(### )?Starts "
    OPEN_PLAY = "Play until"
    AWAITING_FINAL = "until the final"
    FINISHED = "(?m)^(### )?Finished "
    CANCELLED = "Cancelled by a host"
    TOO_FEW_ENTERED = "Too few entered"
    NOBODY_QUALIFIED = "Nobody played enough"
    TITLE_WON = "(takes|shares?) the title"
    TOO_MANY_SHARE = "more than two share"
    MISSED_THE_FINAL = "missed the final"
    WILL_NOT_COUNT = "It will not count"
    ENTERED = "You are in "
    # Of a series
    REGULAR = "You join every"
    LAPSED = "You missed two in a row"
    SHUT_OUT = "Since your break or ban"
    UNPAID = "you could not pay|once you can pay"
    DEARER = "since it now costs"
    BARRED = "do not meet its conditions"
    PAUSED = "the series is paused"


def read_amount(text):
    return Decimal(text.replace(",", "").replace("−", "-"))


def read_figure(pattern, text):
    """The amount that stands at the pattern's `{}`, or None."""
    found = re.search(pattern.replace("{}", f"(?P<amount>{AMOUNT})"), text, re.MULTILINE)
    return found and read_amount(found["amount"])


def amount_in(label):
    return read_figure("{}$", label)


class Reader:
    """For a class that has `text`. What is not on the screen reads as None, or as empty."""

    def _phrase(self, pattern):
        found = re.search(pattern, self.text, re.MULTILINE)
        return found and found[1]

    def _names(self, pattern):
        names = self._phrase(pattern)
        return names.split(", ") if names else []

    def _pair(self, pattern):
        found = re.search(pattern, self.text, re.MULTILINE)
        return found and (int(found[1]), int(found[2]))

    def _amounts_by_name(self, pattern):
        lines = re.findall(pattern.replace("{}", f"({AMOUNT})"), self.text, re.MULTILINE)
        return {name: read_amount(amount) for name, amount in lines}

    @property
    def notes(self):
        return {note for note in Note if re.search(note.value, self.text)}

    @property
    def times(self):
        """Every moment that is named, in seconds."""
        return [int(at) for at in re.findall(r"<t:(\d+):\w>", self.text)]

    @property
    def balance(self):
        return read_figure("(?:Balance|🪙 You have|🪙 .+ has) {}", self.text)
