"""The bet slip: pick a chip and tap spots. Nothing is staked until Deal."""

from enum import StrEnum, auto

from casino.house import Caller, Casino
from casino.play import solo
from casino.play.solo import SoloTable
from casino.refusals import OutsideLimits
from games.chips import CHIP, Chips
from games.round import Bets
from storage import ledger, slips
from storage.slips import Slip

UNDO_DEPTH = 50
_LADDER = (1, 5, 25, 100, 500, *(step * 10**n for n in range(2, 8) for step in (25, 100)))


class Tap(StrEnum):
    LOOK = auto()
    CHIP = auto()
    SPOT = auto()
    UNDO = auto()
    CLEAR = auto()
    DOUBLE = auto()
    REPEAT = auto()


def rack(table: SoloTable) -> list[Chips]:
    """The chips to pick from: the table's minimum, and the next few above it."""
    low, high = table.rules.limits(table.game, table.game.spots[0])
    return [low, *(value * CHIP for value in _LADDER if low < value * CHIP <= high)][:4]


async def tap(
    casino: Casino, caller: Caller, key: str, tap: Tap, what: str = ""
) -> tuple[SoloTable, Slip]:
    """Every tap counts, however fast they come, but an event delivered twice counts once."""
    async with solo.visit(casino, caller, key) as (tx, table):
        slip = await slips.find(tx, table.player, key) or Slip(0, 0)
        if slip.after_round != table.round_id:
            slip = Slip(table.round_id, slip.chip)
        if tap is Tap.CHIP:
            slip.chip = int(what)
        if slip.chip not in rack(table):
            slip.chip = rack(table)[0]
        if tap is not Tap.LOOK and await ledger.claim(tx, caller.interaction_id):
            if tap is Tap.UNDO:
                del slip.history[-1:]
            # A slip with no history offers the last bets, so clearing it is a change too.
            elif (bets := _bets_after(table, slip, tap, what)) != slip.bets or (
                tap is Tap.CLEAR and not slip.history
            ):
                slip.history = [*slip.history[-UNDO_DEPTH:], bets]
            await slips.save(tx, table.player, key, slip)
        return table, slip


def _bets_after(table: SoloTable, slip: Slip, tap: Tap, spot: str) -> Bets:
    match tap:
        case Tap.SPOT:
            bets = {**slip.bets, spot: slip.bets.get(spot, 0) + slip.chip}
        case Tap.DOUBLE:
            bets = {name: 2 * stake for name, stake in slip.bets.items()}
        case Tap.REPEAT if table.round:
            bets = dict(table.round.stored.seats[0].bets)
        case Tap.CLEAR:
            return {}
        case _:
            return slip.bets
    for name, stake in bets.items():
        limits = table.rules.limits(table.game, table.game.spot(name))
        if stake > limits.maximum:
            raise OutsideLimits(table.game.spot(name).label, stake, limits)
    return bets
