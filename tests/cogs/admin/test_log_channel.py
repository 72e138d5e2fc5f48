"""The log channel, and how a buyer hears of their order."""

import pytest

from casino import refusals as no
from casino.refusals import Trouble
from tests.cogs.economy.test_shop import buy, stock
from tests.cogs.tournaments.test_events import enter, host
from views import routes

SOON = 4  # seconds


@pytest.fixture
async def channel(club):
    await stock(club, "reward", name="Pick the film", price="100")
    channel = club.guild.create_text_channel("log")
    await club.set_up("Staff", log_channel=channel)
    await club.wait(SOON)
    return channel


async def pay(club, reason):
    await club.admin.run("casino chips", member=club.ada, action="add", amount="5", reason=reason)


def posted(club, channel):
    return "\n".join(message.text for message in club.messages(channel))


async def test_it_gets_each_line_once_from_its_choosing_until_it_is_cleared(club, ada, channel):
    (first,) = club.messages(channel)
    assert "boss set Log channel" in first
    assert "Pick the film" not in first
    assert not first.times
    for number in range(10):
        await pay(club, f"@everyone r{number}x")
    await club.restart()
    for _ in range(4):
        await club.wait(SOON)
    assert [posted(club, channel).count(f"r{number}x") for number in range(10)] == [1] * 10
    assert len(club.messages(channel)) <= 5
    assert not club.pings()

    await club.set_up("Staff", log_channel=[])
    await pay(club, "unseen")
    await club.set_up("Staff", log_channel=channel)
    await club.wait(SOON)
    assert "unseen" not in posted(club, channel)
    assert not club.sql("SELECT 1 FROM deadlines WHERE kind = 'log_channel'")


async def test_it_is_in_the_servers_language(club, admin, channel):
    await club.settings(language="de")
    await club.confirm(admin, "casino ban", member=club.bob)
    await club.wait(SOON)
    assert "boss hat bob gesperrt" in posted(club, channel)


async def test_an_order_is_settled_from_its_line_and_its_buyer_is_told(club, ada, channel, sam):
    await club.wait(SOON)
    for _ in range(2):
        await buy(ada, "Pick")
    await club.wait(SOON)
    orders = club.messages(channel)[-1]
    assert "Order 2: ada bought Pick the film for 100" in orders
    assert (await ada.press(orders, "Settle 2")).refusal == no.PermissionNeeded("manage_guild")
    assert (await sam.fill(orders, "Settle 2", outcome="refund")).private
    assert (await sam.press(orders, "Settle 2")).refusal == no.NoSale(Trouble.SETTLED)
    await sam.fill(orders, "Settle 1")
    await club.wait(SOON)
    assert "sam refunded Pick the film" in club.messages(channel)[-1]

    home = await ada.run("help")
    assert "Pick the film has been handed over to you" in home
    assert "Pick the film was cancelled. You have 100 back" in home
    assert "Pick the film" not in await ada.run("help")


async def test_a_buyer_is_told_that_a_reset_left_nothing_to_pay_back(club, ada, admin, channel):
    await buy(ada, "Pick")
    await club.settings(season_reset=True)
    await club.wait(1)
    await club.confirm(admin, "casino season")
    await admin.fill(await admin.run("casino shop"), routes.OrdersForm, outcome="refund")
    assert "nothing to pay back" in await ada.run("help")


async def test_lines_outlast_an_outage(club, channel):
    await pay(club, "first")
    with club.discord_down():
        await club.wait(SOON)
    await pay(club, "second")
    await club.restart(down_for=120)
    await club.wait(30)
    assert club.messages(channel)[-1].times
    assert "first" in club.messages(channel)[-1]
    assert "second" in club.messages(channel)[-1]


async def test_a_deleted_channel_is_given_up_on_and_the_checkup_says_so(club, admin, channel):
    club.env.backend.delete_channel(channel.id)
    await pay(club, "lost")
    for _ in range(3):
        await club.wait(SOON)
    assert not club.sql("SELECT 1 FROM deadlines WHERE kind = 'log_channel'")
    assert club.admin_log()[-2:] == [("boss", "chips"), (None, "post_failed")]
    assert "Log channel\nA channel has been deleted" in await admin.run("casino check")


async def test_it_hears_what_the_bot_could_not_do(club, ada, admin, prize, channel):
    await stock(club, "role", role=prize, price="100")
    club.env.inject_error("PUT", "*/roles/*", status=403, code=50013)
    await buy(ada, "Champion")
    await enter(await host(club, length="1h"), ada, club.bob)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/*", status=403, times=None)
    await club.wait(3600)
    await club.wait(SOON)
    assert f"could not hand over <@&{prize.id}>" in posted(club, channel)
    assert posted(club, channel).count(f"could not post in <#{club.channel.id}>") == 1


async def test_it_hears_of_the_lobby_and_of_an_event_that_could_not_be_listed(club, admin, channel):
    await admin.run("casino lobby")
    club.env.inject_error("POST", "*/scheduled-events", status=403, code=50013, times=None)
    await host(club, name="*Cup*", start="in 2h")
    for _ in range(2):
        await club.wait(SOON)
    assert f"boss posted the lobby in <#{club.channel.id}>" in posted(club, channel)
    assert r"Croupier could not list \*Cup\* among the server's events" in posted(club, channel)


async def test_closing_anothers_table_is_logged_and_ones_own_is_not(club, ada, sam, channel):
    for opener in (sam, ada):
        await club.open_table("blackjack", opener)
        assert (await sam.run("table close")).refusal is None
    await club.wait(SOON)
    assert posted(club, channel).count(f"sam closed the table in <#{club.channel.id}>") == 1
