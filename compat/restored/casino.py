"""The house, its calendar and its rules."""

from typing import Any

from casino.admin.configure import Change, apply
from casino.assembly import build_casino
from casino.calendar import Calendar
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from compat.restored import endings

LONGEST_CURRENCY = 20


def assemble(casino: Casino, *args: Any, **named: Any) -> None:
    """The jobs of the casino that is built refer to it, so the two share all that they hold."""
    casino.__dict__ = vars(build_casino(*args, **named))
    endings.serve_without_discord(casino)


async def configure(casino: Casino, caller: Caller, change: Change) -> tuple[HouseRules, list[str]]:
    before, after = await apply(casino, caller, change)
    return after, list(after.changes_from(before))


def next_week(self: Calendar, at: int) -> int:
    """The same time on the clock, whatever the clocks have done meanwhile."""
    return self.at(self.day(at) + 7, self.local(at).time())
