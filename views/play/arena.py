"""An arena's one message, and what a player sees of their own seat."""

from collections.abc import Iterable, Sequence
from typing import Any

from discord import ButtonStyle

from casino.language import in_public, tr, trn
from casino.play.arena import Bettor, OwnSeat
from casino.play.arena_flow import awaited
from casino.play.table_state import Closing, Rank, TableState
from casino.tournaments.event_table import LiveTableState
from casino.tournaments.prizes import finalists
from casino.tournaments.terms import fewest_after_a_cut
from games.arena import Arena
from games.chips import Chips
from games.round import Limits, Round
from storage.rounds import StoredRound
from storage.tables import Phase
from storage.tournaments.tournaments import Tournament
from views import dealer, earned, routes
from views.play import arena_felt, coach, moves, table
from views.play.game import GAP, GameView
from views.play.solo import bet_fields
from views.screen import Button, Form, Screen
from views.text import (
    chips,
    count,
    dotted,
    given_away,
    lines,
    medal,
    name,
    on_spots,
    sentences,
    signed,
    span,
    spot_name,
    subhead,
    when,
)

_NAMED = 4  # of those who are waited for
_TOP = 3


@in_public()
def screen(view: GameView[Any], state: TableState) -> Screen:
    view = type(view)(state.game, view.deck)
    said = cue(view, state)
    text = lines(*_felt(view, state), dealer.quoted(said.call) + "\n", *_beneath(state)).strip()
    return Screen(table.framed(view, state, text, tr("arena")), _rows(view, state), cue=said)


def _event(state: TableState) -> Tournament | None:
    return state.event if isinstance(state, LiveTableState) else None


def _by_skill(state: TableState) -> bool:
    return isinstance(state, LiveTableState) and state.event.by_skill


def cue(view: GameView[Any], state: TableState) -> dealer.Cue:
    play, phase = state.current and state.current.play, state.table.phase
    call = table.round_call(view, state, dealer.arena if isinstance(play, Arena) else view.call)
    leaders = [one for one in state.standings if one.rank == 1]
    if play and phase == Phase.BETTING and leaders and all(one.before > 1 for one in leaders):
        call = (*call, dealer.NEW_LEADER)
    call = (*call, *table.call_between_rounds(state))
    if _by_skill(state):
        quiet = (dealer.NO_MORE_BETS, dealer.PLACE_YOUR_BETS, dealer.ROUNDS_TO_GO[3])
        call = tuple(line for line in call if line not in quiet) or (dealer.GREETING,)
    steps = len(play.steps) if isinstance(play, Arena) else 0
    return dealer.Cue(call, state.table.current_id or state.table.next_id, steps)


def _name(stored: str) -> str:
    return name(stored, 20)


def _felt(view: GameView[Any], state: TableState) -> list[str]:
    dealt, skill = state.current, _by_skill(state)
    if dealt is None:
        if skill:
            return [
                view.inscription,
                tr("Everyone gets the same cards, and makes their own moves."),
            ]
        if state.game.reveals:
            return [view.inscription, tr("Everyone gets the same cards, and makes their own bet.")]
        return [
            view.inscription,
            tr("Everyone gets the same cards, and makes their own bet and moves."),
        ]
    if dealt.play is None:
        return [table.void_line(dealt.stored)]
    play = dealt.play
    if state.table.phase == Phase.SHOWING:
        return [*view.reveal(play)[state.table.frame].felt, GAP, *view.spot_totals(play.bets)]
    return [
        *arena_felt.cards(view, play),
        GAP,
        arena_felt.room_split(play),
        arena_felt.best_moves(play) if skill else "",
        *(arena_felt.winnings(play, amounts=not skill) if play.finished else ()),
        _unchosen(dealt.stored),
        *earned.shared(dealt.stored),
        *view.road(state.table.road),
    ]


def _unchosen(stored: StoredRound) -> str:
    if early := table.played_out_early(stored):
        return early
    if len(stored.away) > _NAMED:
        return trn(
            "⏱️ The dealer played for {n} who was away.",
            "⏱️ The dealer played for {n} who were away.",
            len(stored.away),
        )
    away = ", ".join(_name(stored.seats[seat].player.name) for seat in sorted(stored.away))
    return tr("⏱️ The dealer played for {names}.", names=away) if away else ""


def _waiting_for(names: Sequence[str]) -> str:
    return (
        tr("Waiting for {names}.", names=", ".join(map(_name, names)))
        if 0 < len(names) <= _NAMED
        else ""
    )


def _round(state: LiveTableState) -> str:
    event, number = state.event, state.event.played + 1
    cuts = number in event.cuts and len(state.playing) > fewest_after_a_cut(event.terms)
    rounds = event.table_rounds
    return (
        tr(
            "Round {number} of {rounds}, then the bottom quarter leaves.",
            number=number,
            rounds=rounds,
        )
        if cuts
        else tr("Round {number} of {rounds}.", number=number, rounds=rounds)
    )


