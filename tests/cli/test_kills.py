"""The whole bot is killed during tables, arenas, challenges, purchases, payouts and series."""

import asyncio
import os
import random
import re
import sqlite3
from collections import Counter
from contextlib import closing, suppress

from benchmarks import scenes
from benchmarks.big_events import played_out
from benchmarks.players import Player
from benchmarks.stand_in import PRIZE, stand_in, until
from casino import house_rules
from casino.admin import stock
from casino.house_rules import HouseRules
from casino.play import table_bets, tables
from casino.upkeep import servers
from casino.upkeep.audit import audit
from games import GAMES
from games.arena import ARENA
from storage.economy.shop import Ware
from tests.cli import kill_scenes
from views import routes

KILLS = int(os.environ.get("BOT_KILLS", "4"))
IDENTIFY, FIND_MEMBERS = 2, 8
SEATS, ROOM, SHOP, EVENTS = 10, 20, 30, 100  # servers
USERS, SHOPPERS, STOCK = range(1, 6), range(100, 150), 1_000_000


async def furnish(folder):
    async with scenes.setting_up(folder) as casino:
        await kill_scenes.furnish(casino)
        for server in (SEATS, ROOM, SHOP):
            await servers.joined(casino, server)
            async with casino.db.transaction(server) as tx:  # so that nobody goes broke
                await house_rules.save(tx, HouseRules(starting_chips=10**10))
        for server, dealing in ((SEATS, ""), (ROOM, ARENA)):
            first = Player(casino, 3 if dealing else 1, server)
            table = await tables.open_table(casino, first.caller(), "madness", dealing)
            bet = table_bets.Typed({"main": "5"})
            await table_bets.bet(casino, first.caller(), table.id, table.next_id, bet)
        for ware, role in ((Ware.REWARD, None), (Ware.ROLE, PRIZE)):
            item = {"name": "x", "price": "1", "stock": str(STOCK)} | (
                {"length": "1h"} if role else {}
            )
            await stock.save(casino, Player(casino, 1, SHOP).caller(), ware, item, role)


def hurry(folder):
    """A clock starts afresh at each start, and a life is shorter than its twenty seconds."""
    with closing(sqlite3.connect(folder / scenes.FILE)) as db, db:
        db.execute("UPDATE deadlines SET span = 1 WHERE kind = 'table'")


async def heard(discord, opcode, before):
    await until(lambda: discord.gateway_sends[opcode] > before[opcode])


def settled(folder):
    return Counter(
        dict(
            scenes.read(
                folder, "SELECT server_id, COUNT(*) FROM rounds WHERE status = 'settled' GROUP BY 1"
            )
        )
    )


async def a_round_at_each_table(folder):
    before = settled(folder)
    await until(lambda: (settled(folder) - before).keys() >= {SEATS, ROOM})


def buttons(discord, since, kind):
    """Those that bet or move, in the latest message that has any."""
    found = (
        re.findall(f'"({kind}-(?:bet|move):[^"]*)"', c.text)
        for c in reversed(discord.taken[since:])
    )
    return next(filter(None, found), [])


async def keep_busy(discord, dice, since, items, folder):
    """Each crowd has its own members, and each member keeps under the bot's limit."""

    async def play(server, kind, users):
        while True:
            for user in users:
                if ids := buttons(discord, since, kind):
                    await discord.send_click(user, dice.choice(ids), server)
            await asyncio.sleep(0.2)

    async def confirm_twice_until_answered(user):
        token = None
        while token != str(user):
            token, answer = await discord.calls.get()
            for confirm in 2 * re.findall(r"purchase:[\d:]+", str(answer)):
                await discord.send_click(int(token), confirm, SHOP)

    async def shop():
        """Shoppers wait their turn. On a slow machine, a backlog would make every move stale."""
        while True:
            user = dice.choice(SHOPPERS)
            await discord.send_click(user, routes.Buy(dice.choice(items)).id(user), SHOP)
            with suppress(TimeoutError):
                async with asyncio.timeout(3):
                    await confirm_twice_until_answered(user)
            await asyncio.sleep(0.03)

    await asyncio.gather(
        play(SEATS, "table", USERS[:2]),
        play(ROOM, "arena", USERS[2:]),
        shop(),
        kill_scenes.keep_duelling(discord, folder),
    )


