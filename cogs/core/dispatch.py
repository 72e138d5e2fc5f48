"""The one way in for every command and click."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord

from casino.home import Waiting
from casino.language import tr
from casino.refusals import CannotAfford, NotYours, Refusal, Retired, ShuttingDown, TooFast
from cogs.core import forms
from cogs.core.drafts import Drafts
from cogs.core.permissions import as_things_stand
from cogs.core.pictures import Pictures
from cogs.core.reply import Reply
from cogs.core.second_taps import SecondTaps
from cogs.core.stopping import cut_off
from cogs.core.throttle import Throttle
from storage.database import DatabaseUnusable
from views import refusals
from views.navigation import leading_home
from views.refusals import next_steps
from views.routes import ANYONE, BoardPage, Route, Verify
from views.screen import Screen, notice

log = logging.getLogger(__name__)

STOP_SECONDS = 7  # with one more for refusals, within the ten after which Docker kills
BUSY_FROM = 50  # interactions in flight

_EVERYONES = (Verify, BoardPage)  # whatever owner they name, as those of old messages do

R = TypeVar("R", bound=Route)

Handler = Callable[..., Awaitable[object]]
"""Takes a `Reply`, then a command's arguments."""


class Router:
    """Each kind of route, by its name, with its handler."""

    def __init__(self) -> None:
        self.kinds: dict[str, type[Route]] = {}
        self._handlers: dict[str, Callable[[Reply, Any], Awaitable[object]]] = {}

    def add(self, route: type[R], handler: Callable[[Reply, R], Awaitable[object]]) -> None:
        if route.name in self.kinds:
            raise ValueError(f"the route {route.name!r} has a handler already")
        self.kinds[route.name] = route
        self._handlers[route.name] = handler

    async def follow(self, reply: Reply, route: Route) -> None:
        await self._handlers[route.name](reply, route)


class Dispatcher:
    def __init__(self) -> None:
        self.routes = Router()
        self.pictures: Pictures | None = None
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._closing = self._closed = False
        self._throttle, self._drafts = Throttle(), Drafts()
        self._second_taps = SecondTaps()
        self.answered: Callable[[float, bool], None] = lambda seconds, late: None
        """Told of each first response: how long it took, and whether that was too long."""

    @property
    def busy(self) -> bool:
        return len(self._in_flight) >= BUSY_FROM

    def greet(self, interaction: discord.Interaction) -> None:
        """Before anything can be refused."""

    async def arrive(self, reply: Reply) -> None:
        """Before each handler."""

    async def currency(self, server: int) -> str:
        return "chips"

    async def waiting(self, reply: Reply) -> Waiting | None:
        return None

    async def _explained(self, refusal: Refusal, reply: Reply) -> Screen:
        interaction, currency, waiting = reply.interaction, "chips", None
        refusal = as_things_stand(refusal, interaction)
        # A flood, or a stop, is turned away without touching the database.
        if interaction.guild_id and not isinstance(refusal, TooFast | ShuttingDown):
            with suppress(DatabaseUnusable, Refusal):
                currency = await self.currency(interaction.guild_id)
                if next_steps.depends_on_what_waits(refusal):
                    waiting = await self.waiting(reply)
        if waiting and isinstance(refusal, CannotAfford) and refusal.bonus_at == 0:
            # A bonus that is due can still be withheld, as from too new a member.
            refusal = replace(refusal, bonus_at=0 if waiting.bonus else None)
        log.debug(
            "Interaction %d refused: %s",
            interaction.id,
            type(refusal).__name__,
            extra={"refusal": refusal, "interaction_id": interaction.id},
        )
        data: Any = interaction.data or {}
        attempt = next_steps.Attempt(data.get("name", ""), reply.route, waiting)
        return next_steps.screen(refusal, currency, attempt)

    def take_on(self) -> bool:
        """Whether the current task may begin work. A stop waits for it, or for its refusal."""
        if task := asyncio.current_task():
            self._in_flight.add(task)
            task.add_done_callback(self._in_flight.discard)
        return not self._closing

    async def serve(self, interaction: discord.Interaction, handler: Handler, *args: Any) -> None:
        """Run a handler. Whatever it raises becomes a private answer."""
        if self._closed:
            return
        reply = Reply(interaction, self.answered, self.pictures)
        reply.drafts = self._drafts
        self.greet(interaction)
        try:
            if not self.take_on():
                raise ShuttingDown
            await self._throttle.admit(interaction.user.id)
            await self.arrive(reply)
            await handler(reply, *args)
        except Refusal as refusal:
            await reply.send(await self._explained(refusal, reply))
        except DatabaseUnusable as error:
            log.error("%s", error)
            await reply.send(notice(tr(refusals.UNAVAILABLE)))
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("Interaction %d failed, reference %s", interaction.id, reference)
            await reply.send(leading_home(refusals.fault(reference)))
        finally:
            await reply.stand_down()

    async def route(self, reply: Reply) -> None:
        """Clicks and forms go by their id alone, so they outlive a restart."""
        data: Any = reply.interaction.data
        name, _, rest = data["custom_id"].partition(":")
        owner, *details = rest.split(":")
        if name not in self.routes.kinds:
            raise Retired
        route = reply.route = self.routes.kinds[name].parse(details)
        is_theirs = int(owner) in (ANYONE, reply.interaction.user.id)
        if not (is_theirs or isinstance(route, _EVERYONES)):
            raise NotYours
        is_form = reply.interaction.type is discord.InteractionType.modal_submit
        if is_form and (opener := route.opener()):
            follow = partial(self.routes.follow, reply, route)
            await forms.submit(reply, opener.id(int(owner)), follow, self._explained)
        elif is_form or self._second_taps.admit(reply.interaction, route):
            await self.routes.follow(reply, route)
        else:
            await reply.acknowledge()  # the message shows the new question already

    async def close(self) -> None:
        """Turn new work away, and wait for what is in flight."""
        self._closing = True
        await self._finish_within(STOP_SECONDS)

    async def stop_answering(self) -> None:
        """Or a refusal would be sent on a connection that has closed."""
        self._closed = True
        await self._finish_within(1)

    async def _finish_within(self, seconds: float) -> None:
        """Discord may never answer. Cutting a task off is as safe as a crash."""
        if tasks := set(self._in_flight):
            await asyncio.wait(tasks, timeout=seconds)
            await cut_off(tasks)
