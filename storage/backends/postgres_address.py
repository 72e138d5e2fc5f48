"""A `postgresql://` address as hosts hand it out, in terms that asyncpg takes."""

import logging
import ssl
from typing import Any
from urllib.parse import parse_qsl, unquote

log = logging.getLogger(__name__)

# For libpq, or for another client's pool. asyncpg would send them to the server, which refuses.
_NOT_FOR_THE_SERVER = {
    *("channel_binding", "connect_timeout", "gssencmode", "require_auth", "load_balance_hosts"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("sslcompression", "sslsni", "sslcertmode", "fallback_application_name"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa"),
}
# PgBouncer refuses these at the start of a connection, or is told to drop them without a word.
_FOR_EACH_TRANSACTION = {"search_path", "statement_timeout", "idle_in_transaction_session_timeout"}


def local_settings(url: str) -> str:
    """The statements that give one transaction the address's settings, each with its semicolon."""
    given = parse_qsl(url.partition("?")[2])
    quoted = ((name, value.replace("'", "''")) for name, value in given)
    return "".join(
        f"SELECT set_config('{name}', '{value}', true); "
        for name, value in quoted
        if name in _FOR_EACH_TRANSACTION
    )


def arguments(url: str) -> dict[str, Any]:
    address, _, query = url.partition("?")
    pairs = {pair.partition("=")[0]: pair for pair in query.split("&") if pair}
    given = {name: unquote(pair.partition("=")[2]) for name, pair in pairs.items()}
    found: dict[str, Any] = {}
    if (seconds := float(given.get("connect_timeout", 0))) > 0:
        found["timeout"] = seconds
    if given.get("sslrootcert") == "system":
        del pairs["sslrootcert"]
        found["ssl"] = ssl.create_default_context()
    elif given.get("channel_binding") == "require" and given.get("sslmode") != "verify-full":
        log.warning(
            "asyncpg has no channel binding. To be as sure of the server, put "
            "sslmode=verify-full&sslrootcert=system in DATABASE_URL."
        )
        if given.get("sslmode", "prefer") in ("allow", "prefer"):
            pairs["sslmode"] = "sslmode=require"  # as channel binding would have
    dropped = _NOT_FOR_THE_SERVER | _FOR_EACH_TRANSACTION
    kept = "&".join(pair for name, pair in pairs.items() if name not in dropped)
    return found | {"dsn": f"{address}?{kept}" if kept else address}
