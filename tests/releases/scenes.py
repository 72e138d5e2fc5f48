"""Each scene leaves a database in the middle of something, and returns notes for the tests.

`waiting` in the notes is the presses that are still to come, in order, as a member and an id.
"""

import json

from tests.releases import errands
from tests.releases.play import bet, deal_until, finish, latest, play_out, start_event


class Unlucky(Exception):
    """The cards did not fall as the scene needs, so it is played again with others."""


def _need(shown, *labels):
    if not set(labels) <= set(shown.labels):
        raise Unlucky


def _presses(table, *presses):
    return [[player.actor.name, table.button(label)["custom_id"]] for player, label in presses]


async def evening(server):
    """A finished season, an open hand, a table, and an open and a live tournament."""
    club, ada, bob, cy, boss = server.club, server.ada, server.bob, server.cy, server.boss
    await errands.solo_play(ada)
    await club.confirm(boss, "casino season")
    await ada.run("daily")
    terms = {"game": "blackjack", "buy_in": "50", "rounds": 2}
    await boss.run("host create", name="Weekend", format="open", re_entry=True, **terms)
    for player in (ada, bob):
        await player.run("tournament join", tournament="Weekend")
        table = await player.run("tournament play", tournament="Weekend")
        await player.press(table, "Deal")
        await finish(player, table)
    await errands.questions(server)

    table = await club.open_table("blackjack", cy)
    while "Insure less" not in table.labels:
        await finish(cy, table)
        await cy.submit(await cy.press(table, "Change bet"), main="5")
        await club.wait(0 if "Stand" in table.labels or "Insure" in table.labels else 20)
        table = club.table(cy.channel)
    insurance = await cy.press(table, "Insure less")
    await cy.submit(insurance, amount="too much")
    await boss.run("host create", name="Showdown", format="live", max_entrants=2, **terms)
    for player in (ada, bob):
        await player.run("tournament join", tournament="Showdown")
    live = club.table(ada.channel)
    await ada.press(live, "Bet")
    hand = await deal_until(ada, "Stand", "madness")
    await boss.run("casino void", round=club.sql("SELECT MAX(id) FROM rounds")[0][0])
    waiting = {"hand": (hand, "Stand"), "table": (table, "No insurance"), "live": (live, "Bet")}
    return {
        "waiting": {name: on.button(label)["custom_id"] for name, (on, label) in waiting.items()},
        "balances": {one.actor.name: str(one.balance) for one in (ada, bob, cy, boss)},
        "final standings": (await ada.run("leaderboard", season=1)).text.splitlines()[2],
    }


async def _to_a_second_step(server, arena):
    """Ada, Bob and Cy have hit. Ada has now chosen to hit again, and the others have not chosen."""
    for player in (server.ada, server.bob, server.cy):
        _need(arena, "Hit")
        await player.press(arena, "Hit")
    _need(arena, "Hit")
    await server.ada.press(arena, "Hit")
    await server.ada.submit(await server.ada.press(arena, "My seat"))
    return {"waiting": _presses(arena, (server.bob, "Stand"), (server.cy, "Stand"))}


async def arena_event(server):
    """Its last round is at its second step. Di has never turned up, and is not waited for."""
    players = [server.ada, server.bob, server.cy]
    await start_event(server, [*players, server.di], format="arena", rounds=2)
    arena = latest(server, "· arena")
    for last_round in (False, True):
        for player, amount in zip(players, ("100", "60", "30"), strict=True):
            await bet(player, arena, amount)
        if not last_round:
            await server.club.wait(20)
            _need(arena, "Stand")
            for player in players:
                await player.press(arena, "Stand")
            await server.club.wait(12)
            _need(arena, "Change bet")
    return await _to_a_second_step(server, arena)


async def skill_event(server):
    """A second step in an arena that is scored by skill, where each choice has its time."""
    players = [server.ada, server.bob, server.cy]
    await start_event(server, players, format="arena", scoring="skill", rounds=1)
    await server.club.wait(20)
    return await _to_a_second_step(server, latest(server, "· arena"))


async def wallet_arena(server):
    """Ada, Bob and Cy have nets from one round. Ada and Di have bets down on the next."""
    await server.ada.run("table open", game="blackjack", style="arena")
    arena, players = latest(server, "· arena"), [server.ada, server.bob, server.cy]
    for player, amount in zip(players, ("100", "60", "30"), strict=True):
        await bet(player, arena, amount)
    await server.club.wait(20)
    _need(arena, "Stand")
    for player in players:
        await player.press(arena, "Stand")
    nets = {name: balance - 1000_00 for name, balance in server.balances().items()}
    if not all(nets.values()):
        raise Unlucky
    await bet(server.ada, arena, "40")
    await bet(server.di, arena, "15")
    return {
        "nets": nets,
        "bets": {"ada": 40_00, "di": 15_00, "bob": 5_00},
        "waiting": _presses(arena, (server.bob, "Bet 5")),
    }


