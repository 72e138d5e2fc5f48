"""`croupier replay`: checks and retells rounds, with no database and no token."""

import json
from typing import Any

from cli import records
from games import GAMES
from games.arena import Arena
from games.baccarat import Baccarat
from games.cards import Card
from games.chips import two_decimals
from games.record import BadRecord, answer, replay
from games.round import Round
from games.shuffle import LANES


def main(name: str, *, as_json: bool) -> int:
    def check(record: Any, number: int) -> str:
        play = replay(record, GAMES)
        return json.dumps(answer(play)) if as_json else _tell(play, record, number)

    replayed = failures = 0
    for told in records.answer_each(name, check):
        if isinstance(told, BadRecord):
            failures += 1
            print(json.dumps({"error": str(told)}) if as_json else f"Error in {told}\n")
        else:
            replayed += 1
            print(told)
    if not as_json:
        print(f"Replayed: {replayed}. Errors: {failures}.")
    return 1 if failures else 0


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
    if isinstance(play, Arena):
        for lane, whose in enumerate(("The hand", "The dealer", "A first half", "A second half")):
            told.append(
                f"{whose} draws from {' '.join(map(_card, play.dealt[lane::LANES])) or '-'}"
            )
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
