"""Buying from the shop. A role is paid for first, and paid back if it cannot be given."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from casino import admission, house_rules, members, proposals, roles
from casino import refusals as no
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.refusals import NoSale, Trouble
from games.chips import Chips
from storage import admin_log, ledger
from storage import roles as stored_roles
from storage.accounts import Account
from storage.admin_log import Deed
from storage.database import Transaction
from storage.economy import shop
from storage.economy.shop import Item, Purchase, State, Ware
from storage.ledger import Entry, Reason
from storage.roles import Record

IsDeleted = Callable[[int], bool]
"""Of a role, which only Discord can say."""


def _none_deleted(role_id: int) -> bool:
    return False


@dataclass(frozen=True)
class Shelves:
    rules: HouseRules
    buyer: Account
    items: list[Item]
    outstanding: list[Purchase]
    toward_limits: list[int]  # an item's id for each purchase
    records: list[Record]  # of the roles that they have bought
    deleted_roles: Collection[int]

    def times_bought(self, item: Item) -> int:
        earlier = self.buyer.bought_before.split().count(str(item.id))
        return earlier + self.toward_limits.count(item.id)

    def held(self, kind: Ware) -> list[Purchase]:
        """Their unused tickets, or their orders that wait for staff."""
        return [one for one in self.outstanding if one.item.kind == kind]

    def role_ends(self, role_id: int | None) -> int | None:
        """When a role that they have bought for a time runs out."""
        return roles.last_end(one for one in self.records if one.role_id == role_id)

    def trouble(self, item: Item, role_ids: Collection[int]) -> Trouble | None:
        if item.role_id in self.deleted_roles:
            return Trouble.ROLE_DELETED
        if item.stock == 0:
            return Trouble.SOLD_OUT
        if item.per_member and self.times_bought(item) >= item.per_member:
            return Trouble.LIMIT
        held = item.role_id in role_ids or any(one.role_id == item.role_id for one in self.records)
        if held and not self.role_ends(item.role_id):
            return Trouble.HAS_ROLE
        return None


async def _shelves(
    casino: Casino, tx: Transaction, caller: Caller, is_deleted: IsDeleted
) -> Shelves:
    rules, buyer = await house_rules.load(tx), await members.account_of(casino, tx, caller)
    admission.admit_to("shop", tx, rules, caller, buyer)
    items = await shop.on_sale(tx)
    return Shelves(
        rules,
        buyer,
        items,
        outstanding=await shop.outstanding(tx, buyer),
        toward_limits=await shop.toward_limits(tx, buyer),
        records=await _bought_roles(tx, buyer),
        deleted_roles={item.role_id for item in items if item.role_id and is_deleted(item.role_id)},
    )


async def _bought_roles(tx: Transaction, buyer: Account) -> list[Record]:
    records = await stored_roles.records_of(tx, buyer.user_id)
    return [record for record in records if record.reason == roles.Reason.PURCHASE]


def _record(purchase: Purchase, ends_at: int | None = None) -> Record:
    assert purchase.item.role_id
    return Record(
        roles.Reason.PURCHASE, purchase.id, purchase.buyer.id, purchase.item.role_id, ends_at
    )


async def look(casino: Casino, caller: Caller, is_deleted: IsDeleted = _none_deleted) -> Shelves:
    async with casino.db.transaction(caller.server) as tx:
        return await _shelves(casino, tx, caller, is_deleted)


def _for_sale(tx: Transaction, shelves: Shelves, caller: Caller, item_id: int) -> Item:
    item, buyer = next((one for one in shelves.items if one.id == item_id), None), shelves.buyer
    if item is None:
        raise NoSale(Trouble.GONE)
    if trouble := shelves.trouble(item, caller.roles):
        raise NoSale(trouble)
    if item.price > buyer.wallet.balance:
        raise no.CannotAfford(item.price, buyer.wallet.balance, bonus_at=buyer.bonus_at(tx.now))
    return item


async def propose(
    casino: Casino, caller: Caller, item_id: int, is_deleted: IsDeleted = _none_deleted
) -> tuple[Shelves, Item]:
    async with casino.db.transaction(caller.server) as tx:
        shelves = await _shelves(casino, tx, caller, is_deleted)
        item = _for_sale(tx, shelves, caller, item_id)
        await proposals.propose(casino, tx, caller.interaction_id, item=item.id, price=item.price)
        return shelves, item


async def buy(
    casino: Casino, caller: Caller, proposal: int, is_deleted: IsDeleted = _none_deleted
) -> tuple[Purchase, int | None]:
    """For a role, also returns the member role that is now due."""
    async with casino.db.transaction(caller.server) as tx:
        asked = await proposals.accept(tx, proposal)
        shelves = await _shelves(casino, tx, caller, is_deleted)
        item, buyer = _for_sale(tx, shelves, caller, asked["item"]), shelves.buyer
        if item.price != asked["price"]:
            raise NoSale(Trouble.PRICE_CHANGED)
        first = {Ware.ROLE: State.GIVING, Ware.TICKET: State.HELD, Ware.REWARD: State.ORDERED}
        purchase = Purchase(0, item, buyer, item.price, tx.now, first[Ware(item.kind)])
        await shop.add(tx, purchase)
        await shop.restock(tx, item.id, -1)
        await ledger.post(tx, buyer.wallet, Entry(-item.price, Reason.PURCHASE, purchase.id))
        if purchase.state == State.ORDERED:
            facts = {"order": purchase.id, "name": item.name, "price": item.price}
            await admin_log.add(tx, None, Deed.ORDERED, buyer, "", **facts)
        if item.role_id:
            return purchase, await roles.begin(casino, tx, buyer, _record(purchase))
        return purchase, None


async def note_told(casino: Casino, server: int, orders: Sequence[Purchase]) -> None:
    """Their buyer has been shown how these were settled."""
    if orders:
        async with casino.db.transaction(server) as tx:
            for order in orders:
                await shop.set_news(tx, order.id, None)


async def refund_due(tx: Transaction, purchase: Purchase) -> Chips:
    """Nothing to someone who has erased themselves, nor across a reset of the balances."""
    lost = purchase.buyer.user_id is None or await shop.predates_a_reset(tx, purchase)
    return 0 if lost else purchase.price


async def refund(tx: Transaction, purchase: Purchase) -> Chips:
    """Returns what the buyer got back."""
    due = await refund_due(tx, purchase)
    erased = purchase.buyer.user_id is None
    await shop.cancel(tx, purchase, due, lost_to=Reason.FORFEIT if erased else Reason.RESET)
    return due


async def settle_role(tx: Transaction, id: int, *, given: bool) -> None:
    """Start a role's time, after any that is left on it, or else pay it back."""
    purchase = await shop.find(tx, id)
    if purchase is None or purchase.state != State.GIVING:
        return
    if not given:
        await stored_roles.remove_record(tx, _record(purchase))
        await refund(tx, purchase)
        return
    await shop.set_state(tx, id, State.DONE)
    if (item := purchase.item).seconds:
        bought = await _bought_roles(tx, purchase.buyer)
        begins = max(one.ends_at or tx.now for one in bought if one.role_id == item.role_id)
        await stored_roles.save_record(tx, _record(purchase, begins + item.seconds))


@dataclass(frozen=True)
class Receipt:
    purchase: Purchase
    paid_back: Chips = 0
    ends_at: int | None = None


async def role_receipt(casino: Casino, server: int, purchase: Purchase) -> Receipt:
    """How the purchase of a role stands, once Discord has been asked."""
    async with casino.db.transaction(server) as tx:
        purchase = await shop.find(tx, purchase.id) or purchase
        if purchase.state == State.REFUNDED:
            return Receipt(purchase, paid_back=await refund_due(tx, purchase))
        records = await stored_roles.records_for(tx, roles.Reason.PURCHASE, purchase.id)
        return Receipt(purchase, ends_at=roles.last_end(records))


async def close_account(casino: Casino, tx: Transaction, account: Account) -> str:
    """For an erasure: every role ends, won or bought, and what is still to be given is cancelled.

    Returns what still counts toward a limit.
    """
    for purchase in await shop.outstanding(tx, account):
        if purchase.state != State.HELD:
            await shop.cancel(tx, purchase, due=0, lost_to=Reason.FORFEIT)
    await roles.end_all(casino, tx, account)
    limited = map(str, await shop.toward_limits(tx, account))
    return " ".join((*account.bought_before.split(), *limited))
