"""A member's chips, goals, boards, shop and data."""

from casino.economy.history import NEWEST
from storage.economy.shop import Ware
from tests.browser.plays.events import play_a_round
from tests.browser.plays.night import LONG_EVENT, play
from views import routes

DAY = 86_400


async def go(player, shown, route):
    """As a button on that screen would, whether or not it has one."""
    return await player.send_id(shown, route.id(player.id))


async def stock(club, kind, **typed):
    panel = await club.admin.run("casino shop")
    form = await go(club.admin, panel, routes.ItemForm(kind))
    saved = await club.admin.submit(form, **club.held_by(form) | typed)
    assert not saved.refusal, saved


async def hand(night, player, game, cards, *moves):
    night.club.stack(cards)
    table = await player.run(game, bet=night.bet(50))
    await night.move(player, table, *moves)


@play
async def me(night):
    club = night.club
    ada, bo = await night.gather(2, "blackjack")
    yield "newcomer", await ada.run("profile")
    await night.enrich(ada)
    if night.full:
        await club.settings(game="madness", max_bet="100M")
    await hand(night, ada, "blackjack", "AS 9H KD")
    await hand(night, ada, "blackjack", "TS TH 2D KC", "stand")
    await hand(night, ada, "blackjack", "TS 6H 4D TC", "hit")
    await hand(night, ada, "madness", "TS 9H 9C", "stand")
    club.stack("9S 2H KD 3C")
    await ada.run("baccarat", player="10")
    await club.wait(DAY)
    shown = await ada.run("balance")
    yield "balance", shown
    yield "bonus", await ada.press(shown, routes.CollectBonus)
    yield "missions", await ada.press(shown, routes.Missions)
    await go(ada, shown, routes.OpenPuzzle())
    for number in range(5):
        await ada.press(shown, shown.offers(routes.PuzzleMove)[0])
        if number == 1:
            yield "puzzle", shown
    yield "puzzle-score", shown
    yield "puzzle-shared", await ada.press(shown, routes.SharePuzzle)
    yield "gift", await ada.fill(await ada.run("balance"), routes.Give, member=bo.actor, amount="5")
    await club.any_event_counts()
    for number in range(5 if night.full else 1):
        league = f"{LONG_EVENT[:33]} {number}" if night.full else "Winter"
        await club.admin.run("host league", name=league)
        poster = await night.host([ada, bo], "open", "Cup", rounds=1, league=league, length="1h")
        for player, cards in ((ada, "AS 9H KD"), (bo, "TS 9H 9D KC")):
            table = await player.press(poster, routes.Play)
            club.stack(cards)
            await player.press(table, routes.Deal)
        await night.move(bo, table, "stand")
        await club.wait(3_700)
    shown = await ada.run("stats")
    yield "own", shown
    yield "other", await bo.run("profile", member=ada)
    for part in ("games", "skill", "titles"):
        yield f"record-{part}", await ada.press(shown, routes.MemberRecord(ada.id, part))
    for number in range(3):
        yield f"achievements-{number}", await go(ada, shown, routes.Achievements(ada.id, number))
    yield "history", await go(ada, shown, routes.HistoryPage("older", NEWEST))
    yield "history-older", await ada.press(shown, shown.offers(routes.HistoryPage)[0])


@play
async def boards(night):
    club, players = night.club, await night.gather(12 if night.full else 4, "blackjack")
    for player in players[1:]:
        await hand(night, player, "blackjack", "AS 9H KD")
    await hand(night, players[0], "blackjack", "TS TH 2D KC", "stand")
    shown = await players[0].run("leaderboard")
    yield "chips", shown
    yield "profit", await go(players[0], shown, routes.BoardPage("profit", "week", "madness", 0, 0))
    yield "week", await go(players[0], shown, routes.BoardPage("profit", "week", "", 0, 0))
    yield "skill", await go(players[0], shown, routes.BoardPage("skill", "all", "", 0, 0))
    await club.confirm(club.admin, "casino season")
    await club.wait(1)
    news = club.messages()[-1]
    yield "season-over", news
    final = routes.BoardPage("profit", "season", "blackjack", 1, 0)
    yield "final", await go(players[0], await players[0].press(news, routes.BoardPage), final)
    yield "not-kept", await players[0].run("leaderboard", board="puzzle", season=1)


@play
async def shopping(night):
    club, ada = night.club, await night.alone("blackjack")
    yield "empty", await ada.run("shop")
    role = club.guild.create_role("Regular", position=1)
    dear = "100M" if night.full else "300"
    ticket, film = (
        (LONG_EVENT, LONG_EVENT[::-1]) if night.full else ("Golden ticket", "Pick the film")
    )
    await stock(club, Ware.ROLE, role=role, length="7d", price=dear, per_member="1", stock="9")
    await stock(club, Ware.TICKET, name=ticket, covers=dear, price=dear, stock="1")
    await stock(club, Ware.REWARD, name=film, price=dear, per_member="1")
    for number in range(5 if night.full else 1):
        await stock(
            club, Ware.REWARD, name=f"{film[:45]} {number}", price="100M" if night.full else "5k"
        )
    for number, kind in enumerate(Ware, 1):
        shown = await go(ada, await ada.run("shop"), routes.Buy(number))
        yield f"ask-{kind}", shown
        yield f"bought-{kind}", await ada.agree(shown)
    yield "shelves", await ada.press(shown, routes.ShopPage)
    yield "history", await ada.run("history")
    await play_a_round(night, ada, await night.host([ada], "open", "Cup"), 10)
    yield "data", await go(ada, shown, routes.OwnData())
    yield "erasure", await ada.press(shown, routes.AskErasure)
    yield "breaks", await go(ada, shown, routes.TakeBreak())
    yield "break", await ada.press(shown, routes.AskBreak)
    yield "on-break", await ada.agree(shown)
