"""Each format to its end in each game, and what entrants meet on the way."""

import json
import re

import pytest

from casino import refusals as no
from games import GAMES
from games.record import replay
from games.round import Limits
from tests.cogs.economy.test_seasons import has
from tests.cogs.play.test_tables import bet
from tests.readers import SEALED, Note
from views import routes

HOUR, DAY = 3600, 86_400
WIN, LOSE = "TS 9H QD 9C", "TS 9H 8D KC"


async def host(club, format="open", game="blackjack", name="Cup", *, strict=False, **options):
    """Unless `strict`, however small it is, it counts for a title."""
    if not strict and "title_rounds" not in club.house_rules(club.guild.id):
        await club.any_event_counts()
    answer = await club.admin.run("host create", name=name, game=game, format=format, **options)
    if answer.yes:
        answer = await club.admin.agree(answer)
    assert answer.refusal is None
    return announcement(club, name)


def announcement(club, name="Cup"):
    return club.poster(name)


async def enter(poster, *players):
    for player in players:
        assert Note.ENTERED in (await player.press(poster, routes.Join)).notes


async def all_bet(club, *players):
    """The minimum, at the live table. A prize needs a player to turn up."""
    table = club.table()
    shown = table.frozen()
    for player in players:
        await player.press(shown, "Bet Banker" if "Bet Banker" in shown.labels else "Bet")


async def hand(player, poster, cards, amount="10"):
    table = await player.press(poster, "Play")
    player.club.stack(cards)
    await player.submit(await player.press(table, "Change bet"), main=amount)
    await player.press(table, "Stand")
    return table


async def play_open_round(player, poster, game):
    table = await player.press(poster, "Play")
    if game == "baccarat":
        await player.press(table, "Banker")
    await player.press(table, "Deal")
    while table.moves:
        await player.press(table, "No insurance" if "decline" in table.moves else "Stand")


@pytest.mark.parametrize("game", [game.name for game in GAMES])
@pytest.mark.parametrize("format", ["open", "live", "final"])
async def test_it_runs_itself_to_the_prizes_through_a_restart_in_every_phase(club, game, format):
    players = [club.ada, club.bob, club.join("cy")]
    final = {"final_rounds": 2, "finalists": 2} if format == "final" else {}
    poster = await host(
        club, format, game, start="in 1h", rounds=2, buy_in="100", house_prize="7", **final
    )
    await enter(poster, *players)
    await club.restart()
    await club.wait(HOUR)
    if format != "live":
        for player in players * 2:
            await play_open_round(player, poster, game)
        await club.restart()
        await club.wait(DAY)
    if format != "open":
        await club.wait(1)
        await club.restart()  # while betting
        await all_bet(club, *players)
        await club.restart()  # in mid-round
        await club.wait(HOUR)
        assert Note.PLAYED_TO_THE_END in club.table().notes
    await club.restart()  # with the podium still to post
    await club.wait(1)

    assert sum(player.balance for player in players) == 3007
    (podium,) = (shown for shown in club.messages() if shown.offers(routes.OwnResult))
    all_tie = [standing.rank for standing in podium.standings] == [1, 1, 1]
    assert (Note.TOO_MANY_SHARE if all_tie else Note.TITLE_WON) in podium.notes
    assert Note.FINISHED in poster.notes
    assert club.sql("SELECT COUNT(*) FROM rounds WHERE status = 'settled'") == [
        ({"open": 6, "live": 2, "final": 8}[format],)
    ]
    assert club.sql("SELECT * FROM scores") == []
    for (id,) in club.sql("SELECT id FROM rounds WHERE status = 'settled'"):
        replay(json.loads((await club.admin.run("fair round", id=id)).file[1]), GAMES)


async def test_open_play_uses_a_purse_apart_and_shows_rounds_left_and_rank(club, ada, bob):
    poster = await host(club, rounds=2, buy_in="50")
    await enter(poster, ada, bob)
    assert (await ada.press(poster, "Join · 50")).refusal == no.AlreadyEntered("Cup")
    table = await ada.press(poster, "Play")
    assert (table.stack, table.rounds_left, table.own_rank) == (1000, 2, 1)
    answer = await ada.submit(await ada.press(table, "Change bet"), main="251")
    assert answer.refusal == no.OutsideLimits("Bet", 251_00, Limits(10_00, 250_00))

    club.stack("8S AH 8D 3C 7C TS 6H")
    await ada.submit(await ada.press(table, "Change bet"), main="100")
    for label in ("Insure 50", "Split", "Double", "Stand"):
        await ada.press(table, label)
    assert (table.stack, table.rounds_left, table.own_rank) == (1050, 1, 1)
    assert ada.balance == 950
    assert (poster.pool, poster.standings) == (100, [(1, "ada", 1050), (2, "bob", 1000)])
    assert poster.rounds_played == {"ada": 1, "bob": 0}
    answer = await ada.run("blackjack")
    assert (answer.moves, answer.stack, answer.balance) == (set(), None, 950)

    table = await hand(ada, poster, LOSE, "max")
    assert (table.rounds_left, table.own_rank) == (0, 2)
    await ada.send_id(table, table.button("Deal again")["custom_id"])
    assert not table.offers(routes.Deal)
    assert len(club.sql("SELECT * FROM rounds")) == 2


