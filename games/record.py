"""The round record: one JSON object from which anyone can replay a round."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from games.arena import ARENA, dealt_as
from games.baccarat import Baccarat
from games.cards import Card
from games.chips import CHIP, Chips, two_decimals
from games.round import Bets, Move, Round, RuleBroken
from games.rulebook import Rulebook
from games.shuffle import SEED_BYTES, Seeds, Shuffle, Stacked, client_part, commitment

_MAX_BET = 10**15


class BadRecord(Exception):
    """A record that cannot be replayed, or whose claims are untrue."""


def replay(record: object, games: Rulebook) -> Round:
    """Play a record to its end, and check the commitment, cards and payouts that it claims."""
    if not isinstance(record, dict):
        raise BadRecord("a record must be a JSON object")
    name = _field(record, "game", str, "a game's name")
    if name not in games:
        known = ", ".join(game.name for game in games)
        raise BadRecord(f"unknown game {name[:30]!r}; the games are {known}")
    bets = [_bets(seat) for seat in _field(record, "bets", list, "a list with a seat each")]
    shuffle, dealing = _shuffle(record), record.get("dealing") or ""
    if dealing not in ("", ARENA):
        raise BadRecord('`dealing` must be "arena", or be left out')
    try:
        game = games.edition(name, _field(record, "rules_version", int, "a whole number", 1))
        if dealing and not game.plays_in_arena:
            raise RuleBroken(f"{game.title} is not dealt in an arena")
        play = dealt_as(game, dealing)(bets, shuffle)
    except (RuleBroken, LookupError) as error:
        raise BadRecord(str(error)) from error
    moves = _field(record, "moves", list, "a list of moves", [])
    (_play_steps if dealing else _play_moves)(play, moves)
    if "net" in record:
        _check_net(play, _field(record, "net", list, "a list with a seat each"))
    if "cards" not in record:
        found = answer(play)
        for key in ("dealt", "lightning"):
            if record.get(key, found.get(key)) != found.get(key):
                raise BadRecord(f"`{key}` is not what the seeds give, which is {found.get(key)}")
    return play


def _field(record: Mapping[str, Any], key: str, kind: type, what: str, default: Any = None) -> Any:
    value = record.get(key, default)
    if value is None:
        raise BadRecord(f"`{key}` is missing; it must be {what}")
    if type(value) is not kind:
        raise BadRecord(f"`{key}` must be {what}")
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise BadRecord(f"`{key}` is not valid Unicode")
    return value


def _bets(seat: object) -> Bets:
    if not isinstance(seat, dict):
        raise BadRecord('each seat in `bets` must be an object such as {"main": 10}')
    for spot, chips in seat.items():
        if type(chips) not in (int, float) or not 0 < chips <= _MAX_BET or chips != int(chips):
            raise BadRecord(f"the {spot[:30]!r} bet must be whole chips, from 1 to {_MAX_BET:,}")
    return {spot: int(chips) * CHIP for spot, chips in seat.items()}


def _shuffle(record: Mapping[str, Any]) -> Shuffle:
    if "cards" in record:
        # Otherwise made-up cards could borrow the authority of a true seed.
        if "server_seed" in record or "commitment" in record:
            raise BadRecord("a record has either `cards`, or seeds and a commitment, not both")
        return _stacked(record)
    digits = _field(record, "server_seed", str, "64 hex digits, unless `cards` is given")
    if not re.fullmatch(f"[0-9a-fA-F]{{{2 * SEED_BYTES}}}", digits):
        raise BadRecord("`server_seed` must be 64 hex digits")
    seeds = Seeds(bytes.fromhex(digits), _field(record, "client_seed", str, "text"))
    if "commitment" in record:
        claimed = _field(record, "commitment", str, "64 hex digits").lower()
        if claimed != commitment(seeds.server):
            raise BadRecord(
                f"`server_seed` does not match `commitment`: its bytes' SHA-256 is "
                f"{commitment(seeds.server)}"
            )
    for own in _field(record, "your_seats", list, "a list", []):
        _check_part(own, seeds.client.split("-"))
    return seeds


def _check_part(own: object, parts: list[str]) -> None:
    if not isinstance(own, dict):
        raise BadRecord("each of `your_seats` must be an object")
    seat = _field(own, "seat", int, "a seat's number")
    phrase = _field(own, "phrase", str, "text")
    digits = _field(own, "interaction_id", str, "digits in quotes")
    if not re.fullmatch("[0-9]{1,20}", digits):
        raise BadRecord("`interaction_id` must be digits in quotes")
    if not 1 <= seat <= len(parts) or parts[seat - 1] != client_part(phrase, int(digits)):
        raise BadRecord(f"`client_seed` lacks the part that seat {seat}'s phrase and id make")


def _stacked(record: Mapping[str, Any]) -> Stacked:
    cards = _field(record, "cards", str, 'text such as "TS 9H QD"')
    lightning = _field(record, "lightning", dict, 'an object such as {"9S": 3}', {})
    if any(type(multiplier) is not int for multiplier in lightning.values()):
        raise BadRecord("each `lightning` multiplier must be a whole number")
    try:
        return Stacked(
            [Card.parse(code) for code in cards.split()],
            {Card.parse(code): multiplier for code, multiplier in lightning.items()},
        )
    except ValueError as error:
        raise BadRecord(str(error)) from error


def _play_moves(play: Round, moves: list[object]) -> None:
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise BadRecord(f'move {number} must be text, such as "hit"')
        if play.finished:
            raise BadRecord(f"move {number} ({move[:30]!r}) is left over: the round has ended")
        try:
            play.play(play.to_act[0], Move.parse(move))
        except RuleBroken as error:
            raise BadRecord(f"move {number}: {error}") from error
    if not play.finished:
        raise BadRecord(f"move {len(moves) + 1} is missing: seat {play.to_act[0] + 1} must act")


def _play_steps(play: Round, moves: list[Any]) -> None:
    """An arena's record has a list of moves for each seat."""
    moves = moves or [[] for _ in play.bets]
    if len(moves) != len(play.bets) or not all(isinstance(own, list) for own in moves):
        raise BadRecord(f"an arena's `moves` must be a list for each of its {len(play.bets)} seats")
    made = [0] * len(moves)
    while asked := play.to_act:
        for seat in asked:
            made[seat] += 1
            where, move = f"seat {seat + 1}, move {made[seat]}", moves[seat][made[seat] - 1 :][:1]
            if not move or not isinstance(move[0], str):
                raise BadRecord(f'{where} is missing: it must be text, such as "hit"')
            try:
                play.play(seat, Move.parse(move[0]))
            except RuleBroken as error:
                raise BadRecord(f"{where}: {error}") from error
    for seat, (own, number) in enumerate(zip(moves, made, strict=True), 1):
        if len(own) > number:
            raise BadRecord(f"seat {seat}, move {number + 1} is left over: its hand has ended")


