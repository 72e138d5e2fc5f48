import csv
import io
from unittest.mock import ANY

from casino import refusals as no
from casino.refusals import ImportFlaw
from tests.cogs.admin.test_desk import open_desk
from tests.shown import Sent
from views import routes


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
    assert ada.balance == 1000

    twin = await admin.run("casino import", file=balances)
    await club.restart()
    await admin.agree(preview)
    assert (await admin.agree(twin)).refusal == no.CannotImport(ImportFlaw.IMPORTED_SINCE)
    assert ada.balance == 10_000
    assert (await bob.run("balance")).balance == 0
    assert club.admin_log() == [("boss", "import")]

    await club.win(ada, 50)
    again = await admin.run("casino import", file=balances, cap="77")
    await admin.agree(again)
    assert ada.balance == 77
    await club.wait(900)
    assert club.sql("SELECT * FROM import_rows") == []


async def test_prizes_are_added_to_what_members_have_by_then(club, ada, bob, cy, admin):
    await ada.run("balance")
    await club.confirm(admin, "casino ban", member=cy)  # who so has an account, and no chips yet
    prizes = file(f"id,prize\n<@{ada.id}>,500\n<@{bob.id}>,50\n<@{cy.id}>,5")
    preview = await admin.run("casino import", file=prizes, add=True)
    twin = await admin.run("casino import", file=prizes, add=True)
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="30")
    await admin.agree(preview)
    assert (await admin.agree(twin)).refusal == no.CannotImport(ImportFlaw.IMPORTED_SINCE)
    assert (await bob.run("balance")).balance == 1050
    assert (ada.balance, cy.balance) == (1470, 1005)
    sql = "SELECT source, amount FROM movements WHERE source IN ('import_added', 'welcome')"
    assert dict(club.sql(sql)) == {"import_added": 555_00, "welcome": 3000_00}


async def test_no_prize_takes_a_balance_over_the_largest(club, ada, bob, admin):
    await club.confirm(admin, "casino import", file=file(f"id,bal\n<@{ada.id}>,999999999900"))
    prizes = file(f"id,prize\n<@{ada.id}>,100\n<@{bob.id}>,999999999001")
    preview = await admin.run("casino import", file=prizes, add=True)
    assert "That concerns bob. 1 would take a balance over a trillion." in preview
    assert f"({bob.id}): it would take this member's balance over" in preview.file[1].decode()
    await club.win(ada, 5)
    assert (await admin.agree(preview)).refusal == no.CannotImport(ImportFlaw.NO_ROOM_SINCE)
    assert ada.balance == 999_999_999_905
    await club.confirm(admin, "casino import", file=file(f"id,bal\n<@{ada.id}>,95"), add=True)
    assert ada.balance == 10**12


async def test_an_oversized_or_senseless_file_is_refused(admin):
    answer = await admin.run("casino import", file=("b.csv", b"0" * (10 * 2**20 + 1)))
    assert answer.refusal == no.CannotImport(ImportFlaw.TOO_LARGE, figures=[10])
    answer = await admin.run("casino import", file=file("hello"))
    assert answer.refusal == no.CannotImport(ImportFlaw.NO_COLUMNS)
    answer = await admin.run("casino import", file=file("id,bal\n<@1>,5"), scale="0")
    assert answer.refusal == no.CannotImport(ImportFlaw.BAD_SCALE)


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
    answer = await club.confirm(admin, "casino import", file=exported)
    assert answer.refusal is None
    assert ("boss", "import") in club.admin_log()
    assert club.sql("SELECT * FROM entries") == entries


async def test_play_goes_on_while_a_large_file_is_read(club, ada, admin):
    rows = "".join(f"<@{10**17 + n}>,{n}\n" for n in range(20_000))
    club.stack("TS 9H QD 9C")
    table = await ada.run("blackjack", bet="50")
    with club.calls() as calls:
        async with club.at_once():
            await admin.run("casino import", file=file(f"id,balance\n{rows}"))
            await ada.press(table, "Stand")
    assert Sent(calls[0].json["data"]["embeds"][0]["footer"]["text"]).balance == 1050
    assert club.sql("SELECT COUNT(*) FROM import_rows") == [(20_000,)]


async def test_the_admin_picks_the_columns_when_the_file_leaves_a_doubt(club, ada, admin):
    hoard = file(f"id,gold,silver,level\n<@{ada.id}>,900,100,7")
    answer = await admin.run("casino import", file=hoard)
    assert answer.refusal == no.CannotImport(ImportFlaw.WHICH_BALANCES, figures=ANY)
    assert "gold, silver, level" in answer
    preview = await admin.run("casino import", file=hoard, balance_columns="gold+silver")
    await club.win(ada, 5)
    await admin.agree(preview)
    assert ada.balance == 1000


async def test_the_desks_form_imports_and_its_button_exports(club, ada, bob, admin):
    pages = [file(f"id,balance\n<@{one.id}>,500") for one in (ada, bob)]
    desk = await open_desk(admin)
    await admin.press(await admin.press(desk, "More"), routes.ImportChoice)
    refused = await admin.fill(desk, routes.ImportForm, files=pages, scale="0")
    assert refused.refusal == no.CannotImport(ImportFlaw.BAD_SCALE)
    await admin.fill(refused, routes.ImportForm, files=pages, scale="10%")
    await admin.agree(desk)
    assert (ada.balance, bob.balance) == (50, 50)
    await admin.press(desk, routes.Desk)
    await admin.press(await admin.press(desk, "More"), routes.ImportChoice)
    await admin.fill(desk, "Add chips", files=pages)
    await admin.agree(desk)
    await admin.press(await admin.press(desk, routes.Desk), "More")
    assert f"<@{ada.id}>,ada,550".encode() in (await admin.press(desk, routes.Export)).file[1]


async def test_an_export_names_imported_members_as_fast_as_discord_allows(club, admin):
    crowd = [club.join(f"guest{number}") for number in range(3)]
    absent = [f"<@{number}>" for number in range(1, 601)]
    rows = "".join(f"{id},5\n" for id in (*absent, *(f"<@{one.id}>" for one in crowd)))
    await club.confirm(admin, "casino import", file=file(f"id,balance\n{rows}"))
    assert "Export again in a minute" in await admin.run("casino export")
    await club.wait(60)
    exported = await admin.run("casino export")
    assert "Export again" not in exported
    assert exported.file[1].count(b",guest") == 3
