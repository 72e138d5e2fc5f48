"""A tournament's shared table: sealed bets, a moving button, eliminations, and an end."""

from collections.abc import Iterable
from dataclasses import dataclass

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play import rounds
from casino.play.rounds import Dealt, Decide
from casino.play.table_flow import TableFlow
from casino.play.table_state import Closing, TableState
from casino.refusals import BetsClosed, NotEntered
from casino.tournaments import pools, terms
from casino.tournaments.pools import Why
from games.round import Move, Round
from storage import tournaments
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Clock
from storage.ledger import Purse
from storage.rounds import CutShort, Seat, Status, StoredRound
from storage.tables import Phase, Table
from storage.tournaments import Entrant, Tournament

FIRST_BETTING_SECONDS = 120  # to answer the ping
BETTING_SECONDS = 30


@dataclass
class LiveTableState(TableState):
    event: Tournament
    entrants: list[Entrant]  # those with a seat, still in or not

    @property
    def playing(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.at_the_table]

    @property
    def order(self) -> list[Entrant]:
        """For the next round: the seat after the one that last acted first, and so on round."""
        return sorted(self.playing, key=lambda one: (one.seat <= self.event.button, one.seat))

    @property
    def bets_ahead(self) -> bool:
        return False


class LiveTableFlow(TableFlow, LiveTableState):
    def __init__(
        self,
        casino: Casino,
        tx: Transaction,
        table: Table,
        rules: HouseRules,
        current: Dealt | None,
        next: StoredRound,
        clock: Clock | None,
        event: Tournament,
        entrants: list[Entrant],
    ) -> None:
        super().__init__(casino, tx, table, rules, current, next, clock)
        self.event, self.entrants = event, entrants

    def state(self) -> LiveTableState:
        return LiveTableState(**vars(super().state()), event=self.event, entrants=self.entrants)

    @property
    def everyone_is_in(self) -> bool:
        return {one.player.id for one in self.playing} <= {s.player.id for s in self.next.seats}

    def purse_of(self, player: Account) -> Purse:
        stack = next((one.stack for one in self.playing if one.player.id == player.id), None)
        if stack is None:
            raise NotEntered(self.event.terms.name)
        if self.table.phase != Phase.BETTING:
            raise BetsClosed
        return stack

    async def open_betting(self) -> None:
        if self.event.played >= self.event.terms.live_rounds or len(self.playing) < 2:
            await super().close(Closing.FINISHED)
            if not await pools.await_roll(self.casino, self.tx, self.event):
                await pools.award(self.casino, self.tx, self.event)
            return
        await self.start_clock(BETTING_SECONDS if self.current else FIRST_BETTING_SECONDS)

    async def betting_ends(self) -> None:
        await self.deal()

    async def deal(self) -> None:
        order = self.order
        if len(order) < 2:  # the others were withdrawn while betting was open
            await self.open_betting()
            return
        seats = {entrant.player.id: at for at, entrant in enumerate(order)}
        await rounds.withdraw(
            self.tx, self.next, [s for s in self.next.seats if s.player.id not in seats]
        )
        bettors = {seat.player.id for seat in self.next.seats}
        for absent in (entrant for entrant in order if entrant.player.id not in bettors):
            bets = terms.minimum_bet(self.event.terms, self.game)
            seat = Seat(absent.player, absent.stack, bets, absent.player.phrase, interaction_id=0)
            await rounds.place(self.tx, self.game, self.next, seat, instead_of=None)
        await rounds.reseat(self.tx, self.next, lambda seat: seats[seat.player.id])
        self.event.button = order[0].seat
        await tournaments.save(self.tx, self.event)
        await super().deal()

    async def play(self, decide: Decide) -> None:
        """Nobody waits for a player who has been withdrawn."""
        assert self.current
        gone = {one.player.id for one in self.entrants if one.withdrawn}
        seats = {n for n, seat in enumerate(self.current.stored.seats) if seat.player.id in gone}

        def and_for_them(play: Round) -> Iterable[tuple[int, Move]]:
            yield from decide(play)
            while theirs := [seat for seat in play.to_act if seat in seats]:
                yield theirs[0], play.absent_move(theirs[0])

        await super().play(and_for_them)

    async def carry_on(self) -> None:
        if self.table.phase == Phase.BETTING:
            if self.everyone_is_in or len(self.playing) < 2:
                await self.deal()
        elif self.current and self.current.open:
            in_it = {one.player.id for one in self.playing}
            if any(
                self.current.stored.seats[n].player.id not in in_it for n in self.current.offers
            ):
                await self.play(lambda play: ())

    async def after_show(self) -> None:
        settled = self.current is not None and self.current.stored.status is Status.SETTLED
        if settled and not self.table.closing:
            self.entrants = await tournaments.finalists(self.tx, self.event)
            self.event.played += 1
            self._eliminate()
            await tournaments.save_entrants(self.tx, self.event, *self.entrants)
            await pools.save(self.casino, self.tx, self.event)
        await super().after_show()

    def _eliminate(self) -> None:
        stacks = [entrant.stack.worth for entrant in self.playing]
        bar = terms.least(self.event.terms, self.game)
        # All who tie for the shortest stack leave, unless that would be everyone.
        if self.event.played in self.event.terms.cuts and len(set(stacks)) > 1:
            bar = max(bar, min(stacks) + 1)
        for entrant in self.playing:
            if entrant.stack.worth < bar:
                entrant.out_after = self.event.played

    async def close(self, why: Closing) -> None:
        """Short of its end, only a cancellation or a lost channel closes this table."""
        self.table.closing = why
        lost = why is Closing.LOST
        await self.clear_the_felt(CutShort.CHANNEL_LOST if lost else CutShort.EVENT_OVER)
        if self.table.phase != Phase.CLOSED:
            await self.shut()
        reason = Why.CHANNEL_LOST if lost else Why.CANCELLED
        await pools.refund(self.casino, self.tx, self.event, reason)
