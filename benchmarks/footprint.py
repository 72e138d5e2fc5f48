"""Memory after 100,000 rounds against 10,000, and the disk that each round takes. POSIX only."""

import resource
import sys
from pathlib import Path

from benchmarks.players import Player, run
from bot import create_bot
from cogs.core.pictures import contents
from settings import Settings
from views.play import solo
from views.play.blackjack import BlackjackView

ROUNDS_EACH = 500  # which 1,000 chips last at the minimum bet, all but always


async def main(folder: Path) -> None:
    bot = create_bot(settings=Settings(database=folder / "bench.db"))
    view = BlackjackView(bot.casino.games["blackjack"], bot.services.deck)
    await bot.casino.db.open()
    await bot.casino.scheduler.start()
    megabytes = {}
    for user in range(1, 100_000 // ROUNDS_EACH + 1):
        player, finished = Player(bot.casino, user), 0
        while finished < ROUNDS_EACH:
            table = await player.act()
            contents(solo.screen(view, table))
            finished += not table.in_play
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes[user * ROUNDS_EACH] = peak / (1e6 if sys.platform == "darwin" else 1e3)
    await bot.services.close()
    await bot.casino.db.close()
    early, late = megabytes[10_000], megabytes[100_000]
    print(f"Memory after 100,000 rounds: {late / early:.2f}x that after 10,000 ({late:.0f} MB)")
    print(f"Disk for a finished round: {(folder / 'bench.db').stat().st_size / 100_000:.0f} bytes")


if __name__ == "__main__":
    run(main)
