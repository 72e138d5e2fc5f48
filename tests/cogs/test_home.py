"""Home says what is waiting for a member, and offers only what they can use."""

import re
import sqlite3
from contextlib import closing
from unittest.mock import ANY, patch

import aiosqlite
import discord
import pytest

from casino import refusals as no
from tests.backend import sqlite_only
from tests.cogs.economy.test_shop import stock
from tests.cogs.tournaments.test_events import DAY, enter, host
from views import routes
from views.home import Links

GAMES = ["blackjack", "madness", "baccarat"]


def games(shown):
    return [route.to for route in shown.offers(routes.Lobby) if route.to in GAMES]


def time_in(refused):
    return re.search(r"<t:\d+:", refused.text)[0]


async def more(player):
    return await player.press(await player.run("help"), routes.HomeMore)


async def test_home_is_one_private_screen_that_changes_in_place(ada):
    home = await ada.run("help")
    assert home.private
    before = home.text
    assert (await ada.press(home, routes.HomeMore)).id == home.id
    assert home.offers(routes.OwnData)
    assert (await ada.press(home, routes.Home)).id == home.id
    assert home.text == before


async def test_more_has_the_links_that_are_set_even_for_one_who_is_shut_out(club, ada):
    async def links():
        buttons = (button for row in (await more(ada)).rows for button in row)
        return {button["label"]: button["url"] for button in buttons if "url" in button}

    assert await links() == {}
    club.env.bot.services.links = Links(support="https://b.example/")
    assert await links() == {"Support": "https://b.example/"}
    club.env.bot.services.links = Links("https://a.example/", "https://b.example/")
    await club.confirm(ada, "break", length="a day")
    assert await links() == {
        "Privacy policy": "https://a.example/",
        "Support": "https://b.example/",
    }


async def test_looking_opens_no_account_and_shows_what_one_would_have(club, ada):
    await club.settings(starting_chips="250")
    assert "250 chips" in await ada.run("help")
    assert not club.sql("SELECT 1 FROM accounts WHERE user_id = ?", ada.id)


async def test_one_who_has_erased_their_data_is_promised_no_second_start(club, ada):
    await ada.run("daily")
    await club.confirm(ada, "privacy delete")
    home = await ada.run("help")
    assert "### 0 chips" in home
    assert not home.offers(routes.CollectBonus)


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_dealt_with_no_typing(club, ada, game):
    home = await ada.run("help")
    table = await ada.press(home, routes.Lobby(game))
    assert (table.private, ada.balance) == (False, 1000)
    if game == "baccarat":
        await ada.press(table, "Banker")
    await ada.press(table, routes.Deal)
    assert club.sql("SELECT game FROM rounds") == [(game,)]
    assert games(home) == GAMES


async def test_the_bonus_that_is_offered_is_the_one_that_is_paid(club, ada):
    await ada.run("daily")
    assert not (await ada.run("help")).offers(routes.CollectBonus)
    await club.wait(DAY)
    home = await ada.run("help")
    assert home.button(routes.CollectBonus)["label"] == "Collect 220"
    await ada.press(home, routes.CollectBonus)
    assert ada.balance == 1420


async def test_a_bonus_that_would_be_refused_is_not_offered(club, ada):
    await club.set_up("Limits", member_age="3")
    home = await ada.run("help")
    assert not home.offers(routes.CollectBonus)
    assert f"Yours begins {time_in(await ada.run('daily'))}" in home


async def test_one_who_is_over_the_ceiling_is_told_why_there_is_no_bonus(club, ada):
    await club.set_up("Limits", bonus_ceiling="1000")
    assert "up to" not in await ada.run("help")
    await club.win(ada, 10)
    assert "for those with up to 1,000" in await ada.run("help")


async def test_give_is_grey_until_a_gift_would_be_taken(club, ada, bob):
    opens = time_in(await ada.run("give", member=bob, amount="5"))
    screen = await more(ada)
    assert screen.button("Give")["disabled"]
    assert f"opens to you {opens}" in screen
    await club.wait(DAY)
    assert (await ada.press(await more(ada), "Give")).modal


