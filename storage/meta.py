"""A few facts about the bot itself, which belong to no server."""

from storage.database import Transaction


async def get(tx: Transaction, name: str) -> str | None:
    row = await tx.first("SELECT value FROM meta WHERE name = ?", name)
    return str(row[0]) if row else None


async def put(tx: Transaction, name: str, value: str) -> None:
    await tx.run(
        "INSERT INTO meta (name, value) VALUES (?, ?) "
        "ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        *(name, value),
    )
