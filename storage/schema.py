"""Every table that holds a server's data, and what becomes of it on an export or an erasure."""

from typing import NamedTuple


class Holding(NamedTuple):
    """A table with `account_id` must say how a member's rows are erased and exported."""

    table: str
    erase: str = ""  # DELETE, KEEP, or the assignments that leave the rows nameless
    export: str = ""  # the columns, or ELSEWHERE
    listed: str = ""  # which of a member's rows are on a leaderboard


DELETE = "delete"
KEEP = "keep"  # for the books' sake: it leads to nobody once the account is nameless
ELSEWHERE = "elsewhere"  # the export has it in another part

# Each comes before those that it refers to.
HOLDINGS = (
    Holding("entries"),
    Holding("actions"),
    Holding("deadlines"),
    Holding("places", DELETE, ELSEWHERE),
    Holding("slips", DELETE, "game chip history"),
    Holding("seats", "phrase = '', interaction_id = 0", ELSEWHERE),
    Holding("rounds"),
    Holding("scores", DELETE, "span game period profit best_win", listed="TRUE"),
    Holding("stats", DELETE, "game won lost pushed wagered net best_win best_streak"),
    Holding("seasons"),
    Holding("final_scores", KEEP, "season board game score"),
    Holding("admin_log"),
    Holding("proposals"),
    Holding("import_rows"),
    Holding("imports"),
    Holding("traces"),
    Holding("tables"),
    Holding("last_bets", DELETE, "table_id bets"),
    Holding("tournaments"),
    Holding("entrants", KEEP, "tournament_id paid played withdrawn place prize"),
    Holding("skill", DELETE, "decisions mistakes run_decisions run_cost", listed="TRUE"),
    Holding("habits", DELETE, "game habit times cost"),
    Holding("purses", "listed = 0", ELSEWHERE, listed="tournament_id = 0"),
    Holding("accounts"),
)
TABLES = tuple(holding.table for holding in HOLDINGS)
