"""Leaderboards, statistics, and the end of a season."""

from casino.economy.seasons import Finish
from casino.economy.standings import Page, Record
from casino.house_rules import HouseRules
from casino.language import figure, in_public, marktr, tr, trn
from games.chips import Chips
from games.rulebook import Rulebook
from storage.economy.skill import RANKED_FROM, read_score
from storage.economy.standings import SEASONAL, Board, Span
from views import routes
from views.play import coach
from views.screen import GOLD, Screen, fixed_notice, page, pager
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
    sentences,
    signed,
)

BOARDS = {
    Board.CHIPS: marktr("Chips"),
    Board.PROFIT: marktr("Profit"),
    Board.BEST_WIN: marktr("Biggest win"),
    Board.TITLES: marktr("Titles"),
    Board.SKILL: marktr("Skill"),
    Board.PUZZLE: marktr("Puzzle"),
}
SPANS = {
    Span.DAY: marktr("today"),
    Span.WEEK: marktr("this week"),
    Span.SEASON: marktr("this season"),
    Span.ALL: marktr("all time"),
}
NO_RECORD = fixed_notice("You have not played here yet. A round starts your record.")


def board_name(board: str, currency: str) -> str:
    return currency_heading(currency) if board == Board.CHIPS else tr(BOARDS[Board(board)])


def _score(board: str, score: Chips) -> str:
    if board == Board.SKILL:
        rate, decisions = read_score(score)
        return tr("{rate} over {decisions}", rate=figure(rate, 2), decisions=figure(decisions))
    if board == Board.PUZZLE:
        return trn("{n} right answer", "{n} right answers", score)
    if board == Board.TITLES:
        return count(score, "title")
    return signed(score) if board == Board.PROFIT else chips(score)


def _row(board: str, rank: int, who: str, score: Chips) -> str:
    return f"{medal(rank)} {who} · **{_score(board, score)}**"


@in_public()
def leaderboard(games: Rulebook, owner: int, found: Page) -> Screen:
    query, title = found.query, tr(BOARDS[found.query.board])
    if query.board is Board.CHIPS:
        title, scope = currency_heading(found.rules.currency), [tr("Stakes in play included")]
    elif query.board is Board.SKILL:
        scope = [
            tr(
                "Bets given away in 100 decisions, over {decisions} or more since a hint",
                decisions=RANKED_FROM,
            )
        ]
    elif query.board is Board.PUZZLE:
        scope = [tr("The daily puzzle, this season")]
    elif query.board is Board.TITLES:
        scope = [tr("Tournaments won")]
    else:
        scope = [games[query.game].title if query.game else tr("All games"), tr(SPANS[query.span])]
    nobody = tr("Nobody yet.")
    if 0 < query.season < found.rules.season and query.board in SEASONAL:
        scope[-1:], nobody = (
            [tr("Final standings of season {season}", season=query.season)],
            tr("Nobody was ranked."),
        )
    rows = [
        _row(query.board, rank, name(row.name), row.score) + (" 👈" if row.user_id == owner else "")
        for rank, row in found.rows
    ]
    own = tr("You are not on this board.")
    if found.own:
        rank, score = figure(found.own[0]), _score(query.board, found.own[1])
        own = (
            tr("You are number **{rank}** or better, with {score}.", rank=rank, score=score)
            if found.unseen
            else tr("You are number **{rank}**, with {score}.", rank=rank, score=score)
        )
    text = lines(f"*{dotted(*scope)}*", *rows or [nobody], own if rows else "")
    embed = page(f"🏆 {title}", text, GOLD).set_footer(text=tr("Page {page}", page=query.page + 1))

    def turn(pages: int) -> str:
        board = query.board, query.span, query.game, query.season
        return routes.BoardPage(*board, query.page + pages).id(owner)

    buttons = pager(turn(-1) if query.page else None, turn(1) if found.more else None)
    return Screen(embed, [buttons])


def stats(games: Rulebook, who: str, found: Record) -> Screen:
    unplayed = tr(
        "{name} has **{amount}**, and has not played a round with them.",
        name=name(who),
        amount=chips(found.worth),
    )
    embed = page(tr("Statistics"), "" if found.games else unplayed).set_author(name=plain(who))
    by_game = {row.game: row for row in found.games}
    for game in games:
        if row := by_game.get(game.name):
            figures = lines(
                tr(
                    "{rounds}: {won} won, {lost} lost, {pushed} pushed",
                    rounds=count(row.won + row.lost + row.pushed, "round"),
                    won=figure(row.won),
                    lost=figure(row.lost),
                    pushed=figure(row.pushed),
                ),
                tr(
                    "Wagered {wagered} · net **{net}**",
                    wagered=chips(row.wagered),
                    net=signed(row.net),
                ),
                tr(
                    "Best win {amount} · best streak {best_streak}",
                    amount=chips(row.best_win),
                    best_streak=row.best_streak,
                ),
            )
            embed.add_field(name=game.title, value=figures, inline=False)
    if found.skill.decisions:
        embed.add_field(
            name=tr("Skill"), value=coach.skill(games, found.skill, found.habits), inline=False
        )
    if found.titles:
        latest = ", ".join(inert(title, 50) for title in found.titles[:5])
        embed.add_field(name=f"🏆 {count(len(found.titles), 'title')}", value=latest, inline=False)
    return Screen(embed, private=True)


def season_news(rules: HouseRules, finish: Finish, role_trouble: str) -> Screen:
    season, winners = finish.season, finish.winners
    text = [tr("Nobody is on the board, so nobody wins.")]
    if winners:
        names = ", ".join(f"**{name(winner.name)}**" for winner in winners)
        alone, role = len(winners) == 1, f"<@&{season.role_id}>"
        text = [
            tr("{names} takes the title.", names=names)
            if alone
            else tr("{names} share the title.", names=names)
        ]
        if season.role_id and not role_trouble:
            text = [
                tr("{names} takes the title and {role}.", names=names, role=role)
                if alone
                else tr("{names} share the title and {role}.", names=names, role=role)
            ]
        text.append(f"### {board_name(season.board, rules.currency)}")
        for row in finish.top[:5]:
            rank = 1 + sum(other.score > row.score for other in finish.top)
            text.append(_row(season.board, rank, name(row.name), row.score))
    carried = tr("Balances carry over.")
    if season.reset_to is not None:
        carried = tr(
            "Everyone starts again with {amount}.", amount=money(season.reset_to, rules.currency)
        )
    text += [
        "\n" + sentences(tr("Season {number} is open.", number=season.number + 1), carried),
        role_trouble,
    ]
    embed = page(tr("🏆 Season {number} is over", number=season.number), lines(*text), GOLD)
    return Screen(
        embed.set_footer(
            text=tr("/leaderboard season:{number} has the final standings.", number=season.number)
        )
    )
