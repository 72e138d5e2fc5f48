"""Challenges between two members, and the score of each rivalry."""

from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from typing import NamedTuple

from games.chips import Chips
from storage import accounts
from storage.accounts import Account
from storage.database import Row, Transaction, placeholders
from storage.ledger import Posted, Purse, Reason


class Status(StrEnum):
    OFFERED = auto()
    DECLINED = auto()
    WITHDRAWN = auto()
    LAPSED = auto()
    PLAYING = auto()
    FINISHED = auto()
    CALLED_OFF = auto()  # in play


@dataclass
class Player:
    player: Account
    stack: Purse = field(default_factory=lambda: Purse(0))  # until the offer is accepted
    held: Chips = 0  # their stake, while it is in play
    missed: int = 0  # rounds
    cost: int = 0
    millis: int = 0
    round_millis: int = 0
    withdrawn: int = 0
    won: int = 0
    net: Chips = 0


class Rivalry(NamedTuple):
    """From one member's side. A tie counts for neither."""

    won: int = 0
    lost: int = 0


@dataclass
class Challenge:
    id: int
    channel_id: int
    game: str
    scoring: str
    stake: Chips
    offered_at: int
    rematch_of: int = 0
    status: str = Status.OFFERED
    played: int = 0
    was_reset: int = 0  # a season's reset has given the stakes back
    message_id: int | None = None  # of the offer
    players: list[Player] = field(default_factory=list)  # the challenger first
    rivalry: Rivalry = field(default_factory=Rivalry)  # the challenger's

    @property
    def mode_id(self) -> int:
        """What its stacks and its table have as their `tournament_id`."""
        return -self.id

    @property
    def over(self) -> bool:
        return self.status not in (Status.OFFERED, Status.PLAYING)

    @property
    def challenger(self) -> Account:
        return self.players[0].player

    @property
    def challenged(self) -> Account | None:
        """None for an offer that anyone may accept."""
        return self.players[1].player if len(self.players) > 1 else None

    def is_offer_from(self, account: Account) -> bool:
        return self.status == Status.OFFERED and self.challenger.id == account.id

    def part_of(self, account: Account) -> Player | None:
        return next((one for one in self.players if one.player.id == account.id), None)

    def rival_of(self, account: Account) -> Account | None:
        return next((one.player for one in self.players if one.player.id != account.id), None)


_COLUMNS = [column.name for column in fields(Challenge)[:-2]]
_SAVED = _COLUMNS[1:-1]  # the message is saved on its own, by whoever posts it
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM challenges WHERE server_id = ?"
_UNFINISHED = "status IN ('offered', 'playing')"  # word for word as its index has it
_PLAYER = [column.name for column in fields(Player)[2:]]
_SAVE_PLAYER = f"""
    INSERT INTO challenge_players
        (server_id, challenge_id, account_id, rival_id, ended_at, {", ".join(_PLAYER)})
    VALUES (?, ?, ?, ?, ?, {placeholders(_PLAYER)})
    ON CONFLICT (challenge_id, account_id) DO UPDATE SET
    {", ".join(f"{name} = excluded.{name}" for name in ("rival_id", "ended_at", *_PLAYER))}
"""


async def create(tx: Transaction, challenge: Challenge) -> None:
    challenge.id = await tx.number(
        f"INSERT INTO challenges (server_id, {', '.join(_SAVED)}) "
        f"VALUES (?, {placeholders(_SAVED)}) RETURNING id",
        *(tx.server, *(getattr(challenge, name) for name in _SAVED)),
    )
    await save_players(tx, challenge)


async def save(tx: Transaction, challenge: Challenge) -> None:
    await tx.run(
        f"UPDATE challenges SET {' = ?, '.join(_SAVED)} = ? WHERE server_id = ? AND id = ?",
        *(*(getattr(challenge, name) for name in _SAVED), tx.server, challenge.id),
    )
    await save_players(tx, challenge)


async def save_players(tx: Transaction, challenge: Challenge) -> None:
    ended_at, rows = tx.now if challenge.over else 0, []
    for one in challenge.players:
        rival = challenge.rival_of(one.player)
        whose = tx.server, challenge.id, one.player.id, rival.id if rival else 0
        rows.append((*whose, ended_at, *(getattr(one, name) for name in _PLAYER)))
    await tx.many(_SAVE_PLAYER, rows)


async def set_message(tx: Transaction, id: int, message_id: int) -> None:
    sql = "UPDATE challenges SET message_id = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, message_id, tx.server, id)


async def find(tx: Transaction, id: int) -> Challenge | None:
    row = await tx.first(f"{_SELECT} AND id = ?", tx.server, id)
    return await _with_players(tx, row) if row else None


async def unfinished(tx: Transaction) -> list[Challenge]:
    rows = await tx.all(f"{_SELECT} AND {_UNFINISHED} ORDER BY id", tx.server)
    return [await _with_players(tx, row) for row in rows]


async def unfinished_in(tx: Transaction, channel_id: int) -> list[Challenge]:
    sql = f"{_SELECT} AND {_UNFINISHED} AND channel_id = ? ORDER BY id"
    return [await _with_players(tx, row) for row in await tx.all(sql, tx.server, channel_id)]


