"""The round flow, which took a transaction and the games where it now takes the casino."""

from collections.abc import Callable
from typing import Any

from casino.assembly import build_casino
from casino.house import Casino
from casino.play import grading, rounds
from casino.play.rounds import Dealt, Decide
from casino.settlement import Settled
from games.round import Game
from games.rulebook import Rulebook
from storage import rounds as stored_rounds
from storage.database import Transaction
from storage.rounds import Placed, Seat, StoredRound


def _casino(games: Rulebook) -> Casino:
    no_database: Any = None  # the round flow keeps to the transaction that it is given
    return build_casino(no_database, games)


async def deal(tx: Transaction, game: Game, server_seed: bytes, seats: list[Seat]) -> Dealt:
    return await rounds.deal(_casino(Rulebook(game)), tx, game, server_seed, seats)


async def place(
    tx: Transaction, game: Game, stored: StoredRound, seat: Seat, instead_of: int | None
) -> None:
    await stored_rounds.replace_seats(tx, stored, 0)  # which closes any gaps in their numbers
    number = len(stored.seats) if instead_of is None else instead_of
    if number < len(stored.seats):
        await rounds.take_back(tx, stored, Placed(number, stored.seats[number]))
    await rounds.place(tx, game, stored, number, seat)
    stored.seats[number : number + 1] = [seat]


async def reseat(tx: Transaction, stored: StoredRound, order: Callable[[Seat], int]) -> None:
    stored.seats.sort(key=order)
    await stored_rounds.replace_seats(tx, stored, 0)


async def close_betting(tx: Transaction, games: Rulebook, stored: StoredRound) -> Dealt:
    return await rounds.close_betting(_casino(games), tx, stored)


async def resume(tx: Transaction, games: Rulebook, stored: StoredRound) -> Dealt:
    return await rounds.resume(_casino(games), tx, stored)


async def play(tx: Transaction, dealt: Dealt, decide: Decide) -> None:
    no_games = Rulebook()  # the round has been replayed already
    await rounds.play(_casino(no_games), tx, dealt, decide)


async def grade(tx: Transaction, game: Game, stored: StoredRound) -> None:
    settled = Settled(stored, rounds.replay(Rulebook(game), stored))
    if grading.is_graded(settled):
        await grading.grade_round(tx, settled)
