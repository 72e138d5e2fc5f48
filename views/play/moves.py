"""The buttons of a turn. Hit and Stand always open the first row, and a question has it alone."""

from collections.abc import Callable, Mapping, Sequence

from discord import ButtonStyle

from casino.language import tr
from games.chips import Chips
from games.round import Move
from games.twenty_one import DECLINE, HIT, INSURANCE_PAYS, INSURE, SPLIT, STAND
from views.screen import IN_A_ROW, Button, Field, Form
from views.text import chips, either, move_name, ratio, short_chips

_ANSWERS = (DECLINE, INSURE)


def name(move: Move) -> str:
    return move_name(move.name)


def rows(
    offers: Mapping[Move, Chips],
    balance: Chips,
    action: Callable[[Move], str],
    fixed: Sequence[Move] = (HIT, STAND),
) -> tuple[list[Button], list[Button]]:
    """The first row, which `fixed` opens whether or not they are legal, and the second's end."""
    if INSURE in offers:
        fixed = _ANSWERS

    def button(move: Move) -> Button:
        cost = offers.get(move, 0)
        return Button(
            f"{name(move)} {short_chips(cost)}" if cost else name(move),
            action(move),
            ButtonStyle.success if cost and move not in fixed else ButtonStyle.primary,
            enabled=move in offers and cost <= balance,
        )

    # Split keeps to the second row, or the Double that may follow it would come under the thumb.
    first = [move for move in dict.fromkeys([*fixed, *offers]) if move != SPLIT][:IN_A_ROW]
    second = [move for move in offers if move not in first]
    return list(map(button, first)), list(map(button, second))


def question(offers: Mapping[Move, Chips]) -> str:
    """What a turn's buttons answer, where their names do not say."""
    if INSURE not in offers:
        return ""
    return tr("Insurance pays {odds} if the dealer makes blackjack.", odds=ratio(INSURANCE_PAYS))


def out_of_reach(offers: Mapping[Move, Chips], balance: Chips) -> str:
    """Why a move's button is disabled."""
    too_dear = [name(move) for move, cost in offers.items() if cost > balance]
    if not too_dear:
        return ""
    return tr(
        "You have {amount} left, too little for {moves}.",
        amount=chips(balance),
        moves=either(too_dear),
    )


def insurance_form(action: str, choices: range) -> Form:
    hint = tr(
        "{least} to {most}, in steps of {step}",
        least=chips(choices[0]),
        most=chips(choices[-1]),
        step=chips(choices.step),
    )
    return Form(tr("Insurance"), action, [Field("amount", tr("Insure for"), hint)])
