"""Accounts open by themselves, with starting chips, the first time that a member turns up."""

from casino import house_rules
from casino.house import Caller, Casino, Member
from casino.house_rules import HouseRules
from games.chips import Chips
from storage import accounts, ledger
from storage.accounts import Account
from storage.database import Transaction
from storage.ledger import Entry, Reason


async def account_of(casino: Casino, tx: Transaction, rules: HouseRules, member: Member) -> Account:
    account = await accounts.find(tx, member.user_id)
    if account is None:
        account = await accounts.create(tx, member.user_id, member.name, casino.new_seed())
        await ledger.post(tx, account.wallet, Entry(rules.starting_chips, Reason.WELCOME))
    elif account.name != member.name:
        account.name = member.name
        await accounts.save(tx, account)
    return account


async def balance(casino: Casino, caller: Caller, member: Member) -> Chips | None:
    """None for someone else who has never played: looking opens no account for them."""
    async with casino.db.transaction(caller.server) as tx:
        if member.user_id == caller.user_id:
            account = await account_of(casino, tx, await house_rules.load(tx), caller)
            return account.wallet.balance
        other = await accounts.find(tx, member.user_id)
        return other.wallet.balance if other else None
