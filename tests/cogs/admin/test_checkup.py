import discord
import pytest

from tests.cogs.economy.test_shop import stock
from tests.cogs.tournaments.test_events import host
from views import routes


async def every_page(admin):
    shown = await admin.run("casino check")
    pages = [shown.text]
    while routes.CheckupPage(len(pages)) in shown.offers(routes.CheckupPage):
        pages.append((await admin.press(shown, routes.CheckupPage(len(pages)))).text)
    return "\n".join(pages)


async def test_everything_that_names_a_deleted_role_is_found(club, admin, prize):
    await stock(club, "role", role=prize, price="100")
    await admin.run("host league", name="Winter", champion_role=prize)
    await host(club, start="in 2h", required_role=prize, champion_role=prize)
    await club.settings(play_role=prize, season_role=prize)
    assert "All is in order" in await admin.run("casino check")
    club.env.backend.delete_role(club.guild.id, prize.id)
    found = await every_page(admin)
    assert "6 things to mend" in found
    for told in (
        "Role needed to play\nThe role has been deleted, so nobody can play",
        "Role for the season's winner\nThe role has been deleted",
        "Its role has been deleted, so nobody can buy it",
        "Event · Cup\nThe role needed to enter has been deleted",
        "Event · Cup\nThe role for its winner has been deleted",
        "League · Winter\nThe role for its winner has been deleted",
    ):
        assert found.count(told) == 1


async def test_everything_that_names_a_deleted_channel_is_found(club, admin):
    admin.channel = lounge = club.guild.create_text_channel("lounge")
    await admin.run("casino lobby")
    await admin.run("host league", name="Winter")
    await club.set_up("access", channels=[lounge, club.channel])
    await club.settings(announcements=lounge)
    assert "All is in order" in await admin.run("casino check")
    admin.channel = club.channel
    club.env.backend.delete_channel(lounge.id)
    found = await every_page(admin)
    assert "4 things to mend" in found
    for name in ("Channels for play", "Channel for announcements", "The lobby", "League · Winter"):
        assert f"⚠️ {name}\n" in found


async def test_a_deleted_role_and_channel_are_mended_from_the_check(club, ada, admin):
    role, lounge = club.guild.create_role("vip"), club.guild.create_text_channel("lounge")
    await club.set_up("access", channels=[lounge, club.channel], play_role=role)
    club.env.backend.delete_role(club.guild.id, role.id)
    club.env.backend.delete_channel(lounge.id)
    await admin.fill(await admin.press(await admin.run("casino check"), "Access"), "Access")
    assert club.house_rules(club.guild.id) == {"channels": [club.channel.id]}
    assert "All is in order" in await admin.run("casino check")


@pytest.mark.parametrize("in_a_thread", [False, True])
async def test_a_lobby_where_play_is_barred(club, admin, in_a_thread):
    if in_a_thread:
        club.env.backend.create_thread(club.channel.id, "chat", admin.id)
        admin.channel = club.channel.threads[0]
    await admin.run("casino lobby")
    await club.settings(allow_channel=club.guild.create_text_channel("lounge"))
    assert "where games are not played" in await admin.run("casino check")
    await club.settings(allow_channel=club.channel)
    assert "All is in order" in await admin.run("casino check")


async def test_a_thread_that_is_not_in_memory_is_asked_after(club, admin):
    club.env.backend.create_thread(club.channel.id, "chat", admin.id)
    admin.channel = thread = club.channel.threads[0]
    await admin.run("casino lobby")
    admin.channel, guild = club.channel, club.env.bot.get_guild(club.guild.id)
    guild._remove_thread(discord.Object(thread.id))  # as when it is archived
    assert "All is in order" in await admin.run("casino check")
    club.env.inject_error("GET", f"/channels/{thread.id}", status=503, times=None)
    assert "I could not check everything" in await admin.run("casino check")


async def test_nothing_is_called_deleted_during_an_outage(club, admin, prize):
    await club.settings(season_role=prize)
    club.env.bot.get_guild(club.guild.id).unavailable = True
    assert "I could not check everything" in await admin.run("casino check")


async def test_a_role_out_of_reach_and_a_missing_permission(club, admin, prize):
    muted = {club.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    quiet = club.guild.create_text_channel("quiet", overwrites=muted)
    await club.settings(season_role=prize, allow_channel=quiet)
    club.env.backend.edit_role(club.guild.id, prize.id, {"position": 9})
    found = await every_page(admin)
    assert "2 things to mend" in found
    assert "below my highest" in found
    assert f"I lack Embed Links in <#{quiet.id}>" in found


async def test_it_warns_of_a_prize_that_lets_its_winner_moderate(club, admin, prize):
    warning = f"<@&{prize.id}> is a prize, and whoever wins it can moderate"
    await club.settings(season_role=prize)
    assert warning not in await every_page(admin)
    bans = discord.Permissions(ban_members=True).value
    club.env.backend.edit_role(club.guild.id, prize.id, {"permissions": bans})
    await club.env.settle()
    assert warning in await every_page(admin)
