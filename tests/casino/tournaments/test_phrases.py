"""Times and lengths as people type them: a file in `phrases/` for each language.

They are typed on Wednesday 1 July 2026 at 11:00, in a server on UTC.
"""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from casino.calendar import DAY, HOUR, Calendar
from casino.language import Audience, audience
from casino.refusals import BadTime, Refusal, TimeMissing
from casino.tournaments import times
from casino.tournaments.host import plans
from views.locales import LANGUAGES
from views.tournaments import start_times

NOW = int(datetime(2026, 7, 1, 11, tzinfo=UTC).timestamp())
PARIS = Calendar("Europe/Paris")


@pytest.fixture(params=sorted(LANGUAGES))
def code(request):
    before = audience.set(Audience(LANGUAGES[request.param], LANGUAGES[request.param]))
    yield request.param
    audience.reset(before)


def listed(code, section):
    text = (Path(__file__).parent / "phrases" / f"{code}.txt").read_text(encoding="utf-8")
    lines = text.split(f"[{section}]\n")[1].split("\n\n")[0].splitlines()
    return dict(line.split(" = ") for line in lines)


def as_a_start(text):
    try:
        found = times.meanings(text, NOW, Calendar("UTC"))
    except TimeMissing:
        return "no time"
    except Refusal:
        return "refused"
    moments = (datetime.fromtimestamp(one.at, UTC) for one in found)
    return " or ".join(f"{one.day} {one:%b %Y %H:%M}".replace(" 2026", "") for one in moments)


def as_a_length(text):
    try:
        return str(timedelta(seconds=times.length(text))).removesuffix(", 0:00:00")
    except BadTime:
        return "refused"


def test_starts(code):
    wanted = listed(code, "starts")
    assert {text: as_a_start(text) for text in wanted} == wanted


def test_lengths(code):
    wanted = listed(code, "lengths")
    assert {text: as_a_length(text) for text in wanted} == wanted


def suggested(typed, now=NOW):
    return start_times.suggestions(plans.starts_to_suggest(typed, now, PARIS), now, PARIS)


def test_a_suggestion_and_its_words_both_read_as_the_time_that_it_shows(code):
    repeated_hour = int(datetime(2026, 10, 25, 0, 30, tzinfo=UTC).timestamp())
    spread = range(NOW + HOUR, NOW + 366 * DAY, 5 * DAY + 7 * HOUR + 60)
    for at in (*spread, repeated_hour, repeated_hour + HOUR, NOW + 365 * DAY):
        ((words, sent),) = suggested(f"<t:{at}>").items()
        assert [times.moment(text, NOW + 90, PARIS) for text in (words, sent)] == [at, at], words


def test_the_words_of_a_hint_are_never_read_as_a_time(code):
    for typed in ("soon", "friday", "2020-01-01 10:00", "8pm IST"):
        with pytest.raises(Refusal) as refused:
            suggested(typed)
        assert as_a_start(start_times.hint(refused.value)) == "refused"


def test_a_suggestion_shows_the_servers_zone_and_keeps_the_one_that_was_typed():
    ((words, sent),) = suggested("friday 8pm New York").items()
    assert words == "Saturday, 4 July, 02:00 (Europe/Paris)"
    assert times.start(sent, NOW, PARIS) == times.start("friday 8pm New York", NOW, PARIS)


def test_a_wait_is_suggested_to_the_minute_and_now_stays_now():
    assert list(suggested("in 2h", NOW + 40).values()) == [f"<t:{NOW + 2 * HOUR}> Europe/Paris"]
    assert suggested("now", NOW + 40) == {"Now": "now"}


def test_an_hour_that_comes_twice_is_suggested_twice():
    assert list(suggested("oct 25 02:30")) == [
        "Sunday, 25 October, 02:30 (UTC+0200)",
        "Sunday, 25 October, 02:30 (UTC+0100)",
    ]
