"""A server's settings, as its admins read them."""

from collections.abc import Sequence
from typing import Any

from casino.house_rules import HouseRules, limits_key
from casino.language import figure, marktr, tr, trc
from games.round import Game, Limits
from games.rulebook import Rulebook
from views import locales
from views.economy.standings import board_name
from views.screen import Screen, page
from views.text import (
    chips,
    count,
    currency_heading,
    currency_name,
    dotted,
    inert,
    lines,
    option_name,
    span,
)

_UNSET = {"channels": marktr("all"), "announcements": marktr("not chosen")}


def value(setting: str, held: Any, currency: str = "chips") -> str:
    """A setting's value, from the rules or from the log."""
    if isinstance(held, bool):
        return tr("yes") if held else tr("no")
    if setting.endswith(("_chips", "_bonus", "_cap")):
        return chips(held)
    if setting.startswith("title_"):
        return figure(held)
    if not held:
        return tr(_UNSET.get(setting, "")) or tr("none")
    match setting:
        case "channels":
            return " ".join(f"<#{id}>" for id in held)
        case "announcements":
            return f"<#{held}>"
        case "play_role" | "season_role":
            return f"<@&{held}>"
        case "closed_games":
            return ", ".join(held)
        case "bet_limits":
            return ", ".join(f"{key} {span(Limits(*limits))}" for key, limits in held.items())
        case "bonus_ceiling":
            return chips(held)
        case "rake":
            return tr("{number}%", number=held)
        case "account_age" | "member_age":
            return count(held, "day")
        case "pace":
            return trc("choice", held)
        case "language":
            return locales.names().get(held) or inert(held)
        case "currency":
            return currency_name(held)
        case "season_board":
            return board_name(held, currency)
    return inert(held)


def _game(rules: HouseRules, game: Game) -> str:
    side_bets = (spot for spot in game.spots if limits_key(game, spot) != game.name)
    limits = [span(rules.limits(game, game.spots[0]))]
    limits += (tr("side bet {limits}", limits=span(rules.limits(game, spot))) for spot in side_bets)
    closed = f"**{tr('closed')}**, " if game.name in rules.closed_games else ""
    return f"{game.title}: {closed}{'; '.join(limits)}"


def screen(games: Rulebook, rules: HouseRules, changed: Sequence[str]) -> Screen:
    def listing(*settings: str) -> str:
        return dotted(
            *(
                (
                    f"{option_name(s)} "
                    f"{value(s, getattr(rules, s), rules.currency)}{' ✏️' * (s in changed)}"
                )
                for s in settings
            )
        )

    saved = (
        tr("Saved. Rounds in play are not affected.")
        if changed
        else tr("`/casino setup` changes them.")
    )
    embed = page(tr("House rules"), saved)
    for title, text in (
        (
            currency_heading(rules.currency),
            listing("starting_chips", "daily_bonus", "give_cap", "receive_cap", "currency"),
        ),
        (tr("Games"), lines(*(_game(rules, game) for game in games))),
        (tr("Play"), listing("channels", "play_role", "private_hands", "hints", "pace")),
        (tr("Events"), listing("title_qualifiers", "title_rounds", "rake")),
        (tr("Limits"), listing("bonus_ceiling", "account_age", "member_age")),
        (tr("Extras"), listing("puzzle", "missions", "achievements", "shop")),
        (tr("Language and calendar"), listing("language", "time_zone", "announcements")),
        (
            tr("Season {season}", season=rules.season),
            listing("season_monthly", "season_reset", "season_board", "season_role"),
        ),
    ):
        embed.add_field(name=title, value=text, inline=False)
    return Screen(embed, private=True)
