"""The daily puzzle. It stakes nothing, so it is what a member with no chips can do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from casino import admission, downtime
from casino.calendar import DAY
from casino.economy import goals as all_goals
from casino.economy import missions
from casino.economy.achievements import STREAKS, Achievement
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from games import puzzles
from games.chips import Chips
from games.puzzles import POSITIONS, Position
from games.round import Move
from storage import ledger, servers
from storage.accounts import Account
from storage.database import Transaction
from storage.economy import goals as stored_goals
from storage.economy.goals import Goals
from storage.ledger import Entry, Reason
from storage.rounds import Earned

SHARE_OF_THE_BONUS = 20

_dealt = lru_cache(maxsize=256)(puzzles.puzzle)


@dataclass(frozen=True)
class Puzzle:
    rules: HouseRules
    player: Account
    goals: Goals
    positions: list[Position]
    earned: Sequence[Earned] = ()

    @property
    def marks(self) -> list[bool]:
        """Whether each answer so far was right."""
        answered = zip(self.positions, self.goals.answers, strict=False)
        return [position.advice.best.name == answer for position, answer in answered]

    @property
    def finished(self) -> bool:
        return len(self.goals.answers) == POSITIONS


def pay(rules: HouseRules) -> Chips:
    """For a right answer."""
    return rules.share_of_the_bonus(SHARE_OF_THE_BONUS)


async def _today(casino: Casino, tx: Transaction, caller: Caller) -> Puzzle:
    rules, player, goals = await all_goals.visit(casino, tx, caller, "puzzle")
    server = await servers.find(tx)
    assert server
    return Puzzle(rules, player, goals, _dealt(server.hash_key, f"{player.id}/{goals.day}"))


async def look(casino: Casino, caller: Caller) -> Puzzle:
    async with casino.db.transaction(caller.server) as tx:
        return await _today(casino, tx, caller)


async def streak(casino: Casino, tx: Transaction, rules: HouseRules, goals: Goals) -> int:
    """Their days in a row, or 0 if they have missed one since."""
    days, until = goals.streak, goals.streak_until
    return days if days and await downtime.streak_stands(casino, tx, rules.calendar, until) else 0


async def _finish(casino: Casino, tx: Transaction, found: Puzzle) -> list[Earned]:
    rules, player, goals = found.rules, found.player, found.goals
    goals.streak = await streak(casino, tx, rules, goals) + 1
    goals.streak_until = max(rules.calendar.next_day(goals.day_ends), goals.day_ends + DAY)
    feats = [feat for days, feat in STREAKS.items() if goals.streak >= days]
    feats += [Achievement.PERFECT_PUZZLE] * all(found.marks)
    return all_goals.earn(
        rules, player, goals, missions.advance(rules, player.id, goals, None), feats
    )


async def answer(casino: Casino, caller: Caller, day: int, number: int, move: Move) -> Puzzle:
    """A button is good for one position of one day."""
    async with casino.db.transaction(caller.server) as tx:
        found = await _today(casino, tx, caller)
        rules, player, goals = found.rules, found.player, found.goals
        if (day, number) != (goals.day, len(goals.answers)) or found.finished:
            return found
        if move not in found.positions[number].advice.values:
            return found
        goals.answers.append(move.name)
        right = found.marks[-1]
        goals.solved = goals.solved * (goals.season == rules.season) + right
        goals.season, goals.paid = rules.season, goals.paid + pay(rules) * right
        earned: list[Earned] = await _finish(casino, tx, found) if found.finished else []
        for_missions = (Entry(one.paid, Reason.MISSION) for one in earned)
        await ledger.post(
            tx, player.wallet, Entry(pay(rules) * right, Reason.PUZZLE), *for_missions
        )
        await stored_goals.save(tx, (player, goals))
        return Puzzle(rules, player, goals, found.positions, earned)


async def share(casino: Casino, caller: Caller) -> tuple[Puzzle, bool]:
    """With whether to post the score now, which is so once a day."""
    async with casino.db.transaction(caller.server) as tx:
        found = await _today(casino, tx, caller)
        if not found.finished or found.goals.shared:
            return found, False
        admission.check_channel(found.rules, caller)
        found.goals.shared = 1
        await stored_goals.save(tx, (found.player, found.goals))
        return found, True


async def not_shared(casino: Casino, caller: Caller) -> None:
    """Discord did not take the post, so they may try again."""
    async with casino.db.transaction(caller.server) as tx:
        found = await _today(casino, tx, caller)
        found.goals.shared = 0
        await stored_goals.save(tx, (found.player, found.goals))
