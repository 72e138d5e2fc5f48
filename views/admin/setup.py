"""`/casino setup`: the house rules, with a form for each part of them."""

from collections.abc import Sequence
from dataclasses import replace

from casino.admin.configure import MOST_CHANNELS
from casino.house_rules import PACES, HouseRules, limits_key
from casino.language import tr
from games.round import Game
from games.rulebook import Rulebook
from storage.economy.standings import SEASONAL
from views import locales, routes
from views.admin import house_rules
from views.economy.standings import BOARDS
from views.screen import Button, Field, Form, Screen, digest, role_field, yes_or_no
from views.text import chips

_ROW = 3  # buttons that a phone has room for


def _titles(games: Rulebook) -> dict[str, str]:
    own = {
        "chips": tr("Balances"),
        "play": tr("Play"),
        "calendar": tr("Language, time"),
        "season": tr("Season"),
    }
    return (
        own
        | {"events": tr("Events"), "limits": tr("Limits"), "extras": tr("Extras")}
        | {game.name: game.title for game in games}
    )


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


def _fields(part: str, rules: HouseRules) -> list[Field]:
    def amount(name: str, label: str, hint: str = "") -> Field:
        return Field(name, label, hint, chips(getattr(rules, name)))

    def number(name: str, label: str, hint: str = "") -> Field:
        return Field(name, label, hint, str(getattr(rules, name)))

    def switch(name: str, label: str, hint: str = "") -> Field:
        return yes_or_no(name, label, hint, getattr(rules, name))

    called = tr("chips") if rules.currency == HouseRules().currency else rules.currency
    channels, news = " ".join(map(str, rules.channels)), str(rules.announcements or "")
    paces = dict(zip(PACES, (tr("At once"), tr("Brisk"), tr("Relaxed")), strict=True))
    boards = {str(board): tr(BOARDS[board]) for board in SEASONAL}
    return {
        "chips": [
            amount("starting_chips", tr("What a new member gets")),
            amount("daily_bonus", tr("The daily bonus")),
            amount("give_cap", tr("Most that one may give in a day"), tr("0 turns gifts off.")),
            amount("receive_cap", tr("Most that one may be given in a day")),
            Field("currency", tr("What they are called"), tr("In the plural."), called),
        ],
        "play": [
            Field(
                "channels",
                tr("Channels for play"),
                tr("With none, all of them."),
                channels,
                False,
                picks="channel",
                most=MOST_CHANNELS,
            ),
            role_field("play_role", tr("Role needed to play"), "", rules.play_role),
            switch("private_hands", tr("Are solo hands private?")),
            switch("hints", tr("Are hints offered?")),
            Field("pace", tr("How fast a coup is revealed"), "", rules.pace, options=paces),
        ],
        "calendar": [
            Field(
                "language",
                tr("Language of all that is shared"),
                tr("A private reply is in the member's own."),
                rules.language,
                options=locales.names(),
            ),
            Field(
                "time_zone",
                tr("Time zone"),
                tr("Such as Europe/Paris or UTC+05:30."),
                rules.time_zone,
            ),
            Field(
                "announcements", tr("Channel for announcements"), "", news, False, picks="channel"
            ),
        ],
        "season": [
            switch("season_monthly", tr("Does a season end each month?")),
            switch("season_reset", tr("Do balances reset when it ends?")),
            Field(
                "season_board",
                tr("The board that decides it"),
                "",
                rules.season_board,
                options=boards,
            ),
            role_field("season_role", tr("Role for its winner"), "", rules.season_role),
        ],
        "events": [
            number(
                "title_qualifiers", tr("Qualifiers that a title needs"), tr("And league points.")
            ),
            number("title_rounds", tr("Rounds that a title needs"), tr("And league points.")),
            number("rake", tr("Rake on buy-ins, in percent"), tr("It leaves the server. 0 to 50.")),
        ],
        "limits": [
            amount(
                "bonus_ceiling", tr("No daily bonus above this balance"), tr("0 for no ceiling.")
            ),
            number(
                "account_age",
                tr("Age of Discord account, in days"),
                tr("For bonuses and giving gifts."),
            ),
            number("member_age", tr("Days as a member"), tr("For bonuses and giving gifts.")),
        ],
        "extras": [
            switch("puzzle", tr("Is there a daily puzzle?")),
            switch("missions", tr("Are there daily missions?")),
            switch("achievements", tr("Are there achievements?")),
            switch("shop", tr("Is the shop open?")),
        ],
    }[part]


def form(games: Rulebook, rules: HouseRules, part: str, owner: int) -> Form:
    fields = _game(rules, games[part]) if part in games else _fields(part, rules)
    return Form(_titles(games)[part], routes.SetupTyped(part, digest(fields)).id(owner), fields)
