"""A shared table's one message."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import discord
from discord import ButtonStyle

from casino.play.table_state import IDLE_SECONDS, Closing, TableState
from casino.play.tables import EVERY_SEAT, Bettor
from casino.tournaments.event_table import LiveTableState
from games.round import Bets, Round
from games.twenty_one import INSURE
from storage.rounds import CutShort, Seat, Status, StoredRound
from storage.tables import Phase
from views import dealer, earned, routes
from views.play import coach
from views.play.deck import Deck
from views.play.game import GAP, GameView
from views.play.solo import bet_fields, why_void
from views.screen import FELT, GREY, Button, Form, Screen, fits, notice
from views.text import chips, dotted, inert, lines, signed, span, when
from views.tournaments import live_table
from views.tournaments.terms import plain_name

_FEW = 7  # players who each get a line of their own

NO_BET = notice("You have no bet down on this round.")
CLOSED: dict[str, str] = {
    Closing.ASKED: "This table is closed.",
    Closing.IDLE: f"This table closed after {IDLE_SECONDS // 60} minutes with no play.",
    Closing.LOST: "This table closed, because I could no longer post here.",
    Closing.FINISHED: "The tournament is over.",
}


def screen(view: GameView[Any], state: TableState) -> Screen:
    view = type(view)(state.game, view.deck)  # bets that are down keep the rules that priced them
    said = cue(view, state)
    for text in _drafts(view, state, said.call):
        if fits(text):
            break
    else:
        text = text[:2_000]  # a table that cannot be drawn could not be played
    return Screen(framed(view, state, text, "shared table"), _rows(view, state), cue=said)


def framed(view: GameView[Any], state: TableState, text: str, kind: str) -> discord.Embed:
    closed = state.table.phase == Phase.CLOSED
    embed = discord.Embed(description=text, colour=GREY if closed else FELT)
    title = view.game.title
    footer = f"Round {state.current.stored.id}" if state.current else ""
    if isinstance(state, LiveTableState):  # which counts its own rounds
        title = f"🏆 {plain_name(state.event.terms)}"
        footer = dotted(view.game.title, footer.replace("Round", "round id"))
    return embed.set_author(name=dotted(title, kind)).set_footer(text=footer or None)


def _drafts(view: GameView[Any], state: TableState, call: dealer.Call) -> Iterator[str]:
    """A very full table gives up its card emojis, then names and awards, to fit Discord."""
    yield _text(view, state, call, 50)
    for most in (50, 25, 10, 5):
        yield _text(type(view)(view.game, Deck()), state, call, most)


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
    left = state.event.table_rounds - state.event.played if isinstance(state, LiveTableState) else 0
    return (dealer.ROUNDS_TO_GO.get(left, dealer.PLACE_YOUR_BETS),)


def cue(view: GameView[Any], state: TableState) -> dealer.Cue:
    call = (*round_call(view, state, view.call), *call_between_rounds(state))
    play = state.current.play if state.current else None
    return dealer.cue(call, state.table.current_id or state.table.next_id, play)


def void_line(stored: StoredRound) -> str:
    return f"**That round is void.** {why_void(stored)} Every stake has gone back."


def played_out_early(stored: StoredRound) -> str:
    return "⏹️ Played out early, as the season ended." if stored.cut_short == CutShort.RESET else ""


def _name(seat: Seat, seats: Sequence[Seat]) -> str:
    return inert(seat.player.name or "A member", 20 if len(seats) <= _FEW else 12)


def _crowd(entries: list[str], most: int) -> str:
    if len(entries) <= _FEW:
        return lines(*entries)
    return dotted(*entries[:most], f"and {len(entries) - most} more" if len(entries) > most else "")


def _text(view: GameView[Any], state: TableState, call: dealer.Call, most: int) -> str:
    table, dealt = state.table, state.current
    felt = [view.inscription]
    if dealt and dealt.play:
        seats = dealt.stored.seats
        if table.phase == Phase.SHOWING:
            felt = view.reveal(dealt.play)[table.frame].felt
            felt = [*felt, GAP, *view.spot_totals([seat.bets for seat in seats])]
        else:
            names = [_name(seat, seats) for seat in seats]
            felt = view.shared_felt(dealt.play, names)
            felt += [GAP, *_unchosen(dealt.stored, names)]
            if dealt.open:
                felt.append(_turn(state, dealt.play, names))
            elif not isinstance(state, LiveTableState) or view.reckoning(dealt.play, 0):
                felt.append(_nets(view, dealt.play, seats, most))  # or else the stacks say it
            felt += earned.shared(dealt.stored, most // 10)
    elif dealt and dealt.stored.status is Status.VOID:
        felt = [void_line(dealt.stored)]
    return lines(
        *felt, *view.road(table.road), dealer.quoted(call) + "\n", *_betting(view, state, most)
    ).strip()


def _turn(state: TableState, play: Round, names: list[str]) -> str:
    who = ", ".join(f"**{names[seat]}**" for seat in play.to_act)
    ends = f" · time is up {when(state.clock.due_at)}" if state.clock else ""
    return f"👉 {who} to {'answer' if play.asks_everyone else 'play'}{ends}"


def _unchosen(stored: StoredRound, names: Sequence[str]) -> list[str]:
    """What the house did in a player's place."""
    away = ", ".join(names[seat] for seat in sorted(stored.away))
    absent = ", ".join(
        name
        for name, seat in zip(names, stored.seats, strict=True)
        if not seat.interaction_id and seat.player.user_id
    )
    played = "⏱️ Time ran out for {}, so the dealer played for them."
    if stored.seats[0].purse.tournament_id:  # which need not have waited
        played = "⏱️ The dealer played for {}."
    return [
        f"The minimum was bet for {absent}." if absent else "",
        played.format(away) if away else "",
        played_out_early(stored),
    ]