async def test_unplayed_rounds_cost_and_a_prize_needs_half_of_them_played(club, ada, bob):
    cy, di = club.join("cy"), club.join("di")
    poster = await host(club, rounds=4, buy_in="100")
    await enter(poster, ada, bob, cy, di)
    await hand(cy, poster, WIN, "250")
    for cards in (WIN, LOSE):
        await hand(ada, poster, cards)
    for cards in (WIN, LOSE, "TS 9H 9D KC"):
        await hand(bob, poster, cards)
    club.stack(WIN)
    open_hand = await bob.press(poster, "Play")
    await club.wait(DAY - 60)
    await bob.press(open_hand, "Deal again")
    await club.wait(61)

    assert Note.PLAYED_OUT in open_hand.notes
    podium = club.messages()[-1]
    assert podium.standings == [(1, "bob", 1010), (2, "ada", 980)]
    assert podium.prizes == {"bob": 250, "ada": 150}
    assert [player.balance for player in (ada, bob, cy, di)] == [1050, 1150, 900, 900]
    assert (await ada.run("stats", member=bob)).titles == ["Cup"]
    assert (await ada.run("leaderboard", board="titles")).standings == [(1, "bob", 1)]
    answer = await di.run("tournament standings", tournament="cup")
    assert (None, "cy", 1220) in answer.standings
    assert answer.rounds_played["cy"] == 1


@pytest.mark.parametrize(
    ("entering", "why"), [(1, Note.TOO_FEW_ENTERED), (2, Note.NOBODY_QUALIFIED)]
)
async def test_buy_ins_go_back_even_if_the_bot_was_down_throughout(club, ada, bob, entering, why):
    poster = await host(club, start="in 1h", buy_in="100", house_prize="500")
    await enter(poster, *[ada, bob][:entering])
    await club.restart(down_for=3 * DAY)
    await club.wait(1)
    assert why in poster.notes
    assert ada.balance == 1000


async def test_sealed_standings_give_no_score_away(club, ada, bob):
    poster = await host(club, rounds=1, sealed=True)
    await enter(poster, ada, bob)
    table = await hand(ada, poster, WIN, "123")
    assert table.private
    assert table.own_rank is None
    assert (await ada.press(table, "Verify")).has_button("Receipt")
    assert (await bob.run("fair round", id=1)).refusal == no.RoundSealed()
    looks = [poster, await bob.press(poster, "Standings"), await bob.press(poster, "Play")]
    looks += [await bob.run(command, member=ada) for command in ("stats", "balance")]
    for shown in looks:
        assert not re.search(r"\b123\b", shown.text)
        assert (shown.standings, shown.own_rank) == ([], None)
    await club.wait(DAY)
    assert poster.scores["ada"] == 1123
    assert (await bob.run("fair round", id=1)).file


async def test_one_re_entry_replaces_the_score(club, ada):
    poster = await host(club, buy_in="100", re_entry=True)
    await enter(poster, ada)
    await hand(ada, poster, LOSE, "250")
    await club.confirm(ada, "tournament join")
    assert (poster.scores, poster.rounds_played) == ({"ada": 1000}, {"ada": 0})
    await hand(ada, poster, LOSE)
    assert (await ada.press(poster, "Join")).refusal == no.AlreadyEntered("Cup")
    assert ada.balance == 800


async def test_leaving_refunds_only_before_the_first_round(club, ada):
    poster = await host(club, buy_in="100")
    await enter(poster, ada)
    await ada.run("tournament leave")
    assert ada.balance == 1000
    await enter(poster, ada)
    await hand(ada, poster, LOSE)
    await club.confirm(ada, "tournament leave")
    assert (await ada.press(poster, "Join")).refusal == no.NotEntered("Cup", withdrawn=True)
    assert ada.balance == 900


