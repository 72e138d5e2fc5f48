"""The file of an event's or a league's results."""

from casino.language import tr, trn
from casino.tournaments.host.result_sheets import Sheet
from storage.tournaments.leagues import League
from views import routes
from views.navigation import back
from views.screen import Button, Screen
from views.text import sentences
from views.tournaments import leagues
from views.tournaments.terms import title


def button(which: str) -> Button:
    return Button(tr("Results"), routes.ResultSheet(which).id())


def sheet(found: Sheet) -> Screen:
    of, which = found.of, f"#{found.of.id}"
    way_back: routes.Route
    if isinstance(of, League):
        called, kind, is_final = leagues.title(of), "league", not of.open
        way_back = routes.ManageLeague(which)
    else:
        called, kind, is_final = title(of.terms), "event", of.over
        way_back = routes.ManageEvent(which)
    text = sentences(
        trn(
            "The results of {event}, for {n} member.",
            "The results of {event}, for {n} members.",
            found.members,
            event=called,
        ),
        "" if is_final else tr("It is not over, so they may change."),
    )
    file = f"{kind}-{of.id}-results.csv", found.csv
    return Screen(content=text, rows=[[back(way_back)]], private=True, file=file)
