"""A challenge's message from its acceptance on: both players' lines and stacks, and the result."""

from dataclasses import replace
from typing import Any

from casino.challenges import terms
from casino.language import in_public, tr
from casino.play.table_state import Measure, Rank, Score, TableState
from games.arena import Arena
from games.twenty_one import TwentyOne
from storage.challenges import Challenge, Player, Status
from storage.rounds import Seat
from storage.tables import Phase
from views import navigation, phone, routes
from views.challenges import offer
from views.challenges.offer import plain_name, short_name
from views.phone import Trim
from views.pictures.scene import HandScene, Scene, TwentyOneScene
from views.play import moves, table, table_buttons
from views.play.arena import buttons as arena_buttons
from views.play.arena import felt as arena_felt
from views.play.arena import room
from views.play.arena.felt import Felt
from views.play.game import GAP, GameView
from views.play.twenty_one import TwentyOneView
from views.scores import score
from views.screen import GOLD, Button, Screen
from views.text import chips, dotted, lines, medal, on_spots, sentences, span, subhead, when

_DECIDING, _READY = "⏳", "🔒"


@in_public()
def screen(view: GameView[Any], state: TableState, challenge: Challenge) -> Screen:
    view = type(view)(state.game, view.deck)  # bets that are down keep the rules that priced them
    is_over = state.table.phase == Phase.CLOSED
    first, second = (plain_name(one.player.name) for one in challenge.players)
    title = tr("{name} v {rival}", name=first, rival=second)
    if state.stage and not is_over:
        title = dotted(title, table.progress(state, state.stage))
    rows = (
        _afterwards(state, challenge) if is_over else arena_buttons.room(view, state, seats=False)
    )

    def draw(trim: Trim) -> Screen:
        felt = _felt(view, state, challenge, brief=trim >= Trim.EARNED_LINES)
        gap, standings = GAP if trim < Trim.DEALERS_LINE else "", _standings(state, challenge)
        if is_over:
            cards = [gap, *felt.lines] if state.current else []
            text = lines(*_result(challenge), *standings, offer.rivalry(challenge), *cards)
        else:
            asked = [*map(_warning, challenge.players), *_question(state)]
            text = lines(*felt.lines, gap, *standings, *asked)
        embed = room.embed_of(view, state, title, text)
        embed.set_footer(text=_small_print(state, challenge))
        if any(one.won for one in challenge.players):
            embed.colour = GOLD
        has_picture = (
            state.rules.pictures and trim < Trim.PICTURE and (state.current or not is_over)
        )
        return Screen(embed, rows, scene=felt.scene if has_picture else None)

    return phone.fitted(draw)


def _small_print(state: TableState, challenge: Challenge) -> str:
    if challenge.was_reset:
        return tr("The stakes went back, as the season ended.")
    if state.table.phase == Phase.CLOSED:
        return state.game.title
    return offer.stakes(challenge)


# The cards


def _felt(view: GameView[Any], state: TableState, challenge: Challenge, *, brief: bool) -> Felt:
    dealt = state.current
    if dealt is None:
        told = [
            f"**{state.game.title}**",
            room.how_it_works(state),
            offer.how_it_is_won(challenge),
        ]
        return Felt(told, view.empty_scene([{}, {}]))
    play, seats = dealt.play, dealt.stored.seats
    if play is None:
        return Felt([table.void_line(dealt.stored)], view.empty_scene([{}, {}]))
    if state.table.phase == Phase.SHOWING:
        frame = view.reveal(play)[state.table.frame]
        return Felt([*frame.felt, *(_bets(state, seat) for seat in seats)], frame.scene)
    if not isinstance(play, Arena):
        results = (arena_felt.outcome_line(_bets(state, s), s.net, amounts=True) for s in seats)
        return Felt([*view.common_lines(play), *results], view.scene(play))
    assert isinstance(view, TwentyOneView)
    told = [
        view.dealer_line(play.dealer, final=play.finished),
        *(_line(view, state, play, number, seat, brief=brief) for number, seat in enumerate(seats)),
        arena_felt.best_moves(play) if state.betting.fixed and not brief else "",
    ]
    return Felt(told, _scene(view, play, amounts=not state.betting.fixed))


def _who(seat: Seat) -> str:
    return f"**{short_name(seat.player.name)}**"


def _bets(state: TableState, seat: Seat) -> str:
    return sentences(_who(seat), on_spots(state.game, seat.bets).replace("**", ""))


def _line(
    view: GameView[Any], state: TableState, play: Arena, number: int, seat: Seat, *, brief: bool
) -> str:
    """One player's cards, with their bet or their result."""
    cards = sentences(_who(seat), view.seat_hands(play.seats[number], 0, brief=brief))
    if play.finished:
        return arena_felt.outcome_line(cards, seat.net, amounts=not state.betting.fixed)
    own = state.seats.get(seat.player.id)
    sign = (_READY if own.choice else _DECIDING) if own and own.offers else ""
    if state.betting.fixed:
        return sentences(sign, cards)
    return phone.ending_in(sentences(sign, cards), tr("bet {amount}", amount=chips(seat.staked)))


