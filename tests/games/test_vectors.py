import json
from pathlib import Path

import pytest

from games import GAMES
from games.record import BadRecord, answer, replay

VECTORS = Path(__file__).parents[1] / "vectors" / "rounds.jsonl"
RECORDS = [json.loads(line) for line in VECTORS.read_text(encoding="utf-8").splitlines()]
RECORDS = [record for record in RECORDS if record["game"] in GAMES]


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.get("name", record["game"]))
def test_the_round_comes_out_as_recorded(record):
    if record["expect"].get("error"):
        with pytest.raises(BadRecord, match=r"move \d+: seat 1 may"):
            replay(record, GAMES)
    else:
        assert answer(replay(record, GAMES)) == record["expect"]
