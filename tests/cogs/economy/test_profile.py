"""Me, and what it leads to."""

from casino import refusals as no
from casino.economy.achievements import Achievement
from tests.cogs.economy.test_goals import all_achievements
from tests.cogs.play.test_arena import TWELVE, deal
from views import routes


async def test_stats_and_profile_are_one_screen_that_leads_to_history_and_back(club, ada):
    await club.win(ada, 50)
    me = await ada.run("stats")
    text = me.text
    assert (me.net_by_game, (await ada.run("profile")).text) == ({"Blackjack PRO": 50}, text)
    await ada.press(me, routes.HistoryPage)
    assert me.entries == [50, 1000]
    await ada.press(me, "Back")
    assert me.text == text


async def test_anothers_screen_stays_theirs_and_keeps_their_history_private(club, ada, bob):
    await club.win(ada, 50)
    await club.win(bob, -5)
    await club.wait(24 * 3600)  # until which bob may not give
    theirs = await bob.run("profile", member=ada)
    assert not theirs.offers(routes.HistoryPage)
    assert theirs.offers(routes.Give) == [routes.Give(ada.id)]
    for way in (routes.MemberRecord, routes.Achievements):
        await bob.press(await bob.press(theirs, way), "Back")
        assert theirs.net_by_game == {"Blackjack PRO": 50}
    await club.confirm(ada, "privacy delete")
    assert (await bob.press(theirs, routes.MemberRecord)).refusal == no.NoAccount(None)


async def test_a_newcomer_can_list_all_achievements_and_gets_no_account_for_it(club, ada):
    listed = await all_achievements(ada, await ada.run("profile"))
    assert listed == dict.fromkeys(Achievement, False)
    assert club.sql("SELECT id FROM accounts") == []


async def test_an_achievement_from_a_shared_table_is_news_once_to_its_owner(club, ada, bob):
    players = [ada, bob, *(club.join(f"p{number}") for number in range(5))]
    table = await deal(club, TWELVE, *players)
    for move in ("Hit", "Stand"):
        for player in players:
            await player.press(table, move)
    await club.wait(60)
    assert (await bob.run("profile", member=ada)).new_achievements == set()
    assert (await ada.run("profile")).new_achievements == {Achievement.FULL_TABLE}
    assert (await ada.run("profile")).new_achievements == set()


async def test_a_break_hides_no_record_and_a_server_can_hide_achievements(club, ada):
    await club.win(ada, 50)
    await club.confirm(ada, "break", length="a day")
    me = await ada.run("profile")
    assert me.net_by_game == {"Blackjack PRO": 50}
    await club.set_up("Extras", achievements="no")
    assert (await ada.press(me, routes.Achievements)).refusal == no.TurnedOff("achievements")
    assert not (await ada.run("profile")).offers(routes.Achievements)
