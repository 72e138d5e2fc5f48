"""Teams: naming them, joining one, the race, and a league's team table."""

import json

import pytest

from casino import refusals as no
from casino.refusals import Clash
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_arena_events import WIN as ARENA_WIN
from tests.cogs.tournaments.test_arena_events import play_round
from tests.cogs.tournaments.test_events import DAY, HOUR, WIN, enter, hand, host
from tests.cogs.tournaments.test_planner import plan
from tests.cogs.tournaments.test_results import podium
from tests.readers import Note
from tests.teams import scores_follow_from_results
from views import routes
from views.tournaments.boxes import LABELS


@pytest.fixture
def ravens(club):
    return club.guild.create_role("Ravens")


@pytest.fixture
def foxes(club, ravens):
    return club.guild.create_role("Foxes")


def give(player, *roles):
    for role in roles:
        player.club.env.backend.add_member_role(player.club.guild.id, player.id, role.id)
    return player


def take(player, role):
    player.club.env.backend.remove_member_role(player.club.guild.id, player.id, role.id)


async def name_teams(club, *roles, counting=5, which="#1"):
    editor = await club.admin.send_id(await club.admin.run("help"), routes.EditEvent(which).id())
    form = routes.EventForm(which, "teams")
    return await club.admin.fill(editor, form, teams=list(roles), team_results=str(counting))


async def team_event(club, roles, format="open", name="Cup", *, counting=5, **options):
    poster = await host(club, format, name=name, **{"start": "in 1h", "rounds": 1} | options)
    ((id,),) = club.sql("SELECT MAX(id) FROM tournaments")
    assert (await name_teams(club, *roles, counting=counting, which=f"#{id}")).refusal is None
    return poster


def line_up(club, order, ravens, foxes):
    """A member for each letter of `order`: r, f, or - for no team."""
    roles = {"r": [ravens], "f": [foxes], "-": []}
    return [give(club.join(f"m{n}"), *roles[letter]) for n, letter in enumerate(order)]


async def play_out(club, poster, field):
    """They finish in this order."""
    await enter(poster, *field)
    await club.wait(HOUR)
    for number, player in enumerate(field):
        await hand(player, poster, WIN, str(100 - number))
    await club.wait(DAY + 6)


async def teams_page(player, which="#1"):
    standings = await player.run("tournament standings", tournament=which)
    return await player.press(standings, routes.TeamsPage)


async def team_table(club):
    table = await club.admin.run("league standings")
    return (await club.admin.press(table, routes.LeagueTeams)).standings


# Naming them


async def test_a_plan_names_its_teams_and_how_many_results_count(club, admin, ravens, foxes):
    panel = await plan(club, "Games Night")
    assert (await admin.fill(panel, "Teams", teams=[ravens])).refusal == no.BadTerms(Clash.TEAMS)
    refused = await admin.fill(panel, "Teams", teams=[foxes, ravens], team_results="26")
    assert refused.refusal == no.InBox(LABELS["team_results"], no.BadNumber("team_results", 1, 25))
    await admin.fill(refused, "Try again", team_results="3")
    await club.restart()
    await admin.press(panel, "Publish")
    assert "Ravens, Foxes" in club.poster("Games Night")
    ((terms,),) = club.sql("SELECT terms FROM tournaments")
    assert json.loads(terms)["team_results"] == 3
    await name_teams(club)
    await club.wait(6)
    assert "Ravens" not in club.poster("Games Night")


# Joining one


async def test_one_role_decides_several_are_asked_about_and_none_plays_alone(
    club, ada, bob, cy, ravens, foxes
):
    poster = await team_event(club, [ravens, foxes], buy_in="100")
    assert (await give(ada, foxes).press(poster, routes.Join)).own_team == "Foxes"
    alone = await cy.press(poster, routes.Join)
    assert Note.ENTERED in alone.notes
    assert alone.own_team is None

    asked = await give(bob, ravens, foxes).run("tournament join")
    assert [route.team for route in asked.offers(routes.Join)] == [ravens.id, foxes.id]
    assert club.sql("SELECT COUNT(*) FROM entrants") == [(2,)]
    await club.restart()
    stale = asked.frozen()
    assert (await bob.press(asked, "Ravens")).own_team == "Ravens"
    assert (await bob.press(stale, "Foxes")).refusal == no.AlreadyEntered("Cup")
    assert bob.balance == ada.balance
    assert (await teams_page(cy)).team_sizes == {"Ravens": 1, "Foxes": 1}


