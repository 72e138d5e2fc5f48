from pathlib import Path

import pytest

from bot import create_bot
from settings import BadSettings, Settings

ENV = "DISCORD_TOKEN=a.b.c\r\nDATABASE_URL=données/c.db\r\n"


def load(data):
    Path(".env").write_bytes(data if isinstance(data, bytes) else data.encode())
    return Settings.load()


@pytest.mark.parametrize(
    "data",
    [
        *(ENV.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        b"\xfe\xff" + ENV.encode("utf-16-be"),
        "DATABASE_URL=données/c.db\n".encode() + "DISCORD_TOKEN=a.b.c\r\n".encode("utf-16-le"),
        "# mine\n\nexport DISCORD_TOKEN = 'Bot a.b.c' # secret\rdatabase_url=\"données/c.db\"",
        "DISCORD_TOKEN=“a.b.c”\nDATABASE_URL=données/c.db  ",
    ],
)
def test_an_env_file_as_people_save_it(data):
    assert load(data) == Settings("a.b.c", Path("données/c.db"))


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\new\table.db", r"\\nas\bots\a.db"])
def test_a_windows_path_keeps_its_backslashes(quote, path):
    assert str(load(f"DATABASE_URL={quote}{path}{quote}").database) == path


def test_pictures_are_on_or_off():
    assert [load(f"PICTURES={text}").pictures for text in ("", "on", "OFF")] == [True, True, False]
    with pytest.raises(BadSettings, match="PICTURES must be on or off"):
        load("PICTURES=0")


@pytest.mark.parametrize("name", ["PRIVACY_URL", "SUPPORT_URL"])
def test_a_link_is_one_that_a_button_can_carry(name):
    longest = "https://example.org/".ljust(512, "a")
    for url in ("https://discord.gg/abc", "http://a.example.org:81/b_(c)?d=e#privacy", longest):
        assert getattr(load(f"{name}={url}"), name.lower()) == url
    malformed = ("discord.gg/abc", "mailto:me@example.org", "https://", "https://example")
    unseen = ("https://example.org/a b", "https://example.org/\u200b", "https://me:pw@example.org")
    for url in (*malformed, *unseen):
        with pytest.raises(BadSettings, match=f"{name} must be a web page's whole address"):
            load(f"{name}={url}")
    with pytest.raises(BadSettings, match=f"{name} is over 512 characters"):
        load(f"{name}={longest}a")


def test_the_links_reach_the_bot():
    settings = load("PRIVACY_URL=https://a.example/\nSUPPORT_URL=https://b.example/")
    links = create_bot(settings=settings).services.links
    assert (links.privacy, links.support) == ("https://a.example/", "https://b.example/")


def test_the_environment_wins(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "x.y.z")
    assert load(ENV).token == "x.y.z"


@pytest.mark.parametrize(
    "line", ["sec.ret.token", "DISCORD_TOKEN: sec.ret", 'DISCORD_TOKEN="sec.ret']
)
def test_a_broken_line_is_named_but_never_quoted(line):
    with pytest.raises(BadSettings, match="Line 3 of") as error:
        load(f"A=1\n\n{line}\n")
    assert "sec.ret" not in str(error.value)


def test_the_token_stays_out_of_the_record_when_printed():
    assert "a.b.c" not in repr(load(ENV))


def test_notepads_added_extension_is_pointed_out():
    Path(".env.txt").write_text(ENV, encoding="utf-8")
    with pytest.raises(BadSettings, match=r"saved your settings as \.env\.txt"):
        Settings.load().check_token()


def test_a_bot_is_built_with_no_token_and_no_trace(tmp_path):
    assert create_bot().casino.db.path == Path("data/croupier.db")
    assert list(tmp_path.iterdir()) == []


def test_shards():
    assert load("SHARD_COUNT=3").shards == (3, (0, 1, 2))
    assert load("SHARD_COUNT=4\nSHARD_IDS=3, 1").shards == (4, (1, 3))
    for text in (
        "SHARD_IDS=0",
        "SHARD_COUNT=0",
        "SHARD_COUNT=2\nSHARD_IDS=2",
        "SHARD_COUNT=4\nSHARD_IDS=0-3",
    ):
        with pytest.raises(BadSettings, match="SHARD_"):
            load(text)


@pytest.mark.parametrize(
    ("text", "address"),
    [("0.0.0.0:80", ("0.0.0.0", 80)), ("8080", ("127.0.0.1", 8080)), ("[::1]:80", ("::1", 80))],
)
def test_the_http_address(text, address):
    assert Settings.load({"HTTP_ADDRESS": text}).http_address == address
    with pytest.raises(BadSettings, match="a host and a port"):
        Settings.load({"HTTP_ADDRESS": f"{text}000"})


@pytest.mark.parametrize(
    "value", ['"data/c.db"', "'data/c.db' ", "data/c.db # mine", "data/c.db\r"]
)
def test_the_environment_reads_like_the_file(value):
    assert Settings.load({"DATABASE_URL": value}).database == Path("data/c.db")
    assert load(f"DATABASE_URL={value}").database == Path("data/c.db")


def test_a_database_that_was_made_under_a_quoted_path_keeps_opening():
    Path('"c.db"').touch()
    assert Settings.load({"DATABASE_URL": '"c.db"'}).database == Path('"c.db"')


@pytest.mark.parametrize("name", ["TOKEN", "BOT_TOKEN", "DISCORD_TOKN"])
def test_a_misnamed_setting_is_pointed_out_by_its_line(name):
    with pytest.raises(BadSettings, match=f"Line 2 of .env sets {name}.* called DISCORD_TOKEN"):
        load(f"# mine\n{name}=a.b.c").check_token()


def test_a_value_that_is_only_a_comment_is_no_value():
    assert Settings.load({"HTTP_ADDRESS": "  # off", "DATABASE_URL": "# none"}) == Settings()
    with pytest.raises(BadSettings, match="The environment sets TOKEN"):
        Settings.load({"TOKEN": "a.b.c"}).check_token()
