"""A table's turns: who is asked, and when a question is over.

Bets and moves are each asked for either in turn or all at once.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from casino.play import rounds
from casino.play.loaded_table import LoadedTable
from casino.play.rounds import Decide
from casino.play.stakes import BETTING_SECONDS, Stakes
from games.round import Move, Round
from storage.accounts import Account

DECISION_SECONDS = 30
TURN_SECONDS = 90  # for all of one seat's decisions, so that slow play cannot hold the table
STEP_SECONDS = 12
STEP_MILLIS = 1_000 * STEP_SECONDS


def _no_moves(play: Round) -> Sequence[tuple[int, Move]]:
    return ()


class _Turns:
    def __init__(self, loaded: LoadedTable, stakes: Stakes) -> None:
        self._loaded = loaded
        self._stakes = stakes


class BettingTurns(_Turns, ABC):
    """Each method returns whether betting is over."""

    @property
    def yet_to_bet(self) -> list[Account]:
        """Of the field, in order."""
        bettors = self._loaded.bettors
        return [player for player in self._stakes.field if player.id not in bettors]

    @property
    def waiting_for(self) -> list[Account]:
        awaited = self._stakes.awaited_to_bet(self._loaded)
        return [player for player in self.yet_to_bet if player.id in awaited]

    async def _set_clock(self) -> None:
        seconds = self._stakes.betting_seconds(self._loaded)
        await (self._loaded.start_clock(seconds) if seconds else self._loaded.stop_clock())

    @abstractmethod
    async def begin(self) -> bool: ...

    @abstractmethod
    async def carry_on(self) -> bool:
        """After a bet, or after a player has been withdrawn."""

    @abstractmethod
    async def time_up(self) -> bool: ...


class BetsAtOnce(BettingTurns):
    async def begin(self) -> bool:
        await self._set_clock()
        return False

    async def carry_on(self) -> bool:
        awaited = self._stakes.awaited_to_bet(self._loaded)
        if awaited and awaited <= self._loaded.bettors:
            return True
        # The first bet starts the clock, and taking one back never stops it.
        if self._loaded.clock is None:
            await self._loaded.start_clock(BETTING_SECONDS)
        return False

    async def time_up(self) -> bool:
        return True


class BetsInTurn(BettingTurns):
    async def begin(self) -> bool:
        return await self.carry_on()

    async def carry_on(self) -> bool:
        awaited = self._stakes.awaited_to_bet(self._loaded)
        for player in self.yet_to_bet:
            if player.id in awaited:
                await self._set_clock()
                return False
            await self._stakes.bet_for(self._loaded, player)
        return True

    async def time_up(self) -> bool:
        for late in self.yet_to_bet[:1]:
            self._loaded.mark_away([late.id])
            await self._stakes.bet_for(self._loaded, late)
        return await self.carry_on()


class MoveTurns(_Turns, ABC):
    """Each method may end the round, and must be called only while it is open."""

    @property
    def waiting_for(self) -> list[Account]:
        """Those who have a choice to make in secret. The round itself says whose turn it is."""
        return []

    async def _play(self, decide: Decide) -> None:
        await rounds.play(self._loaded.casino, self._loaded.tx, self._loaded.in_play, decide)

    @abstractmethod
    async def begin(self) -> None: ...

    @abstractmethod
    async def play(self, decide: Decide) -> None:
        """Make moves, and set the clock for whoever is next."""

    @abstractmethod
    async def carry_on(self) -> None:
        """Pass over those who are not waited for."""

    @abstractmethod
    async def time_up(self) -> None: ...


class MovesInTurn(MoveTurns):
    async def begin(self) -> None:
        self._loaded.table.time_left = TURN_SECONDS
        await self._loaded.start_clock(DECISION_SECONDS)
        await self.carry_on()

    async def play(self, decide: Decide) -> None:
        loaded, dealt = self._loaded, self._loaded.in_play
        assert dealt.play
        engine, table = dealt.play, loaded.table
        were_to_act, were_asked_together = list(engine.to_act), engine.asks_everyone

        def then_for_the_absent(play: Round) -> Iterator[tuple[int, Move]]:
            yield from decide(play)
            while absent := self._absent_seats(play.to_act):
                dealt.stored.away |= {absent[0]}
                yield absent[0], play.absent_move(absent[0])

        await self._play(then_for_the_absent)
        if not dealt.open or engine.asks_everyone:  # those still being asked keep the one clock
            return
        if were_asked_together or list(engine.to_act) != were_to_act:
            table.time_left = TURN_SECONDS
        elif loaded.clock:
            table.time_left -= loaded.clock.span - (loaded.clock.due_at - loaded.tx.now)
        await loaded.start_clock(min(DECISION_SECONDS, max(table.time_left, 1)))

    async def carry_on(self) -> None:
        if self._absent_seats(list(self._loaded.in_play.offers)):
            await self.play(_no_moves)

    async def time_up(self) -> None:
        await self.play(self._end_the_turn)

    def _absent_seats(self, numbers: Sequence[int]) -> list[int]:
        seats = self._loaded.in_play.stored.seats
        return [
            number
            for number in numbers
            if not self._stakes.waits_for_move(self._loaded, seats[number].player.id)
        ]

    def _end_the_turn(self, play: Round) -> Iterator[tuple[int, Move]]:
        """Play for those whose time has run out, and mark them as away."""
        stored = self._loaded.in_play.stored
        late, were_asked_together = list(play.to_act), play.asks_everyone
        stored.away |= set(late)
        self._loaded.mark_away(stored.seats[number].player.id for number in late)
        while play.to_act and play.to_act[0] in late and play.asks_everyone == were_asked_together:
            yield play.to_act[0], play.absent_move(play.to_act[0])


class MovesAtOnce(MoveTurns):
    """An arena's steps. Each player's choice is kept in their seat until the step ends."""

    @property
    def waiting_for(self) -> list[Account]:
        deciding = {id for id, seat in self._loaded.seats.items() if seat.is_deciding}
        players = (seat.player for seat in self._loaded.in_play.stored.seats)
        return [player for player in players if player.id in deciding]

    async def begin(self) -> None:
        self._loaded.table.step = 0
        await self._ask()

    async def play(self, decide: Decide) -> None:
        """Play out the present step, and then any other moves."""

        def after_the_step(play: Round) -> Iterator[tuple[int, Move]]:
            yield from self._moves_of_the_step(play)
            yield from decide(play)

        await self._stakes.note_answer_times(self._answer_times())
        await self._play(after_the_step)
        self._loaded.table.step += 1
        if self._loaded.in_play.open:
            await self._ask()

    async def carry_on(self) -> None:
        # With nobody present at all, the clock runs, so that someone can come back.
        if self._loaded.present and not self.waiting_for:
            await self.play(_no_moves)

    async def time_up(self) -> None:
        await self.play(_no_moves)

    async def _ask(self) -> None:
        loaded, dealt = self._loaded, self._loaded.in_play
        loaded.clear_choices()
        for number, offers in dealt.offers.items():
            seat = loaded.seat_of(dealt.stored.seats[number].player)
            seat.offers = {move.name: cost for move, cost in offers.items()}
        loaded.table.step_ends = loaded.tx.now + STEP_SECONDS
        await loaded.start_clock(STEP_SECONDS)
        await self.carry_on()

    def _moves_of_the_step(self, play: Round) -> Iterator[tuple[int, Move]]:
        stored = self._loaded.in_play.stored
        for number in play.to_act:
            player, purse = stored.seats[number].player, stored.seats[number].purse
            seat = self._loaded.seat_of(player)
            if not seat.choice:
                seat.present = False
            move = Move(seat.choice)
            cost = play.legal_moves(number).get(move)
            # Chips are taken only now, so that no balance gives a choice away. They may have gone.
            if cost is None or cost > purse.balance:
                move = play.absent_move(number)
                stored.away |= {number}
            yield number, move

    def _answer_times(self) -> dict[int, int]:
        """Each account's milliseconds, from the step's first answer, by Discord's clock alone."""
        loaded = self._loaded
        asked = [seat for seat in loaded.seats.values() if seat.offers]
        first = min((seat.chosen_at for seat in asked if seat.choice), default=0)
        clock_was_renewed = loaded.clock and loaded.clock.due_at != loaded.table.step_ends
        times = {}
        for seat in asked:
            if not seat.choice:
                times[seat.account_id] = STEP_MILLIS
            elif clock_was_renewed:  # an outage came between the answers
                times[seat.account_id] = 0
            else:
                times[seat.account_id] = min(seat.chosen_at - first, STEP_MILLIS)
        return times
