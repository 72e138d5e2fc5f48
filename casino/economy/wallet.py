"""A member's chips: the balance, the daily bonus, and gifts."""

from dataclasses import dataclass

from casino import admission, amounts, downtime, gift_caps, house_rules
from casino import refusals as no
from casino.calendar import DAY
from casino.house import Caller, Casino, Member, only_once
from casino.house_rules import MAX_BALANCE, HouseRules
from casino.members import account_for, account_of
from casino.refusals import AmountFor
from games.chips import CHIP, Chips, Odds
from games.round import Limits
from storage import accounts, ledger
from storage.accounts import Account
from storage.database import Transaction
from storage.ledger import Entry, Purse, Reason

STREAK_PERCENT = 10  # more for each day in a row
STREAK_DAYS = 5


async def balance(casino: Casino, caller: Caller, member: Member) -> tuple[HouseRules, Purse]:
    """Looking at someone else's chips opens no account for them."""
    async with casino.db.transaction(caller.server) as tx:
        rules = await house_rules.load(tx)
        if member.user_id == caller.user_id:
            return rules, (await account_of(casino, tx, caller)).wallet
        if other := await accounts.find(tx, member.user_id):
            return rules, other.wallet
        raise no.NoAccount(member.name)


@dataclass(frozen=True)
class Bonus:
    rules: HouseRules
    account: Account
    amount: Chips
    role_id: int | None = None  # that has made it larger
    added: Chips = 0  # of the amount, by that role


def _best_role(rules: HouseRules, caller: Caller) -> int | None:
    """The one of theirs with the largest bonus, if that is more than everyone gets."""
    better = (id for id, bonus in rules.role_bonuses.items() if bonus > rules.daily_bonus)
    return next((id for id in better if id in caller.roles), None)


def _with_streak(bonus: Chips, streak: int) -> Chips:
    percent = 100 + STREAK_PERCENT * min(streak - 1, STREAK_DAYS)
    return Odds(percent, 100).on(bonus)


def _forget_wrong_dates(tx: Transaction, account: Account) -> None:
    """Only a machine whose clock ran fast can have put the end of a day so far off."""
    if account.daily_due_at > tx.now + 2 * DAY:
        account.daily_due_at = tx.now


async def next_bonus(
    casino: Casino, tx: Transaction, rules: HouseRules, caller: Caller, account: Account
) -> tuple[int, Chips]:
    """The streak that a bonus now would make, and its amount. Refuses if none is due."""
    admission.check_standing(tx, rules, caller, account)
    admission.check_age(tx, caller, rules.account_age, rules.member_age)
    _forget_wrong_dates(tx, account)
    # A time, where a date would let a change of time zone bring a second bonus.
    due_at = account.daily_due_at  # which may be another zone's midnight
    if tx.now < due_at:
        raise no.BonusNotDue(due_at)
    if 0 < rules.bonus_ceiling < account.wallet.worth:
        raise no.AboveCeiling(rules.bonus_ceiling)
    until = max(rules.calendar.next_day(due_at), due_at + DAY)
    unbroken = account.streak and await downtime.streak_stands(casino, tx, rules.calendar, until)
    streak = account.streak + 1 if unbroken else 1
    role_id = _best_role(rules, caller)
    bonus = rules.role_bonuses[role_id] if role_id else rules.daily_bonus
    return streak, _with_streak(bonus, streak)


async def daily(casino: Casino, caller: Caller) -> Bonus:
    async with casino.db.transaction(caller.server) as tx:
        rules = await house_rules.load(tx)
        account = await account_of(casino, tx, caller)
        account.streak, amount = await next_bonus(casino, tx, rules, caller, account)
        if not await ledger.claim(tx, caller.interaction_id):
            raise no.BonusNotDue(account.daily_due_at)
        account.daily_due_at = rules.calendar.next_day(tx.now)
        plain = _with_streak(rules.daily_bonus, account.streak)
        added = amount - plain
        await ledger.post(
            tx, account.wallet, Entry(plain, Reason.DAILY), Entry(added, Reason.ROLE_BONUS)
        )
        await accounts.save(tx, account)
        return Bonus(rules, account, amount, _best_role(rules, caller), added)


def check_giver(tx: Transaction, rules: HouseRules, caller: Caller, giver: Account) -> None:
    admission.check_standing(tx, rules, caller, giver)
    admission.check_age(tx, caller, rules.account_age, rules.member_age)
    if until := gift_caps.newcomer_until(tx, giver):
        raise no.TooNewToGive(until)


async def most_to_give(casino: Casino, caller: Caller) -> Chips:
    """Refuses what `give` would refuse whoever was chosen, so that no form is filled in vain."""
    rules, _ = await balance(casino, caller, caller)  # a new account's first day begins now
    if not rules.give_cap:
        raise no.GiftsOff
    async with casino.db.transaction(caller.server) as tx:
        giver = await account_of(casino, tx, caller)
        check_giver(tx, rules, caller, giver)
        room = await gift_caps.room(tx, rules, giver)
        if not room.to_give:
            raise no.GiftCap(None, 0, room.until)
        return min(giver.wallet.balance, room.to_give)


async def give(casino: Casino, caller: Caller, to: Member, text: str) -> tuple[HouseRules, Chips]:
    async with casino.db.transaction(caller.server) as tx:
        giver = await account_of(casino, tx, caller)
        try:
            async with tx.savepoint():
                return await _give(casino, tx, caller, giver, to, text)
        except no.Refusal as refused:
            refusal = refused  # which must not undo a new account, whose first day has begun
    raise refusal


async def _give(
    casino: Casino, tx: Transaction, caller: Caller, giver: Account, to: Member, text: str
) -> tuple[HouseRules, Chips]:
    await only_once(tx, caller)
    rules = await house_rules.load(tx)
    if not rules.give_cap:
        raise no.GiftsOff
    if to.user_id == caller.user_id:
        raise no.GiftToSelf
    check_giver(tx, rules, caller, giver)
    taker = await account_for(casino, tx, to)
    if taker.banned or taker.break_until > tx.now:
        raise no.CannotReceive(to.name)
    amount = await _gift(tx, rules, giver, taker, text)
    await ledger.post(tx, giver.wallet, Entry(-amount, Reason.GIFT, taker.id))
    await ledger.post(tx, taker.wallet, Entry(amount, Reason.GIFT, giver.id))
    await gift_caps.count(tx, rules, giver, taker, amount)
    return rules, amount


async def _gift(
    tx: Transaction, rules: HouseRules, giver: Account, taker: Account, text: str
) -> Chips:
    balance, may_give = giver.wallet.balance, (await gift_caps.room(tx, rules, giver)).to_give
    may_take = (await gift_caps.room(tx, rules, taker)).to_receive
    room = min(balance, may_give, may_take)
    amount = amounts.resolve(
        amounts.parse(text, currency=rules.currency, field=AmountFor.GIFT),
        AmountFor.GIFT,
        Limits(CHIP, MAX_BALANCE),
        balance,
        room,
    )
    if amount > balance:
        raise no.CannotAfford(amount, balance, less_would_do=balance >= CHIP)
    if amount > may_give:
        raise no.GiftCap(None, may_give, giver.gifts_until)
    if amount > may_take:
        raise no.GiftCap(taker.name, may_take, taker.gifts_until)
    return amount