def _moves(play: Round) -> dict[str, Any]:
    if not play.dealing:
        return {"moves": [str(move) for move in play.moves]}
    by_seat: list[list[str]] = [[] for _ in play.bets]
    for seat, move in play.log:
        by_seat[seat].append(str(move))
    return {"dealing": play.dealing, "moves": by_seat}


def _check_net(play: Round, claims: list[object]) -> None:
    nets = play.nets()
    if len(claims) != len(nets):
        raise BadRecord(f"`net` has {len(claims)} figures for {len(nets)} seats")
    for seat, (claim, net) in enumerate(zip(claims, nets, strict=True), 1):
        if not re.fullmatch(r"[-+]?[0-9]{1,24}(\.[0-9]{1,9})?", str(claim)):
            raise BadRecord(f'`net` for seat {seat} must be an amount such as "-7.50"')
        if Decimal(str(claim)) != Decimal(two_decimals(net)):
            raise BadRecord(
                f"`net` claims {claim} for seat {seat}, but the round pays {two_decimals(net)}"
            )


def answer(play: Round) -> dict[str, Any]:
    """What a replay found, in the form that `croupier replay --json` prints."""
    found: dict[str, Any] = {
        "net": [two_decimals(net) for net in play.nets()],
        "dealt": " ".join(map(str, play.dealt)),
    }
    if isinstance(play, Baccarat):
        found["lightning"] = {str(card): times for card, times in play.lightning.items()}
    return found


def receipt(
    play: Round, seeds: Seeds, nets: Sequence[Chips], own: Mapping[int, tuple[str, int]]
) -> dict[str, Any]:
    """The record of a finished round.

    `nets` are what was really paid, so that a replay can catch a wrong payout. `own` holds the
    phrase and interaction id of each of the reader's seats.
    """
    return {
        "game": play.name,
        "rules_version": play.version,
        "bets": [{spot: stake // CHIP for spot, stake in bets.items()} for bets in play.bets],
        **_moves(play),
        **answer(play),
        "net": [two_decimals(net) for net in nets],
        "commitment": commitment(seeds.server),
        "server_seed": seeds.server.hex(),
        "client_seed": seeds.client,
        # The id is text because many JSON readers would round so large a number.
        "your_seats": [
            {"seat": seat + 1, "phrase": phrase, "interaction_id": str(interaction_id)}
            for seat, (phrase, interaction_id) in own.items()
        ],
    }
