"""Breaks, exports and erasure."""

import json
from typing import Any

from casino.economy.privacy import HASH_KEPT_DAYS
from casino.house import Caller
from games.chips import Chips
from storage.privacy import ErasedMember
from views import routes
from views.screen import Screen, confirm, notice
from views.text import lines, money, when


def ask_break(caller: Caller, until: int) -> Screen:
    text = (
        f"This shuts you out of games, bonuses and gifts here until **{when(until, 'f')}**. "
        "**Nobody can shorten it**, not even an admin. You keep your balance, and may finish a "
        "round already dealt. You are withdrawn from any tournament."
    )
    return confirm(text, "Take the break", routes.ConfirmBreak, caller)


def on_break(until: int) -> Screen:
    return notice(f"You are on a break until {when(until, 'f')}. Take care.")


def ask_erasure(caller: Caller, forfeit: Chips, currency: str = "chips") -> Screen:
    text = lines(
        "This erases your name, id, phrase and statistics in this server, and forfeits your "
        f"{money(forfeit, currency)}. **It cannot be undone.** Your rounds stay in the books, "
        "under no name.",
        f"A keyed hash of your id is kept for {HASH_KEPT_DAYS} days, or as long as a break or a "
        "ban lasts. If you return while it is kept, you get no starting balance and no second "
        "daily bonus, and the break or ban, today's gift count and any loss this season still "
        "stand.",
    )
    return confirm(text, "Erase me", routes.ConfirmErasure, caller)


def erased(erased: ErasedMember) -> Screen:
    ban = ", or until your ban is lifted if that is later" if erased.banned else ""
    return notice(f"You are erased. The keyed hash goes on {when(erased.keep_until, 'D')}{ban}.")


def export(part: dict[str, Any], number: int) -> Screen:
    text = "Here is all that I keep about you in this server." if number == 1 else f"Part {number}."
    file = f"croupier-data-{number}.json", json.dumps(part, indent=1, ensure_ascii=False).encode()
    return Screen(content=text, private=True, file=file)
