"""Times and lengths as people type them."""

from casino.tournaments.times.lengths import length
from casino.tournaments.times.repeats import next_in_series
from casino.tournaments.times.starts import FURTHEST, Start, meanings, moment, start

__all__ = ["FURTHEST", "Start", "length", "meanings", "moment", "next_in_series", "start"]
