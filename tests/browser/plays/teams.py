"""A night of teams, from its plan to a correction. At its fullest, ten teams with long names."""

from tests.browser.plays.night import LONG_EVENT, play
from tests.browser.plays.results import latest_podium
from tests.cogs.play.test_arena import lanes
from views import routes

LONG_TEAM = "{} of the Worshipful Company of Midwinter Wagerers and Wanderers"
TEAMS = ("Ravens", "Foxes", "Owls", "Wolves", "Moles", "Hares", "Stags", "Wrens", "Voles", "Mice")


@play
async def teams(night):
    club, players = night.club, await night.gather(14 if night.full else 12, "blackjack")
    names = [LONG_TEAM.format(name) for name in TEAMS] if night.full else TEAMS[:3]
    admin, roles = club.admin, [club.guild.create_role(name) for name in names]
    *others, last = players
    for number, player in enumerate(players):
        for role in roles if player is last else [roles[number % len(roles)]]:
            club.env.backend.add_member_role(club.guild.id, player.id, role.id)
    club.pictures_on()
    await club.any_event_counts()
    await admin.run("host league", name=LONG_EVENT[:35] if night.full else "Winter")
    plan = await admin.send_id(await admin.run("host new"), routes.PlanPreset("night").id())
    (form,) = (route for route in plan.offers(routes.PlanForm) if route.section == "teams")
    yield "plan-changed", await admin.fill(plan, form, teams=roles, team_results="3")
    yield "plan", await admin.send_id(plan, routes.PlanPreview(form.proposal).id())

    terms = {"rounds": 2, "buy_in": "100", "league": "#1", "start": "in 1h", "weekly": True}
    poster = await night.host([], "arena", "Games Night", **terms)
    editor = await admin.send_id(plan, routes.EditEvent("#1").id())
    await admin.fill(editor, routes.EventForm("#1", "teams"), teams=roles)
    yield "editor", await admin.send_id(editor, routes.EditEvent("#1").id())
    for player in others:
        await player.press(poster, routes.Join)
    asked = await last.press(poster, routes.Join)
    yield "which", asked
    yield "joined", await last.press(asked, routes.Join)
    yield "event", await last.press(asked, routes.OpenEvent)
    yield "before", await last.press(asked, routes.TeamsPage)
    await club.wait(6)
    yield "announcement", poster
    await admin.run("host start", tournament="#1")
    await club.wait(2)

    table, stakes = club.table(), range(250, 10, -10)
    for is_last in (False, True):
        club.stack(lanes("TS AH", "9H 9C"))
        for player, stake in zip(players, stakes, strict=False):
            await night.place(player, table, main=str(stake * (100_000 if night.full else 1)))
        await club.wait(6)
        if not is_last:
            yield "room", table
            standings = await last.press(poster, routes.Standings)
            yield "standings", standings
            yield "find-me", await last.press(standings, routes.FindMe)
            yield "race", await last.press(standings, routes.TeamsPage)
    yield "podium", latest_podium(club)
    league = await last.run("league standings")
    yield "league", league
    yield "team-table", await last.press(league, routes.LeagueTeams)
    await club.confirm(admin, "host disqualify", tournament="#1", member=players[0])
    await club.wait(6)
    yield "correction", club.messages()[-1]
