"""The form for typing a bet: alone, at a table of seats, or in an arena."""

from typing import Any

from casino.house_rules import HouseRules
from casino.language import tr
from casino.play.solo import SoloTable
from casino.play.table_bets import Bettor
from games.chips import Chips
from games.round import Bets, Game, Spot
from views import routes
from views.play.game import GameView
from views.play.solo import last_bet
from views.screen import Field, Form
from views.text import chips, sentences, span, spot_name


def bet_fields(
    game: Game, rules: HouseRules, bets: Bets, balance: Chips, view: GameView[Any]
) -> list[Field]:
    """A box for each of the engine's spots."""

    def hint(spot: Spot) -> str:
        limits = span(rules.limits(game, spot))
        limits = (
            tr("{limits}, plus a {fee}% fee", limits=limits, fee=game.fee_percent)
            if game.fee_percent
            else limits
        )
        pays = view.explain(spot.name)
        return sentences(pays, f"{limits}.", tr("You have {amount}.", amount=chips(balance)))

    return [
        Field(
            spot.name,
            spot_name(spot.label),
            hint(spot),
            chips(bets[spot.name]) if spot.name in bets else "",
            spot.required,
        )
        for spot in game.spots
    ]


def solo(table: SoloTable, view: GameView[Any]) -> Form:
    game, (bets, hands) = table.game, last_bet(table)
    fields = bet_fields(game, table.rules, bets, table.purse.balance, view)
    if table.max_hands > 1:
        hint = tr("1 to {most}, each with this bet.", most=game.max_hands)
        fields.append(Field("hands", tr("Hands"), hint, str(hands), required=False))
    submit = routes.BetTyped(table.key, table.round_id).id(table.player.user_id)
    return Form(tr("Bet and deal"), submit, fields)


def at_seats(bettor: Bettor, view: GameView[Any], *, secret: bool = False) -> Form:
    game, rules, first = bettor.game, bettor.rules, bettor.game.spots[0]
    offered = bettor.last_bets or {first.name: rules.limits(game, first).minimum}
    route = routes.SecretBetTyped if secret else routes.TableBetTyped
    return Form(
        tr("Your one secret bet") if secret else tr("Your bet"),
        route(bettor.table.id, bettor.table.next_id).id(bettor.player.user_id),
        bet_fields(game, rules, offered, bettor.balance, view),
    )


def in_arena(bettor: Bettor, view: GameView[Any]) -> Form:
    offered = bettor.last_bets or bettor.rules.least_bet(bettor.game)
    return Form(
        tr("Your bet"),
        routes.ArenaBetTyped(bettor.table.id, bettor.table.next_id).id(bettor.player.user_id),
        bet_fields(bettor.game, bettor.rules, offered, bettor.balance, view),
    )
