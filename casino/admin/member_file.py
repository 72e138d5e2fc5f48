"""All that an admin may see of one member."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from casino import batches, erased_members, house_rules
from casino.admin.report import recent_since
from casino.house import Casino
from casino.house_rules import HouseRules
from games.chips import Chips
from storage import accounts, challenges, ledger, rounds, supply
from storage.accounts import Account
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
    rounds: list[StoredRound]  # the latest first, with their own seats alone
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


async def _totals(
    casino: Casino, server: int, account: Account, last_entry: int
) -> tuple[dict[str, Chips], list[Chips]]:
    """By reason, and of recent gifts by member. What no other entry explains is from play."""
    totals, gifts = Counter[str](), Counter[int]()
    since = recent_since(int(casino.db.now()))
    entries = partial(ledger.apart_from_rounds, purse=account.wallet, up_to=last_entry)
    async for entry in batches.read(casino.db, server, entries):
        totals[entry.reason] += entry.amount
        if entry.reason == Reason.GIFT and entry.at >= since:
            gifts[entry.ref] += entry.amount
    async with casino.db.transaction(server) as tx:
        gifts.update(await challenges.net_by_rival(tx, account, since))
        totals[Reason.CHALLENGE_STAKE] += await challenges.held_of(tx, account)  # not yet lost
    totals[Reason.PAYOUT] = account.wallet.worth - totals.total()
    return totals, [amount for amount in gifts.values() if amount]


async def _records(casino: Casino, server: int, account: Account, last_entry: int) -> Records:
    totals, recent_gifts = await _totals(casino, server, account, last_entry)
    async with casino.db.transaction(server) as tx:
        return Records(
            account,
            totals,
            recent_gifts,
            gifts=await supply.largest_gifts(tx, account.id, PAIRS),
            games=await standings.stats_of(tx, account),
            events=await roster.entered_by(tx, account, LATEST),
            purchases=await shop.latest(tx, account, LATEST),
            rounds=(await rounds.finished_by(tx, account, ROUNDS, own_seats=True))[::-1],
            unfinished=await rounds.unfinished_of(tx, account),
        )


async def of(casino: Casino, server: int, user_id: int) -> MemberFile:
    """Anyone has a file, and looking at it opens no account."""
    async with casino.db.transaction(server) as tx:
        rules, account = await house_rules.load(tx), await accounts.find(tx, user_id)
        kept = account or await erased_members.find(tx, user_id)
        last_entry = await ledger.last_entry(tx, account.wallet) if account else 0
    records = None
    if account and not account.starting_chips_due:
        records = await _records(casino, server, account, last_entry)
    return MemberFile(
        rules,
        user_id,
        name=account.name if account else "",
        banned=bool(kept and kept.banned),
        break_until=kept.break_until if kept and kept.break_until > tx.now else 0,
        erased=kept is not None and account is None,
        records=records,
    )


async def name_of(casino: Casino, server: int, user_id: int) -> str:
    async with casino.db.transaction(server) as tx:
        account = await accounts.find(tx, user_id)
        return account.name if account else ""
