"""A league's table, and the news of its champion."""

from collections.abc import Sequence

import discord

from casino.language import figure, tr, trn
from casino.tournaments.league.league_ending import winners
from casino.tournaments.league.leagues import LONGEST_NAME, PAGE, LeagueStandings
from casino.tournaments.signup.listings import ListedEvent
from storage.accounts import Account
from storage.tournaments.league_table import Row
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Status
from views import routes
from views.navigation import back, home
from views.screen import GOLD, Button, Screen, page
from views.text import (
    and_more,
    count,
    dotted,
    inert,
    lines,
    medal,
    name,
    plain,
    sentences,
    subhead,
    when,
)
from views.tournaments import buttons, events, team_race, terms
from views.tournaments.fitting import apart, one_line, paged

_NAMED = 2
_LONGEST_NAME, _AMONG_OTHERS = 32, 16


def title(league: League, most: int = LONGEST_NAME) -> str:
    return f"**{inert(league.name, most)}**"


def embed(league: League, text: str) -> discord.Embed:
    return page("", text, GOLD).set_author(name=f"🏅 {plain(league.name, LONGEST_NAME)}")


def choice(league: League) -> str:
    return dotted(plain(league.name, LONGEST_NAME), f"#{league.id}")


def names(members: Sequence[Account]) -> str:
    return and_more([f"**{name(one.name, _AMONG_OTHERS)}**" for one in members], _NAMED)


def ending(league: League, champions: Sequence[Account]) -> str:
    if not champions:
        return tr("It ended {time} with no champion.", time=when(league.ended_at, "D"))
    return tr(
        "👑 Won by {names} on {time}.", names=names(champions), time=when(league.ended_at, "D")
    )


def coming(listed: ListedEvent | None) -> str:
    if listed is None:
        return tr("Its next event is not announced yet.")

    def called(letters: int) -> str:
        return tr("Next: {event}", event=terms.title(listed.event.terms, letters))

    headline, _ = events.state(listed.event)
    is_in = listed.own and not listed.own.withdrawn
    yours = tr("you are in") if is_in else ""
    return lines(one_line(called, terms.LONGEST_TITLE), dotted(headline, yours))


def state(found: LeagueStandings) -> str:
    league, final = found.league, found.championship
    if league.ended_at:
        return ending(league, found.champions)
    if final and final.status != Status.WAITING:
        return tr("Its championship has begun.")
    if final:
        return tr("Its table is closed, and its championship is to come.")
    so_far = trn("{n} event played.", "{n} events played.", league.played)
    if league.events:
        so_far = trn(
            "{played} of {n} event played.",
            "{played} of {n} events played.",
            league.events,
            played=league.played,
        )
    seats = trn(
        "The top {n} plays a championship.", "The top {n} play a championship.", league.seats
    )
    return sentences(so_far, seats if league.seats else "")


def scoring(league: League) -> str:
    best = trn("The best {n} result will count.", "The best {n} results will count.", league.best)
    return sentences(
        tr("A point for qualifying, and one for each qualifier beaten."),
        best if league.best else "",
    )


def _row(row: Row, events: int) -> str:
    moved = row.before - row.rank
    movement = (
        tr("new") if not row.before else f"▲{moved}" if moved > 0 else f"▼{-moved}" if moved else ""
    )

    def line(letters: int) -> str:
        who = f"{medal(row.rank)} {name(row.player.name, letters)}"
        return dotted(who, f"**{figure(row.points)}**", movement * (events > 1))

    return one_line(line, _LONGEST_NAME)


def _own(found: LeagueStandings) -> str:
    own = found.own
    if own is None:
        return tr("You have no points in this league.")
    told = trn(
        "You are number **{rank}**, with {points} from {n} event.",
        "You are number **{rank}**, with {points} from {n} events.",
        own.played,
        rank=figure(own.rank),
        points=count(own.points, "point"),
    )
    if found.last_seat is None:
        return told
    points = found.last_seat.points
    to_reach = trn("The last seat has {n} point.", "The last seat has {n} points.", points)
    return sentences(told, to_reach)


def standings(
    found: LeagueStandings, next_event: ListedEvent | None, owner: int, number: int
) -> Screen:
    league, which = found.league, f"#{found.league.id}"
    rows = [_row(row, league.played) for row in found.rows]
    if 0 < league.seats < len(rows):
        rows[league.seats - 1] += "\n" + tr("✂️ *The cut for the championship*")
    ways, onward = [*_teams_button(found), back(routes.LeaguesPage(0))], []
    if next_event:
        move = buttons.next_move(next_event.event, next_event.own, next_event.waiting_place)
        onward = [*move, buttons.open_page(next_event.event, tr("Next event"))]
    moves = [onward, ways] if found.teams else [[*onward, *ways]]
    own = _own(found) if found.rows else tr("Nobody has points yet.")
    above = own if league.open else lines(subhead(state(found)), own)
    below = "" if league.ended_at else coming(next_event)
    small_print = sentences(state(found) if league.open else "", scoring(league))

    def draw(text: str, turning: list[Button]) -> Screen:
        # With no rows, as when its room is measured, it keeps the gap that they will have.
        table = embed(league, lines(above, f"\n{text}" if rows else "", apart(below)))
        return Screen(table.set_footer(text=small_print), [turning, *moves], private=True)

    return paged(draw, rows, number, lambda to: routes.LeaguePage(which, to).id(owner), PAGE)


def _teams_button(found: LeagueStandings) -> list[Button]:
    table = routes.LeagueTeams(f"#{found.league.id}", 0)
    return [Button(tr("Teams"), table.id())] if found.teams else []


def team_table(found: LeagueStandings, number: int) -> Screen:
    league, which = found.league, f"#{found.league.id}"
    above = team_race.headline(found.teams, decided=not league.open) or tr("No team has scored.")
    rows = [
        lines(team_race.row(one, count(len(one.results), "event")), why)
        for one, why in zip(found.teams, team_race.tie_breaks(found.teams), strict=True)
    ]
    small_print = tr("A team's scores in the league's events are added up.")

    def draw(text: str, turning: list[Button]) -> Screen:
        table = embed(league, lines(above, f"\n{text}")).set_footer(text=small_print)
        return Screen(table, [turning, [back(routes.LeaguePage(which, 0))]], private=True)

    return paged(draw, rows, number, lambda to: routes.LeagueTeams(which, to).id(), PAGE)


def table_button(league: League) -> Button:
    return Button(tr("Standings"), routes.LeaguePage(f"#{league.id}", 0).id())


def too_many_share() -> str:
    return tr("More than two share first place, so there is no champion.")


def _how_it_ended(found: LeagueStandings) -> str:
    league, final = found.league, found.championship
    if not found.champions:
        is_shared = league.won_in_play or (found.rows and not winners(found.rows))
        return too_many_share() if is_shared else ""
    if final is None or league.won_in_play:
        return ""
    return tr("Its championship gave no winner, so the top of the table takes it.")


def won(found: LeagueStandings, role_trouble: str) -> Screen:
    league = found.league
    text = lines(
        subhead(ending(league, found.champions)),
        _how_it_ended(found),
        role_trouble,
        apart(team_race.result(found.teams, decided=True)),
    )
    return Screen(embed(league, text), [[table_button(league), *_teams_button(found), home()]])
