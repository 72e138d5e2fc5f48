"""A tournament's money: buy-ins, stacks, refunds and prizes, and the ending that pays them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from itertools import chain

from casino import house_rules
from casino.calendar import HOUR
from casino.house import Casino
from casino.house_rules import HouseRules
from casino.tournaments import notices, prizes, series
from games.chips import Chips
from storage import deadlines, ledger
from storage.database import Transaction
from storage.deadlines import Kind
from storage.economy import shop
from storage.economy.shop import State
from storage.ledger import Entry, Purse, Reason
from storage.tournaments import leagues, roster, tournaments, waiting
from storage.tournaments.notices import Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Terms, Tournament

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


def under(rules: HouseRules, terms: Terms) -> Terms:
    """With the server's rake, and what it asks of an event that is to count."""
    return replace(
        terms,
        title_qualifiers=rules.title_qualifiers,
        title_rounds=rules.title_rounds,
        rake=rules.rake,
    )


async def schedule(casino: Casino, tx: Transaction, terms: Terms, channel_id: int) -> Tournament:
    event = await tournaments.create(tx, under(await house_rules.load(tx), terms), channel_id)
    if terms.start is not None:
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, terms.start)
    if terms.ping_role:
        await notices.post(casino, tx, Topic.ANNOUNCED, event.id)
    await notices.replan(casino, tx, event)
    notify(casino, tx, event)
    return event


async def follow_new_rules(casino: Casino, tx: Transaction, rules: HouseRules) -> None:
    """An event that has begun keeps those that it began with."""
    for event in await tournaments.unfinished(tx):
        if event.status == Status.WAITING:
            rake = (
                event.terms.rake if event.pool.balance else rules.rake
            )  # as its entrants were told
            event.terms = replace(under(rules, event.terms), rake=rake)
            await save(casino, tx, event)


async def tell_league(casino: Casino, tx: Transaction, event: Tournament) -> None:
    if event.terms.league:
        await casino.scheduler.set_date(tx, Kind.LEAGUE, event.terms.league, tx.now)


async def _transfer(
    tx: Transaction, event: Tournament, amount: Chips, why: Reason, source: Purse, target: Purse
) -> None:
    await ledger.post(tx, source, Entry(-amount, why, event.id))
    await ledger.post(tx, target, Entry(amount, why, event.id))


async def buy_in(tx: Transaction, event: Tournament, entrant: Entrant) -> None:
    amount, wallet = event.terms.buy_in, entrant.player.wallet
    first = entrant.entries == 1  # a re-entry is paid in chips
    if first and (ticket := await shop.ticket_for(tx, entrant.player, amount)):
        await shop.set_state(tx, ticket.id, State.DONE)
        await ledger.post(tx, event.pool, Entry(amount, Reason.TICKET, event.id))
        entrant.ticket_id, entrant.ticket_paid = ticket.id, amount
    else:
        await _transfer(tx, event, amount, Reason.BUY_IN, wallet, event.pool)
    entrant.paid += amount


def _out_of_pool(
    event: Tournament, entrant: Entrant, amount: Chips, why: Reason
) -> Iterator[tuple[Purse, Entry]]:
    yield event.pool, Entry(-amount, why, event.id)
    yield entrant.player.wallet, Entry(amount, why, event.id)
    if entrant.player.user_id is None:  # erased, and so are their chips
        yield entrant.player.wallet, Entry(-amount, Reason.FORFEIT)


async def give_back(tx: Transaction, event: Tournament, entrant: Entrant) -> None:
    await _give_back(tx, event, [entrant])


async def _give_back(tx: Transaction, event: Tournament, paying: list[Entrant]) -> None:
    for one in (one for one in paying if one.ticket_id):  # which goes back as a ticket
        await shop.set_state(tx, one.ticket_id, State.HELD)
        await ledger.post(tx, event.pool, Entry(-one.ticket_paid, Reason.TICKET, event.id))
        one.paid, one.ticket_id, one.ticket_paid = one.paid - one.ticket_paid, 0, 0
    back = (_out_of_pool(event, one, one.paid, Reason.BUY_IN_BACK) for one in paying)
    await ledger.post_each(tx, chain.from_iterable(back))
    for one in paying:
        one.paid = 0


