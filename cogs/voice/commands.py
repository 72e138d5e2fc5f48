"""`/voice`, and the comings and goings that end it."""

import asyncio
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from casino import refusals as no
from casino.play import tables
from cogs.core.permissions import check_can_speak
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.voice.voice_session import IDLE_SECONDS, Following, VoiceSession
from views import routes, voice
from views.dealer import GREETING, Cue
from views.play import table as table_screens
from views.play.arena import room


def _voice_channel(reply: Reply) -> discord.abc.Connectable | None:
    state = getattr(reply.interaction.user, "voice", None)
    return state.channel if state else None


class VoiceCog(BaseCog):
    group = app_commands.Group(name="voice", description="The dealer's voice")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._sessions: dict[int, VoiceSession] = {}
        services.voice_sessions = self._sessions
        services.routes.add(routes.CallDealer, lambda reply, route: self._join(reply))
        services.routes.add(routes.DismissDealer, lambda reply, route: self._leave(reply))

    @group.command(description="Have the dealer call the play in your voice channel")
    async def join(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._join)

    async def _join(self, reply: Reply) -> None:
        caller, channel = reply.caller, _voice_channel(reply)
        if self.services.voice is None:
            raise no.NoVoiceExtra
        if channel is None:
            raise no.NotInVoice
        if not isinstance(channel, discord.VoiceChannel) or channel == channel.guild.afk_channel:
            raise no.CannotSpeakThere
        if (old := self._sessions.get(caller.server)) and (old.cut_off or not old.open):
            await asyncio.shield(old.close("the connection was lost"))
        state = await tables.to_call(self.casino, caller)
        following = Following(caller.channels[0], caller.user_id, state.table.id if state else None)
        session = self._session(channel, following)
        kind = room if state and state.table.dealing else table_screens
        cue = kind.cue(self.services.views[state.table.game], state) if state else Cue(())
        session.say(cue._replace(call=(GREETING, *cue.call)))  # which play may overtake meanwhile
        if not await session.connect(self.services.voice):
            raise no.VoiceFailed(channel.id)
        game = state.game if state else None
        await reply.show(voice.joined(channel.id, game, IDLE_SECONDS // 60))

    def _session(self, channel: discord.VoiceChannel, following: Following) -> VoiceSession:
        """The server's one session. Whoever shares its channel may have it follow them."""
        sessions, server = self._sessions, channel.guild.id
        session = sessions.get(server)
        if session and session.channel != channel:
            raise no.DealerBusy(session.channel.id)
        if session:
            session.following = following
            return session
        check_can_speak(channel)
        sessions[server] = VoiceSession(
            self.casino, channel, following, partial(sessions.pop, server)
        )
        return sessions[server]

    @group.command(description="Send the dealer out of the voice channel")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._leave)

    async def _leave(self, reply: Reply) -> None:
        session = self._sessions.get(reply.caller.server)
        if session is None:
            raise no.DealerNotInVoice
        channel, member = session.channel, reply.interaction.user
        may = isinstance(member, discord.Member) and channel.permissions_for(member).move_members
        if not may and member.id != session.following.user_id and _voice_channel(reply) != channel:
            raise no.NotListening(channel.id)
        await asyncio.shield(session.close("it was asked to leave"))
        await reply.show(voice.left(channel.id))

    @commands.Cog.listener()
    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        if session := self._sessions.get(member.guild.id):
            session.look_around()
