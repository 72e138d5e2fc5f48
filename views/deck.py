"""Cards as the bot's own emojis, or as text until those are uploaded."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import resources

from games.cards import Card

SUITS = {"S": "♠️", "H": "♥️", "D": "♦️", "C": "♣️"}
BACK = "back"


@dataclass(frozen=True)
class Picture:
    name: str
    png: bytes

    @property
    def emoji_name(self) -> str:
        """Ends in a digest of the image, so that redrawn cards are uploaded afresh."""
        return f"{self.name}_{hashlib.sha256(self.png).hexdigest()[:4]}"


def pictures() -> list[Picture]:
    files = (resources.files("views") / "assets" / "cards").iterdir()
    found = (Picture(file.name.removesuffix(".png"), file.read_bytes()) for file in files)
    return sorted(found, key=lambda picture: picture.name)


class Deck:
    def __init__(self) -> None:
        self.emojis: dict[str, str] = {}
        """Markup by picture name, filled in as uploads finish."""

    def back(self) -> str:
        return self.emojis.get(BACK, "`??`")

    def card(self, card: Card) -> str:
        return self.emojis.get(str(card)) or f"`{card.face}`{SUITS[card.suit]}"

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))
