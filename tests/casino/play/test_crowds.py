"""A press in an arena costs the database the same, however many are playing."""

import itertools
import re
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import aiosqlite
import pytest

from benchmarks import scenes
from benchmarks.players import Player
from casino.assembly import build_casino
from casino.house import Caller
from casino.play import arena, fairness, table_bets, tables
from casino.refusals import TableFull
from casino.tournaments.host import hosting
from casino.tournaments.signup import entrants, lookup
from games import record
from games.arena import ARENA
from games.twenty_one import STAND
from storage.deadlines import Deadline, Kind
from tests.backend import sqlite_only
from tests.cogs.play.test_arena import TWELVE
from tests.rigging import Rigging

pytestmark = sqlite_only


@contextmanager
def statements():
    """Yields a list of each statement, with what went in and came out. Every number reads as 0."""
    made, connection = [], aiosqlite.Connection
    fetch, many = connection.execute_fetchall, connection.executemany

    async def fetch_and_note(self, sql, values=()):
        rows = list(await fetch(self, sql, values))
        made.append((sql, _shape(values), _shape(rows)))
        return rows

    async def many_and_note(self, sql, rows):
        made.append((sql, _shape(rows)))
        return await many(self, sql, rows)

    with patch.multiple(connection, execute_fetchall=fetch_and_note, executemany=many_and_note):
        yield made


def _shape(values):
    """Seeds differ from run to run, so bytes read as their length."""
    if isinstance(values, list | tuple):
        return [_shape(value) for value in values]
    return len(values) if isinstance(values, bytes) else re.sub(r"\d+", "0", str(values))


async def presses(db, size, *, for_a_tournament):
    """The statements of one player's bet, its taking back, and a move, with everyone else in."""
    rigging, ids = Rigging(), itertools.count(size << 32)
    casino = build_casino(db, rigging.games)

    def caller(user):
        return Caller(user, "player", server=size, interaction_id=next(ids), channels=(size,))

    everyone = first, last, *others = range(1, size + 1)
    if for_a_tournament:
        terms = {"name": "Cup", "game": "blackjack", "format": "arena", "max_entrants": size}
        await hosting.draft(casino, caller(first), None, terms, may_mint=False)
        for user in everyone:
            await entrants.join(casino, caller(user), "Cup")
        table_id = (await lookup.look(casino, size, "Cup")).table_id
    else:
        table_id = (await tables.open_table(casino, caller(first), "blackjack", ARENA)).id
    round_id = (await tables.look(casino, size, table_id)).next.id

    async def bet(user):
        ten = table_bets.OnSpot("main", 10_00)
        await table_bets.bet(casino, caller(user), table_id, round_id, ten)

    async def take_back(user):
        await table_bets.take_back(casino, caller(user), table_id, round_id)

    async def stand(user):
        await arena.choose(casino, caller(user), arena.Step(table_id, round_id, 0), STAND)

    async def made_by(press):
        with statements() as made:
            await press(first)
        return made

    for user in others:
        await bet(user)
    found = [await made_by(bet), await made_by(take_back)]
    rigging.stack(TWELVE)
    for user in (first, last):
        await bet(user)
    async with db.transaction(size) as tx:  # an arena for wallets waits for its first clock
        await tx.run("UPDATE deadlines SET due_at = 0 WHERE kind = 'table'")
    if not for_a_tournament:
        await tables.time_up(casino, Deadline(size, Kind.TABLE, table_id))
    for user in others:
        await stand(user)
    found.append(await made_by(stand))
    state = await tables.look(casino, size, table_id)
    assert [player.user_id for player in state.waiting_for] == [last]
    return found


@pytest.mark.parametrize("for_a_tournament", [False, True], ids=["wallets", "stacks"])
async def test_a_press_among_200_makes_the_statements_of_one_among_10(db, for_a_tournament):
    among = partial(presses, db, for_a_tournament=for_a_tournament)
    few, many = await among(10), await among(200)
    assert all(len(made) > 5 for made in few)
    assert many == few


async def deal_and_settle(db, size, *, for_a_tournament):
    """The statements of a round that is left to the clock once any wallets have bet."""
    rigging = Rigging()
    casino = build_casino(db, rigging.games)
    await (scenes.arena_event if for_a_tournament else scenes.arena)(casino, size, size)
    ((_, table),) = [one for one in await tables.all_open(casino) if one[0] == size]
    for user in () if for_a_tournament else scenes.crowd(size)[1:]:
        caller, ten = Player(casino, user, size).caller(), table_bets.OnSpot("main", 10_00)
        await table_bets.bet(casino, caller, table.id, table.next_id, ten)
    rigging.stack(TWELVE)
    with statements() as made:
        for _ in ("the bets", "the one step"):
            async with db.transaction(size) as tx:
                await tx.run("UPDATE deadlines SET due_at = 0 WHERE kind = 'table'")
            await tables.time_up(casino, Deadline(size, Kind.TABLE, table.id))
        state = await tables.look(casino, size, table.id)
    assert state.current.stored.finished
    return made


@pytest.mark.parametrize("for_a_tournament", [False, True], ids=["wallets", "stacks"])
async def test_a_round_is_dealt_and_paid_in_as_few_statements_and_in_proportion(
    db, for_a_tournament
):
    among = partial(deal_and_settle, db, for_a_tournament=for_a_tournament)
    few, many = await among(10), await among(100)
    assert len(many) == len(few)
    assert len(str(many)) < 10 * len(str(few))


async def test_an_arena_is_full_at_its_limit_and_a_bet_taken_back_frees_a_seat(db):
    casino = build_casino(db, Rigging().games)
    await scenes.arena(casino, 1, 0)
    ((_, table),) = await tables.all_open(casino)
    where, ten = (table.id, table.next_id), table_bets.OnSpot("main", 10_00)
    late, first, *others = (Player(casino, user) for user in scenes.crowd(1_001))
    for player in (first, *others):
        await table_bets.bet(casino, player.caller(), *where, ten)
    with pytest.raises(TableFull):
        await table_bets.bet(casino, late.caller(), *where, ten)
    await table_bets.take_back(casino, first.caller(), *where)
    await table_bets.bet(casino, late.caller(), *where, ten)

    for _ in range(12):  # enough for any hand that the dealer plays for the absent
        async with db.transaction(1) as tx:
            await tx.run("UPDATE deadlines SET due_at = 0 WHERE kind = 'table'")
        await tables.time_up(casino, Deadline(1, Kind.TABLE, table.id))
        if (await tables.look(casino, 1, table.id)).current.stored.finished:
            break
    proof = await fairness.prove(casino, late.caller(), table.next_id)
    assert [own["seat"] for own in proof.receipt["your_seats"]] == [1_000]
    assert len(record.replay(proof.receipt, casino.games).nets()) == 1_000
