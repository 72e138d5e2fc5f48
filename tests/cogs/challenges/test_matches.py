"""A challenge that has been accepted."""

import json

import pytest

from casino import refusals as no
from tests.cogs.challenges.matches import LOSE, WIN, beat, begin, play_round, settle_in, statuses
from tests.cogs.play.test_arena import TWELVE, lanes
from views import routes


@pytest.fixture
async def match(club, ada, bob):
    await settle_in(club, ada, bob)
    return await begin(ada, bob, 200)


async def test_the_winner_takes_both_stakes_and_nothing_else(club, ada, bob, match):
    assert (ada.balance, bob.balance) == (800, 800)
    await beat(match, bob, ada)
    assert match.match_stacks == {"bob": 1250, "ada": 1050}
    assert (match.match_winner, match.match_prize, match.rivalry) == ("bob", 400, ("bob", 1, 0))
    assert (ada.balance, bob.balance) == (800, 1200)
    for table in ("stats", "goals", "skill", "entrants", "tournaments"):
        assert club.sql(f"SELECT COUNT(*) FROM {table}") == [(0,)]
    history = await bob.run("history")
    assert "+400 Challenge won against ada" in history
    assert "−200 Stake against ada" in history
    assert "ada leads" not in (page := await bob.press(match, routes.Challenges))
    assert "You lead ada 1 to 0" in page


async def test_bets_and_choices_are_sealed_and_both_lines_are_shown(club, ada, bob, cy, match):
    club.stack(TWELVE)
    await ada.press(match, "Bet 250")
    assert (match.ready, match.match_stacks) == (["ada"], {"ada": 1000, "bob": 1000})
    assert (await cy.press(match, "Bet 10")).refusal == no.NotYourChallenge()
    await bob.press(match, "Bet 10")
    await bob.press(match, "Hit")
    assert (match.ready, "[7D]" in match) == (["bob"], False)
    await ada.press(match, "Stand")
    assert "ada [TS] [2H] 12 · bet 250" in match
    assert "bob [TS] [2H] [7D] 19 · bet 10" in match
    assert "[9C]" not in match  # the dealer's, which ada's finished hand has drawn
    await bob.press(match, "Stand")
    assert match.match_stacks == {"bob": 1010, "ada": 750}
    assert not (await ada.press(match, routes.TableMore)).offers(routes.Standings)


async def test_a_tie_gives_the_stakes_back(club, ada, bob, match):
    for _ in range(5):
        await play_round(match, {ada: 50, bob: 50})
    assert (match.match_winner, match.rivalry, statuses(club)) == (None, None, ["finished"])
    assert (ada.balance, bob.balance) == (1000, 1000)


@pytest.mark.parametrize(("acts_in", "winner"), [(2, "ada"), (3, "bob")])
async def test_one_who_acts_in_fewer_than_three_rounds_loses(ada, bob, match, acts_in, winner):
    for number in range(5):
        await play_round(match, {ada: 50, bob: 10} if number < acts_in else {ada: 50}, LOSE)
    assert match.match_stacks == {"ada": 750, "bob": 950}
    assert match.match_winner == winner


async def test_if_both_stay_away_the_stakes_go_back(club, ada, bob, match):
    await play_round(match, {ada: 250, bob: 10})
    await club.wait(200)
    assert (match.match_winner, statuses(club)) == (None, ["finished"])
    assert (ada.balance, bob.balance) == (1000, 1000)


async def test_one_who_cannot_bet_again_has_lost(club, ada, bob, match):
    for _ in range(4):
        await play_round(match, {ada: 250, bob: 10}, LOSE)
    assert (match.match_winner, bob.balance) == ("bob", 1200)


@pytest.mark.parametrize(("bob_acts_in", "winner"), [(0, None), (1, "bob")])
async def test_going_broke_loses_only_to_a_rival_who_has_played(
    club, ada, bob, match, bob_acts_in, winner
):
    for number in range(2):
        club.stack(lanes("6S 5H 2D", "9H 9C"))
        await ada.press(match, "Bet 250")
        await (bob.press(match, "Bet 10") if number < bob_acts_in else club.wait(20))
        await ada.press(match, "Double")
        await club.wait(12)
    assert (match.match_stacks["ada"], statuses(club)) == (0, ["finished"])
    assert match.match_winner == winner
    assert (ada.balance, bob.balance) == ((800, 1200) if winner else (1000, 1000))
    assert ("bob played too few rounds to win." in match) == (winner is None)


