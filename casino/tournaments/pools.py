"""A tournament's money: buy-ins, stacks, refunds and prizes, and the ending that pays them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum, auto

from casino import house_rules
from casino.calendar import HOUR
from casino.house import Casino
from casino.tournaments import prizes, times
from casino.tournaments.times import Start
from games.chips import Chips
from storage import deadlines, ledger, tournaments
from storage.database import Transaction
from storage.deadlines import Kind
from storage.ledger import Entry, Purse, Reason
from storage.tournaments import Entrant, Stage, Terms, Tournament

BREAK_SECONDS = 30  # between an arena and its final


class Why(StrEnum):
    CANCELLED = auto()
    TOO_FEW = auto()
    NOBODY_QUALIFIED = auto()
    CHANNEL_LOST = auto()


def notify(casino: Casino, tx: Transaction, event: Tournament) -> None:
    tx.after_commit.append(lambda: casino.tournament_changed(tx.server, event))


async def save(casino: Casino, tx: Transaction, event: Tournament) -> None:
    await tournaments.save(tx, event)
    notify(casino, tx, event)


async def schedule(casino: Casino, tx: Transaction, terms: Terms, channel_id: int) -> Tournament:
    event = await tournaments.create(tx, terms, channel_id)
    if terms.start is not None:
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, terms.start)
    notify(casino, tx, event)
    return event


async def _transfer(
    tx: Transaction, event: Tournament, amount: Chips, why: Reason, source: Purse, target: Purse
) -> None:
    await ledger.post(tx, source, Entry(-amount, why, event.id))
    await ledger.post(tx, target, Entry(amount, why, event.id))


async def buy_in(tx: Transaction, event: Tournament, entrant: Entrant) -> None:
    await _transfer(tx, event, event.terms.buy_in, Reason.BUY_IN, entrant.player.wallet, event.pool)
    entrant.paid += event.terms.buy_in


def _returned(event: Tournament, entrant: Entrant) -> Iterator[tuple[Purse, Entry]]:
    wallet, paid = entrant.player.wallet, entrant.paid
    yield event.pool, Entry(-paid, Reason.BUY_IN_BACK, event.id)
    yield wallet, Entry(paid, Reason.BUY_IN_BACK, event.id)
    if entrant.player.user_id is None:  # erased, and so are their chips
        yield wallet, Entry(-paid, Reason.FORFEIT)


async def give_back(tx: Transaction, event: Tournament, entrant: Entrant) -> None:
    await _give_back(tx, event, [entrant])


async def _give_back(tx: Transaction, event: Tournament, paying: list[Entrant]) -> None:
    await ledger.post_each(tx, (posting for one in paying for posting in _returned(event, one)))
    for one in paying:
        one.paid = 0


async def give_all_back(tx: Transaction, event: Tournament) -> None:
    paying = [entrant for entrant in await tournaments.entrants(tx, event) if entrant.paid]
    await _give_back(tx, event, paying)
    await tournaments.save_entrants(tx, event, *paying)


async def set_stack(tx: Transaction, event: Tournament, entrant: Entrant, to: Chips) -> None:
    await set_stacks(tx, event, [(entrant, to)])


async def set_stacks(
    tx: Transaction, event: Tournament, stacks: Iterable[tuple[Entrant, Chips]]
) -> None:
    """Tournament chips come from nowhere and go nowhere: they never reach a wallet."""
    await ledger.post_each(
        tx, ((e.stack, Entry(to - e.stack.balance, Reason.STACK, event.id)) for e, to in stacks)
    )


async def await_roll(casino: Casino, tx: Transaction, event: Tournament) -> bool:
    """End its play, and put off the result until Discord has said who is still a member.

    False if there is no bot to ask.
    """
    if not casino.scheduler.serves(Kind.TOURNAMENT_ROLL):
        return False
    event.closed_at = tx.now
    await save(casino, tx, event)
    pause = BREAK_SECONDS if event.in_arena and event.final_to_come else 0
    await casino.scheduler.set_date(tx, Kind.TOURNAMENT_ROLL, event.id, tx.now + pause)
    return True


async def refund(casino: Casino, tx: Transaction, event: Tournament, why: Why) -> None:
    await give_all_back(tx, event)
    event.why = why
    await _end(casino, tx, event, Stage.REFUNDED)


async def award(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """Pay the prizes, in the transaction that ends the event, and so exactly once."""
    everyone = await tournaments.entrants(tx, event)
    ranks = prizes.ranked([entrant for entrant in everyone if prizes.qualifies(event, entrant)])
    if not ranks:
        await refund(casino, tx, event, Why.NOBODY_QUALIFIED)
        return
    await ledger.post(tx, event.pool, Entry(event.terms.house_prize, Reason.HOUSE_PRIZE, event.id))
    amounts = prizes.share_out(event.pool.balance, event.terms.split, [rank for rank, _ in ranks])
    for (rank, entrant), amount in zip(ranks, amounts, strict=True):
        entrant.place, entrant.prize = rank, amount
    await ledger.post_each(
        tx,
        (
            (purse, Entry(amount, Reason.PRIZE, event.id))
            for _, one in ranks
            if one.prize
            for purse, amount in ((event.pool, -one.prize), (one.player.wallet, one.prize))
        ),
    )
    await tournaments.add_titles(tx, [entrant.player for rank, entrant in ranks if rank == 1])
    await tournaments.save_entrants(tx, event, *(entrant for _, entrant in ranks))
    await _end(casino, tx, event, Stage.DONE)


async def _end(casino: Casino, tx: Transaction, event: Tournament, stage: Stage) -> None:
    event.stage, event.ends_at, event.closed_at = stage, event.closed_at or tx.now, 0
    for kind in (Kind.TOURNAMENT, Kind.TOURNAMENT_ROLL):
        await deadlines.clear(tx, kind, event.id)
    await save(casino, tx, event)
    # The podium is a job of its own, so that nothing Discord does can hold up the money.
    await casino.scheduler.set_date(tx, Kind.TOURNAMENT_NEWS, event.id, tx.now)
    if event.terms.weekly and event.why not in (Why.CANCELLED, Why.CHANNEL_LOST):
        terms, calendar = event.terms, (await house_rules.load(tx)).calendar
        at = terms.start or tx.now
        last = Start(
            at, terms.zone or calendar.name, terms.local_start or calendar.local(at).isoformat()
        )
        at, zone, local = times.next_week(last, not_before=tx.now - HOUR)
        terms = replace(terms, start=at, zone=zone, local_start=local, repeat=True)
        await schedule(casino, tx, terms, event.channel_id)
