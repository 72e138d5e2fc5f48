"""High Card's felt."""

from games.highcard import HighCard, Showdown

from casino.house_rules import HouseRules
from casino.language import marktr, tr
from games.round import Outcome
from views import dealer
from views.play.game import GameView
from views.text import span

_WHY: dict[str, str] = {
    Showdown.FOLDED: marktr("Folded"),
    Showdown.HIGHER: marktr("Higher"),
    Showdown.BEATEN: marktr("Beaten"),
}


class HighCardView(GameView[HighCard]):
    @property
    def inscription(self) -> str:
        return tr("The dealer wins ties")

    def common_lines(self, play: HighCard) -> list[str]:
        dealers = self.deck.card(play.dealer) if play.finished else self.deck.back()
        return [f"{tr('**Dealer**')} {dealers}"]

    def seat_hands(self, play: HighCard, seat: int, *, brief: bool = False) -> str:
        return self.deck.card(play.cards[seat])

    def why(self, play: HighCard, outcome: Outcome) -> str:
        return tr(_WHY[outcome.reason])

    def call(self, play: HighCard) -> dealer.Call:
        return (dealer.SHOWDOWN if play.finished else dealer.RAISE_OR_FOLD,)

    def rules(self, house: HouseRules) -> str:
        return tr(
            "Ante {limits}. Raise as much again, or fold. The higher card wins even money.",
            limits=span(house.limits(self.game, self.game.spots[0])),
        )
