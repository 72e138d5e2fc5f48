"""Routes of play: alone, at a shared table, in an arena, and beside a round."""

from views.routes.route import Route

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


class RulesAside(Route, name="rules-aside"):
    """In a new message, where `Rules` would take the place of a private game."""

    game: str
    min_bet: int | None = None
    max_bet: int | None = None


class StandingsAside(Route, name="standings-aside"):
    """Likewise."""

    which: str


class Dismiss(Route, name="dismiss"):
    """Removes a private message that was opened beside a game, which is then in view again."""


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
