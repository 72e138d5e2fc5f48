"""A tournament's arena: its scoring, its cuts, and what a latecomer is charged."""

from collections.abc import Sequence

from casino.house import Casino
from casino.play import rounds, table_store
from casino.play.arena_flow import STEP_SECONDS, ArenaFlow
from casino.play.rounds import Dealt, Decide
from casino.play.table_state import Rank
from casino.tournaments import pools, prizes, terms
from casino.tournaments.event_table import EventFlow, LiveTableState
from games import coach
from games.arena import Arena
from games.round import Game
from storage import tables
from storage.database import Transaction
from storage.economy.skill import MILLIONTHS
from storage.tables import Phase
from storage.tournaments import roster
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Terms, Tournament

LATE_ROUNDS = 3
READING_SECONDS = 8  # between rounds that have no betting
CUT_SHARE = 4  # a cut drops one player in so many
_STEP_MILLIS = 1_000 * STEP_SECONDS


def last_round_to_join(terms: Terms) -> int:
    """Not past a cut, nor too late to act in half the rounds."""
    return min(LATE_ROUNDS, terms.rounds // 2 + 1, *terms.cuts)


def takes_latecomers(event: Tournament) -> bool:
    running = event.in_arena and event.status == Status.LIVE and not event.closed_at
    return bool(running) and event.played < last_round_to_join(event.terms)


async def in_time(tx: Transaction, event: Tournament) -> bool:
    """For a latecomer, who has also missed any round that is being played."""
    table = await tables.find(tx, event.table_id) if takes_latecomers(event) else None
    dealt = table is not None and table.phase != Phase.BETTING
    last = min((event.terms.rounds // 2 + 1, *event.cuts))
    return table is not None and event.played + dealt < last


async def admit_late(casino: Casino, tx: Transaction, event: Tournament, late: Entrant) -> None:
    late.missed = event.played
    await _charge(tx, event, casino.games[event.terms.game], late, event.played)
    await roster.save_entrants(tx, event, late)
    if table := await tables.find(tx, event.table_id):
        table.expect(late.player.id)
        await table_store.save(casino, tx, table)


async def _charge(
    tx: Transaction, event: Tournament, game: Game, late: Entrant, missed: int
) -> None:
    """The minimum bet for each round. By skill, what an absent player has given away."""
    if event.by_skill:
        late.cost, late.millis = event.absent_cost, event.absent_millis
    else:
        least = terms.least(event.terms, game)  # which they are always left with
        await pools.set_stack(tx, event, late, max(late.stack.balance - missed * least, least))


def ranks_of(event: Tournament, entrants: Sequence[Entrant]) -> list[Rank]:
    return [
        Rank(
            *(one.player.id, one.player.name, rank, one.rank_before),
            *((one.cost, one.millis) if event.by_skill else (one.stack.worth, 0)),
        )
        for rank, one in prizes.standings(event, entrants)
        if not one.withdrawn
    ]


def _given_away(play: Arena) -> list[int]:
    costs = [0] * len(play.seats)
    for decision in coach.decisions(play, ()):
        costs[decision.seat] += round(decision.cost * MILLIONTHS)
    return costs


class ArenaEventFlow(EventFlow, ArenaFlow):
    @property
    def betting_seconds(self) -> int:
        return READING_SECONDS if self.event.by_skill and self.current else super().betting_seconds

    async def deal(self) -> None:
        # Before the first round, all are equal and nobody has a rank to climb from.
        for rank, entrant in prizes.standings(self.event, self.entrants):
            entrant.rank_before = (rank or len(self.entrants)) if self.event.played else 0
            entrant.round_millis = 0
        await roster.save_entrants(self.tx, self.event, *self.entrants)
        await super().deal()

    async def play(self, decide: Decide) -> None:
        if self.event.by_skill:
            await self._time_the_step()
        await super().play(decide)

    async def _time_the_step(self) -> None:
        """From its first answer, so that only Discord's clock is read."""
        pressed = {account_id: at for account_id, _, at in self.table.choices}
        first, asked = min(pressed.values(), default=0), set(self.table.asked)
        timed = [entrant for entrant in self.entrants if entrant.player.id in asked]
        if self.clock and self.clock.due_at != self.table.step_ends:  # an outage came between
            pressed = dict.fromkeys(pressed, first)
        for entrant in timed:
            taken = pressed.get(entrant.player.id, first + _STEP_MILLIS) - first
            entrant.round_millis += min(taken, _STEP_MILLIS)
        await roster.save_entrants(self.tx, self.event, *timed)

    async def score(self, dealt: Dealt) -> None:
        event, seats = self.event, [seat.player.id for seat in dealt.stored.seats]
        if event.by_skill:
            assert isinstance(dealt.play, Arena)
            costs = dict(zip(seats, _given_away(dealt.play), strict=True))
            for entrant in self.entrants:
                entrant.cost += costs.get(entrant.player.id, 0)
                entrant.millis += entrant.round_millis
            self._play_for_the_absent(dealt.play, dealt)
        if dealt.stored.moves or not event.by_skill:  # or there was nothing to answer
            await super().score(dealt)
        for late in (one for one in self.playing if one.player.id not in seats):
            await _charge(self.tx, event, self.game, late, 1)

    def _play_for_the_absent(self, played: Arena, dealt: Dealt) -> None:
        play = type(played)(played.bets[:1], dealt.stored.seeds)
        for seat, move in rounds.absent(play):
            play.play(seat, move)
        self.event.absent_cost += _given_away(play)[0]
        self.event.absent_millis += _STEP_MILLIS * len(play.log)

    def cut(self) -> list[Entrant]:
        """The unranked, and up to a quarter of the field in all. A tie across the line stays."""
        if self.event.played not in self.event.cuts:
            return []
        field, fewest = (
            prizes.standings(self.event, self.playing),
            terms.fewest_after_a_cut(self.event.terms),
        )
        staying = max(len(field) - max(len(field) // CUT_SHARE, 1), fewest)
        return [
            entrant
            for at, (rank, entrant) in enumerate(field)
            if rank > staying or (not rank and at >= fewest)
        ]

    def state(self) -> LiveTableState:
        self.standings = ranks_of(self.event, self.entrants)
        return super().state()
