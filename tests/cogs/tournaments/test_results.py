"""How an event ends: who has a place, who has the title, and what a host is told beforehand."""

import pytest

from tests.cogs.economy.test_seasons import has
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_arena_events import LOSE as ARENA_LOSE
from tests.cogs.tournaments.test_arena_events import WIN as ARENA_WIN
from tests.cogs.tournaments.test_arena_events import answer, begin, play_round
from tests.cogs.tournaments.test_events import DAY, LOSE, WIN, enter, hand, host
from tests.cogs.tournaments.test_planner import plan
from tests.readers import Note
from views import routes


def podium(club):
    """The latest."""
    return [one for one in club.messages() if one.offers(routes.OwnResult) and one.standings][-1]


def friends(club, number):
    return [club.join(f"m{n}") for n in range(number)]


async def titles(club):
    return (await club.admin.run("leaderboard", board="titles")).scores


def places(shown):
    return [(standing.rank, standing.name) for standing in shown.standings]


@pytest.mark.parametrize(("sharing", "titled"), [(2, 2), (3, 0), (12, 0)])
async def test_a_first_place_that_more_than_two_share_gives_no_title(club, prize, sharing, titled):
    field = friends(club, 12)
    table, poster = await begin(club, *field, rounds=1, buy_in="10", champion_role=prize)
    bets = {player: 50 if number < sharing else 10 for number, player in enumerate(field)}
    await play_round(club, table, ARENA_WIN, bets)
    await club.wait(10)
    assert len(await titles(club)) == len(podium(club).champions) == titled
    assert [player for player in field if has(club, player, prize)] == field[:titled]
    assert (await field[0].run("stats")).titles == (["Cup"] if titled else [])
    assert (Note.TOO_MANY_SHARE in podium(club).notes & poster.notes) == (not titled)
    assert podium(club).prizes["m0"] == {2: 48, 3: 40, 12: 10}[sharing]


@pytest.mark.parametrize(
    ("way_out", "rounds", "titled"),
    [("leave", 4, True), ("erase", 4, True), ("leave", 2, False), ("disqualify", 4, False)],
)
async def test_only_a_disqualified_qualifier_shrinks_the_field(club, way_out, rounds, titled):
    winner, *_, loser = field = friends(club, 4)
    await club.admin.run("host league", name="Winter")
    poster = await host(club, strict=True, rounds=5, league="Winter")
    await enter(poster, *field)
    for player in field:
        for _ in range(rounds if player is loser else 3):
            await hand(player, poster, WIN if player is winner else LOSE)
    if way_out == "disqualify":
        await club.confirm(club.admin, "host disqualify", tournament="Cup", member=loser)
    else:
        await club.confirm(loser, "tournament leave" if way_out == "leave" else "privacy delete")
    await club.wait(DAY + 1)
    assert await titles(club) == ({"m0": 1} if titled else {})
    assert podium(club).points == ({"m0": 4, "m1": 2, "m2": 2} if titled else {})


@pytest.mark.parametrize(("rounds", "titled"), [(4, True), (2, False)])
async def test_losers_who_end_a_table_by_leaving_cancel_no_title(club, rounds, titled):
    winner, *losers = field = friends(club, 4)
    await enter(await host(club, "arena", strict=True, rounds=5), *field)
    await club.admin.run("host start", tournament="Cup")
    await club.wait(1)
    for _ in range(rounds):
        bets = {winner: 50} | dict.fromkeys(losers, 10)
        await play_round(club, club.table(), ARENA_WIN, bets)
    for loser in losers:
        await club.confirm(loser, "tournament leave")
    await club.wait(10)
    assert places(podium(club)) == [(1, "m0")]
    assert await titles(club) == ({"m0": 1} if titled else {})


async def play_to_the_end(club, players):
    while club.sql("SELECT status FROM tournaments") != [("done",)]:
        for player in players:
            await answer(player, club.table())
        await club.wait(5)
    await club.wait(1)


@pytest.mark.parametrize(
    ("present", "order"),
    [([2], ["m2", "m0", "m1", "m3", "m4"]), ([], ["m0", "m1", "m2", "m3", "m4"])],
)
async def test_absent_finalists_rank_behind_those_who_played_it(club, present, order):
    field = friends(club, 5)
    field.insert(0, field.pop(1))  # so that the order of joining is not the arena's
    await club.admin.run("host league", name="Winter")
    terms = {"finalists": 3, "final_rounds": 1, "buy_in": "100", "split": "40/30/20/10"}
    table, poster = await begin(club, *field, rounds=1, league="Winter", **terms)
    field.sort(key=lambda player: player.actor.name)
    await play_round(club, table, ARENA_LOSE, dict(zip(field, (10, 20, 30, 40, 50), strict=True)))
    await club.wait(31)
    club.stack("TS TH TD 9H 7S QH QD 9C")  # the absent win, and so have the higher stacks
    for number in present:
        await bet(field[number], club.table(), main="250")
        club.stack("TS TH TD 9H QS QH 7D 9C")
    await play_to_the_end(club, [field[number] for number in present])
    shown = await club.ada.press(poster, routes.Standings)
    assert places(shown) == list(enumerate(order, 1))
    assert shown.prizes == dict(zip(order, (200, 150, 100, 50), strict=False))
    assert shown.points == dict(zip(order, (5, 4, 3, 2, 1), strict=True))
    assert podium(club).champions == order[:1]
    assert Note.MISSED_THE_FINAL in podium(club).notes
    assert (await field[1].press(podium(club), routes.OwnResult)).own_rank == order.index("m1") + 1


