"""Sixty days of a mixed community, with the defaults and with the guide's settings."""

import itertools
import random
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from benchmarks.players import run
from casino.admin import configure, report, stock
from casino.admin.advice import review
from casino.assembly import build_casino
from casino.calendar import DAY
from casino.economy import puzzle, shop, wallet
from casino.house import Caller
from casino.play import solo
from casino.refusals import Refusal
from casino.upkeep.audit import audit
from games import GAMES, coach
from games.chips import CHIP
from storage.backends.sqlite import SQLite
from storage.economy.shop import Ware

DAYS = 60
START = 1_800_000_000
COLLECTORS, REGULARS, CASUALS, SECOND_ACCOUNTS = range(1, 9), range(9, 21), range(21, 39), (39, 40)
SHELF = ("1,000", "2,500")  # the prices of what can be bought again and again


class Community:
    def __init__(self, path: Path, seed: int) -> None:
        self.now, self._dice, self._ids = START, random.Random(seed), itertools.count(1)
        self.db = SQLite(path, lambda: datetime.fromtimestamp(self.now, UTC))
        self.casino = build_casino(self.db, GAMES, lambda: self._dice.randbytes(32))

    def caller(self, user: int) -> Caller:
        made = (START - 1_420_070_400) * 1_000 << 22 if user in SECOND_ACCOUNTS else 0
        return Caller(made + user, f"m{user}", 1, next(self._ids), (2,))

    async def worth(self, user: int) -> int:
        _, purse = await wallet.balance(self.casino, self.caller(user), self.caller(user))
        return purse.worth // CHIP

    async def _round(self, user: int, slips: float) -> None:
        game = self._dice.choice(("blackjack", "madness", "baccarat"))
        bet = {
            "banker" if game == "baccarat" else "main": str(max(await self.worth(user) // 50, 5))
        }
        table = await solo.deal(self.casino, self.caller(user), game, bet, 1)
        while table.in_play and table.round and (play := table.round.play):
            advice = coach.advise(
                play, 0, short=max(play.legal_moves(0).values()) > table.purse.balance
            )
            slipped = self._dice.random() < slips
            move = self._dice.choice(list(advice.open_to)) if slipped else advice.best
            turn = solo.Turn(game, table.round_id, 0, play.step(0))
            table = await solo.move(self.casino, self.caller(user), turn, move)

    async def _puzzle(self, user: int) -> None:
        found = await puzzle.look(self.casino, self.caller(user))
        for number, (_, advice) in enumerate(found.positions):
            move = (
                advice.best if self._dice.random() < 0.5 else self._dice.choice(list(advice.values))
            )
            await puzzle.answer(self.casino, self.caller(user), found.goals.day, number, move)

    async def _shop(self, user: int) -> None:
        """Now and then, the dearest thing that leaves them twice its price."""
        shelves, asker = await shop.look(self.casino, self.caller(user)), self.caller(user)
        easy = [item for item in shelves.items if 3 * item.price <= shelves.buyer.wallet.balance]
        if easy and self._dice.random() < 0.2:
            await shop.propose(self.casino, asker, easy[-1].id)
            await shop.buy(self.casino, self.caller(user), asker.interaction_id)

    async def visit(self, user: int, rounds: int = 0, slips: float = 0) -> None:
        with suppress(Refusal):
            await wallet.daily(self.casino, self.caller(user))
        with suppress(Refusal):
            if user in SECOND_ACCOUNTS:
                await wallet.give(self.casino, self.caller(user), self.caller(CASUALS[0]), "max")
            elif rounds:
                await self._puzzle(user)
                for _ in range(rounds):
                    await self._round(user, slips)
                await self._shop(user)

    async def day(self) -> None:
        for user in (*COLLECTORS, *SECOND_ACCOUNTS):
            await self.visit(user)
        for user in REGULARS:
            await self.visit(user, rounds=20, slips=0.05)
        for user in (user for user in CASUALS if self._dice.random() < 0.3):
            await self.visit(user, rounds=10, slips=0.2)
        self.now += DAY


async def sixty_days(path: Path, *, advised: bool) -> None:
    town = Community(path, seed=1)
    await town.db.open()
    try:
        if advised:
            found = await review(town.casino, town.caller(1).server)
            settings = found.advised.changes_from(found.rules)
            await configure.adopt(town.casino, town.caller(1), settings)
            for price in SHELF:
                await stock.save(
                    town.casino, town.caller(1), Ware.REWARD, {"name": "x", "price": price}
                )
        everyone = range(1, 41)
        for user in everyone:
            await town.worth(user)
        supply = []
        for day in range(1, DAYS + 1):
            await town.day()
            if day % 15 == 0:
                supply.append(
                    (await report.of(town.casino, 1)).supply[-1] / (1_000 * CHIP * len(everyone))
                )
        chips = {user: await town.worth(user) for user in everyone}
        if faults := (await audit(town.db, GAMES)).faults:
            raise SystemExit(faults)
    finally:
        await town.db.close()
    print("With the advised settings" if advised else "With the defaults")
    print("  Supply on days 15, 30, 45 and 60, against the start:", *(f"{s:.2f}x" for s in supply))
    for name, group in (
        ("collector", COLLECTORS),
        ("daily player", REGULARS),
        ("casual player", CASUALS),
    ):
        held = median(chips[user] for user in group)
        rank = 1 + sum(other > held for other in chips.values())
        print(f"  The median {name} has {held:,.0f}, at rank {rank} of {len(chips)}")


async def main(folder: Path) -> None:
    for advised in (False, True):
        await sixty_days(folder / f"{advised}.db", advised=advised)


if __name__ == "__main__":
    run(main)
