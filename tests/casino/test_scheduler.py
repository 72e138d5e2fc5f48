import asyncio

from casino.play.solo import time_out
from casino.scheduler import Scheduler
from storage import deadlines
from storage.deadlines import Kind


async def test_a_failing_job_is_retried_and_holds_up_no_other(club, ada, bob):
    broken = {1}

    async def handler(deadline):
        if deadline.ref in broken:
            raise RuntimeError("not today")
        await time_out(club.env.bot.casino, deadline)

    club.env.bot.casino.scheduler.on(Kind.HAND, handler)
    for player in (ada, bob):
        club.stack("TS 9H QD 9C")
        await player.run("blackjack", bet="50")
    await club.wait(600 + 45)
    assert (ada.balance, bob.balance) == (950, 1050)
    assert len(club.take_errors()) == 2
    broken.clear()
    await club.wait(30)
    assert ada.balance == 1050


async def test_a_job_that_was_read_as_due_is_not_done_again(db):
    scheduler, done = Scheduler(db, asyncio.sleep), []

    async def announce(deadline):
        async with scheduler.waiting():
            await asyncio.sleep(deadline.server % 7 / 100)
        done.append(deadline.server)
        async with db.transaction(deadline.server) as tx:
            await deadlines.clear(tx, deadline.kind, deadline.ref)

    scheduler.on(Kind.SEASON_NEWS, announce)
    for server in range(1, 61):
        async with db.transaction(server) as tx:
            await scheduler.set_date(tx, Kind.SEASON_NEWS, 1, tx.now)
    await scheduler.start()
    async with asyncio.timeout(60):
        while len(set(done)) < 60:
            scheduler.wake()
            await asyncio.sleep(0.002)
    await scheduler.stop()
    assert sorted(done) == list(range(1, 61))


async def test_any_deadline_wakes_the_scheduler_that_runs_and_no_other(db):
    running, looked, served = Scheduler(db, asyncio.sleep), asyncio.Event(), asyncio.Event()

    async def note_look():
        looked.set()

    async def job(deadline):
        served.set()

    running.still_running = note_look
    running.on(Kind.SEASON_NEWS, job)
    await running.start()
    Scheduler(db, asyncio.sleep)  # as a second casino on the same database has
    async with asyncio.timeout(60):
        await looked.wait()
        async with db.transaction(1) as tx:
            await deadlines.put(tx, Kind.SEASON_NEWS, 1, tx.now, None)
        await served.wait()
    await running.stop()


async def test_jobs_that_wait_for_discord_hold_up_neither_others_nor_a_stop(db):
    scheduler, served = Scheduler(db, asyncio.sleep), asyncio.Event()

    async def job(deadline):
        if deadline.server == 50:
            served.set()
        async with scheduler.waiting():
            await asyncio.Event().wait()

    scheduler.on(Kind.SEASON_NEWS, job)
    for server in range(1, 51):
        async with db.transaction(server) as tx:
            await scheduler.set_date(tx, Kind.SEASON_NEWS, 1, server)
    await scheduler.start()
    async with asyncio.timeout(60):
        await served.wait()
        await scheduler.stop()
    async with db.transaction(0) as tx:
        assert len(await deadlines.due(tx)) == 50
