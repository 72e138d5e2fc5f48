"""The words for what is wrong in one box of a form, by the name that the box has there."""

from casino import refusals as no
from casino.language import figure, tr
from views.text import inert, sentences, span


def in_box(label: str, why: no.Refusal) -> str:
    return sentences(f"**{tr(label)}**:", _what_is_wrong(why))


def _what_is_wrong(why: no.Refusal) -> str:
    match why:
        case no.BadAmount(text, no.Flaw.AMBIGUOUS):
            return tr(
                "“{text}” could mean thousands or decimals. Write it like `1000` or `1.5k`.",
                text=inert(text, 20),
            )
        case no.BadAmount(text):
            return tr(
                "I cannot use “{text}”. Give a whole amount, such as `50`, `1,000` or `1.5k`.",
                text=inert(text, 20),
            )
        case no.OutsideLimits(_, _, limits):
            return tr("Give an amount from {limits}.", limits=span(limits))
        case no.BadNumber(_, least, most):
            return tr(
                "Give a whole number from {least} to {most}.",
                least=figure(least),
                most=figure(most),
            )
        case no.TooLong(_, longest):
            return tr("Use 1 to {longest} characters.", longest=longest)
    raise TypeError(f"{why!r} is not about a box")
