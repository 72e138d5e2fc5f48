"""Works out the odds and the coach's values into games/data. Run it with `make odds`."""

import json
import struct
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from typing import Any, TypeVar

from games import GAMES, analysis, baccarat_odds, coach, odds
from games.analysis import PIPS, BlackjackAnalysis, MadnessAnalysis, draws, hand_of, shoe_without
from games.baccarat import Baccarat
from games.blackjack import Blackjack
from games.madness import Madness
from games.round import Game, Round
from games.twenty_one import DEALER_STANDS_ON, INSURANCE_PAYS, TwentyOne

R = TypeVar("R", bound=Round)

FOLDER = Path(__file__).parents[1] / "games" / "data"

# What a new version of a game may change, and still be analysed and described by its view.
_OF_ANY = {"version", "title", "spots", "max_seats", "max_hands"}
_OF_TWENTY_ONE = _OF_ANY | {"decks", "dealer_draws", "blackjack_pays"}
FOLLOWED: dict[Game, set[str]] = {
    Blackjack: _OF_TWENTY_ONE | {"double_on", "may_double"},
    Madness: _OF_TWENTY_ONE | {"suited_blackjack_pays", "eight_cards_pay", "push22_pays"},
    Baccarat: _OF_ANY | {"fee_percent"},
}

Sheet = tuple[float, list[float]]
"""Against one up card: what a bet is worth, and the rows that `games.coach` reads."""


def blackjack_sheet(up: int, game: type[Blackjack] = Blackjack) -> Sheet:
    study, rows = BlackjackAnalysis(up, game=game), list[float]()
    splits = {card: study.split(card) for card in PIPS}
    for pips in analysis.hands(coach.MOST_CARDS[Blackjack.name]):
        hand = hand_of(pips)
        if len(pips) < 2 or hand.total == 21:
            rows += [0.0] * coach.COLUMNS[Blackjack.name]
            continue
        double = study.double(pips) if game.may_double(hand) else 0
        rows += [
            study.stand(pips),
            study.hit(pips),
            double,
            splits[pips[0]] * game.may_split(hand),
        ]
    return study.opening(splits), rows


def madness_sheet(up: int, game: type[Madness] = Madness) -> Sheet:
    study, rows = MadnessAnalysis(up, game), list[float]()
    for pips in analysis.hands(coach.MOST_CARDS[Madness.name]):
        hits = [study.hit(pips, 2**doubles) for doubles in range(len(pips) + 1)]
        row = [value / study.clear(pips) for value in (study.stand(pips), *hits)]
        rows += row + [0.0] * (coach.COLUMNS[Madness.name] - len(row))
    return study.opening(), rows


def _beyond_what_is_followed(game: Game) -> list[str]:
    """The two rules that are functions may change only so far."""
    hands = [hand_of(pips) for pips in analysis.hands(3) if len(pips) > 1]
    found = []
    if issubclass(game, TwentyOne) and any(
        game.dealer_draws(hand) != (hand.total < DEALER_STANDS_ON)
        for hand in hands
        if not (hand.soft and hand.total == DEALER_STANDS_ON)
    ):
        found.append("dealer_draws on more than soft 17")
    if issubclass(game, Blackjack) and any(game.may_double(h) for h in hands if len(h.cards) > 2):
        found.append("may_double on three cards")
    return found


def newest(first: type[R]) -> type[R]:
    """A game's newest rules, unless they change something that would be analysed as it was."""
    game = GAMES[first.name]
    if not issubclass(game, first):
        raise SystemExit(f"{game.__name__} must be a subclass of {first.__name__}.")
    changed = {name for cls in set(game.__mro__) - set(first.__mro__) for name in vars(cls)}
    followed = FOLLOWED.get(first, _OF_ANY)
    unknown = sorted(n for n in changed - followed if not n.startswith(("__", "_abc")))
    if unknown := unknown or _beyond_what_is_followed(game):
        raise SystemExit(
            f"{game.__name__} changes {', '.join(unknown)}. Make the analysis and the game's view "
            "follow that, and then list it in FOLLOWED, in scripts/analyse.py. Nothing was written."
        )
    return game


def _twenty_one(game: type[TwentyOne], sheet: Callable[[int, Any], Sheet]) -> list[odds.Return]:
    """This also writes the coach's values."""
    with ProcessPoolExecutor() as pool:
        by_up_card = dict(zip(PIPS, pool.map(sheet, PIPS, repeat(game)), strict=True))
    values = [value for _, rows in by_up_card.values() for value in rows]
    packed = struct.pack(f"<{len(values)}f", *values)
    (FOLDER / f"{game.name}.bin").write_bytes(zlib.compress(packed, 9))
    edge = sum(chance * by_up_card[up][0] for up, chance in draws(shoe_without(game)))
    insured = 1 + coach.insurance(game, ())
    return [
        odds.Return("Main bet", 1 + edge, None),
        odds.Return("Insurance", insured, insured / (1 + analysis.ratio(INSURANCE_PAYS))),
    ]


def blackjack_returns(game: type[Blackjack]) -> list[odds.Return]:
    return _twenty_one(game, blackjack_sheet)


def madness_returns(game: type[Madness]) -> list[odds.Return]:
    push = analysis.dealer_22(game)
    side_bet = odds.Return("Push 22", push * (1 + analysis.ratio(game.push22_pays)), push)
    return [*_twenty_one(game, madness_sheet), side_bet]


def baccarat_returns(game: type[Baccarat]) -> list[odds.Return]:
    return [
        odds.Return(game.spot(spot).label, float(back), float(wins))
        for spot, (wins, back) in baccarat_odds.analyse(game).items()
    ]


RETURNS: dict[Game, Callable[[Any], list[odds.Return]]] = {
    Blackjack: blackjack_returns,
    Madness: madness_returns,
    Baccarat: baccarat_returns,
}
"""By a game's first rules, what works out the returns of its newest. The main bet comes first."""


def main(games: Iterable[Game] = RETURNS) -> None:
    analyses = {newest(first): RETURNS[first] for first in games}
    returns = {game.name: analyse(game) for game, analyse in analyses.items()}
    versions = {game.name: game.version for game in analyses}
    found = {"rules": odds.fingerprint(), "versions": versions, "returns": returns}
    (FOLDER / "odds.json").write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
