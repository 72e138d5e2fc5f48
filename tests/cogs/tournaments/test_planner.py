"""`/host new`, series, and what an event has to be to count."""

import pytest

from tests.cogs.test_typed_text import wait_until
from tests.cogs.tournaments.test_events import DAY, HOUR, LOSE, WIN, announcement, enter, hand, host


async def plan(club, preset):
    panel = await club.admin.run("host new")
    await club.admin.press(panel, preset)
    return panel


@pytest.mark.parametrize(
    ("preset", "words"),
    [
        ("Games Night", ["It takes about 15 minutes", "The top 5 then play 5 rounds live"]),
        ("Skill Cup", ["It takes about 10 minutes", "at a fixed stake"]),
        ("Weekend Open", ["Open play lasts 2 days", "It is sealed", "<t:1767398400:F>"]),
    ],
)
async def test_a_preset_is_shown_as_it_will_look_and_then_published(club, admin, preset, words):
    panel = await plan(club, preset)
    assert [part for part in words if part not in panel] == []
    for form in ("Name and time", "Game", "Format", "Prizes", "Entry"):
        before = panel.text
        await admin.fill(panel, form)
        assert panel.text == before
    assert club.messages() == []
    await club.restart()
    shown = panel.frozen()
    await admin.press(panel, "Publish")
    assert shown._stored.embeds[0]["description"] in announcement(club, preset).raw
    assert "already answered" in await admin.press(shown, "Publish")


async def test_forms_change_a_plan_and_a_refused_one_comes_back(club, ada, bob, admin):
    role, panel = club.guild.create_role("Regulars"), await plan(club, "Games Night")
    refused = await admin.fill(panel, "Name and time", name="Friday", start="whenever")
    assert "cannot read" in refused
    await admin.fill(refused, "Try again", start="friday 8pm", final_start="friday 9pm")
    assert "🏆 Friday\nStarts <t:1767384000:F>" in panel
    assert "The final starts <t:1767387600:F>" in panel
    assert "once the play before it" in await admin.fill(panel, "Name and time", final_start="now")
    assert "whole number from 1" in await admin.fill(panel, "Game", rounds="lots")
    await admin.fill(panel, "Game", game="madness", rounds="4")
    assert "no title or league points, which need 5 rounds" in panel
    assert "must both be able to ping" in await admin.fill(panel, "Entry", ping_role=role)
    club.env.backend.edit_role(club.guild.id, role.id, {"mentionable": True})
    await admin.fill(
        panel, "Entry", ping_role=role, max_entrants="2", account_age="", member_age=""
    )
    await admin.press(panel, "Publish")
    await enter(announcement(club, "Friday"), ada, bob)
    await club.wait(HOUR)
    assert club.sql("SELECT status FROM tournaments") == [("waiting",)]
    await wait_until(club, "2026-01-02 19:50")
    assert [ids for _, ids in club.pings()] == [{role.id}, {role.id, ada.id, bob.id}]


async def test_an_unsealed_open_event_warns_its_host(club, admin):
    panel = await plan(club, "Weekend Open")
    assert "late players will know" not in panel
    await admin.fill(panel, "Format", sealed="no")
    assert "late players will know the score to beat" in panel


async def test_any_past_event_can_be_repeated(club, admin):
    assert "No event has finished" in await admin.press(await admin.run("host new"), "Repeat")
    await host(club, "live", "baccarat", start="friday 8pm", buy_in="33")
    await club.wait(3 * DAY)
    panel = await admin.run("host new")
    await admin.fill(panel, "Repeat", past="#1")
    for shown in (panel, await admin.run("host new", like="cup")):
        assert "Starts <t:1767988800:F>" in shown
        assert "Buy-in 33" in shown


@pytest.mark.parametrize(
    ("field", "why"), [("account_age", "account"), ("member_age", "membership")]
)
async def test_a_host_can_ask_for_an_age(club, ada, admin, field, why):
    panel = await plan(club, "Weekend Open")
    await admin.fill(panel, "Entry", **{field: "1"})
    await admin.press(panel, "Publish")
    assert why in await ada.run("tournament join")
    await club.wait(DAY + 1)
    assert "You are in" in await ada.run("tournament join")


