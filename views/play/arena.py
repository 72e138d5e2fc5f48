"""An arena's one message, and what a player sees of their own seat."""

from collections.abc import Iterable, Sequence
from typing import Any

from discord import ButtonStyle

from casino.language import in_public, tr, trn
from casino.play.arena import OwnRound, OwnSeat
from casino.play.table_bets import Bettor
from casino.play.table_state import Closing, StageState, TableState
from games.arena import Arena
from games.chips import Chips
from games.round import Limits
from storage.rounds import StoredRound
from storage.tables import Phase
from views import dealer, earned, routes
from views.play import arena_felt, coach, moves, table
from views.play.game import GAP, GameView
from views.play.solo import bet_fields
from views.scores import score
from views.screen import Button, Form, Screen
from views.text import (
    chips,
    count,
    dotted,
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
    return Screen(table.embed_of(view, state, text, tr("arena")), _rows(view, state), cue=said)


def cue(view: GameView[Any], state: TableState) -> dealer.Cue:
    play, phase = state.current and state.current.play, state.table.phase
    call = table.round_call(view, state, dealer.arena if isinstance(play, Arena) else view.call)
    leaders = [one for one in state.standings if one.place == 1]
    if play and phase == Phase.BETTING and leaders and all(one.before > 1 for one in leaders):
        call = (*call, dealer.NEW_LEADER)
    call = (*call, *table.call_between_rounds(state))
    if state.betting.fixed:
        quiet = (dealer.NO_MORE_BETS, dealer.PLACE_YOUR_BETS, dealer.ROUNDS_TO_GO[3])
        call = tuple(line for line in call if line not in quiet) or (dealer.GREETING,)
    steps = len(play.steps) if isinstance(play, Arena) else 0
    return dealer.Cue(call, state.table.current_id or state.table.next_id, steps)


def _name(stored: str) -> str:
    return name(stored, 20)


def _felt(view: GameView[Any], state: TableState) -> list[str]:
    dealt, skill = state.current, state.betting.fixed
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


def _round(stage: StageState) -> str:
    number, rounds = stage.round_number, stage.rounds
    return (
        tr(
            "Round {number} of {rounds}, then the bottom quarter leaves.",
            number=number,
            rounds=rounds,
        )
        if stage.cut_follows
        else tr("Round {number} of {rounds}.", number=number, rounds=rounds)
    )


def _beneath(state: TableState) -> list[str]:
    arena = state.table
    time = when(state.clock.due_at) if state.clock else tr("soon")
    if arena.phase == Phase.CLOSED:
        over = not state.stage or arena.closing == Closing.FINISHED
        return [*(_standings(state) if over else ()), _ending(state)]
    if arena.phase == Phase.BETTING:
        return [*_standings(state), *_betting(state, time)]
    bets = len(state.next.seats)
    ahead = (
        trn("{n} bet on the next round.", "{n} bets on the next round.", bets)
        if bets
        else tr("Bets go on the next round.")
    )
    if state.stage:
        footing = _round(state.stage)
    else:
        footing = tr("This is the last round.") if arena.closing else ahead
    if arena.phase == Phase.SHOWING or state.current is None:
        return [footing]
    names = [player.name for player in state.waiting_for]
    chosen = sum(1 for seat in state.seats.values() if seat.choice)
    asked = chosen + len(names) or len(state.current.offers)
    return [
        dotted(
            tr("**{chosen} of {asked} chosen**", chosen=chosen, asked=asked),
            tr("time is up {time}", time=time),
        ),
        _waiting_for(names),
        footing,
    ]


def _ending(state: TableState) -> str:
    closed = f"**{table.why_closed(state.table.closing)}**"
    if state.stage is None:
        return sentences(closed, tr("`/table open style:arena` starts another."))
    if state.table.closing != Closing.FINISHED:
        return sentences(closed, tr("The event is called off."))
    if state.stage.next_stage_follows:
        return tr("**The arena is over.** The best go on to the final.")
    return closed


def _betting(state: TableState, time: str) -> list[str]:
    game, seats = state.game, state.next.seats
    limits = table.plus_fee(game, span(state.rules.limits(game, game.spots[0])))
    if state.stage is None:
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
    players = len(state.stage.field)
    if state.betting.fixed:
        left = trn("{n} is in.", "{n} are in.", players)
        return [
            subhead(tr("Cards {time}", time=time)),
            sentences(_round(state.stage), left, tr("Make the best move, and make it fast.")),
        ]
    names = [player.name for player in state.waiting_for]
    return [
        subhead(tr("Sealed bets close {time}", time=time)),
        sentences(_round(state.stage), tr("Bet {limits}.", limits=limits)),
        sentences(
            tr(
                "🔒 {done} of {players} have bet.",
                done=players - len(state.yet_to_bet),
                players=players,
            ),
            _waiting_for(names),
        ),
    ]


def _standings(state: TableState) -> list[str]:
    ranked = [one for one in state.standings if one.place]
    if not ranked or not state.current:
        return []
    rows = [f"{medal(one.place)} {_name(one.name)} · {score(one.score)}" for one in ranked[:_TOP]]
    mover = max(ranked, key=lambda one: one.before - one.place)
    if mover.before > mover.place:
        rows.append(
            trn(
                "📈 {name} is up {n} place, to number {rank}.",
                "📈 {name} is up {n} places, to number {rank}.",
                mover.before - mover.place,
                name=_name(mover.name),
                rank=mover.place,
            )
        )
    if state.stage and state.table.phase == Phase.BETTING:
        out = [player.name for player in state.stage.just_out]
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
    taken = not arena.closing and (state.betting.ahead or arena.phase == Phase.BETTING)
    spots = game.spots[:1] if game.spots[0].required else game.spots[:2]
    for spot in () if state.betting.fixed else spots:
        stakes = _stakes(
            state.rules.limits(game, spot), entrant=bool(state.stage), few=len(spots) > 1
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
            lambda move: routes.ArenaMove(arena.id, dealt.stored.id, arena.step, move.name).id(),
        )
        hint = coach.hint_button(state.rules, dealt.play, routes.ANYONE, dealt.stored.id)
        return [first + hint, *_bet_rows(state), [own, *(below or [aside])]]
    first = [aside]
    if arena.phase == Phase.BETTING and not state.betting.fixed:
        change = Button(tr("Change bet"), routes.ArenaChangeBet(*where).id())
        back = Button(tr("Take back"), routes.TakeBack(*where).id(), enabled=bool(state.next.seats))
        first = [change, back, aside]
    return [first, *_bet_rows(state), [own, *(review if arena.phase == Phase.BETTING else ())]]


def bet_form(bettor: Bettor, view: GameView[Any]) -> Form:
    offered = bettor.last_bets or bettor.rules.least_bet(bettor.game)
    return Form(
        tr("Your bet"),
        routes.ArenaBetTyped(bettor.table.id, bettor.table.next_id).id(bettor.player.user_id),
        bet_fields(bettor.game, bettor.rules, offered, bettor.balance, view),
    )


def _own_round(own: OwnSeat, played: OwnRound) -> list[str]:
    shows_chips, play = not own.betting.fixed, played.play
    bet = tr("You bet {bets}.", bets=on_spots(own.game, played.seat.bets)) if shows_chips else ""
    did = arena_felt.own_line(play.seats[0]) if isinstance(play, Arena) else ""
    if played.chosen:
        return [bet, tr("You have chosen **{move}**.", move=moves.name(played.chosen))]
    if played.is_open or own.table.phase == Phase.SHOWING:
        return [bet, did if play.finished else tr("You have a decision to come.")]
    net = tr("That came to **{amount}**.", amount=signed(played.seat.net)) if shows_chips else ""
    return [sentences(tr("Last round:"), bet, did, net)]


def _own_rank(own: OwnSeat) -> str:
    if own.rank is None:
        return ""
    if not own.rank.place:
        return tr("You have no rank until you have acted in half the rounds.")
    place = tr(
        "You are number **{rank}** of {players}, with **{score}**.",
        rank=own.rank.place,
        players=len(own.standings),
        score=score(own.rank.score),
    )
    leader = tr("The leader has {score}.", score=score(own.standings[0].score))
    return sentences(place, leader if own.rank.place > 1 else "")


def own_seat(own: OwnSeat, owner: int) -> Form:
    """As a form, since a private reply would push the table up the screen."""
    told = _own_round(own, own.round) if own.round else []
    if own.next_bets:
        told.append(
            tr("Your bet on the next round is {bets}.", bets=on_spots(own.game, own.next_bets))
        )
    elif own.table.phase == Phase.BETTING and not own.betting.fixed:
        told.append(tr("You have no bet down on the next round."))
    if own.table.phase != Phase.SHOWING:  # which has been paid, and is not to be given away
        rank_tells_stack = own.purse.tournament_id and own.rank and own.rank.place
        if not (rank_tells_stack or own.betting.fixed):
            told.append(tr("You have **{amount}** left to bet.", amount=chips(own.purse.balance)))
        told.append(_own_rank(own))
    return Form(
        tr("Your seat"),
        routes.Seen().id(owner),
        [],
        lines(*told) or tr("You are not in this round."),
    )
