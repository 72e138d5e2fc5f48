"""The environment and `.env`, parsed once into a frozen record."""

import difflib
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

VERSION = "0.3.0"

DEFAULT_DATABASE = Path("data/croupier.db")
NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "HTTP_ADDRESS",
    "VERIFIER_URL",
    "PICTURES",
    "PRIVACY_URL",
    "SUPPORT_URL",
)
MAX_ENV_BYTES = 1_000_000
LONGEST_LINK = 512  # characters, on a button

_WRAPPING = " \t\r\n\N{NO-BREAK SPACE}\"'“”‘’"  # noqa: RUF001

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
    misnamed: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Advice, by each setting that is not given but seems to be there under another name."""
    pictures: bool = True
    privacy_url: str = ""
    support_url: str = ""

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ, file: Path = Path(".env")) -> "Settings":
        """The environment wins over the file, which is looked for in the working directory."""
        lines = _read(file)
        values = {name: value for name, (_, value) in lines.items() if value} | _from(environ)
        token, url, count, ids, address, verifier, pictures, privacy, support = (
            values.get(name, "") for name in NAMES
        )
        return cls(
            token.removeprefix("Bot "),
            _kept_in_quotes(environ) or _database(url),
            _shards(count, ids),
            _address(address),
            _verifier(verifier),
            {
                name: f"The environment sets {given}. The setting is called {name}."
                for given in environ
                if not token and (name := _meant_by(given)) == NAMES[0]
            }
            | {
                name: f"Line {number} of {file} sets {given}. The setting is called {name}."
                for given, (number, value) in lines.items()
                if value and (name := _meant_by(given)) and name not in values
            },
            pictures=_pictures(pictures),
            privacy_url=_link("PRIVACY_URL", privacy, "https://example.org/privacy"),
            support_url=_link("SUPPORT_URL", support, "https://discord.gg/yourserver"),
        )

    def check_token(self) -> None:
        if not self.token:
            advice = (
                "Make a file named .env in the folder that you run Croupier from. "
                "In it, write DISCORD_TOKEN= and then"
            )
            if Path(".env").exists():
                advice = "After DISCORD_TOKEN= in .env, put"
            elif Path(".env.txt").exists():
                advice = (
                    "Notepad saved your settings as .env.txt. Rename that to .env, and put in it"
                )
            advice = f"{advice} the bot's token ({WHERE_TOKENS_ARE})."
            raise BadSettings(f"DISCORD_TOKEN is not set. {self.misnamed.get(NAMES[0], advice)}")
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


def _link(name: str, url: str, example: str) -> str:
    """For a button. Discord refuses a whole message over one address that is malformed."""
    if len(url) > LONGEST_LINK:
        raise BadSettings(f"{name} is over {LONGEST_LINK} characters. Give a shorter address.")
    well_formed = re.fullmatch(r"https?://([\w-]+\.)+[\w-]+(:[0-9]{1,5})?([/?#][^\s<>]*)?", url)
    if url and not (well_formed and url.isprintable()):
        raise BadSettings(f"{name} must be a web page's whole address, such as {example}")
    return url


def _pictures(text: str) -> bool:
    if text.lower() not in ("", "on", "off"):
        raise BadSettings("PICTURES must be on or off.")
    return text.lower() != "off"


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


def _meant_by(name: str) -> str | None:
    """Only a name that could not be a secret is ever quoted."""
    if name in NAMES or not re.fullmatch(r"[A-Z_-]{2,24}", name):
        return None
    if re.fullmatch(r"((DISCORD|BOT|CROUPIER)[_-]?)*TOKEN", name):
        return "DISCORD_TOKEN"
    if re.fullmatch(r"(DB|DATABASE)([_-]?(URL|URI|PATH|FILE))?", name):
        return "DATABASE_URL"
    return next(iter(difflib.get_close_matches(name, NAMES, 1, 0.85)), None)


def _from(environ: Mapping[str, str]) -> dict[str, str]:
    """Docker and Windows pass on the quotes and comments that a shell would take off."""
    values = {}
    for given in sorted(environ, reverse=True):  # so that capitals win
        if (name := given.upper()) in NAMES:
            line = f"{name}={environ[given][:MAX_ENV_BYTES].strip()}"
            try:
                values[name] = _parse(line, name)[name][1]
            except BadSettings:
                raise BadSettings(
                    f"{name} has a stray quote or line break. Set it again."
                ) from None
    return {name: value for name, value in values.items() if value}


def _kept_in_quotes(environ: Mapping[str, str]) -> Path | None:
    """Release 0.1.0 took the quotes for part of the path, and may have kept the chips there."""
    path = environ.get("DATABASE_URL", "").strip()
    return Path(path) if path[:1] in ("'", '"') and os.path.isfile(path) else None  # noqa: PTH113


def _read(file: Path) -> dict[str, tuple[int, str]]:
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
    return _parse(decode(data), str(file))


def _parse(text: str, source: str) -> dict[str, tuple[int, str]]:
    """By name, each setting's line and value."""
    # python-dotenv takes quadratic time over a run of spaces, and no value has a long one.
    text = re.sub(r"[^\S\n]{17,}", " " * 16, text)
    # No setting has use for an escape, and in "C:\new\table.db" a backslash is only a backslash.
    text = re.sub(r"""(["']).*\1""", lambda quoted: quoted[0].replace("\\", r"\\"), text)
    values = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        whole = line.original.string
        number = line.original.line + whole[: -len(whole.lstrip())].count("\n")
        if line.error or (line.key and line.value is None):
            raise BadSettings(
                f"Line {number} of {source} is not a setting. Write it as NAME=value."
            )
        if line.key and (line.value or line.key.upper() not in values):
            values[line.key.upper()] = (
                number,
                re.sub("^# .*", "", line.value or "").strip(_WRAPPING),
            )
    return values
