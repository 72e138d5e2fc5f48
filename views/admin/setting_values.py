"""A setting's value, by its kind: in a line of text, in a form's box, and back from that box."""

from typing import Any, assert_never

from casino.house_rules import HouseRules, Setting
from casino.language import figure, tr
from casino.setting_kinds import (
    Amount,
    Channel,
    Channels,
    Choice,
    Count,
    Currency,
    Days,
    Percent,
    Role,
    Switch,
    TimeZone,
)
from games.chips import Chips
from games.round import Game
from views.admin.setting_words import NONE, WORDS
from views.screen import Field, role_field, yes_or_no
from views.text import and_more, chips, count, currency_forms, currency_name, inert

_CHANNELS_NAMED = 5


def shown(setting: Setting, held: Any, currency: str = "chips") -> str:
    """For the summary and the log."""
    words = WORDS[setting.name]
    if words.unset and not held:
        return tr(words.unset)
    match setting.kind:
        case Switch():
            return tr("yes") if held else tr("no")
        case Amount():
            return chips(held)
        case Days():
            return count(held, "day")
        case Percent():
            return tr("{number}%", number=held)
        case Count():
            return figure(held)
        case Choice():
            if words.shown:
                return words.shown(held, currency)
            return words.options().get(held) or inert(held)  # which may since have been withdrawn
        case Currency():
            return currency_forms(held)
        case TimeZone():
            return inert(held)
        case Role():
            return f"<@&{held}>" if held else tr(NONE)
        case Channel():
            return f"<#{held}>" if held else tr(NONE)
        case Channels():
            return and_more([f"<#{id}>" for id in held], _CHANNELS_NAMED) or tr(NONE)
    assert_never(setting.kind)


def bet_limits(rules: HouseRules, game: Game) -> dict[str, Chips]:
    """By the box of the game's form that holds each."""
    low, high = rules.limits(game, game.spots[0])
    limits = {"min_bet": low, "max_bet": high}
    if side_bet := rules.side_bet_limits(game):
        limits |= {"min_side_bet": side_bet.minimum, "max_side_bet": side_bet.maximum}
    return limits


def box(setting: Setting, held: Any) -> Field:
    name, words = setting.name, WORDS[setting.name]
    label, hint = tr(words.label), tr(words.hint)
    match setting.kind:
        case Switch():
            return yes_or_no(name, label, hint, held)
        case Amount():
            return Field(name, label, hint, chips(held))
        case Count() | TimeZone():
            return Field(name, label, hint, str(held))
        case Choice():
            return Field(name, label, hint, held, options=words.options())
        case Currency():
            called = currency_name(held) if held == setting.default else held.replace("\n", "/")
            return Field(name, label, hint, called)
        case Role():
            return role_field(name, label, hint, held)
        case Channel():
            return Field(name, label, hint, str(held or ""), required=False, picks="channel")
        case Channels(most):
            ids = " ".join(map(str, held))
            return Field(name, label, hint, ids, required=False, picks="channel", most=most)
    assert_never(setting.kind)


def submitted(setting: Setting, text: str) -> Any:
    """What came back in a box, as an option of a command would give it."""
    match setting.kind:
        case Switch():
            return text == "yes"
        case Amount() | Count() | Choice() | TimeZone():
            return text
        case Currency():  # the default is stored in English, so that it goes on being translated
            return setting.default if text == currency_name(setting.default) else text
        case Role() | Channel():
            return int(text) if text else None
        case Channels():
            return tuple(map(int, text.split()))
    assert_never(setting.kind)
