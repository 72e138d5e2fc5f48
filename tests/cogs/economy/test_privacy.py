import json
import sqlite3
from contextlib import closing
from unittest.mock import ANY

import pytest

from casino import refusals as no
from casino.refusals import ImportFlaw
from storage.database import migrations
from storage.servers import TABLES
from tests.readers import ERASED
from views import routes

DAY = 86_400


def dump(club):
    return repr([club.sql(f"SELECT * FROM {table}") for table in ("servers", *TABLES)])


async def test_a_break_starts_on_confirmation_and_nothing_shortens_it(club, ada, admin):
    asked = await ada.run("break", length="a week")
    club.stack("TS 9H QD 9C")
    table = await ada.run("blackjack", bet="50")
    await ada.agree(asked)
    await ada.press(table, "Stand")
    assert ada.balance == 1050

    await club.confirm(ada, "break", length="a day")
    await club.confirm(admin, "casino ban", member=ada)
    await admin.run("casino ban", member=ada, lift=True)
    await club.confirm(ada, "privacy delete")
    await club.wait(7 * DAY - 1)
    for command, options in (("blackjack", {"bet": "5"}), ("baccarat", {}), ("daily", {})):
        assert (await ada.run(command, **options)).refusal == no.OnBreak(until=club.now() + 1)
    await club.wait(1)
    answer = await ada.run("daily")
    assert answer.refusal is None
    assert ada.balance == 200


async def test_the_export_has_ones_data_and_no_secret_seed(club, ada, bob):
    await ada.run("fair seed", phrase="swordfish")
    await club.win(ada, 50)
    await club.win(bob, 77)
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="5")
    answer = await ada.run("privacy export")
    data = json.loads(answer.file[1])
    assert answer.private
    assert (data["account"]["user_id"], data["account"]["phrase"]) == (str(ada.id), "swordfish")
    assert [entry["amount"] for entry in data["entries"]] == [1000_00, -50_00, 100_00, -5_00]
    assert [(r["id"], bool(r["server_seed"])) for r in data["rounds"]] == [(1, True), (3, False)]
    for (seed,) in club.sql("SELECT next_seed FROM accounts"):
        assert seed.hex().encode() not in answer.file[1]


async def test_erasure_leaves_nothing_that_names_the_member(club, bob, admin):
    zelda = club.join("zelda")
    await zelda.run("fair seed", phrase="swordfish")
    await club.win(zelda, 50)
    await admin.run("casino chips", member=zelda, action="add", amount="5", reason="for zelda")
    await club.confirm(admin, "casino season")
    await club.wait(DAY)
    await zelda.run("give", member=bob, amount="5")
    await admin.run("casino ban", member=zelda, reason="zelda again")
    await admin.run("casino import", file=("b.csv", f"id,balance\n<@{zelda.id}>,5".encode()))

    asked = await zelda.run("privacy delete")
    await zelda.agree(asked)
    for command in ("help", "leaderboard", "history", "stats", "privacy delete"):
        await zelda.run(command)
    assert json.loads((await zelda.run("privacy export")).file[1])["trace"]["hash"]
    await club.wait(900)
    for telltale in ("zelda", "swordfish", str(zelda.id)):
        assert telltale not in dump(club)
    assert ERASED in (await bob.run("history"))
    assert (await bob.run("leaderboard", season=1)).scores[ERASED] == 50


async def test_erasure_is_no_way_out_of_a_hand(club, ada):
    await ada.run("balance")
    asked = await ada.run("privacy delete")
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="5")
    assert (await ada.agree(asked)).refusal == no.StillPlaying()
    assert (await ada.run("privacy delete")).refusal == no.StillPlaying()


async def test_erasure_is_no_rebuy_until_the_hash_is_gone(club, ada, bob):
    for player in (ada, bob):
        await player.run("daily")
        await club.confirm(player, "privacy delete")
    assert (await ada.run("daily")).refusal == no.BonusNotDue(ANY)
    assert (await ada.run("balance")).balance == 0
    await club.wait(30 * DAY)
    assert club.sql("SELECT * FROM traces") == []
    assert (await bob.run("balance")).balance == 1000


async def test_nobody_else_can_bring_an_erased_member_back(club, ada, bob, admin):
    for player in (ada, bob):
        await player.run("balance")
    await club.confirm(ada, "privacy delete")
    await club.wait(DAY)
    await bob.run("give", member=ada, amount="5")
    await admin.run("casino chips", member=ada, action="add", amount="5", reason="r")
    await admin.run("casino import", file=("b.csv", f"id,bal\n<@{ada.id}>,5".encode()))
    assert str(ada.id) not in dump(club)


