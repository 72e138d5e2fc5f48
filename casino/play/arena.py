"""What only an arena's players do: choose a move in secret."""

from typing import NamedTuple

from casino import refusals as no
from casino.house import Caller, Casino
from casino.play import rounds
from casino.play.presses import Press, press_at
from casino.play.table_state import TableState
from games.arena import arena_of
from games.round import Move, Round
from storage import rounds as stored_rounds
from storage.rounds import Placed, StoredRound
from storage.tables import Phase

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
