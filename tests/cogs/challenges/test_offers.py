"""An offer, until it is accepted."""

from unittest.mock import ANY

import pytest

from casino import refusals as no
from tests.cogs.challenges.matches import beat, begin, settle_in, statuses
from views import routes


async def test_only_the_offer_pings_and_it_holds_no_chips(club, ada, bob):
    await settle_in(club, ada, bob)
    offer = await ada.run("challenge", member=bob, stake="200")
    assert not offer.private
    assert offer.labels == ["Accept · 200", "Decline"]
    assert (ada.balance, bob.balance) == (1000, 1000)
    await bob.press(offer, "Accept")
    await beat(offer, ada, bob)
    assert pinged(club) == [bob.id]
    assert [shown.id for shown in club.messages() if not shown.private] == [offer.id]


def pinged(club):
    """By answers too, which `Club.pings` does not see."""
    bodies = (call.json for call in club.env.http_requests if isinstance(call.json, dict))
    allowed = [(body.get("data") or body).get("allowed_mentions") or {} for body in bodies]
    assert not any(may.get("parse") or may.get("roles") for may in allowed)
    return [int(id) for may in allowed for id in may.get("users", [])]


async def test_offering_again_does_not_ping_again_for_five_minutes(club, ada, bob):
    await ada.press(await ada.run("challenge", member=bob), routes.DeclineChallenge)
    await bob.press(await ada.run("challenge", member=bob), routes.DeclineChallenge)
    assert (statuses(club), pinged(club)) == (["withdrawn", "declined"], [bob.id])
    await club.wait(300)
    await ada.run("challenge", member=bob)
    assert pinged(club) == [bob.id, bob.id]


async def test_only_the_member_named_may_answer(club, ada, bob, cy):
    offer = await ada.run("challenge", member=bob)
    assert (await ada.press(offer, "Accept")).refusal == no.OwnOffer()
    for button in ("Accept", "Decline"):
        assert (await cy.press(offer, button)).refusal == no.NotYourChallenge()
    stale = offer.frozen()
    await bob.press(offer, "Decline")
    assert "bob declined" in offer
    assert (await bob.press(stale, "Accept")).refusal == no.OfferGone()


async def test_of_two_who_accept_an_open_offer_at_once_one_plays(club, ada, bob, cy):
    await settle_in(club, ada, bob, cy)
    offer = (await ada.run("challenge", stake="100")).frozen()
    async with club.at_once():
        for player in (bob, cy, bob, cy):
            await player.press(offer, "Accept")
    assert (ada.balance, sorted((bob.balance, cy.balance))) == (900, [900, 1000])
    assert (statuses(club), pinged(club)) == (["playing"], [])


async def test_an_offer_lapses_even_while_the_bot_is_down(club, ada, bob):
    offer = await ada.run("challenge", member=bob)
    await club.wait(299)
    assert offer.offers(routes.AcceptChallenge)
    await club.restart(down_for=2)
    await club.wait(2)
    assert (statuses(club), offer.labels) == (["lapsed"], ["Challenge", "Home"])


async def test_a_channel_has_three_at_once_beside_its_table(club, ada, bob, cy):
    await begin(ada, bob)
    await begin(bob, cy)
    third = await cy.run("challenge")
    await club.open_table("blackjack")
    assert (await ada.run("challenge")).refusal == no.TooManyChallenges(3)
    assert not (
        await club.join("di", channel=club.guild.create_text_channel("b")).run("challenge")
    ).refusal
    await cy.press(third, "Withdraw")
    assert not (await ada.run("challenge")).refusal
    await club.admin.run("table close")
    assert statuses(club)[:2] == ["playing", "playing"]


async def test_a_members_new_offer_takes_the_place_of_their_last(club, ada, bob, cy):
    first, *_ = [await ada.run("challenge", **to) for to in ({"member": bob}, {"member": cy}, {})]
    assert (await ada.run("challenge", stake="5")).refusal  # which withdraws nothing
    await bob.run("challenge")
    assert statuses(club) == ["withdrawn", "withdrawn", "offered", "offered"]
    await club.wait(1)
    assert not first.offers(routes.AcceptChallenge)


async def test_an_offer_from_one_who_has_left_is_withdrawn(club, ada, bob):
    offer = await ada.run("challenge")
    club.guild.remove_member(ada.actor)
    assert (await bob.press(offer, "Accept")).refusal == no.CannotChallenge("ada")
    await club.wait(1)
    assert (statuses(club), offer.labels) == (["withdrawn"], ["Challenge", "Home"])


