"""Posts a tournament's reminders and corrections, and a league's champion, when they fall due."""

from functools import partial

from casino.tournaments import notices
from casino.tournaments.host import corrections
from casino.tournaments.league import leagues
from casino.tournaments.league.leagues import LeagueStandings
from casino.tournaments.notices import Due
from casino.tournaments.results import podiums
from cogs.core.late_redraws import Redraw
from cogs.core.services import BaseCog, Services
from cogs.play.tables import move_below_notice
from cogs.tournaments import pings
from cogs.tournaments.scheduled_events import ScheduledEvents
from storage.deadlines import Deadline, Kind
from storage.rounds import Message
from storage.tournaments.notices import Notice, Topic
from views.screen import Screen
from views.tournaments import correction
from views.tournaments import leagues as league_screens
from views.tournaments import notices as screens


class NoticesCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._calendar = ScheduledEvents(self.casino)
        self.casino.scheduler.on(Kind.NOTICE, self._post)
        services.late_redraws.on(Kind.LEAGUE_REDRAW, self._corrected_league_podium)

    async def _post(self, deadline: Deadline) -> None:
        guild = self.services.news.guild(deadline)
        notice = await notices.look(self.casino, deadline)
        if notice is None or guild is None:
            pass
        elif notice.topic is Topic.CALENDAR:
            await self._calendar.keep_in_step(guild, notice.ref)
        elif notice.topic is Topic.LEAGUE_WON:
            await self._crown(deadline, notice)
        elif due := await notices.prepare(self.casino, deadline.server, notice):
            await (self._correct if notice.topic is Topic.CORRECTED else self._ping)(deadline, due)
        await notices.done(self.casino, deadline)

    async def _ping(self, deadline: Deadline, due: Due) -> None:
        if not (due.user_ids or due.role or due.notice.topic is Topic.CALLED_OFF):
            return
        channel_id, draw = due.event.channel_id, partial(screens.ping, due)
        await pings.ping(
            self.services, deadline, channel_id, draw, due.user_ids, role=due.role, part=due.notice
        )
        await move_below_notice(self.services, deadline.server, channel_id)

    async def _correct(self, deadline: Deadline, due: Due) -> None:
        news, event = self.services.news, due.event
        if report := await corrections.report(
            self.casino, deadline.server, event.id, due.named[0].id
        ):
            role = event.terms.champion_role if report.changes.role_gained else None
            screen = correction.news(report, news.role_trouble(deadline, role))
            await news.post(deadline, event.channel_id, screen, part=due.notice)
            await move_below_notice(self.services, deadline.server, event.channel_id)

    async def _crown(self, deadline: Deadline, notice: Notice) -> None:
        news, server = self.services.news, deadline.server
        found = await leagues.standings(self.casino, server, f"#{notice.ref}")
        screen = self._league_podium(deadline, found)
        if message_id := await news.post(deadline, found.league.channel_id, screen, part=notice):
            await podiums.note_leagues_message(self.casino, server, notice.ref, message_id)

    async def _corrected_league_podium(self, deadline: Deadline) -> Redraw | None:
        if (league := await podiums.league_to_redraw(self.casino, deadline)) is None:
            return None
        found = await leagues.standings(self.casino, deadline.server, f"#{league.id}")
        posted = Message(league.channel_id, league.podium_id)
        return Redraw(posted, self._league_podium(deadline, found))

    def _league_podium(self, deadline: Deadline, found: LeagueStandings) -> Screen:
        role = found.league.champion_role if found.champions else None
        return league_screens.won(found, self.services.news.role_trouble(deadline, role))
