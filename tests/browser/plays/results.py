"""How an event ends, and a correction that changes everything that one can."""

from cogs.tournaments.pings import FEW
from tests.browser.plays.events import HOUR, LONG_LEAGUE, play_a_round
from tests.browser.plays.night import LONG_EVENT, play
from views import routes


def latest_podium(club):
    return [one for one in club.messages() if one.offers(routes.OwnResult)][-1]


@play
async def results(night):
    club, players = night.club, await night.gather(4, "blackjack")
    admin, name = club.admin, LONG_EVENT if night.full else "Quickie"
    await admin.run("host league", name=LONG_LEAGUE if night.full else "Winter")
    terms = {"game": "blackjack", "format": "open", "rounds": 3, "league": "#1"}
    yield "will-not-count", await admin.run("host create", name=name, **terms)
    plan = await admin.send_id(await admin.run("host new"), routes.PlanPreset("night").id())
    (game,) = (route for route in plan.offers(routes.PlanForm) if route.section == "play")
    yield "plan-changed", await admin.fill(plan, game, rounds="3")
    await admin.press(plan, routes.PlanDetails)
    yield "plan", await admin.press(plan, routes.PlanPreview)

    await club.any_event_counts()
    club.pictures_on()
    terms = {"rounds": 1, "length": "1h", "buy_in": "100", "league": "#1"}
    poster = await night.host(players, "open", "Copycats", **terms)
    for player in players:
        await play_a_round(night, player, poster, 50)
    await club.wait(HOUR + 6)
    yield "shared", latest_podium(club)

    poster = await night.host(players, "final", "Friday Cup", finalists=2, final_rounds=1, **terms)
    for number, player in enumerate(players):
        await play_a_round(night, player, poster, 50 - number)
    await club.wait(HOUR + 6)
    await night.place(players[1], club.table(), main="10")
    await club.wait(300)
    yield "missed-the-final", latest_podium(club)
    yield "own", await players[0].press(latest_podium(club), routes.OwnResult)


@play
async def large_field(night):
    """As many as a ping names, of whom half are paid."""
    club, (late, *players) = night.club, await night.gather(FEW + 1, "blackjack")
    terms = {"start": "in 1h", "rounds": 1, "length": "1h", "buy_in": "100", "split": "top 50%"}
    poster = await night.host(players, "open", "Friday Cup", **terms)
    yield "terms", await late.press(poster, routes.EventDetails)
    await club.wait(HOUR + 2)
    yield "ping", club.messages()[-1]
    for number, player in enumerate(players[:13]):
        await play_a_round(night, player, poster, 200 - number)
    club.pictures_on()
    await club.wait(HOUR + 6)
    yield "podium", latest_podium(club)


@play
async def corrections(night):
    club, players = night.club, await night.gather(11 if night.full else 4, "blackjack")
    admin, cheat, league = club.admin, players[0], LONG_LEAGUE if night.full else "Winter"
    await club.any_event_counts()
    club.pictures_on()
    await admin.run("host league", name=league, events=1, seats=2)
    terms = {"rounds": 1, "length": "1h", "league": "#1", "buy_in": "100"}
    if night.full:
        role = club.guild.create_role("Regulars of the Long Winter")
        terms |= {"champion_role": role, "split": "19/17/15/13/11/9/7/5/3/1"}
    poster = await night.host(players, "open", "Friday Cup", **terms)
    for number, player in enumerate(players):
        await play_a_round(night, player, poster, 200 - number)
    await club.wait(HOUR + 6)
    podium = latest_podium(club)
    await club.confirm(admin, "casino chips", member=cheat, action="set", amount="150", reason="1")
    await night.host([cheat], "live", "Saturday Night", buy_in="100")
    table = await club.open_table("blackjack", cheat)
    await night.place(cheat, table, main="20")
    asked = await admin.run("host disqualify", tournament="#1", member=cheat)
    yield "ask", asked
    yield "done", await admin.agree(asked)
    await club.wait(6)
    told = (one for one in club.messages() if one.id > table.id and one.offers(routes.Standings))
    yield "news", next(told)
    yield "podium", podium
    yield "details", await admin.press(asked, routes.CorrectionPage)
    yield "standings", await cheat.press(podium, routes.Standings)
