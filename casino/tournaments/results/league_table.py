"""Keeping a league's table, which changes when a result is decided or corrected.

Each member's line holds their results, so no change reads the league's earlier events.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from casino.tournaments.results import league_scores
from casino.tournaments.results.league_scores import Points, Score
from storage.accounts import Account
from storage.database import Transaction
from storage.tournaments import league_table as stored
from storage.tournaments import leagues
from storage.tournaments.league_table import Line
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Tournament

ON_A_PROFILE = 5


class LeaguePlace(NamedTuple):
    league: League
    rank: int
    champion: bool


async def _store(
    tx: Transaction, league: League, old: Sequence[Line], scores: Mapping[int, Score]
) -> None:
    counted = await stored.counted(tx, league)
    latest = await stored.points_in(tx, counted[-1]) if counted else {}
    new = league_scores.table(scores, league.best, latest)
    was = {line.account_id: line for line in old}
    await stored.remove(tx, league, was.keys() - scores.keys())
    await stored.save(tx, league, [line for line in new if line != was.get(line.account_id)])
    league.played = len(counted)
    await leagues.save(tx, league)


async def change_points(tx: Transaction, league: League, taken: Points, given: Points) -> None:
    """After an event's saved points have changed from `taken` to `given`."""
    old = await stored.lines(tx, league)
    scores = {line.account_id: Score(line.points, line.results) for line in old}
    await _store(tx, league, old, league_scores.changed(scores, league.best, taken, given))


async def rescore(tx: Transaction, league: League) -> None:
    """After a change to how many results count."""
    old = await stored.lines(tx, league)
    scores = {one.account_id: Score.of(league_scores.read(one.results), league.best) for one in old}
    await _store(tx, league, old, scores)


async def leave_if_complete(tx: Transaction, event: Tournament) -> None:
    """Before an event is given its points: another may just have been its league's last."""
    league = await leagues.find(tx, event.terms.league)
    if league and league.complete and not event.terms.championship:
        event.terms = replace(event.terms, league=0)


async def record(tx: Transaction, event: Tournament) -> None:
    """Once an event that has ended is saved, with its entrants."""
    league = await leagues.find(tx, event.terms.league)
    if league and (points := await stored.points_in(tx, event.id)):
        await change_points(tx, league, taken={}, given=points)


async def afresh(tx: Transaction, league: League) -> list[Line]:
    """What its table should be, from every result that it has had."""
    results = defaultdict[int, list[int]](list)
    latest: Points = {}
    for event_id in await stored.counted(tx, league):
        latest = await stored.points_in(tx, event_id)
        for account_id, points in latest.items():
            results[account_id].append(points)
    scores = {id: Score.of(own, league.best) for id, own in results.items()}
    return league_scores.table(scores, league.best, latest)


async def rebuild(tx: Transaction, league: League) -> None:
    scores = {one.account_id: Score(one.points, one.results) for one in await afresh(tx, league)}
    await _store(tx, league, await stored.lines(tx, league), scores)


async def unsound(tx: Transaction) -> list[League]:
    """The server's leagues whose stored tables do not follow from their results."""
    return [
        league
        for league in await leagues.every(tx)
        if await stored.lines(tx, league) != await afresh(tx, league)
        or league.played != len(await stored.counted(tx, league))
        or await stored.lists_wrongly(tx, league)
    ]


async def places(tx: Transaction, player: Account) -> list[LeaguePlace]:
    """In the latest leagues, the latest first."""
    found = []
    for league in await leagues.latest(tx, ON_A_PROFILE):
        if row := await stored.row_of(tx, league, player):
            champions = {one.id for one in await leagues.champions(tx, league)}
            found.append(LeaguePlace(league, row.rank, champion=player.id in champions))
    return found
