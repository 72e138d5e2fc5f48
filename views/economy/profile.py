"""Me: a member's chips, record and honours, and what is a tap away from them."""

from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum, auto

import discord

from casino.economy.history import NEWEST
from casino.economy.profile import Profile
from casino.economy.standings import Record
from casino.home import Waiting
from casino.house_rules import HouseRules
from casino.language import figure, marktr, tr, trn
from casino.tournaments.results.league_table import LeaguePlace
from games.rulebook import Rulebook
from storage.economy.standings import Stats
from views import charts, earned, phone, routes
from views.economy import buttons
from views.home import why_no_play
from views.navigation import back
from views.play import coach
from views.screen import GOLD, Button, Screen, numbered_pager, page
from views.text import and_more, chips, count, dotted, inert, lines, money, plain, signed, subhead
from views.tournaments import leagues

ACHIEVEMENTS_A_PAGE = 9
_LISTED = 5  # titles, leagues or habits


class Part(StrEnum):
    """A page of a member's record."""

    GAMES = auto()
    SKILL = auto()
    TITLES = auto()


_PARTS = {Part.GAMES: marktr("Games"), Part.SKILL: marktr("Skill"), Part.TITLES: marktr("Titles")}


def _embed(who: str, text: str) -> discord.Embed:
    return page("", text, GOLD).set_author(name=plain(who) if who else tr("A member"))


def _played(games: Rulebook, record: Record) -> list[tuple[str, Stats]]:
    by_game = {row.game: row for row in record.games}
    return [(game.title, by_game[game.name]) for game in games if game.name in by_game]


def _rounds(row: Stats) -> str:
    return count(row.won + row.lost + row.pushed, "round")


def _place(place: LeaguePlace) -> str:
    league = leagues.title(place.league)
    if place.champion:
        return tr("👑 Champion of {league}", league=league)
    return tr("🏅 Number {rank} in {league}", rank=figure(place.rank), league=league)


def _tally(held: Collection[str]) -> str:
    return trn(
        "{number} of {n} achievement",
        "{number} of {n} achievements",
        len(earned.ACHIEVEMENTS),
        number=len(held),
    )


def _summary(games: Rulebook, found: Profile, viewer: Waiting, *, brief: bool) -> str:
    record, wallet = found.record, found.player.wallet
    text = [subhead(money(wallet.balance, found.rules.currency))]
    if found.own and viewer.shut_out:
        text.append(why_no_play(viewer))
    if wallet.in_play:
        text.append(tr("Another {amount} in play", amount=chips(wallet.in_play)))
    if found.unseen:
        names = [f"**{tr(earned.ACHIEVEMENTS[code])}**" for code in reversed(found.unseen)]
        text.append(tr("⭐ New: {achievements}", achievements=and_more(names, 2)))
    for title, row in _played(games, record):
        text.append(dotted(title, _rounds(row), f"**{signed(row.net)}**"))
    if not record.games:
        text.append(tr("No rounds played yet."))
    if record.skill.decisions:
        text.append(f"🎓 {coach.accuracy(record.skill)}")
    if found.streak:
        text.append(
            trn("🧩 A puzzle streak of {n} day", "🧩 A puzzle streak of {n} days", found.streak)
        )
    if record.titles:
        named = [inert(title) for title in record.titles] + [""] * record.earlier_titles
        latest = "" if brief else and_more(named, 2)
        text.append(dotted(f"🏆 {count(record.title_count, 'title')}", latest))
    if found.places and not brief:
        text.append(_place(found.places[0]))
    if found.rules.achievements:
        text.append(f"⭐ {_tally(found.achievements)}")
    return lines(*text)


def _parts(found: Profile) -> list[Part]:
    record = found.record
    has = (record.games, record.skill.decisions, record.titles or found.places)
    return [part for part, something in zip(Part, has, strict=True) if something]


def _to_achievements(rules: HouseRules, user_id: int) -> list[Button]:
    to = routes.Achievements(user_id, 0).id()
    return [Button(tr("Achievements"), to)] if rules.achievements else []


