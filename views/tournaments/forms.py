"""The forms that set an event's terms, whether it is planned or already announced."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import timedelta

from casino.language import marktr, tr
from casino.tournaments import formats
from casino.tournaments.host.plans import Plan
from casino.tournaments.terms import MOST_TEAMS
from games.rulebook import Rulebook
from storage.tournaments.tournaments import Terms, Tournament
from views import routes
from views.screen import Field, Form, digest, role_field, yes_or_no
from views.text import chips
from views.tournaments import leagues
from views.tournaments.boxes import LABELS, label
from views.tournaments.start_times import day_name
from views.tournaments.terms import BETTINGS, SCORINGS, shares

SECTIONS = ("when", "schedule", "play", "format", "prizes", "entry", "teams")
REPEATS = {"once": marktr("Once"), "weekly": marktr("Every week"), "monthly": marktr("Every month")}

_SECTION_NAMES = {
    "when": marktr("Name and time"),
    "schedule": marktr("Schedule"),
    "play": marktr("Game"),
    "format": marktr("Format"),
    "prizes": marktr("Prizes"),
    "entry": marktr("Entry"),
    "teams": LABELS["teams"],
    "name": LABELS["name"],
    "series": LABELS["repeat"],
    "role": marktr("Entry"),
}
_FIXED_BY_ITS_LEAGUE = {"repeat", "buy_in", "league", "max_entrants"}
_DAYS_OFFERED = 24  # a select holds 25, and one is kept for the start as it stands


def section_name(section: str) -> str:
    return tr(_SECTION_NAMES[section])


def sections(terms: Terms) -> list[str]:
    """A championship never repeats, so it may have nothing to schedule."""
    has_a_schedule = not terms.championship or "length" in formats.layout_of(terms).options
    return [section for section in SECTIONS if section != "schedule" or has_a_schedule]


def at_any_time(event: Tournament, *, role_is_gone: bool) -> list[str]:
    """The forms that work even after the start."""
    series = ["series"] if event.terms.repeats and not event.over else []
    return ["name", *series, *(["role"] if role_is_gone and not event.over else [])]


def repeat_of(terms: Terms) -> str:
    return "weekly" if terms.weekly else "monthly" if terms.monthly else "once"


def _text(term: str, value: str, hint: str = "", *, required: bool = True) -> Field:
    return Field(term, label(term), hint, value, required)


def _select(term: str, value: str, options: dict[str, str]) -> Field:
    return Field(term, label(term), "", value, options=options)


def _amount(terms: Terms, term: str, hint: str = "", *, required: bool = True) -> Field:
    return _text(term, chips(getattr(terms, term)), hint, required=required)


def _number(terms: Terms, term: str, hint: str = "", *, required: bool = False) -> Field:
    return _text(term, str(getattr(terms, term) or ""), hint, required=required)


def _role(terms: Terms, term: str, hint: str = "") -> Field:
    return role_field(term, label(term), hint, getattr(terms, term))


def _repeat(terms: Terms, *choices: str) -> Field:
    return _select("repeat", repeat_of(terms), {one: tr(REPEATS[one]) for one in choices})


def _day_and_hour(plan: Plan) -> list[Field]:
    """The start as it stands is always among the choices, and is the one chosen."""
    now = plan.calendar.local(plan.now)
    first_day = (now + timedelta(hours=1)).date()  # today, unless its last hour has begun
    days = {first_day + timedelta(ahead) for ahead in range(_DAYS_OFFERED)}
    hours = {f"{hour:02}:00" for hour in range(24)}
    day = hour = ""
    if plan.terms.start:
        start = plan.calendar.local(plan.terms.start)
        day, hour = start.date().isoformat(), f"{start:%H:%M}"
        days.add(start.date())
        hours.add(hour)
    day_names = {one.isoformat(): day_name(one, now.date()) for one in sorted(days)}
    hour_names = {one: one for one in sorted(hours)}
    zone = tr("In {zone}, where it is {time} now.", zone=plan.calendar.name, time=f"{now:%H:%M}")
    return [
        Field("day", label("day"), "", day, required=bool(day), options=day_names),
        Field("hour", label("hour"), zone, hour, required=bool(day), options=hour_names),
    ]


def _when(plan: Plan) -> list[Field]:
    instead = tr("Such as friday 8:30pm, or in 2h. It replaces the day and the hour.")
    return [
        _text("name", plan.terms.name),
        *_day_and_hour(plan),
        Field("start", tr("Or type the start"), instead, required=False),
        *_final_start(plan),
    ]


def _final_start(plan: Plan) -> list[Field]:
    if len(formats.stages_of(plan.terms)) == 1:
        return []
    hint = tr("Left empty, it follows straight on.")
    return [_text("final_start", _local(plan, plan.terms.final_start), hint, required=False)]


def _local(plan: Plan, at: int | None) -> str:
    return f"{plan.calendar.local(at):%Y-%m-%d %H:%M}" if at else ""


def _cuts(terms: Terms, hint: str) -> Field:
    return _text("cuts", ", ".join(map(str, terms.cuts)), hint, required=False)


def _schedule(terms: Terms) -> list[Field]:
    fields, options = [_repeat(terms, *REPEATS)], formats.layout_of(terms).options
    if "length" in options:
        length = f"{terms.length // 60}m" if terms.length % 3600 else f"{terms.length // 3600}h"
        fields.append(_text("length", length, tr("From 10m to 2w.")))
    if {"length", "cuts"} <= options:
        fields.append(_cuts(terms, tr("Rounds of the final, such as 3, 6.")))
    return fields


def _play(games: Rulebook, terms: Terms) -> list[Field]:
    return [
        _select("game", terms.game, {game.name: game.title for game in games}),
        _number(terms, "rounds", required=True),
        *(_amount(terms, term) for term in ("stack", "min_bet", "max_bet")),
    ]


def _format(terms: Terms) -> list[Field]:
    """A box for each option that the format reads."""
    layout, first = formats.layout_of(terms), formats.first_stage(terms)
    scorings, bettings = ({str(k): tr(v) for k, v in each.items()} for each in (SCORINGS, BETTINGS))
    final_is_optional = layout.defaults.get("finalists") == 0
    unsealed = tr("If not, late players know the score to beat.")
    again = tr("May an entrant start again once?")
    fields = [
        _select("scoring", terms.scoring, scorings),
        yes_or_no("sealed", label("sealed"), unsealed, terms.sealed),
        yes_or_no("re_entry", label("re_entry"), again, terms.re_entry),
        _cuts(terms, tr("Such as 5, 10.")),
        _number(terms, "finalists", tr("2 to 7."), required=not final_is_optional),
        _number(terms, "final_rounds", required=True),
        _select("betting", terms.betting, bettings),
    ]
    # A form holds five boxes, so after open play the cuts are in the schedule.
    offered = layout.options if first.at_a_table else layout.options - {"cuts"}
    return [field for field in fields if field.name in offered]


def _prizes(plan: Plan) -> list[Field]:
    terms = plan.terms
    tables = {"#0": tr("None")} | {f"#{one.id}": leagues.choice(one) for one in plan.leagues}
    return [
        _amount(terms, "buy_in", tr("From a member's own balance."), required=False),
        _amount(terms, "house_prize", tr("Needs Manage Server."), required=False),
        _text("split", shares(terms), tr("Such as 50/30/20, or top 10% for a large field.")),
        _role(terms, "champion_role"),
        _select("league", f"#{terms.league}", tables),
    ]


def _entry(terms: Terms) -> list[Field]:
    return [
        _number(terms, "max_entrants", tr("Any more go on a waiting list.")),
        _role(terms, "required_role"),
        _number(terms, "account_age"),
        _number(terms, "member_age"),
        _role(
            terms,
            "ping_role",
            tr("When it is announced, and as it starts. A crowd is then not pinged by name."),
        ),
    ]


def _teams(terms: Terms) -> list[Field]:
    roles = " ".join(str(team.role_id) for team in terms.teams)
    hint = tr("Two to ten roles. A member with none of them plays for themselves.")
    return [
        Field("teams", label("teams"), hint, roles, required=False, picks="role", most=MOST_TEAMS),
        _number(terms, "team_results", tr("A team scores the sum of its best results.")),
    ]


def _fields(games: Rulebook, plan: Plan, section: str) -> list[Field]:
    terms = plan.terms
    return {
        "when": _when(plan),
        "schedule": _schedule(terms),
        "play": _play(games, terms),
        "format": _format(terms),
        "prizes": _prizes(plan),
        "entry": _entry(terms),
        "teams": _teams(terms),
        "name": [_text("name", terms.name)],
        "series": [_repeat(terms, repeat_of(terms), "once")],
        "role": [role_field("required_role", label("required_role"), "", None)],
    }[section]


def _offered(games: Rulebook, plan: Plan, section: str, barred: Collection[str]) -> list[Field]:
    """A barred term keeps its box while it is set, so that a repeated event can do without it."""
    unset = {term for term in barred if not getattr(plan.terms, term)}
    return [field for field in _fields(games, plan, section) if field.name not in unset]


def for_plan(
    games: Rulebook, plan: Plan, section: str, owner: int, barred: Collection[str] = ()
) -> Form:
    submit = routes.PlanTyped(section, plan.id).id(owner)
    return Form(section_name(section), submit, _offered(games, plan, section, barred))


def as_submitted(form: Form, plan: Plan, typed: Mapping[str, str]) -> Form:
    """Release 0.2.0 had the schedule in Name and time, which may still be open after an upgrade."""
    if not {"start", "repeat"} <= typed.keys():
        return form
    start = _text("start", _local(plan, plan.terms.start))
    fields = [_text("name", plan.terms.name), start, *_schedule(plan.terms), *_final_start(plan)]
    return replace(form, fields=fields)


def for_event(
    games: Rulebook,
    event: Tournament,
    plan: Plan,
    section: str,
    owner: int,
    barred: Collection[str] = (),
) -> Form:
    """Its game is what members have entered for, and stays."""
    fixed = {"game", *(_FIXED_BY_ITS_LEAGUE if event.terms.championship else ())}
    fields = [field for field in _offered(games, plan, section, barred) if field.name not in fixed]
    submit = routes.EventTyped(f"#{event.id}", section, digest(fields)).id(owner)
    return Form(section_name(section), submit, fields)


def changes(form: Form, typed: Mapping[str, str], held: str = "") -> dict[str, str]:
    """The terms that a form changes. A day and an hour make a start, unless one is typed."""
    changed = form.changes(typed, held)
    picked = [changed.pop(box, "") for box in ("day", "hour")]
    start = changed.pop("start", "")
    if any(picked) and not start:
        start = f"{typed.get('day', '')} {typed.get('hour', '')}".strip()
    return changed | ({"start": start} if start else {})
