"""From a host's options to a tournament's terms, or to the reason that they make no sense."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from casino import amounts, typed_words
from casino import refusals as no
from casino.calendar import DAY
from casino.house_rules import MAX_BET, HouseRules
from casino.refusals import BadTerms, Clash
from casino.tournaments import formats, times
from casino.tournaments.stages import FEWEST, SEATS
from games import coach
from games.chips import CHIP, Chips
from games.round import Bets, Game, Limits
from storage.tournaments.tournaments import Betting, Scoring, Terms, Tournament

LONGEST_NAME = 50
SHORTEST, LONGEST = 10 * 60, 14 * DAY
MOST_ROUNDS = 500
MOST_PLACES = 10  # that are listed one by one
MOST_PERCENT_PAID = 50
LONGEST_AGE = 3_650
MOST_ENTRANTS = 100_000
MOST_TEAMS = 10
MOST_TEAM_RESULTS = 25

COUNTS = {
    "rounds": Limits(1, MOST_ROUNDS),
    "final_rounds": Limits(1, MOST_ROUNDS),
    "max_entrants": Limits(FEWEST, MOST_ENTRANTS),
    "finalists": Limits(FEWEST, SEATS),
    "account_age": Limits(0, LONGEST_AGE),
    "member_age": Limits(0, LONGEST_AGE),
    "team_results": Limits(1, MOST_TEAM_RESULTS),
}
"""The options that are whole numbers, for a command and a form alike."""

_LEAST_AMOUNTS = {"stack": CHIP, "min_bet": CHIP, "max_bet": CHIP, "buy_in": 0, "house_prize": 0}
_USUAL = {"scoring": Scoring.CHIPS, "betting": Betting.SEALED}  # which suit any format
_FOLLOW_FROM_OTHERS = (
    "zone",
    "local_start",
    "day_of_month",
    "number",
    "moved_alone",
    "usual_final_start",
)


def defaults(game: str, format: str) -> Terms:
    return Terms("", game, format, **formats.LAYOUTS[format].defaults)


def amended(
    terms: Terms, options: Mapping[str, Any], game: Game, rules: HouseRules, now: int
) -> Terms:
    """The one check of a host's options, whether they came by command or by form."""
    not_for_it = formats.STAGE_OPTIONS - formats.layout_of(terms).options
    for option, value in options.items():
        if option in not_for_it and value and value != _USUAL.get(option):
            raise no.NotForFormat(option, terms.format)
    read = {name: _read(name, value, rules, now) for name, value in options.items()}
    terms = replace(terms, **_with_what_follows(terms, read))
    if not terms.repeats and not terms.repeat:
        terms = replace(terms, number=0)
    if any(stage.dealing for stage in formats.stages_of(terms)) and not game.plays_in_arena:
        raise no.NotInArena(game.title)
    if clash := next(_clashes(terms, options, game, now), None):
        raise BadTerms(clash)
    if terms.min_bet > terms.max_bet:
        raise no.LimitsCrossed(Limits(terms.min_bet, terms.max_bet))
    return terms


def changed(before: Terms, after: Terms) -> tuple[str, ...]:
    """The names of the terms that a host has changed."""
    was = asdict(before)
    differing = (name for name, value in asdict(after).items() if value != was[name])
    options = dict.fromkeys("split" if name == "paid_percent" else name for name in differing)
    return tuple(name for name in options if name not in _FOLLOW_FROM_OTHERS)


def _with_what_follows(terms: Terms, read: dict[str, Any]) -> dict[str, Any]:
    """A new start brings its zone and moves the final. A new repeat replaces the other kind."""
    if start := read.get("start"):
        read |= {"start": start.at, "zone": start.zone, "local_start": start.local}
        read["day_of_month"] = 0
        if terms.final_start and terms.start:
            read.setdefault("final_start", terms.final_start + start.at - terms.start)
    read |= read.pop("split", {})  # which is read as one term or two
    if read.get("weekly") and read.get("monthly"):
        raise BadTerms(Clash.TWO_REPEATS)
    if read.get("weekly") or read.get("monthly"):
        return {"weekly": False, "monthly": False, "number": terms.number or 1} | read
    return read


def _clashes(terms: Terms, options: Mapping[str, Any], game: Game, now: int) -> Iterator[Clash]:
    stages = formats.stages_of(terms)
    first = stages[0]
    if not first.at_a_table and not SHORTEST <= first.length <= LONGEST:
        yield Clash.LENGTH
    falls = list(terms.split) == sorted(filter(None, terms.split), reverse=True)
    if sum(terms.split) != 100 or len(terms.split) > MOST_PLACES or not falls:
        yield Clash.SPLIT
    if terms.stack < least(terms, game):
        yield Clash.STACK
    if first.most_players and (terms.max_entrants or 0) > first.most_players:
        yield first.too_many
    if any(stage.scoring.needs_coach for stage in stages) and not coach.coaches(game):
        yield Clash.SKILL
    has_no_final = len(stages) == 1
    turns_went_unused = terms.betting == Betting.OPEN and not first.bets_in_turn
    if has_no_final and (options.get("final_rounds") or turns_went_unused):
        yield Clash.NO_FINAL
    if any(not 0 < cut < stage.rounds for stage in stages for cut in stage.cuts):
        yield Clash.CUTS
    repeats_with_no_time = terms.repeats and first.at_a_table and terms.start is None
    if repeats_with_no_time or (terms.weekly and first.length > 7 * DAY):
        yield Clash.WEEKLY
    play_ends = (terms.start or now) + first.length
    if terms.final_start and (
        has_no_final or not play_ends <= terms.final_start <= play_ends + LONGEST
    ):
        yield Clash.FINAL_START
    if terms.championship and (
        terms.repeats or terms.buy_in or options.keys() & {"league", "max_entrants"}
    ):
        yield Clash.CHAMPIONSHIP
    if terms.teams and not FEWEST <= len(terms.teams) <= MOST_TEAMS:
        yield Clash.TEAMS


