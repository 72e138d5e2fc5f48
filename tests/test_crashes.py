"""A busy process is killed without warning. Run as a module, this file is that process."""

import asyncio
import itertools
import os
import random
import sys
from contextlib import suppress
from pathlib import Path

from casino.assembly import build_casino
from casino.house import Caller
from casino.play import solo
from casino.refusals import Refusal
from casino.upkeep.audit import audit
from cli.books import opened
from games import GAMES
from storage import rounds

KILLS = int(os.environ.get("KILLS", "10"))


async def play_for_ever(path, life):
    ids = itertools.count(life * 10**7)

    async def player(user):
        dice = random.Random(f"{life}/{user}")
        while True:
            caller = Caller(user_id=user, name="p", server=1, interaction_id=next(ids))
            game = dice.choice(list(GAMES))
            table = await solo.look(casino, caller, game.name)
            with suppress(Refusal):
                if table.in_play:
                    seat, offers = next(iter(table.round.offers.items()))
                    turn = solo.Turn(game.name, table.round_id, seat, table.round.play.step(seat))
                    table = await solo.move(casino, caller, turn, dice.choice(list(offers)))
                else:
                    table = await solo.deal(casino, caller, game.name, {game.spots[0].name: "5"}, 1)
                print(
                    table.round_id, table.round.stored.status, table.round.stored.moves, flush=True
                )

    async with opened(path, read_only=False) as db:
        casino = build_casino(db, GAMES)
        await asyncio.gather(*(player(user) for user in range(life, life + 20)))


async def test_whatever_was_confirmed_outlives_sigkill_and_open_rounds_resume(tmp_path):
    path, dice, left_open, resumed = tmp_path / "killed.db", random.Random(8), set(), 0
    for life in range(1, KILLS + 1):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.test_crashes", str(path), str(life)),
            cwd=Path(__file__).parents[1],
            stdout=asyncio.subprocess.PIPE,
        )
        output = await asyncio.wait_for(process.stdout.readline(), 60)
        await asyncio.sleep(dice.random() / 4)
        process.kill()
        output += await process.stdout.read()
        await process.wait()

        confirmed = [line.split(" ", 2) for line in output.decode().split("\n")[:-1]]
        assert confirmed
        async with opened(path, read_only=False) as db:
            assert (await audit(db, GAMES)).faults == []
            async with db.transaction(1) as tx:
                for id, status, moves in confirmed:
                    stored = await rounds.find(tx, int(id))
                    assert stored.moves.startswith(moves.strip())
                    assert status == "open" or stored.status == status
                resumed += len(left_open & {int(id) for id, _, _ in confirmed})
                left_open = {stored.id for stored in await rounds.unfinished(tx)}
    assert resumed


if __name__ == "__main__":
    asyncio.run(play_for_ever(Path(sys.argv[1]), int(sys.argv[2])))
