"""What must hold of the database whatever has happened, worked out without the bot's own code."""

import json
from collections import defaultdict, namedtuple
from fractions import Fraction

DAY = 86_400
UNFINISHED = "status NOT IN ('done', 'refunded')"
NEVER_PLAYED = "('declined', 'withdrawn', 'lapsed')"

# By kind of deadline: the things that may have one, and those that must.
DEADLINES = {
    "hand": ["SELECT id FROM rounds WHERE status = 'open' AND shared = 0"] * 2,
    "hand_redraw": ["SELECT id FROM rounds WHERE status IN ('settled', 'void')", None],
    "table": [
        "SELECT id FROM tables WHERE phase <> 'closed'",
        "SELECT id FROM tables WHERE phase IN ('playing', 'showing') OR phase = 'betting' "
        "AND (tournament_id <> 0 OR next_id IN (SELECT round_id FROM seats))",
    ],
    "table_idle": ["SELECT id FROM tables WHERE phase = 'betting' AND tournament_id = 0", None],
    "tournament": [
        "SELECT id FROM tournaments WHERE status IN ('waiting', 'open') OR closed_at > 0",
        "SELECT id FROM tournaments WHERE status = 'open' AND closed_at = 0",
    ],
    "tournament_roll": ["SELECT id FROM tournaments WHERE closed_at > 0", None],
    "tournament_call": ["SELECT id FROM tournaments WHERE table_id <> 0", None],
    "tournament_news": [f"SELECT id FROM tournaments WHERE NOT {UNFINISHED}", None],
    "erased_entrants": ["SELECT tournament_id FROM erased_entrants"] * 2,
    "podium_redraw": ["SELECT id FROM corrections", None],
    "league_redraw": ["SELECT id FROM corrections", None],
    "waiting_list": [f"SELECT id FROM tournaments WHERE {UNFINISHED}", None],
    "entrants_roll": [
        f"SELECT id FROM tournaments WHERE {UNFINISHED}",
        "SELECT tournament_id FROM waiting",
    ],
    "regulars": [f"SELECT id FROM tournaments WHERE {UNFINISHED}", None],
    "notice": ["SELECT id FROM notices"] * 2,
    "log_channel": [
        "SELECT 0 FROM servers",
        "SELECT 0 FROM admin_log l JOIN servers s ON s.id = l.server_id WHERE l.id > log_posted",
    ],
    "league": ["SELECT id FROM leagues", None],
    "offer": ["SELECT id FROM challenges WHERE status = 'offered'"] * 2,
    "offer_redraw": [f"SELECT id FROM challenges WHERE status IN {NEVER_PLAYED}", None],
    "drop": [
        "SELECT id FROM drops",
        "SELECT id FROM drops WHERE status = 'open' UNION SELECT drop_id FROM drop_claims",
    ],
    "proposal": ["SELECT id FROM proposals"] * 2,
    "role": ["SELECT id FROM member_roles", None],
}

Finisher = namedtuple("Finisher", "merit place prize withdrawn")


def _ids(club, query, *values):
    return {id for (id,) in club.sql(query, *values)}


def no_deadline_is_orphaned(club):
    """Each is for something that awaits it, and nothing awaits one that is not there."""
    for kind, (may, must) in DEADLINES.items():
        found = _ids(club, "SELECT ref FROM deadlines WHERE kind = ?", kind)
        assert found - _ids(club, may) == set(), f"{kind} deadlines that nothing awaits"
        assert not must or _ids(club, must) - found == set(), f"missing {kind} deadlines"


def _finishers(club, event):
    rows = club.sql(
        "SELECT e.stage_number, e.out_after, e.cost, e.millis, p.worth, e.earlier_rank, "
        "e.missed - e.acted, e.place, e.prize, e.withdrawn FROM entrants e JOIN purses p "
        "ON p.account_id = e.account_id AND p.tournament_id = e.tournament_id "
        "WHERE e.tournament_id = ?",
        event,
    )
    finishers = []
    for stage, out_after, cost, millis, stack, earlier_rank, absences, *result in rows:
        merit = stage, out_after or float("inf"), -cost, -millis, stack
        if earlier_rank and absences > 0:  # behind all who played the stage, in their old order
            merit = stage, 0, -earlier_rank
        finishers.append(Finisher(merit, *result))
    return finishers


def places_and_prizes_follow_from_the_stacks(club):
    """Returns how many events it has checked."""
    events = club.sql("SELECT id, terms FROM tournaments WHERE status = 'done'")
    corrected = _ids(club, "SELECT ref FROM entries WHERE reason = 'correction'")
    for event, terms in events:
        everyone = _finishers(club, event)
        placed = [one for one in everyone if one.place]
        for one in placed:
            assert not one.withdrawn, f"event {event}"
            assert one.place == 1 + sum(other.merit > one.merit for other in placed), event
        # A correction moves only the chips that can still be taken back, and none after a reset.
        if event in corrected or any(one.prize for one in everyone if one.withdrawn):
            continue
        pool, split = sum(one.prize for one in everyone), json.loads(terms)["split"][: len(placed)]
        assert sum(one.prize for one in placed) == pool, f"event {event}"
        for one in placed:
            equals = sum(other.place == one.place for other in placed)
            share = Fraction(sum(split[one.place - 1 : one.place - 1 + equals]), sum(split))
            assert abs(one.prize - pool * share / equals) < 1, f"event {event}"
    return len(events)


