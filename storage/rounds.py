"""Rounds as they are kept: seeds, seats, bets and moves."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby
from typing import NamedTuple

from games.chips import Chips
from games.round import Bets, Move
from games.shuffle import Seeds
from storage import accounts, servers
from storage.accounts import Account
from storage.database import Row, Transaction
from storage.ledger import OF_A_ROUND, Purse


class Status(StrEnum):
    BETTING = auto()  # at a shared table, before the deal
    OPEN = auto()
    SETTLED = auto()
    VOID = auto()


class CutShort(StrEnum):
    """Why the house played a round out early, or voided it. A malfunction has no code."""

    RESET = auto()
    EVENT_OVER = auto()
    CHANNEL_LOST = auto()
    ADMIN = auto()
    RESTORE = auto()


class Message(NamedTuple):
    """Where in Discord something is shown."""

    channel_id: int
    message_id: int


class Earned(NamedTuple):
    """A mission that a round completed, with its pay, or an achievement."""

    account_id: int
    code: str
    paid: Chips = 0


@dataclass
class Seat:
    player: Account
    purse: Purse
    bets: Bets
    phrase: str
    interaction_id: int
    staked: Chips = 0
    paid: Chips = 0

    @property
    def net(self) -> Chips:
        return self.paid - self.staked


class Placed(NamedTuple):
    number: int
    seat: Seat


@dataclass
class StoredRound:
    id: int
    game: str
    rules_version: int
    status: Status
    seeds: Seeds
    seats: list[Seat]
    moves: str = ""
    timed_out: bool = False
    message: Message | None = None
    forced_from: int | None = None  # where in the log the house cut a player short
    cut_short: str = ""
    away: frozenset[int] = frozenset()  # at a shared table, the seats whose time ran out
    dealing: str = ""
    shared: bool = False
    earned: Sequence[Earned] = ()

    @property
    def open(self) -> bool:
        return self.status is Status.OPEN

    @property
    def tournament_id(self) -> int:
        """Of the stacks that it is played from, or 0 for wallets."""
        return self.seats[0].purse.tournament_id if self.seats else 0

    @property
    def finished(self) -> bool:
        """Only then may its server seed be told."""
        return self.status in (Status.SETTLED, Status.VOID)

    @property
    def log(self) -> list[tuple[int, Move]]:
        pairs = (played.rstrip("!").split("=") for played in self.moves.split())
        return [(int(seat), Move.parse(move)) for seat, move in pairs]

    def moves_of(self, seat: int) -> list[Move]:
        own = (played for played in self.moves.split() if played.startswith(f"{seat}="))
        return [Move.parse(played.rstrip("!").partition("=")[2]) for played in own]

    @property
    def made_short(self) -> set[int]:
        """The places in the log of moves made with too few chips for a dearer one."""
        return {at for at, played in enumerate(self.moves.split()) if played.endswith("!")}

    def add_move(self, seat: int, move: Move, *, short: bool) -> None:
        mark = "!" if short else ""
        self.moves = f"{self.moves} {seat}={move}{mark}".lstrip()


_ROUND = (
    "r.id, r.game, r.rules_version, r.status, r.server_seed, r.client_seed, r.moves, r.timed_out, "
    "r.forced_from, r.cut_short, r.away, r.dealing, r.shared, r.earned, r.channel_id, r.message_id"
)
_SELECT_ANY_SEATS = f"""
    SELECT {_ROUND},
           s.bets, s.phrase, s.interaction_id, s.staked, s.paid, p.id, p.balance, p.worth,
           p.tournament_id,
           {accounts.COLUMNS}
    FROM rounds r
    JOIN seats s ON s.round_id = r.id
    JOIN purses p ON p.id = s.purse_id
    JOIN accounts a ON a.id = s.account_id
    {accounts.JOIN_WALLET}
