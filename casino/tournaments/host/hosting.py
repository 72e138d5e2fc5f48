"""Setting an event up and amending it: which terms a host may set, and what follows from them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from casino import admission, house_rules, members, proposals, roles
from casino import refusals as no
from casino.house import Caller, Casino, only_once
from casino.tournaments import (
    formats,
    notices,
    pools,
    running,
    series,
    terms,
    waiting_list,
)
from casino.tournaments.league import leagues
from casino.tournaments.signup import entrants, lookup, regulars
from storage import admin_log
from storage.admin_log import Deed, Did
from storage.database import Transaction
from storage.deadlines import Kind
from storage.tournaments import leagues as stored_leagues
from storage.tournaments import roster, tournaments
from storage.tournaments.leagues import League
from storage.tournaments.notices import Topic
from storage.tournaments.tournaments import Status, Terms, Tournament

MOST_AT_ONCE = 20

_CHECKED_ON_JOINING = {"buy_in", "required_role", "account_age", "member_age"}


class Guard:
    """The checks of an event's terms that only Discord can answer. This one lets all pass."""

    def check_channel(self) -> None:
        """Refuse, if the bot cannot run a table where the host is."""

    def check_roles(self, champion_role: int | None, ping_role: int | None = None) -> None:
        """Refuse, if the host or the bot may not give the one or ping the other."""

    def has_role(self, role_id: int) -> bool:
        return True


NO_GUARD = Guard()


class NextStart(NamedTuple):
    """Of a series whose event is being moved."""

    if_one_moves: int
    if_all_move: int


@dataclass(frozen=True)
class Draft:
    terms: Terms
    done: bool  # or else it is being shown back first, for its times or because it `starts`
    starts: bool = False
    league: League | None = None
    id: int = 0  # of the event, once there is one
    changed: tuple[str, ...] | None = None  # the terms that an edit changes
    next_start: NextStart | None = None  # if the host is to say which of a series they mean


async def log(
    casino: Casino, tx: Transaction, caller: Caller, event: Tournament, did: Did, *options: str
) -> None:
    host = await members.staff_account(casino, tx, caller)
    await admin_log.add(tx, host, Deed.TOURNAMENT, did=did, name=event.terms.name, options=options)


async def draft(
    casino: Casino,
    caller: Caller,
    text: str | None,
    options: Mapping[str, Any],
    *,
    may_mint: bool,
    guard: Guard = NO_GUARD,
) -> Draft:
    """Create a tournament, or edit the one that `text` names."""
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        if text is not None and options.keys() == {"name"}:  # which can be mended at any time
            return await _rename(casino, tx, caller, await lookup.find(tx, text), options["name"])
        event = None if text is None else await lookup.find_unfinished(tx, text)
        if event and (did := _mends_at_any_time(event, options, guard)):
            guard.check_roles(event.terms.champion_role)
            if did is Did.EDITED and event.terms.house_prize and not may_mint:
                raise no.PermissionNeeded("manage_guild")
            before, event.terms = event.terms, replace(event.terms, **options)
            await pools.save(casino, tx, event)
            await log(casino, tx, caller, event, did, *(options if did is Did.EDITED else ()))
            changed = terms.changed(before, event.terms)
            return Draft(event.terms, done=True, id=event.id, changed=changed)
        base = event.terms if event else terms.defaults(options["game"], options["format"])
        new = await amended(casino, tx, base, options)
        await check(casino, tx, caller, event, new, may_mint=may_mint, guard=guard)
        starts = event is not None and await entrants.fills(tx, event, new)
        gives_no_points = event is None and new.league and not terms.can_count(new)
        moves = "start" in options or "final_start" in options
        if moves or starts or gives_no_points:
            next_start = None
            if event and moves:
                new, next_start = await _moved(tx, event.terms, new)
            was = asdict(event.terms) if event else None
            asked = {"terms": asdict(new), "was": was, "id": event.id if event else 0}
            await proposals.propose(casino, tx, caller.interaction_id, **asked)
            return Draft(
                new,
                done=False,
                starts=starts,
                league=await stored_leagues.find(tx, new.league),
                id=event.id if event else 0,
                changed=terms.changed(event.terms, new) if event else None,
                next_start=next_start,
            )
        return await apply(casino, tx, caller, event, new)


async def _moved(tx: Transaction, before: Terms, new: Terms) -> tuple[Terms, NextStart | None]:
    """Its terms if any series moves with it, and what the host has to choose between."""
    calendar = (await house_rules.load(tx)).calendar
    every = series.moving_all(new, calendar, tx.now)
    if not (before.repeats and new.repeats):
        return every, None
    one = series.moving_one(before, new, calendar, tx.now)
    return every, NextStart(*(series.next_start(each, calendar, tx.now) for each in (one, every)))


def _mends_at_any_time(event: Tournament, options: Mapping[str, Any], guard: Guard) -> Did | None:
    """Stopping a series, or replacing a required role that has been deleted."""
    if options and options.keys() <= {"weekly", "monthly"} and not any(options.values()):
        return Did.STOPPED
    required = event.terms.required_role
    if options.keys() == {"required_role"} and required and not guard.has_role(required):
        return Did.EDITED
    return None


async def amended(
    casino: Casino, tx: Transaction, base: Terms, options: Mapping[str, Any]
) -> Terms:
    if "league" in options:
        options = {**options, "league": await leagues.open_id(tx, options["league"])}
    rules, game = await house_rules.load(tx), casino.games[options.get("game", base.game)]
    new = pools.under(rules, terms.amended(base, options, game, rules, tx.now))
    return replace(new, rake=base.rake) if base.name else new


