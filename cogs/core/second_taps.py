"""A second tap is not a second decision: it lands on a question that the member has not read."""

from collections import OrderedDict
from datetime import datetime, timedelta
from typing import NamedTuple

import discord

from views.routes import Route

TOO_SOON = timedelta(seconds=0.6)
REMEMBERED = 5_000  # presses


class _Press(NamedTuple):
    at: datetime  # by Discord's clock, so that a wait for the bot makes no difference
    route: Route
    question: int  # a hash of the ids of the message's buttons


class SecondTaps:
    def __init__(self) -> None:
        # By member and message, the oldest first.
        self._last = OrderedDict[tuple[int, int], _Press]()

    def admit(self, interaction: discord.Interaction, route: Route) -> bool:
        """False for a press on buttons that have changed since the member's press a moment ago."""
        message = interaction.message
        if message is None:
            return True
        place = (interaction.user.id, message.id)
        if route.adds_up:
            self._last.pop(place, None)
            return True
        press = _Press(interaction.created_at, route, _question(message))
        last = self._last.get(place)
        # Only a program presses twice in the same millisecond.
        if last and timedelta() < abs(press.at - last.at) < TOO_SOON:
            if press.question != last.question:
                return False
            if press.route == last.route:  # its handler applies it at most once
                return True
        self._last[place] = press
        self._last.move_to_end(place)
        if len(self._last) > REMEMBERED:
            self._last.popitem(last=False)
        return True


def _question(message: discord.Message) -> int:
    parts = getattr(message, "components", ())  # unset, if Discord has left them out
    rows = (row for row in parts if isinstance(row, discord.ActionRow))
    return hash(frozenset(button.custom_id for row in rows for button in row.children))
