"""The lists of events and of leagues, a page at a time, as one member sees them."""

from dataclasses import dataclass

from casino.house import Caller, Casino
from casino.tournaments.signup import lookup
from storage.accounts import Account
from storage.database import Transaction
from storage.tournaments import leagues, tournaments
from storage.tournaments.leagues import League
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament

LISTED = 3  # on a page: each has a row of buttons, and a message has five
PAST = 24


@dataclass(frozen=True)
class ListedEvent:
    event: Tournament
    own: Entrant | None = None
    waiting_place: int = 0


@dataclass(frozen=True)
class EventList:
    events: list[ListedEvent]  # on this page
    page: int
    total: int
    unfinished: int


@dataclass(frozen=True)
class ListedLeague:
    league: League
    champions: list[Account]
    next_event: ListedEvent | None


@dataclass(frozen=True)
class LeagueList:
    leagues: list[ListedLeague]  # on this page
    page: int
    total: int  # counted only as far as the next page


def _soonest_first(event: Tournament) -> tuple[bool, float]:
    return event.status == Status.WAITING, event.terms.start or float("inf")


def _nearest_page(asked: int, total: int) -> int:
    """A list may have shrunk since its Next button was drawn."""
    return max(min(asked, (total - 1) // LISTED), 0)


async def _listed(tx: Transaction, event: Tournament, user_id: int) -> ListedEvent:
    own = await lookup.entered(tx, event, user_id)
    return ListedEvent(event, own, await lookup.waiting_place(tx, event, user_id))


async def of_events(casino: Casino, caller: Caller, page: int) -> EventList:
    """Those in play, those to come, and then the latest to end."""
    async with casino.db.transaction(caller.server) as tx:
        unfinished = sorted(await tournaments.unfinished(tx), key=_soonest_first)
        events = unfinished + await tournaments.finished(tx, PAST)
        page = _nearest_page(page, len(events))
        shown = [await _listed(tx, one, caller.user_id) for one in events[page * LISTED :][:LISTED]]
        return EventList(shown, page, len(events), len(unfinished))


async def _next_event(tx: Transaction, league: League, user_id: int) -> ListedEvent | None:
    counting = (one for one in await tournaments.unfinished(tx) if one.terms.league == league.id)
    event = min((one for one in counting if not one.closed_at), key=_soonest_first, default=None)
    return await _listed(tx, event, user_id) if event else None


async def next_event(casino: Casino, caller: Caller, league: League) -> ListedEvent | None:
    async with casino.db.transaction(caller.server) as tx:
        return await _next_event(tx, league, caller.user_id)


async def of_leagues(casino: Casino, caller: Caller, page: int) -> LeagueList:
    async with casino.db.transaction(caller.server) as tx:
        known = await leagues.latest(tx, limit=(page + 1) * LISTED + 1)
        page = _nearest_page(page, len(known))
        shown = [
            ListedLeague(
                league,
                champions=await leagues.champions(tx, league),
                next_event=await _next_event(tx, league, caller.user_id),
            )
            for league in known[page * LISTED :][:LISTED]
        ]
        return LeagueList(shown, page, len(known))
