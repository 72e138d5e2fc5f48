"""`/host new`, series, and what an event has to be to count."""

import json
from unittest.mock import ANY

import pytest

from casino import refusals as no
from casino.refusals import Clash
from tests.cogs.test_typed_text import wait_until
from tests.cogs.tournaments.test_events import DAY, HOUR, LOSE, WIN, announcement, enter, hand, host
from tests.readers import Note
from tests.releases.test_buttons import submit_as_sent
from views import routes


async def plan(club, preset):
    panel = await club.admin.run("host new")
    await club.admin.press(panel, preset)
    return panel


@pytest.mark.parametrize("preset", ["Games Night", "Skill Cup", "Weekend Open"])
async def test_a_preset_is_shown_as_it_will_look_and_then_published(club, admin, preset):
    panel = await plan(club, preset)
    for form in ("Name and time", "Schedule", "Game", "Format", "Prizes", "Entry"):
        before = panel.text
        await admin.fill(panel, form)
        assert panel.text == before
    terms = (await admin.press(panel, routes.PlanDetails)).text
    await admin.press(panel, routes.PlanPreview)
    assert club.messages() == []
    await club.restart()
    shown = panel.frozen()
    await admin.press(panel, "Publish")
    assert (await admin.press(announcement(club, preset), routes.EventDetails)).text == terms
    assert (await admin.press(shown, "Publish")).refusal == no.Lapsed(minutes=ANY)


async def test_forms_change_a_plan_and_a_refused_one_comes_back(club, ada, bob, admin):
    role, panel = club.guild.create_role("Regulars"), await plan(club, "Games Night")
    refused = await admin.fill(panel, "Name and time", name="Friday", start="whenever")
    assert refused.refusal == no.BadTime("whenever", is_length=False)
    await admin.fill(refused, "Try again", start="friday 8pm", final_start="friday 9pm")
    assert {1767384000, 1767387600} <= set(panel.times)
    answer = await admin.fill(panel, "Name and time", final_start="now")
    assert answer.refusal == no.BadTerms(Clash.FINAL_START)
    answer = await admin.fill(panel, "Game", rounds="lots")
    assert answer.refusal == no.InBox("Rounds", no.BadNumber("rounds", least=1, most=ANY))
    await admin.fill(panel, "Game", game="madness", rounds="4")
    assert (await admin.fill(panel, "Entry", ping_role=role)).refusal == no.CannotPing(role.id)
    club.env.backend.edit_role(club.guild.id, role.id, {"mentionable": True})
    await admin.fill(
        panel, "Entry", ping_role=role, max_entrants="2", account_age="", member_age=""
    )
    await admin.press(panel, "Publish")
    await enter(announcement(club, "Friday"), ada, bob)
    await club.wait(HOUR)
    assert club.sql("SELECT status FROM tournaments") == [("waiting",)]
    await wait_until(club, "2026-01-02 19:50")
    assert [ids for _, ids in club.pings()] == [{role.id}, {role.id, ada.id, bob.id}]


async def test_any_past_event_can_be_repeated(club, admin):
    await host(club, "live", "baccarat", start="friday 8pm", buy_in="33")
    await club.wait(3 * DAY)
    panel = await admin.run("host new")
    await admin.fill(panel, "Repeat", past="#1")
    for shown in (panel, await admin.run("host new", like="cup")):
        assert 1767988800 in shown.times
        assert shown.buy_in == 33


@pytest.mark.parametrize("field", ["account_age", "member_age"])
async def test_a_host_can_ask_for_an_age(club, ada, admin, field):
    panel = await plan(club, "Weekend Open")
    await admin.fill(panel, "Entry", **{field: "1"})
    await admin.press(panel, "Publish")
    answer = await ada.run("tournament join")
    assert answer.refusal == no.TooNew(days=1, until=ANY, of_account=field == "account_age")
    await club.wait(DAY + 1)
    assert Note.ENTERED in (await ada.run("tournament join")).notes


async def test_a_monthly_event_is_numbered_and_keeps_its_date(club):
    await host(club, start="Jan 31 8pm", length="10m", monthly=True)
    for number, day in enumerate(("01-31", "02-28", "03-31"), 1):
        assert f"Cup {number}" in announcement(club)
        await wait_until(club, f"2026-{day} 19:59")
        assert Note.NOT_STARTED in announcement(club).notes
        await club.wait(HOUR)
    assert "Cup 2" in await club.ada.run("tournament standings", tournament="cup 2")


