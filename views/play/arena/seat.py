"""My seat: one player's private view of an arena, which is enough to play by."""

from typing import Any

from casino.language import figure, tr, trn
from casino.play.arena_seats import OwnSeat
from casino.play.table_state import Measure, Rank, TableState
from casino.tournaments import formats
from games.arena import Arena
from games.round import Move
from games.twenty_one import MAIN, STAND, TwentyOne
from storage.rounds import Seat
from storage.tables import Phase
from views import earned, phone
from views.phone import Trim
from views.play import moves, table
from views.play.arena import buttons as arena_buttons
from views.play.arena import felt as arena_felt
from views.play.arena import room
from views.play.game import GameView
from views.play.solo import in_all, verdict
from views.play.twenty_one import TwentyOneView
from views.scores import score
from views.screen import Screen
from views.text import chips, dotted, lines, on_spots, paragraphs, sentences, subhead, when


def screen(view: GameView[Any], own: OwnSeat, *, live: bool, refusal: str = "") -> Screen:
    """One that is not `live` says so. `refusal` is why their press changed nothing."""
    state = own.state
    view = type(view)(state.game, view.deck)
    title, rows = room.heading(tr("Your seat"), state), arena_buttons.seat(view, own)
    standing, question = _standing(own), _question(own)
    notices = [f"⚠️ {refusal}" if refusal else ""]
    if not live and state.table.phase != Phase.CLOSED:
        notices.append(tr("⏸️ This seat has stopped updating. Follow the room, or tap Refresh."))

    def draw(trim: Trim) -> Screen:
        played = _round(view, own, in_full=trim < max(Trim))
        awards = _earned(own) if trim < Trim.EARNED_LINES else []
        parts = [lines(*played, *awards), lines(*question, *notices), lines(*standing)]
        if state.table.phase == Phase.PLAYING:  # the question is about those cards
            parts[:2] = [lines(*parts[:2])]
        text = paragraphs(*parts)
        return Screen(room.embed_of(view, state, title, text), rows, private=True)

    return phone.fitted(draw)


# The round on show


def _round(view: GameView[Any], own: OwnSeat, *, in_full: bool) -> list[str]:
    """Or else a result is given only as its sum."""
    state, dealt = own.state, own.state.current
    if dealt is None:
        return [room.how_it_works(state)]
    play = dealt.play
    if play is None:
        return [table.void_line(dealt.stored)]
    if isinstance(play, Arena):
        assert isinstance(view, TwentyOneView)
        felt = [view.dealer_line(play.dealer, final=play.finished)]
    elif state.table.phase == Phase.SHOWING:
        felt = view.reveal(play)[state.table.frame].felt
    else:
        felt = view.common_lines(play)
    if own.number is None:
        return [*felt, tr("You are not in this round.")]

    seat, by_skill = dealt.stored.seats[own.number], state.betting.fixed
    is_over = state.table.phase in (Phase.BETTING, Phase.CLOSED)
    if isinstance(play, Arena):
        assert isinstance(view, TwentyOneView)
        mine = play.seats[own.number]
        felt += _hands(view, mine, seat, final=is_over, amounts=not by_skill)
        result = _result(view, mine, amounts=not by_skill) if is_over else []
        advice = arena_felt.best_moves(mine) if by_skill else ""
    else:
        outcome = [subhead(in_all(seat.net)), *view.breakdown(play, own.number)]
        result, advice = outcome if is_over else [], ""
    return [
        *felt,
        "" if by_skill else _bet(state, seat, has_a_result=is_over),
        tr("⏱️ The dealer made a move for you.") if own.number in dealt.stored.away else "",
        table.played_out_early(dealt.stored),
        *(result if in_full or by_skill else result[:1]),
        advice,
    ]


def _bet(state: TableState, seat: Seat, *, has_a_result: bool) -> str:
    """What their hands and their result do not tell already."""
    if not seat.interaction_id:
        return tr("⏱️ Time ran out, so the dealer bet {bets}.", bets=on_spots(state.game, seat.bets))
    bets = {spot: stake for spot, stake in seat.bets.items() if spot != MAIN}
    if has_a_result or not bets:
        return ""
    return tr("You bet {bets}.", bets=on_spots(state.game, bets))


def _hands(
    view: TwentyOneView[Any], mine: TwentyOne, seat: Seat, *, final: bool, amounts: bool
) -> list[str]:
    told = []
    for number, hand in enumerate(mine.hands, 1):
        caption = f"**{tr('Hand {number}', number=number)}**" if hand.split else tr("**You**")
        pointer = "👉" if hand.split and hand is mine.active else ""
        line = sentences(pointer, caption, view.hand_line(hand, final=final or hand.stood))
        bet = tr("bet {amount}", amount=chips(hand.wager))
        is_their_bet = seat.interaction_id or hand.doubled
        told.append(phone.ending_in(line, bet) if amounts and is_their_bet else line)
    if mine.insurance and amounts and not final:
        told.append(tr("🛡️ Insured for {amount}", amount=chips(mine.insurance[0])))
    return told


