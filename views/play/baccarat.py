"""Lightning Baccarat as players see it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod

from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.language import tr
from games import baccarat
from games.baccarat import BANKER, PAYS, PLAYER, TIE, Baccarat, CoupVerdict, odds, points
from games.cards import Card
from games.chips import CHIP, EVENS, Odds
from games.roads import big_road
from games.round import Bets, Outcome
from views import dealer, phone, routes
from views.pictures.scene import FACE_DOWN, BaccaratScene, Face, HandScene, Highlight, SpotScene
from views.play import roads
from views.play.game import GAP, Frame, GameView, bill, net_of, result
from views.screen import GOLD, Button
from views.text import (
    chips,
    dotted,
    lines,
    on_spots,
    ratio,
    sentences,
    signed,
    span,
    spot_name,
    subhead,
)

_CARDS_COUNTED = {PLAYER: 3, BANKER: 3, TIE: 6}  # at most; a pair counts two
_LEFT_TO_RIGHT = (baccarat.PLAYER_PAIR, PLAYER, TIE, BANKER, baccarat.BANKER_PAIR)
_NOT_TURNED = HandScene((FACE_DOWN, FACE_DOWN))


def _hand(play: Baccarat, cards: Sequence[Card], *, won: bool = False) -> HandScene:
    faces = (
        Face(card, Highlight.STRUCK if card in play.lightning else Highlight.PLAIN)
        for card in cards
    )
    return HandScene(tuple(faces), str(points(cards)), lit=won)


def _base_odds(spot: str, *, struck: bool) -> Odds:
    """What lightning multiplies. A struck Banker win pays no commission."""
    return EVENS if struck and spot == BANKER else PAYS[spot]


def _is_capped(spot: str, multipliers: Sequence[int]) -> bool:
    times = prod(multipliers)
    return odds(spot, times).win < _base_odds(spot, struck=times > 1).win * times


def _times(pays: Odds) -> str:
    """`×0.95`: what one chip wins."""
    return f"×{chips(pays.on(CHIP))}"


class BaccaratView(GameView[Baccarat]):
    colour = GOLD
    uses_slip = True

    @property
    def inscription(self) -> str:
        return tr("Lightning multiplies a win · fee {fee}%", fee=self.game.fee_percent)

    def _name(self, spot: str) -> str:
        return spot_name(self.game.spot(spot).label)

    def common_lines(self, play: Baccarat) -> list[str]:
        return self._lines(self.scene(play))

    def _lines(self, scene: BaccaratScene) -> list[str]:
        struck = [
            f"{self.deck.card(card, Highlight.STRUCK)}×{times}" for card, times in scene.lightning
        ]
        felt = [sentences("⚡", *struck)] if struck else []
        for side, hand in ((PLAYER, scene.player), (BANKER, scene.banker)):
            cards, trophy = self.deck.row(hand.cards), "🏆" if hand.lit else ""
            felt.append(sentences(f"**{self._name(side)}**", cards, hand.total, trophy))
        return felt

    def empty_scene(self, bets: Sequence[Bets]) -> BaccaratScene:
        spots = (SpotScene(spot, sum(own.get(spot, 0) for own in bets)) for spot in _LEFT_TO_RIGHT)
        return BaccaratScene(_NOT_TURNED, _NOT_TURNED, tuple(spots))

    def _struck(self, play: Baccarat) -> BaccaratScene:
        return replace(self.empty_scene(play.bets), lightning=tuple(play.lightning.items()))

    def scene(self, play: Baccarat) -> BaccaratScene:
        struck = self._struck(play)
        return replace(
            struck,
            player=_hand(play, play.hands[PLAYER], won=play.winner == PLAYER),
            banker=_hand(play, play.hands[BANKER], won=play.winner == BANKER),
            spots=tuple(spot._replace(won=play.wins(spot.name)) for spot in struck.spots),
            net=play.nets()[0] if len(play.bets) == 1 else None,
        )

    def call(self, play: Baccarat) -> dealer.Call:
        return dealer.coup(play)

    def felt(self, play: Baccarat) -> list[str]:
        return self.common_lines(play)

    def headline(self, play: Baccarat) -> str:
        times = prod(play.multipliers(play.winner))
        winner = tr("{spot} wins", spot=self._name(play.winner))
        return dotted(
            tr("A tie") if play.winner == TIE else winner, f"⚡×{times}" if times > 1 else ""
        )

    def breakdown(self, play: Baccarat, seat: int = 0) -> list[str]:
        outcomes = [one for one in play.outcomes() if one.seat == seat]
        won = [self._won(play, one) for one in outcomes if one.odds]
        rest = [f"{self._name(one.spot)}: {net_of(one)}" for one in outcomes if not one.odds]
        fee = tr("Fee: {amount}", amount=signed(-play.fee(play.bets[seat])))
        if phone.fits_a_line(in_one := dotted(*won, *rest, fee)):
            return [in_one]
        return [*won, *(dotted(*row) for row in phone.packed([*rest, fee]))]

    def _won(self, play: Baccarat, outcome: Outcome) -> str:
        """`10 on Tie ×5 ⚡×2×3: +300`. The stake comes first, or it would read as a total."""
        spot, multipliers = outcome.spot, play.multipliers(outcome.spot)
        base = _base_odds(spot, struck=bool(multipliers))
        factors = [] if base == EVENS else [_times(base)]
        if _is_capped(spot, multipliers):
            factors = [f"⚡{_times(odds(spot, prod(multipliers)))}"]
        elif multipliers:
            factors.append("⚡" + "".join(f"×{times}" for times in multipliers))
        bet = tr("{amount} on {spot}", amount=chips(outcome.stake), spot=self._name(spot))
        return f"{sentences(bet, *factors)}: {signed(outcome.net)}"

    def spot_buttons(self, action: Callable[[str], str]) -> list[Button]:
        main = (
            Button(self._name(spot), action(spot), ButtonStyle.primary)
            for spot in (PLAYER, TIE, BANKER)
        )
        return [
            *main,
            Button(tr("P pair"), action(baccarat.PLAYER_PAIR)),
            Button(tr("B pair"), action(baccarat.BANKER_PAIR)),
        ]

    def own_lines(self, play: Baccarat, seat: int) -> list[str]:
        outcomes = [self.verdict(play, one) for one in play.outcomes() if one.seat == seat]
        return [
            *outcomes,
            tr(
                "🧾 Fee of {fee}%: **{amount}**",
                fee=play.fee_percent,
                amount=signed(-play.fee(play.bets[seat])),
            ),
        ]

    def payouts(self, play: Baccarat) -> list[str]:
        return [
            "✅ "
            + tr("{spot} pays {odds}", spot=self._name(spot.name), odds=self._odds(play, spot.name))
            for spot in self.game.spots
            if play.wins(spot.name)
        ]

    def explain(self, spot: str) -> str:
        return tr("Pays {odds}.", odds=ratio(PAYS[spot]))

    def pay_table(self) -> str:
        return tr(
            "Player pays {player}, Banker {banker}, Tie {tie} and a pair {pair}.",
            **{spot: ratio(PAYS[spot]) for spot in (PLAYER, BANKER, TIE)},
            pair=ratio(PAYS[baccarat.PLAYER_PAIR]),
        )

    def spot_totals(self, bets: Sequence[Bets]) -> list[str]:
        totals = {spot: sum(seat.get(spot.name, 0) for seat in bets) for spot in self.game.spots}
        return [
            dotted(
                *(
                    f"**{spot_name(s.label)}** {self.deck.stake(on)}"
                    for s, on in totals.items()
                    if on
                )
            )
        ]

    def road(self, marks: Sequence[str]) -> list[str]:
        road = big_road(marks)
        return [GAP, roads.grid(self.deck, road, trimmed=True)] if road else []

    def build_up(self, play: Baccarat) -> list[Frame]:
        bets = [on_spots(type(play), play.bets[0]), bill(type(play), play.bets[0])]
        return [frame._replace(felt=[*frame.felt, *bets]) for frame in self.reveal(play)]

    def reveal(self, play: Baccarat) -> list[Frame]:
        struck = self._struck(play)
        first_cards = replace(
            struck,
            player=_hand(play, play.hands[PLAYER][:2]),
            banker=_hand(play, play.hands[BANKER][:2]),
        )
        return [
            Frame(self._lines(struck), dealer.lightning(play), struck),
            Frame(self._lines(first_cards), (dealer.CARDS,), first_cards),
        ]

    def verdict(self, play: Baccarat, outcome: Outcome) -> str:
        spot, tied = self._name(outcome.spot), outcome.reason is CoupVerdict.TIED
        if outcome.odds is None:
            return result(
                outcome, tr("{spot} ties", spot=spot) if tied else tr("{spot} loses", spot=spot)
            )
        bet = {"amount": chips(outcome.stake), "odds": self._odds(play, outcome.spot)}
        return result(outcome, tr("{amount} on {spot} wins at {odds}", spot=spot, **bet))

    def _odds(self, play: Baccarat, spot: str) -> str:
        """`30:1 (5:1 × lightning 3 × 2)`."""
        multipliers = play.multipliers(spot)
        paid = odds(spot, prod(multipliers))
        if not multipliers:
            return ratio(paid)
        base = _base_odds(spot, struck=True)
        values = {"odds": ratio(paid), "base": base, "times": " × ".join(map(str, multipliers))}
        if _is_capped(spot, multipliers):
            return tr("{odds} ({base} × lightning {times}, capped)", **values)
        return tr("{odds} ({base} × lightning {times})", **values)

    def extra_buttons(self, owner: int) -> list[Button]:
        return [Button(tr("Roads"), routes.Roads().id(owner))]

    def rules(self, house: HouseRules) -> str:
        counts, multipliers = baccarat.LIGHTNING_COUNTS, baccarat.MULTIPLIERS
        pays = (
            tr(
                "- {spot} **{odds}**, up to {most}",
                spot=self._name(spot.name),
                odds=ratio(PAYS[spot.name]),
                most=ratio(odds(spot.name, max(multipliers) ** _CARDS_COUNTED.get(spot.name, 2))),
            )
            for spot in self.game.spots
        )
        return lines(
            tr(
                "Bet on which hand ends closer to 9. An ace is 1, tens and pictures are 0, "
                "and only the last digit of the sum counts. The cards play themselves."
            ),
            subhead(tr("Play")),
            tr(
                "- Lightning strikes {least} to {most} cards, each with a multiplier: "
                "{multipliers}.",
                least=min(counts),
                most=max(counts),
                multipliers=", ".join(map(str, multipliers)),
            ),
            tr(
                "- Each side gets two cards. On {natural} or 9, nobody draws. Otherwise "
                "Player draws on 0 to {most}, and so does Banker if Player stood.",
                natural=baccarat.NATURAL,
                most=baccarat.STANDS_ON - 1,
            ),
            tr(
                "- If Player drew, Banker draws on 0 to 2; on 3 unless that card was an 8; "
                "on 4 against 2 to 7; on 5 against 4 to 7; and on 6 against 6 or 7."
            ),
            tr("- A tie returns Player and Banker stakes. A pair is two first cards of one rank."),
            subhead(tr("Pays")),
            tr(
                "- Every bet costs a **{fee}% fee** on top, which never comes back.",
                fee=self.game.fee_percent,
            ),
            *pays,
            tr(
                "Struck cards multiply a win, and each other: those in the winning hand, "
                "in both hands for a tie, or in the pair. A struck Banker win pays no "
                "commission."
            ),
            subhead(tr("Limits")),
            tr(
                "{limits} a spot. **Roads** show past coups, and predict nothing.",
                limits=span(house.limits(self.game, self.game.spots[0])),
            ),
        )
