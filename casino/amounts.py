"""The one reader of amounts as people type them."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from casino.language import Language, understood
from casino.refusals import AmountFor, BadAmount, BadNumber, Flaw, OutsideLimits
from casino.typed_words import AMOUNTS, in_english
from games.chips import CHIP, Chips
from games.round import Limits

MAX_LENGTH = 32
_LONGEST_WITH_UNITS = 200
EMOJI = re.compile(r"<a?:(\w{2,32}):[0-9]{1,20}>", re.ASCII)

_SCALES = {
    word: 1_000**power
    for power, words in enumerate(
        ("", "k thousand grand", "m mil million", "b bn billion", "t trillion")
    )
    for word in words.split(" ")
}
_SHARES = {
    **dict.fromkeys(
        ("all", "all in", "all-in", "allin", "everything", "max", "maximum"), Fraction(1)
    ),
    **dict.fromkeys(("half", "1/2", "½"), Fraction(1, 2)),
    **dict.fromkeys(("min", "minimum"), Fraction(0)),
}
_SUFFIX = rf"%|e\+?(?P<exponent>[0-9]+)|{'|'.join(_SCALES)}"
_AMOUNT = re.compile(rf"\+?(?P<number>[0-9.,][0-9., ']*?) ?(?P<suffix>{_SUFFIX})")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([, '])([0-9]{2}\1)*[0-9]{3}(\1[0-9]{3})*(\.[0-9]{1,2})?")
_CONTINENTAL = re.compile(r"[1-9][0-9]{0,2}([. ])[0-9]{3}(\1[0-9]{3})*(,[0-9]{1,2})?")
_PLAIN = re.compile(r"[0-9]+|[0-9]*[.,][0-9]+")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_MARKS = str.maketrans("\u066b\u066c\u060c\u066a’−", ".,,%'-")


@dataclass(frozen=True)
class Share:
    """A part of the balance. No part at all stands for the table's minimum."""

    fraction: Fraction


Amount = Chips | Share


def plain_digits(text: str) -> str:
    """Any script's digits, and full-width letters, as ASCII."""

    def plain(letter: str) -> str:
        if letter.isdecimal():
            return str(int(letter))
        wide = "\uff01" <= letter <= "\uff5e"
        invisible = unicodedata.category(letter) == "Cf" or letter == "\ufe0f"
        return "" if invisible else chr(ord(letter) - 0xFEE0) if wide else letter

    return text if text.isascii() else "".join(map(plain, text)).translate(_MARKS)


def _without_units(words: str, currency: str) -> str:
    """Less a sign or a name for the chips, on either side."""
    own = EMOJI.sub(r" :\1: ", plain_digits(currency)).casefold()
    forms = (" ".join(form.split()) for form in own.splitlines())
    names = {"chips", "🪙", *forms, *own.split(), *re.findall(r":(\w+):", own)}
    names |= {name.removesuffix("s") + end for name in names if name for end in ("", "s")}
    names |= {"r$", "us$", *(letter for letter in words if unicodedata.category(letter) == "Sc")}
    # One that could be read as part of a number is no unit.
    usable = (
        n
        for n in names
        if n and n not in _SCALES and n not in _SHARES and not _PLAIN.search(n[0] + " " + n[-1])
    )
    unit = "|".join(map(re.escape, sorted(usable, key=len, reverse=True)))
    return re.sub(rf"^(-?)(?:(?:{unit}) ?){{1,2}}|(?: ?(?:{unit})){{1,2}}$", r"\1", words)


