import re
from unittest.mock import ANY

import pytest

from casino import refusals as no
from casino.admin.advice import Caution
from casino.house_rules import SETTINGS
from tests.cogs.economy.test_shop import stock
from views import routes
from views.admin.cautions import CAUTIONS
from views.admin.setting_words import LABELS, Part


async def part(admin, name):
    return await admin.press(await admin.run("casino setup"), routes.SetupPart(name))


def stored(club):
    return club.house_rules(club.guild.id)


def warned_of(shown):
    def is_shown(words):
        return words.sentence.partition("{")[0] in shown

    return {caution for caution, words in CAUTIONS.items() if is_shown(words)}


async def test_every_box_is_two_taps_away_and_changes_nothing_by_itself(club, admin):
    await club.settings(allow_channel=club.channel, play_role=club.guild.create_role("vip"))
    before, panel, boxes = stored(club), await admin.run("casino setup"), {}
    for name in Part:
        await admin.press(panel, routes.SetupPart(name))
        summary = panel.text
        assert not re.search(r"`|[a-z]_[a-z]", summary)
        for route in panel.offers(routes.SetupForm):
            form = await admin.press(panel, route)
            for box in form.modal["components"]:
                boxes[box["component"]["custom_id"]] = box["label"]
                assert box["component"]["custom_id"] not in SETTINGS or box["label"] in summary
            assert "Nothing has changed" in await admin.submit(form, **club.held_by(form))
        await admin.press(panel, routes.Setup)
    assert boxes == LABELS
    assert stored(club) == before
    assert panel.offers(routes.Desk)
    assert len(club.env.backend.messages[club.channel.id]) == 2  # the command's, and the panel


async def test_forms_change_the_house_rules(club, ada, admin):
    lounge, panel = club.guild.create_text_channel("lounge"), await part(admin, "access")
    await admin.fill(panel, "Access", channels=[lounge])
    assert f"Channels for play: all → <#{lounge.id}>" in panel
    assert (await ada.run("blackjack", bet="5")).refusal == no.WrongChannel([lounge.id])
    await admin.fill(panel, "Access", channels=[])
    panel = await part(admin, "games")
    await admin.fill(panel, "Madness", max_side_bet="50", open="no")
    assert stored(club) == {
        "closed_games": ["madness"],
        "bet_limits": {"madness.push22": [5_00, 50_00]},
    }
    assert "Games 1 is closed" in await admin.press(panel, "Back")


@pytest.mark.parametrize(
    ("name", "section", "box", "wrong", "right", "told"),
    [
        ("games", "blackjack", "min_bet", "lots", "10", "10"),
        ("games", "madness", "max_side_bet", "200M", "50", "50"),
        ("economy", "chips", "starting_chips", "1.000", "2k", "2,000"),
        ("economy", "chips", "currency", "x" * 21, "gold", "gold"),
        ("economy", "limits", "account_age", "old", "30", "30 days"),
        ("events", "events", "rake", "51", "5", "5%"),
    ],
)
async def test_a_box_its_error_its_save_and_its_log_line_use_one_name(
    admin, name, section, box, wrong, right, told
):
    panel, label = await part(admin, name), LABELS[box]
    refused = await admin.fill(panel, routes.SetupForm(section), **{box: wrong})
    assert refused.refusal == no.InBox(label, ANY)
    assert refused.text.startswith(label)
    assert not re.search("`[a-z]", refused.text)
    await admin.fill(refused, "Try again", **{box: right})
    assert re.search(f"{label}: .* → {told}", panel.text)
    assert f"{label} to {told}." in await admin.run("casino log")


@pytest.mark.parametrize("boxes", [{"receive_cap": "0"}, {"daily_bonus": "4"}])
async def test_a_form_whose_boxes_clash_can_be_tried_again(club, admin, boxes):
    refused = await admin.fill(await part(admin, "economy"), "Balances", **boxes)
    assert "_" not in refused.text
    assert all(LABELS[box].lower() in refused.text.lower() for box in boxes)
    assert boxes.items() <= club.held_by(await admin.press(refused, "Try again")).items()


async def test_the_log_tells_only_the_limit_that_changed(club, admin):
    await club.settings(game="blackjack", min_bet="10")
    await club.settings(game="baccarat", open=False)
    await club.settings(game="madness", max_bet="400", open=False)
    told = "Double Down Madness · Open for play to no; Double Down Madness · Largest bet to 400."
    assert f"boss set {told}" in await admin.run("casino log")


async def test_the_advice_is_shown_and_then_taken(club, admin):
    panel = await admin.run("casino setup")
    await admin.press(panel, routes.Advice)
    changes = ("ceiling: none → 2,000", "age: none → 90 days", "member: none → 7 days")
    assert all(change in panel for change in changes)
    assert stored(club) == {}
    asked = panel.frozen()
    await admin.press(panel, routes.TakeAdvice)
    assert all(change in panel for change in ("Saved", *changes))
    assert stored(club) == {"bonus_ceiling": 2000_00, "account_age": 90, "member_age": 7}
    assert "are in use" in await admin.press(asked, routes.TakeAdvice)
    assert not (await admin.run("casino setup")).offers(routes.Advice)
    assert club.sql("SELECT COUNT(*) FROM admin_log") == [(1,)]


