import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from cli.main import main
from games import GAMES, analysis, baccarat, blackjack, coach, madness, odds
from games.blackjack import Blackjack
from games.chips import Odds
from games.madness import Madness
from games.twenty_one import DOUBLE, HIT, SPLIT
from scripts import analyse, draw_charts

ADVICE = Path(__file__).parents[1] / "vectors" / "advice.jsonl"

KNOWN_RETURNS = {
    "blackjack": {"Main bet": 100 - 0.6612, "Insurance": 100 * 3 * 96 / 311},
    "madness": {
        "Main bet": 100 - 0.2985,
        "Insurance": 100 * 3 * 96 / 311,
        "Push 22": 100 - 11.7565,
    },
    "baccarat": {"Player": 98.7626, "Banker": 98.8798, "Tie": 94.5912}
    | dict.fromkeys(("Player pair", "Banker pair"), 87.8329),
}


@pytest.mark.parametrize("game", KNOWN_RETURNS)
def test_the_returns_are_the_known_ones(game, capsys):
    found = {bet.label: 100 * bet.back for bet in odds.returns(game)}
    assert found == pytest.approx(KNOWN_RETURNS[game], abs=0.0001)
    assert main(["odds", game]) == 0
    printed = capsys.readouterr().out
    assert all(f"{back:.4f}%" in printed for back in found.values())


def test_the_shipped_data_is_for_these_rules():
    assert odds.shipped()["rules"] == odds.fingerprint(), "the rules have changed: run `make odds`"


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        (madness, "EIGHT_CARDS_PAY", Odds(50)),
        (blackjack, "DOUBLE_ON", (10, 11)),
        (baccarat, "TOP_ODDS", 10_000),
        (Blackjack, "decks", 8),
        (Madness, "dealer_draws", staticmethod(Blackjack.dealer_draws)),
    ],
)
def test_a_change_to_the_rules_fails_that_check(monkeypatch, owner, name, value):
    monkeypatch.setattr(owner, name, value)
    assert odds.shipped()["rules"] != odds.fingerprint()


@pytest.mark.parametrize(
    ("game", "sheet"), [("blackjack", analyse.blackjack_sheet), ("madness", analyse.madness_sheet)]
)
def test_the_shipped_values_are_what_the_analysis_gives(game, sheet):
    _, rows = sheet(10)
    for place, pips in enumerate(analysis.hands(coach.MOST_CARDS[game])):
        if values := coach.values(game, pips[::-1], 10):
            assert values[HIT] == pytest.approx(rows[place * coach.COLUMNS[game] + 1], abs=1e-5)


def test_advice_matches_every_known_position(capsys):
    assert main(["advise", str(ADVICE)]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    known = [json.loads(line)["values"] for line in ADVICE.read_text().splitlines()]
    assert len(known) == 300
    for answer, exact in zip(answers, known, strict=True):
        assert answer["values"] == pytest.approx(exact, abs=0.00011)
        assert exact[answer["best"]] == max(exact.values())


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"game": "baccarat"}, "`game` must be"),
        ({"hand": "8 X"}, "`hand` must be ranks"),
        ({"dealer": "5 5"}, "one rank"),
        ({"hand": "K Q 5"}, "no decision"),
        ({"game": "madness", "hand": "A 5"}, "no decision"),
        ({"game": "madness", "doubles": 2}, "no decision"),
    ],
)
def test_a_bad_position_is_named_and_the_rest_are_answered(capsys, position, cause):
    good = {"game": "blackjack", "hand": "10 k", "dealer": "6"}
    Path("p.jsonl").write_text(f"{json.dumps(good | position)}\n{json.dumps(good)}")
    assert main(["advise", "p.jsonl"]) == 1
    error, answer = map(json.loads, capsys.readouterr().out.splitlines())
    assert cause in error["error"]
    assert answer["best"] == "stand"


def test_the_chart_is_for_a_game_with_no_hole_card():
    chart = draw_charts.strategy(Blackjack)
    assert dict(chart["Hard"])["10 to 11"][-3:] == [DOUBLE, HIT, HIT]
    assert dict(chart["Pairs"])["8-8"][-3:] == [SPLIT, HIT, HIT]


@pytest.mark.parametrize("game", [Blackjack, Madness])
def test_the_shipped_chart_is_what_the_script_draws(game):
    shipped = Image.open(draw_charts.FOLDER / f"{game.name}.png").convert("RGB")
    drawn = draw_charts.chart(game).convert("RGB")
    # Cell by cell, since a font may be smoothed differently elsewhere but a colour may not change.
    difference = ImageChops.difference(shipped, drawn).reduce(draw_charts.ROW // 2)
    assert shipped.size == drawn.size
    assert max(high for _, high in ImageStat.Stat(difference).extrema) < 40


@pytest.mark.parametrize("name", ["blackjack", "madness"])
def test_the_coach_knows_the_chart_that_is_drawn(name):
    for section in draw_charts._sections(GAMES[name]).values():
        for hands in section.values():
            assert sorted(coach.chart_row(GAMES[name], hands[0])) == sorted(hands)
