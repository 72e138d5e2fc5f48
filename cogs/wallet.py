"""`/balance`."""

import discord
from discord import app_commands

from casino import wallet
from casino.house import Member
from casino.refusals import NotAPlayer
from cogs.pit import PitCog
from cogs.reply import Reply
from views import wallet as screens


def player(user: discord.User | discord.Member) -> Member:
    if user.bot:
        raise NotAPlayer
    return Member(user.id, user.display_name)


class WalletCog(PitCog):
    @app_commands.command(description="See your chips, or another member's")
    @app_commands.describe(member="Whose chips; yours if left out")
    async def balance(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async def answer(reply: Reply) -> None:
            whose = player(member or interaction.user)
            amount = await wallet.balance(self.casino, reply.caller, whose)
            own = whose.user_id == interaction.user.id
            await reply.send(screens.balance(whose.name, amount, own=own))

        await self.serve(interaction, answer)
