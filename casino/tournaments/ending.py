"""How a stage's play closes, and the one ending of a tournament: its prizes, or else a refund."""

from collections.abc import Sequence
from enum import StrEnum, auto

from casino import roles
from casino.calendar import DAY
from casino.house import Casino
from casino.tournaments import formats, next_in_series, notices, pools, prizes, waiting_list
from casino.tournaments.results import league_table, places, teams
from storage import accounts, deadlines, ledger
from storage.database import Transaction
from storage.deadlines import Kind
from storage.ledger import Entry, Reason
from storage.tournaments import roster, waiting
from storage.tournaments.notices import Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament

CORRECTION_DAYS = 7


class Why(StrEnum):
    CANCELLED = auto()
    TOO_FEW = auto()
    NOBODY_QUALIFIED = auto()
    CHANNEL_LOST = auto()


def may_correct(event: Tournament, now: int) -> bool:
    return event.status == Status.DONE and now <= event.ends_at + CORRECTION_DAYS * DAY


def next_stage_starts(event: Tournament) -> int:
    """When the stage after a closed one starts. 0 if there is none."""
    following = formats.next_stage(event)
    if following is None:
        return 0
    return max(event.closed_at + formats.stage_of(event).break_after, following.start or 0)


async def close_stage(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """End its play. The result is a job of its own, which first asks who is still a member."""
    event.closed_at = tx.now
    await pools.save(casino, tx, event)
    starts = next_stage_starts(event)
    if starts > tx.now and prizes.going_on(event, await roster.entrants(tx, event)):
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, starts)
        await notices.replan(casino, tx, event)
    else:
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT_ROLL, event.id, tx.now)


async def refund(casino: Casino, tx: Transaction, event: Tournament, why: Why) -> None:
    await pools.give_all_back(tx, event)
    event.why = why
    if why in (Why.CANCELLED, Why.TOO_FEW):
        queue = (await waiting.accounts(tx, event.id))[: notices.MOST_PINGED]
        waited = [await accounts.get(tx, id) for id in queue]
        await notices.post(casino, tx, Topic.REFUNDED, event.id, *waited)
    await _end(casino, tx, event, Status.REFUNDED)
    await teams.record(tx, event, ())


async def award(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """Pay the prizes, in the transaction that ends the event, and so exactly once."""
    event.closed_at = event.closed_at or tx.now
    await league_table.leave_if_complete(tx, event)
    everyone = await roster.entrants(tx, event)
    placed = places.decide(event, everyone)
    if not placed:
        await refund(casino, tx, event, Why.NOBODY_QUALIFIED)
        return
    rake = Entry(-event.terms.rake_on(event.pool.balance), Reason.RAKE, event.id)
    house_prize = Entry(event.terms.house_prize, Reason.HOUSE_PRIZE, event.id)
    await ledger.post(tx, event.pool, rake, house_prize)
    split = prizes.split_of(event, everyone)
    amounts = prizes.share_out(event.pool.balance, split, [e.place for e in placed])
    await pools.pay(tx, event, list(zip(placed, amounts, strict=True)), Reason.PRIZE)
    await roster.add_titles(tx, places.title_holders(placed))
    await give_role(casino, tx, event, placed)
    await roster.save_entrants(tx, event, *placed)
    await _end(casino, tx, event, Status.DONE)
    await teams.record(tx, event, placed)


async def give_role(
    casino: Casino, tx: Transaction, event: Tournament, placed: Sequence[Entrant]
) -> roles.Handover:
    role, champions = event.terms.champion_role, places.champions(placed)
    return await roles.award(casino, tx, roles.Reason.EVENT, event.id, role, champions)


async def _end(casino: Casino, tx: Transaction, event: Tournament, status: Status) -> None:
    had_begun, event.status = event.status != Status.WAITING, status
    event.ends_at, event.closed_at = event.closed_at or tx.now, 0
    for kind in (Kind.TOURNAMENT, Kind.TOURNAMENT_ROLL):
        await deadlines.clear(tx, kind, event.id)
    await pools.save(casino, tx, event)
    await waiting_list.close(tx, event)
    # The podium is a job of its own, so that nothing Discord does can hold up the money.
    await casino.scheduler.set_date(tx, Kind.TOURNAMENT_NEWS, event.id, tx.now)
    await notices.replan(casino, tx, event)
    await league_table.record(tx, event)
    await pools.tell_league(casino, tx, event)
    called_off = event.why in (Why.CANCELLED, Why.CHANNEL_LOST)
    await next_in_series.follow(casino, tx, event, was_played=had_begun, called_off=called_off)
