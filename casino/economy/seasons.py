"""Ending a season: archive the boards, name the winners, and reset the chips if the server does."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from casino import batches, house_rules, members, proposals, roles
from casino.calendar import DAY, HOUR
from casino.challenges import running as challenges
from casino.economy import drops
from casino.economy.standings import PAGE, Query, source
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.members import ROLL_CALL, Roll
from casino.play import solo, table_store
from casino.play.solo import SoloTable
from casino.refusals import Lapsed, PrizesPending
from casino.tournaments import ending, pools
from casino.tournaments.results import places
from games.chips import Chips
from storage import accounts, admin_log, deadlines, ledger, tables
from storage.accounts import Account
from storage.admin_log import Deed
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.economy import seasons, shop, standings
from storage.economy.seasons import Season
from storage.economy.standings import ALL_GAMES, SEASONAL, Board, Standing
from storage.tournaments import tournaments

LONGEST_MONTH = 33 * DAY  # with a change of time zone
_SOONER = 1  # a deadline's ref
PATIENCE = HOUR  # for Discord to answer, after which the last that it said is taken


async def schedule(casino: Casino, tx: Transaction, rules: HouseRules) -> None:
    if not rules.season_monthly:
        await deadlines.clear(tx, Kind.SEASON_END, 0)
        return
    # A new time zone moves the hour at which this month ends, and never brings back the last.
    planned = await deadlines.clock(tx, Kind.SEASON_END, 0)
    within = planned.due_at - 15 * DAY if planned else tx.now
    await casino.scheduler.set_date(tx, Kind.SEASON_END, 0, rules.calendar.next_month(within))


async def schedule_sooner(casino: Casino, tx: Transaction) -> None:
    """Beside a date that is too far off. It counts only if that one still is, by then."""
    at = (await house_rules.load(tx)).calendar.next_month(tx.now)
    await casino.scheduler.set_date(tx, Kind.SEASON_END, _SOONER, at)


async def _prizes_pending(tx: Transaction) -> bool:
    """An event that has ended belongs to this season, and so do its prizes."""
    events = await tournaments.unfinished(tx)
    return any(event.closed_at and ending.next_stage_starts(event) <= tx.now for event in events)


def _effect(rules: HouseRules) -> list[object]:
    return [rules.season, rules.season_board, rules.season_reset, rules.starting_chips]


@dataclass(frozen=True)
class Outlook:
    """The season as it stands, and what a reset would take with it."""

    rules: HouseRules
    ends_at: int | None = None
    tickets: Sequence[Chips] = ()  # the price of each that would be lost
    orders: int = 0  # that could no longer be paid back


async def outlook(casino: Casino, server: int) -> Outlook:
    async with casino.db.transaction(server) as tx:
        rules, planned = await house_rules.load(tx), await deadlines.clock(tx, Kind.SEASON_END, 0)
    ends_at = planned.due_at if planned else None
    if not rules.season_reset:
        return Outlook(rules, ends_at)
    tickets = [one.price async for one in batches.read(casino.db, server, seasons.unused_tickets)]
    orders = [one async for one in batches.read(casino.db, server, seasons.refundable_orders)]
    return Outlook(rules, ends_at, tickets, len(orders))


async def propose_end(casino: Casino, caller: Caller) -> HouseRules:
    now = await outlook(casino, caller.server)
    async with casino.db.transaction(caller.server) as tx:
        terms = {"effect": _effect(now.rules), "tickets": len(now.tickets), "orders": now.orders}
        await proposals.propose(casino, tx, caller.interaction_id, **terms)
    return now.rules


async def _reset_takes_more(tx: Transaction, tickets: int, orders: int) -> bool:
    if len(await seasons.unused_tickets(tx, None, tickets + 1)) > tickets:
        return True
    return len(await seasons.refundable_orders(tx, None, orders + 1)) > orders


async def end(casino: Casino, caller: Caller, proposal: int) -> list[SoloTable]:
    """Returns the rounds that had to be played out."""
    async with casino.db.transaction(caller.server) as tx:
        told, rules = await proposals.accept(tx, proposal), await house_rules.load(tx)
        losses = told.get("tickets", 0), told.get("orders", 0)
        costs_more = rules.season_reset and await _reset_takes_more(tx, *losses)
        if told["effect"] != _effect(rules) or costs_more:
            raise Lapsed(proposals.MINUTES)  # what was confirmed is no longer what would happen
        if await _prizes_pending(tx):
            raise PrizesPending
        return await _end(casino, tx, await members.staff_account(casino, tx, caller))


async def end_month(casino: Casino, deadline: Deadline) -> list[SoloTable]:
    async with casino.db.transaction(deadline.server) as tx:
        if not await deadlines.take(tx, deadline.kind, deadline.ref):
            return []
        if await _prizes_pending(tx):
            await casino.scheduler.set_date(tx, deadline.kind, deadline.ref, tx.now + 1)
            return []
        if deadline.ref == _SOONER:
            planned = await deadlines.clock(tx, deadline.kind, 0)
            if planned is None or planned.due_at <= tx.now + LONGEST_MONTH:
                return []
            await deadlines.clear(tx, deadline.kind, 0)
        return await _end(casino, tx, None)


async def _bring_chips_home(casino: Casino, tx: Transaction) -> list[SoloTable]:
    """Tournaments play on, since their stacks are not a season's chips. Their buy-ins are."""
    for event in await tournaments.unfinished(tx):
        await pools.give_all_back(tx, event)
        pools.notify(casino, tx, event)
    await challenges.give_all_stakes_back(casino, tx)
    await shop.end_tickets(tx)
    await drops.end_all(casino, tx)
    for table in await tables.open_here(tx):
        if not table.tournament_id:
            async with table_store.changing(casino, tx, table) as flow:
                await flow.clear_the_felt()
    return await solo.play_out_all(casino, tx, tournament_id=0)


