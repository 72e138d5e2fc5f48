"""`/casino setup`: the house rules, with a form for each part of them."""

from collections.abc import Sequence
from dataclasses import replace

from casino.admin.configure import MOST_CHANNELS
from casino.house_rules import PACES, HouseRules, limits_key
from games.round import Game
from games.rulebook import Rulebook
from storage.economy.standings import SEASONAL
from views import routes
from views.admin import house_rules
from views.economy.standings import BOARDS
from views.screen import Button, Field, Form, Screen, role_field, yes_or_no
from views.text import chips

_ROW = 3  # buttons that a phone has room for


def _titles(games: Rulebook) -> dict[str, str]:
    own = {"chips": "Balances", "play": "Play", "calendar": "Calendar", "season": "Season"}
    return (
        own
        | {"events": "Events", "limits": "Limits", "extras": "Extras"}
        | {game.name: game.title for game in games}
    )


def panel(games: Rulebook, rules: HouseRules, changed: Sequence[str], owner: int) -> Screen:
    buttons = [
        Button(title, routes.SetupForm(part).id(owner)) for part, title in _titles(games).items()
    ]
    shown = house_rules.screen(games, rules, changed)
    if shown.embed and not changed:
        shown.embed.description = "Each button opens a form."
    return replace(shown, rows=[buttons[at : at + _ROW] for at in range(0, len(buttons), _ROW)])


def _game(rules: HouseRules, game: Game) -> list[Field]:
    low, high = map(chips, rules.limits(game, game.spots[0]))
    fields = [
        yes_or_no("open", "Can it be played?", "", game.name not in rules.closed_games),
        Field("min_bet", "Smallest bet", "", low),
        Field("max_bet", "Largest bet", "", high),
    ]
    if limits_key(game, game.spots[-1]) != game.name:
        low, high = map(chips, rules.limits(game, game.spots[-1]))
        fields.append(Field("min_side_bet", "Smallest side bet", "", low))
        fields.append(Field("max_side_bet", "Largest side bet", "", high))
    return fields


def _fields(part: str, rules: HouseRules) -> list[Field]:
    def amount(name: str, label: str, hint: str = "") -> Field:
        return Field(name, label, hint, chips(getattr(rules, name)))

    def number(name: str, label: str, hint: str = "") -> Field:
        return Field(name, label, hint, str(getattr(rules, name)))

    def switch(name: str, label: str, hint: str = "") -> Field:
        return yes_or_no(name, label, hint, getattr(rules, name))

    channels, news = " ".join(map(str, rules.channels)), str(rules.announcements or "")
    paces = dict(zip(PACES, ("At once", "Brisk", "Relaxed"), strict=True))
    boards = {str(board): BOARDS[board] for board in SEASONAL}
    return {
        "chips": [
            amount("starting_chips", "What a new member gets"),
            amount("daily_bonus", "The daily bonus"),
            amount("give_cap", "Most that one may give in a day", "0 turns gifts off."),
            amount("receive_cap", "Most that one may be given in a day"),
            Field("currency", "What they are called", "In the plural.", rules.currency),
        ],
        "play": [
            Field(
                "channels",
                "Channels for play",
                "With none, all of them.",
                channels,
                False,
                picks="channel",
                most=MOST_CHANNELS,
            ),
            role_field("play_role", "Role needed to play", "", rules.play_role),
            switch("private_hands", "Are solo hands private?"),
            switch("hints", "Are hints offered?"),
            Field("pace", "How fast a coup is revealed", "", rules.pace, options=paces),
        ],
        "calendar": [
            Field("time_zone", "Time zone", "Such as Europe/Paris or UTC+05:30.", rules.time_zone),
            Field("announcements", "Channel for announcements", "", news, False, picks="channel"),
        ],
        "season": [
            switch("season_monthly", "Does a season end each month?"),
            switch("season_reset", "Do balances reset when it ends?"),
            Field(
                "season_board", "The board that decides it", "", rules.season_board, options=boards
            ),
            role_field("season_role", "Role for its winner", "", rules.season_role),
        ],
        "events": [
            number("title_qualifiers", "Qualifiers that a title needs", "And league points."),
            number("title_rounds", "Rounds that a title needs", "And league points."),
            number("rake", "Rake on buy-ins, in percent", "It leaves the server. 0 to 50."),
        ],
        "limits": [
            amount("bonus_ceiling", "No daily bonus above this balance", "0 for no ceiling."),
            number(
                "account_age", "Age of Discord account, in days", "For bonuses and giving gifts."
            ),
            number("member_age", "Days as a member", "For bonuses and giving gifts."),
        ],
        "extras": [
            switch("puzzle", "Is there a daily puzzle?"),
            switch("missions", "Are there daily missions?"),
            switch("achievements", "Are there achievements?"),
            switch("shop", "Is the shop open?"),
        ],
    }[part]


def form(games: Rulebook, rules: HouseRules, part: str, owner: int) -> Form:
    fields = _game(rules, games[part]) if part in games else _fields(part, rules)
    return Form(_titles(games)[part], routes.SetupTyped(part).id(owner), fields)