def _beneath(state: TableState) -> list[str]:
    arena, event = state.table, _event(state)
    time = when(state.clock.due_at) if state.clock else tr("soon")
    if arena.phase == Phase.CLOSED:
        over = not event or arena.closing == Closing.FINISHED
        return [*(_standings(state) if over else ()), _ending(state)]
    if arena.phase == Phase.BETTING:
        return [*_standings(state), *_betting(state, time)]
    bets = len(state.next.seats)
    ahead = (
        trn("{n} bet on the next round.", "{n} bets on the next round.", bets)
        if bets
        else tr("Bets go on the next round.")
    )
    footing = (
        _round(state)
        if isinstance(state, LiveTableState)
        else tr("This is the last round.")
        if arena.closing
        else ahead
    )
    if arena.phase == Phase.SHOWING or state.current is None:
        return [footing]
    late = awaited(arena)
    names = [seat.player.name for seat in state.current.stored.seats if seat.player.id in late]
    chosen = len(arena.choices)
    asked = chosen + len(late) or len(arena.asked)
    return [
        dotted(
            tr("**{chosen} of {asked} chosen**", chosen=chosen, asked=asked),
            tr("time is up {time}", time=time),
        ),
        _waiting_for(names),
        footing,
    ]


def _ending(state: TableState) -> str:
    event, closed = _event(state), f"**{table.why_closed(state.table.closing)}**"
    if event is None:
        return sentences(closed, tr("`/table open style:arena` starts another."))
    if state.table.closing != Closing.FINISHED:
        return sentences(closed, tr("The event is called off."))
    assert isinstance(state, LiveTableState)
    final = not event.in_arena or len(finalists(event, state.entrants)) > 1
    return tr("**The arena is over.** The best go on to the final.") if final else closed


def _betting(state: TableState, time: str) -> list[str]:
    game, seats = state.game, state.next.seats
    limits = table.plus_fee(game, span(state.rules.limits(game, game.spots[0])))
    if not isinstance(state, LiveTableState):
        each = (f"{_name(seat.player.name)} {chips(seat.staked)}" for seat in seats)
        down = (
            dotted(*each)
            if len(seats) <= _NAMED
            else trn("{n} has bet.", "{n} have bet.", len(seats))
        )
        return [
            subhead(tr("Bets close {time}", time=time))
            if state.clock
            else subhead(tr("Bets are open")),
            down,
            tr("Limits {limits}.", limits=limits),
        ]
    event, left = state.event, trn("{n} is in.", "{n} are in.", len(state.playing))
    if event.by_skill:
        return [
            subhead(tr("Cards {time}", time=time)),
            sentences(_round(state), left, tr("Make the best move, and make it fast.")),
        ]
    names = [one.player.name for one in state.yet_to_bet if one.player.id in state.awaited]
    return [
        subhead(tr("Sealed bets close {time}", time=time)),
        sentences(_round(state), tr("Bet {limits}.", limits=limits)),
        sentences(
            tr(
                "🔒 {done} of {players} have bet.",
                done=len(state.playing) - len(state.yet_to_bet),
                players=len(state.playing),
            ),
            _waiting_for(names),
        ),
    ]


def _score(rank: Rank, *, entrant: bool, skill: bool) -> str:
    if skill:
        return given_away(rank.score, rank.millis)
    return chips(rank.score) if entrant else signed(rank.score)


def _standings(state: TableState) -> list[str]:
    event, ranked = _event(state), [one for one in state.standings if one.rank]
    if not ranked or not state.current:
        return []
    skill = _by_skill(state)
    rows = [
        f"{medal(one.rank)} {_name(one.name)} · {_score(one, entrant=bool(event), skill=skill)}"
        for one in ranked[:_TOP]
    ]
    mover = max(ranked, key=lambda one: one.before - one.rank)
    if mover.before > mover.rank:
        rows.append(
            trn(
                "📈 {name} is up {n} place, to number {rank}.",
                "📈 {name} is up {n} places, to number {rank}.",
                mover.before - mover.rank,
                name=_name(mover.name),
                rank=mover.rank,
            )
        )
    if isinstance(state, LiveTableState) and state.table.phase == Phase.BETTING:
        out = [one.player.name for one in state.entrants if one.out_after == state.event.played > 0]
        who = ", ".join(map(_name, out)) if len(out) <= _NAMED else count(len(out), "player")
        rows.append(tr("✂️ Out after that round: {name}.", name=who) if out else "")
    return rows


def _stakes(limits: Limits, *, entrant: bool, few: bool) -> list[Chips]:
    """As many as a phone has room for in a row. In a tournament, the most is a tactic."""
    top = limits.maximum if entrant else min(20 * limits.minimum, limits.maximum)
    middle = min(5 * limits.minimum, top)
    return sorted({limits.minimum, middle} if few else {limits.minimum, middle, top})


