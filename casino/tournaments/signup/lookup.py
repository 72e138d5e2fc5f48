"""Finding an event, a member's entry in it, and its standings."""

from dataclasses import dataclass, replace

from casino import erased_members
from casino import refusals as no
from casino.house import Casino
from casino.tournaments import formats
from casino.tournaments.results import ranks
from games.chips import Chips
from storage import accounts
from storage.database import NO_SERVER, Transaction
from storage.tournaments import erased_entrants, leagues, roster, tournaments, waiting
from storage.tournaments.leagues import League
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Terms, Tournament

REMEMBERED = 200  # past tournaments that can be found by name; any can be by number


def _names(of: Terms) -> tuple[str, str]:
    suffix = "championship" if of.championship else of.number
    return of.name.casefold(), f"{of.name} {suffix}".casefold()


async def named(tx: Transaction, text: str) -> list[Tournament]:
    """Those that are on, and then the latest to end."""
    events = await tournaments.unfinished(tx) + await tournaments.finished(tx, REMEMBERED)
    wanted = " ".join(text.casefold().split())
    return [event for event in events if wanted in _names(event.terms)]


async def find(tx: Transaction, text: str | None, user_id: int = 0) -> Tournament:
    """By `#12` or by name. With no name, the only one that is on, or that this member is in."""
    found = None
    if text and text[0] == "#" and text[1:].isdecimal() and len(text) < 18:
        found = await tournaments.find(tx, int(text[1:]))
    elif text:
        found = next(iter(await named(tx, text)), None)
    elif len(events := await tournaments.unfinished(tx) or await tournaments.finished(tx, 1)) == 1:
        (found,) = events
    elif own := [e for e in events if (one := await entered(tx, e, user_id)) and not one.withdrawn]:
        found = own[0] if len(own) == 1 else None
    if found is None:
        raise no.NoSuchTournament(text)
    return found


async def find_unfinished(tx: Transaction, text: str | None, user_id: int = 0) -> Tournament:
    event = await find(tx, text, user_id)
    if event.over or (event.closed_at and not formats.next_stage(event)):
        raise no.TournamentOver(event.terms.name)
    return event


async def look(casino: Casino, server: int, text: str | None, user_id: int = 0) -> Tournament:
    async with casino.db.transaction(server) as tx:
        return await find(tx, text, user_id)


async def listing(casino: Casino, server: int, past: int) -> list[Tournament]:
    async with casino.db.transaction(server) as tx:
        return await tournaments.unfinished(tx) + await tournaments.finished(tx, past)


async def next_of_series(casino: Casino, server: int, event: Tournament) -> Tournament | None:
    if not event.terms.repeats:
        return None
    wanted = event.terms.name, (event.terms.number or 1) + 1
    async with casino.db.transaction(server) as tx:
        coming = await tournaments.unfinished(tx)
    return next((one for one in coming if (one.terms.name, one.terms.number) == wanted), None)


async def note_message(casino: Casino, server: int, id: int, message_id: int) -> None:
    async with casino.db.transaction(server) as tx:
        await tournaments.set_message(tx, id, message_id)


async def all_unfinished(casino: Casino) -> list[tuple[int, Tournament]]:
    async with casino.db.transaction(NO_SERVER) as tx:
        return await tournaments.unfinished_anywhere(tx)


async def entered(tx: Transaction, event: Tournament, user_id: int) -> Entrant | None:
    account = await accounts.find(tx, user_id) if user_id else None
    return await roster.entrant(tx, event, account) if account else None


async def erased_entry(tx: Transaction, event: Tournament, user_id: int) -> Entrant | None:
    kept = await erased_entrants.accounts_of(tx, await erased_members.hash_of(tx, user_id))
    if event.id not in kept:
        return None
    return await roster.entrant(tx, event, await accounts.get(tx, kept[event.id]))


async def ever_entered(tx: Transaction, event: Tournament, user_id: int) -> Entrant | None:
    """Their entry, even if they have erased the account that made it."""
    return await entered(tx, event, user_id) or await erased_entry(tx, event, user_id)


async def waiting_place(tx: Transaction, event: Tournament, user_id: int) -> int:
    """From 1, or 0 if they are not on its waiting list."""
    account = await accounts.find(tx, user_id) if user_id else None
    return await waiting.place(tx, event.id, account.id) if account else 0


@dataclass(frozen=True)
class Standings:
    event: Tournament
    rows: list[tuple[int, Entrant]]  # none while they are sealed
    entered: int
    own: tuple[int, Entrant] | None = None  # the viewer's rank, or 0 for none
    league: League | None = None
    waiting: int = 0
    waiting_place: int = 0  # the viewer's
    other_prizes: Chips = 0  # of those who are not among the rows
    skipped: int = 0  # rows before these

    @property
    def prizes_paid(self) -> Chips:
        return self.other_prizes + sum(entrant.prize for _, entrant in self.rows)


async def standings(
    casino: Casino,
    server: int,
    text: str | None,
    top: int | None = None,
    viewer: int = 0,
    skip: int = 0,
) -> Standings:
    """With `top`, the rows from `skip` down to that one. With no viewer, a live table's seats."""
    async with casino.db.transaction(server) as tx:
        event = await find(tx, text, viewer)
        count, own = await roster.entered(tx, event), await entered(tx, event, viewer)
        league = await leagues.find(tx, event.terms.league)
        queued = await waiting.count(tx, event.id)
        more = league, queued, await waiting_place(tx, event, viewer) if queued else 0
        if formats.is_sealed(event):
            return Standings(event, [], count, (0, own) if own else None, *more)
        if top is None:
            rows, own_row = await ranks.of_everyone(tx, event, own)
        elif event.status == Status.LIVE and not viewer:
            rows, own_row = await ranks.of_the_table(tx, event)
        else:
            rows, own_row = await ranks.of_rows(tx, event, own, skip, top - skip)
            if skip and not rows:  # the field has shrunk since its button was drawn
                rows, own_row = await ranks.of_rows(tx, event, own, 0, top - skip)
                skip = 0
        found = Standings(event, rows, count, own_row, *more, skipped=skip)
        paid = await roster.prizes_paid(tx, event) if event.over else 0
    return replace(found, other_prizes=paid - found.prizes_paid)


async def row_number(casino: Casino, server: int, text: str | None, user_id: int) -> int:
    """Of their row in the standings, from 0, which it also is if they have none."""
    async with casino.db.transaction(server) as tx:
        event = await find(tx, text, user_id)
        own = None if formats.is_sealed(event) else await entered(tx, event, user_id)
        return await ranks.row_number(tx, event, own) if own else 0
