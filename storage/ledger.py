"""Purses, and the append-only entries that are the only way to change them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from games.chips import Chips
from storage import supply
from storage.database import Transaction, placeholders
from storage.supply import Movement


class Reason(StrEnum):
    WELCOME = auto()
    DAILY = auto()
    ROLE_BONUS = auto()  # what a role adds to that
    FORFEIT = auto()
    GIFT = auto()  # refers to the other account
    CHALLENGE_STAKE = auto()  # so do these three
    CHALLENGE_BACK = auto()
    CHALLENGE_WON = auto()
    MISSION = auto()
    PUZZLE = auto()
    PURCHASE = auto()  # refers to the purchase, as its refund does
    DROP = auto()  # refers to the drop
    RESET = auto()  # refers to the season that ended
    # These refer to a line of the admin log.
    GRANT = auto()
    IMPORT = auto()
    IMPORT_ADDED = auto()
    # These refer to a tournament.
    BUY_IN = auto()
    BUY_IN_BACK = auto()
    HOUSE_PRIZE = auto()
    PRIZE = auto()
    CORRECTION = auto()
    RAKE = auto()
    TICKET = auto()
    STACK = auto()
    # These refer to a round.
    STAKE = auto()
    FEE = auto()
    PAYOUT = auto()
    REFUND = auto()


ROUND_REASONS = (Reason.STAKE, Reason.FEE, Reason.PAYOUT, Reason.REFUND)
CHALLENGE_REASONS = (Reason.CHALLENGE_STAKE, Reason.CHALLENGE_BACK, Reason.CHALLENGE_WON)
OF_A_CHALLENGE = "reason IN (" + ", ".join(f"'{reason}'" for reason in CHALLENGE_REASONS) + ")"
OF_A_ROUND = "reason IN (" + ", ".join(f"'{reason}'" for reason in ROUND_REASONS) + ")"
_APART_FROM_ROUNDS = OF_A_ROUND.replace("IN", "NOT IN")  # word for word as its index has it
# These move chips between purses, or move a tournament's own. Rounds are counted as they settle.
_WITHIN_THE_SUPPLY = {
    *ROUND_REASONS,
    *CHALLENGE_REASONS,
    *(
        Reason.GIFT,
        Reason.BUY_IN,
        Reason.BUY_IN_BACK,
        Reason.PRIZE,
        Reason.CORRECTION,
        Reason.STACK,
    ),
}
_MOVE_CHIPS = (
    "UPDATE purses SET balance = balance + ?, worth = worth + ? WHERE server_id = ? AND id = ?"
)
_ADD_ENTRY = (
    "INSERT INTO entries (server_id, purse_id, amount, reason, ref, at) VALUES (?, ?, ?, ?, ?, ?)"
)


class Entry(NamedTuple):
    amount: Chips
    reason: Reason
    ref: int | None = None


@dataclass
class Purse:
    id: int
    balance: Chips = 0
    worth: Chips = 0
    tournament_id: int = 0  # 0 for a wallet, and negative for a challenge

    @property
    def in_play(self) -> Chips:
        return self.worth - self.balance


async def post(tx: Transaction, purse: Purse, *entries: Entry, in_play: Chips = 0) -> None:
    """Move chips. The database refuses an overdraft, whatever the caller believed.

    `in_play` is how much more the purse has at stake afterwards.
    """
    moving = [entry for entry in entries if entry.amount]
    if not moving and not in_play:
        return
    amount = sum(entry.amount for entry in moving)
    ((purse.balance, purse.worth),) = await tx.all(
        f"{_MOVE_CHIPS} RETURNING balance, worth",
        *(amount, amount + in_play, tx.server, purse.id),
    )
    await tx.many(_ADD_ENTRY, ((tx.server, purse.id, *entry, tx.now) for entry in moving))
    await _count(tx, moving)


class Posting(NamedTuple):
    """What `post` takes."""

    purse: Purse
    entries: Sequence[Entry]
    in_play: Chips = 0


async def post_all(tx: Transaction, postings: Sequence[Posting]) -> None:
    """As `post` does for each, in three statements however many seats a round has."""
    if len(postings) <= 1:
        for purse, entries, in_play in postings:
            await post(tx, purse, *entries, in_play=in_play)
        return
    amounts = [sum(entry.amount for entry in one.entries) for one in postings]
    await tx.many(
        _MOVE_CHIPS,
        (
            (amount, amount + one.in_play, tx.server, one.purse.id)
            for one, amount in zip(postings, amounts, strict=True)
        ),
    )
    moving = [(one.purse, entry) for one in postings for entry in one.entries if entry.amount]
    await tx.many(_ADD_ENTRY, ((tx.server, purse.id, *entry, tx.now) for purse, entry in moving))
    await _count(tx, (entry for _, entry in moving))
    await _read_again(tx, [one.purse for one in postings])


async def _read_again(tx: Transaction, purses: Sequence[Purse]) -> None:
    rows = await tx.all(
        "SELECT id, balance, worth FROM purses "
        f"WHERE server_id + 0 = ? AND id IN ({placeholders(purses)})",
        *(tx.server, *(purse.id for purse in purses)),
    )
    found = {id: figures for id, *figures in rows}
    for purse in purses:
        purse.balance, purse.worth = found[purse.id]


async def post_each(tx: Transaction, postings: Iterable[tuple[Purse, Entry]]) -> None:
    """As `post` does, for thousands of purses in two statements."""
    moving = [(purse, entry) for purse, entry in postings if entry.amount]
    await tx.many(
        _MOVE_CHIPS,
        ((entry.amount, entry.amount, tx.server, purse.id) for purse, entry in moving),
    )
    await tx.many(_ADD_ENTRY, ((tx.server, purse.id, *entry, tx.now) for purse, entry in moving))
    await _count(tx, (entry for _, entry in moving))
    for purse, entry in moving:
        purse.balance += entry.amount
        purse.worth += entry.amount


async def _count(tx: Transaction, entries: Iterable[Entry]) -> None:
    totals = Counter[str]()
    for entry in (entry for entry in entries if entry.reason not in _WITHIN_THE_SUPPLY):
        totals[entry.reason] += entry.amount
    if totals:
        await supply.add(tx, (Movement(*total) for total in totals.items()))


async def claim(tx: Transaction, interaction_id: int) -> bool:
    """True the first time that an interaction is acted on, and never again."""
    sql = "INSERT INTO actions (id, server_id) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING id"
    return await tx.first(sql, interaction_id, tx.server) is not None


class Line(NamedTuple):
    """An entry as a statement shows it."""

    id: int
    at: int
    amount: Chips
    reason: str
    ref: int | None
    game: str | None
    status: str | None
    other_name: str | None  # of the other party to a gift or a challenge, or of what was bought


_REFERRED_TO = f"""
    LEFT JOIN rounds r ON {OF_A_ROUND} AND r.id = e.ref
    LEFT JOIN accounts a ON (e.reason = '{Reason.GIFT}' OR {OF_A_CHALLENGE}) AND a.id = e.ref
    LEFT JOIN purchases p ON e.reason = '{Reason.PURCHASE}' AND p.id = e.ref
    LEFT JOIN items i ON i.id = p.item_id
