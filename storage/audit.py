"""The audit's queries. They alone read every server's books at once."""

from collections.abc import AsyncIterator, Sequence

from storage import rounds
from storage.database import Row, Transaction
from storage.ledger import OF_A_CHALLENGE, OF_A_ROUND
from storage.rounds import StoredRound
from storage.supply import IN_CIRCULATION

_PAGE = 500
_WHOLE = "NOT IN (SELECT id FROM servers WHERE state = 'erasing')"  # or its rows are half gone


async def count_purses(tx: Transaction) -> int:
    return await tx.number("SELECT COUNT(*) FROM purses")


async def unbalanced_purses(tx: Transaction) -> Sequence[Row]:
    """Server, purse, balance and sum of entries, where the last two differ."""
    return await tx.all(
        f"""
        SELECT p.server_id, p.id, p.balance, COALESCE(SUM(e.amount), 0)
        FROM purses p LEFT JOIN entries e ON e.purse_id = p.id AND e.server_id = p.server_id
        WHERE p.server_id {_WHOLE} GROUP BY p.id HAVING p.balance <> COALESCE(SUM(e.amount), 0)
        """
    )


async def misvalued_purses(tx: Transaction) -> Sequence[Row]:
    """Server and purse, where the figure on the chips board is not the balance plus the stakes."""
    return await tx.all(
        f"""
        SELECT p.server_id, p.id FROM purses p LEFT JOIN (
            SELECT purse_id, SUM(staked) AS staked FROM rounds JOIN seats ON round_id = id
            WHERE status IN ('betting', 'open') GROUP BY purse_id
        ) AS felt ON felt.purse_id = p.id
        LEFT JOIN (
            SELECT account_id, SUM(held) AS held FROM challenge_players GROUP BY account_id
        ) AS put_up ON put_up.account_id = p.account_id AND p.tournament_id = 0
        WHERE p.worth <> p.balance + COALESCE(felt.staked, 0) + COALESCE(put_up.held, 0)
          AND p.server_id {_WHOLE}
        """
    )


async def misused_purses(tx: Transaction) -> Sequence[Row]:
    """Purse and reason, where a stack was used as a wallet is, or a wallet as a stack."""
    return await tx.all(
        f"""
        SELECT DISTINCT p.id, e.reason FROM purses p JOIN entries e ON e.purse_id = p.id
        WHERE p.account_id IS NOT NULL AND NOT {OF_A_ROUND}
          AND (p.tournament_id <> 0) <> (e.reason = 'stack')
        """
    )


async def pools(tx: Transaction) -> Sequence[Row]:
    """Each tournament's id, status and terms, its pool, and its entrants' buy-ins and prizes."""
    return await tx.all(
        f"""
        SELECT t.id, t.status, t.terms, MAX(p.balance), COALESCE(SUM(e.paid), 0),
               COALESCE(SUM(e.prize), 0)
        FROM tournaments t JOIN purses p ON p.account_id IS NULL AND p.tournament_id = t.id
        LEFT JOIN entrants e ON e.tournament_id = t.id WHERE t.server_id {_WHOLE} GROUP BY t.id
        """
    )


async def miscounted_servers(tx: Transaction) -> list[int]:
    """Those whose totals of chips in and out do not come to the chips that they hold."""
    rows = await tx.all(
        f"""
        SELECT server_id FROM (
            SELECT server_id, worth AS amount FROM purses WHERE {IN_CIRCULATION}
            UNION ALL SELECT server_id, -amount FROM movements
        ) AS sides WHERE server_id {_WHOLE} GROUP BY server_id HAVING SUM(amount) <> 0
        """
    )
    return [server for (server,) in rows]


async def misposted_purchases(tx: Transaction) -> list[int]:
    """Those that were not paid for exactly once, or else given back in full."""
    rows = await tx.all(
        f"""
        SELECT id FROM (
            SELECT ref AS id, amount FROM entries WHERE reason = 'purchase' AND server_id {_WHOLE}
            UNION ALL
            SELECT id, price FROM purchases WHERE state <> 'refunded' AND server_id {_WHOLE}
        ) AS sides GROUP BY id HAVING SUM(amount) <> 0
        """
    )
    return [id for (id,) in rows]


async def misposted_drops(tx: Transaction) -> list[int]:
    """Those whose entries do not come to their amount for each place taken."""
    rows = await tx.all(
        f"""
        SELECT id FROM (
            SELECT ref AS id, amount FROM entries WHERE reason = 'drop' AND server_id {_WHOLE}
            UNION ALL SELECT id, -amount * taken FROM drops WHERE server_id {_WHOLE}
        ) AS sides GROUP BY id HAVING SUM(amount) <> 0
        """
    )
    return [id for (id,) in rows]


async def unbalanced_challenges(tx: Transaction) -> list[int]:
    """Those in which one won what the other did not lose, or that are over and hold a stake."""
    rows = await tx.all(
        f"""
        SELECT c.id FROM challenges c JOIN challenge_players p ON p.challenge_id = c.id
        WHERE c.server_id {_WHOLE} GROUP BY c.id
        HAVING SUM(p.net) <> 0 OR c.status <> 'playing' AND SUM(p.held) <> 0
        """
    )
    return [id for (id,) in rows]


async def misposted_challengers(tx: Transaction) -> list[int]:
    """The accounts whose entries do not come to their challenges' results and stakes."""
    rows = await tx.all(
        f"""
        SELECT account_id FROM (
            SELECT p.account_id, e.amount FROM entries e JOIN purses p ON p.id = e.purse_id
            WHERE {OF_A_CHALLENGE} AND e.server_id {_WHOLE}
            UNION ALL
            SELECT account_id, held - net FROM challenge_players WHERE server_id {_WHOLE}
        ) AS sides GROUP BY account_id HAVING SUM(amount) <> 0
        """
    )
    return [id for (id,) in rows]


async def without_a_winner(tx: Transaction) -> set[int]:
    sql = "SELECT tournament_id FROM entrants GROUP BY tournament_id HAVING MAX(place) = 0"
    return {id for (id,) in await tx.all(sql)}


async def misposted_rounds(tx: Transaction) -> Sequence[Row]:
    """Round, purse, and how much more the ledger moved than the round's seats account for."""
    return await tx.all(
        f"""
        SELECT round_id, purse_id, SUM(amount) FROM (
            SELECT ref AS round_id, purse_id, amount FROM entries
            WHERE {OF_A_ROUND} AND server_id {_WHOLE}
            UNION ALL
            SELECT round_id, purse_id, staked - paid FROM seats WHERE server_id {_WHOLE}
        ) AS sides
        GROUP BY round_id, purse_id HAVING SUM(amount) <> 0
        """
    )


async def last_round(tx: Transaction) -> int:
    return await tx.number("SELECT COALESCE(MAX(id), 0) FROM rounds")


async def every_round(tx: Transaction) -> AsyncIterator[StoredRound]:
    for start in range(0, await last_round(tx), _PAGE):
        where = f"r.id > ? AND r.id <= ? AND r.server_id {_WHOLE}"
        sql = f"{rounds.SELECT} WHERE {where} ORDER BY r.id, s.seat"
        for round in rounds.from_rows(await tx.all(sql, start, start + _PAGE)):
            yield round
