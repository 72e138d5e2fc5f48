"""How much may pass between members in a day, by gifts and by challenges together."""

from typing import NamedTuple

from casino.calendar import DAY
from casino.house_rules import MAX_BALANCE, HouseRules
from games.chips import Chips
from storage import accounts, challenges, supply
from storage.accounts import Account
from storage.database import Transaction

NEWCOMER_SECONDS = DAY


class Room(NamedTuple):
    to_give: Chips
    to_receive: Chips
    until: int  # when the count starts again


def newcomer_until(tx: Transaction, account: Account) -> int:
    """When their first day ends, within which they may give nothing. 0 if it has."""
    is_new = abs(tx.now - account.opened_at) < NEWCOMER_SECONDS
    return account.opened_at + NEWCOMER_SECONDS if is_new else 0


def _begin_today(tx: Transaction, rules: HouseRules, account: Account) -> None:
    # Only a machine whose clock ran fast can have put the end of a day so far off.
    if not tx.now < account.gifts_until <= tx.now + 2 * DAY:
        account.gifts_until = rules.calendar.next_day(tx.now)
        account.given = account.received = 0


async def room(tx: Transaction, rules: HouseRules, account: Account) -> Room:
    """A stake in a challenge may yet go either way, so it takes up room under both caps."""
    _begin_today(tx, rules, account)
    staked = await challenges.held_of(tx, account)
    to_receive = min(rules.receive_cap - account.received, MAX_BALANCE - account.wallet.worth)
    return Room(
        to_give=max(rules.give_cap - account.given - staked, 0),
        to_receive=max(to_receive - staked, 0),
        until=account.gifts_until,
    )


async def count(
    tx: Transaction, rules: HouseRules, giver: Account, taker: Account, amount: Chips
) -> None:
    for account in (giver, taker):
        _begin_today(tx, rules, account)
    giver.given += amount
    taker.received += amount
    await supply.add_gift(tx, giver.id, taker.id, amount)
    await accounts.save(tx, giver, taker)
