import json
from fractions import Fraction

import pytest

from casino.importing import balance_files, balance_rows
from casino.importing.columns import Picks
from casino.refusals import CannotImport
from views.refusals import import_refusal

A, B = 312345678901234567, 1098765432109876543
WANTED = {A: 1234_00, B: 50_50}


def plan(data, scale=1, cap=None, server=42, **picks):
    data = data if isinstance(data, bytes) else data.encode()
    return balance_rows.plan(balance_files.read(data, server, Picks(**picks)), Fraction(scale), cap)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f"user_id,balance\n{A},1234\n{B},50.5",
        f"Économie 2026\r\n\r\nUser ID;Name;BALANCE\r\n{A};é;1.234\r\n;;\r\n{B};b;50,50\r\n",
        f"Discord ID\tCoins\n<@{A}>\t1\xa0234\n<@!{B}>\t$50.50\nTotal\t1284.50",
        f'sep=,\nid,user,"Total (chips)"\n1,\'{A},"1,234"\n2,"=""{B}""",50.50',
        f"```csv\n{A},1234\n{B},50.50\n```",
        f"id, name, balance\n{A}, a, 1,234\n# moved\nid, name, balance\n{B}, b, 50.5",
        f"UserId|CurrencyAmount|Balance\n{A}|1000|234\n{B}|50.5|",
        f"user,cash,bank,total\n{A},1000,234,1234\n{B},0,50.5,50.5",
        f"guild_id,id,user,balance\n42,{A + 1},{A},1234\n43,{A + 2},{A},9\n42,{A + 3},{B},50.5",
        f'"user_id,name,balance"\n"<@{A}>,a,1234"\n"<@{B}>,b,50.50"',
        json.dumps([{"user_id": str(A), "total": 1234}, {"user_id": B, "cash": 50, "bank": 0.5}]),
        json.dumps({"users": [{"user_id": str(id), "total": n / 100} for id, n in WANTED.items()]}),
    ],
)
def test_files_as_people_save_them_read_alike(text, encoding):
    found = plan(text.encode(encoding))
    assert (found.balances, found.changed, found.refused) == (WANTED, [], [])
    assert found.digest == plan(f"id,bal\n{B},50.5\n{A},1234").digest


def red(is_global):
    bank = {
        "GLOBAL": {"is_global": True} if is_global else {},
        "MEMBER": {"42": {str(A): {"balance": 500}, str(B): {}}, "43": {str(A): {"balance": 9}}},
        "USER": {str(A): {"name": "a", "balance": 7}},
    }
    return json.dumps({"384734293238749": bank})


def test_reds_bank_is_read_for_this_server_or_globally():
    assert plan(red(False)).balances == {A: 500_00, B: 0}
    assert plan(red(True)).balances == {A: 7_00}
    with pytest.raises(CannotImport) as refusal:
        balance_files.read(red(False).encode(), 44)
    assert "no balances for server 44. It has: 42, 43" in import_refusal(refusal.value)


def test_negative_and_infinite_balances():
    users = [(A, -5), (B, "Infinity"), (A + 1, "-Infinity")]
    text = json.dumps([{"user_id": str(id), "total": total} for id, total in users])
    assert plan(text).balances == {A: 0, A + 1: 0}
    assert "infinite" in plan(text).refused[0].text
    assert plan(text, cap=900).balances[B] == 900


def test_scaling_rounds_down_and_comes_before_the_cap_and_the_limit():
    found = plan(f"id,bal\n{A},12345\n{B},5000000000000", Fraction(1, 1000), 10_000_00)
    assert found.balances == {A: 12_34, B: 10_000_00}
    assert found.changed[0].text == "12345 is scaled to 12.34"


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("1.23E+17,5", "a spreadsheet has ruined this id"),
        ("312345678901234000,5", "its last digits are zeros"),
        ("1098765432109870000,5", "its last digits are zeros"),
        ("ada#1234,5", "not a Discord user id"),
        ("9999999999999999999,5", "not a Discord user id"),
        (f"{B},1000000000001", "over a trillion"),
        (f"{B},1e400", "Give a cap"),
        (f"{B},{'9' * 5000}", "Give a cap"),
        (f"{B},1.234", "thousands or decimals"),
        (f"{B},12abc", "not a number"),
        (f"{B},NaN", "not a number"),
        (f"{B}", "no balance"),
        (f"{B},5,x", "more cells"),
    ],
    ids=lambda value: value[:30],
)
def test_a_row_that_cannot_be_taken_is_named_with_its_reason(row, why):
    found = plan(f"id,balance\n{A},5\n{row}")
    assert found.balances == {A: 5_00}
    ((where, _, text),) = found.refused
    assert (where, why in text) == ("line 3", True)


