import pytest

from casino.house_rules import HouseRules
from casino.play.bets import price_up
from casino.refusals import BadAmount, CannotAfford, Flaw, OutsideLimits
from games.blackjack import Blackjack


def bet(text, balance=4_000_50, hands=1):
    rules = HouseRules(currency="<:gem:411111111111111123> Gems")
    return price_up(Blackjack, rules, {"main": text}, hands, balance)["main"] / 100


def test_a_slash_that_is_part_of_the_currencys_name_divides_nothing():
    rules = HouseRules(currency="a/b")
    assert price_up(Blackjack, rules, {"main": "all a/b"}, 1, 50_00) == {"main": 50_00}


@pytest.mark.parametrize(
    ("text", "chips"),
    [
        *[(text, 50) for text in ("50", " 50 ", "$50", "$ 50", "050", "50.00", "50,0")],
        *[(text, 1000) for text in ("1,000", "1 000", "1\xa0000", "1\u202f000", "1K", "1,000.00")],
        *[(text, 1500) for text in ("1.5k", "1,5k", "1.5 K", "0.0015M")],
        *[("10%", 400), ("2.5 %", 100), ("HALF", 2000), ("all", 4000), ("Min", 5), ("max", 4000)],
        *[
            (text, 50)
            for text in ("50 chips", "R$50", "50€", "£50", "50 gems", "50 GEM", ":gem: 50")
        ],
        *[
            (text, 50)
            for text in ("50<:gem:411111111111111123>", "\u0665\u0660", "५०", "\uff15\uff10")
        ],
        *[("2e3", 2000), ("1.5E+3", 1500), ("1,5e2", 150), ("5e0", 5), ("2e3 gems", 2000)],
        *[(".5k", 500), ("All in", 4000), ("2 grand", 2000), ("0.000001b", 1000), ("1'000", 1000)],
    ],
)
def test_amounts_as_people_type_them(text, chips):
    assert bet(text) == chips


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        *[(text, Flaw.AMBIGUOUS) for text in ("1.000", "1,500k", "1.500k", "12.345")],
        *[(text, Flaw.NOT_WHOLE) for text in ("2.5", "10,50", "0.0001k")],
        *[(text, Flaw.NOT_POSITIVE) for text in ("0", "-5", "−5", "0%", "0k")],
        *[
            (text, Flaw.UNREADABLE)
            for text in ("", " ", "-", ".", "k", "nan", "1e", "1_000", "5 0", "1,00,0", "²", "5kk")
        ],
        *[("50 dollars and 5", Flaw.UNREADABLE), (f"50{' ' * 300}k", Flaw.TOO_LONG)],
        *[("1e32", Flaw.TOO_LARGE), ("1e" + "9" * 30, Flaw.TOO_LARGE), ("1e-999", Flaw.UNREADABLE)],
        *[("1.25e1", Flaw.NOT_WHOLE), ("1,500e3", Flaw.AMBIGUOUS), ("2e3k", Flaw.UNREADABLE)],
        ("101%", Flaw.OVER_100_PERCENT),
        ("1" * 33, Flaw.TOO_LONG),
    ],
)
def test_anything_else_is_refused_with_its_reason(text, flaw):
    with pytest.raises(BadAmount) as refusal:
        bet(text)
    assert refusal.value.flaw is flaw


def test_relative_amounts_round_down_to_the_table_and_the_balance():
    assert bet("all", balance=90_000_00) == 5000
    assert bet("all", balance=1_000_00, hands=3) == 333
    assert bet("half", balance=1_000_00, hands=2) == 250
    with pytest.raises(OutsideLimits):
        bet("1%", balance=100_00)
    with pytest.raises(OutsideLimits):
        bet("2M")
    with pytest.raises(CannotAfford) as refusal:
        bet("all", balance=4_50)
    assert (refusal.value.price, refusal.value.balance) == (5_00, 4_50)
