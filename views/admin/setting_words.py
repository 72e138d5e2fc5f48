"""The words for each setting of `HouseRules`, and for each part of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from casino.house_rules import PACES, SETTINGS, HouseRules, Part, Setting
from casino.language import marktr, tr, trc
from storage.economy.standings import SEASONAL
from views import locales
from views.economy.standings import BOARDS, board_name
from views.text import currency_heading


@dataclass(frozen=True)
class Words:
    label: str  # of its box
    hint: str = ""
    unset: str = ""  # said in place of 0, or of nothing picked
    options: Callable[[], Mapping[str, str]] = dict  # a choice's labels, by value
    shown: Callable[[str, str], str] | None = (
        None  # given a value and the currency, if not its label
    )


def _paces() -> dict[str, str]:
    return dict(zip(PACES, (tr("At once"), tr("Brisk"), tr("Relaxed")), strict=True))


def _boards() -> dict[str, str]:
    return {str(board): tr(BOARDS[board]) for board in SEASONAL}


NONE = marktr("none")

WORDS = {
    "starting_chips": Words(marktr("What a new member gets")),
    "daily_bonus": Words(marktr("The daily bonus")),
    "give_cap": Words(marktr("Most that one may give in a day"), marktr("0 turns gifts off.")),
    "receive_cap": Words(marktr("Most that one may be given in a day")),
    "currency": Words(marktr("What they are called"), marktr("In the plural.")),
    "channels": Words(
        marktr("Channels for play"), marktr("With none, all of them."), unset=marktr("all")
    ),
    "play_role": Words(marktr("Role needed to play")),
    "private_hands": Words(marktr("Are solo hands private?")),
    "hints": Words(marktr("Are hints offered?")),
    "pace": Words(
        marktr("How fast a coup is revealed"),
        options=_paces,
        shown=lambda pace, _: trc("choice", pace),
    ),
    "language": Words(
        marktr("Language of all that is shared"),
        marktr("A private reply is in the member's own."),
        options=locales.names,
    ),
    "time_zone": Words(marktr("Time zone"), marktr("Such as Europe/Paris or UTC+05:30.")),
    "announcements": Words(marktr("Channel for announcements"), unset=marktr("not chosen")),
    "season_monthly": Words(marktr("Does a season end each month?")),
    "season_reset": Words(marktr("Do balances reset when it ends?")),
    "season_board": Words(marktr("The board that decides it"), options=_boards, shown=board_name),
    "season_role": Words(marktr("Role for its winner")),
    "title_qualifiers": Words(
        marktr("Qualifiers that a title needs"), marktr("And league points.")
    ),
    "title_rounds": Words(marktr("Rounds that a title needs"), marktr("And league points.")),
    "rake": Words(
        marktr("Rake on buy-ins, in percent"), marktr("It leaves the server. 0 to 50."), unset=NONE
    ),
    "bonus_ceiling": Words(
        marktr("No daily bonus above this balance"), marktr("0 for no ceiling."), unset=NONE
    ),
    "account_age": Words(
        marktr("Age of Discord account, in days"),
        marktr("For bonuses and giving gifts."),
        unset=NONE,
    ),
    "member_age": Words(
        marktr("Days as a member"), marktr("For bonuses and giving gifts."), unset=NONE
    ),
    "puzzle": Words(marktr("Is there a daily puzzle?")),
    "missions": Words(marktr("Are there daily missions?")),
    "achievements": Words(marktr("Are there achievements?")),
    "shop": Words(marktr("Is the shop open?")),
    "pictures": Words(marktr("Do tables have pictures?")),
}
"""A form and the summary list a part's settings in this order."""


@dataclass(frozen=True)
class PartWords:
    title: str  # of its button and its form
    heading: Callable[[HouseRules], str] | None = None  # in the summary, if not its title


PARTS = {
    Part.CHIPS: PartWords(marktr("Balances"), lambda rules: currency_heading(rules.currency)),
    Part.PLAY: PartWords(marktr("Play")),
    Part.EVENTS: PartWords(marktr("Events")),
    Part.LIMITS: PartWords(marktr("Limits")),
    Part.EXTRAS: PartWords(marktr("Extras")),
    Part.CALENDAR: PartWords(marktr("Language, time"), lambda _: tr("Language and calendar")),
    Part.SEASON: PartWords(
        marktr("Season"), lambda rules: tr("Season {season}", season=rules.season)
    ),
}
"""The summary lists the parts in this order."""


def heading(part: Part, rules: HouseRules) -> str:
    words = PARTS[part]
    return words.heading(rules) if words.heading else tr(words.title)


def settings_of(part: Part) -> list[Setting]:
    return [SETTINGS[name] for name in WORDS if SETTINGS[name].part is part]
