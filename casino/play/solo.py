"""Solo play: rounds whose seats are all one player's."""

import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from casino import admission, house_rules, members
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.play import modes, rounds
from casino.play.bets import Wanted, price_up
from casino.play.modes import Progress
from casino.play.rounds import Dealt
from casino.refusals import BadHandCount, NotEntered
from games.round import Game, Move, Round
from storage import accounts, deadlines, ledger
from storage import rounds as stored_rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.ledger import Purse
from storage.rounds import CutShort, Message, Seat, Status, StoredRound

HAND_SECONDS = 10 * 60


def table_key(game: str, tournament_id: int) -> str:
    """`blackjack`, or in a tournament `blackjack@12`."""
    return f"{game}@{tournament_id}" if tournament_id else game


def game_of(key: str) -> str:
    return key.partition("@")[0]


@dataclass
class SoloTable:
    """A player's table at one game, with their unfinished or latest round."""

    server: int
    game: Game
    rules: HouseRules
    player: Account
    purse: Purse
    round: Dealt | None = None
    progress: Progress | None = None
    private: bool = False
    just_dealt: bool = False
    just_moved: bool = False
    bet_not_taken: bool = False
    bonus_at: int | None = None  # 0 if it is waiting, and None if none would reach this purse

    @property
    def key(self) -> str:
        return table_key(self.game.name, self.purse.tournament_id)

    @property
    def round_id(self) -> int:
        return self.round.stored.id if self.round else 0

    @property
    def in_play(self) -> bool:
        return self.round is not None and self.round.open

    @property
    def old_news(self) -> bool:
        """Whether its round had ended before this visit."""
        return bool(self.round) and not (self.in_play or self.just_dealt or self.just_moved)

    @property
    def max_hands(self) -> int:
        return 1 if self.progress else self.game.max_hands


async def _sit_down(casino: Casino, tx: Transaction, player: Account, key: str) -> SoloTable:
    name, _, tournament_id = key.partition("@")
    game, mode = casino.games[name], modes.of(casino, int(tournament_id or 0))
    purse, rules, sealed, progress = await mode.seat(tx, await house_rules.load(tx), game, player)
    private = rules.private_hands or sealed
    bonus_at = rounds.bonus_at(tx, player, purse)
    return SoloTable(
        tx.server, game, rules, player, purse, None, progress, private, bonus_at=bonus_at
    )


async def _resume(casino: Casino, tx: Transaction, table: SoloTable, stored: StoredRound) -> None:
    for seat in stored.seats:
        seat.player, seat.purse = table.player, table.purse
    table.round = await rounds.resume(casino, tx, stored)


async def _count(casino: Casino, tx: Transaction, table: SoloTable) -> None:
    if not table.in_play:
        mode = modes.of(casino, table.purse.tournament_id)
        table.progress = await mode.progress_made(casino, tx, table.player)


@asynccontextmanager
async def visit(
    casino: Casino, caller: Caller, key: str
) -> AsyncIterator[tuple[Transaction, SoloTable]]:
    """A transaction, begun by finding the caller's table."""
    async with casino.db.transaction(caller.server) as tx:
        if stored := await stored_rounds.latest_solo(tx, caller.user_id, key):
            player = await members.welcome(casino, tx, stored.seats[0].player, caller)
        else:
            player = await members.account_of(casino, tx, caller)
        table = await _sit_down(casino, tx, player, key)
        wait = admission.too_new(tx, caller, table.rules.account_age, table.rules.member_age)
        if wait and table.bonus_at is not None:
            table.bonus_at = max(table.bonus_at, wait.until)
        # Whatever has changed since the deal, a round in play can always be finished.
        if not (stored and stored.open):
            admission.admit(tx, table.rules, caller, player, table.game)
        if stored:
            await _resume(casino, tx, table, stored)
        table.private = table.private or not admission.may_play_in(table.rules, caller)
        if stored and caller.message and _may_await_a_redraw(caller.message, stored):
            # The answer to this click is newer than anything that a redraw would show.
            await deadlines.clear_hand_redraws(tx, caller.message.message_id)
        yield tx, table


def _may_await_a_redraw(message: Message, latest: StoredRound) -> bool:
    """False in ordinary play, which spares each click a statement."""
    return latest.timed_out or latest.status is Status.VOID or latest.message != message


async def table_of(casino: Casino, tx: Transaction, stored: StoredRound) -> SoloTable:
    seat = stored.seats[0]
    table = await _sit_down(casino, tx, seat.player, table_key(stored.game, stored.tournament_id))
    await _resume(casino, tx, table, stored)
    return table


async def look(casino: Casino, caller: Caller, key: str) -> SoloTable:
    async with visit(casino, caller, key) as (_, table):
        return table


async def set_pictures(casino: Casino, caller: Caller, *, on: bool) -> None:
    """For the caller's own hands, in every game."""
    async with casino.db.transaction(caller.server) as tx:
        player = await members.account_of(casino, tx, caller)
        player.no_pictures = int(not on)
        await accounts.save(tx, player)


def _action_id(caller: Caller, key: str, after: int | None) -> int:
    """Every tap on one Deal button is the same action, under an id below any interaction's."""
    if after is None or not caller.clicked_id:
        return caller.interaction_id
    button = f"{caller.clicked_id}/{caller.user_id}/{key}/{after}"
    return -int(hashlib.sha256(button.encode()).hexdigest()[:15], 16)


