"""A million rounds of each game through the real engines and shuffle, played as the coach says."""

import hashlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from math import sqrt

from games import GAMES, coach, odds
from games.chips import CHIP
from games.shuffle import Seeds
from games.twenty_one import MAIN

ROUNDS, BATCH = 1_000_000, 50_000
STAKE = 20 * CHIP


def play(name: str, start: int) -> Counter[tuple[str, int]]:
    """How often each spot netted each amount."""
    game, seen = GAMES[name], Counter[tuple[str, int]]()
    bets = {spot.name: STAKE for spot in game.spots}
    for number in range(start, start + BATCH):
        round = game([bets], Seeds(hashlib.sha256(b"%d" % number).digest(), name))
        while not round.finished:
            round.play(0, coach.advise(round, 0).best)
        nets = dict.fromkeys(bets, 0)
        for outcome in round.outcomes():
            nets[outcome.spot] += outcome.net
        seen.update(nets.items())
    return seen


def main() -> None:
    print(f"{'':34}{'exact':>10}{'measured, with its 95% interval':>34}")
    with ProcessPoolExecutor() as pool:
        for game in GAMES:
            seen = sum(
                pool.map(play, repeat(game.name), range(0, ROUNDS, BATCH)),
                Counter[tuple[str, int]](),
            )
            exact = {bet.label: bet.back for bet in odds.returns(game.name)}
            for spot in game.spots:
                label, price = (
                    "Main bet" if spot.name == MAIN else spot.label,
                    game.price({spot.name: STAKE}),
                )
                backs = {
                    (STAKE + net) / price: n for (name, net), n in seen.items() if name == spot.name
                }
                mean = sum(back * n for back, n in backs.items()) / ROUNDS
                spread = sqrt(
                    sum((back - mean) ** 2 * n for back, n in backs.items()) / (ROUNDS - 1)
                )
                margin = 1.96 * spread / sqrt(ROUNDS)
                print(
                    f"{game.title:21}{label:13}{exact[label]:10.4%}{mean:24.2%} ± {margin:.2%}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
