"""Regulars, who are entered in every event of a series: joining, stopping, and being entered."""

from collections.abc import Mapping
from typing import NamedTuple

from casino import admission, house_rules, members
from casino import refusals as no
from casino.calendar import DAY
from casino.house import Caller, Casino, only_once
from casino.house_rules import HouseRules
from casino.members import ROLL_CALL
from casino.tournaments import next_in_series, pools, waiting_list
from casino.tournaments.next_in_series import TOLD_FOR
from casino.tournaments.results import teams
from casino.tournaments.signup import entrants, lookup
from storage import accounts, deadlines
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.tournaments import roster, series, tournaments, waiting
from storage.tournaments.roster import Entrant
from storage.tournaments.series import KEPT_OUT, Regular, State
from storage.tournaments.tournaments import Tournament

ENTERED_AT_ONCE = 10  # in one transaction, so that other servers' play goes on between them
BETWEEN_TRIES = 60  # seconds, at the least


class Part(NamedTuple):
    """A member's part in a series."""

    event: Tournament  # its latest
    regular: Regular | None
    entrant: Entrant | None = None  # if they are in that event
    has_just_entered: bool = False


async def _latest(tx: Transaction, text: str) -> Tournament:
    """A button may be weeks old."""
    return await series.latest(tx, series.id_of(await lookup.find(tx, text)))


async def _entry(tx: Transaction, event: Tournament, user_id: int) -> Entrant | None:
    entrant = await lookup.entered(tx, event, user_id)
    return entrant if entrant and not entrant.withdrawn and not event.over else None


async def join(
    casino: Casino, caller: Caller, text: str, price: int, team: int | None = None
) -> Part | teams.Choice:
    """At the `price` that their button showed, starting with the event that is on."""
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        event, rules = await _latest(tx, text), await house_rules.load(tx)
        if event.over or not event.terms.repeats:
            raise no.NoLaterEvent(event.terms.name)
        player = await members.account_of(casino, tx, caller)
        admission.check_standing(tx, rules, caller, player)
        entrants.check_conditions(tx, caller, event)
        if price != event.terms.buy_in:
            raise no.BuyInChanged(event.terms.buy_in)
        was_in = await _entry(tx, event, caller.user_id)
        plays_for = was_in.team if was_in else await waiting.team(tx, event.id, player.id)
        chosen = teams.choose(event, caller.roles, team) if plays_for is None else plays_for
        if isinstance(chosen, teams.Choice):
            return chosen
        regular = Regular(series.id_of(event), player.id, price, chosen)
        regular.state = await _enter(casino, tx, rules, event, regular, player, caller)
        await series.save(tx, regular)
        entrant = await _entry(tx, event, caller.user_id)
        if regular.state in KEPT_OUT and not await deadlines.clock(tx, Kind.REGULARS, event.id):
            await _try_again_later(casino, tx, event)
        await entrants.start_if_full(casino, tx, event)
        return Part(event, regular, entrant, has_just_entered=bool(entrant and not was_in))


async def stop(casino: Casino, caller: Caller, text: str) -> Part:
    """An entry that has been made stands."""
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        event = await _latest(tx, text)
        if account := await accounts.find(tx, caller.user_id):
            await series.remove(tx, event, [account.id])
        return Part(event, None, await _entry(tx, event, caller.user_id))


# What they are told


def _has_news(regular: Regular, now: int) -> bool:
    if regular.ended:
        return not regular.told_at or now < regular.told_at + TOLD_FOR
    return regular.state in KEPT_OUT


async def news(tx: Transaction, player: Account) -> Part | None:
    """Of a series that will not enter them as they expect. What they have yet to see is first."""
    found = (one for one in await series.of_member(tx, player) if _has_news(one, tx.now))
    regular = min(found, key=lambda one: (bool(one.told_at), not one.ended), default=None)
    return Part(await series.latest(tx, regular.series_id), regular) if regular else None


async def part_in(casino: Casino, caller: Caller, event: Tournament) -> Part | None:
    """None unless it belongs to a series that may go on."""
    if not event.terms.repeats:
        return None
    async with casino.db.transaction(caller.server) as tx:
        latest = await series.latest(tx, series.id_of(event))
        account = await accounts.find(tx, caller.user_id)
        regular = await series.regular(tx, event, account) if account else None
        if not latest.terms.repeats or (latest.over and not latest.paused):
            return None
        is_old_news = regular and regular.ended and not _has_news(regular, tx.now)
        return Part(latest, None if is_old_news else regular)


async def note_told(casino: Casino, caller: Caller, shown: Part | None) -> None:
    if not (shown and shown.regular and shown.regular.ended) or shown.regular.told_at:
        return
    async with casino.db.transaction(caller.server) as tx:
        account = await accounts.find(tx, caller.user_id)
        regular = await series.regular(tx, shown.event, account) if account else None
        if regular and regular.ended:
            regular.told_at = tx.now
            await series.save(tx, regular)


