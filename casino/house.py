"""What every use case works with: the casino, and the member who is asking."""

import asyncio
import math
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from casino.refusals import AlreadyDone, TooLong
from casino.scheduler import Scheduler, Sleep
from casino.settlement import Follower, Tally
from games.rulebook import Rulebook
from games.shuffle import SEED_BYTES
from storage import ledger
from storage.database import Database, Transaction
from storage.deadlines import Kind
from storage.economy.drops import Drop
from storage.rounds import Message
from storage.tables import Table
from storage.tournaments.tournaments import Tournament

if TYPE_CHECKING:
    from casino.play.modes import Mode

LONGEST_REASON = 100

SeedSource = Callable[[], bytes]


def fresh_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class Casino:
    """Made by `casino.assembly.build_casino`."""

    def __init__(
        self,
        db: Database,
        games: Rulebook,
        new_seed: SeedSource = fresh_seed,
        sleep: Sleep = asyncio.sleep,
        *,
        stack_mode: Callable[[int], "Mode"],
        tallies: Sequence[Tally],
        followers: Mapping[Kind, Follower],
    ) -> None:
        self.db = db
        self.games = games
        self.new_seed = new_seed
        self.sleep = sleep
        self.stack_mode = stack_mode
        self.tallies = tallies
        self.followers = followers
        self.scheduler = Scheduler(db, sleep)
        self.table_changed: Callable[[int, Table], None] = lambda server, table: None
        """Called after any commit that changes a shared table, whatever caused it."""
        self.tournament_changed: Callable[[int, Tournament], None] = lambda server, event: None
        self.drop_changed: Callable[[int, Drop], None] = lambda server, drop: None
        self._elapsed, self._read_at = 0.0, math.inf

    def elapsed(self) -> float:
        """Seconds since some start. Unlike the time of day, it cannot be set back."""
        now = self.db.now()
        self._elapsed, self._read_at = self._elapsed + max(now - self._read_at, 0), now
        return self._elapsed


@dataclass(frozen=True)
class Member:
    user_id: int
    name: str


@dataclass(frozen=True)
class Caller(Member):
    """A member, in the act of running a command or pressing a button."""

    server: int
    interaction_id: int
    channels: tuple[int, ...] = ()  # where they are: a channel, or a thread and its channel
    roles: frozenset[int] = frozenset()
    message: Message | None = None  # the public message whose button was pressed
    clicked_id: int = 0  # that message's id, public or not
    joined_at: int = 0  # the server


async def only_once(tx: Transaction, caller: Caller) -> None:
    """Refuse an interaction that Discord has delivered before."""
    if not await ledger.claim(tx, caller.interaction_id):
        raise AlreadyDone


def check_reason(reason: str) -> None:
    """One that an admin or a host gives for the log."""
    if len(reason) > LONGEST_REASON:
        raise TooLong("reason", LONGEST_REASON)
