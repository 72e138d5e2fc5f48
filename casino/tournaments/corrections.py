"""Disqualifying a cheat after the finish."""

from casino.calendar import DAY
from casino.house import Casino
from casino.tournaments import notices, pools, prizes
from games.chips import Chips
from storage import admin_log
from storage.database import Transaction
from storage.ledger import Reason
from storage.tournaments import roster
from storage.tournaments.notices import Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament

DAYS = 7


def may_correct(event: Tournament, now: int) -> bool:
    return event.status == Status.DONE and now <= event.ends_at + DAYS * DAY


async def correct(casino: Casino, tx: Transaction, event: Tournament, account_id: int) -> Entrant:
    everyone = await roster.entrants(tx, event)
    (cheat,) = (entrant for entrant in everyone if entrant.player.id == account_id)
    champions = [entrant.player for entrant in everyone if entrant.place == 1]
    await roster.add_titles(tx, prizes.title_holders(event, everyone), each=-1)
    cheat.withdrawn = 1
    placed = prizes.place(event, everyone)
    await roster.add_titles(tx, prizes.title_holders(event, placed))
    if not await admin_log.reset_since(tx, event.ends_at):  # no chips cross a reset
        await _move_prizes(tx, event, everyone, placed)
    await roster.save_entrants(tx, event, *everyone)
    await pools.save(casino, tx, event)
    await notices.post(casino, tx, Topic.CORRECTED, event.id, cheat.player, *champions)
    await pools.tell_league(casino, tx, event)
    return cheat


def due(event: Tournament, everyone: list[Entrant]) -> dict[int, Chips]:
    """By seat, the prizes that the places call for."""
    placed = sorted((one for one in everyone if one.place), key=lambda one: one.place)
    pool = event.pool.balance + sum(entrant.prize for entrant in everyone)
    shares = prizes.share_out(pool, event.terms.split, [e.place for e in placed]) if placed else []
    return {entrant.seat: share for entrant, share in zip(placed, shares, strict=True)}


async def _move_prizes(
    tx: Transaction, event: Tournament, everyone: list[Entrant], placed: list[Entrant]
) -> None:
    """What can be taken back is shared among those who move up, by what each is owed."""
    prize = due(event, everyone)
    excess = ((one, one.prize - prize.get(one.seat, 0)) for one in everyone)
    back = [(one, -min(over, one.player.wallet.balance)) for one, over in excess if over > 0]
    await pools.pay(tx, event, back, Reason.CORRECTION)
    owed = [(one, prize[one.seat] - one.prize) for one in placed if prize[one.seat] > one.prize]
    if owed:
        weights = [amount for _, amount in owed]
        shares = prizes.share_out(event.pool.balance, weights, range(1, len(owed) + 1))
        paid = [(one, share) for (one, _), share in zip(owed, shares, strict=True)]
        await pools.pay(tx, event, paid, Reason.CORRECTION)
