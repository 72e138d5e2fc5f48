"""`croupier import` and `croupier export`."""

import argparse
import asyncio
import re
import secrets
import sys
import tempfile
from pathlib import Path

from casino.assembly import build_casino
from casino.importing import balances
from casino.importing.columns import Picks
from casino.importing.found import MAX_MEGABYTES
from casino.refusals import CannotImport, Refusal
from casino.upkeep import servers
from cli import files
from cli.books import opened
from cli.progress import progress
from cli.servers import WHERE_IDS_ARE
from games import GAMES
from settings import Settings
from storage.backends import Location
from views.admin import import_report
from views.refusals import import_refusal


def server_id(text: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or not 0 < int(text) < 2**63:
        raise argparse.ArgumentTypeError("give the number from Discord's Copy Server ID")
    return int(text)


def import_(args: argparse.Namespace) -> int:
    data, database = files.read(args.file, MAX_MEGABYTES), Settings.load().database
    with tempfile.TemporaryDirectory() as folder:
        # A dry run only reads, and where there is no database yet it must not make one.
        scratch = args.dry_run and isinstance(database, Path) and not database.exists()
        path = Path(folder) / "empty.db" if scratch else database
        try:
            asyncio.run(_import(args, data, path, read_only=args.dry_run and not scratch))
        except CannotImport as refusal:
            why = import_refusal(refusal, "--id-column", "--balance-columns")
            raise files.BadFile(f"Nothing was imported. {why}") from refusal
        except Refusal as refusal:
            raise files.BadFile(
                "--cap must be 1 to a trillion whole chips, such as 10k."
            ) from refusal
    return 0


async def _import(
    args: argparse.Namespace, data: bytes, path: Location, *, read_only: bool
) -> None:
    picks = Picks(getattr(args, "id_column", None), getattr(args, "balance_columns", None))
    more = [files.read(name, MAX_MEGABYTES) for name in getattr(args, "more", ())]
    add = getattr(args, "add", False)
    async with opened(path, read_only=read_only) as db:
        casino = build_casino(db, GAMES)
        if not await servers.is_known(casino, args.server):
            print(f"Server {args.server} is new to this database. {WHERE_IDS_ARE}", file=sys.stderr)
        with progress("Reading the file"):
            preview = await balances.preview(
                casino, args.server, data, args.scale, args.cap, picks, more, add=add
            )
        print(
            "\n".join([*import_report.remarks(preview), *import_report.summary(preview)]),
            flush=True,
        )
        if not preview.plan.balances or (preview.plan.refused and not args.skip_bad):
            others = ", or add --skip-bad to import the others" if preview.plan.balances else ""
            raise files.BadFile(
                f"Nothing was imported. Mend the rows that cannot be taken{others}."
            )
        if preview.applied_at is not None and not args.again:
            raise files.BadFile(
                "Nothing was imported. These balances were imported before. "
                f"Add --again to {'add' if add else 'set'} them again."
            )
        if args.dry_run:
            print("This was a dry run, and nothing has changed.")
            return
        proposal = secrets.randbits(40)  # far below any interaction's id
        with progress("Importing"):
            await balances.propose(casino, args.server, proposal, preview)
            await balances.apply(casino, args.server, proposal, None)
        print("Imported.")


def export(args: argparse.Namespace) -> int:
    async def read() -> list[bytes]:
        async with opened(Settings.load().database, read_only=True) as db:
            return await balances.export(build_casino(db, GAMES), args.server)

    with progress("Exporting"):
        lines = asyncio.run(read())
    if len(lines) == 1:
        raise files.BadFile(f"Server {args.server} has no accounts here. {WHERE_IDS_ARE}")
    sys.stdout.buffer.writelines(lines)
    return 0
