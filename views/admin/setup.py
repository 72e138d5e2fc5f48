"""The forms of `/casino setup`. A form is for a section of the settings, or for a game."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from casino.admin.configure import Change
from casino.house_rules import SETTINGS, HouseRules, Section
from casino.language import tr
from games.round import Game
from games.rulebook import Rulebook
from views import routes
from views.admin import setting_values
from views.admin.setting_words import GAME_LABELS, SECTIONS, Part, settings_of
from views.screen import Field, Form, digest, yes_or_no
from views.text import chips

# Release 0.2.0 had one form for these, and its button is still in old messages.
_PLAY = "play"
_PLAY_SETTINGS = ("channels", "play_role", "private_hands", "hints", "pace")


def part_with(games: Rulebook, section: str) -> Part:
    return Part.GAMES if section in games or section == _PLAY else SECTIONS[Section(section)].part


def form(games: Rulebook, rules: HouseRules, section: str) -> Form:
    if section in games:
        title, fields = games[section].title, _game(rules, games[section])
    else:
        if section == _PLAY:
            title, settings = tr("Play"), [SETTINGS[name] for name in _PLAY_SETTINGS]
        else:
            title, settings = tr(SECTIONS[Section(section)].title), settings_of(Section(section))
        fields = [setting_values.box(one, getattr(rules, one.name)) for one in settings]
    return Form(title, routes.SetupTyped(section, digest(fields)).id(), fields)


def _game(rules: HouseRules, game: Game) -> list[Field]:
    is_open = yes_or_no("open", tr(GAME_LABELS["open"]), "", game.name not in rules.closed_games)
    limits = setting_values.bet_limits(rules, game).items()
    return [is_open, *(Field(box, tr(GAME_LABELS[box]), "", chips(held)) for box, held in limits)]


def without_deleted(form: Form, exists: Callable[[int], bool]) -> Form:
    """A deleted role or channel cannot be picked, so saving the form takes it off."""

    def pruned(field: Field) -> Field:
        return replace(field, value=" ".join(id for id in field.value.split() if exists(int(id))))

    return replace(form, fields=[pruned(one) if one.picks else one for one in form.fields])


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