def _boards(casino: Casino) -> list[tuple[Board, str]]:
    games = [ALL_GAMES, *(game.name for game in casino.games)]
    return [(b, game) for b in SEASONAL for game in games if b is not Board.CHIPS or not game]


async def _end(casino: Casino, tx: Transaction, admin: Account | None) -> list[SoloTable]:
    rules = await house_rules.load(tx)
    played_out = []
    if rules.season_reset:  # or chips would cross the reset inside a stake
        played_out = await _bring_chips_home(casino, tx)
    for board, game in _boards(casino):
        live = source(tx, rules, Query(board, game=game))
        await standings.archive(tx, live, board, rules.season, game)
    reset_to = rules.starting_chips if rules.season_reset else None
    if reset_to is not None:
        await ledger.reset_wallets(tx, reset_to, rules.season)
    await seasons.add(
        tx, Season(rules.season, tx.now, rules.season_board, rules.season_role, reset_to)
    )
    await admin_log.add(tx, admin, Deed.SEASON, season=rules.season, reset_to=reset_to)
    await house_rules.save(tx, replace(rules, season=rules.season + 1))
    await schedule(casino, tx, rules)
    # The scores stand as of now. Who is still a member may take Discord a while to say.
    await casino.scheduler.set_date(tx, Kind.SEASON_ROLL, rules.season, tx.now)
    return played_out


async def contenders(casino: Casino, deadline: Deadline, present: Collection[int]) -> Roll:
    """Those on the first page of any of the season's boards."""
    ranks: list[tuple[int, int]] = []
    async with casino.db.transaction(deadline.server) as tx:
        for board, game in _boards(casino):
            final = standings.final(tx, board, deadline.ref, game)
            rows = await standings.rows(tx, final, 0, ROLL_CALL)
            ranks += enumerate((row.user_id or 0 for row in rows), 1)
    return Roll.of(sorted(ranks), PAGE, present)


async def strike(casino: Casino, deadline: Deadline, departed: Collection[int]) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        await standings.strike(tx, await accounts.find_all(tx, departed), deadline.ref)


async def declare(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        if await deadlines.take(tx, deadline.kind, deadline.ref):
            await standings.strike_missed(tx, deadline.ref)
            if season := await seasons.find(tx, deadline.ref):
                await _crown(casino, tx, season)
            # The news is a job of its own, so that a crash now would not lose it.
            await casino.scheduler.set_date(tx, Kind.SEASON_NEWS, deadline.ref, tx.now)


async def _top(tx: Transaction, season: Season) -> list[Standing]:
    """Of the board that decides it."""
    board = standings.final(tx, Board(season.board), season.number, ALL_GAMES)
    # An imported account that was never seen in the server has no name, and cannot win.
    top = await standings.rows(tx, board, 0, 100 * PAGE)
    return [row for row in top if row.name or row.user_id is None][:PAGE]


@dataclass(frozen=True)
class Finish:
    season: Season
    top: list[Standing]
    champions: Sequence[Account] = ()  # as they were recorded

    @property
    def leaders(self) -> list[Standing]:
        return [row for row in self.top if row.score == self.top[0].score]

    @property
    def lacks_a_profit(self) -> bool:
        return self.season.board == Board.PROFIT and all(row.score <= 0 for row in self.top)

    @property
    def too_many_lead(self) -> bool:
        return len(self.leaders) > places.MOST_CHAMPIONS

    @property
    def winners(self) -> list[Standing]:
        """Those to be crowned, by its board."""
        return [] if self.lacks_a_profit or self.too_many_lead else self.leaders


async def _crown(casino: Casino, tx: Transaction, season: Season) -> None:
    winners = Finish(season, await _top(tx, season)).winners
    champions = await accounts.find_all(tx, [row.user_id for row in winners if row.user_id])
    await seasons.add_champions(tx, season.number, champions)
    await roles.award(casino, tx, roles.Reason.SEASON, season.number, season.role_id, champions)


async def finish(casino: Casino, server: int, number: int) -> Finish | None:
    async with casino.db.transaction(server) as tx:
        season = await seasons.find(tx, number)
        if season is None:
            return None
        return Finish(season, await _top(tx, season), await seasons.champions(tx, number))


async def announced(casino: Casino, deadline: Deadline, *, role_failed: bool) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        await deadlines.clear(tx, deadline.kind, deadline.ref)
        if role_failed:
            await admin_log.add(tx, None, Deed.ROLE_FAILED, season=deadline.ref)
