"""Several processes on one PostgreSQL. One test restarts the server, so these run on their own."""

import asyncio
import itertools
import os
import random
import signal
import subprocess
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest

from casino.assembly import build_casino
from casino.economy import wallet
from casino.house import Caller
from casino.play import solo, tables
from casino.refusals import Refusal
from casino.tournaments.host import hosting
from casino.tournaments.signup import entrants
from casino.upkeep.audit import audit
from cli.books import opened
from games import GAMES
from storage import deadlines
from storage.backends import database_at
from storage.database import DatabaseUnavailable, DatabaseUnusable, Shards
from storage.deadlines import Deadline, Kind
from tests.backend import POSTGRES, peek, postgres_only
from tests.cli.test_books import croupier
from tests.rigging import Rigging

pytestmark = postgres_only
ids = itertools.count(1)


def member(user=1, server=1):
    return Caller(user_id=user, name="p", server=server, interaction_id=next(ids), channels=(5,))


@asynccontextmanager
async def process(location, clock, games=GAMES, shards=None):
    db = database_at(location, lambda: datetime.fromtimestamp(clock[0], UTC), shards)
    await db.open()
    try:
        yield build_casino(db, games)
    finally:
        await db.close()


async def test_one_server_does_not_wait_for_another(db):
    async with db.transaction(1), asyncio.timeout(30), db.transaction(2) as tx:
        assert await tx.number("SELECT 7") == 7


async def test_two_processes_on_one_shard_never_pay_twice(location):
    clock, rigging = [10**9], Rigging()
    async with (
        process(location, clock, rigging.games) as old,
        process(location, clock, rigging.games) as new,
    ):
        for user in range(20):
            rigging.stack("TS 9H QD 9C")
            event = member(user)  # which Discord delivers to both
            bets = (solo.deal(one, event, "blackjack", {"main": "50"}, 1) for one in (old, new))
            table, _ = await asyncio.gather(*bets)
            clock[0] += 600
            due = Deadline(1, Kind.HAND, table.round_id)
            work = [solo.time_out(one, due) for one in (old, new)]
            work += [wallet.daily(one, member(user)) for one in (old, new)]
            done = await asyncio.gather(*work, return_exceptions=True)
            assert sum(result is None or isinstance(result, Refusal) for result in done) == 2
        assert (await audit(new.db, rigging.games)).faults == []
    assert peek(location, "SELECT DISTINCT balance FROM purses") == [(1250_00,)]


async def test_each_process_has_the_deadlines_of_its_own_shards(location):
    clock = [10**9]
    async with process(location, clock, shards=Shards(3, (0, 2))) as casino:
        for shard in range(3):
            await tables.open_table(casino, member(server=(3 + shard) << 22), "baccarat")
        async with casino.db.transaction(0) as tx:
            assert sorted(job.server >> 22 for _, job in await deadlines.nearest(tx, 9)) == [3, 5]
        assert sorted(server >> 22 for server, _ in await tables.all_open(casino)) == [3, 5]


async def test_a_database_restart_in_mid_play_loses_nothing(location):
    confirmed, failures, stop = set(), [], asyncio.Event()

    async def play(casino, server):
        dice = random.Random(server)
        while not stop.is_set():
            try:
                with suppress(Refusal):
                    bet = {dice.choice(("player", "banker")): "5"}
                    table = await solo.deal(
                        casino, member(dice.randrange(50), server), "baccarat", bet, 1
                    )
                    confirmed.add(table.round_id)
            except Exception as error:
                failures.append(error)
                await asyncio.sleep(0.05)

    async def more_rounds():
        goal = len(confirmed) + 30
        async with asyncio.timeout(60):
            while len(confirmed) < goal:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async with process(location, [10**9]) as casino:
        players = [asyncio.create_task(play(casino, server)) for server in range(1, 6)]
        await more_rounds()
        restart = [*os.environ["TEST_POSTGRES_CTL"].split(), "restart", "--mode=immediate"]
        await asyncio.to_thread(subprocess.run, restart, check=True)
        await more_rounds()
        stop.set()
        await asyncio.gather(*players)
        assert failures
        assert (await audit(casino.db, GAMES)).faults == []
    assert confirmed <= {id for (id,) in peek(location, "SELECT id FROM rounds")}


async def test_a_sqlite_database_is_copied_audited_and_played_on(location, monkeypatch, capsys):
    async with opened(Path("old.db"), read_only=False) as db:
        casino = build_casino(db, GAMES)
        terms = {"name": "Cup", "game": "madness", "format": "open", "buy_in": "9"}
        await hosting.draft(casino, member(), None, terms, may_mint=False)
        await entrants.join(casino, member(), "Cup")
        await tables.open_table(casino, member(), "blackjack")
        before = await solo.deal(casino, member(), "baccarat", {"tie": "5"}, 1)
        monkeypatch.setenv("DATABASE_URL", location)
        assert await croupier("copy", "old.db") == 1
        assert "Another Croupier process" in capsys.readouterr().err
    assert await croupier("copy", "old.db") == 0
    assert "The books balance" in capsys.readouterr().out
    assert await croupier("copy", "old.db") == 1

    async with opened(location, read_only=False) as db:
        casino = build_casino(db, GAMES)
        assert (await solo.look(casino, member(), "baccarat")).purse == before.purse
        after = await solo.deal(casino, member(2), "baccarat", {"tie": "5"}, 1)
    assert after.round_id == before.round_id + 1
    assert await croupier("audit") == 0
    assert await croupier("backup") == 1
    assert "pg_dump" in capsys.readouterr().err


