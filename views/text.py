"""Chips, names and times as players read them."""

import re
import unicodedata

from games.chips import CHIP, Chips
from games.round import Limits

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:/@.+-]")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_JOINER = "\N{ZERO WIDTH JOINER}"  # the one invisible character that emoji need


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
    visible = "".join(
        letter
        for letter in " ".join(text.split())
        if letter == _JOINER or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    visible = visible if len(visible) <= limit else visible[: limit - 1] + "…"
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in visible):
        # Right-to-left text would otherwise drag the figures beside it out of order.
        return f"\N{FIRST STRONG ISOLATE}{visible}\N{POP DIRECTIONAL ISOLATE}"
    return visible or "?"


def inert(text: str, limit: int = 32) -> str:
    """Someone's text, which can neither format, link nor mention."""
    return _MARKUP.sub(r"\\\g<0>", plain(text, limit)).replace("@", "@\N{ZERO WIDTH SPACE}")


def name(text: str) -> str:
    """A stored name. An erased member has none, nor has one imported and not yet seen."""
    return inert(text) if text else "A member"


def money(amount: Chips, currency: str) -> str:
    return f"**{chips(amount)}** {inert(currency)}"


def when(at: int, style: str = "R") -> str:
    """Discord shows this in each reader's own zone: R is relative, f a date and time."""
    return f"<t:{at}:{style}>"


def medal(rank: int) -> str:
    return _MEDALS.get(rank, f"`{rank:>2}`")
