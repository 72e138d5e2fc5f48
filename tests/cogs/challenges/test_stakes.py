"""A thrown match is a gift."""

from unittest.mock import ANY

import pytest

from casino import refusals as no
from casino.upkeep.audit import audit
from tests.cogs.challenges.matches import DAY, beat, begin, settle_in, statuses
from views import routes


@pytest.fixture
async def settled(club, ada, bob, cy):
    await settle_in(club, ada, bob, cy)


async def test_several_accepted_at_once_move_no_more_than_gifts_could(club, ada, bob, settled):
    channels = [club.guild.create_text_channel(name) for name in "abc"]
    adas = [club.join("ada", channel=channel, user=ada.actor.user) for channel in channels]
    offers = [await there.run("challenge", member=bob, stake="200") for there in adas]
    async with club.at_once():
        for offer in offers:
            await bob.press(offer, "Accept")
    matches = [offer for offer in offers if offer.match_stacks]
    assert len(matches) == 2
    assert (await bob.run("give", member=ada, amount="101")).refusal == no.GiftCap(
        None, 100_00, ANY
    )
    await bob.run("give", member=ada, amount="100")
    for match in matches:
        await beat(match, ada, bob)
    assert (ada.balance, bob.balance) == (1500, 500)
    assert (await bob.run("challenge", stake="1")).refusal == no.StakeOverCap(0, ANY)
    assert (await ada.run("challenge", stake="1")).refusal == no.StakeOverCap(0, ANY)
    assert (await bob.run("give", member=ada, amount="1")).refusal == no.GiftCap(None, 0, ANY)


async def test_a_stake_holds_its_room_to_receive_and_across_midnight(club, ada, bob, cy, settled):
    await club.wait(DAY - club.now() % DAY - 5)
    match = await begin(ada, bob, 500)
    await club.wait(10)
    assert (await cy.run("give", member=ada, amount="1")).refusal == no.GiftCap("ada", 0, ANY)
    await beat(match, ada, bob)
    refusal = (await cy.run("challenge", member=ada, stake="1")).refusal
    assert refusal == no.RivalCannotStake("ada", 0)
    friendly = await ada.press(await ada.press(match, "Rematch"), routes.Rematch)
    assert friendly.labels[0] == "Accept"


async def test_both_are_checked_again_when_it_is_accepted(club, ada, bob, cy, settled):
    offer = await ada.run("challenge", stake="400")
    await ada.run("give", member=cy, amount="200")
    assert (await bob.press(offer, "Accept")).refusal == no.RivalCannotStake("ada", 300_00)
    await club.win(bob, -700)
    assert (await bob.press(offer, "Accept")).refusal == no.CannotAfford(
        400_00, 300_00, 0, False, 0
    )
    assert (statuses(club), ada.balance, bob.balance) == (["offered"], 800, 300)


async def test_a_stake_needs_all_that_a_gift_does_and_a_friendly_does_not(club, ada, bob):
    assert (await ada.run("challenge", stake="1")).refusal == no.TooNewToStake(None, ANY)
    await club.wait(DAY)
    assert (await ada.run("challenge", member=bob, stake="1")).refusal == no.TooNewToStake(
        "bob", ANY
    )
    await club.set_up("Limits", member_age="7")
    assert (await ada.run("challenge", stake="1")).refusal == no.TooNew(7, ANY, False)
    await club.settings(give_cap="0")
    assert (await ada.run("challenge", stake="1")).refusal == no.NoStakes()
    await begin(ada, bob)


async def test_the_owner_sees_a_result_as_a_gift(club, ada, bob, admin, settled):
    match = await begin(ada, bob, 200)
    assert " got " not in await admin.run("casino report")
    assert "Games" not in await admin.run("casino member", member=ada)
    await beat(match, ada, bob)
    await bob.run("give", member=ada, amount="50")
    assert "ada got 250 from 1 member" in await admin.run("casino report")
    for player, total in ((ada, "+200"), (bob, "−200")):
        file = await admin.run("casino member", member=player)
        assert f"Challenges {total}" in file
        assert (await admin.press(file, "Gifts")).text.count("250") == 2  # lately, and in all


@pytest.mark.parametrize(
    ("column", "faults"),
    [("net", {"Challenge", "Account"}), ("held", {"Purse", "Account"})],
)
async def test_the_audit_finds_a_stake_that_is_out(club, ada, bob, settled, column, faults):
    await begin(ada, bob, 200)
    casino = club.env.bot.casino

    async def change(by):
        async with casino.db.transaction(club.guild.id) as tx:
            await tx.run(f"UPDATE challenge_players SET {column} = {column} + ?", by)

    await change(1)
    assert {fault.split()[0] for fault in (await audit(casino.db, casino.games)).faults} == faults
    await change(-1)
