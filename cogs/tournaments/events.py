"""`/tournament`, the announcement that keeps itself current, and a tournament's clocks."""

import logging
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from casino.house import Caller
from casino.play import solo, tables
from casino.refusals import NoSuchTournament
from casino.tournaments import notices, running, winners
from casino.tournaments.host import controls
from casino.tournaments.signup import entrants, listings, lookup, regulars
from casino.tournaments.signup.lookup import Standings
from cogs.core.live_message import LiveMessage, Snapshot
from cogs.core.permissions import HOST, holds, may_see
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.solo import call_out_ending, show_table
from cogs.play.tables import move_below_notice
from cogs.tournaments import pings
from cogs.tournaments.event_standings import show_standings
from cogs.tournaments.vacancies import look_before_starting
from storage.deadlines import Deadline, Kind
from storage.tournaments.tournaments import Status, Tournament
from views import routes
from views.tournaments import event_page, lists, replies
from views.tournaments import events as screens
from views.tournaments.events import PAGE
from views.tournaments.notices import reminders

log = logging.getLogger(__name__)

Suggestions = list[app_commands.Choice[str]]
WHICH = "Which tournament"


async def suggestions(cog: BaseCog, interaction: discord.Interaction, typed: str) -> Suggestions:
    past = (
        lookup.REMEMBERED
        if interaction.command
        and interaction.command.name
        in ("standings", "disqualify", "new", "edit", "grant", "results")
        else 0
    )
    events = await lookup.listing(cog.casino, interaction.guild_id or 0, past)
    found = (app_commands.Choice(name=screens.choice(e), value=f"#{e.id}") for e in events)
    return [choice for choice in found if typed.casefold() in choice.name.casefold()][:25]


async def seen_by(cog: BaseCog, caller: Caller, which: str | None) -> Standings:
    return await lookup.standings(cog.casino, caller.server, which, PAGE, caller.user_id)


class Announcement(LiveMessage[Services]):
    rest = 5  # a big event's standings change with every hand

    async def look(self) -> Snapshot | None:
        try:
            found = await lookup.standings(self.services.casino, self.server, f"#{self.id}", PAGE)
        except NoSuchTournament:
            return None
        return Snapshot(
            screens.announcement(self.services.casino.games, found), 0, found.event.over
        )

    async def posted(self, message_id: int) -> None:
        await lookup.note_message(self.services.casino, self.server, self.id, message_id)

    async def locked_out(self) -> None:
        """Open play goes on through `/tournament play`. A live table finds out for itself."""
        await controls.stop_series(self.services.casino, self.server, self.id)