def counts_follow_from_the_entrants(club):
    titles = "SELECT COALESCE(SUM(title), 0) FROM entrants e WHERE e.account_id = p.account_id"
    assert not club.sql(f"SELECT id FROM purses p WHERE tournament_id = 0 AND titles <> ({titles})")
    entered = "SELECT COUNT(*) FROM entrants WHERE tournament_id = t.id AND withdrawn = 0"
    assert not club.sql(f"SELECT id FROM tournaments t WHERE entered <> ({entered})")
    ranked = "SELECT tournament_id, account_id FROM purses WHERE tournament_id > 0 AND unranked = 0"
    still_entered = "SELECT tournament_id, account_id FROM entrants WHERE withdrawn = 0"
    assert set(club.sql(ranked)) == set(club.sql(still_entered))


def _table(results, best):
    """Ranks, points and events played, from pairs of an account and its points in one event."""
    own = defaultdict(list)
    for account, points in sorted(results, key=lambda result: -result[1]):
        own[account].append(points)
    merits = {account: (sum(points[: best or None]), points) for account, points in own.items()}
    return {
        account: (1 + sum(other > merit for other in merits.values()), merit[0], len(merit[1]))
        for account, merit in merits.items()
    }


def each_table_follows_from_its_results(club):
    """Returns how many leagues have one."""
    leagues = club.sql("SELECT id, best, played FROM leagues")
    for league, best, played in leagues:
        results = club.sql(
            "SELECT t.id, e.account_id, e.points FROM tournaments t "
            "JOIN entrants e ON e.tournament_id = t.id "
            "WHERE t.league_id = ? AND e.points > 0 ORDER BY t.ends_at, t.id",
            league,
        )
        afresh = _table([result for _, *result in results], best)
        before = _table([result for event, *result in results if event != results[-1][0]], best)
        stored = club.sql(
            "SELECT account_id, rank, points, played, rank_before FROM league_lines "
            "WHERE league_id = ?",
            league,
        )
        assert set(stored) == {
            (account, *line, before.get(account, [0])[0]) for account, line in afresh.items()
        }, f"league {league}"
        assert played == len({event for event, *_ in results}), f"league {league}"
    assert not club.sql(
        "SELECT league_id FROM league_lines r JOIN accounts a ON a.id = r.account_id "
        "WHERE (r.listed = 1) <> (a.user_id IS NOT NULL AND a.missed_at IS NULL AND a.banned = 0)"
    ), "a table shows someone who is gone, or hides someone who is here"
    return sum(played > 0 for *_, played in leagues)


def each_seat_knows_its_last_entry(club):
    """Which is where a history shows its round."""
    latest = club.sql(
        "SELECT ref, purse_id, MAX(id) FROM entries "
        "WHERE reason IN ('stake', 'fee', 'payout', 'refund') GROUP BY ref, purse_id"
    )
    due = {(round_id, purse): entry for round_id, purse, entry in latest}
    for round_id, purse, entry in club.sql("SELECT round_id, purse_id, last_entry FROM seats"):
        assert entry == due.get((round_id, purse)), f"round {round_id}"


async def every_table_and_event_can_end(club):
    """With nobody playing. An event that has no start waits for a host, who starts it here."""
    events = _ids(club, f"SELECT id FROM tournaments WHERE {UNFINISHED}")
    tables = _ids(club, "SELECT id FROM tables WHERE phase <> 'closed'")
    host = club.join("closer", manage_guild=True, manage_events=True)
    for event in events - _ids(club, "SELECT ref FROM deadlines WHERE kind = 'tournament'"):
        await host.run("host start", tournament=f"#{event}")
        if event in _ids(club, "SELECT id FROM tournaments WHERE status = 'waiting'"):
            await club.confirm(host, "host cancel", tournament=f"#{event}")  # too few have entered
    for _ in range(16 * 4):  # the next of a weekly series, or a championship, may be a week away
        if events & _ids(club, f"SELECT id FROM tournaments WHERE {UNFINISHED}"):
            await club.wait(DAY // 4)  # simcord gives each wait 25 seconds
    await club.wait(3600)
    assert events & _ids(club, f"SELECT id FROM tournaments WHERE {UNFINISHED}") == set()
    assert tables & _ids(club, "SELECT id FROM tables WHERE phase <> 'closed'") == set()


def regulars_are_in_order(club):
    """None is erased, banned or on a break, or has missed two. No series has two events on."""
    for missed, user_id, banned, break_until in club.sql(
        "SELECT missed, user_id, banned, break_until FROM regulars "
        "JOIN accounts ON accounts.id = account_id WHERE state NOT IN ('lapsed', 'shut_out')"
    ):
        assert (missed < 2, bool(user_id), banned, break_until > club.now()) == (
            True,
            True,
            0,
            False,
        )
    series = "CASE WHEN series_id = 0 THEN id ELSE series_id END"
    going_on = club.sql(f"SELECT {series} FROM tournaments WHERE {UNFINISHED} OR paused = 1")
    assert len(going_on) == len(set(going_on))
    assert _ids(club, "SELECT series_id FROM regulars") <= {id for (id,) in going_on}