async def test_a_role_that_was_lost_since_the_question_is_not_joined_for(club, ada, ravens, foxes):
    poster = await team_event(club, [ravens, foxes])
    asked = await give(ada, ravens, foxes).press(poster, routes.Join)
    take(ada, ravens)
    again = await ada.press(asked, "Ravens")
    assert [route.team for route in again.offers(routes.Join)] == [foxes.id]
    assert club.sql("SELECT team FROM entrants") == []


async def test_a_team_stands_through_a_change_of_roles_and_a_re_entry(club, ada, ravens, foxes):
    poster = await team_event(club, [ravens, foxes], re_entry=True, rounds=2)
    await enter(poster, give(ada, ravens))
    await club.wait(HOUR)
    await hand(ada, poster, WIN)
    take(ada, ravens)
    back_in = await give(ada, foxes).agree(await ada.press(poster, routes.Join))
    assert back_in.own_team == "Ravens"
    assert club.sql("SELECT entries, team FROM entrants") == [(2, ravens.id)]


async def test_the_waiting_list_keeps_the_team_that_was_chosen(club, ada, bob, cy, ravens, foxes):
    poster = await team_event(club, [ravens, foxes], max_entrants=2)
    await enter(poster, ada, bob)
    await cy.press(await give(cy, ravens, foxes).press(poster, routes.Join), "Foxes")
    assert not (await cy.press(poster, routes.Join)).offers(routes.Join)  # not asked again
    await club.restart()
    await ada.run("tournament leave")
    await club.wait(6)
    assert (await teams_page(cy)).team_sizes == {"Ravens": 0, "Foxes": 1}


async def test_whoever_joined_before_the_teams_were_named_picks_one_before_the_start(
    club, ada, bob, cy, ravens, foxes
):
    poster = await host(club, start="in 1h")
    await enter(poster, give(ada, ravens, foxes), give(bob, ravens), give(cy, ravens))
    await name_teams(club, ravens, foxes)
    asked = await ada.press(await teams_page(ada), routes.PickTeam)
    stale = asked.frozen()
    assert (await ada.press(asked, "Foxes")).own_team == "Foxes"
    assert (await ada.press(stale, "Ravens")).own_team == "Foxes"
    assert (await bob.press(await teams_page(bob), routes.PickTeam)).own_team == "Ravens"
    too_late = await teams_page(cy)
    await club.wait(HOUR)
    assert (await cy.press(too_late, routes.PickTeam)).own_team is None


# The race


@pytest.mark.parametrize(
    ("order", "counting", "result", "tie_break"),
    [
        ("rrffff", 2, ("Ravens", "Foxes", 11, 7), None),  # numbers alone win nothing
        ("-rfff", 5, ("Foxes", "Ravens", 6, 4), None),  # one with no team is still beaten
        ("frrf", 5, ("Foxes", "Ravens", 5, 5), (1, 4, 3)),
    ],
)
async def test_a_team_scores_its_best_results(
    club, ravens, foxes, order, counting, result, tie_break
):
    field = line_up(club, order, ravens, foxes)
    await play_out(club, await team_event(club, [ravens, foxes], counting=counting), field)
    page = await field[-1].press(podium(club), routes.TeamsPage)
    for shown in (podium(club), page):
        assert (shown.team_result, shown.tie_break) == (result, tie_break)
    for team, scorers in page.scoring_for.items():
        own = [n for n, letter in enumerate(order) if letter == team[0].lower()][:counting]
        assert scorers == {f"m{n}": len(order) - n for n in own}
    assert len(page.scoring_for) == scores_follow_from_results(club) == 2


