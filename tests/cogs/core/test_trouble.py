"""A full disk, a locked database and a flood."""

import sqlite3
from contextlib import closing

from tests.backend import sqlite_only
from tests.cogs.play.test_round_flow import BLACKJACK


@sqlite_only
async def test_a_full_disk_refuses_clearly_and_play_resumes_when_there_is_room(club, ada):
    async def allow(pages):
        async with club.env.bot.casino.db.transaction(0) as tx:
            await tx.run(f"PRAGMA max_page_count = {pages}")

    await ada.run("balance")
    await allow(1)  # which SQLite takes as "no more than now"
    for _ in range(200):
        before, answer = ada.balance, await ada.run("baccarat", banker="5")
        if answer.private:
            break
    assert "no chips moved" in answer
    assert ada.balance == before
    (error,) = club.take_errors()
    assert "disk is full" in error
    await allow(10**6)
    assert (await ada.run("baccarat", banker="5")).result is not None


@sqlite_only
async def test_a_locked_database_refuses_clearly_and_its_deadlines_wait(club, ada):
    table = await BLACKJACK.deal(ada)
    await club.wait(599)
    with closing(sqlite3.connect(club.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "no chips moved" in await ada.press(table, "Stand")
        await club.wait(1)
    assert ada.balance == 950
    assert all("locked" in error for error in club.take_errors())
    await club.wait(30)
    assert ada.balance == 1050


async def test_a_flood_is_slowed_and_then_refused_and_others_go_ahead(club, ada, bob, monkeypatch):
    monkeypatch.setattr("cogs.core.throttle.BURST", 5)
    monkeypatch.setattr("cogs.core.throttle.PER_SECOND", 2)
    with club.calls() as calls:
        async with club.at_once():
            for _ in range(40):
                await ada.run("balance")
            await bob.run("daily")
    answers = [str(call.json["data"]) for call in calls]
    served = [answer for answer in answers if "faster than I can deal" not in answer]
    assert len(answers) == 41
    assert 7 <= len(served) < 20
    assert any("1,200" in answer for answer in served[:6]), "the bonus waited behind the flood"
