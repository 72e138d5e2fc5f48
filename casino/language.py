"""The language of the task in hand, and gettext's calls. The catalogues are in `views/locales/`."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from gettext import NullTranslations
from typing import NamedTuple

SAMPLE_NUMBER = "1,234.56"


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: NullTranslations

    @cached_property
    def name(self) -> str:
        return self.catalogue.pgettext("language", "English")

    @cached_property
    def marks(self) -> dict[int, int]:
        """Turns the separators of an English number into this language's."""
        sample = self.catalogue.pgettext("number", SAMPLE_NUMBER)
        return str.maketrans(",.", sample[1] + sample[5])

    @property
    def decimal_comma(self) -> bool:
        return self.marks[ord(".")] == ord(",")

    def plural_form(self, number: int) -> int:
        """Which form of a noun goes with that number. The singular is 0."""
        rule = getattr(self.catalogue, "plural", None)
        return int(rule(number) if rule else number != 1)


ENGLISH = Language("en", NullTranslations())


class Audience(NamedTuple):
    reader: Language = ENGLISH
    server: Language = ENGLISH


_ANYONE = Audience()
audience = ContextVar("audience", default=_ANYONE)
"""A task copies this from whatever started it, so each job and each live message sets its own."""


@contextmanager
def in_public(shared: bool = True) -> Iterator[None]:
    """What everyone can read is in the server's language. This also decorates a view."""
    now = audience.get()
    before = audience.set(Audience(now.server, now.server) if shared else now)
    try:
        yield
    finally:
        audience.reset(before)


def current() -> Language:
    return audience.get().reader


def understood() -> list[Language]:
    """What a member may be typing in, the likeliest first."""
    reader, server = audience.get()
    return list(dict.fromkeys((reader, ENGLISH, server)))


def figure(number: float, places: int = 0) -> str:
    """`1,000` or `1.000`."""
    written = f"{number:,.{places}f}" if places else f"{number:,}"
    return written.translate(current().marks)


def tr(message: str, /, **values: object) -> str:
    """Translate a whole sentence, and fill in its named values."""
    words = current().catalogue.gettext(message) if message else ""
    return words.format(**values) if values else words


def trc(context: str, message: str, /, **values: object) -> str:
    """The same, for English that has more than one meaning."""
    words = current().catalogue.pgettext(context, message)
    return words.format(**values) if values else words


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """The same, in the form that goes with `{n}`."""
    return current().catalogue.ngettext(singular, plural, n).format(n=figure(n), **values)


def marktr(message: str) -> str:
    """Marks a message for the catalogues, to go through `tr` when its reader is known."""
    return message


def marktrn(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural
