"""The keyed hash by which an erased member is recognised, for as long as it is kept."""

import hmac

from casino.house import Casino
from storage import deadlines, privacy, servers
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.privacy import ErasedMember


def keyed_hash(key: bytes, user_id: int) -> bytes:
    return hmac.digest(key, str(user_id).encode(), "sha256")


async def hash_of(tx: Transaction, user_id: int) -> bytes:
    server = await servers.find(tx)
    return keyed_hash(server.hash_key, user_id) if server else b""


async def find(tx: Transaction, user_id: int) -> ErasedMember | None:
    return await privacy.find_erased(tx, await hash_of(tx, user_id))


async def keep(casino: Casino, tx: Transaction, erased: ErasedMember) -> None:
    id = await privacy.put_erased(tx, erased)
    await casino.scheduler.set_date(tx, Kind.ERASED_MEMBER, id, erased.keep_until)


async def expire(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        if await deadlines.take(tx, deadline.kind, deadline.ref):
            await privacy.drop_expired(tx)
