"""An event's teams: which of them a member plays for, and who is scoring for each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from discord import ButtonStyle

from casino.language import figure, tr, trn
from casino.tournaments.results.team_scores import Scorer
from casino.tournaments.results.teams import Choice
from casino.tournaments.team_standings import TeamStandings
from storage.tournaments.tournaments import Status, Team
from views import phone, routes
from views.navigation import back
from views.screen import GOLD, Button, Screen, page
from views.text import chips, count, dotted, lines, name, plain, subhead
from views.tournaments import buttons, team_race
from views.tournaments.events import sealed, state
from views.tournaments.fitting import one_line, paged
from views.tournaments.terms import heading

_BUTTON_ROWS = 5
_LONGEST_LABEL, _LONGEST_TEAM, _LONGEST_NAME = 40, 32, 12
_SCORERS_TOGETHER = 5  # a page may end after so many


def _answers(
    teams: Sequence[Team], answer: Callable[[Team], Button], way_back: Button
) -> list[list[Button]]:
    """In one row if they fit it. Else a row each, or two to a row, with names cut to fit."""

    def fitted(some: Sequence[Team], *more: Button) -> list[Button]:
        for letters in range(_LONGEST_LABEL, 3, -1):
            row = [*(replace(answer(one), label=plain(one.name, letters)) for one in some), *more]
            if not phone.wraps(row):
                break
        return row

    together = [replace(answer(team), label=plain(team.name, _LONGEST_LABEL)) for team in teams]
    if not phone.wraps(together):
        return [together, [way_back]]
    each = 1 if len(teams) < _BUTTON_ROWS else 2
    rows = [teams[at : at + each] for at in range(0, len(teams), each)]
    last = rows.pop() if len(rows) == _BUTTON_ROWS else ()
    return [*map(fitted, rows), fitted(last, way_back)]


def ask(choice: Choice, answer: Callable[[int], routes.Route], price: int = 0) -> Screen:
    """`answer` is given a team's role, and `price` is what pressing it costs."""
    event = choice.event
    style = ButtonStyle.success if price else ButtonStyle.primary
    text = lines(
        subhead(tr("Which team do you play for?")),
        tr("It stays your team for the whole event."),
        tr("The buy-in is **{amount}**.", amount=chips(price)) if price else "",
    )
    rows = _answers(
        choice.teams,
        lambda team: Button(team.name, answer(team.role_id).id(), style),
        back(routes.OpenEvent(f"#{event.id}")),
    )
    return Screen(heading(page("", text), event.terms), rows, private=True)


def ask_to_join(choice: Choice) -> Screen:
    which, price = f"#{choice.event.id}", choice.event.terms.buy_in
    return ask(choice, lambda role_id: routes.Join(which, price, role_id), price)


def _own_part(found: TeamStandings, viewer: int) -> str:
    terms, team, points = found.event.terms, found.own_team, found.own_points
    if team is None:
        return tr("You have no team yet. Pick one before the start.") if found.to_pick else ""
    told = team_race.own_team(terms, team.role_id)
    if any(one.entrant.player.user_id == viewer for one in found.counting[team]):
        scored = trn("You score **{n}** point for it.", "You score **{n}** points for it.", points)
        return lines(told, scored)
    return lines(told, tr("Your result is not among its best.") if points else "")


def _scorers(scorers: Sequence[Scorer]) -> list[str]:
    each = [
        f"{name(one.entrant.player.name, _LONGEST_NAME)}\N{NO-BREAK SPACE}{figure(one.points)}"
        for one in scorers
    ]
    starts = range(0, len(each), _SCORERS_TOGETHER)
    return [", ".join(each[at : at + _SCORERS_TOGETHER]) for at in starts]


def _unscored(team: Team, size: int) -> str:
    def told(letters: int) -> str:
        return dotted(team_race.called(team, letters), count(size, "player"))

    return one_line(told, _LONGEST_TEAM)


def _parts(found: TeamStandings) -> Iterator[str]:
    """Between which a page may end."""
    for score, why in zip(found.race, team_race.tie_breaks(found.race), strict=True):
        first, *rest = _scorers(found.counting[score.team])
        yield lines(team_race.row(score), why, first)
        yield from rest
    scoring = {score.team for score in found.race}
    for team in found.event.terms.teams:
        if team not in scoring:
            yield _unscored(team, found.sizes.get(team.role_id, 0))


def _how_it_stands(found: TeamStandings) -> str:
    event = found.event
    if event.status in (Status.WAITING, Status.REFUNDED):
        return ""
    race = team_race.headline(found.race, decided=event.over)
    return lines(*sealed(event)) or race or tr("No team has scored.")


def standings(found: TeamStandings, viewer: int, number: int) -> Screen:
    event, which = found.event, f"#{found.event.id}"
    headline, _ = state(event)
    above = lines(subhead(headline), _how_it_stands(found), _own_part(found, viewer))
    ways = [buttons.standings(event), back(routes.OpenEvent(which))]
    if found.to_pick:
        ways.insert(0, Button(tr("Pick a team"), routes.PickTeam(which).id(), ButtonStyle.primary))

    def draw(text: str, turning: list[Button]) -> Screen:
        # With no rows, as when its room is measured, it keeps the gap that they will have.
        embed = heading(page("", lines(above, f"\n{text}"), GOLD), event.terms)
        embed.set_footer(text=team_race.scoring(event.terms))
        return Screen(embed, [turning, ways], private=True)

    parts = list(_parts(found))
    return paged(draw, parts, number, lambda to: routes.TeamsPage(which, to).id(), len(parts))
