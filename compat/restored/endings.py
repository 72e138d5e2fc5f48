"""In 0.1.0, what ended a tournament's play or a season also declared its result.

Today it sets a deadline, at which the bot first asks Discord who is still a member. With no bot
there is nobody to ask, so the deadline is served at once.
"""

import inspect
from functools import partial, wraps
from typing import Any

from casino.economy import seasons
from casino.house import Casino
from casino.tournaments import winners
from casino.tournaments.signup import vacancies
from compat.arguments import Function
from storage import deadlines
from storage.database import NO_SERVER
from storage.deadlines import Kind

_DECLARE = {
    Kind.TOURNAMENT_ROLL: winners.declare,
    Kind.SEASON_ROLL: seasons.declare,
    Kind.WAITING_LIST: vacancies.fill,
    Kind.ENTRANTS_ROLL: vacancies.roll_called,
}


def serve_without_discord(casino: Casino) -> None:
    """For a program that starts the scheduler. A bot puts its own handlers in place of these."""
    for kind, declare in _DECLARE.items():
        casino.scheduler.on(kind, partial(declare, casino))


def _a_bot_serves(casino: Casino, kind: Kind) -> bool:
    handler = casino.scheduler._handlers.get(kind)
    return handler is not None and getattr(handler, "func", None) is not _DECLARE[kind]


async def _declare_results(casino: Casino) -> None:
    if kinds := {kind for kind in _DECLARE if not _a_bot_serves(casino, kind)}:
        async with casino.db.transaction(NO_SERVER) as tx:
            due = await deadlines.due(tx)
        for deadline, _ in due:
            if deadline.kind in kinds:
                await _DECLARE[deadline.kind](casino, deadline)


def then_declaring(function: Function) -> Function:
    """Wraps a use case, which takes the casino and has a transaction of its own."""
    takes = inspect.signature(function).parameters
    if not inspect.iscoroutinefunction(function) or "casino" not in takes or "tx" in takes:
        return function

    @wraps(function)
    async def use_case(casino: Casino, *args: Any, **named: Any) -> Any:
        result = await function(casino, *args, **named)
        await _declare_results(casino)
        return result

    return use_case
