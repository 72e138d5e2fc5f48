"""Imports and exports."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice

import discord

from casino import spreadsheets
from casino.house import Caller
from casino.importing.balances import Preview
from casino.language import tr, trn
from casino.members import ROLL_CALL
from games.chips import Chips
from views import phone, routes
from views.admin import import_report
from views.navigation import back
from views.screen import GOLD, RED, Button, Field, Form, Screen, confirm, page
from views.text import (
    and_more,
    chips,
    inert,
    lines,
    name,
    paragraphs,
    plain,
    sentences,
    subhead,
    when,
)

SHOWN = 5  # members, by name
MOST_FILES = 5
_NAME, _REMARK, _READING = 16, 90, 70  # letters
_ATTACHMENT = 70  # pixels


@dataclass(frozen=True)
class _Upload(Field):
    def control(self) -> discord.ui.Item[discord.ui.Modal]:
        return discord.ui.FileUpload(custom_id=self.name, min_values=1, max_values=self.most)


def choice() -> Screen:
    text = paragraphs(
        tr("**Set balances** gives each member of a file the balance that it has for them."),
        tr("**Add chips** adds to what they have, as for prizes won elsewhere."),
        tr("Nothing changes until you have seen a preview."),
    )
    ways = [
        Button(tr("Set balances"), routes.ImportForm().id()),
        Button(tr("Add chips"), routes.ImportForm(add=1).id()),
    ]
    return Screen(page(tr("Import balances"), text), [ways, [back(routes.Desk())]], private=True)


def form(route: routes.ImportForm) -> Form:
    if_in_doubt = tr("Only if I cannot tell.")
    fields = [
        _Upload(
            "files",
            tr("File"),
            tr("CSV or JSON, from UnbelievaBoat, Red or a bot of your own"),
            most=MOST_FILES,
        ),
        Field(
            "scale", tr("Scale"), tr("Multiply each balance: 0.01, 1/1000 or 10%"), required=False
        ),
        Field("cap", tr("The cap"), tr("The most that anyone gets, after scaling"), required=False),
        Field("id_column", tr("Id column"), if_in_doubt, required=False),
        Field("balance_columns", tr("Balance columns"), if_in_doubt, required=False),
    ]
    title = tr("Add chips") if route.add else tr("Set balances")
    return Form(title, routes.ImportTyped(route.add).id(), fields)


def _detail(found: Preview, names: Mapping[int, str]) -> tuple[bytes, bool]:
    """The attached file, and whether it had room for everything."""
    reading = list(import_report.reading(found))
    if found.plan.found and found.plan.found.left_out:
        reading.append(
            tr("To count those too, import again and name each balance column, joined with +.")
        )
    parts = (
        reading,
        list(import_report.remarks(found)),
        list(import_report.balances(found, names)),
    )
    rows = [f"{line}\n".encode() for part in parts if part for line in (*part, "")]
    fitting = sum(size <= spreadsheets.LARGEST_FILE for size in accumulate(map(len, rows)))
    return b"".join(rows[:fitting]), fitting == len(rows)


def _name_of(found: Preview, names: Mapping[int, str], user_id: int) -> str:
    was = found.known.get(user_id)
    return names.get(user_id) or (was.name if was else "")


def _changes(found: Preview, names: Mapping[int, str]) -> Iterator[str]:
    """The largest, and first of those who can be named."""
    called = {id: _name_of(found, names, id) for id in found.largest_changes(ROLL_CALL)}
    for user_id in sorted(called, key=lambda id: not called[id]):
        was, after = found.known.get(user_id), chips(found.after(user_id))
        who = name(called[user_id], _NAME) if called[user_id] else tr("*Name not found*")
        yield f"{who} · {chips(was.worth) if was else tr('new')} → **{after}**"


def refused_ids(found: Preview) -> list[int]:
    """Of the first few members who have a row that cannot be taken."""
    typed = (re.search(r"\b[1-9][0-9]{16,18}\b", row.id) for row in found.plan.refused[:SHOWN])
    return [*dict.fromkeys(id for match in typed if match and (id := int(match[0])) < 2**63)]


def _refused(found: Preview, names: Mapping[int, str]) -> str:
    whose = [name(names[id], _NAME) for id in refused_ids(found) if id in names]
    too_large = trn(
        "{n} would take a balance over a trillion.",
        "{n} would take balances over a trillion.",
        found.without_room,
    )
    return sentences(
        trn("⚠️ {n} row cannot be taken.", "⚠️ {n} rows cannot be taken.", len(found.plan.refused)),
        tr("That concerns {names}.", names=and_more(whose, 2)) if whose else "",
        too_large if found.without_room else "",
    )


def _warnings(found: Preview, names: Mapping[int, str]) -> Iterator[str]:
    plan = found.plan
    if found.applied_at is not None:
        yield tr("⚠️ **These balances were already imported {time}.**", time=when(found.applied_at))
    _read_as, *left_out = import_report.reading(found)
    yield from (f"⚠️ {inert(line, _READING)}" for line in left_out)
    if broke := sum(not balance for balance in plan.balances.values()):
        yield trn(
            "⚠️ {n} member will have nothing to play with.",
            "⚠️ {n} members will have nothing to play with.",
            broke,
        )
    if plan.changed:
        yield trn("✏️ I had to adjust {n} row.", "✏️ I had to adjust {n} rows.", len(plan.changed))
    if plan.refused:
        yield _refused(found, names)


def _outcome_of_adding(found: Preview) -> str:
    balances = len(found.plan.balances)
    newcomers = trn(
        "{n} member is new, and also gets the starting {amount}.",
        "{n} members are new, and each also gets the starting {amount}.",
        found.newcomers,
        amount=chips(found.starting_chips),
    )
    return lines(
        subhead(trn("{n} balance will go up", "{n} balances will go up", balances)),
        sentences(
            tr("That adds **{amount}** in all.", amount=chips(found.total)),
            newcomers if found.newcomers and found.starting_chips else "",
        ),
    )


def _outcome_of_setting(found: Preview) -> str:
    balances = len(found.plan.balances)
    replaced = trn(
        "That replaces the {amount} that {n} member has now.",
        "That replaces the {amount} that {n} members have now.",
        found.replaced,
        amount=chips(found.replaced_chips),
    )
    return lines(
        subhead(trn("{n} balance will be set", "{n} balances will be set", balances)),
        sentences(
            tr("They come to **{amount}**.", amount=chips(found.total)),
            replaced if found.replaced else "",
        ),
    )


def _agreement(found: Preview) -> str:
    """The label of the button that applies it."""
    adds = found.plan.adds
    if found.applied_at is not None:
        return tr("Add again") if adds else tr("Import again")
    if found.plan.refused:
        return tr("Add the rest") if adds else tr("Import the rest")
    return tr("Add chips") if adds else tr("Import")


def preview(caller: Caller, found: Preview, names: Mapping[int, str] | None = None) -> Screen:
    """Slow for a large file, so it is made off the event loop. `names` are from Discord."""
    plan, (detail, is_whole) = found.plan, _detail(found, names or {})
    file = "import-preview.txt", detail
    attached = tr("The attachment has every row, and what I made of it.")
    if not is_whole:
        attached = tr("The attachment has as many rows as fit, and what I made of them.")
    footer = f"{plain(next(import_report.reading(found)), _READING)}. {attached}"
    if not plan.balances:
        why = (inert(remark, _REMARK) for remark in islice(import_report.remarks(found), 3))
        text = lines(subhead(tr("No row can be taken. Mend the file.")), *why)
        embed = page(tr("Import preview"), text, RED).set_footer(text=footer)
        return Screen(embed, [[back(routes.Desk())]], private=True, file=file)
    outcome = _outcome_of_adding(found) if plan.adds else _outcome_of_setting(found)
    route = routes.ConfirmAddition if plan.adds else routes.ConfirmImport
    question = confirm("", _agreement(found), route, caller, back=routes.Desk())
    changes, warnings = list(_changes(found, names or {})), list(_warnings(found, names or {}))

    def listing(count: int) -> Screen:
        others = len(plan.balances) - count
        rest = trn("…and {n} more", "…and {n} more", others) if count and others else ""
        text = lines(outcome, *changes[:count], rest, *warnings)
        embed = page(tr("Import preview"), text, GOLD).set_footer(text=footer)
        return replace(question, content=None, embed=embed, file=file)

    counts = range(min(len(changes), SHOWN), -1, -1)
    return phone.first_that_fits(map(listing, counts), room_for=_ATTACHMENT)


def imported(accounts: int, total: Chips) -> Screen:
    text = trn(
        "Imported {n} balance, **{amount}** in all.",
        "Imported {n} balances, **{amount}** in all.",
        accounts,
        amount=chips(total),
    )
    return Screen(content=text, rows=[[back(routes.Desk())]], private=True)


def added(accounts: int, total: Chips) -> Screen:
    text = trn(
        "Added **{amount}** to {n} balance.",
        "Added **{amount}** to {n} balances.",
        accounts,
        amount=chips(total),
    )
    return Screen(content=text, rows=[[back(routes.Desk())]], private=True)


def exported(files: Sequence[spreadsheets.File], *, names_to_come: bool = False) -> list[Screen]:
    """A message for each file. The last has the way back."""
    *earlier, last = (
        Screen(
            content=trn(
                "{n} balance, stakes in play included.",
                "{n} balances, stakes in play included.",
                file.rows,
            ),
            private=True,
            file=(f"balances{f'-{number}' if number > 1 else ''}.csv", file.data),
        )
        for number, file in enumerate(files, 1)
    )
    unnamed = tr(
        "Some imported members have no name yet, since Discord tells me only so many at a time. "
        "Export again in a minute for more."
    )
    text = sentences(last.content or "", unnamed if names_to_come else "")
    return [*earlier, replace(last, content=text, rows=[[back(routes.Desk())]])]
