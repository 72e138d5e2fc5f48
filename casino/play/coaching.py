"""A hint before a move, and a review after the round."""

from dataclasses import dataclass

from casino import house_rules
from casino.house import Caller, Casino
from casino.play import grading, rounds
from casino.refusals import HintsOff, NoDecision, NothingToReview
from games import coach
from games.coach import Advice, Decision
from storage import rounds as stored_rounds
from storage.economy import skill
from storage.rounds import Status, StoredRound

WORTH_ASKING = 50  # decisions in a run, from which a stray tap should not end it


@dataclass(frozen=True)
class RunAtStake:
    decisions: int


async def hint(casino: Casino, caller: Caller, round_id: int, *, sure: bool) -> Advice | RunAtStake:
    """For the caller's present decision in a round, solo or shared. It restarts their skill run."""
    async with casino.db.transaction(caller.server) as tx:
        stored = await stored_rounds.find(tx, round_id)
        if stored is None or not stored.open:
            raise NoDecision
        if stored.tournament_id or not (await house_rules.load(tx)).hints:
            raise HintsOff
        play = rounds.replay(casino.games, stored)
        own = [n for n in play.to_act if stored.seats[n].player.user_id == caller.user_id]
        if not own or not coach.coaches(type(play)):
            raise NoDecision
        seat = stored.seats[own[0]]
        record = await skill.of(tx, seat.player)
        if record.run_decisions >= WORTH_ASKING and not sure:
            return RunAtStake(record.run_decisions)
        record.run_decisions = record.run_cost = 0
        record.hinted_round = max(record.hinted_round, stored.id)
        await skill.save(tx, seat.player, record)
        return coach.advise(play, own[0], short=rounds.is_short(play, own[0], seat))


async def review(
    casino: Casino, caller: Caller, round_id: int
) -> tuple[StoredRound, list[Decision]]:
    """The caller's own decisions in a finished round."""
    async with casino.db.transaction(caller.server) as tx:
        stored = await stored_rounds.find(tx, round_id)
    if stored and stored.status is Status.SETTLED:
        made = grading.decisions(casino.games.edition(stored.game, stored.rules_version), stored)
        if own := [one for one in made if stored.seats[one.seat].player.user_id == caller.user_id]:
            return stored, own
    raise NothingToReview
