"""Each scene leaves a database in the middle of something, and returns notes for the tests.

`waiting` in the notes is the presses that are still to come, in order, as a member and an id.
`message` is the id of one that Discord must still have.

These are the scenes of the next record. One whose data an earlier record already holds is dropped,
and its tests go on running on that record.
"""

import json

from tests.cogs.challenges.matches import begin, settle_in
from tests.cogs.economy.test_shop import buy, stock
from tests.cogs.tournaments.test_teams import team_event
from tests.releases import errands
from tests.releases.play import (
    Unlucky,
    bet,
    finish,
    finish_together,
    need,
    play_open_round,
    play_out,
    start_event,
)
from views import routes


def _presses(table, *presses):
    return [[player.actor.name, table.button(label)["custom_id"]] for player, label in presses]


async def _to_a_second_step(server, arena):
    """Ada, Bob and Cy have hit. Ada has now chosen to hit again, and the others have not chosen."""
    for player in (server.ada, server.bob, server.cy):
        need(arena, "Hit")
        await player.press(arena, "Hit")
    need(arena, "Hit")
    await server.ada.press(arena, "Hit")
    return {"waiting": _presses(arena, (server.bob, "Stand"), (server.cy, "Stand"))}


async def arena_event(server):
    """Its last round is at its second step. Di has never turned up, and is not waited for."""
    players = [server.ada, server.bob, server.cy]
    await start_event(server, [*players, server.di], format="arena", rounds=2)
    arena = server.club.table()
    for last_round in (False, True):
        for player, amount in zip(players, ("100", "60", "30"), strict=True):
            await bet(player, arena, amount)
        if not last_round:
            await server.club.wait(20)
            need(arena, "Stand")
            for player in players:
                await player.press(arena, "Stand")
            await server.club.wait(12)
            need(arena, "Change bet")
            await server.ada.press(arena, routes.OwnSeat)
    return await _to_a_second_step(server, arena)


async def final_after_an_arena(server):
    """The best two of an arena have been dealt the last round of their live final."""
    players = [server.ada, server.bob, server.cy]
    await start_event(server, players, format="arena", rounds=1, finalists=2, final_rounds=2)
    arena = server.club.table()
    for player, amount in zip(players, ("100", "60", "30"), strict=True):
        await bet(player, arena, amount)
    need(arena, "Stand")
    for player in players:
        await player.press(arena, "Stand")
    stacks = {server.members[name]: stack for name, (_, _, stack) in server.results().items()}
    if len(set(stacks.values())) < len(players):
        raise Unlucky
    finalists = sorted(stacks, key=stacks.get, reverse=True)[:2]

    await server.club.wait(31)
    table = server.club.table(server.channel)
    for last_round in (False, True):
        for player, amount in zip(finalists, ("70", "20"), strict=True):
            await bet(player, table, amount)
        need(table, "Stand")
        if not last_round:
            await play_out(finalists, table)
    (to_play,) = (one for one in finalists if f"👉 {one.actor.name}" in table)
    return {"waiting": _presses(table, (to_play, "Stand"))}


async def challenge(server):
    """Ada and Bob play for 200. The last round is dealt, and only Bob has yet to choose."""
    club, ada, bob = server.club, server.ada, server.bob
    await settle_in(club, ada, bob)
    match = await begin(ada, bob, 200)
    for _ in range(4):
        await ada.press(match, "Bet 50")
        await bob.press(match, "Bet 10")
        await finish_together([ada, bob], match)
    if abs(match.match_stacks["ada"] - match.match_stacks["bob"]) in (0, 40):  # it could end level
        raise Unlucky
    await ada.press(match, "Bet 50")
    await bob.press(match, "Bet 10")
    need(match, "Stand")
    await ada.press(match, "Stand")
    return {"waiting": _presses(match, (bob, "Stand"))}


async def team_series(server):
    """The first night of a weekly race. All three are regulars, and Cy has yet to play."""
    club, players = server.club, [server.ada, server.bob, server.cy]
    terms = {"buy_in": "100", "length": "2h", "weekly": True}
    poster = await team_event(club, [server.ravens, server.foxes], **terms)
    for player in players:
        await player.press(poster, routes.JoinSeries)
    await server.boss.run("host start", tournament="Cup")
    await club.wait(1)
    await play_open_round(players[:2])
    return {}


