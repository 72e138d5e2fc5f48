"""`croupier demo`: the real bot on an offline Discord, played from a browser."""