async def test_its_rules_give_its_own_limits_on_every_page(club, ada, match):
    page = await ada.press(await ada.press(match, routes.TableMore), "Rules")
    first = page.text
    await ada.press(page, next(one for one in page.offers(routes.RulesPage) if one.page == 1))
    second = page.text
    await ada.press(page, next(one for one in page.offers(routes.RulesPage) if one.page == 0))
    assert page.text == first
    assert "10 to 250" in first + second
    assert "5 to 5,000" in await ada.read_rules("blackjack")


@pytest.mark.parametrize("trouble", ["deleted", "never posted"])
async def test_a_rematch_with_no_message_can_be_offered_again(club, ada, bob, match, trouble):
    await beat(match, ada, bob)
    if trouble == "deleted":
        club.delete(await bob.press(match, "Rematch"))
    else:
        with club.discord_down():
            await bob.press(match, "Rematch")
    await club.wait(3)
    assert (await bob.press(match, "Rematch")).offers(routes.AcceptChallenge)
    assert statuses(club) == ["finished", "withdrawn", "offered"]


async def test_two_matches_in_a_channel_each_show_who_is_ready(club, ada, bob, cy):
    first, second = await begin(ada, bob), await begin(cy, club.join("dee"))
    await club.wait(6)
    club.shows_take_time = True
    await ada.press(first, "Bet 10")
    await cy.press(second, "Bet 10")
    await ada.press(first, "Bet 250")  # so that both wait for a spare edit
    assert second.ready == []
    await club.wait(6)
    assert (first.ready, second.ready) == (["ada"], ["cy"])


async def test_a_double_tap_on_rematch_makes_one_offer(club, ada, bob, match):
    await beat(match, ada, bob)
    async with club.at_once():
        for _ in range(2):
            await bob.press(match, "Rematch")
    assert statuses(club) == ["finished", "offered"]


async def test_there_is_no_rematch_with_one_who_has_left(club, ada, bob, match):
    await beat(match, ada, bob)
    await bob.press(match, "Rematch")
    club.guild.remove_member(bob.actor)
    assert (await ada.press(match, "Rematch")).refusal == no.CannotChallenge("bob")
    assert statuses(club) == ["finished", "withdrawn"]


async def test_by_skill_the_better_moves_win_whatever_the_cards_pay(club, ada, bob):
    match = await begin(ada, bob, scoring="skill")
    for seconds in (20, 8, 8, 8, 8):
        club.stack(lanes("TS 8H 3D", "9H TC"))  # a hit on 18 makes 21, and stands by itself
        await club.wait(seconds)
        await ada.press(match, "Hit")
        await bob.press(match, "Stand")
    assert match.match_winner == "bob"


async def test_a_coup_is_not_given_away_by_the_stacks(club, ada, bob):
    match = await begin(ada, bob, game="baccarat")
    club.stack("9S 2H KD 3C")
    await ada.press(match, "Bet Player")
    await bob.press(match, "Bet Banker")
    for _ in range(2):
        assert match.match_stacks == {"ada": 1000, "bob": 1000}
        await club.wait(2)
    assert match.match_stacks == {"ada": 1008, "bob": 988}


@pytest.mark.parametrize(
    ("game", "scoring"), [("blackjack", "chips"), ("madness", "skill"), ("baccarat", "chips")]
)
async def test_it_is_paid_once_through_a_restart_in_every_phase(club, ada, bob, game, scoring):
    await settle_in(club, ada, bob)
    match = await ada.run("challenge", member=bob, stake="200", game=game, scoring=scoring)
    await club.crash()
    await bob.press(match, "Accept")
    wanted = {
        ada: ("No insurance", "Stand", "Bet Banker", "Bet 10"),
        bob: ("No insurance", "Hit", "Stand", "Bet Player", "Bet 50"),
    }
    seen = set()
    for _ in range(100):
        for player, starts in wanted.items():
            ((phase, ready),) = club.sql(
                "SELECT phase, EXISTS (SELECT 1 FROM table_seats WHERE has_bet = 1 "
                "OR choice <> '') FROM tables"
            )
            if (moment := (phase, bool(ready))) not in seen:
                seen.add(moment)
                await club.crash()
            if label := next((a for s in starts for a in match.labels if a.startswith(s)), None):
                await player.press(match, label)
        if ("closed", False) in seen:
            break
        await club.wait(3)
    in_play = {("showing", False)} if game == "baccarat" else {("playing", 0), ("playing", 1)}
    assert seen >= {("betting", False), ("betting", scoring == "chips"), ("closed", 0), *in_play}
    assert club.sql("SELECT status, played FROM challenges") == [("finished", 5)]
    winner, loser = (ada, bob) if match.match_winner == "ada" else (bob, ada)
    assert (winner.balance, loser.balance) == (1200, 800)