async def _qualify(server, **terms):
    """One round of an event whose best two go on to a final of two rounds."""
    players = [server.ada, server.bob, server.cy]
    await start_event(server, players, rounds=1, finalists=2, final_rounds=2, **terms)
    amounts = dict(zip(players, ("100", "60", "30"), strict=True))
    if terms["format"] == "arena":
        arena = latest(server, "· arena")
        for player, amount in amounts.items():
            await bet(player, arena, amount)
        _need(arena, "Stand")
        for player in players:
            await player.press(arena, "Stand")
    else:
        for player, amount in amounts.items():
            table = await player.run("tournament play", tournament="Cup")
            await bet(player, table, amount)
            await finish(player, table)
    stacks = {name: stack for name, (_, _, stack) in server.results().items()}
    if len(set(stacks.values())) < len(players):
        raise Unlucky
    first, second, left_out = sorted(stacks, key=stacks.get, reverse=True)
    return {"finalists": [first, second], "left out": left_out}


async def between_stages(server):
    """An arena is over, and its final is some hours off."""
    notes = await _qualify(server, format="arena", final_start="in 5h")
    await server.club.wait(60)
    return notes


async def final_after_an_arena(server):
    """The last round of a live final has been dealt."""
    notes = await _qualify(server, format="arena")
    await server.club.wait(31)
    table = server.club.table(server.channel)
    finalists = [server.members[name] for name in notes["finalists"]]
    for last_round in (False, True):
        for player, amount in zip(finalists, ("70", "20"), strict=True):
            await bet(player, table, amount)
        _need(table, "Stand")
        if not last_round:
            await play_out(finalists, table)
    (to_play,) = (one for one in finalists if f"👉 {one.actor.name}" in table)
    return notes | {"waiting": _presses(table, (to_play, "Stand"))}


async def final_after_open_play(server):
    """A live final with open betting. One has made a secret bet, and it is the other's turn."""
    notes = await _qualify(server, format="final", length="10m", betting="open")
    await server.club.wait(601)
    table = server.club.table(server.channel)
    finalists = [server.members[name] for name in notes["finalists"]]
    first, second = sorted(finalists, key=lambda one: f"👉 {one.actor.name}" not in table)
    await first.submit(await first.press(table, "Secret bet"), main="137")
    return notes | {"secret bet": first.actor.name, "waiting": _presses(table, (second, "Bet"))}


async def community(server):
    """A league with one event played, a role held for a day, and an order to hand over."""
    club, ada, bob, boss = server.club, server.ada, server.bob, server.boss
    await errands.set_up(server, "Events", title_qualifiers="1", title_rounds="1")
    await boss.run("host league", name="Winter")
    players = [ada, bob, server.cy]
    await start_event(server, players, format="open", rounds=1, length="10m", league="Winter")
    for player, amount in zip(players, ("100", "60", "30"), strict=True):
        table = await player.run("tournament play", tournament="Cup")
        await bet(player, table, amount)
        await finish(player, table)
    await club.wait(601)
    points = dict(club.sql("SELECT name, points FROM entrants JOIN accounts ON id = account_id"))
    if len(set(points.values())) < len(players):
        raise Unlucky

    stock = await boss.run("casino shop")
    await boss.fill(stock, "Add role", role=server.role, length="1d", price="100")
    await boss.fill(stock, "Add reward", name="Film", price="300")
    for player, item in ((ada, "Champion"), (bob, "Film")):
        await player.press(await player.press(await player.run("shop"), item), "Buy")
    assert server.has_role(ada)
    return {
        "points": points,
        "orders": (await boss.run("casino shop")).button("Orders")["custom_id"],
        "balances": server.balances(),
    }


async def house_rules(server):
    """No setting is at its default."""
    defaults = await server.house_rules()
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
        "Tables": {
            "private_hands": "yes",
            "hints": "no",
            "pace": "brisk",
        },
        "Season": {
            "season_monthly": "yes",
            "season_reset": "yes",
            "season_board": "chips",
            "season_role": server.role,
        },
        "Events": {"title_qualifiers": "3", "title_rounds": "7", "rake": "5"},
        "Limits": {"bonus_ceiling": "9000", "account_age": "2", "member_age": "1"},
        "Extras": {"puzzle": "no", "missions": "no", "achievements": "no", "shop": "no"},
        "Blackjack": {"min_bet": "6", "max_bet": "600"},
        "Baccarat": {"open": "no"},
        "Calendar": {
            "language": "de",
            "time_zone": "Europe/Paris",
            "announcements": server.channel,
        },
    }
    await server.boss.run("casino settings", game="madness", min_side_bet="2", max_side_bet="20")
    for part, boxes in changes.items():
        await errands.set_up(server, part, **boxes)
    ((stored,),) = server.club.sql("SELECT rules FROM servers WHERE id = ?", server.guild.id)
    return {
        "defaults": defaults,
        "changed": await server.house_rules(),
        "stored": json.loads(stored),
    }


SCENES = (
    evening,
    arena_event,
    skill_event,
    wallet_arena,
    between_stages,
    final_after_an_arena,
    final_after_open_play,
    community,
    house_rules,
    errands.other_screens,
)
# These are dealt to the end already, so the release itself can say how they must end.
FORETOLD = (arena_event, skill_event, final_after_an_arena)
