"""An import's preview in plain text, which Discord and the command line both show."""

from collections.abc import Iterator

from casino.importing.balances import Preview
from games.chips import two_decimals


def _printable(line: str) -> str:
    return line if line.isprintable() else ascii(line)[1:-1]


def summary(preview: Preview) -> Iterator[str]:
    yield from map(_printable, _summary(preview))


def _summary(preview: Preview) -> Iterator[str]:
    plan = preview.plan
    yield f"Read as {plan.form}"
    if found := plan.found:
        if found.left_out:
            yield f"Numbers left out: {', '.join(found.left_out)}"
        if found.elsewhere:
            yield f"Rows of other servers, left out: {found.elsewhere:,}"
        given, pages = found.pages
        if len(given) < pages:
            yield f"Pages given: {len(given):,} of {pages:,}. The others are left out"
    yield f"Accounts to set: {len(plan.balances):,}"
    yield f"Total: {two_decimals(preview.total)}"
    if broke := sum(not balance for balance in plan.balances.values()):
        yield f"Set to 0, with nothing to start on: {broke:,}"
    if preview.replaced:
        held = two_decimals(preview.replaced_chips)
        yield f"Balances replaced: {preview.replaced:,}, now {held} in all"
    yield f"Rows changed: {len(plan.changed):,}"
    yield f"Rows that cannot be taken: {len(plan.refused):,}"


def remarks(preview: Preview) -> Iterator[str]:
    for verdict, rows in (("Cannot take", preview.plan.refused), ("Changed", preview.plan.changed)):
        for where, id, text in rows:
            yield _printable(f"{verdict} {where} ({id or 'no id'}): {text}.")
