from unittest.mock import ANY

import pytest

from casino import refusals as no
from casino.refusals import Clash
from games.round import Limits
from tests.cogs.tournaments.test_events import LOSE, enter, hand, host, live
from tests.readers import Note

CUP = {"name": "Cup", "game": "blackjack", "format": "open"}


@pytest.fixture
def emcee(club):
    return club.join("emcee", manage_events=True)


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"length": "9m"}, no.BadTerms(Clash.LENGTH)),
        ({"weekly": True, "monthly": True}, no.BadTerms(Clash.TWO_REPEATS)),
        ({"league": "Nope"}, no.NoSuchLeague("Nope")),
        ({"length": "soon"}, no.BadTime("soon", is_length=True)),
        ({"start": "01/02/2027"}, no.TimeMissing("01/02/2027")),
        ({"start": "soonish"}, no.BadTime("soonish", is_length=False)),
        ({"start": "8pm IST"}, no.UnknownZone("IST", may_mean=ANY)),
        ({"start": "8:00-10:00"}, no.RangeOrOffset("8:00-10:00", "08:00", "UTC-10:00")),
        ({"start": "2020-01-01 10:00"}, no.BadTime(ANY, False, means=1577872800)),
        ({"split": "60/30"}, no.BadTerms(Clash.SPLIT)),
        ({"split": "top 51%"}, no.BadTerms(Clash.SPLIT)),
        ({"split": "top 0%"}, no.BadTerms(Clash.SPLIT)),
        ({"split": "top 10"}, no.BadTerms(Clash.SPLIT)),
        ({"split": "20/80"}, no.BadTerms(Clash.SPLIT)),
        ({"min_bet": "500"}, no.LimitsCrossed(Limits(500_00, 250_00))),
        ({"stack": "11", "game": "baccarat"}, no.BadTerms(Clash.STACK)),
        ({"cuts": "5"}, no.NotForFormat("cuts", "open")),
        ({"format": "live", "cuts": "20"}, no.BadTerms(Clash.CUTS)),
        ({"format": "live", "max_entrants": 8}, no.BadTerms(Clash.SEATS)),
        ({"format": "live", "weekly": True}, no.BadTerms(Clash.WEEKLY)),
        ({"format": "live", "scoring": "skill"}, no.NotForFormat("scoring", "live")),
        ({"format": "arena", "scoring": "skill", "game": "baccarat"}, no.BadTerms(Clash.SKILL)),
        ({"format": "arena", "max_entrants": 1_001}, no.BadTerms(Clash.ARENA_SEATS)),
        ({"format": "arena", "betting": "open"}, no.BadTerms(Clash.NO_FINAL)),
        ({"format": "arena", "cuts": "15"}, no.BadTerms(Clash.CUTS)),
        ({"name": "x" * 51}, no.TooLong("name", 50)),
        ({"house_prize": "5"}, no.PermissionNeeded("manage_guild")),
    ],
)
async def test_terms_that_make_no_sense_are_refused(club, emcee, options, refusal):
    assert (await emcee.run("host create", **CUP | options)).refusal == refusal
    assert club.sql("SELECT * FROM tournaments") == []


async def test_a_start_is_shown_back_before_anything_is_announced(club, emcee):
    asked = await emcee.run("host create", **CUP, start="2026-01-09 20:00 +01:00")
    assert 1767985200 in asked.times
    assert club.messages() == []
    await emcee.agree(asked)
    assert 1767985200 in club.poster().times


async def test_hosting_needs_manage_events(club, ada):
    (command,) = (c for c in club.env.backend.commands[None].values() if c["name"] == "host")
    command["default_member_permissions"] = None
    await host(club)
    assert (await ada.run("host create", **CUP)).refusal == no.PermissionNeeded("manage_events")
    for name in ("edit", "start", "cancel"):
        answer = await ada.run(f"host {name}", tournament="Cup")
        assert answer.refusal == no.PermissionNeeded("manage_events")
    answer = await ada.run("host disqualify", tournament="Cup", member=ada)
    assert answer.refusal == no.PermissionNeeded("manage_events")


