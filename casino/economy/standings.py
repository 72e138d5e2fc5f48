"""Statistics and leaderboards. They count play alone: never a gift, a bonus or a grant."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from casino import batches, house_rules
from casino.house import Casino, Member
from casino.house_rules import HouseRules
from casino.members import ROLL_CALL
from casino.refusals import Lacks, NoAccount, NoSuchBoard, NoSuchSeason, SeasonBeingChecked
from games import odds
from games.chips import Chips
from storage import accounts, deadlines, supply
from storage.database import Transaction
from storage.deadlines import Kind
from storage.economy import seasons, skill, standings
from storage.economy.skill import Habit, Skill
from storage.economy.standings import (
    ALL_GAMES,
    BOTTOM,
    SEASONAL,
    Board,
    Position,
    Result,
    Source,
    Span,
    Standing,
    Stats,
)
from storage.rounds import StoredRound
from storage.supply import Movement
from storage.tournaments import roster

PAGE = 10
_READ = ROLL_CALL * 3 // 4  # a page, and those next in line
BY_GAME = (Board.PROFIT, Board.BEST_WIN)  # which are kept for each period too
_ONLY_SPAN = {
    Board.CHIPS: Span.SEASON,
    Board.PUZZLE: Span.SEASON,
    Board.TITLES: Span.ALL,
    Board.SKILL: Span.ALL,
}


def periods(rules: HouseRules, now: int) -> dict[Span, int]:
    days = rules.calendar
    return {
        Span.DAY: days.day(now),
        Span.WEEK: days.week(now),
        Span.SEASON: rules.season,
        Span.ALL: 0,
    }


async def count_round(tx: Transaction, stored: StoredRound) -> None:
    """A player's seats count together, as one round."""
    if stored.tournament_id:  # which has standings of its own
        return
    results: dict[int, Result] = {}
    for seat in stored.seats:
        _, wagered, net = results.get(seat.player.id, (None, 0, 0))
        results[seat.player.id] = Result(seat.player, wagered + seat.staked, net + seat.net)
    rules = await house_rules.load(tx)
    await standings.add(tx, stored.game, periods(rules, tx.now), list(results.values()))
    net = sum(result.net for result in results.values())
    await supply.add(tx, [Movement(stored.game, net, _expected(stored), len(results))])


def _expected(stored: StoredRound) -> Chips:
    """What its opening bets come to on average, with the best play."""
    edges = odds.edges(stored.game)
    return round(
        sum(stake * edges.get(spot, 0) for s in stored.seats for spot, stake in s.bets.items())
    )


@dataclass(frozen=True)
class Record:
    games: list[Stats]
    titles: list[str]
    skill: Skill
    habits: list[Habit]
    earlier_titles: int = 0  # that are not named

    @property
    def title_count(self) -> int:
        return len(self.titles) + self.earlier_titles


async def record(casino: Casino, server: int, member: Member, most_titles: int = 2**31) -> Record:
    async with casino.db.transaction(server) as tx:
        if account := await accounts.find(tx, member.user_id):
            titles = await roster.titles(tx, account, most_titles)
            return Record(
                await standings.stats_of(tx, account),
                titles,
                await skill.of(tx, account),
                await skill.costliest_habits(tx, account, 3),
                earlier_titles=await roster.title_count(tx, account) - len(titles),
            )
    raise NoAccount(member.name or None)


@dataclass(frozen=True)
class Query:
    board: Board
    span: Span = Span.SEASON
    game: str = ALL_GAMES
    season: int = 0  # a season that has ended, or 0 for the live board
    page: int = 0


@dataclass(frozen=True)
class Page:
    query: Query
    rules: HouseRules
    rows: list[tuple[int, Standing]]  # each with its rank
    more: bool
    own: tuple[int, Chips] | None
    roll: list[int]  # whom to look for in the server: this page, those next in line, the departed
    unseen: Sequence[int] = ()  # imported members, who may have left and yet count in a rank


def nearest(query: Query, season_now: int) -> Query:
    """The same board, less whatever it is not kept by."""
    if query.board not in BY_GAME:
        query = replace(query, span=_ONLY_SPAN[query.board], game=ALL_GAMES)
    if query.season == season_now or (query.season < season_now and query.board not in SEASONAL):
        return replace(query, season=0)
    return replace(query, span=Span.SEASON) if query.season else query


