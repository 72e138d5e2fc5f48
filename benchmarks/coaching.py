"""What the coach costs: a hint and grading against a click, and its memory."""

import itertools
import statistics
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.players import run
from casino.assembly import build_casino
from casino.house import Caller
from casino.play import coaching, grading, solo
from cli.books import opened
from games import GAMES, coach

ROUNDS = 500


async def main(folder: Path) -> None:
    tracemalloc.start()
    coach.warm_up()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    took, ids = defaultdict[str, list[float]](list), itertools.count(1)

    @contextmanager
    def timed(what: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        took[what].append(time.perf_counter() - start)

    async with opened(folder / "bench.db", read_only=False) as db:
        casino = build_casino(db, GAMES)
        for user, game in zip(range(ROUNDS), itertools.cycle(coach.COLUMNS)):
            caller = Caller(user_id=user, name="player", server=1, interaction_id=next(ids))
            table = await solo.deal(casino, caller, game, {"main": "5"}, 1)
            while table.in_play and table.round and table.round.play:
                turn = solo.Turn(game, table.round_id, 0, table.round.play.step(0))
                with timed("A hint"):
                    advice = await coaching.hint(casino, caller, table.round_id, sure=True)
                assert isinstance(advice, coach.Advice)
                with timed("click"):
                    table = await solo.move(casino, caller, turn, advice.best)
            if table.round and table.round.stored.moves:
                with timed("Grading a round"):
                    grading.decisions(table.game, table.round.stored)
    click = statistics.median(took.pop("click"))
    for what, times in took.items():
        print(f"{what}: {statistics.median(times) / click:.2f}x a move ({click * 1e3:.1f} ms)")
    print(f"The coach's tables: {peak / 1e6:.1f} MB at their peak")


if __name__ == "__main__":
    run(main)
