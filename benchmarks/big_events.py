"""What a tournament costs with 10,000 entrants, against fewer; and Roads, with a long history."""

import itertools
import random
import statistics
import time
from pathlib import Path

from benchmarks.players import Player, median_seconds, run
from casino import members
from casino.assembly import build_casino
from casino.house import Casino, Member
from casino.play import solo, table_bets, tables
from casino.tournaments import pools, running, winners
from casino.tournaments.host import hosting
from casino.tournaments.signup import lookup
from cli.books import opened
from games import GAMES
from games.chips import CHIP
from storage import deadlines, ledger
from storage.deadlines import Deadline, Kind
from storage.ledger import Entry, Reason
from storage.tournaments import roster, tournaments
from storage.tournaments.roster import Entrant
from views.play import roads
from views.tournaments import events

_servers = itertools.count(10, 2)


async def played_out(casino: Casino, format: str, size: int, server: int = 0) -> Deadline:
    """An event in which each entrant has played some rounds, and whose time is up."""
    server, dice = server or next(_servers), random.Random(1)
    terms = {"name": "Cup", "game": "blackjack", "format": format, "house_prize": "1000"}
    await hosting.draft(casino, Player(casino, 1, server).caller(), None, terms, may_mint=True)
    async with casino.db.transaction(server) as tx:
        event, field = await lookup.find(tx, "Cup"), []
        for user in range(1, size + 1):
            player = await members.account_of(casino, tx, Member(user, "player"))
            stack = await tournaments.new_purse(tx, event.id, player)
            field.append(Entrant(player, stack, user, entries=1, played=dice.randrange(5, 21)))
        await pools.set_stacks(tx, event, ((e, dice.randrange(200, 2_000) * CHIP) for e in field))
        await roster.save_entrants(tx, event, *field)
        await deadlines.put(tx, Kind.TOURNAMENT, event.id, tx.now, None)
    return Deadline(server, Kind.TOURNAMENT, event.id)


async def end(casino: Casino, due: Deadline) -> float:
    start, roll = time.perf_counter(), due._replace(kind=Kind.TOURNAMENT_ROLL)
    await running.time_up(casino, due)
    await winners.contenders(casino, roll, ())
    await winners.declare(casino, roll)
    return time.perf_counter() - start


async def at_the_final(casino: Casino, size: int) -> tuple[float, float, float]:
    """A redraw in open play, a redraw at the final, and a bet there."""
    due = await played_out(casino, "final", size)

    async def redraw() -> None:
        events.announcement(GAMES, await lookup.standings(casino, due.server, "Cup", events.PAGE))

    in_open_play = await median_seconds(redraw, 100)
    await end(casino, due)
    found = await lookup.standings(casino, due.server, "Cup", events.PAGE)
    state = await tables.look(casino, due.server, found.event.table_id)
    assert state
    player, amounts = (
        Player(casino, found.rows[0][1].player.user_id, due.server),
        itertools.count(10),
    )

    async def bet() -> None:
        where = state.table.id, state.next.id
        await table_bets.bet(
            casino, player.caller(), *where, table_bets.Typed({"main": str(next(amounts))})
        )

    return in_open_play, await median_seconds(redraw, 100), await median_seconds(bet, 100)


async def roads_after(casino: Casino, rounds: int) -> float:
    """A few coups, and since then that many actions at blackjack."""
    player = Player(casino, 1, next(_servers))
    async with casino.db.transaction(player.caller().server) as tx:
        wallet = (await members.account_of(casino, tx, player.caller())).wallet
        await ledger.post(tx, wallet, Entry(10**6 * CHIP, Reason.GRANT))
    for _ in range(20):
        await solo.deal(casino, player.caller(), "baccarat", {"banker": "5"}, 1)
    for _ in range(rounds):
        await player.act()
    return await median_seconds(
        lambda: solo.recent(casino, player.caller(), "baccarat", roads.COUPS), 50
    )


async def main(folder: Path) -> None:
    async with opened(folder / "bench.db", read_only=False) as db:
        casino = build_casino(db, GAMES)
        few, many = [
            statistics.median(
                [await end(casino, await played_out(casino, "open", n)) for _ in range(3)]
            )
            for n in (1_000, 10_000)
        ]
        print(f"Ending an event of 10,000, against 1,000: {many / few:.1f}x ({many:.2f} s)")
        names = ("A redraw in open play", "A redraw at the final", "A bet at the final")
        small, large = await at_the_final(casino, 100), await at_the_final(casino, 10_000)
        for name, few, many in zip(names, small, large, strict=True):
            print(f"{name}, with 10,000 entrants against 100: {many / few:.2f}x")
        short, long = await roads_after(casino, 1_000), await roads_after(casino, 10_000)
        print(f"Roads, with ten times the history: {long / short:.2f}x")


if __name__ == "__main__":
    run(main)
