"""The entrants of tournaments, and the titles that they win."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields

from games.chips import Chips
from storage import accounts
from storage.accounts import Account
from storage.database import Row, Transaction, placeholders
from storage.ledger import Purse
from storage.tournaments.tournaments import Terms, Tournament, find


@dataclass
class Entrant:
    player: Account
    stack: Purse
    seat: int
    paid: Chips = 0
    entries: int = 0
    played: int = 0
    withdrawn: int = 0
    stage_number: int = 0  # of the furthest stage that they have reached
    out_after: int = 0
    place: int = 0
    prize: Chips = 0
    acted: int = 0
    missed: int = 0
    cost: int = 0
    millis: int = 0
    round_millis: int = 0
    rank_before: int = 0
    secret_round: int = 0
    points: int = 0
    ticket_id: int = 0
    ticket_paid: Chips = 0
    disqualified: int = 0  # and so withdrawn
    earlier_rank: int = 0  # with which they came through to their stage
    champion: int = 0
    title: int = 0
    team: int = 0  # the role that they joined for

    @property
    def missed_the_stage(self) -> bool:
        """They came through to it, and were away for most of its rounds."""
        return bool(self.earlier_rank) and self.missed > self.acted

    @property
    def still_in(self) -> bool:
        return not self.out_after and not self.withdrawn


_ENTRANT = [column.name for column in fields(Entrant)[2:]]
_ENTRANT_COLUMNS = (
    f"e.{', e.'.join(_ENTRANT)}, s.id, s.balance, s.worth, s.tournament_id, {accounts.COLUMNS}"
)
OWN_STACK = "s.account_id = e.account_id AND s.tournament_id = e.tournament_id"
_ENTRANTS = f"""
    SELECT {_ENTRANT_COLUMNS} FROM entrants e JOIN purses s ON {OWN_STACK}
    JOIN accounts a ON a.id = e.account_id {accounts.JOIN_WALLET}
    WHERE e.server_id = ? AND e.tournament_id = ?
"""
RANKED = "s.server_id = ? AND s.tournament_id = ? AND s.tournament_id <> 0 AND s.unranked = 0"
# Stack by stack from the index, which a CROSS JOIN keeps SQLite to.
_BY_STACK = f"""
    purses s CROSS JOIN entrants e CROSS JOIN accounts a {accounts.JOIN_WALLET}
    WHERE {OWN_STACK} AND a.id = e.account_id AND {RANKED}
