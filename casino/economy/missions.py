"""Three small tasks a day. None depends on the size of a bet, on winning, or on a wrong move."""

import random
from collections.abc import Callable
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from casino.economy.achievements import Part
from casino.house_rules import HouseRules
from games import GAMES
from games.baccarat import BANKER, Baccarat
from games.blackjack import Blackjack
from games.chips import Chips
from games.coach import Decision
from games.madness import Madness
from games.puzzles import POSITIONS
from games.twenty_one import DOUBLE, HIT, STAND
from storage.economy.goals import Goals

A_DAY = 3
SHARE_OF_THE_BONUS = 8


class Mission(StrEnum):
    CLEAN_RUN = auto()
    STIFF_HANDS = auto()
    SOFT_HANDS = auto()
    PATIENCE = auto()
    DOUBLES = auto()
    BLACKJACK_ROUNDS = auto()
    MADNESS_ROUNDS = auto()
    BANKER_COUPS = auto()
    SHARED_ROUNDS = auto()
    PUZZLE = auto()


class Task(NamedTuple):
    goal: int
    games: tuple[str, ...]  # in any of which it can be done
    count: Callable[[Part], int]


def _right(when: Callable[[Decision], bool]) -> Callable[[Part], int]:
    return lambda part: sum(not one.cost and when(one) for one in part.decisions)


def _stiff(one: Decision) -> bool:
    hand = one.advice.hand
    return 12 <= hand.total <= 16 and not hand.soft and HIT in one.advice.values


def _banker_alone(part: Part) -> int:
    return part.play.name == Baccarat.name and part.play.bets[part.seats[0]].keys() == {BANKER}


_COACHED = tuple(game.name for game in GAMES if game.coached)
_ANY = tuple(game.name for game in GAMES)
TASKS = {
    Mission.CLEAN_RUN: Task(10, _COACHED, _right(lambda one: True)),
    Mission.STIFF_HANDS: Task(5, _COACHED, _right(_stiff)),
    Mission.SOFT_HANDS: Task(
        3, _COACHED, _right(lambda one: one.advice.hand.soft and HIT in one.advice.values)
    ),
    Mission.PATIENCE: Task(3, _COACHED, _right(lambda one: _stiff(one) and one.move == STAND)),
    Mission.DOUBLES: Task(3, _COACHED, _right(lambda one: one.move == DOUBLE)),
    Mission.BLACKJACK_ROUNDS: Task(
        5, (Blackjack.name,), lambda part: part.play.name == Blackjack.name
    ),
    Mission.MADNESS_ROUNDS: Task(5, (Madness.name,), lambda part: part.play.name == Madness.name),
    Mission.BANKER_COUPS: Task(3, (Baccarat.name,), _banker_alone),
    Mission.SHARED_ROUNDS: Task(3, _ANY, lambda part: part.company > 0),
    Mission.PUZZLE: Task(1, (), lambda part: 0),
}
_KINDS = (
    (Mission.CLEAN_RUN, Mission.STIFF_HANDS, Mission.SOFT_HANDS, Mission.PATIENCE, Mission.DOUBLES),
    (Mission.BLACKJACK_ROUNDS, Mission.MADNESS_ROUNDS, Mission.BANKER_COUPS),
    (Mission.SHARED_ROUNDS, Mission.PUZZLE, Mission.CLEAN_RUN),
)


def pay(rules: HouseRules) -> Chips:
    return rules.share_of_the_bonus(SHARE_OF_THE_BONUS)


@lru_cache(maxsize=4096)
def _in_order(account_id: int, day: int) -> tuple[Mission, ...]:
    """One that teaches, one for a game and one for a change, and then any, in case of closures."""
    dice = random.Random(f"{account_id}/{day}")
    return tuple(
        dict.fromkeys((*map(dice.choice, _KINDS), *dice.sample(list(Mission), len(Mission))))
    )


def is_done(goals: Goals, mission: str) -> bool:
    return goals.progress.get(mission, 0) >= TASKS[Mission(mission)].goal


def today(
    rules: HouseRules, account_id: int, goals: Goals, *, solving: bool = False
) -> list[Mission]:
    """One that is done stays. One that can no longer be done gives way to the next."""

    def possible(mission: Mission) -> bool:
        games = TASKS[mission].games
        if not games:
            return rules.puzzle and (solving or len(goals.answers) < POSITIONS)
        return any(game not in rules.closed_games for game in games)

    order = _in_order(account_id, goals.day)
    done = [mission for mission in order if is_done(goals, mission)]
    wanted = (done + [one for one in order if one not in done and possible(one)])[:A_DAY]
    return [mission for mission in order if mission in wanted] if rules.missions else []


def advance(rules: HouseRules, account_id: int, goals: Goals, part: Part | None) -> list[Mission]:
    """By a round, or with None by a finished puzzle. Returns those that this completes."""
    under_way = [
        one for one in today(rules, account_id, goals, solving=not part) if not is_done(goals, one)
    ]
    for mission in under_way:
        so_far = goals.progress.get(mission, 0)
        if part and mission is Mission.CLEAN_RUN:
            for decision in part.decisions:
                so_far = so_far + 1 if not decision.cost or so_far >= TASKS[mission].goal else 0
        else:
            so_far += TASKS[mission].count(part) if part else mission is Mission.PUZZLE
        goals.progress[mission] = so_far
    return [mission for mission in under_way if is_done(goals, mission)]
