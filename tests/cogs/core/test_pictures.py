"""A scene reaches Discord as its message's picture, and never outstays its table."""

import discord
import pytest

from casino.play.solo import HAND_SECONDS
from cogs.core.dispatch import BUSY_FROM
from cogs.core.live_message import RETRY_SECONDS
from cogs.core.pictures import PAUSE_SECONDS
from tests.cogs.play.test_tables import TWO_SEATS, bet
from views import routes
from views.pictures.draw import picture
from views.screen import Screen


@pytest.fixture(autouse=True)
def with_pictures(club):
    club.pictures_on()


@pytest.fixture
def no_files(club, ada, bob):
    """Play moves to a channel in which the bot may not attach files."""
    overwrites = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("plain", overwrites=overwrites)
    ada.channel = bob.channel = club.admin.channel = channel
    return channel


async def deal(player):
    player.club.stack("TS 9H 2D 3C 9C")
    return await player.run("blackjack", bet="50")


async def deal_seats(club, ada, bob):
    table = await club.open_table("blackjack")
    club.stack(TWO_SEATS)
    await bet(ada, table, main="50")
    await bet(bob, table, main="20")
    await club.wait(20)
    return table


def totals(shown):
    return [hand.total for seat in shown.scene.seats for hand in seat]


def upload_of(shown):
    (file,) = shown.handle.attachments
    return file


async def test_the_picture_follows_a_hand_to_the_ending_that_the_house_gives_it(club, ada):
    hand = await deal(ada)
    assert (totals(hand), hand.file[1]) == (["12"], picture(hand.scene))
    assert upload_of(hand).description
    await ada.press(hand, "Hit")
    assert (totals(hand), len(hand.scene.dealer.cards)) == (["15"], 1)
    await club.wait(HAND_SECONDS)
    assert hand.scene.seats[0][0].net is not None


async def test_an_unchanged_table_is_not_uploaded_again(club, ada):
    slip = await ada.run("baccarat")
    first = upload_of(slip).id
    taps = {route.tap: route for route in slip.offers(routes.Slip)}
    await ada.press(slip, taps["chip"])
    assert upload_of(slip).id == first
    await ada.press(slip, taps["spot"])
    assert upload_of(slip).id != first


async def test_a_coup_ends_on_the_picture_of_its_result(club, ada):
    coup = await ada.run("baccarat", player="5")
    assert coup.scene.net is not None


async def test_a_refused_upload_takes_the_old_picture_away_for_a_minute(club, ada):
    hand = await deal(ada)
    club.env.inject_error("POST", "/interactions/*", status=413, code=40005)
    await ada.press(hand, "Hit")
    assert (hand.scene, hand.hand[1]) == (None, 15)
    await club.wait(PAUSE_SECONDS)
    await ada.press(hand, "Stand")
    assert totals(hand) == ["15"]


async def test_a_shared_table_is_drawn_again_after_an_upload_was_given_up(club, ada, bob):
    table = await deal_seats(club, ada, bob)
    assert totals(table) == ["20", "16"]
    club.env.inject_error("POST", "/interactions/*", status=503)
    await ada.press(table, "Stand")
    assert (table.scene, table.turn) == (None, "bob")
    with club.calls() as calls:
        await club.wait(RETRY_SECONDS)
    assert [call.method for call in calls] == ["PATCH"]


async def test_without_attach_files_a_shared_table_stays_in_text(club, ada, bob, no_files):
    table = await deal_seats(club, ada, bob)
    assert table.scene is None
    await ada.press(table, "Stand")
    assert (table.scene, table.turn) == (None, "bob")
    advice = await club.admin.run("casino check")
    assert "All is in order" in advice
    assert f"<#{no_files.id}>. For pictures" in advice


async def test_without_attach_files_a_hand_has_a_picture_until_the_house_ends_it(
    club, ada, no_files
):
    hand = await deal(ada)
    assert hand.scene
    await club.wait(HAND_SECONDS)
    assert (hand.scene, hand.moves) == (None, set())


async def test_a_busy_bot_leaves_pictures_out(club):
    players = [club.join(f"m{number}") for number in range(BUSY_FROM + 10)]
    async with club.at_once():
        for player in players:
            await player.actor.slash(club.channel, "blackjack")
    tables = club.messages()
    assert len(tables) == len(players)
    assert sum(table.scene is None for table in tables) > 0


@pytest.mark.parametrize("pictures", [True, False])
async def test_every_table_has_a_picture_unless_the_house_rule_is_off(club, ada, bob, pictures):
    hand = await deal(ada)
    if not pictures:
        await club.set_up("Extras", pictures="no")
    await ada.press(hand, "Stand")
    shown = [hand, await bob.run("baccarat"), await bob.run("puzzle")]
    shown += [await ada.run("baccarat", player="5"), await deal_seats(club, ada, bob)]
    ada.channel = club.guild.create_text_channel("arena")
    shown.append(await club.open_table("madness", style="arena"))
    assert [message for message in shown if bool(message.scene) != pictures] == []


async def test_an_edit_brings_its_own_files_and_takes_the_picture_away(club, ada):
    class Receipt(routes.Route, name="test-receipt"): ...

    screen = Screen(content="Here.", file=("receipt.txt", b"50"))
    club.env.bot.services.routes.add(Receipt, lambda reply, _: reply.show(screen))
    hand = await deal(ada)
    await ada.send_id(hand, Receipt().id())
    assert hand.files == [screen.file]
