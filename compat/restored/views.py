"""Screens and forms, which now take more than they did."""

from collections.abc import Sequence
from typing import Any

from casino.admin.advice import Review
from casino.admin.moderation import LOG_PAGE
from casino.home import Waiting, open_games
from casino.house_rules import SETTINGS, HouseRules
from casino.language import tr
from casino.play.solo import SoloTable
from casino.refusals import CannotImport
from casino.tournaments.signup.listings import LISTED, EventList, ListedEvent
from casino.tournaments.signup.lookup import Standings
from compat.restored.tables import Bettor
from games import GAMES
from games.chips import Chips
from games.round import Bets, Game, Limits
from games.rulebook import Rulebook
from storage.admin_log import Logged
from storage.tournaments.tournaments import Tournament
from views import home, lobby, routes
from views.admin import house_rules, log, setting_values
from views.play import bet_form
from views.refusals import import_refusal
from views.screen import Field, Form, Screen
from views.text import span
from views.tournaments import event_standings, events, lists


class _NoView:
    """For callers who had no `GameView` to give. Their forms did not say what a bet pays."""

    def explain(self, spot: str) -> str:
        return ""


_NO_VIEW: Any = _NoView()


def action(name: str, owner: int, *details: object) -> str:
    return ":".join(map(str, (name, owner, *details)))


def answer_named(name: str) -> type[routes.Answer]:
    return type(name, (routes.Answer,), {}, name=name)


def greeting(house: HouseRules) -> Screen:
    return lobby.greeting()


def help_page(games: Rulebook, house: HouseRules) -> Screen:
    """Home, as a newcomer has it."""
    offered = open_games(games, house)
    return home.home(Waiting(house, "", house.starting_chips, offered, is_new=True))


def bet_fields(game: Game, rules: HouseRules, bets: Bets, balance: Chips) -> list[Field]:
    return bet_form.bet_fields(game, rules, bets, balance, _NO_VIEW)


def solo_bet_form(place: SoloTable) -> Form:
    return bet_form.solo(place, _NO_VIEW)


def table_bet_form(bettor: Bettor, round_id: int) -> Form:
    state = bettor.sitting
    submit = routes.TableBetTyped(state.table.id, round_id).id(bettor.player.user_id)
    fields = bet_fields(state.game, state.rules, bettor.last, bettor.balance)
    return Form(tr("Your bet"), submit, fields)


def standings(found: Standings, owner: int, number: int) -> Screen:
    return event_standings.standings(GAMES, found, owner, first=number * events.PAGE)


def listing(events: Sequence[Tournament]) -> Screen:
    """Its first page."""
    shown = [ListedEvent(event) for event in events[:LISTED]]
    unfinished = sum(not event.over for event in events)
    return lists.events(EventList(shown, 0, len(events), unfinished))


def setting_value(setting: str, held: Any) -> str:
    if setting == "closed_games":
        return ", ".join(held) or tr("none")
    if setting == "bet_limits":
        return ", ".join(f"{key} {span(Limits(*limits))}" for key, limits in held.items())
    return setting_values.shown(SETTINGS[setting], held)


def house_rules_screen(games: Rulebook, rules: HouseRules, changed: Sequence[str]) -> Screen:
    return house_rules.overview(Review(games, rules, items=()))


def log_page(owner: int, number: int, logged: Sequence[Logged], more: bool) -> Screen:
    """With all of its lines, whether or not they fit a phone."""
    return log.lines_from(number * LOG_PAGE, logged, more=more)


def _import_reason(self: CannotImport) -> str:
    return import_refusal(self)


import_reason = property(_import_reason)
