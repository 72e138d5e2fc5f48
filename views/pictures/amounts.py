"""Amounts, written so that they read alike in every language. They are never rounded.

Thousands are parted by a space, and a point has exactly two digits after it, so that nobody
takes one for the other.
"""

from games.chips import CHIP, Chips
from views.pictures import lettering


def _in_full(amount: Chips) -> str:
    whole, hundredths = divmod(amount, CHIP)
    grouped = f"{whole:,}".replace(",", " ")
    return f"{grouped}.{hundredths:02}" if hundredths else grouped


def spellings(amount: Chips) -> list[str]:
    """The exact ways to write an amount's size, the plainest first: `25 000`, then `25K`."""
    size = abs(amount)
    ways = [_in_full(size)]
    for unit, letter in ((1_000_000, "M"), (1_000, "K")):
        if size and size % (unit * CHIP) == 0:
            ways.append(_in_full(size // unit) + letter)
    if 1_000 * CHIP <= size < 10_000 * CHIP:
        ways.append(ways[0].replace(" ", ""))
    return ways


def written(amount: Chips, height: int, room: int, sign: str = "") -> str:
    """The first spelling that fits the room, or nothing."""
    ways = (sign + way for way in spellings(amount))
    return next((way for way in ways if lettering.fits(way, height, room)), "")
