"""Who did what. It names accounts, so an erased member's name is gone from it too."""

import json
from enum import StrEnum, auto
from typing import Any, NamedTuple

from storage import deadlines, servers
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind

POST_AFTER = 3  # seconds in which lines gather for the log channel, and so between its messages
_TOLD_AGAIN_AFTER = 86_400  # seconds, for a failure that goes on
_RECENT_LINES = 20  # among which that failure is looked for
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
    LOBBY = auto()
    TABLE_CLOSED = auto()
    ORDERED = auto()
    POST_FAILED = auto()
    LISTING_FAILED = auto()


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
    """Returns the line's id. If the server has a log channel, the line will be posted there."""
    if await _last_posted(tx) is not None:
        await post_soon(tx)
    return await tx.number(
        "INSERT INTO admin_log (server_id, at, actor_id, target_id, deed, reason, facts) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(tx.server, tx.now, actor.id if actor else None, target.id if target else None),
        *(deed, reason, json.dumps(facts)),
    )


async def add_failure(tx: Transaction, deed: Deed, **facts: object) -> None:
    """Something that the bot could not do, unless the log has just said the same."""
    server = await servers.find(tx)
    if server is None or server.state == servers.ERASING:
        return
    for line in await latest(tx, 0, _RECENT_LINES):
        if (line.deed, line.facts) == (deed, facts) and line.at > tx.now - _TOLD_AGAIN_AFTER:
            return
    await add(tx, None, deed, None, "", **facts)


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


async def _lines(
    tx: Transaction, which: str, skip: int, limit: int, order: str = "DESC"
) -> list[Numbered]:
    rows = await tx.all(
        f"""
        SELECT l.id, l.at, actor.name, target.name, l.deed, l.reason, l.facts FROM admin_log l
        LEFT JOIN accounts actor ON actor.id = l.actor_id
        LEFT JOIN accounts target ON target.id = l.target_id
        WHERE {which} ORDER BY l.id {order} LIMIT ? OFFSET ?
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


async def has_put_out(tx: Transaction, actor: Account, event_id: int) -> bool:
    """Whether someone whom they banned or disqualified has played in that event, and is out."""
    row = await tx.first(
        "SELECT 1 FROM admin_log l JOIN entrants e ON e.account_id = l.target_id "
        "WHERE l.server_id + 0 = ? AND l.actor_id = ? AND l.deed IN (?, ?) "
        "AND e.tournament_id + 0 = ? AND e.withdrawn = 1 AND e.played > 0 LIMIT 1",
        *(tx.server, actor.id, Deed.BAN, Deed.DISQUALIFY, event_id),
    )
    return row is not None


# The log channel


async def _last_posted(tx: Transaction) -> int | None:
    row = await tx.first("SELECT log_posted FROM servers WHERE id = ?", tx.server)
    return row[0] if row else None


async def start_posting(tx: Transaction) -> None:
    """From the next line on."""
    newest = "SELECT COALESCE(MAX(id), 0) FROM admin_log WHERE server_id = ?"
    await tx.run(f"UPDATE servers SET log_posted = ({newest}) WHERE id = ?", tx.server, tx.server)


async def stop_posting(tx: Transaction) -> None:
    await tx.run("UPDATE servers SET log_posted = NULL WHERE id = ?", tx.server)


async def post_soon(tx: Transaction) -> None:
    """A deadline that is set stays, so that a stream of lines cannot put it off."""
    if await deadlines.clock(tx, Kind.LOG_CHANNEL, 0) is None:
        await deadlines.put(tx, Kind.LOG_CHANNEL, 0, tx.now + POST_AFTER, None)


async def unposted(tx: Transaction, limit: int) -> list[Numbered]:
    """The oldest first."""
    if (last := await _last_posted(tx)) is None:
        return []
    return await _lines(tx, f"l.server_id = ? AND l.id > {last:d}", 0, limit, order="ASC")


async def note_posted(tx: Transaction, last_id: int) -> None:
    """This changes nothing if posting has stopped, or started afresh, meanwhile."""
    sql = "UPDATE servers SET log_posted = ? WHERE id = ? AND log_posted < ?"
    await tx.run(sql, last_id, tx.server, last_id)
