"""`/casino setup`: the house rules, with a form for each part of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from casino.admin.configure import Change
from casino.house_rules import SETTINGS, HouseRules, Part, limits_key
from casino.language import tr
from games.round import Game
from games.rulebook import Rulebook
from views import routes
from views.admin import house_rules, setting_values, setting_words
from views.screen import Button, Field, Form, Screen, digest, yes_or_no
from views.text import chips

_ROW = 3  # buttons that a phone has room for


def _titles(games: Rulebook) -> dict[str, str]:
    parts = {str(part): tr(setting_words.PARTS[part].title) for part in Part}
    return parts | {game.name: game.title for game in games}


def panel(games: Rulebook, rules: HouseRules, changed: Sequence[str], owner: int) -> Screen:
    buttons = [
        Button(title, routes.SetupForm(part).id(owner)) for part, title in _titles(games).items()
    ]
    shown = house_rules.screen(games, rules, changed)
    if shown.embed and not changed:
        shown.embed.description = tr("Each button opens a form.")
    return replace(shown, rows=[buttons[at : at + _ROW] for at in range(0, len(buttons), _ROW)])


def _game(rules: HouseRules, game: Game) -> list[Field]:
    low, high = map(chips, rules.limits(game, game.spots[0]))
    fields = [
        yes_or_no("open", tr("Can it be played?"), "", game.name not in rules.closed_games),
        Field("min_bet", tr("Smallest bet"), "", low),
        Field("max_bet", tr("Largest bet"), "", high),
    ]
    if limits_key(game, game.spots[-1]) != game.name:
        low, high = map(chips, rules.limits(game, game.spots[-1]))
        fields.append(Field("min_side_bet", tr("Smallest side bet"), "", low))
        fields.append(Field("max_side_bet", tr("Largest side bet"), "", high))
    return fields


def form(games: Rulebook, rules: HouseRules, section: str, owner: int) -> Form:
    """A section is a part of the settings, or a game."""
    if section in games:
        fields = _game(rules, games[section])
    else:
        settings = setting_words.settings_of(Part(section))
        fields = [setting_values.box(one, getattr(rules, one.name)) for one in settings]
    submit = routes.SetupTyped(section, digest(fields)).id(owner)
    return Form(_titles(games)[section], submit, fields)


def change(games: Rulebook, section: str, edited: Mapping[str, str]) -> Change:
    """What a submitted form asks for, given the boxes that were edited."""
    if section in games and edited:
        return Change(
            game=section,
            open=edited["open"] == "yes" if "open" in edited else None,
            bet=(edited.get("min_bet"), edited.get("max_bet")),
            side_bet=(edited.get("min_side_bet"), edited.get("max_side_bet")),
        )
    return Change(
        {name: setting_values.submitted(SETTINGS[name], text) for name, text in edited.items()}
    )
