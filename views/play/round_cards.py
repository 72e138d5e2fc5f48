"""A finished round as it lay on the table, for whoever checks it."""

from collections.abc import Iterator, Sequence
from typing import Any

from casino.language import tr
from games.arena import Arena
from games.round import Round
from storage.rounds import Seat
from views.play.arena import felt as arena_felt
from views.play.deck import Deck
from views.play.game import GAP, GameView
from views.play.solo import in_all
from views.text import dotted, name, signed

_LONGEST_NAME = 16


def fullest_first(
    view: GameView[Any], play: Round, seats: Sequence[Seat], viewer: int
) -> Iterator[list[str]]:
    """Its lines, and then shorter forms for a full table."""
    own = [number for number, seat in enumerate(seats) if seat.player.user_id == viewer]
    for form in (view, type(view)(view.game, Deck())):
        if isinstance(play, Arena):  # whose cards are in their lanes, each in order
            results = (
                f"{arena_felt.own_line(play.seats[seat])} **{in_all(seats[seat].net)}**"
                for seat in own
            )
            yield [*arena_felt.all_cards(form, play), *results]
            continue
        felt = [*form.common_lines(play), *_seats(form, play, seats), *form.payouts(play)]
        if mine := [line for seat in own for line in form.own_lines(play, seat)]:
            felt += [*mine, f"**{in_all(sum(seats[seat].net for seat in own))}**"]
        order = tr("In the order dealt: {cards}", cards=" ".join(map(form.deck.card, play.dealt)))
        yield [*felt, GAP, order]
        yield felt


def _seats(view: GameView[Any], play: Round, seats: Sequence[Seat]) -> Iterator[str]:
    for number, seat in enumerate(seats):
        if hands := view.seat_hands(play, number):
            who = name(seat.player.name, _LONGEST_NAME)
            yield dotted(f"**{who}** {hands}", f"**{signed(seat.net)}**")
