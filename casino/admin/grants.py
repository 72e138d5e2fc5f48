"""One grant to all the entrants of an event."""

from dataclasses import dataclass
from functools import partial

from casino import amounts, batches, house_rules, members, proposals
from casino.house import Caller, Casino, check_reason
from casino.house_rules import MAX_BALANCE, MAX_BET
from casino.refusals import Lapsed, NobodyEntered
from casino.tournaments.signup import lookup
from games.chips import CHIP, Chips
from games.round import Limits
from storage import admin_log, ledger
from storage.accounts import Account
from storage.admin_log import Deed
from storage.database import Transaction
from storage.ledger import Entry, Reason
from storage.tournaments import roster
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament


@dataclass(frozen=True)
class Grant:
    event: Tournament
    each: Chips
    members: int


def _may_take(entrant: Entrant, each: Chips, now: int) -> bool:
    player = entrant.player
    has_room = player.wallet.worth + each <= MAX_BALANCE
    return has_room and not entrant.withdrawn and not player.shut_out(now)


async def _takers(tx: Transaction, event: Tournament, each: Chips) -> list[Account]:
    takers = [e.player for e in await roster.entrants(tx, event) if _may_take(e, each, tx.now)]
    if not takers:
        raise NobodyEntered(event.terms.name)
    return takers


async def propose(casino: Casino, caller: Caller, text: str, amount: str, reason: str) -> Grant:
    check_reason(reason)
    async with casino.db.transaction(caller.server) as tx:
        event, currency = await lookup.find(tx, text), (await house_rules.load(tx)).currency
    each = amounts.exact(amount, "`amount`", Limits(CHIP, MAX_BET), currency)
    field = batches.read(casino.db, caller.server, partial(roster.in_seat_order, event=event))
    count = sum([_may_take(entrant, each, tx.now) async for entrant in field])
    if not count:
        raise NobodyEntered(event.terms.name)
    async with casino.db.transaction(caller.server) as tx:
        asked = {"tournament": f"#{event.id}", "each": each, "members": count, "reason": reason}
        await proposals.propose(casino, tx, caller.interaction_id, **asked)
    return Grant(event, each, count)


async def confirm(casino: Casino, caller: Caller, proposal: int) -> Grant:
    async with casino.db.transaction(caller.server) as tx:
        asked = await proposals.accept(tx, proposal)
        event, each = await lookup.find(tx, asked["tournament"]), asked["each"]
        admin = await members.staff_account(casino, tx, caller)
        takers = await _takers(tx, event, each)
        if len(takers) != asked["members"]:
            raise Lapsed(proposals.MINUTES)
        facts = {"name": event.terms.name, "each": each, "members": len(takers)}
        line = await admin_log.add(tx, admin, Deed.GRANT_TO_ALL, None, asked["reason"], **facts)
        await ledger.post_each(
            tx, ((one.wallet, Entry(each, Reason.GRANT, line)) for one in takers)
        )
        return Grant(event, each, len(takers))
