"""The room: an arena's one public message, which is enough to play by."""

from dataclasses import replace
from functools import partial
from typing import Any

import discord

from casino.language import figure, in_public, tr, trn
from casino.play.table_state import Closing, Rank, TableState
from games.arena import Arena
from storage.deadlines import Clock
from storage.rounds import StoredRound
from storage.tables import Phase
from views import dealer, phone
from views.phone import Trim
from views.play import moves, table
from views.play.arena import buttons as arena_buttons
from views.play.arena import felt as arena_felt
from views.play.arena.felt import Felt
from views.play.game import GAP, GameView
from views.scores import score
from views.screen import GREY, Screen
from views.text import chips, count, dotted, lines, medal, name, sentences, span, when
from views.tournaments import team_race
from views.tournaments.terms import plain_name

_NAMED = 4  # players, of whom any more are only counted
_TOP = 3


@in_public()
def screen(view: GameView[Any], state: TableState) -> Screen:
    view = type(view)(state.game, view.deck)  # bets that are down keep the rules that priced them
    said, felt, rows = cue(view, state), _felt(view, state), arena_buttons.room(view, state)
    title = heading(plain_name(state.stage.terms) if state.stage else view.game.title, state)
    asides, question, quote = _asides(state), _question(state), _quote(state, said.call)

    def draw(trim: Trim, top: int = _TOP) -> Screen:
        standings = _standings(state, top)
        text = lines(
            *felt.lines,
            GAP if standings and trim < Trim.DEALERS_LINE else "",
            quote if trim < Trim.DEALERS_LINE else "",
            *standings,
            *(asides if trim < Trim.EARNED_LINES else ()),
            *question,
        )
        embed = embed_of(view, state, title, text).set_footer(text=felt.small_print or None)
        scene = felt.scene if state.rules.pictures and trim < Trim.PICTURE else None
        return Screen(embed, rows, cue=said, scene=scene)

    drawn = phone.fitted(draw)
    lost_its_picture = state.rules.pictures and felt.scene and not drawn.scene
    if lost_its_picture or not phone.fits(drawn):
        leader_alone = phone.fitted(partial(draw, top=1))
        if leader_alone.scene or not phone.fits(drawn):
            drawn = leader_alone
    return _with_line_if_it_fits(drawn, _names(state))


def _quote(state: TableState, call: dealer.Call) -> str:
    """A result has its headline instead, and where hands differ the call is true of only one."""
    play = state.current.play if state.current else None
    if table.has_a_result(state):
        return dealer.quoted((dealer.NEW_LEADER,)) if dealer.NEW_LEADER in call else ""
    if isinstance(play, Arena) and arena_felt.hands_asked(play) > 1:
        return tr("Choose for your own hand.")
    return dealer.last_words(call)


def _with_line_if_it_fits(screen: Screen, line: str) -> Screen:
    """For what comes and goes with each press, and so must not cost the picture its place."""
    assert screen.embed
    embed = screen.embed.copy()
    embed.description = lines(embed.description or "", line)
    fuller = replace(screen, embed=embed)
    return fuller if phone.fits(fuller) else screen


def heading(subject: str, state: TableState) -> str:
    stage = state.stage
    if stage is None or state.table.phase == Phase.CLOSED:
        return dotted(subject, tr("arena"))
    return dotted(subject, table.progress(state, stage))


def embed_of(view: GameView[Any], state: TableState, title: str, text: str) -> discord.Embed:
    colour = GREY if state.table.phase == Phase.CLOSED else view.colour
    return discord.Embed(description=text, colour=colour).set_author(name=title)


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
    return name(stored, 12)


# The cards


def _felt(view: GameView[Any], state: TableState) -> Felt:
    dealt, by_skill = state.current, state.betting.fixed
    if dealt is None:
        return Felt([view.inscription, how_it_works(state)], view.empty_scene([{}]))
    play = dealt.play
    if play is None:
        return Felt([table.void_line(dealt.stored)], view.empty_scene([{}]))
    if state.table.phase == Phase.SHOWING:
        frame = view.reveal(play)[state.table.frame]
        return Felt([*frame.felt, *view.spot_totals(play.bets)], frame.scene)
    if isinstance(play, Arena) and not play.finished:
        seats = dealt.stored.seats
        felt = arena_felt.in_play(view, play, lambda seat: _name(seats[seat].player.name))
    else:
        felt = arena_felt.result(view, play, amounts=not by_skill)
    best = arena_felt.best_moves(play) if by_skill else ""
    return felt._replace(lines=[*felt.lines, best, table.played_out_early(dealt.stored)])


def how_it_works(state: TableState) -> str:
    if state.betting.fixed:
        return tr("Everyone gets the same cards, and makes their own moves.")
    if state.game.reveals:
        return tr("Everyone gets the same cards, and makes their own bet.")
    return tr("Everyone gets the same cards, and makes their own bet and moves.")


# Who is ahead


