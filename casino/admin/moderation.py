"""What an admin may do to a member's chips, standing and rounds. All of it is logged."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from casino import amounts, erased_members, house_rules, members, proposals
from casino import refusals as no
from casino.admin import staff
from casino.challenges import running as challenges
from casino.house import Caller, Casino, Member, check_reason, only_once
from casino.house_rules import MAX_BALANCE
from casino.play import rounds, solo, table_store
from casino.play.solo import SoloTable
from casino.refusals import AmountFor
from casino.tournaments.signup import entrants
from games.chips import Chips
from games.round import Limits
from storage import accounts, admin_log, ledger, tables
from storage import rounds as stored_rounds
from storage.accounts import Account
from storage.admin_log import Deed, Logged
from storage.database import Transaction
from storage.ledger import Entry, Reason
from storage.rounds import CutShort, StoredRound

LOG_PAGE = 8


@dataclass(frozen=True)
class Adjustment:
    name: str
    before: Chips
    after: Chips
    in_play: Chips
    done: bool
    to_a_figure: bool = False  # or else by an amount, whatever the balance is by then
    user_id: int = 0
    newcomer: bool = False  # so `before` is their starting chips


def _adjusted(balance: Chips, how: str, amount: Chips) -> Chips:
    return {"add": balance + amount, "remove": max(balance - amount, 0), "set": amount}[how]


async def adjust(
    casino: Casino, caller: Caller, member: Member, how: str, text: str, reason: str
) -> Adjustment:
    """Chips are added at once. Removing or setting them is only proposed."""
    check_reason(reason)
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        rules, known = await house_rules.load(tx), await members.find_other(tx, member)
        balance = known.wallet.balance if known else 0
        if newcomer := known is None or bool(known.starting_chips_due):
            balance = rules.starting_chips
        currency = rules.currency
        amount = amounts.parse(text, zero=how == "set", currency=currency, field="`amount`")
        if isinstance(amount, amounts.Share):
            if how == "remove" and amount.fraction == 1:
                how, amount = "set", amounts.Share(Fraction(0))
            elif amount.fraction in (0, 1) and "%" not in text:  # there is no most or least
                raise no.BadAmount(text, no.Flaw.NOT_EXACT, "`amount`")
            amount = int(balance * amount.fraction)
        after = _adjusted(balance, how, amount)
        if after > max(MAX_BALANCE, balance) or amount > MAX_BALANCE:
            raise no.OutsideLimits(AmountFor.BALANCE, max(after, amount), Limits(0, MAX_BALANCE))
        if how == "add":
            target = await members.account_for(casino, tx, member)
            done = await _adjust(casino, tx, caller, target, after, reason)
            return replace(done, newcomer=newcomer)
        amount = after if how == "set" else balance - after
        whose = {"account": known.id} if known else {"user_id": member.user_id, "name": member.name}
        await proposals.propose(
            casino, tx, caller.interaction_id, **whose, how=how, amount=amount, reason=reason
        )
        return Adjustment(
            member.name,
            balance,
            after,
            in_play=known.wallet.in_play if known else 0,
            done=False,
            to_a_figure=how == "set",
            user_id=member.user_id,
            newcomer=newcomer,
        )


async def confirm_adjustment(casino: Casino, caller: Caller, proposal: int) -> Adjustment:
    async with casino.db.transaction(caller.server) as tx:
        terms = await proposals.accept(tx, proposal)
        target = await members.account_for(casino, tx, await _whose(tx, terms))
        if terms["how"] == "remove" and terms["amount"] > target.wallet.balance:
            raise no.Lapsed(proposals.MINUTES)
        after = _adjusted(target.wallet.balance, terms["how"], terms["amount"])
        return await _adjust(casino, tx, caller, target, after, terms["reason"])


async def _whose(tx: Transaction, terms: dict[str, Any]) -> Member:
    """A proposal names an account if there is one, so that an erasure leaves no name in it."""
    if "account" not in terms:
        return Member(terms["user_id"], terms["name"])
    account = await accounts.get(tx, terms["account"])
    if account.user_id is None:
        raise no.NoAccount(None)
    return Member(account.user_id, account.name)


async def _adjust(
    casino: Casino, tx: Transaction, caller: Caller, target: Account, after: Chips, reason: str
) -> Adjustment:
    admin, before = await members.staff_account(casino, tx, caller), target.wallet.balance
    line = await admin_log.add(tx, admin, Deed.CHIPS, target, reason, before=before, after=after)
    await ledger.post(tx, target.wallet, Entry(after - before, Reason.GRANT, line))
    return Adjustment(
        target.name, before, after, target.wallet.in_play, done=True, user_id=target.user_id
    )


async def propose_ban(
    casino: Casino, caller: Caller, member: Member, reason: str, *, admin: bool = True
) -> None:
    check_reason(reason)
    async with casino.db.transaction(caller.server) as tx:
        if not admin:
            await staff.check_not_rivals(tx, caller, member.user_id)
        terms = {"user_id": member.user_id, "name": member.name, "reason": reason}
        await proposals.propose(casino, tx, caller.interaction_id, **terms)


async def ban(casino: Casino, caller: Caller, proposal: int, *, admin: bool = True) -> Member:
    async with casino.db.transaction(caller.server) as tx:
        terms = await proposals.accept(tx, proposal)
        member = Member(terms["user_id"], terms["name"])
        if not admin:
            await staff.check_not_rivals(tx, caller, member.user_id)
        await _set_banned(casino, tx, caller, member, 1, terms["reason"])
        return member


async def lift_ban(casino: Casino, caller: Caller, member: Member, reason: str) -> None:
    check_reason(reason)
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        await _set_banned(casino, tx, caller, member, 0, reason)


async def _set_banned(
    casino: Casino, tx: Transaction, caller: Caller, member: Member, banned: int, reason: str
) -> None:
    admin, target = await members.staff_account(casino, tx, caller), None
    erased = await erased_members.find(tx, member.user_id)
    subject = (
        erased or await members.find_other(tx, member) or await members.empty_account(tx, member)
    )
    if subject.banned == banned:
        raise no.BanUnchanged(member.name, banned=bool(banned))
    subject.banned = banned
    if isinstance(subject, Account):
        target = subject
        await accounts.save(tx, target)
        await accounts.relist(tx, target)
        if banned:
            await entrants.withdraw_everywhere(casino, tx, target)
            await challenges.withdraw(casino, tx, target)
    else:
        await erased_members.keep(casino, tx, subject)
    await admin_log.add(
        tx, admin, Deed.BAN if banned else Deed.LIFT, target, reason if target else ""
    )


async def unfinished_rounds(casino: Casino, server: int, limit: int) -> list[StoredRound]:
    async with casino.db.transaction(server) as tx:
        return await stored_rounds.unfinished(tx, limit)


async def _voidable(tx: Transaction, caller: Caller, round_id: int, *, admin: bool) -> StoredRound:
    stored = await stored_rounds.find(tx, round_id)
    if stored is None or not stored.open:
        raise no.NoOpenRound(round_id)
    if any(seat.player.user_id == caller.user_id for seat in stored.seats):
        raise no.OwnRound
    if stored.tournament_id and not admin:
        await staff.check_not_rivals(tx, caller, stored.seats[0].player.user_id)
    return stored


async def propose_void(
    casino: Casino, caller: Caller, round_id: int, reason: str, *, admin: bool = True
) -> StoredRound:
    check_reason(reason)
    async with casino.db.transaction(caller.server) as tx:
        stored = await _voidable(tx, caller, round_id, admin=admin)
        await proposals.propose(casino, tx, caller.interaction_id, round=round_id, reason=reason)
        return stored


async def void(
    casino: Casino, caller: Caller, proposal: int, *, admin: bool = True
) -> tuple[StoredRound, SoloTable | None, str]:
    """Returns the round, its player's table if it was solo, and the reason given."""
    async with casino.db.transaction(caller.server) as tx:
        terms = await proposals.accept(tx, proposal)
        stored = await _voidable(tx, caller, terms["round"], admin=admin)
        stored.cut_short = CutShort.ADMIN
        await rounds.void(tx, rounds.Dealt(stored))
        await solo.ended_by_the_house(casino, tx, stored)
        actor, player = await members.staff_account(casino, tx, caller), stored.seats[0].player
        await admin_log.add(tx, actor, Deed.VOID, player, terms["reason"], round=stored.id)
        for table in await tables.open_here(tx):
            if table.current_id == stored.id:
                await table_store.read(casino, tx, table)  # which finds it void, and moves on
                return stored, None, terms["reason"]
        return stored, await solo.table_of(casino, tx, stored), terms["reason"]


async def log(casino: Casino, server: int, page: int) -> tuple[list[Logged], bool]:
    """A page of the log, newest first, and whether there is another."""
    lines = await log_lines(casino, server, page * LOG_PAGE, LOG_PAGE + 1)
    return lines[:LOG_PAGE], len(lines) > LOG_PAGE


async def log_lines(
    casino: Casino, server: int, skip: int, limit: int, user_id: int = 0
) -> list[Logged]:
    """The newest first: all of them, or those about one member."""
    async with casino.db.transaction(server) as tx:
        about = await accounts.find(tx, user_id)
        if user_id and about is None:
            return []
        return await admin_log.latest(tx, skip, limit, about, grants=True)
