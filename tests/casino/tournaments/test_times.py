from datetime import UTC, datetime

import pytest

from casino.calendar import Calendar
from casino.refusals import BadTime, RangeOrOffset, TwoTimes, UnknownZone
from casino.tournaments import times

NOW = 1_798_761_600  # 2027-01-01 00:00 UTC


def at(text):
    return int(datetime.fromisoformat(f"2026-{text}").replace(tzinfo=UTC).timestamp())


WEDNESDAY = at("07-01 11:00")


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        *[("now", 0), ("in 2h", 120), ("90m", 90), ("In 1 day, 2 hours and 5 min", 1565)],
        *[("1.5h", 90), ("1h30m", 90), (f"<t:{NOW + 60}:R>", 1), ("tomorrow 9:30", 1950)],
        *[("2027-01-01 20:00 +02:00", 1080), ("2027-01-01T20:00Z", 1200), ("8pm", 1140)],
        *[("2027-01-01 20:00", 1140), ("00:30", 1410), ("12 am America/New_York", 300)],
    ],
)
def test_times_as_people_type_them(text, minutes):
    assert times.moment(text, NOW, Calendar("Europe/Paris")) == NOW + 60 * minutes


@pytest.mark.parametrize(
    "text",
    [
        "",
        "20",
        "soon",
        "in 1:30",
        "25:00",
        "13pm",
        "2027-02-30 10:00",
        "20:00 Mars",
        "9" * 999,
        "0001-01-01 00:00",
    ],
)
def test_other_times_are_refused(text):
    with pytest.raises(BadTime):
        times.moment(text, NOW, Calendar("UTC"))


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        *[
            (f"8pm {zone}", "07-02 00:00")
            for zone in ("EST", "ET", "EDT", "New York", "eastern time")
        ],
        *[("20:00 America/New_York", "07-02 00:00"), ("20:00 Europe/Amsterdam", "07-01 18:00")],
        *[("8pm America/Port-au-Prince", "07-02 00:00"), ("8pm GMT-5", "07-02 01:00")],
        *[
            ("friday 8pm", "07-03 20:00"),
            ("8 p.m. on Fri", "07-03 20:00"),
            ("wed 9am", "07-08 09:00"),
        ],
        *[
            ("8pm tomorrow", "07-02 20:00"),
            ("tonight at 8", "07-01 20:00"),
            ("noon", "07-01 12:00"),
        ],
        *[("July 4 8pm", "07-04 20:00"), ("20:00, 4th of July", "07-04 20:00")],
        *[("Sat 4 Jul noon CET", "07-04 10:00"), ("Dec 4 8pm EDT", "12-05 01:00")],
        *[("in 1h30", "07-01 12:30"), ("20h30", "07-01 20:30"), ("in an hour", "07-01 12:00")],
        *[("saturday night at 9", "07-04 21:00"), ("8pm tomorrow.", "07-02 20:00")],
        *[("8pm Central European Time", "07-01 18:00"), ("8pm São Paulo", "07-01 23:00")],
        *[("midnight tonight", "07-02 00:00"), ("25/12 18h", "12-25 18:00")],
    ],
)
def test_days_and_zones_in_any_order(text, utc):
    assert times.moment(text, WEDNESDAY, Calendar("UTC")) == at(utc)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("friday at 8", "07-03 08:00", "07-03 20:00"),
        ("8/9 20:00", "08-09 20:00", "09-08 20:00"),
        ("next friday 8pm", "07-03 20:00", "07-10 20:00"),
        ("friday July 4 8pm", "07-03 20:00", "07-04 20:00"),
        ("Oct 25 01:30 London", "10-25 00:30", "10-25 01:30"),
    ],
)
def test_what_has_two_readings_names_both(text, first, second):
    with pytest.raises(TwoTimes) as refusal:
        times.moment(text, WEDNESDAY, Calendar("UTC"))
    assert (refusal.value.first, refusal.value.second) == (at(first), at(second))


@pytest.mark.parametrize(("text", "why"), [("8:00-10:00", RangeOrOffset), ("8pm IST", UnknownZone)])
def test_a_zone_that_reads_two_ways_is_not_guessed(text, why):
    with pytest.raises(why):
        times.moment(text, WEDNESDAY, Calendar("UTC"))