def _standings(state: TableState, top: int) -> list[str]:
    if not _shows_standings(state):
        return []
    rows = [_standing(one) for one in state.standings[:top] if one.place]
    if state.stage and state.stage.race:
        rows.append(team_race.line(state.stage.race))
    if state.stage and state.table.phase == Phase.BETTING and (out := state.stage.just_out):
        who = ", ".join(_name(player.name) for player in out)
        if len(out) > _NAMED or phone.width(who) > phone.LINE:
            who = count(len(out), "player")
        rows.append(tr("✂️ Out after that round: {name}.", name=who))
    return rows


def _standing(rank: Rank) -> str:
    return f"{medal(rank.place)} {_name(rank.name)} · {score(rank.score)}"


def _shows_standings(state: TableState) -> bool:
    if state.table.phase == Phase.CLOSED and state.stage:
        return bool(state.current) and state.table.closing == Closing.FINISHED
    return bool(state.current) and state.table.phase in (Phase.BETTING, Phase.CLOSED)


def _asides(state: TableState) -> list[str]:
    """What a full screen can do without."""
    if state.current is None or state.table.phase == Phase.SHOWING:
        return []
    stored = state.current.stored
    return [_biggest_mover(state), _unchosen(stored), table.earned_line(state)]


def _biggest_mover(state: TableState) -> str:
    climbed = [one for one in state.standings if 0 < one.place < one.before]
    if not climbed or not _shows_standings(state):
        return ""
    mover = max(climbed, key=lambda one: one.before - one.place)
    return trn(
        "📈 {name} is up {n} place, to number {rank}.",
        "📈 {name} is up {n} places, to number {rank}.",
        mover.before - mover.place,
        name=_name(mover.name),
        rank=mover.place,
    )


def _unchosen(stored: StoredRound) -> str:
    if len(stored.away) > _NAMED:
        return trn(
            "⏱️ The dealer played for {n} who was away.",
            "⏱️ The dealer played for {n} who were away.",
            len(stored.away),
        )
    away = ", ".join(_name(stored.seats[seat].player.name) for seat in sorted(stored.away))
    return tr("⏱️ The dealer played for {names}.", names=away) if away else ""


# What is asked


def _question(state: TableState) -> list[str]:
    if state.table.phase == Phase.CLOSED:
        return [table.ending(state)]
    if state.table.phase == Phase.BETTING:
        return [what_follows(state), *_betting(state)]
    if state.table.phase == Phase.SHOWING or state.current is None:
        return [what_follows(state)]
    chosen = sum(1 for seat in state.seats.values() if seat.choice)
    asked = chosen + len(state.waiting_for) or len(state.current.offers)
    question = moves.question(next(iter(state.current.offers.values()), {}))
    return [
        what_follows(state),
        sentences(question, tr("It costs half your bet.")) if question else "",
        tr("**{chosen} of {asked}** have chosen", chosen=figure(chosen), asked=figure(asked)),
        tr("Time is up {time}", time=when(state.clock.due_at)) if state.clock else "",
    ]


def what_follows(state: TableState) -> str:
    if state.stage and state.stage.cut_follows:
        return tr("✂️ The bottom quarter leaves after this round.")
    return tr("This is the last round.") if state.table.closing else ""


def _betting(state: TableState) -> list[str]:
    """The count has a line to itself, so that it never makes the screen grow."""
    clock = betting_clock(state, state.clock)
    if state.betting.fixed:
        return [clock, "" if state.current else tr("Make the best move, and make it fast.")]
    progress = trn("**{n}** has bet", "**{n}** have bet", len(state.next.seats))
    if state.stage:
        players = len(state.stage.field)
        done = players - len(state.yet_to_bet)
        progress = tr(
            "🔒 **{done} of {players}** have bet", done=figure(done), players=figure(players)
        )
    return [
        "" if state.current else tr("Limits {limits}.", limits=_limits(state)),
        clock,
        dotted(progress, table.fee_on_top(state)),
    ]


def betting_clock(state: TableState, clock: Clock | None) -> str:
    if not (clock and state.stage and state.betting.fixed):
        return f"**{table.bets_close(state, clock)}**"
    number, time = state.stage.round_number, when(clock.due_at)
    return f"**{tr('Round {number}: cards {time}', number=number, time=time)}**"


def _limits(state: TableState) -> str:
    game = state.game
    return table.plus_fee(game, span(state.rules.limits(game, game.spots[0])))


def _names(state: TableState) -> str:
    """Of the few who have yet to answer, or else of the few who have bet their own chips."""
    if state.table.phase not in (Phase.BETTING, Phase.PLAYING):
        return ""
    if state.table.phase == Phase.BETTING and state.stage is None:
        few = state.next.seats if len(state.next.seats) <= _NAMED else ()
        return dotted(*(f"{_name(seat.player.name)} {chips(seat.staked)}" for seat in few))
    are_all_who_are_missing = len(state.waiting_for) == len(state.yet_to_bet)
    is_asking = state.table.phase == Phase.PLAYING or (
        are_all_who_are_missing and not state.betting.fixed
    )
    if is_asking and 0 < len(state.waiting_for) <= _NAMED:
        names = ", ".join(_name(player.name) for player in state.waiting_for)
        return tr("Waiting for {names}.", names=names)
    return ""
