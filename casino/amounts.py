"""The one reader of amounts as people type them."""

import re
from dataclasses import dataclass
from fractions import Fraction

from casino.refusals import AmountFor, BadAmount, Flaw, OutsideLimits
from games.chips import CHIP, Chips
from games.round import Limits

MAX_LENGTH = 32

_SCALES = {"": 1, "k": 1_000, "m": 1_000_000}
_SHARES = {"all": Fraction(1), "max": Fraction(1), "half": Fraction(1, 2), "min": Fraction(0)}
_AMOUNT = re.compile(r"\$? ?(?P<number>[0-9.,][0-9., ]*?) ?(?P<suffix>[km%]?)")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([, ])[0-9]{3}(\1[0-9]{3})*(\.[0-9]{1,2})?")
_PLAIN = re.compile(r"[0-9]+|[0-9]*[.,][0-9]+")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


@dataclass(frozen=True)
class Share:
    """A part of the balance. No part at all stands for the table's minimum."""

    fraction: Fraction


Amount = Chips | Share


def parse(text: str, step: Chips = CHIP, *, zero: bool = False) -> Amount:
    """Read `50`, `1,000`, `$50`, `1.5k`, `10%`, `half` and the like, in multiples of `step`."""
    if len(text.strip()) > MAX_LENGTH:
        raise BadAmount(text, Flaw.TOO_LONG)
    words = " ".join(text.lower().split())
    if words in _SHARES:
        return Share(_SHARES[words])
    found = _AMOUNT.fullmatch(words.lstrip("-−"))
    if not found:
        raise BadAmount(text, Flaw.UNREADABLE)
    number = _number(text, found["number"], found["suffix"])
    if (number == 0 and not zero) or words[0] in "-−":
        raise BadAmount(text, Flaw.NOT_POSITIVE)
    if found["suffix"] == "%":
        if number > 100:
            raise BadAmount(text, Flaw.OVER_100_PERCENT)
        return Share(number / 100)
    amount = number * _SCALES[found["suffix"]] * CHIP
    if amount % step:
        raise BadAmount(text, Flaw.NOT_WHOLE if step == CHIP else Flaw.NOT_HALVES)
    return int(amount)


def _number(text: str, digits: str, suffix: str) -> Fraction:
    # 1.000 is a thousand in half of the world and one in the rest; so is the 1,500 of 1,500k.
    if _THOUSANDS_OR_DECIMALS.fullmatch(digits) and ("." in digits or suffix):
        raise BadAmount(text, Flaw.AMBIGUOUS)
    if _GROUPED.fullmatch(digits):
        return Fraction(re.sub("[, ]", "", digits))
    if _PLAIN.fullmatch(digits):
        return Fraction(digits.replace(",", "."))
    raise BadAmount(text, Flaw.UNREADABLE)


def resolve(
    amount: Amount, label: str, limits: Limits, balance: Chips, room: Chips, step: Chips = CHIP
) -> Chips:
    """An amount within the limits. A share of `balance` rounds down to them and to `room`.

    With no room for even the minimum, the answer is the minimum: the caller, who knows the
    whole price, refuses it with the right figures.
    """
    if isinstance(amount, Share):
        if amount.fraction == 0 or room < limits.minimum:
            return limits.minimum
        amount = min(int(balance * amount.fraction), room, limits.maximum) // step * step
    if not limits.minimum <= amount <= limits.maximum:
        raise OutsideLimits(label, amount, limits)
    return amount


def choose(text: str, choices: range, balance: Chips) -> Chips:
    """One of the amounts that an engine offers for a move, such as insurance."""
    limits = Limits(choices[0], choices[-1])
    return resolve(
        parse(text, choices.step), AmountFor.MOVE, limits, balance, balance, choices.step
    )


def exact(text: str, label: str, limits: Limits) -> Chips:
    """A plain number of chips, where there is no balance for `half` to be half of."""
    amount = parse(text, zero=limits.minimum == 0)
    if isinstance(amount, Share):
        raise BadAmount(text, Flaw.NOT_EXACT)
    return resolve(amount, label, limits, 0, 0)
