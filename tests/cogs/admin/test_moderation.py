import pytest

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
        "member": {"member": ada},
        "grant": {"tournament": "1", "amount": "5", "reason": "mine"},
        "import": {"file": ("b.csv", b"id,balance\n<@1>,5")},
    }
    for name in (option["name"] for option in command["options"]):
        assert "Manage Server" in await ada.run(f"casino {name}", **needs.get(name, {}))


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
        assert "Manage Server" in await admin.press(question, question.labels[1])
    assert club.sql("SELECT * FROM admin_log") == []


async def test_chips_are_added_at_once_and_taken_only_after_asking(club, ada, admin):
    await admin.run("casino chips", member=ada, action="add", amount="500", reason="prize")
    await club.repeat_last_event()
    asked = await admin.run(
        "casino chips", member=ada, action="remove", amount="200", reason="oops"
    )
    assert "This takes 200 from ada, who has 1,500 now" in asked
    assert ada.balance == 1500
    await club.restart()
    async with club.at_once():
        await admin.press(asked, "Do it")
        await admin.press(asked, "Do it")
    assert ada.balance == 1300
    await club.confirm(
        admin, "casino chips", member=ada, action="remove", amount="1M", reason="all"
    )
    assert ada.balance == 0
    log = await admin.run("casino log")
    assert "boss took ada from 1,500 to 1,300. Reason: oops" in log
    assert "too long" not in log
    refusal = await admin.run(
        "casino chips", member=ada, action="add", amount="1000001M", reason="x"
    )
    assert "0 to 1,000,000,000,000" in refusal


@pytest.mark.parametrize("how", ["cancelled", "left"])
async def test_a_question_cancelled_or_left_does_nothing(club, ada, admin, how):
    asked = await admin.run("casino chips", member=ada, action="set", amount="0", reason="r")
    old = asked.frozen()
    await (admin.press(asked, "Cancel") if how == "cancelled" else club.wait(900))
    assert "Run the command again" in await admin.press(old, "Do it")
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
        assert "barred" in await ada.run(command, **options)
    assert "cannot receive" in await bob.run("give", member=ada, amount="5")
    for board in ("chips", "profit"):
        assert "ada" not in await ada.run("leaderboard", board=board)
    await admin.run("casino ban", member=ada, lift=True)
    assert "ada · −50" in await ada.run("leaderboard", board="profit")
    assert "is not banned" in await admin.run("casino ban", member=ada, lift=True)


async def test_a_void_refunds_in_public_and_is_never_ones_own(club, ada, admin):
    for player in (admin, ada):
        club.stack("8S 7H 8D 3C 7C")
        table = await player.run("blackjack", bet="50")
    await ada.press(table, "Split")
    assert "that you are playing in" in await admin.run("casino void", round=1)
    assert "no unfinished round 1" in await club.elsewhere(ada, manage_guild=True).run(
        "casino void", round=1
    )
    (suggested,) = await admin.actor.autocomplete(club.channel, "casino void", "round", "2")
    assert suggested["value"] == 2

    told = await club.confirm(admin, "casino void", round=2, reason="stuck")
    assert not told.private
    assert "boss voided round 2 of Blackjack PRO (ada)" in told
    assert "This round is void" in table
    await club.wait(600)
    assert ada.balance == 1000


async def test_a_round_that_ends_before_the_confirmation_is_not_voided(club, ada, admin):
    club.stack("TS 9H 8D KC")
    table = await ada.run("blackjack", bet="50")
    asked = await admin.run("casino void", round=1)
    await ada.press(table, "Stand")
    assert "no unfinished round" in await admin.press(asked, "Void")
    assert ada.balance == 950


async def test_the_log_pages_and_its_reasons_are_inert(club, ada, admin):
    assert "empty" in await admin.run("casino log")
    for number in range(9):
        reason = f"{number}@everyone" + "*" * 90
        await admin.run("casino chips", member=ada, action="add", amount="1", reason=reason)
    log = await admin.run("casino log")
    assert "@everyone" not in log
    await admin.press(log, "Older")
    assert "from 1,000 to 1,001" in log


async def test_a_void_from_a_staff_channel_is_announced_to_everyone(club, ada, admin):
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="50")
    admin.channel = club.guild.create_text_channel("staff")
    asked = await admin.run("casino chips", member=ada, action="set", amount="0", reason="r")
    assert "also have 50 in play" in asked
    await club.confirm(admin, "casino void", round=1)
    assert "boss voided round 1" in club.messages()[-1]
