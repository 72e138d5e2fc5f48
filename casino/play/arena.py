"""What only an arena's players do: choose a move in secret, and look at their own seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino import refusals as no
from casino.house import Caller, Casino
from casino.play import rounds
from casino.play.presses import Press, press_at
from casino.play.table_state import BettingRules, Rank, TableState
from games.arena import arena_of
from games.round import Bets, Game, Move, Round
from storage import rounds as stored_rounds
from storage import table_seats
from storage.ledger import Purse
from storage.rounds import Placed, Seat, Status, StoredRound
from storage.tables import Phase, Table

_BITS_BELOW_THE_TIME = 22  # in an id of Discord's, which counts milliseconds


class Step(NamedTuple):
    table_id: int
    round_id: int
    number: int


async def choose(casino: Casino, caller: Caller, step: Step, move: Move) -> TableState | None:
    """Note the caller's choice. Returns the table if that has ended the step."""
    async with press_at(casino, caller, step.table_id) as press:
        await press.stakes.purse_of(press.player)  # which refuses one who is out
        own = await stored_rounds.seat_of(press.tx, step.round_id, press.player)
        if own is None:
            raise no.NotYourTurn(seated=False)
        seat = press.seat
        if step.round_id == press.table.current_id:
            seat.present = True
        try:
            is_new = await _is_new_choice(press, own, step, move)
        except no.Refusal as error:
            refusal = error
            await press.save()
        else:
            if not is_new:
                await press.save()
                return None
            seat.choice, seat.acted = move.name, True
            seat.chosen_at = caller.interaction_id >> _BITS_BELOW_THE_TIME
            return await press.save_and_carry_on()
    raise refusal  # only now, after the commit that notes that they are here


async def _is_new_choice(press: Press, own: Placed, step: Step, move: Move) -> bool:
    """False for a second tap. Refuses a choice that is late, out of turn, illegal or too dear."""
    table, seat, purse = press.table, press.seat, own.seat.purse
    is_present_step = (step.round_id, step.number) == (table.current_id, table.step)
    if table.phase != Phase.PLAYING or not is_present_step:
        stored = await _round(press, step.round_id)
        if move not in stored.moves_of(own.number)[-2:] or own.number in stored.away:
            raise no.StepOver
        return False
    if seat.choice:
        if seat.choice != move.name:
            raise no.AlreadyChosen(seat.choice)
        return False
    if not seat.offers:
        play = _own_round(press.casino, await _round(press, step.round_id), own)
        raise no.NotAsked(finished=play.finished)
    if move.name not in seat.offers:
        raise no.NotLegal(move.name, list(seat.offers))
    if seat.offers[move.name] > purse.balance:
        bonus_at = rounds.bonus_at(press.tx, press.player, purse)
        raise no.CannotAfford(seat.offers[move.name], purse.balance, bonus_at=bonus_at)
    return True


async def _round(press: Press, round_id: int) -> StoredRound:
    stored = await stored_rounds.without_seats(press.tx, round_id)
    assert stored
    return stored


def _own_round(casino: Casino, stored: StoredRound, own: Placed) -> Round:
    """Replay one seat alone, since no seat's move changes another's cards."""
    game = arena_of(casino.games.edition(stored.game, stored.rules_version))
    play = game([own.seat.bets], stored.seeds)
    for move in stored.moves_of(own.number):
        play.play(0, move)
    return play


@dataclass(frozen=True)
class OwnRound:
    """A player's part in the round on show."""

    seat: Seat
    play: Round  # of that seat alone
    chosen: Move | None
    is_open: bool  # for anyone


@dataclass(frozen=True)
class OwnSeat:
    table: Table
    game: Game
    betting: BettingRules
    purse: Purse
    standings: Sequence[Rank]
    rank: Rank | None
    next_bets: Bets
    round: OwnRound | None


async def own_seat(casino: Casino, caller: Caller, table_id: int) -> OwnSeat:
    async with press_at(casino, caller, table_id) as press:
        tx, table, stakes, player = press.tx, press.table, press.stakes, press.player
        purse = await stakes.purse_of(player)
        await stakes.read_field()
        standings = stakes.standings(await table_seats.all_at(tx, table))
        down = await stored_rounds.seat_of(tx, table.next_id, player)
        dealt_in = await stored_rounds.seat_of(tx, table.current_id, player)
        shown = await _round(press, table.current_id or 0) if dealt_in else None
        if stakes.has_field or (dealt_in and table.phase == Phase.PLAYING):
            await press.mark_present()
    own_round = None
    if dealt_in and shown and shown.status is not Status.VOID:
        own_round = OwnRound(
            dealt_in.seat,
            _own_round(casino, shown, dealt_in),
            chosen=Move(press.seat.choice) if press.seat.choice else None,
            is_open=shown.open,
        )
    return OwnSeat(
        table,
        casino.games[table.game],
        stakes.betting,
        purse,
        standings,
        rank=next((one for one in standings if one.account_id == player.id), None),
        next_bets=down.seat.bets if down else {},
        round=own_round,
    )