async def test_a_rematch_is_offered_by_one_and_accepted_by_the_other(club, ada, bob, cy, match):
    await beat(match, ada, bob)
    assert (await cy.press(match, "Rematch")).refusal == no.NotYourChallenge()
    again = await bob.press(match, "Rematch")
    assert (again.rivalry, again.labels[0]) == (("ada", 1, 0), "Accept · 200")
    assert (await bob.press(match, "Rematch")).refusal == no.RematchOffered()
    await ada.press(match, "Rematch")
    await beat(again, bob, ada)
    assert (again.rivalry, match.match_winner) == ((None, 1, 1), "ada")
    assert (ada.balance, bob.balance) == (1000, 1000)


async def test_two_who_press_rematch_at_once_leave_no_offer_standing(club, ada, bob, match):
    await beat(match, ada, bob)
    async with club.at_once():
        for player in (ada, bob):
            await player.press(match, "Rematch")
    await club.wait(3)
    assert not any(shown.offers(routes.AcceptChallenge) for shown in club.messages())
    await beat(club.table(), bob, ada)
    assert statuses(club) == ["finished", "finished"]
    assert (ada.balance, bob.balance) == (1000, 1000)


@pytest.mark.parametrize("in_a_hand", [False, True])
@pytest.mark.parametrize("way", ["break", "ban"])
async def test_a_break_or_a_ban_is_no_escape(club, ada, bob, match, way, in_a_hand):
    await beat(match, bob, ada, rounds=1)
    club.stack(WIN)
    for player in (bob, ada)[: 1 + in_a_hand]:
        await player.press(match, "Bet 10")
    if way == "break":
        await club.confirm(bob, "break", length="a day")
    else:
        await club.confirm(club.admin, "casino ban", member=bob)
    if in_a_hand:
        await ada.press(match, "Stand")
    assert (match.match_winner, ada.balance, bob.balance) == ("ada", 1200, 800)
    assert (await ada.press(match, "Rematch")).refusal == no.CannotChallenge("bob")


async def test_a_deleted_message_comes_back_and_play_goes_on(club, ada, bob, match):
    await beat(match, ada, bob, rounds=2)
    club.delete(match)
    await club.wait(2)
    await beat(club.table(), ada, bob, rounds=3)
    assert (club.table().match_winner, ada.balance) == ("ada", 1200)


async def test_a_lost_channel_gives_the_stakes_back(club, ada, bob, match):
    await beat(match, ada, bob, rounds=2)
    await ada.run("challenge", stake="100")
    for player in (ada, bob):
        await player.press(match, "Bet 10")
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(301)
    assert statuses(club) == ["called_off", "lapsed"]
    assert (ada.balance, bob.balance) == (1000, 1000)


async def test_a_void_round_is_played_again(club, ada, bob, match):
    club.stack(WIN)
    for player in (ada, bob):
        await player.press(match, "Bet 250")
    ((number,),) = club.sql("SELECT current_id FROM tables")
    await club.confirm(club.admin, "casino void", round=number)
    await beat(match, ada, bob)
    assert match.match_stacks == {"ada": 1250, "bob": 1050}


async def test_no_stake_crosses_a_seasons_reset(club, ada, bob, match):
    await club.settings(season_reset=True)
    await beat(match, ada, bob, rounds=2)
    await club.confirm(club.admin, "casino season")
    await beat(club.table(), ada, bob, rounds=3)
    assert (club.table().match_winner, club.table().match_prize) == ("ada", None)
    assert (ada.balance, bob.balance) == (1000, 1000)


async def test_it_is_exported_and_erasure_waits_for_the_stake(club, ada, bob, match):
    assert (await bob.run("privacy delete")).refusal == no.StillPlaying()
    await beat(match, ada, bob)
    kept = json.loads((await bob.run("privacy export")).file[1])
    assert [(row["won"], row["net"]) for row in kept["challenge_players"]] == [(0, -200_00)]
    assert [(row["won"], row["lost"]) for row in kept["rivalries"]] == [(0, 1)]
    await club.confirm(bob, "privacy delete")
    assert "bob" not in await ada.press(match, routes.Challenges)
    assert "bob" not in await ada.run("history")
    assert (await ada.press(match, "Rematch")).refusal == no.CannotChallenge("")


async def test_erasure_forfeits_a_friendly(club, ada, bob):
    match = await begin(ada, bob)
    await club.confirm(bob, "privacy delete")
    assert (match.match_winner, "bob" in match) == ("ada", False)
    assert club.sql("SELECT name FROM rivalries JOIN accounts ON id = account_id") == [("ada",)]