@pytest.mark.parametrize("preset", ["Games Night", "Skill Cup", "Weekend Open"])
async def test_five_friends_get_a_title_from_a_preset_as_it_comes(club, admin, preset):
    """One leaves before the end, and at Games Night two more go to bed before the final."""
    field = friends(club, 5)
    panel = await plan(club, preset)
    assert Note.WILL_NOT_COUNT not in panel.notes
    await admin.press(panel, routes.Publish)
    poster = club.poster(preset)
    await enter(poster, *field)
    await club.wait(poster.times[0] - club.now() + 1)
    if preset == "Weekend Open":
        for player in field * 10:
            await hand(player, poster, WIN if player is field[0] else LOSE)
        await club.confirm(field.pop(), "tournament leave")
        await club.wait(2 * DAY)
    else:
        while club.sql("SELECT played FROM tournaments") != [(14,)]:
            for player in field:
                await answer(player, club.table())
                await club.wait(0.7)  # by skill, the quicker wins
            await club.wait(2)
        await club.confirm(field.pop(), "tournament leave")
        await play_to_the_end(club, field[:2])
    assert (await titles(club)).keys() == set(podium(club).champions) != set()


@pytest.mark.parametrize(
    ("form", "change"), [("Game", {"rounds": "4"}), ("Entry", {"max_entrants": "3"})]
)
async def test_a_plan_that_will_not_count_says_so_until_it_is_mended(club, admin, form, change):
    panel = await plan(club, "Weekend Open")
    assert Note.WILL_NOT_COUNT in (await admin.fill(panel, form, **change)).notes
    await admin.press(panel, routes.PlanDetails)
    assert Note.WILL_NOT_COUNT in (await admin.press(panel, routes.PlanPreview)).notes
    mended = await admin.fill(panel, form, **dict.fromkeys(change, "5"))
    assert Note.WILL_NOT_COUNT not in mended.notes


@pytest.mark.parametrize("asks_for", [{"league": "Winter"}, {"start": "in 2h"}])
@pytest.mark.parametrize("flaw", [{"rounds": 4}, {"max_entrants": 3}])
async def test_a_command_shows_an_event_that_will_not_count_first(club, admin, flaw, asks_for):
    await admin.run("host league", name="Winter")
    terms = {"name": "Cup", "game": "blackjack", "format": "open"}
    asked = await admin.run("host create", **terms, **flaw, **asks_for)
    assert Note.WILL_NOT_COUNT in asked.notes
    assert club.sql("SELECT id FROM tournaments") == []
    await admin.agree(asked)
    assert club.sql("SELECT id FROM tournaments") == [(1,)]


async def test_a_friendly_that_is_announced_at_once_and_an_edit_say_so_too(club, admin):
    terms = {"name": "Cup", "game": "blackjack", "format": "live"}
    assert Note.WILL_NOT_COUNT in (await admin.run("host create", **terms, rounds=4)).notes
    for rounds in (5, 4):
        saved = await admin.run("host edit", tournament="Cup", rounds=rounds)
        assert (Note.WILL_NOT_COUNT in saved.notes) == (rounds == 4)


async def end_the_season(club):
    await club.confirm(club.admin, "casino season")
    await club.wait(1)
    return club.messages()[-1]


@pytest.mark.parametrize("best", [-5, 0])
async def test_a_seasons_title_for_profit_needs_a_profit(club, ada, bob, prize, best):
    await club.settings(season_role=prize)
    await club.win(bob, 5)
    assert (await end_the_season(club)).champions == ["bob"]
    await club.win(ada, best)
    await club.win(bob, -50)
    news = await end_the_season(club)
    assert (news.champions, news.scores) == ([], {"ada": best, "bob": -50})
    assert (has(club, ada, prize), has(club, bob, prize)) == (False, False)


@pytest.mark.parametrize(("sharing", "titled"), [(2, 2), (3, 0), (12, 0)])
async def test_a_season_that_more_than_two_lead_has_no_champion(club, prize, sharing, titled):
    await club.settings(season_role=prize)
    for player in (field := friends(club, sharing)):
        await club.win(player, 5)
    assert len((await end_the_season(club)).champions) == titled
    assert sum(has(club, player, prize) for player in field) == titled
