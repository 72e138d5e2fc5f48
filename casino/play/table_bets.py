"""Betting at any shared table: seats or an arena, from a wallet or a stack."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from casino import admission
from casino import refusals as no
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.play import rounds, table_store
from casino.play.bets import Wanted, price_up
from casino.play.loaded_table import priced_by
from casino.play.presses import Press, press_at
from casino.play.table_state import TableState
from games.arena import dealt_as
from games.chips import Chips
from games.round import Bets, Game
from storage import ledger, table_seats
from storage import rounds as stored_rounds
from storage.accounts import Account
from storage.ledger import Purse
from storage.rounds import Placed, Seat, StoredRound
from storage.tables import Phase, Table


class Request(ABC):
    """What a button or a form asks to bet."""

    @abstractmethod
    def wanted(self, down: Bets, usual: Bets) -> Wanted:
        """The bets to make. `usual` is the player's in the last round, or else the minimum."""

    @abstractmethod
    def is_second_tap(self, dealt: Bets, *, just_dealt: bool) -> bool:
        """Whether it asks for no more than the player's bets in a round that has been dealt."""


@dataclass(frozen=True)
class Typed(Request):
    """A form, which replaces the bets that are down."""

    amounts: Wanted

    def wanted(self, down: Bets, usual: Bets) -> Wanted:
        return self.amounts

    def is_second_tap(self, dealt: Bets, *, just_dealt: bool) -> bool:
        return False


@dataclass(frozen=True)
class Usual(Request):
    """A button that names no amount. It may add a spot, and never changes a bet that is down."""

    spot: str = ""

    def wanted(self, down: Bets, usual: Bets) -> Wanted:
        if self.spot:
            return {self.spot: max(usual.values()), **down}
        return down or usual

    def is_second_tap(self, dealt: Bets, *, just_dealt: bool) -> bool:
        return just_dealt


@dataclass(frozen=True)
class OnSpot(Request):
    """A button that names its amount. It leaves the other spots as they are."""

    spot: str
    stake: Chips

    def wanted(self, down: Bets, usual: Bets) -> Wanted:
        return {**down, self.spot: self.stake}

    def is_second_tap(self, dealt: Bets, *, just_dealt: bool) -> bool:
        return just_dealt and dealt.get(self.spot) == self.stake


@dataclass(frozen=True)
class Bettor:
    """A player who may bet on a table's next round."""

    table: Table
    upcoming: StoredRound  # without its seats
    game: Game
    rules: HouseRules
    player: Account
    purse: Purse
    down: Placed | None
    seat_number: int
    last_bets: Bets  # at this table, if any

    @property
    def balance(self) -> Chips:
        """Counting a bet that is down, and could be taken back."""
        return self.purse.balance + (self.down.seat.staked if self.down else 0)


async def _upcoming(press: Press) -> StoredRound:
    upcoming = await stored_rounds.without_seats(press.tx, press.table.next_id)
    assert upcoming
    return upcoming


async def _seats_kept_for_others(press: Press) -> int:
    """For those who played the last round, and have yet to bet on the next."""
    if not press.stakes.keeps_seats(press.table) or press.seat.acted:
        return 0
    seats = await table_seats.all_at(press.tx, press.table)
    return sum(seat.acted and not seat.has_bet for seat in seats)


async def _bettor(press: Press, caller: Caller) -> Bettor:
    tx, table, betting = press.tx, press.table, press.stakes.betting
    if table.closing:
        raise no.NoTable
    upcoming = await _upcoming(press)
    next_number = await stored_rounds.next_seat(tx, upcoming.id)
    game = priced_by(press.casino.games, upcoming, bets_down=bool(next_number))
    admission.admit(tx, press.rules, caller, press.player, game)
    purse = await press.stakes.purse_of(press.player)
    if betting.fixed or not (betting.ahead or table.phase == Phase.BETTING):
        raise no.BetsClosed
    down = await stored_rounds.seat_of(tx, upcoming.id, press.player)
    most = dealt_as(game, table.dealing).max_seats
    if down is None:
        free = most - await _seats_kept_for_others(press)
        # The seats are counted only once their numbers say that they may have run out.
        if next_number >= free and await stored_rounds.seats_taken(tx, upcoming.id) >= free:
            raise no.TableFull(most)
    return Bettor(
        table,
        upcoming,
        game,
        press.rules,
        press.player,
        purse,
        down,
        seat_number=down.number if down else next_number,
        last_bets=press.seat.last_bets,
    )


