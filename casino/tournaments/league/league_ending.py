"""How a league ends: its table closes, seats are given, and a champion is recorded.

Each is decided once. Only a correction changes it afterwards (`league_corrections`).
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from casino import house_rules, roles
from casino.calendar import DAY
from casino.house import Casino
from casino.members import ROLL_CALL, Roll
from casino.tournaments import notices, pools, series, terms
from casino.tournaments.results import places
from casino.tournaments.signup import entrants
from casino.tournaments.stages import FEWEST, SEATS
from storage import deadlines
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Deadline
from storage.tournaments import league_table, leagues, roster, teams, tournaments
from storage.tournaments.league_table import Row
from storage.tournaments.leagues import League
from storage.tournaments.notices import Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Format, Status, Tournament

CHAMPIONSHIP_ROUNDS = 15


def winners(rows: Sequence[Row]) -> list[Account]:
    """Those at the top of these rows, or nobody if too many share it."""
    first = [row.player for row in rows if row.rank == rows[0].rank]
    return first if len(first) <= places.MOST_CHAMPIONS else []


def has_championship(league: League, top: Sequence[Row]) -> bool:
    return bool(league.seats) and len(top) >= FEWEST


async def close(casino: Casino, tx: Transaction, league: League) -> None:
    for event in await tournaments.unfinished(tx):
        if event.terms.league == league.id:
            event.terms = replace(event.terms, league=0)
            await pools.save(casino, tx, event)
    top = await league_table.top(tx, league, places.MOST_CHAMPIONS + 1)
    if has_championship(league, top):
        final = await _schedule_championship(casino, tx, league)
        league.championship_id = final.id
        await leagues.save(tx, league)
        await fill_seats(casino, tx, league, final)
    else:
        await _end(casino, tx, league, winners(top))


async def _end(
    casino: Casino, tx: Transaction, league: League, champions: Sequence[Account]
) -> None:
    league.ended_at = tx.now
    await leagues.save(tx, league)
    await crown(casino, tx, league, champions)
    if league.played or champions:  # one that was never played ends with no news
        await notices.post(casino, tx, Topic.LEAGUE_WON, league.id)


async def crown(
    casino: Casino, tx: Transaction, league: League, champions: Sequence[Account]
) -> None:
    await leagues.set_champions(tx, league, champions)
    await roles.award(casino, tx, roles.Reason.LEAGUE, league.id, league.champion_role, champions)


async def _schedule_championship(casino: Casino, tx: Transaction, league: League) -> Tournament:
    """In the game and the channel of its last event, at that event's time next week."""
    last = await tournaments.find(tx, (await league_table.counted(tx, league))[-1])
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
        teams=last.terms.teams,
        team_results=last.terms.team_results,
    )
    return await pools.schedule(casino, tx, final, last.channel_id)


async def next_in_line(tx: Transaction, league: League, field: Sequence[Entrant]) -> list[Row]:
    """Those who could take a seat, and have not been offered one."""
    offered = {entrant.player.id for entrant in field}
    return [
        row
        for row in await league_table.whole(tx, league)
        if row.player.id not in offered and not row.player.shut_out(tx.now)
    ]


async def fill_seats(
    casino: Casino, tx: Transaction, league: League, final: Tournament
) -> list[Account]:
    """Only the empty ones: a seat that has been given is its holder's."""
    field = await roster.entrants(tx, final)
    empty = (terms.cap(final.terms) or SEATS) - sum(not one.withdrawn for one in field)
    seated = [row.player for row in await next_in_line(tx, league, field)][: max(empty, 0)]
    played_for = await teams.of_members(tx, league) if seated and final.terms.teams else {}
    for player in seated:
        team = played_for.get(player.id)
        await entrants.admit(casino, tx, final, player, team=team.role_id if team else 0)
    if seated:
        await notices.post(casino, tx, Topic.SEATED, final.id, *seated)
    return seated


async def contenders(tx: Transaction, league: League, field: Sequence[Entrant]) -> list[Row]:
    """Those who can win on the table: all but anyone disqualified from its championship."""
    barred = {entrant.player.id for entrant in field if entrant.disqualified}
    return [row for row in await league_table.whole(tx, league) if row.player.id not in barred]


async def _after_championship(
    casino: Casino, tx: Transaction, league: League, final: Tournament
) -> None:
    field = await roster.entrants(tx, final)
    champions = places.champions(field)
    if champions or places.too_many_share_first(final, field):
        league.won_in_play = 1
        await _end(casino, tx, league, champions)
    else:
        await _end(casino, tx, league, winners(await contenders(tx, league, field)))


async def leaders(casino: Casino, deadline: Deadline, present: Collection[int]) -> Roll:
    """Of a league that its table may now decide. Whoever is found to have left drops off it."""
    async with casino.db.transaction(deadline.server) as tx:
        league = await leagues.find(tx, deadline.ref)
        if league is None or league.ended_at:
            return Roll([], [])
        final = await tournaments.find(tx, league.championship_id)
        is_ending = final.over if final else league.complete
        top = await league_table.top(tx, league, len(present) + ROLL_CALL) if is_ending else []
    ranks = [(row.rank, row.player.user_id) for row in top]
    return Roll.of(ranks, places.MOST_CHAMPIONS + 1, present)


async def review(casino: Casino, deadline: Deadline) -> None:
    """After one of its events has ended, or a seat has been given up."""
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        league = await leagues.find(tx, deadline.ref) if due else None
        if league is None or league.ended_at:
            return
        final = await tournaments.find(tx, league.championship_id)
        if final is None and league.complete:
            await close(casino, tx, league)
        elif final and final.status == Status.WAITING:
            await fill_seats(casino, tx, league, final)
        elif final and final.over:
            await _after_championship(casino, tx, league, final)
