"""`/shop`, and giving and taking back the roles that it sells."""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from casino.economy import shop
from casino.refusals import Refusal
from casino.tournaments import hosting
from cogs.core.failures import UNREACHABLE, is_outage
from cogs.core.permissions import check_can_sell
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.deadlines import Deadline, Kind
from storage.economy.shop import Purchase, State
from views import routes
from views.economy import shop as screens

log = logging.getLogger(__name__)


async def show_shop(services: Services, reply: Reply, number: int = 0) -> None:
    shelves = await shop.look(services.casino, reply.caller)
    await reply.show(screens.shop(shelves, reply.caller.roles, number))


async def _change_role(guild: discord.Guild | None, purchase: Purchase, *, give: bool) -> bool:
    """Whether it was done. An outage is raised, since it may have been."""
    role = guild.get_role(purchase.item.role_id or 0) if guild else None
    if role is None or purchase.user_id is None:
        return not give
    try:
        if give:
            check_can_sell(role)  # its powers may have grown since it was put on sale
        member = await role.guild.fetch_member(purchase.user_id)
        await (member.add_roles if give else member.remove_roles)(role)
    except (Refusal, discord.HTTPException) as error:
        if is_outage(error):
            raise
        log.warning("Could not change role %d for purchase %d: %r", role.id, purchase.id, error)
        return not give and isinstance(error, discord.NotFound)  # they have left
    return True


class ShopCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._locks = WeakValueDictionary[int, asyncio.Lock]()  # by buyer
        self.casino.scheduler.on(Kind.PURCHASE, self._fall_due)
        services.routes.add(
            routes.ShopPage, lambda reply, route: show_shop(services, reply, route.page)
        )
        services.routes.add(routes.Buy, self._ask)
        services.routes.add(routes.ConfirmPurchase, self._buy)

    @app_commands.command(name="shop", description="Spend your chips on roles, tickets and rewards")
    async def open_shop(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda reply: show_shop(self.services, reply))

    async def _ask(self, reply: Reply, route: routes.Buy) -> None:
        shelves, item = await shop.propose(self.casino, reply.caller, route.item)
        await reply.show(screens.ask(reply.caller, shelves, item, route.page or 0))

    async def _buy(self, reply: Reply, route: routes.ConfirmPurchase) -> None:
        purchase, server = (
            await shop.buy(self.casino, reply.caller, route.proposal),
            reply.caller.server,
        )
        if purchase.state == State.GIVING and self.services.gateway.knows(server):
            with suppress(*UNREACHABLE):  # its deadline tries again
                purchase = await self._see_through(server, purchase) or purchase
        refunded = purchase.state == State.REFUNDED
        paid_back = await shop.paid_back(self.casino, server, purchase) if refunded else 0
        await reply.show(screens.bought(purchase, paid_back))

    async def _fall_due(self, deadline: Deadline) -> None:
        self.services.news.guild(deadline)
        purchase = await shop.find(self.casino, deadline.server, deadline.ref)
        if purchase is None:  # its server is being erased
            await hosting.job_done(self.casino, deadline)
            return
        async with self.casino.scheduler.waiting():
            await self._see_through(deadline.server, purchase)

    async def _see_through(self, server: int, purchase: Purchase) -> Purchase | None:
        """One at a time for each buyer, so that a role's end cannot undo its renewal."""
        async with self._locks.setdefault(purchase.buyer.id, asyncio.Lock()):
            guild = self.services.client.get_guild(server)
            now = await shop.find(self.casino, server, purchase.id)
            if now and now.state == State.GIVING:
                given = await _change_role(guild, now, give=True)
                return await shop.role_given(self.casino, server, now.id, given=given)
            if now and now.state == State.HELD and 0 < now.ends_at <= self.casino.db.now():
                done = await _change_role(guild, now, give=False)
                await (shop.role_taken_back if done else shop.take_back_later)(
                    self.casino, server, now.id
                )
            return now
