"""Where each podium was posted, an event's or a league's, so that a correction can redraw it."""

from casino.house import Casino
from storage.deadlines import Deadline, Kind
from storage.tournaments import corrections, leagues, tournaments
from storage.tournaments.leagues import League


async def note_message(casino: Casino, server: int, event_id: int, message_id: int) -> None:
    async with casino.db.transaction(server) as tx:
        await tournaments.set_podium(tx, event_id, message_id)
        if made := await corrections.of(tx, event_id):  # perhaps while it was on its way
            await casino.scheduler.set_date(tx, Kind.PODIUM_REDRAW, made[-1].id, tx.now)


async def to_redraw(casino: Casino, deadline: Deadline) -> tuple[int, int] | None:
    """The ids of a corrected event and of its podium, if that has been posted."""
    async with casino.db.transaction(deadline.server) as tx:
        correction = await corrections.find(tx, deadline.ref)
        if correction and (message_id := await tournaments.podium_id(tx, correction.tournament_id)):
            return correction.tournament_id, message_id
        return None


async def note_leagues_message(
    casino: Casino, server: int, league_id: int, message_id: int
) -> None:
    async with casino.db.transaction(server) as tx:
        if league := await leagues.find(tx, league_id):
            league.podium_id = message_id
            await leagues.save(tx, league)
        if made := await corrections.latest_in_league(tx, league_id):  # perhaps meanwhile
            await casino.scheduler.set_date(tx, Kind.LEAGUE_REDRAW, made, tx.now)


async def league_to_redraw(casino: Casino, deadline: Deadline) -> League | None:
    """That of a corrected event, if its podium has been posted."""
    async with casino.db.transaction(deadline.server) as tx:
        correction = await corrections.find(tx, deadline.ref)
        event = await tournaments.find(tx, correction.tournament_id) if correction else None
        league = await leagues.find(tx, event.terms.league) if event else None
    return league if league and league.podium_id else None
