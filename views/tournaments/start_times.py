"""A start in plain words, for the lists in which Discord draws no timestamp."""

from collections.abc import Sequence
from datetime import date, timedelta

from casino import refusals as no
from casino.calendar import Calendar
from casino.language import marktr, tr
from casino.tournaments.times import Start

_WEEKDAYS = (
    *(marktr("Monday"), marktr("Tuesday"), marktr("Wednesday"), marktr("Thursday")),
    *(marktr("Friday"), marktr("Saturday"), marktr("Sunday")),
)
_DATES = (
    *(marktr("{day} January"), marktr("{day} February"), marktr("{day} March")),
    *(marktr("{day} April"), marktr("{day} May"), marktr("{day} June"), marktr("{day} July")),
    *(marktr("{day} August"), marktr("{day} September"), marktr("{day} October")),
    *(marktr("{day} November"), marktr("{day} December")),
)
_YEAR_IS_SAID_FROM = timedelta(days=300)


def day_name(day: date, today: date) -> str:
    """`Friday, 3 July`, with the year if it could be mistaken."""
    year = "" if timedelta() <= day - today < _YEAR_IS_SAID_FROM else f" {day.year}"
    return f"{tr(_WEEKDAYS[day.weekday()])}, {tr(_DATES[day.month - 1], day=day.day)}{year}"


def _in_full(at: int, now: int, calendar: Calendar) -> str:
    """It can be typed back, since Discord sends these words once a picked suggestion is edited."""
    local = calendar.local(at)
    zone = calendar.offset(at) if calendar.shows_twice(at) else calendar.name
    return f"{day_name(local.date(), calendar.local(now).date())}, {local:%H:%M} ({zone})"


def suggestions(starts: Sequence[Start], now: int, calendar: Calendar) -> dict[str, str]:
    """What each sends, by the words that it shows."""
    return dict(
        (_in_full(start.at, now, calendar), start.text) if start.at > now else (tr("Now"), "now")
        for start in starts
    )


def hint(refusal: no.Refusal) -> str:
    """In place of a suggestion."""
    match refusal:
        case no.TimeMissing():
            return tr("Add a time, such as 8pm")
        case no.BadTime(means=int()):
            return tr("Give a time within the coming year")
        case no.UnknownZone() | no.RangeOrOffset():
            return tr("Give one time, and a city for its zone")
    return tr("Go on, as in: friday 8pm, or in 2h")
