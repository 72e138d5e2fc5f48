"""The bead plate and the big road, ten columns wide so that they fit a phone."""

from collections.abc import Sequence

from casino.language import tr, trn
from games.baccarat import BANKER, PLAYER, TIE
from games.roads import ROWS, Mark, Road, bead_plate, big_road
from views.play import aside
from views.play.deck import Deck
from views.screen import Screen, page
from views.text import dotted, lines, sentences, spot_name

COLUMNS = 10
COUPS = COLUMNS * ROWS


def _letter(mark: Mark | None) -> str:
    if mark is None:
        return "·"
    return mark.winner[0].lower() if mark.ties else mark.winner[0].upper()


_PICTURES = {"P": "rP", "B": "rB", "T": "rT", "p": "rpt", "b": "rbt", "·": "r0"}


def _drawn(deck: Deck) -> bool:
    return all(name in deck.emojis for name in _PICTURES.values())


def grid(deck: Deck, road: Road, *, trimmed: bool = False) -> str:
    """The road's latest columns; `trimmed`, without the empty rows beneath them."""
    end = max([COLUMNS, *(column + 1 for column, _ in road)])
    rows = [
        [_letter(road.get((column, row))) for column in range(end - COLUMNS, end)]
        for row in range(ROWS)
    ]
    rows = [row for row in rows if not trimmed or set(row) != {"·"}]
    if not _drawn(deck):
        return "```\n" + "\n".join(" ".join(row) for row in rows) + "\n```"
    return "\n".join("".join(deck.emojis[_PICTURES[letter]] for letter in row) for row in rows)


def screen(deck: Deck, winners: Sequence[str]) -> Screen:
    if not winners:
        text = tr("No coups yet. The roads fill in as you play.")
        return Screen(content=text, rows=[aside.way_out()], private=True)
    text = lines(
        tr("**Bead plate**"),
        grid(deck, bead_plate(winners)),
        tr("**Big road**"),
        grid(deck, big_road(winners)),
    )
    embed = page(
        trn("Roads of the last {n} coup", "Roads of the last {n} coups", len(winners)), text
    )
    tally = dotted(
        *(f"{spot_name(side.capitalize())} {winners.count(side)}" for side in (PLAYER, BANKER, TIE))
    )
    tie = (
        tr("A dot on the big road marks a tie.")
        if _drawn(deck)
        else tr("A small letter on the big road marks a tie.")
    )
    embed.set_footer(text=sentences(f"{tally}.", tie, tr("Roads predict nothing.")))
    return Screen(embed, [aside.way_out()], private=True)
