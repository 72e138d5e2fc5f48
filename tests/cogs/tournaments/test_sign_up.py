"""The waiting list, members who leave the server, and word that an event is off."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest

from casino import refusals as no
from tests import invariants
from tests.cogs.core.test_membership import gateway
from tests.cogs.tournaments.test_events import DAY, HOUR, WIN, enter, hand, host
from tests.cogs.tournaments.test_gathering import pinged
from tests.cogs.tournaments.test_leagues import event
from tests.readers import Note


@pytest.fixture
def di(club):
    return club.join("di")


def field(club):
    rows = club.sql(
        "SELECT name FROM entrants JOIN accounts ON accounts.id = account_id "
        "WHERE withdrawn = 0 AND tournament_id = (SELECT MAX(id) FROM tournaments)"
    )
    return {name for (name,) in rows}


def queue(club):
    sql = "SELECT name FROM waiting JOIN accounts ON accounts.id = account_id ORDER BY waiting.id"
    return [name for (name,) in club.sql(sql)]


async def full(club, entrants, waiting, format="open", **options):
    options = {"start": "in 1d", "buy_in": "100", "max_entrants": len(entrants)} | options
    poster = await host(club, format, **options)
    await enter(poster, *entrants)
    for player in waiting:
        await player.run("tournament join")
    await club.wait(1)
    assert queue(club) == [player.actor.name for player in waiting]
    return poster


@asynccontextmanager
async def slow_answers(club):
    """Within it, the gateway says nothing of who is a member."""
    answer, ask = asyncio.Event(), club.env.bot.ws.request_chunks

    async def request_chunks(*args, **options):
        await club.env.external_wait(answer.wait(), reason="a slow gateway")
        await ask(*args, **options)

    with patch.object(club.env.bot.ws, "request_chunks", request_chunks):
        yield
        answer.set()
        await club.wait(1)


@pytest.mark.parametrize("rounds_old", [0, 2])
async def test_nobody_is_charged_into_an_arena_that_has_begun(club, ada, bob, cy, di, rounds_old):
    await full(club, [ada, bob, cy], [di], "arena")
    await club.admin.run("host start", tournament="Cup")
    while club.sql("SELECT played FROM tournaments") != [(rounds_old,)]:
        await club.wait(5)
    assert (await di.run("tournament join")).refusal == no.TournamentFull(3)
    await club.confirm(club.admin, "host disqualify", tournament="Cup", member=cy)
    await club.wait(1)
    assert (di.balance, field(club), queue(club)) == (1000, {"ada", "bob"}, [])
    assert Note.ENTERED in (await di.run("tournament join")).notes  # which is theirs to choose


async def test_the_list_closes_when_open_play_is_nearly_over(club, ada, bob, cy):
    await full(club, [ada, bob], [cy], start="now", length="5h")
    await club.wait(4 * HOUR + 120)
    assert queue(club) == []
    assert (await cy.run("tournament join")).refusal == no.TournamentFull(2)
    await ada.run("tournament leave")
    await club.wait(1)
    assert cy.balance == 1000


async def test_a_member_who_has_left_gives_way_to_one_who_wants_the_place(club, ada, bob, cy):
    await full(club, [ada, bob], [])
    club.guild.remove_member(bob.actor)
    await cy.run("tournament join")
    await club.wait(1)
    assert (field(club), bob.balance, cy.balance) == ({"ada", "cy"}, 1000, 900)
    assert pinged(club) == [{cy.id}]
    club.guild.add_member(bob.actor.user)
    await ada.run("tournament leave")
    assert Note.ENTERED in (await bob.run("tournament join")).notes


@pytest.mark.parametrize(("leaves_after", "found_within"), [(60, HOUR), (DAY - 120, 110)])
async def test_so_does_one_who_leaves_while_others_wait(
    club, ada, bob, cy, leaves_after, found_within
):
    await full(club, [ada, bob], [cy], "arena")
    await club.wait(leaves_after)
    club.guild.remove_member(bob.actor)
    await club.restart()
    await club.wait(found_within)
    assert (field(club), bob.balance) == ({"ada", "cy"}, 1000)
    invariants.no_deadline_is_orphaned(club)


async def test_one_who_has_played_and_left_gives_way_without_their_buy_in(club, ada, bob, cy):
    await hand(bob, await full(club, [ada, bob], [], start="now"), WIN)
    club.guild.remove_member(bob.actor)
    await cy.run("tournament join")
    await club.wait(1)
    assert (field(club), bob.balance) == ({"ada", "cy"}, 900)


async def test_a_table_is_not_filled_and_started_by_one_who_has_left(club, ada, bob, cy):
    await enter(await host(club, "live", max_entrants=2, buy_in="100"), bob)
    club.guild.remove_member(bob.actor)
    await ada.run("tournament join")
    assert (club.sql("SELECT status FROM tournaments"), bob.balance) == ([("waiting",)], 1000)
    await cy.run("tournament join")
    assert (club.sql("SELECT status FROM tournaments"), field(club)) == ([("live",)], {"ada", "cy"})


async def test_a_member_who_has_left_is_not_entered_from_the_list(club, ada, bob, cy, di):
    await full(club, [ada, bob], [cy, di])
    club.guild.remove_member(cy.actor)
    await ada.run("tournament leave")
    await club.wait(1)
    assert (field(club), queue(club), cy.balance) == ({"bob", "di"}, [], 1000)
    assert pinged(club) == [{di.id}]


async def test_while_discord_is_asked_play_goes_on_and_nobody_jumps_the_list(
    club, ada, bob, cy, di
):
    await full(club, [ada, bob], [cy])
    async with slow_answers(club):
        await ada.run("tournament leave")
        await club.wait(1)
        assert Note.ENTERED not in (await di.run("tournament join")).notes
        await club.win(ada, 50)
        await club.confirm(club.admin, "host edit", tournament="Cup", start="in 2d")
        await club.wait(1)
        assert (ada.balance, pinged(club), field(club)) == (1050, [{bob.id}], {"bob"})
    assert (field(club), queue(club)) == ({"bob", "cy"}, ["di"])


async def test_an_event_that_starts_while_discord_is_asked_takes_nobody(club, ada, bob, cy, di):
    await full(club, [ada, bob, cy], [di], "arena")
    async with slow_answers(club):
        await ada.run("tournament leave")
        await club.wait(1)
        await club.admin.run("host start", tournament="Cup")
    assert (field(club), di.balance) == ({"bob", "cy"}, 1000)


async def test_without_an_answer_the_last_one_stands(club, ada, bob, cy, di):
    await full(club, [ada, bob], [cy, di])
    club.guild.remove_member(cy.actor)
    await ada.run("leaderboard")
    with gateway(club, answers=False):
        club.env.inject_error("GET", "/guilds/*/members/*", times=None)
        await ada.run("tournament leave")
        await club.wait(30)
        assert field(club) == {"bob"}
        await club.wait(HOUR + 300)
    assert (field(club), cy.balance) == ({"bob", "di"}, 1000)


async def test_a_rush_for_the_list_costs_one_look_up_a_minute(club, ada, bob):
    await full(club, [ada, bob], [])
    with gateway(club) as asked:
        for number in range(10):
            await club.join(f"m{number}").run("tournament join")
            await club.wait(10)
    assert len(asked) == 2


async def test_one_who_cannot_pay_is_passed_over_and_keeps_their_turn(club, ada, bob, cy, di):
    await full(club, [ada, bob], [cy])
    await club.win(cy, -1000)
    await ada.run("tournament leave")
    assert Note.ENTERED in (await di.run("tournament join")).notes
    await cy.run("daily")
    await di.run("tournament leave")
    await club.wait(1)
    assert (field(club), cy.balance) == ({"bob", "cy"}, 100)


@pytest.mark.parametrize("format", ["open", "arena"])
@pytest.mark.parametrize("started", [False, True])
async def test_cancelling_pings_the_entrants_and_those_who_wait(
    club, ada, bob, cy, di, format, started
):
    await full(club, [ada, bob, cy], [di], format)
    await cy.run("tournament reminders", on=False)
    if started:
        await club.admin.run("host start", tournament="Cup")
        await club.wait(1)
    before = len(club.pings())
    await club.confirm(club.admin, "host cancel", tournament="Cup")
    await club.wait(1)
    ((text, told),) = club.pings()[before:]
    still_waits = format == "open" or not started
    assert told == {ada.id, bob.id} | ({di.id} if still_waits else set())
    assert "is called off. Any buy-ins went back." in text
    invariants.no_deadline_is_orphaned(club)


async def test_an_only_entrant_is_pinged_when_nobody_else_comes(club, ada):
    await enter(await host(club, "live", start="in 1h"), ada)
    await club.wait(HOUR + 1)
    text, told = club.pings()[-1]
    assert ("is called off" in text, told) == (True, {ada.id})


async def test_the_championship_seat_of_one_who_has_left_passes_down(club, ada, bob, cy, admin):
    await admin.run("host league", name="Winter", events=1, seats=2)
    await event(club, [ada, bob, cy], league="Winter")
    await club.wait(60)
    assert field(club) == {"ada", "bob"}
    club.guild.remove_member(bob.actor)
    await club.wait(DAY + 60)
    assert field(club) == {"ada", "cy"}
