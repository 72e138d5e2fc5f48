"""The screens of play."""

from games.baccarat import Baccarat
from tests.browser.plays.night import play
from tests.cogs.play.test_arena import lanes
from views import routes

SPOTS = [spot.name for spot in Baccarat.spots]
LIGHTNING = {"4S": 8, "4H": 5, "4D": 4, "4C": 3, "9S": 2}


async def more(player, shown, kind):
    """Presses a button that may be under More."""
    if not shown.offers(kind):
        shown = await player.press(shown, shown.offers(routes.SoloMore, routes.TableMore)[0])
    return await player.press(shown, kind)


@play
async def blackjack(night):
    ada, club = await night.alone("blackjack"), night.club
    club.stack("AS 9H 7D 3C 9C")
    table = await ada.run("blackjack", bet=night.bet(50))
    yield "turn", table
    hint = await ada.press(table, routes.Hint)
    yield "hint", hint
    if hint.offers(routes.HintFigures):
        yield "hint-figures", await ada.press(hint, routes.HintFigures)
    await night.move(ada, table, "hit")
    yield "result", table
    yield "review", await ada.press(table, routes.Review)
    if table.offers(routes.SoloMore):
        yield "more", await ada.press(table, routes.SoloMore)
    club.stack("KS AC 9D KH")
    table = await ada.run("blackjack", bet=night.bet(50))
    yield "insurance", table
    await night.move(ada, table, "insure", "stand")
    yield "insured", table
    club.stack("5S 6H 5D")
    yield "double-or-split", await ada.run("blackjack", bet=night.bet(50))


@play
async def three_hands(night):
    ada = await night.alone("blackjack")
    night.club.stack("8S 9S 7S AH 8H 9H 7H 3D 2C 9D 5S 4D 2D TS KD 6C 4S 5H 5C 4H 2S 2H 3S 9C")
    table = await ada.run("blackjack", bet=night.bet(50), hands=3)
    yield "insurance", table
    await night.move(ada, table, "insure", "insure", "insure")
    await night.move(ada, table, "split", "double", "hit", "stand")
    await night.move(ada, table, "split", "hit", "double")
    await night.move(ada, table, "split", "hit", "stand")
    yield "split", table
    await night.move(ada, table, "stand")
    yield "result", table


@play
async def eight_cards(night):
    ada = await night.alone("blackjack")
    night.club.stack("2S 2H 2D 2C 2S 2H 2D 2C 2S 2D 2H 2C 2S 2H 2D 3C")
    table = await ada.run("blackjack", bet=night.bet(50))
    await night.move(ada, table, *["hit"] * 6)
    yield "turn", table
    await night.move(ada, table, "stand")
    yield "result", table


@play
async def madness(night):
    ada, club = await night.alone("madness"), night.club
    bets = {"bet": night.bet(20)} | ({"push22": "100"} if night.full else {})
    club.stack("5S 8H TC 4H TD")
    table = await ada.run("madness", **bets)
    await night.move(ada, table, "double")
    yield "turn", table
    await night.move(ada, table, "double", "stand")
    yield "result", table
    club.stack("KS AC 5H 9D 6S TC")
    table = await ada.run("madness", **bets)
    yield "insurance", table
    await night.move(ada, table, "insure", "double", "stand")
    yield "insured", table


@play
async def open_play(night):
    (ada,) = await night.gather(1, "blackjack")
    poster = await night.host([ada], "open", "Winter Cup")
    table = await ada.press(poster, routes.Play)
    yield "empty", table
    night.club.stack("8S 9H 8D 3C TS KD 9C")
    form = await more(ada, table, routes.ChangeBet)
    table = await ada.submit(form, main="25M" if night.full else "50")
    await night.move(ada, table, "split")
    yield "turn", table
    await night.move(ada, table, "double", "stand")
    yield "result", table


