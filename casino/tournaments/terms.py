"""From a host's options to a tournament's terms, or to the reason that they make no sense."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from casino import amounts, typed_words
from casino import refusals as no
from casino.calendar import DAY
from casino.house_rules import MAX_BET, HouseRules, limits_key
from casino.refusals import BadTerms, Clash
from casino.tournaments import times
from games import coach
from games.arena import MOST_PLAYERS
from games.chips import CHIP, Chips
from games.round import Bets, Game, Limits
from storage.tournaments.tournaments import Betting, Format, Scoring, Terms, Tournament

LONGEST_NAME = 50
SHORTEST, LONGEST = 10 * 60, 14 * DAY
MOST_ROUNDS = 500
MOST_PLACES = 10
SEATS = 7
ARENA_ROUNDS = 15
MOST_STAKED = 2**8  # bets in one round, with every double and insurance

_AMOUNTS = {"stack": CHIP, "min_bet": CHIP, "max_bet": CHIP, "buy_in": 0, "house_prize": 0}
_ONLY_FOR = {
    "length": (Format.OPEN, Format.FINAL),
    "re_entry": (Format.OPEN, Format.FINAL),
    "sealed": (Format.OPEN, Format.FINAL),
    "cuts": (Format.LIVE, Format.FINAL, Format.ARENA),
    "betting": (Format.LIVE, Format.FINAL, Format.ARENA),
    "finalists": (Format.FINAL, Format.ARENA),
    "final_rounds": (Format.FINAL, Format.ARENA),
    "final_start": (Format.FINAL, Format.ARENA),
    "scoring": (Format.ARENA,),
}


def defaults(game: str, format: str) -> Terms:
    terms = Terms("", game, format)
    return replace(terms, rounds=ARENA_ROUNDS, finalists=0) if format == Format.ARENA else terms


def amended(
    terms: Terms, options: Mapping[str, Any], game: Game, rules: HouseRules, now: int
) -> Terms:
    for option, value in options.items():
        usual = value in (Scoring.CHIPS, Betting.SEALED) and option in ("scoring", "betting")
        if value and not usual and terms.format not in _ONLY_FOR.get(option, tuple(Format)):
            raise no.NotForFormat(option, terms.format)
    read = {name: _read(name, to, rules, now) for name, to in options.items()}
    if "start" in read:
        read["start"], read["zone"], read["local_start"] = read["start"]
        read["day_of_month"] = 0
        if terms.final_start and terms.start:  # the final moves with it
            read.setdefault("final_start", terms.final_start + read["start"] - terms.start)
    if read.get("weekly") and read.get("monthly"):
        raise BadTerms(Clash.TWO_REPEATS)
    if read.get("weekly") or read.get("monthly"):
        read = {"weekly": False, "monthly": False, "number": terms.number or 1} | read
    terms = replace(terms, **read)
    if not terms.repeats and not terms.repeat:
        terms = replace(terms, number=0)
    play_ends = (terms.start or now) + terms.length * terms.has_open_play
    live, arena = not terms.has_open_play, terms.format == Format.ARENA
    cut_rounds = terms.rounds if arena else terms.live_rounds
    about_a_final = options.get("final_rounds") or terms.betting == Betting.OPEN
    for clash, wrong in {
        Clash.LENGTH: not SHORTEST <= terms.length <= LONGEST,
        Clash.SPLIT: sum(terms.split) != 100
        or len(terms.split) > MOST_PLACES
        or list(terms.split) != sorted(filter(None, terms.split), reverse=True),
        Clash.STACK: terms.stack < least(terms, game),
        Clash.ARENA_SEATS: arena and (terms.max_entrants or 0) > MOST_PLAYERS,
        Clash.SKILL: terms.scoring == Scoring.SKILL and not coach.coaches(game),
        Clash.NO_FINAL: arena and about_a_final and not terms.finalists,
        Clash.SEATS: live and not arena and (terms.max_entrants or 0) > SEATS,
        Clash.CUTS: any(not 0 < cut < cut_rounds for cut in terms.cuts),
        Clash.WEEKLY: (terms.repeats and live and terms.start is None)
        or (terms.weekly and not live and terms.length > 7 * DAY),
        Clash.FINAL_START: terms.final_start
        and not (terms.has_final and play_ends <= terms.final_start <= play_ends + LONGEST),
        Clash.CHAMPIONSHIP: terms.championship
        and (terms.repeats or terms.buy_in or read.keys() & {"league", "max_entrants"}),
    }.items():
        if wrong:
            raise BadTerms(clash)
    if terms.min_bet > terms.max_bet:
        raise no.LimitsCrossed(Limits(terms.min_bet, terms.max_bet))
    return terms


def checked_name(text: str) -> str:
    if not 0 < len(name := " ".join(text.split())) <= LONGEST_NAME:
        raise no.TooLong("name", LONGEST_NAME)
    return name


def _read(name: str, value: Any, rules: HouseRules, now: int) -> Any:
    if name in _AMOUNTS:
        return amounts.exact(value, f"`{name}`", Limits(_AMOUNTS[name], MAX_BET), rules.currency)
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
        case "split" | "cuts":
            if not re.fullmatch(r"([0-9]{1,3}%?([ ,/-]{1,3}|$)){1,20}", value.strip()):
                raise BadTerms(Clash.SPLIT if name == "split" else Clash.CUTS)
            return [int(number) for number in re.findall("[0-9]+", value)]
    return value


def minimum_bet(terms: Terms, game: Game) -> Bets:
    """What is bet for an absent player."""
    return {game.default_spot or game.spots[0].name: terms.min_bet}


def least(terms: Terms, game: Game) -> Chips:
    """What the cheapest round costs, fee included."""
    return game.price(minimum_bet(terms, game))


def cap(terms: Terms) -> int | None:
    seats: dict[str, int] = {Format.LIVE: SEATS, Format.ARENA: MOST_PLAYERS}
    return terms.max_entrants or seats.get(terms.format)


def fewest_after_a_cut(terms: Terms) -> int:
    return max(terms.finalists, 2)


def opening_stack(event: Tournament) -> Chips:
    """By skill, it is never shown, and covers every move of every round."""
    terms = event.terms
    return terms.rounds * terms.min_bet * MOST_STAKED if event.by_skill else terms.stack


def starts_when_full(terms: Terms) -> bool:
    """A series keeps to its week, or two friends could collect its prize over and over."""
    unscheduled_arena = terms.format == Format.ARENA and terms.start is None
    return (terms.format == Format.LIVE or unscheduled_arena) and not (
        terms.repeat or terms.keeps_time
    )


def seconds_at_tables(terms: Terms) -> int:
    """A rough figure, for players who take about half of each clock."""
    arena = terms.rounds * (25 if terms.scoring == Scoring.SKILL else 30)
    seats = terms.finalists if terms.has_final else cap(terms) or SEATS
    live = terms.live_rounds * (15 + 10 * seats)
    return (terms.format == Format.ARENA) * arena + (
        terms.has_final or terms.format == Format.LIVE
    ) * live


def house_rules(rules: HouseRules, event: Tournament, game: Game) -> HouseRules:
    """The server's rules within a tournament, whose game and channel stay open to the end."""
    terms, channels = event.terms, rules.channels and (*rules.channels, event.channel_id)
    limits = {limits_key(game, spot): (terms.min_bet, terms.max_bet) for spot in game.spots}
    return replace(rules, bet_limits=limits, closed_games=(), channels=channels, hints=False)