async def test_nothing_is_lost_or_done_twice(tmp_path):
    dice, read = random.Random(4), lambda query: scenes.read(tmp_path, query)
    await furnish(tmp_path)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not.a-real.token\n")
    items = [id for (id,) in read("SELECT id FROM items")]
    async with stand_in() as discord:
        discord.members = {server: {*USERS, *SHOPPERS} for server in (SEATS, ROOM, SHOP)}
        discord.members[kill_scenes.DUELS] = set(kill_scenes.RIVALS)
        for life in range(KILLS):
            async with scenes.setting_up(tmp_path) as casino:
                await servers.joined(casino, server := EVENTS + 2 * life)
                await played_out(casino, "open", len(USERS), server)
                await kill_scenes.end_a_week(casino, series := kill_scenes.SERIES + 2 * life)
                await kill_scenes.offer_a_last_round(casino, life)
            discord.members[series] = set(kill_scenes.REGULARS)
            hurry(tmp_path)
            discord.members[server], since = set(USERS), len(discord.taken)
            before = discord.gateway_sends.copy()
            process = await discord.launch(tmp_path)
            log = asyncio.create_task(process.stdout.read())
            await heard(discord, IDENTIFY, before)
            busy = asyncio.create_task(keep_busy(discord, dice, since, items, tmp_path))
            try:
                # The winners are looked for between the end of play and the prizes.
                await heard(discord, FIND_MEMBERS, before)
                if life % 3:
                    await a_round_at_each_table(tmp_path)
                await asyncio.sleep(dice.random() * (2 if life % 3 else 0.02))
            finally:
                busy.cancel()
                process.kill()
            with suppress(asyncio.CancelledError):
                await busy
            await process.wait()
            assert "Traceback" not in (await log).decode()
            async with scenes.setting_up(tmp_path) as casino:
                assert (await audit(casino.db, GAMES)).faults == []

        before = discord.gateway_sends.copy()
        async with discord.running(tmp_path):
            unfinished = (
                "SELECT 1 FROM purchases WHERE state = 'giving' UNION SELECT 1 FROM "
                "tournaments WHERE status NOT IN ('done', 'waiting')"
            )
            await heard(discord, IDENTIFY, before)
            duelling = asyncio.create_task(kill_scenes.keep_duelling(discord, tmp_path))
            try:
                await until(lambda: not read(f"{unfinished} UNION {kill_scenes.UNFINISHED}"))
            finally:
                duelling.cancel()

    async with scenes.setting_up(tmp_path) as casino:
        assert (await audit(casino.db, GAMES)).faults == []
    prizes = f"SELECT SUM(prize) FROM entrants WHERE server_id < {kill_scenes.SERIES}"
    assert read(f"{prizes} GROUP BY tournament_id") == [(1_000_00,)] * KILLS
    paid = kill_scenes.check(tmp_path, KILLS)
    sold = read("SELECT COUNT(*) FROM purchases WHERE state <> 'refunded' GROUP BY item_id")
    assert [STOCK - count for (count,) in sold] == [
        left for (left,) in read("SELECT stock FROM items")
    ]
    told = sum("You have ordered" in call.text for call in discord.taken)
    assert 0 < told <= sold[0][0]
    assert (
        sum(call.method == "PUT" and "/roles/" in call.path for call in discord.taken) >= sold[1][0]
    )
    print(f"{KILLS} kills: rounds {dict(settled(tmp_path))}, purchases {sold}, {paid} duels")
