"""A server's house rules, as its admins read them: at a glance, by part, and as they change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from discord import ButtonStyle

from casino.admin.advice import Review
from casino.house_rules import SETTINGS, HouseRules, Setting
from casino.language import tr, trn
from casino.setting_kinds import Channels
from games.round import Game
from games.rulebook import Rulebook
from views import phone, routes
from views.admin import setting_lines, setting_values
from views.admin.cautions import CAUTIONS, warnings
from views.admin.setting_words import (
    BONUS_ROLES,
    NONE,
    PARTS,
    SECTIONS,
    WORDS,
    Part,
    part_of,
    sections_of,
    settings_of,
)
from views.navigation import back
from views.screen import Button, Screen, checksum, in_rows, page
from views.text import chips, dotted, lines, paragraphs, span, subhead

_MOST_NEW_WARNINGS = 2
_MOST_CHANNELS = 10

Rows = Sequence[Sequence[Button]]


def overview(review: Review) -> Screen:
    gists = [f"**{tr(title)}** {_gist(part, review)}" for part, title in PARTS.items()]
    parts = [Button(tr(title), routes.SetupPart(part).id()) for part, title in PARTS.items()]
    last_row = [back(routes.Desk())]
    if review.advised != review.rules:
        advice = Button(tr("Use the advised settings"), routes.Advice().id(), ButtonStyle.primary)
        last_row.insert(0, advice)
    rows = [*in_rows(parts), last_row]
    return _fitted(tr("House rules"), [lines(*gists)], warnings(review, review.cautions), rows)


def _gist(part: Part, review: Review) -> str:
    rules = review.rules
    match part:
        case Part.ECONOMY:
            start, bonus = chips(rules.starting_chips), chips(rules.daily_bonus)
            return tr("{start} to start, {bonus} a day", start=start, bonus=bonus)
        case Part.GAMES:
            closed = sum(game.name in rules.closed_games for game in review.games)
            return (
                trn("{n} is closed.", "{n} are closed.", closed) if closed else tr("All are open.")
            )
        case Part.ACCESS:
            staff = tr("staff: {role}", role=_value("staff_role", rules))
            return dotted(_who_plays_where(rules), staff if rules.staff_role else tr("no staff"))
        case Part.EVENTS:
            players = rules.title_qualifiers
            return trn("A title needs {n} player.", "A title needs {n} players.", players)
        case Part.SEASON if rules.season_monthly:
            return tr("{season}, until the month ends", season=rules.season)
        case Part.SEASON:
            return tr("{season}, until you end it", season=rules.season)
        case Part.SERVER:
            return f"{_value('language', rules)}, {_value('time_zone', rules)}"
    assert_never(part)


def _who_plays_where(rules: HouseRules) -> str:
    who = _value("play_role", rules) if rules.play_role else tr("Everyone")
    if not rules.channels:
        return tr("{who}, in any channel", who=who)
    return trn("{who}, in {n} channel", "{who}, in {n} channels", len(rules.channels), who=who)


def _value(name: str, rules: HouseRules) -> str:
    return setting_values.shown(SETTINGS[name], getattr(rules, name), rules.currency)


def one_part(review: Review, part: Part) -> Screen:
    rules = review.rules
    told = [
        lines(*(_setting(one, rules) for one in settings))
        for settings in map(settings_of, sections_of(part))
    ]
    if part is Part.GAMES:
        told.insert(0, lines(*(_game(rules, game) for game in review.games)))
    if part is Part.ECONOMY:
        listed = len(rules.bonus_roles) or tr(NONE)
        told[-1] = lines(told[-1], f"{tr(BONUS_ROLES)}: **{listed}**")
    mended_here = [one for one in review.cautions if CAUTIONS[one].part is part]
    title, rows = dotted(tr("House rules"), tr(PARTS[part])), _forms(review.games, part)
    return _fitted(title, told, warnings(review, mended_here), rows)


def _setting(setting: Setting, rules: HouseRules) -> str:
    label, held = tr(WORDS[setting.name].label), getattr(rules, setting.name)
    if isinstance(setting.kind, Channels) and len(held) > 1:
        listed = (f"<#{id}>" for id in held[:_MOST_CHANNELS])
        return lines(f"{label}:", *listed, _and_the_rest(len(held) - _MOST_CHANNELS))
    return f"{label}: **{_value(setting.name, rules)}**"


def _and_the_rest(rest: int) -> str:
    return trn("…and {n} more.", "…and {n} more.", rest) if rest > 0 else ""


def _game(rules: HouseRules, game: Game) -> str:
    if game.name in rules.closed_games:
        return f"{game.title}: **{tr('closed')}**"
    limits = [f"**{span(rules.limits(game, game.spots[0]))}**"]
    if side_bet := rules.side_bet_limits(game):
        limits.append(tr("side bet {limits}", limits=f"**{span(side_bet)}**"))
    return f"{game.title}: {'; '.join(limits)}"


def _forms(games: Rulebook, part: Part) -> Rows:
    titles = {str(section): tr(SECTIONS[section].title) for section in sections_of(part)}
    if part is Part.GAMES:
        titles = {game.name: game.name.capitalize() for game in games} | titles
    buttons = [
        Button(
            title if len(titles) > 1 else tr("Change"),
            routes.SetupForm(to).id(),
            ButtonStyle.primary,
        )
        for to, title in titles.items()
    ]
    if part is Part.ECONOMY:
        buttons.append(Button(tr("Roles"), routes.BonusRoles().id(), ButtonStyle.primary))
    return in_rows([*buttons, back(routes.Setup())])


def saved(review: Review, before: HouseRules, part: Part | None = None) -> Screen:
    """What has changed since `before`. `part` is the one whose form was submitted."""
    changed = review.rules.changes_from(before)
    parts = {part_of(name) for name in changed}
    part = part or (parts.pop() if len(parts) == 1 else None)
    rows = _forms(review.games, part) if part else [[back(routes.Setup())]]
    title = dotted(tr("House rules"), tr(PARTS[part]) if part else "")
    if not changed:
        return _fitted(title, [tr("Nothing has changed.")], [], rows)
    known = replace(review, rules=before).cautions
    new_warnings = warnings(review, (one for one in review.cautions if one not in known))
    changes = [subhead(tr("✅ Saved")), *_changes(review.games, before, review.rules)]
    return _fitted(title, [], changes, rows, closing=lines(*new_warnings[:_MOST_NEW_WARNINGS]))


def _changes(games: Rulebook, before: HouseRules, after: HouseRules) -> list[str]:
    differences = setting_lines.differences(games, before, after)
    return [f"{now.label}: {was.value} → **{now.value}**" for was, now in differences]


def advice(review: Review, *, overtaken: bool = False) -> Screen:
    """What the advised settings would change, before they do. An earlier answer was `overtaken`."""
    rules, advised = review.rules, review.advised
    shop_advice = (
        ""
        if review.on_sale
        else tr("It works best with something in the shop to buy again and again.")
    )
    if advised == rules:
        title, told = tr("The advised settings are in use"), [shop_advice]
        return _fitted(title, told, [], [[back(routes.Setup())]])
    effects = [
        tr("No daily bonus is paid above the ceiling, so playing beats collecting.")
        if advised.bonus_ceiling != rules.bonus_ceiling
        else "",
        tr("Newer accounts and members can play, but cannot collect the bonus or give gifts yet.")
        if (advised.account_age, advised.member_age) != (rules.account_age, rules.member_age)
        else "",
    ]
    told = [lines(*_changes(review.games, rules, advised)), lines(*effects), shop_advice]
    if overtaken:
        told.insert(0, tr("⚠️ Nothing was saved: the settings have changed since I asked."))
    take = Button(tr("Use them"), routes.TakeAdvice(advice_digest(review)).id())
    return _fitted(tr("Use the advised settings?"), told, [], [[take, back(routes.Setup())]])


def advice_digest(review: Review) -> str:
    """So that a press applies the changes that were shown, and no others."""
    return checksum(repr(review.advised.changes_from(review.rules)))


def _fitted(
    title: str, told: Sequence[str], listed: Sequence[str], rows: Rows, closing: str = ""
) -> Screen:
    """With as much of the list as a phone has room for, and a count of the rest."""

    def listing(shown: int) -> Screen:
        more = _and_the_rest(len(listed) - shown)
        text = paragraphs(*told, lines(*listed[:shown], more), closing)
        return Screen(page(title, text), rows, private=True)

    return phone.first_that_fits(listing(shown) for shown in range(len(listed), -1, -1))
