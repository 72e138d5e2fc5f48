"""Giving a start: by a suggestion, or by a day and an hour. It is 1 January 2026, a Thursday."""

from datetime import datetime
from unittest.mock import ANY

from casino import refusals as no
from tests.cogs.tournaments.test_planner import plan
from views import routes


def at(text):
    return int(datetime.fromisoformat(f"2026-{text}Z").timestamp())


async def suggested(admin, typed, command="host create", option="start"):
    found = await admin.actor.autocomplete(admin.channel, command, option, typed)
    return {one["name"]: one["value"] for one in found}


async def test_both_readings_are_suggested_and_the_one_picked_is_the_start(club, admin):
    await club.settings(time_zone="Europe/Berlin")
    await club.speak("de")
    offered = await suggested(admin, "übermorgen halb neun")
    assert list(offered) == [
        "Samstag, 3. Januar, 08:30 (Europe/Berlin)",
        "Samstag, 3. Januar, 20:30 (Europe/Berlin)",
    ]
    await club.wait(60)
    terms = {"name": "Cup", "game": "blackjack", "format": "arena"}
    asked = await admin.run("host create", **terms, start=list(offered.values())[1])
    assert at("01-03 19:30") in asked.times


async def test_evenings_are_suggested_at_first_and_a_hint_while_nothing_can_be_read(club, admin):
    assert next(iter(await suggested(admin, ""))) == "Thursday, 1 January, 20:00 (UTC)"
    assert await suggested(admin, "friday", "host edit") == {"Add a time, such as 8pm": "friday"}
    (sent,) = (await suggested(admin, "x" * 500, "host edit", "final_start")).values()
    assert len(sent) == 100


async def test_a_day_and_an_hour_are_picked_unless_a_start_is_typed(club, admin):
    await club.settings(time_zone="Europe/Berlin")
    panel = await plan(club, "Games Night")
    await admin.fill(panel, "Name and time", day="2026-01-24")
    assert at("01-24 19:00") in panel.times
    past = await admin.fill(panel, "Name and time", day="2026-01-01", hour="00:00")
    assert past.refusal == no.BadTime(ANY, is_length=False, means=at("01-01 00:00") - 3600)
    await admin.fill(panel, "Name and time", start="March 29 noon")  # the first of summer time
    skipped = await admin.fill(panel, "Name and time", hour="02:00")
    assert skipped.refusal == no.TwoTimes(ANY, at("03-29 00:00"), at("03-29 01:00"))
    await admin.fill(panel, "Name and time", hour="20:00")
    assert at("03-29 18:00") in panel.times
    await admin.fill(panel, "Name and time", hour="10:00", start="July 4 quarter past 8pm")
    assert at("07-04 18:15") in panel.times
    held = club.held_by(await admin.press(panel, "Name and time"))
    assert (held["day"], held["hour"], held.get("start")) == (["2026-07-04"], ["20:15"], None)


async def test_an_announced_event_is_moved_by_its_hour_alone(club, admin):
    panel = await plan(club, "Skill Cup")
    await admin.press(panel, "Publish")
    await admin.press(panel, routes.ManageEvent)
    await admin.press(panel, routes.EditEvent)
    await admin.fill(panel, "Name and time", hour="22:00")
    assert at("01-01 22:00") in panel.times


async def test_a_role_for_a_month_says_how_many_days_that_is(club, admin):
    role = club.guild.create_role("Patron")
    panel = await admin.run("casino shop")
    await admin.fill(panel, "Add role", role=role, price="100", length="1 month")
    assert "for 30 days" in panel
