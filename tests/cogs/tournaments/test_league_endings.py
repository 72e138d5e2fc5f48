"""How a league closes, who is seated and crowned, and what a correction may change of that."""

import pytest

from casino import refusals as no
from tests.cogs.core.test_membership import gateway
from tests.cogs.economy.test_seasons import has
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import DAY, HOUR, WIN, enter, hand, host
from tests.cogs.tournaments.test_host_tools import tools
from tests.cogs.tournaments.test_leagues import event
from tests.readers import Note
from views import routes

FINAL = {"tournament": "Winter Championship"}


@pytest.fixture
def di(club):
    return club.join("di")


async def end(club):
    await club.confirm(club.admin, "host league", name="Winter", end=True)
    await club.wait(6)


async def disqualify(club, member, tournament="Cup"):
    await club.confirm(club.admin, "host disqualify", tournament=tournament, member=member)
    await club.wait(6)


async def champions(club):
    return (await club.admin.run("league list")).champions


async def table(club):
    return (await club.admin.run("league standings")).standings


def seated(club):
    rows = club.sql(
        "SELECT a.name FROM entrants e JOIN accounts a ON a.id = e.account_id "
        "JOIN leagues l ON l.championship_id = e.tournament_id WHERE e.withdrawn = 0"
    )
    return {name for (name,) in rows}


async def play_the_championship(club, stakes):
    """One round, which all who attend win. `stakes` has each one's bet."""
    await club.admin.run("host edit", **FINAL, rounds=1)
    await club.admin.run("host start", **FINAL)
    await club.wait(6)
    shown, seats = club.table(), len(seated(club))
    club.stack(" ".join(["TS"] * seats + ["5H"] + ["AS"] * seats))
    for player, stake in stakes.items():
        await bet(player, shown, main=str(stake))
    await club.wait(HOUR)


async def test_a_league_of_one_event_counts_one_of_two_that_end_together(club, ada, bob, admin):
    await admin.run("host league", name="Winter", events=1)
    terms = {"rounds": 1, "length": "1h", "league": "Winter", "start": "in 1h"}
    posters = [await host(club, name=name, **terms) for name in ("Cup", "Plate")]
    await club.wait(HOUR + 10)
    for poster, order in zip(posters, ([ada, bob], [bob, ada]), strict=True):
        await enter(poster, *order)
        for player, stake in zip(order, ("20", "10"), strict=True):
            await hand(player, poster, WIN, stake)
    await club.restart(down_for=2 * HOUR)
    await club.wait(10)
    (points,) = (poster.points for poster in posters if poster.points)
    assert (await ada.run("league standings")).scores == points
    assert await champions(club) == [max(points, key=points.get)]


@pytest.mark.parametrize("how", ["nobody comes", "one comes", "all decline", "it is called off"])
async def test_a_championship_with_too_few_leaves_the_title_to_the_top_of_the_table(
    club, ada, bob, cy, admin, prize, how
):
    await admin.run("host league", name="Winter", events=1, seats=3, champion_role=prize)
    await event(club, [ada, bob, cy], league="Winter")
    await club.wait(6)
    if how == "all decline":
        for player in (ada, bob, cy):
            await club.confirm(player, "tournament leave", **FINAL)
    elif how == "it is called off":
        await club.confirm(admin, "host cancel", **FINAL)
    elif how == "one comes":
        await play_the_championship(club, {cy: 10})
    await club.wait(8 * DAY)
    assert await champions(club) == ["ada"]
    assert [one for one in (ada, bob, cy) if has(club, one, prize)] == [ada]
    assert [name for shown in club.messages()[-2:] for name in shown.champions] == ["ada"]


async def test_a_leader_who_is_put_out_of_the_championship_does_not_win_by_the_table(
    club, ada, bob, admin
):
    await admin.run("host league", name="Winter", events=1, seats=2)
    await event(club, [ada, bob], league="Winter")
    await disqualify(club, ada, **FINAL)
    await club.wait(8 * DAY)
    assert await champions(club) == ["bob"]


async def test_a_host_who_leads_the_table_cannot_call_the_championship_off(club, ada, admin):
    emcee = club.join("emcee", manage_events=True)
    await admin.run("host league", name="Winter", events=1, seats=2)
    await event(club, [emcee, ada], league="Winter")
    assert (await emcee.run("host cancel", **FINAL)).refusal == no.HostIsPlaying()


async def test_a_championship_of_three_gives_a_title_and_can_be_corrected(
    club, ada, bob, cy, di, admin, prize
):
    await club.set_up("Events", title_qualifiers="4", title_rounds="1")
    await admin.run("host league", name="Winter", events=1, seats=3, champion_role=prize)
    await event(club, [ada, bob, cy, di], league="Winter")
    await play_the_championship(club, {ada: 10, bob: 20, cy: 30})
    (podium,) = (one for one in club.messages()[-3:] if Note.TITLE_WON in one.notes)
    assert podium.champions == await champions(club) == ["cy"]
    await disqualify(club, cy)  # her seat has been played, and her points no longer matter
    await disqualify(club, ada, **FINAL)
    assert await champions(club) == ["cy"]
    await disqualify(club, cy, **FINAL)
    assert await champions(club) == ["bob"]
    assert [one for one in (ada, bob, cy) if has(club, one, prize)] == [bob]


