"""The bet slip."""

from typing import Any

from casino.language import in_public, tr, trc
from casino.play.slips import Tap, rack
from casino.play.solo import SoloTable
from games.round import Bets, Game
from storage.slips import Slip
from views import dealer, navigation, routes
from views.play import solo
from views.play.game import GameView, bill
from views.screen import Button, Screen
from views.text import chips, dotted, sentences, short_chips, signed, spot_name


def screen(view: GameView[Any], table: SoloTable, slip: Slip, *, more: bool = False) -> Screen:
    """With `more`, it has the buttons that are seldom wanted."""
    # Until the slip is touched, Deal repeats the last bets, and the slip shows them.
    repeating = table.round is not None and not slip.history
    bets = solo.last_bet(table)[0] if repeating else slip.bets
    with in_public(not table.private):
        deal, obstacle = solo.deal_button(table, bets, 1, trc("bet slip", "Deal"))
        felt = [_stakes(table.game, bets), bill(table.game, bets)] if bets else [view.inscription]
        if more:
            felt.append(view.pay_table())
            note, rows = solo.pictures_note(table), _more_rows(view, table, slip, bets)
        else:
            felt.append(_how_to_bet(slip, repeating=repeating))
            note, rows = obstacle, _rows(view, table, slip, deal)
        if repeating and table.round and (last := table.round.play):
            felt.insert(0, tr("Last round: **{net}**", net=signed(sum(last.nets()))))
        call, scene = (dealer.PLACE_YOUR_BETS,), view.empty_scene([bets])
        return solo.felt_screen(table, felt, call, view.colour, note, scene=scene, rows=rows)


def _stakes(game: Game, bets: Bets) -> str:
    staked = (spot for spot in game.spots if spot.name in bets)
    return dotted(*(f"**{spot_name(spot.label)}** {chips(bets[spot.name])}" for spot in staked))


def _how_to_bet(slip: Slip, *, repeating: bool) -> str:
    if repeating:
        return tr("Deal again, or tap a spot to start afresh.")
    each_tap = tr("Each tap adds {chip}.", chip=chips(slip.chip))
    return each_tap if slip.bets else sentences(tr("Tap a spot to bet."), each_tap)


def _action(table: SoloTable, tap: Tap, what: object = "") -> str:
    return routes.Slip(table.key, tap, str(what)).id(table.player.user_id)


def _rows(view: GameView[Any], table: SoloTable, slip: Slip, deal: Button) -> solo.Rows:
    spots = view.spot_buttons(lambda spot: _action(table, Tap.SPOT, spot))
    choices = rack(table)
    next_chip = next((chip for chip in choices if chip > slip.chip), choices[0])
    label = tr("Chip · {chip}", chip=short_chips(slip.chip))
    chip = Button(label, _action(table, Tap.CHIP, next_chip))
    undo = Button(trc("bet slip", "Undo"), _action(table, Tap.UNDO), enabled=bool(slip.history))
    onward = [deal, solo.way_to_chips(table) or undo, solo.more_button(table, of_slip=True)]
    return [spots[:3], [*spots[3:], chip], onward]


def _more_rows(view: GameView[Any], table: SoloTable, slip: Slip, bets: Bets) -> solo.Rows:
    changes = []
    if bets:
        changes.append(Button(tr("Clear"), _action(table, Tap.CLEAR)))
    if slip.bets:
        changes.append(Button(trc("bet slip", "Double"), _action(table, Tap.DOUBLE)))
    if table.round:
        changes.append(Button(tr("Repeat"), _action(table, Tap.REPEAT)))
    pages = [solo.rules_button(table), *view.extra_buttons(table.player.user_id), navigation.home()]
    return [changes, pages, solo.more_row(table, routes.Slip(table.key))]
