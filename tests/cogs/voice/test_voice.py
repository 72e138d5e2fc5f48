import asyncio
import re
import sys
import time

import pytest

from bot import create_bot
from settings import Settings
from tests.lounge import Link
from views.dealer import GREETING

BETS = "Place your bets, please."


@pytest.fixture
async def room(club, ada):
    room = club.guild.create_voice_channel("lounge")
    await ada.actor.join_voice(room)
    return room


@pytest.fixture
async def heard(club, ada, room):
    """The dealer has joined ada, and has said hello."""
    answer = await ada.run("voice join")
    assert f"“{GREETING}”" in answer
    assert f"<#{room.id}>, calling your own hands" in answer
    assert await club.lounge.heard() == [GREETING]
    return club.lounge.heard


async def called(heard, shown):
    """What is said. Its last line is written too, unless something earned has taken its place."""
    said = await heard()
    assert re.findall("“(.*)”", shown.text) == ([] if shown.earned else said[-1:])
    return " ".join(said)


@pytest.mark.parametrize(
    ("command", "cards", "presses", "calls"),
    [
        (
            ("blackjack", {"bet": "10"}),
            "TS 9H 2D 4C KC",
            ["Hit", "Hit"],
            ["Twelve against a nine.", "Sixteen against a nine.", "Too many. Bad luck."],
        ),
        (("blackjack", {"bet": "10"}), "AS 9H KD", [], ["Blackjack! Beautifully done."]),
        (
            ("blackjack", {"bet": "10"}),
            "TS AH 9D KC",
            ["Insure 5", "Stand"],
            [
                "Ace showing. Insurance?",
                "Nineteen against an ace.",
                "Dealer has blackjack. Insurance pays.",
            ],
        ),
        (
            ("blackjack", {"bet": "10"}),
            "TS 9H 9D KC",
            ["Stand"],
            ["Nineteen against a nine.", "Nineteen all. A standoff."],
        ),
        (
            ("blackjack", {"bet": "10", "hands": 3}),
            "AS 5S TH 9H KD 6D 6C 9C KS TD",
            ["Double", "Hit"],
            [
                "We have a blackjack! Eleven. Feeling bold?",
                "That makes twenty. Sixteen against a nine.",
                "Too many. That hand is bust. Dealer stands on nineteen.",
            ],
        ),
        (
            ("blackjack", {"bet": "10", "hands": 2}),
            "TS TH 9H 8D 8C TD",
            ["Stand", "Stand"],
            ["Eighteen against a nine."] * 2 + ["Dealer has nineteen. Not this time."],
        ),
        (
            ("madness", {"bet": "10"}),
            "9S 6H 6D TC TD",
            ["Hit", "Stand"],
            ["Nine. Another card?", "Nineteen against a six.", "Twenty-two. That's a push."],
        ),
        (
            ("madness", {"bet": "10", "push22": "5"}),
            "TS 6H 6D 5C TD TC",
            ["Hit", "Hit"],
            [
                "Ten. Feeling bold?",
                "Fifteen against a six.",
                "Too many. Bad luck. Dealer makes twenty-two.",
            ],
        ),
        (
            ("blackjack", {"bet": "10"}),
            "AS 9H AD KC 5C TD",
            ["Split"],
            [
                "A pair of aces. Split them?",
                "That makes twenty-one. That makes sixteen. Dealer stands on nineteen.",
            ],
        ),
        (
            ("blackjack", {"bet": "10", "hands": 2}),
            "AS TS KH KD 6D TC 5C",
            ["Hit"],
            [
                "We have a blackjack! Sixteen against a ten.",
                "Too many. That hand is bust. That settles it.",
            ],
        ),
    ],
)
async def test_what_is_said_ends_with_what_is_written(
    club, ada, heard, command, cards, presses, calls
):
    club.stack(cards)
    table = await ada.run(command[0], **command[1])
    for call, label in zip(calls, [*presses, None], strict=True):
        assert await called(heard, table) == call
        if label:
            await ada.press(table, label)