async def deal(
    casino: Casino, caller: Caller, key: str, wanted: Wanted, hands: int, after: int | None = None
) -> SoloTable:
    """Bet and deal. A button gives `after`, and is good only while that is the latest round."""
    async with visit(casino, caller, key) as (tx, table):
        first_try = await ledger.claim(tx, _action_id(caller, key, after))
        if table.in_play or after not in (None, table.round_id):
            # A second tap needs no warning, since the first did deal.
            typed = after is not None and any(isinstance(one, str) for one in wanted.values())
            table.bet_not_taken = first_try or typed
            return table
        if not first_try and after is None:
            return table
        player, purse = table.player, table.purse
        admission.admit(tx, table.rules, caller, player, table.game)
        if table.progress and not table.progress.may_deal:
            return table
        if not 1 <= hands <= table.max_hands:
            raise BadHandCount(table.max_hands)
        bets = price_up(table.game, table.rules, wanted, hands, purse.balance, table.bonus_at)
        seats = [
            Seat(player, purse, bets, player.phrase, caller.interaction_id) for _ in range(hands)
        ]
        seed, player.next_seed = player.next_seed, casino.new_seed()
        await accounts.save(tx, player)
        table.round, table.just_dealt = await rounds.deal(casino, tx, table.game, seed, seats), True
        await stored_rounds.set_latest_solo(tx, player, key, table.round.stored)
        if table.in_play:
            await casino.scheduler.start_clock(tx, Kind.HAND, table.round_id, HAND_SECONDS)
            if caller.message:
                await stored_rounds.set_message(tx, table.round_id, caller.message)
        await _count(casino, tx, table)
        return table


@dataclass(frozen=True)
class Turn:
    """One decision of one seat. A button carries this, and so works at most once."""

    key: str
    round_id: int
    seat: int
    step: int

    def is_next(self, table: SoloTable) -> bool:
        dealt = table.round
        return bool(
            dealt and table.round_id == self.round_id and dealt.awaits(self.seat, self.step)
        )


async def move(
    casino: Casino, caller: Caller, turn: Turn, move: Move, amount: str | None = None
) -> SoloTable:
    """Make a move, for a typed `amount` if it takes one. A stale turn changes nothing."""
    async with visit(casino, caller, turn.key) as (tx, table):
        dealt = table.round
        if dealt is None or not turn.is_next(table) or move not in dealt.offers[turn.seat]:
            return table

        dealt.stored.message = caller.message or dealt.stored.message
        await rounds.play(
            casino, tx, dealt, rounds.one_move(dealt, turn.seat, move, amount, table.rules.currency)
        )
        table.just_moved = True
        if dealt.open:
            await casino.scheduler.start_clock(tx, Kind.HAND, turn.round_id, HAND_SECONDS)
        else:
            await deadlines.clear(tx, Kind.HAND, turn.round_id)
        await _count(casino, tx, table)
        return table


async def note_message(casino: Casino, server: int, round_id: int, message: Message) -> None:
    """Remember which message to bring up to date if the player walks away."""
    async with casino.db.transaction(server) as tx:
        await stored_rounds.set_message(tx, round_id, message)


async def time_out(casino: Casino, deadline: Deadline) -> SoloTable | None:
    """Play out an abandoned round. None if the player got there first."""
    async with casino.db.transaction(deadline.server) as tx:
        if not await deadlines.take(tx, deadline.kind, deadline.ref):
            return None
        stored = await stored_rounds.find(tx, deadline.ref)
        if stored is None or not stored.open:
            return None
        return await play_out(casino, tx, stored)


async def play_out(
    casino: Casino, tx: Transaction, stored: StoredRound, *, early: bool = False
) -> SoloTable:
    """Finish a round by the absent-player rule. Done `early`, it is not graded."""
    stored.forced_from = len(stored.log) if early else None
    table = await table_of(casino, tx, stored)
    if table.round and table.in_play:
        stored.timed_out = True
        await rounds.play(casino, tx, table.round, rounds.absent)
    await ended_by_the_house(casino, tx, stored)
    await _count(casino, tx, table)
    return table


async def ended_by_the_house(casino: Casino, tx: Transaction, stored: StoredRound) -> None:
    """Stop the round's clock, and have its message show how it ended."""
    await deadlines.clear(tx, Kind.HAND, stored.id)
    if stored.message:
        await casino.scheduler.set_date(tx, Kind.HAND_REDRAW, stored.id, tx.now)


async def table_to_redraw(casino: Casino, deadline: Deadline) -> SoloTable | None:
    """With the round that the house ended. None if its player has clicked since, or is gone."""
    async with casino.db.transaction(deadline.server) as tx:
        if not await deadlines.clock(tx, deadline.kind, deadline.ref):
            return None
        stored = await stored_rounds.find(tx, deadline.ref)
        if stored is None or stored.message is None:  # which erasing its player forgets
            return None
        try:
            return await table_of(casino, tx, stored)
        except NotEntered:
            return None


async def play_out_all(casino: Casino, tx: Transaction, tournament_id: int) -> list[SoloTable]:
    """Cut short every open round of one tournament, or with 0 those staked from wallets."""
    why = CutShort.EVENT_OVER if tournament_id else CutShort.RESET
    return [
        await play_out(casino, tx, replace(stored, cut_short=why), early=True)
        for stored in await stored_rounds.unfinished(tx)
        if stored.tournament_id == tournament_id
    ]


async def recent(
    casino: Casino, caller: Caller, game: str, limit: int, *, own_seats: bool = False
) -> list[Round]:
    """The caller's latest rounds of a game, oldest first.

    `own_seats` is for a game whose cards are the same whoever else has bet.
    """
    async with casino.db.transaction(caller.server) as tx:
        account = await accounts.find(tx, caller.user_id)
        if account is None:
            return []
        found = await stored_rounds.finished_by(tx, account, limit, game, own_seats=own_seats)
    return [
        rounds.replay(casino.games, stored) for stored in found if stored.status is Status.SETTLED
    ]
