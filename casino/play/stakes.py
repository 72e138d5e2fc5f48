"""A table's stakes: whose purse pays, who may sit, and what follows a round.

Here are those of the wallet. `casino.tournaments.stage_stakes` has those of a tournament's stage.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from casino.house_rules import HouseRules
from casino.play.loaded_table import LoadedTable
from casino.play.table_state import BettingRules, Closing, Measure, Rank, Score, StageState
from casino.refusals import NoSecretBet
from games.round import Game
from storage.accounts import Account
from storage.ledger import Purse
from storage.rounds import Status
from storage.table_seats import TableSeat
from storage.tables import Table

BETTING_SECONDS = 20
FULL_TABLE_SECONDS = 30
RESULT_SECONDS = 5  # to read a result, when everyone has already bet on the next round


class Stakes(ABC):
    """The defaults are those of a table that players come to and leave as they like."""

    betting = BettingRules()
    has_field = False
    """Whether the same players are dealt into every round, until it is over."""

    # One player's press may ask these. They read nothing of the other players.

    def house_rules(self, rules: HouseRules, game: Game) -> HouseRules:
        return rules

    @abstractmethod
    async def purse_of(self, player: Account) -> Purse:
        """What pays for their bets. Refuses one who may not sit here."""

    async def use_secret_bet(self, player: Account) -> None:
        raise NoSecretBet

    def keeps_seats(self, table: Table) -> bool:
        """Whether a newcomer must leave a seat for each player of the last round."""
        return False

    # The rest are for the table flow, which calls `read_field` first.

    async def read_field(self) -> None:
        """Read who is playing, which `field` and all below it need."""
        return

    @property
    def field(self) -> Sequence[Account]:
        """Those who are dealt into the next round whether or not they bet, in its order."""
        return ()

    @property
    def is_over(self) -> bool:
        return False

    @abstractmethod
    def betting_seconds(self, loaded: LoadedTable) -> int | None:
        """How long the betting that now opens is to last. None to wait for a first bet."""

    def awaited_to_bet(self, loaded: LoadedTable) -> set[int]:
        """The accounts whose bets end the betting early."""
        return loaded.present

    def waits_for_move(self, loaded: LoadedTable, account_id: int) -> bool:
        """Whether this player gets a clock. If not, their turn is played for them at once."""
        return True

    async def bet_for(self, loaded: LoadedTable, *absent: Account) -> None:
        """Place a bet for each of these of the field, who have not."""
        return

    async def before_deal(self, loaded: LoadedTable) -> None:
        return None

    def keeps_presence(self, loaded: LoadedTable) -> bool:
        """Whether a player who placed no bet on the round just dealt is still waited for."""
        return False

    async def note_answer_times(self, millis: Mapping[int, int]) -> None:
        """Told how long each account took, as a step of an arena ends."""
        return

    @abstractmethod
    async def after_round(self, loaded: LoadedTable) -> None:
        """Once the round has been settled or voided, and shown."""

    async def after_closing(self, why: Closing) -> None:
        return None

    @abstractmethod
    def standings(self, seats: Iterable[TableSeat]) -> list[Rank]: ...

    def stage_state(self, loaded: LoadedTable) -> StageState | None:
        return None


class WalletStakes(Stakes):
    """Anyone bets their own chips, and players are ranked by what they have won here."""

    async def purse_of(self, player: Account) -> Purse:
        return player.wallet

    def keeps_seats(self, table: Table) -> bool:
        return not table.dealing

    def betting_seconds(self, loaded: LoadedTable) -> int | None:
        if not loaded.bettors:
            # No newcomer can start a full table's clock, so its players could keep it for nothing.
            kept = sum(seat.acted for seat in loaded.seats.values())
            is_full = self.keeps_seats(loaded.table) and kept >= loaded.game.max_seats
            return FULL_TABLE_SECONDS if is_full else None
        everyone_is_in = loaded.present and loaded.present <= loaded.bettors
        return RESULT_SECONDS if everyone_is_in else BETTING_SECONDS

    async def after_round(self, loaded: LoadedTable) -> None:
        stored = loaded.in_play.stored
        if stored.status is not Status.SETTLED:
            return
        for rank in self.standings(loaded.seats.values()):
            loaded.seats[rank.account_id].rank_before = rank.place
        for played in stored.seats:
            if seat := loaded.seats.get(played.player.id):  # or they have erased their data
                seat.net = (seat.net or 0) + played.net

    def standings(self, seats: Iterable[TableSeat]) -> list[Rank]:
        played = [(seat.net, seat) for seat in seats if seat.net is not None]
        played.sort(key=lambda pair: (-pair[0], pair[1].account_id))
        ranks: list[Rank] = []
        for net, equals in groupby(played, lambda pair: pair[0]):
            place, score = len(ranks) + 1, Score(Measure.WINNINGS, net)
            ranks += [Rank(s.account_id, s.name, place, s.rank_before, score) for _, s in equals]
        return ranks
