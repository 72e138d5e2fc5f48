"""Lightning Baccarat as players see it."""

from collections.abc import Sequence
from math import prod

from casino.house_rules import HouseRules
from games import baccarat
from games.baccarat import BANKER, PAYS, PLAYER, TIE, Baccarat, CoupVerdict, odds, points
from games.cards import Card
from games.chips import EVENS
from games.roads import big_road
from games.round import Bets, Outcome
from views import dealer, routes
from views.play import roads
from views.play.deck import Highlight
from views.play.game import GAP, Frame, GameView, big, bill, result
from views.screen import Button
from views.text import chips, dotted, lines, signed, span

_CARDS_COUNTED = {PLAYER: 3, BANKER: 3, TIE: 6}  # at most; a pair counts two


class BaccaratView(GameView[Baccarat]):
    uses_slip = True

    @property
    def inscription(self) -> str:
        return f"Lightning multiplies a win · fee {self.game.fee_percent}%"

    def empty_felt(self) -> list[str]:
        backs = big([self.deck.back()] * 2, "##")
        return ["**Player**", backs, "**Banker**", backs]

    def call(self, play: Baccarat) -> dealer.Call:
        return dealer.coup(play)

    def felt(self, play: Baccarat) -> list[str]:
        return [*self.coup(play), GAP, *self.own_lines(play, 0)]

    def own_lines(self, play: Baccarat, seat: int) -> list[str]:
        outcomes = [self.verdict(play, one) for one in play.outcomes() if one.seat == seat]
        return [
            *outcomes,
            f"🧾 Fee of {play.fee_percent}%: **{signed(-play.fee(play.bets[seat]))}**",
        ]

    def shared_felt(self, play: Baccarat, names: Sequence[str]) -> list[str]:
        winning = [
            f"✅ {spot.label} pays {self._odds(play, spot.name)}"
            for spot in self.game.spots
            if play.wins(spot.name)
        ]
        return [*self.coup(play), *winning]

    def reckoning(self, play: Baccarat, seat: int) -> list[str]:
        own = play.bets[seat]
        bets = (play.settle(seat, s.name, own[s.name]) for s in play.spots if s.name in own)
        told = [f"{self.game.spot(b.spot).label} {chips(b.stake)}: {signed(b.net)}" for b in bets]
        return [*told, f"fee {signed(-play.fee(play.bets[seat]))}"]

    def explain(self, spot: str) -> str:
        return f"Pays {PAYS[spot]}."

    def pay_table(self) -> str:
        return (
            f"Player pays {PAYS[PLAYER]}, Banker {PAYS[BANKER]}, Tie {PAYS[TIE]} "
            f"and a pair {PAYS[baccarat.PLAYER_PAIR]}."
        )

    def spot_totals(self, bets: Sequence[Bets]) -> list[str]:
        totals = {spot: sum(seat.get(spot.name, 0) for seat in bets) for spot in self.game.spots}
        return [dotted(*(f"**{s.label}** {self.deck.stake(on)}" for s, on in totals.items() if on))]

    def road(self, marks: Sequence[str]) -> list[str]:
        road = big_road(marks)
        return [GAP, roads.grid(self.deck, road, trimmed=True)] if road else []

    def build_up(self, play: Baccarat) -> list[Frame]:
        stakes = (
            f"{self.game.spot(s).label} {self.deck.stake(bet)}" for s, bet in play.bets[0].items()
        )
        bets = [GAP, bill(type(play), play.bets[0]), dotted(*stakes)]
        return [Frame([*felt, *bets], call) for felt, call in self.reveal(play)]

    def reveal(self, play: Baccarat) -> list[Frame]:
        return [
            Frame([*self._lightning(play), *self.empty_felt()], dealer.lightning(play)),
            Frame(self.coup(play, first_cards=True), (dealer.CARDS,)),
        ]

    def coup(self, play: Baccarat, *, first_cards: bool = False) -> list[str]:
        felt = self._lightning(play)
        for side, hand in play.hands.items():
            seen = hand[:2] if first_cards else hand
            won = "🏆" if play.winner == side and not first_cards else ""
            caption = f"**{side.capitalize()}** · {points(seen)} {won}".rstrip()
            felt += [caption, big(self._cards(play, seen), "##")]
        return felt

    def _lightning(self, play: Baccarat) -> list[str]:
        return ["⚡ **Lightning**", " ".join(self._cards(play, list(play.lightning))), GAP]

    def _cards(self, play: Baccarat, cards: Sequence[Card]) -> list[str]:
        return [
            f"{self.deck.card(card, Highlight.STRUCK)}×{play.lightning[card]}"
            if card in play.lightning
            else self.deck.card(card)
            for card in cards
        ]

    def verdict(self, play: Baccarat, outcome: Outcome) -> str:
        label = self.game.spot(outcome.spot).label
        if outcome.odds is None:
            return result(
                outcome, f"{label} {'ties' if outcome.reason is CoupVerdict.TIED else 'loses'}"
            )
        return result(
            outcome, f"{label} {chips(outcome.stake)} wins at {self._odds(play, outcome.spot)}"
        )

    def _odds(self, play: Baccarat, spot: str) -> str:
        """`30:1 (5:1 × lightning 3 × 2)`."""
        multipliers = play.multipliers(spot)
        paid = odds(spot, prod(multipliers))
        if not multipliers:
            return str(paid)
        base = EVENS if spot == BANKER else PAYS[spot]  # a struck win pays no commission
        capped = ", capped" if paid.win < base.win * prod(multipliers) else ""
        return f"{paid} ({base} × lightning {' × '.join(map(str, multipliers))}{capped})"

    def extra_buttons(self, owner: int) -> list[Button]:
        return [Button("Roads", routes.Roads().id(owner))]

    def rules(self, house: HouseRules) -> str:
        counts, multipliers = baccarat.LIGHTNING_COUNTS, baccarat.MULTIPLIERS
        pays = (
            f"- {spot.label} **{PAYS[spot.name]}**, up to "
            f"{odds(spot.name, max(multipliers) ** _CARDS_COUNTED.get(spot.name, 2))}"
            for spot in self.game.spots
        )
        return lines(
            "Bet on which hand ends closer to 9. An ace is 1, tens and pictures are 0, and only "
            "the last digit of the sum counts. The cards play themselves.",
            "### Play",
            f"- Every bet costs a **{self.game.fee_percent}% fee** on top, which never comes back.",
            f"- Lightning strikes {min(counts)} to {max(counts)} cards, each with a multiplier: "
            f"{', '.join(map(str, multipliers))}.",
            f"- Each side gets two cards. On {baccarat.NATURAL} or 9, nobody draws. Otherwise "
            f"Player draws on 0 to {baccarat.STANDS_ON - 1}, and so does Banker if Player stood.",
            "- If Player drew, Banker draws on 0 to 2; on 3 unless that card was an 8; on 4 "
            "against 2 to 7; on 5 against 4 to 7; and on 6 against 6 or 7.",
            "- A tie returns Player and Banker stakes. A pair is two first cards of one rank.",
            "### Pays",
            *pays,
            "Struck cards multiply a win, and each other: those in the winning hand, in both hands "
            "for a tie, or in the pair. A struck Banker win pays no commission.",
            "### Limits",
            f"{span(house.limits(self.game, self.game.spots[0]))} a spot. "
            "**Roads** show past coups, and predict nothing.",
        )
