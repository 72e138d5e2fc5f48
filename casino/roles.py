"""The record of who holds a role. A member has it while any award or purchase of theirs runs.

Each change is written in the transaction that decides it, with a deadline for the job that tells
Discord (`casino.upkeep.member_roles`).
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from casino import house_rules
from casino.calendar import DAY
from casino.house import Casino
from casino.refusals import StaffRoleHandedOut
from storage import accounts, roles
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.roles import Reason as Reason
from storage.roles import Record, Title

FORGET_AFTER = 30 * DAY  # an erased member, if Discord will not let their role be taken


class Handover(NamedTuple):
    gained: Sequence[Account] = ()
    lost: Sequence[Account] = ()


async def check_can_hand_out(tx: Transaction, role_id: int | None) -> None:
    """Refuse to sell the staff role, or to make it a prize."""
    if role_id and role_id == (await house_rules.load(tx)).staff_role:
        raise StaffRoleHandedOut(role_id)


async def award(
    casino: Casino,
    tx: Transaction,
    reason: Reason,
    ref: int,
    role_id: int | None,
    winners: Sequence[Account],
) -> Handover:
    """Give a title's role to its winners, if any, and end the reign of the last title with it.

    A second call for the same title is a correction, which changes nothing once it has passed on.
    """
    if role_id is None and reason is not Reason.SEASON:
        return Handover()
    ending: list[Record] = []
    title = await roles.title(tx, reason, ref)
    if title is None:
        title, ending = await _succeed(tx, Title(reason, ref, role_id))
    if title.passed_on:
        return Handover()

    former = {}
    for record in [*ending, *await roles.records_for(tx, reason, ref)]:
        former[record.account_id] = await accounts.get(tx, record.account_id)
        await end(casino, tx, former[record.account_id], record)
    holders = {}
    for winner in winners:
        if title.role_id and winner.user_id:
            holders[winner.id] = winner
            await begin(casino, tx, winner, Record(reason, ref, winner.id, title.role_id))
    return Handover(
        gained=[account for id, account in holders.items() if id not in former],
        lost=[account for id, account in former.items() if id not in holders],
    )


async def _succeed(tx: Transaction, new: Title) -> tuple[Title, list[Record]]:
    """Enter a new title. Returns it, and the records of those that pass on to it."""
    reigning, ending = await roles.reigning(tx), []
    # A season follows the last whatever its role, and can be declared after a later one.
    seasons = [one for one in reigning if one.reason == new.reason == Reason.SEASON]
    if any(season.ref > new.ref for season in seasons):
        new = new._replace(passed_on=1)
    else:
        for earlier in reigning:
            if earlier in seasons or earlier.role_id == new.role_id:
                await roles.save_title(tx, earlier._replace(passed_on=1))
                ending += await roles.records_for(tx, earlier.reason, earlier.ref)
    await roles.save_title(tx, new)
    return new, ending


async def begin(casino: Casino, tx: Transaction, holder: Account, record: Record) -> int:
    """Returns the id of the member role."""
    await roles.save_record(tx, record)
    id = await roles.member_role_id(tx, holder.user_id, record.role_id)
    await review(casino, tx, [id])
    return id


async def end(casino: Casino, tx: Transaction, holder: Account, record: Record) -> None:
    await roles.remove_record(tx, record)
    await review(casino, tx, [await roles.member_role_id(tx, holder.user_id, record.role_id)])


async def end_all(casino: Casino, tx: Transaction, account: Account) -> None:
    """For an erasure. Their user id is kept only until the roles have been taken back."""
    for record in await roles.records_of(tx, account.user_id):
        await roles.remove_record(tx, record)
    await review(casino, tx, await roles.forget_by(tx, account.user_id, tx.now + FORGET_AFTER))


async def held_by(tx: Transaction, account: Account) -> list[int]:
    """The ids of the roles that they have won or bought, and still hold."""
    return sorted({record.role_id for record in await roles.records_of(tx, account.user_id)})


def last_end(records: Iterable[Record]) -> int | None:
    """When all of these have run out. None if one has no end, or if there are none."""
    ends = [record.ends_at for record in records]
    return None if None in ends else max(filter(None, ends), default=None)


async def review(casino: Casino, tx: Transaction, member_role_ids: Iterable[int]) -> None:
    """Have the job compare these with Discord."""
    for id in member_role_ids:
        await casino.scheduler.set_date(tx, Kind.ROLE, id, tx.now)
