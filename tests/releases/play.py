"""Steps that the scenes share. No shoe is stacked, as a later release could not replay it."""

from tests.cogs.tournaments.test_events import host


class Unlucky(Exception):
    """The cards did not fall as the scene needs, so it is played again with others."""


def need(shown, *labels):
    if not set(labels) <= set(shown.labels):
        raise Unlucky


async def bet(player, table, amount):
    await player.submit(await player.press(table, "Change bet"), main=amount)


async def finish(player, table):
    while label := next((one for one in ("No insurance", "Stand") if one in table.labels), None):
        await player.press(table, label)


async def finish_together(players, arena):
    while label := next((one for one in ("No insurance", "Stand") if one in arena.labels), None):
        for player in players:
            await player.press(arena, label)


async def play_out(players, table):
    while "Stand" in table.labels:
        (to_play,) = (one for one in players if f"👉 {one.actor.name}" in table)
        await to_play.press(table, "Stand")


async def deal_until(player, label, game):
    while True:
        table = await player.run(game, bet="5")
        if any(one.startswith(label) for one in table.labels):
            return table
        await finish(player, table)


async def start_event(server, players, name="Cup", **terms):
    await host(server.club, name=name, buy_in="100", strict=True, **terms)
    for player in players:
        assert "You are in" in await player.run("tournament join", tournament=name)
    await server.boss.run("host start", tournament=name)
    await server.club.wait(1)


async def play_open_round(players, name="Cup"):
    """Each bets less than the one before, so that few stacks end level."""
    for number, player in enumerate(players):
        table = await player.run("tournament play", tournament=name)
        await bet(player, table, str(100 - 7 * number))
        await finish(player, table)