async def test_the_hash_lasts_as_long_as_a_ban(club, ada, admin):
    await club.confirm(admin, "casino ban", member=ada)
    await club.confirm(ada, "privacy delete")
    await club.wait(60 * DAY)
    assert (await ada.run("daily")).refusal == no.Banned()
    await admin.run("casino ban", member=ada, lift=True)
    await club.wait(1)
    assert club.sql("SELECT * FROM traces") == []


async def test_a_server_is_erased_30_days_after_removing_the_bot(club, ada):
    there = club.elsewhere(ada, manage_guild=True)
    for player in (ada, there):
        await club.win(player, 50)
    await there.press(await there.run("baccarat"), "Tie")
    await club.confirm(there, "casino season")
    await club.wait(1)
    gone = there.actor.guild.id
    club.env.backend.remove_guild(gone)
    await club.wait(30 * DAY - 1)
    assert str(gone) in dump(club)
    await club.wait(1)
    assert str(gone) not in dump(club)
    assert ada.balance == 1050


def test_erasing_a_server_knows_every_table():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("\n".join(migrations()))
        tables = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
    assert {name for (name,) in tables} - {"sqlite_sequence"} == {*TABLES, "meta", "servers"}


async def test_removal_and_return_are_noticed_even_while_the_bot_is_down(club, ada):
    await club.win(ada, 50)
    guilds = club.env.backend.guilds
    guild = guilds.pop(club.guild.id)
    await club.restart()
    assert club.sql("SELECT state FROM servers") == [("removed",)]
    guilds[guild.id] = guild
    await club.restart(down_for=40 * DAY)
    await club.wait(40 * DAY)
    assert (await ada.run("balance")).balance == 1050


async def test_erasure_wipes_neither_a_seasons_loss_nor_the_days_gifts(club, ada, bob, admin):
    for player in (bob, admin):
        await player.run("balance")
    await club.wait(DAY)
    await club.win(ada, -1000)
    await bob.run("give", member=ada, amount="500")
    await club.confirm(ada, "privacy delete")
    await ada.run("daily")
    await club.win(ada, 100)
    assert (await ada.run("leaderboard", board="profit")).scores["ada"] == -900
    answer = await admin.run("give", member=ada, amount="5")
    assert answer.refusal == no.GiftCap("ada", left=0, until=ANY)


async def test_an_import_previewed_before_an_erasure_is_not_applied(club, ada, admin):
    await ada.run("balance")
    preview = await admin.run("casino import", file=("b.csv", f"id,bal\n<@{ada.id}>,5".encode()))
    await club.confirm(ada, "privacy delete")
    assert (await admin.agree(preview)).refusal == no.CannotImport(ImportFlaw.ERASED_SINCE)


@pytest.mark.parametrize("back_before_the_change", [False, True])
async def test_an_erasure_and_a_new_zone_bring_no_second_bonus(club, ada, back_before_the_change):
    await club.wait(17 * 3600)
    await ada.run("daily")
    await club.confirm(ada, "privacy delete")
    if back_before_the_change:
        await ada.run("balance")
    await club.settings(time_zone="America/New_York")
    await club.wait(8 * 3600)  # past midnight in the old zone
    assert (await ada.run("daily")).refusal == no.BonusNotDue(club.now() + 4 * 3600)
    await club.wait(4 * 3600)
    await ada.run("daily")
    assert ada.balance == 200


async def test_an_erasure_and_a_new_zone_do_not_restart_the_count_of_gifts(club, ada, bob, admin):
    for player in (bob, admin):
        await player.run("balance")
    await club.wait(DAY + 17 * 3600)
    await bob.run("give", member=ada, amount="500")
    await club.confirm(ada, "privacy delete")
    await club.settings(time_zone="America/New_York")
    await club.wait(8 * 3600)
    await ada.run("balance")
    assert (await admin.run("give", member=ada, amount="5")).refusal == no.GiftCap("ada", 0, ANY)


async def test_a_break_is_chosen_by_buttons_and_cancel_goes_back(club, ada):
    shown = await ada.send_id(await ada.run("balance"), routes.TakeBreak().id())
    await ada.press(shown, "A year")
    await ada.press(shown, routes.Cancel)
    await ada.press(shown, "A week")
    await ada.agree(shown)
    assert (await ada.run("daily")).refusal == no.OnBreak(club.now() + 7 * DAY)


async def test_data_is_exported_and_erased_by_buttons(club, ada):
    shown = await ada.send_id(await ada.run("balance"), routes.OwnData().id())
    exported = await ada.press(shown, routes.ExportData)
    assert json.loads(exported.file[1])["account"]["user_id"] == str(ada.id)
    await ada.agree(await ada.press(shown, routes.AskErasure))
    await ada.press(shown, "Back")
    for route in (routes.Me(), routes.Achievements(ada.id, 0), routes.Boards()):
        await ada.send_id(shown, route.id())
    assert str(ada.id) not in dump(club)
