"""Disqualifying an entrant, during an event or after it, and which hosts may."""

from collections.abc import Collection

from casino import members, proposals
from casino import refusals as no
from casino.house import Caller, Casino, Member, check_reason
from casino.members import Roll
from casino.tournaments import ending
from casino.tournaments.host import corrections
from casino.tournaments.league import league_corrections
from casino.tournaments.signup import entrants, lookup
from storage import accounts, admin_log
from storage import proposals as stored_proposals
from storage.admin_log import Deed
from storage.database import Transaction
from storage.deadlines import Deadline
from storage.tournaments import league_table, roster
from storage.tournaments import leagues as stored_leagues
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament

PATIENCE = 20  # seconds for Discord to say who is still a member, while the host waits


async def _to_judge(tx: Transaction, caller: Caller, text: str, *, admin: bool) -> Tournament:
    """Of a series, a name means the one that is on. A past one goes by its number."""
    event = await lookup.find(tx, text)
    if event.over and not ending.may_correct(event, tx.now):
        raise no.TooLateToCorrect(event.terms.name)
    if event.over and event.terms.house_prize and not admin:
        raise no.PermissionNeeded("manage_guild")
    # A correction is made in public, so an admin may make one even having played.
    if not (admin and event.over) and await lookup.ever_entered(tx, event, caller.user_id):
        raise no.HostIsPlaying
    if not admin and await _is_in_its_league(tx, event, caller.user_id):
        raise no.HostIsPlaying
    return event


async def _is_in_its_league(tx: Transaction, event: Tournament, user_id: int) -> bool:
    """And so would gain by a rival's losing points."""
    league = await stored_leagues.find(tx, event.terms.league)
    account = await accounts.find(tx, user_id)
    return bool(league and account and await league_table.row_of(tx, league, account))


async def _accused(tx: Transaction, event: Tournament, user_id: int) -> Entrant:
    entrant = await lookup.ever_entered(tx, event, user_id)
    if entrant is None or entrant.disqualified:
        raise no.NotAnEntrant(event.terms.name)
    return entrant


async def propose_disqualification(
    casino: Casino, caller: Caller, text: str, member: Member, reason: str, *, admin: bool = False
) -> entrants.EntrantChange:
    check_reason(reason)
    async with casino.db.transaction(caller.server) as tx:
        event = await _to_judge(tx, caller, text, admin=admin)
        asked = {"tournament": f"#{event.id}", "user_id": member.user_id, "reason": reason}
        await proposals.propose(casino, tx, caller.interaction_id, **asked)
        return entrants.EntrantChange(event, await _accused(tx, event, member.user_id), done=False)


async def heirs(casino: Casino, proposal: Deadline, present: Collection[int]) -> Roll:
    """Those to whom this disqualification could pass a league's title, if they are still here."""
    async with casino.db.transaction(proposal.server) as tx:
        if (asked := await stored_proposals.find(tx, proposal.ref)) is None:
            return Roll([], [])
        event = await lookup.find(tx, asked["tournament"])
        cheat = await _accused(tx, event, asked["user_id"])
        return await league_corrections.heirs(tx, event, cheat.player.id, present)


async def disqualify(
    casino: Casino, caller: Caller, proposal: int, *, admin: bool = False
) -> entrants.EntrantChange:
    async with casino.db.transaction(caller.server) as tx:
        asked = await proposals.accept(tx, proposal)
        event = await _to_judge(tx, caller, asked["tournament"], admin=admin)
        entrant = await _accused(tx, event, asked["user_id"])
        if event.over:
            entrant = await corrections.correct(casino, tx, event, entrant.player.id)
        else:
            entrant.disqualified = 1
            await roster.save_entrants(tx, event, entrant)
            if not entrant.withdrawn:
                await entrants.withdraw(casino, tx, event, entrant)
        host, name = await members.staff_account(casino, tx, caller), event.terms.name
        deed = Deed.CORRECTION if event.over else Deed.DISQUALIFY
        reason = asked["reason"] if entrant.player.user_id else ""  # it could name the erased
        await admin_log.add(tx, host, deed, entrant.player, reason, name=name)
        return entrants.EntrantChange(event, entrant, done=True)