"""


def _entrant(row: Row) -> Entrant:
    at = len(_ENTRANT)
    return Entrant(accounts.from_row(row[at + 4 :]), Purse(*row[at : at + 4]), *row[:at])


async def entrants(tx: Transaction, event: Tournament) -> list[Entrant]:
    return [
        _entrant(row) for row in await tx.all(f"{_ENTRANTS} ORDER BY e.seat", tx.server, event.id)
    ]


async def entrant(tx: Transaction, event: Tournament, account: Account) -> Entrant | None:
    row = await tx.first(f"{_ENTRANTS} AND e.account_id = ?", tx.server, event.id, account.id)
    return _entrant(row) if row else None


async def reached(tx: Transaction, event: Tournament, stage_number: int) -> list[Entrant]:
    """Those who play in a stage, or did: still in or not."""
    sql = f"{_ENTRANTS} AND e.stage_number >= ?"
    found = map(_entrant, await tx.all(sql, tx.server, event.id, stage_number))
    return sorted(found, key=lambda entrant: entrant.seat)  # ORDER BY would pass over the index


async def leaders(
    tx: Transaction, event: Tournament, limit: int, least_played: int = 0
) -> list[Entrant]:
    """The highest stacks of open play, among those who are still in."""
    rows = await tx.all(
        f"SELECT {_ENTRANT_COLUMNS} FROM {_BY_STACK} AND e.stage_number = 0 "
        "AND e.played >= ? ORDER BY s.worth DESC, s.id LIMIT ?",
        *(tx.server, event.id, least_played, limit),
    )
    return [_entrant(row) for row in rows]


async def of_accounts(tx: Transaction, event: Tournament, ids: Sequence[int]) -> list[Entrant]:
    """In that order."""
    if not ids:
        return []
    sql = f"{_ENTRANTS} AND e.account_id IN ({placeholders(ids)})"
    found = {
        one.player.id: one for one in map(_entrant, await tx.all(sql, tx.server, event.id, *ids))
    }
    return [found[id] for id in ids]


async def in_seat_order(
    tx: Transaction, after: Entrant | None, limit: int, *, event: Tournament
) -> list[Entrant]:
    sql, seat = f"{_ENTRANTS} AND e.seat > ? ORDER BY e.seat LIMIT ?", after.seat if after else -1
    return [_entrant(row) for row in await tx.all(sql, tx.server, event.id, seat, limit)]


async def prizes_paid(tx: Transaction, event: Tournament) -> Chips:
    return await tx.number(
        "SELECT COALESCE(SUM(prize), 0) FROM entrants "
        "WHERE server_id = ? AND tournament_id = ? AND prize > 0",
        *(tx.server, event.id),
    )


async def entered(tx: Transaction, event: Tournament) -> int:
    sql = "SELECT entered FROM tournaments WHERE server_id = ? AND id = ?"
    return await tx.number(sql, tx.server, event.id)


async def ever_entered(tx: Transaction, event: Tournament) -> int:
    """With those who have been withdrawn."""
    sql = "SELECT COUNT(*) FROM entrants WHERE server_id = ? AND tournament_id = ?"
    return await tx.number(sql, tx.server, event.id)


async def _recount(tx: Transaction, event: Tournament) -> None:
    await tx.run(
        "UPDATE tournaments SET entered = (SELECT COUNT(*) FROM entrants "
        "WHERE server_id = ? AND tournament_id = ? AND withdrawn = 0) "
        "WHERE server_id = ? AND id = ?",
        *(tx.server, event.id) * 2,
    )


async def _recount_one(tx: Transaction, event: Tournament, one: Entrant, *, is_in: bool) -> None:
    """Before their row is changed."""
    await tx.run(
        "UPDATE tournaments SET entered = entered + ? - (SELECT COUNT(*) FROM entrants "
        "WHERE tournament_id = tournaments.id AND account_id = ? AND withdrawn = 0) "
        "WHERE server_id = ? AND id = ?",
        *(int(is_in), one.player.id, tx.server, event.id),
    )


async def headcount(tx: Transaction, event: Tournament) -> tuple[int, int]:
    """How many are in, and the next free seat number."""
    ((count, seat),) = await tx.all(
        "SELECT entered, (SELECT COALESCE(MAX(seat), -1) + 1 FROM entrants "
        "WHERE server_id = t.server_id AND tournament_id = t.id) "
        "FROM tournaments t WHERE server_id = ? AND id = ?",
        *(tx.server, event.id),
    )
    return count, seat


async def anyone_playing(
    tx: Transaction, event: Tournament, *, rounds: int, cheapest: Chips, entries: int
) -> bool:
    """Whether an entrant has a round left that they can pay for, or a re-entry."""
    row = await tx.first(
        f"SELECT 1 FROM entrants e JOIN purses s ON {OWN_STACK} "
        "WHERE e.server_id = ? AND e.tournament_id = ? AND e.withdrawn = 0 "
        "AND (e.played < ? AND s.worth >= ? OR s.worth > s.balance OR e.entries < ?) LIMIT 1",
        *(tx.server, event.id, rounds, cheapest, entries),
    )
    return row is not None


async def rank(tx: Transaction, event: Tournament, chips: Chips) -> int:
    """During open play."""
    sql = f"SELECT COUNT(*) + 1 FROM purses s WHERE {RANKED} AND s.worth > ?"
    return await tx.number(sql, tx.server, event.id, chips)


async def _unrank(tx: Transaction, out: Iterable[Entrant]) -> None:
    sql = "UPDATE purses SET unranked = 1 WHERE server_id = ? AND id = ?"
    await tx.many(sql, ((tx.server, entrant.stack.id) for entrant in out))


async def save_entrants(tx: Transaction, event: Tournament, *saved: Entrant) -> None:
    if len(saved) == 1:
        await _recount_one(tx, event, saved[0], is_in=not saved[0].withdrawn)
    await tx.many(
        f"INSERT INTO entrants (server_id, tournament_id, account_id, {', '.join(_ENTRANT)}) "
        f"VALUES (?, ?, ?, {placeholders(_ENTRANT)}) "
        "ON CONFLICT (tournament_id, account_id) DO UPDATE SET "
        + ", ".join(f"{name} = excluded.{name}" for name in _ENTRANT),
        (
            (tx.server, event.id, one.player.id, *(getattr(one, name) for name in _ENTRANT))
            for one in saved
        ),
    )
    await _unrank(tx, (one for one in saved if one.withdrawn))
    if len(saved) > 1:
        await _recount(tx, event)


async def remove_entrant(tx: Transaction, event: Tournament, leaving: Entrant) -> None:
    await _recount_one(tx, event, leaving, is_in=False)
    await _unrank(tx, [leaving])
    sql = "DELETE FROM entrants WHERE server_id = ? AND tournament_id = ? AND account_id = ?"
    await tx.run(sql, tx.server, event.id, leaving.player.id)


async def remove_all_in(tx: Transaction, event: Tournament) -> list[int]:
    """Returns their accounts' ids. Those who have been withdrawn stay so."""
    leaving = [one for one in await entrants(tx, event) if not one.withdrawn]
    await _unrank(tx, leaving)
    sql = "DELETE FROM entrants WHERE server_id = ? AND tournament_id = ? AND withdrawn = 0"
    await tx.run(sql, tx.server, event.id)
    await _recount(tx, event)
    return [one.player.id for one in leaving]


