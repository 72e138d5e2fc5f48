import io
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from decimal import Decimal
from itertools import combinations

import pytest
from PIL import Image

from games.cards import DECK
from games.chips import CHIP
from views.pictures import amounts, baccarat, chips, lettering, seats
from views.pictures.draw import layout, picture
from views.pictures.scene import (
    BaccaratScene,
    Face,
    HandScene,
    Highlight,
    PodiumScene,
    SpotScene,
    TwentyOneScene,
)

STAKES = [n * CHIP for n in (5, 25, 140, 1_275, 5_000, 99_999_999, 100_000_000, 12_800_000_000)]
ORDINARY, LONG = (2, 2, 2, 3, 3, 4), (1, 2, 3, 5, 8, 12, 20)


def some_net(chance):
    return chance.choice(STAKES) * chance.choice((-2, 0, 2, 3, 202)) // 2


def some_hand(chance, lengths, *, settled=False, staked=True):
    cards = chance.choices(DECK, k=chance.choice(lengths))
    return HandScene(
        tuple(Face(card, chance.choice(list(Highlight))) for card in cards),
        chance.choice(("9", "20", "26") if settled else ("9", "20", "10/20")),
        chance.choice(STAKES) if staked else 0,
        some_net(chance) if settled and staked else None,
        lit=chance.random() < 0.2 and not settled,
        bust=chance.random() < 0.2,
        blackjack=chance.random() < 0.1,
    )


def some_table(chance, lengths, count=None):
    settled, splits = chance.random() < 0.5, chance.choice((0, 0.2, 1))
    count = count or chance.randint(1, 7)
    seats = tuple(
        tuple(
            some_hand(chance, lengths, settled=settled)
            for _ in range(2 if chance.random() < splits else 1)
        )
        for _ in range(count)
    )
    return TwentyOneScene(
        chance.choice(("blackjack", "madness", "pontoon")),
        some_hand(chance, [min(n, 13) for n in lengths], settled=True, staked=False),
        seats,
        chance.choice((0, 250, *STAKES[:-1])) if count <= 3 else 0,
        some_net(chance) if settled and count <= 3 else None,
        insured=chance.random() < 0.5,
    )


def some_bets(chance):
    seats = tuple((HandScene(stake=chance.choice(STAKES)),) for _ in range(chance.randint(0, 7)))
    return TwentyOneScene("blackjack", HandScene(), seats)


def some_coup(chance):
    hands = [some_hand(chance, (2, 3), staked=False) for _ in "PB"]
    return BaccaratScene(
        *(HandScene(hand.cards, str(chance.randrange(10)), lit=hand.lit) for hand in hands),
        tuple(
            SpotScene(name, chance.choice((0, *STAKES)), chance.random() < 0.3)
            for name in baccarat.SPOTS
        ),
        tuple((card, 8) for card in chance.sample(DECK, chance.randint(0, 5))),
        chance.choice((None, some_net(chance), 2_621_439_999_999_920)),
    )


def some_podium(chance):
    places = chance.choice(((1,), (1, 1), (1, 2), (1, 2, 3), (1, 1, 3), (1, 2, 2), (1, 1, 1)))
    return PodiumScene(
        tuple((place, chance.choice((0, *STAKES))) for place in places), chance.choice((1, 4, 200))
    )


def scenes(each):
    chance = random.Random(24)
    for _ in range(each):
        yield from (some_table(chance, ORDINARY), some_table(chance, LONG))
        yield from (some_bets(chance), some_coup(chance), some_podium(chance))


def hands_in(scene):
    if isinstance(scene, TwentyOneScene):
        return [scene.dealer, *(hand for seat in scene.seats for hand in seat)]
    return [scene.player, scene.banker] if isinstance(scene, BaccaratScene) else []


def written_in(scene):
    return Counter(piece.says for piece in layout(scene) if piece.legend)


def test_nothing_leaves_the_frame_or_covers_an_index_or_a_figure():
    for scene in scenes(120):
        pieces = layout(scene)
        for box, _, says, legend in pieces:
            assert 0 <= box.left <= box.right <= 800, (says, scene)
            assert 0 <= box.top <= box.bottom <= 450, (says, scene)
            assert legend is None or legend.height >= 30, (says, scene)
        for under, over in combinations(pieces, 2):
            covered = under.legend and over.box.overlaps(under.legend)
            assert not covered, (under.says, over.says, scene)


def test_every_total_and_every_last_card_is_shown():
    for scene in scenes(60):
        hands = [hand for hand in hands_in(scene) if hand.cards]
        if len(hands) - 1 > seats.MOST_IN_A_ROW:
            continue
        needed = Counter(word for hand in hands for word in (hand.total, str(hand.cards[-1].card)))
        assert needed <= written_in(scene), scene