async def test_back_returns_to_the_screen_whose_button_was_pressed(club, admin):
    await club.win(admin, 10)
    tried = []
    for above in (await admin.run("help"), await more(admin)):
        above = above.frozen()
        for label, id, route in above.buttons:
            if label == "Back" or isinstance(route, routes.Lobby | routes.Give):
                continue
            below = await admin.send_id(above, id)
            back = routes.HomeMore() if "Back" in above.labels else routes.Home()
            assert below.button("Back")["custom_id"] == back.id(), label
            tried.append(label)
    assert {"Missions", "Desk", "Host", "Me", "Rules"} <= set(tried)


async def test_more_says_what_each_of_its_buttons_is_for(ada):
    screen = await more(ada)
    assert [label for label in screen.labels if f"{label} · " not in screen] == ["Back"]


async def test_an_order_is_news_only_to_those_who_hand_it_over(club, ada, admin):
    await stock(club, "reward", name="Film", price="100")
    assert "hand over" not in await admin.run("help")
    await ada.agree(await ada.press(await ada.run("shop"), routes.Buy))
    assert "1 order to hand over" in await admin.run("help")
    assert "hand over" not in await ada.run("help")


async def test_an_event_to_come_is_not_said_to_be_on_and_joining_it_shows(club, ada):
    poster = await host(club, start="in 2h")
    assert "joined" not in await ada.run("help")
    await enter(poster, ada)
    home = await ada.run("help")
    assert "You have joined" in home
    assert "1 event on the calendar" in await ada.press(home, routes.Events)


async def test_what_is_closed_or_turned_off_is_not_offered(club, ada):
    await club.settings(game="blackjack", open=False, give_cap="0")
    await club.set_up("Extras", puzzle="no", missions="no", shop="no")
    home = await ada.run("help")
    assert games(home) == ["madness", "baccarat"]
    assert not home.offers(routes.OpenPuzzle, routes.ShopPage)
    assert "Missions" not in home
    await ada.press(home, routes.HomeMore)
    assert not home.offers(routes.Missions, routes.Give)
    await ada.press(home, routes.RulesPage)
    assert "Madness" in home
    assert {page.game for page in home.offers(routes.RulesPage)} == {"madness", "baccarat"}


async def test_a_hand_can_be_finished_after_its_game_has_closed(club, ada):
    club.stack("TS 9H QD 9C")
    await ada.run("blackjack", bet="50")
    await club.settings(game="blackjack", open=False)
    home = await ada.run("help")
    assert "a hand of Blackjack to finish" in home
    await ada.press(await ada.press(home, routes.Lobby("blackjack")), "Stand")
    assert ada.balance == 1050
    assert "blackjack" not in games(await ada.run("help"))


async def test_on_a_break_nothing_is_offered_that_wins_or_spends(club, ada):
    await host(club)
    await club.confirm(ada, "break", length="a day")
    home = await ada.run("help")
    assert "on a break until" in home
    assert "Cup" not in home
    assert not home.offers(routes.Lobby, routes.CollectBonus, routes.OpenPuzzle, routes.ShopPage)
    assert (await ada.press(home, routes.HomeMore)).offers(routes.OwnData)


async def test_where_play_is_barred_it_says_where_to_go(club, ada):
    lounge = club.guild.create_text_channel("lounge")
    await club.settings(allow_channel=lounge)
    home = await ada.run("help")
    assert f"<#{lounge.id}>" in home
    assert (games(home), len(home.offers(routes.CollectBonus))) == ([], 1)


async def test_it_counts_the_puzzle_and_forgets_it_the_next_day(club, ada):
    puzzle = await ada.run("puzzle")
    await ada.press(puzzle, routes.PuzzleMove)
    assert "Puzzle: 1 of 5" in await ada.run("help")
    await club.wait(DAY)
    assert "Puzzle: 0 of 5" in await ada.run("help")


async def test_a_broke_member_is_told_that_the_puzzle_pays(club, ada):
    assert "right answer" not in await ada.run("help")
    await club.win(ada, -1000)
    assert "pays 10 for each right answer" in await ada.run("help")


