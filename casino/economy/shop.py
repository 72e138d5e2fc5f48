"""Buying from the shop, and seeing a role through: given or refunded, and later taken back."""

from collections.abc import Collection
from dataclasses import dataclass

from casino import admission, house_rules, members, proposals
from casino import refusals as no
from casino.calendar import HOUR
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.refusals import NoSale, Trouble
from games.chips import Chips
from storage import admin_log, deadlines, ledger
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.economy import shop
from storage.economy.shop import Item, Purchase, State, Ware
from storage.ledger import Entry, Reason

HEAD_START = 60  # seconds in which the buyer's own press gives the role, before a job tries


@dataclass(frozen=True)
class Shelves:
    rules: HouseRules
    buyer: Account
    items: list[Item]
    bought: list[Purchase]
    now: int

    def times_bought(self, item: Item) -> int:
        earlier = self.buyer.bought_before.split().count(str(item.id))
        return earlier + sum(purchase.item.id == item.id for purchase in self.bought)

    def held(self, kind: Ware) -> list[Purchase]:
        """Their roles, their unused tickets, or their orders that wait for staff."""
        states = (State.HELD, State.ORDERED)
        return [one for one in self.bought if one.item.kind == kind and one.state in states]

    def trouble(self, item: Item, roles: Collection[int]) -> Trouble | None:
        same_role = [
            one
            for one in self.bought
            if item.role_id and one.item.role_id == item.role_id and one.state != State.DONE
        ]
        extends = any(one.ends_at for one in same_role)
        if item.stock == 0:
            return Trouble.SOLD_OUT
        if item.per_member and self.times_bought(item) >= item.per_member:
            return Trouble.LIMIT
        # Discord may not have told us yet of a role that was bought a moment ago.
        held = item.role_id in roles or any(self.now < one.at + HEAD_START for one in same_role)
        if any(one.state == State.GIVING for one in same_role) or (held and not extends):
            return Trouble.HAS_ROLE
        return None


async def _shelves(casino: Casino, tx: Transaction, caller: Caller) -> Shelves:
    rules, buyer = await house_rules.load(tx), await members.account_of(casino, tx, caller)
    admission.admit_to("shop", tx, rules, caller, buyer)
    return Shelves(rules, buyer, await shop.on_sale(tx), await shop.bought_by(tx, buyer), tx.now)


async def look(casino: Casino, caller: Caller) -> Shelves:
    async with casino.db.transaction(caller.server) as tx:
        return await _shelves(casino, tx, caller)


def _for_sale(tx: Transaction, shelves: Shelves, caller: Caller, item_id: int) -> Item:
    item, buyer = next((one for one in shelves.items if one.id == item_id), None), shelves.buyer
    if item is None:
        raise NoSale(Trouble.GONE)
    if trouble := shelves.trouble(item, caller.roles):
        raise NoSale(trouble)
    if item.price > buyer.wallet.balance:
        raise no.CannotAfford(item.price, buyer.wallet.balance, bonus_at=buyer.bonus_at(tx.now))
    return item


async def propose(casino: Casino, caller: Caller, item_id: int) -> tuple[Shelves, Item]:
    async with casino.db.transaction(caller.server) as tx:
        shelves = await _shelves(casino, tx, caller)
        item = _for_sale(tx, shelves, caller, item_id)
        await proposals.propose(casino, tx, caller.interaction_id, item=item.id, price=item.price)
        return shelves, item


async def buy(casino: Casino, caller: Caller, proposal: int) -> Purchase:
    async with casino.db.transaction(caller.server) as tx:
        asked, shelves = await proposals.accept(tx, proposal), await _shelves(casino, tx, caller)
        item, buyer = _for_sale(tx, shelves, caller, asked["item"]), shelves.buyer
        if item.price != asked["price"]:
            raise NoSale(Trouble.PRICE_CHANGED)
        first = {Ware.ROLE: State.GIVING, Ware.TICKET: State.HELD, Ware.REWARD: State.ORDERED}
        purchase = Purchase(0, item, buyer, item.price, tx.now, first[Ware(item.kind)])
        purchase.user_id = buyer.user_id if item.role_id else None
        await shop.add(tx, purchase)
        await _restock(tx, item, -1)
        await ledger.post(tx, buyer.wallet, Entry(-item.price, Reason.PURCHASE, purchase.id))
        if item.role_id:
            await casino.scheduler.set_date(tx, Kind.PURCHASE, purchase.id, tx.now + HEAD_START)
        return purchase


