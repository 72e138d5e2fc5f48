import pytest

from casino.upkeep import servers
from casino.upkeep.audit import audit
from storage import servers as stored
from storage.schema import TABLES
from tests.cogs.play.test_round_flow import BLACKJACK

DAY = 86_400


@pytest.mark.parametrize("rows", [1, 4, 9])
async def test_one_that_is_cut_short_spoils_no_audit_and_is_seen_through(club, ada, bob, rows):
    away = club.elsewhere(ada)
    for player in (ada, bob, away):
        await club.win(player, 10)
    await BLACKJACK.deal(ada)
    casino = club.env.bot.casino
    await servers.removed(casino, club.guild.id)
    async with casino.db.transaction(club.guild.id) as tx:
        assert not await stored.erase_some(tx, rows)
        await tx.run("DELETE FROM deadlines WHERE kind = 'hand'")
    assert not (await audit(casino.db, casino.games)).faults
    assert "being erased" in await bob.run("daily")

    await club.restart(down_for=30 * DAY)
    await club.wait(1)
    for table in TABLES:
        assert not club.sql(f"SELECT 1 FROM {table} WHERE server_id = ?", club.guild.id)
    assert "The tables are open" in club.messages()[-1]
    assert ("1,000" in await bob.run("balance"), away.balance) == (True, 1010)
