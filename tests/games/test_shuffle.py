import hashlib
from collections import Counter
from math import sqrt

import pytest

from games.baccarat import LIGHTNING_COUNTS, MULTIPLIERS, Baccarat
from games.cards import DECK
from games.shuffle import Seeds

SEEDS = [Seeds(hashlib.sha256(b"%d" % n).digest(), "test") for n in range(5200)]


def assert_fits(seen, chances):
    """Chi-squared, within four standard deviations of its mean."""
    scale = seen.total() / sum(chances.values())
    chi2 = sum((seen[key] - scale * p) ** 2 / (scale * p) for key, p in chances.items())
    freedom = len(chances) - 1
    assert set(seen) <= set(chances)
    assert abs(chi2 - freedom) < 4 * sqrt(2 * freedom)


def test_every_card_is_equally_likely_in_every_place():
    seen = Counter(placed for seeds in SEEDS for placed in enumerate(seeds.shoe(1)))
    assert_fits(seen, {(place, card): 1 for place in range(52) for card in DECK})


@pytest.mark.parametrize("decks", [6, 8])
def test_a_shoe_holds_each_card_once_a_deck(decks):
    assert Counter(SEEDS[0].shoe(decks)) == dict.fromkeys(DECK, decks)


def test_below_has_no_modulo_bias():
    # Taking a bare remainder would make the first third of this range twice as likely.
    stream = SEEDS[0].stream("shoe")
    assert_fits(Counter(stream.below(3 << 30) >> 30 for _ in range(3000)), {0: 1, 1: 1, 2: 1})


def test_lightning_follows_its_weights():
    strikes = [Baccarat([{"tie": 100}], seeds).lightning for seeds in SEEDS]
    assert_fits(Counter(map(len, strikes)), LIGHTNING_COUNTS)
    assert_fits(Counter(times for strike in strikes for times in strike.values()), MULTIPLIERS)