def _scene(view: TwentyOneView[Any], play: Arena, *, amounts: bool) -> Scene:
    """A seat that has finished has played the dealer's hand out, which only the end may show."""

    def hands(own: TwentyOne) -> tuple[HandScene, ...]:
        return tuple(
            replace(
                view.hand_scene(hand, final=own.finished),
                stake=hand.wager if amounts else 0,
                net=own.settle(hand).net if amounts and play.finished else None,
            )
            for hand in own.hands
        )

    dealer = view.dealer_scene(play.dealer, final=play.finished)
    return TwentyOneScene(view.game.name, dealer, tuple(map(hands, play.seats)))


# Who is ahead


def _standings(state: TableState, challenge: Challenge) -> list[str]:
    ranks = state.standings
    if state.table.phase == Phase.SHOWING and state.current:  # the coup is paid, but not yet seen
        before = {s.player.id: s.purse.worth - s.net for s in state.current.stored.seats}
        ranks = [replace(r, score=Score(Measure.STACK, before[r.account_id])) for r in ranks]
        ranks.sort(key=lambda rank: (-rank.score.amount, rank.account_id))
    if state.betting.fixed and not challenge.played:
        return []
    return [_standing(state, challenge, rank) for rank in ranks]


def _standing(state: TableState, challenge: Challenge, rank: Rank) -> str:
    sign = ""
    if any(one.won for one in challenge.players):
        sign = medal(rank.place)
    elif state.table.phase == Phase.BETTING and not state.betting.fixed:
        sign = _READY if state.bets_down(rank.account_id) else _DECIDING
    figure = score(rank.score)
    if rank.score.measure is Measure.STACK:
        figure = tr("stack {amount}", amount=f"**{figure}**")
    return dotted(sentences(sign, short_name(rank.name)), figure)


def _warning(one: Player) -> str:
    who = short_name(one.player.name)
    if terms.forfeits(one):
        return _why_forfeited(one)
    if terms.was_absent(replace(one, missed=one.missed + 1)):
        return tr("⏱️ {name} loses by missing one more round.", name=who)
    return ""


def _why_forfeited(one: Player) -> str:
    who = short_name(one.player.name)
    if one.withdrawn:
        return tr("{name} has left the match.", name=who)
    return tr("{name} missed three rounds.", name=who)


# What is asked


def _question(state: TableState) -> list[str]:
    if state.table.phase == Phase.BETTING:
        game, clock = state.game, room.betting_clock(state, state.clock)
        if state.betting.fixed or state.current:
            return [table.fee_on_top(state), clock]
        limits = table.plus_fee(game, span(state.rules.limits(game, game.spots[0])))
        return [tr("Limits {limits}.", limits=limits), clock]
    if state.table.phase == Phase.SHOWING or state.current is None:
        return []
    question = moves.question(next(iter(state.current.offers.values()), {}))
    return [
        sentences(question, tr("It costs half your bet.")) if question else "",
        f"**{tr('Time is up {time}', time=when(state.clock.due_at))}**" if state.clock else "",
    ]


# The end


def _result(challenge: Challenge) -> list[str]:
    reasons = [_why_forfeited(one) for one in challenge.players if terms.forfeits(one)]
    poorer, richer = sorted(challenge.players, key=lambda one: one.stack.worth)
    if not reasons and challenge.played < terms.ROUNDS and poorer.stack.worth < richer.stack.worth:
        reasons = [tr("{name} could not bet again.", name=short_name(poorer.player.name))]
        if not richer.won:
            who = short_name(richer.player.name)
            reasons.append(tr("{name} played too few rounds to win.", name=who))
    if winner := next((one for one in challenge.players if one.won), None):
        who = short_name(winner.player.name)
        headline = tr("🏆 {name} wins", name=who)
        if winner.net:
            headline = tr("🏆 {name} takes {amount}", name=who, amount=chips(2 * winner.net))
        return [subhead(headline), *reasons]
    headline = tr("Nobody wins") if reasons else tr("🤝 A tie")
    if challenge.status == Status.CALLED_OFF:
        headline, reasons = tr("Called off"), []
    had_stakes = challenge.stake and not challenge.was_reset
    return [subhead(headline), *reasons, tr("Both stakes have gone back.") if had_stakes else ""]


def _afterwards(state: TableState, challenge: Challenge) -> list[list[Button]]:
    again = routes.Rematch(challenge.id, challenge.stake)
    looking_back = [*table_buttons.verify(state), table_buttons.more(state)]
    return [
        [offer.staking(tr("Rematch"), challenge.stake, again), offer.own_page()],
        [*(looking_back if state.current else ()), navigation.home()],
    ]