async def arena(club, field, roles, **options):
    await enter(await team_event(club, roles, "arena", **options), *field)
    await club.wait(HOUR + 1)
    return club.table()


@pytest.mark.parametrize(
    ("order", "stakes", "places", "tie_break"),
    [("rffrrf", (90, 90, 80, 70, 60, 50), [1, 2], (2, 4, 3)), ("rf", (50, 50), [1, 1], None)],
)
async def test_teams_whose_best_are_level(club, ravens, foxes, order, stakes, places, tie_break):
    field = line_up(club, order, ravens, foxes)
    table = await arena(club, field, [ravens, foxes])
    await play_round(club, table, ARENA_WIN, dict(zip(field, stakes, strict=True)))
    await club.wait(10)
    page = await teams_page(field[0])
    assert [one.rank for one in page.standings] == places
    assert page.tie_break == podium(club).tie_break == tie_break
    assert scores_follow_from_results(club) == 2


async def test_the_room_and_the_final_show_the_race_through_a_restart(club, ravens, foxes):
    field = line_up(club, "rffr-", ravens, foxes)
    table = await arena(club, field, [ravens, foxes], rounds=2, finalists=2, final_rounds=2)
    assert table.race == []
    await play_round(club, table, ARENA_WIN, dict(zip(field, (50, 40, 30, 10, 20), strict=True)))
    await club.wait(2)
    assert table.race == [("Foxes", 7), ("Ravens", 6)]
    await club.restart()
    await club.wait(2)
    assert table.race == [("Foxes", 7), ("Ravens", 6)]
    assert (await teams_page(field[0])).scores == dict(table.race)
    await play_round(club, table, ARENA_WIN, dict.fromkeys(field, 10))
    await club.wait(40)

    final = club.table()
    club.stack("TS TH 5H AS AH")
    for player, stake in zip(field, ("10", "50"), strict=False):
        await bet(player, final, main=stake)
    await club.wait(2)
    assert final.race == [("Foxes", 8), ("Ravens", 5)]  # with those who are not in the final


async def test_sealed_standings_hide_the_race(club, ravens, foxes):
    field = line_up(club, "rf", ravens, foxes)
    poster = await team_event(club, [ravens, foxes], sealed=True)
    await enter(poster, *field)
    await club.wait(HOUR)
    await hand(field[0], poster, WIN)
    page = await teams_page(field[0])
    assert (page.standings, page.scoring_for) == ([], {})
    assert page.team_sizes == {"Ravens": 1, "Foxes": 1}


async def test_an_event_that_is_called_off_has_no_team_result(club, ravens, foxes):
    field = line_up(club, "rf", ravens, foxes)
    table = await arena(club, field, [ravens, foxes], rounds=2)
    await play_round(club, table, ARENA_WIN, dict(zip(field, (50, 40), strict=True)))
    await club.confirm(club.admin, "host cancel", tournament="Cup")
    await club.wait(6)
    assert table.race == (await teams_page(field[0])).standings == []
    assert scores_follow_from_results(club) == 0


# Afterwards


async def test_a_league_adds_up_a_series_and_its_championship_keeps_the_teams(
    club, admin, ravens, foxes
):
    field = line_up(club, "rff", ravens, foxes)
    await admin.run("host league", name="Winter", events=2, seats=2)
    poster = await team_event(club, [ravens, foxes], counting=1, weekly=True, league="Winter")
    await play_out(club, poster, field)
    assert await team_table(club) == [(1, "Ravens", 3), (2, "Foxes", 2)]
    await club.wait(6 * DAY - HOUR)
    await play_out(club, club.poster(), [field[1], field[2], field[0]])
    await club.restart()
    assert await team_table(club) == [(1, "Foxes", 5), (2, "Ravens", 4)]
    assert (await teams_page(field[0], "#3")).team_sizes == {"Ravens": 1, "Foxes": 1}
    await admin.run("host edit", tournament="#3", rounds=1)
    await admin.run("host start", tournament="#3")
    await club.wait(6)
    club.stack("TS TH 5H AS AH")
    for player, stake in zip(field, ("50", "10"), strict=False):
        await bet(player, club.table(), main=stake)
    await club.wait(HOUR)
    assert podium(club).team_result == ("Ravens", "Foxes", 2, 1)
    assert club.messages()[-1].team_result == ("Foxes", "Ravens", 5, 4)  # the league's news
    assert scores_follow_from_results(club) == 6