async def give_all_back(tx: Transaction, event: Tournament) -> None:
    paying = [entrant for entrant in await roster.entrants(tx, event) if entrant.paid]
    await _give_back(tx, event, paying)
    await roster.save_entrants(tx, event, *paying)


async def set_stack(tx: Transaction, event: Tournament, entrant: Entrant, to: Chips) -> None:
    await set_stacks(tx, event, [(entrant, to)])


async def set_stacks(
    tx: Transaction, event: Tournament, stacks: Iterable[tuple[Entrant, Chips]]
) -> None:
    """Tournament chips come from nowhere and go nowhere: they never reach a wallet."""
    await ledger.post_each(
        tx, ((e.stack, Entry(to - e.stack.balance, Reason.STACK, event.id)) for e, to in stacks)
    )


def final_starts(event: Tournament) -> int:
    """Once play has closed. 0 if no final is to come."""
    soonest = event.closed_at + BREAK_SECONDS * event.in_arena
    return max(soonest, event.terms.final_start or 0) if event.final_to_come else 0


async def await_roll(casino: Casino, tx: Transaction, event: Tournament) -> bool:
    """End its play, and put off the result until Discord has said who is still a member.

    False if there is no bot to ask.
    """
    if not casino.scheduler.serves(Kind.TOURNAMENT_ROLL):
        return False
    event.closed_at = tx.now
    await save(casino, tx, event)
    at = final_starts(event)
    if at > tx.now and len(prizes.finalists(event, await roster.entrants(tx, event))) > 1:
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, at)
        await notices.replan(casino, tx, event)
    else:
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT_ROLL, event.id, tx.now)
    return True


async def refund(casino: Casino, tx: Transaction, event: Tournament, why: Why) -> None:
    await give_all_back(tx, event)
    event.why = why
    await _end(casino, tx, event, Status.REFUNDED)


async def award(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """Pay the prizes, in the transaction that ends the event, and so exactly once."""
    everyone = await roster.entrants(tx, event)
    event.closed_at = event.closed_at or tx.now
    placed = prizes.place(event, everyone)
    if not placed:
        await refund(casino, tx, event, Why.NOBODY_QUALIFIED)
        return
    rake = Entry(-event.terms.rake_on(event.pool.balance), Reason.RAKE, event.id)
    await ledger.post(
        tx, event.pool, rake, Entry(event.terms.house_prize, Reason.HOUSE_PRIZE, event.id)
    )
    amounts = prizes.share_out(event.pool.balance, event.terms.split, [e.place for e in placed])
    await pay(tx, event, list(zip(placed, amounts, strict=True)), Reason.PRIZE)
    await roster.add_titles(tx, prizes.title_holders(event, placed))
    await roster.save_entrants(tx, event, *placed)
    await _end(casino, tx, event, Status.DONE)


async def pay(
    tx: Transaction, event: Tournament, amounts: Sequence[tuple[Entrant, Chips]], why: Reason
) -> None:
    """Prize money out of the pool, or if it is negative back into it."""
    await ledger.post_each(
        tx,
        (posting for one, amount in amounts for posting in _out_of_pool(event, one, amount, why)),
    )
    for entrant, amount in amounts:
        entrant.prize += amount


async def _end(casino: Casino, tx: Transaction, event: Tournament, status: Status) -> None:
    event.status, event.ends_at, event.closed_at = status, event.closed_at or tx.now, 0
    for kind in (Kind.TOURNAMENT, Kind.TOURNAMENT_ROLL):
        await deadlines.clear(tx, kind, event.id)
    await save(casino, tx, event)
    await waiting.clear(tx, event.id)
    # The podium is a job of its own, so that nothing Discord does can hold up the money.
    await casino.scheduler.set_date(tx, Kind.TOURNAMENT_NEWS, event.id, tx.now)
    await notices.replan(casino, tx, event)
    await tell_league(casino, tx, event)
    terms, league = event.terms, await leagues.find(tx, event.terms.league)
    if league and 0 < league.events <= len(await leagues.counted(tx, league)):
        return  # its series ends with it
    if terms.repeats and event.why not in (Why.CANCELLED, Why.CHANNEL_LOST):
        calendar = (await house_rules.load(tx)).calendar
        terms = series.next_time(terms, calendar, tx.now, not_before=tx.now - HOUR)
        terms = replace(terms, repeat=True, number=(terms.number or 1) + 1)
        await schedule(casino, tx, terms, event.channel_id)
