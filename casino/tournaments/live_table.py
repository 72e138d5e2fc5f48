"""A tournament's table of up to seven, with bets that are sealed or made in turn."""

from collections.abc import Iterable

from casino.play.rounds import Decide
from casino.refusals import BetStands, NoSecretBet, NotYourTurn
from casino.tournaments.event_table import EventFlow
from games.round import Move, Round
from storage.accounts import Account
from storage.rounds import Status
from storage.tournaments import roster
from storage.tournaments.roster import Entrant

FIRST_BETTING_SECONDS = 120  # to answer the ping
BETTING_SECONDS = 30


class LiveTableFlow(EventFlow):
    @property
    def betting_seconds(self) -> int:
        return BETTING_SECONDS if self.current or self.next.seats else FIRST_BETTING_SECONDS

    async def open_betting(self) -> None:
        await super().open_betting()
        if self.event.bets_in_turn and not self.table.closing:
            await self._next_bettor()

    async def before_bet(self, player: Account, *, secret: bool) -> None:
        entrant = self.entrant(player)
        if self.event.bets_in_turn and entrant not in self.yet_to_bet[:1]:
            raise NotYourTurn(seated=True) if entrant in self.yet_to_bet else BetStands
        if secret:
            if entrant.secret_round or not self.event.bets_in_turn:
                raise NoSecretBet
            entrant.secret_round = self.event.played + 1
            await roster.save_entrants(self.tx, self.event, entrant)
        self.table.expect(player.id)

    def check_take_back(self) -> None:
        if self.event.bets_in_turn:
            raise BetStands

    async def after_bet(self) -> None:
        await (self._next_bettor() if self.event.bets_in_turn else super().after_bet())

    async def _next_bettor(self) -> None:
        for entrant in self.yet_to_bet:
            if entrant.player.id in self.awaited:
                await self.start_clock(self.betting_seconds)
                return
            await self.bet_for(entrant)
        await self.deal()

    async def betting_ends(self) -> None:
        if not self.event.bets_in_turn:
            await self.deal()
            return
        for late in self.yet_to_bet[:1]:
            self.table.expected = [id for id in self.table.expected if id != late.player.id]
            await self.bet_for(late)
        await self._next_bettor()

    async def after_show(self) -> None:
        if self.current and self.current.stored.status is Status.VOID:  # so was any secret bet
            for entrant in self.entrants:
                entrant.secret_round *= entrant.secret_round <= self.event.played
            await roster.save_entrants(self.tx, self.event, *self.entrants)
        await super().after_show()

    async def first_decision(self) -> None:
        await super().first_decision()
        await self.carry_on()

    def _unawaited(self) -> set[int]:
        """The seats of those who have been withdrawn, or are away."""
        assert self.current
        here = self.awaited if self.event.waits_for_all else set(self.table.expected)
        return {n for n, seat in enumerate(self.current.stored.seats) if seat.player.id not in here}

    async def play(self, decide: Decide) -> None:
        def and_for_them(play: Round) -> Iterable[tuple[int, Move]]:
            assert self.current
            yield from decide(play)
            seats = self._unawaited()
            while theirs := [seat for seat in play.to_act if seat in seats]:
                self.current.stored.away |= {theirs[0]}
                yield theirs[0], play.absent_move(theirs[0])

        await super().play(and_for_them)

    async def carry_on(self) -> None:
        await super().carry_on()
        if self.current and self.current.open and self._unawaited() & self.current.offers.keys():
            await self.play(lambda play: ())

    def cut(self) -> list[Entrant]:
        """All who tie for the shortest stack leave, unless that would be everyone."""
        stacks = {entrant.stack.worth for entrant in self.playing}
        due = self.event.played in self.event.cuts and len(stacks) > 1
        return [one for one in self.playing if due and one.stack.worth == min(stacks)]