async def test_a_coup_is_called_frame_by_frame(club, ada, heard):
    club.shows_take_time = True
    club.stack("4H 2S 5D 3C", lightning={"4H": 8, "5D": 3, "KS": 3})
    table = await ada.run("baccarat", player="10")
    for call in (
        "No more bets. Lightning strikes! Times three and eight.",
        "Cards for Player and Banker.",
        "Player wins on a natural nine. Lightning pays twenty-four times!",
    ):
        assert await called(heard, table) == call
        await club.wait(1.5)
    await ada.press(table, "Change bet")
    await ada.press(table, "Tie")
    assert await heard() == [BETS]


@pytest.mark.parametrize(
    ("bets", "call"),
    [
        ({"player": "5"}, []),
        ({"banker": "5"}, ["Lightning pays two times!"]),
        ({"player_pair": "5"}, ["Player has a pair.", "Lightning pays eight times!"]),
    ],
)
async def test_lightning_is_said_to_pay_only_where_it_does(club, ada, heard, bets, call):
    await club.settings(pace="instant")
    club.stack("3H 4S 3D 5C", lightning={"3H": 8, "5C": 2})
    await ada.run("baccarat", **bets)
    assert await heard() == ["Banker wins on a natural nine.", *call]


async def test_a_void_is_called(club, ada, heard):
    club.stack("TS 9H QD")
    await ada.run("blackjack", bet="10")
    await club.confirm(club.admin, "casino void", round=1)
    assert (await heard())[-1] == "My apologies. No pays, no plays."


async def test_a_hand_is_not_called_behind_its_players_back(club, ada, bob, room, heard):
    await bob.actor.join_voice(room)
    await ada.actor.leave_voice()
    await ada.run("blackjack", bet="10")
    assert await heard() == []


async def test_bets_are_not_invited_once_they_have_closed(club, ada, heard):
    table = await club.open_table("blackjack")
    club.stack("TS 9H QD 9C")
    club.stack("TS 9H 2D")
    await ada.press(table, "Bet")
    await club.wait(20)
    await heard()
    club.lounge.unhurried.clear()
    await ada.press(table, "Stand")
    await ada.press(table, "Bet")
    assert await heard() == [
        "Twenty takes it. Nicely played.",
        "No more bets.",
        "Twelve against a nine.",
    ]


async def test_a_tournaments_table_is_followed_in_place_of_an_older_one(club, ada, bob, heard):
    await club.open_table("baccarat")
    await club.admin.run("host create", name="Cup", game="madness", format="live", max_entrants=2)
    for player in (ada, bob):
        await player.run("tournament join")
    await heard()
    club.stack("9S 8S 6H 6D")
    await club.wait(120)
    assert await heard() == ["No more bets.", "Nine. Another card?"]


@pytest.mark.parametrize("asked_back", [True, False])
async def test_a_connection_that_never_comes_back_is_given_up(club, ada, heard, asked_back):
    club.env.bot.voice_clients[0]._connection.connected = False
    await ada.run("blackjack")
    assert (await heard(), bool(club.lounge.dealer_is_in)) == ([], True)
    if asked_back:
        await ada.run("voice join")
        assert await heard() == [GREETING]
    else:
        await club.wait(10)
        await ada.run("madness")
        assert not club.lounge.dealer_is_in


async def test_nothing_is_said_twice_and_an_old_result_is_not_news(club, ada, heard):
    club.stack("TS 9H QD 9C")
    table = await ada.run("blackjack", bet="10")
    stale = table.frozen()
    await ada.run("blackjack")
    assert await heard() == ["Twenty against a nine."]
    await ada.press(table, "Stand")
    assert await heard() == ["Twenty takes it. Nicely played."]
    await ada.run("madness")
    assert await heard() == [BETS]
    await ada.press(stale, "Hit")
    await ada.run("blackjack")
    assert await heard() == []


async def test_play_never_waits_and_calls_that_it_overtakes_are_dropped(club, ada, heard):
    club.lounge.unhurried.clear()
    club.stack("2S 9H 3D 2C 2D 2H 9C TS")
    table = await ada.run("blackjack", bet="10")
    for label in ("Hit", "Hit", "Hit", "Hit", "Stand"):
        await ada.press(table, label)
    assert (ada.balance, club.lounge.packets) == (1010, [])
    assert await heard() == ["Five. Another card?", "Twenty takes it. Nicely played."]


