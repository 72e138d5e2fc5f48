"""The one round flow: stake, deal, move, settle or void, for any game and any seats."""

import logging
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property

from casino import amounts, settlement
from casino.house import Casino
from casino.refusals import CannotAfford, Refusal
from casino.settlement import Settled
from games.arena import dealt_as
from games.chips import Chips
from games.round import Game, Move, Round
from games.rulebook import Rulebook
from games.shuffle import Seeds, client_part, client_seed
from storage import deadlines, ledger, rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Deadline
from storage.ledger import Entry, Posting, Purse, Reason
from storage.rounds import Placed, Seat, Status, StoredRound

log = logging.getLogger(__name__)


@dataclass
class Dealt:
    """A stored round and its cards. Without `play` it is void, or no longer replays."""

    stored: StoredRound
    play: Round | None = None
    offers: Mapping[int, Mapping[Move, Chips]] = field(default_factory=dict)

    @property
    def open(self) -> bool:
        return self.stored.open

    def awaits(self, seat: int, step: int) -> bool:
        """Whether a button made for this seat and step is still the live one."""
        return self.play is not None and seat in self.offers and self.play.step(seat) == step


class _Past(Dealt):
    """A round that was settled earlier. It is replayed only if its cards are asked for."""

    def __init__(self, games: Rulebook, stored: StoredRound) -> None:
        self._games, self.stored, self.offers = games, stored, {}

    @cached_property
    def play(self) -> Round | None:  # type: ignore[override]
        try:
            return replay(self._games, self.stored)
        except Exception:
            log.exception("Malfunction in round %d of %s", self.stored.id, self.stored.game)
            return None


Decide = Callable[[Round], Iterable[tuple[int, Move]]]
"""Yields seats' moves. Each is played before the next is asked for."""


def replay(games: Rulebook, stored: StoredRound) -> Round:
    game = dealt_as(games.edition(stored.game, stored.rules_version), stored.dealing)
    play = game([seat.bets for seat in stored.seats], stored.seeds)
    for seat, move in stored.log:
        play.play(seat, move)
    return play


def _seeds(server_seed: bytes, seats: list[Seat]) -> Seeds:
    parts = (client_part(seat.phrase, seat.interaction_id) for seat in seats)
    return Seeds(server_seed, client_seed(parts))


async def _stake(tx: Transaction, game: Game, stored: StoredRound, seats: Sequence[Seat]) -> None:
    postings = []
    for seat in seats:
        seat.staked = game.price(seat.bets)
        stake = Entry(-sum(seat.bets.values()), Reason.STAKE, stored.id)
        fee = Entry(-game.fee(seat.bets), Reason.FEE, stored.id)
        postings.append(Posting(seat.purse, (stake, fee), in_play=seat.staked))
    await ledger.post_all(tx, postings)


async def _pay(
    tx: Transaction, stored: StoredRound, amounts: Iterable[tuple[Seat, Chips]], why: Reason
) -> None:
    postings = []
    for seat, amount in amounts:
        seat.paid = amount
        postings.append(Posting(seat.purse, [Entry(amount, why, stored.id)], in_play=-seat.staked))
    await ledger.post_all(tx, postings)


async def deal(
    casino: Casino, tx: Transaction, game: Game, server_seed: bytes, seats: list[Seat]
) -> Dealt:
    """Take the stakes and deal at once. The caller has checked that the purses cover them."""
    stored = StoredRound(0, game.name, game.version, Status.OPEN, _seeds(server_seed, seats), [])
    await rounds.create(tx, stored)
    await _stake(tx, game, stored, seats)
    stored.seats = seats
    await rounds.add_seats(tx, stored)
    return await resume(casino, tx, stored)


async def open_betting(
    tx: Transaction, game: Game, server_seed: bytes, dealing: str = ""
) -> StoredRound:
    """A round that takes its bets one by one, with its seed already fixed."""
    stored = StoredRound(0, game.name, game.version, Status.BETTING, _seeds(server_seed, []), [])
    stored.dealing, stored.shared = dealing, True
    await rounds.create(tx, stored)
    return stored


async def place(
    tx: Transaction, game: Game, stored: StoredRound, number: int, *seats: Seat
) -> None:
    """Stake seats' bets, from seat `number` on. The round's other seats need not have been read."""
    if stored.rules_version != game.version:  # changed since betting opened, with no bet down
        stored.rules_version = game.version
        await rounds.set_rules_version(tx, stored)
    await _stake(tx, game, stored, seats)
    await rounds.insert_seats(tx, stored, enumerate(seats, number))


async def take_back(tx: Transaction, stored: StoredRound, placed: Placed) -> None:
    """Give back one seat's bets. The round's other seats need not have been read."""
    await _pay(tx, stored, [(placed.seat, placed.seat.staked)], Reason.REFUND)
    await rounds.remove_seat(tx, stored, placed.number)


async def withdraw(tx: Transaction, stored: StoredRound, leaving: list[Seat]) -> None:
    await _pay(tx, stored, ((seat, seat.staked) for seat in leaving), Reason.REFUND)
    for seat in leaving:
        stored.seats.remove(seat)
    await rounds.replace_seats(tx, stored, 0)


