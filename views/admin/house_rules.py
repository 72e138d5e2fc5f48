"""A server's settings, as its admins read them."""

from collections.abc import Sequence

from casino.house_rules import HouseRules, Part, Setting, limits_key
from casino.language import tr
from games.round import Game
from games.rulebook import Rulebook
from views.admin import setting_values, setting_words
from views.screen import Screen, page
from views.text import dotted, lines, option_name, span


def _game(rules: HouseRules, game: Game) -> str:
    side_bets = (spot for spot in game.spots if limits_key(game, spot) != game.name)
    limits = [span(rules.limits(game, game.spots[0]))]
    limits += (tr("side bet {limits}", limits=span(rules.limits(game, spot))) for spot in side_bets)
    closed = f"**{tr('closed')}**, " if game.name in rules.closed_games else ""
    return f"{game.title}: {closed}{'; '.join(limits)}"


def screen(games: Rulebook, rules: HouseRules, changed: Sequence[str]) -> Screen:
    def entry(setting: Setting) -> str:
        held = getattr(rules, setting.name)
        told = f"{option_name(setting.name)} {setting_values.shown(setting, held, rules.currency)}"
        return f"{told} ✏️" if setting.name in changed else told

    saved = (
        tr("Saved. Rounds in play are not affected.")
        if changed
        else tr("`/casino setup` changes them.")
    )
    embed = page(tr("House rules"), saved)
    for part in setting_words.PARTS:
        entries = map(entry, setting_words.settings_of(part))
        embed.add_field(
            name=setting_words.heading(part, rules), value=dotted(*entries), inline=False
        )
        if part is Part.CHIPS:
            limits = lines(*(_game(rules, game) for game in games))
            embed.add_field(name=tr("Games"), value=limits, inline=False)
    return Screen(embed, private=True)
