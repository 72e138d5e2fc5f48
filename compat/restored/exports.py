"""Exports, which were rows until a view wrote them out."""

import json
from collections.abc import AsyncIterator
from typing import Any

from casino import spreadsheets
from casino.economy import privacy
from casino.house import Caller, Casino
from views.admin import importing
from views.economy import privacy as privacy_screens
from views.screen import Screen


async def own_data(casino: Casino, caller: Caller) -> AsyncIterator[dict[str, Any]]:
    async for data in privacy.export_files(casino, caller):
        yield json.loads(data)


def own_data_screen(part: dict[str, Any], number: int) -> Screen:
    written = json.dumps(part, indent=1, ensure_ascii=False)
    return privacy_screens.exported(written.encode(), number)


def balances_screens(csv_lines: list[bytes]) -> list[Screen]:
    header, *lines = csv_lines
    files = spreadsheets.Files(header)
    for line in lines:
        files.add(line)
    return importing.exported(files)
