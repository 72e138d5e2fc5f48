"""`/help`, `/rules`, and the word of welcome to a new server."""

from typing import Any

from casino.house_rules import HouseRules
from casino.play.solo import HAND_SECONDS
from games.rulebook import Rulebook
from views.play.game import GameView
from views.screen import Screen, page
from views.text import count, lines, money


def help_page(games: Rulebook, house: HouseRules) -> Screen:
    text = lines(
        f"Everyone starts with {money(house.starting_chips, house.currency)}, with no sign-up. "
        "They are for fun, and can never be bought or cashed out.",
        "### Play",
        *(
            f"`/{game.name}` deals {game.title}"
            for game in games
            if game.name not in house.closed_games
        ),
        "`/table open` starts a table that everyone in the channel can join",
        "Try `/blackjack 50`. With no bet, a game's command stakes nothing and shows your table. "
        f"A hand left for {HAND_SECONDS // 60} minutes is played out for you.",
        "Amounts can be `50`, `1,000`, `1.5k`, `10%`, `half`, `all`, `min` or `max`.",
        "`/tournament list` shows the events that you can join",
        "`/voice join` has the dealer call the play aloud, until `/voice leave`",
        "### Chips",
        "`/balance` shows yours, or another member's",
        f"`/daily` pays {money(house.daily_bonus, house.currency)} a day, and more on a streak",
        "`/give` makes a gift" if house.give_cap else "",
        "`/history` and `/stats` show how you have done",
        "`/leaderboard` ranks the server",
        "### Trust",
        "`/rules` gives a game's rules, pays and limits",
        "`/odds` gives the true return of every bet, and a strategy chart",
        "`/fair seed` shows the sealed shuffle of your next round, and takes a phrase of yours",
        "`/fair round` proves a finished round, as the Verify button does",
        "`/break` shuts you out of play for a while",
        "`/privacy export` sends you your data, and `/privacy delete` erases it",
        "### Admins",
        "`/casino` has the settings and tools, for those with Manage Server",
        "`/host` runs tournaments, for those with Manage Events",
    )
    return Screen(page("Croupier", text), private=True)


def greeting(house: HouseRules) -> Screen:
    text = lines(
        f"**To play**, type `/blackjack 50`, `/madness 10` or `/baccarat`. Everyone starts with "
        f"{money(house.starting_chips, house.currency)}, which are for fun and can never be "
        "bought or cashed out. `/help` has the rest.",
        "**To set me up**, admins can use `/casino settings` for limits, channels and seasons, "
        "and `/casino import` to bring balances from another bot. The defaults work as they are.",
    )
    return Screen(page("The tables are open", text))


def invitation(link: str) -> str:
    return (
        "-# This server has my commands but not me, so I cannot run tables, events or the voice. "
        f"An admin can [invite me](<{link}>), and every chip stays."
    )


def rules_page(view: GameView[Any], house: HouseRules) -> Screen:
    embed = page(view.game.title, view.rules(house))
    embed.set_footer(
        text=f"{count(view.game.decks, 'deck')}, shuffled afresh for every round. "
        "A malfunction voids all pays and plays."
    )
    return Screen(embed, private=True)
