"""Play within a tournament: from a stack, by its limits, and for its standings alone."""

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play.modes import Mode, Seating
from casino.tournaments import early_end, formats, pools, terms
from casino.tournaments.results import progress
from casino.tournaments.results.progress import EntrantProgress
from casino.tournaments.stage_stakes import StageStakes
from games.round import Game
from storage.accounts import Account
from storage.database import Transaction
from storage.tables import Table
from storage.tournaments import tournaments


class TournamentMode(Mode):
    async def seat(
        self, tx: Transaction, rules: HouseRules, game: Game, player: Account
    ) -> Seating:
        so_far = await progress.of(tx, self.id, player)
        rules = terms.house_rules(rules, so_far.event, game)
        return Seating(so_far.entrant.stack, rules, formats.is_sealed(so_far.event), so_far)

    async def sealed(self, tx: Transaction) -> bool:
        event = await tournaments.find(tx, self.id)
        return event is not None and formats.is_sealed(event)

    async def progress_made(
        self, casino: Casino, tx: Transaction, player: Account
    ) -> EntrantProgress:
        so_far = await progress.of(tx, self.id, player)
        pools.notify(casino, tx, so_far.event)
        await early_end.if_all_have_finished(casino, tx, so_far.event)
        return so_far

    async def stakes(self, casino: Casino, tx: Transaction, table: Table) -> StageStakes:
        event = await tournaments.find(tx, self.id)
        assert event
        return StageStakes(casino, tx, event, table.stage_number)
