"""An event's results, or a league's table, as a row for each member."""

from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial

from casino import batches, spreadsheets
from casino import refusals as no
from casino.house import Casino
from casino.play.table_state import Measure
from casino.tournaments import formats, prizes
from casino.tournaments.league import leagues
from casino.tournaments.signup import lookup
from games.chips import Chips
from storage.accounts import Account
from storage.database import Transaction
from storage.economy.skill import MILLIONTHS
from storage.tournaments import league_table, roster, tournaments
from storage.tournaments.leagues import League
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Team, Tournament

LEAGUE = "league"  # before a league's number, since an event may have the same
COLUMNS = ("place", "member", "id", "team", "score", "rounds_played", "prize", "points")


@dataclass(frozen=True)
class Result:
    place: int  # 0 for none
    player: Account
    team: Team | None = None
    score: str = ""
    rounds: int = 0
    prize: Chips = 0
    points: int = 0

    @property
    def line(self) -> bytes:
        user_id = self.player.user_id  # None once erased, and the name is then empty
        return spreadsheets.line(
            str(self.place or ""),
            spreadsheets.text(self.player.name),
            spreadsheets.user(user_id) if user_id else "",
            spreadsheets.text(self.team.name) if self.team else "",
            self.score,
            str(self.rounds),
            spreadsheets.chips(self.prize),
            str(self.points),
        )


@dataclass(frozen=True)
class Sheet:
    of: Tournament | League
    members: int
    csv: bytes


async def read(casino: Casino, server: int, text: str) -> Sheet:
    async with casino.db.transaction(server) as tx:
        found = await _find(tx, text.strip())
    if isinstance(found, League):
        results = _of_league(casino, server, found)
    elif formats.is_sealed(found):
        raise no.StandingsSealed(found.terms.name)
    else:
        results = _of_event(casino, server, found)
    lines = [result.line async for result in results]
    return Sheet(found, len(lines), b"".join([spreadsheets.header(*COLUMNS), *lines]))


async def _find(tx: Transaction, text: str) -> Tournament | League:
    """A series' name means its latest to have begun, and a league's does not mean its final."""
    if text.startswith(f"{LEAGUE}#"):
        return await leagues.find(tx, text.removeprefix(LEAGUE))
    named = await lookup.named(tx, text)
    named.sort(key=lambda event: event.status == Status.WAITING)
    if event := next((one for one in named if not one.terms.championship), None):
        return event
    if text and not text.startswith("#"):
        try:
            return await leagues.find(tx, text)
        except no.NoSuchLeague:
            pass
    return await lookup.find(tx, text)


def _field(casino: Casino, server: int, event: Tournament) -> AsyncIterator[Entrant]:
    return batches.read(casino.db, server, partial(roster.in_seat_order, event=event))


def _rounds(entrant: Entrant) -> int:
    """That they were dealt into. `played` counts only the first stage."""
    return entrant.played + (entrant.acted + entrant.missed if entrant.stage_number else 0)


def _score(event: Tournament, entrant: Entrant) -> str:
    score = formats.stage_reached(event, entrant).scoring.of(entrant)
    if score.measure is Measure.GIVEN_AWAY:
        return f"{score.amount / MILLIONTHS:.6f}"
    return spreadsheets.chips(score.amount)


async def _of_event(casino: Casino, server: int, event: Tournament) -> AsyncIterator[Result]:
    if event.status == Status.LIVE:  # whose stacks must not give away a coup that is being shown
        rows = (await lookup.standings(casino, server, f"#{event.id}")).rows
    else:
        field = [entrant async for entrant in _field(casino, server, event)]
        rows = prizes.standings(event, field)
    has_scores = event.status not in (Status.WAITING, Status.REFUNDED)
    async for rank, entrant in batches.in_turns(casino.db, server, rows):
        yield Result(
            rank if has_scores else 0,
            entrant.player,
            event.terms.team(entrant.team),
            score=_score(event, entrant) if has_scores and not entrant.withdrawn else "",
            rounds=_rounds(entrant),
            prize=entrant.prize,
            points=entrant.points,
        )


async def _ended_events(casino: Casino, server: int, league: League) -> list[Tournament]:
    """In the order that they ended."""
    ended = []
    async for id in batches.read(
        casino.db, server, partial(league_table.events_after, league=league)
    ):
        async with casino.db.transaction(server) as tx:
            if (event := await tournaments.find(tx, id)) and event.status == Status.DONE:
                ended.append(event)
    return sorted(ended, key=lambda event: event.ends_at)


async def _gave_points(casino: Casino, server: int, event: Tournament) -> bool:
    async for entrant in _field(casino, server, event):
        if entrant.points:
            return True
    return False


async def _of_league(casino: Casino, server: int, league: League) -> AsyncIterator[Result]:
    """Its table, with each member's rounds and prizes over the events that gave points."""
    rounds, won, teams = Counter[int](), Counter[int](), dict[int, Team]()  # by account
    for event in await _ended_events(casino, server, league):
        if not await _gave_points(casino, server, event):
            continue
        async for entrant in _field(casino, server, event):
            rounds[entrant.player.id] += _rounds(entrant)
            won[entrant.player.id] += entrant.prize
            if team := event.terms.team(entrant.team):
                teams[entrant.player.id] = team
    table = batches.read(casino.db, server, partial(league_table.rows_after, league=league))
    async for row in table:
        yield Result(
            row.rank,
            row.player,
            teams.get(row.player.id),
            score=str(row.points),
            rounds=rounds[row.player.id],
            prize=won[row.player.id],
            points=row.points,
        )
