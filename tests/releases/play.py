"""Steps that the scenes share. No shoe is stacked, as a later release could not replay it."""


def latest(server, words):
    return [shown for shown in server.club.messages(server.channel) if words in shown][-1]


async def bet(player, table, amount):
    await player.submit(await player.press(table, "Change bet"), main=amount)


async def finish(player, table):
    while label := next((one for one in ("No insurance", "Stand") if one in table.labels), None):
        await player.press(table, label)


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


async def _plan_with_a_late_final(boss, name, final_start, terms):
    """Only the forms of `/host new` can set the time of a final."""
    plan = await boss.run("host new")
    await boss.press(plan, "Games Night")
    await boss.fill(plan, "Name and time", name=name, start="in 1h", final_start=final_start)
    await boss.fill(plan, "Game", rounds=str(terms["rounds"]))
    final = {key: str(terms[key]) for key in ("finalists", "final_rounds")}
    await boss.fill(plan, "Format", **final)
    await boss.fill(plan, "Prizes", buy_in="100")
    await boss.press(plan, "Publish")


async def start_event(server, players, name="Cup", final_start=None, **terms):
    boss = server.boss
    if final_start:
        await _plan_with_a_late_final(boss, name, final_start, terms)
    else:
        await boss.run("host create", name=name, game="blackjack", buy_in="100", **terms)
    for player in players:
        assert "You are in" in await player.run("tournament join", tournament=name)
    await boss.run("host start", tournament=name)
    await server.club.wait(1)