@pytest.mark.parametrize("seats", [0, 3])
async def test_three_who_share_first_have_no_title_until_one_is_disqualified(
    club, ada, bob, cy, di, admin, prize, seats
):
    await admin.run("host league", name="Winter", events=1, seats=seats, champion_role=prize)
    await event(club, [(ada, bob, cy), di], league="Winter")
    if seats:
        await play_the_championship(club, dict.fromkeys((ada, bob, cy), 10))
    await disqualify(club, di)
    assert club.sql("SELECT COUNT(*) FROM leagues WHERE ended_at > 0") == [(1,)]
    assert not await champions(club)
    assert not any(has(club, one, prize) for one in (ada, bob, cy))
    await disqualify(club, cy, FINAL["tournament"] if seats else "Cup")
    assert await champions(club) == ["ada", "bob"]
    assert [one for one in (ada, bob, cy) if has(club, one, prize)] == [ada, bob]


@pytest.mark.parametrize("fewest", ["1", "3"], ids=["it still counts", "it is now too small"])
@pytest.mark.parametrize("seats", [0, 2])
async def test_disqualifying_the_last_takes_nobody_elses_title_or_seat(
    club, ada, bob, cy, di, admin, prize, seats, fewest
):
    ed, fay = club.join("ed"), club.join("fay")
    await club.set_up("Events", title_qualifiers=fewest, title_rounds="1")
    await admin.run("host league", name="Winter", seats=seats, champion_role=prize)
    await event(club, [ada, bob, ed], league="Winter")
    await event(club, [(cy, di), fay], name="Plate", league="Winter")
    await end(club)
    before = await table(club)
    await disqualify(club, ed)  # scored again, ada would be level with two, and bob behind them
    assert await table(club) == [row for row in before if row.name != "ed"]
    assert seated(club) == ({"ada", "bob"} if seats else set())
    assert await champions(club) == ([] if seats else ["ada"])
    assert has(club, ada, prize) == (not seats)


async def test_a_member_who_was_away_takes_no_title_by_an_unrelated_correction(
    club, ada, bob, cy, admin
):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob, cy], league="Winter")
    await club.confirm(admin, "casino ban", member=ada, reason="r")
    await end(club)
    await admin.run("casino ban", member=ada, lift=True)
    await disqualify(club, cy)
    assert await champions(club) == ["bob"]


@pytest.mark.parametrize("seats", [0, 3], ids=["on the table", "in the championship"])
async def test_a_correction_passes_the_title_over_someone_who_has_left(
    club, ada, bob, cy, admin, prize, seats
):
    await admin.run("host league", name="Winter", events=1, seats=seats, champion_role=prize)
    await event(club, [ada, bob, cy], league="Winter")
    if seats:
        await play_the_championship(club, {ada: 30, bob: 20, cy: 10})
    await club.wait(6)
    club.guild.remove_member(bob.actor)
    await disqualify(club, ada, FINAL["tournament"] if seats else "Cup")
    assert await champions(club) == ["cy"]
    assert [has(club, one, prize) for one in (ada, cy)] == [False, True]


async def test_a_correction_goes_ahead_if_discord_will_not_say_who_is_here(club, ada, bob, admin):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob], league="Winter")
    await end(club)
    club.env.inject_error("GET", "/guilds/*/members/*", times=None)
    with gateway(club, answers=False):
        await disqualify(club, ada)
        assert await champions(club) == ["ada"]
        await club.wait(30)
    assert await champions(club) == ["bob"]


async def test_the_post_that_named_the_champion_is_redrawn_even_after_an_outage(
    club, ada, bob, cy, admin
):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob, cy], league="Winter")
    await end(club)
    *_, shown = before = club.messages()
    club.env.inject_error("PATCH", f"/channels/*/messages/{shown.id}", status=503, times=None)
    await disqualify(club, ada)
    assert shown.champions == ["ada"]
    club.env.backend.faults.clear()
    await club.restart()
    await club.wait(120)
    assert shown.champions == ["bob"]
    await disqualify(club, bob)
    assert shown.champions == ["cy"]
    assert len(club.messages()) == len(before) + 2  # the corrections, and no second champion


async def test_a_champion_who_is_disqualified_before_the_post_is_never_named(club, ada, bob, admin):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob], league="Winter")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await end(club)
    await disqualify(club, ada)
    club.env.backend.faults.clear()
    assert club.take_errors()
    await club.wait(120)
    posts = [one for one in club.messages() if one.offers(routes.LeaguePage) and one.champions]
    assert [one.champions for one in posts] == [["bob"]]