async def test_two_members_race_for_the_last_place(club, ada, bob):
    cy = club.join("cy")
    poster = await host(club, "live", max_entrants=2, buy_in="100")
    await enter(poster, cy)
    old = poster.frozen()
    for player in (ada, bob):
        await player.run("balance")
    async with club.at_once():
        await ada.press(old, "Join")
        await bob.press(old, "Join")
    assert sorted([ada.balance, bob.balance]) == [900, 1000]
    assert club.table().progress == (1, 20)


async def live(club, game="blackjack", **options):
    players = [club.ada, club.bob, club.join("cy")]
    await enter(await host(club, "live", game, max_entrants=3, **options), *players)
    await club.wait(1)
    return club.table(), players[2]


async def test_live_bets_are_sealed_and_the_first_seat_rotates(club, ada, bob):
    with club.calls() as calls:
        table, cy = await live(club)
    (ping,) = (call.json for call in calls if f"<@{ada.id}>" in str(call.json))
    assert ping["allowed_mentions"] == {"parse": [], "users": [ada.id, bob.id, cy.id]}
    assert (await club.admin.press(table, "Bet")).refusal == no.NotEntered("Cup")
    assert (await club.admin.run("table close")).refusal == no.NoTable()

    assert (await bet(ada, table, main="177")).id == table.id
    assert "177" not in (await bob.press(table, "More"))
    sealed = await ada.press(table, "More")
    assert (sealed.private, "177" in sealed) == (True, True)
    assert (table.bets, table.balances["ada"]) == ({"ada": SEALED}, 1000)
    assert (await bob.run("tournament standings")).scores["ada"] == 1000
    club.stack("TS TS TS 9H QD QD QD 9C")
    await club.wait(119)
    assert (table.turn, table.stakes) == ("ada", {"ada": 177, "bob": 10, "cy": 10})
    assert table.hand_of("cy").total == 20
    for player in (ada, bob, cy):
        await player.press(table, "Stand")
    club.stack("TS TS TS 9H QD QD QD 9C")
    for player in (ada, cy, bob):
        await player.press(table, "Bet")
    assert table.turn == "bob"
    assert ada.balance == 1000


async def test_who_cannot_cover_the_minimum_ranks_below_those_who_lasted_longer(club, ada, bob):
    table, cy = await live(club, "baccarat", stack="71", buy_in="100", rounds=5)
    club.stack("2S 9H 3D KC")
    await bet(ada, table, player="50")  # which leaves 11, one short of a bet and its fee
    await all_bet(club, cy)
    await club.wait(119 + 4)
    assert (table.balances["ada"], table.knocked_out) == (11, ["ada"])
    assert (await ada.press(table, "Bet Banker")).refusal == no.KnockedOut("Cup")
    club.stack("2S 9H 3D KC")
    await bet(bob, table, player="all")
    await club.wait(30 + 4 + 1)
    assert club.sql("SELECT DISTINCT bets FROM seats WHERE interaction_id = 0") == [
        ('{"banker":1000}',)
    ]
    assert [player.balance for player in (cy, bob, ada)] == [1050, 990, 960]


async def test_the_shortest_stack_leaves_at_a_cut_and_equals_share_their_prizes(club, ada, bob):
    table, cy = await live(club, cuts="1", rounds=2, buy_in="100")
    club.stack("TS TS TS 9H QD QD 9D KC")
    club.stack("TS TS 9H QD QD 9C")
    await all_bet(club, ada, bob, cy)
    await club.wait(90)
    assert (table.balances["cy"], table.knocked_out) == (1000, ["cy"])
    await club.wait(30 + 60 + 1)
    assert [player.balance for player in (ada, bob, cy)] == [1020, 1020, 960]
    assert club.messages()[-1].champions == ["ada", "bob"]


async def test_a_lost_channel_refunds_a_live_event(club, ada):
    await live(club, buy_in="100", weekly=True, start="in 1h")
    await club.wait(119)
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(1)
    assert ada.balance == 1000
    assert club.sql("SELECT status FROM tournaments") == [("refunded",)]


async def test_a_ban_or_a_break_withdraws_after_the_current_hand(club, ada, bob):
    table, cy = await live(club, buy_in="100")
    club.stack("TS TS TS 9H QD QD QD 9C")
    await all_bet(club, ada, bob, cy)
    await club.confirm(club.admin, "casino ban", member=ada)
    await ada.press(table, "Stand")
    await club.wait(60)
    await bob.press(table, "Bet")
    await club.confirm(bob, "break", length="a day")
    await club.wait(31)
    assert [player.balance for player in (ada, bob, cy)] == [900, 900, 1200]