async def test_a_table_is_called_from_its_opening_to_its_close(club, ada, bob, heard):
    table = await club.open_table("blackjack", bob)
    assert await heard() == [BETS]
    club.stack("TS 9S AH 6D 9D KC 7C")
    for player in (ada, bob):
        await player.press(table, "Bet")
    assert await heard() == []
    await club.wait(20)
    assert await heard() == ["No more bets.", "Ace showing. Insurance?"]
    await bob.press(table, "No insurance")
    assert await heard() == []
    for player, label, call in (
        (ada, "No insurance", "Sixteen against an ace."),
        (ada, "Hit", "Too many. That hand is bust. Eighteen against an ace."),
        (bob, "Stand", f"Dealer stands on eighteen. {BETS}"),
    ):
        await player.press(table, label)
        assert await called(heard, table) == call

    await ada.run("madness")
    assert await heard() == []
    await bob.run("table close")
    assert await heard() == ["Thank you for playing."]
    await ada.run("madness")
    assert await heard() == [BETS]


async def test_joining_an_open_table_calls_its_clock_too(club, ada, bob, room):
    table = await club.open_table("baccarat")
    assert "calling this channel's Lightning Baccarat table" in await ada.run("voice join")
    calls = [await club.lounge.heard()]
    club.stack("4H 2S 3D 5C")
    await bob.press(table, "Bet Tie")
    for seconds in (20, 2, 2):
        await club.wait(seconds)
        calls.append(await club.lounge.heard())
    assert calls == [
        [GREETING, BETS],
        ["No more bets.", "Lightning strikes!", "The multiplier is eight."],
        ["Cards for Player and Banker."],
        ["A tie on seven.", "Lightning on the tie!", BETS],
    ]


async def test_other_members_channels_and_servers_are_not_called(club, ada, bob, heard):
    await bob.run("blackjack", bet="10")
    await club.elsewhere(ada).run("blackjack", bet="10")
    bob.channel = club.guild.create_text_channel("back-room")
    await club.open_table("madness", bob)
    assert await heard() == []


async def test_a_listener_may_take_the_dealer_over(club, ada, bob, room, heard):
    await bob.actor.join_voice(room)
    assert "calling your own hands" in await bob.run("voice join")
    await heard()
    await ada.run("blackjack")
    assert await heard() == []
    await bob.run("blackjack")
    assert await heard() == [BETS]


async def test_only_those_concerned_may_send_the_dealer_away(club, ada, bob, room, heard):
    assert "Only someone in" in await bob.run("voice leave")
    assert "I have left" in await club.join("mod", move_members=True).run("voice leave")
    assert not club.lounge.dealer_is_in
    assert "I am not in a voice channel" in await ada.run("voice leave")
    await ada.run("voice join")
    await bob.actor.join_voice(room)
    assert "I have left" in await bob.run("voice leave")


async def test_the_dealer_leaves_with_the_last_person(club, ada, bob, room, heard):
    robot = club.guild.add_member(club.env.create_user("jukebox", bot=True))
    for member in (bob.actor, robot):
        await member.join_voice(room)
    await ada.actor.leave_voice()
    assert club.lounge.dealer_is_in == room.id
    await bob.actor.join_voice(club.guild.create_voice_channel("garden"))
    assert not club.lounge.dealer_is_in


async def test_ten_minutes_with_nothing_to_call_end_it(club, ada, heard):
    await club.wait(500)
    await ada.run("blackjack")
    assert await heard() == [BETS]
    await club.wait(599)
    assert club.lounge.dealer_is_in
    await club.wait(1)
    assert not club.lounge.dealer_is_in


