"""What a newcomer tries in the demo: typed commands, its roles and its clock."""

from pathlib import Path

import pytest

from cli.demo.server import open_demo
from tests.backend import peek


@pytest.fixture
async def demo():
    async with open_demo(Path("demo.db")) as demo:
        yield demo


def sql(query):
    return peek(Path("demo.db"), query)


async def test_a_typed_gift_arrives_however_it_is_written(demo):
    player, channel = demo.preview.viewers[0], demo.preview.channel
    for typed in ("member:@guest1 amount:5", "@Guest1 amount:5", "guest1 5"):
        await player.send(channel, f"/give {typed}")
    assert sql("SELECT name, received FROM accounts WHERE received > 0") == [("guest1", 15_00)]
    assert "no “nobody” here" in (await player.send(channel, "/give nobody 5")).content
    assert "amount" in (await player.send(channel, "/give guest1")).content


async def host(demo, terms):
    admin, channel = demo.preview.viewers[1], demo.preview.channel
    asked = await admin.send(channel, f"/host create name:Cup game:blackjack rounds:5 {terms}")
    if not sql("SELECT id FROM tournaments"):
        await admin.click(asked, custom_id=asked.components[0]["components"][-1]["custom_id"])


@pytest.mark.parametrize("terms", ["format:open length:2h", "format:live"])
async def test_guests_play_an_event_that_the_clock_passes_and_its_role_is_won(demo, terms):
    await host(demo, f"{terms} start:in 3 hours champion_role:@Champion")
    await demo.grant("day")
    assert sql("SELECT status FROM tournaments") == [("done",)]
    assert sql("SELECT COUNT(*) FROM entrants WHERE place > 0") == [(6,)]
    guild = demo.preview.channel.guild
    members = demo.env.backend.get_guild(guild.id).members
    holders = {id for id, one in members.items() if guild.roles["Champion"].id in one.role_ids}
    firsts = sql("SELECT user_id FROM entrants JOIN accounts ON id = account_id WHERE place = 1")
    assert holders == {id for (id,) in firsts if len(firsts) <= 2}  # or else there is no title


async def test_the_clock_stops_where_the_players_own_event_begins(demo):
    await host(demo, "format:arena start:in 3 hours")
    await demo.preview.viewers[0].send(demo.preview.channel, "/tournament join Cup")
    before = demo.env.now()
    assert "your time to play in Cup" in (await demo.grant("day"))["note"]
    assert sql("SELECT status, played FROM tournaments") == [("live", 0)]
    assert (demo.env.now() - before).total_seconds() == pytest.approx(3 * 3600, abs=120)


async def test_a_team_night_has_guests_on_both_sides_and_asks_the_player_for_theirs(demo):
    player, channel = demo.preview.viewers[0], demo.preview.channel
    for _ in range(2):  # the second time, its name is in use
        await demo.grant("teams")
    await demo.grant("minute")
    asked = await player.send(channel, "/tournament join")
    await player.click(asked, label="Foxes")
    assert sql("SELECT COUNT(*) FROM entrants GROUP BY team ORDER BY team") == [(9,), (10,)]
    assert sql("SELECT status FROM tournaments") == [("live",)]


@pytest.mark.parametrize("whom", ["", "member:@guest7 game:baccarat"])
async def test_a_guest_accepts_a_challenge_and_plays_it(demo, whom):
    await demo.preview.viewers[0].send(demo.preview.channel, f"/challenge stake:200 {whom}")
    for _ in range(60):
        await demo._guests.act(only_challenges=True)
        await demo.env.advance_time(4)
    results = "SELECT name, net FROM challenge_players JOIN accounts a ON a.id = account_id"
    assert dict(sql(results)) == {"player": -200_00, "guest7" if whom else "guest1": 200_00}


async def test_there_is_staff_to_view_as_and_guests_leave_a_drops_last_place(demo):
    (player, admin, staff), channel = demo.preview.viewers, demo.preview.channel
    assert "Desk" in str((await staff.send(channel, "/help")).components)
    assert "Desk" not in str((await player.send(channel, "/help")).components)
    await admin.send(channel, "/casino drop amount:100 places:3")
    for _ in range(4):
        await demo._guests.act()
    assert sql("SELECT taken FROM drops") == [(2,)]
