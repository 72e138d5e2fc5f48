"""A team goes by its role's name for as long as its event or league is on."""

from casino.house import Casino
from casino.tournaments import pools
from casino.tournaments.results import teams
from storage.tournaments import leagues, tournaments
from storage.tournaments import teams as stored


async def follow_roles(casino: Casino, server: int, names: teams.RoleNames) -> None:
    async with casino.db.transaction(server) as tx:
        for event in await tournaments.unfinished(tx):
            if (terms := teams.renamed(event.terms, names)) != event.terms:
                event.terms = terms
                await pools.save(casino, tx, event)
        for league in await leagues.on(tx):
            old = await stored.table(tx, league.id)
            new = [one._replace(team=one.team.renamed(names)) for one in old]
            if new != old:
                await stored.save_table(tx, league.id, new)
