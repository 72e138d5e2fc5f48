"""The season as an admin sees it, and what ending it would do."""

from dataclasses import replace

from casino.economy.seasons import Outlook
from casino.house import Caller
from casino.house_rules import HouseRules
from casino.language import marktr, tr, trn
from storage.economy.standings import Board
from views import routes
from views.navigation import back
from views.screen import Button, Screen, confirm, fixed_notice, page
from views.text import chips, currency_name, lines, money, sentences, when

_BY: dict[str, str] = {Board.PROFIT: marktr("profit"), Board.BEST_WIN: marktr("biggest win")}

ENDED = fixed_notice("The season is over, and I will announce its winner.")


def when_it_ends(outlook: Outlook) -> str:
    season = outlook.rules.season
    if outlook.ends_at is None:
        return tr("Season {season} runs until you end it.", season=season)
    return tr("Season {season} ends {time}.", season=season, time=when(outlook.ends_at))


def tickets_lost(outlook: Outlook) -> str:
    if not outlook.tickets:
        return ""
    return trn(
        "⚠️ The reset voids **{n} unused ticket**, which cost {amount}.",
        "⚠️ The reset voids **{n} unused tickets**, which cost {amount}.",
        len(outlook.tickets),
        amount=chips(sum(outlook.tickets)),
    )


def _losses(outlook: Outlook) -> str:
    orders = trn(
        "⚠️ After the reset, **{n} waiting order** cannot be paid back.",
        "⚠️ After the reset, **{n} waiting orders** cannot be paid back.",
        outlook.orders,
    )
    return lines(tickets_lost(outlook), orders if outlook.orders else "")


def _board(rules: HouseRules) -> str:
    board = _BY.get(rules.season_board)
    return tr(board) if board else currency_name(rules.currency)


def _balances(rules: HouseRules) -> str:
    if not rules.season_reset:
        return tr("Balances carry over.")
    return tr(
        "Rounds in play are played out, tournament buy-ins go back, and then **every "
        "balance is reset** to {amount}.",
        amount=money(rules.starting_chips, rules.currency),
    )


def season(outlook: Outlook) -> Screen:
    rules = outlook.rules
    winner = tr("When it ends, the leader by {board} wins.", board=_board(rules))
    text = lines(when_it_ends(outlook), sentences(winner, _balances(rules)), _losses(outlook))
    buttons = [Button(tr("End it now"), routes.EndSeason().id()), back(routes.Desk())]
    return Screen(page(tr("Season"), text), [buttons], private=True)


def ask(caller: Caller, rules: HouseRules, outlook: Outlook | None = None) -> Screen:
    ends = tr(
        "This ends season {season} now, archives its standings, and announces the winner "
        "by {board}.",
        season=rules.season,
        board=_board(rules),
    )
    text = lines(
        sentences(ends, _balances(rules), tr("It cannot be undone.")),
        _losses(outlook) if outlook else "",
    )
    return confirm(
        text, tr("End the season"), routes.ConfirmSeasonEnd, caller, back=routes.Season()
    )


def ended() -> Screen:
    return replace(ENDED, rows=[[back(routes.Desk())]])
