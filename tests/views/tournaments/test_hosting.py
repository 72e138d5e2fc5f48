"""What a host is shown, asked and warned of, and how the log tells what they did."""

import pytest

from tests.cogs.tournaments.test_events import WIN, enter, hand, host
from tests.cogs.tournaments.test_host import CUP
from tests.cogs.tournaments.test_planner import plan


async def test_a_live_event_says_that_it_starts_when_it_fills(club, ada, bob, admin):
    options = {"name": "Cup", "game": "blackjack", "format": "live", "start": "in 2h"}
    asked = await admin.run("host create", **options)
    assert "Or as soon as 7 have entered" in asked
    await admin.press(asked, "Confirm")
    for player in (ada, bob):
        await player.run("tournament join")
    asked = await admin.run("host edit", tournament="Cup", max_entrants=2)
    assert "would start at once" in asked
    assert club.sql("SELECT status FROM tournaments") == [("waiting",)]
    await admin.press(asked, "Confirm")
    assert club.table().taking_bets


async def test_the_log_tells_what_each_host_did(club, ada, admin):
    emcee = club.join("emcee", manage_events=True)
    poster = await host(club, start="in 2d", rounds=1)
    assert "Saved\nBuy-in: 20" in await emcee.run("host edit", tournament="cup", buy_in="20")
    await enter(poster, ada, club.bob, admin)
    await admin.run("host start", tournament="Cup")
    await club.confirm(emcee, "host disqualify", tournament="Cup", member=club.bob, reason="alt")
    await club.confirm(emcee, "host finish", tournament="Cup")
    await hand(ada, poster, WIN)
    await club.wait(601)
    await club.confirm(emcee, "host disqualify", tournament="Cup", member=ada)
    await club.wait(1)
    assert "ada is disqualified" in club.messages()[-1]
    assert "Tournament prize corrected" in await ada.run("history")
    log = await admin.run("casino log")
    for line in (
        "boss created Cup",
        "emcee edited “Buy-in” of Cup",
        "boss started Cup",
        "disqualified bob",
        "emcee closed the open play of Cup early",
        "disqualified ada from Cup after its finish",
    ):
        assert line in log


@pytest.mark.parametrize(
    ("preset", "words"),
    [
        ("Games Night", ["It takes about 15 minutes", "The top 5 then play 5 rounds live"]),
        ("Skill Cup", ["It takes about 10 minutes", "at a fixed stake"]),
        ("Weekend Open", ["Open play lasts 2 days", "It is sealed", "<t:1767398400:F>"]),
    ],
)
async def test_a_preset_is_described(club, preset, words):
    panel = await plan(club, preset)
    told = panel.text + (await club.admin.press(panel, "Details")).text
    assert [part for part in words if part not in told] == []


async def test_a_plan_shows_its_name_its_times_and_that_it_is_too_short(club, admin):
    panel = await plan(club, "Games Night")
    await admin.fill(
        panel, "Name and time", name="Friday", start="friday 8pm", final_start="friday 9pm"
    )
    assert "Start: <t:1767384000:F>\nStart of the final: <t:1767387600:F>\nName: Friday" in panel
    await admin.fill(panel, "Game", rounds="4")
    assert "Titles and league points need 5 rounds" in panel


async def test_there_is_nothing_to_repeat_before_an_event_has_finished(admin):
    assert not (await admin.run("host new")).has_button("Repeat")


async def test_a_host_who_had_entered_is_named_when_they_call_it_off(club, admin):
    await enter(await host(club), club.ada, admin)
    await club.confirm(admin, "host cancel", tournament="Cup")
    await club.wait(1)
    assert any("boss, who had entered Cup, has called it off" in one for one in club.messages())


async def test_cancelling_speaks_of_buy_ins_only_when_there_are_some(club, ada, admin):
    await admin.run("host create", **CUP, buy_in="40")
    assert "buy-ins" not in await admin.run("host cancel", tournament="Cup")
    await ada.run("tournament join", tournament="Cup")
    assert "gives back 40 in buy-ins" in await admin.run("host cancel", tournament="Cup")