async def count_round(tx: Transaction, tournament_id: int, players: Sequence[Account]) -> None:
    await tx.many(
        "UPDATE entrants SET played = played + 1 "
        "WHERE server_id = ? AND tournament_id = ? AND account_id = ? AND stage_number = 0",
        ((tx.server, tournament_id, one.id) for one in players),
    )


async def add_titles(tx: Transaction, champions: Sequence[Account], each: int = 1) -> None:
    sql = "UPDATE purses SET titles = titles + ? WHERE server_id = ? AND id = ?"
    await tx.many(sql, ((each, tx.server, account.wallet.id) for account in champions))


async def title_count(tx: Transaction, account: Account) -> int:
    sql = "SELECT titles FROM purses WHERE server_id = ? AND id = ?"
    return await tx.number(sql, tx.server, account.wallet.id)


async def entered_by(
    tx: Transaction, account: Account, limit: int
) -> list[tuple[Tournament, Entrant]]:
    """The latest first."""
    sql = "SELECT tournament_id FROM entrants WHERE server_id = ? AND account_id = ?"
    rows = await tx.all(f"{sql} ORDER BY tournament_id DESC LIMIT ?", tx.server, account.id, limit)
    return await _with_events(tx, account, rows)


async def entered_since(
    tx: Transaction, account: Account, since: int
) -> list[tuple[Tournament, Entrant]]:
    """Their entries in the events that are unfinished, or ended no earlier than `since`."""
    events = "SELECT id FROM tournaments WHERE server_id = ?"
    unfinished = "status NOT IN ('done', 'refunded')"
    rows = await tx.all(
        "SELECT tournament_id FROM entrants WHERE account_id = ? AND tournament_id IN "
        f"({events} AND {unfinished} UNION ALL {events} AND NOT {unfinished} AND ends_at >= ?) "
        "ORDER BY tournament_id",
        *(account.id, tx.server, tx.server, since),
    )
    return await _with_events(tx, account, rows)


async def _with_events(
    tx: Transaction, account: Account, ids: Sequence[Row]
) -> list[tuple[Tournament, Entrant]]:
    found = []
    for (id,) in ids:
        if (event := await find(tx, id)) and (own := await entrant(tx, event, account)):
            found.append((event, own))
    return found


async def titles(tx: Transaction, account: Account, limit: int = 2**31) -> list[str]:
    """The names of the tournaments won, the latest first."""
    rows = await tx.all(
        "SELECT terms FROM tournaments WHERE id IN (SELECT tournament_id FROM entrants "
        "WHERE server_id = ? AND account_id = ? AND title = 1 ORDER BY tournament_id DESC LIMIT ?) "
        "ORDER BY ends_at DESC",
        *(tx.server, account.id, limit),
    )
    won = (Terms(**json.loads(terms)) for (terms,) in rows)
    return [f"{terms.name} {terms.number or ''}".strip() for terms in won]
