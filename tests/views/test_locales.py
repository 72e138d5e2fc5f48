"""The catalogues, and every screen in each language."""

import copy
import io
import re
from gettext import GNUTranslations

import discord
import pytest
from babel.messages import Catalog

from casino.language import Audience, Language, audience
from casino.refusals import (
    BadAmount,
    BadTerms,
    CannotImport,
    Clash,
    Flaw,
    ImportFlaw,
    NoSale,
    Trouble,
)
from cogs.core.languages import CommandTranslator
from games import GAMES
from scripts import locales
from tests.tour import Tour, boxes, texts
from tests.views.test_refusals import KINDS, sample
from views import dealer
from views.locales import LANGUAGES
from views.navigation import short_name
from views.refusals import explain

CODES = sorted(LANGUAGES.keys() - {"en"})
LEADS_TO_HELP = "**Home** has everything else, and `/help` opens it from anywhere."
LATIN = "abcdefghijklmnopqrstuvwxyz"
GREEK = str.maketrans(LATIN + LATIN.upper(), 2 * "αβψδεφγηιξκλμνοπςρστθωϖχυζ")
NOT_WORDS = re.compile(
    (
        r"(?<= )/tournament join "
        r"\S+|```.*?```|`[^`]*`|<[^<>]*>|\]\([^)]*\)|\b(Croupier|UTC|CSV|English|ada|bob|boss|id|x|X)\b|"
    )
    + "|".join(
        [
            *(game.title for game in GAMES),
            *map(short_name, GAMES),
            *(re.escape(one.name) for one in LANGUAGES.values()),
        ]
    ),
    re.S,
)


@pytest.fixture(scope="module")
def template():
    return locales.template()


def test_the_languages_are_those_of_the_files():
    files = {path.stem for path in locales.FOLDER.glob("*.po")}
    assert {"de", "es", "fr", "pt-BR", "ru"} <= files == set(CODES)


