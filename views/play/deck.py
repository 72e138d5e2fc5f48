"""Cards as the bot's own emojis, or as text until those are uploaded."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import resources

from games.cards import Card
from games.chips import CHIP, Chips
from views.pictures.scene import Face, Highlight
from views.text import chips

SUITS = {"S": "♠️", "H": "♥️", "D": "♦️", "C": "♣️"}
BACK = "back"
DENOMINATIONS = (1, 5, 25, 100, 500)


_SIGNS = {Highlight.PLAIN: "", Highlight.DOUBLED: "🟩", Highlight.STRUCK: "⚡"}


@dataclass(frozen=True)
class EmojiImage:
    name: str
    png: bytes

    @property
    def emoji_name(self) -> str:
        """Ends in a digest of the image, so that redrawn cards are uploaded afresh."""
        return f"{self.name}_{hashlib.sha256(self.png).hexdigest()[:4]}"


def emoji_images() -> list[EmojiImage]:
    files = (resources.files("views") / "assets" / "cards").iterdir()
    found = (EmojiImage(file.name.removesuffix(".png"), file.read_bytes()) for file in files)
    # The plain deck first, since it is the first that players need.
    return sorted(found, key=lambda image: (len(image.name) == 3, image.name))


class Deck:
    def __init__(self) -> None:
        self.emojis: dict[str, str] = {}
        """Markup by image name, filled in as uploads finish."""

    def back(self) -> str:
        return self.emojis.get(BACK, "`??`")

    def card(self, card: Card, highlight: Highlight = Highlight.PLAIN) -> str:
        if emoji := self.emojis.get(f"{card}{highlight}"):
            return emoji
        return _SIGNS[highlight] + self.emojis.get(str(card), f"`{card.face}`{SUITS[card.suit]}")

    def row(self, faces: Iterable[Face], *, close: bool = False) -> str:
        return ("" if close and self.emojis else " ").join(
            self.card(card, highlight) if card else self.back() for card, highlight in faces
        )

    def chip(self, amount: Chips) -> str:
        """The chip that would top a stack of this amount, or nothing before it is uploaded."""
        value = max((value for value in DENOMINATIONS if value * CHIP <= amount), default=1)
        return self.emojis.get(f"chip{value}", "")

    def stake(self, amount: Chips) -> str:
        return f"{chips(amount)} {self.chip(amount)}".rstrip()
