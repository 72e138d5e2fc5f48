"""`/help`, `/rules`, and the word of welcome to a new server."""

from collections.abc import Callable, Mapping
from typing import Any

from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.play.solo import HAND_SECONDS
from games import GAMES
from games.rulebook import Rulebook
from views import routes
from views.play.game import GAP, GameView
from views.play.solo import pack
from views.screen import Button, Screen, page
from views.text import chips, count, currency_heading, dotted, lines, money


def _mentions(ids: Mapping[str, int]) -> Callable[[str], str]:
    """A command that can be tapped, once Discord has given it an id."""

    def mention(command: str) -> str:
        id = ids.get(command.partition(" ")[0])
        return f"</{command}:{id}>" if id else f"`/{command}`"

    return mention


def first_deals(games: Rulebook, house: HouseRules) -> list[list[Button]]:
    """A row for each open game, whose button deals its smallest bet to whoever presses it."""
    rows = []
    for game in (game for game in games if game.name not in house.closed_games):
        bets = house.least_bet(game)
        price = chips(game.price(bets))
        price += f" on {game.spot(game.default_spot).label}" if game.default_spot else ""
        deal = routes.FirstDeal(game.name, pack(game, bets)).id()
        rows.append([Button(dotted(f"Deal {game.title}", price), deal, ButtonStyle.success)])
    return rows[:5]


def help_page(games: Rulebook, house: HouseRules, ids: Mapping[str, int] = {}) -> Screen:
    c, open = _mentions(ids), [game.name for game in games if game.name not in house.closed_games]
    example = "/blackjack bet:50" if "blackjack" in open else ""
    text = lines(
        f"Everyone starts with {money(house.starting_chips, house.currency)}, which can never be "
        "bought or cashed out.",
        "### Play",
        f"{', '.join(map(c, open))} show your own table." if open else "Every game is closed.",
        f"To deal at once, give a bet: `{example}`, `1.5k`, `10%` or `all`." if example else "",
        f"{c('table open')} plays together, in seats or in an arena for 200.",
        f"{c('tournament list')} shows the events, and {c('league standings')} the league.",
        f"{c('voice join')} has the dealer call the play aloud.",
        f"### {currency_heading(house.currency)}",
        f"{c('daily')} pays {money(house.daily_bonus, house.currency)} a day, more on a streak.",
        ", ".join(
            map(c, ("balance", *["give"] * bool(house.give_cap), "history", "stats", "leaderboard"))
        ),
        ", ".join(
            map(
                c,
                [part for part in ("puzzle", "missions", "shop") if getattr(house, part)]
                + ["profile"],
            )
        ),
        "### Trust",
        f"{c('rules')} and {c('odds')} explain each game.",
        f"{c('fair seed')} and {c('fair round')} check the shuffle.",
        f"{c('break')} shuts you out for a while.",
        f"{c('privacy export')} and {c('privacy delete')} are for your data.",
        "### Admins",
        "`/casino` has the settings and tools, and `/host` runs tournaments.",
    )
    embed = page("Croupier", text)
    embed.set_footer(text=f"A hand left for {HAND_SECONDS // 60} minutes is played out for you.")
    return Screen(embed, first_deals(games, house), private=True)


def greeting(house: HouseRules, games: Rulebook = GAMES, ids: Mapping[str, int] = {}) -> Screen:
    c = _mentions(ids)
    text = lines(
        f"Everyone starts with {money(house.starting_chips, house.currency)}, which are for fun "
        f"and can never be bought or cashed out. Tap below for a hand; {c('help')} has the rest.",
        GAP,
        "Admins have `/casino setup`, and `/casino import` for balances from another "
        "bot. The defaults work as they are.",
    )
    return Screen(page("The tables are open", text), first_deals(games, house))


def invitation(link: str) -> str:
    return (
        "-# This server has my commands but not me, so I cannot run tables, events or the voice. "
        f"An admin can [invite me](<{link}>), and nothing is lost."
    )


def rules_page(view: GameView[Any], house: HouseRules) -> Screen:
    embed = page(view.game.title, view.rules(house))
    embed.set_footer(
        text=f"{count(view.game.decks, 'deck')}, shuffled afresh for every round. "
        "A malfunction voids all pays and plays."
    )
    return Screen(embed, private=True)
