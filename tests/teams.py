"""What teams must have scored, worked out from the places without the bot's own code."""

import json
from collections import Counter, defaultdict


def _table(results):
    """By role, its place and the results that count."""
    merit = {role: (sum(own), sorted(own, reverse=True)) for role, own in results.items() if own}
    return {
        role: (1 + sum(other > own for other in merit.values()), own[1])
        for role, own in merit.items()
    }


def _stored(club, table, column, id):
    rows = club.sql(f"SELECT role_id, place, results FROM {table} WHERE {column} = ?", id)
    return {role: (place, json.loads(results)) for role, place, results in rows}


def scores_follow_from_results(club):
    """Of every event that has ended, and every league. Returns how many teams had scored."""
    leagues, checked = defaultdict(lambda: defaultdict(list)), 0
    ended = "SELECT id, terms, field_size FROM tournaments WHERE status IN ('done', 'refunded')"
    for id, terms, field_size in club.sql(ended):
        terms = json.loads(terms)
        placed = club.sql(
            "SELECT team, place, points FROM entrants WHERE tournament_id = ? AND place > 0 "
            "ORDER BY place",
            id,
        )
        sharing, results = Counter(place for _, place, _ in placed), {}
        for role, _ in terms.get("teams", ()):
            best = [row for row in placed if row[0] == role][: terms["team_results"]]
            results[role] = [field_size - place - sharing[place] + 2 for _, place, _ in best]
            if in_league := sum(points for *_, points in best):
                leagues[terms["league"]][role].append(in_league)
        assert _stored(club, "team_scores", "tournament_id", id) == _table(results), f"event {id}"
        checked += len(_table(results))
    for (id,) in club.sql("SELECT id FROM leagues"):
        assert _stored(club, "league_teams", "league_id", id) == _table(leagues[id]), f"league {id}"
    return checked
