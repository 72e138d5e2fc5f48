"""A league's table, the list of leagues, and what their hosts are told."""

from collections.abc import Sequence

from casino.house import Caller
from casino.language import figure, tr, trn
from casino.tournaments.league_table import Row
from casino.tournaments.leagues import LISTED, LONGEST_NAME, LeagueStandings, has_championship
from storage.accounts import Account
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Status
from views import routes
from views.screen import BY_AGE, GOLD, Screen, confirm, notice, numbered_pager, page, pager
from views.text import and_more, count, dotted, inert, lines, medal, name, plain, sentences, when

PAGE = 10
_NAMED = 3


def title(league: League) -> str:
    return f"**{inert(league.name, LONGEST_NAME)}**"


def choice(league: League) -> str:
    return dotted(plain(league.name, LONGEST_NAME), f"#{league.id}")


def _names(champions: Sequence[Account]) -> str:
    return and_more([f"**{name(one.name)}**" for one in champions], _NAMED)


def _ending(league: League, champions: Sequence[Account]) -> str:
    if not champions:
        return tr("It ended {time} with no champion.", time=when(league.ended_at, "D"))
    return tr(
        "👑 Won by {names} on {time}.", names=_names(champions), time=when(league.ended_at, "D")
    )


def _state(found: LeagueStandings) -> str:
    league, final = found.league, found.championship
    if league.ended_at:
        return _ending(league, found.champions)
    if final and final.status != Status.WAITING:
        return tr("Its championship, `#{number}`, has begun.", number=final.id)
    if final:
        return tr(
            "Its championship, `#{number}`, starts {time}.",
            number=final.id,
            time=when(final.terms.start or 0, "F"),
        )
    so_far = trn("{n} event played.", "{n} events played.", found.events)
    if league.events:
        so_far = trn(
            "{played} of {n} event played.",
            "{played} of {n} events played.",
            league.events,
            played=found.events,
        )
    seats = trn(
        "The top {n} plays a championship.", "The top {n} play a championship.", league.seats
    )
    return sentences(so_far, seats if league.seats else "")


def _scoring(league: League) -> str:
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
    return dotted(
        f"{medal(row.rank)} {name(row.player.name)}",
        f"**{figure(row.points)}**",
        movement * (events > 1),
    )


def _own(found: LeagueStandings, owner: int) -> str:
    own = next((row for row in found.rows if row.player.user_id == owner), None)
    if own is None:
        return tr("You have no points in this league.")
    told = trn(
        "You are number **{rank}**, with {points} from {n} event.",
        "You are number **{rank}**, with {points} from {n} events.",
        own.played,
        rank=figure(own.rank),
        points=count(own.points, "point"),
    )
    seats = found.league.seats
    if found.league.open and 0 < seats <= found.rows.index(own):
        return sentences(
            told,
            trn(
                "The last seat has {n} point.",
                "The last seat has {n} points.",
                found.rows[seats - 1].points,
            ),
        )
    return told


def standings(found: LeagueStandings, owner: int, number: int) -> Screen:
    league, first, rows = found.league, number * PAGE, []
    for at, row in enumerate(found.rows[first : first + PAGE], first + 1):
        rows.append(_row(row, found.events))
        rows += [tr("✂️ *The cut for the championship*")] * (at == league.seats < len(found.rows))
    text = lines(_state(found), *rows, _own(found, owner))
    embed = page("", text, GOLD).set_author(name=f"🏅 {plain(league.name, LONGEST_NAME)}")
    turning = numbered_pager(
        number, PAGE, len(found.rows), lambda to: routes.LeaguePage(f"#{league.id}", to).id(owner)
    )
    return Screen(embed.set_footer(text=_scoring(league)), [turning], private=True)


def listing(found: Sequence[tuple[League, Sequence[Account]]], owner: int, number: int) -> Screen:
    if not found:
        return notice(
            tr("There is no league yet. Anyone with Manage Events can run `/host league`.")
        )
    rows = (
        f"{title(league)} `#{league.id}`\n"
        + (_ending(league, champions) if league.ended_at else tr("On now."))
        for league, champions in found[:LISTED]
    )
    back = routes.LeaguesPage(number - 1).id(owner) if number else None
    on = routes.LeaguesPage(number + 1).id(owner) if len(found) > LISTED else None
    return Screen(page(tr("Leagues"), lines(*rows), GOLD), [pager(back, on, BY_AGE)], private=True)


def set_up(found: LeagueStandings) -> Screen:
    league = found.league
    told = [f"{title(league)}: {_state(found)}"]
    if league.open:
        told += [
            _scoring(league),
            tr("Pick it as an event's league in `/host new` or `/host create`."),
        ]
    return notice(lines(*told))


def ask_end(caller: Caller, found: LeagueStandings) -> Screen:
    then = tr("Whoever tops its table is the champion.")
    if has_championship(found):
        then = tr(
            "Its championship is announced for its last event's time next week. `/host "
            "edit` can move that."
        )
    text = sentences(
        trn(
            "This closes the table of {league}, after {n} event.",
            "This closes the table of {league}, after {n} events.",
            found.events,
            league=title(found.league),
        ),
        tr("Any still to finish will not count."),
        then,
    )
    return confirm(text, tr("End it"), routes.ConfirmLeagueEnd, caller)


def won(found: LeagueStandings, role_trouble: str) -> Screen:
    league = found.league
    embed = page("", lines(f"### {_ending(league, found.champions)}", role_trouble), GOLD)
    return Screen(embed.set_author(name=f"🏅 {plain(league.name, LONGEST_NAME)}"))