@pytest.mark.parametrize("path", sorted(locales.FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_is_complete_and_compiled(template, path):
    catalogue = locales.read(path)
    assert list(locales.flaws(catalogue, template)) == [], "run `make locales`"
    fresh, shipped = (
        GNUTranslations(io.BytesIO(locales.compiled(catalogue))),
        LANGUAGES[path.stem].catalogue,
    )
    assert fresh.info()["plural-forms"] == shipped.info()["plural-forms"]
    header = {"": ""}  # which names Babel's version
    assert fresh._catalog | header == shipped._catalog | header, "run `make locales`"


@pytest.mark.parametrize(
    ("harm", "flaw"),
    [
        (lambda po: po.delete("Hit"), "is missing"),
        (lambda po: po.add("Twist", "Drehen"), "is stale"),
        (lambda po: po["Hit"].flags.add("fuzzy"), "is not translated"),
        (lambda po: setattr(po["Hit"], "string", ""), "is not translated"),
        (
            lambda po: setattr(po["Page {page} of {pages}"], "string", "Seite {seite} von {pages}"),
            "must have the values",
        ),
        (
            lambda po: setattr(
                po["Page {page} of {pages}"], "string", "Seite {page} von {pages} {"
            ),
            "must have the values",
        ),
        (lambda po: setattr(po["{n} day"], "string", ("{n} Tag", "Tage")), "must have the values"),
        (lambda po: setattr(po.get("1,234.56", "number"), "string", "1234,56"), "separators"),
        (lambda po: setattr(po["**Dealer**"], "string", "**Geber"), "other markup"),
        (lambda po: setattr(po["Time zone"], "string", "Z" * 46), "over 45"),
        (lambda po: setattr(po.get("daily", "command"), "string", "Am Tag"), "no name"),
        (lambda po: setattr(po[LEADS_TO_HELP], "string", "**Start** `/hilfe`"), "quote"),
    ],
)
def test_a_damaged_catalogue_is_noticed(template, harm, flaw):
    harm(catalogue := locales.read(locales.FOLDER / "de.po"))
    (found,) = locales.flaws(catalogue, template)
    assert flaw in found


@pytest.fixture
def pseudo(template, monkeypatch):
    """It stands in for German, and has no Latin letter but in what must be typed."""

    def greek(text):
        parts = re.split(r"({\w+}|`[^`]*`)", text)
        return "".join(part if at % 2 else part.translate(GREEK) for at, part in enumerate(parts))

    catalogue = Catalog("de")
    for one in (copy.copy(one) for one in template if one.id and one.context != "typed"):
        one.string = tuple(map(greek, one.id)) if one.pluralizable else greek(one.id)
        catalogue[one.id] = one
    language = Language("de", GNUTranslations(io.BytesIO(locales.compiled(catalogue))))
    monkeypatch.setitem(LANGUAGES, "de", language)
    return language


def english_in(shown):
    return sorted(
        {word for text in shown for word in re.findall("[A-Za-z]{2,}", NOT_WORDS.sub("", text))}
    )


def labels_of_two_meanings(call):
    """Those that a message has on buttons of different kinds."""
    kinds = {}
    for row in (call.get("data") or call).get("components") or ():
        for button in row.get("components", ()):
            if "label" in button and not button.get("disabled"):
                kind = button.get("custom_id", "").split(":")[0]
                kinds.setdefault(button["label"], set()).add(kind)
    return [label for label, of_label in kinds.items() if len(of_label) > 1]


@pytest.mark.parametrize("code", CODES)
def test_turning_a_page_is_not_called_going_back(code):
    catalogue = locales.read(locales.FOLDER / f"{code}.po")
    labels = ["Back", "Home", "More", "Previous", "Next", "Newer", "Older"]
    assert len({catalogue[label].string for label in labels}) == len(labels)


async def toured(club, code):
    await club.speak(code)
    with club.calls() as calls:
        await Tour(club).go()
    return [call.json for call in calls if isinstance(call.json, dict)]


async def test_no_screen_has_an_untranslated_word(club, pseudo):
    shown = set(texts(await toured(club, "de")))
    assert len(shown) > 500
    assert english_in(shown) == []


def test_nor_has_a_refusal_or_a_call(pseudo):
    refusals = [*map(sample, KINDS), *map(BadTerms, Clash), *map(NoSale, Trouble)]
    refusals += [BadAmount("x", flaw, "Bet") for flaw in Flaw]
    refusals += [CannotImport(flaw, [1, 2]) for flaw in ImportFlaw]
    before = audience.set(Audience(pseudo, pseudo))
    try:
        shown = [*map(explain, refusals), *(dealer.quoted((line,)) for line in dealer.script())]
    finally:
        audience.reset(before)
    assert english_in(shown) == []


@pytest.mark.parametrize("code", CODES)
async def test_every_screen_and_form_keeps_to_discords_limits(club, code):
    """simcord refuses a message that is too long, and the club one that would be cut off."""
    calls = await toured(club, code)
    found = [box for call in calls for box in boxes(call)]
    assert len(found) > 80
    assert [box for box in found if len(box.get("title") or box.get("label", "")) > 45] == []
    assert [labels for call in calls if (labels := labels_of_two_meanings(call))] == []


@pytest.mark.every_locale
@pytest.mark.parametrize("code", CODES)
async def test_commands_are_localised_within_discords_limits(code):
    tree = await locales.commands()
    ours = [
        await one.get_translated_payload(tree, CommandTranslator()) for one in tree.get_commands()
    ]
    locale = next(one.value for one in discord.Locale if one.value.startswith(code))

    def local(node, part="name"):
        return node.get(f"{part}_localizations", {}).get(locale, node[part])

    def length(node):
        """Of each text, only the longest translation counts."""
        own = sum(
            max(map(len, [node[part], *node.get(f"{part}_localizations", {}).values()]))
            for part in ("name", "description")
            if part in node
        )
        below = [*node.get("options", ()), *node.get("choices", ())]
        return own + len(str(node.get("value", ""))) + sum(map(length, below))

    def check(siblings):
        for node in siblings:
            others = {name for o in siblings if o is not node for name in (o["name"], local(o))}
            assert local(node) not in others
            assert "description" not in node or local(node, "description") != node["description"]
            check(node.get("options") or node.get("choices") or [])

    check(ours)
    assert max(map(length, ours)) <= 8_000
    assert sum(local(one) != one["name"] for one in ours) > len(ours) / 2
