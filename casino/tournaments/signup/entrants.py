"""Joining an event, and leaving it."""

from dataclasses import dataclass

from casino import admission, house_rules, members, proposals
from casino import refusals as no
from casino.house import Caller, Casino, only_once
from casino.play import table_store
from casino.tournaments import formats, latecomers, pools, running, terms, waiting_list
from casino.tournaments.results import teams
from casino.tournaments.signup import lookup
from storage import accounts, admin_log, tables
from storage.accounts import Account
from storage.database import Transaction
from storage.tournaments import roster, series, tournaments, waiting
from storage.tournaments.roster import Entrant
from storage.tournaments.series import State
from storage.tournaments.tournaments import Status, Terms, Tournament


@dataclass(frozen=True)
class EntrantChange:
    """Joining or leaving. One that gives up a score is only proposed, and is not yet `done`."""

    event: Tournament
    entrant: Entrant
    done: bool


@dataclass(frozen=True)
class Waiting:
    event: Tournament
    place: int  # on its waiting list, or 0 on leaving that


async def join(
    casino: Casino,
    caller: Caller,
    text: str | None,
    *,
    proposal: int = 0,
    price: int | None = None,
    team: int | None = None,
) -> EntrantChange | Waiting | teams.Choice:
    """A button gives the `price` that it showed, and the role of any `team` that was chosen."""
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        if proposal:
            text = (await proposals.accept(tx, proposal))["tournament"]
        event, rules = await lookup.find_unfinished(tx, text), await house_rules.load(tx)
        player = await members.account_of(casino, tx, caller)
        admission.check_standing(tx, rules, caller, player)
        entrant = await roster.entrant(tx, event, player)
        earlier = entrant or await lookup.erased_entry(tx, event, caller.user_id)
        await _check_entry(tx, caller, event, earlier)
        if event.status != Status.WAITING and await admin_log.has_put_out(tx, player, event.id):
            raise no.PutOutAnEntrant  # or they could clear their own way to the prize
        if price not in (None, event.terms.buy_in):
            raise no.BuyInChanged(event.terms.buy_in)
        if not await pools.can_pay(tx, event, player, again=entrant is not None):
            raise no.CannotAfford(
                event.terms.buy_in, player.wallet.balance, bonus_at=player.bonus_at(tx.now)
            )
        fixed = entrant.team if entrant else await waiting.team(tx, event.id, player.id)
        plays_for = teams.choose(event, caller.roles, team) if fixed is None else fixed
        if isinstance(plays_for, teams.Choice):
            return plays_for
        if entrant and not proposal:
            await proposals.propose(casino, tx, caller.interaction_id, tournament=f"#{event.id}")
            return EntrantChange(event, entrant, done=False)
        step = await take_a_place(casino, tx, event, player, entrant, team=plays_for)
        if isinstance(step, EntrantChange):
            await start_if_full(casino, tx, event)
        return step


async def take_a_place(
    casino: Casino,
    tx: Transaction,
    event: Tournament,
    player: Account,
    again: Entrant | None = None,
    *,
    team: int,
) -> EntrantChange | Waiting:
    """In the event, or else on its waiting list, for one who may enter and can pay."""
    if again is None and not await waiting_list.has_place_for(tx, event, player):
        await _note_for_its_series(tx, event, player, State.WAITING)
        return Waiting(event, await waiting_list.add(casino, tx, event, player, team))
    await waiting.remove(tx, event.id, player.id)
    entrant = await admit(casino, tx, event, player, again, team=team)
    return EntrantChange(event, entrant, done=True)


async def _note_for_its_series(
    tx: Transaction, event: Tournament, player: Account, state: State
) -> None:
    """So that a regular who has entered, and then leaves, is not entered again."""
    if event.terms.number:
        await series.set_state(tx, event, [player.id], state)


async def fills(tx: Transaction, event: Tournament, under: Terms) -> bool:
    """Whether it would start at once under these terms."""
    return terms.starts_when_full(under) and await roster.entered(tx, event) == terms.cap(under)


async def start_if_full(casino: Casino, tx: Transaction, event: Tournament) -> None:
    if event.status == Status.WAITING and await fills(tx, event, event.terms):
        await running.start(casino, tx, event)


async def _takes_entries(tx: Transaction, event: Tournament) -> bool:
    playing = event.status == Status.OPEN and tx.now < event.ends_at
    return event.status == Status.WAITING or playing or await latecomers.in_time(tx, event)


