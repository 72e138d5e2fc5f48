import asyncio
from contextlib import suppress

from cogs.core.stopping import cut_off


async def test_a_task_that_loses_its_first_cancellation_is_still_ended():
    async def connect():
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(60)
        await asyncio.sleep(60)

    task = asyncio.create_task(connect())
    await asyncio.sleep(0)
    await cut_off([task])
    assert task.cancelled()
