"""The words of an import's preview and of its result."""

import json

from tests.cogs.admin.test_importing import file
from views import routes


async def test_a_preview_says_by_name_what_will_happen_and_attaches_the_detail(
    club, ada, bob, admin
):
    await ada.run("balance")
    balances = file(f"User ID,Balance\n<@{ada.id}>, 2500000\n<@{bob.id}>,-4\n1.23E+17,5\n")
    preview = await admin.run("casino import", file=balances, scale="1/100", cap="10k")
    assert (
        "2 balances will be set\n"
        "They come to 10,000. That replaces the 1,000 that 1 member has now.\n"
        "ada · 1,000 → 10,000\nbob · new → 0\n"
        "⚠️ 1 member will have nothing to play with.\n"
        "✏️ I had to adjust 2 rows.\n⚠️ 1 row cannot be taken."
    ) in preview
    assert str(ada.id) not in preview
    detail = preview.file[1].decode()
    assert "line 4 (1.23E+17): a spreadsheet has ruined this id" in detail
    assert "2500000 is capped at 10000.00" in detail
    assert "a negative balance becomes 0" in detail
    assert f"ada ({ada.id}): 1000.00 → 10000.00\nbob ({bob.id}): new → 0.00" in detail
    assert "Imported 2 balances" in await admin.press(preview, "Import the rest")
    assert "boss imported 2 balances" in await admin.run("casino log")
    again = await admin.run("casino import", file=balances)
    assert "already imported" in again
    assert again.button(routes.ConfirmImport)["label"].startswith("Import again")


async def test_an_addition_says_what_each_will_have_and_is_on_record(ada, bob, admin):
    await ada.run("balance")
    prizes = file(f"id,prize\n<@{ada.id}>,500\n<@{bob.id}>,50")
    preview = await admin.run("casino import", file=prizes, add=True)
    assert (
        "2 balances will go up\n"
        "That adds 550 in all. 1 member is new, and also gets the starting 1,000.\n"
        "bob · new → 1,050\nada · 1,000 → 1,500"
    ) in preview
    assert "Added 550 to 2 balances." in await admin.press(preview, "Add chips")
    assert "boss added 550 to 2 balances, from a file." in await admin.run("casino log")
    assert "Added by import" in await ada.run("history")
    assert "Added by import" in await admin.press(await admin.run("casino report"), "In and out")
    again = await admin.run("casino import", file=prizes, add=True)
    assert "already imported" in again
    assert again.labels == ["Cancel", "Add again"]


async def test_a_preview_names_the_columns_that_it_read_and_left_out(ada, admin):
    hoard = file(f"id,gold,silver,gems\n<@{ada.id}>,900,100,7")
    preview = await admin.run("casino import", file=hoard, balance_columns="gold+silver")
    assert "balances in “gold + silver”" in preview
    assert "Numbers left out: gems" in preview.text.replace("\\", "")


async def test_a_long_list_of_remarks_comes_as_a_file(admin):
    rows = "".join(f"<@{n}>,{'*' * 40}\n" for n in range(1, 50))
    preview = await admin.run("casino import", file=file(f"id,balance\n{rows}"))
    assert preview.labels == ["Back"]
    assert preview.file[1].decode().count("Cannot take") == 49


async def test_pages_are_given_together_and_a_missing_one_is_pointed_out(ada, bob, admin):
    def page(number, player):
        users = [{"user_id": f"<@{player.id}>", "cash": 3, "bank": 4, "total": 7}]
        return file(json.dumps({"users": users, "page": number, "total_pages": 2}))

    assert "1 of 2" in await admin.run("casino import", file=page(1, ada))
    preview = await admin.run("casino import", file=page(1, ada), file_2=page(2, bob))
    assert "Pages given" not in preview
    await admin.press(preview, "Import")
    assert (ada.balance, bob.balance) == (7, 7)


async def test_whoever_would_lose_chips_is_named_first(club, ada, admin):
    await ada.run("balance")
    rows = "".join(f"<@{club.join(f'rich{number}').id}>,9000\n" for number in range(6))
    preview = await admin.run("casino import", file=file(f"id,balance\n{rows}<@{ada.id}>,999"))
    assert "now.\nada · 1,000 → 999\nrich0 · new → 9,000" in preview
    assert "and 2 more" in preview


async def test_a_stranger_has_a_line_and_a_member_whose_rows_are_refused_is_named(ada, bob, admin):
    rows = f"<@{ada.id}>,5\n<@{10**17 + 1}>,9000\n<@{bob.id}>,1\n<@{bob.id}>,2"
    preview = await admin.run("casino import", file=file(f"id,balance\n{rows}"))
    assert "ada · new → 5\nName not found · new → 9,000\n" in preview.text.replace("*", "")
    assert "2 rows cannot be taken. That concerns bob." in preview
    assert "more" not in preview
