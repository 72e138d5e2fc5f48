"""What `/host` does, done with buttons and forms."""

import json

import pytest

from casino import refusals as no
from casino.refusals import Clash
from tests.cogs.economy.test_seasons import has
from tests.cogs.tournaments.test_events import HOUR, WIN, enter, hand, host
from tests.cogs.tournaments.test_leagues import event
from tests.readers import Note
from views import routes


@pytest.fixture
def emcee(club):
    return club.join("emcee", manage_events=True)


async def tools(player):
    return await player.send_id(await player.run("tournament list"), routes.HostTools().id())


async def manage(player, which="#1"):
    return await player.press(await tools(player), routes.ManageEvent(which))


async def editor(player):
    return await player.press(await manage(player), routes.EditEvent)


def form(section):
    return routes.EventForm("#1", section)


def terms(club, name):
    ((stored,),) = club.sql("SELECT terms FROM tournaments WHERE id = 1")
    return json.loads(stored)[name]


async def test_an_event_is_planned_started_and_closed(club, ada, bob, emcee):
    shown = await tools(emcee)
    for button in (routes.NewEvent, routes.PlanPreset("weekend"), routes.Publish):
        assert (await emcee.press(shown, button)).id == shown.id
    poster = club.poster("Weekend Open")
    await enter(poster, ada, bob)
    await emcee.press(shown, routes.ManageEvent)
    asked = (await emcee.press(shown, routes.StartEvent)).frozen()
    assert club.sql("SELECT status FROM tournaments") == [("waiting",)]
    await emcee.agree(shown)
    assert club.sql("SELECT status FROM tournaments") == [("open",)]
    assert (await emcee.agree(asked)).refusal == no.Lapsed(15)
    await emcee.press(shown, "Back")
    await emcee.agree(await emcee.press(shown, routes.FinishEvent))
    await club.wait(610)
    assert Note.NOBODY_QUALIFIED in poster.notes
    assert [deed for _, deed in club.admin_log()] == ["tournament", "tournament", "finish"]


async def test_an_entrant_is_put_out_and_the_event_called_off(club, ada, bob, cy, emcee):
    poster = await host(club, buy_in="100")
    await enter(poster, ada, bob)
    shown = await manage(emcee)
    stranger = await emcee.fill(shown, routes.DisqualifyForm, member=cy.actor)
    assert stranger.refusal == no.NotAnEntrant("Cup")
    await emcee.agree(
        await emcee.fill(shown, routes.DisqualifyForm, member=ada.actor, reason="alt")
    )
    assert (ada.balance, bob.balance) == (1000, 900)
    assert club.sql("SELECT reason FROM admin_log WHERE deed = 'disqualify'") == [("alt",)]
    await emcee.press(shown, "Back")
    await emcee.agree(await emcee.press(shown, routes.CallOff))
    assert bob.balance == 1000


async def test_a_result_can_be_corrected_for_a_week_and_repeated(club, ada, bob, emcee):
    await event(club, [ada, bob])
    shown = await manage(emcee)
    await emcee.agree(await emcee.fill(shown, routes.DisqualifyForm, member=ada.actor))
    await club.wait(1)
    assert club.messages()[-1].champions == ["bob"]
    await club.wait(7 * 24 * HOUR)
    shown = await manage(emcee)
    assert not shown.offers(routes.DisqualifyForm, routes.CallOff)
    await emcee.press(await emcee.press(shown, routes.PlanLike), routes.Publish)
    assert club.sql("SELECT status FROM tournaments ORDER BY id") == [("done",), ("waiting",)]


async def test_forms_left_as_they_are_change_nothing(club, emcee):
    await host(club, "final", start="in 2d", weekly=True, buy_in="1.5k")
    shown, logged = await editor(emcee), club.admin_log()
    for section in shown.offers(routes.EventForm):
        assert (await emcee.fill(shown, section)).offers(routes.EventForm)
    assert club.admin_log() == logged


async def test_a_form_does_not_undo_what_was_changed_while_it_was_open(club, admin, emcee):
    await host(club, start="in 2d")
    opened = await emcee.press(await editor(emcee), form("play"))
    await admin.run("host edit", tournament="Cup", rounds=7)
    await emcee.submit(opened, **club.held_by(opened) | {"stack": "500"})
    assert (terms(club, "rounds"), terms(club, "stack")) == (7, 500_00)


async def test_a_new_start_is_shown_back_first(club, emcee):
    await host(club, start="in 2d")
    shown, before = await editor(emcee), terms(club, "start")
    await emcee.fill(shown, form("when"), start="2026-01-09 20:00")
    assert (1767988800 in shown.times, terms(club, "start")) == (True, before)
    await emcee.agree(shown)
    assert terms(club, "start") == 1767988800