class TournamentsCog(BaseCog):
    tournament = app_commands.Group(
        name="tournament", description="Find, join and play tournaments"
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.tournament_changed = self._changed
        self.casino.scheduler.on(Kind.TOURNAMENT, self.time_up)
        self.casino.scheduler.on(Kind.TOURNAMENT_ROLL, self._call_the_roll)
        self.casino.scheduler.on(Kind.TOURNAMENT_CALL, self.call_to_table)
        services.routes.add(routes.Events, self._listing)
        services.routes.add(routes.OpenEvent, self._open)
        services.routes.add(routes.EventDetails, self._details)
        services.routes.add(routes.Join, self._join)
        services.routes.add(routes.ConfirmReEntry, self._re_enter)
        services.routes.add(routes.ConfirmLeaving, self._confirm_leave)
        services.routes.add(routes.Leave, self._leave)
        services.routes.add(routes.StopReminders, lambda reply, route: self._remind(reply, False))
        services.routes.add(routes.StartReminders, lambda reply, route: self._remind(reply, True))
        services.routes.add(routes.Play, self._play)
        services.routes.add(routes.Standings, self._standings)
        services.routes.add(routes.OwnResult, self._own_result)

    def _changed(self, server: int, event: Tournament) -> None:
        self.services.live_messages.message(
            Announcement, server, event.id, event.channel_id, event.message_id
        ).redraw()

    @commands.Cog.listener()
    async def on_clocks_renewed(self) -> None:
        for server, event in await lookup.all_unfinished(self.casino):
            self._changed(server, event)

    @tournament.command(name="list", description="See what is on, and the latest results")
    async def listing(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._listing, routes.Events(0))

    @tournament.command(description="Enter a tournament, paying any buy-in")
    @app_commands.describe(tournament=WHICH)
    async def join(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        await self.serve(interaction, self._join, routes.Join(tournament))

    @tournament.command(description="Leave a tournament. Before your first round, it costs nothing")
    @app_commands.describe(tournament=WHICH)
    async def leave(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        await self.serve(interaction, self._leave, routes.Leave(tournament))

    @tournament.command(
        name="reminders", description="Be pinged about events that you enter, or not"
    )
    @app_commands.describe(on="Whether to be pinged")
    async def set_reminders(self, interaction: discord.Interaction, on: bool) -> None:
        await self.serve(interaction, self._remind, on)

    @tournament.command(description="Go to your table in a tournament")
    @app_commands.describe(tournament=WHICH)
    async def play(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        await self.serve(interaction, self._play, routes.Play(tournament))

    @tournament.command(description="See the standings of a tournament, present or past")
    @app_commands.describe(tournament=WHICH)
    async def standings(
        self, interaction: discord.Interaction, tournament: str | None = None
    ) -> None:
        await self.serve(interaction, self._standings, routes.Standings(tournament))

    @join.autocomplete("tournament")
    @leave.autocomplete("tournament")
    @play.autocomplete("tournament")
    @standings.autocomplete("tournament")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggestions(self, interaction, typed)

    async def _listing(self, reply: Reply, route: routes.Events) -> None:
        await reply.show(
            lists.events(await listings.of_events(self.casino, reply.caller, route.page))
        )

    async def _open(self, reply: Reply, route: routes.OpenEvent) -> None:
        found = await seen_by(self, reply.caller, route.which)
        part = await regulars.part_in(self.casino, reply.caller, found.event)
        hosts = holds(reply.interaction, HOST)
        await reply.show(event_page.event_page(self.casino.games, found, part, hosts=hosts))
        await regulars.note_told(self.casino, reply.caller, part)

    async def _details(self, reply: Reply, route: routes.EventDetails) -> None:
        found = await seen_by(self, reply.caller, route.which)
        await reply.show(event_page.details(self.casino.games, found, route.page))

    async def _join(self, reply: Reply, route: routes.Join) -> None:
        await look_before_starting(self, reply.caller.server, route.which)
        step = await entrants.join(
            self.casino, reply.caller, route.which, price=route.price, team=route.team
        )
        part = await regulars.part_in(self.casino, reply.caller, step.event)
        await reply.show(replies.joined(reply.caller, step, part))

    async def _leave(self, reply: Reply, route: routes.Leave) -> None:
        step = await entrants.leave(self.casino, reply.caller, route.which)
        part = await regulars.part_in(self.casino, reply.caller, step.event)
        await reply.show(replies.left(reply.caller, step, part))

    async def _remind(self, reply: Reply, on: bool) -> None:
        await notices.set_reminders(self.casino, reply.caller, on=on)
        await reply.show(reminders(on=on))

    async def _re_enter(self, reply: Reply, route: routes.ConfirmReEntry) -> None:
        step = await entrants.join(self.casino, reply.caller, None, proposal=route.proposal)
        await reply.show(replies.joined(reply.caller, step))

    async def _confirm_leave(self, reply: Reply, route: routes.ConfirmLeaving) -> None:
        step = await entrants.leave(self.casino, reply.caller, None, proposal=route.proposal)
        await reply.show(replies.left(reply.caller, step))

    async def _play(self, reply: Reply, route: routes.Play) -> None:
        server = reply.caller.server
        event = await lookup.look(self.casino, server, route.which, reply.caller.user_id)
        if event.status == Status.OPEN and not event.closed_at:
            reply.clicked = None  # the table is a message of its own, and the announcement stays
            await show_table(self.services, reply, solo.table_key(event.terms.game, event.id))
        else:
            message = await tables.message_of(self.casino, server, event.table_id)
            link = f"https://discord.com/channels/{server}/{event.channel_id}/{message}"
            in_sight = may_see(reply.interaction, event.channel_id)
            await reply.show(replies.not_open(event, link if message else "", in_sight=in_sight))

    async def _standings(self, reply: Reply, route: routes.Standings) -> None:
        await show_standings(self, reply, route.which)

    async def _own_result(self, reply: Reply, route: routes.OwnResult) -> None:
        found = await seen_by(self, reply.caller, route.which)
        await reply.show(event_page.own_result(self.casino.games, found))

    async def time_up(self, deadline: Deadline) -> None:
        for table in await running.time_up(self.casino, deadline):
            call_out_ending(self.services, table)

    async def _call_the_roll(self, deadline: Deadline) -> None:
        await self.services.membership.make_sure(
            deadline, winners.PATIENCE, winners.contenders, winners.withdraw
        )
        await winners.declare(self.casino, deadline)

    async def call_to_table(self, deadline: Deadline) -> None:
        found = await lookup.standings(self.casino, deadline.server, f"#{deadline.ref}", PAGE)
        event, news = found.event, self.services.news
        seated = notices.to_ping([entrant.player for _, entrant in found.rows if entrant.still_in])
        role = None if event.stage_number else event.terms.ping_role  # a final is its finalists'
        try:
            if event.status == Status.LIVE and (seated or role) and news.guild(deadline):
                call, part = partial(screens.call_to_table, found), ("stage", event.stage_number)
                await pings.ping(
                    self.services, deadline, event.channel_id, call, seated, role=role, part=part
                )
        finally:  # its table has waited for the call, and must not for one that fails
            await move_below_notice(self.services, deadline.server, event.channel_id)
        await controls.job_done(self.casino, deadline)
