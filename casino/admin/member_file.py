"""All that an admin may see of one member."""

from dataclasses import dataclass

from casino import erased_members, house_rules
from casino.admin.report import recent_since
from casino.house import Casino
from casino.house_rules import HouseRules
from games.chips import Chips
from storage import accounts, rounds, supply
from storage.accounts import Account
from storage.database import Transaction
from storage.economy import shop, standings
from storage.economy.shop import Purchase
from storage.economy.standings import Stats
from storage.ledger import Reason
from storage.rounds import StoredRound
from storage.supply import Gifts
from storage.tournaments import roster
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament

LATEST, PAIRS, ROUNDS = 2, 6, 25


@dataclass(frozen=True)
class Records:
    """What there is only once a member has turned up."""

    account: Account
    totals: dict[str, Chips]  # by reason. They add up to what the member is worth.
    recent_gifts: list[Chips]  # on balance with each other member, over the report's days
    gifts: list[Gifts]
    games: list[Stats]
    events: list[tuple[Tournament, Entrant]]
    purchases: list[Purchase]
    rounds: list[StoredRound]  # the latest first
    unfinished: list[StoredRound]


@dataclass(frozen=True)
class MemberFile:
    rules: HouseRules
    user_id: int
    name: str  # empty if none is kept
    banned: bool
    break_until: int  # 0 if they are not on one
    erased: bool
    records: Records | None


async def _records(tx: Transaction, account: Account) -> Records:
    totals = await supply.by_reason(tx, account.wallet.id)
    totals[Reason.STAKE] = totals.get(Reason.STAKE, 0) + account.wallet.in_play  # not yet lost
    return Records(
        account,
        totals,
        recent_gifts=await supply.gifts_on_balance(tx, account.wallet.id, recent_since(tx.now)),
        gifts=await supply.largest_gifts(tx, account.id, PAIRS),
        games=await standings.stats_of(tx, account),
        events=await roster.entered_by(tx, account, LATEST),
        purchases=(await shop.bought_by(tx, account))[: -LATEST - 1 : -1],
        rounds=(await rounds.finished_by(tx, account, ROUNDS))[::-1],
        unfinished=[
            stored
            for stored in await rounds.unfinished(tx)
            if any(seat.player.id == account.id for seat in stored.seats)
        ],
    )


async def of(casino: Casino, server: int, user_id: int) -> MemberFile:
    """Anyone has a file, and looking at it opens no account."""
    async with casino.db.transaction(server) as tx:
        account = await accounts.find(tx, user_id)
        kept = account or await erased_members.find(tx, user_id)
        has_turned_up = account is not None and not account.starting_chips_due
        return MemberFile(
            await house_rules.load(tx),
            user_id,
            name=account.name if account else "",
            banned=bool(kept and kept.banned),
            break_until=kept.break_until if kept and kept.break_until > tx.now else 0,
            erased=kept is not None and account is None,
            records=await _records(tx, account) if account and has_turned_up else None,
        )


async def name_of(casino: Casino, server: int, user_id: int) -> str:
    async with casino.db.transaction(server) as tx:
        account = await accounts.find(tx, user_id)
        return account.name if account else ""
