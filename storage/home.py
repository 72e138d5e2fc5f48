"""What a member has under way. Neither query reads their past rounds or events."""

from collections.abc import Sequence

from storage.accounts import Account
from storage.database import Transaction, placeholders


async def hands_in_play(tx: Transaction, player: Account, games: Sequence[str]) -> list[str]:
    """Those of the games in which they have a solo round to finish."""
    rows = await tx.all(
        "SELECT p.game FROM places p WHERE p.server_id = ? AND p.account_id = ? "
        f"AND p.game IN ({placeholders(games)}) "
        "AND (SELECT status FROM rounds WHERE id = p.round_id) = 'open' ORDER BY p.game",
        tx.server,
        player.id,
        *games,
    )
    return [game for (game,) in rows]


async def still_in(tx: Transaction, player: Account, tournament_ids: Sequence[int]) -> set[int]:
    """Those of the tournaments that they have entered, and are not out of."""
    # The sums keep SQLite to the primary key.
    rows = await tx.all(
        "SELECT tournament_id FROM entrants "
        f"WHERE tournament_id IN ({placeholders(tournament_ids)}) "
        "AND account_id = ? AND server_id + 0 = ? AND withdrawn + 0 = 0 AND out_after = 0",
        *(*tournament_ids, player.id, tx.server),
    )
    return {tournament_id for (tournament_id,) in rows}
