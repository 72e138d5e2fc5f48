"""An erased member's entries: each stays theirs until its event can no longer be corrected."""

from casino import erased_members
from casino.calendar import DAY
from casino.house import Casino
from casino.tournaments import ending
from casino.tournaments.signup import entrants
from storage import deadlines
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.tournaments import erased_entrants, roster, tournaments
from storage.tournaments.tournaments import Tournament

_TO_CORRECT = ending.CORRECTION_DAYS * DAY


def _is_open_to_change(event: Tournament, now: int) -> bool:
    return not event.over or ending.may_correct(event, now)


async def _binding_entries(tx: Transaction, account: Account) -> list[Tournament]:
    """The events that they may not enter again, or could still be disqualified from."""
    return [
        event
        for event, entrant in await roster.entered_since(tx, account, tx.now - _TO_CORRECT)
        if _is_open_to_change(event, tx.now) and not entrants.may_come_back(event, entrant)
    ]


async def _already_kept(tx: Transaction, user_id: int) -> set[int]:
    return set(await erased_entrants.accounts_of(tx, await erased_members.hash_of(tx, user_id)))


async def events_kept(tx: Transaction, user_id: int, account: Account | None = None) -> list[int]:
    """The ids of those in which their hash is kept, or would be once `account` is erased too."""
    to_keep = await _binding_entries(tx, account) if account else []
    return sorted(await _already_kept(tx, user_id) | {event.id for event in to_keep})


async def withdraw_and_remember(casino: Casino, tx: Transaction, account: Account) -> None:
    """An entry that they were free to take back is taken back, and leaves nothing."""
    binding = await _binding_entries(tx, account)
    await entrants.withdraw_everywhere(casino, tx, account, for_good=False)
    hash = await erased_members.hash_of(tx, account.user_id)
    for event in binding:
        await erased_entrants.add(tx, hash, event.id, account.id)
        await _look_again(casino, tx, event)


async def _look_again(casino: Casino, tx: Transaction, event: Tournament) -> None:
    at = event.ends_at + _TO_CORRECT + 1 if event.over else tx.now + DAY
    await casino.scheduler.set_date(tx, Kind.ERASED_ENTRANTS, event.id, at)


async def forget(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        if not await deadlines.take(tx, deadline.kind, deadline.ref):
            return
        event = await tournaments.find(tx, deadline.ref)
        if event and _is_open_to_change(event, tx.now):
            await _look_again(casino, tx, event)
        else:
            await erased_entrants.forget(tx, deadline.ref)
