"""`croupier replay`: checks and retells rounds, with no database and no token."""

import json
import re
from collections.abc import Iterator
from typing import Any

from casino.saved_text import decode
from cli import files
from games import GAMES
from games.baccarat import Baccarat
from games.cards import Card
from games.chips import two_decimals
from games.record import BadRecord, answer, replay
from games.round import Round

MAX_MEGABYTES = 20


def main(name: str, *, as_json: bool) -> int:
    text = decode(files.read(name, MAX_MEGABYTES))
    number = failures = 0
    for number, (line, record) in enumerate(_records(text), 1):
        where = f"record {number} (line {line})"
        try:
            if isinstance(record, BadRecord):
                raise record
            play = replay(record, GAMES)
        except BadRecord as error:
            failures += 1
            problem = f"{where}: {error}"
            print(json.dumps({"error": problem}) if as_json else f"Error in {problem}\n")
        else:
            print(json.dumps(answer(play)) if as_json else _tell(play, record, number))
    if not number:
        raise files.BadFile(f"{name} holds no record. Give it a receipt from the Verify button.")
    if not as_json:
        print(f"Replayed: {number - failures}. Errors: {failures}.")
    return 1 if failures else 0


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # With a key given twice, a reader might see one value while the check uses the other.
    found = dict(pairs)
    if len(found) < len(pairs):
        raise ValueError("a key is given twice")
    return found


def _records(text: str) -> Iterator[tuple[int, Any]]:
    """Each record, or the error that stands in for it, with the line that it starts on."""
    whole = _parse(text, 1)
    if not isinstance(whole, BadRecord):
        yield from ((1, record) for record in (whole if isinstance(whole, list) else [whole]))
        return
    # A receipt is spread over lines and opens with a lone brace. Otherwise a line is a record.
    line = 1
    for piece in re.findall(
        r"^[{\[][ \t]*\n(?:[ \t\"}\]].*\n|\n)*|.*\n", text + "\n", re.MULTILINE
    ):
        if piece.strip():
            yield line, _parse(piece.rstrip(), line)
        line += piece.count("\n")


def _parse(text: str, line: int) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        at = f"line {line + error.lineno - 1}, column {error.colno}"
        return BadRecord(f"broken JSON at {at}: {error.msg}")
    except RecursionError:
        return BadRecord("broken JSON: it is nested too deeply")
    except ValueError as error:
        return BadRecord(f"broken JSON: {str(error).partition(';')[0]}")


def _card(card: Card) -> str:
    return card.face + card.suit


def _tell(play: Round, record: dict[str, Any], number: int) -> str:
    told = []
    if "cards" in record:
        told.append("The shoe is stacked, so this proves nothing about a shuffle.")
    elif "commitment" in record:
        told.append(f"The server seed matches the commitment {record['commitment']}.")
    else:
        told.append("The record has no commitment to check the server seed against.")
    if record.get("your_seats") and "cards" not in record:
        told.append("Your phrase and bet id make your part of the client seed.")
    for seat, bets in enumerate(play.bets, 1):
        stakes = ", ".join(f"{two_decimals(stake)} on {spot}" for spot, stake in bets.items())
        fee = f", with a fee of {two_decimals(play.fee(bets))}" if play.fee_percent else ""
        told.append(f"Seat {seat} bets {stakes}{fee}")
    if isinstance(play, Baccarat):
        told += (f"Lightning strikes {_card(card)} x{by}" for card, by in play.lightning.items())
    for who, event in play.story:
        told.append(f"{who} gets {_card(event)}" if isinstance(event, Card) else f"{who}: {event}")
    told += (f"{who} has {total}" for who, total in play.totals())
    for outcome in play.outcomes():
        why = outcome.reason.replace("_", " ") + (f", {outcome.odds}" if outcome.odds else "")
        told.append(
            f"Seat {outcome.seat + 1}, {outcome.spot} {two_decimals(outcome.stake)} ({why}): "
            f"{two_decimals(outcome.net)}"
        )
    claimed = ", as the record claims" if "net" in record else ""
    told += (f"Seat {n} nets {two_decimals(net)}{claimed}" for n, net in enumerate(play.nets(), 1))
    return "\n  ".join([f"Record {number}: {play.title}", *told]) + "\n"
