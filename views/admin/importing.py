"""Imports and exports."""

from collections.abc import Iterator
from dataclasses import replace

from casino.house import Caller
from casino.importing.balances import Preview
from casino.language import figure, tr, trn
from games.chips import Chips
from views import routes
from views.admin import import_report
from views.screen import GOLD, Screen, confirm, notice, page
from views.text import chips, inert, lines, when

SHOWN = 6
_LINE = 350
LARGEST_FILE = 8 * 2**20  # Discord takes 10 MB from a bot


def _parts(rows: list[bytes]) -> Iterator[list[bytes]]:
    start = size = 0
    for at, row in enumerate(rows):
        size += len(row)
        if size > LARGEST_FILE:
            yield rows[start:at]
            start, size = at, len(row)
    yield rows[start:]


def preview(caller: Caller, found: Preview) -> Screen:
    """Slow for a large file, so it is made off the event loop."""
    remarks = list(import_report.remarks(found))
    summary = list(import_report.summary(found))
    text = [inert(line, _LINE) for line in summary]
    text += [f"- {inert(remark, 180)}" for remark in remarks[:SHOWN]]
    file = None
    if any(len(line) > _LINE for line in summary):
        remarks = summary + remarks
    if len(remarks) > SHOWN or remarks[:1] == summary[:1]:
        listed = next(_parts([f"{remark}\n".encode() for remark in remarks]))
        file = "import-preview.txt", b"".join(listed)
        text.append(
            trn(
                "The attached file lists {number} of the {n} remark.",
                "The attached file lists {number} of the {n} remarks.",
                len(remarks),
                number=figure(len(listed)),
            )
        )
    if found.applied_at is not None:
        text.append(
            tr("⚠️ **These balances were already imported {time}.**", time=when(found.applied_at))
        )
    if found.plan.found and found.plan.found.left_out:
        text.append(
            tr("To count what was left out, name every part in `balance_columns`, with `+`.")
        )
    embed = page(tr("Import preview"), lines(*text), GOLD)
    if not found.plan.balances:
        return Screen(
            embed, content=tr("No row can be taken. Mend the file."), private=True, file=file
        )
    again = found.applied_at is not None
    label = tr("Import again") if again else tr("Import")
    if found.plan.refused:
        label = (
            tr("Import again, without those rows") if again else tr("Import, without those rows")
        )
    return replace(
        confirm(tr("Nothing has changed yet."), label, routes.ConfirmImport, caller),
        embed=embed,
        file=file,
    )


def imported(accounts: int, total: Chips) -> Screen:
    return notice(
        trn(
            "Imported {n} balance, **{amount}** in all.",
            "Imported {n} balances, **{amount}** in all.",
            accounts,
            amount=chips(total),
        )
    )


def export(csv_lines: list[bytes]) -> list[Screen]:
    header, *rows = csv_lines
    return [
        Screen(
            content=trn(
                "{n} balance, stakes in play included.",
                "{n} balances, stakes in play included.",
                len(part),
            ),
            private=True,
            file=(f"balances{f'-{number}' if number > 1 else ''}.csv", b"".join([header, *part])),
        )
        for number, part in enumerate(_parts(rows), 1)
    ]
