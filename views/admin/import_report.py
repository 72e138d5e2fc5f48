"""An import's preview in plain text, which Discord and the command line both show."""

from collections.abc import Iterator

from casino.importing.balances import Preview
from games.chips import two_decimals


def summary(preview: Preview) -> Iterator[str]:
    plan = preview.plan
    yield f"Read as {plan.form}"
    yield f"Accounts to set: {len(plan.balances):,}"
    yield f"Total: {two_decimals(preview.total)}"
    if preview.replaced:
        held = two_decimals(preview.replaced_chips)
        yield f"Balances replaced: {preview.replaced:,}, now {held} in all"
    yield f"Rows changed: {len(plan.changed):,}"
    yield f"Rows that cannot be taken: {len(plan.refused):,}"


def remarks(preview: Preview) -> Iterator[str]:
    for verdict, rows in (("Cannot take", preview.plan.refused), ("Changed", preview.plan.changed)):
        for where, id, text in rows:
            line = f"{verdict} {where} ({id or 'no id'}): {text}."
            yield line if line.isprintable() else ascii(line)[1:-1]
