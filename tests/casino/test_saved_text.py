import pytest

from casino.saved_text import decode

ROW = "1,“José”,5€\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "{}", ROW, "1,ada,5\n" * 5_000 + ROW], ids=len)
def test_text_of_any_length_reads_back(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Z̷̢a̸l̵g̶o", "🎲🎲", "★彡", "李雷", "coding: cp1252 é"])
def test_utf_8_is_never_taken_for_anything_else(name):
    text = f'{{"server_seed": "{"b31aa909" * 8}", "client_seed": "{name}"}}'
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (ROW.encode("utf-8-sig") * 2, ROW * 2),
        (ROW.encode("utf-16") * 2, ROW * 2),
        ("é\r\n".encode("utf-16-le"), "é\n"),
        ("é\r\n".encode("utf-16-be"), "é\n"),
        (ROW.encode() + "A=b\r\n".encode("utf-16-le"), f"{ROW}A=b\n"),
        (ROW.encode("cp1252") + "A=b\r\n".encode("utf-16-le"), f"{ROW}A=b\n"),
        ("id\n".encode("utf-16") + b"\n", "id\n\n"),
        ("id\n".encode("utf-8-sig") + "é\n".encode("cp1252"), "id\né\n"),
    ],
)
def test_files_that_were_joined_or_added_to(data, text):
    assert decode(data) == text


def test_a_name_in_another_code_page_leaves_its_row_readable():
    id, _, balance = decode("1,Müller,5".encode("cp850")).split(",")
    assert (id, balance) == ("1", "5")
