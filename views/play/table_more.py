"""More, at a table of seats or an arena: a member's own result and bets, and rarer buttons."""

from typing import Any

from casino.language import tr
from casino.play.table_state import TableState
from storage.rounds import Seat
from storage.tables import Phase
from views import earned, navigation, routes
from views.play import aside, coach
from views.play import table_buttons as buttons
from views.play.game import GameView
from views.play.table import sealed_bet
from views.screen import Button, Screen, in_rows
from views.text import chips, dotted, lines, on_spots, signed


def screen(view: GameView[Any], state: TableState, user_id: int) -> Screen:
    """It has no embed, which tells a press on it from one on a table."""
    down = next((seat for seat in state.next.seats if seat.player.user_id == user_id), None)
    text = lines(_last_round(view, state, user_id), _next_bet(state, down))
    rows = [
        _own_buttons(state, down, user_id),
        [*_reading(view, state), navigation.home(), aside.back()],
    ]
    return Screen(
        content=text or f"**{state.game.title}**",
        rows=[part for row in rows for part in in_rows(row)],
        private=True,
    )


def _last_round(view: GameView[Any], state: TableState, user_id: int) -> str:
    """What the table may have no room to say."""
    dealt = state.current
    if not dealt or not dealt.play or state.table.phase not in (Phase.BETTING, Phase.CLOSED):
        return ""
    for number, seat in enumerate(dealt.stored.seats):
        if seat.player.user_id == user_id and not state.betting.fixed:
            net = tr("Your last round: **{net}**", net=signed(seat.net))
            balance = "" if state.stage else tr("Balance {amount}", amount=chips(seat.purse.worth))
            parts = [] if dealt.play.spots[0].required else view.breakdown(dealt.play, number)
            return lines(dotted(net, balance), *parts, *earned.of(dealt.stored, seat.player.id))
    return ""


def _takes_bets(state: TableState) -> bool:
    is_open = state.table.phase == Phase.BETTING or state.betting.ahead
    return is_open and not (state.table.closing or state.betting.fixed)


def _next_bet(state: TableState, down: Seat | None) -> str:
    if not _takes_bets(state):
        return ""
    if down is None:
        return tr("You have no bet down on the next round.")
    if sealed := sealed_bet(state, down.player.user_id):
        return sealed.content or ""
    bet = tr("Your bet on the next round is {bets}.", bets=on_spots(state.game, down.bets))
    fee = tr("With the fee, that is **{amount}**.", amount=chips(down.staked))
    return lines(bet, fee if state.game.fee_percent else "")


def _own_buttons(state: TableState, down: Seat | None, user_id: int) -> list[Button]:
    table, stage, row = state.table, state.stage, []
    if _takes_bets(state) and not (down and state.betting.in_turn):
        row.append(buttons.change_bet(table))
        if table.phase == Phase.BETTING and not table.dealing:
            row += buttons.bet_on_third_spot(state)
        if down:
            row.append(Button(tr("Take back"), routes.TakeBack(table.id, table.next_id).id()))
    if stage and any(one.user_id == user_id and one.id in stage.away for one in stage.field):
        row.append(buttons.come_back(table))
    return row


def _reading(view: GameView[Any], state: TableState) -> list[Button]:
    table = state.table
    is_over = table.phase in (Phase.BETTING, Phase.CLOSED)
    return [
        buttons.rules(state),
        *buttons.verify(state),
        *(coach.review_button(state.current, routes.ANYONE) if is_over else ()),
        *([Button(tr("Roads"), routes.TableRoads(table.id).id())] if view.road(table.road) else ()),
        *buttons.standings(state),
    ]
