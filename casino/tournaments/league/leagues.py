"""Leagues: finding one, reading its table, and what a host does with one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from casino import amounts, members, proposals, roles
from casino import refusals as no
from casino.house import Caller, Casino, only_once
from casino.tournaments import notices, pools
from casino.tournaments.league import league_ending
from casino.tournaments.results import league_table, places
from casino.tournaments.stages import FEWEST
from games.arena import MOST_PLAYERS
from storage import accounts, admin_log
from storage.accounts import Account
from storage.admin_log import Deed, Did
from storage.database import Transaction
from storage.tournaments import league_table as stored_table
from storage.tournaments import leagues, teams, tournaments
from storage.tournaments.league_table import Row
from storage.tournaments.leagues import League
from storage.tournaments.notices import Topic
from storage.tournaments.teams import Race
from storage.tournaments.tournaments import Tournament

LONGEST_NAME = 35
MOST_AT_ONCE = 10
MOST_EVENTS = 100
USUAL_EVENTS = 4  # a month of weekly nights
PAGE = 10

_LEADERS = places.MOST_CHAMPIONS + 1  # enough rows to tell who would win
_COUNTS = {"best": (1, MOST_EVENTS), "events": (1, MOST_EVENTS), "seats": (FEWEST, MOST_PLAYERS)}


async def find(tx: Transaction, text: str | None) -> League:
    """By `#3` or by name. With no name, the latest."""
    wanted, league = (text or "").strip(), None
    if wanted.startswith("#") and wanted[1:].isdecimal() and len(wanted) < 18:
        league = await leagues.find(tx, int(wanted[1:]))
    looked_among = leagues.REMEMBERED if wanted else 1
    if league := league or _among(await leagues.latest(tx, looked_among), wanted):
        return league
    raise no.NoSuchLeague(text)


def _among(some: Sequence[League], text: str) -> League | None:
    wanted = " ".join(text.casefold().split())
    return next((one for one in some if wanted in ("", f"#{one.id}", one.name.casefold())), None)


async def named(casino: Casino, server: int, text: str) -> League | None:
    """Among those that are on."""
    async with casino.db.transaction(server) as tx:
        return _among(await leagues.on(tx), text)


async def open_id(tx: Transaction, text: str) -> int:
    """For an event's terms. 0 for `none`."""
    wanted = text.strip().casefold()
    if wanted in ("", "#0") or (wanted == "none" and not _among(await leagues.latest(tx), text)):
        return 0
    if not (league := await find(tx, text)).open:
        raise no.LeagueOver(league.name)
    return league.id


@dataclass(frozen=True)
class LeagueStandings:
    league: League
    rows: list[Row]  # from the top, as many as were asked for
    championship: Tournament | None
    champions: list[Account]
    own: Row | None = None  # the viewer's
    last_seat: Row | None = None  # if the viewer is below it, while the table is open
    teams: Race = ()


async def standings_of(tx: Transaction, league: League, top: int = _LEADERS) -> LeagueStandings:
    return LeagueStandings(
        league,
        rows=await stored_table.top(tx, league, top),
        championship=await tournaments.find(tx, league.championship_id),
        champions=await leagues.champions(tx, league),
        teams=await teams.table(tx, league.id),
    )


async def standings(
    casino: Casino, server: int, text: str | None, viewer: int = 0, page: int = 0
) -> LeagueStandings:
    """As far as that page, and one row more. How many rows fit on a page is the view's affair."""
    async with casino.db.transaction(server) as tx:
        league = await find(tx, text)
        found = await standings_of(tx, league, top=(page + 1) * PAGE + 1)
        account = await accounts.find(tx, viewer) if viewer else None
        if own := account and await stored_table.row_of(tx, league, account):
            return replace(found, own=own, last_seat=await _seat_to_reach(tx, league, own))
        return found


async def _seat_to_reach(tx: Transaction, league: League, own: Row) -> Row | None:
    if league.open and league.seats:
        for last in await stored_table.top(tx, league, limit=1, skip=league.seats - 1):
            if (own.rank, own.player.id) > (last.rank, last.player.id):
                return last
    return None


async def listing(casino: Casino, server: int) -> list[League]:
    async with casino.db.transaction(server) as tx:
        return await leagues.latest(tx)


async def _log(casino: Casino, tx: Transaction, caller: Caller, league: League, did: Did) -> None:
    host = await members.staff_account(casino, tx, caller)
    await admin_log.add(tx, host, Deed.LEAGUE, did=did, name=league.name)


