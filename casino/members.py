"""A member's account, which opens by itself the first time that they turn up."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from casino import erased_members, house_rules
from casino import refusals as no
from casino.house import Casino, Member
from storage import accounts, ledger, privacy, servers
from storage.accounts import Account
from storage.database import Transaction
from storage.economy import standings
from storage.ledger import Entry, Reason

ROLL_CALL = 100  # as many members as Discord looks up at once


class Roll(NamedTuple):
    """The user ids to look for in the server before something is awarded."""

    needed: list[int]
    next_in_line: list[int]

    @classmethod
    def of(cls, ranks: Sequence[tuple[int, int]], places: int, present: Collection[int]) -> "Roll":
        """From ranks with their user ids, best first, less those who have been found."""
        best: dict[int, int] = {}
        for rank, user_id in ranks:
            if user_id and user_id not in present and len(best) < ROLL_CALL:
                best.setdefault(user_id, rank)
        needed = [user_id for user_id, rank in best.items() if rank <= places]
        return cls(needed, list(best)[len(needed) :])


async def account_of(casino: Casino, tx: Transaction, member: Member) -> Account:
    """The account of a member who is here now. It opens the first time that they turn up."""
    account = await accounts.find(tx, member.user_id) or await _open(tx, member)
    return await welcome(casino, tx, account, member)


async def welcome(casino: Casino, tx: Transaction, account: Account, member: Member) -> Account:
    """Bring an account up to date with the member who has turned up."""
    if not account.banned:
        await _pay_starting_chips(tx, account)
    if account.name != member.name or account.missed_at is not None or not account.next_seed:
        account.name, account.missed_at = member.name, None
        account.next_seed = account.next_seed or casino.new_seed()
        await accounts.save(tx, account)
        await accounts.relist(tx, account)
    return account


async def staff_account(casino: Casino, tx: Transaction, member: Member) -> Account:
    """For the record of an admin's or a host's work, which does not make them a player."""
    account = await accounts.find(tx, member.user_id)
    if account is None and not await erased_members.find(tx, member.user_id):
        return await empty_account(tx, member)
    if account and account.starting_chips_due:
        return account
    return await account_of(casino, tx, member)


async def find_other(tx: Transaction, other: Member) -> Account | None:
    """The account of someone that the caller names. Only they can undo their own erasure."""
    account = await accounts.find(tx, other.user_id)
    if account is None and await erased_members.find(tx, other.user_id):
        raise no.NoAccount(other.name)
    if account and not account.name:  # imported, and not seen until now
        account.name = other.name
        await accounts.save(tx, account)
    return account


async def account_for(casino: Casino, tx: Transaction, other: Member) -> Account:
    """For moving the chips of someone that the caller names, who need not have turned up yet."""
    account = await find_other(tx, other) or await account_of(casino, tx, other)
    await _pay_starting_chips(tx, account)
    return account


async def empty_account(tx: Transaction, stranger: Member) -> Account:
    """For what is recorded of someone who may never turn up. It gets no chips until they do."""
    await servers.ensure(tx)
    account = await accounts.create(tx, stranger.user_id)
    account.name, account.starting_chips_due = stranger.name, 1
    await accounts.save(tx, account)
    await accounts.relist(tx, account)
    return account


async def _pay_starting_chips(tx: Transaction, account: Account) -> None:
    if account.starting_chips_due:
        rules = await house_rules.load(tx)
        await ledger.post(tx, account.wallet, Entry(rules.starting_chips, Reason.WELCOME))
        account.starting_chips_due = 0
        await accounts.save(tx, account)
        await accounts.relist(tx, account)


async def _open(tx: Transaction, member: Member) -> Account:
    rules = await house_rules.load(tx)
    await servers.ensure(tx)
    account = await accounts.create(tx, member.user_id)
    if erased := await erased_members.find(tx, member.user_id):
        account.banned, account.break_until = erased.banned, erased.break_until
        account.daily_due_at = erased.daily_due_at
        account.gifts_until, account.received = erased.gifts_until, erased.received
        account.goals_from, account.bought_before = erased.goals_until, erased.bought
        if erased.season == rules.season and erased.season_loss:
            await standings.carry_loss(tx, account, erased.season, erased.season_loss)
        await privacy.drop_erased(tx, erased.hash)
    else:
        await ledger.post(tx, account.wallet, Entry(rules.starting_chips, Reason.WELCOME))
    return account
