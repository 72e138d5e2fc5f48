"""Nobody needs to know a command: the buttons from Home reach every job, and lead back."""

import re
from pprint import pformat

import pytest

from casino import refusals as no
from games import GAMES
from tests.cogs.economy.test_shop import stock
from tests.cogs.tournaments.test_events import DAY, enter, host
from tests.hidden_channels import private_channel
from tests.walk import Box, Walk, option_names_in
from views import routes

NAMES = [game.name for game in GAMES]
A_MEMBERS_JOBS = [
    *map(routes.Lobby, NAMES),
    *map(routes.RulesPage, NAMES[1:]),
    *map(routes.OddsPage, NAMES[1:]),
    *(routes.RulesPage(), routes.OddsPage(), routes.Deal, routes.OpenTables, routes.NewTableForm),
    *(routes.CollectBonus, routes.PuzzleMove, routes.Missions, routes.Give, routes.Buy),
    *(routes.Events, routes.Join, routes.LeaguesPage, routes.LeaguePage, routes.Boards),
    *(routes.Me, routes.Achievements, routes.HistoryPage, routes.Fairness, routes.RoundCheck),
    *(routes.AskBreak, routes.ExportData, routes.AskErasure),
    *(routes.ChallengeForm, routes.SetOffers),
]
A_MEMBER_AGREES = [routes.ConfirmPurchase, routes.ConfirmBreak, routes.ConfirmErasure]
A_HOSTS_JOBS = [
    *(routes.PlanPreset, routes.PlanForm, routes.Publish, routes.EventForm, routes.ConfirmStart),
    *(routes.ConfirmFinish, routes.ConfirmCallOff, routes.ConfirmDisqualification),
    *(routes.LeagueForm, routes.ConfirmLeagueEnd),
]
A_STAFF_MEMBERS_JOBS = [
    *(routes.Report, routes.LogLines, routes.OrdersForm, routes.PickMember, routes.MemberHistory),
    *(routes.ConfirmBan, routes.ConfirmVoid),
]
AN_ADMINS_JOBS = [
    routes.ConfirmRoleSale,
    *(routes.SetupForm, routes.TakeAdvice, routes.Checkup, routes.PostLobby, routes.Report),
    *(routes.ItemForm, routes.OrdersForm, routes.PickMember, routes.MemberHistory),
    *(routes.ChipsForm, routes.ConfirmBan, routes.ConfirmVoid, routes.ConfirmGrant),
    *(routes.ConfirmImport, routes.Export, routes.LogLines, routes.ConfirmSeasonEnd),
    routes.ConfirmAddition,
    *(routes.BonusRoleForm, routes.DropForm, routes.StopDrop, routes.DeskMore),
]


@pytest.fixture
async def typing(club, ada, bob, cy, admin, prize):
    """Furnishes the server. Returns what a sensible person would put in an empty box."""
    await stock(club, "reward", name="Pick the film", price="100")
    await stock(club, "role", role=prize, price="100")
    for player in (ada, bob, cy):
        await player.run("daily")
        await club.win(player, 10)
    await bob.agree(await bob.send_id(await bob.run("shop"), routes.Buy(1).id()))
    await admin.run("host league", name="Winter")
    await enter(await host(club, name="Plate", length="1h"), ada, bob)
    await club.wait(DAY)
    await enter(await host(club, name="Cup", league="Winter"), ada, bob)
    await enter(await host(club, name="Vase", start="in 2h", buy_in="10", league="Winter"), bob, cy)
    club.stack("TS 9H 6D 9C 8S")
    await bob.run("blackjack", bet="50")
    return {
        Box.text_input: "10",
        "bonus": "300",
        Box.user_select: bob.actor,
        Box.role_select: prize,
        Box.file_upload: [("balances.csv", b"id,balance\n%d,500" % cy.id)],
    }


def faults(walk, jobs):
    kinds = (job if isinstance(job, type) else type(job) for job in jobs)
    found = {
        "not done": [kind.__name__ for kind in kinds if kind not in walk.worked],
        "dead ends": walk.dead_ends(),
        "option names": walk.option_names(),
    }
    return "\n".join(f"{fault}: {pformat(where)}" for fault, where in found.items() if where)


# The club itself fails a test in which a press goes unanswered, or an error is logged.


async def test_a_member_reaches_every_job_within_three_taps(ada, typing):
    walk = await Walk(ada, typing).go()
    assert not (found := faults(walk, A_MEMBERS_JOBS + A_MEMBER_AGREES)), found
    taps = {job: walk.fewest_taps(job) for job in A_MEMBERS_JOBS}
    assert not {job: number for job, number in taps.items() if not number or number > 3}
    assert not [route for route in walk.taps if isinstance(route, routes.HostTools | routes.Desk)]


@pytest.mark.parametrize(
    ("way_in", "jobs"), [(routes.HostTools, A_HOSTS_JOBS), (routes.Desk, A_STAFF_MEMBERS_JOBS)]
)
async def test_staff_reach_every_job_and_are_offered_no_other(sam, typing, way_in, jobs):
    walk = await Walk(sam, typing).go(way_in)
    assert not (found := faults(walk, jobs)), found
    for stop in walk.stops:
        assert not isinstance(stop.shown.refusal, no.PermissionNeeded), stop.path
        assert not re.search("/(casino|host)", stop.shown.text), stop.path


async def test_an_admin_reaches_every_job(club, admin, typing):
    await private_channel(club)
    walk = await Walk(admin, typing).go(routes.Desk)
    assert not (found := faults(walk, AN_ADMINS_JOBS)), found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("min_bet must be 5", {"min_bet"}),
        ("`name` is too long", {"name"}),
        ("Use `/host new like:`", {"like"}),
        ("Give it a name, like America/New_York or `all`", set()),
    ],
)
def test_an_option_name_is_noticed(text, found):
    assert option_names_in(text, {"name", "like"}) == found
