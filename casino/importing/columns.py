"""Which columns, or keys, hold the id and the balance. Where there is a doubt, the admin picks."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from casino.language import marktr, tr
from casino.refusals import CannotImport, ImportFlaw

LONGEST_NAME = 100
_MOST_NAMED = 12

# Names as lower-case letters and digits. The ids are in order, the most telling first.
IDS = (  # noqa: SIM905
    "userid discordid discorduserid discorduseruserid memberid playerid snowflake uid user "
    "member mention player id"
).split()
_ID = re.compile(r"[0-9]{15}|<@!?[0-9]+>|[0-9][eE]\+?1[6-9]")
_SERVER = re.compile("(discord)?(guild|server)(id)?|gid")
_MONEY = "(balance|bal|cash|money|coins|chips|credits|amount)"
_TOTAL = re.compile(f"total{_MONEY}?|networth")
_IN_HAND = re.compile(
    f"(user|member|current)?((wallet|pocket|purse|cash){_MONEY}?|(?!amount){_MONEY}|currencyamount)"
)
_BANKED = re.compile(f"{_MONEY}?(in)?(bank(ed|users|account)?|savings|vault|deposits?){_MONEY}?")
_OUTER = re.compile(
    r"^((eco|economy|balances?|money|currency|funds|data|value|json|keyv|_id|account|profile"
    r"|(user|member|guild|server)s?)\.)+",
    re.IGNORECASE,
)
_PERHAPS = re.compile("amount|currency|points")
_PRIZE = re.compile("prizes?|winnings")
# A name is judged by its first word and its last: lastDaily, created_at, bank limit.
_NO_BALANCE_FIRST = re.compile("last|next|max")
_NO_BALANCE_LAST = re.compile(
    "(rank|ranking|position|place|level|lvl|xp|exp|experience|streak|win|loss|losse|message|id"
    "|index|row|no|nr|v|version|discriminator|at|date|time|timestamp|cooldown|daily|weekly|monthly"
    "|limit|space|capacity)s?|#|№|rang|platz|stufe|puesto|posición|nivel|niveau|posição|nível"
    "|ранг|место|уровень|опыт"
)


class Picks(NamedTuple):
    """As the admin typed them: by name or by number, and the balance's parts joined with `+`."""

    id: str | None = None
    balances: str | None = None


OWN_KEY, BARE = marktr("the keys"), marktr("the values")  # what JSON has in place of columns


class Columns(NamedTuple):
    id: int
    balances: list[int]
    servers: list[int]
    parts: list[int]  # of a total, for a row that lacks it

    def describe(self, form: str, names: Sequence[str]) -> str:
        names = [tr(name) if name in (OWN_KEY, BARE) else name for name in names]
        added, parts = (
            " + ".join(names[at] for at in which) for which in (self.balances, self.parts)
        )
        added = tr("{column}, which is {parts}", column=added, parts=parts) if parts else added
        told = tr(
            "{form}, with ids in “{ids}” and balances in “{balances}”",
            form=form,
            ids=names[self.id],
            balances=added,
        )
        only = (tr("this server's rows only by {column}", column=names[at]) for at in self.servers)
        return ", ".join((told, *only))

    def left_out(self, names: Sequence[str], numeric: Collection[int]) -> list[str]:
        used = {self.id, *self.balances, *self.servers, *self.parts}
        return [names[at] for at in sorted({*numeric} - used)]


def key(name: str) -> str:
    name = re.sub(r"\([^()]*\)", "", unicodedata.normalize("NFKC", name[:LONGEST_NAME]))
    return re.sub(r"[\W_]", "", name.lower())


def id_like(cell: str) -> bool:
    return bool(_ID.search(cell, 0, LONGEST_NAME))


number_like = re.compile(
    r"\W{0,4}\d[\d\W]{0,40}([eE][+-]?\d+|[kKmMbB]|chips|coins|credits|(?<= )[^\W\d]{1,12})?"
).fullmatch


def is_server(name: str) -> bool:
    return bool(_SERVER.fullmatch(key(name)))


def is_ours(cell: str, server: int) -> bool:
    return re.findall("[0-9]+", cell[:LONGEST_NAME]) == [str(server)]


def _named(names: Sequence[str], pattern: re.Pattern[str]) -> list[int]:
    """`economy.wallet` is a wallet, where `daily.amount` is no amount of a balance."""
    return [
        at
        for at, name in enumerate(names)
        if pattern.fullmatch(key(name)) or pattern.fullmatch(key(_OUTER.sub("", name)))
    ]