def _bet_rows(state: TableState) -> Iterable[list[Button]]:
    arena, game = state.table, state.game
    taken = not arena.closing and (state.bets_ahead or arena.phase == Phase.BETTING)
    spots = game.spots[:1] if game.spots[0].required else game.spots[:2]
    for spot in () if _by_skill(state) else spots:
        stakes = _stakes(
            state.rules.limits(game, spot), entrant=bool(_event(state)), few=len(spots) > 1
        )
        yield [
            Button(
                tr("Bet {amount}", amount=chips(stake))
                if spot.required
                else tr("Bet {spot} {amount}", spot=spot_name(spot.label), amount=chips(stake)),
                routes.ArenaBet(arena.id, arena.next_id, spot.name, stake).id(),
                ButtonStyle.success,
                taken,
            )
            for stake in stakes
        ]


def _rows(view: GameView[Any], state: TableState) -> list[list[Button]]:
    """The message changes under everyone's thumb, so whatever spends chips keeps its own place."""
    arena, dealt, where = state.table, state.current, (state.table.id, state.table.next_id)
    own = Button(tr("My seat"), routes.OwnSeat(arena.id).id())
    aside = Button(tr("Rules"), routes.Rules(state.game.name).id())
    if dealt and arena.phase in (Phase.BETTING, Phase.CLOSED):
        aside = Button(tr("Verify"), routes.Verify(dealt.stored.id).id())
    review = coach.review_button(dealt, routes.ANYONE)
    if arena.phase == Phase.CLOSED:
        return [[aside, *review]] if dealt else []
    if dealt and dealt.play and dealt.open:
        first, below = view.move_buttons(
            {move: 0 for offers in dealt.offers.values() for move in offers},
            0,
            lambda move: routes.ArenaMove(arena.id, dealt.stored.id, arena.frame, move.name).id(),
        )
        hint = coach.hint_button(state.rules, dealt.play, routes.ANYONE, dealt.stored.id)
        return [first + hint, *_bet_rows(state), [own, *(below or [aside])]]
    first = [aside]
    if arena.phase == Phase.BETTING and not _by_skill(state):
        change = Button(tr("Change bet"), routes.ArenaChangeBet(*where).id())
        back = Button(tr("Take back"), routes.TakeBack(*where).id(), enabled=bool(state.next.seats))
        first = [change, back, aside]
    return [first, *_bet_rows(state), [own, *(review if arena.phase == Phase.BETTING else ())]]


def bet_form(bettor: Bettor, owner: int, view: GameView[Any]) -> Form:
    fields = bet_fields(bettor.game, bettor.seating.rules, bettor.last, bettor.balance, view)
    return Form(
        tr("Your bet"),
        routes.ArenaBetTyped(bettor.table.id, bettor.table.next_id).id(owner),
        fields,
    )


def _own_round(own: OwnSeat, play: Round) -> list[str]:
    assert own.seat
    bet = (
        ""
        if own.seating.by_skill
        else tr("You bet {bets}.", bets=on_spots(own.game, own.seat.bets))
    )
    hand = play.seats[0] if isinstance(play, Arena) else None
    did = arena_felt.own_line(hand) if hand else ""
    if own.chosen:
        return [bet, tr("You have chosen **{move}**.", move=moves.name(own.chosen))]
    if own.round_open or own.table.phase == Phase.SHOWING:
        return [bet, did if play.finished else tr("You have a decision to come.")]
    net = (
        ""
        if own.seating.by_skill
        else tr("That came to **{amount}**.", amount=signed(own.seat.net))
    )
    return [sentences(tr("Last round:"), bet, did, net)]


def _own_rank(own: OwnSeat, rank: Rank) -> str:
    score = _score(rank, entrant=own.seating.entrant, skill=own.seating.by_skill)
    if not rank.rank:
        return tr("You have no rank until you have acted in half the rounds.")
    leader = _score(own.standings[0], entrant=own.seating.entrant, skill=own.seating.by_skill)
    place = tr(
        "You are number **{rank}** of {players}, with **{score}**.",
        rank=rank.rank,
        players=len(own.standings),
        score=score,
    )
    return sentences(place, tr("The leader has {score}.", score=leader) if rank.rank > 1 else "")


def own_seat(own: OwnSeat, owner: int) -> Form:
    """As a form, since a private reply would push the table up the screen."""
    told = _own_round(own, own.play) if own.play else []
    if own.next_bets:
        told.append(
            tr("Your bet on the next round is {bets}.", bets=on_spots(own.game, own.next_bets))
        )
    elif own.table.phase == Phase.BETTING and not own.seating.by_skill:
        told.append(tr("You have no bet down on the next round."))
    if own.table.phase != Phase.SHOWING:  # which has been paid, and is not to be given away
        purse, unranked = own.seating.purse, not own.rank or not own.rank.rank
        if not own.seating.entrant or (unranked and not own.seating.by_skill):
            told.append(tr("You have **{amount}** left to bet.", amount=chips(purse.balance)))
        told.append(_own_rank(own, own.rank) if own.rank else "")
    return Form(
        tr("Your seat"),
        routes.Seen().id(owner),
        [],
        lines(*told) or tr("You are not in this round."),
    )
