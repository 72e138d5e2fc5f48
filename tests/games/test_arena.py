import json
from pathlib import Path

import pytest

from cli.main import main
from games import GAMES
from games.record import BadRecord, answer, replay

VECTORS = Path(__file__).parents[1] / "vectors" / "arena.jsonl"
RECORDS = [json.loads(line) for line in VECTORS.read_text(encoding="utf-8").splitlines()]


def test_every_vector_comes_out_as_recorded_through_the_command(capsys):
    assert main(["replay", "--json", str(VECTORS)]) == 0
    nets = [json.loads(line)["net"] for line in capsys.readouterr().out.splitlines()]
    assert nets == [record["expect"]["net"] for record in RECORDS]
    assert len(nets) == 120
    assert main(["replay", str(VECTORS)]) == 0
    assert "The dealer draws from" in capsys.readouterr().out


def test_a_seat_fares_as_it_would_alone():
    for record in RECORDS:
        alone = record | {"bets": record["bets"][-1:], "moves": record["moves"][-1:]}
        assert answer(replay(alone, GAMES))["net"] == record["expect"]["net"][-1:]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"moves": ["stand"]}, "a list for each of its 1 seats"),
        ({"moves": [[]]}, "seat 1, move 1 is missing"),
        ({"moves": [["stand", "hit"]]}, "seat 1, move 2 is left over"),
        ({"moves": [["double"]]}, "may not double"),
        ({"dealing": "river"}, "`dealing` must be"),
        ({"bets": [{"main": 1}] * 1_001}, "1 to 1000 seats"),
        ({"cards": "TS 9H"}, "too few cards"),
    ],
)
def test_a_bad_record_says_why(change, why):
    record = {"game": "blackjack", "dealing": "arena", "bets": [{"main": 5}], "moves": [["stand"]]}
    with pytest.raises(BadRecord, match=why):
        replay(record | {"cards": "TS 9H 2C 2C QD 9C"} | change, GAMES)
