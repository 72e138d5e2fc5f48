"""Statistics and leaderboards: totals kept up as rounds settle, and read through an index."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from games.chips import Chips
from storage.accounts import Account
from storage.database import Transaction, Value

ALL_GAMES = ""
_MISSED = "SELECT id FROM accounts WHERE server_id = ? AND missed_at IS NOT NULL"


class Board(StrEnum):
    CHIPS = auto()
    PROFIT = auto()
    BEST_WIN = auto()
    TITLES = auto()
    SKILL = auto()
    PUZZLE = auto()


SEASONAL = (Board.CHIPS, Board.PROFIT, Board.BEST_WIN)


class Span(StrEnum):
    DAY = auto()
    WEEK = auto()
    SEASON = auto()
    ALL = auto()


class Result(NamedTuple):
    """One player's part in one round."""

    player: Account
    wagered: Chips
    net: Chips


class Stats(NamedTuple):
    game: str
    won: int
    lost: int
    pushed: int
    wagered: Chips
    net: Chips
    best_win: Chips
    best_streak: int


class Standing(NamedTuple):
    user_id: int | None
    name: str
    score: Chips


class Position(NamedTuple):
    """On a board. Without an account, it is just above all who have that score."""

    score: Chips
    account_id: int = 2**63 - 1


BOTTOM = Position(-(2**63))


class Source(NamedTuple):
    """Where one board's scores are."""

    table: str
    score: str
    where: Mapping[str, Value]

    @property
    def sql(self) -> str:
        return f"{self.table} WHERE " + " AND ".join(f"{column} = ?" for column in self.where)


def live(tx: Transaction, board: Board, span: Span, period: int, game: str) -> Source:
    listed: dict[str, Value] = {"server_id": tx.server, "listed": 1}
    if board is Board.SKILL:
        return Source("skill", "score", listed)
    if board is Board.PUZZLE:
        return Source("goals", "solved", listed | {"season": period})
    if board in (Board.CHIPS, Board.TITLES):
        return Source("purses", "worth" if board is Board.CHIPS else "titles", listed)
    return Source("scores", board, listed | {"span": span, "game": game, "period": period})


def final(tx: Transaction, board: Board, season: int, game: str) -> Source:
    game = ALL_GAMES if board is Board.CHIPS else game
    where: dict[str, Value] = {
        "server_id": tx.server,
        "season": season,
        "board": board,
        "game": game,
    }
    return Source("final_scores", "score", where)


def _scoring(source: Source, bound: str = "TRUE") -> str:
    """Of two lower bounds, SQLite starts from the first."""
    # Nobody is on a board of wins without one.
    wins = source.score in (Board.BEST_WIN, Board.TITLES, "solved")
    unranked = " AND score IS NOT NULL" if source.table == "skill" else ""
    return f"{source.sql} AND {bound}" + (f" AND {source.score} > 0" if wins else unranked)


async def rows(tx: Transaction, source: Source, skip: int, limit: int) -> list[Standing]:
    found = await tx.all(
        f"""
        SELECT a.user_id, a.name, top.score FROM (
            SELECT account_id, {source.score} AS score FROM {_scoring(source)}
            ORDER BY {source.score} DESC, account_id DESC LIMIT ? OFFSET ?
        ) AS top JOIN accounts a ON a.id = top.account_id
        ORDER BY top.score DESC, top.account_id DESC
        """,
        *(*source.where.values(), limit, skip),
    )
    return [Standing(*row) for row in found]


async def rank(tx: Transaction, source: Source, score: Chips) -> int:
    sql = f"SELECT COUNT(*) + 1 FROM {_scoring(source, f'{source.score} > ?')}"
    return await tx.number(sql, *source.where.values(), score)


async def count_above(
    tx: Transaction, source: Source, start: Position, most: int
) -> tuple[int, Position | None]:
    """How many are above a position. At `most` it stops, and says where to go on from."""
    order = f"{source.score}, account_id"
    above, values = _scoring(source, f"({order}) > (?, ?)"), (*source.where.values(), *start)
    sql = f"SELECT {order} FROM {above} ORDER BY {order} LIMIT 1 OFFSET ?"
    if last := await tx.first(sql, *values, most - 1):
        return most, Position(*last)
    return await tx.number(f"SELECT COUNT(*) FROM {above}", *values), None


async def score_of(tx: Transaction, source: Source, account: Account) -> Chips | None:
    sql = f"SELECT {source.score} FROM {_scoring(source)} AND account_id = ?"
    if source.table == "purses":
        sql += " AND tournament_id = 0"  # or the planner walks the whole board to find one row
    row = await tx.first(sql, *source.where.values(), account.id)
    return row[0] if row else None