@pytest.mark.parametrize(
    "lengths",
    [
        [(12,)],
        [(8,), (8,), (8,)],
        [(4, 4)] * 3,
        [(5,)] * 7,
        [(8,), (4, 3), *[(3,)] * 5],
        [(3, 3)] * 3 + [(3,)] * 4,
    ],
)
def test_every_card_is_shown_at_a_full_table(lengths):
    chance = random.Random(1)
    seats = tuple(tuple(some_hand(chance, [length]) for length in seat) for seat in lengths)
    scene = TwentyOneScene("blackjack", some_hand(chance, [6], staked=False), seats)
    dealt = Counter(str(face.card) for hand in hands_in(scene) for face in hand.cards)
    assert dealt <= written_in(scene)


def test_a_crowded_table_shows_the_seat_to_act_and_then_every_total_and_result():
    dealer, pair = HandScene((Face(DECK[0]),), "6"), HandScene((Face(DECK[1]),) * 2, "20")
    to_act = (pair, HandScene((Face(DECK[2]),), "17", lit=True))
    in_play = TwentyOneScene("blackjack", dealer, (*[(pair, pair)] * 6, to_act))
    assert picture(in_play) == picture(replace(in_play, seats=(to_act,)))
    settled = replace(in_play, seats=((replace(pair, net=5_000), replace(pair, net=2_500)),) * 7)
    assert written_in(settled) == {str(DECK[0]): 1, "6": 1, "20": 14, "+75": 7}


def test_a_split_can_have_one_result_for_both_its_hands():
    half = HandScene((Face(DECK[1]),) * 3, "15")
    split = (half, replace(half, net=-46_000))
    pieces = layout(TwentyOneScene("blackjack", HandScene(), (split, (half,))))
    left, right, _ = (piece.box.centre[0] for piece in pieces if piece.says == "15")
    (result,) = (piece.box.centre[0] for piece in pieces if piece.says == "−460")
    assert left < result < right


def test_the_chips_add_up_to_the_stakes():
    def on_the_felt(scene):
        stacks = (piece for piece in layout(scene) if piece.says and not piece.legend)
        return sum(Decimal(stack.says) for stack in stacks) * CHIP

    chance = random.Random(2)
    for _ in range(40):
        bets, coup, podium = some_bets(chance), some_coup(chance), some_podium(chance)
        hand = some_hand(chance, LONG)
        insured = TwentyOneScene("madness", HandScene(), ((hand,),), side_stake=1_250)
        assert on_the_felt(bets) == sum(hand.stake for hand in hands_in(bets))
        assert on_the_felt(coup) == sum(spot.stake for spot in coup.spots)
        assert on_the_felt(podium) == sum(prize for _, prize in podium.places)
        assert on_the_felt(insured) == hand.stake + 1_250
    assert chips.change(13_150) == [10_000, 2_500, 500, 100, 50]


@pytest.mark.parametrize(
    ("amount", "ways"),
    [
        (3_750, ["37.50"]),
        (-124_000, ["1 240", "1240"]),
        (2_500_000, ["25 000", "25K"]),
        (2_500_001, ["25 000.01"]),
        (150_000_000, ["1 500 000", "1 500K"]),
        (10_000_000_000, ["100 000 000", "100M", "100 000K"]),
    ],
)
def test_an_amount_is_shortened_only_where_that_is_exact(amount, ways):
    assert amounts.spellings(amount) == ways


@pytest.mark.parametrize(
    ("net", "sign"), [(8_000, "+80"), (-8_000, "−80"), (0, "="), (10**10, "+100M")]
)
def test_a_result_is_told_by_its_sign_and_not_by_colour_alone(net, sign):
    hand = HandScene((Face(DECK[0]),), "11", net=net)
    assert sign in written_in(TwentyOneScene("madness", HandScene(), ((hand,),)))


def test_the_smallest_digits_are_30_pixels_high():
    for digit in "0123456789":
        _, top, _, bottom = lettering.lettered(digit, lettering.SMALLEST, "#fff", 99).getbbox()
        assert bottom - top >= 30


def test_pictures_are_small_and_the_same_from_any_thread():
    some = list(scenes(12))
    drawn = [picture(scene) for scene in some]
    assert max(map(len, drawn)) <= 60_000
    assert {Image.open(io.BytesIO(file)).size for file in drawn} == {(800, 450)}
    assert len(set(drawn)) == len(set(some))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(picture, reversed(some))) == drawn[::-1]
