"""One event as one member sees it: their part in it, its terms in full, and their result."""

from collections.abc import Callable

from casino.language import figure, tr
from casino.tournaments.signup.lookup import Standings
from casino.tournaments.signup.regulars import Part
from games.rulebook import Rulebook
from storage.tournaments.tournaments import Status, Terms
from views import routes
from views.navigation import back
from views.screen import GOLD, Button, Screen, page
from views.text import chips, count, lines, subhead
from views.tournaments import buttons, series, team_race
from views.tournaments.events import card, own_standing
from views.tournaments.fitting import paged
from views.tournaments.terms import heading, in_full


def _own_part(games: Rulebook, found: Standings) -> str:
    if found.waiting_place:
        place = figure(found.waiting_place)
        return tr("You are number **{place}** on the waiting list.", place=place)
    if found.own is None or found.event.status == Status.REFUNDED:
        return ""
    rank, entrant = found.own
    if entrant.withdrawn:
        return tr("You were disqualified.") if entrant.disqualified else tr("You were withdrawn.")
    return lines(
        own_standing(games, found.event, rank, entrant) or tr("✅ You are in this event."),
        team_race.own_team(found.event.terms, entrant.team),
    )


def event_page(
    games: Rulebook, found: Standings, part: Part | None = None, *, hosts: bool = False
) -> Screen:
    event, own = found.event, found.own[1] if found.own else None
    is_in = own is not None and not own.withdrawn and not event.over
    moves = [*buttons.next_move(event, own, found.waiting_place), *buttons.re_entry(event, own)]
    if own and event.status == Status.DONE:
        moves.append(buttons.own_result(event))
    if (is_in or found.waiting_place) and not event.closed_at:
        moves.append(buttons.leave(event))
    unreminded = own and is_in and own.player.no_reminders
    reminders = [Button(tr("Remind me"), routes.StartReminders().id())] if unreminded else []
    reading = [buttons.standings(event), buttons.details(event), back(routes.Events(0))]
    rows = [
        [*moves, *(series.resume(event) if hosts else ())],
        series.moves(part),
        [*buttons.teams(event), *reminders],
        reading,
    ]
    return card(games, found, rows, notes=[_own_part(games, found), series.own_part(part)])


def terms_page(
    terms: Terms, told: list[str], number: int, turn_to: Callable[[int], str], row: list[Button]
) -> Screen:
    def draw(text: str, turning: list[Button]) -> Screen:
        return Screen(heading(page("", text), terms), [turning, row], private=True)

    return paged(draw, told, number, turn_to, most=len(told))


def details(games: Rulebook, found: Standings, number: int) -> Screen:
    event, which = found.event, f"#{found.event.id}"
    told = in_full(games, event.terms, found.league, event)
    move = buttons.next_move(event, found.own[1] if found.own else None, found.waiting_place)
    row = [*move, back(routes.OpenEvent(which))]
    return terms_page(
        event.terms, told, number, lambda to: routes.EventDetails(which, to).id(), row
    )


def own_result(games: Rulebook, found: Standings) -> Screen:
    event, text = found.event, tr("You did not play in this one.")
    if found.own:
        _, entrant = found.own
        won = tr("You won {amount}", amount=chips(entrant.prize))
        text = lines(
            subhead(won) if entrant.prize and not entrant.withdrawn else "",
            _own_part(games, found),
            tr("League: {points}", points=count(entrant.points, "point")) if entrant.points else "",
        )
    row = [buttons.standings(event), back(routes.OpenEvent(f"#{event.id}"))]
    if found.league:
        row.insert(1, Button(tr("League"), routes.LeaguePage(f"#{found.league.id}", 0).id()))
    return Screen(heading(page("", text, GOLD), event.terms), [row], private=True)
