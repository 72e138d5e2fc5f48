"""How a shared table moves from betting to playing and back, and when it closes."""

from collections.abc import Iterable

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play import rounds
from casino.play.rounds import Dealt, Decide
from casino.play.table_state import IDLE_SECONDS, Closing, TableState
from games.round import Game, Move, Round
from games.rulebook import Rulebook
from storage import deadlines, tables
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Clock, Kind
from storage.ledger import Purse
from storage.rounds import CutShort, StoredRound
from storage.tables import Phase, Table

BETTING_SECONDS = 20
DECISION_SECONDS = 30
TURN_SECONDS = 90  # for all of one seat's decisions, so that slow play cannot hold the table
RESULT_SECONDS = 5  # to read a result, when everyone has already bet on the next round
FRAME_SECONDS = 2
ROAD_LENGTH = 60


def priced_by(games: Rulebook, upcoming: StoredRound, *, bets_down: bool) -> Game:
    """Bets that are down were priced by the rules of their day, and are dealt by them."""
    return (
        games.edition(upcoming.game, upcoming.rules_version) if bets_down else games[upcoming.game]
    )


class TableFlow(TableState):
    """It works within the transaction that read it, and must not outlive that."""

    def __init__(
        self,
        casino: Casino,
        tx: Transaction,
        table: Table,
        rules: HouseRules,
        current: Dealt | None,
        next: StoredRound,
        clock: Clock | None,
    ) -> None:
        self.casino, self.tx = casino, tx
        game = priced_by(casino.games, next, bets_down=bool(next.seats))
        TableState.__init__(self, game, table, rules, current, next, clock)

    @property
    def parts(
        self,
    ) -> tuple[Casino, Transaction, Table, HouseRules, Dealt | None, StoredRound, Clock | None]:
        """What another kind of flow is made from."""
        return self.casino, self.tx, self.table, self.rules, self.current, self.next, self.clock

    def state(self) -> TableState:
        shown = self.game, self.table, self.rules, self.current, self.next, self.clock
        return TableState(*shown, standings=self.standings)

    @property
    def everyone_is_in(self) -> bool:
        bettors = {seat.player.id for seat in self.next.seats}
        return bool(self.table.expected) and bettors >= set(self.table.expected)

    def purse_of(self, player: Account) -> Purse:
        """What this player's bets come from."""
        return player.wallet

    async def start_clock(self, seconds: int) -> None:
        await self.casino.scheduler.start_clock(self.tx, Kind.TABLE, self.table.id, seconds)
        self.clock = Clock(self.tx.now + seconds, seconds)

    async def stop_clock(self) -> None:
        await deadlines.clear(self.tx, Kind.TABLE, self.table.id)
        self.clock = None

    async def open_betting(self) -> None:
        await self.casino.scheduler.start_clock(
            self.tx, Kind.TABLE_IDLE, self.table.id, IDLE_SECONDS
        )
        if self.next.seats:
            await self.start_clock(RESULT_SECONDS if self.everyone_is_in else BETTING_SECONDS)
        else:
            await self.stop_clock()

    async def after_bet(self) -> None:
        if self.table.phase != Phase.BETTING:
            return
        if self.everyone_is_in:
            await self.deal()
        elif self.clock is None:  # only the first bet starts it, and taking one back never stops it
            await self.start_clock(BETTING_SECONDS)

    async def before_bet(self, player: Account, *, secret: bool) -> None:
        """Refuse a bet that cannot be made now."""

    def come_back(self, player: Account) -> None:
        self.table.expect(player.id)

    def check_take_back(self) -> None:
        """Refuse, where a bet stands once it is made."""

    async def carry_on(self) -> None:
        """After a player has been withdrawn."""

    async def deal(self) -> None:
        table = self.table
        await deadlines.clear(self.tx, Kind.TABLE_IDLE, table.id)
        self.current = await rounds.close_betting(self.casino, self.tx, self.next)
        self.game = self.casino.games[table.game]
        self.next = await rounds.open_betting(
            self.tx, self.game, self.casino.new_seed(), table.dealing
        )
        table.current_id, table.next_id = self.current.stored.id, self.next.id
        table.acted = [seat.player.id for seat in self.current.stored.seats if seat.interaction_id]
        table.expected = self.present_at_the_deal()
        table.phase, table.time_left = Phase.PLAYING, TURN_SECONDS
        await (self.first_decision() if self.current.open else self.after_round())

    def present_at_the_deal(self) -> list[int]:
        return list(self.table.acted)

    async def first_decision(self) -> None:
        await self.start_clock(DECISION_SECONDS)

    async def play(self, decide: Decide) -> None:
        """Make moves in the current round, and set the clock for whoever is next."""
        dealt, table = self.current, self.table
        assert dealt and dealt.play
        engine = dealt.play
        seats, together = list(engine.to_act), engine.asks_everyone
        await rounds.play(self.casino, self.tx, dealt, decide)
        if not dealt.open:
            await self.after_round()
        elif not engine.asks_everyone:  # those still being asked keep the one clock
            if together or list(engine.to_act) != seats:
                table.time_left = TURN_SECONDS
            elif self.clock:
                table.time_left -= self.clock.span - (self.clock.due_at - self.tx.now)
            await self.start_clock(min(DECISION_SECONDS, max(table.time_left, 1)))

    async def after_round(self) -> None:
        play = self.current.play if self.current else None
        if play and play.reveals and self.rules.pause:
            self.table.phase, self.table.frame = Phase.SHOWING, 0
            await self.start_clock(FRAME_SECONDS)
        else:
            await self.after_show()

    async def after_show(self) -> None:
        if self.current and self.current.play and self.current.play.road_mark:
            self.table.road = [*self.table.road, self.current.play.road_mark][-ROAD_LENGTH:]
        self.table.phase = Phase.BETTING
        await (self.shut() if self.table.closing else self.open_betting())

    async def time_up(self) -> None:
        table, self.clock = self.table, None
        if table.phase == Phase.PLAYING:
            await self.play(self._absent)
        elif table.phase == Phase.SHOWING:
            table.frame += 1
            more = table.frame < self.game.reveals
            await (self.start_clock(FRAME_SECONDS) if more else self.after_show())
        else:
            await self.betting_ends()

    async def betting_ends(self) -> None:
        if self.next.seats:
            await self.deal()
        elif not await deadlines.clock(self.tx, Kind.TABLE_IDLE, self.table.id):
            await self.close(Closing.IDLE)  # it had waited only for bets that were taken back

    def _absent(self, play: Round) -> Iterable[tuple[int, Move]]:
        """Ends the turn of those who were to act. Betting will not wait for them."""
        assert self.current
        late, together = list(play.to_act), play.asks_everyone
        away = {self.current.stored.seats[seat].player.id for seat in late}
        self.current.stored.away |= set(late)
        self.table.expected = [id for id in self.table.expected if id not in away]
        while play.to_act and play.to_act[0] in late and play.asks_everyone == together:
            yield play.to_act[0], play.absent_move(play.to_act[0])

    async def clear_the_felt(self, why: CutShort = CutShort.RESET) -> None:
        """Leave no chips in play: give back undealt bets, and play out a round under way."""
        await self._return_bets()
        if self.current and self.current.open:
            self.current.stored.forced_from = len(self.current.stored.log)
            self.current.stored.cut_short = why
            await self.play(rounds.absent)

    async def _return_bets(self) -> None:
        await rounds.withdraw(self.tx, self.next, list(self.next.seats))

    async def close(self, why: Closing) -> None:
        """Undealt bets go back now. A round under way finishes first."""
        self.table.closing = why
        await (
            self.clear_the_felt(CutShort.CHANNEL_LOST)
            if why is Closing.LOST
            else self._return_bets()
        )
        if self.table.phase == Phase.BETTING:
            await self.shut()

    async def shut(self) -> None:
        self.table.phase = Phase.CLOSED
        await rounds.void(self.tx, Dealt(self.next))
        await self.stop_clock()
        await deadlines.clear(self.tx, Kind.TABLE_IDLE, self.table.id)
        await tables.forget_bets(self.tx, self.table)
