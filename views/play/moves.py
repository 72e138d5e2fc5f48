"""The buttons of a turn.

Hit and Stand open the first row, and Deal the second. Every screen of a round has both rows, so
whether the message grows up or down, a second tap on any of the three never spends chips.
"""

from collections.abc import Callable, Mapping, Sequence

from discord import ButtonStyle

from games.chips import Chips
from games.round import Move
from games.twenty_one import DECLINE, HIT, STAND
from views.screen import Button, Field, Form
from views.text import chips

_LABELS = {DECLINE: "No insurance"}
_PAID = ButtonStyle.success


def name(move: Move) -> str:
    return _LABELS.get(move, move.name.capitalize())


def rows(
    offers: Mapping[Move, Chips],
    balance: Chips,
    action: Callable[[Move], str],
    fixed: Sequence[Move] = (HIT, STAND),
    below: Sequence[Move] = (DECLINE,),
) -> tuple[list[Button], list[Button]]:
    """The first row, which `fixed` opens whether or not they are legal, and the second's end."""

    def button(move: Move) -> Button:
        label, cost = name(move), offers.get(move, 0)
        return Button(
            f"{label} {chips(cost)}" if cost else label,
            action(move),
            ButtonStyle.primary if move in fixed else _PAID if cost else ButtonStyle.secondary,
            enabled=move in offers and cost <= balance,
        )

    others = [move for move in offers if move not in (*fixed, *below)]
    return [button(move) for move in (*fixed, *others)], [button(m) for m in below if m in offers]


def insurance_form(action: str, choices: range) -> Form:
    hint = f"{chips(choices[0])} to {chips(choices[-1])}, in steps of {chips(choices.step)}"
    return Form("Insurance", action, [Field("amount", "Insure for", hint)])
