"""Works out the odds and the coach's values into games/data. Run it with `make odds`."""

import json
import struct
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from games import GAMES, analysis, baccarat_odds, coach, madness, odds
from games.analysis import PIPS, BlackjackAnalysis, MadnessAnalysis, draws, hand_of, shoe_without
from games.baccarat import Baccarat
from games.blackjack import Blackjack
from games.madness import Madness
from games.twenty_one import INSURANCE_PAYS

FOLDER = Path(__file__).parents[1] / "games" / "data"

Sheet = tuple[float, list[float]]
"""Against one up card: what a bet is worth, and the rows that `games.coach` reads."""


def blackjack_sheet(up: int) -> Sheet:
    study, rows = BlackjackAnalysis(up), list[float]()
    splits = {card: study.split(card) for card in PIPS}
    for pips in analysis.hands(coach.MOST_CARDS[Blackjack.name]):
        hand = hand_of(pips)
        if len(pips) < 2 or hand.total == 21:
            rows += [0.0] * coach.COLUMNS[Blackjack.name]
            continue
        double = study.double(pips) if Blackjack.may_double(hand) else 0
        rows += [
            study.stand(pips),
            study.hit(pips),
            double,
            splits[pips[0]] * Blackjack.may_split(hand),
        ]
    return study.opening(splits), rows


def madness_sheet(up: int) -> Sheet:
    study, rows = MadnessAnalysis(up), list[float]()
    for pips in analysis.hands(coach.MOST_CARDS[Madness.name]):
        hits = [study.hit(pips, 2**doubles) for doubles in range(len(pips) + 1)]
        row = [value / study.clear(pips) for value in (study.stand(pips), *hits)]
        rows += row + [0.0] * (coach.COLUMNS[Madness.name] - len(row))
    return study.opening(), rows


def main() -> None:
    returns: dict[str, list[odds.Return]] = {}
    with ProcessPoolExecutor() as pool:
        coups = pool.submit(baccarat_odds.analyse)
        for game, sheet in ((Blackjack, blackjack_sheet), (Madness, madness_sheet)):
            sheets = dict(zip(PIPS, pool.map(sheet, PIPS), strict=True))
            values = [value for _, rows in sheets.values() for value in rows]
            packed = struct.pack(f"<{len(values)}f", *values)
            (FOLDER / f"{game.name}.bin").write_bytes(zlib.compress(packed, 9))
            edge = sum(chance * sheets[up][0] for up, chance in draws(shoe_without(game)))
            insured = 1 + coach.insurance(game, ())
            returns[game.name] = [
                odds.Return("Main bet", 1 + edge, None),
                odds.Return("Insurance", insured, insured / (1 + analysis.ratio(INSURANCE_PAYS))),
            ]
    push = analysis.dealer_22()
    returns[Madness.name].append(
        odds.Return("Push 22", push * (1 + analysis.ratio(madness.PUSH22_PAYS)), push)
    )
    returns[Baccarat.name] = [
        odds.Return(Baccarat.spot(spot).label, float(back), float(wins))
        for spot, (wins, back) in coups.result().items()
    ]
    versions = {game.name: game.version for game in GAMES}
    found = {"rules": odds.fingerprint(), "versions": versions, "returns": returns}
    (FOLDER / "odds.json").write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
