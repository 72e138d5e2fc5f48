"""The verifier page, opened from a file, against the vectors, the engines and real receipts."""

import asyncio
import base64
import json
import random
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from decimal import Decimal
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from bot import create_bot
from casino.house import Caller
from casino.language import Audience, audience
from casino.play import fairness
from games import GAMES, record
from games.arena import ARENA, MOST_PLAYERS, dealt_as
from games.chips import CHIP
from games.round import Move
from games.shuffle import Seeds, client_part, client_seed
from scripts import build_verifier
from settings import Settings
from tests.backend import peek
from tests.games.test_arena import RECORDS as ARENAS
from tests.games.test_vectors import RECORDS
from tests.releases.archive import unpacked
from tests.releases.test_data import EVERY_SCENE
from views import verifier
from views.locales import LANGUAGES

PAGE = build_verifier.PAGE.as_uri()
PHRASE = "</script><img src=x onerror=alert(1)> é🎲 {seat} $&"
GOOD, PARTLY, BAD = "good", "open", "bad"

_ANSWERS = """receipts => receipts.map(receipt => {
  const box = document.getElementById("receipt"), all = of => [...document.querySelectorAll(of)];
  box.value = receipt;
  box.dispatchEvent(new Event("input"));
  const bills = all(".bill").sort((one, other) => one.dataset.seat - other.dataset.seat);
  return {
    verdict: document.getElementById("verdict").className,
    net: bills.map(bill => bill.querySelector(".badge").textContent),
    dealt: all(".dealt .card").map(card => card.dataset.card).join(" "),
    lightning: all(".lightning .card").map(({ dataset }) => [dataset.card, Number(dataset.times)]),
  };
})"""


def receipt_of(game, seats, dice, dealing=""):
    """Of a round with random bets and moves, in which the reader has the first seat."""
    game = dealt_as(GAMES[game], dealing)
    parts = [client_part(PHRASE, 2**62 + seat) for seat in range(seats)]
    seeds = Seeds(dice.randbytes(32), client_seed(parts))

    def bets():
        first = dice.choice(game.spots)
        spots = [s for s in game.spots if s.required or s is first or dice.random() < 0.2]
        return {spot.name: dice.randint(5, 99) * CHIP for spot in spots}

    play = game([bets() for _ in parts], seeds)
    while play.to_act:
        seat = play.to_act[0]
        move = dice.choice(list(play.legal_moves(seat)))
        if amounts := play.amounts(seat, move):
            move = Move(move.name, dice.choice(amounts))
        play.play(seat, move)
    return {"round": 7} | record.receipt(play, seeds, play.nets(), {0: (PHRASE, 2**62)})


def random_receipts(each):
    dice = random.Random(1)
    return [
        receipt_of(game.name, dice.choice((1, 1, 3, 7)), dice, dealing)
        for game in GAMES
        for dealing in ("", ARENA)
        for _ in range(each)
    ]


RECEIPT = receipt_of("baccarat", 1, random.Random(0))
OWN = RECEIPT["your_seats"][0]


