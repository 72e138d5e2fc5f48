"""`/tournament` and `/host`."""
