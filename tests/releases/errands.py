"""Brings up every kind of button and form, so that its id is recorded."""

from tests.releases.play import bet, deal_until, finish, latest, start_event


async def set_up(server, part, **changes):
    form = await server.setup_form(part.lower())
    answer = await server.boss.submit(form, **server.club.held_by(form) | changes)
    assert "Saved" in answer


async def solo_play(ada):
    table = await deal_until(ada, "Insure less", "blackjack")
    await ada.submit(await ada.press(table, "Insure less"), amount="1")
    await finish(ada, table)
    await ada.submit(await ada.press(table, "Change bet"), main="10")
    await finish(ada, table)
    slip = await ada.run("baccarat")
    for label in ("Banker", "Deal"):
        await ada.press(slip, label)
    for _ in range(11):
        await ada.run("baccarat", player="5")
    await ada.run("history")


async def questions(server):
    """What asks first, or has pages, while the event Weekend is on. None of it is confirmed."""
    ada, bob, boss = server.ada, server.bob, server.boss
    for number in range(11):
        extra = server.club.join(f"m{number}", server.guild, server.channel)
        await boss.run("casino chips", member=extra, action="add", amount="5", reason="Welcome")
        await extra.run("tournament join", tournament="Weekend")
    await ada.run("leaderboard")
    await ada.run("tournament standings", tournament="Weekend")
    await boss.run("casino log")
    await boss.run("casino chips", member=bob, action="set", amount="5", reason="Asked")
    await boss.run("casino grant", tournament="Weekend", amount="5", reason="Sorry")
    await boss.run("casino ban", member=bob)
    await boss.run("casino import", file=("b.csv", f"id,balance\n<@{bob.id}>,5".encode()))
    await boss.run("host cancel", tournament="Weekend")
    await boss.run("host finish", tournament="Weekend")
    await boss.run("host disqualify", tournament="Weekend", member=bob)
    await boss.run("host create", name="Later", game="madness", format="open", start="in 2h")
    for command in ("tournament join", "tournament leave"):
        await ada.run(command, tournament="Weekend")
    await ada.run("break", length="a day")
    await ada.run("privacy delete")


async def _goals_and_shop(server):
    ada, boss = server.ada, server.boss
    await ada.run("help")
    await ada.run("rules", game="blackjack")
    puzzle = await ada.run("puzzle")
    while "Share" not in puzzle.labels:
        await ada.press(puzzle, puzzle.labels[0])
    stock = await boss.run("casino shop")
    for number in range(5):
        await boss.fill(stock, "Add reward", name=f"Film {number}", price="10")
    await boss.fill(stock, "Change", price="20")
    await ada.press(await ada.press(await ada.run("shop"), "Film"), "Buy")
    await boss.fill(await boss.run("casino shop"), "Orders", order="1")


async def _league_with_pages(server):
    club, boss = server.club, server.boss
    await set_up(server, "Events", title_qualifiers="1", title_rounds="1")
    for number in range(1, 11):
        await boss.run("host league", name=f"League {number}")
        await club.confirm(boss, "host league", name=f"League {number}", end=True)
        await club.wait(6)
    await boss.run("host league", name="League 0", seats=2)
    await server.ada.run("league list")
    field = [server.ada, *(club.join(f"m{n}", server.guild, server.channel) for n in range(11))]
    await start_event(server, field, format="open", rounds=1, length="10m", league="League 0")
    for number, player in enumerate(field):
        table = await player.run("tournament play", tournament="Cup")
        await bet(player, table, str(10 + number))
        await finish(player, table)
    await club.wait(601)
    await server.ada.run("league standings", league="League 0")
    await club.confirm(boss, "host league", name="League 0", end=True)
    await club.wait(6)


async def _desk(server):
    boss = server.boss
    hand = await deal_until(server.ada, "Hint", "blackjack")
    await finish(server.ada, hand)
    await boss.fill(await boss.run("casino member", member=server.ada), "See a round")
    setup = await boss.run("casino setup")
    await boss.press(setup, "Use the advised settings")
    await boss.fill(await boss.run("host new"), "Repeat", past="#1")
    plan = await boss.run("host new")
    await boss.press(plan, "Games Night")
    await boss.fill(plan, "Game", rounds="6")


async def _absent_from_a_live_table(server):
    await start_event(server, [server.ada, server.bob], name="Plate", format="live")
    table = latest(server, "shared table")
    while "I'm back" not in table.labels:
        for label in {"Bet", "Stand"}.intersection(table.labels):
            await server.ada.press(table, label)
        await server.club.wait(10)


async def other_screens(server):
    """Those that no other scene comes by."""
    await _goals_and_shop(server)
    await _league_with_pages(server)
    await _desk(server)
    await _absent_from_a_live_table(server)
    return {}
