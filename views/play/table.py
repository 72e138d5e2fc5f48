"""A shared table's one message."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import discord
from discord import ButtonStyle

from casino.language import in_public, marktr, tr, trn
from casino.play.table_bets import Bettor
from casino.play.table_state import IDLE_SECONDS, Closing, TableState
from casino.play.tables import EVERY_SEAT
from games.round import Bets, Game, Round
from games.twenty_one import INSURE
from storage.rounds import CutShort, Seat, Status, StoredRound
from storage.tables import Phase, Table
from views import dealer, earned, markup, routes
from views.play import coach
from views.play.deck import Deck
from views.play.game import GAP, GameView
from views.play.solo import bet_fields, why_void
from views.screen import FELT, GREY, Button, Form, Screen, fits, fixed_notice, notice
from views.text import chips, dotted, lines, name, sentences, signed, span, spot_name, when
from views.tournaments import live_table
from views.tournaments.terms import plain_name

_FEW = 7  # players who each get a line of their own

OPENED = fixed_notice("Your table is open.")
NO_BET = fixed_notice("You have no bet down on this round.")
CLOSED: dict[str, str] = {
    Closing.ASKED: marktr("This table is closed."),
    Closing.IDLE: marktr("This table closed after {minutes} minutes with no play."),
    Closing.LOST: marktr("This table closed, because I could no longer post here."),
    Closing.FINISHED: marktr("The tournament is over."),
}


def why_closed(closing: str) -> str:
    return tr(CLOSED.get(closing, ""), minutes=IDLE_SECONDS // 60)


def said_closed(table: Table) -> Screen:
    if table.phase == Phase.CLOSED:
        return notice(tr("The table is closed. Any undealt bets have gone back."))
    return notice(tr("The table closes after this round. Any undealt bets have gone back."))


@in_public()
def screen(view: GameView[Any], state: TableState) -> Screen:
    view = type(view)(state.game, view.deck)  # bets that are down keep the rules that priced them
    said = cue(view, state)
    text = next(text for text in _drafts(view, state, said.call) if fits(text))
    return Screen(embed_of(view, state, text, tr("shared table")), _rows(view, state), cue=said)


def embed_of(view: GameView[Any], state: TableState, text: str, kind: str) -> discord.Embed:
    closed = state.table.phase == Phase.CLOSED
    embed = discord.Embed(description=text, colour=GREY if closed else FELT)
    title = view.game.title
    footer = tr("Round {number}", number=state.current.stored.id) if state.current else ""
    if state.stage:  # which counts its own rounds
        title = f"🏆 {plain_name(state.stage.terms)}"
        footer = dotted(
            view.game.title,
            tr("round id {number}", number=state.current.stored.id) if state.current else "",
        )
    return embed.set_author(name=dotted(title, kind)).set_footer(text=footer or None)


def _drafts(view: GameView[Any], state: TableState, call: dealer.Call) -> Iterator[str]:
    """A very full table gives up its card emojis, then names and awards, to fit Discord."""
    yield _text(view, state, call, 50)
    for most in (50, 25, 10, 5):
        yield (text := _text(type(view)(view.game, Deck()), state, call, most))
    yield (text := markup.bare(text))
    yield text[-2_000:]  # a table that cannot be drawn could not be played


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
    left = state.stage.rounds_left if state.stage else 0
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


def _name(seat: Seat, seats: Sequence[Seat]) -> str:
    return name(seat.player.name, 20 if len(seats) <= _FEW else 12)


def _crowd(entries: list[str], most: int) -> str:
    if len(entries) <= _FEW:
        return lines(*entries)
    return dotted(
        *entries[:most],
        trn("and {n} more", "and {n} more", len(entries) - most) if len(entries) > most else "",
    )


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
            elif not state.stage or view.reckoning(dealt.play, 0):
                felt.append(_nets(view, dealt.play, seats, most))  # or else the stacks say it
            felt += earned.shared(dealt.stored, most // 10)
    elif dealt and dealt.stored.status is Status.VOID:
        felt = [void_line(dealt.stored)]
    return lines(
        *felt, *view.road(table.road), dealer.quoted(call) + "\n", *_betting(view, state, most)
    ).strip()


def _turn(state: TableState, play: Round, names: list[str]) -> str:
    who = ", ".join(f"**{names[seat]}**" for seat in play.to_act)
    ends = tr("time is up {time}", time=when(state.clock.due_at)) if state.clock else ""
    return dotted(
        tr("👉 {name} to answer", name=who)
        if play.asks_everyone
        else tr("👉 {name} to play", name=who),
        ends,
    )


def _unchosen(stored: StoredRound, names: Sequence[str]) -> list[str]:
    """What the house did in a player's place."""
    away = ", ".join(names[seat] for seat in sorted(stored.away))
    absent = ", ".join(
        who
        for who, seat in zip(names, stored.seats, strict=True)
        if not seat.interaction_id and seat.player.user_id
    )
    played = tr("⏱️ Time ran out for {names}, so the dealer played for them.", names=away)
    if stored.seats[0].purse.tournament_id:  # which need not have waited
        played = tr("⏱️ The dealer played for {names}.", names=away)
    return [
        tr("The minimum was bet for {names}.", names=absent) if absent else "",
        played if away else "",
        played_out_early(stored),
    ]


