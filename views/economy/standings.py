"""Leaderboards, the buttons that choose among them, and the end of a season."""

from dataclasses import replace

from casino.economy import standings
from casino.economy.seasons import Finish
from casino.economy.standings import BY_GAME, Page, Query
from casino.house_rules import HouseRules
from casino.language import figure, in_public, marktr, tr, trn
from games.chips import Chips
from games.rulebook import Rulebook
from storage.economy.skill import RANKED_FROM, read_score
from storage.economy.standings import ALL_GAMES, SEASONAL, Board, Span
from views import phone, routes
from views.economy.buttons import tab
from views.navigation import back, home
from views.screen import GOLD, Button, Field, Form, Screen, page, pager
from views.text import (
    chips,
    count,
    currency_heading,
    dotted,
    lines,
    medal,
    money,
    name,
    plain,
    plain_currency,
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
_SPAN_LABELS = {
    Span.DAY: marktr("Today"),
    Span.WEEK: marktr("Week"),
    Span.SEASON: marktr("Season"),
    Span.ALL: marktr("Ever"),
}
EVERY_GAME = "all"  # in a select, whose values cannot be empty
_PAST_SEASONS = 24  # which, with this one, fill a select
_SHORTEST_NAME = 6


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


def _row(board: str, rank: int, who: str, score: Chips, *, own: bool = False) -> str:
    """With the name cut to fit one line."""
    for limit in range(32, _SHORTEST_NAME - 1, -2):
        line = f"{medal(rank)} {name(who, limit)} · **{_score(board, score)}**{' 👈' * own}"
        if phone.width(line) <= phone.LINE:
            break
    return line


def _is_past(found: Page) -> bool:
    return 0 < found.query.season < found.rules.season


def _scope(games: Rulebook, found: Page) -> str:
    query = found.query
    final = tr("Final standings of season {season}", season=query.season) * _is_past(found)
    match query.board:
        case Board.CHIPS:
            return final or tr("Stakes in play included")
        case Board.SKILL:
            return tr(
                "Bets given away in 100 decisions, over {decisions} or more since a hint",
                decisions=RANKED_FROM,
            )
        case Board.PUZZLE:
            return tr("The daily puzzle, this season")
        case Board.TITLES:
            return tr("Tournaments won")
    game = games[query.game].title if query.game else tr("All games")
    return dotted(game, final or tr(SPANS[query.span]))


def _own_place(found: Page) -> str:
    if not found.own:
        return tr("You are not on this board.")
    rank, score = figure(found.own[0]), _score(found.query.board, found.own[1])
    if found.unseen:
        return tr("You are number **{rank}** or better, with {score}.", rank=rank, score=score)
    return tr("You are number **{rank}**, with {score}.", rank=rank, score=score)


def _route(query: Query, owner: int) -> str:
    return routes.BoardPage(query.board, query.span, query.game, query.season, query.page).id(owner)


def _board_rows(owner: int, found: Page) -> list[list[Button]]:
    """Three to a row, or two where the language is wordy."""
    query, rules, tabs = found.query, found.rules, []
    for board in Board:
        label = tr(BOARDS[board])
        if board is Board.CHIPS and rules.currency != "chips":
            label = plain(plain_currency(rules.currency), 10)
        to = standings.nearest(replace(query, board=board, page=0), rules.season)
        if board is not Board.PUZZLE or rules.puzzle:
            tabs.append(tab(label, _route(to, owner), showing=board is query.board))
    rows = [tabs[:3], tabs[3:]]
    return [tabs[:2], tabs[2:4], tabs[4:]] if any(map(phone.wraps, rows)) else rows


def _period_row(owner: int, found: Page) -> list[Button]:
    query = found.query
    if query.board not in BY_GAME:
        return []
    return [
        tab(
            tr(label),
            _route(replace(query, span=span, season=0, page=0), owner),
            showing=span is query.span and not _is_past(found),
        )
        for span, label in _SPAN_LABELS.items()
    ]


def _last_row(owner: int, found: Page, way_out: Button) -> list[Button]:
    query = found.query
    before, after = (_route(replace(query, page=query.page + step), owner) for step in (-1, 1))
    row = pager(before if query.page else None, after if found.more else None)
    if query.board in BY_GAME or (query.board in SEASONAL and found.rules.season > 1):
        more = routes.BoardMore(query.board, query.span, query.game, query.season)
        row.append(Button(tr("More"), more.id()))
    return [*row, way_out]


def leaderboard(games: Rulebook, owner: int, found: Page, *, private: bool = False) -> Screen:
    with in_public(not private):
        board = found.query.board
        rows = [
            _row(board, rank, one.name, one.score, own=one.user_id == owner)
            for rank, one in found.rows
        ]
        if not rows:
            rows.append(tr("Nobody was ranked.") if _is_past(found) else tr("Nobody yet."))
        elif all(one.user_id != owner for _, one in found.rows):
            rows.append(_own_place(found))
        title = f"🏆 {board_name(board, found.rules.currency)}"
        embed = page(title, lines(f"*{_scope(games, found)}*", *rows), GOLD)
        way_out = back() if private else home()
        others = [_period_row(owner, found), _last_row(owner, found, way_out)]
        screen = Screen(embed, [*_board_rows(owner, found), *others], private=private)
        if board is Board.CHIPS or phone.fits(screen):
            return screen
        # The other boards are then reached by way of the first, which has no periods.
        return replace(screen, rows=[[Button(tr("Boards"), routes.Boards().id())], *others])


def more_form(games: Rulebook, query: Query, season_now: int) -> Form:
    """For what is seldom wanted: one game's board, or a past season's."""
    fields = []
    if query.board in BY_GAME:
        titles = {EVERY_GAME: tr("All games")} | {game.name: game.title for game in games}
        chosen = EVERY_GAME if query.game == ALL_GAMES else query.game
        fields.append(Field("game", tr("Game"), "", chosen, options=titles))
    if season_now > 1:
        past = range(season_now - 1, 0, -1)[:_PAST_SEASONS]
        seasons = {"0": tr("As things stand")}
        seasons |= {str(number): tr("Season {number}", number=number) for number in past}
        chosen = str(query.season if query.season in past else 0)
        fields.append(Field("season", tr("Season"), "", chosen, options=seasons))
    return Form(tr("Which board?"), routes.BoardChosen(query.board, query.span).id(), fields)


def _season_title(finish: Finish, role_trouble: str) -> str:
    if not finish.top:
        return tr("Nobody is on the board, so nobody wins.")
    if not finish.champions:
        if finish.lacks_a_profit:
            return tr("Nobody made a profit, so there is no title.")
        if finish.too_many_lead:
            return tr("More than two share first place, so there is no title.")
        return tr("There is no title.")
    names = ", ".join(f"**{name(champion.name)}**" for champion in finish.champions)
    alone, role = len(finish.champions) == 1, f"<@&{finish.season.role_id}>"
    if finish.season.role_id and not role_trouble:
        return (
            tr("{names} takes the title and {role}.", names=names, role=role)
            if alone
            else tr("{names} share the title and {role}.", names=names, role=role)
        )
    return (
        tr("{names} takes the title.", names=names)
        if alone
        else tr("{names} share the title.", names=names)
    )


def season_news(rules: HouseRules, finish: Finish, role_trouble: str) -> Screen:
    season, text = finish.season, [_season_title(finish, role_trouble)]
    if finish.top:
        text.append(f"### {board_name(season.board, rules.currency)}")
        for row in finish.top[:5]:
            rank = 1 + sum(other.score > row.score for other in finish.top)
            text.append(_row(season.board, rank, row.name, row.score))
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
    final = routes.BoardPage(season.board, Span.SEASON, ALL_GAMES, season.number, 0)
    return Screen(embed, [[Button(tr("Standings"), final.id()), home()]])
