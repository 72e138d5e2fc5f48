"""The use cases, which know neither Discord nor SQL.

Play knows no other subject. This is where the others are joined to it.
"""

import old_names
from casino.economy import goals, standings
from casino.play import grading, modes, settlement
from casino.tournaments.mode import TournamentMode
from storage.deadlines import Kind

modes.tournament = TournamentMode
settlement.tallies.append(standings.count_round)
settlement.followers[Kind.GRADING] = grading.FOLLOWER
settlement.followers[Kind.GOALS] = goals.FOLLOWER

old_names.add_to(__name__)