async def open_drop(server):
    """100 each for three. Ada has taken the first place."""
    await server.boss.run("casino drop", amount="100", places=3)
    post = server.club.messages()[-1]
    await server.ada.press(post, routes.CollectDrop)
    await server.club.wait(5)
    return {"message": post.id, "collect": post.button(routes.CollectDrop)["custom_id"]}


async def staff(server):
    """Di is staff. The log channel has Bob's order, and has yet to hear of Cy's."""
    club = server.club
    await stock(club, "reward", name="Film", price="300")
    await club.set_up("Staff", staff_role=server.stewards, log_channel=server.log_channel)
    await buy(server.bob, "Film")
    await club.wait(5)
    posted = club.messages(server.log_channel)[-1]
    await buy(server.cy, "Film")
    assert "Order 2" not in club.messages(server.log_channel)[-1]
    return {"settle": posted.button("Settle 1")["custom_id"]}


async def role_holders(server):
    """Ada has the role as the season's champion, and Bob has bought it for a day."""
    club = server.club
    await club.settings(season_role=server.role)
    await finish(server.ada, await server.ada.run("blackjack", bet="50"))
    if server.ada.balance <= 1000:
        raise Unlucky
    await club.confirm(server.boss, "casino season")
    await stock(club, "role", role=server.role, length="1d", price="100")
    await buy(server.bob, "Champion")
    await club.wait(5)
    assert server.has_role(server.ada) and server.has_role(server.bob)
    return {}


async def community(server):
    """A league with one event played, a role held for a day, and an order to hand over."""
    club, ada, bob, boss = server.club, server.ada, server.bob, server.boss
    await club.any_event_counts()
    await boss.run("host league", name="Winter")
    players = [ada, bob, server.cy]
    await start_event(server, players, format="open", rounds=1, length="10m", league="Winter")
    await play_open_round(players)
    await club.wait(601)
    points = dict(club.sql("SELECT name, points FROM entrants JOIN accounts ON id = account_id"))
    if len(set(points.values())) < len(players):
        raise Unlucky

    await stock(club, "role", role=server.role, length="1d", price="100")
    await stock(club, "reward", name="Film", price="300")
    await buy(ada, "Champion")
    await buy(bob, "Film")
    assert server.has_role(ada)
    return {
        "points": points,
        "orders": (await boss.run("casino shop")).button("Orders")["custom_id"],
        "balances": server.balances(),
    }


async def house_rules(server):
    """No setting is at its default."""
    defaults = await server.house_rules()
    await server.ada.run("daily")
    await server.boss.run("casino lobby")
    changes = {
        "Chips": {
            "starting_chips": "2500",
            "daily_bonus": "300",
            "give_cap": "50",
            "receive_cap": "75",
            "currency": "shells",
        },
        "Access": {"channels": [server.channel], "play_role": server.role},
        "Staff": {"staff_role": server.stewards, "log_channel": server.log_channel},
        "Tables": {
            "private_hands": "yes",
            "hints": "no",
            "pace": "brisk",
            "challenges": "no",
        },
        "Season": {
            "season_monthly": "yes",
            "season_reset": "yes",
            "season_board": "chips",
            "season_role": server.role,
        },
        "Events": {"title_qualifiers": "3", "title_rounds": "7", "rake": "5"},
        "Limits": {"bonus_ceiling": "9000", "account_age": "2", "member_age": "1"},
        "Extras": dict.fromkeys(("puzzle", "missions", "achievements", "shop", "pictures"), "no"),
        "Blackjack": {"min_bet": "6", "max_bet": "600"},
        "Baccarat": {"open": "no"},
        "Calendar": {
            "language": "de",
            "time_zone": "Europe/Paris",
            "announcements": server.channel,
        },
    }
    await server.boss.run("casino settings", game="madness", min_side_bet="2", max_side_bet="20")
    roles = await server.boss.send_id(await server.boss.run("help"), routes.BonusRoles().id())
    await server.boss.fill(roles, routes.BonusRoleForm, role=server.ravens, bonus="450")
    for part, boxes in changes.items():
        await server.club.set_up(part, **boxes)
    ((stored,),) = server.club.sql("SELECT rules FROM servers WHERE id = ?", server.guild.id)
    return {
        "defaults": defaults,
        "changed": await server.house_rules(),
        "stored": json.loads(stored),
    }


SCENES = (
    *errands.SCENES,
    arena_event,
    final_after_an_arena,
    challenge,
    team_series,
    open_drop,
    staff,
    role_holders,
    community,
    house_rules,
)
# These are dealt to the end already, so the release itself can say how they must end.
FORETOLD = (arena_event, final_after_an_arena, challenge)
