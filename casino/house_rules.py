"""A server's house rules: its settings, and the season that it is in."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from casino.calendar import Calendar
from casino.refusals import BeingErased
from casino.setting_kinds import (
    Amount,
    Channel,
    Channels,
    Choice,
    Count,
    Currency,
    Days,
    Kind,
    Percent,
    Role,
    Switch,
    TimeZone,
)
from games.chips import CHIP, Chips
from games.round import Bets, Game, Limits, Spot
from games.rulebook import Rulebook
from storage import servers
from storage.database import Database, Transaction
from storage.economy.standings import Board

MAX_BET = 100_000_000 * CHIP
MAX_BALANCE = 10**12 * CHIP  # for chips given or imported. A win is always paid.
MAX_BONUS = 2 * MAX_BET  # room for the largest minimum bet and its fee
MOST_CHANNELS = 25
MOST_BONUS_ROLES = 5

PACES = {"instant": 0.0, "brisk": 0.8, "relaxed": 1.4}
"""Seconds between the frames of a show."""


def limits_key(game: Game, spot: Spot) -> str:
    """A side bet has limits of its own. A game's other spots share theirs."""
    side_bet = game.spots[0].required and not spot.required
    return f"{game.name}.{spot.name}" if side_bet else game.name


class Section(StrEnum):
    """Settings that share a form, which has room for five."""

    CHIPS = auto()
    ACCESS = auto()
    STAFF = auto()
    TABLES = auto()
    CALENDAR = auto()
    SEASON = auto()
    EVENTS = auto()
    LIMITS = auto()
    EXTRAS = auto()


@dataclass(frozen=True)
class HouseRules:
    """A field annotated with a section and a kind is a setting, with words in `views/admin/`."""

    starting_chips: Annotated[Chips, Section.CHIPS, Amount(0, MAX_BET)] = 1_000 * CHIP
    daily_bonus: Annotated[Chips, Section.CHIPS, Amount(CHIP, MAX_BONUS)] = 200 * CHIP
    give_cap: Annotated[Chips, Section.CHIPS, Amount(0, MAX_BET)] = 500 * CHIP
    receive_cap: Annotated[Chips, Section.CHIPS, Amount(0, MAX_BET)] = 500 * CHIP
    currency: Annotated[str, Section.CHIPS, Currency(longest=20)] = "chips"
    closed_games: Sequence[str] = ()
    bet_limits: Mapping[str, Sequence[Chips]] = field(default_factory=dict)
    channels: Annotated[
        Sequence[int], Section.ACCESS, Channels(MOST_CHANNELS)
    ] = ()  # none means all
    play_role: Annotated[int | None, Section.ACCESS, Role()] = None
    private_hands: Annotated[bool, Section.TABLES, Switch()] = False
    hints: Annotated[bool, Section.TABLES, Switch()] = True
    announcements: Annotated[int | None, Section.CALENDAR, Channel()] = None
    time_zone: Annotated[str, Section.CALENDAR, TimeZone()] = "UTC"
    pace: Annotated[str, Section.TABLES, Choice()] = "relaxed"
    season_monthly: Annotated[bool, Section.SEASON, Switch()] = False
    season_reset: Annotated[bool, Section.SEASON, Switch()] = False
    season_board: Annotated[str, Section.SEASON, Choice()] = Board.PROFIT
    season_role: Annotated[int | None, Section.SEASON, Role(granted=True)] = None
    season: int = 1
    title_qualifiers: Annotated[int, Section.EVENTS, Count(1, 200)] = 4
    title_rounds: Annotated[int, Section.EVENTS, Count(1, 500)] = 5
    rake: Annotated[int, Section.EVENTS, Percent(0, 50)] = 0  # of buy-ins
    bonus_ceiling: Annotated[Chips, Section.LIMITS, Amount(0, MAX_BALANCE)] = 0  # 0 for none
    account_age: Annotated[int, Section.LIMITS, Days(0, 3_650)] = 0  # for bonuses and gifts
    member_age: Annotated[int, Section.LIMITS, Days(0, 3_650)] = 0
    puzzle: Annotated[bool, Section.EXTRAS, Switch()] = True
    missions: Annotated[bool, Section.EXTRAS, Switch()] = True
    achievements: Annotated[bool, Section.EXTRAS, Switch()] = True
    shop: Annotated[bool, Section.EXTRAS, Switch()] = True
    lobby: Sequence[int] = ()  # its channel and its message
    language: Annotated[str, Section.CALENDAR, Choice()] = "en"
    pictures: Annotated[bool, Section.EXTRAS, Switch()] = True
    challenges: Annotated[bool, Section.TABLES, Switch()] = True
    staff_role: Annotated[int | None, Section.STAFF, Role()] = None
    log_channel: Annotated[int | None, Section.STAFF, Channel()] = None
    bonus_roles: Mapping[str, Chips] = field(default_factory=dict)  # by role id, as text for JSON

    def limits(self, game: Game, spot: Spot) -> Limits:
        return Limits(*self.bet_limits.get(limits_key(game, spot), spot.limits))

    def with_limits(self, game: Game, limits: Limits) -> "HouseRules":
        """As at an event or a challenge, where every spot has the same."""
        return replace(self, bet_limits={limits_key(game, spot): limits for spot in game.spots})

    def side_bet_limits(self, game: Game) -> Limits | None:
        spot = game.spots[-1]
        return self.limits(game, spot) if limits_key(game, spot) != game.name else None

    def least_bet(self, game: Game) -> Bets:
        spot = game.spot(game.default_spot or game.spots[0].name)
        return {spot.name: self.limits(game, spot).minimum}

    def cheapest_bet(self, games: Rulebook) -> Chips:
        """With its fee. 0 if every game is closed."""
        on_offer = (game for game in games if game.name not in self.closed_games)
        return min((game.price(self.least_bet(game)) for game in on_offer), default=0)

    @property
    def role_bonuses(self) -> dict[int, Chips]:
        """By role, the largest first."""
        largest_first = sorted(self.bonus_roles.items(), key=lambda pair: -pair[1])
        return {int(role_id): bonus for role_id, bonus in largest_first}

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


class Setting(NamedTuple):
    name: str
    section: Section
    kind: Kind
    default: Any


def _declared_settings() -> Iterator[Setting]:
    for declared in fields(HouseRules):
        if get_origin(declared.type) is Annotated:
            _, section, kind = get_args(declared.type)
            yield Setting(declared.name, section, kind, declared.default)


SETTINGS = {setting.name: setting for setting in _declared_settings()}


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
    """The server's language. Unlike `load`, this works while the server is being erased."""
    async with db.transaction(server) as tx:
        found = await servers.find(tx)
    return (_parse(found.rules, found.season) if found else HouseRules()).language