async def test_an_event_is_edited_until_it_starts_and_all_of_it_is_logged(club, ada, admin, emcee):
    poster = await host(club, start="in 2d", buy_in="10")
    old = poster.frozen()
    await emcee.run("host edit", tournament="cup", buy_in="20")
    assert (await ada.press(old, "Join")).refusal == no.BuyInChanged(20_00)
    await enter(poster, ada)
    answer = await emcee.run("host edit", tournament="Cup", buy_in="5")
    assert answer.refusal == no.BadTerms(Clash.ENTRANTS)
    await admin.run("host edit", tournament="Cup", stack="500", house_prize="9")
    answer = await emcee.run("host edit", tournament="Cup", weekly=True)
    assert answer.refusal == no.PermissionNeeded("manage_guild")
    answer = await emcee.run("host start", tournament="Cup")
    assert answer.refusal == no.PermissionNeeded("manage_guild")
    await admin.run("host start", tournament="Cup")
    assert poster.scores == {"ada": 500}
    answer = await admin.run("host edit", tournament="Cup", rounds=3)
    assert answer.refusal == no.AlreadyStarted("Cup")
    await club.confirm(emcee, "host disqualify", tournament="Cup", member=ada, reason="alt")
    assert (await ada.press(poster, "Join")).refusal == no.NotEntered("Cup", withdrawn=True)
    assert ada.balance == 1000
    assert club.admin_log() == [
        ("boss", "tournament"),
        ("emcee", "tournament"),
        ("boss", "tournament"),
        ("boss", "tournament"),
        ("emcee", "disqualify"),
    ]


async def test_a_host_who_is_playing_cannot_cancel_but_another_can(club, ada, emcee):
    poster = await host(club, buy_in="100", weekly=True)
    await enter(poster, ada, emcee)
    await hand(emcee, poster, LOSE)
    table = await ada.press(poster, "Play")
    club.stack(LOSE)
    await ada.press(table, "Deal")
    assert (await emcee.run("host cancel", tournament="Cup")).refusal == no.HostIsPlaying()
    answer = await emcee.run("host disqualify", tournament="Cup", member=ada)
    assert answer.refusal == no.HostIsPlaying()
    await club.confirm(club.admin, "host cancel", tournament="Cup")
    assert (ada.balance, emcee.balance) == (1000, 1000)
    assert Note.CANCELLED in poster.notes
    assert len(club.sql("SELECT * FROM tournaments")) == 1


@pytest.mark.parametrize("seconds", [0, 119, 121])
@pytest.mark.parametrize("game", ["blackjack", "baccarat"])
async def test_a_live_event_is_cancelled_at_any_moment(club, ada, game, seconds):
    table, _ = await live(club, game, buy_in="100")
    await club.wait(seconds)
    await club.confirm(club.admin, "host cancel", tournament="Cup")
    assert Note.CLOSED in table.notes
    assert ada.balance == 1000


async def test_several_run_at_once_and_are_suggested_by_name(club, ada, admin):
    role = club.guild.create_role("vip")
    await host(club, name="Spring **Cup**", required_role=role)
    await host(club, "live", name="Friday")
    answer = await admin.run("host create", **CUP | {"name": "friday"})
    assert answer.refusal == no.BadTerms(Clash.NAME)
    answer = await admin.run("host start", tournament="Friday")
    assert answer.refusal == no.BadTerms(Clash.TOO_FEW)
    assert (await ada.run("tournament join")).refusal == no.NoSuchTournament(None)
    (found,) = await ada.actor.autocomplete(club.channel, "tournament join", "tournament", "spr")
    answer = await ada.run("tournament join", tournament=found["value"])
    assert answer.refusal == no.RoleNeeded(role.id, ANY)
    assert r"Spring \*\*Cup\*\*" in (await ada.run("tournament list")).raw
    answer = await club.elsewhere(ada).run("tournament join", tournament="#1")
    assert answer.refusal == no.NoSuchTournament("#1")
