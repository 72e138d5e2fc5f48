"""`croupier odds` and `croupier advise`."""

import json
from typing import Any

from cli import records
from games import GAMES, coach, odds
from games.cards import PIPS
from games.record import BadRecord


def print_odds(name: str | None) -> int:
    for game in [GAMES[name]] if name else GAMES:
        if not odds.analysed(game):
            print(f"{game.title} has not been analysed under its present rules. Run `make odds`.")
            continue
        print(f"{game.title:<22}{'return':>10}{'edge':>10}{'wins':>10}")
        for label, back, wins in odds.returns(game.name):
            chance = "" if wins is None else f"{wins:10.6f}"
            print(f"  {label:<20}{back:10.4%}{1 - back:10.4%}{chance}")
    return 0


def advise(name: str) -> int:
    failed = False
    for answer in records.answer_each(name, lambda position, _: json.dumps(_advice(position))):
        failed = failed or isinstance(answer, BadRecord)
        print(json.dumps({"error": str(answer)}) if isinstance(answer, BadRecord) else answer)
    return int(failed)


def _pips(position: dict[str, Any], key: str) -> list[int]:
    ranks = str(position.get(key, "")).upper().replace("10", "T").split()
    if not ranks or any(rank not in PIPS for rank in ranks):
        raise BadRecord(f'`{key}` must be ranks, such as "A" or "8 T"')
    return [PIPS[rank] for rank in ranks]


def _advice(position: object) -> dict[str, Any]:
    if not isinstance(position, dict):
        raise BadRecord("a position must be a JSON object")
    game, doubles = position.get("game"), position.get("doubles", 0)
    if not isinstance(game, str) or game not in coach.COLUMNS:
        raise BadRecord(f"`game` must be {' or '.join(coach.COLUMNS)}")
    hand, (up, *more) = _pips(position, "hand"), _pips(position, "dealer")
    if more or type(doubles) is not int:
        raise BadRecord("`dealer` must be one rank, and `doubles` a whole number")
    values = coach.values(game, hand, up, doubles)
    if not values:
        raise BadRecord("that hand, with that many doubles, has no decision to make")
    best = max(values, key=values.__getitem__)
    return {"best": str(best), "values": {str(move): round(v, 4) for move, v in values.items()}}
