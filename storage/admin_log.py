"""Who did what. It names accounts, so an erased member's name is gone from it too."""

import json
from enum import StrEnum, auto
from typing import Any, NamedTuple

from storage.accounts import Account
from storage.database import Transaction

_NEWEST = 2**63 - 1


class Deed(StrEnum):
    SETTINGS = auto()
    CHIPS = auto()
    BAN = auto()
    LIFT = auto()
    VOID = auto()
    SEASON = auto()
    ROLE_FAILED = auto()
    TOURNAMENT = auto()
    DISQUALIFY = auto()
    CORRECTION = auto()
    FINISH = auto()
    LEAGUE = auto()
    GRANT_TO_ALL = auto()
    DROP = auto()
    DROP_CLOSED = auto()
    ITEM = auto()
    ORDER = auto()
    IMPORT = auto()
    EXPORT = auto()


class Did(StrEnum):
    """To a tournament, a league or an item."""

    CREATED = auto()
    EDITED = auto()
    STARTED = auto()
    STOPPED = auto()
    RESUMED = auto()
    CANCELLED = auto()


class Logged(NamedTuple):
    at: int
    actor: str | None
    target: str | None
    deed: Deed
    reason: str
    facts: dict[str, Any]


async def add(
    tx: Transaction,
    actor: Account | None,
    deed: Deed,
    target: Account | None = None,
    reason: str = "",
    **facts: object,
) -> int:
    return await tx.number(
        "INSERT INTO admin_log (server_id, at, actor_id, target_id, deed, reason, facts) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(tx.server, tx.now, actor.id if actor else None, target.id if target else None),
        *(deed, reason, json.dumps(facts)),
    )


def _facts(stored: str) -> dict[str, Any]:
    """Release 0.1.0 stored a phrase, whose first word is the code."""
    facts: dict[str, Any] = json.loads(stored)
    if " " in (did := facts.get("did", "")):
        facts |= {"did": did.split()[0], "options": did.split("`")[1::2]}
    return facts


class Numbered(NamedTuple):
    id: int
    line: Logged


def _about(account: Account, before: int, limit: int, *, grants: bool) -> str:
    """The condition for the latest lines of each kind, which has an index of its own."""
    kinds = [
        ("id", f"admin_log WHERE actor_id = {account.id:d}"),
        ("id", f"admin_log WHERE target_id = {account.id:d}"),
    ]
    if grants:
        paid = f"entries WHERE purse_id = {account.wallet.id:d} AND reason = 'grant'"
        kinds.append(("ref", paid))
    ids = " UNION ALL ".join(
        f"SELECT {id} FROM (SELECT {id} FROM {source} AND {id} < {before:d} "
        f"ORDER BY {id} DESC LIMIT {limit:d}) AS latest"
        for id, source in kinds
    )
    return f"l.server_id + 0 = ? AND l.id IN ({ids})"


async def _lines(tx: Transaction, which: str, skip: int, limit: int) -> list[Numbered]:
    rows = await tx.all(
        f"""
        SELECT l.id, l.at, actor.name, target.name, l.deed, l.reason, l.facts FROM admin_log l
        LEFT JOIN accounts actor ON actor.id = l.actor_id
        LEFT JOIN accounts target ON target.id = l.target_id
        WHERE {which} ORDER BY l.id DESC LIMIT ? OFFSET ?
        """,
        *(tx.server, limit, skip),
    )
    return [
        Numbered(id, Logged(at, actor, target, Deed(deed), reason, _facts(facts)))
        for id, at, actor, target, deed, reason, facts in rows
    ]


async def latest(
    tx: Transaction, skip: int, limit: int, about: Account | None = None, *, grants: bool = False
) -> list[Logged]:
    """With `grants`, lines about an account include those that paid it among many."""
    which = _about(about, _NEWEST, skip + limit, grants=grants) if about else "l.server_id = ?"
    return [line for _, line in await _lines(tx, which, skip, limit)]


async def naming(
    tx: Transaction, after: Numbered | None, limit: int, *, account: Account
) -> list[Numbered]:
    """The newest first."""
    before = after.id if after else _NEWEST
    return await _lines(tx, _about(account, before, limit, grants=False), 0, limit)


async def reset_since(tx: Transaction, at: int) -> bool:
    """Whether a season has ended with a reset of the balances."""
    sql = f"SELECT facts FROM admin_log WHERE server_id = ? AND deed = '{Deed.SEASON}' AND at >= ?"
    rows = await tx.all(sql, tx.server, at)
    return any(json.loads(facts)["reset_to"] is not None for (facts,) in rows)
