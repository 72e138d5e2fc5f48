"""What a host does: set a tournament up, amend it, start it, cancel it, or disqualify."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from casino import admission, house_rules, members, proposals
from casino import refusals as no
from casino.house import Caller, Casino, Member, check_reason, only_once
from casino.play.solo import SoloTable
from casino.tournaments import entrants, pools, stages, terms
from storage import admin_log, deadlines, tournaments
from storage.admin_log import Deed
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.tournaments import Entrant, Stage, Terms, Tournament

MOST_AT_ONCE = 20


@dataclass(frozen=True)
class Draft:
    terms: Terms
    done: bool  # or else a time was typed, and is being shown back first


async def _log(
    casino: Casino, tx: Transaction, caller: Caller, event: Tournament, did: str
) -> None:
    host = await members.account_of(casino, tx, caller)
    await admin_log.add(tx, host, Deed.TOURNAMENT, did=did, name=event.terms.name)


async def draft(
    casino: Casino,
    caller: Caller,
    text: str | None,
    options: Mapping[str, Any],
    *,
    may_mint: bool,
    role_gone: bool = False,
) -> Draft:
    """Create a tournament, or edit the one that `text` names."""
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        event = None if text is None else await entrants.find_unfinished(tx, text)
        if event and options == {"weekly": False}:  # a series can be stopped at any time
            event.terms = replace(event.terms, weekly=False)
            await pools.save(casino, tx, event)
            await _log(casino, tx, caller, event, "stopped the series of")
            return Draft(event.terms, done=True)
        if event and role_gone and options.keys() == {"required_role"}:  # or nobody could join
            if event.terms.house_prize and not may_mint:
                raise no.PermissionNeeded("manage_guild")
            event.terms = replace(event.terms, **options)
            await pools.save(casino, tx, event)
            await _log(casino, tx, caller, event, "edited `required_role` of")
            return Draft(event.terms, done=True)
        base = event.terms if event else terms.defaults(options["game"], options["format"])
        rules = await house_rules.load(tx)
        new = terms.amended(base, options, casino.games[base.game], rules, tx.now)
        await _check(casino, tx, caller, event, new, may_mint=may_mint)
        if "start" in options:
            was = asdict(event.terms) if event else None
            asked = {"terms": asdict(new), "was": was, "id": event.id if event else 0}
            await proposals.propose(casino, tx, caller.interaction_id, **asked)
            return Draft(new, done=False)
        await _apply(casino, tx, caller, event, new)
        return Draft(new, done=True)


async def confirm(casino: Casino, caller: Caller, proposal: int, *, may_mint: bool) -> Draft:
    async with casino.db.transaction(caller.server) as tx:
        asked = await proposals.accept(tx, proposal)
        event, new = await tournaments.find(tx, asked["id"]), Terms(**asked["terms"])
        if event and event.terms != Terms(**asked["was"]):
            raise no.Lapsed(proposals.MINUTES)
        await _check(casino, tx, caller, event, new, may_mint=may_mint)
        await _apply(casino, tx, caller, event, new)
        return Draft(new, done=True)


async def _check(
    casino: Casino,
    tx: Transaction,
    caller: Caller,
    event: Tournament | None,
    new: Terms,
    *,
    may_mint: bool,
) -> None:
    # Whoever sets the other terms decides who can win the house's chips.
    if (new.house_prize or (event and event.terms.house_prize)) and not may_mint:
        raise no.PermissionNeeded("manage_guild")
    others = [
        other for other in await tournaments.unfinished(tx) if not event or other.id != event.id
    ]
    if any(other.terms.name.casefold() == new.name.casefold() for other in others):
        raise no.BadTerms(no.Clash.NAME)
    if event is None:
        rules = await house_rules.load(tx)
        admission.check_open_here(rules, caller, casino.games[new.game])
        if len(others) >= MOST_AT_ONCE:
            raise no.BadTerms(no.Clash.TOO_MANY)
        return
    if event.stage != Stage.WAITING:
        raise no.AlreadyStarted(event.terms.name)
    count, _ = await tournaments.headcount(tx, event)
    if count and (new.buy_in != event.terms.buy_in or count > (terms.cap(new) or count)):
        raise no.BadTerms(no.Clash.ENTRANTS)


async def _apply(
    casino: Casino, tx: Transaction, caller: Caller, event: Tournament | None, new: Terms
) -> None:
    if event is None:
        event = await pools.schedule(casino, tx, new, caller.channels[0])
        await _log(casino, tx, caller, event, "created")
    else:
        before = asdict(event.terms)
        changed = [name for name, value in asdict(new).items() if value != before[name]]
        changed = [name for name in changed if name not in ("zone", "local_start")]
        event.terms = new
        everyone = await tournaments.entrants(tx, event)
        await pools.set_stacks(tx, event, ((entrant, new.stack) for entrant in everyone))
        await pools.save(casino, tx, event)
        await _log(
            casino,
            tx,
            caller,
            event,
            f"edited {', '.join(f'`{c}`' for c in changed) or 'nothing'} of",
        )
    full = (await tournaments.headcount(tx, event))[0] == terms.cap(new)
    if (full and terms.starts_when_full(new)) or (new.start is None and new.has_open_play):
        await stages.start(casino, tx, event)
    elif new.start is not None:
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, new.start)


async def start(casino: Casino, caller: Caller, text: str, *, may_mint: bool) -> Tournament:
    async with casino.db.transaction(caller.server) as tx:
        event = await entrants.find_unfinished(tx, text)
        if event.terms.house_prize and not may_mint:
            raise no.PermissionNeeded("manage_guild")
        if event.stage != Stage.WAITING:
            raise no.AlreadyStarted(event.terms.name)
        count, _ = await tournaments.headcount(tx, event)
        if not event.terms.has_open_play and count < stages.FEWEST:
            raise no.BadTerms(no.Clash.TOO_FEW)
        await _log(casino, tx, caller, event, "started")
        await stages.start(casino, tx, event)
        return event


async def _impartial(
    tx: Transaction, caller: Caller, text: str, *, always: bool = False
) -> Tournament:
    event = await entrants.find_unfinished(tx, text)
    if (always or event.stage != Stage.WAITING) and await entrants.entered(
        tx, event, caller.user_id
    ):
        raise no.HostIsPlaying
    return event


async def propose_cancel(casino: Casino, caller: Caller, text: str) -> Tournament:
    async with casino.db.transaction(caller.server) as tx:
        event = await _impartial(tx, caller, text)
        await proposals.propose(casino, tx, caller.interaction_id, tournament=f"#{event.id}")
        return event


async def cancel(casino: Casino, caller: Caller, proposal: int) -> list[SoloTable]:
    async with casino.db.transaction(caller.server) as tx:
        event = await _impartial(tx, caller, (await proposals.accept(tx, proposal))["tournament"])
        await _log(casino, tx, caller, event, "cancelled")
        return await stages.cancel(casino, tx, event)


async def _accused(tx: Transaction, event: Tournament, user_id: int) -> Entrant:
    entrant = await entrants.entered(tx, event, user_id)
    if entrant is None or entrant.withdrawn:
        raise no.NotAnEntrant(event.terms.name)
    return entrant


async def propose_disqualification(
    casino: Casino, caller: Caller, text: str, member: Member, reason: str
) -> entrants.EntrantChange:
    check_reason(reason)
    async with casino.db.transaction(caller.server) as tx:
        event = await _impartial(tx, caller, text, always=True)
        asked = {"tournament": f"#{event.id}", "user_id": member.user_id, "reason": reason}
        await proposals.propose(casino, tx, caller.interaction_id, **asked)
        return entrants.EntrantChange(event, await _accused(tx, event, member.user_id), done=False)


async def disqualify(casino: Casino, caller: Caller, proposal: int) -> entrants.EntrantChange:
    async with casino.db.transaction(caller.server) as tx:
        asked = await proposals.accept(tx, proposal)
        event = await _impartial(tx, caller, asked["tournament"], always=True)
        entrant = await _accused(tx, event, asked["user_id"])
        await entrants.withdraw(casino, tx, event, entrant)
        host, name = await members.account_of(casino, tx, caller), event.terms.name
        await admin_log.add(tx, host, Deed.DISQUALIFY, entrant.player, asked["reason"], name=name)
        return entrants.EntrantChange(event, entrant, done=True)


async def last_champions(casino: Casino, server: int, event: Tournament) -> list[int]:
    """The user ids of those who won this event's role the time before."""
    async with casino.db.transaction(server) as tx:
        for past in await tournaments.finished(tx, entrants.REMEMBERED):
            same_role = past.terms.champion_role == event.terms.champion_role
            if same_role and past.stage == Stage.DONE and past.id != event.id:
                return [
                    e.player.user_id for e in await tournaments.entrants(tx, past) if e.place == 1
                ]
    return []


async def job_done(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        await deadlines.clear(tx, deadline.kind, deadline.ref)


async def stop_series(casino: Casino, server: int, id: int) -> None:
    """For an event that has nowhere left to be announced."""
    async with casino.db.transaction(server) as tx:
        if event := await tournaments.find(tx, id):
            event.terms = replace(event.terms, weekly=False)
            await tournaments.save(tx, event)