def checked_name(text: str) -> str:
    if not 0 < len(name := " ".join(text.split())) <= LONGEST_NAME:
        raise no.TooLong("name", LONGEST_NAME)
    return name


def _read(name: str, value: Any, rules: HouseRules, now: int) -> Any:
    if name in _LEAST_AMOUNTS:
        limits = Limits(_LEAST_AMOUNTS[name], MAX_BET)
        return amounts.exact(value, f"`{name}`", limits, rules.currency)
    if name in COUNTS and value not in (0, None):  # which clear it
        return amounts.whole(str(value), name, *COUNTS[name])
    match name:
        case "name":
            return checked_name(value)
        case "start":
            return times.start(value, now, rules.calendar)
        case "final_start":
            return times.moment(value, now, rules.calendar) if value else None
        case "length":
            return times.length(value)
        case "cuts" if typed_words.means_none(value):
            return []
        case "cuts":
            return _numbers(value, Clash.CUTS)
        case "split":
            return _prizes(value)
    return value


def _numbers(text: str, clash: Clash) -> list[int]:
    if not re.fullmatch(r"([0-9]{1,3}%?([ ,/-]{1,3}|$)){1,20}", text.strip()):
        raise BadTerms(clash)
    return [int(number) for number in re.findall("[0-9]+", text)]


def _prizes(text: str) -> dict[str, Any]:
    """The terms that `50/30/20` or `top 10%` sets."""
    top = re.fullmatch(r"top\s*([0-9]{1,2})\s*%", text.strip().lower())
    if top and 1 <= int(top[1]) <= MOST_PERCENT_PAID:
        return {"paid_percent": int(top[1])}
    return {"split": _numbers(text, Clash.SPLIT), "paid_percent": 0}


def minimum_bet(terms: Terms, game: Game) -> Bets:
    """What is bet for an absent player."""
    return {game.default_spot or game.spots[0].name: terms.min_bet}


def least(terms: Terms, game: Game) -> Chips:
    """What the cheapest round costs, fee included."""
    return game.price(minimum_bet(terms, game))


def cap(terms: Terms) -> int | None:
    return terms.max_entrants or formats.first_stage(terms).most_players


def qualifiers_needed(terms: Terms) -> int:
    """For it to count. A championship's players have earned their seats, so any two will do."""
    return FEWEST if terms.championship else terms.title_qualifiers


def rounds_needed(terms: Terms) -> int:
    """Likewise, in its first stage."""
    return 1 if terms.championship else terms.title_rounds


def has_too_few_rounds(terms: Terms) -> bool:
    return formats.first_stage(terms).rounds < rounds_needed(terms)


def has_too_few_seats(terms: Terms) -> bool:
    seats = cap(terms)
    return seats is not None and seats < qualifiers_needed(terms)


def can_count(terms: Terms) -> bool:
    """For a title and league points, if enough turn up."""
    return not has_too_few_rounds(terms) and not has_too_few_seats(terms)


def opening_stack(event: Tournament) -> Chips:
    stage = formats.stage_of(event)
    return stage.scoring.opening_stack(event.terms, stage.rounds)


def starts_when_full(terms: Terms) -> bool:
    # A series keeps to its week, or two friends could collect its prize over and over.
    if terms.repeat or terms.keeps_time:
        return False
    return formats.first_stage(terms).starts_when_full(has_a_time=terms.start is not None)


def seconds_at_tables(terms: Terms) -> int:
    """A rough figure, for all of its stages together."""
    return sum(
        stage.seconds_at_the_table(players=stage.places or cap(terms) or SEATS)
        for stage in formats.stages_of(terms)
    )


def house_rules(rules: HouseRules, event: Tournament, game: Game) -> HouseRules:
    return at_the_table(rules, event.terms, event.channel_id, game)


def at_the_table(rules: HouseRules, terms: Terms, channel_id: int, game: Game) -> HouseRules:
    """The server's rules for play by those terms, whose game and channel stay open to the end."""
    channels = rules.channels and (*rules.channels, channel_id)
    rules = rules.with_limits(game, Limits(terms.min_bet, terms.max_bet))
    return replace(rules, closed_games=(), channels=channels, hints=False)