def _nets(view: GameView[Any], play: Round, seats: Sequence[Seat], most: int) -> str:
    def net(number: int, seat: Seat) -> str:
        parts = ", ".join(view.reckoning(play, number))
        told = f"{_name(seat, seats)} **{signed(seat.net)}**" + (f" ({parts})" if parts else "")
        own_chips = len(seats) <= _FEW and seat.purse.id == seat.player.wallet.id
        return dotted(told, tr("has {amount}", amount=chips(seat.purse.worth)) if own_chips else "")

    return _crowd([net(*one) for one in sorted(enumerate(seats), key=lambda s: -s[1].net)], most)


def _betting(view: GameView[Any], state: TableState, most: int) -> list[str]:
    table, game, seats = state.table, state.game, state.next.seats
    if state.stage:
        return live_table.stacks(
            state, state.stage, _one_tap(state, _FEW), why_closed(table.closing)
        )
    if table.phase == Phase.CLOSED:
        return [
            GAP,
            sentences(f"**{why_closed(table.closing)}**", tr("`/table open` starts another.")),
        ]
    if table.closing:
        return [GAP, tr("**This is the last round.**")]

    def bet(seat: Seat) -> str:
        if len(seats) > _FEW:
            return f"{_name(seat, seats)} {chips(seat.staked)}"
        stakes = (
            view.deck.stake(stake)
            if game.spot(spot).required
            else f"{spot_name(game.spot(spot).label)} {chips(stake)}"
            for spot, stake in seat.bets.items()
        )
        fee = tr("{amount} with the fee", amount=chips(seat.staked)) if game.fee_percent else ""
        return dotted(_name(seat, seats), *stakes, fee)

    down = [*view.spot_totals([seat.bets for seat in seats]), _crowd(list(map(bet, seats)), most)]
    if table.phase != Phase.BETTING:
        return [GAP, tr("**Next round**"), *down] if seats else []
    limits = state.rules.limits(game, game.spots[0])
    closes = (
        tr("Bets close {time}", time=when(state.clock.due_at))
        if state.clock
        else tr("Bets are open")
    )
    return [
        f"### {closes}",
        *down,
        sentences(_one_tap(state, most), tr("Limits {limits}.", limits=span(limits))),
    ]


