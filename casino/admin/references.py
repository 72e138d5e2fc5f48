"""Every role and channel that a server's casino names, for the check to look for."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from casino import house_rules
from casino.house import Casino
from casino.house_rules import SETTINGS, HouseRules
from casino.setting_kinds import Channel, Channels, Role
from storage import roles
from storage.economy import shop
from storage.economy.shop import Item
from storage.roles import Backlog
from storage.tournaments import leagues, tournaments
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Tournament


class Use(Enum):
    """What a role or a channel is named for."""

    CHANNEL = auto()  # the bot posts there
    ENTRY = auto()  # a role that members must have for something
    PRIZE = auto()  # a role that the bot gives
    SALE = auto()
    PING = auto()
    TEAM = auto()


@dataclass(frozen=True)
class Lobby:
    pass


@dataclass(frozen=True)
class BonusRole:
    number: int  # in the list, from 1


Holder = house_rules.Setting | BonusRole | Lobby | Item | Tournament | League | Backlog


@dataclass(frozen=True)
class Reference:
    holder: Holder
    use: Use
    id: int


async def of(casino: Casino, server: int) -> tuple[HouseRules, list[Reference], list[Item]]:
    """With the items that are on sale."""
    async with casino.db.transaction(server) as tx:
        rules = await house_rules.load(tx)
        items, events = await shop.on_sale(tx), await tournaments.unfinished(tx)
        running = [league for league in await leagues.latest(tx) if not league.ended_at]
        backlogs = await roles.backlogs(tx)
    named: list[tuple[Holder, Use, int | None]] = [*_in_settings(rules)]
    for number, role_id in enumerate(rules.role_bonuses, 1):
        named.append((BonusRole(number), Use.ENTRY, role_id))
    if rules.lobby:
        named.append((Lobby(), Use.CHANNEL, rules.lobby[0]))
    named += ((item, Use.SALE, item.role_id) for item in items)
    for event in events:
        named.append((event, Use.CHANNEL, event.channel_id))
        named.append((event, Use.ENTRY, event.terms.required_role))
        named.append((event, Use.PRIZE, event.terms.champion_role))
        named.append((event, Use.PING, event.terms.ping_role))
        named += ((event, Use.TEAM, team.role_id) for team in event.terms.teams)
    for league in running:
        named.append((league, Use.CHANNEL, league.channel_id))
        named.append((league, Use.PRIZE, league.champion_role))
    named += ((one, Use.SALE if one.sold else Use.PRIZE, one.role_id) for one in backlogs)
    return rules, [Reference(holder, use, id) for holder, use, id in named if id], items


def _in_settings(rules: HouseRules) -> Iterator[tuple[Holder, Use, int | None]]:
    """By their kind, so that a new setting is covered as soon as it is declared."""
    for setting in SETTINGS.values():
        held = getattr(rules, setting.name)
        match setting.kind:
            case Role(granted):
                yield setting, Use.PRIZE if granted else Use.ENTRY, held
            case Channel():
                yield setting, Use.CHANNEL, held
            case Channels():
                yield from ((setting, Use.CHANNEL, id) for id in held)
