"""The parts of a felt that a game's view no longer draws, made from those that it does."""

from collections.abc import Sequence
from typing import Any

from casino.language import tr
from games.baccarat import Baccarat
from games.round import Round
from games.twenty_one import Hand, TwentyOne
from views.play.baccarat import BaccaratView
from views.play.game import GameView, result
from views.play.twenty_one import TwentyOneView
from views.text import chips, dotted, spot_name


def big(cards: Sequence[str], heading: str = "#") -> str:
    return f"{heading} {' '.join(cards)}".strip()


def empty_felt(self: GameView[Any]) -> list[str]:
    return [big([self.deck.back()] * 2)]


def shared_felt(self: GameView[Any], play: Round, names: Sequence[str]) -> list[str]:
    if not isinstance(self, TwentyOneView) or not isinstance(play, TwentyOne):
        return [*self.common_lines(play), *self.payouts(play)]
    felt = self.common_lines(play)
    for seat in range(len(play.bets)):
        name = f"**{names[seat]}**" if names else tr("**You**")
        for hand in play.hands_of(seat):
            felt.append(
                dotted(f"{name} {self.hand_line(hand, final=play.finished)}", wager(self, hand))
            )
            if play.finished:
                felt.append(verdict(self, play, hand))
        felt += side_bets(self, play, seat)
    return felt


def coup(self: BaccaratView, play: Baccarat, *, first_cards: bool = False) -> list[str]:
    return self.reveal(play)[-1].felt if first_cards else self.common_lines(play)


def dealer_lines(self: TwentyOneView[Any], play: TwentyOne, heading: str) -> list[str]:
    return [big([line], heading) for line in self.common_lines(play)]


def cards(self: TwentyOneView[Any], hand: Hand) -> list[str]:
    return [self.deck.row([face]) for face in self.faces(hand)]


def wager(self: TwentyOneView[Any], hand: Hand) -> str:
    return tr("bet {amount}", amount=self.deck.stake(hand.wager))


def verdict(self: TwentyOneView[Any], play: TwentyOne, hand: Hand) -> str:
    return result(play.settle(hand), self.why_hand(play, hand))


def side_bets(self: TwentyOneView[Any], play: TwentyOne, seat: int) -> list[str]:
    if play.finished:
        return [result(one, self.why(play, one)) for one in play.side_outcomes(seat)]
    riding = [
        dotted(spot_name(spot.label), chips(play.bets[seat][spot.name]))
        for spot in play.spots
        if spot.name in play.bets[seat] and not spot.required
    ]
    if seat in play.insurance:
        riding.insert(0, tr("🛡️ Insured for {amount}", amount=chips(play.insurance[seat])))
    return riding
