"""Lets simcord see that a task is idle while it queues for a lock.

After each click simcord waits for the bot to fall idle. Behind a holder that is asleep until the
demo's clock moves, a queue would keep it waiting for ever. A holder at work is still waited for.
"""

import asyncio
import gc
import inspect
from collections.abc import Iterator
from types import FrameType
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
    for frame in _frames(task.get_coro()):
        if frame.f_globals["__name__"].startswith("storage."):
            return False  # the database may be held by a task that simcord does not watch
        if frame.f_code in _ACQUIRING:
            return True
    return False


def _frames(call: Any) -> Iterator[FrameType]:
    """Of a call that is suspended, and of all that it awaits."""
    while call is not None:
        if inspect.iscoroutine(call) and call.cr_frame:
            yield call.cr_frame
            call = call.cr_await
        elif inspect.isasyncgen(call) and call.ag_frame:
            yield call.ag_frame
            call = call.ag_await
        else:  # what `anext` returns has no attribute that leads to its generator
            call = next(filter(inspect.isasyncgen, gc.get_referents(call)), None)
