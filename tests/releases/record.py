"""Records what a release offers and stores, for the tests beside this file to hold later ones to.

At the release's commit: `.ci/with-postgres .venv/bin/python -m tests.releases.record 0.2.0`.
Never change a record afterwards.
"""

import argparse
import asyncio
import gzip
import inspect
import json
import os
import pkgutil
import re
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from cli.main import _parser
from cogs.core import throttle
from tests.club import Player, open_club

FOLDER = Path(__file__).parent
PACKAGES = ("casino", "cli", "cogs", "games", "storage", "views")
NAMES = ("ada", "bob", "cy", "boss")


def arguments(function):
    """As `name`, `name=`, `*name` or `/name`: required, optional, keyword-only, positional-only."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    kinds = ("/", "", "...", "*", "**")
    return [kinds[one.kind] + one.name + "=" * (one.default is not one.empty) for one in found]


def _members(cls):
    for name, member in vars(cls).items():
        if not name.startswith("_"):
            method = inspect.isfunction(member) or isinstance(member, staticmethod | classmethod)
            yield name, arguments(getattr(cls, name)) if method else None


def python_api():
    modules = [import_module(name) for name in ("bot", "settings", *PACKAGES)]
    for package in modules[2:]:
        found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        modules += [import_module(one.name) for one in found if not one.name.endswith("__main__")]
    api = {}
    for module in modules:
        source = inspect.getsource(module)
        for name, value in vars(module).items():
            defined = re.search(rf"^((async )?def |class |(\w+, )*){name}\b ?[(:=,]", source, re.M)
            if defined and not name.startswith("_"):
                ours = getattr(value, "__module__", None) == module.__name__ and callable(value)
                api[f"{module.__name__}:{name}"] = arguments(value) if ours else None
                for member, takes in _members(value) if ours and inspect.isclass(value) else ():
                    api[f"{module.__name__}:{name}.{member}"] = takes
    return api


def flags():
    (commands,) = (a for a in _parser()._actions if isinstance(a, argparse._SubParsersAction))
    return {
        f"{name} {' '.join(option.option_strings) or option.dest}": {
            "required": option.required,
            "takes": option.nargs,
            "choices": list(option.choices or ()),
        }
        for name, command in commands.choices.items()
        for option in command._actions
    }


def slash_commands(bot):
    """Each command and option by its path, without the words that describe it."""

    def flatten(node, path):
        yield path, {k: v for k, v in node.items() if k not in ("description", "options", "name")}
        for option in node.get("options", ()):
            yield from flatten(option, f"{path} {option['name']}")

    tops = (command.to_dict(bot.tree) for command in bot.tree.get_commands())
    return json.loads(json.dumps(dict(one for top in tops for one in flatten(top, top["name"]))))


async def recorded_server(club):
    """A server whose ids are the same in every run. Returns its members."""

    def with_id(id, make, name):
        with patch.object(club.env.backend, "snowflake", lambda: 10**17 + id):
            return make(name)

    guild = club.env.create_guild("Recorded", id=10**17)
    channel = with_id(1, guild.create_text_channel, "casino")
    users = [with_id(2 + n, club.env.create_user, name) for n, name in enumerate(NAMES)]
    staff = {"manage_guild": True, "manage_events": True}
    members = [
        club.join(user.name, guild, channel, user, **(staff if user.name == "boss" else {}))
        for user in users
    ]
    await club.env.settle()
    return members


async def _deal_until(player: Player, label, game):
    while True:
        table = await player.run(game, bet="5")
        if any(one.startswith(label) for one in table.labels):
            return table
        await _finish(player, table)


async def _finish(player, table):
    while label := next((one for one in ("No insurance", "Stand") if one in table.labels), None):
        await player.press(table, label)


async def _solo_play(ada):
    table = await _deal_until(ada, "Insure less", "blackjack")
    await ada.submit(await ada.press(table, "Insure less"), amount="1")
    await _finish(ada, table)
    await ada.submit(await ada.press(table, "Change bet"), main="10")
    await _finish(ada, table)
    slip = await ada.run("baccarat")
    for label in ("Banker", "Deal"):
        await ada.press(slip, label)
    for _ in range(11):
        await ada.run("baccarat", player="5")
    await ada.run("history")


async def _questions(club, ada, bob, boss):
    """Everything that asks first, or has pages. None of it is confirmed."""
    for number in range(11):
        extra = club.join(f"m{number}", boss.actor.guild, boss.channel)
        await boss.run("casino chips", member=extra, action="add", amount="5", reason="Welcome")
        await extra.run("tournament join", tournament="Weekend")
    await ada.run("leaderboard")
    await ada.run("tournament standings", tournament="Weekend")
    await boss.run("casino log")
    await boss.run("casino chips", member=bob, action="set", amount="5", reason="Asked")
    await boss.run("casino ban", member=bob)
    await boss.run("casino import", file=("b.csv", f"id,balance\n<@{bob.id}>,5".encode()))
    await boss.run("host cancel", tournament="Weekend")
    await boss.run("host disqualify", tournament="Weekend", member=bob)
    await boss.run("host create", name="Later", game="madness", format="open", start="in 2h")
    for command in ("tournament join", "tournament leave"):
        await ada.run(command, tournament="Weekend")
    await ada.run("break", length="a day")
    await ada.run("privacy delete")


async def evening(club):
    """Leaves a finished season, an open hand, a table, and an open and a live tournament."""
    ada, bob, cy, boss = await recorded_server(club)
    await _solo_play(ada)
    await club.confirm(boss, "casino season")
    await ada.run("daily")
    terms = {"game": "blackjack", "buy_in": "50", "rounds": 2}
    await boss.run("host create", name="Weekend", format="open", re_entry=True, **terms)
    for player in (ada, bob):
        await player.run("tournament join", tournament="Weekend")
        table = await player.run("tournament play", tournament="Weekend")
        await player.press(table, "Deal")
        await _finish(player, table)
    await _questions(club, ada, bob, boss)

    table = await club.open_table("blackjack", cy)
    while "Insure less" not in table.labels:
        await _finish(cy, table)
        await cy.submit(await cy.press(table, "Change bet"), main="5")
        await club.wait(0 if "Stand" in table.labels or "Insure" in table.labels else 20)
        table = club.table(cy.channel)
    await cy.press(table, "Insure less")
    await boss.run("host create", name="Showdown", format="live", max_entrants=2, **terms)
    for player in (ada, bob):
        await player.run("tournament join", tournament="Showdown")
    live = club.table(ada.channel)
    await ada.press(live, "Bet")
    hand = await _deal_until(ada, "Stand", "madness")
    await boss.run("casino void", round=club.sql("SELECT MAX(id) FROM rounds")[0][0])
    waiting = {"hand": (hand, "Stand"), "table": (table, "No insurance"), "live": (live, "Bet")}
    return {
        "waiting": {name: on.button(label)["custom_id"] for name, (on, label) in waiting.items()},
        "balances": {one.actor.name: str(one.balance) for one in (ada, bob, cy, boss)},
        "final standings": (await ada.run("leaderboard", season=1)).text.splitlines()[2],
    }


def button_ids(club):
    """Those of every button and form that has been sent, two at most of one shape."""
    sent = " ".join(json.dumps(call.json, default=str) for call in club.env.http_requests)
    shapes = {}
    for id in re.findall(r'"custom_id": "([^"]*:[^"]*)"', sent):
        shapes.setdefault(re.sub(r"\d+", "0", id), {})[id] = None
    return sorted(id for ids in shapes.values() for id in list(ids)[:2])


def _postgres_dump(database):
    url = os.environ["TEST_POSTGRES_URL"]
    copy = [sys.executable, "-m", "cli", "copy", database]
    subprocess.run(copy, env=os.environ | {"DATABASE_URL": url}, check=True)
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", url], text=True)
    # Without its schema's name and the session's settings, it loads into any test's schema.
    return re.sub(r"(?m)^(SET |SELECT pg_catalog.set_config|\\|--).*\n|\bpublic\.", "", dump)


async def main(folder, database):
    throttle.BURST = 10**9
    async with open_club(database) as club:
        club._seeds = iter(lambda: os.urandom(32), None)  # or a later test would meet them again
        surface = {"evening": await evening(club), "buttons": button_ids(club)}
        surface |= {"commands": slash_commands(club.env.bot), "flags": flags()}
    folder.mkdir(exist_ok=True)
    (folder / "evening.db.gz").write_bytes(gzip.compress(database.read_bytes()))
    (folder / "evening.sql.gz").write_bytes(gzip.compress(_postgres_dump(database).encode()))
    for name, part in (surface | {"python": python_api()}).items():
        pairs = part.items() if isinstance(part, dict) else ((id, None) for id in part)
        lines = (f"{json.dumps([key, value], ensure_ascii=False)}\n" for key, value in pairs)
        (folder / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def recorded(release, name):
    lines = (FOLDER / release / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return dict(map(json.loads, lines))


RELEASES = sorted(file.parent.name for file in FOLDER.glob("*/python.jsonl"))

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(FOLDER / sys.argv[1], Path(scratch) / "evening.db"))
