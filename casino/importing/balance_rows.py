"""Judges the rows of a balance file: which can be taken, for how much, and why not as written."""

import hashlib
import re
import sys
import unicodedata
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from casino.house_rules import MAX_BALANCE
from casino.importing.found import Figure, Found, Raw
from casino.language import current, tr
from casino.refusals import CannotImport, ImportFlaw
from games.chips import CHIP, Chips, two_decimals

_SPREADSHEET_DIGITS = 15  # it turns any after these to zeros
_LONGEST = 200
_UNIT = re.compile(
    r"^'|[$€£¥₹🪙]|(chips|coins|credits)$|(?<=\d) (gold|gems|"
    r"points|tokens|dollars|bucks|cash)$"
)
_MARK = re.compile(r"[.,\uff0c\uff0e]")
_NO_SEPARATOR = re.compile("[0-9]+(e[+-]?[0-9]{1,3})?")
_EXPONENT = re.compile("[0-9][eE]")
_HUGE = Decimal(10) ** 30

# A number with a decimal point, and with a decimal comma.
_STYLES = {
    point: re.compile(
        rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:{group}[0-9]{{2,3}})*{group}[0-9]{{3}})"
        rf"(?:[{point}][0-9]+)?(?:e[+-]?[0-9]{{1,3}})?"
    )
    for point, group in ((".", "[, '’]"), (",", "[. '’]"))
}
_AS_PYTHON_READS = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}


class _Unfit(Exception):
    pass


class Remark(NamedTuple):
    where: str
    id: str
    text: str


@dataclass
class Plan:
    form: str
    digest: str
    balances: dict[int, Chips] = field(default_factory=dict)
    places: dict[int, str] = field(default_factory=dict)
    changed: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    found: Found | None = None  # without its rows
    adds: bool = False  # its figures are to be added to the members' balances

    def refuse(self, user_id: int, why: str) -> None:
        if self.balances.pop(user_id, None) is not None:
            self.refused.append(Remark(self.places[user_id], str(user_id), why))


def decimals(amount: Chips) -> str:
    return two_decimals(amount).translate(current().marks)


def read_scale(text: str) -> Fraction:
    written = "".join(text.split())
    if current().decimal_comma:
        written = re.sub(
            r"(?<=[1-9])(0{0,2})\.(?=[0-9]{3}\b)|(?<=\.000)\.", r"\1", written
        ).replace(",", ".")
    found = re.fullmatch(
        r"([0-9]{1,12}(?:\.[0-9]{1,12})?|\.[0-9]{1,12})(%|/[1-9][0-9]{0,14})?", written
    )
    if not found or not Fraction(found[1]):
        raise CannotImport(ImportFlaw.BAD_SCALE)
    return Fraction(found[1]) / (100 if found[2] == "%" else int((found[2] or "/1")[1:]))


def plan(found: Found, scale: Fraction, cap: Chips | None, *, adds: bool = False) -> Plan:
    point = _decimal_mark(found)
    bare = [raw.id for raw in found.rows if not raw.id_is_text and raw.id.isdigit()]
    # A few true ids end in zeros too. A spreadsheet does it to all of them.
    zeros_by_chance = len(bare) >= 200 and sum(map(_ends_in_zeros, bare)) <= len(bare) / 50
    result = Plan(found.form, "", found=replace(found, rows=[]), adds=adds)
    written, digest = dict[int, str](), []
    for raw in found.rows:
        notes: list[str] = []
        try:
            if raw.flaw:
                raise _Unfit(raw.flaw)
            user_id = _user_id(raw, zeros_by_chance, notes)
            value = _balance(raw, point, notes)
            digest.append(line := f"{user_id}={value.normalize()}")
            if user_id in written:
                notes.append(_repeated(result, user_id, raw, is_same=written[user_id] == line))
            else:
                written[user_id], result.places[user_id] = line, raw.where
                if adds and value < 0:
                    raise _Unfit(tr("it is negative, and adding takes no chips away"))
                amount = _chips(value, scale, cap, notes)
                if amount or not adds:
                    result.balances[user_id] = amount
                else:
                    notes.append(tr("there is nothing to add"))
        except _Unfit as why:
            result.refused.append(Remark(raw.where, raw.id[:30], sys.intern(str(why))))
        else:
            if notes:
                result.changed.append(Remark(raw.where, str(user_id), sys.intern("; ".join(notes))))
    # Of the content, so that a file saved again in another form is still the same file.
    result.digest = hashlib.sha256(" ".join(sorted(digest)).encode()).hexdigest()
    return result


def _repeated(result: Plan, user_id: int, raw: Raw, *, is_same: bool) -> str:
    """The remark on a member's second row. Where it leaves a doubt, neither row is taken."""
    if result.adds:  # two prizes, or one that is listed twice
        why = tr("this id has several rows. Put what they are to get in one")
        result.refuse(user_id, why)
        raise _Unfit(why)
    if not is_same:
        result.refuse(user_id, tr("{row} gives this id another balance", row=raw.where))
        raise _Unfit(tr("an earlier row gives this id another balance"))
    return tr("it repeats an earlier row, and counts once")


def _ends_in_zeros(digits: str) -> bool:
    return len(digits) > _SPREADSHEET_DIGITS + 1 and not digits[_SPREADSHEET_DIGITS:].strip("0")


