"""Leaderboards, statistics, and the end of a season."""

from casino.economy.seasons import Finish
from casino.economy.standings import Page, Record
from casino.house_rules import HouseRules
from games.chips import Chips
from games.rulebook import Rulebook
from storage.economy.skill import RANKED_FROM, read_score
from storage.economy.standings import SEASONAL, Board, Span
from views import routes
from views.play import coach
from views.screen import GOLD, Screen, notice, page, pager
from views.text import (
    chips,
    count,
    currency_heading,
    dotted,
    inert,
    lines,
    medal,
    money,
    name,
    plain,
    signed,
)

BOARDS = {
    Board.CHIPS: "Chips",
    Board.PROFIT: "Profit",
    Board.BEST_WIN: "Biggest win",
    Board.TITLES: "Titles",
    Board.SKILL: "Skill",
    Board.PUZZLE: "Puzzle",
}
SPANS = {
    Span.DAY: "today",
    Span.WEEK: "this week",
    Span.SEASON: "this season",
    Span.ALL: "all time",
}
NO_RECORD = notice("You have not played here yet. A round starts your record.")


def board_name(board: str, currency: str) -> str:
    return currency_heading(currency) if board == Board.CHIPS else BOARDS[Board(board)]


def _score(board: str, score: Chips) -> str:
    if board == Board.SKILL:
        rate, decisions = read_score(score)
        return f"{rate:,.2f} over {decisions:,}"
    if board == Board.PUZZLE:
        return count(score, "right answer")
    if board == Board.TITLES:
        return count(score, "title")
    return signed(score) if board == Board.PROFIT else chips(score)


def _row(board: str, rank: int, who: str, score: Chips) -> str:
    return f"{medal(rank)} {who} · **{_score(board, score)}**"


def leaderboard(games: Rulebook, owner: int, found: Page) -> Screen:
    query, title = found.query, BOARDS[found.query.board]
    if query.board is Board.CHIPS:
        title, scope = currency_heading(found.rules.currency), ["Stakes in play included"]
    elif query.board is Board.SKILL:
        scope = [f"Bets given away in 100 decisions, over {RANKED_FROM} or more since a hint"]
    elif query.board is Board.PUZZLE:
        scope = ["The daily puzzle, this season"]
    elif query.board is Board.TITLES:
        scope = ["Tournaments won"]
    else:
        scope = [games[query.game].title if query.game else "All games", SPANS[query.span]]
    nobody = "Nobody yet."
    if 0 < query.season < found.rules.season and query.board in SEASONAL:
        scope[-1:], nobody = [f"Final standings of season {query.season}"], "Nobody was ranked."
    rows = [
        _row(query.board, rank, name(row.name), row.score) + (" 👈" if row.user_id == owner else "")
        for rank, row in found.rows
    ]
    own = "You are not on this board."
    if found.own:
        rank = f"**{found.own[0]:,}**{' or better' if found.unseen else ''}"
        own = f"You are number {rank}, with {_score(query.board, found.own[1])}."
    text = lines(f"*{dotted(*scope)}*", *rows or [nobody], own if rows else "")
    embed = page(f"🏆 {title}", text, GOLD).set_footer(text=f"Page {query.page + 1}")

    def turn(pages: int) -> str:
        board = query.board, query.span, query.game, query.season
        return routes.BoardPage(*board, query.page + pages).id(owner)

    buttons = pager(
        turn(-1) if query.page else None, turn(1) if found.more else None, ("Previous", "Next")
    )
    return Screen(embed, [buttons])


def stats(games: Rulebook, who: str, found: Record) -> Screen:
    unplayed = f"{name(who)} has **{chips(found.worth)}**, and has not played a round with them."
    embed = page("Statistics", "" if found.games else unplayed).set_author(name=plain(who))
    by_game = {row.game: row for row in found.games}
    for game in games:
        if row := by_game.get(game.name):
            figures = lines(
                f"{count(row.won + row.lost + row.pushed, 'round')}: "
                f"{row.won:,} won, {row.lost:,} lost, {row.pushed:,} pushed",
                f"Wagered {chips(row.wagered)} · net **{signed(row.net)}**",
                f"Best win {chips(row.best_win)} · best streak {row.best_streak}",
            )
            embed.add_field(name=game.title, value=figures, inline=False)
    if found.skill.decisions:
        embed.add_field(
            name="Skill", value=coach.skill(games, found.skill, found.habits), inline=False
        )
    if found.titles:
        latest = ", ".join(inert(title, 50) for title in found.titles[:5])
        embed.add_field(name=f"🏆 {count(len(found.titles), 'title')}", value=latest, inline=False)
    return Screen(embed, private=True)


def season_news(rules: HouseRules, finish: Finish, role_trouble: str) -> Screen:
    season, winners = finish.season, finish.winners
    text = ["Nobody is on the board, so nobody wins."]
    if winners:
        names = ", ".join(f"**{name(winner.name)}**" for winner in winners)
        role = f" and <@&{season.role_id}>" if season.role_id and not role_trouble else ""
        text = [f"{names} {'takes' if len(winners) == 1 else 'share'} the title{role}."]
        text.append(f"### {board_name(season.board, rules.currency)}")
        for row in finish.top[:5]:
            rank = 1 + sum(other.score > row.score for other in finish.top)
            text.append(_row(season.board, rank, name(row.name), row.score))
    carried = "Balances carry over."
    if season.reset_to is not None:
        carried = f"Everyone starts again with {money(season.reset_to, rules.currency)}."
    text += [f"\nSeason {season.number + 1} is open. {carried}", role_trouble]
    embed = page(f"🏆 Season {season.number} is over", lines(*text), GOLD)
    return Screen(
        embed.set_footer(text=f"/leaderboard season:{season.number} has the final standings.")
    )