@play
async def baccarat(night):
    ada, club = await night.alone("baccarat"), night.club
    slip = await ada.run("baccarat")
    yield "empty-slip", slip
    for spot in SPOTS if night.full else ("banker", "banker", "tie"):
        await ada.press(slip, next(tap for tap in slip.offers(routes.Slip) if tap.what == spot))
    yield "slip", slip
    if night.full:
        bets = dict.fromkeys(SPOTS, night.bet(0))
        club.stack("2S 2H 2D 2C 4S 4H", LIGHTNING)
    else:
        bets = {"banker": "50", "tie": "10"}
        club.stack("7C 5S TH 3D", {"7H": 2, "3D": 5})
    club.shows_take_time = True
    table = await ada.run("baccarat", **bets)
    for frame in range(1, 9):
        if table.offers(routes.Deal):
            break
        yield f"frame-{frame}", table
        await club.wait(1.45)
    yield "result", table
    yield "roads", await ada.press(table, routes.Roads)
    yield "slip-again", await more(ada, table, routes.Slip)


@play
async def puzzle(night):
    (ada,) = await night.gather(1, "blackjack")
    shown = await ada.run("puzzle")
    for number in range(1, 6):
        if number < 3:
            yield f"hand-{number}", shown
        await ada.press(shown, shown.offers(routes.PuzzleMove)[0])
    yield "done", shown


SEVEN_HANDS = "2H JD 4D 3D TH 7H 8C 9H KS AS 7S 6H 3H TD 2H 9C KD QC JS TS"
SEVEN_MOVES = (["stand"], [], ["double"], ["hit", "stand"], ["hit"], ["stand"], ["double"])
SEVEN_ASKED = "TS 9S 8S 7S TH 9H 8H AC KD QD JD TD KC QC JC 9D"


async def seven_hands(night, table, players, most=None):
    await night.deal(table, players, SEVEN_HANDS, most=most)
    for seat, (player, moves) in enumerate(zip(players, SEVEN_MOVES, strict=True)):
        if seat == 2:
            yield "turn", await night.settled(table)
        await night.move(player, table, *moves)
    yield "result", await night.settled(table)


async def seven_asked(night, table, players, most=None):
    await night.deal(table, players, SEVEN_ASKED, most=most)
    for player in players[:3]:
        await night.move(player, table, "insure")
    yield "insurance", await night.settled(table)
    for player in players[3:]:
        await night.move(player, table, "decline")
    for player in players:
        await night.move(player, table, "stand")


@play
async def seats(night):
    players = await night.gather(7, "blackjack")
    await night.enrich(*players)
    table = await night.club.open_table("blackjack", players[0])
    yield "empty", table
    async for screen in seven_hands(night, table, players):
        yield screen
    for player in players[:4]:
        await night.place(player, table, main=night.bet(50))
    yield "between", await night.settled(table)
    if table.offers(routes.TableMore):
        yield "more", await players[0].press(table, routes.TableMore)
    async for screen in seven_asked(night, table, players):
        yield screen


@play
async def all_split(night):
    players = await night.gather(7, "blackjack")
    await night.enrich(*players)
    table = await night.club.open_table("blackjack", players[0])
    await night.deal(table, players, "8S " * 7 + "6H " + "8H " * 7 + "3D 2C 9S 7D " * 7 + "TC 9C")
    for player in players[:-1]:
        await night.move(player, table, "split", "double", "hit", "stand")
    await night.move(players[-1], table, "split", "double", "hit")
    yield "turn", await night.settled(table)
    await night.move(players[-1], table, "stand")
    yield "result", await night.settled(table)


@play
async def event(night):
    players = await night.gather(7, "blackjack")
    terms = {"rounds": 2, "betting": "open", "house_prize": "2100"}
    await night.club.set_up("Events", title_rounds="1")
    table = await night.start(players, "live", "Winter Cup", **terms)
    yield "first-bets", table
    async for screen in seven_hands(night, table, players, most="33333333"):
        yield screen
    players = [*players[1:], players[0]]
    for player in players[:4]:
        await night.place(player, table, main="33333333" if night.full else "50")
    yield "between", await night.settled(table)
    night.club.stack(SEVEN_ASKED)
    for player in players[4:]:
        await night.place(player, table, main="33333333" if night.full else "20")
    await night.until(table, routes.TableMove)
    for player in players[:3]:
        await night.move(player, table, "insure")
    yield "insurance", await night.settled(table)
    for player in players[3:]:
        await night.move(player, table, "decline")
    for player in players:
        await night.move(player, table, "stand")
    await night.club.wait(10)
    yield "podium", night.club.messages()[-1]