"""
# For whole rounds. These columns grow with an arena's seats, so they come with the first alone.
# Until the deal they are empty, and the deal numbers the seats from 0.
SELECT = re.sub(
    r"r\.(client_seed|moves|away|earned)\b",
    r"CASE WHEN s.seat = 0 OR r.dealing = '' THEN r.\1 ELSE '' END",
    _SELECT_ANY_SEATS,
)
_LATEST_SOLO = (
    SELECT.replace("FROM rounds r", f", {servers.COLUMNS} FROM rounds r")
    + """
    LEFT JOIN servers ON servers.id = r.server_id
    WHERE r.id = (
        SELECT round_id FROM places JOIN accounts ON id = account_id
        WHERE accounts.server_id = ? AND user_id = ? AND game = ?
    ) ORDER BY s.seat
    """
)
_PLAYED_AFTER = (
    "SELECT DISTINCT round_id FROM seats "
    "WHERE server_id = ? AND account_id = ? AND round_id > ? ORDER BY round_id LIMIT ?"
)
_SERVER = len(servers.Server._fields)
_ANY_GAME = "? = ''"
# Where a history shows the seat, which is therefore written after its entries.
_LAST_ENTRY = (
    f"(SELECT id FROM entries WHERE purse_id = ? AND ref = ? AND {OF_A_ROUND} "
    "ORDER BY id DESC LIMIT 1)"
)
_SEAT, _PLAYER = 16, 25  # where each part of a row begins


def from_rows(rows: Sequence[Row]) -> list[StoredRound]:
    """Gather the rows of `SELECT`, which must come round by round in seat order."""
    return [_round(list(seats)) for _, seats in groupby(rows, key=lambda row: row[0])]


def _round(rows: Sequence[Row]) -> StoredRound:
    # Seats that share a purse share one object, so that each sees what the others spend.
    purses: dict[int, Purse] = {}
    seats = []
    for row in rows if len(rows[0]) > _SEAT else ():
        bets, phrase, interaction_id, staked, paid, purse_id, *figures = row[_SEAT:_PLAYER]
        player = accounts.from_row(row[_PLAYER:])
        player.wallet = purses.setdefault(player.wallet.id, player.wallet)
        purse = purses.setdefault(purse_id, Purse(purse_id, *figures))
        seats.append(Seat(player, purse, json.loads(bets), phrase, interaction_id, staked, paid))
    id, game, version, status, server, client, moves, timed_out, *rest = rows[0][:_SEAT]
    forced, cut_short, away, dealing, shared, earned, *where = rest
    return StoredRound(
        id,
        game,
        version,
        Status(status),
        Seeds(server, client),
        seats,
        moves,
        timed_out=bool(timed_out),
        message=Message(*where) if all(where) else None,
        forced_from=forced,
        cut_short=cut_short,
        away=frozenset(map(int, away.split())),
        dealing=dealing,
        shared=bool(shared),
        earned=[Earned(*one) for one in json.loads(earned)] if earned else (),
    )


async def find(tx: Transaction, id: int) -> StoredRound | None:
    where = "WHERE r.server_id = ? AND r.id = ?"
    rows = await tx.all(f"{SELECT} {where} ORDER BY s.seat", tx.server, id)
    # A table's round has no seats until someone bets.
    return _round(rows) if rows else await without_seats(tx, id)


async def without_seats(tx: Transaction, id: int) -> StoredRound | None:
    sql = f"SELECT {_ROUND} FROM rounds r WHERE r.server_id = ? AND r.id = ?"
    rows = await tx.all(sql, tx.server, id)
    return _round(rows) if rows else None


async def seat_of(tx: Transaction, id: int | None, player: Account) -> Placed | None:
    """One player's seat in a shared round. Nothing of the other seats is read."""
    if id is None:
        return None
    # The subquery keeps SQLite to the account's index, or it would go through the round's seats.
    row = await tx.first(
        "SELECT s.seat, s.bets, s.phrase, s.interaction_id, s.staked, s.paid, "
        "p.id, p.balance, p.worth, p.tournament_id FROM seats s JOIN purses p ON p.id = s.purse_id "
        "WHERE s.server_id = ? AND (s.round_id, s.seat) = "
        "(SELECT round_id, seat FROM seats WHERE round_id = ? AND account_id = ? LIMIT 1)",
        tx.server,
        id,
        player.id,
    )
    if row is None:
        return None
    number, bets, phrase, interaction_id, staked, paid, *purse = row
    seat = Seat(player, Purse(*purse), json.loads(bets), phrase, interaction_id, staked, paid)
    return Placed(number, seat)


async def next_seat(tx: Transaction, id: int) -> int:
    """The number to give, which is 0 if no bet is down. One that was taken back leaves a gap."""
    sql = "SELECT seat FROM seats WHERE server_id = ? AND round_id = ? ORDER BY seat DESC LIMIT 1"
    last = await tx.first(sql, tx.server, id)
    return last[0] + 1 if last else 0


