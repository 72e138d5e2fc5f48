from casino.play.solo import time_out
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
