import re
from unittest.mock import ANY

import pytest

from casino import refusals as no
from games.chips import CHIP
from games.round import Limits
from tests.readers import Note
from views import routes

DAY = 86_400


def demote(club, admin):
    (role,) = club.env.backend.get_member(club.guild.id, admin.id).role_ids
    club.env.backend.remove_member_role(club.guild.id, admin.id, role)


async def test_every_admin_command_checks_the_permission_itself(club, ada):
    (command,) = (c for c in club.env.backend.commands[None].values() if c["name"] == "casino")
    assert int(command["default_member_permissions"]) == 32
    command["default_member_permissions"] = None  # as a server's override would
    needs = {
        "chips": {"member": ada, "action": "add", "amount": "5", "reason": "mine"},
        "ban": {"member": ada},
        "void": {"round": 1},
        "drop": {"amount": "5"},
        "member": {"member": ada},
        "grant": {"tournament": "1", "amount": "5", "reason": "mine"},
        "import": {"file": ("b.csv", b"id,balance\n<@1>,5")},
    }
    for name in (option["name"] for option in command["options"]):
        answer = await ada.run(f"casino {name}", **needs.get(name, {}))
        assert answer.refusal == no.PermissionNeeded("manage_guild")


async def test_every_confirmation_checks_the_permission_again(club, ada, admin):
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="5")
    asked = [
        await admin.run("casino chips", member=ada, action="set", amount="0", reason="r"),
        await admin.run("casino ban", member=ada),
        await admin.run("casino void", round=1),
        await admin.run("casino season"),
        await admin.run("casino import", file=("b.csv", b"id,balance\n<@1>,5")),
    ]
    demote(club, admin)
    for question in asked:
        assert (await admin.agree(question)).refusal == no.PermissionNeeded("manage_guild")
    assert club.sql("SELECT * FROM admin_log") == []


async def test_chips_are_added_at_once_and_taken_only_after_asking(club, ada, admin):
    await admin.run("casino chips", member=ada, action="add", amount="500", reason="prize")
    await club.repeat_last_event()
    asked = await admin.run(
        "casino chips", member=ada, action="remove", amount="200", reason="oops"
    )
    assert ada.balance == 1500
    await club.restart()
    async with club.at_once():
        await admin.agree(asked)
        await admin.agree(asked)
    assert ada.balance == 1300
    await club.confirm(
        admin, "casino chips", member=ada, action="remove", amount="1M", reason="all"
    )
    assert ada.balance == 0
    assert club.admin_log() == [("boss", "chips")] * 3
    answer = await admin.run(
        "casino chips", member=ada, action="add", amount="1000001M", reason="x"
    )
    assert answer.refusal == no.OutsideLimits(ANY, ANY, Limits(0, 10**12 * CHIP))


@pytest.mark.parametrize("how", ["cancelled", "left"])
async def test_a_question_cancelled_or_left_does_nothing(club, ada, admin, how):
    await ada.run("balance")
    asked = await admin.run("casino chips", member=ada, action="set", amount="0", reason="r")
    old = asked.frozen()
    await (admin.press(asked, routes.Cancel) if how == "cancelled" else club.wait(900))
    assert (await admin.agree(old)).refusal == no.Lapsed(minutes=ANY)
    assert ada.balance == 1000
    assert club.sql("SELECT * FROM proposals") == []


async def test_a_ban_bars_play_and_the_boards_until_it_is_lifted(club, ada, bob, admin):
    await bob.run("balance")
    await club.wait(DAY)
    club.stack("TS 9H QD 9C")
    table = await ada.run("madness", bet="50")
    await club.confirm(admin, "casino ban", member=ada, reason="rude")
    await ada.press(table, "Stand")
    for command, options in (("blackjack", {"bet": "5"}), ("daily", {})):
        assert (await ada.run(command, **options)).refusal == no.Banned()
    assert (await bob.run("give", member=ada, amount="5")).refusal == no.CannotReceive("ada")
    for board in ("chips", "profit"):
        assert "ada" not in await ada.run("leaderboard", board=board)
    await admin.run("casino ban", member=ada, lift=True)
    assert (await ada.run("leaderboard", board="profit")).scores["ada"] == -50
    answer = await admin.run("casino ban", member=ada, lift=True)
    assert answer.refusal == no.BanUnchanged("ada", banned=False)


async def test_a_void_refunds_in_public_and_is_never_ones_own(club, ada, admin):
    for player in (admin, ada):
        club.stack("8S 7H 8D 3C 7C")
        table = await player.run("blackjack", bet="50")
    await ada.press(table, "Split")
    assert (await admin.run("casino void", round=1)).refusal == no.OwnRound()
    answer = await club.elsewhere(ada, manage_guild=True).run("casino void", round=1)
    assert answer.refusal == no.NoOpenRound(1)
    (suggested,) = await admin.actor.autocomplete(club.channel, "casino void", "round", "2")
    assert suggested["value"] == 2

    told = await club.confirm(admin, "casino void", round=2, reason="stuck")
    assert not told.private
    assert told.round_voided == 2
    assert Note.VOID in table.notes
    await club.wait(600)
    assert ada.balance == 1000


