"""A disqualification after the finish: all that it changed, and what it could not recover."""

from collections.abc import Iterable, Iterator, Sequence

from casino.language import figure, tr, trn
from casino.tournaments.host.corrections import Report
from views import phone, routes
from views.screen import GREY, Button, Screen, page
from views.text import and_more, chips, inert, lines, name, sentences, signed, subhead
from views.tournaments import buttons, team_race
from views.tournaments.fitting import Spare, apart, paged
from views.tournaments.terms import heading, title

_LONGEST_NAME = 14
_LONGEST_TITLE = 24
_MOST_PAID = 10  # only a tie makes more, and the standings have them all


def _names(report: Report, ids: Sequence[int]) -> str:
    return and_more([f"**{name(report.names[id], _LONGEST_NAME)}**" for id in ids], 3)


def _result(report: Report) -> Iterator[str]:
    changes = report.changes
    if changes.stopped_counting:
        yield tr("Too few qualifiers are left for a title.")
    if changes.titles_lost:
        yield tr("The title is taken from {names}.", names=_names(report, changes.titles_lost))
    if changes.crowned:
        names = _names(report, changes.crowned)
        if not report.event.counts:
            yield tr("First place goes to {names}.", names=names)
        elif len(changes.crowned) == 1:
            yield tr("{names} takes the title.", names=names)
        else:
            yield tr("{names} share the title.", names=names)
    if moved := changes.moved_up:
        yield Spare(trn("{n} player moves up a place.", "{n} players move up a place.", moved))


def _role(report: Report) -> Iterator[str]:
    changes, role = report.changes, f"<@&{report.event.terms.champion_role}>"
    if changes.role_lost:
        names = _names(report, changes.role_lost)
        yield Spare(tr("{role} is taken from {names}.", role=role, names=names))
    if changes.role_gained:
        names = _names(report, changes.role_gained)
        yield Spare(tr("{role} goes to {names}.", role=role, names=names))


def _chips(report: Report) -> Iterator[str]:
    changes = report.changes
    if changes.bets_recalled:
        amount = chips(changes.bets_recalled)
        yield Spare(tr("Undealt bets of {amount} were recalled.", amount=amount))
    if changes.tickets_recalled:
        amount = chips(changes.tickets_recalled)
        yield Spare(tr("Unused tickets that cost {amount} were recalled.", amount=amount))
    for terms in report.recalled:
        event = title(terms, _LONGEST_TITLE)
        yield Spare(tr("The entry to {event} was cancelled, to recall its buy-in.", event=event))
    if changes.taken_back:
        yield tr("**{amount}** of the prize was taken back.", amount=chips(changes.taken_back))
    if changes.taken_back and not changes.paid:
        yield Spare(tr("Nobody else has a claim to it, so it leaves the game."))
    if changes.paid:
        paid = [f"{name(report.names[id], _LONGEST_NAME)} {signed(up)}" for id, up in changes.paid]
        yield Spare(tr("It went to: {shares}.", shares=and_more(paid, _MOST_PAID)))
    if forfeited := sum(up for id, up in changes.paid if not report.names[id]):
        yield Spare(
            tr(
                "{amount} of it was due to erased accounts, and is forfeited.",
                amount=chips(forfeited),
            )
        )
    if changes.unrecovered:
        yield sentences(
            tr("⚠️ **{amount}** could not be recovered.", amount=chips(changes.unrecovered)),
            tr("Balances have been reset since.") if changes.was_reset else "",
        )


def _league(report: Report) -> Iterator[str]:
    changes, cheat = report.changes, f"**{name(report.cheat.name, _LONGEST_NAME)}**"
    if lost := changes.points_lost:
        yield trn("{name} loses {n} point.", "{name} loses {n} points.", lost, name=cheat)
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
        yield tr("The championship seat is taken from {names}.", names=names)
    if changes.seated:
        yield tr("The seat goes to {names}.", names=_names(report, changes.seated))


def _teams(report: Report) -> Iterator[str]:
    changes, teams = report.changes, {team.role_id: team for team in report.event.terms.teams}
    if changes.teams_won:
        winners = team_race.names([teams[id] for id in changes.teams_won])
        yield tr("The team race goes to {teams}.", teams=f"**{winners}**")
    if rescored := changes.teams_rescored:
        scores = ", ".join(
            f"{inert(teams[id].name, _LONGEST_NAME)} {figure(before)} → {figure(after)}"
            for id, before, after in rescored
        )
        yield Spare(tr("Team scores change: {scores}.", scores=scores))
    if changes.team_table_changed:
        yield Spare(tr("The league's team table changes too."))


def _paragraphs(report: Report, role_trouble: str = "") -> list[list[str]]:
    league = sentences(*_league(report))
    if league and report.league:
        league = lines(f"**{inert(report.league.name, _LONGEST_TITLE)}**", league)
    told = [
        [*_result(report), *_role(report), Spare(role_trouble)],
        [*_chips(report)],
        [league],
        [*_teams(report)],
    ]
    return [[line for line in paragraph if line] for paragraph in told]


def _spaced(paragraphs: Iterable[Sequence[str]]) -> list[str]:
    """Their lines, with a gap between one paragraph and the next."""
    spaced: list[str] = []
    for first, *rest in filter(None, paragraphs):
        spaced += [apart(first) if spaced else first, *rest]
    return spaced or [tr("Nothing else changes.")]


def _screen(
    report: Report, text: str, rows: Sequence[Sequence[Button]], *, private: bool
) -> Screen:
    headline = subhead(tr("{name} is disqualified", name=name(report.cheat.name, _LONGEST_NAME)))
    embed = heading(page("", lines(headline, text), GREY), report.event.terms)
    return Screen(embed, rows, private=private)


def _page_id(report: Report, number: int) -> str:
    return routes.CorrectionPage(report.event.id, report.cheat.id, number).id()


def news(report: Report, role_trouble: str) -> Screen:
    """For the channel. If it would not fit a phone, its lesser lines are left under Changes."""
    told = _paragraphs(report, role_trouble)
    standings, own = buttons.standings(report.event), buttons.own_result(report.event)
    whole = _screen(report, lines(*_spaced(told)), [[standings, own]], private=False)
    if phone.fits(whole):
        return whole
    main = ([line for line in paragraph if not isinstance(line, Spare)] for paragraph in told)
    text = lines(*_spaced(main), tr("There is more under **Changes**."))
    row = [Button(tr("Changes"), _page_id(report, 0)), standings]
    return _screen(report, text, [row], private=False)


def in_full(report: Report, number: int, way_back: Button) -> Screen:
    def draw(text: str, turning: list[Button]) -> Screen:
        rows = [turning, [buttons.standings(report.event), way_back]]
        return _screen(report, text, rows, private=True)

    parts = _spaced(_paragraphs(report))
    return paged(draw, parts, number, lambda to: _page_id(report, to), most=len(parts))
