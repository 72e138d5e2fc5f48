"""A member's statement, a page at a time."""

from dataclasses import dataclass

from casino import house_rules
from casino.house import Caller, Casino
from storage import accounts, ledger
from storage.ledger import Line

PAGE = 7  # a line may take three on a phone
NEWEST = 2**63 - 1


@dataclass(frozen=True)
class Statement:
    lines: list[Line]  # newest first
    newer: int | None = None  # where the neighbouring pages start
    older: int | None = None
    currency: str = "chips"


async def statement(
    casino: Casino, caller: Caller, start: int, *, older: bool, of: int = 0
) -> Statement:
    """The caller's, or with `of` that user's."""
    async with casino.db.transaction(caller.server) as tx:
        account = await accounts.find(tx, of or caller.user_id)
        if account is None:
            return Statement([])
        currency = (await house_rules.load(tx)).currency
        found = await ledger.history(tx, account.wallet, start, PAGE + 1, older=older)
    shown = sorted(found[:PAGE], key=lambda line: -line.id)
    ids, further = [line.id for line in shown] or [start], len(found) > PAGE
    return Statement(
        shown,
        newer=max(ids) if (start != NEWEST if older else further) else None,
        older=min(ids) if further or not older else None,
        currency=currency,
    )