async def archive(tx: Transaction, source: Source, board: Board, season: int, game: str) -> None:
    """With the members who were last found to have left, since they may be back."""
    insert = (
        "INSERT INTO final_scores (server_id, season, board, game, account_id, score) "
        f"SELECT server_id, ?, ?, ?, account_id, {source.score} FROM {_scoring(source)}"
    )
    await tx.run(insert, season, board, game, *source.where.values())
    wallet = " AND tournament_id = 0" if source.table == "purses" else ""
    await tx.run(
        f"{insert}{wallet} AND account_id IN ({_MISSED} AND banned = 0)",
        *(season, board, game, *{**source.where, "listed": 0}.values(), tx.server),
    )


async def strike(tx: Transaction, departed: Sequence[Account], season: int | None = None) -> None:
    """From the final standings of one season, or of all."""
    which = "" if season is None else f" AND season = {season:d}"
    sql = f"DELETE FROM final_scores WHERE account_id = ? AND server_id + 0 = ?{which}"
    await tx.many(sql, ((account.id, tx.server) for account in departed))


async def strike_missed(tx: Transaction, season: int) -> None:
    sql = f"DELETE FROM final_scores WHERE season = ? AND account_id IN ({_MISSED})"
    await tx.run(sql, season, tx.server)


async def add(
    tx: Transaction, game: str, periods: Mapping[Span, int], results: Sequence[Result]
) -> None:
    await tx.many(
        """
        INSERT INTO scores AS s (server_id, account_id, span, game, period, profit, best_win,
                                 listed)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (account_id, span, game) DO UPDATE SET
            profit = excluded.profit
                     + CASE WHEN s.period = excluded.period THEN s.profit ELSE 0 END,
            best_win = CASE WHEN s.period = excluded.period AND s.best_win > excluded.best_win
                       THEN s.best_win ELSE excluded.best_win END,
            period = excluded.period
        """,
        (
            (tx.server, player.id, span, which, period, net, max(net, 0), int(player.listed))
            for player, _, net in results
            for span, period in periods.items()
            for which in (game, ALL_GAMES)
        ),
    )
    # A push neither extends a streak nor ends it.
    await tx.many(
        """
        INSERT INTO stats AS s (server_id, account_id, game, won, lost, pushed, wagered, net,
                                best_win, streak, best_streak)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (account_id, game) DO UPDATE SET
            won = s.won + excluded.won, lost = s.lost + excluded.lost,
            pushed = s.pushed + excluded.pushed,
            wagered = s.wagered + excluded.wagered, net = s.net + excluded.net,
            best_win = CASE WHEN s.best_win > excluded.net THEN s.best_win ELSE excluded.net END,
            streak = (s.streak + excluded.won) * (1 - excluded.lost),
            best_streak = s.best_streak
                          + CASE WHEN s.streak = s.best_streak THEN excluded.won ELSE 0 END
        """,
        (
            (
                *(tx.server, player.id, game, int(net > 0), int(net < 0), int(net == 0)),
                *(wagered, net, max(net, 0), int(net > 0), int(net > 0)),
            )
            for player, wagered, net in results
        ),
    )


def everyone_in(server: int, span: Span, period: int) -> list[Source]:
    """Those who have played in it: on the boards, and off them."""
    where: dict[str, Value] = {"server_id": server, "span": span, "game": ALL_GAMES}
    return [
        Source("scores", Board.PROFIT, where | {"period": period, "listed": listed})
        for listed in (1, 0)
    ]


async def stats_of(tx: Transaction, account: Account) -> list[Stats]:
    sql = f"SELECT {', '.join(Stats._fields)} FROM stats WHERE server_id = ? AND account_id = ?"
    return [Stats(*row) for row in await tx.all(sql, tx.server, account.id)]


async def carry_loss(tx: Transaction, account: Account, season: int, loss: Chips) -> None:
    """Start a new account's season where its erased one left off."""
    await tx.run(
        "INSERT INTO scores (server_id, account_id, span, game, period, profit, best_win, listed) "
        "VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
        *(tx.server, account.id, Span.SEASON, ALL_GAMES, season, -loss, int(account.listed)),
    )


async def renumber(tx: Transaction, span: Span, old: int, new: int) -> None:
    """The present period gets a new number. Any past one that had it must not come back."""
    await tx.run(
        "UPDATE scores SET period = CASE WHEN period = ? THEN ? ELSE -1 END "
        "WHERE server_id = ? AND span = ? AND period >= ?",
        *(old, new, tx.server, span, min(old, new)),
    )
