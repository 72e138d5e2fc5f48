"""The real process and discord.py's whole voice client, against a voice server on loopback."""

import asyncio
import socket
import struct
import sys

import nacl.secret
import pytest
from aiohttp import web

from benchmarks.stand_in import StandIn, stand_in
from tests.lounge import lines_in
from views.clips import SILENCE
from views.dealer import GREETING, PLACE_YOUR_BETS

BOT, PLAYER, ROOM = 9, 7, "4"
KEY, MODE = bytes(range(32)), "aead_xchacha20_poly1305_rtpsize"


def member(id):
    user = {"id": str(id), "username": "u", "discriminator": "0", "avatar": None, "bot": id == BOT}
    return {"user": user, "roles": [], "flags": 0}


def seated(id, room):
    where = {"guild_id": "5", "channel_id": room, "session_id": "s"}
    return where | {"user_id": str(id), "member": member(id)}


class VoiceServer(StandIn, asyncio.DatagramProtocol):
    def __init__(self):
        super().__init__()
        self.moves, self.packets = asyncio.Queue(), asyncio.Queue()

    async def hear(self, op, data):
        if op == 4:
            await self.dispatch("VOICE_STATE_UPDATE", seated(BOT, data["channel_id"]))
            if data["channel_id"]:
                endpoint = f"{self.url.removeprefix('http://')}/voice"
                server = {"guild_id": "5", "token": "t", "endpoint": endpoint}
                await self.dispatch("VOICE_SERVER_UPDATE", server)
            self.moves.put_nowait(data["channel_id"])
        await super().hear(op, data)

    async def dispatch(self, event, data):
        await super().dispatch(event, data)
        if event == "READY":
            room = {
                "id": ROOM,
                "type": 2,
                "name": "r",
                "position": 0,
                "bitrate": 1,
                "user_limit": 0,
            }
            guild = {
                **{"id": "5", "owner_id": str(BOT), "channels": [room]},
                **{
                    "members": [member(BOT), member(PLAYER)],
                    "voice_states": [seated(PLAYER, ROOM)],
                },
            }
            await super().dispatch("GUILD_CREATE", guild)

    async def handle(self, request):
        if not request.path.startswith("/voice"):
            return await super().handle(request)
        self.voice = voice = web.WebSocketResponse()
        await voice.prepare(request)
        await voice.send_json({"op": 8, "d": {"heartbeat_interval": 45000}})
        ip, port = self.udp.get_extra_info("sockname")
        answers = {
            0: {"op": 2, "d": {"ssrc": 1, "ip": ip, "port": port, "modes": [MODE]}},
            1: {"op": 4, "d": {"mode": MODE, "secret_key": list(KEY), "dave_protocol_version": 0}},
            3: {"op": 6, "d": {}},
        }
        async for message in voice:
            if answer := answers.get(message.json()["op"]):
                await voice.send_json(answer)
        return voice

    def connection_made(self, transport):
        self.udp = transport

    def datagram_received(self, data, sender):
        if data[0] == 0:  # asking what its own address is
            found = struct.pack(">HHI64sH", 2, 70, 1, sender[0].encode(), sender[1])
            # discord.py starts to listen only after it has asked.
            asyncio.get_running_loop().call_later(0.2, self.udp.sendto, found, sender)
        else:
            header, sealed, nonce = data[:12], data[12:-4], data[-4:].ljust(24, b"\0")
            self.packets.put_nowait(nacl.secret.Aead(KEY).decrypt(sealed, header, nonce))

    async def run(self, name, subcommand=None):
        options = [{"name": subcommand, "type": 1}] if subcommand else []
        await self.interact(PLAYER, type=2, data={"name": name, "options": options})
        while (body := (await self.calls.get())[1]).get("type") == 5:  # deferred
            pass
        return str(body)

    async def line(self):
        while (packet := await self.packets.get()) == SILENCE:
            pass
        packets = [packet]
        while packets[-1] != SILENCE:
            packets.append(await self.packets.get())
        return lines_in(packets)[0]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
async def test_the_dealer_is_heard_outlives_a_crashed_voice_server_and_leaves_on_stopping(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not.a-real.token")
    async with stand_in(VoiceServer) as discord, asyncio.timeout(90):
        await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: discord, ("127.0.0.1", 0), family=socket.AF_INET
        )
        process = await discord.launch(tmp_path)
        try:
            assert "calling your own hands" in await discord.run("voice", "join")
            assert (await discord.moves.get(), await discord.line()) == (4, GREETING)

            await discord.voice.close(code=4006)
            assert await discord.moves.get() is None
            assert "Place your bets" in await discord.run("madness")

            assert "calling your own hands" in await discord.run("voice", "join")
            await discord.run("blackjack")
            assert [await discord.line(), await discord.line()] == [GREETING, PLACE_YOUR_BETS]
        finally:
            process.terminate()
            log = (await process.communicate())[0].decode()
            discord.udp.close()
            print(log)
    assert [discord.moves.get_nowait() for _ in range(2)] == [4, None]
    assert (process.returncode, "Traceback" in log) == (0, False)
    assert "The voice ends in server 5: the connection was lost" in log
