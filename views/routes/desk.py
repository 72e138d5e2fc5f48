"""Routes of the admins' desk."""

from views.routes.route import Answer, Page, Route


class ItemForm(Route, name="item"):
    which: str  # a kind of item to add, or the id of one to change


class ItemTyped(Route, name="item-typed"):
    which: str
    held: str = ""

    def opener(self) -> Route:
        return ItemForm(self.which)


class StockPage(Page, name="stock"):
    page: int


class OrdersForm(Route, name="orders"): ...


class OrdersTyped(Route, name="orders-typed"): ...


class MemberHistory(Page, name="member-history"):
    user_id: int
    side: str
    start: int


class MemberRoundForm(Route, name="member-round"):
    user_id: int


class MemberRoundTyped(Route, name="member-round-typed"): ...


class LogPage(Page, name="log"):
    page: int


class ConfirmGrant(Answer, name="grant"): ...


class ConfirmChips(Answer, name="chips"): ...


class ConfirmBan(Answer, name="ban"): ...


class ConfirmVoid(Answer, name="void"): ...


class ConfirmSeasonEnd(Answer, name="season"): ...


class ConfirmImport(Answer, name="import"): ...


class Desk(Route, name="desk"): ...


class MemberFile(Route, name="file"):
    user_id: int
    part: str | None = None
