"""The facts on a screen, read from the English text that was sent.

Outside `tests/views/`, this is where tests know how a screen is worded and laid out. When a view
changes, mend its reader here, and the tests of behaviour stay as they are.
"""

from tests.readers.arena import ArenaReader
from tests.readers.base import DONE, ERASED, SEALED, Note, amount_in
from tests.readers.challenges import ChallengeReader
from tests.readers.corrections import CorrectionReader
from tests.readers.pages import PageReader
from tests.readers.rounds import RoundReader
from tests.readers.tables import TableReader
from tests.readers.teams import TeamReader

__all__ = ["DONE", "ERASED", "SEALED", "Note", "Readers", "amount_in"]


class Readers(
    RoundReader, TableReader, ArenaReader, ChallengeReader, PageReader, CorrectionReader, TeamReader
):
    pass