async def admit(
    casino: Casino,
    tx: Transaction,
    event: Tournament,
    player: Account,
    again: Entrant | None = None,
    *,
    team: int = 0,
) -> Entrant:
    _, seat = await roster.headcount(tx, event)
    entrant = again or Entrant(player, await tournaments.new_purse(tx, event.id, player), seat)
    entrant.entries, entrant.played, entrant.team = entrant.entries + 1, 0, team
    await pools.buy_in(tx, event, entrant)
    await pools.set_stack(tx, event, entrant, terms.opening_stack(event))
    await roster.save_entrants(tx, event, entrant)
    await _note_for_its_series(tx, event, player, State.ENTERED)
    pools.notify(casino, tx, event)
    if event.status == Status.LIVE:
        await latecomers.seat(casino, tx, event, entrant)
    if event.terms.championship:  # who was invited, and need not be here
        await waiting_list.call_the_roll_soon(casino, tx, event)
    return entrant


async def _check_entry(
    tx: Transaction, caller: Caller, event: Tournament, entrant: Entrant | None
) -> None:
    name = event.terms.name
    if entrant and entrant.withdrawn:
        raise no.NotEntered(name, withdrawn=True)
    may_return = formats.stage_of(event).re_entry and event.status == Status.OPEN
    if entrant and not (may_return and entrant.entries == 1 and entrant.played):
        raise no.AlreadyEntered(name)
    if event.terms.championship:
        raise no.ByInvitation(name)
    if not await _takes_entries(tx, event):
        raise no.EntriesClosed(name)
    if entrant and entrant.stack.in_play:
        raise no.StillPlaying
    check_conditions(tx, caller, event)


def check_conditions(tx: Transaction, caller: Caller, event: Tournament) -> None:
    role = event.terms.required_role
    if role and role not in caller.roles:
        raise no.RoleNeeded(role, event.terms.name)
    admission.check_age(tx, caller, event.terms.account_age, event.terms.member_age)


async def leave(
    casino: Casino, caller: Caller, text: str | None, *, proposal: int = 0
) -> EntrantChange | Waiting:
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        if proposal:
            text = (await proposals.accept(tx, proposal))["tournament"]
        event = await lookup.find_unfinished(tx, text, caller.user_id)
        entrant, account = (
            await lookup.entered(tx, event, caller.user_id),
            await accounts.find(tx, caller.user_id),
        )
        if account and await waiting.remove(tx, event.id, account.id):
            await _note_for_its_series(tx, event, account, State.ENTERED)
            pools.notify(casino, tx, event)
            return Waiting(event, 0)
        if entrant is None or entrant.withdrawn:
            raise no.NotEntered(event.terms.name, withdrawn=entrant is not None)
        if not may_come_back(event, entrant) and not proposal:
            await proposals.propose(casino, tx, caller.interaction_id, tournament=f"#{event.id}")
            return EntrantChange(event, entrant, done=False)
        await step_out(casino, tx, event, entrant)
        return EntrantChange(event, entrant, done=True)


def may_come_back(event: Tournament, entrant: Entrant) -> bool:
    """Whether they could leave now, and enter again."""
    is_bound = event.terms.championship or entrant.withdrawn or event.over
    return formats.buy_in_goes_back(event, entrant) and not is_bound


async def step_out(casino: Casino, tx: Transaction, event: Tournament, entrant: Entrant) -> None:
    """Withdraw them. If they may come back, nothing is left of their entry."""
    leaves_nothing = may_come_back(event, entrant)
    await withdraw(casino, tx, event, entrant)
    if leaves_nothing:
        await roster.remove_entrant(tx, event, entrant)


async def withdraw(casino: Casino, tx: Transaction, event: Tournament, entrant: Entrant) -> None:
    """In open play, a hand that has been dealt can still be finished."""
    if formats.buy_in_goes_back(event, entrant):
        await pools.give_back(tx, event, entrant)
    entrant.withdrawn = 1
    await roster.save_entrants(tx, event, entrant)
    pools.notify(casino, tx, event)
    seated = entrant.stage_number == event.stage_number and not event.closed_at
    if seated and (table := await tables.find(tx, event.table_id)):
        async with table_store.changing(casino, tx, table) as flow:
            await flow.carry_on()
    if now := await tournaments.find(tx, event.id):  # which the table may have ended
        await waiting_list.fill_soon(casino, tx, now)
    if event.terms.championship:
        await pools.tell_league(casino, tx, event)


async def withdraw_everywhere(
    casino: Casino, tx: Transaction, account: Account, *, for_good: bool = True
) -> None:
    """From every tournament, series and table, for a ban, a break or an erasure."""
    await series.shut_out(tx, account)
    for event in await tournaments.unfinished(tx):
        await waiting.remove(tx, event.id, account.id)
        if (entrant := await roster.entrant(tx, event, account)) and not entrant.withdrawn:
            entrant.player = account  # so that the caller sees any refund
            await (withdraw if for_good else step_out)(casino, tx, event, entrant)
    await table_store.return_bets_of(casino, tx, account)
