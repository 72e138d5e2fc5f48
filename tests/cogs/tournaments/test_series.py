"""Moving one event of a series, or all of them."""

from datetime import UTC, datetime

import pytest

from casino import refusals as no
from tests.cogs.test_typed_text import wait_until
from tests.cogs.tournaments.test_events import HOUR, enter, host
from views import routes

ONLY_THIS, MOVE_ALL = routes.ConfirmOnlyThisOne, routes.ConfirmTerms


def days(shown):
    return [datetime.fromtimestamp(at, UTC).strftime("%m-%d %H:%M") for at in shown.times]


async def move(club, answer, **times):
    """Returns the times that the question showed."""
    asked = await club.admin.run("host edit", tournament="Cup", **times)
    shown = days(asked)
    assert (await club.admin.press(asked, answer)).refusal is None
    return shown


async def run_through(club, *starts):
    """Each is announced in turn, and ends for want of entrants."""
    for start in starts:
        await club.wait(6)
        assert start in days(club.poster())
        await wait_until(club, f"2026-{start}")
        await club.wait(2 * HOUR)


@pytest.mark.parametrize(
    ("to", "answer", "starts"),
    [
        ("Jan 3 9pm", ONLY_THIS, ["01-03 21:00", "01-09 20:00", "01-16 20:00"]),
        ("Jan 3 9pm", MOVE_ALL, ["01-03 21:00", "01-10 21:00", "01-17 21:00"]),
        ("Jan 1 6pm", ONLY_THIS, ["01-01 18:00", "01-09 20:00"]),
        ("Jan 10 6pm", ONLY_THIS, ["01-10 18:00", "01-16 20:00"]),
        ("Jan 3 9pm Tokyo", ONLY_THIS, ["01-03 12:00", "01-09 20:00"]),
    ],
)
async def test_a_host_says_which_nights_move(club, to, answer, starts):
    await host(club, start="Jan 2 8pm", length="1h", weekly=True)
    moved, if_one, if_all = await move(club, answer, start=to)
    assert [moved, if_one if answer is ONLY_THIS else if_all] == starts[:2]
    await club.restart()
    await run_through(club, *starts)


@pytest.mark.parametrize(("then", "after"), [(ONLY_THIS, "01-09 20:00"), (MOVE_ALL, "01-11 19:00")])
async def test_a_night_that_has_been_moved_can_be_moved_again(club, then, after):
    await host(club, start="Jan 2 8pm", length="1h", weekly=True)
    await move(club, ONLY_THIS, start="Jan 3 9pm")
    await move(club, then, start="Jan 4 7pm")
    await run_through(club, "01-04 19:00", after)


async def test_a_monthly_event_goes_back_to_its_date(club):
    await host(club, start="Jan 5 8pm", length="1h", monthly=True)
    await move(club, ONLY_THIS, start="Jan 2 8pm")
    await run_through(club, "01-02 20:00")
    assert "02-05 20:00" in days(club.poster())


@pytest.mark.parametrize(
    ("times", "answer", "final"),
    [
        ({"start": "Jan 3 8pm"}, ONLY_THIS, "01-09 22:00"),
        ({"final_start": "Jan 2 11pm"}, ONLY_THIS, "01-09 22:00"),
        ({"final_start": "Jan 2 11pm"}, MOVE_ALL, "01-09 23:00"),
    ],
)
async def test_a_final_moves_likewise(club, times, answer, final):
    await host(club, "final", start="Jan 2 8pm", length="1h", weekly=True)
    await move(club, MOVE_ALL, final_start="Jan 2 10pm")
    await move(club, answer, **times)
    await wait_until(club, "2026-01-04 00:00")
    details = await club.ada.press(club.poster(), routes.EventDetails)
    assert ("01-09 20:00" in days(club.poster()), final in days(details)) == (True, True)


async def test_its_entrants_are_told_its_other_changes_last_and_one_answer_counts(club, ada, admin):
    await enter(await host(club, start="Jan 2 8pm", length="1h", weekly=True), ada)
    asked = await admin.run("host edit", tournament="Cup", start="Jan 3 8pm", rounds=7)
    stale = asked.frozen()
    await admin.press(asked, ONLY_THIS)
    assert (await admin.press(stale, MOVE_ALL)).refusal == no.Lapsed(15)
    await club.wait(1)
    assert [told for _, told in club.pings()] == [{ada.id}]
    await run_through(club, "01-03 20:00")
    assert "01-09 20:00" in days(club.poster())
    assert "7 rounds" in club.poster()


@pytest.mark.parametrize(("was", "edit"), [({}, {}), ({"weekly": True}, {"weekly": False})])
async def test_with_no_later_night_there_is_nothing_to_choose(club, admin, was, edit):
    await host(club, start="Jan 2 8pm", **was)
    asked = await admin.run("host edit", tournament="Cup", start="Jan 3 8pm", **edit)
    assert (asked.yes, asked.offers(ONLY_THIS)) == (routes.ConfirmTerms, [])
