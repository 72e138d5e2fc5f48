"""Tournaments: their terms, and how far they have got."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from enum import StrEnum, auto
from typing import NamedTuple

from games.chips import CHIP, Chips
from storage.accounts import Account
from storage.database import Row, Transaction, Value, placeholders
from storage.ledger import Purse


class Format(StrEnum):
    OPEN = auto()
    LIVE = auto()
    FINAL = auto()  # open, and then live
    ARENA = auto()  # and then live, if it has finalists


class Scoring(StrEnum):
    CHIPS = auto()
    SKILL = auto()


class Betting(StrEnum):
    SEALED = auto()
    OPEN = auto()


class Status(StrEnum):
    WAITING = auto()
    OPEN = auto()
    LIVE = auto()
    DONE = auto()
    REFUNDED = auto()


class Team(NamedTuple):
    role_id: int
    name: str  # its role's, which a result keeps

    def renamed(self, role_names: Mapping[int, str]) -> "Team":
        """One whose role has been deleted keeps its last name."""
        return Team(self.role_id, role_names.get(self.role_id, self.name))


@dataclass(frozen=True)
class Terms:
    """What a host chose. `casino.tournaments.formats` makes a list of stages of it."""

    name: str
    game: str
    format: str
    start: int | None = None
    length: int = 24 * 3600
    rounds: int = 20
    stack: Chips = 1_000 * CHIP
    min_bet: Chips = 10 * CHIP
    max_bet: Chips = 250 * CHIP
    buy_in: Chips = 0
    house_prize: Chips = 0
    split: Sequence[int] = (50, 30, 20)
    max_entrants: int | None = None
    re_entry: bool = False
    required_role: int | None = None
    champion_role: int | None = None
    weekly: bool = False
    sealed: bool = False
    cuts: Sequence[int] = ()
    finalists: int = 7
    final_rounds: int = 10
    repeat: bool = False  # a later week of a series
    zone: str = ""  # the start as its host typed it, which a series keeps to
    local_start: str = ""
    scoring: str = Scoring.CHIPS
    betting: str = Betting.SEALED
    monthly: bool = False
    day_of_month: int = 0  # that a monthly series goes back to after a short month
    number: int = 0  # in its series
    keeps_time: bool = False  # even when it is full
    final_start: int | None = None
    ping_role: int | None = None
    account_age: int = 0  # in days, as is the next
    member_age: int = 0
    league: int = 0
    championship: bool = False
    title_qualifiers: int = 0  # the fewest with which it counts, by the server's rules
    title_rounds: int = 0
    rake: int = 0  # percent of the buy-ins
    moved_alone: bool = False  # so that its series keeps to `local_start` and `usual_final_start`
    usual_final_start: int | None = None
    paid_percent: int = 0  # of the field, who are then paid in place of `split`
    teams: Sequence[Team] = ()
    team_results: int = 5  # how many of each team's best count

    def __post_init__(self) -> None:
        # JSON gives lists, and terms must be hashable.
        object.__setattr__(self, "split", tuple(self.split))
        object.__setattr__(self, "cuts", tuple(self.cuts))
        object.__setattr__(self, "teams", tuple(Team(*team) for team in self.teams))

    def team(self, role_id: int) -> Team | None:
        """None too for a team that the host has taken out since someone joined for it."""
        return next((team for team in self.teams if team.role_id == role_id), None)

    def rake_on(self, buy_ins: Chips) -> Chips:
        return buy_ins * self.rake // 100

    @property
    def repeats(self) -> bool:
        return self.weekly or self.monthly


@dataclass
class Tournament:
    id: int
    pool: Purse
    message_id: int | None
    terms: Terms
    channel_id: int
    status: str = Status.WAITING
    ends_at: int = 0
    table_id: int = 0
    played: int = 0  # rounds at its table
    button: int = -1  # the entrant's seat that last acted first
    why: str = ""
    closed_at: int = 0  # while a stage's play is over, and its result is yet to be declared
    stage_number: int = 0  # of the latest stage to begin, from 0
    absent_cost: int = 0  # by skill, what a latecomer is charged
    absent_millis: int = 0
    waits_for_all: int = 0  # it began under release 0.1.0, whose tables waited for the absent
    counts: int = 0  # at its end, it was long and large enough for a title and points
    field_size: int = 0  # at its end: how many had qualified
    old_rules: int = 0  # it began under release 0.2.0 or before, and its result goes by those
    series_id: int = 0  # the first event of its series, unless it is that one
    not_run: int = 0  # how many of its series in a row, just before it, did not run
    paused: int = 0  # its series has paused after it, until a host resumes it

    @property
    def over(self) -> bool:
        return self.status in (Status.DONE, Status.REFUNDED)


_STATE = [column.name for column in fields(Tournament)[4:]]
_SELECT = (
    f"SELECT t.id, p.id, p.balance, t.message_id, t.terms, t.{', t.'.join(_STATE)} "
    "FROM tournaments t JOIN purses p ON p.account_id IS NULL AND p.tournament_id = t.id"
)
_UNFINISHED = "t.status NOT IN ('done', 'refunded')"


def _tournament(row: Row) -> Tournament:
    id, pool_id, pool, message_id, terms, *state = row
    return Tournament(
        id, Purse(pool_id, pool, pool, id), message_id, Terms(**json.loads(terms)), *state
    )


def _values(event: Tournament) -> list[Value]:
    return [
        json.dumps(asdict(event.terms)),
        event.terms.league,
        *(getattr(event, name) for name in _STATE),
    ]


async def new_purse(tx: Transaction, tournament_id: int, account: Account | None) -> Purse:
    """The pool, or an entrant's stack. One who left and came back has the same stack."""
    ((id, balance),) = await tx.all(
        "INSERT INTO purses (server_id, account_id, tournament_id, listed, unranked) "
        "VALUES (?, ?, ?, 0, ?) ON CONFLICT (account_id, tournament_id) "
        "DO UPDATE SET unranked = 0 RETURNING id, balance",
        *(tx.server, account.id if account else None, tournament_id, int(account is None)),
    )
    return Purse(id, balance, balance, tournament_id)


