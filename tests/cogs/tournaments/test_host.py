import pytest

from tests.cogs.tournaments.test_events import LOSE, enter, hand, host, live

CUP = {"name": "Cup", "game": "blackjack", "format": "open"}


@pytest.fixture
def emcee(club):
    return club.join("emcee", manage_events=True)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"length": "9m"}, "ten minutes to two weeks"),
        ({"weekly": True, "monthly": True}, "one of the two"),
        ({"league": "Nope"}, "no league called"),
        ({"length": "soon"}, "not a length"),
        ({"start": "01/02/2027"}, "but no time"),
        ({"start": "soonish"}, "cannot read"),
        ({"start": "8pm IST"}, "Asia/Kolkata"),
        ({"start": "8:00-10:00"}, "two ways"),
        ({"start": "2020-01-01 10:00"}, "within the coming year"),
        ({"split": "60/30"}, "add up to 100"),
        ({"split": "20/80"}, "falling shares"),
        ({"min_bet": "500"}, "Keep the minimum below"),
        ({"stack": "11", "game": "baccarat"}, "cover the minimum bet and any fee"),
        ({"cuts": "5"}, "does not apply to the open format"),
        ({"format": "live", "cuts": "20"}, "before the last"),
        ({"format": "live", "max_entrants": 8}, "seats 2 to 7"),
        ({"format": "live", "weekly": True}, "needs a `start`"),
        ({"format": "live", "scoring": "skill"}, "does not apply to the live format"),
        ({"format": "arena", "scoring": "skill", "game": "baccarat"}, "grades no decisions"),
        ({"format": "arena", "max_entrants": 201}, "seats 200"),
        ({"format": "arena", "betting": "open"}, "Give `finalists` too"),
        ({"format": "arena", "cuts": "15"}, "before the last"),
        ({"name": "x" * 51}, "1 to 50"),
        ({"house_prize": "5"}, "Manage Server"),
    ],
)
async def test_terms_that_make_no_sense_are_refused(club, emcee, options, reason):
    assert reason in await emcee.run("host create", **CUP | options)
    assert club.sql("SELECT * FROM tournaments") == []


async def test_a_start_is_shown_back_before_anything_is_announced(club, emcee):
    asked = await emcee.run("host create", **CUP, start="2026-01-09 20:00 +01:00")
    assert "<t:1767985200:F>" in asked
    assert club.messages() == []
    await emcee.press(asked, "Confirm")
    assert "Starts <t:1767985200:F>" in club.messages()[-1]


async def test_hosting_needs_manage_events(club, ada):
    (command,) = (c for c in club.env.backend.commands[None].values() if c["name"] == "host")
    command["default_member_permissions"] = None
    await host(club)
    assert "Manage Events" in await ada.run("host create", **CUP)
    for name in ("edit", "start", "cancel"):
        assert "Manage Events" in await ada.run(f"host {name}", tournament="Cup")
    assert "Manage Events" in await ada.run("host disqualify", tournament="Cup", member=ada)


async def test_an_event_is_edited_until_it_starts_and_all_of_it_is_logged(club, ada, admin, emcee):
    poster = await host(club, start="in 2d", buy_in="10")
    old = poster.frozen()
    await emcee.run("host edit", tournament="cup", buy_in="20")
    assert "now 20" in await ada.press(old, "Join")
    await enter(poster, ada)
    assert "buy-in stays" in await emcee.run("host edit", tournament="Cup", buy_in="5")
    await admin.run("host edit", tournament="Cup", stack="500", house_prize="9")
    assert "Manage Server" in await emcee.run("host edit", tournament="Cup", weekly=True)
    assert "Manage Server" in await emcee.run("host start", tournament="Cup")
    await admin.run("host start", tournament="Cup")
    assert "ada · 500" in poster
    assert "has started" in await admin.run("host edit", tournament="Cup", rounds=3)
    await club.confirm(emcee, "host disqualify", tournament="Cup", member=ada, reason="alt")
    assert "withdrawn" in await ada.press(poster, "Join")
    assert ada.balance == 1000
    log = await admin.run("casino log")
    for line in (
        "boss created Cup",
        "emcee edited `buy_in` of Cup",
        "boss started Cup",
        "disqualified ada",
    ):
        assert line in log


async def test_a_host_who_is_playing_cannot_cancel_but_another_can(club, ada, emcee):
    poster = await host(club, buy_in="100", weekly=True)
    await enter(poster, ada, emcee)
    await hand(emcee, poster, LOSE)
    table = await ada.press(poster, "Play")
    club.stack(LOSE)
    await ada.press(table, "Deal")
    assert "ask another host" in await emcee.run("host cancel", tournament="Cup")
    assert "ask another host" in await emcee.run("host disqualify", tournament="Cup", member=ada)
    await club.confirm(club.admin, "host cancel", tournament="Cup")
    assert (ada.balance, emcee.balance) == (1000, 1000)
    assert "Cancelled by a host" in poster
    assert len(club.sql("SELECT * FROM tournaments")) == 1


@pytest.mark.parametrize("seconds", [0, 119, 121])
@pytest.mark.parametrize("game", ["blackjack", "baccarat"])
async def test_a_live_event_is_cancelled_at_any_moment(club, ada, game, seconds):
    table, _ = await live(club, game, buy_in="100")
    await club.wait(seconds)
    await club.confirm(club.admin, "host cancel", tournament="Cup")
    assert "This table is closed" in table
    assert ada.balance == 1000


async def test_cancelling_speaks_of_buy_ins_only_when_there_are_some(club, ada, admin):
    await admin.run("host create", **CUP, buy_in="40")
    assert "This cancels Cup." in await admin.run("host cancel", tournament="Cup")
    await ada.run("tournament join", tournament="Cup")
    assert "gives back 40 in buy-ins" in await admin.run("host cancel", tournament="Cup")


async def test_several_run_at_once_and_are_suggested_by_name(club, ada, admin):
    role = club.guild.create_role("vip")
    await host(club, name="Spring **Cup**", required_role=role)
    await host(club, "live", name="Friday")
    assert "that name" in await admin.run("host create", **CUP | {"name": "friday"})
    assert "needs two players" in await admin.run("host start", tournament="Friday")
    assert "Say which" in await ada.run("tournament join")
    (found,) = await ada.actor.autocomplete(club.channel, "tournament join", "tournament", "spr")
    assert f"<@&{role.id}> role" in await ada.run("tournament join", tournament=found["value"])
    assert r"Spring \*\*Cup\*\*" in (await ada.run("tournament list")).raw
    assert "no tournament" in await club.elsewhere(ada).run("tournament join", tournament="#1")
