"""For a task that sees to its own retries: a 429 or 5xx is raised, where discord.py would sleep."""

from contextvars import ContextVar

impatient = ContextVar("impatient", default=False)
"""A task sets this for itself, and `cogs.process.http_trace` reads it."""
