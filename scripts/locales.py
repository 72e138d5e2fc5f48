"""Brings the catalogues up to date with the code, and compiles them: `make locales [NEW=it]`."""

import ast
import asyncio
import io
import re
import sys
from collections.abc import Iterator
from dataclasses import fields
from gettext import c2py
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from discord import Locale, app_commands

from bot import create_bot
from casino import typed_words
from casino.house_rules import HouseRules
from casino.language import SAMPLE_NUMBER
from cogs.features import all_cogs
from games import GAMES, odds
from scripts import build_verifier
from settings import Settings
from storage.economy.shop import Item
from storage.tournaments.tournaments import Terms

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "views" / "locales"

_CALLS = {
    "tr": 1,
    "marktr": 1,
    "fixed_notice": 1,
    "_with_figures": 1,
    "trc": 2,
    "trn": 2,
    "marktrn": 2,
}
_FORM_BOX = (None, 45, 100)
ROOM: dict[str, tuple[int | None, ...]] = {
    **dict.fromkeys(("Field", "yes_or_no", "role_field"), _FORM_BOX),
    "Words": (45, 100),
    "Form": (45,),
    "Button": (80,),
}
"""The characters that Discord allows a message, by the call and the argument that it is in."""
_VALUE = re.compile(r"{(\w+)}")
NAME = "At most 32 characters. Lower case, with no spaces."


def _calls(path: Path) -> Iterator[tuple[str, list[ast.expr]]]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node.func.id, node.args


def _add_source(template: Catalog, path: Path) -> None:
    """Babel's own reader does not look inside f-strings before Python 3.12."""
    calls, where = list(_calls(path)), [(path.relative_to(ROOT).as_posix(), 0)]
    room = {
        id(argument.args): most
        for name, arguments in calls
        for argument, most in zip(arguments, ROOM.get(name, ()), strict=False)
        if most and isinstance(argument, ast.Call)
    }
    for name, arguments in sorted(calls, key=lambda call: call[1][0].lineno if call[1] else 0):
        given = arguments[: _CALLS.get(name, 0)]
        texts = [str(one.value) for one in given if isinstance(one, ast.Constant)]
        if texts and len(texts) == len(given):
            context = texts.pop(0) if name == "trc" else None
            notes = [f"At most {room[id(arguments)]} characters."] if id(arguments) in room else []
            message = texts[0] if len(texts) == 1 else tuple(texts)
            template.add(message, locations=where, auto_comments=notes, context=context)


async def commands() -> app_commands.CommandTree:
    bot = create_bot(settings=Settings())
    for cog in all_cogs(bot.services):
        await bot.add_cog(cog)
    return bot.tree


def _add_commands(template: Catalog) -> None:
    def add(context: str, text: str, where: str) -> None:
        note = NAME if context in ("command", "option") else "At most 100 characters."
        template.add(text, context=context, locations=[(where, 0)], auto_comments=[note])

    for command in asyncio.run(commands()).walk_commands():
        where = "/" + command.qualified_name.replace(" ", "/")
        add("command", command.name, where)
        add("description", command.description, where)
        for option in getattr(command, "parameters", ()):
            add("option", option.display_name, where)
            add("description", option.description, where)
            for choice in option.choices if option.name not in ("game", "language") else ():
                add("choice", choice.name, where)
    named = (field.name for record in (HouseRules, Terms, Item) for field in fields(record))
    for name in named:  # in the log, or in a form's refusal
        template.add(name, context="option", auto_comments=[NAME])


def template() -> Catalog:
    made = Catalog()
    made.add("English", context="language", auto_comments=["This language's name for itself."])
    made.add(SAMPLE_NUMBER, context="number", auto_comments=["The same figure, as it is written."])
    for word in (*typed_words.AMOUNTS, *typed_words.TIMES, *typed_words.NOTHING):
        note = "All that members may type for this in an amount or a time, with commas between."
        made.add(word, context=typed_words.CONTEXT, auto_comments=[note])
    for game in GAMES:
        listed = (label for label, *_ in odds.returns(game.name))
        for label in (*(spot.label for spot in game.spots), *listed):
            made.add(label, context="spot", auto_comments=["At most 45 characters."])
    for folder in ("views", "cogs", "casino"):
        for path in sorted((ROOT / folder).rglob("*.py")):
            _add_source(made, path)
    for path, english, context in build_verifier.messages():
        made.add(english, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    _add_commands(made)
    for message in made:
        message.flags -= {"python-format"}  # which Babel sees in any `10% of`
    return made


def _forms(text: object) -> list[str]:
    return [str(one or "") for one in (text if isinstance(text, list | tuple) else [text])]


def _flaws_of(
    message: Message, wanted: Message, options: dict[str, str], one_form: int
) -> Iterator[str]:
    english, notes = _forms(message.id)[-1], " ".join(wanted.auto_comments)
    room = min(map(int, re.findall("At most ([0-9]+)", notes)), default=2_000)
    values, quoted = set(_VALUE.findall(english)), re.findall("`([^`]+)`", english)
    to_type = [options.get(one, one) for one in quoted if one[0] == "/" or one in options]
    for at, words in enumerate(_forms(message.string)):
        if not words or message.fuzzy:
            yield "is not translated"
            return
        found = set(_VALUE.findall(words))
        if at == one_form and message.pluralizable:  # which may spell its number out
            found |= values & {"n"}
        if found != values or {"{", "}"} & set(_VALUE.sub("", words)):
            yield f"must have the values {sorted(values)}"
        if any(words.count(mark) != english.count(mark) for mark in ("**", "`", "](")):
            yield "has other markup"
        yield from (f"must quote `{one}`" for one in to_type if f"`{one}`" not in words)
        if message.context == "number" and not re.fullmatch(r"1\D234[.,]56", words):
            yield "must keep both of its separators"
        if len(words) > room:
            yield f"is over {room} characters"
        if NAME in notes and (words != words.lower() or not re.fullmatch(r"[-\w]+", words)):
            yield "is no name that Discord takes"


def flaws(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    """What is missing, stale, or would break a screen."""
    options = {str(one.id): str(one.string) for one in catalogue if one.context == "option"}
    form = c2py(catalogue.plural_expr)
    one_form = -1 if form(1) in map(form, range(2, 200)) else form(1)  # Russian's serves 21 too
    for message in (one for one in catalogue if one.id):
        english = wanted.get(message.id, message.context)
        if english is None or _forms(english.id) != _forms(message.id):
            yield f"{message.id!r} is stale"
        else:
            yield from (
                f"{message.id!r} {flaw}" for flaw in _flaws_of(message, english, options, one_form)
            )
    for message in wanted:
        if message.id and not catalogue.get(message.id, message.context):
            yield f"{message.id!r} is missing"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def save(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def main(new: list[str]) -> None:
    known = {code for one in Locale for code in (one.value, one.value.partition("-")[0])}
    if unknown := set(new) - known:
        sys.exit(f"Discord has no {', '.join(unknown)}. Pick one of: {' '.join(sorted(known))}")
    wanted = template()
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new)}):
        locale = path.stem.replace("-", "_")
        fresh = Catalog(locale, project="Croupier", header_comment="#", fuzzy=False)
        catalogue = read(path) if path.exists() else fresh
        catalogue.update(wanted, update_creation_date=False)
        save(path, catalogue)
        found = list(flaws(catalogue, wanted))
        print(f"{path.name}: {len(found)} to mend", *found[:20], sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
