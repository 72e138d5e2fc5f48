"""How a server's casino stands, at a glance."""

from dataclasses import dataclass

from casino.economy import seasons, standings
from casino.economy.seasons import Outlook
from casino.house import Casino
from storage.economy import shop
from storage.economy.standings import Span


@dataclass(frozen=True)
class Overview:
    season: Outlook
    orders: int
    players_today: int


async def overview(casino: Casino, server: int) -> Overview:
    season = await seasons.outlook(casino, server)
    async with casino.db.transaction(server) as tx:
        orders = await shop.order_count(tx)
    return Overview(season, orders, await standings.players(casino, server, season.rules, Span.DAY))
