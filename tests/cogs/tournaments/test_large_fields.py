"""How a crowd is called to an event, and how a share of it is paid."""

import pytest

from cogs.tournaments.pings import FEW, NAMES_STAY
from tests.backend import a_crowd
from tests.cogs.tournaments.test_events import HOUR, WIN, enter, hand, host
from tests.cogs.tournaments.test_host_tools import editor, form
from views import routes


def crowd_of(club, size):
    return [club.join(f"guest{number}") for number in range(size)]


async def with_a_role(club, format):
    """An event that starts in an hour, and the role that it pings."""
    role, poster = club.guild.create_role("Regulars"), await host(club, format, start="in 1h")
    club.env.backend.edit_role(club.guild.id, role.id, {"mentionable": True})
    await club.admin.fill(await editor(club.admin), form("entry"), ping_role=role)
    return poster, role


async def pinged_at_the_start(club):
    await club.wait(HOUR - 60)
    since = len(club.env.http_requests)
    await club.wait(62)
    return [ids for _, ids in club.pings(since)]


@pytest.mark.parametrize("format", ["arena", "open"])
@pytest.mark.parametrize("size", [FEW, FEW + 1])
async def test_a_start_pings_the_role_and_names_only_a_few(club, format, size):
    (poster, role), players = await with_a_role(club, format), crowd_of(club, size)
    await enter(poster, *players)
    named = {player.id for player in players} if size <= FEW else set()
    assert await pinged_at_the_start(club) == [{role.id, *named}]


async def test_a_crowd_is_named_if_its_role_can_no_longer_be_pinged(club):
    (poster, role), players = await with_a_role(club, "arena"), crowd_of(club, FEW + 1)
    await enter(poster, *players)
    club.env.backend.delete_role(club.guild.id, role.id)
    assert await pinged_at_the_start(club) == [{player.id for player in players}]


@a_crowd
async def test_with_no_role_everyone_is_pinged_once_and_the_lists_are_then_removed(club):
    quiet, *players = crowd_of(club, 70)
    await quiet.run("tournament reminders", on=False)
    await enter(await host(club, start="in 1h"), quiet, *players)
    lists = await pinged_at_the_start(club)
    assert len(lists) == 2
    assert sorted(id for ids in lists for id in ids) == sorted(one.id for one in players)
    await club.wait(NAMES_STAY)
    *_, started = left = club.messages()
    assert len(left) == 3  # the announcement, the reminder and the start
    assert started.offers(routes.Play)
    assert started.offers(routes.StopReminders)
    assert not any("<@" in message.text for message in left)


async def test_a_share_of_the_qualifiers_is_paid_and_a_correction_keeps_the_places(club, admin):
    idle, *players = crowd_of(club, 24)
    poster = await host(club, rounds=1, length="1h", buy_in="100", split="Top 50 %")
    await enter(poster, idle, *players)
    for number, player in enumerate(players):
        await hand(player, poster, WIN, str(200 - number))
    await club.wait(HOUR + 6)
    prizes = [round(100 * (player.balance - 900)) for player in players]
    assert prizes[0] == 486_70  # 1,200 / 12, and 1,200 / (1 + 1/2 + … + 1/12)
    assert prizes[11:] == [132_22] + [0] * 11
    assert sum(prizes) == 2_400_00
    assert "7 more share" in club.messages()[-1].text

    await club.confirm(admin, "host disqualify", tournament="#1", member=players[0])
    assert [round(100 * (player.balance - 900)) for player in players] == [0, *prizes[:-1]]
