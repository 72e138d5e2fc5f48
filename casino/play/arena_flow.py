"""How an arena moves from step to step. Choices are kept apart, and played when their step ends."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from casino.play import rounds
from casino.play.rounds import Decide
from casino.play.table_flow import TableFlow
from casino.play.table_state import Rank
from games.round import Move, Round
from storage import tables
from storage.rounds import Status
from storage.tables import Net, Phase, Table

STEP_SECONDS = 12


def awaited(table: Table) -> set[int]:
    """Those who are present, and have yet to choose."""
    return set(table.asked).intersection(table.expected) - {choice[0] for choice in table.choices}


def step_is_over(table: Table) -> bool:
    """With nobody present at all, the clock runs, so that someone can come back."""
    return bool(table.expected) and not awaited(table)


def ranks_of(nets: Sequence[Net]) -> list[Rank]:
    ranks: list[Rank] = []
    for net, equals in groupby(nets, lambda one: one.net):
        ranks += [Rank(o.account_id, o.name, len(ranks) + 1, o.rank_before, net) for o in equals]
    return ranks


class ArenaFlow(TableFlow):
    """`table.frame` is the number of the step."""

    async def first_decision(self) -> None:
        self.table.frame = 0
        await self._ask()

    async def _ask(self) -> None:
        assert self.current
        seats = self.current.stored.seats
        self.table.asked = [seats[seat].player.id for seat in self.current.offers]
        self.table.step_ends = self.tx.now + STEP_SECONDS
        await self.start_clock(STEP_SECONDS)
        await self.carry_on()

    async def carry_on(self) -> None:
        if self.table.phase == Phase.PLAYING and step_is_over(self.table):
            await self.end_step()

    async def time_up(self) -> None:
        await (self.end_step() if self.table.phase == Phase.PLAYING else super().time_up())

    async def end_step(self) -> None:
        await self.play(lambda play: ())

    async def play(self, decide: Decide) -> None:
        """Play out the present step, and then any other moves."""
        assert self.current

        def after_the_step(play: Round) -> Iterable[tuple[int, Move]]:
            yield from self._step(play)
            yield from decide(play)

        await rounds.play(self.casino, self.tx, self.current, after_the_step)
        self.table.frame, self.table.choices = self.table.frame + 1, []
        await (self._ask() if self.current.open else self.after_round())

    def _step(self, play: Round) -> Iterator[tuple[int, Move]]:
        assert self.current
        stored, table = self.current.stored, self.table
        chosen = {account_id: Move(move) for account_id, move, _ in table.choices}
        late = set(table.asked) - chosen.keys()
        table.expected = [account_id for account_id in table.expected if account_id not in late]
        for number in play.to_act:
            seat = stored.seats[number]
            move = chosen.get(seat.player.id)
            # Chips are taken only now, so that no balance gives a choice away. They may have gone.
            if move is None or play.cost(number, move) > seat.purse.balance:
                move, stored.away = play.absent_move(number), stored.away | {number}
            yield number, move

    async def after_round(self) -> None:
        self.table.asked, self.table.choices = [], []
        await super().after_round()


class WalletArenaFlow(ArenaFlow):
    """Its players come and go, and are ranked by what they have won here."""

    async def after_show(self) -> None:
        if self.current and self.current.stored.status is Status.SETTLED:
            won = {seat.player.id: seat.net for seat in self.current.stored.seats}
            before = {one.account_id: one.rank for one in self.standings}
            rows = ((id, won.get(id, 0), before.get(id, 0)) for id in won.keys() | before.keys())
            await tables.add_nets(self.tx, self.table, rows)
            self.standings = ranks_of(await tables.nets(self.tx, self.table))
        await super().after_show()
