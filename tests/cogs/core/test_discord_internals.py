"""What discord.py does not document is used in one module."""

import ast
from pathlib import Path

import discord
import pytest
from discord.ext import commands

ROOT = Path(__file__).parents[3]
HOME = ROOT / "cogs/core/discord_internals.py"

UNDOCUMENTED = {"http", "ws", "get_translated_payload", "warn_nacl", "warn_dave"}
NAMED_TUPLES = {"_asdict", "_fields", "_make", "_replace"}


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMED_TUPLES


INHERITED = set(filter(is_private, dir(commands.Bot((), intents=discord.Intents.none()))))


def internals_in(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id="self" | "cls"), attr=name) if is_private(name):
                pass
            case ast.Attribute(attr=name) if is_private(name) or name in UNDOCUMENTED:
                yield name
            case ast.Call(
                func=ast.Name(id="getattr" | "hasattr" | "setattr"),
                args=[_, ast.Constant(value=name), *_],
            ) if is_private(name) or name in UNDOCUMENTED:
                yield name
            case ast.ClassDef(bases=bases) if any("Bot" in ast.unparse(base) for base in bases):
                used = (getattr(one, "attr", getattr(one, "name", "")) for one in ast.walk(node))
                yield from INHERITED.intersection(used)


def test_no_other_module_uses_them():
    # Only these layers may import discord.py. The demo reaches into simcord, which is pinned.
    files = [ROOT / "bot.py"]
    for layer in ("cli", "cogs", "views"):
        files += (ROOT / layer).rglob("*.py")
    users = {
        file: names
        for file in files
        if not file.is_relative_to(ROOT / "cli/demo")
        and (names := set(internals_in(file.read_text(encoding="utf-8"))))
    }
    assert set(users) == {HOME}, users


@pytest.mark.parametrize(
    "source",
    [
        "client._get_websocket()",
        "self._client.http.get_bot_gateway()",
        "getattr(voice, '_connection', None)",
        "class Ours(commands.Bot):\n def _schedule_event(self): pass",
        "class Ours(commands.Bot):\n def state(self): return self._connection",
    ],
)
def test_each_kind_of_use_is_noticed(source):
    assert list(internals_in(source))
