"""What differs between play for a member's own chips and play within a tournament."""

from typing import NamedTuple, Protocol

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play.arena_flow import WalletArenaFlow, ranks_of
from casino.play.table_flow import TableFlow
from casino.play.table_state import Rank
from games.chips import Chips
from games.round import Game
from storage import tables
from storage.accounts import Account
from storage.database import Transaction
from storage.ledger import Purse
from storage.tables import Table


class Progress(Protocol):
    """How far a player has come, where their rounds are counted."""

    @property
    def title(self) -> str: ...
    @property
    def rounds_left(self) -> int: ...
    @property
    def rounds_needed(self) -> int: ...  # for a prize
    @property
    def rank(self) -> int | None: ...
    @property
    def entered(self) -> int: ...
    @property
    def may_deal(self) -> bool: ...
    @property
    def may_re_enter(self) -> bool: ...
    def cheapest_round(self, game: Game) -> Chips: ...


class Seating(NamedTuple):
    """The terms on which one player sits down alone."""

    purse: Purse
    rules: HouseRules
    sealed: bool = False
    progress: Progress | None = None


class ArenaSeating(NamedTuple):
    purse: Purse
    rules: HouseRules
    entrant: bool = False  # is dealt every round, and bets only between rounds
    by_skill: bool = False


class Mode:
    """Play from wallets. `casino.tournaments.mode` has the other."""

    def __init__(self, id: int = 0) -> None:
        self.id = id  # as purses and tables store it

    async def seat(
        self, tx: Transaction, rules: HouseRules, game: Game, player: Account
    ) -> Seating:
        return Seating(player.wallet, rules)

    async def sealed(self, tx: Transaction) -> bool:
        """Whether a player's rounds are hidden from the others for now."""
        return False

    async def progress_made(
        self, casino: Casino, tx: Transaction, player: Account
    ) -> Progress | None:
        """After a solo round has ended."""
        return None

    async def run_table(self, flow: TableFlow) -> TableFlow:
        """The flow that a shared table follows, given the ordinary one."""
        if not flow.table.dealing:
            return flow
        arena = WalletArenaFlow(*flow.parts)
        arena.standings = await self.arena_standings(flow.tx, flow.table)
        return arena

    async def arena_seat(
        self, tx: Transaction, rules: HouseRules, game: Game, player: Account
    ) -> ArenaSeating:
        """Reads nothing of the other players."""
        return ArenaSeating(player.wallet, rules)

    async def arena_standings(self, tx: Transaction, table: Table) -> list[Rank]:
        return ranks_of(await tables.nets(tx, table))


WALLETS = Mode()


def of(casino: Casino, tournament_id: int) -> Mode:
    return casino.tournament_mode(tournament_id) if tournament_id else WALLETS
