"""The buttons of an arena's room and of a player's own seat.

The room changes under everyone's thumb, so bets lie in the row that Hit and Stand do not.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from casino.language import tr
from casino.play.arena_seats import OwnSeat
from casino.play.table_state import TableState
from games.chips import Chips
from games.round import Move, Spot
from storage.tables import Phase
from views import phone, routes
from views.play import coach, table_buttons
from views.play.game import GameView
from views.screen import Button
from views.text import short_chips, spot_name

Row = list[Button]


def room(view: GameView[Any], state: TableState, *, seats: bool = True) -> list[Row]:
    """Without `seats`, for a message that shows every player's own cards."""
    if state.table.phase == Phase.CLOSED:
        return table_buttons.rows(view, state)
    my_seat = [Button(tr("My seat"), routes.OwnSeat(state.table.id).id())] if seats else []
    more, dealt = table_buttons.more(state), state.current
    if state.table.phase == Phase.PLAYING or state.betting.fixed:
        offered = dealt.offers.values() if dealt else ()
        # Each player has a cost of their own, so the button names none.
        first, other_moves = _moves(view, state, {move: 0 for own in offered for move in own}, 0)
        return [first, [*my_seat, more, *(other_moves or _likeliest(state, of_seat=False))]]
    spots = _main_spots(state)
    bets = _bets_on(state, spots[0])
    if len(spots) > 1:
        bets = [_bets_on(state, spot)[0] for spot in spots]
    return [[_change_bet(state), *(my_seat or _likeliest(state, of_seat=False)), more], bets]


def seat(view: GameView[Any], own: OwnSeat) -> list[Row]:
    state, part = own.state, own.part
    if state.table.phase == Phase.CLOSED:
        return table_buttons.rows(view, state)
    if own.rank and own.rank.out:
        return [table_buttons.standings(state, of_seat=True)]
    # It is the way back for a seat that has stopped, whose other buttons may all be disabled.
    refresh = Button(tr("Refresh"), routes.OwnSeat(state.table.id).id())
    is_playing = state.table.phase == Phase.PLAYING and (own.number is not None or state.stage)
    if is_playing or state.betting.fixed:
        first, other_moves = _moves(view, state, own.offers, part.balance or 0)
        if part.choice:
            first, other_moves = _disabled(first), _disabled(other_moves)
        return [first, [refresh, *_likeliest(state, of_seat=True), *other_moves]]
    second = _likeliest(state, of_seat=True)
    if part.next_bets:
        take_back = routes.ArenaTakeBack(state.table.id, state.table.next_id)
        second = [Button(tr("Take back"), take_back.id())]
    first = [_change_bet(state), refresh, *second]
    return [first, *(_bets_on(state, spot) for spot in _main_spots(state))]


def _disabled(row: Row) -> Row:
    return [replace(button, enabled=False) for button in row]


def _moves(
    view: GameView[Any], state: TableState, offers: Mapping[Move, Chips], balance: Chips
) -> tuple[Row, Row]:
    table = state.table

    def action(move: Move) -> str:
        return routes.ArenaMove(table.id, table.current_id or 0, table.step, move.name).id()

    if state.betting.fixed:  # its chips are never shown, and cover every move
        offers = dict.fromkeys(offers, 0)
    return view.move_buttons(offers, balance, action)


def _likeliest(state: TableState, *, of_seat: bool) -> Row:
    """The one other thing that a player is likeliest to want."""
    dealt, hint = state.current, []
    if dealt and dealt.play and dealt.open:
        hint = coach.hint_button(state.rules, dealt.play, routes.ANYONE, dealt.stored.id)
    verify, rules = table_buttons.verify(state), [table_buttons.rules(state, of_seat=of_seat)]
    return table_buttons.standings(state, of_seat=of_seat) or hint or verify or rules


def _takes_bets(state: TableState) -> bool:
    return not state.table.closing and (state.betting.ahead or state.table.phase == Phase.BETTING)


def _change_bet(state: TableState) -> Button:
    form = routes.ArenaChangeBet(state.table.id, state.table.next_id)
    return Button(tr("Change bet"), form.id(), enabled=_takes_bets(state))


def _main_spots(state: TableState) -> list[Spot]:
    spots = state.game.spots
    return list(spots[:1] if spots[0].required else spots[:2])


def _bets_on(state: TableState, spot: Spot) -> Row:
    """As many stakes as a phone has room for. In a tournament, the most is a tactic."""
    least, most = state.rules.limits(state.game, spot)
    top = most if state.stage else min(20 * least, most)
    row = [_bet(state, spot, stake) for stake in sorted({least, min(5 * least, top), top})]
    if phone.wraps(row) and len(row) > 2:
        del row[1]
    return row


def _bet(state: TableState, spot: Spot, stake: Chips) -> Button:
    label = tr("Bet {amount}", amount=short_chips(stake))
    if not spot.required:
        label = tr("Bet {spot} {amount}", spot=spot_name(spot.label), amount=short_chips(stake))
    route = routes.ArenaBet(state.table.id, state.table.next_id, spot.name, stake)
    return Button(label, route.id(), ButtonStyle.success, _takes_bets(state))