async def test_a_round_that_ends_before_the_confirmation_is_not_voided(club, ada, admin):
    club.stack("TS 9H 8D KC")
    table = await ada.run("blackjack", bet="50")
    asked = await admin.run("casino void", round=1)
    await ada.press(table, "Stand")
    assert (await admin.agree(asked)).refusal == no.NoOpenRound(1)
    assert ada.balance == 950


async def test_the_log_pages_and_its_reasons_are_inert(club, ada, admin):
    for number in range(9):
        reason = f"{number}@everyone" + "*" * 90
        await admin.run("casino chips", member=ada, action="add", amount="1", reason=reason)
    log = await admin.run("casino log")
    assert "@everyone" not in log
    for way, order in (("Older", reversed), ("Newer", iter)):
        pages = [log.text]
        while way in log.labels:
            pages.append((await admin.press(log, way)).text)
        listed = [re.findall(r"Reason: (\d)", text) for text in order(pages)]
        assert len(listed) > 1
        assert "".join(number for page in reversed(listed) for number in page) == "876543210"


async def test_a_void_from_a_staff_channel_is_announced_to_everyone(club, ada, admin):
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="50")
    admin.channel = club.guild.create_text_channel("staff")
    await club.confirm(admin, "casino void", round=1)
    assert club.messages()[-1].round_voided == 1


def chips_of(club, player):
    """All that has ever been put in their wallet, if they have one."""
    return club.sql(
        "SELECT reason, amount FROM entries e JOIN purses p ON p.id = purse_id "
        "JOIN accounts a ON a.id = p.account_id WHERE user_id = ? ORDER BY e.id",
        player.id,
    )


async def test_looking_at_a_stranger_or_asking_about_them_opens_no_account(club, ada, admin):
    await admin.run("casino member", member=ada)
    await admin.run("casino ban", member=ada, lift=True)
    await admin.run("casino chips", member=ada, action="add", amount="?", reason="r")
    for command, options in (
        ("casino chips", {"action": "set", "amount": "5", "reason": "r"}),
        ("casino chips", {"action": "remove", "amount": "half", "reason": "r"}),
        ("casino ban", {}),
    ):
        await admin.press(await admin.run(command, member=ada, **options), routes.Cancel)
    assert club.sql("SELECT id FROM accounts WHERE user_id = ?", ada.id) == []
    await club.confirm(
        admin, "casino chips", member=ada, action="remove", amount="half", reason="r"
    )
    assert ada.balance == 500


async def test_a_banned_stranger_has_no_chips_until_they_turn_up(club, ada, bob, admin):
    await club.confirm(admin, "casino ban", member=ada, reason="spam")
    assert (await ada.run("daily")).refusal == no.Banned()
    await club.settings(season_reset=True)
    await club.confirm(admin, "casino season")
    await admin.run("casino ban", member=ada, lift=True)
    assert chips_of(club, ada) == []
    assert "ada" not in await bob.run("leaderboard")
    assert b"ada" not in (await admin.run("casino export")).file[1]
    for _ in range(2):
        await ada.run("balance")
    assert chips_of(club, ada) == [("welcome", 1000 * CHIP)]
    assert (await bob.run("leaderboard")).scores["ada"] == 1000


async def test_an_import_takes_the_place_of_a_banned_strangers_starting_chips(club, ada, admin):
    await club.confirm(admin, "casino ban", member=ada)
    await admin.run("casino ban", member=ada, lift=True)
    await club.confirm(admin, "casino import", file=("b.csv", f"id,bal\n<@{ada.id}>,70".encode()))
    assert (await admin.run("leaderboard")).scores["ada"] == 70
    await ada.run("balance")
    assert ada.balance == 70


async def test_a_banned_stranger_is_not_paid_for_looking_at_their_own_screens(club, ada, admin):
    await club.confirm(admin, "casino ban", member=ada)
    await ada.press(await ada.run("help"), routes.Me)
    for command in ("balance", "history", "fair seed"):
        await ada.run(command)
    assert chips_of(club, ada) == []
    await admin.run("casino ban", member=ada, lift=True)
    assert "### 1,000 chips" in await ada.run("help")


async def test_desk_work_pays_no_starting_chips_and_forfeits_none(club, ada, bob, admin):
    await club.settings(starting_chips="700")
    await club.confirm(admin, "casino ban", member=bob)
    await admin.run("casino chips", member=ada, action="add", amount="5", reason="r")
    assert chips_of(club, admin) == []
    assert (await ada.run("leaderboard")).scores == {"ada": 705}
    assert club.admin_log() == [("boss", "ban"), ("boss", "chips")]
    assert "### 700 chips" in await admin.run("help")
    await club.win(admin, 10)
    assert admin.balance == 710