# Entering them


async def _enter(
    casino: Casino,
    tx: Transaction,
    rules: HouseRules,
    event: Tournament,
    regular: Regular,
    player: Account,
    member: Caller | None,
) -> State:
    """As if they had pressed Join. `member` is None if they have left the server."""
    if await lookup.ever_entered(tx, event, player.user_id):
        return State.ENTERED
    if not waiting_list.is_open(event, tx.now):
        return State.TOO_LATE
    if member is None or not _may_play(tx, rules, event, player, member):
        return State.BARRED
    if regular.buy_in < event.terms.buy_in:
        return State.DEARER
    if not await pools.can_pay(tx, event, player):
        return State.UNPAID
    team = _team(event, regular, member)
    placed = await entrants.take_a_place(casino, tx, event, player, team=team)
    return State.WAITING if isinstance(placed, entrants.Waiting) else State.ENTERED


def _team(event: Tournament, regular: Regular, member: Caller) -> int:
    """Their last, or else their only one. Between several new ones, they pick for themselves."""
    offered = [team.role_id for team in teams.open_to(event.terms, member.roles)]
    if regular.team in offered:
        return regular.team
    return offered[0] if len(offered) == 1 else 0


def _may_play(
    tx: Transaction, rules: HouseRules, event: Tournament, player: Account, member: Caller
) -> bool:
    try:
        admission.check_standing(tx, rules, member, player)
        entrants.check_conditions(tx, member, event)
    except no.Refusal:
        return False
    return True


async def _taking_regulars(tx: Transaction, id: int) -> Tournament | None:
    event = await tournaments.find(tx, id)
    return event if event and event.terms.repeats and waiting_list.is_open(event, tx.now) else None


async def _try_again_later(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """More often as time runs out."""
    left = (waiting_list.closes_at(event) or tx.now + 2 * DAY) - tx.now
    wait = max(min(left // 2, DAY), BETWEEN_TRIES)
    await casino.scheduler.set_date(tx, Kind.REGULARS, event.id, tx.now + wait)


async def give_another_try(casino: Casino, deadline: Deadline) -> None:
    """To those who were kept out, and may have found the chips or the role since."""
    async with casino.db.transaction(deadline.server) as tx:
        if event := await _taking_regulars(tx, deadline.ref):
            await series.make_due(tx, event, KEPT_OUT)


async def next_to_enter(casino: Casino, deadline: Deadline) -> list[int]:
    """The user ids to ask Discord about. When there are none, the job is done."""
    async with casino.db.transaction(deadline.server) as tx:
        event = await _taking_regulars(tx, deadline.ref)
        if event and (due := await series.due(tx, event, ROLL_CALL)):
            return [player.user_id for _, player in due]
        await deadlines.clear(tx, deadline.kind, deadline.ref)
        if event and await series.any_in(tx, event, KEPT_OUT):
            await _try_again_later(casino, tx, event)
        return []


async def enter(casino: Casino, deadline: Deadline, found: Mapping[int, Caller | None]) -> None:
    """`found` has Discord's answer about each user id, which is None for one who has left."""
    while await _enter_some(casino, deadline, found):
        pass


async def _enter_some(
    casino: Casino, deadline: Deadline, found: Mapping[int, Caller | None]
) -> bool:
    async with casino.db.transaction(deadline.server) as tx:
        event, rules = await _taking_regulars(tx, deadline.ref), await house_rules.load(tx)
        if event is None:
            return False
        due = await series.due(tx, event, ENTERED_AT_ONCE)
        known = [(regular, player) for regular, player in due if player.user_id in found]
        for regular, player in known:
            member = found[player.user_id]
            regular.state = await _enter(casino, tx, rules, event, regular, player, member)
        await series.save(tx, *(regular for regular, _ in known))
        await entrants.start_if_full(casino, tx, event)
        return bool(known)


# A host's edits


async def are_alone_in(tx: Transaction, event: Tournament) -> bool:
    regulars = {one.account_id for one in await series.regulars(tx, event) if not one.ended}
    entered = (one for one in await roster.entrants(tx, event) if not one.withdrawn)
    return all(one.player.id in regulars for one in entered)


async def follow_edit(
    casino: Casino, tx: Transaction, event: Tournament, *, has_new_price: bool
) -> None:
    """With a new buy-in, they are all paid back, and entered again if it is within their price."""
    if has_new_price:
        await pools.give_all_back(tx, event)
        await series.set_state(tx, event, await roster.remove_all_in(tx, event), State.DUE)
    await series.make_due(tx, event, [State.WAITING])  # the list may have been emptied
    await next_in_series.enter_regulars_soon(casino, tx, event)