def is_money(name: str) -> bool:
    return any(_named([name], pattern) for pattern in (_TOTAL, _IN_HAND, _BANKED, _PERHAPS))


def is_no_balance(name: str) -> bool:
    """Whether a column of numbers is plainly something else, such as a rank or a time."""
    spaced = re.sub(r"\([^()]*\)|(?<=[a-z])(?=[A-Z])", " ", name[:LONGEST_NAME])
    words = re.findall(r"[^\W_]+|[#№]", spaced.lower()) or [""]
    return bool(_NO_BALANCE_FIRST.fullmatch(words[0]) or _NO_BALANCE_LAST.fullmatch(words[-1]))


def _listed(names: Sequence[str], places: Collection[int]) -> str:
    return ", ".join(names[at][:30] for at in sorted(places)[:_MOST_NAMED])


def _picked(names: Sequence[str], text: str) -> int:
    text = text.strip()
    found = [at for at, name in enumerate(names) if name == text]
    found = found or [at for at, name in enumerate(names) if key(name) == key(text) != ""]
    if not found and re.fullmatch("[1-9][0-9]{0,2}", text) and int(text) <= len(names):
        return int(text) - 1
    if len(found) != 1:
        raise CannotImport(
            ImportFlaw.NO_SUCH_COLUMN, [text[:30], _listed(names, range(len(names)))]
        )
    return found[0]


def choose(
    names: Sequence[str],
    ids: Sequence[int],
    numeric: Collection[int],
    picks: Picks,
    adds_up: Callable[[int, list[int]], bool],
) -> Columns:
    """`ids` says how many of each column's first rows look like an id."""
    keys, servers = list(map(key, names)), _named(names, _SERVER)
    servers = [at for at in servers if ids[at] or at in numeric][:2]
    id = _picked(names, picks.id) if picks.id else _id(names, keys, ids, servers)
    free = {at for at in numeric if at not in (id, *servers) and not ids[at]}
    if picks.balances:
        parts = [picks.balances] if picks.balances in names else re.split("[+,]", picks.balances)
        return Columns(id, sorted({_picked(names, part) for part in parts}), servers, [])

    total, banked = _named(names, _TOTAL), _named(names, _BANKED)
    in_hand = [at for at in _named(names, _IN_HAND) if at not in (*banked, *total)]
    if sorted(keys[at] for at in in_hand) == ["balance", "currencyamount"]:  # Nadeko's bank
        in_hand, banked = [keys.index("currencyamount")], [keys.index("balance")]
    prizes = [at for at in _named(names, _PRIZE) if at in free]
    is_of_results = bool(prizes) and "points" in keys  # whose points are no chips
    if not in_hand and not is_of_results:
        in_hand = _named(names, _PERHAPS)
    known = in_hand + banked
    if len(total) == 1 and (not known or adds_up(total[0], known)):
        return Columns(id, total, servers, known)
    if not total and len(in_hand) == 1 and len({keys[at] for at in banked}) == len(banked):
        return Columns(id, known, servers, [])
    unsure = free | {*total, *known}
    if len(unsure) == 1:
        return Columns(id, list(unsure), servers, [])
    in_doubt = [at for at in unsure if not is_no_balance(names[at])]
    if len(prizes) == 1 and in_doubt == prizes:  # beside a place, say
        return Columns(id, prizes, servers, [])
    if not unsure:
        raise CannotImport(ImportFlaw.NO_COLUMNS)
    raise CannotImport(ImportFlaw.WHICH_BALANCES, [_listed(names, unsure)])


def _id(names: Sequence[str], keys: list[str], ids: Sequence[int], servers: list[int]) -> int:
    named = [at for name in IDS for at, key in enumerate(keys) if key == name]
    likely = [at for at, count in enumerate(ids) if count and at not in servers]
    if named and (any(ids[at] for at in named) or not likely):
        return max(named, key=ids.__getitem__)
    if len(likely) > 1:
        raise CannotImport(ImportFlaw.WHICH_IDS, [_listed(names, likely)])
    if not likely:
        raise CannotImport(ImportFlaw.NO_COLUMNS)
    return likely[0]


def sums_agree(rows: Sequence[tuple[str, Sequence[str]]]) -> bool:
    """Whether a total is the sum of its parts, going by the rows with plain numbers."""
    plain = re.compile(r"-?[0-9]{1,18}(\.[0-9]+)?").fullmatch
    return all(
        abs(float(total) - sum(float(part or 0) for part in parts)) < 1
        for total, parts in rows
        if plain(total) and any(parts) and all(plain(part or "0") for part in parts)
    )
