"""Lightning Baccarat as players see it."""

from collections.abc import Sequence
from math import prod

from casino.house_rules import HouseRules
from games import baccarat
from games.baccarat import BANKER, PAYS, PLAYER, TIE, TOP_ODDS, Baccarat, CoupVerdict, odds, points
from games.cards import Card
from games.roads import big_road
from games.round import Bets, Outcome
from views import dealer, routes
from views.play import roads
from views.play.deck import Highlight
from views.play.game import GAP, Frame, GameView, big, bill, result
from views.screen import Button
from views.text import chips, dotted, lines, span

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
        outcomes = [self.verdict(play, outcome) for outcome in play.outcomes()]
        return [*self.coup(play), GAP, bill(type(play), play.bets[0]), *outcomes]

    def shared_felt(self, play: Baccarat, names: Sequence[str]) -> list[str]:
        winning = [
            f"✅ {spot.label} pays **{odds(spot.name, prod(play.multipliers(spot.name)))}**"
            for spot in self.game.spots
            if play.wins(spot.name)
        ]
        return [*self.coup(play), *winning]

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
        multipliers = play.multipliers(outcome.spot)
        factors = [str(outcome.odds).removesuffix(":1")]
        if multipliers and outcome.odds.win == TOP_ODDS:
            factors = [f"{TOP_ODDS:,} (the cap)"]
        elif multipliers:
            base = outcome.odds.win // prod(multipliers)
            factors = [str(factor) for factor in (base, *multipliers) if factor > 1]
        sum_up = " × ".join([chips(outcome.stake), *factors])
        return f"✅ {label} wins: {sum_up} = **{chips(outcome.net)}**"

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
