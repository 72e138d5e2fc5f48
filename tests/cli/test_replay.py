import io
import json
from pathlib import Path

import pytest

from cli.main import main
from games.shuffle import commitment
from tests.games.test_vectors import RECORDS, VECTORS

STACKED = {"game": "blackjack", "bets": [{"main": 10}], "cards": "TS 9H QD 9C", "moves": ["stand"]}
SEEDED = next(record for record in RECORDS if "server_seed" in record)
RECEIPT = SEEDED | {"commitment": commitment(bytes.fromhex(SEEDED["server_seed"]))}


@pytest.fixture
def replay(capsys):
    def run(contents, *flags):
        Path("r.json").write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        status, out = main(["replay", *flags, "r.json"]), capsys.readouterr().out
        return status, [json.loads(line) for line in out.splitlines()] if flags else out

    return run


def test_every_vector_is_answered_in_order(replay):
    status, answers = replay(VECTORS.read_bytes(), "--json")
    found = [{"error": True} if "error" in answer else answer for answer in answers]
    assert (status, found) == (1, [record["expect"] for record in RECORDS])
    assert "Replayed: 309. Errors: 11." in replay(VECTORS.read_bytes())[1]


def test_a_round_is_told_card_by_card_from_standard_input(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(STACKED).encode())))
    assert main(["replay", "-"]) == 0
    told = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert told[3:12] == [
        *("Seat 1 gets 10S", "Dealer gets 9H", "Seat 1 gets QD", "Seat 1: stand"),
        *("Dealer gets 9C", "Seat 1 has 20", "Dealer has 18"),
        *("Seat 1, main 10.00 (higher, 1:1): 10.00", "Seat 1 nets 10.00"),
    ]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (RECEIPT | {"server_seed": "00" * 32}, "does not match `commitment`"),
        (RECEIPT | {"server_seed": "zz"}, "64 hex digits"),
        (RECEIPT | {"cards": "AS"}, "not both"),
        (RECEIPT | {"client_seed": "\ud800"}, "not valid Unicode"),
        (RECEIPT | {"your_seats": [{"seat": 1, "phrase": "", "interaction_id": "1"}]}, "lacks"),
        (STACKED | {"net": ["15.00"]}, "claims 15.00 for seat 1, but the round pays 10.00"),
        (STACKED | {"net": []}, "0 figures for 1 seats"),
        (STACKED | {"moves": ["double"]}, "move 1: seat 1 may not double"),
        (STACKED | {"moves": []}, "move 1 is missing"),
        (STACKED | {"moves": ["stand", "hit"]}, "left over"),
        (STACKED | {"moves": [3]}, "must be text"),
        (STACKED | {"cards": "TS 9H QD"}, "too few cards"),
        (STACKED | {"cards": "TS 9H 1X"}, "not a card"),
        (STACKED | {"game": "poker"}, "unknown game"),
        (STACKED | {"rules_version": 9}, "no version 9"),
        (STACKED | {"bets": [{"main": 10}] * 8}, "1 to 7 seats"),
        (STACKED | {"bets": [{"tie": 10}]}, "no spot 'tie'"),
        *((STACKED | {"bets": [{"main": n}]}, "whole chips") for n in (0, 2.5, True, "5", 1e400)),
        (STACKED | {"game": "baccarat", "bets": [{"tie": 5}], "lightning": {"AS": 7}}, "one of"),
        ('{"game": "blackjack", ', "broken JSON at line 2"),
        ("{", "broken JSON"),
        ('{"net": 1, "net": 2}', "given twice"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("9" * 5000, "broken JSON", id="long"),
        ("null", "must be a JSON object"),
    ],
)
def test_a_bad_record_is_named_and_the_rest_are_still_answered(replay, bad, cause):
    lines = [
        line if isinstance(line, str) else json.dumps(line) for line in (STACKED, bad, RECEIPT)
    ]
    status, (first, error, last) = replay("\n".join(lines), "--json")
    assert (status, first["net"], last) == (1, ["10.00"], SEEDED["expect"])
    assert error["error"].startswith("record 2 (line 2): ")
    assert cause in error["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f"{json.dumps(STACKED)}\n\n{json.dumps(STACKED)}\n",
        f"{json.dumps(STACKED, indent=2)}\n{json.dumps(STACKED, indent=4)}".replace("\n", "\r\n"),
        json.dumps([STACKED, STACKED], indent=2),
    ],
    ids=["lines", "receipts", "array"],
)
def test_files_as_people_save_them(replay, text, encoding):
    status, answers = replay(text.encode(encoding), "--json")
    assert (status, [answer["net"] for answer in answers]) == (0, [["10.00"]] * 2)


@pytest.mark.parametrize(
    ("size", "advice"), [(None, "Cannot read"), (0, "holds no record"), (21 << 20, "over 20 MB")]
)
def test_a_missing_empty_or_huge_file_is_refused(capsys, size, advice):
    if size is not None:
        Path("r.json").write_bytes(b" " * size)
    assert main(["replay", "r.json"]) == 1
    assert advice in capsys.readouterr().err