def _one_tap(state: TableState, most: int) -> str:
    """What a bet button stakes for whom, since one label cannot say."""
    game, least = state.game, state.rules.least_bet(state.game)
    by_spot, shown = not game.spots[0].required, state.current.stored.seats if state.current else []

    def stake(bets: Bets) -> str:
        return chips(max(bets.values())) if by_spot else " + ".join(map(chips, bets.values()))

    def whose(amount: str, seat: Seat) -> str:
        return tr("{amount} for {name}", amount=amount, name=_name(seat, shown))

    own = [whose(stake(s.bets), s) for s in shown if stake(s.bets) != stake(least)]
    amounts = f"**{stake(least)}**"
    if len(own) > most:
        own[most:] = [
            trn(
                "their largest stake of the last round for {n} more",
                "their largest stake of the last round for {n} more",
                len(own) - most,
            )
        ]
    if own:
        amounts = tr(
            "{stakes}, and {amount} for anyone else", stakes=", ".join(own), amount=amounts
        )
    amounts = plus_fee(game, amounts)
    if not by_spot:
        return tr("Bet stakes {amounts}.", amounts=amounts)
    spread = [whose(chips(s.staked), s) for s in shown if len(s.bets) > 1]
    again = tr("Bet again costs {amounts}.", amounts=", ".join(spread[:most])) if spread else ""
    return sentences(tr("A spot's button adds {amounts}.", amounts=amounts), again)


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


def _rows(view: GameView[Any], state: TableState) -> list[list[Button]]:
    rows = _usual_rows(view, state)
    return live_table.with_way_back(state.table, rows) if state.stage and state.stage.away else rows


def _usual_rows(view: GameView[Any], state: TableState) -> list[list[Button]]:
    table, dealt, game = state.table, state.current, state.game
    where = (table.id, table.next_id)
    in_turn = state.betting.in_turn
    may_take_back = bool(state.next.seats) and not in_turn
    take_back = Button(tr("Take back"), routes.TakeBack(*where).id(), enabled=may_take_back)
    aside = Button(tr("Rules"), routes.Rules(game.name).id())
    if dealt and table.phase in (Phase.BETTING, Phase.CLOSED):
        aside = Button(tr("Verify"), routes.Verify(dealt.stored.id).id())
    review = coach.review_button(dealt, routes.ANYONE)
    if table.phase == Phase.CLOSED:
        return [[aside, *review]] if dealt else []
    if table.phase == Phase.BETTING:
        spots = [] if game.spots[0].required else game.spots[:3]
        bets = [(tr("Bet {spot}", spot=spot_name(spot.label)), spot.name) for spot in spots]
        if dealt or not spots:
            bets.append((tr("Bet again") if spots else tr("Bet"), ""))
        own = [] if state.betting.ahead else [Button(tr("My bet"), routes.OwnBet(*where).id())]
        secret = [Button(tr("Secret bet"), routes.SecretBet(*where).id())] if in_turn else []
        return [
            [
                Button(tr("Change bet"), routes.TableChangeBet(*where).id()),
                take_back,
                aside,
                *secret,
            ],
            [
                Button(text, routes.TableBet(*where, spot).id(), ButtonStyle.success)
                for text, spot in bets
            ]
            + own
            + review,
        ]
    join = Button(
        tr("Bet next round"), routes.TableChangeBet(*where).id(), enabled=not table.closing
    )
    meanwhile = [join, take_back] if state.betting.ahead else []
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
        second.insert(0, Button(tr("Insure less"), routes.TableInsureLess(*turn).id()))
    elif second:
        second.insert(0, Button(tr("Rules"), routes.Rules(play.name).id()))
    return first, second


def bet_form(bettor: Bettor, view: GameView[Any], *, secret: bool = False) -> Form:
    game, rules, first = bettor.game, bettor.rules, bettor.game.spots[0]
    offered = bettor.last_bets or {first.name: rules.limits(game, first).minimum}
    route = routes.SecretBetTyped if secret else routes.TableBetTyped
    return Form(
        tr("Your one secret bet") if secret else tr("Your bet"),
        route(bettor.table.id, bettor.table.next_id).id(bettor.player.user_id),
        bet_fields(game, rules, offered, bettor.balance, view),
    )
