"""Reads the command line, and turns the errors that a host can mend into one line each."""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from cli import backups, books, coach, importing, replay, servers
from cli.files import BadFile
from games import GAMES
from settings import VERSION, BadSettings
from storage.database import DatabaseUnusable

Command = Callable[[argparse.Namespace], int]


def _run(args: argparse.Namespace) -> int:
    import bot  # discord.py is slow to import, and the offline commands do without it

    return bot.main()


def _demo(args: argparse.Namespace) -> int:
    try:
        from cli.demo import server
    except ModuleNotFoundError as error:
        print(
            f'The demo needs {error.name}. In the checkout: pip install ".[demo]"', file=sys.stderr
        )
        return 1
    return server.main(args.port)


def _replay(args: argparse.Namespace) -> int:
    return replay.main(args.file, as_json=args.json)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(f"{message}. {servers.WHERE_IDS_ARE}" if "--server" in message else message)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser("croupier", description="A Discord dealer for play chips.")
    parser.add_argument("--version", action="version", version=f"croupier {VERSION}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, summary: str, command: Command) -> argparse.ArgumentParser:
        options = commands.add_parser(name, help=summary, description=summary)
        options.set_defaults(command=command)
        return options

    def ask_for_server(options: argparse.ArgumentParser) -> None:
        options.add_argument(
            "--server",
            required=True,
            type=importing.server_id,
            metavar="ID",
            help="the server's id, as `croupier servers` lists it",
        )

    add("run", "connect to Discord and deal", _run)
    demo = add("demo", "play in a browser, offline and with no token", _demo)
    demo.add_argument("--port", type=int, help="the loopback port (default: any free one)")
    options = add(
        "check", "check the settings and the database", lambda a: asyncio.run(books.check(a.online))
    )
    options.add_argument(
        "--online",
        action="store_true",
        help="ask Discord about the token, the install settings, the commands and the deck",
    )
    add("audit", "check every balance and replay every round", lambda _: asyncio.run(books.audit()))
    options = add("replay", "check and retell rounds from their receipts", _replay)
    options.add_argument("file", help="one record, or one a line; - for standard input")
    options.add_argument("--json", action="store_true", help="answer each with a line of JSON")
    options = add("odds", "give the exact return of every bet", lambda a: coach.print_odds(a.game))
    options.add_argument("game", nargs="?", choices=[game.name for game in GAMES])
    options = add("advise", "give the best move in positions", lambda a: coach.advise(a.file))
    options.add_argument("file", help="one position a line; - for standard input")
    add("servers", "list the servers and their ids", lambda _: asyncio.run(servers.list_all()))
    options = add("import", "set or add to balances from a CSV or JSON file", importing.import_)
    options.add_argument("file", help="- for standard input")
    ask_for_server(options)
    options.add_argument("more", nargs="*", default=[], help="further pages of the same list")
    options.add_argument("--id-column", metavar="NAME", help="the column or key with the user ids")
    options.add_argument(
        "--balance-columns", metavar="NAMES", help="those that make up the balance: wallet+bank"
    )
    options.add_argument("--add", action="store_true", help="add to balances, and do not set them")
    options.add_argument("--dry-run", action="store_true", help="show the preview only")
    options.add_argument("--scale", help="multiply each balance: 0.01, 1/1000 or 10%%")
    options.add_argument("--cap", help="the most that anyone gets, after scaling")
    options.add_argument(
        "--skip-bad", action="store_true", help="go on without rows it cannot take"
    )
    options.add_argument("--again", action="store_true", help="apply a file imported before")
    options = add("export", "write a server's balances as CSV to standard output", importing.export)
    ask_for_server(options)
    options = add("backup", "copy the database", lambda a: asyncio.run(backups.back_up(a.file)))
    options.add_argument("file", nargs="?", type=Path, help="default: in backups/, beside it")
    options = add(
        "restore",
        "check a backup and put it in place",
        lambda a: asyncio.run(backups.restore(a.file)),
    )
    options.add_argument("file", type=Path)
    add(
        "reseed",
        "replace every waiting seed, after pg_restore",
        lambda _: asyncio.run(backups.reseed()),
    )
    options = add(
        "copy",
        "copy a SQLite file into PostgreSQL, and audit it",
        lambda a: asyncio.run(backups.copy_to_postgres(a.file)),
    )
    options.add_argument("file", type=Path)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console can print a name
    try:
        return int(args.command(args))
    except (BadFile, BadSettings, DatabaseUnusable) as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # as when piped to `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
