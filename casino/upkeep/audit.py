"""Proves the books from first principles: sums every purse, and replays every round."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from casino.play.rounds import replay
from games.chips import two_decimals
from games.rulebook import Rulebook
from storage import audit as books
from storage import rounds as stored_rounds
from storage.database import NO_SERVER, Database
from storage.rounds import StoredRound
from storage.tournaments.tournaments import Status, Terms


@dataclass
class Report:
    purses: int = 0
    rounds: int = 0
    faults: list[str] = field(default_factory=list)


async def audit(
    db: Database, games: Rulebook, tell: Callable[[int, int], None] = lambda done, total: None
) -> Report:
    """One transaction, so that it sees one moment even while play goes on."""
    async with db.transaction(NO_SERVER) as tx:
        report = Report(purses=await books.count_purses(tx))
        for server, purse, balance, entries in await books.unbalanced_purses(tx):
            report.faults.append(
                f"Purse {purse} of server {server} holds {two_decimals(balance)}, "
                f"but its entries add up to {two_decimals(entries)}."
            )
        for server, purse in await books.misvalued_purses(tx):
            report.faults.append(f"Purse {purse} of server {server} miscounts its stakes in play.")
        for purse, reason in await books.misused_purses(tx):
            report.faults.append(f"Purse {purse} has a {reason} entry, which is not for its kind.")
        unclaimed = await books.without_a_winner(tx)
        for id, status, terms, pool, paid, prizes in await books.pools(tx):
            done = status == Status.DONE
            agreed = Terms(**json.loads(terms))
            owed = paid - agreed.rake_on(paid) + agreed.house_prize if done else 0
            if done and id in unclaimed:  # what a correction took back, with nobody to move up
                pool, prizes = 0, prizes + pool
            if (pool, prizes) != (0 if done else paid, owed) or (
                status == Status.REFUNDED and paid
            ):
                report.faults.append(f"Tournament {id}: its pool, buy-ins and prizes do not agree.")
        for round_id, purse, excess in await books.misposted_rounds(tx):
            report.faults.append(
                f"Round {round_id}: the entries of purse {purse} are off by {two_decimals(excess)}."
            )
        for id in await books.misposted_purchases(tx):
            report.faults.append(f"Purchase {id}: its entries do not come to its price.")
        for id in await books.misposted_drops(tx):
            report.faults.append(f"Drop {id}: its entries do not come to the places taken.")
        for id in await books.unbalanced_challenges(tx):
            report.faults.append(f"Challenge {id}: its stakes and its result do not agree.")
        for id in await books.misposted_challengers(tx):
            report.faults.append(f"Account {id}: its entries do not come to its challenges.")
        for server in await books.miscounted_servers(tx):
            report.faults.append(f"Server {server}: its report's totals do not come to its chips.")
        last = await books.last_round(tx)
        async for stored in books.every_round(tx):
            tell(stored.id, last)
            report.rounds += 1
            report.faults += (f"Round {stored.id}: {fault}." for fault in _faults(games, stored))
    return report


def _faults(games: Rulebook, stored: StoredRound) -> Iterator[str]:
    if stored.status is stored_rounds.Status.VOID:
        if any(seat.paid != seat.staked for seat in stored.seats):
            yield "void, but not refunded in full"
        return
    if stored.status is stored_rounds.Status.BETTING:
        if any(seat.paid for seat in stored.seats):
            yield "undealt, but already paid"
        return
    try:
        play = replay(games, stored)
        nets = play.nets() if play.finished else None
    except Exception as error:
        yield f"does not replay ({error})"
        return
    if stored.open != (nets is None):
        yield f"marked {stored.status}, which its moves do not bear out"
    elif nets is None:
        if any(seat.paid for seat in stored.seats):
            yield "unfinished, but already paid"
    else:
        for number, (seat, net) in enumerate(zip(stored.seats, nets, strict=True), 1):
            if seat.net != net:
                yield (
                    f"seat {number} netted {two_decimals(seat.net)}, "
                    f"but the replay gives {two_decimals(net)}"
                )
