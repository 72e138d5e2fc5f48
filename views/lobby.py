"""The two lasting messages that lead Home: the greeting to a new server, and the lobby."""

from discord import ButtonStyle

from casino.home import open_games
from casino.house_rules import HouseRules
from casino.language import in_public, tr, trc
from casino.refusals import SettingGone, WrongChannel
from games.rulebook import Rulebook
from views import navigation, routes
from views.home import only_for_fun
from views.navigation import button
from views.play.game import GAP
from views.refusals import explain
from views.screen import Button, Screen, page
from views.text import lines, sentences


@in_public()
def greeting() -> Screen:
    """It is never redrawn, so it says nothing that the house rules could make untrue."""
    text = lines(
        sentences(tr("Tap **Play** to begin."), only_for_fun()),
        tr("**Home** has everything else, and `/help` opens it from anywhere."),
        GAP,
        tr("Admins can make it their own under **Setup**, or leave it as it is."),
    )
    play = Button(trc("button", "Play"), routes.FirstTable().id(), ButtonStyle.primary)
    row = [play, navigation.home(), button(tr("Setup"), routes.Setup())]
    return Screen(page(tr("Welcome to the casino"), text), [row])


@in_public()
def lobby(games: Rulebook, rules: HouseRules, *, play_is_allowed: bool = True) -> Screen:
    """Only the house rules can change it."""
    offered = open_games(games, rules)
    text = tr("Pick a game to see your own table. Nothing is staked until you deal.")
    if not offered:
        text = tr("Every game is closed.")
    elif not play_is_allowed:
        nowhere = SettingGone("channels")
        text, offered = explain(WrongChannel(rules.channels) if rules.channels else nowhere), []
    daily = [button(tr("Daily bonus"), routes.Lobby("daily"))]
    if rules.puzzle:
        daily.append(button(tr("Puzzle"), routes.Lobby("puzzle")))
    rows = [[navigation.play(game) for game in offered[:5]], [*daily, navigation.home()]]
    return Screen(page(tr("The casino"), text), rows)


def posted() -> Screen:
    return _to_the_admin(tr("The lobby is posted. Pin it, to keep it within reach."))


def not_posted() -> Screen:
    return _to_the_admin(tr("Discord did not take the lobby. Try again in a moment."))


def _to_the_admin(text: str) -> Screen:
    return Screen(content=text, rows=[[navigation.back(routes.Desk())]], private=True)
