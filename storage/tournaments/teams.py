"""The scores of teams: in an event, and in a league's team table."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from storage.database import Transaction
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Team, Tournament


class TeamScore(NamedTuple):
    team: Team
    place: int
    results: tuple[int, ...]  # that count, the best first

    @property
    def points(self) -> int:
        return sum(self.results)


Race = Sequence[TeamScore]
"""The teams that have scored, the best first."""

_OF_EVENT = "server_id = ? AND tournament_id = ?"
_OF_LEAGUE = "server_id = ? AND league_id = ?"


async def race(tx: Transaction, event: Tournament) -> Race:
    if not event.terms.teams:
        return []
    teams = {team.role_id: team for team in event.terms.teams}
    sql = f"SELECT role_id, place, results FROM team_scores WHERE {_OF_EVENT} ORDER BY 2, 1"
    return [
        TeamScore(teams[role_id], place, tuple(json.loads(results)))
        for role_id, place, results in await tx.all(sql, tx.server, event.id)
    ]


async def save_race(tx: Transaction, event: Tournament, scores: Race) -> None:
    await tx.run(f"DELETE FROM team_scores WHERE {_OF_EVENT}", tx.server, event.id)
    await tx.many(
        "INSERT INTO team_scores (server_id, tournament_id, role_id, place, results) "
        "VALUES (?, ?, ?, ?, ?)",
        (
            (tx.server, event.id, one.team.role_id, one.place, json.dumps(one.results))
            for one in scores
        ),
    )


async def save_league_results(tx: Transaction, event: Tournament, scores: Race) -> None:
    which = tx.server, event.terms.league, event.id
    sql = f"DELETE FROM league_team_results WHERE {_OF_LEAGUE} AND tournament_id = ?"
    await tx.run(sql, *which)
    await tx.many(
        "INSERT INTO league_team_results (server_id, league_id, tournament_id, role_id, points) "
        "VALUES (?, ?, ?, ?, ?)",
        ((*which, one.team.role_id, one.points) for one in scores),
    )


async def league_results(tx: Transaction, league_id: int) -> Mapping[int, list[int]]:
    """By role, a team's score in each event."""
    results = defaultdict[int, list[int]](list)
    sql = f"SELECT role_id, points FROM league_team_results WHERE {_OF_LEAGUE}"
    for role_id, points in await tx.all(sql, tx.server, league_id):
        results[role_id].append(points)
    return results


async def table(tx: Transaction, league_id: int) -> Race:
    sql = f"SELECT role_id, name, place, results FROM league_teams WHERE {_OF_LEAGUE} ORDER BY 3, 1"
    return [
        TeamScore(Team(role_id, name), place, tuple(json.loads(results)))
        for role_id, name, place, results in await tx.all(sql, tx.server, league_id)
    ]


async def save_table(tx: Transaction, league_id: int, scores: Race) -> None:
    await tx.run(f"DELETE FROM league_teams WHERE {_OF_LEAGUE}", tx.server, league_id)
    await tx.many(
        "INSERT INTO league_teams (server_id, league_id, role_id, name, place, results) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        ((tx.server, league_id, *one.team, one.place, json.dumps(one.results)) for one in scores),
    )


async def of_members(tx: Transaction, league: League) -> dict[int, Team]:
    """By account, the team that each last scored for in a league."""
    rows = await tx.all(
        "SELECT e.account_id, r.role_id, r.name FROM tournaments t "
        "JOIN entrants e ON e.tournament_id = t.id AND e.points > 0 "
        "JOIN league_teams r ON r.server_id = t.server_id AND r.league_id = t.league_id "
        "AND r.role_id = e.team "
        "WHERE t.server_id = ? AND t.league_id = ? AND t.league_id <> 0 ORDER BY t.ends_at, t.id",
        *(tx.server, league.id),
    )
    return {account_id: Team(role_id, name) for account_id, role_id, name in rows}


async def set_team(tx: Transaction, event: Tournament, account_id: int, role_id: int) -> None:
    """Of an entrant, or of someone on the waiting list."""
    for holding in ("entrants", "waiting"):
        sql = f"UPDATE {holding} SET team = ? WHERE {_OF_EVENT} AND account_id = ?"
        await tx.run(sql, role_id, tx.server, event.id, account_id)
