"""The words for settings that defeat each other."""

from collections.abc import Iterable
from typing import NamedTuple

from casino.admin.advice import Caution, Review
from casino.language import marktr, tr
from views.admin.setting_words import Part
from views.text import chips


class CautionWords(NamedTuple):
    part: Part  # where it is mended
    sentence: str


CAUTIONS = {
    Caution.ALL_CLOSED: CautionWords(Part.GAMES, marktr("Every game is closed.")),
    Caution.CEILING_BELOW_BET: CautionWords(
        Part.ECONOMY,
        marktr(
            "The bonus ceiling is below the cheapest bet, {cheapest}. A member who is between "
            "the two can neither play nor collect."
        ),
    ),
    Caution.CEILING_BELOW_START: CautionWords(
        Part.ECONOMY,
        marktr("The bonus ceiling is below the starting balance, so a new member gets no bonus."),
    ),
    Caution.START_BELOW_BET: CautionWords(
        Part.ECONOMY, marktr("The starting balance does not cover the cheapest bet, {cheapest}.")
    ),
    Caution.GAME_OUT_OF_REACH: CautionWords(
        Part.GAMES, marktr("The starting balance does not cover the smallest bet at {games}.")
    ),
    Caution.WINNER_LOSES_PLAY_ROLE: CautionWords(
        Part.SEASON,
        marktr("A season's winner gives up their role a season later, and needs it to play."),
    ),
    Caution.PLAY_ROLE_ON_SALE: CautionWords(
        Part.ACCESS,
        marktr("The shop sells the role needed to play, but nobody can shop without it."),
    ),
    Caution.WINNERS_ROLE_ON_SALE: CautionWords(
        Part.SEASON, marktr("The role for the season's winner can be bought in the shop.")
    ),
    Caution.RICHEST_STAYS_AHEAD: CautionWords(
        Part.SEASON,
        marktr("Balances decide a season and are not reset, so the richest starts each one ahead."),
    ),
    Caution.BALANCES_PILE_UP: CautionWords(
        Part.ECONOMY, marktr("Balances pile up: no bonus ceiling, and nothing to buy.")
    ),
}


def warnings(review: Review, cautions: Iterable[Caution]) -> list[str]:
    cheapest = chips(review.rules.cheapest_bet(review.games))
    games = ", ".join(game.title for game in review.out_of_reach)
    return [f"⚠️ {tr(CAUTIONS[one].sentence, cheapest=cheapest, games=games)}" for one in cautions]
