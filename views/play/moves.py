"""The buttons of a turn.

Hit and Stand open the first row, and Deal the second. Every screen of a round has both rows, and a
move that spends chips has a place that no other move takes. So whether the message grows up or
down, a second tap never spends chips on something else.
"""

from collections.abc import Callable, Mapping, Sequence

from discord import ButtonStyle

from casino.language import tr
from games.chips import Chips
from games.round import Move
from games.twenty_one import DECLINE, HIT, STAND
from views.screen import Button, Field, Form
from views.text import chips, move_name

_PAID = ButtonStyle.success


def name(move: Move) -> str:
    return move_name(move.name)


def rows(
    offers: Mapping[Move, Chips],
    balance: Chips,
    action: Callable[[Move], str],
    fixed: Sequence[Move] = (HIT, STAND),
    below: Sequence[Move] = (DECLINE,),
    in_order: Sequence[Move] = (),
) -> tuple[list[Button], list[Button]]:
    """The first row, which `fixed` opens whether or not they are legal, and the second's end.

    A move of `in_order` that is not legal keeps its place if a later one is.
    """

    def button(move: Move) -> Button:
        label, cost = name(move), offers.get(move, 0)
        return Button(
            f"{label} {chips(cost)}" if cost else label,
            action(move),
            ButtonStyle.primary if move in fixed else _PAID if cost else ButtonStyle.secondary,
            enabled=move in offers and cost <= balance,
        )

    placed = [move for at, move in enumerate(in_order) if offers.keys() & in_order[at:]]
    others = [*placed, *(move for move in offers if move not in (*fixed, *below, *placed))]
    return [button(move) for move in (*fixed, *others)], [button(m) for m in below if m in offers]


def insurance_form(action: str, choices: range) -> Form:
    hint = tr(
        "{least} to {most}, in steps of {step}",
        least=chips(choices[0]),
        most=chips(choices[-1]),
        step=chips(choices.step),
    )
    return Form(tr("Insurance"), action, [Field("amount", tr("Insure for"), hint)])