def _nets(view: GameView[Any], play: Round, seats: Sequence[Seat], most: int) -> str:
    def net(number: int, seat: Seat) -> str:
        parts = ", ".join(view.reckoning(play, number))
        told = f"{_name(seat, seats)} **{signed(seat.net)}**" + (f" ({parts})" if parts else "")
        own_chips = len(seats) <= _FEW and seat.purse.id == seat.player.wallet.id
        return dotted(told, f"has {chips(seat.purse.worth)}" if own_chips else "")

    return _crowd([net(*one) for one in sorted(enumerate(seats), key=lambda s: -s[1].net)], most)


def _betting(view: GameView[Any], state: TableState, most: int) -> list[str]:
    table, game, seats = state.table, state.game, state.next.seats
    if isinstance(state, LiveTableState):
        return live_table.stacks(state, _one_tap(state, _FEW), CLOSED.get(table.closing, ""))
    if table.phase == Phase.CLOSED:
        return [GAP, f"**{CLOSED[table.closing]}** `/table open` starts another."]
    if table.closing:
        return [GAP, "**This is the last round.**"]

    def bet(seat: Seat) -> str:
        if len(seats) > _FEW:
            return f"{_name(seat, seats)} {chips(seat.staked)}"
        stakes = (
            view.deck.stake(stake)
            if game.spot(spot).required
            else f"{game.spot(spot).label} {chips(stake)}"
            for spot, stake in seat.bets.items()
        )
        fee = f"{chips(seat.staked)} with the fee" if game.fee_percent else ""
        return dotted(_name(seat, seats), *stakes, fee)

    down = [*view.spot_totals([seat.bets for seat in seats]), _crowd(list(map(bet, seats)), most)]
    if table.phase != Phase.BETTING:
        return [GAP, "**Next round**", *down] if seats else []
    limits = state.rules.limits(game, game.spots[0])
    closes = f"Bets close {when(state.clock.due_at)}" if state.clock else "Bets are open"
    return [f"### {closes}", *down, f"{_one_tap(state, most)} Limits {span(limits)}."]


def _one_tap(state: TableState, most: int) -> str:
    """What a bet button stakes for whom, since one label cannot say."""
    game, least = state.game, state.rules.least_bet(state.game)
    by_spot, shown = not game.spots[0].required, state.current.stored.seats if state.current else []

    def stake(bets: Bets) -> str:
        return chips(max(bets.values())) if by_spot else " + ".join(map(chips, bets.values()))

    own = [f"{stake(s.bets)} for {_name(s, shown)}" for s in shown if stake(s.bets) != stake(least)]
    tap = "A spot's button adds" if by_spot else "Bet stakes"
    fee = f", plus the {game.fee_percent}% fee" if game.fee_percent else ""
    spread = [f"{chips(s.staked)} for {_name(s, shown)}" for s in shown if len(s.bets) > 1]
    again = f" Bet again costs {', '.join(spread[:most])}." if by_spot and spread else ""
    if not own:
        return f"{tap} **{stake(least)}**{fee}.{again}"
    rest = (
        f", their largest stake of the last round for {len(own) - most} more"
        if len(own) > most
        else ""
    )
    others = f"**{stake(least)}** for anyone else"
    return f"{tap} {', '.join(own[:most])}{rest}, and {others}{fee}.{again}"


