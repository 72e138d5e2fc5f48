"""The return of every bet, as `scripts.analyse` worked it out, and the check that it is current."""

import hashlib
import json
from functools import cache
from importlib import resources
from typing import Any, NamedTuple

from games import GAMES, baccarat, blackjack, madness, twenty_one
from games.chips import CHIP
from games.round import Game
from games.shuffle import Seeds

DATA = resources.files("games") / "data"


class Return(NamedTuple):
    label: str
    back: float  # of each chip spent, with best play
    wins: float | None  # the chance, where one figure can say it


@cache
def shipped() -> dict[str, Any]:
    found: dict[str, Any] = json.loads((DATA / "odds.json").read_text(encoding="utf-8"))
    return found


def edition(game: str) -> Game:
    """The rules that the shipped figures are for."""
    return GAMES.edition(game, shipped()["versions"][game])


def analysed(game: Game) -> bool:
    return bool(shipped()["versions"].get(game.name) == game.version)


def returns(game: str) -> list[Return]:
    return [Return(*bet) for bet in shipped()["returns"].get(game, ())]


@cache
def edges(name: str) -> dict[str, float]:
    """By spot, what a chip that is bet there wins on average, its fee counted."""
    if not (back := {bet.label: bet.back for bet in returns(name)}):
        return {}
    game, main = edition(name), next(iter(back.values()))
    spent = 1 + game.fee_percent / 100
    return {spot.name: spent * (back.get(spot.label, main) - 1) for spot in game.spots}


def fingerprint() -> str:
    """Of the rules: the engines' constants, and how they play some thousands of random rounds."""
    constants = {
        f"{name}={value}"
        for module in (twenty_one, blackjack, madness, baccarat)
        for name, value in vars(module).items()
        if name.isupper()
    }
    told: list[object] = [sorted(constants)]
    for game in GAMES:
        told.append([f"{name}={getattr(game, name)}" for name in dir(game) if "_pay" in name])
        for number in range(2_000):
            seeds = Seeds(bytes(32), str(number))
            play, whim = (
                game([{spot.name: 10 * CHIP for spot in game.spots}], seeds),
                seeds.stream("whim"),
            )
            while not play.finished:
                legal = list(play.legal_moves(0))
                told.append(legal)
                play.play(0, legal[whim.below(len(legal))])
            told.append((game.version, play.dealt, play.nets()))
    return hashlib.sha256(repr(told).encode()).hexdigest()
