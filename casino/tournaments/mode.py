"""Play within a tournament: from a stack, by its limits, and for its standings alone."""

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play.modes import Mode, Seating
from casino.play.table_flow import TableFlow
from casino.tournaments import pools, progress, terms
from casino.tournaments.live_table import LiveTableFlow
from casino.tournaments.progress import EntrantProgress
from games.round import Game
from storage import tournaments
from storage.accounts import Account
from storage.database import Transaction
from storage.rounds import StoredRound


class TournamentMode(Mode):
    graded = False  # here the best move is the one that wins the tournament
    ranked = False
    hints = False

    def key(self, game: str) -> str:
        return f"{game}@{self.id}"

    async def seat(
        self, tx: Transaction, rules: HouseRules, game: Game, player: Account
    ) -> Seating:
        so_far = await progress.of(tx, self.id, player)
        rules = terms.house_rules(rules, so_far.event, game)
        return Seating(so_far.entrant.stack, rules, so_far.event.sealed, so_far)

    async def sealed(self, tx: Transaction) -> bool:
        event = await tournaments.find(tx, self.id)
        return event is not None and event.sealed

    async def count_round(self, tx: Transaction, stored: StoredRound) -> None:
        for seat in stored.seats:
            await tournaments.count_round(tx, self.id, seat.player)

    async def progress_made(
        self, casino: Casino, tx: Transaction, player: Account
    ) -> EntrantProgress:
        so_far = await progress.of(tx, self.id, player)
        pools.notify(casino, tx, so_far.event)
        return so_far

    async def run_table(self, flow: TableFlow) -> TableFlow:
        event = await tournaments.find(flow.tx, self.id)
        assert event
        seated = await tournaments.finalists(flow.tx, event)
        rules = terms.house_rules(flow.rules, event, flow.game)
        return LiveTableFlow(
            *(flow.casino, flow.tx, flow.table, rules, flow.current, flow.next, flow.clock),
            *(event, seated),
        )
