"""The stakes of any stage at a table: stacks pay, and the same field is dealt into every round."""

from abc import abstractmethod

from casino.house import Casino
from casino.play.loaded_table import LoadedTable
from casino.play.stakes import Stakes
from casino.play.table_state import BettingRules
from casino.tournaments import formats
from casino.tournaments.stages import TableStage
from casino.tournaments.terms import minimum_bet
from storage.accounts import Account
from storage.database import Transaction
from storage.ledger import Purse
from storage.tournaments.tournaments import Terms


class FieldStakes(Stakes):
    """A tournament and a challenge each say who the field is, and what follows a round."""

    has_field = True

    def __init__(self, casino: Casino, tx: Transaction, terms: Terms, stage_number: int) -> None:
        stage = formats.stages_of(terms)[stage_number]
        assert isinstance(stage, TableStage)
        self._casino, self._tx, self._terms = casino, tx, terms
        self.stage, self._stage_number = stage, stage_number
        self.betting = BettingRules(
            ahead=False, in_turn=stage.bets_in_turn, fixed=stage.scoring.fixed_stake
        )

    @abstractmethod
    def _stack_of(self, player: Account) -> Purse:
        """Of one of the field."""

    def betting_seconds(self, loaded: LoadedTable) -> int:
        is_first_question = loaded.current is None and not loaded.next.seats
        return self.stage.betting_seconds(is_first_question=is_first_question)

    async def bet_for(self, loaded: LoadedTable, *absent: Account) -> None:
        stacks = [(player, self._stack_of(player)) for player in absent]
        await loaded.bet_for(stacks, minimum_bet(self._terms, loaded.game))

    def keeps_presence(self, loaded: LoadedTable) -> bool:
        """Someone who has let the minimum be bet for them may still want to play the hand."""
        return self.betting.fixed or loaded.in_play.open

    def _had_something_to_answer(self, loaded: LoadedTable) -> bool:
        """Whether a player can be said to have missed the round that has just been settled."""
        return bool(loaded.in_play.stored.moves) or not self.betting.fixed