async def _restock(tx: Transaction, item: Item, more: int) -> None:
    if item.stock is not None:
        item.stock += more
        await shop.save_item(tx, item)


async def refund_due(tx: Transaction, purchase: Purchase) -> Chips:
    """Nothing to someone who has erased themselves, nor across a reset of the balances."""
    lost = purchase.buyer.user_id is None or await admin_log.reset_since(tx, purchase.at + 1)
    return 0 if lost else purchase.price


async def refund(tx: Transaction, purchase: Purchase) -> Chips:
    """Returns what the buyer got back."""
    purchase.state, purchase.user_id = State.REFUNDED, None
    due = await refund_due(tx, purchase)
    back = Entry(purchase.price, Reason.PURCHASE, purchase.id)
    why = Reason.FORFEIT if purchase.buyer.user_id is None else Reason.RESET
    await ledger.post(tx, purchase.buyer.wallet, back, Entry(due - purchase.price, why))
    await _restock(tx, purchase.item, 1)
    await shop.save(tx, purchase)
    return due


async def paid_back(casino: Casino, server: int, purchase: Purchase) -> Chips:
    """For one that has just been refunded."""
    async with casino.db.transaction(server) as tx:
        return await refund_due(tx, purchase)


async def find(casino: Casino, server: int, id: int) -> Purchase | None:
    async with casino.db.transaction(server) as tx:
        return await shop.find(tx, id)


async def role_given(casino: Casino, server: int, id: int, *, given: bool) -> Purchase | None:
    """Time that is left on the same role is added to, and one bought for good ends its clock."""
    async with casino.db.transaction(server) as tx:
        purchase = await shop.find(tx, id)
        if purchase is None or purchase.state != State.GIVING:
            return purchase
        await deadlines.clear(tx, Kind.PURCHASE, id)
        if not given:
            await refund(tx, purchase)
            return purchase
        begins, item = tx.now, purchase.item
        for earlier in await shop.bought_by(tx, purchase.buyer):
            if earlier.item.role_id == item.role_id and earlier.state == State.HELD:
                begins = max(begins, earlier.ends_at)
                await _end(tx, earlier)
        purchase.state = State.HELD
        if item.seconds:
            erased = purchase.buyer.user_id is None
            purchase.ends_at = tx.now if erased else begins + item.seconds
            await casino.scheduler.set_date(tx, Kind.PURCHASE, id, purchase.ends_at)
        else:
            purchase.user_id = None
        await shop.save(tx, purchase)
        return purchase


async def _end(tx: Transaction, purchase: Purchase) -> None:
    purchase.state, purchase.user_id = State.DONE, None
    await shop.save(tx, purchase)
    await deadlines.clear(tx, Kind.PURCHASE, purchase.id)


async def take_back_later(casino: Casino, server: int, id: int) -> None:
    async with casino.db.transaction(server) as tx:
        await casino.scheduler.set_date(tx, Kind.PURCHASE, id, tx.now + HOUR)


async def role_taken_back(casino: Casino, server: int, id: int) -> None:
    async with casino.db.transaction(server) as tx:
        if (purchase := await shop.find(tx, id)) and purchase.state == State.HELD:
            await _end(tx, purchase)
        await deadlines.clear(tx, Kind.PURCHASE, id)


async def close_account(casino: Casino, tx: Transaction, account: Account) -> str:
    """For an erasure: a role for a time ends now. Returns what still counts toward a limit."""
    bought = await shop.bought_by(tx, account)
    for purchase in (one for one in bought if one.state == State.HELD and one.ends_at):
        purchase.ends_at = tx.now
        await shop.save(tx, purchase)
        await casino.scheduler.set_date(tx, Kind.PURCHASE, purchase.id, tx.now)
    limited = (str(purchase.item.id) for purchase in bought if purchase.item.per_member)
    return " ".join((*account.bought_before.split(), *limited))