def _user_id(raw: Raw, zeros_by_chance: bool, notes: list[str]) -> int:
    text = _tidy(raw.id)
    if re.fullmatch(r"[0-9]([.,][0-9]+)?e\+?[0-9]+|[0-9]{15,}[.,]0+", text):
        raise _Unfit(
            tr(
                "a spreadsheet has ruined this id (it was rounded as a number). Export it "
                "again, with the id column as text"
            )
        )
    found = re.fullmatch(r"""<@!?([0-9]{1,19})>|(?:'|=?")?([0-9]{15,19})"?""", text)
    if not found or not 0 < int(found[1] or found[2]) < 2**63:
        raise _Unfit(tr("this is not a Discord user id, which has 17 to 19 digits"))
    if found[2] and not raw.id_is_text and _ends_in_zeros(found[2]):
        if not zeros_by_chance:
            raise _Unfit(
                tr(
                    "a spreadsheet has ruined this id (its last digits are zeros). Export "
                    "it again, with the id column as text; if it is right, write it as "
                    "{mention}",
                    mention=f"<@{found[2]}>",
                )
            )
        notes.append(
            tr("its id ends in zeros, as if a spreadsheet had ruined it, but the rest are sound")
        )
    return int(found[1] or found[2])


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    """A full-width digit or an odd space as its ordinary form. What is invisible goes."""
    if unicodedata.category(letter) == "Cf":
        return ""
    plain = unicodedata.normalize("NFKC", letter).replace("−", "-")
    return plain if len(plain) == 1 else letter


def _tidy(text: str) -> str:
    text = text[:_LONGEST]
    return (text if text.isascii() else "".join(map(_plain, text))).strip().lower()


def _digits(text: str) -> tuple[int, str]:
    """A figure's sign, and what is left of it without the sign or a currency."""
    text = _UNIT.sub("", _tidy(text)).strip()
    negative = text.startswith(("-", "(")) or text.endswith("-")
    return -1 if negative else 1, text.strip("+-() ")


def _readings(figure: str) -> dict[str, Decimal]:
    """By decimal mark, what a figure would mean with it."""
    sign, digits = _digits(figure)
    if digits in ("infinity", "inf", "∞"):
        return dict.fromkeys(_STYLES, sign * Decimal("inf"))
    if _NO_SEPARATOR.fullmatch(digits):
        return dict.fromkeys(_STYLES, sign * Decimal(digits))
    return {
        mark: sign * Decimal(digits.translate(_AS_PYTHON_READS[mark]))
        for mark, style in _STYLES.items()
        if style.fullmatch(digits)
    }


class _Point(NamedTuple):
    mark: str  # empty if the file uses both
    proven: bool


def _decimal_mark(found: Found) -> _Point:
    """Whether 1.234 or 1,234 is the fraction, going by the figures that leave no doubt."""
    votes: set[str] = set()
    for raw in found.rows:
        for figure in raw.figures:
            if isinstance(figure, str) and _MARK.search(figure):
                readings = _readings(figure)
                votes |= readings.keys() if len(readings) == 1 else set()
    if votes:
        return _Point(next(iter(votes)) if len(votes) == 1 else "", proven=True)
    return _Point("," if found.continental else ".", proven=False)


def _number(figure: Figure, point: _Point, notes: list[str]) -> Decimal:
    if isinstance(figure, Decimal):
        if figure.is_nan():
            raise _Unfit(tr("the balance is not a number"))
        return figure
    if figure.isascii() and figure.isdigit():
        return Decimal(figure)
    readings = _readings(figure)
    if not readings:
        raise _Unfit(
            tr("the balance {text} is not a number", text=repr(figure[:30]))
            if figure
            else tr("it has no balance")
        )
    if len(set(readings.values())) > 1:
        if not point.mark or (point.mark in _tidy(figure) and not point.proven):
            raise _Unfit(
                tr(
                    "{text} could mean thousands or decimals. Write it with no separator",
                    text=figure[:30],
                )
            )
        return readings[point.mark]
    if _EXPONENT.search(figure):
        notes.append(tr("a spreadsheet may have rounded the balance {text}", text=figure[:30]))
    return next(iter(readings.values()))


def _balance(raw: Raw, point: _Point, notes: list[str]) -> Decimal:
    if raw.empty_part:
        notes.append(tr("“{column}” is empty, and counts as 0", column=raw.empty_part))
    figures = [figure for figure in raw.figures if figure != ""] or [""]
    parts = [min(max(_number(figure, point, notes), -_HUGE), _HUGE) for figure in figures]
    return (
        round(sum(parts, Decimal()), 9) if max(map(abs, parts)) < 10**18 else sum(parts, Decimal())
    )


def _chips(value: Decimal, scale: Fraction, cap: Chips | None, notes: list[str]) -> Chips:
    if value < 0:
        notes.append(tr("a negative balance becomes 0"))
        return 0
    infinite = value >= _HUGE
    top, bottom = value.as_integer_ratio()
    amount, dropped = divmod(top * scale.numerator * CHIP, bottom * scale.denominator)
    if cap is not None and (infinite or amount > cap):
        was = tr("an infinite balance") if infinite else _written(value)
        notes.append(tr("{was} is capped at {amount}", was=was, amount=decimals(cap)))
        return cap
    if infinite:
        raise _Unfit(tr("the balance is infinite. Give a cap or a scale"))
    if amount > MAX_BALANCE:
        raise _Unfit(tr("the balance is over a trillion. Give a cap or a scale"))
    if scale != 1 and value:
        notes.append(
            tr("{was} is scaled to {amount}", was=_written(value), amount=decimals(amount))
        )
    elif dropped:
        notes.append(
            tr("{was} is rounded down to {amount}", was=_written(value), amount=decimals(amount))
        )
    return amount


def _written(value: Decimal) -> str:
    return f"{value.normalize():f}".translate(current().marks)
