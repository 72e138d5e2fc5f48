"""Play within a tournament: from a stack, by its limits, and for its standings alone."""

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play.modes import ArenaSeating, Mode, Seating
from casino.play.table_flow import TableFlow
from casino.play.table_state import Rank
from casino.tournaments import early_end, pools, progress, terms
from casino.tournaments.arena_event import ArenaEventFlow, ranks_of
from casino.tournaments.event_table import still_in
from casino.tournaments.live_table import LiveTableFlow
from casino.tournaments.progress import EntrantProgress
from games.round import Game
from storage.accounts import Account
from storage.database import Transaction
from storage.tables import Table
from storage.tournaments import roster, tournaments
from storage.tournaments.tournaments import Tournament


class TournamentMode(Mode):
    async def seat(
        self, tx: Transaction, rules: HouseRules, game: Game, player: Account
    ) -> Seating:
        so_far = await progress.of(tx, self.id, player)
        rules = terms.house_rules(rules, so_far.event, game)
        return Seating(so_far.entrant.stack, rules, so_far.event.sealed, so_far)

    async def sealed(self, tx: Transaction) -> bool:
        event = await tournaments.find(tx, self.id)
        return event is not None and event.sealed

    async def progress_made(
        self, casino: Casino, tx: Transaction, player: Account
    ) -> EntrantProgress:
        so_far = await progress.of(tx, self.id, player)
        pools.notify(casino, tx, so_far.event)
        await early_end.if_all_have_finished(casino, tx, so_far.event)
        return so_far

    async def _event(self, tx: Transaction) -> Tournament:
        event = await tournaments.find(tx, self.id)
        assert event
        return event

    async def run_table(self, flow: TableFlow) -> TableFlow:
        event = await self._event(flow.tx)
        flow.rules = terms.house_rules(flow.rules, event, flow.game)
        if not flow.table.dealing:
            return LiveTableFlow(*flow.parts, event, await roster.finalists(flow.tx, event))
        return ArenaEventFlow(*flow.parts, event, await roster.entrants(flow.tx, event))

    async def arena_seat(
        self, tx: Transaction, rules: HouseRules, game: Game, player: Account
    ) -> ArenaSeating:
        event = await self._event(tx)
        stack = still_in(event, await roster.entrant(tx, event, player)).stack
        rules = terms.house_rules(rules, event, game)
        return ArenaSeating(stack, rules, entrant=True, by_skill=event.by_skill)

    async def arena_standings(self, tx: Transaction, table: Table) -> list[Rank]:
        event = await self._event(tx)
        return ranks_of(event, await roster.entrants(tx, event))
