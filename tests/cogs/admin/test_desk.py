"""The limits on bonuses and gifts."""

from unittest.mock import ANY

import pytest

from casino import refusals as no

DAY = 86_400


async def test_no_bonus_is_paid_above_the_ceiling(club, ada):
    await club.set_up("Limits", bonus_ceiling="1,100")
    await ada.run("daily")
    await club.wait(DAY)
    assert (await ada.run("daily")).refusal == no.AboveCeiling(1100_00)
    await club.win(ada, -100)
    answer = await ada.run("daily")
    assert answer.refusal is None
    assert ada.balance == 1320


@pytest.mark.parametrize("age", ["account_age", "member_age"])
async def test_bonuses_and_gifts_can_need_an_age(club, ada, bob, age):
    await club.set_up("Limits", **{age: "3"})
    await ada.run("balance")
    await club.wait(2 * DAY)
    answer = await ada.run("daily")
    assert answer.refusal == no.TooNew(days=3, until=ANY, of_account=age == "account_age")
    answer = await ada.run("give", member=bob, amount="5")
    assert answer.refusal == no.TooNew(days=3, until=ANY, of_account=age == "account_age")
    await club.wait(DAY + 1)
    answer = await ada.run("give", member=bob, amount="5")
    assert answer.refusal is None
    assert bob.balance == 1005
