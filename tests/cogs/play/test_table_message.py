"""The message of a shared table: always current, always there, and within Discord's limits."""

import random
from unittest.mock import ANY

import discord
import pytest

from casino import refusals as no
from tests.backend import a_crowd
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import enter, host
from tests.readers import Note
from tests.shown import Sent
from views import routes
from views.locales import LANGUAGES


def drawn(calls):
    """Each state that reached the table's message, in order."""
    bodies = [call.json.get("data") or call.json for call in calls if call.json]
    return [Sent(body["embeds"][0]["description"]) for body in bodies if body.get("embeds")]


@pytest.mark.parametrize("seed", range(3))
async def test_fifty_bets_at_once_are_all_answered_and_the_table_never_goes_back(club, seed):
    table = await club.open_table("baccarat")
    players, old = [club.join(f"p{number}") for number in range(50)], table.frozen()
    club.shows_take_time = True
    with club.calls() as calls, club.slow_network(random.Random(seed)):
        async with club.at_once():
            for player in players:
                await player.press(old, "Bet Banker")
        await club.wait(3)
    totals = [state.spot_totals.get("Banker") or sum(state.bets.values()) for state in drawn(calls)]
    assert totals == sorted(totals)
    assert table.spot_totals == {"Banker": 250}
    assert sum(call.method == "PATCH" for call in calls) <= 2
    assert (await club.ada.press(table, "Bet Tie")).refusal == no.TableFull(seats=50)


async def test_edits_that_the_bot_starts_keep_to_the_channels_limit(club):
    table = await club.open_table("baccarat")
    stray = (await club.ada.run("blackjack")).frozen()  # its clicks cannot redraw the table
    club.shows_take_time = True
    with club.calls() as calls:
        for number in range(49):
            await club.join(f"p{number}").send_id(stray, table.button("Bet Player")["custom_id"])
            await club.wait(0.1)
    assert 2 <= sum(call.method == "PATCH" for call in calls) <= 5
    await club.wait(2)
    assert table.spot_totals == {"Player": 245}


async def test_a_table_moves_to_the_bottom_of_a_busy_channel_but_not_too_often(club, ada, bob):
    first = await club.open_table("blackjack")
    await club.wait(20)
    for _ in range(8):
        await bob.actor.send(club.channel, "chat")
    second = club.messages()[-1]
    assert club.table().id == second.id
    assert first.id not in [message.id for message in club.messages()]
    for _ in range(8):
        await bob.actor.send(club.channel, "chat")
    assert club.table().id == second.id
    await ada.press(first, "Bet")
    assert second.bets == {"ada": 5}
    await ada.press(second, "Take back")
    await club.wait(21)
    assert club.table().id == club.messages()[-1].id


@pytest.mark.parametrize("style", ["seats", "arena"])
async def test_the_answer_to_opening_a_table_comes_before_it(club, ada, style):
    with club.calls() as calls:
        answer = await ada.run("table open", game="blackjack", style=style)
    first, second = (call.path for call in calls if call.method == "POST")
    assert (first.endswith("/callback"), second.endswith("/messages")) == (True, True)
    assert (answer.private, answer.refusal) == (True, None)


@pytest.mark.parametrize("format", ["live", "arena"])
async def test_an_events_table_is_posted_once_and_after_its_ping(club, ada, bob, format):
    poster = await host(club, format, max_entrants=2)
    with club.calls() as calls:
        await enter(poster, ada, bob)
        await club.wait(1)
    ping, table = club.messages()[-2:]
    assert (f"<@{ada.id}>" in ping, table.id) == (True, club.table().id)
    assert not [call for call in calls if call.method == "DELETE"]


async def test_a_table_does_not_wait_for_a_ping_that_fails(club, ada, bob):
    poster = await host(club, "live", max_entrants=2)
    await enter(poster, ada)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await enter(poster, bob)
    await club.wait(1)
    assert club.table().taking_bets
    assert len(club.take_errors()) == 1
    await club.wait(30)
    ping, table = club.messages()[-2:]
    assert (f"<@{ada.id}>" in ping, table.id) == (True, club.table().id)


def exists(club, shown):
    return shown.id in club.env.backend.messages[club.channel.id]


async def test_a_refusal_and_more_are_taken_from_under_the_table(club, ada, bob):
    table = await club.open_table("blackjack")
    await ada.press(table, "Bet")
    more = await ada.press(table, "More")
    await ada.press(more, "Take back")
    assert (exists(club, more), table.bets) == (False, {})

    await club.confirm(bob, "break", length="a day")
    refused = await bob.press(table, "Bet")
    await club.wait(7)
    assert exists(club, refused)
    await club.wait(1)
    assert not exists(club, refused)


async def test_a_refusal_that_was_deferred_does_not_take_the_table_with_it(club, bob):
    table = await club.open_table("blackjack")
    await club.confirm(bob, "break", length="a day")
    async with club.database_busy(2):
        await bob.press(table, "Bet")
    await club.wait(10)
    assert exists(club, table)