"""


async def statement(
    tx: Transaction, purse: Purse, start: int, limit: int, *, older: bool
) -> list[Line]:
    """The entries on one side of entry `start`, nearest first."""
    side, order = ("<", "DESC") if older else (">", "ASC")
    rows = await tx.all(
        f"""
        SELECT e.id, e.at, e.amount, e.reason, e.ref, r.game, r.status, COALESCE(a.name, i.name)
        FROM entries e {_REFERRED_TO}
        WHERE e.server_id = ? AND e.purse_id = ? AND e.id {side} ? ORDER BY e.id {order} LIMIT ?
        """,
        *(tx.server, purse.id, start, limit),
    )
    return [Line(*row) for row in rows]


async def history(
    tx: Transaction, purse: Purse, start: int, limit: int, *, older: bool
) -> list[Line]:
    """As `statement`, with each round as one line at its last entry, and no bet taken back."""
    side, order = ("<", "DESC") if older else (">", "ASC")
    rows = await tx.all(
        f"""
        SELECT e.id, e.at, line.amount, e.reason, e.ref, r.game, r.status, COALESCE(a.name, i.name)
        FROM (
            SELECT * FROM (
                SELECT id, amount FROM entries WHERE purse_id = ? AND {_APART_FROM_ROUNDS}
                AND id {side} ? ORDER BY id {order} LIMIT ?
            ) AS others UNION ALL SELECT * FROM (
                SELECT last_entry, SUM(paid - staked) FROM seats WHERE purse_id = ?
                AND last_entry {side} ? GROUP BY last_entry ORDER BY last_entry {order} LIMIT ?
            ) AS played ORDER BY id {order} LIMIT ?
        ) AS line CROSS JOIN entries e {_REFERRED_TO}
        WHERE e.id = line.id AND e.server_id = ? ORDER BY e.id {order}
        """,
        *(purse.id, start, limit) * 2,
        *(limit, tx.server),
    )
    return [Line(*row) for row in rows]


class Posted(NamedTuple):
    id: int
    at: int
    purse_id: int
    amount: Chips
    reason: str
    ref: int


_POSTED = f"SELECT {', '.join(Posted._fields)} FROM entries WHERE server_id = ?"


async def last_entry(tx: Transaction, purse: Purse) -> int:
    sql = "SELECT id FROM entries WHERE server_id = ? AND purse_id = ? ORDER BY id DESC LIMIT 1"
    row = await tx.first(sql, tx.server, purse.id)
    return row[0] if row else 0


async def apart_from_rounds(
    tx: Transaction, after: Posted | None, limit: int, *, purse: Purse, up_to: int
) -> list[Posted]:
    """A purse's other entries, as far as entry `up_to`, the oldest first."""
    rows = await tx.all(
        f"{_POSTED} AND purse_id = ? AND {_APART_FROM_ROUNDS} AND id > ? AND id <= ? "
        "ORDER BY id LIMIT ?",
        *(tx.server, purse.id, after.id if after else 0, up_to, limit),
    )
    return [Posted(*row) for row in rows]


