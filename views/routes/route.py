"""The kinds of route, and how one is written as an id and read back."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import ClassVar, Self, dataclass_transform

ANYONE = 0


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Route:
    name: ClassVar[str]

    def __init_subclass__(cls, name: str = "") -> None:
        cls.name = name
        dataclass(frozen=True)(cls)
        if any(field.type not in (int, int | None, str, str | None) for field in fields(cls)):
            raise TypeError(f"{cls.__name__} may hold only int and str")

    def id(self, owner: int = ANYONE) -> str:
        """The `custom_id`, with the only member who may use it."""
        details = [getattr(self, field.name) for field in fields(self)]
        while details and details[-1] is None:
            details.pop()
        if any(part is None or ":" in str(part) for part in details):
            raise ValueError(f"{self} would not be read back as it is")
        return ":".join(map(str, (self.name, owner, *details)))

    @property
    def adds_up(self) -> bool:
        """Whether quick taps are each meant. Otherwise a second one is not a second decision."""
        return False

    def opener(self) -> "Route | None":
        """For a form, the button that opens it."""
        return None

    @classmethod
    def parse(cls, details: Sequence[str]) -> Self:
        kinds = [int if field.type in (int, int | None) else str for field in fields(cls)]
        pairs = zip(kinds[: len(details)], details, strict=True)
        return cls(*(kind(text) for kind, text in pairs))


class Page(Route):
    """Turns a page of a list."""

    @property
    def adds_up(self) -> bool:
        return True


class Nowhere(Route, name="none"):
    """For a button that is always disabled."""

    label: str


class Answer(Route):
    proposal: int


class Cancel(Answer, name="cancel"):
    back: str | None = None  # the id of the screen to go back to, with slashes for its colons

    @classmethod
    def leading_to(cls, screen: Route | None, proposal: int) -> Self:
        return cls(proposal, screen.id().replace(":", "/") if screen else None)
