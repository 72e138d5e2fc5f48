"""Starting an event, ending it early or cancelling it, and stopping or resuming its series."""

from dataclasses import replace

from casino import members, proposals, roles
from casino import refusals as no
from casino.house import Caller, Casino
from casino.play.solo import SoloTable
from casino.tournaments import (
    early_end,
    formats,
    next_in_series,
    notices,
    pools,
    running,
)
from casino.tournaments.host import hosting
from casino.tournaments.host.hosting import NO_GUARD, Guard
from casino.tournaments.signup import lookup
from casino.tournaments.stages import FEWEST
from storage import admin_log, deadlines
from storage.admin_log import Deed, Did
from storage.database import Transaction
from storage.deadlines import Deadline
from storage.tournaments import leagues as stored_leagues
from storage.tournaments import roster, tournaments
from storage.tournaments import series as stored_series
from storage.tournaments.notices import Topic
from storage.tournaments.tournaments import Status, Tournament

LEAST_NOTICE = 30 * 60  # of the first event of a series that is resumed


async def _to_start(tx: Transaction, caller: Caller, text: str, *, may_mint: bool) -> Tournament:
    event = await lookup.find_unfinished(tx, text)
    if event.terms.house_prize and not may_mint:
        raise no.PermissionNeeded("manage_guild")
    if event.status != Status.WAITING:
        raise no.AlreadyStarted(event.terms.name)
    await hosting.check_not_seated(tx, caller, event, admin=may_mint)
    count, _ = await roster.headcount(tx, event)
    if formats.stage_of(event).at_a_table and count < FEWEST:
        raise no.BadTerms(no.Clash.TOO_FEW)
    return event


async def propose_start(casino: Casino, caller: Caller, text: str, *, may_mint: bool) -> Tournament:
    """For a button, which unlike the command can be pressed by mistake."""
    async with casino.db.transaction(caller.server) as tx:
        event = await _to_start(tx, caller, text, may_mint=may_mint)
        await proposals.propose(casino, tx, caller.interaction_id, tournament=f"#{event.id}")
        return event


async def start(
    casino: Casino, caller: Caller, text: str, *, may_mint: bool, proposal: int = 0
) -> Tournament:
    async with casino.db.transaction(caller.server) as tx:
        if proposal:
            text = (await proposals.accept(tx, proposal))["tournament"]
        event = await _to_start(tx, caller, text, may_mint=may_mint)
        await hosting.log(casino, tx, caller, event, Did.STARTED)
        await running.start(casino, tx, event)
        return event


async def _to_cancel(tx: Transaction, caller: Caller, text: str, *, admin: bool) -> Tournament:
    """The event, if this host may cancel it. An entrant may not, once others have played."""
    event = await lookup.find_unfinished(tx, text)
    await hosting.check_not_seated(tx, caller, event, admin=admin)
    if not admin and (own := await lookup.ever_entered(tx, event, caller.user_id)):
        others = (one for one in await roster.entrants(tx, event) if one.seat != own.seat)
        if any(e.played or e.acted or e.stack.in_play or e.entries > 1 for e in others):
            raise no.HostIsPlaying
    return event


async def propose_cancel(
    casino: Casino, caller: Caller, text: str, *, admin: bool = False
) -> Tournament:
    async with casino.db.transaction(caller.server) as tx:
        event = await _to_cancel(tx, caller, text, admin=admin)
        await proposals.propose(casino, tx, caller.interaction_id, tournament=f"#{event.id}")
        return event


async def cancel(
    casino: Casino, caller: Caller, proposal: int, *, admin: bool = False
) -> list[SoloTable]:
    async with casino.db.transaction(caller.server) as tx:
        text = (await proposals.accept(tx, proposal))["tournament"]
        event = await _to_cancel(tx, caller, text, admin=admin)
        await hosting.log(casino, tx, caller, event, Did.CANCELLED)
        if event.status != Status.WAITING and (
            own := await lookup.entered(tx, event, caller.user_id)
        ):
            await notices.post(casino, tx, Topic.CALLED_OFF, event.id, own.player)
        return await running.cancel(casino, tx, event)


async def _to_finish(tx: Transaction, text: str, *, may_mint: bool) -> Tournament:
    event = await lookup.find_unfinished(tx, text)
    if event.status != Status.OPEN or event.closed_at:
        raise no.NoOpenPlay(event.terms.name)
    if event.terms.house_prize and not may_mint:
        raise no.PermissionNeeded("manage_guild")
    return event


async def propose_finish(
    casino: Casino, caller: Caller, text: str, *, may_mint: bool
) -> Tournament:
    async with casino.db.transaction(caller.server) as tx:
        event = await _to_finish(tx, text, may_mint=may_mint)
        await proposals.propose(casino, tx, caller.interaction_id, tournament=f"#{event.id}")
        return event


async def finish(casino: Casino, caller: Caller, proposal: int, *, may_mint: bool) -> Tournament:
    async with casino.db.transaction(caller.server) as tx:
        text = (await proposals.accept(tx, proposal))["tournament"]
        event = await _to_finish(tx, text, may_mint=may_mint)
        host = await members.staff_account(casino, tx, caller)
        await admin_log.add(tx, host, Deed.FINISH, name=event.terms.name)
        await early_end.by_a_host(casino, tx, event, host)
        return event


async def resume(
    casino: Casino, caller: Caller, text: str, *, may_mint: bool, guard: Guard = NO_GUARD
) -> Tournament:
    """Returns the latest event of the series, whether or not that was still paused."""
    async with casino.db.transaction(caller.server) as tx:
        last = await stored_series.latest(tx, stored_series.id_of(await lookup.find(tx, text)))
        if not last.paused:
            return last
        guard.check_roles(last.terms.champion_role, last.terms.ping_role)
        await roles.check_can_hand_out(tx, last.terms.champion_role)
        if last.terms.house_prize and not may_mint:
            raise no.PermissionNeeded("manage_guild")
        await hosting.check_name(tx, None, last.terms.name)
        await hosting.check_room_for(
            casino, tx, replace(caller, channels=(last.channel_id,)), last.terms
        )
        last.paused = 0
        await pools.save(casino, tx, last)
        await hosting.log(casino, tx, caller, last, Did.RESUMED)
        league = await stored_leagues.find(tx, last.terms.league)
        if league and not league.open:
            last = replace(last, terms=replace(last.terms, league=0))
        return await next_in_series.announce(casino, tx, last, not_before=tx.now + LEAST_NOTICE)


async def stop_series(casino: Casino, server: int, id: int) -> None:
    """For an event that has nowhere left to be announced."""
    async with casino.db.transaction(server) as tx:
        if event := await tournaments.find(tx, id):
            event.terms = replace(event.terms, weekly=False, monthly=False)
            await tournaments.save(tx, event)


async def job_done(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        await deadlines.clear(tx, deadline.kind, deadline.ref)
