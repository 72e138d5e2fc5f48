"""Reading a whole table for one member's question, when a crowd may be asking at once."""

import asyncio
from weakref import WeakValueDictionary

from casino.house import Casino
from casino.play import tables
from casino.play.table_state import TableState


class _Readers:
    """Of one table, for as long as any are waiting."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.begun = self.latest = 0  # numbers of readings
        self.state: TableState | None = None


class TableReadings:
    """All who ask while one reading is under way share the next, so readings never pile up."""

    def __init__(self, casino: Casino) -> None:
        self._casino = casino
        self._readers = WeakValueDictionary[tuple[int, int], _Readers]()

    async def look(self, server: int, table_id: int) -> TableState | None:
        readers = self._readers.setdefault((server, table_id), _Readers())
        too_old = readers.begun
        async with readers.turn:
            if readers.latest <= too_old:
                readers.begun += 1
                readers.state = await tables.look(self._casino, server, table_id)
                readers.latest = readers.begun
            return readers.state
