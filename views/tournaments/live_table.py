"""What a tournament adds to a shared table's message: the stacks, and who bets when."""

from casino.language import tr
from casino.play.table_state import Closing, Rank, StageState, TableState
from storage.tables import Phase, Table
from views import dealer, routes
from views.screen import Button
from views.text import chips, dotted, medal, name, on_spots, sentences, span, subhead, when

_LONGEST_NAME = 20


def _bet(state: TableState, stage: StageState, rank: Rank) -> str:
    bets = state.bets_down(rank.account_id)
    if not bets:
        return ""
    if not state.betting.in_turn:
        return tr("🔒 bet")
    if rank.account_id in stage.betting_in_secret:
        return tr("🔒 secret bet")
    return tr("bets {amounts}", amounts=on_spots(state.game, bets))


def _rows(state: TableState, stage: StageState, *, counted: bool) -> list[str]:
    """A stack is shown with its stake, so that it does not give a sealed bet away."""
    first = stage.field[0].id if stage.field and state.table.phase == Phase.BETTING else None
    most = max((rank.score.amount for rank in state.standings if not rank.out), default=0)

    def row(rank: Rank) -> str:
        behind = most - rank.score.amount if counted and not rank.out else 0
        return dotted(
            f"{medal(rank.place) if rank.place else '–'} {name(rank.name, _LONGEST_NAME)}",
            chips(rank.score.amount),
            tr("{amount} behind", amount=chips(behind)) if behind else "",
            tr("out") if rank.out else _bet(state, stage, rank),
            tr("away") if rank.account_id in stage.away else "",
            tr("first") if rank.account_id == first else "",
        )

    return [row(rank) for rank in state.standings]


def stacks(state: TableState, stage: StageState, one_tap: str, closed: str) -> list[str]:
    table, number, rounds = state.table, stage.round_number, stage.rounds
    which = tr("Round {number} of {rounds}", number=number, rounds=rounds)
    if table.phase == Phase.SHOWING:
        return [which]
    if stage.cut_follows:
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
            *_rows(state, stage, counted=False),
        ]
    limits = state.rules.limits(state.game, state.game.spots[0])
    time = when(state.clock.due_at) if state.clock else tr("soon")
    heading = subhead(tr("Sealed bets close {time}", time=time))
    if state.betting.in_turn and state.yet_to_bet:
        heading = dotted(
            subhead(tr("👉 {name} to bet", name=name(state.yet_to_bet[0].name, _LONGEST_NAME))),
            tr("time is up {time}", time=time),
        )
    counted = stage.rounds_left in dealer.ROUNDS_TO_GO
    return [
        heading,
        sentences(f"{which}.", tr("Bet {limits} from your tournament stack.", limits=span(limits))),
        tr("📣 **Chip count**") if counted else "",
        *_rows(state, stage, counted=counted),
        one_tap,
    ]


def with_way_back(table: Table, rows: list[list[Button]]) -> list[list[Button]]:
    """Betting can end before someone who was away can bet, so they may say so at any time."""
    back = Button(tr("I'm back"), routes.ComeBack(table.id).id())
    return [[*rows[0], back], *rows[1:]] if len(rows[0]) < 5 else rows
