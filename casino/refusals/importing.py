"""Why a file of balances is refused."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from casino.refusals.general import Refusal


class ImportFlaw(Enum):
    TOO_LARGE = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_COLUMNS = auto()
    NOT_TEXT = auto()
    NO_BALANCES = auto()
    NO_COLUMNS = auto()
    COLUMN_TWICE = auto()
    KEY_TWICE = auto()
    WHICH_IDS = auto()
    WHICH_BALANCES = auto()
    NO_SUCH_COLUMN = auto()
    TOO_MANY_KEYS = auto()
    OTHER_SERVERS = auto()
    BROKEN_CSV = auto()
    BROKEN_JSON = auto()
    UNKNOWN_JSON = auto()
    RED_SECTION = auto()
    RED_IS_GLOBAL = auto()
    RED_OTHER_SERVERS = auto()
    BAD_SCALE = auto()
    NOT_HANDED_OVER = auto()
    IMPORTED_SINCE = auto()
    ERASED_SINCE = auto()
    NO_ROOM_SINCE = auto()


@dataclass
class CannotImport(Refusal):
    flaw: ImportFlaw
    figures: Sequence[object] = ()
