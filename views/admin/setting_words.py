"""The words for each setting of `HouseRules`, and where `/casino setup` has it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from casino.house_rules import PACES, SETTINGS, Section, Setting
from casino.language import marktr, tr
from storage.economy.standings import SEASONAL
from views import locales
from views.economy.standings import BOARDS, board_name


@dataclass(frozen=True)
class Words:
    label: str  # its one name: in its box, its error, the summary and the log
    hint: str = ""  # under that, in the form
    unset: str = ""  # said in place of 0, or of nothing picked
    options: Callable[[], Mapping[str, str]] = dict  # a choice's labels, by value
    shown: Callable[[str, str], str] | None = None  # given a value and the currency


def _paces() -> dict[str, str]:
    return dict(zip(PACES, (tr("At once"), tr("Brisk"), tr("Relaxed")), strict=True))


def _boards() -> dict[str, str]:
    return {str(board): tr(BOARDS[board]) for board in SEASONAL}


NONE = marktr("none")
_AGAINST_SECOND_ACCOUNTS = marktr(
    "In days. Needed to collect the bonus or give a gift. 0 for none."
)

WORDS = {
    "starting_chips": Words(marktr("Starting balance"), marktr("What a new member gets.")),
    "daily_bonus": Words(marktr("Daily bonus"), marktr("It must cover the cheapest bet.")),
    "give_cap": Words(
        marktr("Most given in a day"), marktr("By one member, in gifts. 0 turns gifts off.")
    ),
    "receive_cap": Words(marktr("Most received in a day"), marktr("By one member, in gifts.")),
    "currency": Words(
        marktr("Currency"), marktr("Its name for one and for several, such as coin/coins.")
    ),
    "bonus_ceiling": Words(
        marktr("Bonus ceiling"),
        marktr("Above this balance, no daily bonus is paid. 0 for none."),
        unset=NONE,
    ),
    "account_age": Words(marktr("Account age"), _AGAINST_SECOND_ACCOUNTS, unset=NONE),
    "member_age": Words(marktr("Time as a member"), _AGAINST_SECOND_ACCOUNTS, unset=NONE),
    "channels": Words(
        marktr("Channels for play"), marktr("With none, all of them."), unset=marktr("all")
    ),
    "play_role": Words(marktr("Role needed to play"), marktr("With none, everyone may.")),
    "staff_role": Words(
        marktr("Staff role"),
        marktr("May host, settle orders, read files, ban and void. It makes no chips."),
    ),
    "log_channel": Words(
        marktr("Log channel"),
        marktr("Gets the admin log and each new order. Choose one that only staff can see."),
    ),
    "private_hands": Words(
        marktr("Private hands"), marktr("A solo hand is seen only by its player.")
    ),
    "hints": Words(marktr("Hints"), marktr("A player may ask for the best move.")),
    "pace": Words(marktr("Pace"), marktr("How fast a coup is revealed."), options=_paces),
    "challenges": Words(marktr("Challenges"), marktr("Any member may challenge another.")),
    "puzzle": Words(marktr("Daily puzzle")),
    "missions": Words(marktr("Missions")),
    "achievements": Words(marktr("Achievements")),
    "shop": Words(marktr("Shop")),
    "pictures": Words(marktr("Pictures of the table")),
    "title_qualifiers": Words(
        marktr("Players for a title"),
        marktr("With fewer who qualify, an event gives no title and no league points."),
    ),
    "title_rounds": Words(
        marktr("Rounds for a title"),
        marktr("With fewer, an event gives no title and no league points."),
    ),
    "rake": Words(
        marktr("Rake on buy-ins"), marktr("In percent, up to 50. It leaves the server."), unset=NONE
    ),
    "season_monthly": Words(
        marktr("Ends each month"), marktr("If not, it lasts until you end it.")
    ),
    "season_reset": Words(
        marktr("Resets balances"), marktr("At its end, everyone goes back to the starting balance.")
    ),
    "season_board": Words(marktr("Board that decides it"), options=_boards, shown=board_name),
    "season_role": Words(marktr("Role for the season's winner")),
    "language": Words(
        marktr("Language"),
        marktr("Of all that is shared. A private reply is in the member's own."),
        options=locales.names,
    ),
    "time_zone": Words(marktr("Time zone"), marktr("Such as Europe/Paris or UTC+05:30.")),
    "announcements": Words(marktr("Channel for announcements"), unset=marktr("not chosen")),
}
"""A form and the summary list settings in this order. A new one goes last in its section."""

GAME_LABELS = {
    "open": marktr("Open for play"),
    "min_bet": marktr("Smallest bet"),
    "max_bet": marktr("Largest bet"),
    "min_side_bet": marktr("Smallest side bet"),
    "max_side_bet": marktr("Largest side bet"),
}
"""The boxes of a game's form."""

BONUS_ROLES = marktr("Roles with a larger bonus")

LABELS = {name: words.label for name, words in WORDS.items()} | GAME_LABELS


class Part(StrEnum):
    """One screen of the house rules, with a button for each of its forms."""

    ECONOMY = auto()
    GAMES = auto()
    ACCESS = auto()
    EVENTS = auto()
    SEASON = auto()
    SERVER = auto()


PARTS = {
    Part.ECONOMY: marktr("Economy"),
    Part.GAMES: marktr("Games"),
    Part.ACCESS: marktr("Access"),
    Part.EVENTS: marktr("Events"),
    Part.SEASON: marktr("Season"),
    Part.SERVER: marktr("Server"),
}


class SectionWords(NamedTuple):
    part: Part
    title: str  # of its form, and of its button if its part has several


SECTIONS = {
    Section.CHIPS: SectionWords(Part.ECONOMY, marktr("Balances")),
    Section.LIMITS: SectionWords(Part.ECONOMY, marktr("Limits")),
    Section.TABLES: SectionWords(Part.GAMES, marktr("Tables")),
    Section.EXTRAS: SectionWords(Part.GAMES, marktr("Extras")),
    Section.ACCESS: SectionWords(Part.ACCESS, marktr("Access")),
    Section.STAFF: SectionWords(Part.ACCESS, marktr("Staff")),
    Section.EVENTS: SectionWords(Part.EVENTS, marktr("Events")),
    Section.SEASON: SectionWords(Part.SEASON, marktr("Season")),
    Section.CALENDAR: SectionWords(Part.SERVER, marktr("Server")),
}


def sections_of(part: Part) -> list[Section]:
    return [section for section, words in SECTIONS.items() if words.part is part]


def settings_of(section: Section) -> list[Setting]:
    return [SETTINGS[name] for name in WORDS if SETTINGS[name].section is section]


def part_of(setting: str) -> Part:
    """The games' own settings are not declared one by one."""
    return SECTIONS[SETTINGS[setting].section].part if setting in SETTINGS else Part.GAMES
