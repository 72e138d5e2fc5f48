"""High Card's felt."""

from collections.abc import Sequence

from games.highcard import HighCard, Showdown

from casino.house_rules import HouseRules
from casino.language import marktr, tr
from views import dealer
from views.play.game import GameView, result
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

    def empty_felt(self) -> list[str]:
        return [self.deck.back()]

    def common_lines(self, play: HighCard) -> list[str]:
        dealers = self.deck.card(play.dealer) if play.finished else self.deck.back()
        return [f"{tr('**Dealer**')} {dealers}"]

    def seat_hands(self, play: HighCard, seat: int, *, brief: bool = False) -> str:
        return self.deck.card(play.cards[seat])

    def felt(self, play: HighCard) -> list[str]:
        return self.shared_felt(play, [tr("You")])

    def shared_felt(self, play: HighCard, names: Sequence[str]) -> list[str]:
        dealers = self.deck.card(play.dealer) if play.finished else self.deck.back()
        felt = [f"**{tr('Dealer')}** {dealers}"]
        for seat, name in enumerate(names):
            felt.append(f"**{name}** {self.deck.card(play.cards[seat])}")
            if play.finished:
                outcome = play.outcomes()[seat]
                felt.append(result(outcome, tr(_WHY[outcome.reason])))
        return felt

    def call(self, play: HighCard) -> dealer.Call:
        return (dealer.SHOWDOWN if play.finished else dealer.RAISE_OR_FOLD,)

    def rules(self, house: HouseRules) -> str:
        return tr(
            "Ante {limits}. Raise as much again, or fold. The higher card wins even money.",
            limits=span(house.limits(self.game, self.game.spots[0])),
        )
