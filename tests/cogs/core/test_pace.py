"""A channel's allowance of edits, on a clock that moves only when it is told to."""

import asyncio
import random

import pytest

from cogs.core.pace import EDIT_GAP, SPARE_AFTER, EditAllowance

TICK = 0.05


class Channel:
    def __init__(self):
        self.now, self.edits, self._tasks = 0.0, [], []
        self.allowance = EditAllowance(lambda: self.now, self._sleep)

    async def _sleep(self, seconds):
        end = self.now + seconds
        while self.now < end - 1e-9:  # noqa: ASYNC110
            await asyncio.sleep(0)

    def ask(self, name):
        async def edit():
            if "count" in name:
                await self.allowance.wait_for_spare_edit(1)
            else:
                await self.allowance.wait_to_edit(1)
            self.edits.append((name, self.now))

        self._tasks.append(asyncio.create_task(edit()))

    async def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            for _ in range(3):
                await asyncio.sleep(0)
            self.now = round(self.now + TICK, 2)

    async def finish(self):
        while not all(task.done() for task in self._tasks):
            await self.wait(1)


async def test_steps_follow_a_run_of_counts_as_they_would_an_idle_channel():
    channel = Channel()
    for number in range(4):
        channel.ask(f"count {number}")
    await channel.wait(2 * SPARE_AFTER + TICK)
    for _ in range(3):
        channel.ask("step")
    await channel.finish()
    assert (SPARE_AFTER, EDIT_GAP) == (2.7, 1.35)
    assert channel.edits == [
        *(("count 0", 0), ("count 1", 2.7), ("count 2", 5.4)),
        *(("step", 5.45), ("step", 6.8), ("step", 8.15)),
        ("count 3", 10.85),
    ]


async def test_a_count_is_drawn_in_a_channel_that_never_rests():
    channel = Channel()
    channel.ask("step")
    channel.ask("count")
    for _ in range(30):
        await channel.wait(2)
        channel.ask("step")
    await channel.finish()
    assert 10.8 <= dict(channel.edits)["count"] <= 15


@pytest.mark.parametrize("seed", range(5))
async def test_no_five_seconds_hold_a_fifth_edit(seed):
    channel, dice = Channel(), random.Random(seed)
    for _ in range(40):
        channel.ask(dice.choice(("count", "step", "step")))
        await channel.allowance.wait_to_edit(dice.getrandbits(60))  # idle channels are forgotten
        await channel.wait(dice.choice((0, 0.1, 1, 6)))
    await channel.finish()
    times = [at for _, at in channel.edits]
    assert len(times) == 40
    assert min(fifth - first for first, fifth in zip(times, times[4:], strict=False)) > 5.3