async def coup(night, table, players):
    for number, player in enumerate(players):
        spots = SPOTS if night.full else [SPOTS[number % 3]]
        amount = "10M" if night.full else str(5 + 5 * number)
        if player is players[-1]:
            yield "betting", await night.settled(table)
            night.club.stack("2S 2H 2D 2C 4S 4H" if night.full else "7C 5S TH 4D", LIGHTNING)
        await night.place(player, table, **dict.fromkeys(spots, amount))
    for _ in range(60):
        await night.club.wait(1)
        ((phase,),) = night.club.sql("SELECT phase FROM tables")
        if phase == "showing":
            shown = table.frozen()
        elif night.club.sql("SELECT 1 FROM rounds WHERE status = 'settled'"):
            break
    yield "showing", shown
    yield "result", await night.settled(table)


@play
async def big_table(night):
    players = await night.gather(50 if night.full else 9, "baccarat")
    table = await night.club.open_table("baccarat", players[0])
    async for screen in coup(night, table, players):
        yield screen


@play
async def arena(night):
    players = await night.gather(12, "blackjack")
    terms = {"rounds": 15, "cuts": "5", "finalists": 5, "house_prize": "2100"}
    table = await night.start(players, "arena", "Games Night", **terms)
    for player in players[:5]:
        await night.place(player, table, main="20M" if night.full else "100")
    yield "betting", await night.settled(table)
    await night.deal(table, players[5:], lanes("9H 3C 4D 4S", "TS 8C"), most="22222222")
    for number, player in enumerate(players):
        await night.move(player, table, "hit" if number % 4 else "stand")
    hitters = [player for number, player in enumerate(players) if number % 4]
    for player in hitters[:6]:
        await night.move(player, table, "hit")
    yield "step", await night.settled(table)
    yield "seat-stood", await players[0].press(table, routes.OwnSeat)
    yield "seat-asked", await hitters[-1].press(table, routes.OwnSeat)
    for player in hitters[6:]:
        await night.move(player, table, "stand")
    for player in hitters[:6]:
        await night.move(player, table, "stand")
    yield "result", await night.settled(table)
    yield "seat-result", await players[1].press(table, routes.OwnSeat)
    cards = lanes("8S 8H 2D 2S", "AH 5C 2C", "3C 4D 2H", "2D 5D")
    await night.deal(table, players, cards, most="22222222")
    yield "insurance", table
    yield "seat-insurance", await players[1].press(table, routes.OwnSeat)
    for number, player in enumerate(players):
        await night.move(player, table, "insure" if number % 2 else "decline")
    for number, player in enumerate(players):
        await night.move(player, table, ("split", "split", "hit", "stand")[number % 4])
    for number, player in enumerate(players):
        if number % 4 < 3:
            await night.move(player, table, ("double", "hit", "hit")[number % 4])
    yield "splits", await night.settled(table)
    yield "seat-split", await players[1].press(table, routes.OwnSeat)
    while not night.club.sql("SELECT 1 FROM rounds WHERE status = 'settled' LIMIT 1 OFFSET 1"):
        await night.club.wait(4)
    yield "splits-result", await night.settled(table)


@play
async def skill(night):
    players = await night.gather(8, "blackjack")
    table = await night.start(players, "arena", "Games Night", scoring="skill", rounds=2)
    for name in ("result", "podium"):
        night.club.stack(lanes("TS 2H 7D", "9H 9C"))
        await night.until(table, routes.ArenaMove)
        for number, player in enumerate(players):
            await night.move(player, table, "hit" if number % 3 else "stand")
            await night.club.wait(0 if night.full else 0.3)  # at its fullest, five tie
        await night.settled(table)
        if name == "result":
            yield "step", table
        for number, player in enumerate(players):
            if number % 3:
                await night.move(player, table, "stand")
        await night.settled(table)
        yield name, table if name == "result" else night.club.messages()[-1]


@play
async def baccarat_arena(night):
    players = await night.gather(8, "baccarat")
    table = await night.start(players, "arena", "Games Night", game="baccarat")
    async for screen in coup(night, table, players):
        yield screen
    yield "seat", await players[0].press(table, routes.OwnSeat)
