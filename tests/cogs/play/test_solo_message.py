"""The message that a member plays alone in: where it is, and whether it has a picture."""

import json

import pytest

from cogs.play.burial import BURIED_UNDER
from tests.cogs.play.test_round_flow import BLACKJACK
from tests.cogs.test_baccarat import FACE_DOWN, PLAYER_WINS
from views import routes


async def chat(club, messages):
    for _ in range(messages):
        await club.bob.actor.send(club.channel, "hello")


async def finished(player):
    return await player.press(await BLACKJACK.deal(player), "Stand")


async def test_a_message_that_is_still_in_sight_is_dealt_in(club, ada):
    table = await finished(ada)
    await chat(club, BURIED_UNDER - 1)
    assert (await ada.press(table, routes.Deal)).id == table.id


@pytest.mark.parametrize("typed", [False, True])
async def test_a_buried_message_deals_in_a_new_one_which_the_clock_then_redraws(club, ada, typed):
    old = await finished(ada)
    await chat(club, BURIED_UNDER)
    club.stack("TS 9H QD 9C")
    new = await (ada.fill(old, routes.ChangeBet) if typed else ada.press(old, routes.Deal))
    assert (new.id, new.hand) == (club.messages()[-1].id, ("TS QD", 20))
    assert (old.cards, old.labels, old.offers(routes.Verify)) == (
        set(),
        ["Verify"],
        [routes.Verify(1)],
    )
    await club.wait(610)
    assert (new.result, old.result) == (50, None)


async def test_two_taps_on_a_buried_message_make_one_new_one_and_spoil_no_show(club, ada):
    old = await ada.run("baccarat", player="10")
    await chat(club, BURIED_UNDER)
    before, club.shows_take_time = len(club.messages()), True
    club.stack(PLAYER_WINS)
    async with club.at_once():
        for _ in range(2):
            await ada.press(old, routes.Deal)
    (new,) = club.messages()[before:]
    assert (new.hands, old.hands) == (FACE_DOWN, [])
    await club.wait(5)
    assert new.result == 8


async def test_the_new_message_comes_even_if_the_old_one_cannot_be_tidied(club, ada):
    old = await finished(ada)
    await chat(club, BURIED_UNDER)
    club.stack("TS 9H QD 9C")
    club.env.inject_error("POST", "/interactions/*")
    await ada.press(old, routes.Deal)
    assert club.messages()[-1].moves == {"hit", "stand", "split"}


async def test_what_lay_beneath_a_message_before_a_restart_counts_as_burying_it(club, ada):
    old = await finished(ada)
    await chat(club, BURIED_UNDER)
    await club.restart(down_for=5)
    new = await ada.press(old, routes.Deal)
    assert new.id == club.messages()[-1].id != old.id


async def test_a_member_turns_off_their_own_pictures_in_every_game(club, ada, bob):
    club.pictures_on()
    table = await finished(ada)
    assert table.scene
    await ada.press(table, routes.SetPictures)
    assert table.files == []
    await club.restart()
    club.pictures_on()
    for command in ("blackjack", "madness", "baccarat", "puzzle"):
        assert (await ada.run(command)).scene is None
        assert (await bob.run(command)).scene
    slip = await ada.press(await ada.run("baccarat"), routes.SetPictures)
    assert (await ada.press(slip, "Back")).scene
    assert slip.has_button("Banker")


async def test_the_choice_is_exported_and_erased(club, ada):
    club.pictures_on()
    await ada.press(await finished(ada), routes.SetPictures)
    assert json.loads((await ada.run("privacy export")).file[1])["account"]["no_pictures"] == 1
    await club.confirm(ada, "privacy delete")
    assert club.sql("SELECT id FROM accounts WHERE no_pictures = 1") == []


async def test_where_a_server_has_no_pictures_there_is_none_and_no_switch(club, ada):
    club.pictures_on()
    await club.set_up("Extras", pictures="no")
    for command in ("puzzle", "baccarat", "blackjack"):
        shown = await ada.run(command)
        assert shown.scene is None
    assert not (await ada.press(shown, routes.SoloMore)).offers(routes.SetPictures)


async def test_where_the_operator_has_no_pictures_there_is_no_switch(ada):
    more = await ada.press(await ada.run("blackjack"), routes.SoloMore)
    assert (more.offers(routes.SetPictures), len(more.offers(routes.SoloBack))) == ([], 1)


@pytest.mark.parametrize("aside", [routes.Hint, routes.RulesAside, routes.Review])
async def test_what_is_opened_from_a_private_hand_leaves_it_in_place(club, ada, aside):
    await club.settings(private_hands=True)
    table = await (BLACKJACK.deal(ada) if aside is routes.Hint else finished(ada))
    opened = await ada.press(table, aside)
    assert (table.private, opened.private) == (True, True)
    assert opened.id != table.id
    assert table.hand.total == 20


async def test_back_takes_a_hint_out_of_the_hands_way(club, ada):
    table = await BLACKJACK.deal(ada)
    hint = await ada.press(table, routes.Hint)
    await ada.press(hint, routes.Dismiss)
    left = club.env.backend.messages[club.channel.id]
    assert (table.id in left, hint.id in left) == (True, False)


async def test_one_who_returns_with_too_little_for_their_last_bet_is_offered_the_least(club, ada):
    await club.win(ada, -600)
    table = await ada.run("blackjack")
    assert table.price == 5
    club.stack("TS 9H QD 9C")
    await ada.press(table, routes.Deal)
    assert table.wagers == [5]
