"""An arena's one message, and what a player sees of their own seat."""

from collections.abc import Iterable, Sequence
from typing import Any

from discord import ButtonStyle

from casino.play.arena import Bettor, OwnSeat
from casino.play.arena_flow import awaited
from casino.play.table_state import Closing, Rank, TableState
from casino.tournaments.event_table import LiveTableState
from casino.tournaments.prizes import finalists
from casino.tournaments.terms import fewest_after_a_cut
from games.arena import Arena
from games.chips import Chips
from games.round import Bets, Game, Limits, Round
from storage.events.tournaments import Tournament
from storage.rounds import StoredRound
from storage.tables import Phase
from views import dealer, earned, routes
from views.play import arena_felt, coach, moves, table
from views.play.game import GAP, GameView
from views.play.solo import bet_fields
from views.screen import Button, Form, Screen
from views.text import chips, count, dotted, given_away, inert, lines, medal, signed, span, when

_NAMED = 4  # of those who are waited for
_TOP = 3


def screen(view: GameView[Any], state: TableState) -> Screen:
    view = type(view)(state.game, view.deck)
    said = cue(view, state)
    text = lines(*_felt(view, state), dealer.quoted(said.call) + "\n", *_beneath(state)).strip()
    return Screen(table.framed(view, state, text, "arena"), _rows(view, state), cue=said)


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


def _name(name: str) -> str:
    return inert(name or "A member", 20)


def _felt(view: GameView[Any], state: TableState) -> list[str]:
    dealt, skill = state.current, _by_skill(state)
    if dealt is None:
        own = "moves" if skill else "bet" if state.game.reveals else "bet and moves"
        return [view.inscription, f"Everyone gets the same cards, and makes their own {own}."]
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
        return f"⏱️ The dealer played for {len(stored.away)} who were away."
    away = ", ".join(_name(stored.seats[seat].player.name) for seat in sorted(stored.away))
    return f"⏱️ The dealer played for {away}." if away else ""


def _waiting_for(names: Sequence[str]) -> str:
    return f"Waiting for {', '.join(map(_name, names))}." if 0 < len(names) <= _NAMED else ""


def _round(state: LiveTableState) -> str:
    event, number = state.event, state.event.played + 1
    cuts = number in event.cuts and len(state.playing) > fewest_after_a_cut(event.terms)
    cut = ", then the bottom quarter leaves" if cuts else ""
    return f"Round {number} of {event.table_rounds}{cut}."


def _beneath(state: TableState) -> list[str]:
    arena, event = state.table, _event(state)
    ends = when(state.clock.due_at) if state.clock else "soon"
    if arena.phase == Phase.CLOSED:
        over = not event or arena.closing == Closing.FINISHED
        return [*(_standings(state) if over else ()), _ending(state)]
    if arena.phase == Phase.BETTING:
        return [*_standings(state), *_betting(state, ends)]
    bets = len(state.next.seats)
    ahead = f"{count(bets, 'bet')} on the next round." if bets else "Bets go on the next round."
    footing = (
        _round(state)
        if isinstance(state, LiveTableState)
        else "This is the last round."
        if arena.closing
        else ahead
    )
    if arena.phase == Phase.SHOWING or state.current is None:
        return [footing]
    late = awaited(arena)
    names = [seat.player.name for seat in state.current.stored.seats if seat.player.id in late]
    chosen = len(arena.choices)
    asked = chosen + len(late) or len(arena.asked)
    return [f"**{chosen} of {asked} chosen** · time is up {ends}", _waiting_for(names), footing]


def _ending(state: TableState) -> str:
    event, closed = _event(state), f"**{table.CLOSED[state.table.closing]}**"
    if event is None:
        return f"{closed} `/table open style:arena` starts another."
    if state.table.closing != Closing.FINISHED:
        return f"{closed} The event is called off."
    assert isinstance(state, LiveTableState)
    final = not event.in_arena or len(finalists(event, state.entrants)) > 1
    return "**The arena is over.** The best go on to the final." if final else closed


