"""The kinds of value that a setting can hold, with their bounds and how each is read."""

from dataclasses import dataclass
from typing import Any, assert_never

from casino import amounts, calendar
from casino import refusals as no
from games.chips import Chips
from games.round import Limits

_EMOJI_LETTERS = 5  # what a server's emoji counts for
_MOST_FORMS = 3  # of a noun, as in Russian


@dataclass(frozen=True)
class Switch:
    """Yes or no."""


@dataclass(frozen=True)
class Amount:
    """A number of chips."""

    least: Chips
    most: Chips


@dataclass(frozen=True)
class Count:
    """A whole number."""

    least: int
    most: int


class Days(Count):
    pass


class Percent(Count):
    pass


@dataclass(frozen=True)
class Choice:
    """One of the options that the setting's words list."""


@dataclass(frozen=True)
class Currency:
    """A name, or its forms from the singular on: typed as `coin/coins`, and stored a line each."""

    longest: int  # of each form


@dataclass(frozen=True)
class TimeZone:
    pass


@dataclass(frozen=True)
class Role:
    """A role's id, or None."""

    granted: bool = False  # by the bot, so it must be one that the bot and the admin may give


@dataclass(frozen=True)
class Channel:
    """The id of a channel that the bot posts in, or None."""


@dataclass(frozen=True)
class Channels:
    most: int


Kind = Switch | Amount | Count | Choice | Currency | TimeZone | Role | Channel | Channels


def read(kind: Kind, name: str, given: Any, currency: str) -> Any:
    """The value to store for what an admin typed or picked. A refusal names the setting."""
    match kind:
        case Amount(least, most):
            return amounts.exact(given, f"`{name}`", Limits(least, most), currency)
        case Count(least, most):
            return amounts.whole(given, name, least, most)
        case Currency(longest):
            return _currency(given, name, longest)
        case TimeZone():
            return _time_zone(given)
        case Switch() | Choice() | Role() | Channel() | Channels():
            return given  # picked from what Discord offered
    assert_never(kind)


def _currency(text: str, name: str, longest: int) -> str:
    forms = [" ".join(form.split()) for form in text.split("/")]
    if len(forms) > _MOST_FORMS or not all(forms):  # then a slash is part of the name
        forms = [" ".join(text.split())]
    for form in forms:
        letters = len(amounts.EMOJI.sub("?" * _EMOJI_LETTERS, form))
        if not 0 < letters <= longest:
            raise no.TooLong(name, longest)
    return "\n".join(forms)


def _time_zone(text: str) -> str:
    if zone := calendar.zone_name(text):
        return zone
    raise no.UnknownZone(text, calendar.zones_meant_by(text))
