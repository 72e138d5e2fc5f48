"""A league as its host sees it: its terms, their form, and the question before its end."""

from collections.abc import Collection
from dataclasses import replace

from casino.house import Caller
from casino.language import figure, tr, trn
from casino.tournaments.host.result_sheets import LEAGUE
from casino.tournaments.league.league_ending import has_championship, winners
from casino.tournaments.league.leagues import USUAL_EVENTS, LeagueStandings
from games.arena import MOST_PLAYERS
from storage.tournaments.leagues import League
from views import routes
from views.navigation import back
from views.screen import Button, Field, Form, Screen, digest, role_field
from views.text import lines, subhead
from views.tournaments import leagues, result_sheets
from views.tournaments.boxes import label, stated
from views.tournaments.questions import ask


def form(league: League | None, owner: int, barred: Collection[str] = ()) -> Form:
    held = league or League(0, "", 0, events=USUAL_EVENTS)

    def number(term: str, hint: str) -> Field:
        return Field(term, label(term), hint, str(getattr(held, term) or ""), required=False)

    fields = [
        Field("name", label("name"), "", held.name),
        number("best", tr("Left empty, all of a member's results count.")),
        number("events", tr("Left empty, it ends when a host says.")),
        number(
            "seats",
            tr("2 to {most}. Left empty, the top of the table wins.", most=figure(MOST_PLAYERS)),
        ),
        role_field("champion_role", label("champion_role"), "", held.champion_role),
    ]
    fields = [one for one in fields if one.value or one.name not in barred]
    title = tr("Edit the league") if league else tr("New league")
    if not held.open:
        title, fields = tr("Rename the league"), fields[:1]
    submit = routes.LeagueTyped(digest(fields), f"#{league.id}" if league else None)
    return Form(title, submit.id(owner), fields)


def _terms(league: League) -> list[str]:
    role = league.champion_role
    return [
        stated("best", str(league.best or tr("All"))),
        stated("events", str(league.events or tr("No limit"))),
        stated("seats", str(league.seats or tr("None"))),
        stated("champion_role", f"<@&{role}>" if role else tr("None")),
    ]


def manage(found: LeagueStandings, news: str = "") -> Screen:
    league, which = found.league, f"#{found.league.id}"
    text, tools = [subhead(news) if news else ""], []
    if league.open:
        played = trn("{n} event played.", "{n} events played.", league.played)
        text += [played, *_terms(league), tr("To add an event, pick this league under its Prizes.")]
        tools = [
            Button(tr("Edit"), routes.LeagueForm(which).id()),
            Button(tr("New event"), routes.NewEvent().id()),
            Button(tr("End it"), routes.EndLeague(which).id()),
        ]
    else:
        text.append(leagues.state(found))
        tools = [Button(tr("Rename"), routes.LeagueForm(which).id())]
        if found.championship:
            final = routes.ManageEvent(f"#{found.championship.id}")
            tools.insert(0, Button(tr("Championship"), final.id()))
    results = [result_sheets.button(f"{LEAGUE}{which}")] if league.played else []
    ways = [leagues.table_button(league), *results, back(routes.HostLeagues(0))]
    return Screen(leagues.embed(league, lines(*text)), [tools, ways], private=True)


def saved(found: LeagueStandings) -> Screen:
    return manage(found, tr("Saved"))


def _what_follows(found: LeagueStandings) -> str:
    if has_championship(found.league, found.rows):
        return tr(
            "Its championship is announced for its last event's time next week. You can move that."
        )
    if not found.rows:
        return tr("Nobody has points, so it has no champion.")
    if not (leaders := winners(found.rows)):
        return leagues.too_many_share()
    return tr("👑 It is won by {names}.", names=leagues.names(leaders))


def ask_end(caller: Caller, found: LeagueStandings) -> Screen:
    league, role = found.league, found.league.champion_role
    text = lines(
        subhead(tr("End the league?")),
        trn(
            "This closes its table after {n} event.",
            "This closes its table after {n} events.",
            league.played,
        ),
        tr("Any still to finish will not count."),
        _what_follows(found),
        stated("champion_role", f"<@&{role}>") if role and found.rows else "",
    )
    asked = ask(caller, tr("End it"), routes.ConfirmLeagueEnd, routes.ManageLeague(f"#{league.id}"))
    return replace(asked, embed=leagues.embed(league, text))
