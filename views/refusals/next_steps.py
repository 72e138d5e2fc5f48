"""A refusal as a screen: its words, and a button for what the member is likely to want next."""

from dataclasses import dataclass

from discord import ButtonStyle

from casino import refusals as no
from casino.home import Waiting
from casino.language import tr
from casino.play.solo import game_of
from views import navigation, routes
from views.navigation import button
from views.refusals import explain, puzzle_pays
from views.screen import Button, Screen
from views.text import sentences

_TIMED = (routes.NextRound, routes.SharedTurn, routes.ArenaMove, routes.OwnSeat, routes.ComeBack)
_SOLO = (routes.Deal, routes.ChangeBet, routes.Slip, routes.SoloTurn)
_SOLO_MORE = (routes.SoloMore, routes.SoloBack, routes.SetPictures)
_AT_THE_DESK = (routes.desk.__name__, routes.setup.__name__)

_NOTHING_WORKS = (no.TooFast, no.ShuttingDown, no.BeingErased, no.ServersOnly)
_FOR_A_HOST = (
    *(
        no.BadTerms,
        no.NotForFormat,
        no.HostIsPlaying,
        no.HostIsInTheLeague,
        no.LeagueOver,
        no.AlreadyStarted,
    ),
    *(no.NoOpenPlay, no.TooLateToCorrect, no.NotAnEntrant),
)
_ABOUT_A_STAKE = (no.NoStakes, no.TooNewToStake, no.StakeOverCap, no.RivalCannotStake)
_ABOUT_EVENTS = (no.AboutTournament, no.NoSuchTournament, no.TournamentFull, no.BuyInChanged)


@dataclass(frozen=True)
class Attempt:
    """What was refused: a command, by its first word, or else a button or a form."""

    command: str = ""
    route: routes.Route | None = None
    waiting: Waiting | None = None  # if the refusal `depends_on_what_waits`


def depends_on_what_waits(refusal: no.Refusal) -> bool:
    """Whether the next step may be the bonus, the puzzle or a hand in play."""
    if isinstance(refusal, no.CannotAfford):
        return refusal.bonus_at is not None  # None for a tournament's stack, which neither reaches
    return isinstance(refusal, no.BonusNotDue | no.StillPlaying)


def screen(refusal: no.Refusal, currency: str, attempt: Attempt) -> Screen:
    if isinstance(refusal, no.NotYours):
        more, buttons = _of_their_own(attempt.route)
    elif attempt.waiting and not isinstance(refusal, no.StillPlaying):
        more, buttons = _ways_to_chips(refusal, attempt.waiting, attempt.route)
    else:
        more, buttons = "", _next_step(refusal, attempt)
    return Screen(content=sentences(explain(refusal, currency), more), rows=[buttons], private=True)


def _of_their_own(route: routes.Route | None) -> tuple[str, list[Button]]:
    """In place of the screen that they pressed."""
    if isinstance(route, (*_SOLO, *_SOLO_MORE)):
        if route.key != game_of(route.key):
            return tr("That hand is part of an event."), [_events()]
        own = Button(tr("My table"), routes.Lobby(route.key).id(), ButtonStyle.primary)
        return tr("You can have a table of your own."), [own, navigation.home()]
    if isinstance(route, routes.StandingsPage):
        own = button(tr("Standings"), routes.Standings(route.which))
        return tr("You can open the standings for yourself."), [own]
    if isinstance(route, routes.LeaguePage | routes.LeaguesPage):
        return tr("You can open the leagues for yourself."), [_leagues()]
    return "", [navigation.home()]


def _ways_to_chips(
    refusal: no.Refusal, found: Waiting, route: routes.Route | None
) -> tuple[str, list[Button]]:
    bonus = [navigation.collect(found.bonus)] if found.bonus else []
    if isinstance(route, _TIMED):  # a bonus is one tap, but the clock would not wait for a puzzle
        return "", bonus
    less_would_do = isinstance(refusal, no.CannotAfford) and refusal.less_would_do
    if bonus or less_would_do or not found.puzzle_pays:
        return "", [*bonus, navigation.home()]
    puzzle = button(tr("Puzzle"), routes.OpenPuzzle())
    return puzzle_pays(found.puzzle_pays), [puzzle, navigation.home()]


def _next_step(refusal: no.Refusal, attempt: Attempt) -> list[Button]:
    if isinstance(refusal, no.NoTable | no.TableInUse):
        return [button(tr("Tables"), routes.OpenTables())]
    if isinstance(attempt.route, routes.Hint | routes.HintFigures | routes.Review):
        return [navigation.back(routes.Dismiss())]
    # The table above is the way on, and a button would lead away from it.
    is_playing = isinstance(attempt.route, (*_TIMED, routes.SoloTurn))
    if is_playing or isinstance(refusal, _NOTHING_WORKS):
        return []
    if isinstance(refusal, no.PermissionNeeded):
        return [navigation.home()]
    if attempt.command == "casino" or type(attempt.route).__module__ in _AT_THE_DESK:
        return [button(tr("Desk"), routes.Desk())]
    if attempt.command == "host":
        return [button(tr("Host"), routes.HostTools())]
    return [*_nearest(refusal, attempt), navigation.home()]


def _nearest(refusal: no.Refusal, attempt: Attempt) -> list[Button]:
    """The screen under Home that the refusal is about, if there is one."""
    if isinstance(refusal, no.StillPlaying) and attempt.waiting:
        return [navigation.play(game) for game in attempt.waiting.hands[:3]]
    if isinstance(refusal, _ABOUT_A_STAKE) and isinstance(attempt.route, routes.Rematch):
        return [button(tr("No stake"), routes.Rematch(attempt.route.challenge, stake=0))]
    if type(refusal).__module__ == no.OfferGone.__module__:
        return [button(tr("Challenge"), routes.Challenges())]
    if isinstance(refusal, no.NoSale):
        return [button(tr("Shop"), routes.ShopPage(0))]
    if isinstance(refusal, no.NoSuchBoard | no.NoSuchSeason | no.SeasonBeingChecked):
        return [button(tr("Boards"), routes.Boards())]
    if isinstance(refusal, no.NoSuchLeague | no.ByInvitation):
        return [_leagues()]
    if isinstance(refusal, _FOR_A_HOST) and attempt.route:
        return [button(tr("Host"), routes.HostTools())]
    return [_events()] if isinstance(refusal, _ABOUT_EVENTS) else []


def _events() -> Button:
    return button(tr("Events"), routes.Events(0))


def _leagues() -> Button:
    return button(tr("Leagues"), routes.LeaguesPage(0))
