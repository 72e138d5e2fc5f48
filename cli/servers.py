"""`croupier servers`. It only reads, and so works beside a running bot."""

from datetime import UTC, datetime

from casino.upkeep import servers
from cli.books import opened
from settings import Settings
from storage.servers import JOINED, Summary
from views.admin.import_report import printable

WHERE_IDS_ARE = "`croupier servers` lists the ids."
_COLUMNS = "{:<19}  {:>9}  {:<16}  {:<6}  {}"  # the name is last, since its width is unknown


def _line(server: Summary) -> str:
    last_use = "never"
    if server.last_use is not None:
        last_use = f"{datetime.fromtimestamp(server.last_use, UTC):%Y-%m-%d %H:%M}"
    bot = "not in"
    if server.state == JOINED:  # as is one that only an import has made, perhaps by a wrong id
        bot = "in" if server.name else "unseen"
    name = printable(server.name) or "(not known)"
    return _COLUMNS.format(server.id, f"{server.members:,}", last_use, bot, name)


async def list_all() -> int:
    async with opened(Settings.load().database, read_only=True) as db:
        found = await servers.summaries(db)
    if not found:
        print("There are no servers yet. `croupier run` logs the link that invites the bot to one.")
        return 0
    print(_COLUMNS.format("Id", "Members", "Last use (UTC)", "Bot", "Name"))
    for server in found:
        print(_line(server))
    return 0
