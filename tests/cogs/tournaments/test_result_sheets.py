"""`/host results`."""

import csv
import io
from unittest.mock import patch

from casino import refusals as no
from tests.cogs.tournaments.test_events import HOUR, WIN, enter, hand, host
from tests.cogs.tournaments.test_leagues import event
from views import routes

HEADER = ["place", "member", "id", "team", "score", "rounds_played", "prize", "points"]


def rows(shown):
    header, *others = csv.reader(io.StringIO(shown.file[1].decode("utf-8-sig")))
    assert (header, shown.private) == (HEADER, True)
    return others


async def results(club, which):
    return rows(await club.admin.run("host results", tournament=which))


async def test_an_event_and_its_league(club, ada, bob, admin):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob], league="Winter", buy_in="50", split="100", weekly=True)
    await club.restart()
    first = [
        ["1", "ada", f"<@{ada.id}>", "", "1200", "1", "100", "2"],
        ["2", "bob", f"<@{bob.id}>", "", "1190", "1", "0", "1"],
    ]
    assert await results(club, "cup") == first  # and not next week's
    await event(club, [ada, bob], name="Plate", league="Winter", buy_in="5", split="100")
    table = [
        ["1", "ada", f"<@{ada.id}>", "", "4", "2", "110", "4"],
        ["2", "bob", f"<@{bob.id}>", "", "2", "2", "0", "2"],
    ]
    with patch("casino.batches.ROWS", 1):
        assert await results(club, "Winter") == table
    (league,) = await admin.actor.autocomplete(club.channel, "host results", "tournament", "wint")
    assert await results(club, league["value"]) == table
    for route, expected in ((routes.ManageEvent("#1"), first), (routes.ManageLeague("#1"), table)):
        tools = await admin.send_id(await admin.run("help"), route.id())
        assert rows(await admin.press(tools, routes.ResultSheet)) == expected
        await admin.press(tools, "Back")
        assert tools.files == []


async def test_names_stay_text_and_the_erased_have_none(club, ada, bob):
    names = {"=1+1": "'=1+1", "@SUM(A1);=2": "'@SUM(A1) =2", "007": "'007", 'a","=b': "a   =b"}
    await event(club, [*map(club.join, names), ada])
    await club.confirm(ada, "privacy delete")
    *named, erased = await results(club, "Cup")
    assert ([row[1] for row in named], erased[:3]) == ([*names.values()], ["5", "", ""])


async def test_one_that_is_on_gives_its_standings_unless_they_are_sealed(club, ada, bob, admin):
    for name in ("Cup", "Secret"):
        poster = await host(club, name=name, length="1h", rounds=2, sealed=name == "Secret")
        await enter(poster, ada, bob)
        await hand(bob, poster, WIN)
    assert [(row[1], *row[4:6]) for row in await results(club, "Cup")] == [
        ("bob", "1010", "1"),
        ("ada", "1000", "0"),
    ]
    sealed = await admin.run("host results", tournament="Secret")
    assert sealed.refusal == no.StandingsSealed("Secret")
    await club.wait(HOUR + 1)
    assert [row[:2] for row in await results(club, "Secret")] == [["1", "bob"], ["", "ada"]]


async def test_it_is_for_hosts_and_of_their_own_server(club, ada, admin):
    await host(club)
    refused = await ada.send_id(await ada.run("help"), routes.ResultSheet("#1").id())
    assert refused.refusal == no.PermissionNeeded("manage_events")
    abroad = club.elsewhere(admin, manage_events=True)
    for which in ("#1", "Cup"):
        missing = await abroad.run("host results", tournament=which)
        assert missing.refusal == no.NoSuchTournament(which)
