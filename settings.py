"""The environment and `.env`, parsed once into a frozen record."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

from casino.saved_text import decode

DEFAULT_DATABASE = Path("data/croupier.db")
NAMES = ("DISCORD_TOKEN", "DATABASE_URL")
MAX_ENV_BYTES = 1_000_000

WHERE_TOKENS_ARE = "Developer Portal > your application > Bot > Reset Token"


class BadSettings(Exception):
    """The message says what to do, and never quotes a value: it might be the token."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: Path = DEFAULT_DATABASE

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ, file: Path = Path(".env")) -> "Settings":
        """The environment wins over the file, which is looked for in the working directory."""
        values = _read(file) | {name: environ[name] for name in NAMES if environ.get(name)}
        token = values.get("DISCORD_TOKEN", "").strip(" \t\r\n\N{NO-BREAK SPACE}\"'“”‘’")  # noqa: RUF001
        return cls(token.removeprefix("Bot "), _database(values.get("DATABASE_URL", "").strip()))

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


def _database(url: str) -> Path:
    if "://" in url:
        raise BadSettings(f"DATABASE_URL must be a file path, such as {DEFAULT_DATABASE}.")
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
    # No setting has use for an escape, and in "C:\new\table.db" a backslash is only a backslash.
    text = re.sub(r"""(["']).*\1""", lambda quoted: quoted[0].replace("\\", r"\\"), decode(data))
    values = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error or (line.key and line.value is None):
            source = line.original.string
            number = line.original.line + source[: -len(source.lstrip())].count("\n")
            raise BadSettings(f"Line {number} of {file} is not a setting. Write it as NAME=value.")
        if line.key and line.value:
            values[line.key.upper()] = line.value
    return values