async def _with_players(tx: Transaction, row: Row) -> Challenge:
    challenge = Challenge(*row)
    rows = await tx.all(
        f"""
        SELECT COALESCE(s.id, 0), COALESCE(s.balance, 0), COALESCE(s.worth, 0),
               c.{", c.".join(_PLAYER)}, {accounts.COLUMNS}
        FROM challenge_players c JOIN accounts a ON a.id = c.account_id {accounts.JOIN_WALLET}
        LEFT JOIN purses s ON s.account_id = a.id AND s.tournament_id = ?
        WHERE c.server_id = ? AND c.challenge_id = ? ORDER BY c.id
        """,
        *(challenge.mode_id, tx.server, challenge.id),
    )
    for stack_id, balance, worth, *rest in rows:
        stack = Purse(stack_id, balance, worth, challenge.mode_id)
        account = accounts.from_row(rest[len(_PLAYER) :])
        challenge.players.append(Player(account, stack, *rest[: len(_PLAYER)]))
    await read_rivalry(tx, challenge)
    return challenge


async def held_of(tx: Transaction, account: Account) -> Chips:
    """Their stakes in the challenges that are being played."""
    return await tx.number(
        "SELECT COALESCE(SUM(held), 0) FROM challenge_players "
        "WHERE server_id = ? AND account_id = ? AND ended_at = 0",
        *(tx.server, account.id),
    )


async def went_unaccepted(tx: Transaction, challenger: Account, rival: Account, since: int) -> bool:
    """Whether an offer between the two, made since then, is waiting or has come to nothing."""
    row = await tx.first(
        "SELECT 1 FROM challenge_players p JOIN challenges c ON c.id = p.challenge_id "
        "WHERE p.server_id = ? AND p.account_id = ? AND (p.ended_at = 0 OR p.ended_at >= ?) "
        "AND p.rival_id = ? AND c.offered_at > ? "
        "AND c.status IN ('offered', 'declined', 'withdrawn') LIMIT 1",
        *(tx.server, challenger.id, since, rival.id, since),
    )
    return row is not None


# Winnings, which count as gifts


async def winnings(
    tx: Transaction, after: Posted | None, limit: int, *, since: int
) -> list[Posted]:
    """Both sides of each result that moved chips, as `ledger.gifts` gives a gift's entries."""
    at, id = (after.at, after.id) if after else (since, 0)
    rows = await tx.all(
        "SELECT c.id, c.ended_at, w.id, c.net, c.rival_id FROM challenge_players c "
        "JOIN purses w ON w.account_id = c.account_id AND w.tournament_id = 0 "
        "WHERE c.server_id = ? AND c.net <> 0 AND (c.ended_at, c.id) > (?, ?) "
        "ORDER BY c.ended_at, c.id LIMIT ?",
        *(tx.server, at, id, limit),
    )
    return [Posted(id, at, purse, net, Reason.GIFT, rival) for id, at, purse, net, rival in rows]


async def net_by_rival(tx: Transaction, account: Account, since: int) -> dict[int, Chips]:
    rows = await tx.all(
        "SELECT rival_id, SUM(net) FROM challenge_players "
        "WHERE server_id = ? AND account_id = ? AND ended_at >= ? GROUP BY rival_id",
        *(tx.server, account.id, since),
    )
    return {row[0]: row[1] for row in rows}


# Rivalries


async def read_rivalry(tx: Transaction, challenge: Challenge) -> None:
    if challenge.challenged:
        row = await tx.first(
            "SELECT won, lost FROM rivalries "
            "WHERE server_id = ? AND account_id = ? AND rival_id = ?",
            *(tx.server, challenge.challenger.id, challenge.challenged.id),
        )
        challenge.rivalry = Rivalry(*row or ())


async def add_win(tx: Transaction, winner: Account, loser: Account) -> None:
    await tx.many(
        "INSERT INTO rivalries AS r (server_id, account_id, rival_id, won, lost, last_at) "
        "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (server_id, account_id, rival_id) DO UPDATE SET "
        "won = r.won + excluded.won, lost = r.lost + excluded.lost, last_at = excluded.last_at",
        (
            (tx.server, own.id, rival.id, won, 1 - won, tx.now)
            for own, rival, won in ((winner, loser, 1), (loser, winner, 0))
            if own.user_id is not None  # or they have been erased
        ),
    )


class Rival(NamedTuple):
    name: str
    score: Rivalry


async def latest_rivals(tx: Transaction, account: Account, limit: int) -> list[Rival]:
    rows = await tx.all(
        "SELECT a.name, r.won, r.lost FROM rivalries r JOIN accounts a ON a.id = r.rival_id "
        "WHERE r.server_id = ? AND r.account_id = ? AND a.user_id IS NOT NULL "
        "ORDER BY r.last_at DESC, r.rival_id LIMIT ?",
        *(tx.server, account.id, limit),
    )
    return [Rival(name, Rivalry(won, lost)) for name, won, lost in rows]
