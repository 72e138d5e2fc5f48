"""The one table flow: bets, the deal, decisions, the result, and the clocks between them.

Its turns say who is asked, and its stakes say who pays and what follows a round.
"""

from casino.play import rounds
from casino.play.loaded_table import LoadedTable
from casino.play.rounds import Dealt, Decide
from casino.play.stakes import Stakes
from casino.play.table_state import IDLE_SECONDS, Closing, TableState
from casino.play.turns import BettingTurns, MoveTurns
from storage import deadlines
from storage.deadlines import Kind
from storage.rounds import CutShort
from storage.tables import Phase

FRAME_SECONDS = 2
ROAD_LENGTH = 60


class TableFlow:
    """It works within the transaction that read it, and must not outlive that."""

    def __init__(
        self, loaded: LoadedTable, stakes: Stakes, bets: BettingTurns, moves: MoveTurns
    ) -> None:
        self.loaded = loaded
        self.stakes = stakes
        self.bets = bets
        self.moves = moves
        self.casino, self.tx, self.table = loaded.casino, loaded.tx, loaded.table

    def state(self) -> TableState:
        loaded = self.loaded
        asking = self.moves if self.table.phase == Phase.PLAYING else self.bets
        return TableState(
            game=loaded.game,
            table=self.table,
            rules=loaded.rules,
            current=loaded.current,
            next=loaded.next,
            clock=loaded.clock,
            seats=loaded.seats,
            betting=self.stakes.betting,
            yet_to_bet=self.bets.yet_to_bet,
            waiting_for=asking.waiting_for,
            standings=self.stakes.standings(loaded.seats.values()),
            stage=self.stakes.stage_state(loaded),
        )

    async def carry_on(self) -> None:
        """Move on if a bet, a choice or a withdrawal has ended the present question."""
        if self.stakes.has_field:
            self.loaded.mark_away(self.loaded.present - {one.id for one in self.stakes.field})
        if self.table.phase == Phase.PLAYING:
            await self.moves.carry_on()
            await self._after_moves()
        elif self.table.phase == Phase.BETTING and (
            self.stakes.is_over or await self.bets.carry_on()
        ):
            await self.end_betting()

    async def time_up(self) -> None:
        self.loaded.clock = None
        if self.table.phase == Phase.PLAYING:
            await self.moves.time_up()
            await self._after_moves()
        elif self.table.phase == Phase.SHOWING:
            await self._next_frame()
        elif await self.bets.time_up():
            await self.end_betting()

    # Betting

    async def open_betting(self) -> None:
        self.table.phase = Phase.BETTING
        if self.stakes.is_over:
            await self.close(Closing.FINISHED)
            return
        if not self.stakes.has_field:
            await self.casino.scheduler.start_clock(
                self.tx, Kind.TABLE_IDLE, self.table.id, IDLE_SECONDS
            )
        if await self.bets.begin():
            await self.end_betting()

    async def end_betting(self) -> None:
        if self.stakes.is_over:  # the others were withdrawn while betting was open
            await self.close(Closing.FINISHED)
        elif self.loaded.bettors or self.stakes.field:
            await self.deal()
        elif not await deadlines.clock(self.tx, Kind.TABLE_IDLE, self.table.id):
            await self.close(Closing.IDLE)  # it had waited only for bets that were taken back
        else:  # everyone has missed this round, and no longer keeps a seat
            for seat in self.loaded.seats.values():
                seat.acted = False

    # Playing

    async def deal(self) -> None:
        loaded, table = self.loaded, self.table
        await deadlines.clear(self.tx, Kind.TABLE_IDLE, table.id)
        if absent := self.bets.yet_to_bet:
            await self.stakes.bet_for(loaded, *absent)
        await self.stakes.before_deal(loaded)
        loaded.current = await rounds.close_betting(self.casino, self.tx, loaded.next)
        loaded.next = await rounds.open_betting(
            self.tx, self.casino.games[table.game], self.casino.new_seed(), table.dealing
        )
        table.current_id, table.next_id = loaded.current.stored.id, loaded.next.id
        table.phase = Phase.PLAYING
        self._note_who_bet()
        if loaded.current.open:
            await self.moves.begin()
        await self._after_moves()

    def _note_who_bet(self) -> None:
        dealt_in = self.loaded.in_play.stored.seats
        bet_for_themselves = {seat.player.id for seat in dealt_in if seat.interaction_id}
        presence_is_kept = self.stakes.keeps_presence(self.loaded)
        for seat in self.loaded.seats.values():
            seat.acted = seat.account_id in bet_for_themselves
            if not presence_is_kept:
                seat.present = seat.acted

    async def play(self, decide: Decide) -> None:
        """Make moves in the current round."""
        await self.moves.play(decide)
        await self._after_moves()

    async def _after_moves(self) -> None:
        if not self.loaded.in_play.open:
            await self.after_round()

    # The result

    async def after_round(self) -> None:
        """The round is paid. A game that is revealed in frames has yet to be shown."""
        self.loaded.clear_choices()
        play = self.loaded.in_play.play
        if play and play.reveals and self.loaded.rules.pause:
            self.table.phase, self.table.frame = Phase.SHOWING, 0
            await self.loaded.start_clock(FRAME_SECONDS)
        else:
            await self.after_show()

    async def _next_frame(self) -> None:
        self.table.frame += 1
        if self.table.frame < self.loaded.game.reveals:
            await self.loaded.start_clock(FRAME_SECONDS)
        else:
            await self.after_show()

    async def after_show(self) -> None:
        play = self.loaded.in_play.play
        if play and play.road_mark:
            self.table.road = [*self.table.road, play.road_mark][-ROAD_LENGTH:]
        await self.stakes.after_round(self.loaded)
        await (self.shut() if self.table.closing else self.open_betting())

    # Closing

    async def clear_the_felt(self, why: CutShort = CutShort.RESET) -> None:
        """Leave no chips in play: give back undealt bets, and play out a round under way."""
        await self.loaded.return_bets(self.loaded.bettors)
        dealt = self.loaded.current
        if dealt and dealt.open:
            dealt.stored.forced_from = len(dealt.stored.log)
            dealt.stored.cut_short = why
            await self.play(rounds.absent)

    async def close(self, why: Closing) -> None:
        """Give back undealt bets, and shut once any round under way is over."""
        self.table.closing = why
        await self.loaded.return_bets(self.loaded.bettors)
        if self.table.phase == Phase.BETTING:
            await self.shut()

    async def close_now(self, why: Closing, cut_short: CutShort) -> None:
        """Play out any round under way, and shut."""
        self.table.closing = why
        await self.clear_the_felt(cut_short)
        if self.table.phase != Phase.CLOSED:
            await self.shut()

    async def shut(self) -> None:
        self.table.phase = Phase.CLOSED
        await rounds.void(self.tx, Dealt(self.loaded.next))
        await self.loaded.stop_clock()
        await deadlines.clear(self.tx, Kind.TABLE_IDLE, self.table.id)
        await self.stakes.after_closing(Closing(self.table.closing))
