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
from views.text import chips, currency_heading, dotted, lines, money, sentences, spot_name, subhead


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
    wallet = ("balance", *["give"] * bool(house.give_cap), "history", "stats", "leaderboard")
    extras = (part for part in ("puzzle", "missions", "shop") if getattr(house, part))
    example = "/blackjack bet:50" if "blackjack" in open else ""
    text = lines(
        tr(
            "Everyone starts with {amount}, which can never be bought or cashed out.",
            amount=money(house.starting_chips, house.currency),
        ),
        subhead(tr("Play")),
        tr("{commands} show your own table.", commands=", ".join(map(c, open)))
        if open
        else tr("Every game is closed."),
        tr("To deal at once, give a bet: `{example}`, `1.5k`, `10%` or `all`.", example=example)
        if example
        else "",
        tr("{open} plays together, in seats or in an arena for 200.", open=c("table open")),
        tr(
            "{list} shows the events, and {standings} the league.",
            list=c("tournament list"),
            standings=c("league standings"),
        ),
        tr("{join} has the dealer call the play aloud.", join=c("voice join")),
        f"### {currency_heading(house.currency)}",
        tr(
            "{daily} pays {amount} a day, more on a streak.",
            daily=c("daily"),
            amount=money(house.daily_bonus, house.currency),
        ),
        ", ".join(map(c, wallet)),
        ", ".join(map(c, (*extras, "profile"))),
        subhead(tr("Trust")),
        tr("{rules} and {odds} explain each game.", rules=c("rules"), odds=c("odds")),
        tr("{seed} and {round} check the shuffle.", seed=c("fair seed"), round=c("fair round")),
        tr("{command} shuts you out for a while.", command=c("break")),
        tr(
            "{export} and {delete} are for your data.",
            export=c("privacy export"),
            delete=c("privacy delete"),
        ),
        subhead(tr("Admins")),
        tr("`/casino` has the settings and tools, and `/host` runs tournaments."),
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
