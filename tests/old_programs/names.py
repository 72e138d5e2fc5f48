"""Imports, patches, and records built with their old arguments."""

from datetime import UTC, datetime
from unittest.mock import patch

import casino.solo
import pytest

import casino.admin
import casino.play.solo
import cogs
import cogs.voice
from bot import create_bot
from casino.calendar import Calendar
from casino.house import Caller
from casino.refusals import CannotImport
from games.twenty_one import Reason
from storage.deadlines import Kind
from storage.ledger import Purse
from storage.tables import Table
from storage.tournaments import Entrant, Stage, Terms, Tournament
from views import house_rules, screen

assert cogs.pit.Pit is cogs.core.services.Services
assert cogs.voice.VoiceCog is cogs.voice.commands.VoiceCog
starred = {}
exec("from cogs.pit import *; from casino.admin import *; from storage.database import *", starred)
assert {"Pit", "adjust", "Clock", "Transaction"} <= starred.keys()

with patch("casino.solo.HAND_SECONDS", 1), patch("casino.admin.LOG_PAGE", 2):
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr("casino.solo.HAND_SECONDS", 3)
        assert casino.play.solo.HAND_SECONDS == 3
    assert (casino.play.solo.HAND_SECONDS, casino.admin.moderation.LOG_PAGE) == (1, 2)
assert (casino.play.solo.HAND_SECONDS, casino.admin.moderation.LOG_PAGE) == (600, 8)
with patch("casino.solo.place_key", return_value="mine"):
    assert casino.play.solo.table_key("blackjack", 0) == "mine"
assert casino.solo.place_key("baccarat", 1) == "baccarat@1"

assert (Reason.BUST, Kind.TRACE, Kind["TRACE"]) == ("bust", "trace", "trace")
assert CannotImport(reason="No.").reason == "No."
assert create_bot().pit.studio.pit.booths == {}
assert screen.confirm("?", "Yes", "mine", Caller(1, "", 2, 3)).rows[0][1].action == "mine:1:3"
assert screen.action("mine", screen.ANYONE, 7) == "mine:0:7"
assert house_rules.value("daily_bonus", 1500_00) == "1,500"

before_the_clocks_change = int(datetime(2027, 3, 26, 19, tzinfo=UTC).timestamp())
week = Calendar("Europe/Paris").next_week(before_the_clocks_change) - before_the_clocks_change
assert week == 7 * 86_400 - 3600

terms = Terms("Cup", "blackjack", "final", sealed=True, final_rounds=3)
event = Tournament(1, Purse(1), None, terms, 5, stage=Stage.OPEN)
assert (event.stage, event.sealed, terms.live_rounds) == (Stage.OPEN, True, 3)
event.stage = Stage.DONE
assert event.over and not event.sealed
entrant = Entrant(player=None, stack=Purse(2), seat=0, finalist=1)
assert entrant.finalist and entrant.has_begun and entrant.at_the_table
table = Table(1, 5, "baccarat", 2, 3, 0, None, "betting", "", 0, 0, 0, [2], ["B"], 99)
assert (table.expected, table.road, table.message_id) == ([2], ["B"], 99)
assert Table(1, 5, "baccarat", 2, 3, expected=[4]).expected == [4]