async def gifts(tx: Transaction, after: Posted | None, limit: int, *, since: int) -> list[Posted]:
    """Both entries of each of the server's gifts, the oldest first."""
    at, id = (after.at, after.id) if after else (since, 0)
    rows = await tx.all(
        f"{_POSTED} AND reason = '{Reason.GIFT}' AND (at, id) > (?, ?) ORDER BY at, id LIMIT ?",
        *(tx.server, at, id, limit),
    )
    return [Posted(*row) for row in rows]


async def reset_wallets(tx: Transaction, to: Chips, season: int) -> None:
    """Bring every wallet to one figure, with an entry each. No stake may be in play."""
    differing = (
        "server_id = ? AND tournament_id = 0 AND balance <> ? AND EXISTS "
        "(SELECT 1 FROM accounts a WHERE a.id = account_id AND a.user_id IS NOT NULL "
        "AND a.starting_chips_due = 0)"
    )
    sql = f"SELECT COALESCE(SUM(? - balance), 0) FROM purses WHERE {differing}"
    await supply.add(tx, [Movement(Reason.RESET, await tx.number(sql, to, tx.server, to))])
    await tx.run(
        "INSERT INTO entries (server_id, purse_id, amount, reason, ref, at) "
        f"SELECT server_id, id, ? - balance, ?, ?, ? FROM purses WHERE {differing}",
        *(to, Reason.RESET, season, tx.now, tx.server, to),
    )
    await tx.run(
        f"UPDATE purses SET balance = ?, worth = ? WHERE {differing}", to, to, tx.server, to
    )
