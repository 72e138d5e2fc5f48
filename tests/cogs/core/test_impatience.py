"""discord.py's own retries, against the stand-in."""

import aiohttp
import discord
import pytest

from benchmarks.stand_in import Fault, stand_in
from cogs.core.impatience import impatient
from cogs.process import http_trace


@pytest.mark.parametrize("status", [429, 503])
async def test_an_impatient_task_gets_the_first_refusal(status, monkeypatch):
    failures = []
    trace = http_trace.watch(failures.append)
    async with stand_in() as server, aiohttp.ClientSession(trace_configs=[trace]) as session:
        monkeypatch.setattr(discord.http.Route, "BASE", server.url)
        server.faults["PATCH /webhooks"] = Fault(status)
        before = impatient.set(True)
        with pytest.raises(discord.HTTPException) as raised:
            await discord.Webhook.partial(1, "token", session=session).edit_message(2, content="x")
        impatient.reset(before)
    assert (raised.value.status, failures) == (status, [str(status)])
