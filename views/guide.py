"""`/help`, `/rules`, and the word of welcome to a new server."""

from collections.abc import Callable, Mapping
from typing import Any

from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.language import in_public, tr, trn
from casino.play.solo import HAND_SECONDS
from games import GAMES
from games.rulebook import Rulebook
from views import routes
from views.play.game import GAP, GameView
from views.play.solo import pack
from views.screen import Button, Screen, page
from views.text import chips, currency_heading, dotted, lines, money, sentences, spot_name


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
        if game.default_spot:
            price = tr(
                "{amount} on {spot}",
                amount=price,
                spot=spot_name(game.spot(game.default_spot).label),
            )
        deal = routes.FirstDeal(game.name, pack(game, bets)).id()
        rows.append(
            [Button(dotted(tr("Deal {game}", game=game.title), price), deal, ButtonStyle.success)]
        )
    return rows[:5]


def help_page(games: Rulebook, house: HouseRules, ids: Mapping[str, int] = {}) -> Screen:
    c, open = _mentions(ids), [game.name for game in games if game.name not in house.closed_games]
    wallet = ("balance", *["give"] * bool(house.give_cap), *["shop"] * house.shop)
    daily = (part for part in ("puzzle", "missions") if getattr(house, part))
    example = "/blackjack bet:50" if "blackjack" in open else ""

    def part(heading: str, *commands: str) -> str:
        return f"**{heading}** {', '.join(map(c, commands))}".rstrip()

    text = lines(
        tr(
            "Everyone starts with {amount}, which can never be bought or cashed out.",
            amount=money(house.starting_chips, house.currency),
        ),
        GAP,
        part(tr("Play"), *open) if open else tr("Every game is closed."),
        tr("To deal at once, give a bet: `{example}`, `1.5k`, `10%` or `all`.", example=example)
        if example
        else "",
        part(tr("Together"), "table open", "tournament list", "league standings", "voice join"),
        part(tr("Every day"), "daily", *daily),
        part(
            currency_heading(house.currency), *wallet, "history", "stats", "profile", "leaderboard"
        ),
        part(
            tr("Trust"),
            "rules",
            "odds",
            "fair seed",
            "fair round",
            "break",
            "privacy export",
            "privacy delete",
        ),
        part(tr("Admins")) + " `/casino`, `/host`",
    )
    embed = page("Croupier", text)
    embed.set_footer(
        text=trn(
            "A hand left for {n} minute is played out for you.",
            "A hand left for {n} minutes is played out for you.",
            HAND_SECONDS // 60,
        )
    )
    return Screen(embed, first_deals(games, house), private=True)


@in_public()
def greeting(house: HouseRules, games: Rulebook = GAMES, ids: Mapping[str, int] = {}) -> Screen:
    c = _mentions(ids)
    text = lines(
        tr(
            "Everyone starts with {amount}, which are for fun and can never be bought or "
            "cashed out. Tap below for a hand; {help} has the rest.",
            amount=money(house.starting_chips, house.currency),
            help=c("help"),
        ),
        GAP,
        tr(
            "Admins have `/casino setup`, and `/casino import` for balances from another bot. "
            "The defaults work as they are."
        ),
    )
    return Screen(page(tr("The tables are open"), text), first_deals(games, house))


def invitation(link: str) -> str:
    return "-# " + tr(
        "This server has my commands but not me, so I cannot run tables, events or the "
        "voice. An admin can [invite me](<{link}>), and nothing is lost.",
        link=link,
    )


def rules_page(view: GameView[Any], house: HouseRules) -> Screen:
    embed = page(view.game.title, view.rules(house))
    embed.set_footer(
        text=sentences(
            trn(
                "{n} deck, shuffled afresh for every round.",
                "{n} decks, shuffled afresh for every round.",
                view.game.decks,
            ),
            tr("A malfunction voids all pays and plays."),
        )
    )
    return Screen(embed, private=True)