def me(games: Rulebook, found: Profile, viewer: Waiting) -> Screen:
    """Their own or another's. If it is too tall, the chart goes, and then what Record repeats."""
    whose, balances = found.player.user_id, found.balances
    record = [Button(tr("Record"), routes.MemberRecord(whose, to).id()) for to in _parts(found)[:1]]
    history = Button(tr("History"), routes.HistoryPage("older", NEWEST).id())
    give = buttons.give(found.rules, None if found.own else whose) if not viewer.no_gifts else []
    rows = [
        buttons.games(found.rules)
        if found.own and viewer.may_play and not found.record.games
        else [],
        [*record, *_to_achievements(found.rules, whose)],
        [*([history] if found.own else []), *give, back()],
    ]

    def draw(*, brief: bool) -> Screen:
        text = _summary(games, found, viewer, brief=brief)
        return Screen(_embed(found.player.name, text), rows, private=True)

    screen = draw(brief=False)
    if not phone.fits(screen):
        return draw(brief=True)
    if len(balances) <= 2 or screen.embed is None:
        return screen
    caption = trn(
        "Between {least} and {most} over the last {n} change.",
        "Between {least} and {most} over the last {n} changes.",
        len(balances) - 1,
        least=chips(min(balances)),
        most=chips(max(balances)),
    )
    captioned = replace(screen, embed=screen.embed.copy().set_footer(text=caption))
    if not phone.fits(captioned, room_for=charts.SHOWN_HEIGHT):
        return screen
    return charts.charted(captioned, balances)


def newcomer(viewer: Waiting, user_id: int) -> Screen:
    """Me, for someone with no account."""
    text = tr("You have not played here yet. A round starts your record.")
    games = buttons.games(viewer.rules) if viewer.may_play else []
    rows = [games, [*_to_achievements(viewer.rules, user_id), back()]]
    return Screen(page("", lines(text, why_no_play(viewer)), GOLD), rows, private=True)


def stats(games: Rulebook, who: str, found: Record) -> Screen:
    embed = _embed(who, "" if found.games else tr("No rounds played yet."))
    for title, row in _played(games, found):
        figures = lines(
            tr(
                "{won} won, {lost} lost, {pushed} pushed",
                won=figure(row.won),
                lost=figure(row.lost),
                pushed=figure(row.pushed),
            ),
            tr(
                "Wagered {wagered} · net **{net}**", wagered=chips(row.wagered), net=signed(row.net)
            ),
            tr(
                "Best win {amount} · best streak {best_streak}",
                amount=chips(row.best_win),
                best_streak=row.best_streak,
            ),
        )
        embed.add_field(name=dotted(title, _rounds(row)), value=figures, inline=False)
    return Screen(embed, private=True)


def _honours(found: Profile, most: int) -> str:
    titles = found.record.titles
    heading = subhead(f"🏆 {count(found.record.title_count, 'title')}")
    latest = (inert(title, 50) for title in titles[:most])
    return lines(heading, *latest, *map(_place, found.places[:most]))


def record(games: Rulebook, found: Profile, part: Part) -> Screen:
    """Its lists are shortened until it fits."""
    whose, who, parts = found.player.user_id, found.player.name, _parts(found)
    if part not in parts:  # since a correction, or an erasure
        part = Part.GAMES
    tabs = [
        buttons.tab(tr(_PARTS[to]), routes.MemberRecord(whose, to).id(), showing=to is part)
        for to in parts
    ]
    rows = [tabs if len(tabs) > 1 else [], [back(routes.Me(whose))]]

    def draw(most: int) -> Screen:
        if part is Part.GAMES:
            return replace(stats(games, who, found.record), rows=rows)
        if part is Part.SKILL:
            text = coach.skill(games, found.record.skill, found.record.habits[:most])
        else:
            text = _honours(found, most)
        return Screen(_embed(who, text), rows, private=True)

    return phone.first_that_fits(draw(most) for most in range(_LISTED, 0, -1))


def achievements(whose: int, who: str, held: Collection[str], number: int) -> Screen:
    size, total = ACHIEVEMENTS_A_PAGE, len(earned.ACHIEVEMENTS)
    shown = list(earned.ACHIEVEMENTS.items())[number * size :][:size]
    text = lines(
        subhead(_tally(held)),
        *(f"⭐ **{tr(words)}**" if code in held else f"⬜ {tr(words)}" for code, words in shown),
    )
    footer = dotted(
        tr("Page {page} of {pages}", page=number + 1, pages=-(-total // size)),
        tr("A hand counts if it is played without a mistake, outside a tournament."),
    )
    turning = numbered_pager(number, size, total, lambda to: routes.Achievements(whose, to).id())
    embed = _embed(who, text).set_footer(text=footer)
    return Screen(embed, [[*turning, back(routes.Me(whose))]], private=True)
