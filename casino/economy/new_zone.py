"""A change of time zone keeps today as today: its boards, and the bonuses and gifts had in it."""

from casino.economy.standings import periods
from casino.house_rules import HouseRules
from storage import accounts, privacy
from storage.database import Transaction
from storage.economy import goals, standings


async def carry_over(tx: Transaction, before: HouseRules, after: HouseRules) -> None:
    old, days = periods(before, tx.now), after.calendar
    for span, period in periods(after, tx.now).items():
        if period != old[span]:
            await standings.renumber(tx, span, old[span], period)
    began, ends = days.at(days.day(tx.now)), days.next_day(tx.now)
    await accounts.lengthen_today(tx, began, ends)
    await privacy.lengthen_today(tx, began, ends)
    await goals.lengthen_today(tx, ends)
