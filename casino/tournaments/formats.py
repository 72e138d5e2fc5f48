"""A format turns a host's terms into a list of stages. Nothing else asks which format it is.

Events under way follow what their format returns now, so a released format never changes.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from casino.tournaments.scoring import SCORING_RULES
from casino.tournaments.stages import ArenaStage, LiveTable, OpenPlay, Stage
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Betting, Format, Status, Terms, Tournament

OPEN_PLAY_OPTIONS = frozenset({"length", "re_entry", "sealed"})
TABLE_OPTIONS = frozenset({"cuts", "betting"})
FINAL_OPTIONS = frozenset({"finalists", "final_rounds", "final_start"})
STAGE_OPTIONS = OPEN_PLAY_OPTIONS | TABLE_OPTIONS | FINAL_OPTIONS | {"scoring"}


@dataclass(frozen=True)
class Layout:
    stages: Callable[[Terms], Sequence[Stage]]
    options: Set[str]  # those of `STAGE_OPTIONS` that it reads
    defaults: Mapping[str, Any] = field(default_factory=dict)  # where they differ from `Terms`


def open_play(terms: Terms) -> OpenPlay:
    return OpenPlay(
        rounds=terms.rounds, length=terms.length, sealed=terms.sealed, re_entry=terms.re_entry
    )


def final(terms: Terms, cuts: Sequence[int] = ()) -> LiveTable:
    return LiveTable(
        rounds=terms.final_rounds,
        places=terms.finalists,
        start=terms.final_start,
        cuts=cuts,
        bets_in_turn=terms.betting == Betting.OPEN,
    )


def _open(terms: Terms) -> list[Stage]:
    return [open_play(terms)]


def _live(terms: Terms) -> list[Stage]:
    in_turn = terms.betting == Betting.OPEN
    return [LiveTable(rounds=terms.rounds, cuts=terms.cuts, bets_in_turn=in_turn)]


def _open_with_a_final(terms: Terms) -> list[Stage]:
    return [open_play(terms), final(terms, terms.cuts)]


def _arena(terms: Terms) -> list[Stage]:
    arena = ArenaStage(rounds=terms.rounds, cuts=terms.cuts, scoring=SCORING_RULES[terms.scoring])
    return [arena, final(terms)] if terms.finalists else [arena]


LAYOUTS: dict[str, Layout] = {
    Format.OPEN: Layout(_open, OPEN_PLAY_OPTIONS),
    Format.LIVE: Layout(_live, TABLE_OPTIONS),
    Format.FINAL: Layout(_open_with_a_final, OPEN_PLAY_OPTIONS | TABLE_OPTIONS | FINAL_OPTIONS),
    Format.ARENA: Layout(
        _arena, TABLE_OPTIONS | FINAL_OPTIONS | {"scoring"}, {"rounds": 15, "finalists": 0}
    ),
}


def layout_of(terms: Terms) -> Layout:
    return LAYOUTS[terms.format]


@lru_cache(maxsize=256)
def stages_of(terms: Terms) -> Sequence[Stage]:
    return tuple(layout_of(terms).stages(terms))


def first_stage(terms: Terms) -> Stage:
    return stages_of(terms)[0]


def stage_of(event: Tournament) -> Stage:
    """The latest to have begun, or else the first."""
    return stages_of(event.terms)[event.stage_number]


def stage_after(terms: Terms, stage_number: int) -> Stage | None:
    stages = stages_of(terms)
    return stages[stage_number + 1] if stage_number + 1 < len(stages) else None


def next_stage(event: Tournament) -> Stage | None:
    return stage_after(event.terms, event.stage_number)


def stage_reached(event: Tournament, entrant: Entrant) -> Stage:
    return stages_of(event.terms)[entrant.stage_number]


def is_sealed(event: Tournament) -> bool:
    """Whether its standings are secret for now."""
    before_its_close = event.status in (Status.WAITING, Status.OPEN) and not event.closed_at
    return stage_of(event).sealed and before_its_close


def has_begun(event: Tournament, entrant: Entrant) -> bool:
    """Whether it is too late for them to leave with their buy-in."""
    has_played = entrant.played or entrant.stage_number or entrant.stack.in_play
    is_bound = event.table_id and first_stage(event.terms).entry_is_binding
    return bool(has_played or is_bound or entrant.entries > 1)


def buy_in_goes_back(event: Tournament, entrant: Entrant) -> bool:
    """If they leave now, or are put out."""
    return not has_begun(event, entrant) and not event.closed_at