async def deciding_board(casino: Casino, server: int, season: int) -> Board | None:
    """The board that decided a season, if it has ended."""
    async with casino.db.transaction(server) as tx:
        ended = await seasons.find(tx, season)
    return Board(ended.board) if ended else None


async def asked_for(
    casino: Casino, server: int, board: Board, span: Span | None, game: str, season: int
) -> Query:
    """Refuses a board that is not kept, where `nearest` would show another."""
    now = (await house_rules.of(casino.db, server)).season
    if season > now:
        raise NoSuchSeason(now)
    wanted = span or (Span.SEASON if season else None)
    query = nearest(Query(board, wanted or Span.SEASON, game, season), now)
    if 0 < season < now and not query.season:
        raise NoSuchBoard(Lacks.PAST_SEASONS)
    if game != query.game:
        raise NoSuchBoard(Lacks.GAMES)
    if wanted and wanted is not query.span:
        raise NoSuchBoard(Lacks.PAST_PERIODS if query.season else Lacks.PERIODS)
    return query


def source(tx: Transaction, rules: HouseRules, query: Query) -> Source:
    if query.season > rules.season:
        raise NoSuchSeason(rules.season)
    if 0 < query.season < rules.season and query.board in SEASONAL:
        return standings.final(tx, query.board, query.season, query.game)
    period = periods(rules, tx.now)[Span.SEASON if query.board is Board.PUZZLE else query.span]
    return standings.live(tx, query.board, query.span, period, query.game)


async def page(casino: Casino, server: int, query: Query, user_id: int = 0) -> Page:
    async with casino.db.transaction(server) as tx:
        rules = await house_rules.load(tx)
        if query.season and await deadlines.clock(tx, Kind.SEASON_ROLL, query.season):
            raise SeasonBeingChecked(query.season)
        query = nearest(query, rules.season)
        board = source(tx, rules, query)
        found = await standings.rows(tx, board, query.page * PAGE, _READ)
        if query.page and not found:  # the board has shrunk since its button was drawn
            query, found = replace(query, page=0), await standings.rows(tx, board, 0, _READ)
        rows: list[tuple[int, Standing]] = []
        for rank, row in enumerate(found[:PAGE], query.page * PAGE + 1):
            if not rows:
                rank = await standings.rank(tx, board, row.score)
            elif row.score == rows[-1][1].score:
                rank = rows[-1][0]
            rows.append((rank, row))
        account = await accounts.find(tx, user_id)
        score = await standings.score_of(tx, board, account) if account else None
        roll = [row.user_id for row in found if row.user_id]
        roll += await accounts.longest_missed(tx, ROLL_CALL - len(roll))
        unseen = [] if score is None else await accounts.unseen(tx, ROLL_CALL)
    shown = Page(query, rules, rows, len(found) > PAGE, None, roll)
    if score is None:
        return shown
    ranks = {row.score: rank for rank, row in rows}
    rank = ranks.get(score) or 1 + await _count_above(casino, server, board, Position(score))
    return replace(shown, own=(rank, score), unseen=unseen if rank > PAGE else [])


async def _count_above(casino: Casino, server: int, board: Source, start: Position) -> int:
    total = 0
    following: Position | None = start
    while following:
        async with casino.db.transaction(server) as tx:
            count, following = await standings.count_above(tx, board, following, batches.COUNTED)
        total += count
    return total


async def players(casino: Casino, server: int, rules: HouseRules, span: Span) -> int:
    """How many have played today, this week, this season or ever."""
    boards = standings.everyone_in(server, span, periods(rules, int(casino.db.now()))[span])
    return sum([await _count_above(casino, server, board, BOTTOM) for board in boards])


async def roll_call(
    casino: Casino, server: int, sought: Collection[int], present: Mapping[int, str]
) -> bool:
    """Record who is in the server, and under what name. True if that changes a board."""
    async with casino.db.transaction(server) as tx:
        changed, to_save = [], []
        for account in await accounts.find_all(tx, sought):
            before = account.name, account.listed
            account.name = present.get(account.user_id, account.name)
            account.missed_at = None if account.user_id in present else tx.now
            if before != (account.name, account.listed):
                changed.append(account)
            if before != (account.name, account.listed) or account.missed_at or account.banned:
                to_save.append(account)
        strangers = [account for account in to_save if account.missed_at and not account.name]
        await standings.strike(tx, strangers)  # imported, and never seen in the server
        if to_save:
            await accounts.save(tx, *to_save)
            await accounts.relist(tx, *changed)
        return bool(changed)
