"""What members do with teams: follow the race, and pick a team that they were not asked about."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from casino import refusals as no
from casino.house import Caller, Casino
from casino.tournaments import formats
from casino.tournaments.results import ranks, team_scores, teams
from casino.tournaments.results.team_scores import Scorer
from casino.tournaments.signup import lookup
from storage import accounts
from storage.database import Transaction
from storage.tournaments import roster, waiting
from storage.tournaments import teams as stored
from storage.tournaments.teams import Race
from storage.tournaments.tournaments import Status, Team, Tournament


@dataclass(frozen=True)
class TeamStandings:
    event: Tournament
    race: Race  # empty before the start, and while the standings are sealed
    counting: Mapping[Team, Sequence[Scorer]]
    sizes: Mapping[int, int]  # by role, how many are in each team
    own_team: Team | None  # the viewer's
    own_points: int  # whether or not they count
    to_pick: Sequence[Team]  # if the viewer may yet pick one


async def _own_team(tx: Transaction, event: Tournament, user_id: int) -> int | None:
    """Its role, or 0. None if they are neither in the event nor waiting for a place."""
    account = await accounts.find(tx, user_id)
    if account is None:
        return None
    if entrant := await roster.entrant(tx, event, account):
        return None if entrant.withdrawn else entrant.team
    return await waiting.team(tx, event.id, account.id)


def _to_pick(event: Tournament, own: int | None, caller: Caller) -> list[Team]:
    """A host may name the teams after members have joined, and a championship seats them."""
    has_none = own is not None and event.terms.team(own) is None
    may_pick = has_none and event.status == Status.WAITING
    return teams.open_to(event.terms, caller.roles) if may_pick else []


async def _standings(tx: Transaction, event: Tournament, caller: Caller) -> TeamStandings:
    everyone = [entrant for _, entrant in (await ranks.of_everyone(tx, event, None)).rows]
    is_shown = event.status != Status.WAITING and not formats.is_sealed(event)
    scorers = team_scores.qualifiers(event, everyone) if is_shown else []
    own = await _own_team(tx, event, caller.user_id)
    own_points = (one.points for one in scorers if one.entrant.player.user_id == caller.user_id)
    return TeamStandings(
        event,
        race=await stored.race(tx, event) if event.over else team_scores.race(event.terms, scorers),
        counting=team_scores.counting(event.terms, scorers),
        sizes=Counter(one.team for one in everyone if not one.withdrawn),
        own_team=event.terms.team(own or 0),
        own_points=next(own_points, 0),
        to_pick=_to_pick(event, own, caller),
    )


async def standings(casino: Casino, caller: Caller, text: str) -> TeamStandings:
    async with casino.db.transaction(caller.server) as tx:
        return await _standings(tx, await lookup.find(tx, text), caller)


async def pick(
    casino: Casino, caller: Caller, text: str, chosen: int | None
) -> TeamStandings | teams.Choice:
    """A team that is already fixed stays as it is."""
    async with casino.db.transaction(caller.server) as tx:
        event = await lookup.find(tx, text)
        own = await _own_team(tx, event, caller.user_id)
        account = await accounts.find(tx, caller.user_id)
        if own is None or account is None:
            raise no.NotEntered(event.terms.name)
        if _to_pick(event, own, caller):
            team = teams.choose(event, caller.roles, chosen)
            if isinstance(team, teams.Choice):
                return team
            await stored.set_team(tx, event, account.id, team)
        return await _standings(tx, event, caller)


async def result(casino: Casino, server: int, event: Tournament) -> Race:
    async with casino.db.transaction(server) as tx:
        return await stored.race(tx, event)
