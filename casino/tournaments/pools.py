"""A tournament's money: buy-ins, stacks, and what goes into and out of its pool."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from casino import house_rules
from casino.house import Casino
from casino.house_rules import HouseRules
from casino.tournaments import notices
from games.chips import Chips
from storage import ledger
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.economy import shop
from storage.economy.shop import State
from storage.ledger import Entry, Purse, Reason
from storage.tournaments import roster, tournaments
from storage.tournaments.notices import Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Terms, Tournament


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
    """Give waiting events the new rake and title rules. One that has begun keeps its own."""
    for event in await tournaments.unfinished(tx):
        if event.status == Status.WAITING:
            # Entrants who have paid keep the rake that they were told of.
            rake = event.terms.rake if event.pool.balance else rules.rake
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


async def can_pay(
    tx: Transaction, event: Tournament, player: Account, *, again: bool = False
) -> bool:
    if event.terms.buy_in <= player.wallet.balance:
        return True
    return not again and await shop.ticket_for(tx, player, event.terms.buy_in) is not None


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