async def close_betting(casino: Casino, tx: Transaction, stored: StoredRound) -> Dealt:
    """Deal to the seats in the order of `stored.seats`, which are numbered afresh."""
    await rounds.replace_seats(tx, stored, 0)
    stored.status, stored.seeds = Status.OPEN, _seeds(stored.seeds.server, stored.seats)
    await rounds.save(tx, stored)
    return await resume(casino, tx, stored)


async def resume(casino: Casino, tx: Transaction, stored: StoredRound) -> Dealt:
    """Rebuild a round from its record, and settle it if nobody has a move to make."""
    if stored.status is Status.SETTLED:
        return _Past(casino.games, stored)
    dealt = Dealt(stored)
    if stored.status is Status.VOID:
        return dealt
    async with _engine(tx, dealt):
        dealt.play = replay(casino.games, stored)
    await _offer_or_settle(casino, tx, dealt)
    return dealt


async def play(casino: Casino, tx: Transaction, dealt: Dealt, decide: Decide) -> None:
    """Make moves in an open round, charge for them, and settle it if they end it."""
    stored, costs = dealt.stored, []
    async with _engine(tx, dealt):
        assert dealt.play
        for seat, move in decide(dealt.play):
            payer, cost = stored.seats[seat], dealt.play.cost(seat, move)
            if cost > payer.purse.balance:
                bonus = bonus_at(tx, payer.player, payer.purse)
                raise CannotAfford(cost, payer.purse.balance, bonus_at=bonus)
            short = is_short(dealt.play, seat, payer)
            costs.append((payer, dealt.play.play(seat, move)))
            stored.add_move(seat, move, short=short)
    if not dealt.open:
        return
    raises = []
    for payer, cost in costs:
        if cost:
            payer.staked += cost
            raises.append(Posting(payer.purse, [Entry(-cost, Reason.STAKE, stored.id)], cost))
    if raises:
        await ledger.post_all(tx, raises)
        await rounds.save_seats(tx, stored)
    await _offer_or_settle(casino, tx, dealt)
    if dealt.open:
        await rounds.save(tx, stored)


def bonus_at(tx: Transaction, player: Account, purse: Purse) -> int | None:
    """A daily bonus goes to a wallet, and never to a stack."""
    return player.bonus_at(tx.now) if purse.id == player.wallet.id else None


def is_short(play: Round, number: int, seat: Seat) -> bool:
    """Whether a seat cannot pay for the moves that cost chips, which all cost the same."""
    return max(play.legal_moves(number).values()) > seat.purse.balance


def one_move(dealt: Dealt, seat: int, move: Move, amount: str | None, currency: str = "") -> Decide:
    """A player's move, for an `amount` as they typed it if the move takes one."""

    def decide(play: Round) -> Iterable[tuple[int, Move]]:
        choices = play.amounts(seat, move)
        if amount is None or choices is None:
            return [(seat, move)]
        balance = dealt.stored.seats[seat].purse.balance
        return [(seat, Move(move.name, amounts.choose(amount, choices, balance, currency)))]

    return decide


def absent(play: Round) -> Iterable[tuple[int, Move]]:
    """Plays every seat to the end by the absent-player rule."""
    while not play.finished:
        yield play.to_act[0], play.absent_move(play.to_act[0])


async def void(tx: Transaction, dealt: Dealt) -> None:
    """Give back every stake and fee. This asks nothing of the engine."""
    dealt.play, dealt.offers = None, {}
    await _close(tx, dealt.stored, Status.VOID, [seat.staked for seat in dealt.stored.seats])


async def _offer_or_settle(casino: Casino, tx: Transaction, dealt: Dealt) -> None:
    """Note the moves that are legal now. With none, the round is over, and is paid."""
    if dealt.play is None or not dealt.open:
        return
    paid = [0] * len(dealt.stored.seats)
    async with _engine(tx, dealt):
        dealt.offers = {seat: dealt.play.legal_moves(seat) for seat in dealt.play.to_act}
        for outcome in () if dealt.offers else dealt.play.outcomes():
            paid[outcome.seat] += outcome.paid
    if dealt.open and not dealt.offers:
        await _close(tx, dealt.stored, Status.SETTLED, paid)
        for tally in casino.tallies:
            await tally(tx, dealt.stored)
        for kind, follower in casino.followers.items():
            await settlement.follow(tx, kind, follower, Settled(dealt.stored, dealt.play))


async def follow_up(casino: Casino, deadline: Deadline) -> None:
    """Give a settled round to a follower that has failed on it."""
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        if due and (stored := await rounds.find(tx, deadline.ref)):
            settled = Settled(stored, replay(casino.games, stored))
            await settlement.follow(tx, deadline.kind, casino.followers[deadline.kind], settled)
    casino.scheduler.wake()  # if it has failed again, there is a new deadline to aim at


async def _close(tx: Transaction, stored: StoredRound, status: Status, paid: list[Chips]) -> None:
    stored.status = status
    reason = Reason.PAYOUT if status is Status.SETTLED else Reason.REFUND
    await _pay(tx, stored, zip(stored.seats, paid, strict=True), reason)
    await rounds.save(tx, stored)
    if any(paid):
        await rounds.save_seats(tx, stored)


@asynccontextmanager
async def _engine(tx: Transaction, dealt: Dealt) -> AsyncIterator[None]:
    """A malfunction voids all pays and plays. Keep the database out of this block."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        log.exception("Malfunction in round %d of %s", dealt.stored.id, dealt.stored.game)
        dealt.play = None
        if dealt.open:
            await void(tx, dealt)
