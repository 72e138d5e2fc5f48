"""Things to do at a later time, kept as rows so that they outlive the process."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from storage.database import Shards, Transaction


class Kind(StrEnum):
    HAND = auto()  # refers to a solo round
    HAND_REDRAW = auto()  # refers to a solo round that the house has ended
    GRADING = auto()  # refers to a settled round whose grading failed
    GOALS = auto()  # likewise, for its missions and achievements
    ROLE = auto()  # refers to a member role, which is to be compared with Discord
    TABLE = auto()
    TABLE_IDLE = auto()
    TOURNAMENT = auto()  # its start, and then the end of its open play
    TOURNAMENT_ROLL = auto()  # the check that its winners are still members
    ENTRANTS_ROLL = auto()  # likewise its entrants, while others want their places
    WAITING_LIST = auto()  # a tournament has a place for whoever is next on it
    REGULARS = auto()  # a tournament has regulars of its series to enter
    TOURNAMENT_CALL = auto()
    TOURNAMENT_NEWS = auto()
    PODIUM_REDRAW = auto()  # refers to a correction
    NOTICE = auto()
    LEAGUE = auto()  # something has happened that its championship may follow from
    LEAGUE_REDRAW = auto()  # refers to a correction of one of its events
    OFFER = auto()  # refers to a challenge, which lapses
    OFFER_REDRAW = auto()  # refers to a challenge that was not accepted
    DROP = auto()  # the end of its day, even if it has closed sooner
    PROPOSAL = auto()
    ERASED_MEMBER = "trace"
    ERASED_ENTRANTS = auto()  # refers to a tournament, whose hashes may be due to go
    SEASON_END = auto()
    SEASON_ROLL = auto()  # these two refer to a season's number
    SEASON_NEWS = auto()
    LOBBY_REDRAW = auto()
    LOG_CHANNEL = auto()  # the admin log has lines to post
    BACKUP = auto()
    SERVER_ERASURE = auto()


class Deadline(NamedTuple):
    server: int
    kind: Kind
    ref: int


class Clock(NamedTuple):
    due_at: int
    span: int


async def clock(tx: Transaction, kind: Kind, ref: int) -> Clock | None:
    sql = "SELECT due_at, span FROM deadlines WHERE server_id = ? AND kind = ? AND ref = ?"
    row = await tx.first(sql, tx.server, kind, ref)
    return Clock(*row) if row else None


async def put(tx: Transaction, kind: Kind, ref: int, due_at: int, span: int | None) -> None:
    await tx.run(
        "INSERT INTO deadlines (server_id, kind, ref, due_at, span) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (server_id, kind, ref) "
        "DO UPDATE SET due_at = excluded.due_at, span = excluded.span",
        *(tx.server, kind, ref, due_at, span),
    )
    tx.wake_scheduler_at(due_at)


async def clear(tx: Transaction, kind: Kind, ref: int) -> None:
    sql = "DELETE FROM deadlines WHERE server_id = ? AND kind = ? AND ref = ?"
    await tx.run(sql, tx.server, kind, ref)


async def clear_hand_redraws(tx: Transaction, message_id: int) -> None:
    """Of the rounds that were played in one message."""
    await tx.run(
        "DELETE FROM deadlines WHERE server_id = ? AND kind = ? "
        "AND EXISTS (SELECT 1 FROM rounds WHERE id = deadlines.ref AND message_id = ?)",
        tx.server,
        Kind.HAND_REDRAW,
        message_id,
    )


async def unused_ref(tx: Transaction, kind: Kind) -> int:
    sql = "SELECT COALESCE(MAX(ref), 0) + 1 FROM deadlines WHERE server_id = ? AND kind = ?"
    return await tx.number(sql, tx.server, kind)


async def take(tx: Transaction, kind: Kind, ref: int) -> bool:
    """Clear a deadline in the transaction that does its work. False if it is no longer due."""
    row = await tx.first(
        "DELETE FROM deadlines WHERE server_id = ? AND kind = ? AND ref = ? AND due_at <= ? "
        "RETURNING ref",
        *(tx.server, kind, ref, tx.now),
    )
    return row is not None


async def nearest(tx: Transaction, limit: int, after: int = -1) -> list[tuple[int, Deadline]]:
    """The next deadlines of all our servers, each with its time."""
    sql = f"SELECT due_at, server_id, kind, ref FROM deadlines WHERE {tx.ours('server_id')}"
    rows = await tx.all(f"{sql} AND due_at > ? ORDER BY due_at LIMIT ?", after, limit)
    return [(due_at, Deadline(server, Kind(kind), ref)) for due_at, server, kind, ref in rows]


async def due(tx: Transaction) -> list[tuple[Deadline, bool]]:
    """Of all our servers, oldest first, each with whether it is a turn clock."""
    sql = f"SELECT server_id, kind, ref, span FROM deadlines WHERE {tx.ours('server_id')}"
    rows = await tx.all(f"{sql} AND due_at <= ? ORDER BY due_at", tx.now)
    return [(Deadline(server, Kind(kind), ref), bool(span)) for server, kind, ref, span in rows]


async def renew_clocks(tx: Transaction, shards: Shards | None = None) -> None:
    """Nobody loses a turn because the bot was down. Dates on the calendar stand."""
    whose = shards.hold("server_id") if shards else tx.ours("server_id")
    whose = f"server_id = {tx.server:d}" if tx.server else whose
    await tx.run(
        f"UPDATE deadlines SET due_at = ? + span WHERE span IS NOT NULL AND {whose}", tx.now
    )


async def bring_forward(tx: Transaction, furthest: Mapping[Kind, int]) -> None:
    """Leave no clock longer than its span, and no date further off than its kind may be."""
    update, ours = "UPDATE deadlines SET due_at = ? +", tx.ours("server_id")
    await tx.run(f"{update} span WHERE due_at > ? + span AND {ours}", tx.now, tx.now)
    await tx.many(
        f"{update} ? WHERE due_at > ? AND kind = ? AND {ours}",
        ((tx.now, seconds, tx.now + seconds, kind) for kind, seconds in furthest.items()),
    )


async def clear_all_but(tx: Transaction, kind: Kind) -> None:
    await tx.run("DELETE FROM deadlines WHERE server_id = ? AND kind <> ?", tx.server, kind)
