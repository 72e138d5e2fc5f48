import simcord

from bot import create_bot
from settings import Settings
from storage.database import Shards
from tests.backend import peek


async def test_a_process_deals_on_its_own_shards_and_leaves_other_servers_alone(location):
    def bot(*ids):
        return create_bot(settings=Settings(database=location, shards=Shards(2, ids)))

    async with simcord.run(bot(0, 1)) as env:
        try:
            guilds = [env.create_guild(shard_id=shard) for shard in (0, 1)]
            channel = guilds[1].create_text_channel("casino")
            member = guilds[1].add_member(env.create_user("ada"))
            await env.settle()
            await env.bot.close()
            await env.restart_bot(bot(1))
            (balance,) = (await member.slash(channel, "balance")).response.embeds
            assert "1,000" in balance.description
        finally:
            await env.bot.close()
    assert peek(location, "SELECT state FROM servers") == [("joined",)] * 2
