"""The verifier page, opened from a file, against the vectors and the bot's own receipts."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from casino.play.rounds import absent
from games import GAMES, record
from games.arena import arena_of
from games.shuffle import Seeds, client_part
from tests.games.test_arena import RECORDS as ARENAS
from tests.games.test_vectors import RECORDS

PAGE = (Path(__file__).parents[2] / "views" / "assets" / "pages" / "verify.html").as_uri()
PHRASE = "<img src=x onerror=alert(1)> é🎲 " * 2
SEEDS = Seeds(bytes(range(32)), client_part(PHRASE, 2**62))
COUP = GAMES["baccarat"]([{"tie": 500}], SEEDS)
RECEIPT = record.receipt(COUP, SEEDS, COUP.nets(), {0: (PHRASE, 2**62)})
OWN = RECEIPT["your_seats"][0]
GOOD, BAD = "The shuffle checks out", "does not check out"


@pytest.fixture
def page(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    page.goto(PAGE)
    yield page
    assert set(asked) == {PAGE}


def shown(page, which):
    cards = "items => items.map(item => [item.dataset.card, item.textContent.split('×')[1]])"
    return page.eval_on_selector_all(f"#{which} li", cards)


def test_every_seeded_vector_draws_its_cards_and_lightning_in_order(page):
    seeded = [one for one in RECORDS if "server_seed" in one and "dealt" in one["expect"]]
    assert len(seeded) > 100
    for vector in seeded:
        page.fill("#receipt", json.dumps(vector))
        dealt, struck = vector["expect"]["dealt"].split(), vector["expect"].get("lightning", {})
        assert [card for card, _ in shown(page, "cards")][: len(dealt)] == dealt
        assert shown(page, "lightning") == [[card, str(times)] for card, times in struck.items()]


@pytest.mark.parametrize("way", ["pasted", "fragment", "utf-8-sig", "utf-16"])
def test_a_true_receipt_passes_however_it_comes_and_its_text_stays_text(page, way):
    text = json.dumps(RECEIPT, indent=2, ensure_ascii=False)
    if way == "pasted":
        page.fill("#receipt", f"```json\n{text}\n```")
    elif way == "fragment":
        page.goto(f"{PAGE}#{quote(text)}")
    else:
        file = {"name": "r.json", "mimeType": "text/plain", "buffer": text.encode(way)}
        page.set_input_files("#file", file)
    expect(page.locator("#verdict")).to_contain_text(GOOD)
    assert [card for card, _ in shown(page, "cards")] == RECEIPT["dealt"].split()
    assert (PHRASE in page.text_content("#result"), page.locator("img").count()) == (True, 0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({"server_seed": "1" + RECEIPT["server_seed"][1:]}, BAD),
        ({"commitment": "0" * 64}, BAD),
        ({"commitment": None}, BAD),
        ({"client_seed": "0" * 16}, BAD),
        ({"client_seed": "0" * 16, "your_seats": []}, BAD),
        ({"your_seats": [OWN | {"phrase": "another"}]}, BAD),
        ({"your_seats": [OWN | {"interaction_id": "1"}]}, BAD),
        ({"your_seats": [OWN | {"seat": 2}]}, BAD),
        ({"your_seats": [None]}, BAD),
        ({"dealt": " ".join(reversed(RECEIPT["dealt"].split()))}, BAD),
        ({"lightning": {"AS": 8}}, BAD),
        ({"game": "blackjack"}, BAD),
        ({"game": "constructor"}, "no game"),
        ({"cards": "AS KS"}, "stacked shoe"),
        ({"rules_version": 2}, "newer than this page"),
        ({"server_seed": "abc"}, "64 hex digits"),
    ],
)
def test_an_altered_receipt_does_not_pass(page, change, verdict):
    page.fill("#receipt", json.dumps(RECEIPT | change))
    assert verdict in page.text_content("#verdict")


def test_an_arenas_receipt_is_drawn_in_its_lanes(page):
    seeds = Seeds(bytes(32), "-".join(["a" * 16] * 200))
    crowd = arena_of(GAMES["blackjack"])([{"main": 500}] * 200, seeds)
    for seat, move in absent(crowd):
        crowd.play(seat, move)
    plays = [(crowd, seeds)] + [
        (record.replay(one, GAMES), Seeds(bytes.fromhex(one["server_seed"]), one["client_seed"]))
        for one in ARENAS
    ]
    for play, seeds in plays:
        page.fill("#receipt", json.dumps(record.receipt(play, seeds, play.nets(), {}), indent=2))
        assert GOOD in page.text_content("#verdict")
        hands = {hand.lane: hand for own in play.seats for hand in (*own.hands, play.dealer)}
        for lane, hand in hands.items():
            drawn = [str(card) for card in hand.cards[bool(hand.split) :]]
            assert [card for card, _ in shown(page, f"lane-{lane}")][: len(drawn)] == drawn
