"""From a host's options to a tournament's terms, or to the reason that they make no sense."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from casino import amounts
from casino import refusals as no
from casino.calendar import DAY, HOUR
from casino.house_rules import MAX_BET, HouseRules, limits_key
from casino.refusals import BadTerms, Clash
from casino.tournaments import times
from games import coach
from games.arena import MOST_PLAYERS
from games.chips import CHIP, Chips
from games.round import Bets, Game, Limits
from storage.tournaments import Betting, Format, Scoring, Terms, Tournament

LONGEST_NAME = 50
SHORTEST, LONGEST = HOUR, 14 * DAY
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
    terms = replace(terms, **read)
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
        Clash.WEEKLY: terms.weekly and (terms.start is None if live else terms.length > 7 * DAY),
    }.items():
        if wrong:
            raise BadTerms(clash)
    if terms.min_bet > terms.max_bet:
        raise no.LimitsCrossed(Limits(terms.min_bet, terms.max_bet))
    return terms


def _read(name: str, value: Any, rules: HouseRules, now: int) -> Any:
    if name in _AMOUNTS:
        return amounts.exact(value, f"`{name}`", Limits(_AMOUNTS[name], MAX_BET), rules.currency)
    match name:
        case "name":
            value = " ".join(value.split())
            if not 0 < len(value) <= LONGEST_NAME:
                raise no.TooLong(name, LONGEST_NAME)
        case "start":
            return times.start(value, now, rules.calendar)
        case "length":
            return times.length(value)
        case "cuts" if value.strip().lower() == "none":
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


def opening_stack(event: Tournament) -> Chips:
    """By skill, it is never shown, and covers every move of every round."""
    terms = event.terms
    return terms.rounds * terms.min_bet * MOST_STAKED if event.by_skill else terms.stack


def starts_when_full(terms: Terms) -> bool:
    """A series keeps to its week, or two friends could collect its prize over and over."""
    unscheduled_arena = terms.format == Format.ARENA and terms.start is None
    return (terms.format == Format.LIVE or unscheduled_arena) and not terms.repeat


def house_rules(rules: HouseRules, event: Tournament, game: Game) -> HouseRules:
    """The server's rules within a tournament, whose game and channel stay open to the end."""
    terms, channels = event.terms, rules.channels and (*rules.channels, event.channel_id)
    limits = {limits_key(game, spot): (terms.min_bet, terms.max_bet) for spot in game.spots}
    return replace(rules, bet_limits=limits, closed_games=(), channels=channels, hints=False)
