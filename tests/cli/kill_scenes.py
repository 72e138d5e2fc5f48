"""Challenges and a weekly team event, for the kill test to cut short."""

import asyncio
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

from benchmarks import scenes
from benchmarks.players import Player
from casino import house_rules
from casino.challenges import offers
from casino.house_rules import HouseRules
from casino.tournaments.host import hosting
from casino.tournaments.signup import regulars
from casino.upkeep import servers
from cogs.core.permissions import PERMISSIONS
from storage import deadlines
from storage.deadlines import Kind
from storage.tournaments.tournaments import Team
from tests.backend import peek
from tests.rivals import each_challenge_is_paid_as_it_was_played
from tests.teams import scores_follow_from_results
from views import routes

DUELS, SERIES = 40, 1_000  # servers
RIVALS, REGULARS = (50, 51), range(200, 225)
TEAMS = (Team(7, "Ravens"), Team(8, "Foxes"))
PLENTY = 10**10


async def furnish(casino):
    await servers.joined(casino, DUELS)
    async with casino.db.transaction(DUELS) as tx:
        rules = HouseRules(starting_chips=PLENTY, give_cap=PLENTY, receive_cap=PLENTY)
        await house_rules.save(tx, rules)
    for user in RIVALS:
        await Player(casino, user, DUELS).sit()
    async with casino.db.transaction(DUELS) as tx:
        await tx.run("UPDATE accounts SET opened_at = 0 WHERE server_id = ?", DUELS)


async def offer_a_last_round(casino, life):
    """So that one life can hold a challenge's acceptance, its play and its payout."""
    caller = replace(Player(casino, RIVALS[0], DUELS).caller(), channels=(10_000 + life,))
    await offers.offer(casino, caller, None, stake="100")
    async with casino.db.transaction(DUELS) as tx:
        await tx.run("UPDATE challenges SET played = 4 WHERE status = 'offered'")


async def end_a_week(casino, server):
    """Its end pays the prizes, scores the teams, and enters the regulars in the next."""
    await servers.joined(casino, server)
    terms = {"name": "Weekly", "game": "blackjack", "format": "open", "buy_in": "10"}
    terms |= {"weekly": True, "teams": TEAMS, "team_results": 2}
    await hosting.draft(casino, Player(casino, 1, server).caller(), None, terms, may_mint=False)
    for user in REGULARS:
        roles = frozenset({TEAMS[user % 2].role_id})
        caller = replace(Player(casino, user, server).caller(), roles=roles)
        event = (await regulars.join(casino, caller, "Weekly", price=10_00)).event
    async with casino.db.transaction(server) as tx:
        await tx.run("UPDATE entrants SET played = 20 - seat % 5 WHERE server_id = ?", server)
        await deadlines.put(tx, Kind.TOURNAMENT, event.id, tx.now, None)


async def keep_duelling(discord, folder):
    """One press each at a time, to keep under the bot's limit."""
    while True:
        offered = scenes.read(folder, "SELECT id FROM challenges WHERE status = 'offered'")
        tables = scenes.read(
            folder,
            "SELECT id, phase, current_id, next_id, step FROM tables "
            "WHERE tournament_id < 0 AND phase <> 'closed'",
        )
        for (id,) in offered[:1]:
            press = {"custom_id": routes.AcceptChallenge(id).id(), "component_type": 2}
            may = str(PERMISSIONS.value)
            await discord.interact(RIVALS[1], DUELS, type=3, data=press, app_permissions=may)
        for id, phase, current, upcoming, step in tables[:1]:
            for user, stake in zip(RIVALS, (10_00, 50_00), strict=True):
                route = routes.ArenaBet(id, upcoming, "main", stake)
                if phase == "playing":  # a stand is refused where insurance is asked
                    route = routes.ArenaMove(id, current, step, _move(folder, id))
                await discord.send_click(user, route.id(), DUELS)
        await asyncio.sleep(0.2)


def _move(folder, table):
    offered = scenes.read(folder, f"SELECT offers FROM table_seats WHERE table_id = {table}")
    return "decline" if "decline" in str(offered) else "stand"


UNFINISHED = (
    "SELECT 1 FROM challenges WHERE status IN ('offered', 'playing') "
    "UNION SELECT 1 FROM deadlines WHERE kind = 'regulars'"
)


def check(folder, lives):
    """Returns how many challenges have moved chips."""
    read = partial(peek, folder / scenes.FILE)
    books = SimpleNamespace(sql=read)
    assert read("SELECT COUNT(*) FROM challenges WHERE status = 'finished'") == [(lives,)]
    wallets = f"SELECT SUM(balance) FROM purses WHERE server_id = {DUELS} AND tournament_id = 0"
    assert read(wallets) == [(len(RIVALS) * PLENTY,)]
    assert scores_follow_from_results(books) == len(TEAMS) * lives
    buy_ins = read(
        "SELECT COUNT(*), COUNT(DISTINCT purse_id) FROM entries "
        f"WHERE server_id >= {SERIES} AND reason = 'buy_in' AND amount < 0 GROUP BY ref"
    )
    assert buy_ins == [(len(REGULARS), len(REGULARS))] * 2 * lives
    return each_challenge_is_paid_as_it_was_played(books)
