"""Missions and achievements follow from settled rounds, and pay by themselves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from casino import admission, house_rules, members
from casino import refusals as no
from casino.calendar import DAY
from casino.economy import achievements, missions
from casino.economy.achievements import Achievement, Part
from casino.economy.missions import Mission
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.play import grading
from casino.settlement import Follower, Settled
from games import GAMES
from games.arena import Arena
from games.coach import Decision
from storage import ledger, rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.economy import goals as stored_goals
from storage.economy.goals import Goals
from storage.ledger import Entry, Reason
from storage.rounds import Earned
from storage.tournaments import roster


async def of_today(tx: Transaction, rules: HouseRules, players: Sequence[Account]) -> list[Goals]:
    """A day ends at a time, where a date would let a change of time zone bring a second."""
    found = await stored_goals.of(tx, players)
    for goals in found:
        if tx.now < goals.day_ends <= tx.now + 2 * DAY:
            continue
        day, ends = rules.calendar.day(tx.now), rules.calendar.next_day(tx.now)
        if day == goals.day:  # still, in a zone further west
            goals.streak_until += ends - goals.day_ends
        else:
            goals.progress, goals.answers, goals.paid, goals.shared = {}, [], 0, 0
        goals.day, goals.day_ends = day, ends
    return found


def earn(
    rules: HouseRules,
    player: Account,
    goals: Goals,
    done: Sequence[Mission],
    feats: Iterable[Achievement],
) -> list[Earned]:
    """The missions, with their pay, and those of the achievements that are new."""
    feats = list(feats)
    if done and sum(missions.is_done(goals, one) for one in goals.progress) == missions.A_DAY:
        feats.append(Achievement.ALL_MISSIONS)
    new = [feat for feat in dict.fromkeys(feats) if feat not in goals.earned and rules.achievements]
    goals.earned += new
    paid = [Earned(player.id, mission, missions.pay(rules)) for mission in done]
    return paid + [Earned(player.id, feat) for feat in new]


def _parts(settled: Settled) -> Iterator[tuple[Account, Part]]:
    """Nothing is earned by a hand that the dealer played."""
    stored, play = settled
    seats: dict[int, list[int]] = {}
    for number, seat in enumerate(stored.seats):
        if number not in stored.away:
            seats.setdefault(seat.player.id, []).append(number)
    made: dict[int, list[Decision]] = {id: [] for id in seats}
    for decision in grading.made_in(settled) if grading.is_graded(settled) else ():
        made.get(stored.seats[decision.seat].player.id, []).append(decision)
    company = len(stored.seats) * stored.shared
    for id, own in seats.items():
        alone = (play.seats[own[0]], [0]) if isinstance(play, Arena) else (play, own)
        yield stored.seats[own[0]].player, Part(*alone, made[id], company)


def _counts(settled: Settled) -> bool:
    stored = settled.stored
    return not (stored.tournament_id or stored.timed_out or stored.cut_short)


async def _follow(tx: Transaction, settled: Settled) -> None:
    rules, stored = await house_rules.load(tx), settled.stored
    parts = [(player, part) for player, part in _parts(settled) if not player.shut_out(tx.now)]
    if not parts or not (rules.missions or rules.achievements):
        return
    players, earned = [player for player, _ in parts], list[Earned]()
    found = await of_today(tx, rules, players)
    for (player, part), goals in zip(parts, found, strict=True):
        may_earn = tx.now >= player.goals_from
        done = missions.advance(rules, player.id, goals, part) if may_earn else []
        feats = achievements.of_round(part, goals, len([*GAMES]))
        own = earn(rules, player, goals, done, feats)
        goals.unseen += [one.code for one in own if not one.paid]
        earned += own
    await stored_goals.save(tx, *zip(players, found, strict=True))
    if earned:
        await rounds.set_earned(tx, stored.id, earned)
        wallets = {seat.player.id: seat.purse for seat in stored.seats}
        pay = ((wallets[one.account_id], Entry(one.paid, Reason.MISSION)) for one in earned)
        await ledger.post_each(tx, pay)
        stored.earned = earned


FOLLOWER = Follower(_counts, _follow)


@dataclass(frozen=True)
class Today:
    rules: HouseRules
    goals: Goals
    missions: list[Mission]


async def visit(
    casino: Casino, tx: Transaction, caller: Caller, part: str
) -> tuple[HouseRules, Account, Goals]:
    rules, player = await house_rules.load(tx), await members.account_of(casino, tx, caller)
    admission.admit_to(part, tx, rules, caller, player)
    if tx.now < player.goals_from:
        raise no.DoneForToday(player.goals_from)
    (goals,) = await of_today(tx, rules, [player])
    return rules, player, goals


async def missions_of(casino: Casino, caller: Caller) -> Today:
    async with casino.db.transaction(caller.server) as tx:
        rules, player, goals = await visit(casino, tx, caller, "missions")
    return Today(rules, goals, missions.today(rules, player.id, goals))


async def first_titles(casino: Casino, server: int, champions: Sequence[Account]) -> list[Account]:
    async with casino.db.transaction(server) as tx:
        wanted = champions[:10] if (await house_rules.load(tx)).achievements else ()
        return [one for one in wanted if await roster.title_count(tx, one) == 1]
