"""The environment and `.env`, parsed once into a frozen record."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

from casino.saved_text import decode
from storage.backends import Location
from storage.database import Shards

VERSION = "0.2.0"

DEFAULT_DATABASE = Path("data/croupier.db")
NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "HTTP_ADDRESS",
    "VERIFIER_URL",
)
MAX_ENV_BYTES = 1_000_000

WHERE_TOKENS_ARE = "Developer Portal > your application > Bot > Reset Token"


class BadSettings(Exception):
    """The message says what to do, and never quotes a value: it might be the token."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: Location = field(default=DEFAULT_DATABASE, repr=False)  # it may hold a password
    shards: Shards | None = None
    http_address: tuple[str, int] | None = None
    verifier_url: str = ""

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ, file: Path = Path(".env")) -> "Settings":
        """The environment wins over the file, which is looked for in the working directory."""
        values = _read(file) | {name: environ[name] for name in NAMES if environ.get(name)}
        token = values.get("DISCORD_TOKEN", "").strip(" \t\r\n\N{NO-BREAK SPACE}\"'“”‘’")  # noqa: RUF001
        url, count, ids, address, verifier = (values.get(name, "").strip() for name in NAMES[1:])
        return cls(
            token.removeprefix("Bot "),
            _database(url),
            _shards(count, ids),
            _address(address),
            _verifier(verifier),
        )

    def check_token(self) -> None:
        if not self.token:
            advice = "Copy .env.example to .env, in the folder that you run Croupier from,"
            if Path(".env.txt").exists():
                advice = "Notepad saved your settings as .env.txt. Rename that file to .env"
            raise BadSettings(
                f"DISCORD_TOKEN is not set. {advice} and put the bot's token in it "
                f"({WHERE_TOKENS_ARE})."
            )
        if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", self.token, re.ASCII):
            raise BadSettings(
                "DISCORD_TOKEN is not a bot token, which has three parts joined by dots. "
                f"The application id and the client secret will not do. Copy it from "
                f"{WHERE_TOKENS_ARE}."
            )


def _shards(count: str, ids: str) -> Shards | None:
    if not count and not ids:
        return None
    if not re.fullmatch("[1-9][0-9]{0,3}", count):
        raise BadSettings("SHARD_COUNT must be the number of shards over all processes, such as 4.")
    own = re.findall("[0-9]+", ids) if re.fullmatch("([0-9]{1,4}([, ]+|$))+", ids) else []
    if ids and (not own or max(map(int, own)) >= int(count)):
        raise BadSettings("SHARD_IDS must list shards from 0 to below SHARD_COUNT, such as 0,1.")
    return Shards(int(count), tuple(sorted(set(map(int, own))) or range(int(count))))


def _address(text: str) -> tuple[str, int] | None:
    """With a port alone, only this machine is served."""
    if not text:
        return None
    found = re.fullmatch(r"(?:http://)?(?:(\[[0-9a-fA-F:]+\]|[\w.-]*):)?([0-9]{1,5})/?", text)
    if not found or not 0 < int(found[2]) < 2**16:
        raise BadSettings("HTTP_ADDRESS must be a host and a port, such as 127.0.0.1:8080.")
    return (found[1] or "127.0.0.1").strip("[]"), int(found[2])


def _verifier(url: str) -> str:
    url = url.partition("#")[0]
    if url and not re.fullmatch(r"https?://[^\s<>()]{1,300}", url):
        raise BadSettings("VERIFIER_URL must be the page's whole address, beginning https://")
    return url


def _database(url: str) -> Location:
    if url.startswith(("postgresql://", "postgres://")):
        return url
    if re.search("://|^postgres(ql)?:|password=", url, re.IGNORECASE):
        raise BadSettings(
            f"DATABASE_URL must be a file path, such as {DEFAULT_DATABASE}, or begin postgresql://"
        )
    if not url.isprintable():
        raise BadSettings("DATABASE_URL has an invisible character in it. Type the path again.")
    return Path(os.path.expanduser(url)) if url else DEFAULT_DATABASE  # noqa: PTH111


def _read(file: Path) -> dict[str, str]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_ENV_BYTES + 1)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise BadSettings(
            f"Cannot read {file} ({error.strerror}). It must be a file that this user may read."
        ) from error
    if len(data) > MAX_ENV_BYTES:
        raise BadSettings(f"{file} is over 1 MB. Start again from .env.example.")
    # python-dotenv takes quadratic time over a run of spaces, and no value has a long one.
    text = re.sub(r"[^\S\n]{17,}", " " * 16, decode(data))
    # No setting has use for an escape, and in "C:\new\table.db" a backslash is only a backslash.
    text = re.sub(r"""(["']).*\1""", lambda quoted: quoted[0].replace("\\", r"\\"), text)
    values = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error or (line.key and line.value is None):
            source = line.original.string
            number = line.original.line + source[: -len(source.lstrip())].count("\n")
            raise BadSettings(f"Line {number} of {file} is not a setting. Write it as NAME=value.")
        if line.key and line.value:
            values[line.key.upper()] = line.value
    return values
