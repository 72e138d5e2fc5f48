"""A shared table's one message."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord

from casino.language import in_public, marktr, tr
from casino.play.rounds import Dealt
from casino.play.table_state import IDLE_SECONDS, Closing, StageState, TableState
from games.round import Game, Round
from games.twenty_one import TwentyOne
from storage.deadlines import Clock
from storage.rounds import CutShort, Status, StoredRound
from storage.tables import Phase, Table
from views import dealer, earned, navigation, phone
from views.phone import Trim
from views.pictures.scene import Scene
from views.play import moves, table_buttons, table_seats
from views.play.deck import Deck
from views.play.game import GAP, GameView
from views.play.solo import why_void
from views.play.table_seats import SEALED, TIMED_OUT, SeatLine
from views.screen import GREY, Screen, fits, fixed_notice, notice
from views.text import chips, dotted, lines, name, sentences, spot_name, when
from views.tournaments import team_race
from views.tournaments.terms import plain_name

_LONGEST_NAME = 12

OPENED = fixed_notice("Your table is open.")
NO_BET = fixed_notice("You have no bet down on this round.")
CLOSED: dict[str, str] = {
    Closing.ASKED: marktr("This table is closed."),
    Closing.IDLE: marktr("This table closed after {minutes} minutes with no play."),
    Closing.LOST: marktr("This table closed, because I could no longer post here."),
    Closing.FINISHED: marktr("The tournament is over."),
}


def opened() -> Screen:
    return replace(OPENED, rows=[[navigation.home()]])


def why_closed(closing: str) -> str:
    return tr(CLOSED.get(closing, ""), minutes=IDLE_SECONDS // 60)


def said_closed(table: Table) -> Screen:
    if table.phase == Phase.CLOSED:
        return notice(tr("The table is closed. Any undealt bets have gone back."))
    return notice(tr("The table closes after this round. Any undealt bets have gone back."))


@in_public()
def screen(view: GameView[Any], state: TableState) -> Screen:
    view = type(view)(state.game, view.deck)  # bets that are down keep the rules that priced them
    said, seats = cue(view, state), table_seats.seat_lines(view, state)
    felt = [*_common_lines(view, state), *table_seats.written(seats)]
    awards, question = earned_line(state), _question(view, state, seats)
    extras = [_race(state), awards, *(line for line in view.road(state.table.road) if line != GAP)]
    if view.deck.emojis and not fits(lines(*felt, *extras, *question)):
        return screen(type(view)(state.game, Deck()), state)  # cards in text are far shorter
    rows = table_buttons.rows(view, state)
    scene = _scene(view, state) if state.rules.pictures else None
    colour = GREY if state.table.phase == Phase.CLOSED else view.colour

    def draw(trim: Trim) -> Screen:
        text = lines(
            *felt,
            *(extras if trim < Trim.EARNED_LINES else ()),
            *question,
            dealer.last_words(said.call) if trim < Trim.DEALERS_LINE and not awards else "",
        )
        embed = discord.Embed(description=text, colour=colour).set_author(name=_title(state))
        return Screen(embed, rows, cue=said, scene=scene if trim < Trim.PICTURE else None)

    return phone.fitted(draw)


def _race(state: TableState) -> str:
    is_between_rounds = state.current and state.table.phase in (Phase.BETTING, Phase.CLOSED)
    return team_race.line(state.stage.race) if state.stage and is_between_rounds else ""


def _title(state: TableState) -> str:
    stage, dealt = state.stage, state.current
    if stage is None:
        number = tr("round {number}", number=dealt.stored.id) if dealt else ""
        return dotted(state.game.title, number)
    if state.table.phase == Phase.CLOSED:
        return plain_name(stage.terms)
    return dotted(plain_name(stage.terms), progress(state, stage))


def has_a_result(state: TableState) -> bool:
    """Whether the cards of the last round are on show while the next is bet on."""
    return state.table.phase == Phase.BETTING and bool(state.current and state.current.play)


def progress(state: TableState, stage: StageState) -> str:
    """It names the round whose cards are on show."""
    number = stage.round_number - has_a_result(state)
    return tr("round {number} of {rounds}", number=number, rounds=stage.rounds)


def bets_close(state: TableState, clock: Clock | None) -> str:
    if clock is None:
        return tr("Bets are open")
    if state.stage and has_a_result(state):
        number, time = state.stage.round_number, when(clock.due_at)
        return tr("Round {number}: bets close {time}", number=number, time=time)
    return tr("Bets close {time}", time=when(clock.due_at))


def _common_lines(view: GameView[Any], state: TableState) -> list[str]:
    dealt = state.current
    if dealt and dealt.play and state.table.phase == Phase.SHOWING:
        return view.reveal(dealt.play)[state.table.frame].felt
    if dealt and dealt.play:
        payouts = [] if dealt.open else view.payouts(dealt.play)
        return [*view.common_lines(dealt.play), *payouts, played_out_early(dealt.stored)]
    if dealt and dealt.stored.status is Status.VOID:
        return [void_line(dealt.stored)]
    return [f"**{state.game.title}**" if state.stage else "", view.inscription]


def _scene(view: GameView[Any], state: TableState) -> Scene | None:
    play = state.current.play if state.current else None
    if play and state.table.phase == Phase.SHOWING:
        return view.reveal(play)[state.table.frame].scene
    if play:
        return view.scene(play)
    if state.stage is None:
        bets = [seat.bets for seat in state.next.seats]
        return view.empty_scene(bets + [{}] * (state.game.max_seats - len(bets)))
    field = (player.id for player in state.stage.field)
    return view.empty_scene(
        [{} if table_seats.is_sealed(state, one) else state.bets_down(one) for one in field]
    )


def earned_line(state: TableState) -> str:
    is_shown = state.table.phase != Phase.SHOWING
    return earned.shared(state.current.stored) if state.current and is_shown else ""


def _question(view: GameView[Any], state: TableState, seats: list[SeatLine]) -> list[str]:
    """What the table is waiting for, and what the signs beside the seats mean."""
    table, dealt = state.table, state.current
    timed_out = any(seat.timed_out for seat in seats)
    legend = tr("{sign} The dealer acted for them.", sign=TIMED_OUT) if timed_out else ""
    if table.phase == Phase.CLOSED:
        return [legend, ending(state)]
    if table.phase == Phase.BETTING:
        return [legend, _round_ends_with(state), *_betting(view, state, seats)]
    if dealt and dealt.play and dealt.open:
        return [legend, _round_ends_with(state), *_turn(state, dealt, dealt.play)]
    stakes = _spot_totals(view, dealt.stored, seats) if dealt else []
    return [legend, *stakes, _round_ends_with(state)]


def ending(state: TableState) -> str:
    """Of a table of seats or an arena that has closed."""
    is_arena = bool(state.table.dealing)
    closed = f"**{why_closed(state.table.closing)}**"
    if state.stage is None and is_arena:
        return sentences(closed, tr("`/table open style:arena` starts another."))
    if state.stage is None:
        return sentences(closed, tr("`/table open` starts another."))
    if state.table.closing != Closing.FINISHED:
        return sentences(closed, tr("The event is called off."))
    if is_arena and state.stage.next_stage_follows:
        return tr("**The arena is over.** The best go on to the final.")
    return closed


def _round_ends_with(state: TableState) -> str:
    if state.table.closing:
        return tr("**This is the last round.**")
    if state.stage and state.stage.cut_follows:
        return tr("✂️ Then the shortest stack leaves.")
    return ""


def _time_is_up(state: TableState, stored_name: str, play: Round) -> str:
    if state.clock is None:
        return ""
    who, time = name(stored_name, _LONGEST_NAME), when(state.clock.due_at)
    if isinstance(play, TwentyOne) and play.active and play.active.split:
        number = play.hands_of(play.active.seat).index(play.active) + 1
        return tr(
            "**{name}**, hand {number}: time is up {time}", name=who, number=number, time=time
        )
    return tr("**{name}**’s time is up {time}", name=who, time=time)


def _turn(state: TableState, dealt: Dealt, play: Round) -> list[str]:
    offers = table_buttons.offers(play)
    if play.asks_everyone:
        time = when(state.clock.due_at) if state.clock else tr("soon")
        asked = sentences(moves.question(offers), tr("It costs half your bet."))
        return [asked, tr("Time is up {time}", time=time)]
    seat = dealt.stored.seats[play.to_act[0]]
    too_dear = any(cost > seat.purse.balance for cost in offers.values())
    left = tr(
        "{name} has only {amount} left.",
        name=name(seat.player.name, _LONGEST_NAME),
        amount=chips(seat.purse.balance),
    )
    return [left if too_dear else "", _time_is_up(state, seat.player.name, play)]


def _betting(view: GameView[Any], state: TableState, seats: list[SeatLine]) -> list[str]:
    asked, clock = "", bets_close(state, state.clock)
    if state.stage and state.betting.in_turn and state.yet_to_bet:
        who, number = name(state.yet_to_bet[0].name, _LONGEST_NAME), state.stage.round_number
        asked = tr("**Round {number}: {name} to bet**", number=number, name=who)
        clock = tr("Time is up {time}", time=when(state.clock.due_at)) if state.clock else ""
    is_a_crowd = table_seats.is_a_crowd(seats)
    locked = any(SEALED in seat.in_a_crowd if is_a_crowd else seat.lock for seat in seats)
    notes = [clock, fee_on_top(state), tr("{sign} has bet", sign=SEALED) if locked else ""]
    rows = phone.packed(filter(None, notes))
    return [*_spot_totals(view, state.next, seats), asked, *(dotted(*row) for row in rows)]


def fee_on_top(state: TableState) -> str:
    """Before the first round, the felt's inscription says so."""
    fee = state.game.fee_percent
    return tr("{fee}% fee on top", fee=fee) if fee and state.current else ""


