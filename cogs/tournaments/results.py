"""Posts a tournament's podium, and redraws it after a correction."""

from casino import house_rules
from casino.economy import goals
from casino.refusals import NoSuchTournament
from casino.tournaments import team_standings
from casino.tournaments.host import controls, corrections
from casino.tournaments.results import places, podiums
from casino.tournaments.signup import lookup
from casino.tournaments.signup.lookup import Standings
from cogs.core.late_redraws import Redraw
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.tables import move_below_notice
from storage.deadlines import Deadline, Kind
from storage.rounds import Message
from views import routes
from views.navigation import back
from views.screen import Screen
from views.tournaments import correction
from views.tournaments.podium import podium


class ResultsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.scheduler.on(Kind.TOURNAMENT_NEWS, self.podium)
        services.late_redraws.on(Kind.PODIUM_REDRAW, self._corrected_podium)
        services.routes.add(routes.CorrectionPage, self._correction)

    async def _draw(self, deadline: Deadline, found: Standings) -> Screen:
        server, event = deadline.server, found.event
        field = [entrant for _, entrant in found.rows]
        role = event.terms.champion_role if places.champions(field) else None
        return podium(
            found,
            self.services.news.role_trouble(deadline, role) if role else "",
            await goals.first_titles(self.casino, server, places.title_holders(field)),
            following=await lookup.next_of_series(self.casino, server, event),
            pictures=(await house_rules.of(self.casino.db, server)).pictures,
            race=await team_standings.result(self.casino, server, event),
        )

    async def podium(self, deadline: Deadline) -> None:
        news = self.services.news
        news.guild(deadline)
        found = await lookup.standings(self.casino, deadline.server, f"#{deadline.ref}")
        event = found.event
        # In case the bot stopped before its announcement could say so.
        self.casino.tournament_changed(deadline.server, event)
        screen = await self._draw(deadline, found)
        if message_id := await news.post(deadline, event.channel_id, screen):
            await podiums.note_message(self.casino, deadline.server, event.id, message_id)
        await move_below_notice(self.services, deadline.server, event.channel_id)
        await controls.job_done(self.casino, deadline)

    async def _corrected_podium(self, deadline: Deadline) -> Redraw | None:
        if (posted := await podiums.to_redraw(self.casino, deadline)) is None:
            return None
        event_id, message_id = posted
        found = await lookup.standings(self.casino, deadline.server, f"#{event_id}")
        screen = await self._draw(deadline, found)
        return Redraw(Message(found.event.channel_id, message_id), screen)

    async def _correction(self, reply: Reply, route: routes.CorrectionPage) -> None:
        server, which = reply.caller.server, f"#{route.event}"
        report = await corrections.report(self.casino, server, route.event, route.account)
        if report is None:
            raise NoSuchTournament(which)
        await reply.show(correction.in_full(report, route.page, back(routes.OpenEvent(which))))
