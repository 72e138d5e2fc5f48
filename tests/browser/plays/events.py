"""Lists of events and leagues, and a host's tools."""

from tests.browser.plays.night import LONG_EVENT, play
from views import routes

HOUR = 3600
LONG_LEAGUE = "The Grand Winter League of Hopefuls"
WIN = "TS 9H QD 9C"


async def open_tools(club):
    return await club.admin.send_id(
        await club.admin.run("tournament list"), routes.HostTools().id()
    )


def heavy_terms(night):
    """Everything that lengthens an announcement."""
    if not night.full:
        return {"buy_in": "50", "house_prize": "500"}
    role = night.club.guild.create_role("Regulars of the Long Winter")
    return {"buy_in": "10M", "champion_role": role, "weekly": True, "re_entry": True}


async def play_a_round(night, player, poster, amount):
    table = await player.press(poster, routes.Play)
    night.club.stack(WIN)
    await player.submit(await player.press(table, routes.ChangeBet), main=str(amount))
    await night.move(player, table, "stand")


@play
async def finding_events(night):
    club, (ada, *others) = night.club, await night.gather(3, "blackjack")
    yield "none", await ada.run("tournament list")
    yield "no-league", await ada.run("league list")
    await club.admin.run("host league", name=LONG_LEAGUE if night.full else "Winter")
    terms = {"start": "in 2h", "league": "#1", "finalists": 5, "cuts": "5, 10"}
    terms |= {"buy_in": "10M" if night.full else "50", "weekly": True, "max_entrants": 2}
    poster = await night.host(others[:1], "arena", "Games Night", **terms)
    for number in range(4 if night.full else 1):
        name = f"{LONG_EVENT[:-1]}{number}" if night.full else "Weekend Open"
        league = f"{LONG_LEAGUE[:-1]}{number}" if night.full else "Weekends"
        await club.admin.run("host league", name=league)
        terms = {"start": f"in {number + 1}d", "league": league, "buy_in": night.bet(20)}
        await club.confirm(
            club.admin, "host create", name=name, game="madness", format="open", **terms
        )
    yield "announcement", poster
    shown = await ada.run("tournament list")
    yield "list", shown
    yield "event", await ada.press(shown, routes.OpenEvent)
    yield "details", await ada.press(shown, routes.EventDetails)
    yield "joined", await ada.press(shown, routes.Join)
    yield "waiting", await others[1].press(poster, routes.Join)
    yield "leagues", await ada.run("league list")
    tools = await open_tools(club)
    yield "tools", tools
    yield "hosts-leagues", await club.admin.press(tools, routes.HostLeagues)
    await club.wait(2 * HOUR - 14 * 60)
    yield "reminder", club.messages()[-1]
    yield "left", await ada.press(shown, routes.Leave)
    await club.wait(15 * 60)
    yield "live", poster
    yield "to-the-table", await others[0].press(poster, routes.Play)


@play
async def league_results(night):
    club, players = night.club, await night.gather(11 if night.full else 4, "blackjack")
    ada, admin, name = players[1], club.admin, LONG_LEAGUE if night.full else "Winter"
    await club.any_event_counts()
    await admin.run("host league", name=name, best=6, events=8, seats=2)
    terms = heavy_terms(night) | {"rounds": 1, "length": "1h", "league": "#1", "weekly": True}
    poster = await night.host(players, "open", "Friday Cup", **terms)
    for number, player in enumerate(players[:-1]):
        await play_a_round(night, player, poster, (20 - number) * (10**6 if night.full else 10))
    await club.wait(6)
    yield "open", poster
    yield "standings", await ada.press(poster, routes.Standings)
    yield "ask-leave", await ada.run("tournament leave")
    yield "ask-finish", await admin.run("host finish", tournament="#1")
    await club.wait(HOUR)
    yield "finished", poster
    shown = await ada.press(poster, routes.Standings)
    yield "final-standings", shown
    yield "event", await ada.press(shown, routes.OpenEvent)
    yield "own", await ada.press(shown, routes.OwnResult)
    yield "table", await ada.press(shown, routes.LeaguePage)
    shown = await admin.run("host league", name=name, seats=0)
    yield "saved", shown
    yield "ask-end", await admin.press(shown, routes.EndLeague)
    await admin.run("host league", name=name, seats=2)
    yield "closed", await admin.agree(shown)
    await club.confirm(admin, "host cancel", tournament=f"{name} Championship")
    await club.wait(6)
    yield "won", club.messages()[-1]


@play
async def hosting(night):
    club, players = night.club, await night.gather(2, "blackjack")
    admin, name = club.admin, LONG_EVENT if night.full else "Friday Night"
    league = LONG_LEAGUE if night.full else "Winter"
    role = club.guild.create_role("Regulars of the Long Winter" if night.full else "Champion")
    shown = await open_tools(club)
    await admin.press(shown, routes.HostLeagues)
    yield "league", await admin.fill(shown, routes.LeagueForm, name=league, champion_role=role)
    yield "presets", await admin.press(shown, routes.NewEvent)
    yield "plan", await admin.press(shown, routes.PlanPreset("night"))

    def section(kind, wanted):
        return next(route for route in shown.offers(kind) if route.section == wanted)

    await admin.fill(shown, section(routes.PlanForm, "schedule"), repeat="weekly")
    times = {"start": "in 2d", "final_start": "in 3d"}
    yield "times", await admin.fill(shown, section(routes.PlanForm, "when"), name=name, **times)
    prizes = {"buy_in": night.bet(50), "house_prize": night.bet(500), "split": "40/30/20/10"}
    prizes |= {"champion_role": role, "league": "#1"}
    yield "prizes", await admin.fill(shown, section(routes.PlanForm, "prizes"), **prizes)
    yield "details", await admin.press(shown, routes.PlanDetails)
    await admin.press(shown, routes.PlanPreview)
    yield "announced", await admin.press(shown, routes.Publish)
    for player in players:
        await player.run("tournament join")
    yield "manage", await admin.press(shown, routes.ManageEvent)
    yield "edit", await admin.press(shown, routes.EditEvent)
    later = {"name": name[::-1], "start": "in 4d"}
    yield "ask-move", await admin.fill(shown, section(routes.EventForm, "when"), **later)
    yield "saved", await admin.agree(shown)
    await admin.press(shown, routes.ManageEvent)
    yield "ask-call-off", await admin.press(shown, routes.CallOff)
    await admin.press(shown, routes.Cancel)
    yield "ask-disqualify", await admin.fill(shown, routes.DisqualifyForm, member=players[0].actor)
    await admin.press(shown, routes.Cancel)
    yield "ask-start", await admin.press(shown, routes.StartEvent)
    yield "started", await admin.agree(shown)
