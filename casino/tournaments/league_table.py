"""Keeping a league's table, which changes when a result is decided or corrected.

Each member's line holds their results, so no change reads the league's earlier events.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from storage.accounts import Account
from storage.database import Transaction
from storage.tournaments import league_table as stored
from storage.tournaments import leagues
from storage.tournaments.league_table import Line
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Tournament

ON_A_PROFILE = 5

Points = Mapping[int, int]
"""Of one event, by account."""

Results = Mapping[int, list[int]]
"""By account, the best first."""


class LeaguePlace(NamedTuple):
    league: League
    rank: int
    champion: bool


def _total(results: list[int], best: int) -> int:
    return sum(results[:best] if best else results)


def _ranks(results: Results, best: int) -> dict[int, int]:
    """Equal points go to the better best result, then the second best, and so on."""
    merit = {id: (_total(own, best), own) for id, own in sorted(results.items())}
    ranks: dict[int, int] = {}
    for _, equals in groupby(sorted(merit, key=merit.__getitem__, reverse=True), merit.get):
        ranks |= dict.fromkeys(equals, len(ranks) + 1)
    return ranks


def _changed(results: Results, taken: Points, given: Points) -> Results:
    changed = {id: list(own) for id, own in results.items()}
    for id, points in taken.items():
        changed[id].remove(points)
    for id, points in given.items():
        changed[id] = sorted([*changed.get(id, ()), points], reverse=True)
    return {id: own for id, own in changed.items() if own}


def table(results: Results, best: int, latest: Points) -> list[Line]:
    """Movement is since the event that gave the `latest` points."""
    before = _ranks(_changed(results, taken=latest, given={}), best)
    return [
        Line(id, rank, before.get(id, 0), _total(results[id], best), results[id])
        for id, rank in _ranks(results, best).items()
    ]


async def _store(tx: Transaction, league: League, old: Sequence[Line], new: Sequence[Line]) -> None:
    was = {line.account_id: line for line in old}
    await stored.remove(tx, league, was.keys() - {line.account_id for line in new})
    await stored.save(tx, league, [line for line in new if line != was.get(line.account_id)])


async def rescore(tx: Transaction, league: League, taken: Points, given: Points) -> None:
    """After an event's saved points have changed from `taken` to `given`, or `league.best` has."""
    old, counted = await stored.lines(tx, league), await stored.counted(tx, league)
    results = _changed({line.account_id: line.results for line in old}, taken, given)
    latest = await stored.points_in(tx, counted[-1]) if counted else {}
    await _store(tx, league, old, table(results, league.best, latest))
    league.played = len(counted)
    await leagues.save(tx, league)


async def leave_if_complete(tx: Transaction, event: Tournament) -> None:
    """Before an event is given its points: another may just have been its league's last."""
    league = await leagues.find(tx, event.terms.league)
    if league and league.complete and not event.terms.championship:
        event.terms = replace(event.terms, league=0)


async def record(tx: Transaction, event: Tournament) -> None:
    """Once an event that has ended is saved, with its entrants."""
    league = await leagues.find(tx, event.terms.league)
    if league and (points := await stored.points_in(tx, event.id)):
        await rescore(tx, league, taken={}, given=points)


async def afresh(tx: Transaction, league: League) -> list[Line]:
    """What its table should be, from every result that it has had."""
    results = defaultdict[int, list[int]](list)
    latest: Points = {}
    for event_id in await stored.counted(tx, league):
        latest = await stored.points_in(tx, event_id)
        for account_id, points in latest.items():
            results[account_id].append(points)
    best_first = {id: sorted(own, reverse=True) for id, own in results.items()}
    return table(best_first, league.best, latest)


async def rebuild(tx: Transaction, league: League) -> None:
    await _store(tx, league, await stored.lines(tx, league), await afresh(tx, league))
    league.played = len(await stored.counted(tx, league))
    await leagues.save(tx, league)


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
