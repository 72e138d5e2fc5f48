import pytest

from casino import setting_kinds
from casino.language import Audience, audience
from casino.refusals import TooLong
from views.locales import LANGUAGES
from views.text import currency_forms, currency_name, money


def stored(typed):
    return setting_kinds.read(setting_kinds.Currency(longest=20), "currency", typed, "")


@pytest.mark.parametrize(
    ("typed", "amount", "shown"),
    [
        *[("coin/coins", 1_00, "1 coin"), ("coin/coins", 0, "0 coins")],
        *[("coin / coins", 1_50, "1.50 coins"), ("coin/coins", 21_00, "21 coins")],
        *[("coins", 1_00, "1 × coins"), ("coins", 2_00, "2 coins"), ("chips", 1_00, "1 chip")],
        *[("DKP", 1_00, "1 DKP"), ("💎", 1_00, "1 💎"), ("gold/gold", 1_00, "1 gold")],
    ],
)
def test_an_amount_takes_the_form_that_suits_it(typed, amount, shown):
    assert money(amount, stored(typed)).replace("**", "") == shown


def test_the_servers_language_chooses_among_the_forms():
    currency = stored("монета/монеты/монет")
    before = audience.set(Audience(server=LANGUAGES["ru"]))
    shown = [money(whole * 100, currency, in_footer=True) for whole in (1, 2, 5, 21)]
    audience.reset(before)
    assert shown == ["1 монета", "2 монеты", "5 монет", "21 монета"]
    assert (currency_name(currency), currency_forms(currency)) == ("монеты", "монета/монеты/монет")


def test_a_name_that_was_stored_with_a_slash_stays_whole():
    assert money(5_00, "AC/DC", in_footer=True) == "5 AC/DC"


def test_each_form_is_held_to_the_longest():
    assert currency_name(stored(f"{'a' * 20}/{'b' * 20}")) == "b" * 20
    with pytest.raises(TooLong):
        stored(f"a/{'b' * 21}")
