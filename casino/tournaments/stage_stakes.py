"""The stakes at a tournament's table: its entrants are the field, and rounds are scored."""

from collections.abc import Iterable, Mapping, Sequence

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play.loaded_table import LoadedTable
from casino.play.table_state import Closing, Rank, StageState
from casino.refusals import KnockedOut, NoSecretBet, NotEntered
from casino.tournaments import ending, formats, latecomers, pools, prizes, terms
from casino.tournaments.ending import Why
from casino.tournaments.field_stakes import FieldStakes
from casino.tournaments.results import teams
from casino.tournaments.stages import FEWEST
from games.round import Game
from storage.accounts import Account
from storage.database import Transaction
from storage.ledger import Purse
from storage.rounds import Status
from storage.table_seats import TableSeat
from storage.tables import Phase
from storage.tournaments import roster, tournaments
from storage.tournaments import teams as stored_teams
from storage.tournaments.roster import Entrant
from storage.tournaments.teams import Race
from storage.tournaments.tournaments import Tournament


class StageStakes(FieldStakes):
    def __init__(
        self, casino: Casino, tx: Transaction, event: Tournament, stage_number: int
    ) -> None:
        super().__init__(casino, tx, event.terms, stage_number)
        self.event = event
        self._entrants: dict[int, Entrant] = {}  # by account: all who reached this stage
        self._race: Race = ()

    def house_rules(self, rules: HouseRules, game: Game) -> HouseRules:
        return terms.house_rules(rules, self.event, game)

    async def _entrant(self, player: Account) -> Entrant:
        entrant, name = await roster.entrant(self._tx, self.event, player), self.event.terms.name
        if entrant is None or entrant.stage_number < self._stage_number:
            raise NotEntered(name)
        if entrant.withdrawn:
            raise NotEntered(name, withdrawn=True)
        if entrant.out_after:
            raise KnockedOut(name)
        return entrant

    async def purse_of(self, player: Account) -> Purse:
        return (await self._entrant(player)).stack

    async def use_secret_bet(self, player: Account) -> None:
        entrant = await self._entrant(player)
        if entrant.secret_round or not self.betting.in_turn:
            raise NoSecretBet
        entrant.secret_round = self._round_number
        await roster.save_entrants(self._tx, self.event, entrant)

    async def read_field(self) -> None:
        reached = await roster.reached(self._tx, self.event, self._stage_number)
        self._entrants = {entrant.player.id: entrant for entrant in reached}
        self._race = await stored_teams.race(self._tx, self.event)

    async def _save_field(self) -> None:
        await roster.save_entrants(self._tx, self.event, *self.entrants)

    @property
    def entrants(self) -> list[Entrant]:
        return list(self._entrants.values())

    @property
    def playing(self) -> list[Entrant]:
        """In the order of the next round, which begins after the seat that last acted first."""
        still_in = (entrant for entrant in self._entrants.values() if entrant.still_in)
        return sorted(still_in, key=lambda one: (one.seat <= self.event.button, one.seat))

    @property
    def field(self) -> Sequence[Account]:
        return [entrant.player for entrant in self.playing]

    @property
    def _round_number(self) -> int:
        return self.event.played + 1

    @property
    def _fewest_after_a_cut(self) -> int:
        following = formats.stage_after(self.event.terms, self._stage_number)
        return max(following.places, FEWEST) if following else FEWEST

    @property
    def is_over(self) -> bool:
        return self.event.played >= self.stage.rounds or len(self.playing) < FEWEST

    def awaited_to_bet(self, loaded: LoadedTable) -> set[int]:
        """Those who are present. With none, it is everyone, so that the clock runs."""
        everyone = {player.id for player in self.field}
        present = everyone & loaded.present
        return present if present and not self.event.waits_for_all else everyone

    def waits_for_move(self, loaded: LoadedTable, account_id: int) -> bool:
        if self.event.waits_for_all:
            return self._entrants[account_id].still_in
        return account_id in loaded.present

    def _stack_of(self, player: Account) -> Purse:
        return self._entrants[player.id].stack

    async def before_deal(self, loaded: LoadedTable) -> None:
        order = {player.id: position for position, player in enumerate(self.field)}
        await loaded.return_bets(loaded.bettors - order.keys())
        if self.stage.first_seat_moves_on:
            loaded.next.seats.sort(key=lambda seat: order[seat.player.id])
            self.event.button = self.playing[0].seat
            await tournaments.save(self._tx, self.event)
        for rank, entrant in prizes.standings(self.event, self.entrants):
            # Before the first round, all are equal and nobody has a rank to climb from.
            entrant.rank_before = (rank or len(self._entrants)) if self.event.played else 0
            entrant.round_millis = 0
        await self._save_field()

    async def note_answer_times(self, millis: Mapping[int, int]) -> None:
        if timed := self.stage.scoring.note_answer_times(self.entrants, millis):
            await roster.save_entrants(self._tx, self.event, *timed)

    async def after_round(self, loaded: LoadedTable) -> None:
        if loaded.table.closing:  # the event has been called off
            return
        await self.read_field()  # for the stacks, as they now stand
        if loaded.in_play.stored.status is Status.VOID:
            self._give_back_secret_bets()
        else:
            self.event.played += 1
            await self._score(loaded)
            self._put_out(loaded.game)
            await pools.save(self._casino, self._tx, self.event)
        await self._save_field()
        self._race = await teams.keep_score(self._tx, self.event, self.entrants)
        loaded.mark_away(id for id, entrant in self._entrants.items() if not entrant.still_in)

    def _give_back_secret_bets(self) -> None:
        for entrant in self.entrants:
            if entrant.secret_round == self._round_number:
                entrant.secret_round = 0

    async def _score(self, loaded: LoadedTable) -> None:
        dealt = loaded.in_play
        self.stage.scoring.score_round(self.entrants, dealt)
        self.stage.scoring.note_cost_of_absence(self.event, dealt)
        had_something_to_answer = self._had_something_to_answer(loaded)
        dealt_in = {seat.player.id for seat in dealt.stored.seats}
        for entrant in self.playing:
            if had_something_to_answer:
                if loaded.seat_of(entrant.player).acted or self.event.waits_for_all:
                    entrant.acted += 1
                else:
                    entrant.missed += 1
            if entrant.player.id not in dealt_in:  # they joined after its deal
                await latecomers.charge(self._tx, self.event, loaded.game, entrant, missed=1)

    def _put_out(self, game: Game) -> None:
        """Those who cannot pay for another round, and those whom a cut drops."""
        cheapest = terms.least(self.event.terms, game)
        leaving = [entrant for entrant in self.playing if entrant.stack.worth < cheapest]
        if self.event.played in self.stage.cuts:
            field = prizes.standings(self.event, self.playing)
            leaving += self.stage.cut(field, self._fewest_after_a_cut)
        for entrant in leaving:
            entrant.out_after = self.event.played

    async def after_closing(self, why: Closing) -> None:
        if why is Closing.FINISHED:
            await ending.close_stage(self._casino, self._tx, self.event)
        else:
            reason = Why.CHANNEL_LOST if why is Closing.LOST else Why.CANCELLED
            await ending.refund(self._casino, self._tx, self.event, reason)

    def standings(self, seats: Iterable[TableSeat]) -> list[Rank]:
        return [
            Rank(
                entrant.player.id,
                entrant.player.name,
                place=rank,
                before=entrant.rank_before,
                score=self.stage.scoring.of(entrant),
                out=bool(entrant.out_after),
            )
            for rank, entrant in prizes.standings(self.event, self.entrants)
            if not entrant.withdrawn
        ]

    def stage_state(self, loaded: LoadedTable) -> StageState:
        event, field, is_closed = self.event, self.field, loaded.table.phase == Phase.CLOSED
        shows_who_is_away = not (event.waits_for_all or is_closed)
        room_to_cut = self.stage.has_room_to_cut(len(field), self._fewest_after_a_cut)
        return StageState(
            terms=event.terms,
            round_number=self._round_number,
            rounds=self.stage.rounds,
            field=field,
            away={one.id for one in field} - loaded.present if shows_who_is_away else set(),
            betting_in_secret={
                id for id, one in self._entrants.items() if one.secret_round == self._round_number
            },
            with_a_secret_bet={id for id, one in self._entrants.items() if not one.secret_round},
            just_out=[one.player for one in self.entrants if one.out_after == event.played > 0],
            cut_follows=self._round_number in self.stage.cuts and room_to_cut,
            next_stage_follows=is_closed and self._next_stage_follows(),
            race=self._race,
        )

    def _next_stage_follows(self) -> bool:
        has_begun = self.event.stage_number > self._stage_number
        return has_begun or bool(prizes.going_on(self.event, self.entrants))
