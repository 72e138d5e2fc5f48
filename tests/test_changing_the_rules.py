"""The recipe in docs/architecture.md, followed in a copy of the project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games import GAMES, odds
from games.rulebook import Rulebook

ROOT = Path(__file__).parents[1]
SECOND_VERSIONS = """
class BlackjackV2(Blackjack):
    version = 2

    @classmethod
    def may_double(cls, hand):
        return len(hand.cards) == 2


class BaccaratV2(Baccarat):
    version = 2
    fee_percent = 25


GAMES = Rulebook(
    BlackjackV2,
    BaccaratV2,"""

in_the_copy = pytest.mark.skipif(GAMES["blackjack"].version == 1, reason="run by the first test")


def changed_copy(folder, versions):
    junk = shutil.ignore_patterns(".*", "*.egg-info", "__pycache__", "build", "data/*.db*", "docs")
    copy = shutil.copytree(ROOT, folder / "copy", ignore=junk)
    games = copy / "games" / "__init__.py"
    games.write_text(games.read_text().replace("GAMES = Rulebook(", versions))

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(copy)}
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    return run


def test_the_recipe_works_from_end_to_end(tmp_path):
    run = changed_copy(tmp_path, SECOND_VERSIONS)
    assert "Run `make odds`" in run("cli", "odds", "blackjack")[1]
    assert [run("scripts.analyse"), run("scripts.draw_charts")] == [(0, "")] * 2
    chart = Path("views/assets/charts/blackjack.png")
    assert (tmp_path / "copy" / chart).read_bytes() != (ROOT / chart).read_bytes()
    status, output = run("pytest", "-q", "tests/test_changing_the_rules.py", "-k", "new_rules")
    assert (status, "2 passed" in output) == (0, True), output


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("may_double", "may_split", "may_split"),
        ("may_double", "dealer_draws", "dealer_draws on more"),
        ("== 2", ">= 2", "may_double on three"),
    ],
)
def test_a_change_that_the_analysis_would_miss_is_refused(tmp_path, old, new, named):
    status, output = changed_copy(tmp_path, SECOND_VERSIONS.replace(old, new))("scripts.analyse")
    assert (status, f"BlackjackV2 changes {named}" in output) == (1, True)


@in_the_copy
async def test_the_new_rules_are_analysed(club, ada):
    assert odds.shipped()["rules"] == odds.fingerprint()
    # Doubling any two cards is worth about a tenth of a percent.
    assert 0.0008 < odds.returns("blackjack")[0].back - 0.993388 < 0.0012
    assert odds.returns("baccarat")[0].back == pytest.approx(0.987626 * 1.2 / 1.25, abs=1e-6)
    assert f"{odds.returns('blackjack')[0].back:.4%}" in await ada.run("odds", game="blackjack")


@in_the_copy
async def test_the_new_rules_are_described_dealt_and_coached(club, ada):
    assert "Double any first two cards" in await ada.read_rules("blackjack")
    assert "25% fee" in await ada.read_rules("baccarat")
    club.stack("AS 6H 6D 4C TS 9S")
    table = await ada.run("blackjack", bet="50")
    assert "💡 Double" in await ada.press(table, "Hint")
    await ada.press(table, "Double")
    assert "Perfectly played" in await ada.press(table, "Review")
    assert club.sql("SELECT rules_version, decisions FROM rounds, skill") == [(2, 1)]


async def restart_with_a_higher_fee(club):
    class Dearer(club.rigging.games["baccarat"]):
        version = 2
        fee_percent = 50

    await club.restart(games=Rulebook(*club.rigging.games, Dearer))


@pytest.mark.parametrize(("bets_down", "fee", "version"), [(False, 2.5, 2), (True, 1, 1)])
async def test_a_table_left_open_prices_and_deals_by_one_version(
    club, ada, bob, bets_down, fee, version
):
    await club.settings(pace="instant")
    table = await club.open_table("baccarat")
    if bets_down:
        await bob.press(table, "Bet Player")
    await restart_with_a_higher_fee(club)
    await ada.press(table, "Bet Player")
    assert ada.balance == 995 - fee
    assert f"fee {fee * 20:.0f}%" in table
    await club.wait(20)
    await ada.press(table, "Bet Player")
    await club.wait(20)
    settled = "SELECT rules_version FROM rounds WHERE status = 'settled' ORDER BY id"
    assert club.sql(settled) == [(version,), (2,)]


async def test_rules_that_are_yet_to_be_analysed_get_no_odds(club, ada):
    await restart_with_a_higher_fee(club)
    assert "have not been worked out" in await ada.run("odds", game="baccarat")
    assert "50% fee" in await ada.read_rules("baccarat")
