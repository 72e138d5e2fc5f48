"""How far an entrant has come in open play, which their table shows instead of a balance."""

from dataclasses import dataclass

from casino import refusals as no
from casino.tournaments import formats, prizes, terms
from games.chips import Chips
from games.round import Game
from storage.accounts import Account
from storage.database import Transaction
from storage.rounds import StoredRound
from storage.tournaments import roster, tournaments
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament


@dataclass(frozen=True)
class EntrantProgress:
    event: Tournament
    entrant: Entrant
    rank: int | None  # None while the standings are sealed, and once open play is over
    entered: int
    may_deal: bool

    @property
    def rounds_left(self) -> int:
        return formats.first_stage(self.event.terms).rounds - self.entrant.played

    @property
    def rounds_needed(self) -> int:
        return prizes.rounds_needed(self.event, self.entrant)

    @property
    def title(self) -> str:
        return self.event.terms.name

    @property
    def may_re_enter(self) -> bool:
        return formats.first_stage(self.event.terms).re_entry and self.entrant.entries == 1

    def cheapest_round(self, game: Game) -> Chips:
        return terms.least(self.event.terms, game)


async def of(tx: Transaction, tournament_id: int, player: Account) -> EntrantProgress:
    event = await tournaments.find(tx, tournament_id)
    if event is None:
        raise no.NoSuchTournament(None)
    entrant = await roster.entrant(tx, event, player)
    if entrant is None:
        raise no.NotEntered(event.terms.name)
    ranked = event.status == Status.OPEN and not formats.is_sealed(event) and not entrant.withdrawn
    rank = await roster.rank(tx, event, entrant.stack.worth) if ranked else None
    running = event.status == Status.OPEN and tx.now < event.ends_at
    has_rounds_left = entrant.played < formats.first_stage(event.terms).rounds
    may_deal = running and not entrant.withdrawn and has_rounds_left
    return EntrantProgress(event, entrant, rank, await roster.entered(tx, event), may_deal)


async def count_round(tx: Transaction, stored: StoredRound) -> None:
    """Add a settled round of open play or an arena to each of its entrants' rounds played."""
    at_a_live_table = stored.shared and not stored.dealing
    if not stored.tournament_id or at_a_live_table:
        return
    await roster.count_round(tx, stored.tournament_id, [seat.player for seat in stored.seats])