async def test_a_deleted_table_is_posted_again_even_if_the_bot_was_down(club, ada):
    await ada.press(await club.open_table("blackjack"), "Bet")
    club.delete(club.table())
    await club.wait(0)
    assert club.table().bets == {"ada": 5}
    await club.env.bot.close()
    club.delete(club.table())
    await club.restart()
    assert club.table().bets == {"ada": 5}


async def test_an_outage_is_mended_when_it_ends(club, ada):
    table = await club.open_table("blackjack")
    with club.discord_down():
        await ada.press(table, "Bet")
    await club.wait(10)
    assert table.bets == {"ada": 5}


@pytest.mark.parametrize("loss", ["channel", "permission"])
async def test_with_the_channel_gone_the_round_is_paid_and_the_table_closes(club, ada, bob, loss):
    table = await club.open_table("blackjack")
    club.stack("TS 9S 9H QD QC 9C")
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20)
    await bet(ada, table, main="100")
    if loss == "channel":
        club.env.backend.delete_channel(club.channel.id)
    else:
        club.env.inject_error("*", "/channels/*", status=403, code=50013, times=None)
    await club.wait(30 if loss == "permission" else 0)
    assert (ada.balance, bob.balance) == (1005, 1005)
    assert club.sql("SELECT phase FROM tables") == [("closed",)]


@pytest.mark.parametrize(
    ("denied", "in_thread"), [("embed_links", False), ("send_messages_in_threads", True)]
)
async def test_a_table_is_not_opened_without_a_permission(club, denied, in_thread):
    host = club.join("host", administrator=True)
    overwrites = {club.guild.default_role: discord.PermissionOverwrite(**{denied: False})}
    host.channel = club.guild.create_text_channel("quiet", overwrites=overwrites)
    if in_thread:
        club.env.backend.create_thread(host.channel.id, "chat", host.id)
        host.channel = host.channel.threads[0]
    assert (await host.run("table open", game="blackjack")).refusal == no.BotLacks([denied], ANY)
    assert club.sql("SELECT * FROM tables") == []


async def test_a_thread_has_a_table_of_its_own(club, ada, bob):
    await club.open_table("blackjack")
    club.env.backend.create_thread(club.channel.id, "chat", bob.id)
    bob.channel = club.channel.threads[0]
    table = await club.open_table("madness", bob)
    await bob.press(table, "Bet")
    assert table.bets == {"bob": 5}
    assert club.table().bets == {}


async def crowd(club, size):
    players = [club.join(f"{number:02}" + "_*" * 15) for number in range(size)]
    file = "id,balance\n" + "".join(f"<@{player.id}>,999999999999\n" for player in players)
    await club.confirm(club.admin, "casino import", file=("b.csv", file.encode()))
    return players


async def fullest_blackjack_table(club, language="en"):
    await club.settings(game="blackjack", max_bet="100M", language=language)
    word = LANGUAGES[language].catalogue.gettext
    players = await crowd(club, 7)
    table = await club.open_table("blackjack")
    # More small cards than any shoe holds: 14 hands of 11.
    club.stack("2S " * 7 + "AH " + "2D " * 200)
    for player in players:
        await player.fill(table, word("Change bet"), main="99,999,999")
    await club.wait(20)
    for player in players:
        await player.press(table, word("Insure"))
    for player in players:
        await player.fill(table, routes.TableChangeBet, main="max")
        await player.press(table, word("Split"))
        for _ in range(18):
            await player.press(table, word("Hit"))
    return table


@a_crowd
async def test_fifty_bettors_with_long_names_and_a_full_road_fit_the_message(club):
    await club.settings(game="baccarat", max_bet="100M", pace="instant")
    players, table = await crowd(club, 50), await club.open_table("baccarat")
    for cards in ("9S 2H KD 3C",) * 6 + ("2S 9H 3D KC",) * 6:
        club.stack(cards)
        await players[0].press(table, "Bet Tie")
        await club.wait(20)
    spots = dict.fromkeys(("player", "banker", "tie", "player_pair", "banker_pair"), "99,999,999")
    club.stack("KS KS KS KS KS KS", {"KS": 8})
    for player in reversed(players):
        await bet(player, table, **spots)
    for player in players[:49]:
        await player.press(table, "Bet again")
    assert "28,888:1" in table
    assert table.spot_totals["Tie"] == 4_899_999_951
    assert len((await players[0].run("fair round")).file[1]) > 50 * 100


async def test_a_table_that_closed_unseen_is_redrawn_when_it_is_clicked(club, ada):
    table = await club.open_table("blackjack")
    with club.discord_down():
        await ada.run("table close")
    await club.restart()
    await ada.press(table, "Bet")
    assert Note.CLOSED in table.notes
