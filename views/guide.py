"""A game's rules, and the ways between the pages of rules and of odds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.language import tr, trn
from games.round import Game
from games.rulebook import Rulebook
from views import navigation, routes
from views.navigation import button, short_name
from views.play.game import GameView
from views.play.solo import pack
from views.screen import Button, Screen, page
from views.text import chips, dotted, sentences, spot_name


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


def with_ways_on(
    screen: Screen,
    kind: type[routes.RulesPage | routes.OddsPage],
    game: Game,
    others: Sequence[Game],
) -> Screen:
    """To the same page of the other games, and to this game's other page."""
    turn = button(tr("Odds"), routes.OddsPage(game.name))
    if kind is routes.OddsPage:
        turn = button(tr("Rules"), routes.RulesPage(game.name))
    games = [button(short_name(other), kind(other.name)) for other in others[:5]]
    return replace(screen, rows=[games, [navigation.back(routes.HomeMore()), turn]])
