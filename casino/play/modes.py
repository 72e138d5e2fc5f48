"""What differs between play for a member's own chips and play from a stack.

Purses and tables store a mode's id as their `tournament_id`: 0 for wallets, a tournament's id, or
the negative of a challenge's.
"""

from typing import NamedTuple, Protocol

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play.stakes import Stakes, WalletStakes
from games.chips import Chips
from games.round import Game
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


class Mode:
    """Play from wallets. `casino.tournaments` and `casino.challenges` have the others."""

    def __init__(self, id: int = 0) -> None:
        self.id = id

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

    async def stakes(self, casino: Casino, tx: Transaction, table: Table) -> Stakes:
        """For a shared table."""
        return WalletStakes()


WALLETS = Mode()


def of(casino: Casino, tournament_id: int) -> Mode:
    return casino.stack_mode(tournament_id) if tournament_id else WALLETS
