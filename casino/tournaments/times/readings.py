"""Finds on the calendar every moment that a phrase may mean."""

import re
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from casino.calendar import Calendar
from casino.language import current
from casino.refusals import TimeMissing
from casino.tournaments.times.clocks import DAWN
from casino.tournaments.times.names import month_number, weekday_number
from casino.tournaments.times.phrases import DATE_IN_FIGURES, Phrase

_ONE_WEEK = timedelta(weeks=1)


def months_on(local: datetime, months: int, day: int) -> datetime:
    """On that day, or on the last of a month that is too short."""
    year, month = divmod(local.year * 12 + local.month - 1 + months, 12)
    _, last_day = monthrange(year, month + 1)
    return local.replace(year=year, month=month + 1, day=min(day, last_day))


class Readings:
    def __init__(self, phrase: Phrase, now: int, calendar: Calendar) -> None:
        self._phrase, self._now, self._calendar = phrase, now, calendar
        self._today = calendar.local(now).date()
        self._coming_days = [self._today + timedelta(days) for days in range(63)]

    def all(self) -> dict[int, datetime]:
        """Each instant, with the local time that it stands for."""
        return {
            instant: _local(day, clock)
            for clock in self._phrase.clocks
            for day in self._days(clock)
            for instant in self._instants(day, clock)
        }

    def _instants(self, day: date, clock: timedelta) -> set[int]:
        """Two, in the hour that a change of the clocks skips or repeats."""
        local = _local(day, clock)
        folds = (local.time().replace(fold=fold) for fold in (0, 1))
        return {self._calendar.at(local.toordinal(), one) for one in folds}

    def _first_to_come(self, days: Iterable[date], clock: timedelta) -> date:
        for day in days:
            if max(self._instants(day, clock)) >= self._now:
                return day
        raise ValueError(clock)

    def _days(self, clock: timedelta) -> set[date]:
        phrase = self._phrase
        days = self._dates(phrase.date, clock) if phrase.date else set()
        if phrase.days_ahead == 0 and phrase.is_after_dark and clock < DAWN:
            # Typed at 1am, `tonight at 2` is an hour away, and at 11pm it is tomorrow.
            return {self._first_to_come(self._coming_days, clock)}
        if phrase.days_ahead is not None:
            days.add(self._today + timedelta(phrase.days_ahead))
        if phrase.weekday:
            weekday = weekday_number(phrase.weekday["name"])
            if agreeing := {day for day in days if day.weekday() == weekday}:
                return agreeing
            return self._with_weekday(days, weekday, clock, phrase.weekday["which"] == "next")
        return days or {self._first_to_come(self._coming_days, clock)}

    def _dates(self, found: re.Match[str], clock: timedelta) -> set[date]:
        day = int(found["day"])
        if "month" not in found.groupdict():
            numbered = (one for one in self._coming_days if one.day == day)
            return {self._first_to_come(numbered, clock)}
        month = month_number(found["month"])
        orders = {(month, day)}
        # The languages that have a decimal comma always write the day first.
        if found.re is DATE_IN_FIGURES and not current().decimal_comma:
            orders.add((day, month))
        dates = set()
        for month, day in orders:
            with suppress(ValueError):
                dates.add(date(self._year(found["year"], month, day), month, day))
        if not dates:
            raise ValueError(found[0])
        return dates

    def _year(self, typed: str | None, month: int, day: int) -> int:
        if typed:
            return int(typed) if int(typed) >= 100 else 2000 + int(typed)
        has_passed = (month, day) < (self._today.month, self._today.day)
        return self._today.year + 1 if has_passed else self._today.year

    def _with_weekday(
        self, days: set[date], weekday: int, clock: timedelta, says_next: bool
    ) -> set[date]:
        matching = [day for day in self._coming_days if day.weekday() == weekday]
        if any(day.day == self._phrase.may_be_a_day for day in matching[:5]):
            raise TimeMissing(self._phrase.text)
        first = self._first_to_come(matching, clock)
        if says_next and weekday == self._today.weekday():
            return {self._today + _ONE_WEEK}
        if says_next and weekday > self._today.weekday():  # this week's, or next week's
            return days | {first, first + _ONE_WEEK}
        return days | {first}


def _local(day: date, clock: timedelta) -> datetime:
    return datetime.combine(day, time()) + clock
