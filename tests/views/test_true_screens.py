"""Screens say only what happened, and advise only what the reader can do."""

import pytest

from tests.cogs.play.test_round_flow import BLACKJACK
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import DAY, HOUR, LOSE, WIN, all_bet, enter, hand, host


async def live(club, game="blackjack", **options):
    poster = await host(club, "live", game, **options)
    players = club.ada, club.bob, club.join("cy")
    await enter(poster, *players)
    await club.admin.run("host start", tournament="Cup")
    await club.wait(1)
    return poster, club.table(), players


async def test_twenty_live_rounds_push_the_table_nowhere(club):
    await club.settings(pace="instant")
    poster, table, players = await live(club, "baccarat")
    way = (await club.ada.press(poster, "Play")).button("Go to the table")
    assert way["url"].endswith(f"/{club.channel.id}/{table.id}")
    stored = club.env.backend.messages[club.channel.id]
    before = len(stored)
    for _ in range(20):
        assert len(stored) == before
        for player in players:
            await player.press(table, "Bet Banker")
    assert "The tournament is over." in table


async def test_a_live_table_neither_ranks_nor_waits_for_the_disqualified(club, ada, bob, admin):
    _, table, (*_, cy) = await live(club)
    club.stack("TS TS 9H QD QD 9C")
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.confirm(admin, "host disqualify", tournament="Cup", member=cy)
    assert (table.turn, "cy" in table) == ("ada", False)
    await club.confirm(admin, "host disqualify", tournament="Cup", member=ada)
    assert table.turn == "bob"


async def test_standings_do_not_give_away_a_coup_in_mid_reveal(club, ada):
    poster, table, players = await live(club, "baccarat")
    club.stack("2S 9H 3D KC")
    for player, spot in zip(players, ("player", "banker", "tie"), strict=True):
        await bet(player, table, **{spot: "100"})
    assert (await ada.press(poster, "Standings")).text.count("· 1,000") == 3
    await club.wait(5)
    assert "🥇 bob · 1,075" in await ada.press(poster, "Standings")


async def test_too_few_rounds_get_no_medal_and_are_told_what_is_needed(club, ada, bob):
    poster = await host(club, rounds=6, stack="100")
    await enter(poster, ada, bob)
    assert "A prize needs 2 more rounds" in await hand(ada, poster, WIN)
    standings = await ada.press(poster, "Standings")
    assert ("need 2 more rounds" in standings, "🥇" in standings) == (True, False)
    table = await hand(bob, poster, LOSE, "100")
    assert ("too few rounds for a prize" in table, "/daily" in table) == (True, False)
    assert "no prize is possible" in await bob.press(poster, "Standings")
    await club.confirm(club.admin, "host cancel", tournament="Cup")
    assert "🥇" not in poster


async def test_a_finals_podium_marks_the_scores_of_open_play(club, ada, bob):
    cy, poster = club.join("cy"), await host(club, "final", rounds=1, finalists=2, final_rounds=1)
    await enter(poster, ada, bob, cy)
    for player, amount in ((ada, "200"), (bob, "100"), (cy, "50")):
        await hand(player, poster, WIN, amount)
    await club.wait(DAY + 1)
    await all_bet(club, ada, bob)
    await club.wait(HOUR)
    assert "🥉 cy · 1,050 · in open play" in club.messages()[-1]


async def test_a_member_who_is_in_one_event_is_not_asked_which(club, ada):
    await host(club, name="Other")
    await enter(await host(club), ada)
    assert "🏆 Cup" in await ada.run("tournament play")
    assert "Say which" in await club.bob.run("tournament play")


async def test_a_past_season_opens_on_the_board_that_decided_it(club, ada):
    await club.settings(season_board="chips")
    await club.win(ada, 5)
    await club.confirm(club.admin, "casino season")
    assert "🥇 ada · 1,005" in await ada.run("leaderboard", season=1)


async def test_imported_members_are_named_and_the_departed_do_not_count(club, ada, bob, admin):
    await club.win(ada, 5)
    there = [club.guild.add_member(club.env.create_user(f"m{n}")).id for n in range(99)]
    ids = [bob.id, *there, *range(10**17, 10**17 + 300)]
    file = "id,balance\n" + "".join(f"<@{id}>,{5000 + at}\n" for at, id in enumerate(ids))
    await club.confirm(admin, "casino import", file=("b.csv", file.encode()))
    await admin.run("casino chips", member=bob, action="add", amount="5", reason="x")
    assert "took bob from" in await admin.run("casino log")
    assert "You are number 101, with" in await ada.run("leaderboard")


@pytest.mark.parametrize("between", [1, 15])
async def test_history_has_each_round_once_and_no_bet_that_was_taken_back(club, ada, between):
    shared = await club.open_table("blackjack")
    for label in ("Bet", "Take back"):
        await ada.press(shared, label)
    table = await BLACKJACK.deal(ada)
    for _ in range(between):
        await club.admin.run("casino chips", member=ada, action="add", amount="5", reason="x")
    await ada.press(table, "Stand")
    page = await ada.run("history")
    told = page.text
    while "Older" in page.labels:
        told += (await ada.press(page, "Older")).text
    assert ("+50 Blackjack PRO, round 2" in told, told.count("Blackjack")) == (True, 1)
    assert told.count("Added by an admin") == between


async def test_stats_with_no_rounds_show_the_chips_and_offer_a_hand(ada):
    await ada.run("daily")
    stats = await ada.run("stats")
    assert ("1,200" in stats, stats.labels[:3]) == (True, ["Blackjack", "Madness", "Baccarat"])


async def test_a_hand_says_what_ended_it(club, ada, bob, admin):
    await club.settings(season_reset=True)
    voided, reset = await BLACKJACK.deal(ada), await BLACKJACK.deal(bob)
    await club.confirm(admin, "casino void", round=1)
    await club.confirm(admin, "casino season")
    assert ("An admin voided it" in voided, "as the season ended" in reset) == (True, True)
    assert "can read any reason" in await admin.run("casino ban", member=bob, reason="x")


async def test_the_charts_advice_is_no_mistake_and_a_cost_has_its_unit(club, ada):
    for cards, words in (("TS 4H 2D", "as the chart says"), ("5S 4H 2D", "chips on average")):
        club.stack(f"{cards} TC TC")
        table = await ada.press(await ada.run("blackjack", bet="50"), "Stand")
        assert words in await ada.press(table, "Review")
    assert club.sql("SELECT decisions, mistakes FROM skill") == [(2, 1)]


async def test_the_bonus_is_advised_only_while_it_is_waiting(club, ada):
    await club.win(ada, -1000)
    assert "daily bonus is waiting" in await ada.run("blackjack", bet="5")
    await ada.run("daily")
    assert (await ada.run("blackjack", bet="500")).text.endswith("Try less.")
    await club.win(ada, -200)
    for answer in (await ada.run("blackjack", bet="5"), await ada.run("blackjack")):
        assert ("next bonus is due" in answer, "is waiting" in answer) == (True, False)


@pytest.mark.parametrize("game", ["blackjack", "madness"])
async def test_the_rules_explain_their_own_words(ada, game):
    page = await ada.read_rules(game)
    assert "It wins if the dealer has blackjack" in page
    assert "soft while an ace in it counts 11" in page


async def test_the_madness_form_explains_push_22(ada):
    form = await ada.press(await ada.run("madness"), "Change bet")
    assert "Pays 11:1 if the dealer ends on 22" in str(form.modal)
