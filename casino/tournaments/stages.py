"""The kinds of stage. Each takes a field, plays, and leaves it ranked."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from casino.play.stakes import BETTING_SECONDS
from casino.refusals import Clash
from casino.tournaments.scoring import SCORING_RULES, ScoringRule
from games.arena import ARENA, MOST_PLAYERS
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Scoring, Tournament

SEATS = 7
FEWEST = 2
FIRST_BETTING_SECONDS = 120  # to answer the ping
LIVE_BETTING_SECONDS = 30
READING_SECONDS = 8  # between rounds that have no betting
LATE_ROUNDS = 3
CUT_SHARE = 4  # an arena's cut drops one player in so many

Ranked = Sequence[tuple[int, Entrant]]
"""The best first, each with a rank. Those with none come last, under 0."""


@dataclass(frozen=True, kw_only=True)
class Stage(ABC):
    """One part of a tournament's play. The defaults suit a stage that has no table."""

    at_a_table: ClassVar[bool]
    dealing: ClassVar[str] = ""
    most_players: ClassVar[int | None] = None
    too_many: ClassVar[Clash] = Clash.SEATS
    entry_is_binding: ClassVar[bool] = False  # once it starts, even before a round is played
    break_after: ClassVar[int] = 0  # seconds before the next stage

    rounds: int
    places: int = 0  # how many go on to it from the stage before
    start: int | None = None  # of a later stage that does not follow straight on
    scoring: ScoringRule = SCORING_RULES[Scoring.CHIPS]
    # Of open play
    length: int = 0  # in seconds
    sealed: bool = False
    re_entry: bool = False
    # At a table
    cuts: Sequence[int] = ()
    bets_in_turn: bool = False

    @property
    def rounds_for_a_prize(self) -> int:
        return (self.rounds + 1) // 2

    @property
    def last_round_to_join(self) -> int:
        """Latecomers are taken until this round has been played. 0 if none are."""
        return 0

    @property
    def last_round_to_qualify(self) -> int:
        """The latest round into which a latecomer can first be dealt, and still be ranked."""
        return 0

    @abstractmethod
    def rounds_needed(self, event: Tournament, entrant: Entrant) -> int:
        """How many more they must play to be ranked."""

    @abstractmethod
    def rounds_played(self, event: Tournament) -> int: ...

    def starts_when_full(self, *, has_a_time: bool) -> bool:
        return False

    def seconds_at_the_table(self, players: int) -> int:
        """A rough figure, for players who take about half of each clock."""
        return 0


@dataclass(frozen=True, kw_only=True)
class OpenPlay(Stage):
    """Each plays alone, whenever they like. It can only be a first stage."""

    at_a_table = False

    def rounds_needed(self, event: Tournament, entrant: Entrant) -> int:
        return max(self.rounds_for_a_prize - entrant.played, 0)

    def rounds_played(self, event: Tournament) -> int:
        return self.rounds


@dataclass(frozen=True, kw_only=True)
class TableStage(Stage):
    at_a_table = True
    first_seat_moves_on: ClassVar[bool] = False  # from round to round

    def rounds_needed(self, event: Tournament, entrant: Entrant) -> int:
        """They must act in half the rounds that they are dealt."""
        is_judged = (event.closed_at or event.over) and not event.waits_for_all
        # A walkover is no win, except for someone who has already come through a stage.
        fewest = 1 if is_judged and entrant.stage_number == 0 else 0
        return max(max(entrant.missed, fewest) - entrant.acted, 0)

    def rounds_played(self, event: Tournament) -> int:
        return event.played  # a table can end early

    @abstractmethod
    def betting_seconds(self, *, is_first_question: bool) -> int: ...

    @abstractmethod
    def has_room_to_cut(self, playing: int, fewest: int) -> bool:
        """Whether a cut could drop anyone. `fewest` is how many should be left to play on."""

    @abstractmethod
    def cut(self, field: Ranked, fewest: int) -> list[Entrant]:
        """Who leaves after a round that `cuts` lists."""


@dataclass(frozen=True, kw_only=True)
class LiveTable(TableStage):
    """A hand each, in turn."""

    most_players = SEATS
    entry_is_binding = True
    first_seat_moves_on = True

    def starts_when_full(self, *, has_a_time: bool) -> bool:
        return True

    def seconds_at_the_table(self, players: int) -> int:
        return self.rounds * (15 + 10 * players)

    def betting_seconds(self, *, is_first_question: bool) -> int:
        return FIRST_BETTING_SECONDS if is_first_question else LIVE_BETTING_SECONDS

    def has_room_to_cut(self, playing: int, fewest: int) -> bool:
        return True

    def cut(self, field: Ranked, fewest: int) -> list[Entrant]:
        """All who tie for the shortest stack, unless that would be everyone."""
        stacks = {entrant.stack.worth for _, entrant in field}
        if len(stacks) < 2:
            return []
        return [entrant for _, entrant in field if entrant.stack.worth == min(stacks)]


@dataclass(frozen=True, kw_only=True)
class ArenaStage(TableStage):
    """Everyone plays the same cards at once."""

    dealing = ARENA
    most_players = MOST_PLAYERS
    too_many = Clash.ARENA_SEATS
    break_after = 30

    @property
    def last_round_to_join(self) -> int:
        return min(LATE_ROUNDS, self.last_round_to_qualify)

    @property
    def last_round_to_qualify(self) -> int:
        """Not past a cut, nor too late to act in half the rounds."""
        return min((self.rounds // 2 + 1, *self.cuts))

    def starts_when_full(self, *, has_a_time: bool) -> bool:
        return not has_a_time

    def seconds_at_the_table(self, players: int) -> int:
        return self.rounds * (25 if self.scoring.fixed_stake else 30)

    def betting_seconds(self, *, is_first_question: bool) -> int:
        if self.scoring.fixed_stake and not is_first_question:
            return READING_SECONDS
        return BETTING_SECONDS

    def has_room_to_cut(self, playing: int, fewest: int) -> bool:
        return playing > fewest

    def cut(self, field: Ranked, fewest: int) -> list[Entrant]:
        """The unranked, and up to a quarter of the field in all. A tie across the line stays."""
        leaving = max(len(field) // CUT_SHARE, 1)
        staying = max(len(field) - leaving, fewest)
        return [
            entrant
            for position, (rank, entrant) in enumerate(field)
            if rank > staying or (not rank and position >= fewest)
        ]
