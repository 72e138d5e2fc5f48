"""Joins the sources and the translations of the verifier page into one file: `make verifier`."""

import json
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import NamedTuple

from babel.messages.extract import extract_from_file

from casino.language import SAMPLE_NUMBER, Language
from views.locales import LANGUAGES

VIEWS = Path(__file__).parents[1] / "views"
SOURCES, PAGE = VIEWS / "verifier", VIEWS / "assets" / "pages" / "verify.html"
GAMES = ("blackjack", "madness", "baccarat")
SCRIPTS = ("words", "sha256", "shuffle", "rules", *GAMES, "receipt", "claims", "table", "page")


class Message(NamedTuple):
    path: Path
    english: str
    context: str | None


def messages() -> Iterator[Message]:
    """What the scripts pass to `tr` and `trc`."""
    for path in (SOURCES / f"{name}.js" for name in SCRIPTS):
        found = extract_from_file("javascript", path, {"tr": None, "trc": ((1, "c"), 2)})
        yield from (Message(path, str(english), context) for _, english, _, context in found)


def _catalogue(language: Language) -> dict[str, object]:
    catalogue, translated = language.catalogue, {}
    for _, english, context in messages():
        words = catalogue.pgettext(context, english) if context else catalogue.gettext(english)
        if words != english:
            translated[f"{context}|{english}" if context else english] = words
    number = catalogue.pgettext("number", SAMPLE_NUMBER)
    return {"name": language.name, "number": number, "messages": translated}


def built() -> str:
    catalogues = {code: _catalogue(language) for code, language in LANGUAGES.items()}
    written = json.dumps(catalogues, ensure_ascii=False, indent=1).replace("<", r"\u003c")
    *parts, start = ((SOURCES / f"{name}.js").read_text("utf-8") for name in SCRIPTS)
    page = Template((SOURCES / "page.html").read_text("utf-8")).substitute(
        style=(SOURCES / "page.css").read_text("utf-8"),
        script="\n".join([*parts, f"const CATALOGUES = {written};\n", start]),
    )
    note = "<!-- Made by `make verifier`. Its sources are in views/verifier. -->"
    return page.replace("\n", f"\n{note}\n", 1)


if __name__ == "__main__":
    PAGE.write_text(built(), "utf-8", newline="\n")
