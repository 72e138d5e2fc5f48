"""Discord withholds the name and the overwrites of a channel that the bot may not view."""

from casino import refusals as no
from casino.upkeep import servers
from tests.cogs.admin.test_checkup import every_page
from tests.cogs.economy.test_shop import stock
from tests.cogs.test_lobby import posted
from tests.cogs.tournaments.test_events import enter, host
from tests.hidden_channels import hide, private_channel
from views import routes


def on_sale(club):
    return club.sql("SELECT role_id, price, seconds FROM items")


async def test_a_role_goes_on_sale_only_once_the_admin_has_vouched_for_it(club, admin, prize):
    await private_channel(club)
    mistyped = await stock(club, "role", role=prize, price="100", length="1m")
    assert mistyped.refusal == no.BadRoleLength()
    asked = await stock(club, "role", role=prize, price="100")
    assert (
        f"1 channel that I cannot see, so I cannot check what members with <@&{prize.id}>" in asked
    )
    assert (await admin.press(asked, "Cancel")).offers(routes.ItemForm)
    assert on_sale(club) == []

    asked = (await stock(club, "role", role=prize, price="100", length="2h")).frozen()
    await club.restart()
    assert "is on sale at 100" in await admin.agree(asked)
    assert (await admin.agree(asked)).refusal == no.Lapsed(15)
    assert on_sale(club) == [(prize.id, 100_00, 7_200)]


async def test_what_can_be_checked_is_checked_again_on_confirming(club, admin, prize):
    await private_channel(club)
    asked = await stock(club, "role", role=prize, price="100")
    club.env.backend.edit_role(club.guild.id, prize.id, {"permissions": 1 << 13})
    await club.env.settle()
    assert (await admin.agree(asked)).refusal == no.RoleHasPowers(prize.id)
    assert on_sale(club) == []


async def test_the_check_says_which_roles_it_cannot_answer_for(club, admin, prize):
    await club.settings(season_role=prize)
    assert "cannot check" not in await every_page(admin)
    await private_channel(club)
    await private_channel(club)
    found = await every_page(admin)
    assert "All is in order" in found
    assert (
        f"2 channels that I cannot see, so I cannot check what members with <@&{prize.id}>" in found
    )


async def test_a_channel_that_has_been_hidden_is_named_to_nobody(club, admin, ada):
    lounge, hall = map(club.guild.create_text_channel, ("lounge", "hall"))
    club.pictures_on()
    await club.set_up("access", channels=[lounge, hall])
    await club.settings(announcements=lounge)
    owner = club.join("owner", channel=lounge, administrator=True)
    await club.open_table("blackjack", owner)
    await hide(club, lounge)

    found = await every_page(admin)
    assert found.count("I cannot see a channel used for this") == 2
    assert f"<#{lounge.id}>" not in found
    assert f"<#{lounge.id}>" not in await owner.run("help")
    assert (await ada.run("blackjack", bet="5")).refusal == no.WrongChannel([hall.id])
    assert (await admin.run("casino settings", announcements=lounge)).refusal == no.ChannelHidden()


async def test_the_lobby_sends_nobody_to_one(club):
    lobby, hall = await posted(club), club.guild.create_text_channel("hall")
    lounge = await private_channel(club)
    await club.set_up("access", channels=[lounge, hall])
    assert f"<#{hall.id}>" in lobby
    assert f"<#{lounge.id}>" not in lobby


async def test_an_event_sends_nobody_to_one(club, admin, ada, bob, cy):
    await enter(await host(club, format="live"), ada, bob)
    await admin.run("host start", tournament="Cup")
    assert f"It is in <#{club.channel.id}>" in await cy.run("tournament play", tournament="Cup")
    cy.channel = club.guild.create_text_channel("hall")
    await hide(club, club.channel)
    answer = await cy.run("tournament play", tournament="Cup")
    assert f"<#{club.channel.id}>" not in answer
    assert not answer.has_button("Go to the table")


async def test_the_check_says_so_when_it_is_run_in_a_hidden_channel(club, admin):
    admin.channel = await private_channel(club)
    assert "I cannot see this channel" in await admin.run("casino check")


async def test_neither_the_greeting_nor_the_voice_goes_to_one(club, ada):
    hall, room = club.guild.create_text_channel("hall"), club.guild.create_voice_channel("room")
    await ada.actor.join_voice(room)
    await hide(club, room)
    assert (await ada.run("voice join")).refusal == no.ChannelHidden()

    await hide(club, club.channel)
    await servers.removed(club.env.bot.casino, club.guild.id)
    bot = club.env.bot  # a restart would bring the channel back whole
    await bot.get_cog("ServersCog").on_guild_join(bot.get_guild(club.guild.id))
    (greeting,) = club.messages(hall)
    assert greeting.offers(routes.FirstTable)
