"""Teams in an event: which one a member joins for, and keeping their scores."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace

from casino.tournaments import prizes
from casino.tournaments.results import team_scores
from casino.tournaments.results.team_scores import Scorer
from storage.database import Transaction
from storage.tournaments import roster
from storage.tournaments import teams as stored
from storage.tournaments.corrections import Changes
from storage.tournaments.roster import Entrant
from storage.tournaments.teams import Race
from storage.tournaments.tournaments import Team, Terms, Tournament

RoleNames = Mapping[int, str]
"""Of all the roles that a server has now, by id."""


@dataclass(frozen=True)
class Choice:
    """A member has to say which of these teams they play for. Nothing has changed."""

    event: Tournament
    teams: Sequence[Team]


def open_to(terms: Terms, roles: Set[int]) -> list[Team]:
    return [team for team in terms.teams if team.role_id in roles]


def choose(event: Tournament, roles: Set[int], chosen: int | None = None) -> int | Choice:
    """The role of the team that someone with these roles joins for, or 0 for none."""
    offered = open_to(event.terms, roles)
    if chosen and any(team.role_id == chosen for team in offered):
        return chosen
    if len(offered) > 1 or (offered and chosen):  # they have lost the role that they chose
        return Choice(event, offered)
    return offered[0].role_id if offered else 0


def renamed(terms: Terms, names: RoleNames) -> Terms:
    return replace(terms, teams=[team.renamed(names) for team in terms.teams])


def still_there(terms: Terms, names: RoleNames) -> Terms:
    """A past event's terms, with only the teams that can still be joined."""
    left = [team.renamed(names) for team in terms.teams if team.role_id in names]
    return replace(terms, teams=left if len(left) > 1 else ())


async def keep_score(tx: Transaction, event: Tournament, reached: Sequence[Entrant]) -> Race:
    """After a round at a table, so that drawing it ranks nobody. `reached` play in that stage."""
    if not event.terms.teams:
        return ()
    everyone = await roster.entrants(tx, event) if event.stage_number else reached
    race = team_scores.race(event.terms, team_scores.qualifiers(event, everyone))
    await stored.save_race(tx, event, race)
    return race


async def record(tx: Transaction, event: Tournament, entrants: Sequence[Entrant]) -> None:
    """Once an event has ended, and its entrants have their places and league points."""
    if not event.terms.teams:
        return
    scorers = team_scores.qualifiers(event, entrants)
    await stored.save_race(tx, event, team_scores.race(event.terms, scorers))
    if event.terms.league and not event.terms.championship:
        await _add_to_league(tx, event, entrants)


async def _add_to_league(tx: Transaction, event: Tournament, entrants: Sequence[Entrant]) -> None:
    """From the members' league points, so that the two tables count the same results."""
    league_id = event.terms.league
    scorers = [Scorer(one, one.points) for one in prizes.by_place(entrants) if one.points]
    await stored.save_league_results(tx, event, team_scores.race(event.terms, scorers))
    known = [one.team for one in await stored.table(tx, league_id)]
    by_role = {team.role_id: team for team in (*event.terms.teams, *known)}
    results = await stored.league_results(tx, league_id)
    table = team_scores.ranked({by_role[id]: own for id, own in results.items()})
    await stored.save_table(tx, league_id, table)


async def correct(
    tx: Transaction, event: Tournament, entrants: Sequence[Entrant], changes: Changes
) -> None:
    """After a disqualification has changed the places and points. It adds to `changes`."""
    before, table_before = await stored.race(tx, event), await stored.table(tx, event.terms.league)
    await record(tx, event, entrants)
    after = await stored.race(tx, event)
    points = {one.team: one.points for one in after}
    changes.teams_rescored = [
        (one.team.role_id, one.points, points.get(one.team, 0))
        for one in before
        if one.points != points.get(one.team, 0)
    ]
    if (winners := team_scores.leaders(after)) != team_scores.leaders(before):
        changes.teams_won = [team.role_id for team in winners]
    changes.team_table_changed = table_before != await stored.table(tx, event.terms.league)