def test_two_balances_for_one_id_are_both_refused():
    found = plan(f"id,bal\n{A},5\n{B},6\n{A},7\n{B},6")
    assert found.balances == {B: 6_00}
    assert [remark.where for remark in found.refused] == ["line 2", "line 4"]


def test_an_addition_takes_no_debt_and_guesses_at_no_second_row():
    text = f"id,prize\n{A},5\n{A},5\n{B},-1\n{B + 1},0\n{B + 2},7"
    found = balance_rows.plan(balance_files.read(text.encode(), 42), Fraction(1), None, adds=True)
    assert found.balances == {B + 2: 7_00}
    assert [remark.where for remark in found.refused] == ["line 2", "line 3", "line 4"]
    assert [remark.text for remark in found.changed] == ["there is nothing to add"]


def test_a_rare_id_ending_in_zeros_among_sound_ones_is_taken_with_a_remark():
    found = plan("id,bal\n" + "".join(f"{A + n},5\n" for n in range(1000)))
    assert (len(found.balances), len(found.changed), found.refused) == (1000, 1, [])


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "No columns"),
        (b"id,balance\n", "no balances"),
        (f"id,level,xp\n{A},5,70", "any of: level, xp"),
        (f"place,id,prize,points\n1,{A},500,25", "any of: place, prize, points"),
        (f"id,gold,winnings\n{A},5,70", "any of: gold, winnings"),
        (f"{A},3,500\n{B},4,200", "any of: column 2, column 3"),
        (f"id,level,gold\n{A},3,900 gold", "any of: level, gold"),
        (f"id,rank,worth\n{A},1,1.2k", "any of: rank, worth"),
        (f"id,cash,bank,total\n{A},9,1,9\n{B},2,0,2", "any of: cash, bank, total"),
        (json.dumps({A: {"gold": 900, "daily": {"amount": 7}}}), "any of: gold, daily.amount"),
        (json.dumps({"guild_id": A, "users": [{"id": str(B), "coins": 5}]}), "no balances"),
        (f"giver,taker,coins\n{A},{B},5", "ids could be in any of: giver, taker"),
        (json.dumps({A: {B: {"coins": 5}}}), "no balances for server 42"),
        (f"id,balance,balance\n{A},5,6", "names a column twice"),
        (f'id,balance\n{A},"5\n{B},6', "Line 2 is not valid CSV"),
        (b'[{"user_id": "1", ', "JSON is broken"),
        (b'{"members": 3}', "neither"),
        (b"PK\x03\x04", "Save the balances as CSV"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(data, why):
    with pytest.raises(CannotImport) as refusal:
        plan(data)
    assert why in import_refusal(refusal.value)


def test_a_comma_between_semicolons_is_not_guessed_at():
    assert "thousands or decimals" in plan(f"id;bal\n{A};5,000").refused[0].text
    assert plan(f"id;bal\n{A};5,000\n{B};1,250,000").balances[A] == 5000_00
    assert plan(f"id;bal\n{A};5.000").balances[A] == 5000_00


def test_an_id_that_javascript_has_rounded_is_refused():
    assert "rounded" in plan('[{"user_id": 123456789012345680, "total": 5}]').refused[0].text


HERE, THERE = 712345678901234561, 712345678901234562
PARTS = {A: {"wallet": 1000, "bank": 234}, B: {"wallet": 50.5}}
RECORDS = [{"userId": str(id), **parts} for id, parts in PARTS.items()]


@pytest.mark.parametrize(
    "made",
    [
        PARTS,
        {A: 1234, B: "50.5"},
        {HERE: PARTS, THERE: {A: {"wallet": 9}}},
        {"guilds": {HERE: {"members": PARTS}}},
        {id: {HERE: parts, THERE: {"wallet": 9}} for id, parts in PARTS.items()},
        {id: {"name": "x", "level": 3, "economy": parts} for id, parts in PARTS.items()},
        {"wallet": {A: 1000, B: 50.5}, "bank": {A: 234}},
        RECORDS,
        [{"guild_id": HERE, "users": RECORDS}, {"guild_id": THERE, "users": [{"userId": "<@5>"}]}],
        {id: {"guilds": {HERE: parts, THERE: {"wallet": 9}}} for id, parts in PARTS.items()},
        f"id,worth\n{A},1234 gold\n{B},50.5 gold",
        [{**one, "guildId": str(HERE)} for one in RECORDS]
        + [{"userId": str(A), "guildId": str(THERE), "wallet": 9}],
        "\n".join(map(json.dumps, RECORDS)),
        f"Member,Wallet Balance,Bank Balance\n{A},1000,234\n{B},50.5,0",
        f"place,member,prize\n1,{A},1234\n2,{B},50.5",
        f"id,xp\n{A},1234\n{B},50.5",
        f"id,amount,prize\n{A},1234,3\n{B},50.5,3",
        f"id,gold,winnings\n{A},1234,\n{B},50.5,",
        f"Spieler,Taler\n{A},1234\n{B},50.5",
        f"Doubloons,Pirate\n1234,{A}\n50.5,{B}",
        f"id,balance\n{A},1,234\n{B},50.5",
    ],
)
def test_the_files_of_home_made_bots_give_whole_balances(made):
    found = plan(made if isinstance(made, str) else json.dumps(made), server=HERE)
    assert (found.balances, found.refused) == (WANTED, [])


@pytest.mark.parametrize(
    "text",
    [
        f"id,coins,gems,name\n{A},5,,a\n{B},6,7,b",
        json.dumps({A: {"coins": 5, "name": "a"}, B: {"coins": 6, "gems": 7}}),
    ],
)
def test_numbers_that_are_left_out_are_named_and_can_be_picked(text):
    assert "balances in “coins”" in plan(text).form
    assert plan(text).found.left_out == ["gems"]
    assert plan(text, balances="Coins + gems").balances == {A: 5_00, B: 13_00}
    with pytest.raises(CannotImport) as refusal:
        plan(text, balances="rubies")
    assert "No single column is called rubies" in import_refusal(refusal.value)


def test_a_total_that_is_not_the_sum_of_its_parts_is_not_trusted():
    with pytest.raises(CannotImport) as refusal:
        plan(f"id,wallet,bank,total\n{A},5,6,900")
    assert "any of: wallet, bank, total" in import_refusal(refusal.value)


def test_a_number_that_spills_into_the_next_column_is_named():
    found = plan(f"id,balance,note\n{A},1,234\n{B},5,ok\n{B + 1},6,ok")
    assert "1,234 may be one number or two" in found.refused[0].text


@pytest.mark.parametrize(
    ("made", "left_out"),
    [
        ({"users": RECORDS, "loans": [{"id": str(A), "amount": 5}]}, ["loans"]),
        ({HERE: PARTS, "vault": {A: 5}}, ["vault"]),
        ({A: {"wallet": 9, "accounts": [{"type": "bank", "balance": 5}]}}, ["accounts"]),
        ([{"rank": "1", "user_id": str(A), "cash": 9, "bank": 1, "total": 10}], []),
        ({A: {"cash": 9, "lastDaily": 7, "bank_limit": 5, "__v": 0, "XP": 1, "paid": 2}}, ["paid"]),
        ({f"cash_{A}": 9, f"daily_{A}": 7, "jackpot": 5, "prefix": "!"}, ["jackpot"]),
    ],
)
def test_a_part_that_is_not_read_is_named(made, left_out):
    assert plan(json.dumps(made), server=HERE).found.left_out == left_out