@pytest.mark.parametrize(
    ("balances", "limits", "ceiling", "age"),
    [
        ({"starting_chips": "5000"}, {"account_age": "365"}, 10_000, 365),
        ({"starting_chips": "0"}, {"account_age": "1"}, 2_000, 90),
        ({"give_cap": "1"}, {"bonus_ceiling": "1500"}, 1_500, 90),
        ({"give_cap": "1"}, {"bonus_ceiling": "500"}, 2_000, 90),
    ],
)
async def test_the_advice_suits_the_server_and_loosens_nothing_sound(
    club, admin, balances, limits, ceiling, age
):
    await club.settings(**balances)
    await club.set_up("limits", **limits)
    asked = await admin.press(await admin.run("casino setup"), routes.Advice)
    await admin.press(asked, routes.TakeAdvice)
    assert (stored(club)["bonus_ceiling"], stored(club)["account_age"]) == (ceiling * 100, age)


async def test_advice_that_has_been_overtaken_is_shown_again(club, admin):
    asked = await admin.press(await admin.run("casino setup"), routes.Advice)
    await club.settings(starting_chips="5000")
    assert "Nothing was saved" not in asked
    assert "none → 10,000" in await admin.press(asked, routes.TakeAdvice)
    assert "Nothing was saved" in asked
    assert "bonus_ceiling" not in stored(club)


async def test_balances_pile_up_until_something_holds_them_down(club, admin):
    assert warned_of(await admin.run("casino setup")) == {Caution.BALANCES_PILE_UP}
    await stock(club, "reward", name="Film", price="100")
    assert warned_of(await admin.run("casino setup")) == set()
    assert warned_of(await club.set_up("extras", shop="no")) == {Caution.BALANCES_PILE_UP}
    await club.settings(season_monthly=True, season_reset=True)
    assert warned_of(await admin.run("casino setup")) == set()


async def test_a_ceiling_that_defeats_the_bonus_is_warned_of(club, admin):
    assert warned_of(await club.set_up("limits", bonus_ceiling="1000")) == set()
    below = {Caution.CEILING_BELOW_START}
    assert warned_of(await club.set_up("limits", bonus_ceiling="999")) == below
    assert warned_of(await admin.run("casino setup")) == below
    assert warned_of(await part(admin, "economy")) == below
    assert warned_of(await part(admin, "games")) == set()
    assert warned_of(await club.set_up("limits", bonus_ceiling="4")) == {Caution.CEILING_BELOW_BET}


async def test_other_settings_that_defeat_each_other_are_warned_of(club, prize):
    assert warned_of(await club.settings(starting_chips="4")) == {Caution.START_BELOW_BET}
    assert warned_of(await club.settings(season_board="chips")) == {Caution.RICHEST_STAYS_AHEAD}
    await stock(club, "role", role=prize, price="100")
    assert warned_of(await club.settings(season_role=prize)) == {Caution.WINNERS_ROLE_ON_SALE}
    assert warned_of(await club.settings(play_role=prize)) == {
        Caution.WINNER_LOSES_PLAY_ROLE,
        Caution.PLAY_ROLE_ON_SALE,
    }
    for game in ("blackjack", "madness"):
        assert warned_of(await club.settings(game=game, open=False)) == set()
    assert warned_of(await club.settings(game="baccarat", open=False)) == {Caution.ALL_CLOSED}


async def test_every_button_checks_the_permission_again(club, admin):
    panel = await admin.run("casino setup")
    await admin.press(panel, routes.Advice)
    (take,) = panel.offers(routes.TakeAdvice)
    form = await admin.send_id(panel, routes.SetupForm("limits").id())
    club.env.backend.edit_role(club.guild.id, club.guild.roles["boss"].id, {"permissions": 0})
    needed = no.PermissionNeeded("manage_guild")
    screens = (routes.Setup(), routes.SetupPart("games"), routes.Advice(), routes.Checkup())
    for route in (*screens, routes.SetupForm("limits"), take):
        assert (await admin.send_id(panel, route.id())).refusal == needed
    assert (await admin.submit(form, **club.held_by(form) | {"member_age": "1"})).refusal == needed
    assert stored(club) == {}


async def test_the_command_and_the_form_refuse_alike_while_the_bot_is_no_member(club, admin, prize):
    club.env.bot._connection._remove_guild(club.env.bot.get_guild(club.guild.id))
    by_command = await admin.run("casino settings", season_role=prize)
    by_form = await admin.fill(await part(admin, "season"), "Change", season_role=prize)
    assert by_command.refusal == no.NotInvited()
    assert by_form.refusal == no.NotInvited()
    assert stored(club) == {}


async def test_one_game_that_a_newcomer_cannot_afford_is_warned_of(club, admin):
    assert warned_of(await club.settings(game="blackjack", min_bet="1000")) == set()
    assert "smallest bet at Blackjack PRO." in await club.settings(game="blackjack", min_bet="1001")
    await club.settings(game="blackjack", open=False)
    assert "smallest bet at" not in await admin.run("casino setup")


@pytest.mark.parametrize(("box", "named"), [("min_bet", "bet"), ("min_side_bet", "side bet")])
async def test_crossed_limits_name_the_box_that_crossed_them(admin, box, named):
    games = await part(admin, "games")
    refused = await admin.fill(games, routes.SetupForm("madness"), **{box: "600"})
    assert f"Keep the smallest {named} below" in refused


async def test_a_deleted_role_in_the_shop_is_nothing_to_buy(club, admin, prize):
    await stock(club, "role", role=prize, price="100")
    assert warned_of(await admin.run("casino setup")) == set()
    club.env.backend.delete_role(club.guild.id, prize.id)
    await club.env.settle()
    assert warned_of(await admin.run("casino setup")) == {Caution.BALANCES_PILE_UP}
