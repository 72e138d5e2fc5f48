"""Finds on the calendar every moment that a phrase may mean."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from casino.calendar import Calendar
from casino.language import current
from casino.tournaments.times.names import month_number, weekday_number
from casino.tournaments.times.phrases import DATE_IN_FIGURES, Phrase

_ONE_DAY, _ONE_WEEK = timedelta(days=1), timedelta(weeks=1)
_DAWN = 5  # the hour before which a time belongs to the night of the day before


class Readings:
    def __init__(self, phrase: Phrase, now: int, calendar: Calendar) -> None:
        self._phrase, self._now, self._calendar = phrase, now, calendar
        self._today = calendar.local(now).date()
        self._fortnight = [self._today + timedelta(days) for days in range(15)]

    def all(self) -> dict[int, datetime]:
        """Each instant, with the local time that it stands for."""
        return {
            instant: datetime.combine(day, clock)
            for clock in self._phrase.clocks
            for day in self._days(clock)
            for instant in self._instants(day, clock)
        }

    def _instants(self, day: date, clock: time) -> set[int]:
        """Two, in the hour that a change of the clocks skips or repeats."""
        return {self._calendar.at(day.toordinal(), clock.replace(fold=fold)) for fold in (0, 1)}

    def _first_to_come(self, days: Iterable[date], clock: time) -> date:
        return next(day for day in days if max(self._instants(day, clock)) >= self._now)

    def _days(self, clock: time) -> set[date]:
        phrase = self._phrase
        days = self._dates(phrase.date) if phrase.date else set()
        if phrase.near_day:
            days.add(self._near_day(clock))
        if phrase.weekday:
            weekday = weekday_number(phrase.weekday["name"])
            if agreeing := {day for day in days if day.weekday() == weekday}:
                return agreeing
            days = self._with_weekday(days, weekday, clock, phrase.weekday["which"] == "next")
        if not days:
            return {self._first_to_come(self._fortnight, clock)}
        if phrase.midnight and not phrase.at_night:
            if phrase.near_day == "today":
                return {self._today + _ONE_DAY}
            return days | {day + _ONE_DAY for day in days}  # the start of the day, or its end
        return days

    def _dates(self, found: re.Match[str]) -> set[date]:
        month, day = month_number(found["month"]), int(found["day"])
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

    def _near_day(self, clock: time) -> date:
        near_day = self._phrase.near_day
        day = self._today + _ONE_DAY if near_day.startswith("tomorrow") else self._today
        past_midnight = self._phrase.at_night and clock.hour < _DAWN
        # Typed at 1am, `tonight at 2am` is an hour away.
        already_there = near_day == "tonight" and self._calendar.local(self._now).time() < clock
        return day + _ONE_DAY if past_midnight and not already_there else day

    def _with_weekday(
        self, days: set[date], weekday: int, clock: time, says_next: bool
    ) -> set[date]:
        matching = (day for day in self._fortnight if day.weekday() == weekday)
        first = self._first_to_come(matching, clock)
        if says_next and weekday == self._today.weekday():
            return {self._today + _ONE_WEEK}
        if says_next and weekday > self._today.weekday():  # this week's, or next week's
            return days | {first, first + _ONE_WEEK}
        return days | {first}
