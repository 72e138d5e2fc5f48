async def test_a_member_starts_with_a_thousand_chips_once(club, ada):
    async with club.at_once():
        await ada.run("balance")
        await ada.run("balance")
    answer = await ada.run("balance")
    assert "You have 1,000 chips" in answer
    assert answer.private


async def test_looking_at_another_member_opens_no_account(club, ada, bob):
    assert "bob has not played here yet" in await ada.run("balance", member=bob)
    await bob.run("balance")
    assert "bob has 1,000 chips" in await ada.run("balance", member=bob)


async def test_bots_have_no_chips(club, ada):
    robot = club.join("robot", user=club.env.create_user("robot", bot=True))
    assert "Bots have no chips" in await ada.run("balance", member=robot)


async def test_each_server_has_its_own_chips_and_hands(club, ada):
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="50")
    there = await club.elsewhere(ada).run("blackjack")
    assert "Place your bets" in there
    assert "Balance 1,000" in there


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
    assert "The next is due <t:1767312000:R>" in await ada.run("daily")  # 2 January, 00:00 UTC
    await club.wait(DAY - 1)
    assert "had today's bonus" in await ada.run("daily")


async def test_a_streak_grows_for_five_days_and_a_missed_day_ends_it(club, ada):
    paid = []
    for days in (0, 1, 1, 1, 1, 1, 1, 2):
        await club.wait(days * DAY)
        paid.append((await ada.run("daily")).text.split()[6])
    assert paid == ["200", "220", "240", "260", "280", "300", "300", "200"]


async def test_days_follow_the_servers_zone_and_changing_it_pays_nothing(club, ada):
    await club.settings(time_zone="america/new york")
    assert "<t:1767243600:R>" in await ada.run("daily")  # 05:00 UTC
    await club.settings(time_zone="UTC+14")
    assert "had today's bonus" in await ada.run("daily")


async def test_a_broke_member_can_play_again(club, ada):
    await club.win(ada, -1000)
    assert "/daily" in await ada.run("blackjack", bet="5")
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
    assert "ada gave bob 100 chips" in gift
    assert not gift.private
    assert (ada.balance, bob.balance) == (900, 1100)


async def test_a_refused_gift_moves_nothing_on_either_side(club, ada, bob):
    assert "first 24 hours" in await ada.run("give", member=bob, amount="5")
    cy, robot = club.join("cy"), club.join("r", user=club.env.create_user("r", bot=True))
    await settled_in(club, bob, cy)
    await ada.run("give", member=bob, amount="400")
    for giver, taker, amount, reason in (
        (ada, ada, "5", "yourself"),
        (ada, robot, "5", "Bots"),
        (ada, cy, "101", "You can give 100 more today"),
        (cy, bob, "101", "bob can receive 100 more today"),
        (ada, cy, "601", "you have 600"),
        (ada, cy, "-5", "above zero"),
    ):
        assert reason in await giver.run("give", member=taker, amount=amount)
    assert (ada.balance, bob.balance, cy.balance) == (600, 1400, 1000)
    await club.wait(DAY)
    assert "500 chips" in await ada.run("give", member=bob, amount="max")
    await club.settings(give_cap="0")
    assert "turned off" in await cy.run("give", member=ada, amount="5")


async def test_history_pages_both_ways_through_ones_own_entries_and_rounds(club, ada, bob):
    await club.set_up("Extras", missions="no")
    assert "Nothing yet" in await ada.run("history")
    await settled_in(club, ada, bob)
    for chips in range(11, 31):
        await club.win(ada, chips)
    await bob.run("give", member=ada, amount="7")
    club.stack("TS 9H 6D")
    await ada.run("madness", bet="5")

    def lines():
        return [line.split(" · ")[0] for line in page.text.splitlines()[1:-1]]

    page = await ada.run("history")
    first = lines()
    assert first[:3] == [
        "−5 Double Down Madness, round 21, in play",
        "+7 Gift from bob",
        "+30 Blackjack PRO, round 20",
    ]
    assert (page.labels, page.private) == (["Older"], True)
    await ada.press(page, "Older")
    await ada.press(page, "Older")
    assert lines()[1:] == ["+11 Blackjack PRO, round 1", "+1,000 Starting chips"]
    assert page.labels == ["Newer"]
    await ada.press(page, "Newer")
    await ada.press(page, "Newer")
    assert (lines(), page.labels) == (first, ["Older"])