def as_options(typed: Mapping[str, str]) -> dict[str, Any]:
    """A form's text, as `/host league` would give it."""
    options: dict[str, Any] = {}
    for name, text in typed.items():
        if name in _COUNTS:
            options[name] = 0 if text in ("", "0") else amounts.whole(text, name, *_COUNTS[name])
        elif name == "champion_role":
            options[name] = int(text) if text else None
        else:
            options[name] = text
    return options


async def set_up(
    casino: Casino, caller: Caller, name: str, options: Mapping[str, Any]
) -> LeagueStandings:
    """Make a league, or change the one of that name which is on."""
    async with casino.db.transaction(caller.server) as tx:
        known = _among(await leagues.on(tx), _checked_name(name))
        league = known or League(0, name, caller.channels[0])
        return await _save(casino, tx, caller, replace(league, **options))


async def create(casino: Casino, caller: Caller, options: Mapping[str, Any]) -> LeagueStandings:
    async with casino.db.transaction(caller.server) as tx:
        league = League(0, "", caller.channels[0])
        return await _save(casino, tx, caller, replace(league, **options))


async def amend(
    casino: Casino, caller: Caller, text: str, options: Mapping[str, Any]
) -> LeagueStandings:
    async with casino.db.transaction(caller.server) as tx:
        return await _save(casino, tx, caller, replace(await find(tx, text), **options))


def _checked_name(text: str) -> str:
    if not 0 < len(name := " ".join(text.split())) <= LONGEST_NAME:
        raise no.TooLong("name", LONGEST_NAME)
    return name


async def _save(casino: Casino, tx: Transaction, caller: Caller, league: League) -> LeagueStandings:
    await only_once(tx, caller)
    league.name = _checked_name(league.name)
    was = await leagues.find(tx, league.id)
    if league.seats == 1:
        raise no.BadNumber("seats", FEWEST, MOST_PLAYERS)
    if was and league != replace(was, name=league.name):  # a name can be mended at any time
        if not league.open:
            raise no.LeagueOver(was.name)
        if league.complete:  # which would end it unasked
            raise no.BadNumber("events", league.played + 1, MOST_EVENTS)
    if league.open:
        await roles.check_can_hand_out(tx, league.champion_role)
    others = [one for one in await leagues.on(tx) if one.id != league.id]
    if _among(others, league.name):
        raise no.BadTerms(no.Clash.LEAGUE_NAME)
    if not league.id and len(others) >= MOST_AT_ONCE:
        raise no.BadTerms(no.Clash.TOO_MANY_LEAGUES)
    await _log(casino, tx, caller, league, Did.EDITED if league.id else Did.CREATED)
    await leagues.save(tx, league)
    if was and league.best != was.best:
        await league_table.rescore(tx, league)
    if was and league.name != was.name:
        await _rename_its_events(casino, tx, league, was.name)
    return await standings_of(tx, league)


async def _rename_its_events(casino: Casino, tx: Transaction, league: League, old: str) -> None:
    """Their announcements name it. Its championship goes by its name, unless given another."""
    final = await tournaments.find(tx, league.championship_id)
    if final and final.terms.name == old:
        final.terms = replace(final.terms, name=league.name)
        await pools.save(casino, tx, final)
        await notices.post(casino, tx, Topic.CALENDAR, final.id)
    for event in await tournaments.unfinished(tx):
        if event.terms.league == league.id:
            pools.notify(casino, tx, event)


async def _to_end(tx: Transaction, caller: Caller, text: str, *, admin: bool) -> LeagueStandings:
    """A host who is in its table could otherwise end it while they lead."""
    found = await standings_of(tx, await find(tx, text))
    if not found.league.open:
        raise no.LeagueOver(found.league.name)
    host = None if admin else await accounts.find(tx, caller.user_id)
    if host and await stored_table.row_of(tx, found.league, host):
        raise no.HostIsInTheLeague
    return found


async def propose_end(
    casino: Casino, caller: Caller, text: str, *, admin: bool = False
) -> LeagueStandings:
    async with casino.db.transaction(caller.server) as tx:
        found = await _to_end(tx, caller, text, admin=admin)
        await proposals.propose(casino, tx, caller.interaction_id, league=f"#{found.league.id}")
        return found


async def end(
    casino: Casino, caller: Caller, proposal: int, *, admin: bool = False
) -> LeagueStandings:
    async with casino.db.transaction(caller.server) as tx:
        text = (await proposals.accept(tx, proposal))["league"]
        found = await _to_end(tx, caller, text, admin=admin)
        await _log(casino, tx, caller, found.league, Did.STOPPED)
        await league_ending.close(casino, tx, found.league)
        return await standings_of(tx, found.league)
