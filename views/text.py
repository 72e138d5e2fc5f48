"""Chips, names and times as players read them."""

import re
import unicodedata
from itertools import chain, zip_longest

from casino.amounts import EMOJI
from games.chips import CHIP, Chips
from games.round import Limits
from games.twenty_one import DECLINE

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:/@.+-]")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")  # letters and signs that draw nothing
# The invisible characters that stay: joiners within words and emoji, and the tags of a flag.
_NEEDED = re.compile(r"(?<=\S)[\u200c\u200d](?=\S)|\U0001f3f4[\U000e0020-\U000e007f]{1,8}")


def chips(amount: Chips) -> str:
    """`1,000` or `7.50`."""
    whole, hundredths = divmod(abs(amount), CHIP)
    return f"{'−' if amount < 0 else ''}{whole:,}" + (f".{hundredths:02}" if hundredths else "")


def signed(amount: Chips) -> str:
    return f"+{chips(amount)}" if amount > 0 else chips(amount)


def span(limits: Limits) -> str:
    return f"{chips(limits.minimum)} to {chips(limits.maximum)}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def plain(text: str, limit: int = 32) -> str:
    """Someone's text on one line, for the places where Discord renders no markup."""
    text = " ".join(_BLANKS.sub(" ", text).split())
    needed = {at for found in _NEEDED.finditer(text) for at in range(*found.span())}
    visible = "".join(
        letter
        for at, letter in enumerate(text)
        if at in needed or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    if all(unicodedata.category(letter) in ("Cf", "Mn", "Me", "Zs") for letter in visible):
        return "?"
    visible = visible if len(visible) <= limit else visible[: limit - 1] + "…"
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in visible):
        # Right-to-left text would otherwise drag the figures beside it out of order.
        return f"\N{FIRST STRONG ISOLATE}{visible}\N{POP DIRECTIONAL ISOLATE}"
    return visible


def inert(text: str, limit: int = 32) -> str:
    """Someone's text, which can neither format, link nor mention."""
    return _MARKUP.sub(r"\\\g<0>", plain(text, limit)).replace("@", "@\N{ZERO WIDTH SPACE}")


def name(text: str) -> str:
    """A stored name. An erased member has none, nor has one imported and not yet seen."""
    return inert(text) if text else "A member"


def currency_name(currency: str) -> str:
    """As an admin typed it. A server's emoji is drawn, and all else is inert."""
    parts = re.split(f"({EMOJI.pattern})", currency, flags=re.ASCII)
    words = (inert(part) if part.strip() else "" for part in parts[::3])
    return " ".join(filter(None, chain(*zip_longest(words, parts[1::3]))))


def currency_heading(currency: str) -> str:
    return "Chips" if currency == "chips" else currency_name(currency)


def plain_currency(currency: str) -> str:
    """For a footer, where Discord draws no emoji of a server's."""
    return plain(EMOJI.sub("", currency).strip() or EMOJI.sub(r"\1", currency))


def money(amount: Chips, currency: str) -> str:
    return f"**{chips(amount)}** {currency_name(currency)}"


def when(at: int, style: str = "R") -> str:
    """Discord shows this in each reader's own zone: R is relative, f a date and time."""
    return f"<t:{at}:{style}>"


def medal(rank: int) -> str:
    return _MEDALS.get(rank, f"`{rank:>2}`")


def given_away(millionths: int, millis: int) -> str:
    """An entrant's score by skill."""
    cost = f"{millionths / 1e6:.3f} bets given away" if millionths else "no mistakes"
    return f"{cost}, {millis / 1_000:.2f} s"


def move_name(move: str) -> str:
    return "No insurance" if move == DECLINE.name else move.capitalize()
