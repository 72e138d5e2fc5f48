"""From what a player asks to bet, to stakes that the table and the purse allow."""

from collections.abc import Mapping

from casino import amounts
from casino.amounts import Amount, Share
from casino.house_rules import HouseRules
from casino.refusals import BetMissing, CannotAfford
from games.chips import Chips
from games.round import Bets, Game

Wanted = Mapping[str, Chips | str]
"""By spot: an exact stake, or text as it was typed."""


def price_up(
    game: Game,
    rules: HouseRules,
    wanted: Wanted,
    hands: int,
    balance: Chips,
    bonus_at: int | None = None,
) -> Bets:
    """The stakes for each of `hands` seats, or a refusal."""
    asked: dict[str, Amount] = {}
    for spot in (spot for spot in game.spots if spot.name in wanted):
        amount: Amount | str = wanted[spot.name]
        if isinstance(amount, str):  # 0 on a spot that may be left empty leaves it empty
            amount = amounts.parse(
                amount, zero=not spot.required, currency=rules.currency, field=spot.label
            )
        if amount != 0:
            asked[spot.name] = amount
    for spot in game.spots:
        if spot.name not in asked and (spot.required or not asked):
            raise BetMissing(spot.label)

    spots = [spot for spot in game.spots if spot.name in asked]
    # Until a share is worked out it holds its spot's minimum, so that `all` leaves room for it.
    bets = {
        spot.name: rules.limits(game, spot).minimum if isinstance(amount, Share) else amount
        for spot in spots
        for amount in [asked[spot.name]]
    }
    budget = balance // hands
    for spot in spots:
        room = budget * 100 // (100 + game.fee_percent) - sum(bets.values()) + bets[spot.name]
        limits = rules.limits(game, spot)
        bets[spot.name] = amounts.resolve(asked[spot.name], spot.label, limits, budget, room)
    if hands * game.price(bets) > balance:
        least = game.price(rules.least_bet(game))
        price, fee = hands * game.price(bets), hands * game.fee(bets)
        raise CannotAfford(price, balance, fee, less_would_do=least <= balance, bonus_at=bonus_at)
    return bets