async def test_an_event_too_small_to_count_adds_nothing_to_the_team_table(club, ravens, foxes):
    await club.admin.run("host league", name="Winter")
    poster = await team_event(club, [ravens, foxes], league="Winter", strict=True)
    await play_out(club, poster, line_up(club, "rf", ravens, foxes))
    assert podium(club).team_result == ("Ravens", "Foxes", 2, 1)
    assert not (await club.admin.run("league standings")).offers(routes.LeagueTeams)


@pytest.mark.parametrize("events", [2, 1])
async def test_a_correction_scores_the_teams_again(club, admin, ravens, foxes, events):
    field = line_up(club, "rrfff", ravens, foxes)
    await admin.run("host league", name="Winter", events=events)
    await play_out(club, await team_event(club, [ravens, foxes], league="Winter"), field)
    shown = podium(club)
    assert shown.team_result == ("Ravens", "Foxes", 9, 6)
    await club.confirm(admin, "host disqualify", tournament="Cup", member=field[1])
    await club.wait(6)
    assert shown.team_result == ("Foxes", "Ravens", 6, 4)
    assert club.messages()[-1].teams_rescored == {"Ravens": (9, 4)}
    # Once a league has closed, the points of the others stand.
    assert await team_table(club) == [(1, "Foxes", 6), (2, "Ravens", 4 if events == 2 else 5)]
    assert scores_follow_from_results(club) == 2


async def test_erasure_changes_no_result_and_leaves_no_name(club, ravens, foxes):
    field = line_up(club, "rf", ravens, foxes)
    await play_out(club, await team_event(club, [ravens, foxes]), field)
    await club.confirm(field[0], "privacy delete")
    page = await teams_page(field[1])
    assert page.scoring_for == {"Ravens": {"A member": 2}, "Foxes": {"m1": 1}}
    assert page.team_result == ("Ravens", "Foxes", 2, 1)


# Their roles


@pytest.mark.parametrize("bot_is_down", [False, True])
async def test_a_renamed_role_renames_its_team_in_all_but_past_results(
    club, ravens, foxes, bot_is_down
):
    field = line_up(club, "rf", ravens, foxes)
    await club.admin.run("host league", name="Winter")
    poster = await team_event(club, [ravens, foxes], weekly=True, league="Winter")
    await play_out(club, poster, field)
    if bot_is_down:
        await club.env.bot.close()
    club.env.backend.edit_role(club.guild.id, ravens.id, {"name": "Crows"})
    if bot_is_down:
        await club.env.restart_bot(club.new_bot())
    await club.wait(6)
    assert "Crows, Foxes" in club.poster()
    assert await team_table(club) == [(1, "Crows", 2), (2, "Foxes", 1)]
    assert (await teams_page(field[0])).team_result == ("Ravens", "Foxes", 2, 1)


async def test_a_deleted_role_is_reported_and_its_team_plays_on(club, admin, ravens, foxes):
    field, owls = line_up(club, "rf", ravens, foxes), club.guild.create_role("Owls")
    poster = await team_event(club, [ravens, foxes, owls])
    await enter(poster, *field)
    club.env.backend.delete_role(club.guild.id, ravens.id)
    await club.restart()
    assert "Ravens" in await admin.run("casino check")
    await club.wait(HOUR)
    for player, stake in zip(field, ("50", "10"), strict=True):
        await hand(player, poster, WIN, stake)
    await club.wait(DAY + 6)
    assert podium(club).team_result == ("Ravens", "Foxes", 2, 1)
    assert "Teams: Foxes, Owls" in await admin.run("host new", like="Cup")
