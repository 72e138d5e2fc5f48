"""What `HTTP_ADDRESS` serves. None of it is a member's data."""

import asyncio
import time
from typing import Any

from aiohttp import web

from casino.calendar import DAY
from casino.upkeep import health
from cogs.core.services import Services
from cogs.process.metrics import Metrics
from views.verifier import page

MOST_LAG = 30  # seconds
OLDEST_BACKUP = 2 * DAY
_TRIAL_GAP = 1  # seconds between trial writes, however often it is asked


async def verifier(_: web.BaseRequest) -> web.Response:
    return web.Response(body=page(), content_type="text/html", charset="utf-8")


class Web:
    def __init__(self, services: Services, metrics: Metrics | None) -> None:
        self._services, self._metrics = services, metrics
        self._runner: web.AppRunner | None = None
        self._trial: asyncio.Task[str] | None = None
        self._started_at = self._tried_at = 0.0

    async def start(self, host: str, port: int) -> None:
        if self._runner:
            return
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._scrape)])
        app.add_routes([web.get("/verify", verifier)])
        self._runner, self._started_at = web.AppRunner(app, access_log=None), time.monotonic()
        await self._runner.setup()
        await web.TCPSite(self._runner, host, port).start()

    async def stop(self) -> None:
        if self._runner:
            await self._runner.cleanup()

    async def _database(self) -> str:
        if not self._trial or (
            self._trial.done() and time.monotonic() > self._tried_at + _TRIAL_GAP
        ):
            self._tried_at = time.monotonic()
            self._trial = asyncio.create_task(health.of_database(self._services.casino.db))
        done, _ = await asyncio.wait([self._trial], timeout=3)
        return self._trial.result() if done else "slow"

    async def _health(self, _: web.Request) -> web.Response:
        services = self._services
        connected = services.client.is_ready() and not services.gateway.down
        database, lag = await self._database(), services.casino.scheduler.lag
        backed_up, age = health.last_backup(services.casino.db)
        exposed = time.monotonic() - self._started_at if backed_up and age is None else age or 0
        ok = connected and database == "ok" and lag < MOST_LAG and exposed < OLDEST_BACKUP
        report: dict[str, Any] = {
            "ok": ok,
            "gateway": "ok" if connected else "down",
            "database": database,
            "scheduler_lag_seconds": round(lag, 1),
            "backup_age_seconds": age,
        }
        return web.json_response(report, status=200 if ok else 503)

    async def _scrape(self, _: web.Request) -> web.Response:
        if self._metrics is None:
            advice = 'This needs the metrics extra. In the checkout: pip install ".[metrics]"\n'
            return web.Response(text=advice, status=501)
        return web.Response(body=self._metrics.text(), content_type="text/plain", charset="utf-8")
