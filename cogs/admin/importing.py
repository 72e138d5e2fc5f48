"""`/casino import` and `/casino export`."""

import asyncio

import discord
from discord import app_commands

from casino.importing import balance_files, balances
from casino.importing.columns import Picks
from casino.refusals import CannotImport, ImportFlaw
from cogs.core.failures import UNREACHABLE
from cogs.core.permissions import ADMIN
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.admin import importing as screens


class ImportCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.ConfirmImport, self.confirm_import)

    @app_commands.command(name="import", description="Set balances from a file, after a preview")
    @app_commands.describe(
        file="CSV or JSON, from UnbelievaBoat, Red or a bot of your own",
        id_column="The column or key with the user ids, if I cannot tell",
        balance_columns="The columns or keys that make up the balance: wallet+bank",
        **{f"file_{number}": "Another page of the same list" for number in range(2, 6)},
        scale="Multiply each balance: 0.01, 1/1000 or 10%",
        cap="The most that anyone gets, after scaling",
    )
    async def import_file(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        scale: str | None = None,
        cap: str | None = None,
        id_column: str | None = None,
        balance_columns: str | None = None,
        file_2: discord.Attachment | None = None,
        file_3: discord.Attachment | None = None,
        file_4: discord.Attachment | None = None,
        file_5: discord.Attachment | None = None,
    ) -> None:
        async def answer(reply: Reply) -> None:
            caller = reply.require(ADMIN)
            files = list(filter(None, (file, file_2, file_3, file_4, file_5)))
            balance_files.check_size(sum(one.size for one in files))
            try:
                data, *more = [await one.read() for one in files]
            except UNREACHABLE as error:
                raise CannotImport(ImportFlaw.NOT_HANDED_OVER) from error
            preview = await balances.preview(
                self.casino,
                caller.server,
                data,
                scale,
                cap,
                Picks(id_column, balance_columns),
                more,
            )
            await balances.propose(self.casino, caller.server, caller.interaction_id, preview)
            await reply.send(await asyncio.to_thread(screens.preview, caller, preview))

        await self.serve(interaction, answer)

    async def confirm_import(self, reply: Reply, route: routes.ConfirmImport) -> None:
        caller = reply.require(ADMIN)
        accounts, total = await balances.apply(self.casino, caller.server, route.proposal, caller)
        await reply.show(screens.imported(accounts, total))

    @app_commands.command(description="Get every balance as a CSV file")
    async def export(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            await balances.log_export(self.casino, reply.require(ADMIN))
            for part in screens.export(await balances.export(self.casino, reply.caller.server)):
                await reply.send(part)

        await self.serve(interaction, answer)