def _result(view: TwentyOneView[Any], mine: TwentyOne, *, amounts: bool) -> list[str]:
    if amounts and len(mine.hands) == 1:
        return verdict(view, mine)
    outcomes = [(view.why_hand(mine, hand), mine.settle(hand)) for hand in mine.hands]
    outcomes += [(view.why(mine, outcome), outcome) for outcome in mine.side_outcomes(0)]
    told = [arena_felt.outcome_line(why, one.net, amounts=amounts) for why, one in outcomes]
    return [subhead(in_all(sum(mine.nets()))), *told] if amounts else told


def _earned(own: OwnSeat) -> list[str]:
    dealt = own.state.current
    if dealt is None or own.state.table.phase == Phase.SHOWING:
        return []
    return earned.of(dealt.stored, own.part.account_id)


# What is asked


def _question(own: OwnSeat) -> list[str]:
    state = own.state
    if state.table.phase == Phase.CLOSED:
        return [table.ending(state)]
    if own.rank and own.rank.out:
        return [tr("✂️ You are out of this event.")]
    if state.table.phase == Phase.BETTING:
        return [room.betting_clock(state, own.part.clock), _next_bet(own)]
    if state.table.phase == Phase.PLAYING and own.number is not None:
        return _step(own, own.number)
    return [room.what_follows(state), _next_bet(own) if state.betting.ahead else ""]


def _step(own: OwnSeat, number: int) -> list[str]:
    dealt, part = own.state.current, own.part
    assert dealt
    assert isinstance(dealt.play, Arena)
    clock = tr("Time is up {time}", time=when(part.clock.due_at)) if part.clock else ""
    if part.choice:
        return [tr("✅ You chose **{move}**.", move=moves.name(Move(part.choice))), clock]
    if own.offers:
        return [
            moves.question(own.offers) or tr("**Your move.**"),
            moves.out_of_reach(own.offers, part.balance or 0),
            clock,
        ]
    mine = dealt.play.seats[number]
    if not mine.finished:
        return [tr("Your second hand is played once every first hand of the split is over.")]
    stood = mine.log[-1:] == [(0, STAND)] and number not in dealt.stored.away
    return [
        sentences(
            tr("✅ You stood.") if stood else tr("Your hand is complete."),
            trn("{n} is playing on.", "{n} are playing on.", len(dealt.offers)),
        )
    ]


def _next_bet(own: OwnSeat) -> str:
    game, bets = own.state.game, own.part.next_bets
    if own.state.betting.fixed or own.state.table.closing:
        return ""
    if not bets:
        return tr("Place your bet for the next round.")
    return tr("✅ Your next bet is {bets}.", bets=table.plus_fee(game, on_spots(game, bets)))


# Where they stand


def _standing(own: OwnSeat) -> list[str]:
    state, rank, balance = own.state, own.rank, own.part.balance
    if state.table.phase == Phase.SHOWING:  # the coup has been paid, which would give it away
        return []
    in_wallet = ""
    if state.stage is None and balance is not None:
        in_wallet = tr("Balance {amount}", amount=chips(balance))
    if rank is None:
        return [in_wallet]
    unranked = score(rank.score)
    if rank.score.measure is Measure.STACK:
        unranked = tr("Stack {amount}", amount=chips(rank.score.amount))
    if not rank.place:
        return [unranked, tr("You have no rank until you have acted in half the rounds.")]
    if state.stage and state.stage.round_number == 1:  # all are equal
        return [] if state.betting.fixed else [unranked]
    players = figure(len(state.standings))
    place = tr("**Rank {rank} of {players}**", rank=figure(rank.place), players=players)
    return [dotted(place, _score(rank)), in_wallet or _to_make_up(state, rank)]


def _score(rank: Rank) -> str:
    if rank.score.measure is Measure.STACK:
        return tr("stack {amount}", amount=chips(rank.score.amount))
    return score(rank.score)


def _to_make_up(state: TableState, rank: Rank) -> str:
    """To the last seat in the next stage, for one who is outside it, or else to the lead."""
    if not state.stage or rank.out or rank.score.measure is not Measure.STACK:
        return ""
    following = formats.stage_after(state.stage.terms, state.table.stage_number)
    if following and rank.place > following.places:
        gap = state.standings[following.places - 1].score.amount - rank.score.amount
        return tr("{amount} behind the last seat in the final", amount=chips(gap))
    gap = state.standings[0].score.amount - rank.score.amount
    return tr("{amount} behind the leader", amount=chips(gap)) if gap > 0 else ""
