"""The bet slip."""

from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from casino.language import in_public, tr, trc
from casino.play.slips import Tap, rack
from casino.play.solo import SoloTable
from storage.slips import Slip
from views import dealer, routes
from views.play import solo
from views.play.game import GAP, GameView, bill
from views.screen import FELT, Button, Screen
from views.text import chips, dotted, signed, spot_name


def screen(view: GameView[Any], table: SoloTable, slip: Slip) -> Screen:
    with in_public(not table.private):
        return _screen(view, table, slip)


def _screen(view: GameView[Any], table: SoloTable, slip: Slip) -> Screen:
    game, owner = table.game, table.player.user_id

    def button(label: str, tap: Tap, what: object = "", **looks: Any) -> Button:
        return Button(label, routes.Slip(table.key, tap, str(what)).id(owner), **looks)

    # Until the slip is touched, Deal repeats the last bets, and the slip shows them.
    repeating = table.round is not None and not slip.history
    bets = solo.last_bet(table)[0] if repeating else slip.bets
    deal, obstacle = solo.deal_button(table, bets, 1, tr("Deal again") if repeating else tr("Deal"))
    felt = []
    if table.round and (last := table.round.play):
        totals = (f"{spot_name(who)} {total}" for who, total in last.totals())
        felt += [dotted(tr("**Last round**"), *totals, f"**{signed(sum(last.nets()))}**"), GAP]
    if repeating:
        felt.append(tr("Tap a spot to start new bets, or deal these again:"))
    elif not bets:
        felt.append(tr("Pick a chip, then tap the spots to bet on."))
    felt += [
        f"**{spot_name(spot.label)}** · {view.deck.stake(bets[spot.name])}"
        for spot in game.spots
        if spot.name in bets
    ]
    felt += [bill(game, bets) if bets else "", GAP, view.pay_table(), view.inscription]

    spots = [
        button(spot_name(spot.label), Tap.SPOT, spot.name, style=ButtonStyle.primary)
        for spot in game.spots
    ]
    rows = [
        [
            button(f"{'● ' if chip == slip.chip else ''}{chips(chip)}", Tap.CHIP, chip)
            for chip in rack(table)
        ],
        spots[:3],
        [*spots[3:], solo.rules_button(table)],
        [
            button(tr("Undo"), Tap.UNDO, enabled=bool(slip.history)),
            button(tr("Clear"), Tap.CLEAR, enabled=bool(bets)),
            button(trc("bet slip", "Double"), Tap.DOUBLE, enabled=bool(slip.bets)),
        ],
        [
            deal,
            button(tr("Repeat"), Tap.REPEAT, enabled=bool(table.round)),
            *view.extra_buttons(owner),
        ],
    ]
    return replace(
        solo.felt_screen(table, felt, (dealer.PLACE_YOUR_BETS,), FELT, obstacle), rows=rows
    )
