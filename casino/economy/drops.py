"""A drop pays each member who presses it once, until its places or its day run out."""

from dataclasses import asdict, dataclass
from functools import partial

from casino import admission, amounts, erased_members, house_rules, members, proposals
from casino import refusals as no
from casino.calendar import DAY
from casino.house import Caller, Casino, only_once
from casino.house_rules import MAX_BET, HouseRules
from games.chips import CHIP, Chips
from games.round import Limits
from storage import admin_log, deadlines, ledger
from storage.accounts import Account
from storage.admin_log import Deed
from storage.database import NO_SERVER, Transaction
from storage.deadlines import Deadline, Kind
from storage.economy import drops
from storage.economy.drops import Drop, Status, Terms
from storage.ledger import Entry, Reason

MOST_OPEN = 5
MOST_PLACES = 100_000
LARGE = 10  # daily bonuses. More than that for each member may be mistyped, so it asks first.


async def offer(
    casino: Casino, caller: Caller, amount: str, places: str, role_id: int | None
) -> Drop | Terms:
    """Open a drop in the caller's channel. A large one is only proposed, and its terms returned."""
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        rules = await house_rules.load(tx)
        terms = Terms(
            channel_id=caller.channels[0],
            amount=amounts.exact(amount, "`amount`", Limits(CHIP, MAX_BET), rules.currency),
            places=amounts.whole(places, "places", 1, MOST_PLACES) if places else 0,
            role_id=None if role_id == caller.server else role_id,  # which is @everyone's
        )
        if terms.amount <= LARGE * rules.daily_bonus:
            return await _open(casino, tx, caller, terms)
        await proposals.propose(casino, tx, caller.interaction_id, **asdict(terms))
        return terms


async def confirm(casino: Casino, caller: Caller, proposal: int) -> Drop:
    async with casino.db.transaction(caller.server) as tx:
        return await _open(casino, tx, caller, Terms(**await proposals.accept(tx, proposal)))


async def _open(casino: Casino, tx: Transaction, caller: Caller, terms: Terms) -> Drop:
    if len(await drops.open_here(tx)) >= MOST_OPEN:
        raise no.TooManyDrops(MOST_OPEN)
    admin = await members.staff_account(casino, tx, caller)
    drop = await drops.create(tx, terms, ends_at=tx.now + DAY)
    await casino.scheduler.set_date(tx, Kind.DROP, drop.id, drop.ends_at)
    await admin_log.add(tx, admin, Deed.DROP, **asdict(terms))
    return drop


def _notify(casino: Casino, tx: Transaction, drop: Drop) -> None:
    tx.after_commit.append(partial(casino.drop_changed, tx.server, drop))


@dataclass(frozen=True)
class Collected:
    rules: HouseRules
    amount: Chips
    balance: Chips


async def collect(casino: Casino, caller: Caller, id: int) -> Collected:
    """A refusal undoes the claim with the rest, so that it takes no place."""
    async with casino.db.transaction(caller.server) as tx:
        rules, drop = await house_rules.load(tx), await drops.find(tx, id)
        if drop is None:
            raise no.DropClosed(empty=False)
        if not await drops.claim(tx, drop, await erased_members.hash_of(tx, caller.user_id)):
            raise no.DropCollected
        if drop.status is not Status.OPEN or tx.now >= drop.ends_at:
            raise no.DropClosed(empty=drop.status is Status.EMPTY)
        if drop.terms.role_id and drop.terms.role_id not in caller.roles:
            raise no.DropForRole(drop.terms.role_id)
        account = await members.account_of(casino, tx, caller)
        admission.check_standing(tx, rules, caller, account)
        admission.check_age(tx, caller, rules.account_age, rules.member_age)

        await ledger.post(tx, account.wallet, Entry(drop.terms.amount, Reason.DROP, drop.id))
        drop.taken += 1
        if drop.taken == drop.terms.places:
            await _close(casino, tx, drop, Status.EMPTY)
        else:
            await drops.save(tx, drop)
            _notify(casino, tx, drop)
        return Collected(rules, drop.terms.amount, account.wallet.balance)


async def _close(
    casino: Casino, tx: Transaction, drop: Drop | None, how: Status, admin: Account | None = None
) -> None:
    """Does nothing to one that has closed already, or has been erased with its server."""
    if drop is None or drop.status is not Status.OPEN:
        return
    drop.status = how
    await drops.save(tx, drop)
    await admin_log.add(tx, admin, Deed.DROP_CLOSED, amount=drop.terms.amount, taken=drop.taken)
    _notify(casino, tx, drop)


async def stop(casino: Casino, caller: Caller, id: int) -> Drop:
    """What has been collected stays. Returns the drop as it ended, even if that was earlier."""
    async with casino.db.transaction(caller.server) as tx:
        drop = await drops.find(tx, id)
        if drop is None:
            raise no.DropClosed(empty=False)
        admin = await members.staff_account(casino, tx, caller)
        await _close(casino, tx, drop, Status.STOPPED, admin)
        return drop


async def end_day(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        if await deadlines.take(tx, deadline.kind, deadline.ref):
            await _close(casino, tx, await drops.find(tx, deadline.ref), Status.OVER)
            await drops.forget_claims(tx, deadline.ref)


async def end_all(casino: Casino, tx: Transaction) -> None:
    """At a season's reset, or those who had waited would start the next one ahead."""
    for drop in await drops.open_here(tx):
        await _close(casino, tx, drop, Status.OVER)


async def look(casino: Casino, server: int, id: int) -> tuple[HouseRules, Drop | None]:
    async with casino.db.transaction(server) as tx:
        drop = await drops.find(tx, id)
        return await house_rules.load(tx), drop


async def listing(casino: Casino, server: int) -> list[Drop]:
    async with casino.db.transaction(server) as tx:
        return await drops.open_here(tx)


async def all_live(casino: Casino) -> list[tuple[int, Drop]]:
    async with casino.db.transaction(NO_SERVER) as tx:
        return await drops.live_anywhere(tx)


async def note_message(casino: Casino, server: int, id: int, message_id: int) -> None:
    async with casino.db.transaction(server) as tx:
        await drops.set_message(tx, id, message_id)


async def leave_message(casino: Casino, server: int, id: int) -> None:
    """It will be drawn no more. A drop that is still open has lost its message, and closes."""
    async with casino.db.transaction(server) as tx:
        await _close(casino, tx, await drops.find(tx, id), Status.LOST)
        await drops.set_not_live(tx, id)
