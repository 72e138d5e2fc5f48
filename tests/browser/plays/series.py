"""A series: its regulars, its pause, and the file of its results."""

from tests.browser.plays.events import heavy_terms, open_tools, play_a_round
from tests.browser.plays.night import play
from views import routes

HOUR, WEEK = 3600, 7 * 86_400


@play
async def regulars(night):
    club, (ada, bo, cy) = night.club, await night.gather(3, "blackjack")
    admin, terms = club.admin, heavy_terms(night) | {"weekly": True, "rounds": 1, "length": "1h"}
    poster = await night.host([bo], "open", "Friday Cup", **terms)
    shown = await ada.press(poster, routes.JoinSeries)
    yield "joined", shown
    yield "event", await ada.press(shown, routes.OpenEvent)
    yield "stopped", await ada.press(shown, routes.StopSeries)
    await ada.press(shown, routes.JoinSeries)
    yield "left", await ada.press(shown, routes.Leave)
    await cy.press(poster, routes.JoinSeries)
    await play_a_round(night, cy, poster, 10)
    await club.wait(6)
    yield "announcement", poster
    await club.wait(HOUR)
    tools = await admin.send_id(await open_tools(club), routes.ManageEvent("#1").id())
    yield "tools", tools
    yield "results", await admin.press(tools, routes.ResultSheet)
    await admin.run("host edit", tournament="#2", buy_in="20M" if night.full else "80")
    await club.wait(6)
    yield "dearer", await cy.send_id(await cy.run("help"), routes.OpenEvent("#2").id())
    for number in range(3 if night.full else 0):  # so that Home has all its lines
        channel = club.guild.create_text_channel(f"the-high-rollers-room-{number}")
        await club.open_table("madness", club.join(f"opener{number}", channel=channel))
    for game in ("blackjack", "madness") if night.full else ():
        club.stack("5S 9H 7D 8C TS TH")
        await cy.run(game, bet="5")
    yield "not-entered", await cy.run("help")
    for week in range(3):
        await club.restart(down_for=WEEK - HOUR - 60)
        await club.wait(1)
        await club.wait(HOUR + 60)
        if week == 0:
            yield "home", await ada.run("help")
            yield "lapsed", await ada.send_id(shown, routes.OpenEvent("#3").id())
    yield "paused", (paused := club.messages()[-1])
    yield "resumed", await admin.press(paused, routes.ResumeSeries)
