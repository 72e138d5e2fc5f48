"""A server's house rules."""

from dataclasses import dataclass

from games.chips import CHIP, Chips
from games.round import Game, Limits, Spot
from storage.database import Database, Transaction


@dataclass(frozen=True)
class HouseRules:
    starting_chips: Chips = 1_000 * CHIP
    pause: float = 1.4  # seconds between the frames of a show

    def limits(self, game: Game, spot: Spot) -> Limits:
        return spot.limits


async def load(tx: Transaction) -> HouseRules:
    return HouseRules()


async def of(db: Database, server: int) -> HouseRules:
    async with db.transaction(server) as tx:
        return await load(tx)
