"""A member finds, joins and follows events and leagues with buttons alone."""

import re

import discord

from tests.cogs.tournaments.test_events import DAY, HOUR, LOSE, WIN, enter, hand, host
from tests.cogs.tournaments.test_leagues import event
from tests.readers import Note
from views import phone, routes
from views.screen import Button, Screen


def listed(shown):
    return [route.which for route in shown.offers(routes.OpenEvent)]


async def test_one_message_leads_from_the_list_into_an_event_and_out_again(club, ada):
    await host(club, start="in 2h", buy_in="50")
    shown = await ada.run("tournament list")
    assert (await ada.press(shown, routes.Join("#1", 50_00))).id == shown.id
    assert (Note.ENTERED in shown.notes, ada.balance) == (True, 950)
    await ada.press(shown, "Back")
    assert not shown.offers(routes.Join)
    await ada.press(shown, routes.Leave)
    assert ada.balance == 1000
    await ada.press(shown, "Back")
    await ada.press(shown, routes.Join)
    await ada.press(shown, "Back")
    await club.wait(2 * HOUR + 1)
    await ada.press(shown, routes.Events)
    table = await ada.press(shown, routes.Play("#1"))
    assert (table.stack, table.id != shown.id) == (1000, True)


async def test_the_list_has_what_is_in_play_then_the_soonest_then_the_past(club, ada, admin):
    await host(club, name="Gone")
    await club.confirm(admin, "host cancel", tournament="Gone")
    await host(club, "live", name="Whenever")
    for name, start in (("Late", "in 3d"), ("Soon", "in 1d")):
        await host(club, name=name, start=start)
    await host(club, name="Now")
    shown = await ada.run("tournament list")
    assert listed(shown) == ["#5", "#4", "#3"]
    await ada.press(shown, routes.Events(1))
    assert (listed(shown), shown.offers(routes.Join)) == (["#2", "#1"], [routes.Join("#2", 0)])
    assert listed(await ada.send_id(shown, routes.Events(9).id())) == ["#2", "#1"]


async def test_someone_on_the_waiting_list_can_leave_it_from_the_event(club, ada, bob, cy):
    poster = await host(club, start="in 1h", max_entrants=2)
    await enter(poster, ada, bob)
    shown = await cy.press(poster, routes.Join)
    await cy.press(shown, "Back")
    assert not shown.offers(routes.Join)
    await cy.press(shown, routes.Leave)
    assert club.sql("SELECT * FROM waiting") == []


async def test_a_re_entry_is_offered_once_a_round_has_been_played(club, ada):
    poster = await host(club, re_entry=True, buy_in="10")
    shown = await ada.press(poster, routes.Join)
    assert not (await ada.press(shown, "Back")).offers(routes.Join)
    await hand(ada, poster, LOSE)
    await ada.press(shown, routes.Standings)
    await ada.press(shown, "Back")
    await ada.agree(await ada.press(shown, routes.Join))
    assert ada.balance == 980
    assert not (await ada.press(shown, "Back")).offers(routes.Join)


async def test_reminders_can_be_asked_for_again(club, ada):
    poster = await host(club, start="in 2h")
    shown = await ada.press(poster, routes.Join)
    await ada.run("tournament reminders", on=False)
    await ada.press(await ada.press(shown, "Back"), routes.StartReminders)
    await club.wait(2 * HOUR - 60)
    assert [ids for _, ids in club.pings()] == [{ada.id}]


async def test_a_league_offers_its_next_event(club, ada, bob, cy, admin):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob], league="Winter")
    await host(club, name="Friendly", start="in 1d")
    for name, start in (("Late", "in 3d"), ("Soon", "in 2d")):
        await host(club, name=name, start=start, league="Winter")
    shown = await cy.press(await cy.run("tournament list"), routes.LeaguesPage)
    assert shown.offers(routes.Join) == [routes.Join("#4", 0)]
    await cy.press(shown, routes.LeaguePage)
    assert shown.standings == [(1, "ada", 2), (2, "bob", 1)]
    assert Note.ENTERED in (await cy.press(shown, routes.Join("#4", 0))).notes


async def test_standings_whose_rows_wrap_are_paged_with_nobody_missed(club):
    players = [club.join(f"{n:02}_WWWWWWWWWWWWWWWWWWWWWWWWWWWW") for n in range(23)]
    poster = await host(club, stack="100M", max_bet="100M", rounds=100)
    await enter(poster, *players)
    await hand(players[0], poster, WIN)
    await club.wait(DAY // 2)
    shown, seen = await players[0].press(poster, routes.Standings), []
    while True:
        assert len(shown.standings) < 10
        assert height(shown) <= phone.TALLEST
        seen += [int(re.match(r"\d+", one.name)[0]) for one in shown.standings]
        if "Next" not in shown.labels:
            break
        await players[0].press(shown, "Next")
    assert seen == list(range(23))


def height(shown):
    rows = [[Button(button["label"], "") for button in row] for row in shown.rows]
    return phone.height(Screen(discord.Embed.from_dict(shown._stored.embeds[0]), rows))
