"""What a host's form or command has changed, under the names of its boxes."""

from collections.abc import Sequence
from typing import Any

from casino.language import figure, tr, trn
from games.rulebook import Rulebook
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Terms
from views.screen import Button, Screen
from views.text import chips, inert, subhead, when
from views.tournaments import team_race
from views.tournaments.boxes import LABELS, stated
from views.tournaments.fitting import apart
from views.tournaments.forms import REPEATS, repeat_of
from views.tournaments.questions import about
from views.tournaments.terms import BETTINGS, SCORINGS, house_prize, length, shares

_MOST = 5  # as many as one form can change
_LONGEST_NAME = 24


def _value(games: Rulebook, terms: Terms, league: League | None, term: str) -> str:
    held: Any = repeat_of(terms) if term == "repeat" else getattr(terms, term)
    match term:
        case "sealed" | "re_entry":
            return tr("Yes") if held else tr("No")
        case "stack" | "min_bet" | "max_bet" | "buy_in" | "house_prize":
            return chips(held)
        case _ if not held:
            return tr("None")
        case "name":
            return inert(held, _LONGEST_NAME)
        case "league" if league:
            return inert(league.name, _LONGEST_NAME)
        case "start" | "final_start":
            return when(held, "F")
        case "length":
            return length(held)
        case "game":
            return games[held].title
        case "repeat":
            return tr(REPEATS[held])
        case "scoring":
            return tr(SCORINGS[held])
        case "betting":
            return tr(BETTINGS[held])
        case "split":
            return shares(terms)
        case "cuts":
            return ", ".join(map(str, held))
        case "teams":
            return team_race.names(held)
        case "required_role" | "champion_role" | "ping_role":
            return f"<@&{held}>"
    return figure(held)


def saved(
    headline: str, terms: Terms, told: Sequence[str], rows: Sequence[Sequence[Button]]
) -> Screen:
    return about(terms, [subhead(headline), *told], Screen(rows=rows, private=True))


def changes(
    games: Rulebook, terms: Terms, league: League | None, changed: Sequence[str]
) -> list[str]:
    """They end with the house's prize, which the other terms decide the winner of."""
    boxes = {"repeat" if term in ("weekly", "monthly") else term for term in changed}
    # Times and money first, in case not all are named.
    first = ("start", "final_start", "house_prize", "buy_in")
    named = [term for term in dict.fromkeys((*first, *LABELS)) if term in boxes]
    rest = len(named) - _MOST
    return [
        *(stated(term, _value(games, terms, league, term)) for term in named[:_MOST]),
        trn("and {n} more", "and {n} more", rest) if rest > 0 else "",
        apart(house_prize(terms)) if "house_prize" not in changed else "",
    ]
