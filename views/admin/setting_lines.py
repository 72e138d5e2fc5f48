"""The house rules box by box, to say what a change has changed."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from casino.house_rules import SETTINGS, HouseRules
from casino.language import tr
from games import GAMES
from games.round import Game
from games.rulebook import Rulebook
from views.admin import setting_values
from views.admin.setting_words import BONUS_ROLES, GAME_LABELS, NONE, WORDS
from views.text import chips, dotted


class Line(NamedTuple):
    rule: str  # the field of `HouseRules` that holds it
    label: str
    held: object
    value: str  # as it is read


def _lines(games: Rulebook, rules: HouseRules) -> Iterator[Line]:
    for name, words in WORDS.items():
        held = getattr(rules, name)
        value = setting_values.shown(SETTINGS[name], held, rules.currency)
        yield Line(name, tr(words.label), held, value)
    bonuses = ", ".join(f"<@&{id}> {chips(bonus)}" for id, bonus in rules.role_bonuses.items())
    yield Line("bonus_roles", tr(BONUS_ROLES), rules.role_bonuses, bonuses or tr(NONE))
    for game in games:
        is_open = game.name not in rules.closed_games
        yield Line(
            "closed_games", _label(game, "open"), is_open, tr("yes") if is_open else tr("no")
        )
        for box, amount in setting_values.bet_limits(rules, game).items():
            yield Line("bet_limits", _label(game, box), amount, chips(amount))


def _label(game: Game, box: str) -> str:
    return dotted(game.title, tr(GAME_LABELS[box]))


def differences(games: Rulebook, before: HouseRules, after: HouseRules) -> list[tuple[Line, Line]]:
    both = zip(_lines(games, before), _lines(games, after), strict=True)
    return [(was, now) for was, now in both if was.held != now.held]


def logged(facts: Mapping[str, Any]) -> list[str]:
    """Each change in an entry of the admin log."""
    changes = facts["changes"]
    before, after = HouseRules(**facts.get("was", {})), HouseRules(**changes)
    lines = [now for _, now in differences(GAMES, before, after)]
    # An old entry does not say what was there before, so it may have set a rule to its default.
    untold = changes.keys() - {line.rule for line in lines}
    lines += (line for line in _lines(GAMES, after) if line.rule in untold)
    return [tr("{option} to {value}", option=line.label, value=line.value) for line in lines]