async def create(tx: Transaction, terms: Terms, channel_id: int) -> Tournament:
    event = Tournament(0, Purse(0), None, terms, channel_id)
    event.id = await tx.number(
        f"INSERT INTO tournaments (server_id, terms, league_id, {', '.join(_STATE)}) "
        f"VALUES (?, ?, ?, {placeholders(_STATE)}) RETURNING id",
        *(tx.server, *_values(event)),
    )
    event.pool = await new_purse(tx, event.id, None)
    return event


async def save(tx: Transaction, event: Tournament) -> None:
    changes = " = ?, ".join(["terms", "league_id", *_STATE])
    sql = f"UPDATE tournaments SET {changes} = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, *_values(event), tx.server, event.id)


async def set_message(tx: Transaction, id: int, message_id: int) -> None:
    sql = "UPDATE tournaments SET message_id = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, message_id, tx.server, id)


async def set_podium(tx: Transaction, id: int, message_id: int) -> None:
    sql = "UPDATE tournaments SET podium_id = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, message_id, tx.server, id)


async def podium_id(tx: Transaction, id: int) -> int:
    """Of its podium's message, or 0 if that is not known."""
    sql = "SELECT COALESCE(podium_id, 0) FROM tournaments WHERE server_id = ? AND id = ?"
    return await tx.number(sql, tx.server, id)


async def find(tx: Transaction, id: int) -> Tournament | None:
    row = await tx.first(f"{_SELECT} WHERE t.server_id = ? AND t.id = ?", tx.server, id)
    return _tournament(row) if row else None


async def unfinished(tx: Transaction) -> list[Tournament]:
    rows = await tx.all(
        f"{_SELECT} WHERE t.server_id = ? AND {_UNFINISHED} ORDER BY t.id", tx.server
    )
    return [_tournament(row) for row in rows]


async def finished(tx: Transaction, limit: int) -> list[Tournament]:
    """The latest to end first."""
    sql = (
        f"{_SELECT} WHERE t.server_id = ? AND NOT {_UNFINISHED} ORDER BY t.ends_at DESC, t.id DESC"
    )
    return [_tournament(row) for row in await tx.all(f"{sql} LIMIT ?", tx.server, limit)]


async def unfinished_anywhere(tx: Transaction) -> list[tuple[int, Tournament]]:
    """Of all our servers, each with its server."""
    select = _SELECT.replace("SELECT", "SELECT t.server_id,", 1)
    rows = await tx.all(f"{select} WHERE {_UNFINISHED} AND {tx.ours('t.server_id')}")
    return [(row[0], _tournament(row[1:])) for row in rows]