async def test_a_dealer_who_is_moved_carries_on_if_anyone_is_there(club, ada, bob, heard):
    garden, attic = map(club.guild.create_voice_channel, ("garden", "attic"))
    await bob.actor.join_voice(garden)
    club.lounge.move_dealer(garden)
    assert f"I am busy in <#{garden.id}>" in await ada.run("voice join")
    await ada.actor.join_voice(garden)
    await ada.run("blackjack")
    assert await heard() == [BETS]
    club.lounge.move_dealer(attic)
    await club.env.settle()
    assert not club.lounge.dealer_is_in


@pytest.mark.parametrize("trouble", ["thrown out", "forgotten", "cannot send", "restart"])
async def test_losing_the_voice_loses_nothing_else(club, ada, heard, trouble):
    club.stack("TS 9H QD 9C")
    table = await ada.run("blackjack", bet="10")
    await heard()
    if trouble == "thrown out":
        club.lounge.move_dealer(None)
    elif trouble == "forgotten":
        club.env.bot.voice_clients[0].cleanup()
    elif trouble == "cannot send":
        club.env.bot.voice_clients[0].send_audio_packet = None
    else:
        await club.restart()
    assert "20 beats 18" in await ada.press(table, "Stand")
    assert await heard() == []
    assert not club.lounge.dealer_is_in
    await ada.run("voice join")
    assert await heard() == [GREETING]


async def test_a_handshake_that_fails_says_so_and_may_be_tried_again(club, ada, room):
    async def time_out():
        raise TimeoutError

    club.lounge.handshake = time_out
    assert "Play goes on without my voice" in await ada.run("voice join")
    club.lounge.handshake = None
    await ada.run("voice join")
    assert await club.lounge.heard() == [GREETING]


async def test_two_who_ask_at_once_get_one_dealer(club, ada, bob, room):
    club.lounge.handshake = lambda: asyncio.to_thread(time.sleep, 0.05)
    await bob.actor.join_voice(club.guild.create_voice_channel("garden"))
    with club.calls() as calls:
        async with club.at_once():
            for player in (ada, ada, bob):
                await player.run("voice join")
    answers = [call.json["data"]["content"] for call in calls]
    assert sorted("I am busy" in answer for answer in answers) == [False, False, True]
    assert (club.lounge.dealer_is_in, len(club.env.bot.voice_clients)) == (room.id, 1)


async def test_each_obstacle_is_named_with_its_remedy(club, ada, bob):
    assert "Join a voice channel first" in await ada.run("voice join")
    await ada.actor.join_voice(club.guild.create_stage_channel("stage"))
    assert "ordinary voice channel" in await ada.run("voice join")
    for withheld, why in (
        ("move_members", "is full"),
        ("speak", "I need Speak in"),
        ("connect", "I need Connect, Speak in"),
    ):
        room = club.guild.create_voice_channel(withheld, user_limit=1)
        await ada.actor.join_voice(room)
        channel = club.env.bot.get_channel(room.id)
        await channel.set_permissions(channel.guild.me, **{withheld: False})
        assert why in await ada.run("voice join")
    await club.confirm(club.admin, "casino ban", member=ada)
    assert "barred you" in await ada.run("voice join")
    assert not club.lounge.dealer_is_in


async def test_without_the_extra_the_host_is_told_what_to_install(club, ada, room, monkeypatch):
    monkeypatch.setitem(sys.modules, "davey", None)
    await club.env.bot.close()
    await club.env.restart_bot(create_bot(settings=Settings(database=club.path), sleep=club._sleep))
    assert 'pip install ".[voice]"' in await ada.run("voice join")
    assert "Place your bets" in await ada.run("blackjack")


@pytest.mark.parametrize("keys_come", [True, False])
async def test_nothing_is_said_until_the_call_can_be_encrypted(
    club, ada, room, monkeypatch, keys_come
):
    monkeypatch.setattr(Link, "dave_protocol_version", 1, raising=False)
    monkeypatch.setattr(Link, "can_encrypt", False, raising=False)
    await ada.run("voice join")
    await club.wait(2)
    assert await club.lounge.heard() == []
    Link.can_encrypt = keys_come
    await club.wait(10)
    assert await club.lounge.heard() == [GREETING] * keys_come
    assert bool(club.lounge.dealer_is_in) == keys_come