async def test_finalists_meet_on_fresh_stacks_and_the_rest_rank_behind(club, ada, bob):
    cy = club.join("cy")
    poster = await host(club, "final", rounds=1, finalists=2, final_rounds=1, buy_in="100")
    await enter(poster, ada, bob, cy)
    for player, amount in ((ada, "250"), (bob, "200"), (cy, "100")):
        await hand(player, poster, WIN, amount)
    await club.wait(DAY + 1)
    assert club.pings()[-1][1] == {ada.id, bob.id}
    assert club.table().balances["ada"] == 1000
    club.stack("TS TS 9H 8D QD 9C")
    await all_bet(club, ada, bob)
    await club.wait(HOUR)
    assert [player.balance for player in (bob, ada, cy)] == [1050, 990, 960]


async def test_a_failed_podium_or_role_holds_up_no_prize(club, ada, bob, prize):
    poster = await host(club, rounds=1, house_prize="100", champion_role=prize, weekly=True)
    await enter(poster, ada, bob)
    await hand(ada, poster, WIN)
    with club.discord_down():
        await club.wait(DAY + 1)
        assert ada.balance == 1100
    assert club.take_errors()
    await club.wait(30)
    assert has(club, ada, prize)
    assert ada.balance == 1100

    await club.wait(6 * DAY - 31)
    poster = announcement(club)
    await enter(poster, ada, bob)
    await hand(bob, poster, WIN)
    await club.admin.run("host edit", tournament="Cup", weekly=False)
    await club.wait(DAY + 1)
    assert (has(club, ada, prize), has(club, bob, prize)) == (False, True)
    assert club.sql("SELECT status FROM tournaments") == [("done",), ("done",)]


async def test_no_chips_cross_a_reset_in_a_buy_in(club, ada, bob):
    poster = await host(club, rounds=1, buy_in="1000")
    await enter(poster, ada, bob)
    await hand(ada, poster, WIN)
    await club.settings(season_reset=True)
    await club.confirm(club.admin, "casino season")
    await club.wait(DAY + 1)
    assert club.messages()[-1].champions == ["ada"]
    assert (ada.balance, bob.balance) == (1000, 1000)


async def test_a_weekly_prize_is_paid_once_a_week(club, ada, bob):
    poster = await host(club, "live", start="in 2d", weekly=True, house_prize="500", max_entrants=2)
    await enter(poster, ada, bob)
    await all_bet(club, ada, bob)
    await club.confirm(bob, "tournament leave")
    await club.wait(121)
    await enter(announcement(club), ada, bob)
    await club.wait(DAY)
    assert club.sql("SELECT status FROM tournaments ORDER BY id") == [("done",), ("waiting",)]


async def test_a_series_stops_when_its_channel_is_gone(club):
    await host(club, weekly=True)
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(DAY + 1)
    assert club.sql("SELECT status FROM tournaments") == [("refunded",)]


async def test_a_live_table_takes_bets_wherever_play_has_moved_and_refuses_late_ones(
    club, ada, bob
):
    table, _ = await live(club, "baccarat")
    await club.settings(allow_channel=club.guild.create_text_channel("lounge"))
    answer = await ada.press(table, "Bet Banker")
    assert answer.refusal is None
    assert table.bets == {"ada": SEALED}
    old = table.frozen()
    await club.wait(119)
    assert (await bob.press(old, "Bet Player")).refusal == no.BetsClosed()


async def test_a_loser_cannot_call_the_event_off_by_re_entering_and_leaving(club, ada, bob):
    poster = await host(club, rounds=2, buy_in="100", re_entry=True, stack="250")
    await enter(poster, ada, bob)
    await hand(ada, poster, WIN)
    assert (await hand(bob, poster, LOSE, "all")).stack == 0
    await club.confirm(bob, "tournament join")
    await club.confirm(bob, "tournament leave")
    await club.wait(DAY)
    assert (ada.balance, bob.balance) == (1200, 800)


async def test_an_erased_entrants_refund_is_forfeited_too(club, ada):
    poster = await host(club, buy_in="100")
    await enter(poster, ada)
    await hand(ada, poster, WIN)
    await club.confirm(ada, "privacy delete")
    await club.wait(DAY)
    erased = "SELECT id FROM accounts WHERE user_id IS NULL"
    assert club.sql(
        f"SELECT balance FROM purses WHERE account_id = ({erased}) AND tournament_id = 0"
    ) == [(0,)]


async def test_editing_an_event_takes_the_right_to_give_its_role(club, prize):
    await host(club, "live", champion_role=prize)
    emcee = club.join("emcee", manage_events=True)
    answer = await emcee.run("host edit", tournament="Cup", max_entrants=2)
    assert answer.refusal == no.PermissionNeeded("manage_roles")
