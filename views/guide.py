"""A game's rules, and the ways between the pages of rules and of odds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from casino.house_rules import HouseRules
from casino.language import tr, trn
from games.round import Game, Limits
from views import navigation, phone, routes
from views.navigation import button, short_name
from views.play.game import GameView
from views.screen import Button, Screen, numbered_pager, page
from views.text import dotted, lines, sentences, subhead


def invitation(link: str) -> str:
    return "-# " + tr(
        "This server has my commands but not me, so I cannot run tables, events or the "
        "voice. An admin can [invite me](<{link}>), and nothing is lost.",
        link=link,
    )


def rules_page(
    view: GameView[Any], house: HouseRules, number: int = 0, limits: Limits | None = None
) -> Screen:
    """One page of as many as a phone needs. The pays and limits come before the details of play.

    `limits` take the place of the house's, on every page.
    """
    game = view.game
    pages = _paged(
        game, _sections(view.rules(house.with_limits(game, limits) if limits else house))
    )
    number = min(number, len(pages) - 1)
    place = tr("{done} of {all}", done=number + 1, all=len(pages)) if len(pages) > 1 else ""
    embed = page(dotted(game.title, place), pages[number])
    if number == len(pages) - 1:
        embed.set_footer(text=_small_print(game))
    return Screen(embed, [_buttons(game, number, len(pages), limits)], private=True)


def _buttons(game: Game, number: int, pages: int, limits: Limits | None = None) -> list[Button]:
    pager = numbered_pager(
        number, 1, pages, lambda to: routes.RulesPage(game.name, to, *limits or ()).id()
    )
    odds = button(tr("Odds"), routes.OddsPage(game.name))
    return [navigation.back(routes.HomeMore()), odds, *pager]


def _sections(rules: str) -> list[list[str]]:
    """Each with its heading. Discord's own bullets would indent a phone's short lines."""
    text = re.sub("^- ", "• ", rules, flags=re.MULTILINE)
    sections = [part.splitlines() for part in re.split("\n(?=### )", text)]
    return sorted(sections, key=lambda section: section[0] == subhead(tr("Play")))


def _small_print(game: Game) -> str:
    return sentences(
        trn(
            "{n} deck, shuffled afresh for every round.",
            "{n} decks, shuffled afresh for every round.",
            game.decks,
        ),
        tr("A malfunction voids all pays and plays."),
    )


def _paged(game: Game, sections: Sequence[list[str]]) -> list[str]:
    """A section that does not fit begins a page, and is divided only if it would fill one."""
    rows = [[navigation.play(game)], _buttons(game, 0, 2)]  # as tall as those that it will have

    def fits(text: list[str]) -> bool:
        embed = page(dotted(game.title, "1 of 2"), lines(*text))
        if text[-1] is sections[-1][-1]:
            embed.set_footer(text=_small_print(game))
        return phone.fits(Screen(embed, rows))

    pages: list[list[str]] = [[]]
    for section in sections:
        if pages[-1] and not fits(pages[-1] + section):
            pages.append([])
        for line in section:
            if pages[-1] and not fits([*pages[-1], line]):
                pages.append([])
            pages[-1].append(line)
    return [lines(*text) for text in pages]


def with_other_games(
    screen: Screen, kind: Callable[[str], routes.Route], others: Sequence[Game]
) -> Screen:
    """With a way to the same page of each."""
    games = [button(short_name(other), kind(other.name)) for other in others[:5]]
    return replace(screen, rows=[games, *screen.rows])
