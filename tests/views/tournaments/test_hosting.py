"""What a host is shown, asked and warned of, and how the log tells what they did."""

import pytest

from tests.cogs.tournaments.test_events import WIN, enter, hand, host
from tests.cogs.tournaments.test_host import CUP
from tests.cogs.tournaments.test_planner import plan


async def test_a_live_event_says_that_it_starts_when_it_fills(club, ada, bob, admin):
    options = {"name": "Cup", "game": "blackjack", "format": "live", "start": "in 2h"}
    asked = await admin.run("host create", **options)
    assert "as soon as 7 have entered, even before its time" in asked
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
    assert "is set" in await emcee.run("host edit", tournament="cup", buy_in="20")
    await enter(poster, ada, club.bob, admin)
    await admin.run("host start", tournament="Cup")
    await club.confirm(emcee, "host disqualify", tournament="Cup", member=club.bob, reason="alt")
    await club.confirm(emcee, "host finish", tournament="Cup")
    await hand(ada, poster, WIN)
    await club.wait(601)
    await club.confirm(emcee, "host disqualify", tournament="Cup", member=ada)
    await club.wait(1)
    assert "ada is disqualified from Cup" in club.messages()[-1]
    assert "Tournament prize corrected" in await ada.run("history")
    log = await admin.run("casino log")
    for line in (
        "boss created Cup",
        "emcee edited `buy_in` of Cup",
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
    assert [part for part in words if part not in panel] == []


async def test_a_plan_shows_its_name_its_times_and_that_it_is_too_short(club, admin):
    panel = await plan(club, "Games Night")
    await admin.fill(
        panel, "Name and time", name="Friday", start="friday 8pm", final_start="friday 9pm"
    )
    assert "🏆 Friday\nStarts <t:1767384000:F>" in panel
    assert "The final starts <t:1767387600:F>" in panel
    await admin.fill(panel, "Game", rounds="4")
    assert "no title or league points, which need 5 rounds" in panel


async def test_there_is_nothing_to_repeat_before_an_event_has_finished(admin):
    assert "No event has finished" in await admin.press(await admin.run("host new"), "Repeat")


async def test_a_host_who_had_entered_is_named_when_they_call_it_off(club, admin):
    await enter(await host(club), club.ada, admin)
    await club.confirm(admin, "host cancel", tournament="Cup")
    await club.wait(1)
    assert any("boss, who had entered Cup, has called it off" in one for one in club.messages())


async def test_cancelling_speaks_of_buy_ins_only_when_there_are_some(club, ada, admin):
    await admin.run("host create", **CUP, buy_in="40")
    assert "This cancels Cup." in await admin.run("host cancel", tournament="Cup")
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
    assert (await admin.press(asked, "Keep it on")).text == "Nothing has changed."
