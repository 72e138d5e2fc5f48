"""`/casino import` and `/casino export`."""

import asyncio
from collections.abc import Sequence

import discord
from discord import app_commands

from casino.economy import standings
from casino.importing import balance_files, balances
from casino.importing.balances import Preview
from casino.importing.columns import Picks
from casino.members import ROLL_CALL
from casino.refusals import CannotImport, ImportFlaw
from cogs.admin.access import Duty, admit
from cogs.core.discord_internals import uploaded
from cogs.core.failures import UNREACHABLE
from cogs.core.membership import Names
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.admin import importing as screens


class ImportCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.ImportChoice, self._offer_import)
        services.routes.add(routes.ImportForm, self._open_import)
        services.routes.add(routes.ImportTyped, self._import_typed)
        services.routes.add(routes.ConfirmImport, self.confirm_import)
        services.routes.add(routes.ConfirmAddition, self._confirm_addition)
        services.routes.add(routes.Export, self._export)

    @app_commands.command(name="import", description="Set balances from a file, or add to them")
    @app_commands.describe(
        file="CSV or JSON, from UnbelievaBoat, Red or a bot of your own",
        id_column="The column or key with the user ids, if I cannot tell",
        balance_columns="The columns or keys that make up the balance: wallet+bank",
        **{f"file_{number}": "Another page of the same list" for number in range(2, 6)},
        scale="Multiply each balance: 0.01, 1/1000 or 10%",
        cap="The most that anyone gets, after scaling",
        add="Add to the balances instead of setting them, as for prizes won elsewhere",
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
        add: bool = False,
    ) -> None:
        files = list(filter(None, (file, file_2, file_3, file_4, file_5)))
        picks = Picks(id_column, balance_columns)
        await self.serve(interaction, self._preview, files, scale, cap, picks, add)

    async def _offer_import(self, reply: Reply, route: routes.ImportChoice) -> None:
        admit(reply, Duty.CHIPS)
        await reply.show(screens.choice())

    async def _open_import(self, reply: Reply, route: routes.ImportForm) -> None:
        admit(reply, Duty.CHIPS)
        await reply.ask(screens.form(route))

    async def _import_typed(self, reply: Reply, route: routes.ImportTyped) -> None:
        typed = reply.typed
        files = uploaded(reply.interaction, typed["files"].split())
        picks = Picks(typed.get("id_column"), typed.get("balance_columns"))
        await self._preview(
            reply, files, typed.get("scale"), typed.get("cap"), picks, bool(route.add)
        )

    async def _preview(
        self,
        reply: Reply,
        files: Sequence[discord.Attachment],
        scale: str | None,
        cap: str | None,
        picks: Picks,
        add: bool,
    ) -> None:
        caller = admit(reply, Duty.CHIPS)
        balance_files.check_size(sum(one.size for one in files))
        try:
            data, *more = [await one.read() for one in files]
        except UNREACHABLE as error:
            raise CannotImport(ImportFlaw.NOT_HANDED_OVER) from error
        preview = await balances.preview(
            self.casino, caller.server, data, scale, cap, picks, more, add=add
        )
        await balances.propose(self.casino, caller.server, caller.interaction_id, preview)
        names = await self._names_for(caller.server, preview)
        await reply.show(await asyncio.to_thread(screens.preview, caller, preview, names))

    async def _names_for(self, server: int, preview: Preview) -> Names:
        largest, known = await asyncio.to_thread(preview.largest_changes, ROLL_CALL), preview.known
        nameless = [id for id in largest if id not in known or not known[id].name]
        sought = [*dict.fromkeys([*screens.refused_ids(preview), *nameless])][:ROLL_CALL]
        return await self.services.membership.names(server, sought) or {}

    async def confirm_import(self, reply: Reply, route: routes.ConfirmImport) -> None:
        caller = admit(reply, Duty.CHIPS)
        accounts, total = await balances.apply(self.casino, caller.server, route.proposal, caller)
        await reply.show(screens.imported(accounts, total))

    async def _confirm_addition(self, reply: Reply, route: routes.ConfirmAddition) -> None:
        caller = admit(reply, Duty.CHIPS)
        accounts, total = await balances.apply(self.casino, caller.server, route.proposal, caller)
        await reply.show(screens.added(accounts, total))

    @app_commands.command(description="Get every balance as a CSV file")
    async def export(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._export, routes.Export())

    async def _export(self, reply: Reply, route: routes.Export) -> None:
        caller = admit(reply, Duty.CHIPS)
        await balances.log_export(self.casino, caller)
        all_named = await self._name_the_imported(caller.server)
        files = await balances.export_files(self.casino, caller.server)
        first, *others = screens.exported(files, names_to_come=not all_named)
        await reply.show(first)
        for part in others:
            await reply.send(part)

    async def _name_the_imported(self, server: int) -> bool:
        """As many as this server's share of look-ups allows. True if that was all of them."""
        while sought := await balances.to_be_named(self.casino, server):
            names = await self.services.membership.names(server, sought)
            if names is None:
                return False
            await standings.roll_call(self.casino, server, sought, names)
        return True
