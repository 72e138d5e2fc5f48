"""A moderator can suppress a message's embed, which leaves its buttons bare."""

import discord
import pytest

from cogs.core.channels import RESTORE_GAP
from cogs.play.burial import BURIED_UNDER
from tests.cogs.play.test_solo_message import chat, finished
from tests.cogs.tournaments.test_events import host
from views import routes

SUPPRESSED = discord.MessageFlags(suppress_embeds=True).value


@pytest.fixture(autouse=True)
def as_on_discord(club):
    """Unlike Discord, simcord still sends an embed that is suppressed."""

    def leave_out_embeds(event, payload):
        message = payload.get("message", payload)
        if "embeds" in message and message.get("flags", 0) & SUPPRESSED:
            message["embeds"] = []

    club.env.backend.subscribers.insert(0, leave_out_embeds)


async def suppress(club, shown):
    club.env.backend.edit_message(club.channel.id, shown.id, {"flags": SUPPRESSED})
    await club.env.settle()


def suppress_unheard(shown):
    shown._stored.flags |= SUPPRESSED


def is_bare(shown):
    return bool(shown.now()._stored.flags & SUPPRESSED)


async def test_every_message_with_buttons_gets_its_embed_back(club, ada, admin):
    await host(club, start="in 2h")
    await admin.run("casino lobby")
    lobby = club.messages()[-1]
    club.stack("TS 9H 6D")
    hand = await ada.run("blackjack", bet="5")
    table = await club.open_table("baccarat")
    for shown in (club.poster(), lobby, hand, table):
        before = shown.raw, shown.labels
        await suppress(club, shown)
        assert (is_bare(shown), shown.raw, shown.labels) == (False, *before)


async def test_one_that_is_suppressed_again_at_once_waits_for_its_next_edit(club):
    poster = await host(club, start="in 2h")
    await suppress(club, poster)
    await suppress(club, poster)
    assert is_bare(poster)
    await club.restart(down_for=RESTORE_GAP)
    assert not is_bare(poster)


async def test_a_table_does_not_wait_for_the_hands_around_it_to_be_restored(club):
    hands = [await finished(club.join(name)) for name in ("ada", "bob", "cy", "dee")]
    club.shows_take_time = True
    for hand in hands:
        await suppress(club, hand)
    await club.join("eve").run("table open", game="baccarat")
    assert club.messages()[-1].offers(routes.TableBet)
    assert [is_bare(hand) for hand in hands] == [False, True, True, True]
    await club.wait(10)
    assert not any(map(is_bare, hands))


async def test_a_press_on_a_bare_table_draws_it_in_one_call_and_deletes_nothing(club, ada):
    table = await club.open_table("blackjack")
    suppress_unheard(table)
    with club.calls() as calls:
        await ada.press(table, routes.TableBet)
    assert (is_bare(table), [call.method for call in calls]) == (False, ["POST"])


async def test_a_bare_hand_that_is_buried_shows_the_next_deal(club, ada):
    old = await finished(ada)
    await chat(club, BURIED_UNDER)
    suppress_unheard(old)
    club.stack("TS 9H QD 9C")
    await ada.press(old, routes.Deal)
    assert club.messages()[-1].hand == ("TS QD", 20)
