"""Files that are slow to upload, or larger than Discord takes."""

from unittest.mock import patch

import pytest
import simcord.interactions

from tests.cogs.tournaments.test_events import enter, host
from views import routes, uploads
from views.screen import Screen

MESSAGE, THINKING, ACKNOWLEDGED = 4, 5, 6  # kinds of first response
MEGABYTE = 2**20


def first_response(calls):
    return next(call for call in calls if call.path.endswith("/callback")).json["type"]


@pytest.mark.parametrize(("large_from", "expected"), [(100_000, MESSAGE), (20, THINKING)])
async def test_a_large_file_is_deferred(club, ada, admin, large_from, expected):
    await enter(await host(club, start="in 1h"), ada)
    with_a_refused_row = b"id,balance\n<@%d>,5\n" % ada.id + b"nobody,5\n" * 20
    for command, options in (
        ("privacy export", {}),
        ("casino export", {}),
        ("casino import", {"file": ("1.csv", with_a_refused_row)}),
        ("host results", {"tournament": "Cup"}),
    ):
        with patch("cogs.core.reply.SLOW_UPLOAD", large_from), club.calls() as made:
            shown = await admin.run(command, **options)
        assert (first_response(made), len(shown.files), shown.private) == (expected, 1, True)


async def test_a_large_file_that_a_button_asks_for_is_deferred(club, ada):
    shown = await ada.send_id(await ada.run("balance"), routes.OwnData().id())
    with patch("cogs.core.reply.SLOW_UPLOAD", 20), club.calls() as made:
        answer = await ada.press(shown, routes.ExportData)
    assert (first_response(made), answer.file[0]) == (ACKNOWLEDGED, "croupier-data-1.json")


async def test_a_file_past_the_servers_limit_is_named_and_not_sent(club, ada, monkeypatch):
    usual = simcord.interactions.base_payload

    def with_a_low_limit(*args, **named):
        record, payload = usual(*args, **named)
        return record, payload | {"attachment_size_limit": 20}

    monkeypatch.setattr(simcord.interactions, "base_payload", with_a_low_limit)
    shown = await ada.run("privacy export")
    assert "could not attach `croupier-data-1.json`" in shown
    assert (shown.files, bool(shown.offers(routes.OwnData))) == ([], True)


def test_only_the_files_that_are_too_large_are_left_out():
    fits, too_large = ("a.csv", bytes(2 * MEGABYTE)), ("b.csv", bytes(2 * MEGABYTE + 1))
    screen = uploads.within(
        2 * MEGABYTE, Screen(content="Here.", file=too_large, more_files=[fits])
    )
    assert screen.files == [fits]
    assert screen.content.startswith("Here.\n⚠️ I could not attach `b.csv`. It is 3 MB, and")
    assert "Discord takes 2 MB" in screen.content
