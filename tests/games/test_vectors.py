import json
from pathlib import Path

import pytest

from games import GAMES
from games.record import BadRecord, answer, replay

VECTORS = Path(__file__).parents[1] / "vectors" / "rounds.jsonl"
RECORDS = [json.loads(line) for line in VECTORS.read_text(encoding="utf-8").splitlines()]


def test_no_vector_has_gone_missing():
    assert len(RECORDS) == 320


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.get("name", record["game"]))
def test_the_round_comes_out_as_recorded(record):
    if record["expect"].get("error"):
        with pytest.raises(BadRecord, match=r"move \d+(: seat 1 may|.* is left over)"):
            replay(record, GAMES)
    else:
        assert answer(replay(record, GAMES)) == record["expect"]
