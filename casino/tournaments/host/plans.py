"""`/host new`: an event that is planned from a preset, a form at a time, and then published.

The same forms edit an event that has been announced.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import time
from enum import StrEnum, auto
from typing import Any

from casino import house_rules, proposals
from casino import refusals as no
from casino.calendar import DAY, HOUR, Calendar
from casino.house import Caller, Casino
from casino.tournaments import pools, series, terms, times
from casino.tournaments.host import hosting
from casino.tournaments.results import teams
from casino.tournaments.signup import lookup
from storage.database import Transaction
from storage.tournaments import leagues
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Format, Scoring, Team, Terms, Tournament

_EVENING, _SATURDAY = time(20), 6
_EVENINGS_SUGGESTED = 7
_WHEN_BLANK: dict[str, Any] = {
    **dict.fromkeys(("max_entrants", "required_role", "champion_role", "ping_role")),
    **dict.fromkeys(("finalists", "account_age", "member_age"), 0),
    **dict.fromkeys(("buy_in", "house_prize"), "0"),
    "cuts": "none",
    "team_results": Terms.team_results,
}


class Preset(StrEnum):
    NIGHT = auto()
    SKILL = auto()
    WEEKEND = auto()


@dataclass(frozen=True)
class Plan:
    id: int  # of its proposal, or 0 if it has been announced
    terms: Terms
    calendar: Calendar
    leagues: list[League]  # that it could count toward
    changed: tuple[str, ...] = ()  # the terms that its last form changed
    now: int = 0  # from which its form offers days

    @property
    def league(self) -> League | None:
        return next((one for one in self.leagues if one.id == self.terms.league), None)


def _starting(terms: Terms, calendar: Calendar, at: int) -> Terms:
    return replace(terms, start=at, zone=calendar.name, local_start=calendar.local(at).isoformat())


def _this_evening(calendar: Calendar, now: int) -> int:
    evenings = (calendar.at(calendar.day(now) + days, _EVENING) for days in range(3))
    return next(at for at in evenings if at > now + HOUR // 2)


def starts_to_suggest(typed: str, now: int, calendar: Calendar) -> list[times.Start]:
    """What has been typed so far may mean, to the minute. Before that, the next few evenings."""
    if not typed.strip():
        first = calendar.day(_this_evening(calendar, now))
        evenings = (calendar.at(first + days, _EVENING) for days in range(_EVENINGS_SUGGESTED))
        return [times.Start.on(calendar, at) for at in evenings]
    return [
        times.Start.on(Calendar(start.zone), start.at - start.at % 60)
        for start in times.meanings(typed, now, calendar)
    ]


def _preset(preset: Preset, name: str, game: str, calendar: Calendar, now: int) -> Terms:
    if preset is Preset.WEEKEND:
        saturday = calendar.day(now) + (_SATURDAY - calendar.day(now) - 1) % 7 + 1
        weekend = Terms(name, game, Format.OPEN, length=2 * DAY, sealed=True)
        return _starting(weekend, calendar, calendar.at(saturday))
    arena = replace(terms.defaults(game, Format.ARENA), name=name)
    if preset is Preset.SKILL:
        arena = replace(arena, scoring=Scoring.SKILL)
    else:
        arena = replace(arena, finalists=5, final_rounds=5)
    return _starting(arena, calendar, _this_evening(calendar, now))


async def _keep(casino: Casino, tx: Transaction, id: int, planned: Terms) -> Plan:
    rules = await house_rules.load(tx)
    planned = pools.under(rules, replace(planned, keeps_time=True))
    await proposals.propose(casino, tx, id, terms=asdict(planned))
    return Plan(id, planned, rules.calendar, await _open_leagues(tx), now=tx.now)


async def _open_leagues(tx: Transaction) -> list[League]:
    return [league for league in await leagues.latest(tx) if league.open]


async def of_event(casino: Casino, server: int, text: str) -> tuple[Tournament, Plan]:
    async with casino.db.transaction(server) as tx:
        event, calendar = await lookup.find(tx, text), (await house_rules.load(tx)).calendar
        return event, Plan(0, event.terms, calendar, await _open_leagues(tx), now=tx.now)


async def from_preset(casino: Casino, caller: Caller, preset: Preset, name: str) -> Plan:
    async with casino.db.transaction(caller.server) as tx:
        rules = await house_rules.load(tx)
        fit = (game for game in casino.games if game.plays_in_arena or preset is Preset.WEEKEND)
        names = [game.name for game in fit]
        game = next((one for one in names if one not in rules.closed_games), names[0])
        planned = _preset(preset, name, game, rules.calendar, tx.now)
        return await _keep(casino, tx, caller.interaction_id, planned)


async def from_past(casino: Casino, caller: Caller, text: str, role_names: teams.RoleNames) -> Plan:
    """The same terms, on the next such weekday, as a single event."""
    async with casino.db.transaction(caller.server) as tx:
        past, calendar = (
            (await lookup.find(tx, text)).terms,
            (await house_rules.load(tx)).calendar,
        )
        league = await leagues.find(tx, past.league)
        once = replace(
            past, weekly=False, monthly=False, repeat=False, number=0, championship=False
        )
        once = replace(
            teams.still_there(once, role_names), league=league.id if league and league.open else 0
        )
        planned = series.next_time(once, calendar, tx.now, not_before=tx.now + HOUR // 2)
        return await _keep(casino, tx, caller.interaction_id, planned)


async def look(casino: Casino, server: int, id: int) -> Plan:
    async with casino.db.transaction(server) as tx:
        return await _keep(casino, tx, id, Terms(**(await proposals.accept(tx, id))["terms"]))


def as_options(typed: Mapping[str, str], role_names: teams.RoleNames) -> dict[str, Any]:
    """A form's text, as `/host create` would give it."""
    options: dict[str, Any] = {}
    for name, text in typed.items():
        if name == "repeat":
            options |= {"weekly": text == "weekly", "monthly": text == "monthly"}
        elif name == "teams":
            picked = sorted(role_names.keys() & map(int, text.split()))
            options[name] = [Team(id, role_names[id]) for id in picked]
        elif not text and name in _WHEN_BLANK:
            options[name] = _WHEN_BLANK[name]
        elif name in ("sealed", "re_entry"):
            options[name] = text == "yes"
        else:
            options[name] = int(text) if name.endswith("_role") else text
    return options


async def change(
    casino: Casino, server: int, id: int, options: Mapping[str, Any], guard: hosting.Guard
) -> Plan:
    guard.check_roles(options.get("champion_role"), options.get("ping_role"))
    async with casino.db.transaction(server) as tx:
        base = Terms(**(await proposals.accept(tx, id))["terms"])
        plan = await _keep(casino, tx, id, await hosting.amended(casino, tx, base, options))
        return replace(plan, changed=terms.changed(base, plan.terms))


async def publish(
    casino: Casino, caller: Caller, id: int, *, may_mint: bool, guard: hosting.Guard
) -> hosting.Draft:
    async with casino.db.transaction(caller.server) as tx:
        planned = await hosting.amended(
            casino, tx, Terms(**(await proposals.accept(tx, id))["terms"]), {}
        )
        if planned.start and planned.start < tx.now - proposals.MINUTES * 60:
            raise no.BadTime("", is_length=False, means=planned.start)
        await hosting.check(casino, tx, caller, None, planned, may_mint=may_mint, guard=guard)
        return await hosting.apply(casino, tx, caller, None, planned)