async def seats_taken(tx: Transaction, id: int) -> int:
    sql = "SELECT COUNT(*) FROM seats WHERE server_id = ? AND round_id = ?"
    return await tx.number(sql, tx.server, id)


async def latest_solo(tx: Transaction, user_id: int, game: str) -> StoredRound | None:
    """Every solo action begins here, and needs the server's row next, so that comes along."""
    rows = await tx.all(_LATEST_SOLO, tx.server, user_id, game)
    if rows and rows[0][-1] is not None:
        servers.remember(tx, rows[0][-_SERVER:])
    return _round([row[:-_SERVER] for row in rows]) if rows else None


def _latest_finished(game: str | None) -> str:
    """Takes a server, an account, a game or an empty string, and a limit."""
    return f"""
        SELECT DISTINCT round_id FROM seats JOIN rounds ON id = round_id
        WHERE seats.server_id = ? AND account_id = ? AND status IN ('settled', 'void')
          AND {"seats.game = ?" if game else _ANY_GAME}
        ORDER BY round_id DESC LIMIT ?
    """


async def finished_by(
    tx: Transaction,
    account: Account,
    limit: int,
    game: str | None = None,
    *,
    own_seats: bool = False,
) -> list[StoredRound]:
    """The latest rounds that a player has finished, in the order that they ended.

    With `own_seats`, the others' are left out. An arena has hundreds.
    """
    whose = f"AND s.account_id = {account.id:d}" if own_seats else ""
    select = _SELECT_ANY_SEATS if own_seats else SELECT
    rows = await tx.all(
        f"{select} WHERE r.id IN ({_latest_finished(game)}) {whose} "
        "ORDER BY r.changed_at, r.id, s.seat",
        *(tx.server, account.id, game or "", limit),
    )
    return from_rows(rows)


async def last_finished_by(tx: Transaction, account: Account, among: int) -> StoredRound | None:
    """The last to end, among that many of the latest that they began."""
    row = await tx.first(
        f"SELECT id FROM rounds WHERE id IN ({_latest_finished(None)}) "
        "ORDER BY changed_at DESC, id DESC LIMIT 1",
        *(tx.server, account.id, "", among),
    )
    return await find(tx, row[0]) if row else None


async def unfinished(tx: Transaction, limit: int = 2**31) -> list[StoredRound]:
    """The server's rounds in play, oldest first."""
    ids = "SELECT id FROM rounds WHERE server_id = ? AND status = 'open' ORDER BY id LIMIT ?"
    sql = f"{SELECT} WHERE r.id IN ({ids}) ORDER BY r.id, s.seat"
    return from_rows(await tx.all(sql, tx.server, limit))


async def unfinished_of(tx: Transaction, account: Account) -> list[StoredRound]:
    """Those in which a player has a seat, oldest first."""
    ids = (
        "SELECT id FROM rounds WHERE server_id = ? AND status = 'open' "
        "AND EXISTS (SELECT 1 FROM seats WHERE round_id = id AND account_id = ?)"
    )
    sql = f"{SELECT} WHERE r.id IN ({ids}) ORDER BY r.id, s.seat"
    return from_rows(await tx.all(sql, tx.server, account.id))


async def taking_bets(tx: Transaction) -> list[int]:
    sql = "SELECT id FROM rounds WHERE server_id = ? AND status = 'betting'"
    return [id for (id,) in await tx.all(sql, tx.server)]


async def played_by(tx: Transaction, account: Account, after: int, limit: int) -> list[StoredRound]:
    sql = f"{SELECT} WHERE r.id IN ({_PLAYED_AFTER}) ORDER BY r.id, s.seat"
    return from_rows(await tx.all(sql, tx.server, account.id, after, limit))


class Played(NamedTuple):
    round: StoredRound  # with one player's seats alone
    seat_numbers: list[int]


async def own_seats(
    tx: Transaction, after: Played | None, limit: int, *, account: Account
) -> list[Played]:
    """As `played_by`, with nothing read of the other players."""
    select = _SELECT_ANY_SEATS.replace("FROM rounds r", ", s.seat FROM rounds r")
    rows = await tx.all(
        f"{select} WHERE r.id IN ({_PLAYED_AFTER}) AND s.account_id = ? ORDER BY r.id, s.seat",
        *(tx.server, account.id, after.round.id if after else 0, limit, account.id),
    )
    each = (list(seats) for _, seats in groupby(rows, key=lambda row: row[0]))
    return [Played(_round([row[:-1] for row in own]), [row[-1] for row in own]) for own in each]