def parse(
    text: str, step: Chips = CHIP, *, zero: bool = False, currency: str = "", field: str = ""
) -> Amount:
    """Read `1,000`, `$50`, `1.5k`, `2e3`, `10%`, `half` and so on, in multiples of `step`."""
    if len(text.strip()) > _LONGEST_WITH_UNITS:
        raise BadAmount(text, Flaw.TOO_LONG, field)
    words = " ".join(EMOJI.sub(r" :\1: ", plain_digits(text)).casefold().split())
    bare, flaws = _without_units(words, currency), []
    readings = {language: in_english(bare, language, AMOUNTS) for language in understood()}
    # A language that knows the words goes first: `mil` is a thousand in Spanish.
    for language, reading in sorted(readings.items(), key=lambda one: one[1] == bare):
        english = bare if reading == bare else _without_units(reading, currency)
        try:
            return _read(_ungrouped(english, language), step, zero)
        except BadAmount as refusal:
            flaws.append(refusal.flaw)
            if refusal.flaw not in (Flaw.UNREADABLE, Flaw.AMBIGUOUS):
                break
    flaw = next((flaw for flaw in reversed(flaws) if flaw != Flaw.UNREADABLE), Flaw.UNREADABLE)
    raise BadAmount(text, flaw, field)


def _ungrouped(words: str, language: Language) -> str:
    """Where the decimal mark is a comma, `1.000` can only be a thousand."""
    certain = language.decimal_comma and _CONTINENTAL.fullmatch(words.lstrip("+-"))
    return words.replace(".", "") if certain else words


def _read(words: str, step: Chips, zero: bool) -> Amount:
    if len(words) > MAX_LENGTH:
        raise BadAmount(words, Flaw.TOO_LONG)
    if words in _SHARES:
        return Share(_SHARES[words])
    found = _AMOUNT.fullmatch(words.lstrip("-"))
    if not found:
        raise BadAmount(words, Flaw.UNREADABLE)
    number = _number(found["number"], found["suffix"])
    if (number == 0 and not zero) or words[0] == "-":
        raise BadAmount(words, Flaw.NOT_POSITIVE)
    if found["suffix"] == "%" and number:
        if number > 100:
            raise BadAmount(words, Flaw.OVER_100_PERCENT)
        return Share(number / 100)
    exponent = int(found["exponent"] or 0)
    if exponent >= MAX_LENGTH:
        raise BadAmount(words, Flaw.TOO_LARGE)
    amount = number * 10**exponent * _SCALES.get(found["suffix"], 1) * CHIP
    if amount % step:
        raise BadAmount(words, Flaw.NOT_WHOLE if step == CHIP else Flaw.NOT_HALVES)
    return int(amount)


def _number(digits: str, suffix: str) -> Fraction:
    # 1.000 is a thousand in half of the world and one in the rest; so is the 1,500 of 1,500k.
    if _THOUSANDS_OR_DECIMALS.fullmatch(digits) and ("." in digits or suffix):
        raise BadAmount(digits, Flaw.AMBIGUOUS)
    if _GROUPED.fullmatch(digits):
        return Fraction(re.sub("[, ']", "", digits))
    if _CONTINENTAL.fullmatch(digits):
        return Fraction(re.sub("[. ]", "", digits).replace(",", "."))
    if _PLAIN.fullmatch(digits):
        return Fraction(digits.replace(",", "."))
    raise BadAmount(digits, Flaw.UNREADABLE)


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


def choose(text: str, choices: range, balance: Chips, currency: str = "") -> Chips:
    """One of the amounts that an engine offers for a move. A share is of the largest."""
    limits, step = Limits(choices[0], choices[-1]), choices.step
    amount = parse(text, step, currency=currency, field=AmountFor.MOVE)
    return resolve(amount, AmountFor.MOVE, limits, limits.maximum, balance, step)


def exact(text: str, label: str, limits: Limits, currency: str = "") -> Chips:
    """A plain number of chips, where there is no balance for `half` to be half of."""
    amount = parse(text, zero=limits.minimum == 0, currency=currency, field=label)
    if isinstance(amount, Share):
        raise BadAmount(text, Flaw.NOT_EXACT, label)
    return resolve(amount, label, limits, 0, 0)


def whole(text: str, option: str, least: int, most: int) -> int:
    """A count that is typed in a form, such as of rounds or days."""
    for language in understood():
        words = in_english(plain_digits(text[:MAX_LENGTH]).strip().lower(), language, ("days",))
        digits = _ungrouped(re.sub(r"[\s%]|days?$|,(?=[0-9]{3})", "", words), language)
        if re.fullmatch("[0-9]+", digits) and least <= int(digits) <= most:
            return int(digits)
    raise BadNumber(option, least, most)
