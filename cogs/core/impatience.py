"""For a call that is worthless if it is late: a 429 is raised, where discord.py would sleep."""

from contextvars import ContextVar

impatient = ContextVar("impatient", default=False)
"""A task sets this for itself, and `cogs.process.http_trace` reads it."""