@pytest.fixture
def page(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    page.goto(PAGE)
    yield page
    assert all(address.startswith("file:") and address.endswith(".html") for address in asked)


def answers(page, receipts):
    """What the page shows for each, with its amounts as a record writes them."""
    found = page.evaluate(_ANSWERS, [json.dumps(one, indent=2) for one in receipts])
    for one in found:
        one["net"] = [f"{Decimal(n.replace('−', '-').replace(',', '')):.2f}" for n in one["net"]]
        one["lightning"] = dict(one["lightning"])
    return found


@contextmanager
def reading(code):
    before = audience.set(Audience(LANGUAGES[code], LANGUAGES[code]))
    yield
    audience.reset(before)


def test_every_vector_comes_out_as_recorded(page):
    vectors = [*RECORDS, *ARENAS]
    for vector, found in zip(vectors, answers(page, vectors), strict=True):
        if vector["expect"].get("error"):
            assert (found["verdict"], found["net"]) == (BAD, []), vector
        else:  # it has no seal, so it is not called proved
            assert found == found | vector["expect"] | {"verdict": PARTLY}, vector


def test_the_page_and_the_engines_agree_on_random_rounds(page):
    crowd = receipt_of("blackjack", MOST_PLAYERS, random.Random(2), ARENA)
    receipts = [*random_receipts(100), crowd]
    for receipt, found in zip(receipts, answers(page, receipts), strict=True):
        claims = {key: receipt.get(key, {}) for key in ("net", "dealt", "lightning")}
        assert found == claims | {"verdict": GOOD}, receipt


async def released_receipts(folder):
    """Of every round in the releases' databases, as its first seat's player is given it."""
    receipts = []
    for release, scene in EVERY_SCENE:
        path = folder / f"{release}-{scene}.db"
        path.write_bytes(unpacked(release, f"{scene}.db.gz"))
        casino = create_bot(settings=Settings(database=path)).casino
        await casino.db.open()
        try:
            for server, round_id, user_id in peek(
                path,
                "SELECT r.server_id, r.id, MIN(a.user_id) FROM rounds r "
                "JOIN seats s ON s.server_id = r.server_id AND s.round_id = r.id "
                "JOIN accounts a ON a.id = s.account_id "
                "WHERE r.status = 'settled' GROUP BY r.server_id, r.id",
            ):
                caller = Caller(user_id, "", server, interaction_id=0)
                receipt = (await fairness.prove(casino, caller, round_id)).receipt
                if release == "0.1.0":  # which did not name the cards
                    receipt = {k: v for k, v in receipt.items() if k not in ("dealt", "lightning")}
                receipts.append(receipt)
        finally:
            await casino.db.close()
    return receipts


def test_every_round_of_the_releases_checks_out(page, tmp_path):
    with ThreadPoolExecutor() as thread:  # since Playwright has this one's event loop
        receipts = thread.submit(asyncio.run, released_receipts(tmp_path)).result()
    assert {one.get("dealing") for one in receipts} == {None, ARENA}
    assert {found["verdict"] for found in answers(page, receipts)} == {GOOD}


def alterations(receipt, dice):
    """Each changes one thing."""
    (net, *nets), (bets, *others), moves = receipt["net"], receipt["bets"], receipt["moves"]
    yield "result", {"net": [str(Decimal(net) + Decimal("0.01")), *nets]}
    spot = dice.choice(list(bets))
    yield "bets", {"bets": [bets | {spot: bets[spot] + 1}, *others]}
    yield "seats", {"bets": [*receipt["bets"], bets], "net": [*receipt["net"], net]}
    for game in GAMES:
        if game.name != receipt["game"]:
            yield "game", {"game": game.name}
    in_arena = "dealing" in receipt
    own = moves[0] if in_arena else moves
    at, names = dice.randrange(len(own) + 1), ("hit", "stand", "double", "split", "insure")
    for changed in (own[:-1], *([*own[:at], name, *own[at + 1 :]] for name in names)):
        if changed != own:
            yield "moves", {"moves": [changed, *moves[1:]] if in_arena else changed}


def still_true(receipt):
    try:
        return bool(record.replay(receipt, GAMES))
    except record.BadRecord:
        return False


def test_an_altered_receipt_is_red_unless_the_rules_give_it_the_same_cards_and_result(page):
    dice, seen = random.Random(3), Counter()
    altered = [
        (kind, receipt | change)
        for receipt in random_receipts(20)
        for kind, change in alterations(receipt, dice)
    ]
    for (kind, receipt), found in zip(
        altered, answers(page, [receipt for _, receipt in altered]), strict=True
    ):
        hidden = kind not in ("result", "seats") and still_true(receipt)
        assert found["verdict"] == (GOOD if hidden else BAD), (kind, receipt)
        seen[kind, found["verdict"]] += 1
    assert all(seen[kind, BAD] > 100 for kind in ("result", "bets", "seats", "game", "moves"))


@pytest.mark.parametrize("way", ["pasted", "json", "base64", "link", "held", "utf-8-sig", "utf-16"])
def test_a_true_receipt_passes_however_it_comes_and_its_text_stays_text(page, way, tmp_path):
    text = json.dumps(RECEIPT, indent=2, ensure_ascii=False)
    if way == "pasted":
        page.fill("#receipt", f"```json\n{text}\n```")
    elif way == "json":
        page.goto(f"{PAGE}#{quote(text)}")
    elif way == "base64":
        page.goto(f"{PAGE}#{base64.urlsafe_b64encode(text.encode()).decode().rstrip('=')}")
    elif way == "link":
        page.goto(verifier.link(PAGE, RECEIPT))
    elif way == "held":
        (tmp_path / "round.html").write_bytes(verifier.page_holding(RECEIPT))
        page.goto((tmp_path / "round.html").as_uri())
    else:
        file = {"name": "r.json", "mimeType": "text/plain", "buffer": text.encode(way)}
        page.set_input_files("#file", file)
    expect(page.locator("#verdict")).to_have_text("The cards and the payouts check out")
    assert (PHRASE in page.text_content("#answer"), page.locator("img").count()) == (True, 0)


def test_a_wrong_claim_or_field_is_named(page):
    for change, words in (
        ({"net": ["1000"]}, "says +1,000 for seat 1, but the rules pay"),
        ({"net": [None]}, "“net”"),
        ({"net": []}, "“net”"),
        ({"server_seed": "0" * 64}, "does not match the seal"),
        ({"commitment": None}, "does not match the seal"),
        ({"client_seed": "0" * 16}, "lacks your part"),
        ({"client_seed": "0" * 16, "your_seats": []}, "is not what the shuffle gives"),
        ({"dealt": "AS " + RECEIPT["dealt"]}, "cards are not those"),
        ({"your_seats": [OWN | {"phrase": "another"}]}, "lacks your part"),
        ({"your_seats": [OWN | {"interaction_id": "1"}]}, "lacks your part"),
        ({"your_seats": [OWN | {"seat": 2}]}, "lacks your part"),
        ({"your_seats": [None]}, "“your_seats”"),
        ({"lightning": {"AS": 8}}, "The lightning is not"),
        ({"bets": [{"tie": 2.5}]}, "Seat 1 has bets that"),
        ({"moves": ["hit"]}, "after play is over"),
        ({"moves": [7]}, "“moves”"),
        ({"game": "constructor"}, "does not know that game"),
        ({"rules_version": 2}, "that version of its rules"),
        ({"cards": "AS KS"}, "both seeds and a stacked shoe"),
        ({"server_seed": "abc"}, "“server_seed”"),
    ):
        page.fill("#receipt", json.dumps(RECEIPT | change))
        assert page.get_attribute("#verdict", "class") == BAD, change
        assert words in page.text_content("#answer"), change


def test_a_receipt_with_a_claim_taken_out_is_not_green(page):
    cut = [{k: v for k, v in RECEIPT.items() if k != key} for key in ("net", "commitment")]
    assert [found["verdict"] for found in answers(page, cut)] == [PARTLY, PARTLY]


def test_a_link_that_was_cut_short_says_so(page):
    page.goto(verifier.link(PAGE, RECEIPT)[:-20])
    expect(page.locator("#answer")).to_contain_text("not one whole receipt")


def test_the_seal_that_was_noted_before_the_bet_is_compared(page):
    page.fill("#receipt", json.dumps(RECEIPT))
    for noted, verdict in ((RECEIPT["commitment"][:32].upper(), GOOD), ("0" * 32, BAD)):
        page.fill("#noted", noted)
        assert page.get_attribute("#verdict", "class") == verdict
        assert page.get_attribute("#compared li", "class") == verdict


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_link_opens_in_the_readers_language_and_fits_a_narrow_phone(page, code):
    page.set_viewport_size({"width": 320, "height": 600})
    words = LANGUAGES[code].catalogue.gettext("The cards and the payouts check out")
    for game in GAMES:
        with reading(code):
            page.goto(verifier.link(PAGE, receipt_of(game.name, 7, random.Random(4))))
        expect(page.locator(".round")).to_contain_text(game.title)
        assert page.text_content("#verdict") == words
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert not re.search("undefined|NaN|null", page.inner_text("main"))
    assert code == "en" or not re.search(r"\b(the|and|Seat)\b", page.inner_text("body"))