async def bettor(casino: Casino, caller: Caller, table_id: int) -> Bettor:
    """What the bet form needs. Refuses one who may not bet now."""
    async with press_at(casino, caller, table_id) as press:
        found = await _bettor(press, caller)
        if press.stakes.has_field and press.table.dealing:  # to give them time to type
            await press.mark_present()
        return found


async def bet(
    casino: Casino,
    caller: Caller,
    table_id: int,
    round_id: int,
    request: Request,
    *,
    secret: bool = False,
) -> TableState | None:
    """Set the caller's bets on the next round. `round_id` is the round that the button was for."""
    async with press_at(casino, caller, table_id) as press:
        tx, player = press.tx, press.player
        if not await ledger.claim(tx, caller.interaction_id):
            return await press.answer()
        is_late = round_id != press.table.next_id
        if is_late and not await _may_join_the_next(press, round_id, request):
            return await press.answer()
        who = await _bettor(press, caller)
        if press.stakes.betting.in_turn:
            await _check_turn(press)
        if secret:
            await press.stakes.use_secret_bet(player)
        if press.stakes.has_field:
            press.seat.present = True

        down = who.down.seat.bets if who.down else {}
        last_round = await stored_rounds.seat_of(tx, press.table.current_id, player)
        usual = last_round.seat.bets if last_round else press.rules.least_bet(who.game)
        bets = price_up(
            who.game,
            press.rules,
            request.wanted(down, usual),
            hands=1,
            balance=who.balance,
            bonus_at=rounds.bonus_at(tx, player, who.purse),
        )
        if bets == down:
            await press.save()
            return await press.answer()

        if who.down:
            await rounds.take_back(tx, who.upcoming, who.down)
        seat = Seat(player, who.purse, bets, player.phrase, caller.interaction_id)
        await rounds.place(tx, who.game, who.upcoming, who.seat_number, seat)
        press.seat.has_bet, press.seat.last_bets = True, bets
        return await press.save_and_carry_on()


async def _may_join_the_next(press: Press, round_id: int, request: Request) -> bool:
    """Whether a bet on a round that has been dealt goes on the next one instead.

    False for a second tap, which is ignored. Any other bet that cannot go on is refused.
    """
    just_dealt = round_id == press.table.current_id
    if dealt_in := await stored_rounds.seat_of(press.tx, round_id, press.player):
        placed_by_them = dealt_in.seat.interaction_id != 0
        if placed_by_them and request.is_second_tap(dealt_in.seat.bets, just_dealt=just_dealt):
            return False
        raise no.BetsClosed
    if not just_dealt:
        raise no.BetsClosed
    if not press.stakes.betting.ahead:
        await press.stakes.purse_of(press.player)  # an onlooker is told that they are not playing
        raise no.BetsClosed
    return True


async def _check_turn(press: Press) -> None:
    flow = await table_store.read(press.casino, press.tx, press.table)
    yet_to_bet = [player.id for player in flow.bets.yet_to_bet]
    if press.player.id not in yet_to_bet:
        raise no.BetStands
    if press.player.id != yet_to_bet[0]:
        raise no.NotYourTurn(seated=True)


async def take_back(
    casino: Casino, caller: Caller, table_id: int, round_id: int
) -> TableState | None:
    async with press_at(casino, caller, table_id) as press:
        if await ledger.claim(press.tx, caller.interaction_id):
            if round_id != press.table.next_id:
                raise no.BetsClosed
            down = await stored_rounds.seat_of(press.tx, round_id, press.player)
            if down is None:
                raise no.NoBetDown
            if press.stakes.betting.in_turn:
                raise no.BetStands
            await rounds.take_back(press.tx, await _upcoming(press), down)
            press.seat.has_bet = False
            await press.save()
        return await press.answer()
