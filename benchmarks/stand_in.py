"""Enough of Discord, on loopback, to run the real process in real time. Tests use it too.

It can be limited, failing, silent or down. A server's one channel has the next id after its own.
"""

import asyncio
import itertools
import json
import os
import sys
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from aiohttp import BodyPartReader, web

T = TypeVar("T")

BOT, PRIZE = 9, 8  # the bot and its role; and a role beneath that
_USER = {"id": str(BOT), "username": "player", "discriminator": "0", "avatar": None}
_APPLICATION = {
    **{"id": str(BOT), "name": "Croupier", "description": "", "icon": None, "owner": _USER},
    **{"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0},
}
_MESSAGE = {"id": "8", "channel_id": "6", "type": 0, "content": "", "author": _USER} | {
    "attachments": [],
    "embeds": [],
    "mentions": [],
    "mention_roles": [],
    "edited_timestamp": None,
}
_WITH_A_MESSAGE = (4, 7)  # kinds of first response
_ENTRY_POINT = 4  # a type of command
_LAUNCH = """
import runpy, sys, discord, yarl
discord.http.Route.BASE = base = sys.argv.pop(1)
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(base + "/gateway")
connect = discord.http.HTTPClient.ws_connect
discord.http.HTTPClient.ws_connect = lambda self, url, **options: connect(
    self, url.replace("wss://", "ws://"), **options
)
runpy.run_module("cli" if sys.argv[1:] else "bot", run_name="__main__")
"""


class Call(NamedTuple):
    at: float
    method: str
    path: str
    text: str  # its JSON
    files: tuple[bytes, ...] = ()


class Fault(NamedTuple):
    status: int
    code: int = 0
    message: str = "No."


def _member(id: int) -> dict[str, Any]:
    return {"user": _USER | {"id": str(id), "username": f"user{id}"}, "roles": [], "flags": 0}


def _answer(body: Any, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    headers = {"Content-Type": "application/json", "Via": "stand-in", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _message(sent: Any, file_id: str) -> dict[str, Any]:
    """As on Discord, a file that an embed shows is not among the attachments."""
    embeds = json.dumps((sent or {}).get("embeds", []))
    address = f"https://cdn.invalid/attachments/6/{file_id}/"
    return _MESSAGE | {"embeds": json.loads(embeds.replace("attachment://", address))}


async def _read(request: web.BaseRequest) -> tuple[str, tuple[bytes, ...]]:
    """A call's JSON, and the files that came with it."""
    if request.content_type != "multipart/form-data":
        return await request.text(), ()
    parts = [
        bytes(await part.read())
        async for part in await request.multipart()
        if isinstance(part, BodyPartReader)
    ]
    return parts[0].decode(), tuple(parts[1:])


class StandIn:
    site: web.TCPSite
    url: str
    pid: int  # of the bot, while it is running

    def __init__(self) -> None:
        self.accepts_token = self.has_gateway = True
        self.silent = False  # the gateway stays connected, and answers nothing
        self.members: dict[int, set[int]] = {}  # by server
        self.faults: dict[str, Fault] = {}  # by the start of "METHOD /path"
        self.upload_fault: Fault | None = None  # for any call that has a file
        self.upload_seconds = 0.0  # before such a call is taken, if its caller is still there
        self.uploads_go_unanswered = False  # such a call is taken, and its connection then breaks
        self.uploads_tried = 0
        self.application: dict[str, Any] = dict(_APPLICATION)
        self.commands: list[Any] = []
        self.logins_left = 1_000
        self.taken: list[Call] = []
        self.gateway_sends = Counter[int]()  # by opcode
        self.calls = asyncio.Queue[tuple[str, Any]]()  # each answer to an interaction, by its token
        self.may_answer, self._connected = asyncio.Event(), asyncio.Event()
        self.may_answer.set()
        self.edits_refused = 0
        self.heard_out = 0  # calls whose caller stayed for the reply
        self._responded: set[str] = set()  # interactions
        self._numbers = itertools.count(1)
        self._emojis: list[Any] = []
        self._edited_at = defaultdict[str, list[float]](list)

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path.rstrip("/") == "/gateway":
            return await self._gateway(request) if self.has_gateway else _answer({}, 503)
        call = f"{request.method} {request.path}"
        text, files = await _read(request)
        fault = next((to for start, to in self.faults.items() if call.startswith(start)), None)
        if files:
            self.uploads_tried += 1
            await asyncio.sleep(self.upload_seconds)
            fault = fault or self.upload_fault or (None if request.transport else Fault(408))
        if fault := fault if self.accepts_token else Fault(401):
            return _answer(fault._asdict() | {"retry_after": 60}, fault.status)
        parts, limits = request.path.split("/")[1:], dict[str, str]()
        if parts[0] == "channels" and request.method == "PATCH":
            wait, limits = self._limit(parts[1])
            if wait:
                self.edits_refused += 1
                return _answer({"retry_after": wait}, 429, limits)
        if call == f"PUT /applications/{BOT}/commands" and self._drops_entry_point(text):
            return _answer({"code": 50240}, 400)
        if parts[0] == "interactions":
            if parts[1] in self._responded:
                return _answer({"code": 40060}, 400)
            self._responded.add(parts[1])
        self.taken.append(Call(time.time(), request.method, request.path, text, files))
        if files and self.uploads_go_unanswered and request.transport:
            request.transport.abort()
        if parts[0] in ("interactions", "webhooks") and text:
            self.calls.put_nowait((parts[2], json.loads(text)))
            await self.may_answer.wait()
            self.heard_out += request.transport is not None
        body = self._body(request.method, parts, json.loads(text or "null"))
        unknown = {"code": 10007 if "members" in parts else 0}
        return _answer(unknown, 404) if body is None else _answer(body, 200, limits)

    def _drops_entry_point(self, text: str) -> bool:
        """Whether this list of commands lacks the one that Activities have."""
        kinds = [{one["type"] for one in listed} for listed in (self.commands, json.loads(text))]
        return _ENTRY_POINT in kinds[0] - kinds[1]

    def _limit(self, channel: str) -> tuple[float, dict[str, str]]:
        """Five edits in five seconds."""
        now = time.time()
        edits = self._edited_at[channel] = [at for at in self._edited_at[channel] if at > now - 5]
        wait = edits[0] + 5 - now if len(edits) == 5 else 0
        edits += [] if wait else [now]
        limits = {"Limit": 5, "Remaining": 5 - len(edits), "Reset-After": edits[-1] + 5 - now}
        return wait, {f"X-RateLimit-{name}": str(value) for name, value in limits.items()}

    def _body(self, method: str, parts: list[str], sent: Any) -> Any:
        new = {"id": str(10**6 + next(self._numbers))}
        match parts:
            case ["users", "@me"]:
                return _USER
            case ["gateway", "bot"]:
                limit = {"remaining": self.logins_left, "reset_after": 3_600_000}
                return {"url": f"{self.url}/gateway", "shards": 1, "session_start_limit": limit}
            case [*_, "applications", "@me"]:
                self.application |= sent or {}
                return self.application
            case ["applications", _, "commands"]:
                if method == "PUT":
                    self.commands = [one | new | {"application_id": BOT} for one in sent]
                return self.commands
            case ["applications", _, "emojis"] if method == "POST":
                self._emojis.append(new | {"name": sent["name"]})
                return self._emojis[-1]
            case ["applications", _, "emojis"]:
                return {"items": self._emojis}
            case ["guilds", server, "members", user] if int(user) in self.members[int(server)]:
                return _member(int(user))
            case ["guilds", _, "members", _, "roles", _]:
                return {}
            case ["channels", _, "messages", id]:
                return _message(sent, new["id"]) | {"id": id}
            case ["channels", *_]:
                return _message(sent, new["id"]) | new
            case ["interactions", id, *_] if "data" in sent and sent["type"] in _WITH_A_MESSAGE:
                resource = {"type": sent["type"], "message": _message(sent["data"], new["id"])}
                return {"interaction": {"id": id, "type": 2}, "resource": resource}
            case ["interactions" | "webhooks", *_]:
                return _MESSAGE | {"interaction": {"id": "1", "type": 2, "name": "", "user": _USER}}
        return None

    async def _gateway(self, request: web.BaseRequest) -> web.StreamResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self._socket = socket
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in socket:
            self.gateway_sends[message.json()["op"]] += 1
            if not self.silent:
                await self.hear(message.json()["op"], message.json()["d"])
        return socket

    async def drop_gateway(self) -> None:
        await self._socket.close(code=4000)

    async def hear(self, op: int, data: Any) -> None:
        if op == 1:
            await self._socket.send_json({"op": 11})
        elif op == 2:
            stubs = [{"id": str(server), "unavailable": True} for server in self.members]
            ready = {"user": _USER, "guilds": stubs, "session_id": "s", "application": _APPLICATION}
            await self.dispatch(
                "READY", ready | {"shard": [0, 1], "resume_gateway_url": f"{self.url}/gateway"}
            )
            for server in self.members:
                await self.describe(server)
            self._connected.set()
        elif op == 6:
            await self.dispatch("RESUMED", {})
        elif op == 8:
            there = self.members[int(data["guild_id"])] & set(map(int, data["user_ids"]))
            chunk = {"members": list(map(_member, there)), "chunk_index": 0, "chunk_count": 1}
            await self.dispatch("GUILD_MEMBERS_CHUNK", data | chunk)

    async def describe(self, server: int) -> None:
        channel = {"id": str(server + 1), "type": 0, "name": "casino", "position": 0}
        guild = {"id": str(server), "owner_id": str(BOT), "unavailable": False}
        roles = [
            {"id": str(id), "name": "", "position": at}
            for at, id in enumerate((server, PRIZE, BOT))
        ]
        held = {
            "channels": [channel],
            "members": [_member(BOT) | {"roles": [str(BOT)]}],
            "roles": roles,
        }
        await self.dispatch("GUILD_CREATE", guild | held)

    async def dispatch(self, event: str, data: Any) -> None:
        await self._socket.send_json({"op": 0, "s": next(self._numbers), "t": event, "d": data})

    async def interact(self, user: int, server: int = 5, **details: Any) -> None:
        async with asyncio.timeout(60):  # `wait_for` can swallow a cancellation
            await self._connected.wait()
        event = {
            **{"id": str(next(self._numbers)), "token": str(user), "application_id": str(BOT)},
            **{"version": 1, "guild_id": str(server), "attachment_size_limit": 1},
            "channel": {"id": str(server + 1), "type": 0, "name": "casino", "position": 0},
            "member": _member(user),
        }
        await self.dispatch("INTERACTION_CREATE", event | details)

    async def send_bet(self, user: int, server: int = 5) -> None:
        options = [{"name": "bet", "type": 3, "value": "50"}]
        await self.interact(user, server, type=2, data={"name": "blackjack", "options": options})

    async def send_click(self, user: int, custom_id: str, server: int = 5, **message: Any) -> None:
        """`message` changes the one that is clicked: its `id`, or `flags=64` for a private one."""
        data = {"custom_id": custom_id, "component_type": 2}
        await self.interact(user, server, type=3, data=data, message=_MESSAGE | message)

    async def next_buttons(self) -> dict[str, str]:
        """Of the next answer that has any: the ids of those that can be pressed, by label."""
        rows = None
        while not rows:
            _, answer = await self.calls.get()
            rows = answer.get("data", answer).get("components")
        buttons = (button for row in rows for button in row["components"])
        return {one["label"]: one["custom_id"] for one in buttons if not one["disabled"]}

    async def first(self, path: str, words: str = "") -> Call:
        """Wait for a call to be taken."""
        return await until(
            lambda: next(
                (c for c in self.taken if c.path.startswith(path) and words in c.text), None
            )
        )

    async def launch(self, folder: Path, *command: str) -> asyncio.subprocess.Process:
        """The bot, or else a `croupier` command."""
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _LAUNCH, self.url, *command),
            cwd=folder,
            env=os.environ
            | {"DATABASE_URL": "data/croupier.db", "PYTHONPATH": str(Path(__file__).parents[1])},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    @asynccontextmanager
    async def running(self, folder: Path, settings: str = "") -> AsyncIterator[list[str]]:
        """Yields the bot's log, which grows as it runs."""
        (folder / ".env").write_text(f"DISCORD_TOKEN=not.a-real.token\n{settings}")
        process, log = await self.launch(folder), list[str]()
        self.pid = process.pid

        async def read() -> None:  # or a full pipe would stall the bot
            assert process.stdout
            async for line in process.stdout:
                log.append(line.decode())

        reading = asyncio.create_task(read())
        try:
            yield log
        finally:
            if process.returncode is None:
                process.terminate()
            await reading
        if await process.wait() or any("Traceback" in line for line in log):
            raise RuntimeError("".join(log))


async def until(found: Callable[[], T | None], seconds: float = 90) -> T:
    async with asyncio.timeout(seconds):
        while not (result := found()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return result


@asynccontextmanager
async def stand_in(kind: type[StandIn] = StandIn) -> AsyncIterator[StandIn]:
    discord = kind()
    server = web.ServerRunner(web.Server(discord.handle), shutdown_timeout=1)
    await server.setup()
    discord.site = web.TCPSite(server, "127.0.0.1", 0, backlog=2048)
    await discord.site.start()
    discord.url = f"http://127.0.0.1:{server.addresses[0][1]}"
    try:
        yield discord
    finally:
        discord.may_answer.set()
        await server.cleanup()