async def test_a_form_is_held_to_what_the_host_may_do(club, emcee):
    await host(club, start="in 2d")
    shown, role = await editor(emcee), club.guild.create_role("Everyone important")
    answer = await emcee.fill(shown, form("entry"), ping_role=role)
    assert answer.refusal == no.CannotPing(role.id)
    assert "house_prize" not in club.held_by(await emcee.press(shown, form("prizes")))
    await club.admin.run("host edit", tournament="Cup", house_prize="5")
    assert not (await manage(emcee)).offers(routes.StartEvent)
    assert (await editor(emcee)).offers(routes.EventForm) == [form("name")]


async def test_a_new_age_limit_empties_the_waiting_list(club, ada, bob, cy, emcee):
    poster = await host(club, start="in 2d", max_entrants=2)
    await enter(poster, ada, bob)
    await cy.press(poster, routes.Join)
    await emcee.fill(await editor(emcee), form("entry"), member_age="30")
    await ada.run("tournament leave")
    assert club.sql("SELECT entered FROM tournaments") == [(1,)]


async def test_after_the_start_the_name_the_series_and_a_lost_role_can_change(club, ada, emcee):
    role = club.guild.create_role("vip")
    poster = await host(club, weekly=True, required_role=role)
    assert (await editor(emcee)).offers(routes.EventForm) == [form("name"), form("series")]
    club.env.backend.delete_role(club.guild.id, role.id)
    await club.env.settle()
    shown = await editor(emcee)
    await emcee.fill(shown, form("name"), name="Plate")
    await emcee.fill(shown, form("series"), repeat="once")
    await emcee.fill(shown, form("role"))
    assert (terms(club, "name"), terms(club, "weekly")) == ("Plate", False)
    await enter(poster, ada)


async def test_a_league_is_made_changed_and_ended(club, ada, bob, admin, prize):
    shown = await admin.press(await tools(admin), routes.HostLeagues)
    await admin.fill(shown, routes.LeagueForm, name="Winter", best="3", champion_role=prize)
    refused = await admin.fill(shown, routes.LeagueForm, name="Spring", seats="1")
    assert refused.refusal == no.InBox("Seats in its championship", no.BadNumber("seats", 2, 1_000))
    await admin.fill(refused, "Try again", seats="", best="")
    assert club.sql("SELECT name, best, champion_role FROM leagues") == [("Spring", 0, prize.id)]
    await event(club, [ada, bob], league="Spring")
    await admin.agree(await admin.press(shown, routes.EndLeague))
    await club.wait(6)
    assert has(club, ada, prize)
    assert not shown.offers(routes.EndLeague)


async def test_a_new_league_does_not_replace_one_of_its_name(club, admin):
    await admin.run("host league", name="Winter", best=2)
    shown = await admin.press(await tools(admin), routes.HostLeagues)
    answer = await admin.fill(shown, routes.LeagueForm, name="winter", best="9")
    assert answer.refusal == no.BadTerms(Clash.LEAGUE_NAME)
    assert club.sql("SELECT best FROM leagues") == [(2,)]


async def test_a_championship_is_moved_but_keeps_its_seats(club, ada, bob, admin):
    await admin.run("host league", name="Winter", seats=2)
    await event(club, [ada, bob], league="Winter")
    shown = await club.confirm(admin, "host league", name="Winter", end=True)
    await admin.press(await admin.press(shown, routes.ManageEvent), routes.EditEvent)
    for section in shown.offers(routes.EventForm):
        assert (await admin.fill(shown, section)).refusal is None
    await admin.agree(await admin.fill(shown, routes.EventForm("#2", "when"), start="in 1h"))
    await club.wait(HOUR + 1)
    assert club.table().taking_bets


async def test_every_tool_needs_manage_events(club, ada, bob, admin):
    await admin.run("host league", name="Winter")
    poster = await host(club)
    await enter(poster, bob)
    await hand(bob, poster, WIN)
    shown = await ada.run("tournament list")
    about_one = (
        *(routes.ManageEvent, routes.EditEvent, routes.StartEvent, routes.FinishEvent),
        *(routes.CallOff, routes.DisqualifyForm, routes.PlanLike),
        *(routes.ManageLeague, routes.LeagueForm, routes.EndLeague),
    )
    others = (
        *(routes.HostTools(), routes.HostEvents(0), routes.HostLeagues(0), routes.NewEvent()),
        *(routes.LeagueForm(), form("name"), routes.ConfirmStart(1)),
    )
    for route in (*(kind("#1") for kind in about_one), *others):
        answer = await ada.send_id(shown, route.id())
        assert answer.refusal == no.PermissionNeeded("manage_events"), route
