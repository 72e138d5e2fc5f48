"""What a member may do about themselves: take a break, take their data, or be erased."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from casino import batches, erased_members, house_rules, members, proposals, roles
from casino.calendar import DAY
from casino.challenges import running as challenges
from casino.economy import shop
from casino.economy.data_files import DataFile
from casino.economy.standings import Query, source
from casino.house import Caller, Casino
from casino.refusals import NothingKept, StillPlaying
from casino.tournaments.signup import entrants, erasure
from games.chips import Chips
from games.shuffle import commitment
from storage import accounts, admin_log, ledger, privacy, rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.economy import drops, goals, standings
from storage.economy import shop as stored_shop
from storage.economy.shop import State, Ware
from storage.economy.standings import Board
from storage.ledger import Entry, Line, Reason
from storage.privacy import ErasedMember
from storage.rounds import StoredRound
from storage.tournaments import roster, tournaments

BREAKS = {"a day": DAY, "a week": 7 * DAY, "a month": 30 * DAY, "a year": 365 * DAY}
HASH_KEPT_DAYS = 30
_LISTS = (*(held.table for held in privacy.EXPORTED), "admin_log", "entries", "rounds")


async def propose_break(casino: Casino, caller: Caller, length: str) -> int:
    """Returns when the break would end."""
    async with casino.db.transaction(caller.server) as tx:
        account = await accounts.find(tx, caller.user_id) or await erased_members.find(
            tx, caller.user_id
        )
        until = max(tx.now + BREAKS[length], account.break_until if account else 0)
        await proposals.propose(casino, tx, caller.interaction_id, until=until)
        return until


async def take_break(casino: Casino, caller: Caller, proposal: int) -> int:
    async with casino.db.transaction(caller.server) as tx:
        terms = await proposals.accept(tx, proposal)
        account = await members.account_of(casino, tx, caller)
        account.break_until = max(account.break_until, terms["until"])
        await accounts.save(tx, account)
        await entrants.withdraw_everywhere(casino, tx, account)
        await challenges.withdraw(casino, tx, account)
        return account.break_until


async def _erasable(tx: Transaction, caller: Caller) -> Account:
    account = await accounts.find(tx, caller.user_id)
    if account is None:
        hashed = await erased_members.find(tx, caller.user_id)
        raise NothingKept(traced=bool(hashed or await erasure.events_kept(tx, caller.user_id)))
    if await accounts.has_stakes(tx, account):
        raise StillPlaying
    return account


async def propose_erasure(casino: Casino, caller: Caller) -> Chips:
    """Returns the chips that would be forfeited."""
    async with casino.db.transaction(caller.server) as tx:
        account = await _erasable(tx, caller)
        await proposals.propose(casino, tx, caller.interaction_id)
        return account.wallet.balance


@dataclass(frozen=True)
class Belongings:
    """What an erasure takes besides the chips."""

    roles: Sequence[int] = ()  # won or bought
    tickets: int = 0
    orders: int = 0
    events: int = 0  # that they have entered, and that are not over
    entries_kept: int = 0  # by which they will still be known


async def belongings(casino: Casino, caller: Caller) -> Belongings:
    async with casino.db.transaction(caller.server) as tx:
        account = await _erasable(tx, caller)
        role_ids = await roles.held_by(tx, account)
        bought = await stored_shop.outstanding(tx, account)
        entries = [
            await roster.entrant(tx, event, account) for event in await tournaments.unfinished(tx)
        ]
        kept = await erasure.events_kept(tx, caller.user_id, account)
    held = [one for one in bought if one.state == State.HELD]
    return Belongings(
        roles=role_ids,
        tickets=sum(one.item.kind == Ware.TICKET for one in held),
        orders=sum(one.state == State.ORDERED for one in bought),
        events=sum(not entrant.withdrawn for entrant in entries if entrant),
        entries_kept=len(kept),
    )


async def erase(casino: Casino, caller: Caller, proposal: int) -> ErasedMember:
    async with casino.db.transaction(caller.server) as tx:
        await proposals.accept(tx, proposal)
        account = await _erasable(tx, caller)
        await erasure.withdraw_and_remember(casino, tx, account)
        await challenges.withdraw(casino, tx, account)
        await ledger.post(tx, account.wallet, Entry(-account.wallet.balance, Reason.FORFEIT))
        rules = await house_rules.load(tx)
        profit = await standings.score_of(tx, source(tx, rules, Query(Board.PROFIT)), account)
        erased = ErasedMember(
            await erased_members.hash_of(tx, caller.user_id),
            max(tx.now + HASH_KEPT_DAYS * DAY, account.break_until),
            *(account.banned, account.break_until, account.daily_due_at),
            *(account.gifts_until, account.received, rules.season, max(-(profit or 0), 0)),
            goals_until=max((await goals.of(tx, [account]))[0].day_ends, account.goals_from),
            bought=await shop.close_account(casino, tx, account),
        )
        await erased_members.keep(casino, tx, erased)
        await privacy.erase(tx, account)
        return erased


async def has_entries_kept(casino: Casino, caller: Caller) -> bool:
    async with casino.db.transaction(caller.server) as tx:
        return bool(await erasure.events_kept(tx, caller.user_id))


async def export_files(casino: Casino, caller: Caller) -> AsyncIterator[bytes]:
    """Everything kept about the caller, in as many JSON files as it takes. Play goes on."""
    async with casino.db.transaction(caller.server) as tx:
        account = await accounts.find(tx, caller.user_id)
        file = DataFile(await _summary(tx, caller, account), _LISTS if account else ())
    if account:
        async for name, row in _rows(casino, caller.server, account):
            if file.is_full:
                yield file.data
                file = DataFile({})
            file.add(name, row)
    yield file.data


async def _rows(casino: Casino, server: int, account: Account) -> AsyncIterator[tuple[str, object]]:
    """Each with the name of its list in the file."""

    async def entries(tx: Transaction, after: Line | None, limit: int) -> list[Line]:
        start = after.id if after else 0
        return await ledger.statement(tx, account.wallet, start, limit, older=False)

    db = casino.db
    for held in privacy.EXPORTED:
        rows = partial(privacy.export, held=held, account=account)
        async for row in batches.read(db, server, rows):
            yield held.table, row.columns
    async for logged in batches.read(db, server, partial(admin_log.naming, account=account)):
        yield "admin_log", logged.line._asdict()
    async for entry in batches.read(db, server, entries):
        yield "entries", entry._asdict()
    async for played in batches.read(db, server, partial(rounds.own_seats, account=account)):
        yield "rounds", _round(*played)


async def _summary(tx: Transaction, caller: Caller, account: Account | None) -> dict[str, Any]:
    summary: dict[str, Any] = {
        "units": "Chips are in hundredths, and times in Unix seconds.",
        "server_id": str(caller.server),
        "events_entered_before_erasure": await erasure.events_kept(tx, caller.user_id),
        "drops_of_the_last_day": await drops.claimed_by(
            tx, await erased_members.hash_of(tx, caller.user_id)
        ),
    }
    if account is None:
        erased = await erased_members.find(tx, caller.user_id)
        return summary | {"trace": asdict(erased) | {"hash": erased.hash.hex()} if erased else None}
    details = asdict(account) | {"user_id": str(account.user_id)}
    del details["next_seed"]
    details["next_commitment"] = commitment(account.next_seed) if account.next_seed else None
    return summary | {"account": details}


def _round(stored: StoredRound, seat_numbers: Sequence[int]) -> dict[str, Any]:
    return {
        "id": stored.id,
        "game": stored.game,
        "status": stored.status,
        "moves": stored.moves,
        "server_seed": stored.seeds.server.hex() if stored.finished else None,
        "client_seed": stored.seeds.client,
        "seats": [
            {"seat": number, "bets": seat.bets, "staked": seat.staked, "paid": seat.paid}
            | {"phrase": seat.phrase, "interaction_id": str(seat.interaction_id)}
            for number, seat in zip(seat_numbers, stored.seats, strict=True)
        ],
    }
