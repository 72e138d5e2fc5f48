"""Every table that holds a server's data, and what becomes of it on an export or an erasure."""

from typing import NamedTuple


class Holding(NamedTuple):
    """A table with `account_id` must say how a member's rows are erased and exported."""

    table: str
    erase: str = ""  # DELETE, KEEP, or the assignments that leave the rows nameless
    export: str = ""  # the columns, or ELSEWHERE
    listed: str = ""  # which of a member's rows are on a leaderboard
    key: str = "id"
    indexed: str = "server_id"  # how an index leads to one server's rows

    @property
    def own_rows(self) -> str:
        """Takes a server and an account. SQLite passes over an index of all the server's rows."""
        leads_to_theirs = self.key.startswith("server_id") or self.indexed != "server_id"
        return f"{'server_id' if leads_to_theirs else _HIDDEN} = ? AND account_id = ?"

    @property
    def erase_batch(self) -> str:
        """Takes a server, and the most rows to delete."""
        some = f"SELECT {self.key} FROM {self.table} WHERE {self.indexed} = ? LIMIT ?"
        return f"DELETE FROM {self.table} WHERE ({self.key}) IN ({some}) RETURNING 1"


DELETE = "delete"
KEEP = "keep"  # for the books' sake: it leads to nobody once the account is nameless
ELSEWHERE = "elsewhere"  # the export has it in another part

_HIDDEN = "server_id + 0"  # an index that no other query can take for a good one

# Each comes before those that it refers to.
HOLDINGS = (
    Holding("entries", indexed=_HIDDEN),
    Holding("actions", indexed=_HIDDEN),
    Holding("places", DELETE, ELSEWHERE, key="account_id, game", indexed=_HIDDEN),
    Holding("slips", DELETE, "game chip history", key="account_id, game", indexed=_HIDDEN),
    Holding(
        "seats", "phrase = '', interaction_id = 0", ELSEWHERE, key="round_id, seat", indexed=_HIDDEN
    ),
    Holding("rounds", indexed=_HIDDEN),
    Holding(
        "scores",
        DELETE,
        "span game period profit best_win",
        listed="TRUE",
        key="account_id, span, game",
    ),
    Holding(
        "stats",
        DELETE,
        "game won lost pushed wagered net best_win best_streak",
        key="account_id, game",
        indexed=_HIDDEN,
    ),
    Holding("seasons", key="server_id, number"),
    Holding("season_champions", KEEP, "season", key="server_id, season, account_id"),
    Holding("final_scores", KEEP, "season board game score", key="account_id, season, board, game"),
    Holding("admin_log"),
    Holding("proposals", indexed=_HIDDEN),
    Holding("import_rows", key="proposal_id, user_id", indexed=_HIDDEN),
    Holding("imports", key="server_id, digest"),
    Holding("traces"),
    Holding("tables", indexed=_HIDDEN),
    Holding(
        "table_seats", DELETE, "table_id last_bets net", key="table_id, account_id", indexed=_HIDDEN
    ),
    Holding("challenges", indexed=_HIDDEN),
    Holding(
        "challenge_players",
        KEEP,
        "challenge_id rival_id ended_at held missed cost millis withdrawn won net",
        indexed=_HIDDEN,
    ),
    Holding(
        "rivalries", DELETE, "rival_id won lost last_at", key="server_id, account_id, rival_id"
    ),
    Holding("tournaments"),
    Holding("corrections", KEEP, "tournament_id"),
    Holding("leagues"),
    Holding("league_champions", KEEP, "league_id", key="server_id, league_id, account_id"),
    Holding(
        "league_lines",
        "listed = 0",
        "league_id points played",
        listed="TRUE",
        key="server_id, account_id, league_id",
    ),
    Holding("team_scores", key="server_id, tournament_id, role_id"),
    Holding("league_team_results", key="server_id, league_id, tournament_id, role_id"),
    Holding("league_teams", key="server_id, league_id, role_id"),
    Holding("waiting", DELETE, "tournament_id team"),
    Holding("regulars", DELETE, "series_id buy_in team state missed told_at"),
    Holding("notices"),
    Holding("erased_entrants", KEEP, ELSEWHERE, key="server_id, hash, tournament_id"),
    Holding(
        "entrants",
        KEEP,
        "tournament_id paid played acted missed cost millis withdrawn disqualified "
        "place prize points title team",
        key="tournament_id, account_id",
        indexed=_HIDDEN,
    ),
    Holding(
        "skill",
        DELETE,
        "decisions mistakes run_decisions run_cost",
        listed="TRUE",
        key="account_id",
    ),
    Holding(
        "habits", DELETE, "game habit times cost", key="account_id, game, habit", indexed=_HIDDEN
    ),
    Holding(
        "goals",
        DELETE,
        "progress answers streak solved run games earned unseen shared",
        listed="TRUE",
        key="account_id",
    ),
    Holding("drop_claims", key="server_id, drop_id, hash"),
    Holding("drops", indexed=_HIDDEN),
    Holding("purchases", "news = ''", "item_id price at state news"),
    Holding("items"),
    Holding("role_titles", key="server_id, reason, ref"),
    Holding(
        "role_records",
        DELETE,
        "reason ref role_id ends_at",
        key="server_id, reason, ref, account_id",
    ),
    Holding("member_roles"),
    Holding("movements", key="server_id, day, source"),
    Holding("gift_totals", KEEP, "to_id amount", key="server_id, account_id, to_id"),
    Holding("purses", "listed = 0", ELSEWHERE, listed="tournament_id = 0"),
    Holding("accounts"),
    Holding(
        "deadlines", key="server_id, kind, ref"
    ),  # last, since one of them sees an erasure through
)
TABLES = tuple(holding.table for holding in HOLDINGS)
