"""Lets simcord see that a task is idle while it queues for a lock.

After each click simcord waits for the bot to fall idle. Behind a holder that is asleep until the
demo's clock moves, a queue would keep it waiting for ever. A holder at work is still waited for.
"""

import asyncio
import gc
import inspect
from typing import Any

from simcord import _settlement

_ACQUIRING = (asyncio.Lock.acquire.__code__, asyncio.Semaphore.acquire.__code__)
_simcords_reason = _settlement._park_reason


def count_queueing_as_idle() -> None:
    _settlement._park_reason = _reason_to_be_idle


def _reason_to_be_idle(self: Any, task: Any, deadline: float, seen: Any = None) -> str | None:
    reason = _simcords_reason(self, task, deadline, seen)
    return reason or ("queueing for a lock" if _is_queueing(task) else None)


def _is_queueing(task: Any) -> bool:
    if task._fut_waiter is None or task._fut_waiter.done():
        return False
    call = task.get_coro()
    while call is not None and getattr(call, "cr_code", None) not in _ACQUIRING:
        call = _awaited_by(call)
    return call is not None


def _awaited_by(call: object) -> object:
    if inspect.iscoroutine(call):
        return call.cr_await
    if inspect.isasyncgen(call):
        return call.ag_await
    # What `anext` returns has no attribute that leads to its generator.
    return next(filter(inspect.isasyncgen, gc.get_referents(call)), None)