async def test_deleting_an_offer_frees_its_place(club, ada, bob):
    _, offer = await ada.run("challenge"), await bob.run("challenge")
    club.delete(offer)
    await club.wait(1)
    assert statuses(club) == ["offered", "withdrawn"]


async def test_home_leads_to_an_offer_with_no_typing(club, ada, bob):
    await settle_in(club, ada, bob)
    page = await ada.press(await ada.run("help"), "Challenge")
    form = await ada.press(page, routes.ChallengeForm)
    assert all(row["component"]["type"] != 4 for row in form.modal["components"])
    chosen = {"member": bob.actor, "stake": "500", "game": "madness", "scoring": "skill"}
    offer = await ada.submit(form, **chosen)
    assert (offer.private, offer.labels[0], pinged(club)) == (False, "Accept · 500", [bob.id])
    assert club.sql("SELECT game, scoring FROM challenges") == [("madness", "skill")]
    assert "challenges anyone" in await ada.fill(page, routes.ChallengeForm)


async def test_a_member_turns_offers_off_and_on(club, ada, bob):
    offer = await ada.run("challenge", member=bob)
    page = await bob.press(await bob.run("help"), "Challenge")
    await bob.press(page, routes.SetOffers(0))
    await club.wait(2)
    assert not offer.offers(routes.AcceptChallenge)
    assert (await ada.run("challenge", member=bob)).refusal == no.CannotChallenge("bob")
    await begin(bob, ada)
    await bob.press(page, routes.SetOffers(1))
    await begin(ada, bob)


async def test_a_server_turns_challenges_off_and_those_in_play_finish(club, ada, bob):
    match, offer = await begin(ada, bob), await ada.run("challenge")
    await club.set_up("Tables", challenges="no")
    off = no.TurnedOff("challenges")
    assert (await ada.run("challenge")).refusal == off
    assert (await bob.press(offer, "Accept")).refusal == off
    assert not (await ada.run("help")).offers(routes.Challenges)
    await beat(match, ada, bob)
    assert (await ada.press(match, "Rematch")).refusal == off


@pytest.mark.parametrize("way", ["break", "ban", "erasure"])
async def test_one_who_is_shut_out_has_no_offers(club, ada, bob, cy, way):
    offers = [await ada.run("challenge", member=bob), await bob.run("challenge")]
    to_anyone = await cy.run("challenge")
    if way == "break":
        await club.confirm(bob, "break", length="a day")
    elif way == "ban":
        await club.confirm(club.admin, "casino ban", member=bob)
    else:
        await club.confirm(bob, "privacy delete")
    await club.wait(4)
    assert not any(offer.offers(routes.AcceptChallenge) for offer in offers)
    hidden = no.NoAccount("bob") if way == "erasure" else no.CannotChallenge("bob")
    assert (await ada.run("challenge", member=bob)).refusal == hidden
    if way != "erasure":
        refusal = no.Banned() if way == "ban" else no.OnBreak(ANY)
        assert (await bob.run("challenge")).refusal == refusal
        assert (await bob.press(to_anyone, "Accept")).refusal == refusal


async def test_terms_that_make_no_sense_are_refused(club, ada, bob):
    await settle_in(club, ada, bob)
    await club.settings(game="madness", open=False)
    for options, refusal in (
        ({"member": ada}, no.ChallengeToSelf()),
        ({"stake": "lots"}, no.BadAmount("lots", no.Flaw.UNREADABLE, ANY)),
        ({"stake": "-5"}, no.BadAmount("-5", no.Flaw.NOT_POSITIVE, ANY)),
        ({"stake": "501"}, no.StakeOverCap(500_00, ANY)),
        ({"game": "madness"}, no.GameClosed(ANY)),
        ({"game": "baccarat", "scoring": "skill"}, no.BadTerms(no.Clash.SKILL)),
    ):
        assert (await ada.run("challenge", **options)).refusal == refusal
    assert statuses(club) == []
    assert (await ada.run("challenge", stake="all")).labels[0] == "Accept · 500"


async def test_being_challenged_gives_a_stranger_no_chips(club, ada, bob):
    offer = await ada.run("challenge", member=bob)
    assert bob.balance == 0
    await bob.press(offer, "Accept")
    assert (bob.balance, offer.match_stacks) == (1000, {"ada": 1000, "bob": 1000})