def _spot_totals(view: GameView[Any], stored: StoredRound, seats: list[SeatLine]) -> list[str]:
    """Where there are too many bets to list."""
    is_a_crowd = table_seats.is_a_crowd(seats)
    return view.spot_totals([seat.bets for seat in stored.seats]) if is_a_crowd else []


def round_call(
    view: GameView[Any], state: TableState, call: Callable[[Any], dealer.Call]
) -> dealer.Call:
    table, play = state.table, state.current.play if state.current else None
    if play is None:
        return (dealer.VOID,) if state.current else ()
    if table.phase == Phase.SHOWING:
        return view.reveal(play)[table.frame].call
    return call(play) if play.finished or play.log else (dealer.NO_MORE_BETS, *call(play))


def call_between_rounds(state: TableState) -> dealer.Call:
    if state.table.phase != Phase.BETTING:
        return (dealer.TABLE_CLOSED,) if state.table.phase == Phase.CLOSED else ()
    left = state.stage.rounds_left if state.stage and state.current else 0
    return (dealer.ROUNDS_TO_GO.get(left, dealer.PLACE_YOUR_BETS),)


def cue(view: GameView[Any], state: TableState) -> dealer.Cue:
    call = (*round_call(view, state, view.call), *call_between_rounds(state))
    play = state.current.play if state.current else None
    return dealer.cue(call, state.table.current_id or state.table.next_id, play)


def void_line(stored: StoredRound) -> str:
    return sentences(
        tr("**That round is void.**"), why_void(stored), tr("Every stake has gone back.")
    )


def played_out_early(stored: StoredRound) -> str:
    return (
        tr("⏹️ Played out early, as the season ended.") if stored.cut_short == CutShort.RESET else ""
    )


def plus_fee(game: Game, amounts: str) -> str:
    return (
        tr("{amounts}, plus the {fee}% fee", amounts=amounts, fee=game.fee_percent)
        if game.fee_percent
        else amounts
    )


def sealed_bet(state: TableState, user_id: int) -> Screen | None:
    for seat in state.next.seats if state.stage else ():
        if seat.player.user_id == user_id:
            bets = (
                f"{spot_name(state.game.spot(spot).label)} {chips(stake)}"
                for spot, stake in seat.bets.items()
            )
            if state.betting.in_turn:
                return notice(tr("Your bet stands: {bets}.", bets=dotted(*bets)))
            return notice(
                tr("🔒 Sealed: {bets}. You can change it until bets close.", bets=dotted(*bets))
            )
    return None
