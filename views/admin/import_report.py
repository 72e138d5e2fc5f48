"""An import's preview in plain text, for the command line and for the file in Discord."""

from collections.abc import Iterator, Mapping

from casino.importing.balance_rows import decimals
from casino.importing.balances import Preview
from casino.language import figure, tr


def printable(line: str) -> str:
    """With escapes for whatever a terminal might obey. Some languages need a no-break space."""
    return (
        "".join(c if c.isprintable() or c in "\xa0\u202f" else ascii(c)[1:-1] for c in line)
        if not line.isprintable()
        else line
    )


def summary(preview: Preview) -> Iterator[str]:
    yield from reading(preview)
    plan = preview.plan
    yield from _totals_added(preview) if plan.adds else _totals_set(preview)
    yield tr("Rows changed: {number}", number=figure(len(plan.changed)))
    yield tr("Rows that cannot be taken: {number}", number=figure(len(plan.refused)))


def reading(preview: Preview) -> Iterator[str]:
    """How the file was read, and then what of it was left out."""
    return map(printable, _reading(preview))


def _reading(preview: Preview) -> Iterator[str]:
    plan = preview.plan
    yield tr("Read as {form}", form=plan.form)
    if found := plan.found:
        if found.left_out:
            yield tr("Numbers left out: {columns}", columns=", ".join(found.left_out))
        if found.elsewhere:
            yield tr(
                "Rows of other servers, left out: {elsewhere}", elsewhere=figure(found.elsewhere)
            )
        given, pages = found.pages
        if len(given) < pages:
            yield tr(
                "Pages given: {given} of {pages}. The others are left out",
                given=figure(len(given)),
                pages=figure(pages),
            )


def _totals_added(preview: Preview) -> Iterator[str]:
    yield tr("Accounts to add to: {number}", number=figure(len(preview.plan.balances)))
    yield tr("Total: {total}", total=decimals(preview.total))
    if preview.newcomers and preview.starting_chips:
        yield tr(
            "New members, who each also get the starting {amount}: {number}",
            amount=decimals(preview.starting_chips),
            number=figure(preview.newcomers),
        )


def _totals_set(preview: Preview) -> Iterator[str]:
    plan = preview.plan
    yield tr("Accounts to set: {number}", number=figure(len(plan.balances)))
    yield tr("Total: {total}", total=decimals(preview.total))
    if broke := sum(not balance for balance in plan.balances.values()):
        yield tr("Set to 0, with nothing to start on: {broke}", broke=figure(broke))
    if preview.replaced:
        held = decimals(preview.replaced_chips)
        yield tr(
            "Balances replaced: {replaced}, now {held} in all",
            replaced=figure(preview.replaced),
            held=held,
        )


def remarks(preview: Preview) -> Iterator[str]:
    refused, changed = tr("Cannot take {row} ({id}): {why}."), tr("Changed {row} ({id}): {why}.")
    for words, rows in ((refused, preview.plan.refused), (changed, preview.plan.changed)):
        for where, id, text in rows:
            yield printable(words.format(row=where, id=id or tr("no id"), why=text))


def balances(preview: Preview, names: Mapping[int, str]) -> Iterator[str]:
    """Each as it is, and as it would be. `names` are for those of whom none is kept."""
    new = tr("new")
    for user_id in preview.plan.balances:
        was, after = preview.known.get(user_id), decimals(preview.after(user_id))
        who = f"{names.get(user_id) or (was.name if was else '')} ({user_id})".lstrip()
        yield printable(f"{who}: {decimals(was.worth) if was else new} → {after}")
