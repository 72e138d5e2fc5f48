"""Who may play, at what, and where."""

from casino.calendar import DAY
from casino.house import Caller
from casino.house_rules import HouseRules
from casino.refusals import Banned, GameClosed, OnBreak, RoleNeeded, TooNew, TurnedOff, WrongChannel
from games.round import Game
from storage.accounts import Account
from storage.database import Transaction

_DISCORD_EPOCH = 1_420_070_400_000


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
    check_channel(rules, caller)


def check_channel(rules: HouseRules, caller: Caller) -> None:
    if not may_play_in(rules, caller):
        raise WrongChannel(rules.channels)


def too_new(tx: Transaction, caller: Caller, account_days: int, member_days: int) -> TooNew | None:
    """The longer of their two waits. A user's id says when it was made."""
    made_at = ((caller.user_id >> 22) + _DISCORD_EPOCH) // 1_000
    waits = [
        TooNew(days, since + days * DAY, of_account)
        for days, since, of_account in (
            (account_days, made_at, True),
            (member_days, caller.joined_at, False),
        )
        if days and tx.now < since + days * DAY
    ]
    return max(waits, key=lambda refusal: refusal.until, default=None)


def check_age(tx: Transaction, caller: Caller, account_days: int, member_days: int) -> None:
    """Against second accounts."""
    if refusal := too_new(tx, caller, account_days, member_days):
        raise refusal


def admit_to(
    part: str, tx: Transaction, rules: HouseRules, caller: Caller, account: Account
) -> None:
    """To a part of the casino that a server can turn off, by the name of its setting."""
    if not getattr(rules, part):
        raise TurnedOff(part)
    check_standing(tx, rules, caller, account)
