import dataclasses

import pytest

from casino.refusals import (
    AboutTournament,
    CannotImport,
    Clash,
    Flaw,
    ImportFlaw,
    Lacks,
    Refusal,
    TooLong,
    Trouble,
)
from games.round import Limits
from views.refusals import explain

SAMPLES = {
    int: 5,
    str: "X.",
    bool: True,
    Refusal: TooLong("name", 5),
    Limits: Limits(1, 2),
    Flaw: Flaw.AMBIGUOUS,
    Clash: Clash.NAME,
    Lacks: Lacks.GAMES,
    Trouble: Trouble.GONE,
    ImportFlaw: ImportFlaw.TOO_LARGE,
}
KINDS = [kind for base in (Refusal, AboutTournament) for kind in base.__subclasses__()]
KINDS.remove(AboutTournament)


def sample(kind):
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    values = [["x"] if "Sequence" in str(f.type) else SAMPLES.get(f.type) for f in fields]
    return kind(*values)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_every_refusal_has_words(kind):
    assert explain(sample(kind)).endswith(".")


@pytest.mark.parametrize("flaw", ImportFlaw)
def test_every_flaw_of_a_file_has_words(flaw):
    assert flaw.name not in explain(CannotImport(flaw, [1, 2])).replace("\\", "")
