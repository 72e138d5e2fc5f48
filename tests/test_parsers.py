"""Every parser of ours gives an answer or a refusal, and none is quadratic or greedy.

The caps are dozens of times what is needed. `make bench` has the figures.
"""

import io
import json
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.awkward_files import AWKWARD
from casino import amounts
from casino.calendar import Calendar, zone_name
from casino.house_rules import HouseRules
from casino.importing import balance_files, balance_rows
from casino.refusals import Refusal
from casino.tournaments import terms, times
from cli import coach, replay
from cli.files import BadFile
from games import GAMES
from settings import NAMES, BadSettings, Settings
from storage.tournaments.tournaments import Terms
from views import markup, text

NOW = 1_800_000_000


def from_file(read):
    def parse(words):
        Path("input").write_bytes(words.encode())
        with redirect_stdout(io.StringIO()):
            read(Path("input"))

    return parse


def term(name):
    base = Terms("Cup", "blackjack", "final")
    return lambda words: terms.amended(base, {name: words}, GAMES["blackjack"], HouseRules(), NOW)


PARSERS = {
    "amount": amounts.parse,
    "time": lambda words: times.moment(words, NOW, Calendar("UTC")),
    "length": times.length,
    "zone": zone_name,
    "split": term("split"),
    "cuts": term("cuts"),
    "scale": balance_rows.read_scale,
    "balances": lambda words: balance_rows.plan(
        balance_files.read(words.encode(), 1), Fraction(1), None
    ),
    "env": from_file(lambda file: Settings.load({}, file).check_token()),
    **{
        name: lambda words, name=name: Settings.load({"SHARD_COUNT": "9", name: words})
        for name in NAMES
    },
    "receipts": from_file(lambda file: replay.main(str(file), as_json=False)),
    "positions": from_file(lambda file: coach.advise(str(file))),
    "name": text.inert,
    "markdown": lambda words: markup.nodes(words[:4096]),
}
PIECES = [
    *" \t\n\"'`\\()[]{}<>,;|:.=#@$%*/+-019aehkm−٣\ufdfa\u0301\u200b",
    *("user_id,balance\n", "100000000000000001", "1e999", "NaN", "1,000", "20:00", "in ", "utc+"),
    *('{"users":[{"user_id":', '"total":', "null", "DISCORD_TOKEN=", "A=a", "export ", "{\n"),
    *('{"game":"blackjack",', '"bets":[{"main":', '"cards":"TS 9H",', '"moves":["hit"]'),
]


def parse(name, words):
    with suppress(Refusal, BadSettings, BadFile):
        PARSERS[name](words)


@pytest.mark.parametrize("name", PARSERS)
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_text_is_read_or_refused(name, pieces):
    parse(name, "".join(pieces))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(PIECES),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(PIECES), inner, max_size=3)
    ),
    max_leaves=5,
)


@given(id=VALUES, total=VALUES)
def test_any_json_is_read_or_refused(id, total):
    parse(
        "balances",
        json.dumps([{"user_id": id, "total": total}, {"user_id": "1" * 18, "cash": total}]),
    )


def under_a_cap():
    import resource

    resource.setrlimit(resource.RLIMIT_CPU, (150, 150))
    resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))
    for make in AWKWARD.values():
        parse("balances", make(2**19))
    parse("balances", AWKWARD["empty objects"](10 * 2**20))
    parse("receipts", AWKWARD["empty objects"](20 * 2**20))
    for name in PARSERS:
        for piece in " (\"'\\1,{":
            for start in ("", "A=a", "user_id,balance\n"):
                parse(name, f"{start}{piece * 130_000}x")


@pytest.mark.skipif(sys.platform != "linux", reason="resource limits")
def test_long_runs_fit_a_cap_on_time_and_memory():
    program = f"import sys; sys.path[0] = {str(Path(__file__).parents[1])!r}; "
    program += "from tests.test_parsers import under_a_cap; under_a_cap()"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
