"""Who may play, at what, and where."""

from casino.house import Caller
from casino.house_rules import HouseRules
from casino.refusals import Banned, GameClosed, OnBreak, RoleNeeded, WrongChannel
from games.round import Game
from storage.accounts import Account
from storage.database import Transaction


def may_play_in(rules: HouseRules, caller: Caller) -> bool:
    return not rules.channels or any(channel in rules.channels for channel in caller.channels)


def check_standing(tx: Transaction, rules: HouseRules, caller: Caller, account: Account) -> None:
    """For anything that wins or spends chips."""
    if account.banned:
        raise Banned
    if account.break_until > tx.now:
        raise OnBreak(account.break_until)
    if rules.play_role and rules.play_role not in caller.roles:
        raise RoleNeeded(rules.play_role)


def admit(tx: Transaction, rules: HouseRules, caller: Caller, account: Account, game: Game) -> None:
    check_standing(tx, rules, caller, account)
    check_open_here(rules, caller, game)


def check_open_here(rules: HouseRules, caller: Caller, game: Game) -> None:
    if game.name in rules.closed_games:
        raise GameClosed(game.title)
    if not may_play_in(rules, caller):
        raise WrongChannel(rules.channels)
