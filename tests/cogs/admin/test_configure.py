import discord
import pytest


async def test_joining_a_server_gets_one_message(club):
    assert club.greeting.labels == ["Play", "Home", "Setup"]
    await club.restart()
    assert club.messages() == []


async def test_settings_show_their_defaults_and_survive_a_restart(club, admin, ada):
    shown = await admin.run("casino settings")
    assert "1,000 to start, 200 a day" in shown
    assert "Double Down Madness: 5 to 500; side bet 5 to 100" in await admin.press(shown, "Games")
    await club.settings(starting_chips="5k", daily_bonus="50", currency="  gold  coins ")
    await club.restart()
    assert "You have 5,000 gold coins" in await ada.run("balance")
    assert "50 gold coins" in await ada.run("daily")
    assert "boss set Starting balance to 5,000; Daily bonus to 50" in await admin.run("casino log")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": "blackjack", "min_bet": "6000"}, "limits 6,000 to 5,000"),
        ({"game": "blackjack", "max_bet": "100,000,001"}, "1 to 100,000,000"),
        ({"game": "baccarat", "max_side_bet": "5"}, "no side bet"),
        ({"max_bet": "50"}, "Give `game` together"),
        ({"daily_bonus": "4"}, "would not cover the cheapest bet, 5"),
        ({"starting_chips": "half"}, "not a number of chips"),
        ({"receive_cap": "0"}, "set Most given in a day to 0"),
        ({"time_zone": "../../etc/passwd"}, "no time zone"),
        ({"currency": "x" * 21}, "1 to 20 characters"),
    ],
)
async def test_contradictory_values_are_refused_whole(club, admin, options, reason):
    assert reason in await admin.run("casino settings", private_hands=True, **options)
    assert club.sql("SELECT rules FROM servers") == [("{}",)]


async def test_new_limits_reach_the_rules_the_bets_and_the_buttons(club, ada):
    await club.win(ada, 5)
    before = (await ada.run("blackjack")).frozen()
    await club.settings(game="blackjack", min_bet="20", max_bet="100M")
    await club.settings(game="madness", max_side_bet="7")
    assert "20 to 100,000,000" in await ada.run("rules", game="blackjack")
    assert "Push 22 must be from 5 to 7" in await ada.run("madness", bet="5", push22="8")
    assert "must be from 20" in await ada.press(before, "Deal")
    assert (await ada.run("blackjack")).price == 20


async def test_a_change_never_alters_a_round_in_play(club, ada):
    club.stack("5S 6H 6D TC TD 8S")
    table = await ada.run("blackjack", bet="100")
    lounge, role = club.guild.create_text_channel("lounge"), club.guild.create_role("vip")
    await club.settings(
        game="blackjack", open=False, max_bet="10", allow_channel=lounge, play_role=role
    )
    assert (await ada.run("blackjack")).private
    await ada.press(table, "Double 100")
    assert ada.balance == 1200


async def test_a_closed_game_is_refused_by_command_and_by_button(club, ada):
    table = await ada.run("baccarat", tie="5")
    await club.settings(game="baccarat", open=False)
    assert "is closed" in await ada.run("baccarat")
    assert "is closed" in await ada.press(table, "Deal again")
    assert "Baccarat" not in (await ada.run("help")).labels
    await club.settings(game="baccarat", open=True)
    assert "round 2" in await ada.press(table, "Deal again")


async def test_play_keeps_to_the_allowed_channels_and_their_threads(club, ada, admin):
    lounge = club.guild.create_text_channel("lounge")
    await club.settings(allow_channel=lounge)
    assert f"played in <#{lounge.id}>" in await ada.run("blackjack", bet="5")
    club.env.backend.create_thread(lounge.id, "chat", ada.id)
    ada.channel = lounge.threads[0]
    assert "Place your bets" in await ada.run("blackjack")
    assert "not the last" in await admin.run("casino settings", disallow_channel=lounge)
    await club.settings(clear="channels")
    assert "Place your bets" in await club.bob.run("blackjack")


async def test_a_role_can_be_required(club, ada):
    role = club.guild.create_role("vip")
    await club.settings(play_role=role)
    assert f"<@&{role.id}> role" in await ada.run("blackjack", bet="5")
    club.env.backend.add_member_role(club.guild.id, ada.id, role.id)
    assert "Place your bets" in await ada.run("blackjack")


async def test_private_hands_and_an_instant_dealer(club, ada):
    await club.settings(private_hands=True, pace="instant")
    with club.calls() as calls:
        assert (await ada.run("baccarat", tie="5")).private
    assert len(calls) == 1
    club.stack("TS 9H QD 9C")
    table = await ada.run("blackjack", bet="50")
    await club.wait(600)
    assert table.private
    assert "Played out for you" in await ada.press(table, "Hit")


async def test_an_announcement_channel_names_the_missing_permission(club, admin):
    muted = {club.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    channel = club.guild.create_text_channel("news", overwrites=muted)
    assert "I need Embed Links" in await admin.run("casino settings", announcements=channel)


async def test_time_zones_are_suggested(club, admin):
    for typed, first in (("new yo", "America/New_York"), ("+5:30", "UTC+05:30"), ("", "UTC")):
        found = await admin.actor.autocomplete(club.channel, "casino settings", "time_zone", typed)
        assert found[0]["value"] == first
        assert len(found) <= 25


async def test_deal_again_on_an_old_public_result_respects_private_hands(club, ada):
    table = await ada.run("baccarat", tie="5")
    await club.settings(private_hands=True)
    hand = await ada.press(table, "Deal again")
    assert (hand.private, "round 2" in hand, "round 1" in table) == (True, True, True)
