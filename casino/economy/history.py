"""A member's statement, a page at a time."""

from dataclasses import dataclass
from itertools import groupby

from casino.house import Caller, Casino
from storage import accounts, ledger
from storage.ledger import Line

PAGE = 10
NEWEST = 2**63 - 1
_MOST_ENTRIES = 20  # more than one round can have in a row


@dataclass(frozen=True)
class Statement:
    lines: list[Line]  # newest first; a run of one round's entries is one line
    newer: int | None = None  # where the neighbouring pages start
    older: int | None = None


async def statement(casino: Casino, caller: Caller, start: int, *, older: bool) -> Statement:
    async with casino.db.transaction(caller.server) as tx:
        account = await accounts.find(tx, caller.user_id)
        if account is None:
            return Statement([])
        limit = (PAGE + 1) * _MOST_ENTRIES
        entries = await ledger.statement(tx, account.wallet, start, limit, older=older)
    runs = [list(run) for _, run in groupby(entries, lambda e: e.ref if e.game else -e.id)]
    shown = sorted(runs[:PAGE], key=lambda run: -run[0].id)
    ids = [entry.id for run in shown for entry in run] or [start]
    further = len(runs) > PAGE
    return Statement(
        [run[0]._replace(amount=sum(entry.amount for entry in run)) for run in shown],
        newer=max(ids) if (start != NEWEST if older else further) else None,
        older=min(ids) if further or not older else None,
    )
