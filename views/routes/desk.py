"""Routes of the admins' desk."""

from views.routes.route import Answer, Page, Route


class Desk(Route, name="desk"): ...


class DeskMore(Route, name="desk-more"): ...


class Report(Route, name="report"):
    part: str | None = None


class PickMember(Route, name="pick-member"): ...


class MemberPicked(Route, name="member-picked"): ...


class MemberFile(Route, name="file"):
    user_id: int
    part: str | None = None


class MemberHistory(Page, name="member-history"):
    user_id: int
    side: str
    start: int


class MemberRoundForm(Route, name="member-round"):
    user_id: int


class MemberRoundTyped(Route, name="member-round-typed"):
    user_id: int | None = None

    def opener(self) -> Route | None:
        return MemberRoundForm(self.user_id) if self.user_id else None


class ChipsForm(Route, name="chips-form"):
    user_id: int


class ChipsTyped(Route, name="chips-typed"):
    user_id: int

    def opener(self) -> Route:
        return ChipsForm(self.user_id)


class ConfirmChips(Answer, name="chips"): ...


class BanForm(Route, name="ban-form"):
    user_id: int
    lift: int


class BanTyped(Route, name="ban-typed"):
    user_id: int
    lift: int

    def opener(self) -> Route:
        return BanForm(self.user_id, self.lift)


class ConfirmBan(Answer, name="ban"): ...


class VoidForm(Route, name="void-form"):
    user_id: int


class VoidTyped(Route, name="void-typed"):
    user_id: int

    def opener(self) -> Route:
        return VoidForm(self.user_id)


class ConfirmVoid(Answer, name="void"): ...


class GrantForm(Route, name="grant-form"): ...


class GrantTyped(Route, name="grant-typed"):
    def opener(self) -> Route:
        return GrantForm()


class ConfirmGrant(Answer, name="grant"): ...


class Drops(Route, name="drops"): ...


class DropForm(Route, name="drop-form"): ...


class DropTyped(Route, name="drop-typed"):
    def opener(self) -> Route:
        return DropForm()


class ConfirmDrop(Answer, name="large-drop"): ...


class StopDrop(Route, name="stop-drop"):
    drop: int


class ConfirmRoleSale(Answer, name="sell-role"): ...


class StockPage(Page, name="stock"):
    page: int


class ItemForm(Route, name="item"):
    which: str  # a kind of item to add, or the id of one to change


class ItemTyped(Route, name="item-typed"):
    which: str
    held: str = ""

    def opener(self) -> Route:
        return ItemForm(self.which)


class OrdersForm(Route, name="orders"):
    order: int | None = None  # or else the oldest are offered


class OrdersTyped(Route, name="orders-typed"): ...


class LogPage(Page, name="log"):
    """On messages from when every page had the same number of lines."""

    page: int


class LogLines(Page, name="log-lines"):
    """The lines on one side of a place in the log, which is counted from the newest."""

    side: str = "older"
    start: int = 0
    user_id: int = 0  # only the lines about this member


class Season(Route, name="this-season"): ...


class EndSeason(Route, name="end-season"): ...


class ConfirmSeasonEnd(Answer, name="season"): ...


class ImportChoice(Route, name="import-choice"): ...


class ImportForm(Route, name="import-form"):
    add: int | None = None


class ImportTyped(Route, name="import-typed"):
    add: int | None = None

    def opener(self) -> Route:
        return ImportForm(self.add)


class ConfirmImport(Answer, name="import"): ...


class ConfirmAddition(Answer, name="import-add"): ...


class Export(Route, name="export-balances"): ...
