"""The end of a season, by an admin's hand or the calendar's, and the news of it."""

import logging
from contextlib import suppress

import discord

from casino import house_rules, seasons
from casino.refusals import Refusal
from casino.seasons import Finish
from casino.standings import Query
from cogs.permissions import announcement_channel, check_can_grant
from cogs.pit import Pit, PitCog
from cogs.reply import Reply, contents
from cogs.solo import redraw
from cogs.standings import current_page
from storage.deadlines import Deadline, Kind
from storage.standings import Board
from views import admin, refusals, standings

log = logging.getLogger(__name__)


class SeasonsCog(PitCog):
    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        pit.routes["season"] = self.confirm
        self.casino.scheduler.on(Kind.SEASON_END, self.end_month)
        self.casino.scheduler.on(Kind.SEASON_NEWS, self.announce)

    async def confirm(self, reply: Reply, proposal: str) -> None:
        caller = reply.require("manage_guild")
        await self._call_the_roll(caller.server)
        played_out = await seasons.end(self.casino, caller, int(proposal))
        await reply.show(admin.SEASON_ENDED)
        for place in played_out:
            await redraw(self.pit, place)

    async def end_month(self, deadline: Deadline) -> None:
        await self._call_the_roll(deadline.server)
        for place in await seasons.end_month(self.casino, deadline):
            await redraw(self.pit, place)

    async def _call_the_roll(self, server: int) -> None:
        """So that the title does not go to someone who has left."""
        rules = await house_rules.of(self.casino.db, server)
        await current_page(self.pit, server, Query(Board(rules.season_board)), calls=40)

    async def announce(self, deadline: Deadline) -> None:
        """A refusal from Discord ends the matter. An outage is raised, and so tried again."""
        guild, trouble = self.pit.client.get_guild(deadline.server), ""
        finish = await seasons.finish(self.casino, deadline.server, deadline.ref)
        if guild and finish:
            rules = await house_rules.of(self.casino.db, guild.id)
            previous = await seasons.finish(self.casino, guild.id, deadline.ref - 1)
            trouble = await _hand_over_role(guild, finish, previous)
            try:
                if channel := announcement_channel(guild, rules):
                    await channel.send(**contents(standings.season_news(rules, finish, trouble)))
            except (discord.Forbidden, discord.NotFound) as error:
                log.info("Could not announce the season in server %d: %s", guild.id, error)
        await seasons.announced(self.casino, deadline, role_failed=bool(trouble))


async def _hand_over_role(guild: discord.Guild, finish: Finish, previous: Finish | None) -> str:
    """Returns what went wrong, if anything."""
    try:
        for season, give in ((previous, False), (finish, True)):
            role = season and guild.get_role(season.season.role_id or 0)
            if not season or not role:
                continue
            check_can_grant(role)
            for user_id in filter(None, (winner.user_id for winner in season.winners)):
                with suppress(discord.NotFound):  # they have left
                    member = await guild.fetch_member(user_id)
                    await (member.add_roles if give else member.remove_roles)(role)
    except Refusal as refusal:
        return f"⚠️ The winner's role could not be handed over. {refusals.explain(refusal)}"
    except discord.Forbidden:
        return "⚠️ Discord would not let me hand over the winner's role. Check my permissions."
    if finish.season.role_id and not guild.get_role(finish.season.role_id):
        return "⚠️ The winner's role no longer exists. Pick another in `/casino settings`."
    return ""
