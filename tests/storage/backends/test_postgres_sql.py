import shutil

import pytest

from cli.books import opened
from storage import database
from storage.backends.postgres_sql import Untranslatable, numbered, translate
from tests.backend import POSTGRES, peek


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    folder = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(database, "MIGRATIONS", folder)
    number = len(database.migrations()) + 1
    return lambda name, sql: (folder / f"{number:04}_{name}.sql").write_text(sql)


@pytest.mark.parametrize(
    "options", ["WITHOUT ROWID, STRICT", "STRICT,\n  WITHOUT ROWID", "without rowid", "STRICT"]
)
async def test_a_migration_means_the_same_on_both_backends(location, add_migration, options):
    add_migration(
        "notes",
        "-- It's STRICT; is it?\nCREATE TABLE notes (big integer PRIMARY KEY, "
        f"kind TEXT DEFAULT 'INTEGER BLOB? STRICT;') {options};\n"
        f"INSERT INTO notes (big) VALUES ({2**60});",
    )
    async with opened(location, read_only=False):
        assert peek(location, "SELECT * FROM notes") == [(2**60, "INTEGER BLOB? STRICT;")]


async def test_a_migration_can_have_a_postgres_form_of_its_own(location, add_migration):
    add_migration("my-notes", "CREATE TABLE notes AS SELECT 'sqlite' AS kind WHERE 'a' GLOB 'a';")
    add_migration("my-notes.postgres", "CREATE TABLE notes AS SELECT 'postgres'::text AS kind;")
    async with opened(location, read_only=False):
        assert peek(location, "SELECT * FROM notes") == [("postgres" if POSTGRES else "sqlite",)]


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE t (id INTEGER PRIMARY KEY AUTOINCREMENT);",
        "CREATE TABLE t (ratio REAL);",
        "CREATE TABLE t (name TEXT COLLATE NOCASE);",
        "CREATE TABLE t (seed BLOB DEFAULT x'00');",
        "DELETE FROM t WHERE name LIKE 'a%';",
        "CREATE TRIGGER t AFTER INSERT ON u BEGIN DELETE FROM v; END;",
    ],
)
def test_what_would_be_mistranslated_is_refused(script):
    with pytest.raises(Untranslatable, match=r"a \.postgres\.sql file of its own"):
        translate(script)


def test_a_query_with_too_few_values_is_refused():
    with pytest.raises(Untranslatable, match="1 values for 2 placeholders"):
        numbered("SELECT ?, '?', ?", [1])
