"""A member's chips."""

from games.chips import Chips
from views.screen import Screen, notice
from views.text import chips, inert


def balance(name: str, amount: Chips | None, *, own: bool) -> Screen:
    if amount is None:
        return notice(f"**{inert(name)}** has not played here yet.")
    who = "You have" if own else f"**{inert(name)}** has"
    return notice(f"🪙 {who} **{chips(amount)}** chips.")
