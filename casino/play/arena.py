"""What members do in an arena.

A press reads and writes only its own player's seat. The one that ends the betting, or a step,
reads the whole table, and returns it for showing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino import admission, house_rules, members
from casino import refusals as no
from casino.house import Caller, Casino
from casino.play import arena_flow, modes, rounds, table_store
from casino.play.bets import Wanted, price_up
from casino.play.modes import ArenaSeating
from casino.play.table_flow import priced_by
from casino.play.table_state import Rank, TableState
from games.arena import MOST_PLAYERS, arena_of
from games.chips import Chips
from games.round import Bets, Game, Move, Round
from storage import deadlines, ledger, tables
from storage import rounds as stored_rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.rounds import Seat, Status, StoredRound
from storage.tables import Phase, Table

_BITS_BELOW_THE_TIME = 22  # in an id of Discord's, which counts milliseconds


class _Player(NamedTuple):
    table: Table
    account: Account
    seating: ArenaSeating


async def _player(casino: Casino, tx: Transaction, caller: Caller, table_id: int) -> _Player:
    table = await tables.find(tx, table_id)
    if table is None or table.phase == Phase.CLOSED:
        if table:  # its message still has buttons, so its last draw was lost
            casino.table_changed(tx.server, table)
        raise no.NoTable
    account, rules = await members.account_of(casino, tx, caller), await house_rules.load(tx)
    mode, game = modes.of(casino, table.tournament_id), casino.games[table.game]
    return _Player(table, account, await mode.arena_seat(tx, rules, game, account))


async def _seat(tx: Transaction, who: _Player, round_id: int | None) -> tuple[int, Seat] | None:
    return await stored_rounds.seat_of(tx, round_id or 0, who.account, who.seating.purse)


def _check_may_bet(tx: Transaction, caller: Caller, who: _Player, game: Game) -> None:
    if who.table.closing:
        raise no.NoTable
    admission.admit(tx, who.seating.rules, caller, who.account, game)
    if who.seating.by_skill or (who.seating.entrant and who.table.phase != Phase.BETTING):
        raise no.BetsClosed


@dataclass(frozen=True)
class Bettor:
    table: Table
    game: Game
    seating: ArenaSeating
    last: Bets
    balance: Chips  # counting a bet that is down


async def bettor(casino: Casino, caller: Caller, table_id: int) -> Bettor:
    async with casino.db.transaction(caller.server) as tx:
        table, account, seating = who = await _player(casino, tx, caller, table_id)
        game = casino.games[table.game]
        _check_may_bet(tx, caller, who, game)
        down = await _seat(tx, who, table.next_id)
        last = await tables.last_bets(tx, table, account) or seating.rules.least_bet(game)
        if seating.entrant and account.id not in table.expected:  # to give them time to type
            table.expect(account.id)
            await table_store.save(casino, tx, table)
    return Bettor(
        table, game, seating, last, seating.purse.balance + (down[1].staked if down else 0)
    )


async def bet(
    casino: Casino, caller: Caller, table_id: int, round_id: int, wanted: Wanted, *, adding: bool
) -> TableState | None:
    """Set the caller's bets, or with `adding` only those on the spots that are named."""
    async with casino.db.transaction(caller.server) as tx:
        table, account, seating = who = await _player(casino, tx, caller, table_id)
        if not await ledger.claim(tx, caller.interaction_id):
            return None
        if round_id != table.next_id:
            dealt_in = await _seat(tx, who, round_id)
            if (
                dealt_in
                and dealt_in[1].interaction_id
                and wanted.items() <= dealt_in[1].bets.items()
            ):
                return None  # a second tap
            # Someone who comes and goes, and just missed the deal, joins the next round.
            if dealt_in or seating.entrant or round_id != table.current_id:
                raise no.BetsClosed
        upcoming = await stored_rounds.without_seats(tx, table.next_id)
        assert upcoming
        seated = await stored_rounds.seated(tx, upcoming.id)
        game = priced_by(casino.games, upcoming, bets_down=bool(seated))
        _check_may_bet(tx, caller, who, game)
        down = await _seat(tx, who, upcoming.id) if account.id in seated else None
        number, old = down or (len(seated), None)
        if number == MOST_PLAYERS:
            raise no.TableFull(MOST_PLAYERS)
        wanted = {**old.bets, **wanted} if old and adding else wanted
        balance = seating.purse.balance + (old.staked if old else 0)
        bonus_at = rounds.bonus_at(tx, account, seating.purse)
        bets = price_up(game, seating.rules, wanted, 1, balance, bonus_at)
        seat = Seat(account, seating.purse, bets, account.phrase, caller.interaction_id)
        await rounds.place_at(tx, game, upcoming, number, seat, old)
        await tables.note_bets(tx, table, account, bets)
        if seating.entrant:
            table.expect(account.id)
        all_in = table.expected and seated.union([account.id]).issuperset(table.expected)
        first = not seated and not await deadlines.clock(tx, Kind.TABLE, table.id)
        if table.phase == Phase.BETTING and (all_in or first):
            async with table_store.changing(casino, tx, table) as flow:
                await flow.after_bet()
            return flow.state()
        await table_store.save(casino, tx, table)
    return None


