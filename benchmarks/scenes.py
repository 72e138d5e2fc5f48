"""Databases in which something is about to happen, for the real process to start on."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path

from benchmarks.players import Player
from casino import house_rules, members
from casino.assembly import build_casino
from casino.house import Casino, Member
from casino.play import solo, table_bets, table_store, tables
from casino.tournaments.host import hosting
from casino.tournaments.signup import entrants
from casino.upkeep import servers
from cli.books import opened
from games import GAMES
from games.arena import ARENA
from storage import deadlines, ledger
from storage.accounts import find
from storage.deadlines import Kind
from storage.ledger import Entry, Reason
from storage.rounds import Message

A_COUP = "**Player**"  # is written on a table only once a coup has been dealt
FILE = "data/croupier.db"


@asynccontextmanager
async def setting_up(folder: Path) -> AsyncIterator[Casino]:
    async with opened(folder / FILE, read_only=False) as db:
        yield build_casino(db, GAMES)


async def abandoned_hands(casino: Casino, server: int, count: int, seconds: int) -> None:
    """They time out that long after the bot is ready."""
    for user in range(100, 100 + count):
        player = Player(casino, user, server)
        while not (table := await player.act()).in_play:
            pass
        await solo.note_message(casino, server, table.round_id, Message(server + 1, user))
        async with casino.db.transaction(server) as tx:
            await deadlines.put(tx, Kind.HAND, table.round_id, 0, seconds)


async def table_about_to_deal(casino: Casino, server: int, seconds: int) -> None:
    await servers.joined(casino, server)
    player = Player(casino, 7, server)
    table = await tables.open_table(casino, player.caller(), "baccarat")
    await tables.note_message(casino, server, table.id, 8)
    bet = table_bets.Typed({"player": "5"})
    await table_bets.bet(casino, player.caller(), table.id, table.next_id, bet)
    async with casino.db.transaction(server) as tx:
        await deadlines.put(tx, Kind.TABLE, table.id, 0, seconds)


def crowd(size: int) -> range:
    return range(100, 100 + size)


async def arena(casino: Casino, server: int, size: int) -> None:
    """For wallets. It waits for the whole crowd, as it would once they had played a round."""
    await servers.joined(casino, server)
    table = await tables.open_table(casino, Player(casino, 7, server).caller(), "blackjack", ARENA)
    await tables.note_message(casino, server, table.id, 8)
    async with casino.db.transaction(server) as tx:
        for user in crowd(size):
            player = await members.account_of(casino, tx, Member(user, f"user{user}"))
            await table_store.wait_for(casino, tx, table, player)


async def arena_event(casino: Casino, server: int, size: int) -> None:
    """It is full, and so has just started."""
    await servers.joined(casino, server)
    terms = {"name": "Cup", "game": "blackjack", "format": "arena", "max_entrants": size}
    await hosting.draft(casino, Player(casino, 7, server).caller(), None, terms, may_mint=False)
    for user in crowd(size):
        await entrants.join(casino, Player(casino, user, server).caller(), "Cup")


async def season_that_is_due(casino: Casino, server: int) -> None:
    """Members 1, 2 and 3 lead it, in that order."""
    await servers.joined(casino, server)
    for user in (3, 2, 1):
        await Player(casino, user, server).sit()
    async with casino.db.transaction(server) as tx:
        for user in (1, 2):
            if account := await find(tx, user):
                await ledger.post(tx, account.wallet, Entry(1_000 // user, Reason.DAILY))
        await house_rules.save(tx, replace(await house_rules.load(tx), season_board="chips"))
        await deadlines.put(tx, Kind.SEASON_END, 0, tx.now, None)


def read(folder: Path, query: str) -> list[tuple[int, ...]]:
    with closing(sqlite3.connect(f"file:{folder / FILE}?mode=ro", uri=True)) as db:
        return db.execute(query).fetchall()
