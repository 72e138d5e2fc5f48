"""What an event has come to: ranks, places, podiums, teams' scores and leagues' tables."""