def _betting(state: TableState, ends: str) -> list[str]:
    game, seats = state.game, state.next.seats
    limits = span(state.rules.limits(game, game.spots[0]))
    limits += f", plus the {game.fee_percent}% fee" if game.fee_percent else ""
    if not isinstance(state, LiveTableState):
        each = (f"{_name(seat.player.name)} {chips(seat.staked)}" for seat in seats)
        down = dotted(*each) if len(seats) <= _NAMED else f"{len(seats)} have bet."
        return [
            f"### Bets close {ends}" if state.clock else "### Bets are open",
            down,
            f"Limits {limits}.",
        ]
    event, left = state.event, f"{len(state.playing)} are in."
    if event.by_skill:
        return [
            f"### Cards {ends}",
            f"{_round(state)} {left} Make the best move, and make it fast.",
        ]
    names = [one.player.name for one in state.yet_to_bet if one.player.id in state.awaited]
    return [
        f"### Sealed bets close {ends}",
        f"{_round(state)} Bet {limits}.",
        (
            f"🔒 {len(state.playing) - len(state.yet_to_bet)} of {len(state.playing)} have bet. "
            f"{_waiting_for(names)}"
        ).strip(),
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
        climb = count(mover.before - mover.rank, "place")
        rows.append(f"📈 {_name(mover.name)} is up {climb}, to number {mover.rank}.")
    if isinstance(state, LiveTableState) and state.table.phase == Phase.BETTING:
        out = [one.player.name for one in state.entrants if one.out_after == state.event.played > 0]
        who = ", ".join(map(_name, out)) if len(out) <= _NAMED else count(len(out), "player")
        rows.append(f"✂️ Out after that round: {who}." if out else "")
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
        label = "Bet" if spot.required else f"Bet {spot.label}"
        stakes = _stakes(
            state.rules.limits(game, spot), entrant=bool(_event(state)), few=len(spots) > 1
        )
        yield [
            Button(
                f"{label} {chips(stake)}",
                routes.ArenaBet(arena.id, arena.next_id, spot.name, stake).id(),
                ButtonStyle.success,
                taken,
            )
            for stake in stakes
        ]


def _rows(view: GameView[Any], state: TableState) -> list[list[Button]]:
    """The message changes under everyone's thumb, so whatever spends chips keeps its own place."""
    arena, dealt, where = state.table, state.current, (state.table.id, state.table.next_id)
    own = Button("My seat", routes.OwnSeat(arena.id).id())
    aside = Button("Rules", routes.Rules(state.game.name).id())
    if dealt and arena.phase in (Phase.BETTING, Phase.CLOSED):
        aside = Button("Verify", routes.Verify(dealt.stored.id).id())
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
        change = Button("Change bet", routes.ArenaChangeBet(*where).id())
        back = Button("Take back", routes.TakeBack(*where).id(), enabled=bool(state.next.seats))
        first = [change, back, aside]
    return [first, *_bet_rows(state), [own, *(review if arena.phase == Phase.BETTING else ())]]


def bet_form(bettor: Bettor, owner: int, view: GameView[Any]) -> Form:
    fields = bet_fields(bettor.game, bettor.seating.rules, bettor.last, bettor.balance, view)
    return Form(
        "Your bet", routes.ArenaBetTyped(bettor.table.id, bettor.table.next_id).id(owner), fields
    )


def _bets(game: Game, bets: Bets) -> str:
    return ", ".join(
        f"**{chips(stake)}**" + ("" if game.spot(spot).required else f" on {game.spot(spot).label}")
        for spot, stake in bets.items()
    )


def _own_round(own: OwnSeat, play: Round) -> list[str]:
    assert own.seat
    bet = "" if own.seating.by_skill else f"You bet {_bets(own.game, own.seat.bets)}."
    hand = play.seats[0] if isinstance(play, Arena) else None
    did = f"You {arena_felt.line_of_play(hand)}." if hand else ""
    if own.chosen:
        return [bet, f"You have chosen **{moves.name(own.chosen)}**."]
    if own.round_open or own.table.phase == Phase.SHOWING:
        return [bet, did if play.finished else "You have a decision to come."]
    net = "" if own.seating.by_skill else f"That came to **{signed(own.seat.net)}**."
    return [f"Last round: {' '.join(filter(None, (bet, did, net)))}"]


def _own_rank(own: OwnSeat, rank: Rank) -> str:
    score = _score(rank, entrant=own.seating.entrant, skill=own.seating.by_skill)
    if not rank.rank:
        return "You have no rank until you have acted in half the rounds."
    leader = _score(own.standings[0], entrant=own.seating.entrant, skill=own.seating.by_skill)
    lead = f" The leader has {leader}." if rank.rank > 1 else ""
    return f"You are number **{rank.rank}** of {len(own.standings)}, with **{score}**.{lead}"


def own_seat(own: OwnSeat, owner: int) -> Form:
    """As a form, since a private reply would push the table up the screen."""
    told = _own_round(own, own.play) if own.play else []
    if own.next_bets:
        told.append(f"Your bet on the next round is {_bets(own.game, own.next_bets)}.")
    elif own.table.phase == Phase.BETTING and not own.seating.by_skill:
        told.append("You have no bet down on the next round.")
    if own.table.phase != Phase.SHOWING:  # which has been paid, and is not to be given away
        purse, unranked = own.seating.purse, not own.rank or not own.rank.rank
        if not own.seating.entrant or (unranked and not own.seating.by_skill):
            told.append(f"You have **{chips(purse.balance)}** left to bet.")
        told.append(_own_rank(own, own.rank) if own.rank else "")
    return Form(
        "Your seat", routes.Seen().id(owner), [], lines(*told) or "You are not in this round."
    )
