"""Grading a round's decisions as it settles."""

from collections import defaultdict
from weakref import WeakKeyDictionary

from casino.play import rounds
from casino.settlement import Follower, Settled
from games import coach
from games.coach import Decision
from games.round import Game, Round
from games.rulebook import Rulebook
from storage.accounts import Account
from storage.database import Transaction
from storage.economy import skill
from storage.economy.skill import MILLIONTHS, Habit
from storage.rounds import StoredRound


def decisions(game: Game, stored: StoredRound) -> list[Decision]:
    if not stored.moves or not coach.coaches(game):
        return []
    return list(coach.decisions(rounds.replay(Rulebook(game), stored), stored.made_short))


def is_graded(settled: Settled) -> bool:
    """Not in a tournament, where the best move is the one that wins the tournament."""
    stored, play = settled
    return bool(stored.moves) and not stored.tournament_id and coach.coaches(type(play))


_made = WeakKeyDictionary[Round, list[Decision]]()


def made_in(settled: Settled) -> list[Decision]:
    """Worked out once, however many followers ask."""
    stored, play = settled
    if play not in _made:
        _made[play] = list(coach.decisions(play, stored.made_short))[: stored.forced_from]
    return _made[play]


async def grade_round(tx: Transaction, settled: Settled) -> None:
    stored, play = settled
    made = defaultdict[int, list[Decision]](list)  # by account
    for decision in made_in(settled):
        made[stored.seats[decision.seat].player.id].append(decision)
    seated = {seat.player.id: seat.player for seat in stored.seats}
    players = [seated[id] for id in made if seated[id].user_id is not None]
    if not players:
        return
    records, habits = await skill.of_each(tx, players), list[tuple[Account, Habit]]()
    for player, record in zip(players, records, strict=True):
        own = made[player.id]
        errors = [
            Habit(play.name, one.habit, 1, round(one.cost * MILLIONTHS)) for one in own if one.cost
        ]
        record.decisions += len(own)
        record.mistakes += len(errors)
        if stored.id > record.hinted_round:
            record.run_decisions += len(own)
            record.run_cost += sum(error.cost for error in errors)
        habits += [(player, error) for error in errors]
    await skill.save_each(tx, zip(players, records, strict=True))
    await skill.add_habits_of_each(tx, habits)


FOLLOWER = Follower(is_graded, grade_round)
