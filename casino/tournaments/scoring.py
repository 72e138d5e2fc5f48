"""What ranks a stage: chips, or skill."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from casino.play import rounds
from casino.play.rounds import Dealt
from casino.play.table_state import Measure, Score
from casino.play.turns import STEP_MILLIS
from games import coach
from games.chips import Chips
from games.round import Round
from storage.accounts import Account
from storage.economy.skill import MILLIONTHS
from storage.ledger import Purse
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Scoring, Terms, Tournament

MOST_STAKED = 2**8  # bets in one round, with every double and insurance


class Scored(Protocol):
    """An entrant, or a player in a challenge."""

    player: Account
    stack: Purse
    cost: int
    millis: int
    round_millis: int


S = TypeVar("S", bound=Scored)


class ScoringRule(ABC):
    fixed_stake: bool  # or else the players choose their bets
    needs_coach: bool

    @abstractmethod
    def of(self, entrant: Scored) -> Score: ...

    @abstractmethod
    def opening_stack(self, terms: Terms, rounds: int) -> Chips: ...

    @abstractmethod
    def charge(self, event: Tournament, late: Entrant, missed: int, cheapest: Chips) -> Chips:
        """Charge a latecomer for the rounds that they missed. Returns what their stack is to be."""

    def note_answer_times(self, field: Sequence[S], millis: Mapping[int, int]) -> list[S]:
        """Returns the entrants that it has changed."""
        return []

    def score_round(self, field: Sequence[Scored], dealt: Dealt) -> None:
        """Add a settled round to the scores. The stacks have been paid already."""
        return

    def note_cost_of_absence(self, event: Tournament, dealt: Dealt) -> None:
        """Add a settled round to what a latecomer is charged."""
        return


class ByChips(ScoringRule):
    """The highest stack wins."""

    fixed_stake = False
    needs_coach = False

    def of(self, entrant: Scored) -> Score:
        return Score(Measure.STACK, entrant.stack.worth)

    def opening_stack(self, terms: Terms, rounds: int) -> Chips:
        return terms.stack

    def charge(self, event: Tournament, late: Entrant, missed: int, cheapest: Chips) -> Chips:
        """The cheapest bet for each round, and they are always left with one."""
        return max(late.stack.balance - missed * cheapest, cheapest)


class BySkill(ScoringRule):
    """Whoever gives away least against the best moves wins, and then the quickest."""

    fixed_stake = True
    needs_coach = True

    def of(self, entrant: Scored) -> Score:
        return Score(Measure.GIVEN_AWAY, entrant.cost, entrant.millis)

    def opening_stack(self, terms: Terms, rounds: int) -> Chips:
        """It is never shown, and covers every move of every round."""
        return rounds * terms.min_bet * MOST_STAKED

    def charge(self, event: Tournament, late: Entrant, missed: int, cheapest: Chips) -> Chips:
        """What an absent player would have given away by now."""
        late.cost, late.millis = event.absent_cost, event.absent_millis
        return late.stack.balance

    def note_answer_times(self, field: Sequence[S], millis: Mapping[int, int]) -> list[S]:
        timed = [entrant for entrant in field if entrant.player.id in millis]
        for entrant in timed:
            entrant.round_millis += millis[entrant.player.id]
        return timed

    def score_round(self, field: Sequence[Scored], dealt: Dealt) -> None:
        assert dealt.play
        players = (seat.player.id for seat in dealt.stored.seats)
        costs = dict(zip(players, _given_away(dealt.play), strict=True))
        for entrant in field:
            entrant.cost += costs.get(entrant.player.id, 0)
            entrant.millis += entrant.round_millis

    def note_cost_of_absence(self, event: Tournament, dealt: Dealt) -> None:
        assert dealt.play
        absent = type(dealt.play)(dealt.play.bets[:1], dealt.stored.seeds)
        for seat, move in rounds.absent(absent):
            absent.play(seat, move)
        event.absent_cost += _given_away(absent)[0]
        event.absent_millis += STEP_MILLIS * len(absent.log)


def _given_away(play: Round) -> list[int]:
    """By each seat, in millionths of a bet."""
    costs = [0] * len(play.bets)
    for decision in coach.decisions(play, ()):
        costs[decision.seat] += round(decision.cost * MILLIONTHS)
    return costs


SCORING_RULES: Mapping[str, ScoringRule] = {Scoring.CHIPS: ByChips(), Scoring.SKILL: BySkill()}