def sealed_bet(state: TableState, user_id: int) -> Screen | None:
    for seat in state.next.seats if isinstance(state, LiveTableState) else ():
        if seat.player.user_id == user_id:
            bets = (
                f"{state.game.spot(spot).label} {chips(stake)}" for spot, stake in seat.bets.items()
            )
            if isinstance(state, LiveTableState) and state.event.bets_in_turn:
                return notice(f"Your bet stands: {dotted(*bets)}.")
            return notice(f"🔒 Sealed: {dotted(*bets)}. You can change it until bets close.")
    return None


def _rows(view: GameView[Any], state: TableState) -> list[list[Button]]:
    rows = _usual_rows(view, state)
    return live_table.with_way_back(state, rows) if isinstance(state, LiveTableState) else rows


def _usual_rows(view: GameView[Any], state: TableState) -> list[list[Button]]:
    table, dealt, game = state.table, state.current, state.game
    where = (table.id, table.next_id)
    in_turn = isinstance(state, LiveTableState) and state.event.bets_in_turn
    may_take_back = bool(state.next.seats) and not in_turn
    take_back = Button("Take back", routes.TakeBack(*where).id(), enabled=may_take_back)
    aside = Button("Rules", routes.Rules(game.name).id())
    if dealt and table.phase in (Phase.BETTING, Phase.CLOSED):
        aside = Button("Verify", routes.Verify(dealt.stored.id).id())
    review = coach.review_button(dealt, routes.ANYONE)
    if table.phase == Phase.CLOSED:
        return [[aside, *review]] if dealt else []
    if table.phase == Phase.BETTING:
        spots = [] if game.spots[0].required else game.spots[:3]
        bets = [(f"Bet {spot.label}", spot.name) for spot in spots]
        if dealt or not spots:
            bets.append(("Bet again" if spots else "Bet", ""))
        own = [] if state.bets_ahead else [Button("My bet", routes.OwnBet(*where).id())]
        secret = [Button("Secret bet", routes.SecretBet(*where).id())] if in_turn else []
        return [
            [Button("Change bet", routes.TableChangeBet(*where).id()), take_back, aside, *secret],
            [
                Button(text, routes.TableBet(*where, spot).id(), ButtonStyle.success)
                for text, spot in bets
            ]
            + own
            + review,
        ]
    join = Button("Bet next round", routes.TableChangeBet(*where).id(), enabled=not table.closing)
    meanwhile = [join, take_back] if state.bets_ahead else []
    if dealt and dealt.play and dealt.open:
        first, second = _moves(view, state, dealt.play, dealt.stored.seats)
        hint = coach.hint_button(state.rules, dealt.play, routes.ANYONE, dealt.stored.id)
        return [first + hint, second] if second else [first, [*(meanwhile or [aside]), *hint]]
    return [[aside], meanwhile]


def _moves(
    view: GameView[Any], state: TableState, play: Round, seats: Sequence[Seat]
) -> tuple[list[Button], list[Button]]:
    seat, table = play.to_act[0], state.table
    mover = EVERY_SEAT if play.asks_everyone else seat
    turn = table.id, table.current_id or 0, mover, play.step(seat)
    offers, balance = play.legal_moves(seat), seats[seat].purse.balance
    if play.asks_everyone:  # each seat's cost is its own, so the button names none
        offers = dict.fromkeys(offers, 0)
    first, second = view.move_buttons(
        offers, balance, lambda move: routes.TableMove(*turn, move.name).id()
    )
    if play.amounts(seat, INSURE):
        second.insert(0, Button("Insure less", routes.TableInsureLess(*turn).id()))
    elif second:
        second.insert(0, Button("Rules", routes.Rules(play.name).id()))
    return first, second


def bet_form(
    bettor: Bettor, round_id: int, view: GameView[Any] | None = None, *, secret: bool = False
) -> Form:
    state, route = bettor.state, routes.SecretBetTyped if secret else routes.TableBetTyped
    fields = bet_fields(state.game, state.rules, bettor.last, bettor.balance, view)
    title = "Your one secret bet" if secret else "Your bet"
    return Form(title, route(state.table.id, round_id).id(bettor.player.user_id), fields)
