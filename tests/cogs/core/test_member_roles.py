"""The job that gives and takes roles, through all that Discord and members can do to it."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from unittest.mock import patch

import discord
import pytest
from simcord.backend.serializers import guild_create_payload

from casino import refusals as no
from casino.refusals import Trouble
from storage.schema import TABLES
from tests.cogs.admin.test_checkup import every_page
from tests.cogs.economy.test_seasons import has
from tests.cogs.economy.test_shop import ask, buy, stock
from tests.cogs.play.test_tables import bet
from tests.role_holders import each_role_is_held_by_its_recorded_holders

HOUR, DAY = 3600, 86_400
ROLE_CHANGES = "/guilds/*/members/*/roles/*"


async def for_a_day(club, role, *buyers, **terms):
    await stock(club, "role", role=role, length="1d", price="100", **terms)
    for buyer in buyers:
        await buy(buyer, "Champion")


def refuse(club, method="*"):
    club.env.inject_error(method, ROLE_CHANGES, status=403, code=50013, times=None)


async def leave_and_return(club, player, away_for=0):
    club.guild.remove_member(player.actor)
    await club.wait(away_for)
    club.guild.add_member(player.actor.user)


def mentions_of(club, player):
    rows = (row for table in TABLES for row in club.sql(f"SELECT * FROM {table}"))
    return [row for row in rows if str(player.id) in str(row)]


@contextmanager
def role_changes_go(club, through):
    """`through` is given the call, to make when it likes."""
    request = club.env.bot.http.request

    async def diverted(route, **kwargs):
        if "/members/" in route.path and "/roles/" in route.path:
            return await through(lambda: request(route, **kwargs))
        return await request(route, **kwargs)

    with patch.object(club.env.bot.http, "request", diverted):
        yield


def slow_role_changes(club, seconds):
    async def slowly(call):
        await club.env.external_wait(asyncio.sleep(seconds), reason="a slow call")
        return await call()

    return role_changes_go(club, slowly)


@asynccontextmanager
async def bot_removed(club):
    backend = club.env.backend
    backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    yield
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.get_guild(club.guild.id)))
    await club.env.settle()


async def test_a_role_that_ran_out_while_the_bot_was_removed_is_taken_on_its_return(
    club, ada, prize
):
    await for_a_day(club, prize, ada)
    async with bot_removed(club):
        with club.calls() as made:
            await club.wait(2 * DAY + 600)
        assert (has(club, ada, prize), made) == (True, [])
    await club.wait(1)
    assert not has(club, ada, prize)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_bought_role_comes_back_with_a_members_next_command(club, ada, prize, restart):
    await stock(club, "role", role=prize, price="100", per_member="1")
    await buy(ada, "Champion")
    await leave_and_return(club, ada)
    if restart:
        await club.restart()
    assert not has(club, ada, prize)
    await ada.run("balance")
    await club.wait(1)
    assert (has(club, ada, prize), ada.balance) == (True, 900)


@pytest.mark.parametrize(("away_for", "held"), [(HOUR, True), (DAY + 1, False)])
async def test_a_timed_role_comes_back_only_for_what_is_left(club, ada, prize, away_for, held):
    await for_a_day(club, prize, ada)
    await leave_and_return(club, ada, away_for)
    await ada.run("balance")
    await club.wait(1)
    assert has(club, ada, prize) == held
    await club.wait(DAY - HOUR)
    assert (has(club, ada, prize), club.sql("SELECT * FROM member_roles")) == (False, [])


async def test_a_role_that_has_gained_powers_does_not_come_back(club, ada, admin, prize):
    await for_a_day(club, prize, ada)
    await leave_and_return(club, ada)
    powers = discord.Permissions(ban_members=True).value
    club.env.backend.edit_role(club.guild.id, prize.id, {"permissions": powers})
    await ada.run("balance")
    await club.wait(1)
    assert not has(club, ada, prize)
    assert f"give it to 1 member. <@&{prize.id}> can moderate" in await every_page(admin)


async def test_a_holders_click_costs_no_more_than_anyone_elses(club, ada, bob, prize):
    await for_a_day(club, prize, ada)
    await bob.run("balance")
    await club.restart()
    db, costs = club.env.bot.casino.db, []
    for player in (club.admin, ada, bob):  # the first reads the server's language
        with club.calls() as made, patch.object(db, "transaction", wraps=db.transaction) as begun:
            await player.run("balance")
        costs.append((len(made), begun.call_count))
    assert costs[1] == costs[2] >= (1, 1)


async def test_a_role_that_an_admin_gave_is_never_taken(club, ada, prize):
    await for_a_day(club, prize)
    asked = await ask(ada, "Champion")
    with club.discord_down():
        await ada.agree(asked)
    club.env.backend.add_member_role(club.guild.id, ada.id, prize.id)
    await club.wait(2 * DAY)
    assert (has(club, ada, prize), club.sql("SELECT * FROM member_roles")) == (True, [])


@pytest.mark.parametrize("restart", [False, True])
async def test_a_role_whose_giving_was_never_answered_is_still_taken(club, ada, prize, restart):
    async def answer_lost(call):
        await call()
        raise TimeoutError

    with role_changes_go(club, answer_lost):
        await for_a_day(club, prize, ada)
    if restart:
        await club.crash()
    await club.wait(60)
    assert (has(club, ada, prize), ada.balance) == (True, 900)
    await club.wait(DAY)
    assert not has(club, ada, prize)


async def test_a_slow_role_change_holds_up_no_clock_and_no_other_member(club, prize):
    buyers = [club.join(f"buyer{number}") for number in range(6)]  # more than there are slots
    await for_a_day(club, prize, *buyers)
    await club.wait(DAY - 5)
    table = await club.open_table("baccarat")
    await bet(club.ada, table, banker="10")
    with slow_role_changes(club, 200):
        await club.wait(100)
        assert all(has(club, buyer, prize) for buyer in buyers)
        assert club.sql("SELECT COUNT(*) FROM rounds WHERE status = 'settled'") == [(1,)]
        await club.wait(110)
    assert not any(has(club, buyer, prize) for buyer in buyers)


async def test_a_role_that_is_bought_again_while_it_is_being_taken_stays(club, ada, prize):
    async def answered_late(call):
        await call()
        await club.env.external_wait(asyncio.sleep(20), reason="a slow answer")

    await for_a_day(club, prize, ada)
    with role_changes_go(club, answered_late):
        await club.wait(DAY + 1)
        await buy(ada, "Champion")
        await club.wait(60)
    assert (has(club, ada, prize), ada.balance) == (True, 800)


async def test_a_buyer_whose_role_is_slow_to_come_gets_it_once(club, ada, prize):
    await for_a_day(club, prize)
    with slow_role_changes(club, 40), club.calls() as made:
        answer = await ask(ada, "Champion")
        await ada.agree(answer)
        await club.wait(100)
    assert answer.times == [pytest.approx(club.now() - 60 + DAY, abs=2)]  # from when it came
    assert [call.method for call in made if "/members/" in call.path] == ["GET", "PUT"]


async def test_a_refusal_is_told_to_admins_until_it_is_mended(club, ada, bob, admin, prize):
    await for_a_day(club, prize, ada, bob)
    await admin.fill(await admin.run("casino shop"), "Change", on_sale="no")
    refuse(club)
    await club.wait(DAY + 5 * HOUR)
    assert club.admin_log().count((None, "role_failed")) == 1
    assert "/casino check" not in await ada.run("help")
    assert ["/casino check" in await admin.run("help") for _ in range(2)] == [True, False]
    assert f"could not take back <@&{prize.id}>" in await admin.run("casino log")
    assert "take it back from 2 members. Discord refused" in await admin.run("casino check")
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    assert not has(club, ada, prize)
    assert "All is in order" in await admin.run("casino check")


async def test_a_role_is_taken_as_soon_as_it_is_within_reach_again(club, ada, admin, prize):
    await for_a_day(club, prize, ada)
    club.env.backend.edit_role(club.guild.id, prize.id, {"position": 9})
    await club.wait(DAY + 60)
    assert "take it back from 1 member. Move my role above it" in await every_page(admin)
    await club.restart()
    club.env.backend.edit_role(club.guild.id, prize.id, {"position": 1})
    await club.wait(1)
    assert not has(club, ada, prize)


async def test_a_refused_sale_is_paid_back_and_leaves_the_role_alone(club, ada, prize):
    refuse(club)
    await for_a_day(club, prize, ada, ada)
    assert (ada.balance, club.admin_log().count((None, "role_failed"))) == (1000, 1)
    club.env.backend.faults.clear()
    club.env.backend.add_member_role(club.guild.id, ada.id, prize.id)
    await each_role_is_held_by_its_recorded_holders(club, [ada], by_hand=[(ada.id, prize.id)])


async def test_a_deleted_role_ends_its_records(club, ada, prize):
    await stock(club, "role", role=prize, price="100")
    await buy(ada, "Champion")
    club.env.backend.delete_role(club.guild.id, prize.id)
    await ada.run("balance")
    await club.wait(1)
    assert club.sql("SELECT role_id FROM role_records UNION SELECT role_id FROM member_roles") == []


@pytest.mark.parametrize(("mended_after", "taken"), [(DAY, True), (30 * DAY + 2 * HOUR, False)])
async def test_an_erased_members_id_is_kept_only_to_take_their_role(
    club, ada, prize, mended_after, taken
):
    await stock(club, "role", role=prize, price="100")
    await buy(ada, "Champion")
    refuse(club)
    asked = await ada.run("privacy delete")
    assert f"<@&{prize.id}>" in asked
    await ada.agree(asked)
    await club.wait(60)
    assert len(mentions_of(club, ada)) == 1
    await club.restart(down_for=mended_after)
    await club.wait(1)
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    assert (not has(club, ada, prize), mentions_of(club, ada)) == (taken, [])


async def test_a_role_bought_for_good_is_not_sold_to_a_member_who_is_getting_it_back(
    club, ada, prize
):
    await stock(club, "role", role=prize, price="100")
    first, second = [await ask(ada, "Champion") for _ in range(2)]
    await ada.agree(first)
    await club.wait(120)
    await leave_and_return(club, ada)
    assert (await ada.agree(second)).refusal == no.NoSale(Trouble.HAS_ROLE)
    assert await each_role_is_held_by_its_recorded_holders(club, []) == 1
