"""Moving in from another bot, and out to a spreadsheet."""

import asyncio
import hashlib
import heapq
from collections.abc import AsyncIterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from casino import amounts, batches, erased_members, house_rules, members, proposals, spreadsheets
from casino.calendar import HOUR
from casino.house import Caller, Casino
from casino.house_rules import MAX_BALANCE
from casino.importing import balance_files, balance_rows
from casino.importing.balance_files import NO_PICKS
from casino.importing.balance_rows import Plan
from casino.importing.columns import Picks
from casino.language import tr
from casino.refusals import AmountFor, CannotImport, ImportFlaw
from games.chips import CHIP, Chips
from games.round import Limits
from storage import accounts, admin_log, imports, privacy, servers
from storage.accounts import Account
from storage.admin_log import Deed
from storage.database import Transaction

_EXPORT_HEADER = spreadsheets.header("user_id", "name", "balance")
_BATCH = 2_000  # rows saved in a transaction, so that players' clicks get their turn in between
_READER = ThreadPoolExecutor(1)  # one file at a time, or their memory would add up
_ABSENT_FOR = HOUR  # after which someone who was not in the server is looked for again


class Known(NamedTuple):
    """A member of the file who has had chips already."""

    name: str
    worth: Chips


@dataclass(frozen=True)
class Preview:
    plan: Plan
    replaced: int  # accounts that exist already
    replaced_chips: Chips
    applied_at: int | None
    erased: str  # stands for who had been erased by then
    known: Mapping[int, Known] = field(default_factory=dict)  # by user id
    starting_chips: Chips = 0
    without_room: int = 0  # members whom an addition would take over the largest balance

    @property
    def total(self) -> Chips:
        return sum(self.plan.balances.values())

    @property
    def newcomers(self) -> int:
        return len(self.plan.balances) - self.replaced

    def after(self, user_id: int) -> Chips:
        """The member's balance once the import is applied."""
        amount, was = self.plan.balances[user_id], self.known.get(user_id)
        if not self.plan.adds:
            return amount
        return amount + (was.worth if was else self.starting_chips)

    def largest_changes(self, count: int) -> list[int]:
        """The user ids of those who would lose the most, and then of those who would gain it."""

        def change(user_id: int) -> tuple[bool, Chips]:
            was = self.known.get(user_id)
            gain = self.after(user_id) - (was.worth if was else 0)
            return gain < 0, abs(gain)

        return heapq.nlargest(count, self.plan.balances, key=change)


def _digest(hashes: set[bytes]) -> str:
    return hashlib.sha256(b"".join(sorted(hashes))).hexdigest()


async def preview(
    casino: Casino,
    server: int,
    data: bytes,
    scale: str | None,
    cap: str | None,
    picks: Picks = NO_PICKS,
    more: Sequence[bytes] = (),
    *,
    add: bool = False,
) -> Preview:
    """What an import would do. This only reads."""
    factor = Fraction(1) if scale is None else balance_rows.read_scale(scale)
    async with casino.db.transaction(server) as tx:
        known, erased = await servers.find(tx), await privacy.hashes(tx)
        rules, limits = await house_rules.load(tx), Limits(CHIP, MAX_BALANCE)
    most = None if cap is None else amounts.exact(cap, AmountFor.CAP, limits, rules.currency)

    def read() -> Plan:
        found = balance_files.read(data, server, picks, more)
        plan = balance_rows.plan(found, factor, most, adds=add)
        for user_id in list(plan.balances) if erased else ():
            if known and erased_members.keyed_hash(known.hash_key, user_id) in erased:
                plan.refuse(user_id, tr("this member has had their data erased"))
        return plan

    plan = await asyncio.get_running_loop().run_in_executor(_READER, copy_context().run, read)
    user_ids, held = list(plan.balances), dict[int, Known]()
    for start in range(0, len(user_ids), batches.ROWS):
        batch = user_ids[start : start + batches.ROWS]
        async with casino.db.transaction(server) as tx:
            found = await accounts.find_all(tx, batch)
        players = (one for one in found if not one.starting_chips_due)
        held |= {one.user_id: Known(one.name, one.wallet.worth) for one in players}
        for user_id in batch if add else ():
            worth = held[user_id].worth if user_id in held else rules.starting_chips
            if worth + plan.balances[user_id] > MAX_BALANCE:
                plan.refuse(user_id, tr("it would take this member's balance over a trillion"))
                held.pop(user_id, None)
    async with casino.db.transaction(server) as tx:
        return Preview(
            plan,
            len(held),
            sum(one.worth for one in held.values()),
            await imports.applied_at(tx, plan.digest),
            _digest(erased),
            held,
            starting_chips=rules.starting_chips,
            without_room=len(user_ids) - len(plan.balances),
        )


