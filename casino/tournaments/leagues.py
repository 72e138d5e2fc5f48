"""Leagues: making one, following it, and ending it, with or without a championship."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from casino import amounts, house_rules, members, proposals
from casino import refusals as no
from casino.calendar import DAY
from casino.house import Caller, Casino, only_once
from casino.tournaments import entrants, league_table, notices, pools, series, terms
from casino.tournaments.league_table import Row
from casino.tournaments.stages import FEWEST, SEATS
from games.arena import MOST_PLAYERS
from storage import accounts, admin_log, deadlines
from storage.accounts import Account
from storage.admin_log import Deed, Did
from storage.database import Transaction
from storage.deadlines import Deadline
from storage.tournaments import leagues, roster, tournaments
from storage.tournaments.leagues import League
from storage.tournaments.notices import Topic
from storage.tournaments.tournaments import Format, Status, Tournament

LONGEST_NAME = 35
MOST_AT_ONCE = 10
MOST_EVENTS = 100
CHAMPIONSHIP_ROUNDS = 15

_COUNTS = {"best": (1, MOST_EVENTS), "events": (1, MOST_EVENTS), "seats": (FEWEST, MOST_PLAYERS)}


async def find(tx: Transaction, text: str | None) -> League:
    """By `#3` or by name. With no name, the latest."""
    if league := _among(await leagues.latest(tx), text or ""):
        return league
    raise no.NoSuchLeague(text)


def _among(some: Sequence[League], text: str) -> League | None:
    wanted = " ".join(text.casefold().split())
    return next((one for one in some if wanted in ("", f"#{one.id}", one.name.casefold())), None)


async def named(casino: Casino, server: int, text: str) -> League | None:
    """Among those that are on."""
    async with casino.db.transaction(server) as tx:
        return _among(await _on(tx), text)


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
    rows: list[Row]
    events: int
    championship: Tournament | None
    champions: list[Account]


async def standings_of(tx: Transaction, league: League) -> LeagueStandings:
    counted = await leagues.counted(tx, league)
    champions = await leagues.champions(tx, league)
    crowned = {champion.id for champion in champions}  # who stay, even if they leave
    results = [
        r for r in await leagues.results(tx, league) if r.player.listed or r.player.id in crowned
    ]
    rows = league_table.table(results, league.best, (counted or [0])[-1])
    final = await tournaments.find(tx, league.championship_id)
    return LeagueStandings(league, rows, len(counted), final, champions)


async def standings(casino: Casino, server: int, text: str | None) -> LeagueStandings:
    async with casino.db.transaction(server) as tx:
        return await standings_of(tx, await find(tx, text))


async def listing(casino: Casino, server: int) -> list[League]:
    async with casino.db.transaction(server) as tx:
        return await leagues.latest(tx)


async def _log(casino: Casino, tx: Transaction, caller: Caller, league: League, did: Did) -> None:
    host = await members.account_of(casino, tx, caller)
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
        known = _among(await _on(tx), _checked_name(name))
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


async def _on(tx: Transaction) -> list[League]:
    return [league for league in await leagues.latest(tx) if not league.ended_at]


def _checked_name(text: str) -> str:
    if not 0 < len(name := " ".join(text.split())) <= LONGEST_NAME:
        raise no.TooLong("name", LONGEST_NAME)
    return name


async def _save(casino: Casino, tx: Transaction, caller: Caller, league: League) -> LeagueStandings:
    await only_once(tx, caller)
    league.name = _checked_name(league.name)
    if league.seats == 1:
        raise no.BadNumber("seats", FEWEST, MOST_PLAYERS)
    if not league.open:
        raise no.LeagueOver(league.name)
    played = len(await leagues.counted(tx, league))
    if 0 < league.events <= played:  # which would end it unasked
        raise no.BadNumber("events", played + 1, MOST_EVENTS)
    others = [one for one in await _on(tx) if one.id != league.id]
    if _among(others, league.name):
        raise no.BadTerms(no.Clash.LEAGUE_NAME)
    if not league.id and len(others) >= MOST_AT_ONCE:
        raise no.BadTerms(no.Clash.TOO_MANY_LEAGUES)
    await _log(casino, tx, caller, league, Did.EDITED if league.id else Did.CREATED)
    await leagues.save(tx, league)
    return await standings_of(tx, league)


async def _to_end(tx: Transaction, text: str) -> LeagueStandings:
    found = await standings_of(tx, await find(tx, text))
    if not found.league.open:
        raise no.LeagueOver(found.league.name)
    return found


async def propose_end(casino: Casino, caller: Caller, text: str) -> LeagueStandings:
    async with casino.db.transaction(caller.server) as tx:
        found = await _to_end(tx, text)
        await proposals.propose(casino, tx, caller.interaction_id, league=f"#{found.league.id}")
        return found


async def end(casino: Casino, caller: Caller, proposal: int) -> LeagueStandings:
    async with casino.db.transaction(caller.server) as tx:
        found = await _to_end(tx, (await proposals.accept(tx, proposal))["league"])
        await _log(casino, tx, caller, found.league, Did.STOPPED)
        await _close(casino, tx, found)
        return await standings_of(tx, found.league)


def has_championship(found: LeagueStandings) -> bool:
    return bool(found.league.seats) and len(found.rows) > 1


async def _close(casino: Casino, tx: Transaction, found: LeagueStandings) -> None:
    league = found.league
    for event in await tournaments.unfinished(tx):
        if event.terms.league == league.id:
            event.terms = replace(event.terms, league=0)
            await pools.save(casino, tx, event)
    if has_championship(found):
        final = await _schedule_championship(casino, tx, league)
        league.championship_id = final.id
        await _give_seats(casino, tx, found, final)
    else:
        league.ended_at = tx.now
        await _crown(casino, tx, found, [row.player for row in found.rows if row.rank == 1])
    await leagues.save(tx, league)


async def _crown(
    casino: Casino, tx: Transaction, found: LeagueStandings, champions: list[Account]
) -> None:
    if {one.id for one in champions} != {one.id for one in found.champions}:
        await leagues.set_champions(tx, found.league, champions)
        await notices.post(casino, tx, Topic.LEAGUE_WON, found.league.id, *found.champions)


async def _schedule_championship(casino: Casino, tx: Transaction, league: League) -> Tournament:
    """In the game and the channel of its last event, at that event's time next week."""
    last = await tournaments.find(tx, (await leagues.counted(tx, league))[-1])
    assert last
    calendar, weekly = (await house_rules.load(tx)).calendar, replace(last.terms, monthly=False)
    slot = series.next_time(weekly, calendar, tx.now, not_before=tx.now + DAY)
    in_arena = league.seats > SEATS and casino.games[last.terms.game].plays_in_arena
    final = replace(
        terms.defaults(last.terms.game, Format.ARENA if in_arena else Format.LIVE),
        name=league.name,
        league=league.id,
        championship=True,
        keeps_time=True,
        start=slot.start,
        rounds=CHAMPIONSHIP_ROUNDS,
        max_entrants=league.seats if in_arena else min(league.seats, SEATS),
        finalists=SEATS,
        ping_role=last.terms.ping_role,
    )
    return await pools.schedule(casino, tx, final, last.channel_id)