async def test_the_event_that_they_are_playing_in_comes_before_the_next(club, ada, bob, cy):
    await enter(await host(club), ada, bob)
    assert "Cup" in await cy.run("help")
    await host(club, name="Later", start="in 2h")
    assert "Cup is on, and you are in it" in await ada.run("help")
    assert "Later starts <t:" in await cy.run("help")


async def test_open_tables_are_named_and_linked(club, ada, bob):
    table = await club.open_table("madness")
    assert f"A table is open in <#{club.channel.id}>" in await bob.run("help")
    assert f"/{table.id})" in await bob.press(await more(bob), routes.OpenTables)
    await ada.run("table close")
    assert "table is open" not in await bob.run("help")


async def test_a_table_in_a_channel_that_they_cannot_see_is_not_named(club, ada):
    hidden, opener = {ada.actor: discord.PermissionOverwrite(view_channel=False)}, club.bob
    opener.channel = club.guild.create_text_channel("back-room", overwrites=hidden)
    await club.open_table("madness", opener)
    assert "table is open" in await opener.run("help")
    assert "table is open" not in await ada.run("help")


async def test_staff_have_their_own_ways_on(club, ada, admin):
    tools = routes.HostTools, routes.Desk
    organiser = club.join("hal", manage_events=True)
    assert (await ada.run("help")).offers(*tools) == []
    assert (await organiser.run("help")).offers(*tools) == [routes.HostTools()]
    assert (await admin.run("help")).offers(*tools) == [routes.HostTools(), routes.Desk()]


async def test_rules_do_not_take_the_place_of_a_private_hand(club, ada):
    await club.settings(private_hands=True)
    table = await ada.run("blackjack")
    assert (await ada.press(table, "Rules")).offers(routes.RulesPage)
    assert table.offers(routes.Deal)


async def test_an_old_greetings_deal_still_deals_or_leads_home(club, ada, bob):
    home, old_button = await ada.run("help"), routes.FirstDeal("blackjack", "5").id()
    await ada.send_id(home, old_button)
    assert len(club.sql("SELECT id FROM rounds")) == 1
    await club.settings(game="blackjack", open=False)
    answer = await bob.send_id(await bob.run("help"), old_button)
    assert answer.refusal == no.GameClosed(ANY)
    assert answer.offers(routes.Home)


@pytest.mark.parametrize("style", ["seats", "arena"])
async def test_a_table_is_opened_with_no_typing(club, ada, style):
    tables = await ada.press(await more(ada), routes.OpenTables)
    await ada.fill(tables, routes.NewTableForm, game="madness", style=style)
    assert club.table().taking_bets
    assert club.sql("SELECT game, dealing <> '' FROM tables") == [("madness", style == "arena")]
    assert club.messages()[-1].id == club.table().id


async def work_of_home(club, player):
    """Its statements, and the steps that SQLite takes over them."""
    made, steps, fetch = [], [], aiosqlite.Connection.execute_fetchall

    def noted(connection, sql, values=()):
        made.append((sql, values))
        return fetch(connection, sql, values)

    with patch.object(aiosqlite.Connection, "execute_fetchall", noted):
        await player.run("help")
    reads = [(sql, values) for sql, values in made if sql.lstrip().startswith("SELECT")]
    assert not [sql for sql, _ in made if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))]
    with closing(sqlite3.connect(club.path)) as db:
        db.execute("SELECT 1 FROM servers").fetchall()  # which reads the schema
        db.set_progress_handler(lambda: steps.append(1), 1)
        for sql, values in reads:
            db.execute(sql, values).fetchall()
    return len(reads), len(steps)


@sqlite_only
async def test_its_read_does_not_grow_with_history(club, ada, admin):
    async def evening(name):
        await club.win(ada, 5)
        await enter(await host(club, name=name), ada)
        await club.confirm(admin, "host cancel", tournament=name)
        await club.open_table("madness")
        await ada.run("table close")

    await enter(await host(club), ada)
    club.stack("5S 9H 7D")
    await ada.run("madness", bet="5")
    await evening("First")
    statements, steps = await work_of_home(club, ada)
    for number in range(4):
        await evening(f"Evening {number}")
    assert await work_of_home(club, ada) == (statements, steps)
    assert 0 < statements <= 9
