from unittest.mock import ANY

from casino import refusals as no
from casino.refusals import Flaw
from views import routes


async def test_a_member_starts_with_a_thousand_chips_once(club, ada):
    async with club.at_once():
        await ada.run("balance")
        await ada.run("balance")
    answer = await ada.run("balance")
    assert answer.balance == 1000
    assert answer.private


async def test_looking_at_another_member_opens_no_account(club, ada, bob):
    assert (await ada.run("balance", member=bob)).refusal == no.NoAccount("bob")
    await bob.run("balance")
    assert (await ada.run("balance", member=bob)).balance == 1000


async def test_bots_have_no_chips(club, ada):
    robot = club.join("robot", user=club.env.create_user("robot", bot=True))
    assert (await ada.run("balance", member=robot)).refusal == no.NotAPlayer()


async def test_each_server_has_its_own_chips_and_hands(club, ada):
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="50")
    there = await club.elsewhere(ada).run("blackjack")
    assert there.cards == set()
    assert there.balance == 1000


async def test_a_name_is_inert_and_mentions_are_off(club, ada):
    loud = club.join("@everyone **[x](http://a.b)")
    await loud.run("balance")
    with club.calls() as calls:
        answer = await ada.run("balance", member=loud)
    assert "@everyone" not in answer.raw
    assert r"\*\*\[x\]\(http\:\/\/a\.b\)" in answer.raw
    assert calls[0].json["data"]["allowed_mentions"] == {"parse": []}


DAY = 86_400


async def test_the_daily_bonus_pays_once_a_day_and_says_when_the_next_is_due(club, ada):
    async with club.at_once():
        await ada.run("daily")
        await ada.run("daily")
    assert ada.balance == 1200
    assert (await ada.run("daily")).refusal == no.BonusNotDue(1767312000)  # 2 January, 00:00 UTC
    await club.wait(DAY - 1)
    assert (await ada.run("daily")).refusal == no.BonusNotDue(ANY)


async def test_a_streak_grows_for_five_days_and_a_missed_day_ends_it(club, ada):
    paid = []
    for days in (0, 1, 1, 1, 1, 1, 1, 2):
        await club.wait(days * DAY)
        await ada.run("daily")
        paid.append(ada.balance - 1000 - sum(paid))
    assert paid == [200, 220, 240, 260, 280, 300, 300, 200]


async def test_days_follow_the_servers_zone_and_changing_it_pays_nothing(club, ada):
    await club.settings(time_zone="america/new york")
    assert (await ada.run("daily")).times == [1767243600]  # 05:00 UTC
    await club.settings(time_zone="UTC+14")
    assert (await ada.run("daily")).refusal == no.BonusNotDue(ANY)


async def test_a_broke_member_can_play_again(club, ada):
    await club.win(ada, -1000)
    assert (await ada.run("blackjack", bet="5")).refusal == no.CannotAfford(5_00, 0, bonus_at=0)
    await ada.run("daily")
    await club.win(ada, 200)
    assert ada.balance == 400


async def settled_in(club, *players):
    for player in players:
        await player.run("balance")
    await club.wait(DAY)


async def test_a_gift_moves_once_and_in_public(club, ada, bob):
    await settled_in(club, ada)
    gift = await ada.run("give", member=bob, amount="10%")
    await club.repeat_last_event()
    assert not gift.private
    assert (ada.balance, bob.balance) == (900, 1100)


async def test_a_refused_gift_moves_nothing_on_either_side(club, ada, bob):
    assert (await ada.run("give", member=bob, amount="5")).refusal == no.TooNewToGive(until=ANY)
    cy, robot = club.join("cy"), club.join("r", user=club.env.create_user("r", bot=True))
    await settled_in(club, bob, cy)
    await ada.run("give", member=bob, amount="400")
    for giver, taker, amount, refusal in (
        (ada, ada, "5", no.GiftToSelf()),
        (ada, robot, "5", no.NotAPlayer()),
        (ada, cy, "101", no.GiftCap(None, left=100_00, until=ANY)),
        (cy, bob, "101", no.GiftCap("bob", left=100_00, until=ANY)),
        (ada, cy, "601", no.CannotAfford(601_00, 600_00, less_would_do=ANY)),
        (ada, cy, "-5", no.BadAmount("-5", Flaw.NOT_POSITIVE, ANY)),
    ):
        answer = await giver.run("give", member=taker, amount=amount)
        assert answer.refusal == refusal
    assert (ada.balance, bob.balance, cy.balance) == (600, 1400, 1000)
    await club.wait(DAY)
    await ada.run("give", member=bob, amount="max")
    assert (ada.balance, bob.balance) == (100, 1900)
    await club.settings(give_cap="0")
    assert (await cy.run("give", member=ada, amount="5")).refusal == no.GiftsOff()


