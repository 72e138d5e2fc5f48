"""Home, what is under it, the greeting and the lobby."""

from tests.browser.plays.night import play
from views import routes
from views.home import Links

GAMES = ("blackjack", "madness", "baccarat")


@play
async def home(night):
    club = night.club
    ada, bob = await night.gather(2, "blackjack")
    yield "new", await ada.run("help")
    await night.enrich(ada)
    await night.host([ada, bob], "open", "Games Night", start="in 2h")
    await ada.press(await ada.run("puzzle"), routes.PuzzleMove)
    for number in range(10 if night.full else 0):
        channel = club.guild.create_text_channel(f"the-high-rollers-room-{number}")
        await club.open_table("madness", club.join(f"opener{number}", channel=channel))
    for game in GAMES[:2] if night.full else ():
        club.stack("5S 9H 7D 8C")
        await ada.run(game, bet="5")
    screen = await ada.run("help")
    yield "waiting", screen
    club.env.bot.services.links = Links("https://example.org/a", "https://example.org/b")
    yield "more", await ada.press(screen, routes.HomeMore)
    yield "tables", await ada.press(screen, routes.OpenTables)
    yield "for-staff", await club.admin.run("help")
    await club.confirm(bob, "break", length="a day")
    yield "on-a-break", await bob.run("help")


@play
async def guide(night):
    (ada,) = await night.gather(1, "madness")
    screen = await ada.run("help")
    for game in GAMES:
        turn = routes.RulesPage(game, 0)
        while not turn.page or turn in screen.offers(routes.RulesPage):
            yield f"rules-{game}-{turn.page}", await ada.send_id(screen, turn.id())
            turn = routes.RulesPage(game, turn.page + 1)
        yield f"odds-{game}", await ada.send_id(screen, routes.OddsPage(game).id())
        if screen.offers(routes.ChartPage):
            yield f"chart-{game}", await ada.press(screen, routes.ChartPage)


@play
async def entrance(night):
    club = night.club
    ada, bob = await night.gather(2, "blackjack")
    await club.admin.run("casino lobby")
    yield "lobby", next(shown for shown in club.messages() if not shown.private)
    yield "anothers", await bob.press(await ada.run("blackjack"), routes.Deal)
    await ada.run("daily")
    await club.confirm(club.admin, "casino chips", member=ada, action="set", amount="0", reason="1")
    yield "short-of-chips", await ada.run("blackjack", bet=night.bet(50))
    yield "broke", await ada.run("help")
    yield "broke-table", await ada.run("blackjack")
    yield "greeting", await club.greet_again()
