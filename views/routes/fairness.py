"""Routes of the seal on a member's next round, and of the check of a finished one."""

from views.routes.route import Route


class Fairness(Route, name="fair"): ...


class ChangePhrase(Route, name="fair-phrase"): ...


class PhraseTyped(Route, name="fair-phrase-typed"):
    def opener(self) -> Route:
        return ChangePhrase()


class ShowSeal(Route, name="fair-show"):
    on: int


class RoundCheck(Route, name="fair-round"):
    """What `Verify` opens, in place of the screen that was pressed."""

    round_id: int | None = None  # or else the member's last


class RoundCards(Route, name="fair-cards"):
    round_id: int


class Receipt(Route, name="fair-receipt"):
    round_id: int


class CheckYourself(Route, name="fair-page"):
    round_id: int
