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
