"""Imports and exports."""

from collections.abc import Iterator
from dataclasses import replace

from casino.house import Caller
from casino.importing.balances import Preview
from games.chips import Chips
from views import routes
from views.admin import import_report
from views.screen import GOLD, Screen, confirm, notice, page
from views.text import chips, count, inert, lines, when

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
        text.append(f"The attached file lists {len(listed):,} of the {len(remarks):,} remarks.")
    if found.applied_at is not None:
        text.append(f"⚠️ **These balances were already imported {when(found.applied_at)}.**")
    if found.plan.found and found.plan.found.left_out:
        text.append("To count what was left out, name every part in `balance_columns`, with `+`.")
    embed = page("Import preview", lines(*text), GOLD)
    if not found.plan.balances:
        return Screen(embed, content="No row can be taken. Mend the file.", private=True, file=file)
    label = "Import" if found.applied_at is None else "Import again"
    label += ", without those rows" if found.plan.refused else ""
    return replace(
        confirm("Nothing has changed yet.", label, routes.ConfirmImport, caller),
        embed=embed,
        file=file,
    )


def imported(accounts: int, total: Chips) -> Screen:
    return notice(f"Imported {count(accounts, 'balance')}, **{chips(total)}** in all.")


def export(csv_lines: list[bytes]) -> list[Screen]:
    header, *rows = csv_lines
    return [
        Screen(
            content=f"{count(len(part), 'balance')}, stakes in play included.",
            private=True,
            file=(f"balances{f'-{number}' if number > 1 else ''}.csv", b"".join([header, *part])),
        )
        for number, part in enumerate(_parts(rows), 1)
    ]
