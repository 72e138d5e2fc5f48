"""Scenes that bring up every kind of button and form, so that its id is recorded."""

from casino.play.coaching import WORTH_ASKING
from tests.cogs.challenges.matches import begin
from tests.cogs.economy.test_shop import buy, stock
from tests.cogs.tournaments.test_events import enter, host
from tests.cogs.tournaments.test_regulars import pause
from tests.cogs.tournaments.test_teams import give, name_teams, team_event
from tests.hidden_channels import private_channel
from tests.releases.play import deal_until, finish, play_open_round
from tests.walk import Box, Walk
from views import routes


async def _walk(server, player, *through):
    """In a server that has something on every screen."""
    club, ada, bob, cy = server.club, server.ada, server.bob, server.cy
    await private_channel(club)
    await stock(club, "reward", name="Film", price="100")
    await buy(bob, "Film")
    await server.boss.run("host league", name="Winter")
    teams = [server.ravens, server.foxes]
    await enter(await team_event(club, teams, name="Plate", league="Winter"), ada, bob)
    await server.boss.run("host start", tournament="Plate")
    await club.wait(1)
    await play_open_round([ada, bob], "Plate")
    await club.confirm(server.boss, "host finish", tournament="Plate")
    await club.wait(6)
    await enter(await host(club, name="Cup", league="Winter", re_entry=True), ada, bob)
    await enter(await team_event(club, teams, name="Vase", buy_in="10", weekly=True), bob, cy)
    await finish(ada, await ada.run("blackjack", bet="5"))
    await deal_until(bob, "Stand", "blackjack")
    typing = {
        Box.text_input: "10",
        "bonus": "300",
        Box.user_select: bob.actor,
        Box.role_select: server.role,
        Box.file_upload: [("balances.csv", b"id,balance\n%d,500" % cy.id)],
    }
    # After one of these, the buttons of its member would only be refused.
    declines = (routes.ConfirmBreak, routes.ConfirmErasure, routes.ConfirmBan)
    await Walk(player, typing, declines).go(*through)
    return {}


async def members_screens(server):
    return await _walk(server, server.ada)


async def hosts_screens(server):
    return await _walk(server, server.boss, routes.HostTools)


async def admins_screens(server):
    return await _walk(server, server.boss, routes.Desk)


async def _alone(server):
    ada = server.ada
    server.club.pictures_on()
    while not server.club.sql("SELECT 1 FROM skill WHERE run_decisions >= ?", WORTH_ASKING):
        await finish(ada, await ada.run("blackjack", bet="5"))
    hand = await deal_until(ada, "Hint", "blackjack")
    await ada.press(await ada.press(hand, "Hint"), "Hint anyway")
    await finish(ada, hand)
    await ada.press(hand, routes.SoloMore)


async def _at_tables(server):
    club, ada, bob = server.club, server.ada, server.bob
    for style in ("seats", "arena"):
        table = await club.open_table("baccarat", ada, style=style)
        for player in (ada, bob):
            await player.press(table, "Bet Banker")
        if style == "arena":
            await ada.press(table, routes.OwnSeat)
        await club.wait(30)
        await ada.press(table, routes.TableMore)
        await server.boss.run("table close")
    for number in range(8):
        ada.channel = server.guild.create_text_channel(f"table-{number}")
        await club.open_table("blackjack", ada)
    ada.channel = server.channel
    await ada.actor.join_voice(server.guild.create_voice_channel("lounge"))
    await ada.run("voice join")
    await ada.send_id(await ada.run("help"), routes.OpenTables().id())
    await ada.run("voice leave")


async def _in_a_large_event(server):
    """Ada could play for either team."""
    club, ada, boss = server.club, server.ada, server.boss
    await club.set_up("Tables", private_hands="yes")
    poster = await host(club, start="in 1h", rounds=1, length="10m", weekly=True)
    field = [*(club.join(f"m{number}") for number in range(11)), ada]
    await enter(poster, *field)
    await name_teams(club, server.ravens, server.foxes)
    for player in (ada, server.cy):
        give(player, server.foxes)
    await ada.press(await ada.send_id(poster, routes.TeamsPage("#1", 0).id()), routes.PickTeam)
    for kind in (routes.Join, routes.JoinSeries):
        await server.cy.press(poster, kind)
    await ada.send_id(poster, routes.StopReminders().id())
    await boss.run("host edit", tournament="Cup", start="in 2h")
    await boss.run("host start", tournament="Cup")
    await club.wait(1)
    await ada.press(await ada.run("tournament play"), routes.SoloMore)
    await play_open_round(field)
    await club.wait(606)
    for player in field:
        await player.press(poster, routes.Standings)
    await club.confirm(boss, "host disqualify", tournament="#1", member=field[0])


async def _at_the_desk(server):
    club, boss = server.club, server.boss
    await boss.run("casino drop", amount="100k")
    role = server.guild.create_role("Gone")
    for number in range(5):
        await host(club, name=f"Vase {number}", start="in 2h", required_role=role)
    await boss.send_id(await boss.run("help"), routes.HostTools().id())
    club.env.backend.delete_role(server.guild.id, role.id)
    await boss.run("casino check")


async def other_screens(server):
    """Those that no walk from Home comes by."""
    await _alone(server)
    await _in_a_large_event(server)
    await _at_tables(server)
    await _at_the_desk(server)
    return {}


async def weeks_later(server):
    """A challenge has gone unplayed, a series has paused, and members may now give."""
    ada, bob = server.ada, server.bob
    await begin(ada, bob)
    await server.club.wait(600)
    await pause(server.club)
    await ada.fill(await ada.run("profile", member=bob), routes.Give, member=bob.actor, amount="5")
    return {}


SCENES = (members_screens, hosts_screens, admins_screens, other_screens, weeks_later)
