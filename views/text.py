"""Chips, names and times as players read them."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Context, Decimal
from itertools import chain, zip_longest

from casino.amounts import EMOJI
from casino.language import ENGLISH, audience, current, figure, marktr, marktrn, tr, trc, trn
from games.chips import CHIP, Chips, Odds
from games.round import Bets, Game, Limits
from games.twenty_one import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:/@.+-]")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")  # letters and signs that draw nothing
# The invisible characters that stay: joiners within words and emoji, and the tags of a flag.
_NEEDED = re.compile(r"(?<=\S)[\u200c\u200d](?=\S)|\U0001f3f4[\U000e0020-\U000e007f]{1,8}")


_COUNTED = {
    "round": marktrn("{n} round", "{n} rounds"),
    "day": marktrn("{n} day", "{n} days"),
    "hour": marktrn("{n} hour", "{n} hours"),
    "minute": marktrn("{n} minute", "{n} minutes"),
    "point": marktrn("{n} point", "{n} points"),
    "title": marktrn("{n} title", "{n} titles"),
    "event": marktrn("{n} event", "{n} events"),
    "player": marktrn("{n} player", "{n} players"),
    "time": marktrn("{n} time", "{n} times"),
}
_MOVES = {
    HIT.name: marktr("Hit"),
    STAND.name: marktr("Stand"),
    DOUBLE.name: marktr("Double"),
    SPLIT.name: marktr("Split"),
    INSURE.name: marktr("Insure"),
    DECLINE.name: marktr("No insurance"),
}
_MILLION = 1_000_000 * CHIP
_CHIPS = "chips"  # the currency that is translated
_PLURAL = 1  # among a currency's forms


def chips(amount: Chips) -> str:
    """`1,000` or `7.50`."""
    whole, hundredths = divmod(abs(amount), CHIP)
    written = f"{'−' if amount < 0 else ''}{whole:,}" + (f".{hundredths:02}" if hundredths else "")
    return written.translate(current().marks)


def short_chips(amount: Chips) -> str:
    """For a button, which has no room for millions: `5,000`, `2.5M` or `≈123M`."""
    if amount < _MILLION:
        return chips(amount)
    millions = Decimal(amount) / _MILLION
    rounded = Context(prec=3).normalize(millions)
    written = f"{rounded:,f}M".translate(current().marks)
    return written if rounded == millions else f"≈{written}"


def ratio(odds: Odds) -> str:
    return str(odds).translate(current().marks)


def percent(share: float, places: int) -> str:
    return tr("{number}%", number=figure(100 * share, places))


def signed(amount: Chips) -> str:
    return f"+{chips(amount)}" if amount > 0 else chips(amount)


def span(limits: Limits) -> str:
    return tr("{least} to {most}", least=chips(limits.minimum), most=chips(limits.maximum))


def count(number: int, noun: str) -> str:
    """To stand alone, or in a list. A sentence has plurals of its own."""
    return trn(*_COUNTED.get(noun, (f"{{n}} {noun}", f"{{n}} {noun}s")), number)


def subhead(text: str) -> str:
    return f"### {text}"


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def either(choices: Sequence[str]) -> str:
    *others, last = choices
    return tr("{first} or {last}", first=", ".join(others), last=last) if others else last


def and_more(names: Sequence[str], most: int) -> str:
    """The first few, and a count of the rest."""
    first, rest = ", ".join(names[:most]), len(names) - most
    return (
        trn("{names} and {n} more", "{names} and {n} more", rest, names=first)
        if rest > 0
        else first
    )


def spot_name(label: str) -> str:
    return trc("spot", label)


def option_name(option: str) -> str:
    """As the reader's Discord shows it."""
    return f"`{trc('option', option)}`"


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def plain(text: str, limit: int = 32) -> str:
    """Someone's text on one line, for the places where Discord renders no markup."""
    text = " ".join(_BLANKS.sub(" ", text).split())
    needed = {at for found in _NEEDED.finditer(text) for at in range(*found.span())}
    visible = "".join(
        letter
        for at, letter in enumerate(text)
        if at in needed or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    if all(unicodedata.category(letter) in ("Cf", "Mn", "Me", "Zs") for letter in visible):
        return "?"
    visible = visible if len(visible) <= limit else visible[: limit - 1] + "…"
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in visible):
        # Right-to-left text would otherwise drag the figures beside it out of order.
        return f"\N{FIRST STRONG ISOLATE}{visible}\N{POP DIRECTIONAL ISOLATE}"
    return visible


