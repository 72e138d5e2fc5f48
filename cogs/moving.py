"""`/casino import` and `/casino export`."""

import asyncio

import discord
from discord import app_commands

from casino import balance_files, moving
from casino.refusals import CannotImport
from cogs.permissions import ADMIN
from cogs.pit import Pit, PitCog
from cogs.reply import UNREACHABLE, Reply
from views import moving as screens


class MovingCommands(PitCog):
    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        pit.routes["import"] = self.confirm_import

    @app_commands.command(name="import", description="Set balances from a file, after a preview")
    @app_commands.describe(
        file="CSV, UnbelievaBoat's JSON, or Red's bank settings.json",
        scale="Multiply each balance: 0.01, 1/1000 or 10%",
        cap="The most that anyone gets, after scaling",
    )
    async def import_file(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        scale: str | None = None,
        cap: str | None = None,
    ) -> None:
        async def answer(reply: Reply) -> None:
            caller = reply.require(ADMIN)
            balance_files.check_size(file.size)
            try:
                data = await file.read()
            except UNREACHABLE as error:
                raise CannotImport("Discord did not hand over the file. Try again.") from error
            preview = await moving.preview(self.casino, caller.server, data, scale, cap)
            await moving.propose(self.casino, caller.server, caller.interaction_id, preview)
            await reply.send(await asyncio.to_thread(screens.preview, caller, preview))

        await self.serve(interaction, answer)

    async def confirm_import(self, reply: Reply, proposal: str) -> None:
        caller = reply.require(ADMIN)
        accounts, total = await moving.apply(self.casino, caller.server, int(proposal), caller)
        await reply.show(screens.imported(accounts, total))

    @app_commands.command(description="Get every balance as a CSV file")
    async def export(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            await moving.log_export(self.casino, reply.require(ADMIN))
            for part in screens.export(await moving.export(self.casino, reply.caller.server)):
                await reply.send(part)

        await self.serve(interaction, answer)