async def test_a_final_keeps_a_time_of_its_own_through_a_restart(club, ada, bob):
    poster = await host(club, "final", start="in 1h", length="1h", rounds=1, sealed=True)
    await club.confirm(club.admin, "host edit", tournament="Cup", final_start="in 5h")
    await enter(poster, ada, bob)
    await club.wait(HOUR)
    for player in (ada, bob):
        await hand(player, poster, WIN)
    await club.wait(HOUR)
    await club.restart()
    await club.wait(3 * HOUR - 60)
    assert Note.AWAITING_FINAL in poster.notes
    assert poster.scores["ada"] == 1010
    assert club.pings()[-1][1] == {ada.id, bob.id}
    await club.wait(61)
    assert club.table().taking_bets


@pytest.mark.parametrize(("players", "rounds", "titles"), [(3, 5, 0), (4, 4, 0), (4, 5, 1)])
async def test_a_title_needs_four_qualifiers_and_five_rounds(club, players, rounds, titles):
    field = [club.join(f"m{n}") for n in range(players)]
    poster = await host(club, strict=True, rounds=rounds, house_prize="10")
    await enter(poster, *field)
    for player in field * 3:
        await hand(player, poster, WIN if player is field[0] else LOSE)
    await club.wait(DAY + 1)
    assert club.sql("SELECT SUM(titles) FROM purses") == [(titles,)]
    assert club.messages()[-1].champions == (["m0"] if titles else [])
    assert (await field[0].run("stats")).titles == (["Cup"] if titles else [])
    assert field[0].balance == 1005


async def test_a_full_open_event_ends_when_all_have_finished(club, ada, bob):
    poster = await host(club, rounds=1, max_entrants=2)
    await enter(poster, ada, bob)
    await hand(ada, poster, WIN)
    assert Note.OPEN_PLAY in poster.notes
    await hand(bob, poster, LOSE)
    await club.wait(1)
    assert Note.FINISHED in poster.notes


async def test_a_host_who_has_entered_closes_it_early_after_a_warning(club, ada):
    emcee = club.join("emcee", manage_events=True)
    poster = await host(club, rounds=1)
    await enter(poster, ada, emcee)
    await hand(emcee, poster, LOSE)
    await club.confirm(emcee, "host finish", tournament="Cup")
    await club.wait(1)
    assert club.pings()[-1][1] == {ada.id}
    await hand(ada, poster, WIN)
    await club.wait(600)
    assert club.messages()[-1].champions == ["ada"]
    assert ("emcee", "finish") in club.admin_log()
    await emcee.run("host edit", tournament="Cup", name="Plate")
    assert (await ada.run("stats")).titles == ["Plate"]


async def test_who_may_cancel_an_event_that_they_have_entered(club, ada, admin):
    emcee = club.join("emcee", manage_events=True)
    for canceller in (emcee, admin):
        poster = await host(club)
        await enter(poster, ada, emcee, admin)
        await hand(ada if canceller is admin else emcee, poster, WIN)
        await club.confirm(canceller, "host cancel", tournament="Cup")
        await club.wait(1)
        assert Note.CANCELLED in poster.notes
        assert any(canceller.actor.name in one for one in club.messages() if one.id > poster.id)


async def test_name_and_time_as_release_0_2_0_opened_it_still_sets_the_schedule(club, admin):
    panel = await plan(club, "Weekend Open")
    await admin.fill(panel, "Name and time", start="2026-01-09 20:00 New York")
    opening = next(one for one in panel.offers(routes.PlanForm) if one.section == "when")
    boxes = {"name": "Cup", "start": "2026-01-10 01:00", "repeat": "weekly", "length": "3h"}
    sent = {
        "custom_id": routes.PlanTyped("when", opening.proposal).id(admin.id),
        "components": [
            {"type": 18, "component": {"type": 4, "custom_id": box, "value": value}}
            for box, value in boxes.items()
        ],
    }
    await submit_as_sent(admin, panel, sent)
    await admin.press(panel, "Publish")
    [(stored,)] = club.sql("SELECT terms FROM tournaments")
    wanted = {"name": "Cup", "weekly": True, "length": 3 * HOUR, "zone": "America/New_York"}
    assert wanted.items() <= json.loads(stored).items()
