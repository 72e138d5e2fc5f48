"""`/help` and `/rules`."""

from typing import Any

from casino.house_rules import HouseRules
from casino.solo import HAND_SECONDS
from games.rulebook import Rulebook
from views.game import GameView
from views.screen import Screen, page
from views.text import chips, lines


def help_page(games: Rulebook, house: HouseRules) -> Screen:
    text = lines(
        f"Everyone starts with **{chips(house.starting_chips)}** chips, with no sign-up. "
        "They are for fun, and can never be bought or cashed out.",
        "### Play",
        *(f"`/{game.name}` deals {game.title}" for game in games),
        "Try `/blackjack 50`. With no bet, a game's command stakes nothing and shows your table. "
        f"A hand left for {HAND_SECONDS // 60} minutes is played out for you.",
        "Amounts can be `50`, `1,000`, `1.5k`, `10%`, `half`, `all`, `min` or `max`.",
        "### Chips",
        "`/balance` shows yours, or another member's",
        "### Trust",
        "`/rules` gives a game's rules, pays and limits",
        "`/fair seed` shows the sealed shuffle of your next round, and takes a phrase of yours",
        "`/fair round` proves a finished round, as the Verify button does",
    )
    return Screen(page("Croupier", text), private=True)


def rules_page(view: GameView[Any], house: HouseRules) -> Screen:
    embed = page(view.game.title, view.rules(house))
    embed.set_footer(
        text=f"{view.game.decks} decks, shuffled afresh for every round. "
        "A malfunction voids all pays and plays."
    )
    return Screen(embed, private=True)
