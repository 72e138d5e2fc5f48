"""The words of an import's preview and of its result."""

import json

from tests.cogs.admin.test_importing import file
from views import routes


async def test_a_preview_has_the_totals_and_a_remark_on_each_odd_row(club, ada, bob, admin):
    await ada.run("balance")
    balances = file(f"User ID,Balance\n<@{ada.id}>, 2500000\n<@{bob.id}>,-4\n1.23E+17,5\n")
    preview = await admin.run("casino import", file=balances, scale="1/100", cap="10k")
    text = preview.text.replace("\\", "")
    assert "Accounts to set: 2\nTotal: 10000.00\nSet to 0, with nothing to start on: 1" in text
    assert "Balances replaced: 1, now 1000.00" in text
    assert "line 4 (1.23E+17): a spreadsheet has ruined this id" in text
    assert "2500000 is capped at 10000.00" in text
    assert "a negative balance becomes 0" in text
    assert "Imported 2 balances" in await admin.press(preview, "Import, without those rows")
    assert "boss imported 2 balances" in await admin.run("casino log")
    again = await admin.run("casino import", file=balances)
    assert "already imported" in again
    assert again.button(routes.ConfirmImport)["label"].startswith("Import again")


async def test_a_preview_names_the_columns_that_it_read_and_left_out(ada, admin):
    hoard = file(f"id,gold,silver,level\n<@{ada.id}>,900,100,7")
    preview = await admin.run("casino import", file=hoard, balance_columns="gold+silver")
    assert "balances in gold + silver\nNumbers left out: level" in preview.text.replace("\\", "")


async def test_a_long_list_of_remarks_comes_as_a_file(admin):
    rows = "".join(f"<@{n}>,{'*' * 40}\n" for n in range(1, 50))
    preview = await admin.run("casino import", file=file(f"id,balance\n{rows}"))
    assert preview.labels == []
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
