from unittest.mock import ANY

from casino import refusals as no
from tests.readers import Note
from views.refusals import explain

DAY = 86_400


def has(club, player, role):
    return role.id in club.env.backend.get_member(club.guild.id, player.id).role_ids


async def test_a_season_is_archived_announced_and_its_role_passes_on(club, ada, bob, admin, prize):
    news = club.guild.create_text_channel("news")
    await club.settings(season_role=prize, announcements=news)
    await club.win(ada, 100)
    await club.win(bob, 50)
    await club.confirm(admin, "casino season")
    await club.wait(1)
    (announcement,) = club.messages(news)
    assert announcement.champions == ["ada"]
    assert (has(club, ada, prize), ada.balance) == (True, 1100)

    await club.win(bob, 5)
    await club.confirm(admin, "casino season")
    await club.wait(1)
    assert (has(club, ada, prize), has(club, bob, prize)) == (False, True)
    answer = await bob.run("leaderboard", season=1)
    assert answer.standings == [(1, "ada", 100), (2, "bob", 50)]
    answer = await ada.run("leaderboard", season=1, board="chips")
    assert answer.scores["bob"] == 1050
    assert (await ada.run("leaderboard", season=4)).refusal == no.NoSuchSeason(current=3)


async def test_no_chips_cross_a_reset_in_a_stake(club, ada, bob, admin):
    await club.settings(season_reset=True, starting_chips="300", season_board="chips")
    await club.win(bob, -100)
    club.stack("TS 9H QD 9C")
    table = await ada.run("blackjack", bet="300")
    old = table.frozen()
    await club.confirm(admin, "casino season")
    assert Note.PLAYED_OUT in table.notes
    await ada.press(old, "Stand")
    assert (ada.balance, bob.balance) == (300, 300)
    answer = await ada.run("leaderboard", season=1, board="chips")
    assert answer.standings[0] == (1, "ada", 600)


async def test_a_monthly_season_ends_once_even_if_the_bot_was_down(club, ada, bob):
    await club.settings(season_monthly=True, time_zone="UTC+1")
    for player in (ada, bob):
        await club.win(player, 10)
    await club.wait(31 * DAY - 3601)
    assert club.sql("SELECT * FROM seasons") == []
    await club.wait(2)
    assert sorted(club.messages()[-1].champions) == ["ada", "bob"]
    await club.restart(down_for=70 * DAY)
    await club.wait(1)
    assert club.sql("SELECT number FROM seasons") == [(1,), (2,)]
    assert (club.messages()[-1].season_ended, club.messages()[-1].champions) == (2, [])


async def test_the_title_skips_a_member_who_has_left(club, ada, bob):
    await club.win(bob, 100)
    await club.win(ada, 5)
    club.guild.remove_member(bob.actor)
    await club.confirm(club.admin, "casino season")
    await club.wait(1)
    assert club.messages()[-1].champions == ["ada"]


async def test_two_confirmations_end_one_season(club, admin):
    first, second = await admin.run("casino season"), await admin.run("casino season")
    await admin.agree(first)
    assert (await admin.agree(second)).refusal == no.Lapsed(minutes=ANY)
    assert len(club.sql("SELECT * FROM seasons")) == 1


async def test_a_role_out_of_reach_is_explained_when_set_and_when_won(club, ada, admin, prize):
    await club.settings(season_role=prize)
    await club.win(ada, 5)
    club.env.backend.edit_role(club.guild.id, prize.id, {"position": 9})
    answer = await admin.run("casino settings", season_role=prize)
    assert answer.refusal == no.RoleOutOfReach(prize.id, of_bot=True)
    await club.confirm(admin, "casino season")
    await club.wait(1)
    assert explain(no.RoleOutOfReach(prize.id, of_bot=True)) in club.messages()[-1].raw
    assert (None, "role_failed") in club.admin_log()


async def test_an_admin_cannot_make_a_prize_of_a_role_that_they_could_not_give(club, prize):
    lesser = club.join("lesser", manage_guild=True)
    answer = await lesser.run("casino settings", season_role=prize)
    assert answer.refusal == no.PermissionNeeded("manage_roles")


async def test_the_news_outlasts_an_outage(club, admin):
    club.env.inject_error("POST", "/channels/*/messages")
    await club.confirm(admin, "casino season")
    await club.wait(31)
    assert len(club.take_errors()) == 1
    assert club.messages()[-1].season_ended == 1


async def test_a_new_time_zone_does_not_end_the_same_month_again(club):
    await club.settings(season_monthly=True)
    await club.wait(31 * DAY + 600)
    await club.settings(time_zone="UTC-5")
    await club.wait(27 * DAY)
    assert len(club.sql("SELECT * FROM seasons")) == 1
    await club.wait(2 * DAY)
    assert len(club.sql("SELECT * FROM seasons")) == 2


async def test_the_title_skips_a_thousand_imported_strangers(club, ada, admin):
    await club.settings(season_board="chips")
    await club.win(ada, 5)
    file = "id,balance\n" + "".join(f"<@{10**17 + n}>,5000\n" for n in range(1000))
    await club.confirm(admin, "casino import", file=("b.csv", file.encode()))
    await club.confirm(admin, "casino season")
    await club.wait(1)
    assert club.messages()[-1].champions == ["ada"]


async def test_a_winner_who_is_erased_gives_up_the_role(club, ada, prize):
    await club.settings(season_role=prize)
    await club.win(ada, 5)
    await club.confirm(club.admin, "casino season")
    await club.wait(1)
    await club.confirm(ada, "privacy delete")
    assert not has(club, ada, prize)
