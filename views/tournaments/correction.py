"""A disqualification after the finish: all that it changed, and what it could not recover."""

from collections.abc import Iterator, Sequence

from casino.language import tr, trn
from casino.tournaments.corrections import Report
from views import phone, routes
from views.screen import GREY, Button, Screen, page
from views.text import and_more, chips, inert, lines, name, sentences, signed, subhead
from views.tournaments.fitting import paged
from views.tournaments.terms import heading, title

_LONGEST_NAME = 14
_LONGEST_TITLE = 24
_MOST_PAID = 10  # only a tie makes more, and the standings have them all


def _names(report: Report, ids: Sequence[int]) -> str:
    return and_more([f"**{name(report.names[id], _LONGEST_NAME)}**" for id in ids], 3)


def _result(report: Report) -> Iterator[str]:
    changes = report.changes
    if changes.crowned:
        names, alone = _names(report, changes.crowned), len(changes.crowned) == 1
        if report.event.counts:
            yield (
                tr("{names} takes the title.", names=names)
                if alone
                else tr("{names} share the title.", names=names)
            )
        else:
            yield tr("First place goes to {names}.", names=names)
    if changes.stopped_counting:
        yield tr("Too few qualifiers are left for a title.")
    if changes.titles_lost:
        yield tr("The title is taken from {names}.", names=_names(report, changes.titles_lost))
    if changes.moved_up:
        yield trn("{n} player moves up a place.", "{n} players move up a place.", changes.moved_up)


def _role(report: Report) -> Iterator[str]:
    changes, role = report.changes, f"<@&{report.event.terms.champion_role}>"
    if changes.role_lost:
        yield tr(
            "{role} is taken from {names}.", role=role, names=_names(report, changes.role_lost)
        )
    if changes.role_gained:
        yield tr("{role} goes to {names}.", role=role, names=_names(report, changes.role_gained))


def _chips(report: Report) -> Iterator[str]:
    changes = report.changes
    if changes.bets_recalled:
        amount = chips(changes.bets_recalled)
        yield tr("Their undealt bets of {amount} were recalled.", amount=amount)
    for terms in report.recalled:
        event = title(terms, _LONGEST_TITLE)
        yield tr("Their buy-in was recalled from {event}, with their place in it.", event=event)
    if changes.taken_back:
        yield tr("**{amount}** of their prize was taken back.", amount=chips(changes.taken_back))
    if changes.paid:
        paid = [f"{name(report.names[id], _LONGEST_NAME)} {signed(up)}" for id, up in changes.paid]
        yield tr("It went to: {shares}.", shares=and_more(paid, _MOST_PAID))
    if changes.unrecovered:
        yield sentences(
            tr("⚠️ **{amount}** could not be recovered.", amount=chips(changes.unrecovered)),
            tr("Balances have been reset since.") if changes.was_reset else "",
        )


def _league(report: Report) -> Iterator[str]:
    changes = report.changes
    if changes.points_lost:
        yield trn("They lose {n} point.", "They lose {n} points.", changes.points_lost)
    if changes.others_rescored:
        yield trn(
            "The points of {n} other player change.",
            "The points of {n} other players change.",
            changes.others_rescored,
        )
    if changes.league_lost:
        yield tr("The league is taken from {names}.", names=_names(report, changes.league_lost))
    if changes.league_won:
        yield tr("The league goes to {names}.", names=_names(report, changes.league_won))
    if changes.unseated:
        names = _names(report, changes.unseated)
        yield tr("A championship seat is taken from {names}.", names=names)
    if changes.seated:
        yield tr("A championship seat goes to {names}.", names=_names(report, changes.seated))


def _parts(report: Report, role_trouble: str) -> list[str]:
    """A page may end between any two."""
    league = sentences(*_league(report))
    if league and report.league:
        league = lines(f"**{inert(report.league.name, _LONGEST_TITLE)}**", league)
    groups = ([*_result(report), *_role(report), role_trouble], [*_chips(report)], [league])
    parts: list[str] = []
    for first, *rest in filter(None, ([line for line in group if line] for group in groups)):
        parts += [f"\n{first}" if parts else first, *rest]
    return parts or [tr("Nothing else changes.")]


def _screen(
    report: Report, text: str, rows: Sequence[Sequence[Button]], *, private: bool
) -> Screen:
    headline = subhead(tr("{name} is disqualified", name=name(report.cheat.name, _LONGEST_NAME)))
    embed = heading(page("", lines(headline, text), GREY), report.event.terms)
    return Screen(embed, rows, private=private)


def _standings(report: Report) -> Button:
    return Button(tr("Standings"), routes.Standings(f"#{report.event.id}").id())


def _page_id(report: Report, number: int) -> str:
    return routes.CorrectionPage(report.event.id, report.cheat.id, number).id()


def news(report: Report, role_trouble: str) -> Screen:
    """For the channel. What does not fit a phone is under Details."""
    parts = _parts(report, role_trouble)
    row = [
        _standings(report),
        Button(tr("My result"), routes.OwnResult(f"#{report.event.id}").id()),
    ]
    screen = _screen(report, lines(*parts), [row], private=False)
    while phone.height(screen) > phone.TALLEST and len(parts) > 1:
        parts.pop()
        text = lines(*parts, tr("There is more under **Details**."))
        row = [Button(tr("Details"), _page_id(report, 0)), _standings(report)]
        screen = _screen(report, text, [row], private=False)
    return screen


def in_full(report: Report, number: int, way_back: Button) -> Screen:
    def draw(text: str, turning: list[Button]) -> Screen:
        return _screen(report, text, [turning, [_standings(report), way_back]], private=True)

    parts = _parts(report, "")
    return paged(draw, parts, number, lambda to: _page_id(report, to), most=len(parts))
