"""What a community had under way at an upgrade goes on to its end."""

from casino import refusals as no
from tests import invariants
from tests.cogs.challenges.matches import statuses
from tests.releases.play import play_open_round
from tests.releases.server import play_on
from tests.releases.test_data import DAY, each_release_of
from tests.role_holders import in_discord
from tests.teams import scores_follow_from_results

HOUR = 3600


@each_release_of("challenge")
async def test_a_challenge_pays_both_stakes_at_its_last_move(club, server, notes):
    assert (statuses(club), server.ada.balance, server.bob.balance) == (["playing"], 800, 800)
    await play_on(server, notes["waiting"])
    assert statuses(club) == ["finished"]
    assert sorted((server.ada.balance, server.bob.balance)) == [800, 1200]


@each_release_of("team_series")
async def test_a_race_is_scored_and_its_regulars_are_entered_in_the_next(club, server):
    await play_open_round([server.cy])
    await club.wait(2 * HOUR)
    assert club.sql("SELECT SUM(prize) FROM entrants") == [(300_00,)]
    assert scores_follow_from_results(club) == 2
    entered = "SELECT name, team FROM entrants JOIN accounts ON id = account_id"
    assert dict(club.sql(f"{entered} WHERE tournament_id = 2")) == {
        "ada": server.ravens.id,
        "bob": server.foxes.id,
        "cy": server.ravens.id,
    }
    invariants.regulars_are_in_order(club)


@each_release_of("open_drop")
async def test_a_drop_pays_the_places_that_were_left(club, server, notes):
    (post,) = (one for one in club.messages() if one.id == notes["message"])
    ada, bob, cy, di = server.ada, server.bob, server.cy, server.di
    answers = [await member.send_id(post, notes["collect"]) for member in (ada, bob, cy, di)]
    refusals = [answer and answer.refusal for answer in answers]
    assert refusals == [no.DropCollected(), None, None, no.DropClosed(empty=True)]
    assert (ada.balance, bob.balance, cy.balance) == (1100, 1100, 1100)
    assert "Every place is taken" in post


@each_release_of("staff")
async def test_the_log_channel_goes_on_from_its_last_line_and_staff_settle_an_order(
    club, server, notes
):
    await club.wait(5)
    (posted,) = club.messages(server.log_channel)
    assert "cy bought Film" in posted
    assert "bob" not in posted
    refused = await server.ada.send_id(posted, notes["settle"])
    assert refused.refusal == no.PermissionNeeded("manage_guild")
    form = await server.di.send_id(posted, notes["settle"])
    await server.di.submit(form, **club.held_by(form) | {"outcome": "refund"})
    assert (server.bob.balance, server.cy.balance) == (1000, 700)


@each_release_of("role_holders")
async def test_a_role_is_taken_from_each_holder_when_their_record_ends(club, server):
    ada, bob, cy, role = server.ada, server.bob, server.cy, server.role
    for member in (ada, bob, cy):  # Cy has it from an admin
        club.env.backend.add_member_role(server.guild.id, member.id, role.id)
    await club.wait(DAY - 2 * HOUR)
    assert in_discord(club, role.id) == {ada.id, bob.id, cy.id}
    await club.wait(2 * HOUR)
    assert in_discord(club, role.id) == {ada.id, cy.id}
    await club.win(server.di, 50)
    await club.confirm(server.boss, "casino season")
    await club.wait(60)
    assert in_discord(club, role.id) == {cy.id, server.di.id}
