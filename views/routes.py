"""What each button and form asks for. A view builds the record, and its handler is given it back.

An id is `name:owner:field:field…`. Ids stay in old messages, so a name and the order of its fields
never change. A new field goes last, with None as its default.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import ClassVar, Self, dataclass_transform

ANYONE = 0


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Route:
    name: ClassVar[str]

    def __init_subclass__(cls, name: str = "") -> None:
        cls.name = name
        dataclass(frozen=True)(cls)
        if any(field.type not in (int, int | None, str, str | None) for field in fields(cls)):
            raise TypeError(f"{cls.__name__} may hold only int and str")

    def id(self, owner: int = ANYONE) -> str:
        """The `custom_id`, with the only member who may use it."""
        details = [getattr(self, field.name) for field in fields(self)]
        while details and details[-1] is None:
            details.pop()
        if any(part is None or ":" in str(part) for part in details):
            raise ValueError(f"{self} would not be read back as it is")
        return ":".join(map(str, (self.name, owner, *details)))

    @property
    def adds_up(self) -> bool:
        """Whether quick taps are each meant. Otherwise a second one is not a second decision."""
        return False

    def opener(self) -> "Route | None":
        """For a form, the button that opens it."""
        return None

    @classmethod
    def parse(cls, details: Sequence[str]) -> Self:
        kinds = [int if field.type in (int, int | None) else str for field in fields(cls)]
        pairs = zip(kinds[: len(details)], details, strict=True)
        return cls(*(kind(text) for kind, text in pairs))


class Page(Route):
    """Turns a page of a list."""

    @property
    def adds_up(self) -> bool:
        return True


class Nowhere(Route, name="none"):
    """For a button that is always disabled."""

    label: str


# Solo play. A `key` is a game, or a game within a tournament.


class Deal(Route, name="deal"):
    key: str
    after: int
    hands: int
    packed: str


class FirstDeal(Route, name="first-deal"):
    game: str
    packed: str


class ChangeBet(Route, name="bet"):
    key: str


class BetTyped(Route, name="bet-typed"):
    key: str
    after: int

    def opener(self) -> Route:
        return ChangeBet(self.key)


class Slip(Route, name="slip"):
    key: str
    tap: str | None = None
    what: str | None = None

    @property
    def adds_up(self) -> bool:
        return self.tap not in (None, "look")


class SoloMore(Route, name="more"):
    key: str
    of_slip: int | None = None


class SoloBack(Route, name="back"):
    key: str


class SetPictures(Route, name="pictures"):
    key: str
    on: int
    of_slip: int | None = None


class SoloTurn(Route):
    key: str
    round_id: int
    seat: int
    step: int


class SoloMove(SoloTurn, name="move"):
    move: str


class InsureLess(SoloTurn, name="insure"): ...


class InsuranceTyped(SoloTurn, name="insure-typed"):
    def opener(self) -> Route:
        return InsureLess(**vars(self))


# Shared tables


class NextRound(Route):
    table: int
    round_id: int


class TableBet(NextRound, name="table-bet"):
    spot: str
    stake: int | None = None  # or else the player's last


class TableChangeBet(NextRound, name="table-form"): ...


class TableBetTyped(NextRound, name="table-typed"):
    def opener(self) -> Route:
        return TableChangeBet(**vars(self))


class TakeBack(NextRound, name="table-back"): ...


class OwnBet(NextRound, name="table-own"): ...


class SecretBet(NextRound, name="table-secret"): ...


class SecretBetTyped(NextRound, name="table-secret-typed"):
    def opener(self) -> Route:
        return SecretBet(**vars(self))


class ComeBack(Route, name="table-here"):
    table: int


class TableMore(Route, name="table-more"):
    """Of seats and of an arena alike."""

    table: int


class TableRoads(Route, name="table-roads"):
    table: int


class SharedTurn(Route):
    table_id: int
    round_id: int
    seat: int
    step: int


class TableMove(SharedTurn, name="table-move"):
    move: str


class TableInsureLess(SharedTurn, name="table-insure"): ...


class TableInsuranceTyped(SharedTurn, name="table-insure-typed"):
    def opener(self) -> Route:
        return TableInsureLess(**vars(self))


# The arena


class ArenaBet(NextRound, name="arena-bet"):
    spot: str
    stake: int


class ArenaChangeBet(NextRound, name="arena-form"): ...


class ArenaBetTyped(NextRound, name="arena-typed"):
    def opener(self) -> Route:
        return ArenaChangeBet(**vars(self))


class ArenaTakeBack(NextRound, name="arena-back"): ...


class ArenaMove(Route, name="arena-move"):
    table: int
    round_id: int
    step: int
    move: str


class OwnSeat(Route, name="arena-own"):
    table: int


class Seen(Route, name="seen"):
    """Closed a form that was only to be read. One may still be open."""


# Beside a round


class Rules(Route, name="rules"):
    game: str


class Roads(Route, name="roads"): ...


class Hint(Route, name="hint"):
    round_id: int
    sure: str | None = None


class HintFigures(Route, name="hint-figures"):
    round_id: int


class Review(Route, name="review"):
    round_id: int


class Verify(Route, name="verify"):
    round_id: int | None = None


# Tournaments. `which` is a name, or a number such as #12.


class Join(Route, name="join"):
    which: str | None
    price: int | None = None


class Play(Route, name="play"):
    which: str | None


class Standings(Route, name="standings"):
    which: str | None


class StandingsPage(Page, name="standings-page"):
    which: str
    page: int


class OwnResult(Route, name="own-result"):
    which: str


class Leave(Route, name="decline"):
    which: str | None


class StopReminders(Route, name="no-reminders"): ...


class PlanPreset(Route, name="plan"):
    preset: str


class PlanPast(Route, name="plan-past"): ...


class PlanPastTyped(Route, name="plan-past-typed"): ...


class PlanSection(Route):
    section: str
    proposal: int


class PlanForm(PlanSection, name="plan-form"): ...


class PlanTyped(PlanSection, name="plan-typed"):
    def opener(self) -> Route:
        return PlanForm(**vars(self))


# Goals, and the shop


class PuzzleMove(Route, name="puzzle"):
    day: int
    number: int
    move: str


class SharePuzzle(Route, name="puzzle-share"): ...


class ShopPage(Page, name="shop"):
    page: int


class Buy(Route, name="buy"):
    item: int


class Lobby(Route, name="lobby"):
    to: str  # a game, or another part of the casino


# The owner's desk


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


class SetupForm(Route, name="setup"):
    section: str


class SetupTyped(Route, name="setup-typed"):
    section: str
    held: str = ""

    def opener(self) -> Route:
        return SetupForm(self.section)


# Pages


class LeaguePage(Page, name="league"):
    which: str | None
    page: int


class LeaguesPage(Page, name="leagues"):
    page: int


class BoardPage(Page, name="board"):
    board: str
    span: str
    game: str
    season: int
    page: int


class HistoryPage(Page, name="history"):
    side: str
    start: int


class LogPage(Page, name="log"):
    page: int


# Answers to what asks first


class Answer(Route):
    proposal: int


class Cancel(Answer, name="cancel"): ...


class ConfirmBreak(Answer, name="break"): ...


class ConfirmErasure(Answer, name="erase"): ...


class ConfirmReEntry(Answer, name="re-enter"): ...


class ConfirmLeaving(Answer, name="leave"): ...


class ConfirmTerms(Answer, name="host"): ...


class ConfirmCallOff(Answer, name="call-off"): ...


class ConfirmDisqualification(Answer, name="disqualify"): ...


class ConfirmFinish(Answer, name="finish"): ...


class ConfirmLeagueEnd(Answer, name="league-end"): ...


class Publish(Answer, name="publish"): ...


class ConfirmPurchase(Answer, name="purchase"): ...


class ConfirmGrant(Answer, name="grant"): ...


class ConfirmChips(Answer, name="chips"): ...


class ConfirmBan(Answer, name="ban"): ...


class ConfirmVoid(Answer, name="void"): ...


class ConfirmSeasonEnd(Answer, name="season"): ...


class ConfirmImport(Answer, name="import"): ...
