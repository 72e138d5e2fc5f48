"""What a tournament adds to a shared table's message: the stacks, and who bets when."""

from casino.play.table_state import Closing
from casino.tournaments.event_table import LiveTableState
from casino.tournaments.prizes import standings
from storage.events.tournaments import Entrant
from storage.tables import Phase
from views import dealer, routes
from views.screen import Button
from views.text import chips, dotted, inert, medal, span, when


def _name(entrant: Entrant) -> str:
    return inert(entrant.player.name or "A member", 20)


def _away(state: LiveTableState) -> list[Entrant]:
    if state.event.waits_for_all or state.table.phase == Phase.CLOSED:
        return []
    return [entrant for entrant in state.playing if entrant.player.id not in state.table.expected]


def _bet(state: LiveTableState, entrant: Entrant) -> str:
    bets = next((s.bets for s in state.next.seats if s.player.id == entrant.player.id), None)
    if bets is None:
        return ""
    if not state.event.bets_in_turn:
        return "🔒 bet"
    if entrant.secret_round == state.event.played + 1:
        return "🔒 secret bet"
    stakes = (
        f"**{chips(stake)}**" + ("" if spot.required else f" on {spot.label}")
        for name, stake in bets.items()
        for spot in [state.game.spot(name)]
    )
    return f"bets {', '.join(stakes)}"


def _rows(state: LiveTableState, *, counted: bool) -> list[str]:
    """A stack is shown with its stake, so that it does not give a sealed bet away."""
    first = state.order[:1] if state.table.phase == Phase.BETTING else []
    most = max((entrant.stack.worth for entrant in state.playing), default=0)
    return [
        dotted(
            f"{medal(rank) if rank else '–'} {_name(one)}",
            chips(one.stack.worth),
            f"{chips(behind)} behind" if counted and one.still_in and behind else "",
            "out" if one.out_after else _bet(state, one),
            "away" if one in _away(state) else "",
            "first" if one in first else "",
        )
        for rank, one in standings(state.event, state.entrants)
        for behind in [most - one.stack.worth]
        if not one.withdrawn
    ]


def stacks(state: LiveTableState, one_tap: str, closed: str) -> list[str]:
    table, event = state.table, state.event
    number = f"Round {event.played + 1} of {event.table_rounds}"
    cut = ", then the shortest stack leaves" if event.played + 1 in event.cuts else ""
    if table.phase == Phase.SHOWING:
        return [number]
    if table.phase == Phase.CLOSED and table.closing != Closing.FINISHED:
        return [f"**{closed}** The event is called off."]
    if table.phase != Phase.BETTING:
        heading = f"**Tournament stacks** · {number.lower()}{cut}"
        return [
            f"**{closed}**" if table.phase == Phase.CLOSED else heading,
            *_rows(state, counted=False),
        ]
    limits = state.rules.limits(state.game, state.game.spots[0])
    closes = when(state.clock.due_at) if state.clock else "soon"
    heading = f"### Sealed bets close {closes}"
    if event.bets_in_turn and state.yet_to_bet:
        heading = f"### 👉 {_name(state.yet_to_bet[0])} to bet · time is up {closes}"
    counted = event.table_rounds - event.played in dealer.ROUNDS_TO_GO
    return [
        heading,
        f"{number}{cut}. Bet {span(limits)} from your tournament stack.",
        "📣 **Chip count**" if counted else "",
        *_rows(state, counted=counted),
        one_tap,
    ]


def with_way_back(state: LiveTableState, rows: list[list[Button]]) -> list[list[Button]]:
    """Betting can end before someone who was away can bet, so they may say so at any time."""
    back = [Button("I'm back", routes.ComeBack(state.table.id).id())] if _away(state) else []
    return [[*rows[0], *back], *rows[1:]] if back and len(rows[0]) < 5 else rows