async def set_latest_solo(tx: Transaction, account: Account, key: str, round: StoredRound) -> None:
    await tx.run(
        "INSERT INTO places (server_id, account_id, game, round_id) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (account_id, game) DO UPDATE SET round_id = excluded.round_id",
        *(tx.server, account.id, key, round.id),
    )


async def create(tx: Transaction, round: StoredRound) -> None:
    round.id = await tx.number(
        "INSERT INTO rounds "
        "(server_id, game, rules_version, dealing, shared, status, server_seed, "
        "client_seed, moves, "
        "changed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, '', ?) RETURNING id",
        *(
            tx.server,
            round.game,
            round.rules_version,
            round.dealing,
            int(round.shared),
            round.status,
        ),
        *(round.seeds.server, round.seeds.client, tx.now),
    )
    await add_seats(tx, round)


async def add_seats(tx: Transaction, round: StoredRound, first: int = 0) -> None:
    """Write the seats from `first` on."""
    await insert_seats(tx, round, enumerate(round.seats[first:], first))


async def remove_seat(tx: Transaction, round: StoredRound, number: int) -> None:
    sql = "DELETE FROM seats WHERE server_id = ? AND round_id = ? AND seat = ?"
    await tx.run(sql, tx.server, round.id, number)


async def insert_seats(
    tx: Transaction, round: StoredRound, seats: Iterable[tuple[int, Seat]]
) -> None:
    await tx.many(
        "INSERT INTO seats (server_id, round_id, seat, account_id, purse_id, bets, phrase, "
        "interaction_id, staked, game, paid, last_entry) "
        f"VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, {_LAST_ENTRY})",
        (
            (
                *(tx.server, round.id, number, seat.player.id, seat.purse.id),
                *(json.dumps(seat.bets, separators=(",", ":")), seat.phrase),
                *(seat.interaction_id, seat.staked, round.game),
                *(seat.purse.id, round.id),
            )
            for number, seat in seats
        ),
    )


async def replace_seats(tx: Transaction, round: StoredRound, first: int) -> None:
    sql = "DELETE FROM seats WHERE server_id = ? AND round_id = ? AND seat >= ?"
    await tx.run(sql, tx.server, round.id, first)
    await add_seats(tx, round, first)


async def save(tx: Transaction, round: StoredRound) -> None:
    await tx.run(
        "UPDATE rounds SET status = ?, client_seed = ?, moves = ?, timed_out = ?, forced_from = ?, "
        "cut_short = ?, away = ?, channel_id = ?, message_id = ?, changed_at = ? "
        "WHERE server_id = ? AND id = ?",
        *(round.status, round.seeds.client, round.moves, int(round.timed_out), round.forced_from),
        *(round.cut_short, " ".join(map(str, sorted(round.away)))),
        *(round.message or (None, None)),
        *(tx.now, tx.server, round.id),
    )


async def save_seats(tx: Transaction, round: StoredRound) -> None:
    await tx.many(
        f"UPDATE seats SET staked = ?, paid = ?, last_entry = {_LAST_ENTRY} "
        "WHERE server_id = ? AND round_id = ? AND seat = ?",
        (
            (seat.staked, seat.paid, seat.purse.id, round.id, tx.server, round.id, number)
            for number, seat in enumerate(round.seats)
        ),
    )


async def set_rules_version(tx: Transaction, round: StoredRound) -> None:
    sql = "UPDATE rounds SET rules_version = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, round.rules_version, tx.server, round.id)


async def set_earned(tx: Transaction, id: int, earned: Sequence[Earned]) -> None:
    sql = "UPDATE rounds SET earned = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, json.dumps(earned), tx.server, id)


async def set_seed(tx: Transaction, id: int, seed: bytes) -> None:
    sql = "UPDATE rounds SET server_seed = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, seed, tx.server, id)


async def set_message(tx: Transaction, id: int, message: Message) -> None:
    await tx.run(
        "UPDATE rounds SET channel_id = ?, message_id = ? WHERE server_id = ? AND id = ?",
        *(*message, tx.server, id),
    )
