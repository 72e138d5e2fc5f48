"""`/casino drop`, and the message that keeps a drop's count true."""

import discord
from discord import app_commands
from discord.ext import commands

from casino.economy import drops
from casino.refusals import BeingErased, BotLacks
from cogs.admin.access import Duty, admit
from cogs.core.forms import naming_boxes
from cogs.core.live_message import LiveMessage, Snapshot
from cogs.core.permissions import check_can_run_table
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.economy.drops import Drop, Status
from views import routes
from views.admin import drops as admin_screens
from views.economy import drops as screens


def _progress(drop: Drop) -> tuple[bool, int]:
    return drop.status is not Status.OPEN, drop.taken


class DropMessage(LiveMessage[Services]):
    """A press is answered in private, so a rush costs only the edits that the channel can spare."""

    outlives_deletion = False  # deleting it is what an admin who has mistyped does first
    _currency = ""  # as last read
    _undrawn: Drop | None = None

    def follow(self, drop: Drop) -> None:
        """Draw it as it is given, since in a rush a read would wait behind every press."""
        if self._undrawn is None or _progress(drop) > _progress(self._undrawn):
            self._undrawn = drop
        if drop.status is Status.OPEN:
            self.count_changed(drop.taken)
        else:
            self.redraw()

    async def look(self) -> Snapshot | None:
        drop, self._undrawn = self._undrawn, None
        if drop is None or not self._currency:
            try:
                rules, drop = await drops.look(self.services.casino, self.server, self.id)
            except BeingErased:
                return None
            self._currency = rules.currency
        if drop is None:
            return None
        screen = screens.message(drop, self._currency)
        return Snapshot(screen, version=drop.taken, last=drop.status is not Status.OPEN)

    async def posted(self, message_id: int) -> None:
        await drops.note_message(self.services.casino, self.server, self.id, message_id)

    async def locked_out(self) -> None:
        await self.ended()

    async def ended(self) -> None:
        await drops.leave_message(self.services.casino, self.server, self.id)


class DropCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.drop_changed = self._follow_drop
        services.routes.add(routes.Drops, self._show_drops)
        services.routes.add(routes.DropForm, self._open_drop_form)
        services.routes.add(routes.DropTyped, self._drop_typed)
        services.routes.add(routes.ConfirmDrop, self._confirm_drop)
        services.routes.add(routes.StopDrop, self._stop_drop)
        services.routes.add(routes.CollectDrop, self._collect_drop)

    def _drop_message(self, server: int, drop: Drop) -> DropMessage:
        return self.services.live_messages.message(
            DropMessage, server, drop.id, drop.terms.channel_id, drop.message_id
        )

    def _follow_drop(self, server: int, drop: Drop) -> None:
        self._drop_message(server, drop).follow(drop)

    @commands.Cog.listener("on_clocks_renewed")
    async def redraw_drops(self) -> None:
        for server, drop in await drops.all_live(self.casino):
            self._drop_message(server, drop).redraw()

    @app_commands.command(description="Post a button that pays each member once, for a day")
    @app_commands.describe(
        amount="How many for each",
        places="How many members can collect; no limit if left out",
        role="Only members with this role can collect",
    )
    async def drop(
        self,
        interaction: discord.Interaction,
        amount: str,
        places: app_commands.Range[int, 1, drops.MOST_PLACES] | None = None,
        role: discord.Role | None = None,
    ) -> None:
        role_id = role.id if role else None
        await self.serve(interaction, self._offer_drop, amount, str(places or ""), role_id)

    async def _show_drops(self, reply: Reply, _: routes.Drops) -> None:
        found = await drops.listing(self.casino, admit(reply, Duty.CHIPS).server)
        await reply.show(admin_screens.listing(found))

    async def _open_drop_form(self, reply: Reply, _: routes.DropForm) -> None:
        admit(reply, Duty.CHIPS)
        check_can_run_table(reply.interaction)
        await reply.ask(admin_screens.form())

    async def _drop_typed(self, reply: Reply, _: routes.DropTyped) -> None:
        typed = reply.typed
        role_id = int(typed["role"]) if "role" in typed else None
        with naming_boxes(admin_screens.BOXES):
            await self._offer_drop(reply, typed.get("amount", ""), typed.get("places", ""), role_id)

    async def _offer_drop(
        self, reply: Reply, amount: str, places: str, role_id: int | None
    ) -> None:
        caller = admit(reply, Duty.CHIPS)
        check_can_run_table(reply.interaction)
        made = await drops.offer(self.casino, caller, amount, places, role_id)
        if isinstance(made, Drop):
            await self._post_drop(reply, made)
        else:
            await reply.show(admin_screens.ask_about_large(caller, made))

    async def _confirm_drop(self, reply: Reply, route: routes.ConfirmDrop) -> None:
        drop = await drops.confirm(self.casino, admit(reply, Duty.CHIPS), route.proposal)
        await self._post_drop(reply, drop)

    async def _post_drop(self, reply: Reply, drop: Drop) -> None:
        server = reply.caller.server
        await reply.acknowledge()  # which gives the answer its place above the drop
        message = self._drop_message(server, drop)
        message.redraw()
        await message.tried.wait()
        if message.lost:  # as in a private thread that the bot has not been added to
            raise BotLacks(["view_channel"], drop.terms.channel_id)
        found = await drops.listing(self.casino, server)
        await reply.show(admin_screens.opened(found, posted=message.message_id is not None))

    async def _stop_drop(self, reply: Reply, route: routes.StopDrop) -> None:
        caller = admit(reply, Duty.CHIPS)
        drop = await drops.stop(self.casino, caller, route.drop)
        found = await drops.listing(self.casino, caller.server)
        await reply.show(admin_screens.stopped(found, drop))

    async def _collect_drop(self, reply: Reply, route: routes.CollectDrop) -> None:
        found = await drops.collect(self.casino, reply.caller, route.drop)
        await reply.show(screens.collected(found))
