"""An event's standings, a page at a time, with the way to one's own row.

A page is known by its first row, so that one deep in a large field draws only its own.
"""

from collections.abc import Iterable

from casino.language import tr
from casino.tournaments.signup.lookup import Standings
from games.rulebook import Rulebook
from views import phone, routes
from views.navigation import back
from views.screen import GOLD, Button, Screen, page, pager
from views.text import lines, subhead
from views.tournaments import buttons, events
from views.tournaments.events import PAGE
from views.tournaments.fitting import apart, in_pages
from views.tournaments.terms import heading

ABOVE_OWN = 2  # rows


def rows_to_read(first: int) -> int:
    """For the page that begins at that row. The last shows whether there is another page."""
    return first + PAGE + 1


def rows_to_skip(first: int) -> int:
    """The page before is read too, to see where it begins."""
    return max(first - PAGE, 0)


def _own_row(found: Standings, viewer: int) -> int | None:
    rows = enumerate(found.rows, found.skipped)
    return next((at for at, (_, one) in rows if one.player.user_id == viewer), None)


def standings(games: Rulebook, found: Standings, viewer: int, first: int = 0) -> Screen:
    event, which, own_row = found.event, f"#{found.event.id}", _own_row(found, viewer)
    own = found.own or (None if own_row is None else found.rows[own_row - found.skipped])
    headline, _ = events.state(event)
    yours = events.own_standing(games, event, *own) if own else ""
    above = lines(subhead(headline), yours, apart(events.pool(found)))
    move = buttons.next_move(event, own[1] if own else None, found.waiting_place)
    ways = [*move, *buttons.teams(event), back(routes.OpenEvent(which))]
    find_me = Button(tr("Find me"), routes.FindMe(which).id(viewer))
    top = Button(tr("Top"), routes.Standings(which).id(viewer))

    def draw(rows: Iterable[str], turning: list[Button]) -> Screen:
        embed = heading(page("", lines(above, *rows), GOLD), event.terms)
        return Screen(embed, [turning, ways], private=True)

    def written(start: int, end: int) -> list[str]:
        return [
            events.row(event, rank, one, marked=one.player.user_id == viewer)
            for rank, one in found.rows[max(start - found.skipped, 0) : end - found.skipped]
        ]

    def turn_to(row: int) -> str:
        return routes.StandingsFrom(which, row).id(viewer)

    if not found.rows:
        return draw(events.sealed(event), [])
    known = found.skipped + len(found.rows)
    is_short = not found.skipped and known <= PAGE
    if is_short and phone.fits(whole := draw(written(0, PAGE), [])):
        return whole
    fullest = (draw([], [*pager(turn_to(0), None), jump]) for jump in (find_me, top))
    room = phone.TALLEST - max(map(phone.height, fullest))
    first = min(first, known - 1)
    shown = in_pages(written(first, first + PAGE), room, PAGE)[0]
    earlier = in_pages(written(max(first - PAGE, 0), first)[::-1], room, PAGE)[0]
    end = first + len(shown)
    turning = pager(
        turn_to(first - max(len(earlier), 1)) if first else None,
        turn_to(end) if end < known else None,
    )
    if own and (own_row is None or not first <= own_row < end):
        turning.append(find_me)
    elif first:
        turning.append(top)
    return draw(shown, turning)
