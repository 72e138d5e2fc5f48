"""The advised economy, and the settings that defeat each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from casino import house_rules
from casino.house import Casino
from casino.house_rules import HouseRules
from games.chips import Chips
from games.round import Game
from games.rulebook import Rulebook
from storage.economy import shop
from storage.economy.shop import Item
from storage.economy.standings import Board

ACCOUNT_DAYS, MEMBER_DAYS = 90, 7


class Caution(Enum):
    """Settings that are allowed, but are unlikely to do what was meant. The gravest is first."""

    ALL_CLOSED = auto()
    CEILING_BELOW_BET = auto()
    CEILING_BELOW_START = auto()
    START_BELOW_BET = auto()
    GAME_OUT_OF_REACH = auto()
    WINNER_LOSES_PLAY_ROLE = auto()
    PLAY_ROLE_ON_SALE = auto()
    WINNERS_ROLE_ON_SALE = auto()
    RICHEST_STAYS_AHEAD = auto()
    BALANCES_PILE_UP = auto()


@dataclass(frozen=True)
class Review:
    """The house rules, with all else that judging them takes."""

    games: Rulebook
    rules: HouseRules
    items: Sequence[Item]

    @property
    def on_sale(self) -> list[Item]:
        return [item for item in self.items if self.rules.shop and item.stock != 0]

    @property
    def out_of_reach(self) -> list[Game]:
        """The open games that the starting balance does not cover."""
        rules = self.rules
        on_offer = (game for game in self.games if game.name not in rules.closed_games)
        return [
            game for game in on_offer if rules.starting_chips < game.price(rules.least_bet(game))
        ]

    @property
    def cautions(self) -> list[Caution]:
        rules, cheapest = self.rules, self.rules.cheapest_bet(self.games)
        roles_on_sale = {item.role_id for item in self.on_sale if item.role_id}
        held_down = rules.bonus_ceiling or (rules.season_monthly and rules.season_reset)
        applies = {
            Caution.ALL_CLOSED: not cheapest,
            Caution.CEILING_BELOW_BET: 0 < rules.bonus_ceiling < cheapest,
            Caution.CEILING_BELOW_START: 0 < rules.bonus_ceiling < rules.starting_chips,
            Caution.START_BELOW_BET: rules.starting_chips < cheapest,
            Caution.GAME_OUT_OF_REACH: rules.starting_chips >= cheapest and self.out_of_reach,
            Caution.WINNER_LOSES_PLAY_ROLE: rules.play_role
            and rules.play_role == rules.season_role,
            Caution.PLAY_ROLE_ON_SALE: rules.play_role in roles_on_sale,
            Caution.WINNERS_ROLE_ON_SALE: rules.season_role in roles_on_sale,
            Caution.RICHEST_STAYS_AHEAD: rules.season_board == Board.CHIPS
            and not rules.season_reset,
            Caution.BALANCES_PILE_UP: not held_down and not self.on_sale,
        }
        return [caution for caution in Caution if applies[caution]]

    @property
    def advised(self) -> HouseRules:
        """These rules with the advice taken. What is stricter already is left as it is."""
        rules = self.rules
        least = max(rules.starting_chips, rules.cheapest_bet(self.games))
        ceiling = _advised_ceiling(rules)
        keeps_its_own = rules.bonus_ceiling and least <= rules.bonus_ceiling <= ceiling
        return replace(
            rules,
            bonus_ceiling=rules.bonus_ceiling if keeps_its_own else ceiling,
            account_age=max(rules.account_age, ACCOUNT_DAYS),
            member_age=max(rules.member_age, MEMBER_DAYS),
        )


def _advised_ceiling(rules: HouseRules) -> Chips:
    """The defaults make these equal. The second serves a server that starts members on little."""
    return max(2 * rules.starting_chips, 10 * rules.daily_bonus)


async def review(casino: Casino, server: int) -> Review:
    async with casino.db.transaction(server) as tx:
        return Review(casino.games, await house_rules.load(tx), await shop.on_sale(tx))
