"""The one list of tables, held against the migrations."""

import sqlite3

import pytest

from storage.database import migrations
from storage.schema import DELETE, ELSEWHERE, HOLDINGS, KEEP, TABLES


@pytest.fixture
def schema():
    connection = sqlite3.connect(":memory:")
    connection.executescript("\n".join(migrations()))
    yield lambda sql, column=0: [row[column] for row in connection.execute(sql)]
    connection.close()


def test_every_table_is_listed_before_those_that_it_refers_to(schema):
    found = schema("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert sorted(found) == sorted((*TABLES, "meta", "servers"))
    for at, table in enumerate(TABLES):
        parents = schema(f"SELECT \"table\" FROM pragma_foreign_key_list('{table}')")
        assert set(parents) <= set(TABLES[at + 1 :])


@pytest.mark.parametrize("held", HOLDINGS, ids=lambda held: held.table)
def test_a_table_of_members_rows_says_how_they_are_erased_and_exported(schema, held):
    columns = set(schema(f"SELECT name FROM pragma_table_info('{held.table}')"))
    assert "server_id" in columns
    assert bool(held.erase) == bool(held.export) == ("account_id" in columns)
    assert bool(held.listed) == ("listed" in columns)
    assert set(held.export.split()) - {ELSEWHERE} <= columns
    if held.erase not in ("", KEEP, DELETE):
        assert schema(f"UPDATE {held.table} SET {held.erase}") == []


@pytest.mark.parametrize("held", HOLDINGS, ids=lambda held: held.table)
def test_a_server_is_erased_without_reading_the_others_rows(schema, held):
    primary = schema(f"SELECT name FROM pragma_table_info('{held.table}') WHERE pk ORDER BY pk")
    assert held.key.split(", ") == primary
    plan = schema("EXPLAIN QUERY PLAN " + held.erase_batch.replace("?", "1"), column=3)
    assert [step for step in plan if step.startswith("SCAN")] == []
