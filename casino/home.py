"""What is waiting for a member. Looking writes nothing, and opens no account."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino import admission, erased_members, house_rules
from casino.economy import goals as all_goals
from casino.economy import missions, puzzle, wallet
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.refusals import Refusal, WrongChannel
from casino.tournaments.signup import regulars
from games.chips import Chips
from games.puzzles import POSITIONS
from games.round import Game
from storage import accounts, home, tables
from storage.accounts import Account
from storage.database import Transaction
from storage.economy import shop
from storage.economy.goals import Goals
from storage.economy.shop import Purchase
from storage.ledger import Purse
from storage.tables import Table
from storage.tournaments import tournaments
from storage.tournaments.tournaments import Status, Tournament

_ORDERS_TOLD = 2  # at one look


class Tally(NamedTuple):
    done: int
    of: int


class NextEvent(NamedTuple):
    event: Tournament
    entered: bool


@dataclass(frozen=True)
class Waiting:
    rules: HouseRules
    name: str
    balance: Chips
    games: Sequence[Game]  # that are open
    is_new: bool = False
    shut_out: Refusal | None = None  # of anything that wins or spends chips
    elsewhere: Refusal | None = None  # if games are not played in this channel
    hands: Sequence[Game] = ()  # in which they have a round to finish
    has_stakes: bool = False
    bonus: Chips = 0  # that they can collect now
    no_bonus: Refusal | None = None  # why there is none
    no_gifts: Refusal | None = None  # why they may not give
    puzzle: Tally | None = None  # None if it is not theirs to do, as with missions
    missions: Tally | None = None
    new_achievements: int = 0
    tables: Sequence[Table] = ()
    next_event: NextEvent | None = None
    series_news: regulars.Part | None = None
    settled_orders: Sequence[Purchase] = ()  # of which they have not been told

    @property
    def may_play(self) -> bool:
        return not (self.shut_out or self.elsewhere)

    @property
    def is_broke(self) -> bool:
        prices = [game.price(self.rules.least_bet(game)) for game in self.games]
        return bool(prices) and self.balance < min(prices) and not self.has_stakes

    @property
    def puzzle_pays(self) -> Chips:
        """For a right answer, or 0 if none is left to give today."""
        left = self.puzzle and self.puzzle.done < self.puzzle.of
        return puzzle.pay(self.rules) if left else 0


def open_games(games: Iterable[Game], rules: HouseRules) -> list[Game]:
    return [game for game in games if game.name not in rules.closed_games]


async def waiting_for(casino: Casino, caller: Caller) -> Waiting:
    async with casino.db.transaction(caller.server) as tx:
        rules = await house_rules.load(tx)
        player = await accounts.find(tx, caller.user_id) or await _unopened(tx, rules, caller)
        if player.starting_chips_due and not player.banned:  # paid at whatever they press next
            player.wallet = Purse(player.wallet.id, rules.starting_chips, rules.starting_chips)
        bonus, no_bonus = await _bonus(casino, tx, rules, caller, player)
        shut_out = _refusal(admission.check_standing, tx, rules, caller, player)
        has_stakes = player.wallet.worth > player.wallet.balance
        names = [game.name for game in casino.games]
        hands = await home.hands_in_play(tx, player, names) if has_stakes else []
        (goals,) = await all_goals.of_today(tx, rules, [player])
        has_goals = not shut_out and tx.now >= player.goals_from
        return Waiting(
            rules,
            caller.name,
            player.wallet.balance,
            open_games(casino.games, rules),
            is_new=not player.id or bool(player.starting_chips_due),
            shut_out=shut_out,
            elsewhere=None
            if admission.may_play_in(rules, caller)
            else WrongChannel(rules.channels),
            hands=[casino.games[name] for name in hands],
            has_stakes=has_stakes,
            bonus=bonus,
            no_bonus=no_bonus,
            no_gifts=_refusal(wallet.check_giver, tx, rules, caller, player),
            puzzle=Tally(len(goals.answers), POSITIONS) if has_goals and rules.puzzle else None,
            missions=_missions(rules, player, goals) if has_goals else None,
            new_achievements=len(goals.unseen) if rules.achievements else 0,
            tables=[] if shut_out else await _open_tables(tx, rules),
            next_event=None if shut_out else await _next_event(tx, caller, player),
            series_news=await regulars.news(tx, player) if player.id and not shut_out else None,
            settled_orders=await shop.with_news(tx, player, _ORDERS_TOLD) if player.id else (),
        )


async def orders_waiting(casino: Casino, server: int) -> int:
    """For those who hand them over."""
    async with casino.db.transaction(server) as tx:
        return await shop.order_count(tx)


async def _unopened(tx: Transaction, rules: HouseRules, caller: Caller) -> Account:
    """The account that they would be given."""
    erased = await erased_members.find(tx, caller.user_id)
    chips = 0 if erased else rules.starting_chips
    account = Account(Purse(0, chips, chips), id=0, user_id=caller.user_id, opened_at=tx.now)
    if erased:
        account.banned, account.break_until = erased.banned, erased.break_until
        account.daily_due_at, account.goals_from = erased.daily_due_at, erased.goals_until
    return account


def _refusal(
    check: Callable[[Transaction, HouseRules, Caller, Account], None],
    tx: Transaction,
    rules: HouseRules,
    caller: Caller,
    player: Account,
) -> Refusal | None:
    try:
        check(tx, rules, caller, player)
    except Refusal as refusal:
        return refusal
    return None


async def _bonus(
    casino: Casino, tx: Transaction, rules: HouseRules, caller: Caller, player: Account
) -> tuple[Chips, Refusal | None]:
    try:
        _streak, amount = await wallet.next_bonus(casino, tx, rules, caller, player)
    except Refusal as refusal:
        return 0, refusal
    return amount, None


def _missions(rules: HouseRules, player: Account, goals: Goals) -> Tally | None:
    today = missions.today(rules, player.id, goals)
    done = sum(missions.is_done(goals, mission) for mission in today)
    return Tally(done, len(today)) if today else None


async def _open_tables(tx: Transaction, rules: HouseRules) -> list[Table]:
    """Those that anyone may sit down at."""
    return [
        table
        for table in await tables.open_here(tx)
        if table.message_id
        and not (table.tournament_id or table.closing or table.game in rules.closed_games)
    ]


async def _next_event(tx: Transaction, caller: Caller, player: Account) -> NextEvent | None:
    """One that they are playing in; or else the soonest of those they are in, or could enter."""
    events = [event for event in await tournaments.unfinished(tx) if not event.closed_at]
    own = await home.still_in(tx, player, [event.id for event in events]) if events else set()

    def concerns_them(event: Tournament) -> bool:
        role = event.terms.required_role
        takes_entries = event.status in (Status.WAITING, Status.OPEN)
        return event.id in own or (takes_entries and (not role or role in caller.roles))

    def urgency(event: Tournament) -> tuple[bool, bool, float]:
        is_on = event.status != Status.WAITING
        return not (is_on and event.id in own), is_on, event.terms.start or float("inf")

    event = min(filter(concerns_them, events), key=urgency, default=None)
    return NextEvent(event, entered=event.id in own) if event else None