async def _give_seats(
    casino: Casino, tx: Transaction, found: LeagueStandings, final: Tournament
) -> None:
    """To the top of the table as it now stands, less those who have declined."""
    entered = {entrant.player.id: entrant for entrant in await roster.entrants(tx, final)}
    able = (
        row.player
        for row in found.rows
        if row.player.break_until <= tx.now
        and not (row.player.id in entered and entered[row.player.id].withdrawn)
    )
    due = {player.id: player for player in list(able)[: terms.cap(final.terms)]}
    for id, entrant in entered.items():
        if id not in due and not entrant.withdrawn:
            await roster.remove_entrant(tx, final, entrant)
    if new := [player for id, player in due.items() if id not in entered]:
        for player in new:
            await entrants.admit(casino, tx, final, player)
        await notices.post(casino, tx, Topic.SEATED, final.id, *new)
    pools.notify(casino, tx, final)


async def review(casino: Casino, deadline: Deadline) -> None:
    """After one of its events has ended or been corrected, or a seat has been declined."""
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        league = await leagues.find(tx, deadline.ref) if due else None
        if league is None:
            return
        found = await standings_of(tx, league)
        final = found.championship
        if final is None and league.ended_at:
            await _crown(casino, tx, found, [row.player for row in found.rows if row.rank == 1])
        elif final is None and 0 < league.events <= found.events:
            await _close(casino, tx, found)
        elif final and final.status == Status.WAITING:
            await _give_seats(casino, tx, found, final)
        elif final and final.status == Status.DONE:
            league.ended_at = final.ends_at
            field = await roster.entrants(tx, final)
            await _crown(casino, tx, found, [one.player for one in field if one.place == 1])
        elif final and final.status == Status.REFUNDED:  # it is left for a host to end again
            league.championship_id = league.events = 0
        await leagues.save(tx, league)


async def handover(
    casino: Casino, server: int, id: int, dethroned: Sequence[int]
) -> tuple[LeagueStandings, list[int] | None]:
    """With the user ids of those who lose its role. None if a later league has passed it on."""
    async with casino.db.transaction(server) as tx:
        found = await standings_of(tx, await find(tx, f"#{id}"))
        role = found.league.champion_role
        same = [
            one for one in await leagues.latest(tx) if one.ended_at and one.champion_role == role
        ]
        if same[0].id != id:
            return found, None
        former = [await accounts.get(tx, account_id) for account_id in dethroned]
        for past in same[1:2]:
            former += await leagues.champions(tx, past)
        return found, [account.user_id for account in former]