async def propose(casino: Casino, server: int, id: int, preview: Preview) -> None:
    balances = sorted(preview.plan.balances.items())
    async with casino.db.transaction(server) as tx:
        terms = {
            "digest": preview.plan.digest,
            "applied_at": preview.applied_at,
            "erased": preview.erased,
            "added": preview.plan.adds,
        }
        await proposals.propose(
            casino, tx, id, **terms, accounts=len(balances), total=preview.total
        )
    for start in range(0, len(balances), _BATCH):
        async with casino.db.transaction(server) as tx:
            await imports.add_rows(tx, id, balances[start : start + _BATCH])


async def apply(casino: Casino, server: int, id: int, caller: Caller | None) -> tuple[int, Chips]:
    """One transaction, so whole or not at all. Returns the file's accounts, and its chips."""
    async with casino.db.transaction(server) as tx:
        terms = await proposals.accept(tx, id)
        if await imports.applied_at(tx, terms["digest"]) != terms["applied_at"]:
            raise CannotImport(ImportFlaw.IMPORTED_SINCE)
        if _digest(await privacy.hashes(tx)) != terms["erased"]:
            raise CannotImport(ImportFlaw.ERASED_SINCE)
        await servers.ensure(tx)
        actor = await members.staff_account(casino, tx, caller) if caller else None
        added = terms.get("added", False)
        facts = {"accounts": terms["accounts"], "total": terms["total"], "added": added}
        line = await admin_log.add(tx, actor, Deed.IMPORT, **facts)
        if added:
            await imports.add_to_balances(tx, id, line, (await house_rules.load(tx)).starting_chips)
            if await imports.largest_balance(tx, id) > MAX_BALANCE:
                raise CannotImport(ImportFlaw.NO_ROOM_SINCE)
        else:
            await imports.apply(tx, id, line)
        await imports.note_applied(tx, terms["digest"])
        await imports.unstage(tx, id)
        return terms["accounts"], terms["total"]


async def export(casino: Casino, server: int) -> list[bytes]:
    """Every member's chips, stakes in play included, as lines of CSV under a header."""
    return [_EXPORT_HEADER] + [line async for line in _exported(casino, server)]


async def export_files(casino: Casino, server: int) -> spreadsheets.Files:
    """The same, in files that Discord takes."""
    files = spreadsheets.Files(_EXPORT_HEADER)
    async for line in _exported(casino, server):
        files.add(line)
    return files


async def _exported(casino: Casino, server: int) -> AsyncIterator[bytes]:
    async for account in batches.read(casino.db, server, _accounts_after):
        if not account.starting_chips_due:  # imported back, their 0 would take the place of those
            yield spreadsheets.line(
                spreadsheets.user(account.user_id),
                spreadsheets.text(account.name),
                spreadsheets.chips(account.wallet.worth),
            )


async def _accounts_after(tx: Transaction, last: Account | None, limit: int) -> list[Account]:
    return await accounts.page(tx, last.user_id if last else 0, limit)


async def to_be_named(casino: Casino, server: int) -> list[int]:
    """The next imported members to look for in the server, so that an export can name them."""
    async with casino.db.transaction(server) as tx:
        return await accounts.nameless(tx, tx.now - _ABSENT_FOR, members.ROLL_CALL)


async def log_export(casino: Casino, caller: Caller) -> None:
    async with casino.db.transaction(caller.server) as tx:
        await admin_log.add(tx, await members.staff_account(casino, tx, caller), Deed.EXPORT)