async def test_a_newer_schema_or_a_bad_address_is_refused_without_the_password(db, location):
    peek(location, "INSERT INTO schema_versions VALUES (99)")
    for address, why in (
        (location, "newer Croupier"),
        (location.replace("croupier@", "nobody:hunter2@"), "nobody"),
        ("postgresql://me:hunter2@127.0.0.1:port/db", "Check that it is running"),
        ("postgresql://me:hunter2@127.0.0.1:99999/db", "Check that it is running"),
    ):
        with pytest.raises(DatabaseUnusable, match=why) as refusal:
            await database_at(address, lambda: datetime.now(UTC)).open()
        assert "hunter2" not in str(refusal.value)


async def test_reseed_makes_a_restored_dump_safe_to_deal_from(location, monkeypatch, capsys):
    async with opened(location, read_only=False) as db:
        casino, seeds = (
            build_casino(db, GAMES),
            "SELECT server_seed FROM rounds WHERE status = 'betting'",
        )
        await tables.open_table(casino, member(), "blackjack")
        for user in itertools.count(1):
            before = await solo.deal(casino, member(user), "madness", {"main": "50"}, 1)
            if before.in_play:
                break
        waiting = peek(location, seeds)
        monkeypatch.setenv("DATABASE_URL", location)
        assert await croupier("reseed") == 0
        assert "voided and refunded: 1." in capsys.readouterr().out
        after = await solo.look(casino, member(user), "madness")
    assert (after.round.stored.status, after.purse.balance) == ("void", 1000_00)
    assert after.player.next_seed != before.player.next_seed
    assert len({*waiting, *peek(location, seeds)}) == 2
    assert await croupier("audit") == 0


async def test_reseed_makes_no_casino_of_a_restore_that_failed(location, monkeypatch, capsys):
    monkeypatch.setenv("DATABASE_URL", location)
    assert [await croupier(command) for command in ("reseed", "audit")] == [1, 1]
    assert capsys.readouterr().err.count("The database is empty") == 2


async def test_a_connection_that_falls_silent_is_given_up(location, monkeypatch):
    monkeypatch.setattr("storage.backends.postgres.PATIENCE", 3)
    async with process(location, [10**9]) as casino, asyncio.timeout(60):
        async with casino.db.transaction(1) as tx:
            backend = await tx.number("SELECT pg_backend_pid()")
        os.kill(backend, signal.SIGSTOP)
        try:
            with pytest.raises(DatabaseUnavailable):
                await wallet.daily(casino, member())
            assert (await wallet.daily(casino, member())).amount == 200_00
        finally:
            os.kill(backend, signal.SIGCONT)


async def test_an_address_as_a_host_hands_it_out_is_taken(location):
    extras = (
        "&sslmode=disable&channel_binding=require&connect_timeout=10&keepalives=1&pgbouncer=true"
    )
    async with opened(location + extras, read_only=False) as db, db.transaction(1) as tx:
        assert await tx.number("SELECT COUNT(*) FROM accounts") == 0


async def test_two_processes_migrate_and_play_behind_pgbouncer(location):
    pooled = location.replace(POSTGRES, os.environ["TEST_PGBOUNCER_URL"])
    old, new = (database_at(pooled, lambda: datetime.now(UTC)) for _ in range(2))
    try:
        await asyncio.gather(old.open(), new.open())
        casinos = [build_casino(db, GAMES) for db in (old, new)]
        players = [(user, server) for user in range(4) for server in range(1, 6)]
        claims = (wallet.daily(one, member(*player)) for player in players for one in casinos)
        done = await asyncio.gather(*claims, return_exceptions=True)
        failed = [type(result) for result in done if isinstance(result, Exception)]
        assert [issubclass(kind, Refusal) for kind in failed] == [True] * 20
        assert peek(location, "SELECT balance FROM purses") == [(1200_00,)] * 20
        bet = {"tie": "5"}
        await asyncio.gather(
            *(solo.deal(casinos[0], member(*player), "baccarat", bet, 1) for player in players)
        )
    finally:
        await asyncio.gather(old.close(), new.close())
    async with opened(pooled, read_only=True) as db:
        report = await audit(db, GAMES)
    assert (report.rounds, report.faults) == (20, [])


async def test_statements_stay_prepared_where_there_is_no_pooler(db):
    async with db.transaction(1) as tx:
        assert await tx.number("SELECT COUNT(*) FROM pg_prepared_statements") > 0
