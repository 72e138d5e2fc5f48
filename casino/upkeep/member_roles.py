"""The database's side of the job that brings a member's role in Discord into line with its records.

Nothing is held while Discord is asked, so `finish` reads the records again.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from casino import roles
from casino.calendar import HOUR
from casino.economy import shop
from casino.house import Casino
from storage import admin_log, deadlines
from storage import roles as stored
from storage.admin_log import Deed
from storage.database import NO_SERVER, Transaction
from storage.deadlines import Kind
from storage.economy import shop as stored_shop
from storage.roles import MemberRole, Reason, Record

TRY_AGAIN = HOUR


class Outcome(Enum):
    IN_LINE = auto()
    MEMBER_LEFT = auto()
    ROLE_DELETED = auto()
    REFUSED = auto()
    BOT_REMOVED = auto()


@dataclass(frozen=True)
class Task:
    held: MemberRole
    records: list[Record]  # with none, the role is to be taken
    sales: list[int]  # the purchases that wait for it to be given

    @property
    def as_a_sale(self) -> bool:
        """Whether the role must still be one that may be sold."""
        return bool(self.sales) or all(one.reason == Reason.PURCHASE for one in self.records)


async def _task(tx: Transaction, held: MemberRole) -> Task:
    records = [r for r in await stored.records_of(tx, held.user_id) if r.role_id == held.role_id]
    bought = [record.ref for record in records if record.reason == Reason.PURCHASE]
    return Task(held, records, await stored_shop.to_be_given(tx, bought))


async def due(casino: Casino, server: int, id: int) -> Task | None:
    async with casino.db.transaction(server) as tx:
        date = await deadlines.clock(tx, Kind.ROLE, id)
        if date is None or date.due_at > tx.now:
            return None
        if held := await stored.member_role(tx, id):
            return await _task(tx, held)
        await deadlines.clear(tx, Kind.ROLE, id)  # its server is being erased
        return None


async def about_to_give(casino: Casino, server: int, task: Task) -> None:
    """Written first, since Discord may give the role and its answer be lost."""
    async with casino.db.transaction(server) as tx:
        if held := await stored.member_role(tx, task.held.id):
            held.given = 1
            await stored.save_member_role(tx, held)


async def finish(casino: Casino, server: int, task: Task, outcome: Outcome) -> MemberRole | None:
    """Returns what is still kept of it."""
    async with casino.db.transaction(server) as tx:
        held = await stored.member_role(tx, task.held.id)
        await deadlines.clear(tx, Kind.ROLE, task.held.id)
        if held is None:
            return None
        await _tell_admins(tx, task, outcome)
        await _note(tx, held, task, outcome)
        now = await _task(tx, held)
        forgotten = held.forget_at is not None and held.forget_at <= tx.now
        if not now.records and (forgotten or not held.given):
            await stored.remove_member_role(tx, held.id)
            return None
        if at := _next_look(tx, task, now, outcome):
            await casino.scheduler.set_date(tx, Kind.ROLE, held.id, at)
        return held


async def _note(tx: Transaction, held: MemberRole, task: Task, outcome: Outcome) -> None:
    for purchase_id in task.sales:
        await shop.settle_role(tx, purchase_id, given=outcome is Outcome.IN_LINE)
    await stored.remove_expired(tx, held.user_id)
    if outcome is Outcome.ROLE_DELETED:
        held.given = 0
        for record in task.records:
            await stored.remove_record(tx, record)
    elif outcome in (Outcome.REFUSED, Outcome.BOT_REMOVED):
        held.given = task.held.given  # this try gave nothing
    elif not task.records:
        held.given = 0
    held.refused = int(outcome is Outcome.REFUSED)
    await stored.save_member_role(tx, held)


def _next_look(tx: Transaction, before: Task, now: Task, outcome: Outcome) -> int | None:
    refunded = before.sales and outcome is not Outcome.IN_LINE
    if now.sales or refunded or bool(now.records) != bool(before.records):
        return tx.now
    if outcome in (Outcome.REFUSED, Outcome.BOT_REMOVED):
        return tx.now + TRY_AGAIN
    return roles.last_end(now.records)


async def _tell_admins(tx: Transaction, task: Task, outcome: Outcome) -> None:
    """In the log, when trouble begins. `/casino check` shows it for as long as it lasts."""
    undeliverable = outcome is Outcome.ROLE_DELETED and task.records and not task.held.given
    if not (undeliverable or (outcome is Outcome.REFUSED and not task.held.refused)):
        return
    await admin_log.add_failure(
        tx, Deed.ROLE_FAILED, role=task.held.role_id, give=bool(task.records)
    )


async def review(casino: Casino, server: int, ids: Iterable[int]) -> None:
    async with casino.db.transaction(server) as tx:
        await roles.review(casino, tx, ids)


async def everywhere(casino: Casino) -> list[tuple[int, MemberRole]]:
    async with casino.db.transaction(NO_SERVER) as tx:
        return await stored.everywhere(tx)
