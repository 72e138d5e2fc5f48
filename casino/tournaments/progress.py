"""How far an entrant has come in open play, which their table shows instead of a balance."""

from dataclasses import dataclass

from casino import refusals as no
from casino.tournaments import prizes, terms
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
        return self.event.terms.rounds - self.entrant.played

    @property
    def rounds_needed(self) -> int:
        return prizes.rounds_needed(self.event, self.entrant)

    @property
    def title(self) -> str:
        return self.event.terms.name

    @property
    def may_re_enter(self) -> bool:
        return self.event.terms.re_entry and self.entrant.entries == 1

    def cheapest_round(self, game: Game) -> Chips:
        return terms.least(self.event.terms, game)


async def of(tx: Transaction, tournament_id: int, player: Account) -> EntrantProgress:
    event = await tournaments.find(tx, tournament_id)
    if event is None:
        raise no.NoSuchTournament(None)
    entrant = await roster.entrant(tx, event, player)
    if entrant is None:
        raise no.NotEntered(event.terms.name)
    ranked = event.status == Status.OPEN and not event.sealed and not entrant.withdrawn
    rank = await roster.rank(tx, event, entrant.stack.worth) if ranked else None
    running = event.status == Status.OPEN and tx.now < event.ends_at
    may_deal = running and not entrant.withdrawn and entrant.played < event.terms.rounds
    return EntrantProgress(event, entrant, rank, await roster.entered(tx, event), may_deal)


async def count_round(tx: Transaction, stored: StoredRound) -> None:
    for seat in stored.seats if stored.tournament_id else ():
        await roster.count_round(tx, stored.tournament_id, seat.player)