async def test_a_monthly_event_is_numbered_and_keeps_its_date(club):
    await host(club, start="Jan 31 8pm", length="10m", monthly=True)
    for number, day in enumerate(("01-31", "02-28", "03-31"), 1):
        assert f"🏆 Cup {number}\n" in announcement(club)
        await wait_until(club, f"2026-{day} 19:59")
        assert "Starts" in announcement(club)
        await club.wait(HOUR)
    assert "Cup 2" in await club.ada.run("tournament standings", tournament="cup 2")


async def test_a_final_keeps_a_time_of_its_own_through_a_restart(club, ada, bob):
    poster = await host(club, "final", start="in 1h", length="1h", rounds=1, sealed=True)
    await club.confirm(club.admin, "host edit", tournament="Cup", final_start="in 5h")
    await enter(poster, ada, bob)
    await club.wait(HOUR)
    for player in (ada, bob):
        await hand(player, poster, WIN)
    await club.wait(HOUR)
    await club.restart()
    await club.wait(3 * HOUR - 60)
    assert "until the final" in poster
    assert "ada · 1,010" in poster
    assert club.pings()[-1][1] == {ada.id, bob.id}
    assert "The final of" in club.pings()[-1][0]
    await club.wait(61)
    assert "Sealed bets close" in club.table()


@pytest.mark.parametrize(("players", "rounds", "titles"), [(3, 5, 0), (4, 4, 0), (4, 5, 1)])
async def test_a_title_needs_four_qualifiers_and_five_rounds(club, players, rounds, titles):
    field = [club.join(f"m{n}") for n in range(players)]
    poster = await host(club, strict=True, rounds=rounds, house_prize="10")
    assert ("counts for a title, if 4 qualify" in poster) == (rounds == 5)
    await enter(poster, *field)
    for player in field * 3:
        await hand(player, poster, WIN if player is field[0] else LOSE)
    await club.wait(DAY + 1)
    assert club.sql("SELECT SUM(titles) FROM purses") == [(titles,)]
    assert ("takes the title" if titles else "It gave no title") in club.messages()[-1]
    assert ("Cup" in await field[0].run("stats"), field[0].balance) == (bool(titles), 1005)


async def test_a_full_open_event_ends_when_all_have_finished(club, ada, bob):
    poster = await host(club, rounds=1, max_entrants=2)
    await enter(poster, ada, bob)
    await hand(ada, poster, WIN)
    assert "Play until" in poster
    await hand(bob, poster, LOSE)
    await club.wait(1)
    assert "Finished" in poster


async def test_a_host_who_has_entered_closes_it_early_after_a_warning(club, ada):
    emcee = club.join("emcee", manage_events=True)
    poster = await host(club, rounds=1)
    await enter(poster, ada, emcee)
    await hand(emcee, poster, LOSE)
    await club.confirm(emcee, "host finish", tournament="Cup")
    await club.wait(1)
    assert club.pings()[-1][1] == {ada.id}
    await hand(ada, poster, WIN)
    await club.wait(600)
    assert "ada takes the title" in club.messages()[-1]
    assert "emcee closed the open play of Cup early" in await club.admin.run("casino log")
    await emcee.run("host edit", tournament="Cup", name="Plate")
    assert "Plate" in await ada.run("stats")


async def test_who_may_cancel_an_event_that_they_have_entered(club, ada, admin):
    emcee = club.join("emcee", manage_events=True)
    for canceller in (emcee, admin):
        poster = await host(club)
        await enter(poster, ada, emcee, admin)
        await hand(ada if canceller is admin else emcee, poster, WIN)
        await club.confirm(canceller, "host cancel", tournament="Cup")
        await club.wait(1)
        words = f"{canceller.actor.name}, who had entered Cup, has called it off"
        assert any(words in shown for shown in club.messages())
