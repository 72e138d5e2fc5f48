import pytest

from casino import refusals as no
from casino.upkeep import servers
from casino.upkeep.audit import audit
from storage import servers as stored
from storage.schema import TABLES
from tests.cogs.play.test_round_flow import BLACKJACK
from views import routes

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
    assert (await bob.run("daily")).refusal == no.BeingErased()

    await club.restart(down_for=30 * DAY)
    await club.wait(1)
    for table in TABLES:
        assert not club.sql(f"SELECT 1 FROM {table} WHERE server_id = ?", club.guild.id)
    assert club.messages()[-1].offers(routes.FirstTable)
    assert ((await bob.run("balance")).balance, away.balance) == (1000, 1010)
