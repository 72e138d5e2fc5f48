"""Erasure is never a second entry, and lifts no disqualification."""

import json

import pytest

from casino import refusals as no
from tests import invariants
from tests.cogs.economy.test_privacy import dump
from tests.cogs.economy.test_seasons import has
from tests.cogs.tournaments.test_events import DAY, HOUR, LOSE, WIN, enter, hand, host
from tests.cogs.tournaments.test_leagues import event
from tests.cogs.tournaments.test_results import titles
from tests.entries import Entries
from tests.readers import Note

BARRED = no.NotEntered("Cup", withdrawn=True)


async def erase(club, player):
    assert (await club.confirm(player, "privacy delete")).refusal is None


async def join(player):
    return await player.run("tournament join", tournament="Cup")


def kept(club):
    return len(club.sql("SELECT * FROM erased_entrants"))


@pytest.mark.parametrize("re_entry", [False, True])
async def test_a_loser_cannot_enter_again_however_often_they_erase(club, ada, re_entry):
    poster, entries = await host(club, re_entry=re_entry), Entries(club)
    await enter(poster, ada)
    await hand(ada, poster, LOSE, "250")
    for _ in range(3):
        entries.note_owners()
        await erase(club, ada)
        assert (await join(ada)).refusal == BARRED
        await ada.run("balance")  # which opens a new account
        assert (await join(ada)).refusal == BARRED
    assert entries.none_is_more_than_its_event_allows() == 1
    await enter(await host(club, name="Plate"), ada)


async def test_nor_as_a_latecomer_to_an_arena(club, ada, bob, cy):
    await enter(await host(club, "arena"), ada, bob, cy)
    await club.admin.run("host start", tournament="Cup")
    while club.sql("SELECT played FROM tournaments") != [(1,)]:
        await club.wait(2)
    await erase(club, ada)
    assert (await join(ada)).refusal == BARRED
    assert Note.ENTERED in (await join(club.join("di"))).notes


async def test_the_invariant_sees_a_second_entry(club, ada):
    poster, entries = await host(club), Entries(club)
    await enter(poster, ada)
    await hand(ada, poster, LOSE)
    entries.note_owners()
    await erase(club, ada)
    async with club.env.bot.casino.db.transaction(club.guild.id) as tx:
        await tx.run("DELETE FROM erased_entrants")
    await enter(poster, ada)
    with pytest.raises(AssertionError, match="two accounts"):
        entries.none_is_more_than_its_event_allows()


async def test_a_disqualification_outlasts_the_thirty_days(club, ada, admin):
    await enter(await host(club, start="Feb 10 8pm"), ada)
    await club.confirm(admin, "host disqualify", tournament="Cup", member=ada)
    await erase(club, ada)
    await club.restart(down_for=31 * DAY)
    await club.wait(1)
    assert club.sql("SELECT * FROM traces") == []
    assert (await ada.run("privacy delete")).refusal == no.NothingKept(traced=True)
    assert (await join(ada)).refusal == BARRED
    await club.confirm(admin, "host cancel", tournament="Cup")
    await club.wait(DAY)
    assert kept(club) == 0


@pytest.mark.parametrize("comes_back", [False, True])
async def test_an_erased_winner_can_be_disqualified(club, ada, bob, cy, admin, prize, comes_back):
    await event(club, [ada, bob, cy], buy_in="100", champion_role=prize)
    await erase(club, ada)
    if comes_back:
        await ada.run("daily")
    await club.wait(7 * DAY - HOUR)
    terms = {"tournament": "Cup", "member": ada, "reason": "ada had two accounts"}
    assert (await club.confirm(admin, "host disqualify", **terms)).refusal is None
    await club.wait(6)
    assert (await titles(club), has(club, bob, prize)) == ({"bob": 1}, True)
    assert [one.unrecovered for one in club.messages() if one.disqualified] == [150]
    assert "two accounts" not in dump(club)
    assert ada.balance == 200 if comes_back else str(ada.id) not in dump(club)
    assert (await admin.run("host disqualify", **terms)).refusal == no.NotAnEntrant("Cup")


async def test_a_host_who_has_played_cannot_judge_by_erasing(club, ada):
    emcee = club.join("emcee", manage_events=True)
    poster = await host(club)
    await enter(poster, ada, emcee)
    await hand(ada, poster, WIN)
    await hand(emcee, poster, LOSE)
    await erase(club, emcee)
    for command, options in (("host cancel", {}), ("host disqualify", {"member": ada})):
        assert (await emcee.run(command, tournament="Cup", **options)).refusal == no.HostIsPlaying()


async def test_it_is_kept_only_while_the_event_can_be_corrected(club, ada, bob):
    poster = await host(club, rounds=1, length="2d")
    await enter(poster, ada, bob, club.join("cy"))
    for player in (ada, bob):
        await hand(player, poster, WIN)
    await erase(club, ada)
    exported = json.loads((await ada.run("privacy export")).file[1])
    assert exported["events_entered_before_erasure"] == [1]
    await club.wait(9 * DAY - 60)
    invariants.no_deadline_is_orphaned(club)
    assert kept(club) == 1
    await club.wait(120)
    await erase(club, bob)
    assert kept(club) == 0
    invariants.no_deadline_is_orphaned(club)


@pytest.mark.parametrize("start", [{"start": "in 2d"}, {}], ids=["to come", "open, and unplayed"])
async def test_nothing_is_kept_of_an_entry_that_could_be_taken_back(club, ada, start):
    await enter(await host(club, **start), ada)
    await erase(club, ada)
    assert (kept(club), club.sql("SELECT * FROM entrants")) == (0, [])
    assert Note.ENTERED in (await join(ada)).notes
