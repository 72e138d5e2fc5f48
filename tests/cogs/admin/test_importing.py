import csv
import io
import json


def file(text):
    return "balances.csv", text.encode()


async def test_an_import_is_previewed_then_applied_once(club, ada, bob, admin):
    await ada.run("balance")
    balances = file(
        f"User ID,Balance\n{ada.id}, 2500000\n<@{bob.id}>,-4\n1.23E+17,5\n".replace(
            str(ada.id), f"<@{ada.id}>"
        )
    )
    preview = await admin.run("casino import", file=balances, scale="1/100", cap="10k")
    text = preview.text.replace("\\", "")
    assert "Accounts to set: 2\nTotal: 10000.00\nSet to 0, with nothing to start on: 1" in text
    assert "Balances replaced: 1, now 1000.00" in text
    assert "line 4 (1.23E+17): a spreadsheet has ruined this id" in text
    assert "2500000 is capped at 10000.00" in text
    assert "a negative balance becomes 0" in text
    assert ada.balance == 1000

    twin = await admin.run("casino import", file=balances)
    await club.restart()
    await admin.press(preview, "Import, without those rows")
    assert "imported since that preview" in await admin.press(twin, "Import")
    assert ada.balance == 10_000
    assert "You have 0" in await bob.run("balance")
    assert "boss imported 2 balances" in await admin.run("casino log")

    await club.win(ada, 50)
    again = await admin.run("casino import", file=balances, cap="77")
    assert "already imported" in again
    await admin.press(again, "Import again")
    assert ada.balance == 77
    await club.wait(900)
    assert club.sql("SELECT * FROM import_rows") == []


async def test_a_long_list_of_remarks_comes_as_a_file(admin):
    rows = "".join(f"<@{n}>,{'*' * 40}\n" for n in range(1, 50))
    preview = await admin.run("casino import", file=file(f"id,balance\n{rows}"))
    assert preview.labels == []
    assert preview.file[1].decode().count("Cannot take") == 49


async def test_an_oversized_or_senseless_file_is_refused(admin):
    assert "over 10 MB" in await admin.run("casino import", file=("b.csv", b"0" * (10 * 2**20 + 1)))
    assert "No columns" in await admin.run("casino import", file=file("hello"))
    assert "scale must be" in await admin.run(
        "casino import", file=file("id,bal\n<@1>,5"), scale="0"
    )


async def test_an_export_holds_no_formula_and_imports_back_unchanged(club, ada, admin):
    for name in ('=HYPERLINK("x")', "+1", "-1", "@SUM(1)", "a;=1+1", " =1", "＝1"):  # noqa: RUF001
        await club.join(name).run("balance")
    await club.win(ada, 50)
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="30")
    exported = (await admin.run("casino export")).file
    for delimiter in ",;":
        for row in csv.reader(io.StringIO(exported[1].decode("utf-8-sig")), delimiter=delimiter):
            assert not any(cell.strip()[0] in "=+-@＝" for cell in row)  # noqa: RUF001
    assert f"<@{ada.id}>,ada,1050\r\n".encode() in exported[1]

    entries = club.sql("SELECT * FROM entries")
    assert "Imported 9 balances" in await club.confirm(admin, "casino import", file=exported)
    assert club.sql("SELECT * FROM entries") == entries


async def test_play_goes_on_while_a_large_file_is_read(club, ada, admin):
    rows = "".join(f"<@{10**17 + n}>,{n}\n" for n in range(20_000))
    club.stack("TS 9H QD 9C")
    table = await ada.run("blackjack", bet="50")
    with club.calls() as calls:
        async with club.at_once():
            await admin.run("casino import", file=file(f"id,balance\n{rows}"))
            await ada.press(table, "Stand")
    assert "Balance 1,050" in str(calls[0].json)
    assert club.sql("SELECT COUNT(*) FROM import_rows") == [(20_000,)]


async def test_the_admin_picks_the_columns_when_the_file_leaves_a_doubt(club, ada, admin):
    hoard = file(f"id,gold,silver,level\n<@{ada.id}>,900,100,7")
    assert "gold, silver, level" in await admin.run("casino import", file=hoard)
    preview = await admin.run("casino import", file=hoard, balance_columns="gold+silver")
    assert "balances in gold + silver\nNumbers left out: level" in preview.text.replace("\\", "")
    await club.win(ada, 5)
    await admin.press(preview, "Import")
    assert ada.balance == 1000


async def test_pages_are_given_together_and_a_missing_one_is_pointed_out(ada, bob, admin):
    def page(number, player):
        users = [{"user_id": f"<@{player.id}>", "cash": 3, "bank": 4, "total": 7}]
        return file(json.dumps({"users": users, "page": number, "total_pages": 2}))

    assert "1 of 2" in await admin.run("casino import", file=page(1, ada))
    preview = await admin.run("casino import", file=page(1, ada), file_2=page(2, bob))
    assert "Pages given" not in preview
    await admin.press(preview, "Import")
    assert (ada.balance, bob.balance) == (7, 7)
