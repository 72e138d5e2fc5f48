"""The pit. Its routes were a dictionary of handlers, which took an id's details as text."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from discord.ext import commands

from casino.play.solo import SoloTable
from cogs.core.dispatch import Handler, Router
from cogs.core.failures import UNREACHABLE
from cogs.core.services import BaseCog, Services
from cogs.play.solo import call_out_ending
from cogs.tournaments.results import ResultsCog
from storage.deadlines import Deadline
from storage.rounds import Message
from views.play.solo import screen
from views.routes import Route
from views.screen import Screen

log = logging.getLogger(__name__)


async def redraw(self: Services, message: Message, screen: Screen) -> None:
    try:
        await self.pictures.edit(message.channel_id, message.message_id, screen)
    except UNREACHABLE as error:
        log.info("Could not redraw message %d: %s", message.message_id, error)


async def redraw_hand(pit: Services, place: SoloTable) -> None:
    call_out_ending(pit, place)
    if place.round and place.round.stored.message:
        await redraw(pit, place.round.stored.message, screen(pit.views[place.game.name], place))


async def podium(self: BaseCog, deadline: Deadline) -> None:
    bot = self.services.client
    assert isinstance(bot, commands.Bot)
    results = bot.get_cog(ResultsCog.__name__)
    assert isinstance(results, ResultsCog)
    await results.podium(deadline)


def has_handler(self: Router, name: str) -> bool:
    return name in self.kinds


def route_names(self: Router) -> Iterator[str]:
    return iter(self.kinds)


def handler_of(self: Router, name: str) -> Handler:
    kind = self.kinds[name]
    return lambda reply, *details: self.follow(reply, kind.parse(details))


def set_handler(self: Router, name: str, handler: Handler) -> None:
    class AsText(Route, name=name):
        joined: str | None

        @classmethod
        def parse(cls, details: Sequence[str]) -> Any:
            return cls(":".join(details) if details else None)

    async def handle(reply: Any, route: AsText) -> object:
        details = [] if route.joined is None else route.joined.split(":")
        return await handler(reply, *details)

    self.add(AsText, handle)


def add_handlers(self: Router, handlers: Mapping[str, Handler]) -> Router:
    for name, handler in handlers.items():
        set_handler(self, name, handler)
    return self
