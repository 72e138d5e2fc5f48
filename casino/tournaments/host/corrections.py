"""Disqualifying a cheat after the finish. Only what follows from their removal is changed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from casino.house import Casino
from casino.play import table_store
from casino.tournaments import ending, formats, notices, pools, prizes
from casino.tournaments.league import league_corrections
from casino.tournaments.results import places, teams
from casino.tournaments.signup import entrants
from storage import accounts, admin_log, rounds, tables
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.economy import shop
from storage.economy.shop import Purchase, Ware
from storage.ledger import Reason
from storage.tournaments import corrections, leagues, roster, tournaments
from storage.tournaments.corrections import Changes
from storage.tournaments.leagues import League
from storage.tournaments.notices import Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Terms, Tournament


async def correct(casino: Casino, tx: Transaction, event: Tournament, account_id: int) -> Entrant:
    changes = Changes(was_reset=await admin_log.reset_since(tx, event.ends_at))
    if not changes.was_reset:  # no chips cross a reset
        await _recall(casino, tx, event, account_id, changes)
    everyone = await roster.entrants(tx, event)  # with their balances as the recall left them
    (cheat,) = (entrant for entrant in everyone if entrant.player.id == account_id)
    placed = await _strike(tx, event, everyone, cheat, changes)
    handover = await ending.give_role(casino, tx, event, placed)
    changes.role_lost, changes.role_gained = _ids(handover.lost), _ids(handover.gained)
    if not changes.was_reset:
        await _move_prize(tx, event, everyone, placed, cheat, changes)
    changes.unrecovered = cheat.prize
    await league_corrections.correct(casino, tx, event, everyone, cheat, changes)
    await teams.correct(tx, event, everyone, changes)
    await roster.save_entrants(tx, event, *everyone)
    await pools.save(casino, tx, event)
    id = await corrections.add(tx, event.id, account_id, changes)
    await notices.post(casino, tx, Topic.CORRECTED, event.id, cheat.player)
    await casino.scheduler.set_date(tx, Kind.PODIUM_REDRAW, id, tx.now)
    if event.terms.league:
        await casino.scheduler.set_date(tx, Kind.LEAGUE_REDRAW, id, tx.now)
    return cheat


def _ids(members: Iterable[Account]) -> list[int]:
    return [member.id for member in members]


async def _recall(
    casino: Casino, tx: Transaction, event: Tournament, account_id: int, changes: Changes
) -> None:
    """Bring back what the cheat could take back later, until their wallet covers the prize."""
    member = await accounts.get(tx, account_id)
    cheat = await roster.entrant(tx, event, member)
    assert cheat

    async def is_short() -> bool:
        return (await accounts.get(tx, account_id)).wallet.balance < cheat.prize

    async def recall_tickets() -> None:
        while await is_short() and (ticket := await _ticket_to_refund(tx, member)):
            changes.tickets_recalled += ticket.price
            await shop.cancel(tx, ticket, due=ticket.price)

    for table in await tables.open_here(tx):
        bet = None if table.tournament_id else await rounds.seat_of(tx, table.next_id, member)
        if bet and await is_short():
            changes.bets_recalled += bet.seat.staked
            async with table_store.changing(casino, tx, table) as flow:
                await flow.loaded.return_bets({account_id})
    await recall_tickets()
    for later in reversed(await tournaments.unfinished(tx)):
        entry = await roster.entrant(tx, later, member)
        if entry and _holds_chips(later, entry) and await is_short():
            changes.entries_recalled = [*changes.entries_recalled, later.id]
            # They lose the place too, or they would play for the others' buy-ins. They may rejoin.
            await entrants.step_out(casino, tx, later, entry)
            await recall_tickets()  # the entry may have been paid with one


async def _ticket_to_refund(tx: Transaction, member: Account) -> Purchase | None:
    """Their latest unused one. No chips cross a reset, so one from before it is left."""
    for purchase in reversed(await shop.outstanding(tx, member)):
        is_ticket = purchase.item.kind == Ware.TICKET
        if is_ticket and not await shop.predates_a_reset(tx, purchase):
            return purchase
    return None


def _holds_chips(event: Tournament, entry: Entrant) -> bool:
    """Whether leaving would give them back chips, or a ticket."""
    can_leave = not entry.withdrawn and formats.buy_in_goes_back(event, entry)
    return can_leave and entry.paid > 0


async def _strike(
    tx: Transaction, event: Tournament, everyone: list[Entrant], cheat: Entrant, changes: Changes
) -> list[Entrant]:
    """Take them out of the places and titles. Returns those who still have a place."""
    counted, champions = event.counts, _ids(places.champions(everyone))
    titled = places.title_holders(everyone)
    changes.moved_up = sum(entrant.place > cheat.place > 0 for entrant in everyone)
    placed = places.strike(event, everyone, cheat)
    await roster.add_titles(tx, titled, each=-1)
    await roster.add_titles(tx, still_titled := places.title_holders(placed))
    changes.crowned = [id for id in _ids(places.champions(placed)) if id not in champions]
    changes.titles_lost = [id for id in _ids(titled) if id not in _ids(still_titled)]
    changes.stopped_counting = bool(counted and not event.counts)
    return placed


async def _move_prize(
    tx: Transaction,
    event: Tournament,
    everyone: list[Entrant],
    placed: list[Entrant],
    cheat: Entrant,
    changes: Changes,
) -> None:
    """What can be taken back is shared among those who move up, by what each is owed."""
    changes.taken_back = min(cheat.prize, cheat.player.wallet.balance)
    await pools.pay(tx, event, [(cheat, -changes.taken_back)], Reason.CORRECTION)
    if not changes.taken_back or not placed:
        return
    pool = event.pool.balance + sum(entrant.prize for entrant in everyone)
    due = prizes.share_out(pool, prizes.split_of(event, everyone), [one.place for one in placed])
    owed = [(one, prize - one.prize) for one, prize in zip(placed, due, strict=True)]
    owed = [(one, amount) for one, amount in owed if amount > 0]
    weights = [amount for _, amount in owed]
    shares = prizes.share_out(event.pool.balance, weights, range(1, len(owed) + 1))
    paid = [(one, share) for (one, _), share in zip(owed, shares, strict=True) if share]
    await pools.pay(tx, event, paid, Reason.CORRECTION)
    changes.paid = [(one.player.id, share) for one, share in paid]


@dataclass(frozen=True)
class Report:
    """A correction, with the names of all that it refers to."""

    event: Tournament
    cheat: Account
    changes: Changes
    names: Mapping[int, str]  # by account
    recalled: list[Terms]
    league: League | None


async def report(casino: Casino, server: int, event_id: int, account_id: int) -> Report | None:
    async with casino.db.transaction(server) as tx:
        if (event := await tournaments.find(tx, event_id)) is None:
            return None
        made = (one for one in await corrections.of(tx, event_id) if one.account_id == account_id)
        changes = next((one.changes for one in made), Changes())  # release 0.2.0 kept none
        recalled = [await tournaments.find(tx, id) for id in changes.entries_recalled]
        return Report(
            event,
            cheat=await accounts.get(tx, account_id),
            changes=changes,
            names={id: (await accounts.get(tx, id)).name for id in changes.accounts},
            recalled=[later.terms for later in recalled if later],
            league=await leagues.find(tx, event.terms.league),
        )
