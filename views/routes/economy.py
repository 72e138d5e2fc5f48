"""Routes of a member's chips, goals, boards, shop and data."""

from views.routes.route import Answer, Page, Route


class PuzzleMove(Route, name="puzzle"):
    day: int
    number: int
    move: str


class SharePuzzle(Route, name="puzzle-share"): ...


class ShopPage(Page, name="shop"):
    page: int


class Buy(Route, name="buy"):
    item: int
    page: int | None = None  # of the shop, for Cancel to go back to


class BoardPage(Page, name="board"):
    board: str
    span: str
    game: str
    season: int
    page: int


class BoardMore(Route, name="board-more"):
    board: str
    span: str
    game: str
    season: int


class BoardChosen(Route, name="board-chosen"):
    board: str
    span: str


class HistoryPage(Page, name="history"):
    side: str
    start: int


class PickRound(Route, name="pick-round"):
    """Asks which round to verify, of those on a page of a history."""

    before: int  # the page has the entries before this one


class RoundPicked(Route, name="round-picked"): ...


class ConfirmBreak(Answer, name="break"): ...


class ConfirmErasure(Answer, name="erase"): ...


class ConfirmPurchase(Answer, name="purchase"): ...


class Me(Route, name="me"):
    user_id: int | None = None  # another member's


class MemberRecord(Page, name="record"):
    user_id: int
    part: str


class Achievements(Page, name="achievements"):
    user_id: int
    page: int


class CollectBonus(Route, name="bonus"): ...


class CollectDrop(Route, name="drop"):
    drop: int


class OpenPuzzle(Route, name="puzzle-open"): ...


class Missions(Route, name="missions"): ...


class Boards(Route, name="boards"): ...


class TakeBreak(Route, name="take-break"): ...


class OwnData(Route, name="own-data"): ...


class AskBreak(Route, name="ask-break"):
    length: str


class ExportData(Route, name="export-data"): ...


class AskErasure(Route, name="ask-erasure"): ...


class Give(Route, name="give"):
    user_id: int | None = None  # who is chosen when it opens


class GiveTyped(Route, name="give-typed"):
    def opener(self) -> Route:
        return Give()
