"""A league's table, the list of leagues, and what their hosts are told."""

from collections.abc import Sequence

from casino.house import Caller
from casino.tournaments.league_table import Row
from casino.tournaments.leagues import LISTED, LONGEST_NAME, LeagueStandings, has_championship
from storage.accounts import Account
from storage.events.leagues import League
from storage.events.tournaments import Stage
from views import routes
from views.screen import GOLD, Screen, confirm, notice, page, pager
from views.text import count, dotted, inert, lines, medal, name, plain, when

PAGE = 10
_NAMED = 3


def title(league: League) -> str:
    return f"**{inert(league.name, LONGEST_NAME)}**"


def choice(league: League) -> str:
    return dotted(plain(league.name, LONGEST_NAME), f"#{league.id}")


def _names(champions: Sequence[Account]) -> str:
    more = f" and {len(champions) - _NAMED} more" if len(champions) > _NAMED else ""
    return ", ".join(f"**{name(one.name)}**" for one in champions[:_NAMED]) + more


def _ending(league: League, champions: Sequence[Account]) -> str:
    if not champions:
        return f"It ended {when(league.ended_at, 'D')} with no champion."
    return f"👑 Won by {_names(champions)} on {when(league.ended_at, 'D')}."


def _state(found: LeagueStandings) -> str:
    league, final = found.league, found.championship
    if league.ended_at:
        return _ending(league, found.champions)
    if final and final.stage != Stage.WAITING:
        return f"Its championship, `#{final.id}`, has begun."
    if final:
        return f"Its championship, `#{final.id}`, starts {when(final.terms.start or 0, 'F')}."
    so_far = (
        f"{found.events} of {count(league.events, 'event')}"
        if league.events
        else count(found.events, "event")
    )
    seats = f" The top {league.seats} play a championship." if league.seats else ""
    return f"{so_far} played.{seats}"


def _scoring(league: League) -> str:
    best = f" The best {count(league.best, 'result')} will count." if league.best else ""
    return f"A point for qualifying, and one for each qualifier beaten.{best}"


def _row(row: Row, events: int) -> str:
    moved = row.before - row.rank
    movement = (
        "new" if not row.before else f"▲{moved}" if moved > 0 else f"▼{-moved}" if moved else ""
    )
    return dotted(
        f"{medal(row.rank)} {name(row.player.name)}", f"**{row.points:,}**", movement * (events > 1)
    )


def _own(found: LeagueStandings, owner: int) -> str:
    own = next((row for row in found.rows if row.player.user_id == owner), None)
    if own is None:
        return "You have no points in this league."
    told = (
        f"You are number **{own.rank:,}**, with {count(own.points, 'point')} from "
        f"{count(own.played, 'event')}."
    )
    seats = found.league.seats
    if found.league.open and 0 < seats <= found.rows.index(own):
        return f"{told} The last seat has {count(found.rows[seats - 1].points, 'point')}."
    return told


def standings(found: LeagueStandings, owner: int, number: int) -> Screen:
    league, first, rows = found.league, number * PAGE, []
    for at, row in enumerate(found.rows[first : first + PAGE], first + 1):
        rows.append(_row(row, found.events))
        rows += ["✂️ *The cut for the championship*"] * (at == league.seats < len(found.rows))
    text = lines(_state(found), *rows, _own(found, owner))
    embed = page("", text, GOLD).set_author(name=f"🏅 {plain(league.name, LONGEST_NAME)}")
    back, on = (
        routes.LeaguePage(f"#{league.id}", to).id(owner)
        if 0 <= to * PAGE < len(found.rows)
        else None
        for to in (number - 1, number + 1)
    )
    buttons = pager(back, on, ("Previous", "Next"))
    return Screen(embed.set_footer(text=_scoring(league)), [buttons], private=True)


def listing(found: Sequence[tuple[League, Sequence[Account]]], owner: int, number: int) -> Screen:
    if not found:
        return notice("There is no league yet. Anyone with Manage Events can run `/host league`.")
    rows = (
        f"{title(league)} `#{league.id}`\n"
        + (_ending(league, champions) if league.ended_at else "On now.")
        for league, champions in found[:LISTED]
    )
    back = routes.LeaguesPage(number - 1).id(owner) if number else None
    on = routes.LeaguesPage(number + 1).id(owner) if len(found) > LISTED else None
    return Screen(
        page("Leagues", lines(*rows), GOLD), [pager(back, on, ("Newer", "Older"))], private=True
    )


def set_up(found: LeagueStandings) -> Screen:
    league = found.league
    told = [f"{title(league)}: {_state(found)}"]
    if league.open:
        told += [_scoring(league), "Pick it as an event's league in `/host new` or `/host create`."]
    return notice(lines(*told))


def ask_end(caller: Caller, found: LeagueStandings) -> Screen:
    then = "Whoever tops its table is the champion."
    if has_championship(found):
        then = (
            "Its championship is announced for its last event's time next week. `/host edit` "
            "can move that."
        )
    text = (
        f"This closes the table of {title(found.league)}, after {count(found.events, 'event')}. "
        f"Any still to finish will not count. {then}"
    )
    return confirm(text, "End it", routes.ConfirmLeagueEnd, caller)


def won(found: LeagueStandings, role_trouble: str) -> Screen:
    league = found.league
    embed = page("", lines(f"### {_ending(league, found.champions)}", role_trouble), GOLD)
    return Screen(embed.set_author(name=f"🏅 {plain(league.name, LONGEST_NAME)}"))
