"""What a tournament's arena and its live table share: stacks, absentees, eliminations, an end."""

from dataclasses import dataclass

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play import rounds
from casino.play.rounds import Dealt
from casino.play.table_flow import BETTING_SECONDS, TableFlow
from casino.play.table_state import Closing, TableState
from casino.refusals import BetsClosed, KnockedOut, NotEntered
from casino.tournaments import pools, terms
from casino.tournaments.pools import Why
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Clock
from storage.ledger import Purse
from storage.rounds import CutShort, Seat, Status, StoredRound
from storage.tables import Phase, Table
from storage.tournaments import roster, tournaments
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament


def still_in(event: Tournament, entrant: Entrant | None) -> Entrant:
    if entrant is None or entrant.withdrawn:
        raise NotEntered(event.terms.name, withdrawn=entrant is not None)
    if entrant.out_after:
        raise KnockedOut(event.terms.name)
    return entrant


@dataclass
class LiveTableState(TableState):
    event: Tournament
    entrants: list[Entrant]  # those with a seat, still in or not

    @property
    def playing(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.still_in]

    @property
    def order(self) -> list[Entrant]:
        """For the next round: the seat after the one that last acted first, and so on round."""
        return sorted(self.playing, key=lambda one: (one.seat <= self.event.button, one.seat))

    @property
    def awaited(self) -> set[int]:
        """Those who are present. With none, it is everyone, so that the clock runs."""
        everyone = {entrant.player.id for entrant in self.playing}
        present = everyone.intersection(self.table.expected)
        return present if present and not self.event.waits_for_all else everyone

    @property
    def yet_to_bet(self) -> list[Entrant]:
        bettors = {seat.player.id for seat in self.next.seats}
        return [entrant for entrant in self.order if entrant.player.id not in bettors]

    @property
    def turns_to_bet_taken(self) -> int:
        return len(self.next.seats) if self.event.bets_in_turn else 0

    @property
    def bets_ahead(self) -> bool:
        return False


class EventFlow(TableFlow, LiveTableState):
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
    def betting_seconds(self) -> int:
        return BETTING_SECONDS

    @property
    def everyone_is_in(self) -> bool:
        return self.awaited <= {seat.player.id for seat in self.next.seats}

    def entrant(self, player: Account) -> Entrant:
        found = (one for one in self.entrants if one.player.id == player.id)
        return still_in(self.event, next(found, None))

    def purse_of(self, player: Account) -> Purse:
        stack = self.entrant(player).stack
        if self.table.phase != Phase.BETTING:
            raise BetsClosed
        return stack

    def come_back(self, player: Account) -> None:
        super().come_back(self.entrant(player).player)

    def present_at_the_deal(self) -> list[int]:
        """Someone who has let the minimum be bet for them may still want to play the hand."""
        to_play = self.event.by_skill or (self.current is not None and self.current.open)
        return self.table.expected if to_play else super().present_at_the_deal()

    def _forget_leavers(self) -> None:
        playing = {entrant.player.id for entrant in self.playing}
        self.table.expected = [id for id in self.table.expected if id in playing]

    async def open_betting(self) -> None:
        self._forget_leavers()
        if self.event.played < self.event.table_rounds and len(self.playing) > 1:
            await self.start_clock(self.betting_seconds)
            return
        await super().close(Closing.FINISHED)
        if not await pools.await_roll(self.casino, self.tx, self.event):
            await pools.award(self.casino, self.tx, self.event)

    async def betting_ends(self) -> None:
        await self.deal()

    async def bet_for(self, absent: Entrant) -> None:
        bets = terms.minimum_bet(self.event.terms, self.game)
        seat = Seat(absent.player, absent.stack, bets, absent.player.phrase, interaction_id=0)
        await rounds.place(self.tx, self.game, self.next, seat, instead_of=None)

    async def deal(self) -> None:
        order = self.order
        if len(order) < 2:  # the others were withdrawn while betting was open
            await self.open_betting()
            return
        seats = {entrant.player.id: at for at, entrant in enumerate(order)}
        if gone := [seat for seat in self.next.seats if seat.player.id not in seats]:
            await rounds.withdraw(self.tx, self.next, gone)
        for absent in self.yet_to_bet:
            await self.bet_for(absent)
        if not self.event.in_arena:  # where nobody acts first
            await rounds.reseat(self.tx, self.next, lambda seat: seats[seat.player.id])
            self.event.button = order[0].seat
            await tournaments.save(self.tx, self.event)
        await super().deal()

    async def carry_on(self) -> None:
        self._forget_leavers()
        if self.table.phase != Phase.BETTING:
            await super().carry_on()
        elif len(self.playing) < 2:
            await self.deal()
        else:
            await self.after_bet()

    async def after_show(self) -> None:
        dealt = self.current
        if dealt and dealt.stored.status is Status.SETTLED and not self.table.closing:
            self.entrants = await roster.seated(self.tx, self.event)
            self.event.played += 1
            await self.score(dealt)
            broke = terms.least(self.event.terms, self.game)
            self._put_out([one for one in self.playing if one.stack.worth < broke] + self.cut())
            await roster.save_entrants(self.tx, self.event, *self.entrants)
            await pools.save(self.casino, self.tx, self.event)
        await super().after_show()

    def _put_out(self, leaving: list[Entrant]) -> None:
        for entrant in leaving:
            entrant.out_after = self.event.played

    async def score(self, dealt: Dealt) -> None:
        acted = set(self.table.acted)
        for entrant in self.playing:
            if entrant.player.id in acted or self.event.waits_for_all:
                entrant.acted += 1
            else:
                entrant.missed += 1

    def cut(self) -> list[Entrant]:
        """Who leaves after this round, by the event's `cuts`."""
        return []

    async def close(self, why: Closing) -> None:
        """Short of its end, only a cancellation or a lost channel closes this table."""
        self.table.closing = why
        lost = why is Closing.LOST
        await self.clear_the_felt(CutShort.CHANNEL_LOST if lost else CutShort.EVENT_OVER)
        if self.table.phase != Phase.CLOSED:
            await self.shut()
        reason = Why.CHANNEL_LOST if lost else Why.CANCELLED
        await pools.refund(self.casino, self.tx, self.event, reason)
