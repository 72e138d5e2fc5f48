"""Members doing everything at random. The seed in a failing test's name repeats the run."""

import json
import os

import pytest

from tests import invariants, rivals, teams
from tests.cogs.economy.test_shop import stock
from tests.crowd import Crowd
from tests.games_night import GamesNight
from tests.role_holders import each_role_is_held_by_its_recorded_holders

FIRST, LAST = map(int, os.environ.get("SEEDS", "1-1").split("-"))
ACTIONS = int(os.environ.get("ACTIONS", "900"))
BETWEEN_NIGHTS = 150  # actions
MOST_EXTRA_NIGHTS = 24
CASES = (
    *("an entrant was erased", "an erased entrant asked to enter again", "a champion was erased"),
    *("a role was held", "a holder left", "someone returned"),
    *("a PUT of a role was refused", "a DELETE of a role was refused"),
    *("a league had a table", "a correction took points", "a correction took a role"),
    *("a challenge moved chips", "teams were scored", "a regular was entered again"),
)


@pytest.fixture
def roles(club, prize):
    """Two that the bot may give. The shop, events, leagues and seasons all share them."""
    second = club.guild.create_role("Runner")
    club.env.backend.edit_role(club.guild.id, second.id, {"position": 1})
    return prize, second


def check_the_records(crowd):
    club = crowd.club
    invariants.no_deadline_is_orphaned(club)
    invariants.each_seat_knows_its_last_entry(club)
    invariants.counts_follow_from_the_entrants(club)
    crowd.happened["a league had a table"] += invariants.each_table_follows_from_its_results(club)
    invariants.regulars_are_in_order(club)
    crowd.happened["teams were scored"] = teams.scores_follow_from_results(club)
    crowd.happened["a challenge moved chips"] = rivals.each_challenge_is_paid_as_it_was_played(club)
    rivals.no_day_passes_the_gift_caps(club)
    erased = crowd.entries.none_is_more_than_its_event_allows()
    crowd.happened["an entrant was erased"] = erased


async def check_the_roles(crowd):
    crowd.refuse_no_more()
    returned, crowd.returned = crowd.returned, []
    held = await each_role_is_held_by_its_recorded_holders(crowd.club, returned)
    crowd.happened["a role was held"] += held
    crowd.happened["someone returned"] += len(returned)


def never_happened(crowd):
    corrections = [json.loads(one) for (one,) in crowd.club.sql("SELECT changes FROM corrections")]
    happened = crowd.happened | {
        "a correction took points": sum(bool(one.get("points_lost")) for one in corrections),
        "a correction took a role": sum(bool(one.get("role_lost")) for one in corrections),
    }
    return [case for case in CASES if not happened.get(case)]


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1), ids="seed {}".format)
async def test_the_books_balance_and_everyone_is_answered_whatever_happens(club, roles, seed):
    club.pictures_on()
    crowd, lounge = Crowd(club, seed, roles), club.guild.create_voice_channel("lounge")
    await club.set_up("Events", title_qualifiers="1", title_rounds="1", rake="7")
    await club.settings(season_role=roles[1])
    await stock(club, "role", role=roles[0], length="1h", price="20")
    await stock(club, "ticket", name="Ticket", covers="50", price="30", stock="99")
    await stock(club, "reward", name="Reward", price="40", stock="9", per_member="2")
    for member in crowd.members[:6]:
        await member.actor.join_voice(lounge)
    for number in range(ACTIONS):
        await crowd.step()
        assert not club.errors, f"seed {seed}, action {number}: {club.errors[0]}"
        night, since = divmod(number, BETWEEN_NIGHTS)
        if since == BETWEEN_NIGHTS // 2:
            await GamesNight(crowd, night).run()
            check_the_records(crowd)
        elif since == 0 and night % 2:
            await rivals.Duel(crowd, night).run()
        elif since == BETWEEN_NIGHTS - 1:
            await check_the_roles(crowd)
        if number % 50 == 0:
            check_the_records(crowd)
        if number % 500 == 0:
            await club.check()
            club.lounge.packets.clear()
    assert club.sql("SELECT COUNT(*) FROM rounds WHERE status = 'settled'")[0][0] > ACTIONS / 50
    # Races make each run differ a little, so a case is not left to the seed.
    for extra in range(night + 1, night + 1 + MOST_EXTRA_NIGHTS):
        if not never_happened(crowd):
            break
        await GamesNight(crowd, extra).run()
        if not crowd.happened["a challenge moved chips"]:
            await rivals.Duel(crowd, extra).run()
        check_the_records(crowd)
        await check_the_roles(crowd)

    await invariants.every_table_and_event_can_end(club)
    await check_the_roles(crowd)
    check_the_records(crowd)
    assert invariants.places_and_prizes_follow_from_the_stacks(club) > 0
    assert never_happened(crowd) == []