def inert(text: str, limit: int = 32) -> str:
    """Someone's text, which can neither format, link nor mention."""
    return _MARKUP.sub(r"\\\g<0>", plain(text, limit)).replace("@", "@\N{ZERO WIDTH SPACE}")


def name(text: str, limit: int = 32) -> str:
    """A stored name. An erased member has none, nor has one imported and not yet seen."""
    return inert(text, limit) if text else tr("A member")


def _drawn(form: str) -> str:
    """A currency as an admin typed it. A server's emoji is drawn, and all else is inert."""
    parts = re.split(f"({EMOJI.pattern})", form, flags=re.ASCII)
    words = (inert(part) if part.strip() else "" for part in parts[::3])
    return " ".join(filter(None, chain(*zip_longest(words, parts[1::3]))))


def _form(currency: str, which: int = _PLURAL) -> str:
    """That form of its name, or the last that the admin gave."""
    return currency.split("\n")[: which + 1][-1]


def currency_name(currency: str) -> str:
    """In the plural. With an amount, use `money`."""
    return tr("chips") if currency == _CHIPS else _drawn(_form(currency))


def currency_forms(currency: str) -> str:
    """Every form that the admin gave: `coin/coins`."""
    return tr("chips") if currency == _CHIPS else "/".join(map(_drawn, currency.split("\n")))


def currency_heading(currency: str) -> str:
    return tr("Chips") if currency == _CHIPS else currency_name(currency)


def _undrawn(form: str) -> str:
    return plain(EMOJI.sub("", form).strip() or EMOJI.sub(r"\1", form))


def plain_currency(currency: str) -> str:
    """For a footer, where Discord draws no emoji of a server's."""
    return tr("chips") if currency == _CHIPS else _undrawn(_form(currency))


def money(amount: Chips, currency: str, *, in_footer: bool = False) -> str:
    """`**5** coins` and `**1** coin`, or `**1** × coins` where the admin gave no singular."""
    whole = 2 if amount % CHIP else abs(amount) // CHIP  # a fraction takes the form for two
    written = chips(amount) if in_footer else f"**{chips(amount)}**"
    if currency == _CHIPS:
        return trn("{amount} chip", "{amount} chips", whole, amount=written)
    form = _form(currency, audience.get().server.plural_form(whole))
    is_a_word = any(map(str.islower, EMOJI.sub("", form)))  # and not a sign, such as DKP or 💎
    times = "× " if whole == 1 and form == currency and is_a_word else ""
    return f"{written} {times}{_undrawn(form) if in_footer else _drawn(form)}"


def when(at: int, style: str = "R") -> str:
    """Discord shows this in each reader's own zone: R is relative, f a date and time."""
    return f"<t:{at}:{style}>"


def medal(rank: int) -> str:
    return _MEDALS.get(rank, f"`{rank:>2}`")


def given_away(millionths: int, millis: int) -> str:
    """An entrant's score by skill."""
    seconds = figure(millis / 1_000, 2)
    if not millionths:
        return tr("no mistakes, {seconds} s", seconds=seconds)
    return tr(
        "{bets} bets given away, {seconds} s", bets=figure(millionths / 1e6, 3), seconds=seconds
    )


def move_name(move: str) -> str:
    return tr(_MOVES.get(move) or move.capitalize())


def mid_sentence(label: str) -> str:
    """Another language may need its capitals."""
    return label.lower() if current() is ENGLISH else label


def on_spots(game: Game, bets: Bets) -> str:
    """`**10**, **5** on Push 22`."""
    told = []
    for name, stake in bets.items():
        spot, amount = game.spot(name), f"**{chips(stake)}**"
        told.append(
            amount
            if spot.required
            else tr("{amount} on {spot}", amount=amount, spot=spot_name(spot.label))
        )
    return ", ".join(told)
