"""What a tournament adds to a shared table's message: the stacks, and who bets when."""

from casino.language import tr
from casino.play.table_state import Closing
from casino.tournaments.event_table import LiveTableState
from casino.tournaments.prizes import standings
from storage.tables import Phase
from storage.tournaments.roster import Entrant
from views import dealer, routes
from views.screen import Button
from views.text import chips, dotted, medal, name, on_spots, sentences, span, subhead, when


def _name(entrant: Entrant) -> str:
    return name(entrant.player.name, 20)


def _away(state: LiveTableState) -> list[Entrant]:
    if state.event.waits_for_all or state.table.phase == Phase.CLOSED:
        return []
    return [entrant for entrant in state.playing if entrant.player.id not in state.table.expected]


def _bet(state: LiveTableState, entrant: Entrant) -> str:
    bets = next((s.bets for s in state.next.seats if s.player.id == entrant.player.id), None)
    if bets is None:
        return ""
    if not state.event.bets_in_turn:
        return tr("🔒 bet")
    if entrant.secret_round == state.event.played + 1:
        return tr("🔒 secret bet")
    return tr("bets {amounts}", amounts=on_spots(state.game, bets))


def _rows(state: LiveTableState, *, counted: bool) -> list[str]:
    """A stack is shown with its stake, so that it does not give a sealed bet away."""
    first = state.order[:1] if state.table.phase == Phase.BETTING else []
    most = max((entrant.stack.worth for entrant in state.playing), default=0)
    return [
        dotted(
            f"{medal(rank) if rank else '–'} {_name(one)}",
            chips(one.stack.worth),
            tr("{amount} behind", amount=chips(behind))
            if counted and one.still_in and behind
            else "",
            tr("out") if one.out_after else _bet(state, one),
            tr("away") if one in _away(state) else "",
            tr("first") if one in first else "",
        )
        for rank, one in standings(state.event, state.entrants)
        for behind in [most - one.stack.worth]
        if not one.withdrawn
    ]


def stacks(state: LiveTableState, one_tap: str, closed: str) -> list[str]:
    table, event = state.table, state.event
    number, rounds = event.played + 1, event.table_rounds
    which = tr("Round {number} of {rounds}", number=number, rounds=rounds)
    if table.phase == Phase.SHOWING:
        return [which]
    if number in event.cuts:
        which = tr(
            "Round {number} of {rounds}, then the shortest stack leaves",
            number=number,
            rounds=rounds,
        )
    if table.phase == Phase.CLOSED and table.closing != Closing.FINISHED:
        return [sentences(f"**{closed}**", tr("The event is called off."))]
    if table.phase != Phase.BETTING:
        heading = dotted(tr("**Tournament stacks**"), which)
        return [
            f"**{closed}**" if table.phase == Phase.CLOSED else heading,
            *_rows(state, counted=False),
        ]
    limits = state.rules.limits(state.game, state.game.spots[0])
    time = when(state.clock.due_at) if state.clock else tr("soon")
    heading = subhead(tr("Sealed bets close {time}", time=time))
    if event.bets_in_turn and state.yet_to_bet:
        heading = dotted(
            subhead(tr("👉 {name} to bet", name=_name(state.yet_to_bet[0]))),
            tr("time is up {time}", time=time),
        )
    counted = event.table_rounds - event.played in dealer.ROUNDS_TO_GO
    return [
        heading,
        sentences(f"{which}.", tr("Bet {limits} from your tournament stack.", limits=span(limits))),
        tr("📣 **Chip count**") if counted else "",
        *_rows(state, counted=counted),
        one_tap,
    ]


def with_way_back(state: LiveTableState, rows: list[list[Button]]) -> list[list[Button]]:
    """Betting can end before someone who was away can bet, so they may say so at any time."""
    back = [Button(tr("I'm back"), routes.ComeBack(state.table.id).id())] if _away(state) else []
    return [[*rows[0], *back], *rows[1:]] if back and len(rows[0]) < 5 else rows