async def test_history_pages_both_ways_through_ones_own_entries_and_rounds(club, ada, bob):
    await club.set_up("Extras", missions="no")
    assert (await ada.run("history")).entries == []
    await settled_in(club, ada, bob)
    for chips in range(11, 31):
        await club.win(ada, chips)
    await bob.run("give", member=ada, amount="7")
    club.stack("TS 9H 6D")
    await ada.run("madness", bet="5")

    page = await ada.run("history")
    first = page.entries
    assert first[:3] == [-5, 7, 30]
    assert page.private
    assert "Newer" not in page.labels
    entries = list(first)
    while "Older" in page.labels:
        entries += (await ada.press(page, "Older")).entries
    assert entries == [-5, 7, *range(30, 10, -1), 1000]
    while "Newer" in page.labels:
        await ada.press(page, "Newer")
    assert page.entries == first


async def test_any_finished_round_on_a_page_of_history_can_be_verified(club, ada):
    for chips in range(11, 19):
        await club.win(ada, chips)
    club.stack("TS 9H 6D")
    await ada.run("madness", bet="5")
    page = await ada.run("history")
    for rounds in (range(8, 2, -1), range(2, 0, -1)):
        form = await ada.press(page, routes.PickRound)
        (box,) = form.modal["components"]
        assert [int(one["value"]) for one in box["component"]["options"]] == list(rounds)
        if "Older" in page.labels:
            await ada.press(page, "Older")
    assert "Round 1\n" in await ada.submit(form, round="1")


async def test_the_bonus_is_collected_by_a_button_that_names_it_and_pays_once(club, ada):
    await ada.run("daily")
    assert not (await ada.run("balance")).offers(routes.CollectBonus)
    await club.wait(DAY)
    shown = await ada.run("balance")
    stale = shown.frozen()
    assert (await ada.press(shown, "Collect 220")).id == shown.id
    assert (await ada.press(stale, "Collect 220")).refusal == no.BonusNotDue(ANY)
    assert ada.balance == 1420


async def test_a_gift_by_form_is_announced_and_redraws_the_givers_screen(club, ada, bob):
    await settled_in(club, ada, bob)
    me = await ada.run("profile")
    news = await ada.fill(me, routes.Give, member=bob.actor, amount="10%")
    assert (news.private, me.balance, ada.balance, bob.balance) == (False, 900, 900, 1100)
    await club.repeat_last_event()
    assert bob.balance == 1100
    await ada.fill(
        await ada.run("profile", member=bob), routes.Give, member=bob.actor, amount="max"
    )
    assert bob.balance == 1500
    assert (await ada.press(me, routes.Give)).refusal == no.GiftCap(None, 0, ANY)


async def test_a_refused_gift_can_be_tried_again_with_its_member_still_chosen(club, ada, bob):
    await settled_in(club, ada, bob)
    me = await ada.run("profile")
    refused = await ada.fill(me, routes.Give, member=bob.actor, amount="600")
    assert refused.refusal == no.GiftCap(None, 500_00, ANY)
    form = await ada.press(refused, "Try again")
    (chosen,) = form.modal["components"][0]["component"]["default_values"]
    assert int(chosen["id"]) == bob.id
    await ada.submit(form, member=bob.actor, amount="60")
    assert (me.balance, bob.balance, club.messages()[-1].private) == (940, 1060, False)


async def test_the_form_gives_nothing_to_oneself_a_bot_or_someone_who_left(club, ada, bob):
    me = await ada.run("balance")
    assert (await ada.send_id(me, routes.Give().id())).refusal == no.TooNewToGive(ANY)
    await club.wait(DAY)
    me = await ada.run("balance")
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    club.guild.remove_member(bob.actor)
    for member, refusal in (
        (ada.actor, no.GiftToSelf()),
        (robot, no.NotAPlayer()),
        (bob.actor.user, no.CannotReceive("bob")),
    ):
        assert (await ada.fill(me, routes.Give, member=member, amount="5")).refusal == refusal
    assert ada.balance == 1000