async def check_name(tx: Transaction, event: Tournament | None, name: str) -> None:
    others = (one for one in await tournaments.unfinished(tx) if not event or one.id != event.id)
    final = event is not None and event.terms.championship  # which is shown under a longer name
    if any(
        (one.terms.name.casefold(), one.terms.championship) == (name.casefold(), final)
        for one in others
    ):
        raise no.BadTerms(no.Clash.NAME)


async def check_not_seated(
    tx: Transaction, caller: Caller, event: Tournament, *, admin: bool
) -> None:
    """Or a host could play a championship while the others are away, or call it off and win."""
    if event.terms.championship and not admin and await lookup.entered(tx, event, caller.user_id):
        raise no.HostIsPlaying


async def _rename(
    casino: Casino, tx: Transaction, caller: Caller, event: Tournament, name: str
) -> Draft:
    event.terms = replace(event.terms, name=terms.checked_name(name))
    await check_name(tx, event, event.terms.name)
    await pools.save(casino, tx, event)
    await notices.post(casino, tx, Topic.CALENDAR, event.id)
    await log(casino, tx, caller, event, Did.EDITED, "name")
    return Draft(event.terms, done=True, id=event.id, changed=("name",))


async def confirm(
    casino: Casino,
    caller: Caller,
    proposal: int,
    *,
    may_mint: bool,
    guard: Guard = NO_GUARD,
    only_this_one: bool = False,
) -> Draft:
    """With `only_this_one`, the rest of its series keeps its times."""
    async with casino.db.transaction(caller.server) as tx:
        asked = await proposals.accept(tx, proposal)
        event, new = await tournaments.find(tx, asked["id"]), Terms(**asked["terms"])
        if event and event.terms != Terms(**asked["was"]):
            raise no.Lapsed(proposals.MINUTES)
        if event and only_this_one:
            new = series.moving_one(event.terms, new, (await house_rules.load(tx)).calendar, tx.now)
        await check(casino, tx, caller, event, new, may_mint=may_mint, guard=guard)
        return await apply(casino, tx, caller, event, new)


def _pings(of: Terms) -> tuple[int | None, ...]:
    """Whom it pings, and when."""
    return of.ping_role, of.start, of.final_start


async def check(
    casino: Casino,
    tx: Transaction,
    caller: Caller,
    event: Tournament | None,
    new: Terms,
    *,
    may_mint: bool,
    guard: Guard,
) -> None:
    """Whether this host may set these terms, by `/host create`, `edit` or `new`."""
    if event is None:
        guard.check_channel()
    # Whoever sets the other terms decides who can win the role, or the house's chips.
    will_ping = event is None or _pings(new) != _pings(event.terms)
    guard.check_roles(new.champion_role, new.ping_role if will_ping else None)
    await roles.check_can_hand_out(tx, new.champion_role)
    if (new.house_prize or (event and event.terms.house_prize)) and not may_mint:
        raise no.PermissionNeeded("manage_guild")
    await check_name(tx, event, new.name)
    if not new.championship:  # its league may have ended since it was named
        await leagues.open_id(tx, f"#{new.league}")
    if event is None:
        await check_room_for(casino, tx, caller, new)
        return
    if event.status != Status.WAITING:
        raise no.AlreadyStarted(event.terms.name)
    await check_not_seated(tx, caller, event, admin=may_mint)
    count, _ = await roster.headcount(tx, event)
    if count > (terms.cap(new) or count):
        raise no.BadTerms(no.Clash.ENTRANTS)
    # Regulars are entered at once, and would otherwise fix a series' buy-in for ever.
    has_new_price = new.buy_in != event.terms.buy_in
    if count and has_new_price and not (new.repeats and await regulars.are_alone_in(tx, event)):
        raise no.BadTerms(no.Clash.ENTRANTS)


async def check_room_for(casino: Casino, tx: Transaction, caller: Caller, new: Terms) -> None:
    admission.check_open_here(await house_rules.load(tx), caller, casino.games[new.game])
    if len(await tournaments.unfinished(tx)) >= MOST_AT_ONCE:
        raise no.BadTerms(no.Clash.TOO_MANY)


async def apply(
    casino: Casino, tx: Transaction, caller: Caller, event: Tournament | None, new: Terms
) -> Draft:
    changed = None
    if event is None:
        event = await pools.schedule(casino, tx, new, caller.channels[0])
        await log(casino, tx, caller, event, Did.CREATED)
    else:
        changed = terms.changed(event.terms, new)
        event.terms = new
        await notices.replan(casino, tx, event)
        if {"start", "final_start"} & {*changed}:
            await notices.post(casino, tx, Topic.MOVED, event.id)
        if _CHECKED_ON_JOINING & {*changed}:  # those who wait were let in under the old terms
            await waiting_list.close(tx, event)
        if new.repeats:
            await regulars.follow_edit(casino, tx, event, has_new_price="buy_in" in changed)
        await waiting_list.fill_soon(casino, tx, event)
        await waiting_list.call_the_roll_soon(casino, tx, event)  # its start may be nearer
        everyone = await roster.entrants(tx, event)
        await pools.set_stacks(
            tx, event, ((entrant, terms.opening_stack(event)) for entrant in everyone)
        )
        await pools.save(casino, tx, event)
        await log(casino, tx, caller, event, Did.EDITED, *changed)
    if await entrants.fills(tx, event, new) or (
        new.start is None and not formats.first_stage(new).at_a_table
    ):
        await running.start(casino, tx, event)
    elif new.start is not None:
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, new.start)
    league = await stored_leagues.find(tx, new.league)
    is_on = event.status != Status.WAITING
    return Draft(event.terms, done=True, starts=is_on, league=league, id=event.id, changed=changed)