async def test_a_seat_is_kept_when_someone_who_was_passed_over_is_back(
    club, ada, bob, cy, di, admin
):
    await admin.run("host league", name="Winter", seats=2)
    await event(club, [ada, bob, cy, di], league="Winter")
    await club.confirm(admin, "casino ban", member=ada, reason="r")
    await end(club)
    await admin.run("casino ban", member=ada, lift=True)
    await disqualify(club, di)
    assert seated(club) == {"bob", "cy"}
    await club.confirm(bob, "tournament leave", **FINAL)
    await club.wait(1)
    assert seated(club) == {"ada", "cy"}


async def test_a_cheat_loses_a_seat_only_on_being_overtaken(club, ada, bob, cy, admin):
    await admin.run("host league", name="Winter", seats=2)
    for name in ("Cup", "Plate"):
        await event(club, [ada, bob, cy], name=name, league="Winter")
    await end(club)
    await disqualify(club, ada)
    assert await table(club) == [(1, "bob", 4), (2, "ada", 3), (3, "cy", 2)]
    assert seated(club) == {"ada", "bob"}
    await club.confirm(admin, "host disqualify", tournament="Plate", member=ada)
    await club.wait(6)
    assert seated(club) == {"bob", "cy"}
    assert {cy.id} in [pinged for _, pinged in club.pings()]


@pytest.mark.parametrize("state", ["open", "closed", "ended"])
async def test_a_league_is_renamed_at_any_time(club, ada, bob, admin, state):
    await admin.run("host league", name="Winter", seats=2 * (state == "closed"))
    await event(club, [ada, bob], league="Winter")
    if state == "open":
        poster = await host(club, name="Later", league="Winter", start="in 2d")
    else:
        await end(club)
    await admin.run("host league", name="Taken")
    shown = await admin.press(await tools(admin), routes.HostLeagues)
    await admin.press(shown, routes.ManageLeague("#1"))
    refused = await admin.fill(shown, routes.LeagueForm, name="taken")
    assert refused.refusal == no.BadTerms(no.Clash.LEAGUE_NAME)
    await admin.fill(refused, "Try again", name="Spring")
    await club.wait(6)
    assert (await bob.run("league standings", league="Spring")).scores == {"ada": 2, "bob": 1}
    assert (await bob.run("league standings", league="Winter")).refusal == no.NoSuchLeague("Winter")
    if state == "open":
        assert "Spring" in poster
    if state == "closed":
        assert "Spring Championship" in club.poster("Spring")


async def test_five_friends_get_a_league_that_ends_with_the_presets_as_they_come(club, admin):
    friends = [club.ada, club.bob, *map(club.join, ("cy", "di", "ed"))]
    shown = await admin.press(await tools(admin), routes.HostLeagues)
    await admin.fill(shown, routes.LeagueForm, name="Winter")
    for _ in range(4):
        assert not await champions(club)
        plan = await admin.press(await tools(admin), routes.NewEvent)
        await admin.press(plan, routes.PlanPreset("weekend"))
        (prizes,) = (one for one in plan.offers(routes.PlanForm) if one.section == "prizes")
        await admin.fill(plan, prizes, league="#1")
        await admin.press(plan, routes.Publish)
        poster = club.poster("Weekend Open")
        await enter(poster, *friends)
        await admin.run("host start", tournament="Weekend Open")
        for place, friend in enumerate(friends):
            seat = await hand(friend, poster, WIN, str(20 - place))
            for _ in range(9):
                club.stack("AS 9H KD")
                await friend.press(seat, "Deal")
        await club.wait(3 * DAY)
    assert await champions(club) == ["ada"]


@pytest.mark.parametrize("ended_by", ["its last event", "a host"])
async def test_a_leader_who_has_left_the_server_does_not_win(club, ada, bob, cy, di, ended_by):
    await club.admin.run("host league", name="Winter", events=2)
    await event(club, [ada, di, club.join("ed"), club.join("flo"), bob, cy], league="Winter")
    club.guild.remove_member(ada.actor)
    await club.wait(HOUR)
    if ended_by == "a host":
        await end(club)
    else:
        await event(club, [bob, cy], name="Plate", league="Winter")
        await club.wait(60)
    assert await champions(club) == ["di"]


async def test_a_host_in_the_table_cannot_end_the_league(club, ada, admin):
    emcee, neutral = (club.join(name, manage_events=True) for name in ("emcee", "neutral"))
    await admin.run("host league", name="Winter", events=4)
    asked_earlier = await emcee.run("host league", name="Winter", end=True)
    poster = await host(club, rounds=1, length="10m", league="Winter")
    await enter(poster, emcee, ada)
    await hand(emcee, poster, WIN)
    await club.wait(610)
    assert (await emcee.agree(asked_earlier)).refusal == no.HostIsInTheLeague()
    refused = await emcee.run("host league", name="Winter", end=True)
    assert refused.refusal == no.HostIsInTheLeague()
    await club.confirm(neutral, "host league", name="Winter", end=True)
    assert await champions(club) == ["emcee"]


async def test_a_correction_says_that_an_erased_heirs_share_is_forfeited(club, ada, bob, cy):
    await event(club, [ada, bob, cy], buy_in="100")
    await club.confirm(bob, "privacy delete")
    await disqualify(club, ada)
    assert "97.50 of it was due to erased accounts" in club.messages()[-1]
