"""Puts the casino together: play is joined to the subjects that it does not know."""

import asyncio
from functools import partial

from casino.challenges import offers
from casino.challenges.stakes import ChallengeMode
from casino.economy import drops, goals, standings
from casino.house import Casino, SeedSource, fresh_seed
from casino.play import grading, rounds
from casino.play.modes import Mode
from casino.scheduler import Sleep
from casino.tournaments.mode import TournamentMode
from casino.tournaments.results import progress
from casino.upkeep import backups, wrong_dates
from games.rulebook import Rulebook
from storage.database import Database
from storage.deadlines import Kind

TALLIES = (progress.count_round, standings.count_round)
FOLLOWERS = {Kind.GRADING: grading.FOLLOWER, Kind.GOALS: goals.FOLLOWER}


def _stack_mode(id: int) -> Mode:
    return TournamentMode(id) if id > 0 else ChallengeMode(id)


def build_casino(
    db: Database, games: Rulebook, new_seed: SeedSource = fresh_seed, sleep: Sleep = asyncio.sleep
) -> Casino:
    """With the jobs that need no Discord. Each cog adds those that do."""
    casino = Casino(
        db,
        games,
        new_seed,
        sleep,
        stack_mode=_stack_mode,
        tallies=TALLIES,
        followers=FOLLOWERS,
    )
    for kind in FOLLOWERS:
        casino.scheduler.on(kind, partial(rounds.follow_up, casino))
    casino.scheduler.on(Kind.OFFER, partial(offers.lapse, casino))
    casino.scheduler.on(Kind.DROP, partial(drops.end_day, casino))
    casino.scheduler.on(Kind.BACKUP, partial(backups.back_up, casino))
    casino.scheduler.mend_dates = partial(wrong_dates.mend, casino)
    return casino
