"""Draws the strategy charts into views/assets/charts, from the coach. Run it with `make odds`."""

from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from games import coach
from games.analysis import ACE, PIPS, TEN, Pips, hand_of
from games.blackjack import Blackjack
from games.madness import Madness
from games.round import Move
from games.twenty_one import DOUBLE, HIT, SPLIT, STAND, TwentyOne
from scripts.analyse import newest

FOLDER = Path(__file__).parents[1] / "views" / "assets" / "charts"
UP_CARDS = (*range(2, TEN + 1), ACE)
KEY = {
    HIT: ("H", "#f4f1e8"),
    STAND: ("S", "#f2c14e"),
    DOUBLE: ("D", "#5fcf8f"),
    SPLIT: ("P", "#7db4f5"),
}
INK, PAPER, FELT = "#16181d", "#fffdf7", "#14513a"
LABEL, CELL, ROW, MARGIN = 130, 54, 38, 16

Section = dict[str, list[Pips]]


def _face(pips: int) -> str:
    return "A" if pips == ACE else str(pips)


def _sections(game: type[TwentyOne]) -> dict[str, Section]:
    hard: Section = {}
    soft: Section = {}
    two_cards = [pips for pips in product(PIPS, PIPS) if coach.values(game.name, pips, TEN)]
    for pips in sorted(two_cards, key=lambda pips: hand_of(pips).total):
        if issubclass(game, Madness) or pips[0] != pips[1]:
            (soft if hand_of(pips).soft else hard).setdefault(str(hand_of(pips).total), []).append(
                pips
            )
    if issubclass(game, Madness):
        return {
            "One card": {_face(card): [(card,)] for card in UP_CARDS},
            "Hard": hard,
            "Soft": soft,
        }
    pairs: Section = {f"{_face(card)}-{_face(card)}": [(card, card)] for card in UP_CARDS}
    return {"Hard": hard, "Soft": soft, "Pairs": pairs}


def strategy(game: type[TwentyOne]) -> dict[str, list[tuple[str, list[Move]]]]:
    """By section, each row's label and moves. Neighbouring totals that play alike share a row."""
    chart: dict[str, list[tuple[str, list[Move]]]] = {}
    for title, section in _sections(game).items():
        rows = chart[title] = []
        for label, hands in section.items():
            moves = [coach.best_overall(game, hands, up) for up in UP_CARDS]
            if rows and rows[-1][1] == moves and label.isdigit():
                label = f"{rows.pop()[0].split()[0]} to {label}"
            rows.append((label, moves))
    return chart


def chart(game: type[TwentyOne]) -> Image.Image:
    sections = strategy(game)
    lines = 2 + sum(1 + len(rows) for rows in sections.values())
    image = Image.new("RGB", (2 * MARGIN + LABEL + 10 * CELL, 2 * MARGIN + lines * ROW), FELT)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(25)

    def write(text: str, x: float, line: int, colour: str = PAPER, anchor: str = "mm") -> None:
        draw.text(
            (MARGIN + x, MARGIN + (line + 0.5) * ROW), text, colour, font, anchor, stroke_width=0.4
        )

    write(f"{game.title}: you, against the dealer's card", 0, 0, anchor="lm")
    line = 0
    for title, rows in sections.items():
        line += 1
        for column, text in enumerate(map(_face, UP_CARDS)):
            write(text, LABEL + (column + 0.5) * CELL, line)
        write(title, 0, line, KEY[STAND][1], "lm")
        for label, moves in rows:
            line += 1
            write(label, 0, line, anchor="lm")
            for column, move in enumerate(moves):
                x, y = MARGIN + LABEL + column * CELL, MARGIN + line * ROW
                draw.rounded_rectangle((x + 1, y + 1, x + CELL - 2, y + ROW - 2), 5, KEY[move][1])
                write(KEY[move][0], LABEL + (column + 0.5) * CELL, line, INK)
    used = [move for move in KEY if move != SPLIT or issubclass(game, Blackjack)]
    write(
        "   ".join([*(f"{KEY[move][0]} {move}" for move in used), "Never insure"]),
        0,
        line + 1,
        anchor="lm",
    )
    return image.quantize(64)


if __name__ == "__main__":
    for charted in (newest(Blackjack), newest(Madness)):
        chart(charted).save(FOLDER / f"{charted.name}.png", optimize=True)
