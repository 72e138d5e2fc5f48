"""The lists of events and of leagues, for members and for hosts."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from casino.language import tr, trn
from casino.tournaments.league.leagues import LONGEST_NAME
from casino.tournaments.signup.listings import (
    LISTED,
    EventList,
    LeagueList,
    ListedEvent,
    ListedLeague,
)
from views import phone, routes
from views.navigation import back
from views.screen import GOLD, Button, Screen, numbered_pager, page
from views.text import dotted, lines, plain, subhead
from views.tournaments import buttons, leagues
from views.tournaments.events import state
from views.tournaments.fitting import longest_name, one_line
from views.tournaments.terms import LONGEST_TITLE, full_name, title


def _row(called: str, opens: routes.Route, moves: Sequence[Button] = ()) -> list[Button]:
    def row(letters: int) -> list[Button]:
        return [Button(plain(called, letters), opens.id()), *moves]

    return row(longest_name(LONGEST_TITLE, lambda letters: phone.wraps(row(letters))))


def _move(listed: ListedEvent | None) -> list[Button]:
    return buttons.next_move(listed.event, listed.own, listed.waiting_place) if listed else []


def _event(listed: ListedEvent) -> str:
    event, own = listed.event, listed.own
    headline, _ = state(event)
    is_in = own and not own.withdrawn and not event.over
    yours = tr("you are in") if is_in else tr("you are waiting") if listed.waiting_place else ""
    called = one_line(lambda letters: f"🏆 {title(event.terms, letters)}", LONGEST_TITLE)
    return lines(called, dotted(headline, yours))


def _league(listed: ListedLeague) -> str:
    league = listed.league
    called = one_line(lambda letters: f"🏅 {leagues.title(league, letters)}", LONGEST_NAME)
    if league.ended_at:
        return lines(called, leagues.ending(league, listed.champions))
    return lines(called, leagues.coming(listed.next_event))


def _turning(found: EventList | LeagueList, to: Callable[[int], routes.Route]) -> list[Button]:
    return numbered_pager(found.page, LISTED, found.total, lambda number: to(number).id())


def _list(heading: str, text: Sequence[str], rows: Sequence[Sequence[Button]]) -> Screen:
    return Screen(page("", lines(*text), GOLD).set_author(name=heading), rows, private=True)


def _events_on(found: EventList) -> str:
    on = trn("{n} event on the calendar", "{n} events on the calendar", found.unfinished)
    return subhead(on if found.unfinished else tr("No event is on"))


def events(found: EventList) -> Screen:
    rows = [
        _row(full_name(one.event.terms), routes.OpenEvent(f"#{one.event.id}"), _move(one))
        for one in found.events
    ]
    text = [_events_on(found), *map(_event, found.events)]
    if not found.total:
        text.append(tr("When a host announces one, you can join it here."))
    ways = [Button(tr("Leagues"), routes.LeaguesPage(0).id()), back()]
    return _list(tr("Events"), text, [*rows, _turning(found, routes.Events), ways])


def host_events(found: EventList) -> Screen:
    rows = [
        _row(full_name(one.event.terms), routes.ManageEvent(f"#{one.event.id}"))
        for one in found.events
    ]
    ways = [
        Button(tr("New event"), routes.NewEvent().id(), ButtonStyle.primary),
        Button(tr("Leagues"), routes.HostLeagues(0).id()),
        back(),
    ]
    text = [_events_on(found), *map(_event, found.events)]
    return _list(tr("Hosting"), text, [*rows, _turning(found, routes.HostEvents), ways])


def _leagues(found: LeagueList) -> list[str]:
    what = tr("A league adds up the results of several events.")
    return [*map(_league, found.leagues)] or [subhead(tr("There is no league yet")), what]


def league_list(found: LeagueList) -> Screen:
    rows = [
        _row(one.league.name, routes.LeaguePage(f"#{one.league.id}", 0), _move(one.next_event))
        for one in found.leagues
    ]
    ways = [back(routes.Events(0))]
    return _list(tr("Leagues"), _leagues(found), [*rows, _turning(found, routes.LeaguesPage), ways])


def host_leagues(found: LeagueList) -> Screen:
    rows = [
        _row(one.league.name, routes.ManageLeague(f"#{one.league.id}")) for one in found.leagues
    ]
    new = Button(tr("New league"), routes.LeagueForm().id(), ButtonStyle.primary)
    ways = [new, back(routes.HostTools())]
    return _list(tr("Leagues"), _leagues(found), [*rows, _turning(found, routes.HostLeagues), ways])
