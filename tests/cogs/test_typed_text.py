"""Amounts, names and zones as members type them, through the whole bot."""

import re
from datetime import datetime
from unittest.mock import ANY

import discord
import pytest

from casino import refusals as no
from casino.refusals import Flaw
from tests.cogs.tournaments.test_events import announcement, host

GEM = "<:gem:411111111111111123>"
HOUR = 3600


async def wait_until(club, utc):
    then = datetime.fromisoformat(f"{utc}+00:00")
    await club.wait((then - discord.utils.utcnow()).total_seconds())


def typed(form):
    return re.findall(r"'value': '([^']*)'", str(form.modal))


async def test_a_refusal_names_its_field_and_the_form_comes_back_as_typed(club, ada):
    table = await ada.run("madness")
    form = await ada.press(table, "Change bet")
    refused = await ada.submit(form, main="25", push22="lots")
    assert refused.refusal == no.BadAmount("lots", Flaw.UNREADABLE, "Push 22")
    again = await ada.press(refused, "Try again")
    assert typed(again) == ["25", "lots"]
    club.stack("5S 9H 6D")
    await ada.actor.submit_modal(again, {"main": "25", "push22": "0"})
    assert table.wagers == [25]
    assert list(club.env.backend.messages[club.channel.id]) == [table.id]
    assert ada.balance == 975


async def test_a_refusal_names_its_setting(admin):
    refused = await admin.run("casino settings", game="madness", min_bet="5", max_side_bet="lots")
    assert refused.refusal == no.BadAmount("lots", Flaw.UNREADABLE, "`max_side_bet`")


async def test_nothing_on_the_only_bet_deals_nothing(ada):
    answer = await ada.run("blackjack", bet="0")
    assert answer.refusal == no.BadAmount("0", Flaw.NOT_POSITIVE, "Bet")
    assert (await ada.run("baccarat", player="0")).refusal == no.BetMissing(ANY)


async def test_half_of_insurance_is_half_of_the_most(club, ada):
    club.stack("TS AH 9D 5C")
    table = await ada.run("blackjack", bet="20")
    await ada.submit(await ada.press(table, "Insure less"), amount="half")
    assert ada.balance == 975


async def test_there_is_no_most_to_add(ada, admin):
    options = {"member": ada, "action": "add", "amount": "max", "reason": "x"}
    answer = await admin.run("casino chips", **options)
    assert answer.refusal == no.BadAmount("max", ANY, "`amount`")


@pytest.mark.parametrize("currency", ["DKP", GEM])
async def test_the_currency_keeps_its_spelling_and_takes_the_place_of_chips(
    club, ada, bob, currency
):
    await ada.run("balance")
    await club.wait(24 * HOUR)
    await club.settings(currency=currency, daily_bonus=f"300 {currency}")
    screens = [await club.admin.run("casino setup")]
    screens.append(await club.admin.press(await club.admin.run("casino setup"), "Economy"))
    club.stack("TS 9H 6D KC KD")
    table = await ada.run("blackjack", bet=f"50 {currency}")
    screens.append(await ada.press(table, "Hint"))
    await ada.press(table, "Stand")
    screens += [
        table,
        await ada.press(table, "Review"),
        await ada.run("give", member=bob, amount="2.5"),
    ]
    screens.append(await host(club, buy_in="10", house_prize="5"))
    for command in (
        "balance",
        "daily",
        "history",
        "stats",
        "leaderboard",
        "help",
        "privacy delete",
    ):
        screens.append(await ada.run(command))
    for game in ("blackjack", "madness", "baccarat"):
        screens += [await ada.run("rules", game=game), await ada.run("odds", game=game)]
    for screen in screens:
        assert not re.search(r"\b[Cc]hips|Dkp", screen.text), screen
        for embed in screen._stored.embeds:  # where Discord draws no emoji
            assert "<:" not in str([embed.get("footer"), embed.get("author")])
    assert currency in (await ada.run("balance")).raw


async def test_a_balance_of_one_takes_the_singular_that_the_admin_gave(club, ada):
    await club.settings(currency="gold coin / gold coins", starting_chips="1 gold coin")
    assert "**1** gold coin." in (await ada.run("balance")).raw
    await club.settings(currency="coins")
    assert "**1** × coins." in (await ada.run("balance")).raw


async def test_other_text_in_a_currency_stays_inert(club, ada):
    await club.settings(currency=f"{GEM}<@1>**")
    raw = (await ada.run("balance")).raw
    assert GEM in raw
    assert "<@1>" not in raw
    assert r"\*\*" in raw


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u3164", "?"),
        ("\u2800\u200b", "?"),
        ("\u0645\u06cc\u200c\u0631", None),
        ("🏳️\u200d🌈", None),
    ],
)
async def test_a_name_is_always_visible_and_keeps_its_joiners(club, ada, name, shown):
    await club.win(club.join(name), 50)
    board = await ada.run("leaderboard")
    assert board.standings[0].name.strip("\u2068\u2069") == (shown or name)


async def test_an_offset_is_not_offered_with_its_sign_turned(club, admin):
    found = await admin.actor.autocomplete(club.channel, "casino settings", "time_zone", "GMT-5")
    assert [choice["value"] for choice in found] == ["UTC-05:00"]


@pytest.mark.parametrize("zone", ["America/New_York", "Asia/Tokyo", "UTC-12", "UTC+14"])
async def test_a_new_time_zone_keeps_streaks_and_boards_and_pays_once_a_day(club, ada, zone):
    for day in (5, 6):
        await wait_until(club, f"2026-01-0{day} 17:00")
        await ada.run("daily")
    await club.win(ada, 50)
    await club.settings(time_zone=zone)
    answer = await ada.run("leaderboard", board="profit", period="day")
    assert answer.scores == {"ada": 50}
    balance = ada.balance
    await ada.run("daily")
    assert ada.balance == balance
    await wait_until(club, "2026-01-07 17:00")
    await ada.run("daily")
    assert club.sql("SELECT streak FROM accounts WHERE user_id = ?", ada.id) == [(3,)]


async def test_the_old_zones_midnight_brings_no_second_bonus(club, ada):
    await wait_until(club, "2026-01-05 17:00")
    await ada.run("daily")
    await club.settings(time_zone="America/New_York")
    await wait_until(club, "2026-01-06 01:00")
    await ada.run("daily")
    assert ada.balance == 1200


@pytest.mark.parametrize(
    ("start", "weeks"),
    [
        ("March 1 8pm New York", ["03-02 01:00", "03-09 00:00", "03-16 00:00"]),
        ("March 22 01:30 London", ["03-22 01:30", "03-29 01:30", "04-05 00:30"]),
    ],
)
async def test_a_weekly_event_keeps_the_clock_that_its_host_typed(club, start, weeks):
    await wait_until(club, f"2026-{weeks[0]}".replace("03-", "02-"))
    await host(club, start=start, weekly=True, length="1h")
    for week in weeks:
        at = int(datetime.fromisoformat(f"2026-{week}+00:00").timestamp())
        assert at in announcement(club).times
        await wait_until(club, f"2026-{week}")
        await club.wait(2 * HOUR)