def _own_round(casino: Casino, stored: StoredRound, number: int, seat: Seat) -> Round:
    """No seat's move changes another's cards, so one seat replays alone."""
    play = arena_of(casino.games.edition(stored.game, stored.rules_version))(
        [seat.bets], stored.seeds
    )
    for move in stored.moves_of(number):
        play.play(0, move)
    return play


def _chosen(table: Table, account: Account) -> Move | None:
    return next((Move(move) for id, move, _ in table.choices if id == account.id), None)


class Step(NamedTuple):
    table_id: int
    round_id: int
    number: int


async def choose(casino: Casino, caller: Caller, step: Step, move: Move) -> TableState | None:
    refusal = None
    async with casino.db.transaction(caller.server) as tx:
        table, account, _ = who = await _player(casino, tx, caller, step.table_id)
        stored = await stored_rounds.without_seats(tx, step.round_id)
        own = await _seat(tx, who, step.round_id)
        if stored is None or own is None:
            raise no.NotYourTurn(seated=False)
        if stored.id == table.current_id:
            table.expect(account.id)
        try:
            if _is_new_choice(casino, tx, who, stored, own, step.number, move):
                at = caller.interaction_id >> _BITS_BELOW_THE_TIME
                table.choices.append([account.id, move.name, at])
                table.note_action(account.id)
        except no.Refusal as error:  # raised after the commit, which notes that they are here
            refusal = error
        if not refusal and table.phase == Phase.PLAYING and arena_flow.step_is_over(table):
            async with table_store.changing(casino, tx, table) as flow:
                await flow.carry_on()
            return flow.state()
        await table_store.save(casino, tx, table)
    if refusal:
        raise refusal
    return None


def _is_new_choice(
    casino: Casino,
    tx: Transaction,
    who: _Player,
    stored: StoredRound,
    own: tuple[int, Seat],
    step: int,
    move: Move,
) -> bool:
    """False for a second tap."""
    table, account, (number, seat) = who.table, who.account, own
    if not stored.open or (stored.id, step) != (table.current_id, table.frame):
        if move not in stored.moves_of(number)[-2:] or number in stored.away:
            raise no.StepOver
        return False
    if made := _chosen(table, account):
        if made != move:
            raise no.AlreadyChosen(made.name)
        return False
    play = _own_round(casino, stored, number, seat)
    if account.id not in table.asked:
        raise no.NotAsked(finished=play.finished)
    offers = play.legal_moves(0)
    if move not in offers:
        raise no.NotLegal(move.name, [legal.name for legal in offers])
    if offers[move] > seat.purse.balance:
        bonus_at = rounds.bonus_at(tx, account, seat.purse)
        raise no.CannotAfford(offers[move], seat.purse.balance, bonus_at=bonus_at)
    return True


@dataclass(frozen=True)
class OwnSeat:
    table: Table
    game: Game
    seating: ArenaSeating
    standings: Sequence[Rank]
    rank: Rank | None
    next_bets: Bets
    seat: Seat | None = None  # in the round on show
    play: Round | None = None  # that seat's alone
    chosen: Move | None = None
    round_open: bool = False


async def own_seat(casino: Casino, caller: Caller, table_id: int) -> OwnSeat:
    async with casino.db.transaction(caller.server) as tx:
        table, account, seating = who = await _player(casino, tx, caller, table_id)
        standings = await modes.of(casino, table.tournament_id).arena_standings(tx, table)
        rank = next((one for one in standings if one.account_id == account.id), None)
        down, dealt_in = [await _seat(tx, who, id) for id in (table.next_id, table.current_id)]
        stored = await stored_rounds.without_seats(tx, table.current_id or 0)
        if (seating.entrant or (dealt_in and table.asked)) and account.id not in table.expected:
            table.expect(account.id)
            await table_store.save(casino, tx, table)
    found = table, casino.games[table.game], seating, standings, rank, down[1].bets if down else {}
    if not stored or not dealt_in or stored.status is Status.VOID:
        return OwnSeat(*found)
    play = _own_round(casino, stored, *dealt_in)
    return OwnSeat(*found, dealt_in[1], play, _chosen(table, account), stored.open)
