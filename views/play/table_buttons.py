"""A shared table's two rows of buttons. What is seldom wanted is in `table_more`."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle

from casino.language import tr
from casino.play.rounds import Dealt
from casino.play.table_state import TableState
from casino.play.tables import EVERY_SEAT
from games.chips import Chips
from games.round import Move, Round, Spot
from games.twenty_one import INSURE
from storage.tables import Phase, Table
from views import navigation, phone, routes
from views.play import aside, coach
from views.play.game import GameView
from views.screen import IN_A_ROW, Button
from views.text import short_chips, spot_name


def rows(view: GameView[Any], state: TableState) -> list[list[Button]]:
    dealt, phase = state.current, state.table.phase
    if phase == Phase.CLOSED:
        looking_back = [*verify(state), *coach.review_button(dealt, routes.ANYONE)]
        own_result = [more(state)] if dealt and dealt.play else []
        return [[*looking_back, *own_result], [*standings(state), navigation.home()]]
    if phase == Phase.BETTING:
        return [[change_bet(state.table), _second_choice(state), more(state)], _bets(state)]
    if dealt and dealt.play and dealt.open:
        return _turn(view, state, dealt, dealt.play)
    return [[rules(state), more(state)], _meanwhile(state) or standings(state)]


def more(state: TableState) -> Button:
    return Button(tr("More"), routes.TableMore(state.table.id).id())


def rules(state: TableState, *, of_seat: bool = False) -> Button:
    return aside.rules(
        state.game, state.rules, has_own_limits=bool(state.stage), of_private=of_seat
    )


def verify(state: TableState) -> list[Button]:
    if state.current and state.table.phase in (Phase.BETTING, Phase.CLOSED):
        return [Button(tr("Verify"), routes.Verify(state.current.stored.id).id())]
    return []


def standings(state: TableState, *, of_seat: bool = False) -> list[Button]:
    event = state.table.tournament_id
    return (
        [aside.standings(event, of_private=of_seat)] if state.stage and not state.challenge else []
    )


def come_back(table: Table) -> Button:
    return Button(tr("I'm back"), routes.ComeBack(table.id).id())


# Between rounds


def change_bet(table: Table) -> Button:
    form = routes.ArenaChangeBet if table.dealing else routes.TableChangeBet
    label = tr("Change bet") if table.phase == Phase.BETTING else tr("Bet next round")
    return Button(label, form(table.id, table.next_id).id())


def bet_again(table: Table) -> Button:
    action = routes.TableBet(table.id, table.next_id, "").id()
    return Button(tr("Bet again"), action, ButtonStyle.success)


def bet_on(table: Table, spot: Spot, stake: Chips) -> Button:
    label = tr("Bet {amount}", amount=short_chips(stake))
    if not spot.required:
        label = tr("Bet {spot} {amount}", spot=spot_name(spot.label), amount=short_chips(stake))
    action = routes.TableBet(table.id, table.next_id, spot.name, stake).id()
    return Button(label, action, ButtonStyle.success)


def _second_choice(state: TableState) -> Button:
    """What stands beside Change bet. Secret bet is there for the player whose turn it is."""
    table, stage = state.table, state.stage
    to_bet = state.yet_to_bet[0] if state.betting.in_turn and state.yet_to_bet else None
    if stage and to_bet and to_bet.id in stage.with_a_secret_bet:
        return Button(tr("Secret bet"), routes.SecretBet(table.id, table.next_id).id())
    if state.current and not state.game.spots[0].required:  # its spots fill the row of bets
        return bet_again(table)
    return next(iter(verify(state)), rules(state))


def _least_on(state: TableState, spots: Sequence[Spot]) -> list[Button]:
    game = state.game
    return [bet_on(state.table, spot, state.rules.limits(game, spot).minimum) for spot in spots]


def bet_on_third_spot(state: TableState) -> list[Button]:
    """Baccarat's Tie, for which the table's row has no room."""
    spots = state.game.spots
    return [] if spots[0].required else _least_on(state, spots[2:3])


def _bets(state: TableState) -> list[Button]:
    table, game, main = state.table, state.game, state.game.spots[0]
    if not main.required:
        row = _least_on(state, game.spots[:2])
    else:
        least, most = state.rules.limits(game, main)
        top = most if state.stage else min(20 * least, most)  # in a tournament, it is a tactic
        row = [bet_on(table, main, stake) for stake in sorted({least, min(5 * least, top), top})]
        if state.current and not state.stage:
            row = [bet_again(table), *row][:IN_A_ROW]
    while phone.wraps(row) and len(row) > 2:
        del row[1]
    return row


# In play


def offers(play: Round) -> Mapping[Move, Chips]:
    """With their costs. Where everyone is asked, each has a cost of their own, so none is named."""
    legal = play.legal_moves(play.to_act[0])
    return dict.fromkeys(legal, 0) if play.asks_everyone else legal


def _turn(view: GameView[Any], state: TableState, dealt: Dealt, play: Round) -> list[list[Button]]:
    seat = play.to_act[0]
    mover = EVERY_SEAT if play.asks_everyone else seat
    turn = state.table.id, dealt.stored.id, mover, play.step(seat)
    first, other_moves = view.move_buttons(
        offers(play),
        dealt.stored.seats[seat].purse.balance,
        lambda move: routes.TableMove(*turn, move.name).id(),
    )
    if play.amounts(seat, INSURE):
        other_moves = [Button(tr("Insure less"), routes.TableInsureLess(*turn).id())]
    hint = coach.hint_button(state.rules, play, routes.ANYONE, dealt.stored.id)
    second = [more(state), *(other_moves or _meanwhile(state))]
    has_room_for_rules = not phone.wraps([rules(state), *second])  # which More has too
    return [first, [*(hint or ([rules(state)] if has_room_for_rules else ())), *second]]


def _meanwhile(state: TableState) -> list[Button]:
    """For someone who has no part in this round."""
    if state.stage:
        return [come_back(state.table)] if state.stage.away else []
    return [] if state.table.closing else [change_bet(state.table)]
