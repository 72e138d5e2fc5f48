"""A server's house rules: its settings, and the season that it is in."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property, lru_cache

from casino.calendar import Calendar
from casino.refusals import BeingErased
from games.chips import CHIP, Chips
from games.round import Bets, Game, Limits, Spot
from storage import servers
from storage.database import Database, Transaction
from storage.economy.standings import Board

MAX_BET = 100_000_000 * CHIP
MAX_BALANCE = 10**12 * CHIP  # for chips given or imported. A win is always paid.

PACES = {"instant": 0.0, "brisk": 0.8, "relaxed": 1.4}
"""Seconds between the frames of a show."""


def limits_key(game: Game, spot: Spot) -> str:
    """A side bet has limits of its own. A game's other spots share theirs."""
    side_bet = game.spots[0].required and not spot.required
    return f"{game.name}.{spot.name}" if side_bet else game.name


@dataclass(frozen=True)
class HouseRules:
    starting_chips: Chips = 1_000 * CHIP
    daily_bonus: Chips = 200 * CHIP
    give_cap: Chips = 500 * CHIP
    receive_cap: Chips = 500 * CHIP
    currency: str = "chips"
    closed_games: Sequence[str] = ()
    bet_limits: Mapping[str, Sequence[Chips]] = field(default_factory=dict)
    channels: Sequence[int] = ()  # none means all
    play_role: int | None = None
    private_hands: bool = False
    hints: bool = True
    announcements: int | None = None
    time_zone: str = "UTC"
    pace: str = "relaxed"
    season_monthly: bool = False
    season_reset: bool = False
    season_board: str = Board.PROFIT
    season_role: int | None = None
    season: int = 1
    title_qualifiers: int = 4
    title_rounds: int = 5
    rake: int = 0  # percent of buy-ins
    bonus_ceiling: Chips = 0  # 0 for none
    account_age: int = 0  # in days, for bonuses and gifts
    member_age: int = 0
    puzzle: bool = True
    missions: bool = True
    achievements: bool = True
    shop: bool = True
    lobby: Sequence[int] = ()  # its channel and its message
    language: str = "en"

    def limits(self, game: Game, spot: Spot) -> Limits:
        return Limits(*self.bet_limits.get(limits_key(game, spot), spot.limits))

    def least_bet(self, game: Game) -> Bets:
        spot = game.spot(game.default_spot or game.spots[0].name)
        return {spot.name: self.limits(game, spot).minimum}

    def share_of_the_bonus(self, parts: int) -> Chips:
        """In whole chips, and at least one."""
        return max(self.daily_bonus // parts // CHIP, 1) * CHIP

    @property
    def pause(self) -> float:
        return PACES[self.pace]

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.time_zone)

    def changes_from(self, other: "HouseRules") -> dict[str, object]:
        before = asdict(other)
        return {name: value for name, value in asdict(self).items() if value != before[name]}


@lru_cache(maxsize=1024)
def _parse(stored: str, season: int) -> HouseRules:
    settings = json.loads(stored)
    lists = {name: tuple(value) for name, value in settings.items() if isinstance(value, list)}
    return HouseRules(**settings | lists | {"season": season})


async def load(tx: Transaction) -> HouseRules:
    if "rules" not in tx.memo:
        server = await servers.find(tx)
        if server and server.state == servers.ERASING:
            raise BeingErased
        tx.memo["rules"] = _parse(server.rules, server.season) if server else HouseRules()
    rules: HouseRules = tx.memo["rules"]
    return rules


async def save(tx: Transaction, rules: HouseRules) -> None:
    settings = rules.changes_from(HouseRules(season=rules.season))
    await servers.save(tx, json.dumps(settings), rules.season)
    tx.memo["rules"] = rules


async def of(db: Database, server: int) -> HouseRules:
    async with db.transaction(server) as tx:
        return await load(tx)


async def language_of(db: Database, server: int) -> str:
    """Even in the middle of its erasure."""
    async with db.transaction(server) as tx:
        found = await servers.find(tx)
    return (_parse(found.rules, found.season) if found else HouseRules()).language
