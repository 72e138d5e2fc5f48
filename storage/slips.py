"""A player's bet slip."""

import json
from dataclasses import dataclass, field

from games.chips import Chips
from games.round import Bets
from storage.accounts import Account
from storage.database import Transaction


@dataclass
class Slip:
    after_round: int
    chip: Chips
    history: list[Bets] = field(default_factory=list)

    @property
    def bets(self) -> Bets:
        return self.history[-1] if self.history else {}


async def find(tx: Transaction, account: Account, game: str) -> Slip | None:
    row = await tx.first(
        "SELECT after_round, chip, history FROM slips "
        "WHERE server_id = ? AND account_id = ? AND game = ?",
        *(tx.server, account.id, game),
    )
    return Slip(row[0], row[1], json.loads(row[2])) if row else None


async def save(tx: Transaction, account: Account, game: str, slip: Slip) -> None:
    await tx.run(
        "INSERT INTO slips (server_id, account_id, game, after_round, chip, history) "
        "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (account_id, game) DO UPDATE SET "
        "after_round = excluded.after_round, chip = excluded.chip, history = excluded.history",
        *(tx.server, account.id, game, slip.after_round, slip.chip, json.dumps(slip.history)),
    )