async def test_an_unsealed_open_event_warns_its_host(club, admin):
    panel = await plan(club, "Weekend Open")
    assert "late players will know" not in panel
    await admin.fill(panel, "Format", sealed="no")
    assert "late players will know the score to beat" in panel


async def test_keeping_an_event_on_is_not_called_cancelling(club, admin):
    await host(club)
    asked = await admin.run("host cancel", tournament="Cup")
    assert asked.labels == ["Keep it on", "Call it off"]
    assert "Open play ends" in await admin.press(asked, "Keep it on")


async def test_each_confirmation_names_the_house_prize(club, ada, bob, admin):
    terms = CUP | {"buy_in": "50", "house_prize": "500", "start": "in 2d", "weekly": True}
    adds = "The house adds 500 to the prizes, every time."
    shown = await admin.run("host create", **terms, rounds=1)
    assert adds in shown
    assert adds in await admin.agree(shown)
    await enter(club.poster(), ada, bob)
    assert adds in await club.confirm(
        admin, "host edit", tournament="Cup", stack="2k", start="in 3d"
    )
    assert adds in await admin.run("host edit", tournament="Cup", start="in 4d")
    assert (await admin.run("host cancel", tournament="Cup")).text.splitlines()[2:] == [
        "It ends with no result.",
        "Its series stops too.",
        "It gives back 100 in buy-ins.",
        "The house's prize of 500 is not paid.",
    ]
    comes_to = "The prizes come to 600, of which the house adds 500."
    await admin.press(shown, "Manage")
    assert comes_to in await admin.press(shown, "Start now")
    assert comes_to in await admin.agree(shown)
    await hand(ada, club.poster(), WIN)
    asked = await admin.run("host finish", tournament="Cup")
    assert comes_to in asked
    assert comes_to in await admin.agree(asked)
    await club.wait(601)
    assert ada.balance == 1000 - 50 + 600
    asked = await admin.run("host disqualify", tournament="#1", member=ada)
    assert "They won 600.\nThe house added 500 to the prizes." in asked


async def test_a_buy_in_is_not_promised_back_once_open_play_has_closed(club, ada, bob, cy, admin):
    poster = await host(club, "final", start="in 1h", length="1h", rounds=1, buy_in="50")
    await club.confirm(admin, "host edit", tournament="Cup", final_start="in 5h")
    await enter(poster, ada, bob, cy)
    await club.wait(3601)
    for player in (ada, bob):
        await hand(player, poster, WIN)
    await club.wait(3601)
    asked = await admin.run("host disqualify", tournament="Cup", member=cy)
    assert "The buy-in stays in the pool" in asked
    await admin.agree(asked)
    assert cy.balance == 950


@pytest.mark.parametrize(
    ("form", "box", "bad", "good", "summary"),
    [
        ("Name and time", "name", "x" * 51, "Plate", "Plate"),
        ("Schedule", "length", "1m", "90m", "1 hour 30 minutes"),
        ("Game", "rounds", "0", "12", "12"),
        ("Game", "stack", "5", "2k", "2,000"),
        ("Game", "min_bet", "lots", "20", "20"),
        ("Prizes", "split", "60/30", "70/30", "70/30"),
        ("Prizes", "house_prize", "half", "9", "9"),
        ("Entry", "max_entrants", "1", "8", "8"),
    ],
)
async def test_a_box_its_error_and_its_summary_use_one_name(
    club, admin, form, box, bad, good, summary
):
    panel = await plan(club, "Weekend Open")
    rows = (await admin.press(panel, form)).modal["components"]
    (label,) = (row["label"] for row in rows if row["component"]["custom_id"] == box)
    refused = await admin.fill(panel, form, **{box: bad})
    assert refused.text.startswith(f"{label}: ")
    assert f"`{box}`" not in refused
    await admin.fill(refused, "Try again", **{box: good})
    assert f"\n{label}: {summary}\n" in panel
