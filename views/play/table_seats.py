"""A line for each seat at a shared table. A result and the next bet share it."""

import math
from dataclasses import dataclass, replace
from typing import Any

from casino.language import tr, trn
from casino.play.table_state import TableState
from games.chips import Chips
from games.round import Bets, Game, Round
from games.twenty_one import TwentyOne
from storage.accounts import Account
from storage.rounds import Seat
from storage.tables import Phase
from views import phone
from views.play.game import GameView
from views.text import chips, dotted, medal, name, sentences, signed, spot_name

SEALED, TIMED_OUT = "🔒", "⏱️"

_MOST_LINES = 7
_LONGEST_NAME, _SHORTEST_NAME = 20, 6
_LOST_AT_A_BREAK = 90  # pixels, at most: a long figure goes whole to the next line


@dataclass(frozen=True)
class SeatLine:
    name: str  # as it is stored
    cards: str = ""
    net: Chips | None = None
    result: str = ""  # that net, in words
    figures: str = ""  # their stake, or after a result their chips
    next_bet: str = ""
    sealed: bool = False  # their next bet is down, and may not be shown
    timed_out: bool = False  # the dealer bet or played for them
    standing: str = ""  # out, or away
    to_act: bool = False
    leads: bool = False

    def _with_name_of(self, letters: int) -> str:
        who = name(self.name, letters)
        who = sentences(
            "👉" if self.to_act else "",
            medal(1) if self.leads else "",
            f"**{who}**" if self.to_act else who,
        )
        result = f"**{self.result}**" if self.result else ""
        played = dotted(f"{who} {self.cards}", result) if self.cards else sentences(who, result)
        return sentences(
            dotted(played, self.figures, self.next_bet, self.standing),
            SEALED if self.sealed else "",
            TIMED_OUT if self.timed_out else "",
        )

    def __str__(self) -> str:
        """With as much of the name as a phone has room for, on as few lines as the rest needs."""
        lines_needed = math.ceil(phone.width(self._with_name_of(_SHORTEST_NAME)) / phone.LINE)
        room = lines_needed * phone.LINE - (lines_needed - 1) * _LOST_AT_A_BREAK
        for letters in range(min(len(self.name), _LONGEST_NAME), _SHORTEST_NAME, -1):
            line = self._with_name_of(letters)
            if phone.width(line) <= room:
                return line
        return self._with_name_of(_SHORTEST_NAME)


def stakes(game: Game, bets: Bets) -> str:
    """`50 + 5`, or in a game with no main bet `Player 10, Tie 5`."""
    if game.spots[0].required:
        return " + ".join(map(chips, bets.values()))
    return ", ".join(f"{spot_name(game.spot(spot).label)} {chips(on)}" for spot, on in bets.items())


def is_sealed(state: TableState, account_id: int) -> bool:
    """Whether this player's next bet is kept from the others."""
    if state.stage is None:
        return False
    return not state.betting.in_turn or account_id in state.stage.betting_in_secret


def seat_lines(view: GameView[Any], state: TableState) -> list[SeatLine]:
    """Those who were dealt in, and then those who have come since."""
    seats = _dealt_in(view, state)
    for player in (*(state.stage.field if state.stage else ()), *_bettors(state)):
        seats.setdefault(player.id, SeatLine(player.name))
    if state.stage:
        seats = _in_a_tournament(state, seats)
    return [_with_next_bet(state, account_id, line) for account_id, line in seats.items()]


def is_a_crowd(seats: list[SeatLine]) -> bool:
    """A seat that has cards always has its line."""
    return len(seats) > _MOST_LINES and not any(line.cards for line in seats)


def written(seats: list[SeatLine]) -> list[str]:
    """Of a crowd, only those who won the most are named."""
    if not is_a_crowd(seats):
        return [str(line) for line in seats]
    named = sorted(seats, key=lambda line: (line.net is None, -(line.net or 0)))[: _MOST_LINES - 2]
    rest = trn("and {n} more", "and {n} more", len(seats) - len(named))
    return [*map(str, named), rest]


def _bettors(state: TableState) -> list[Account]:
    return [seat.player for seat in state.next.seats]


def _dealt_in(view: GameView[Any], state: TableState) -> dict[int, SeatLine]:
    dealt = state.current
    if dealt is None or dealt.play is None:
        return {}
    lines = {}
    for number, seat in enumerate(dealt.stored.seats):
        if state.table.phase == Phase.SHOWING:  # it has been paid, which is not to be given away
            line = SeatLine(seat.player.name, figures=stakes(state.game, seat.bets))
        elif dealt.open:
            line = _in_play(view, dealt.play, number, seat)
        else:
            line = _settled(view, dealt.play, number, seat)
        bet_by_the_dealer = bool(seat.player.user_id) and not seat.interaction_id
        timed_out = bet_by_the_dealer or number in dealt.stored.away
        lines[seat.player.id] = replace(line, timed_out=timed_out)
    return lines


def _in_play(view: GameView[Any], play: Round, number: int, seat: Seat) -> SeatLine:
    insurance = play.insurance.get(number, 0) if isinstance(play, TwentyOne) else 0
    stake = chips(seat.staked - insurance)
    if seat.purse.tournament_id:
        stake = tr("{stake} of {stack}", stake=stake, stack=chips(seat.purse.worth))
    return SeatLine(
        seat.player.name,
        view.seat_hands(play, number),
        figures=sentences(stake, f"🛡️ {chips(insurance)}" if insurance else ""),
        to_act=number in play.to_act,
    )


def _settled(view: GameView[Any], play: Round, number: int, seat: Seat) -> SeatLine:
    result = signed(seat.net)
    if not seat.net:  # a win and a loss that cancel out are no push
        cancel_out = any(outcome.net for outcome in play.outcomes() if outcome.seat == number)
        result = "±0" if cancel_out else tr("push")
    return SeatLine(
        seat.player.name,
        view.seat_hands(play, number, brief=True),
        net=seat.net,
        result=result,
        figures=chips(seat.purse.worth),
    )


def _in_a_tournament(state: TableState, seats: dict[int, SeatLine]) -> dict[int, SeatLine]:
    """A stack is shown with its stake, so that it does not give a sealed bet away."""
    assert state.stage
    between_rounds = state.table.phase in (Phase.BETTING, Phase.CLOSED)
    all_level = len({rank.score for rank in state.standings}) == 1
    to_bet = state.yet_to_bet[:1] if state.betting.in_turn else ()
    ranks = {rank.account_id: rank for rank in state.standings}
    lines = {}
    for account_id, line in seats.items():
        rank = ranks.get(account_id)
        if account_id in state.stage.away:
            line = replace(line, standing=tr("away"), timed_out=False)
        if between_rounds and rank is None:  # they have been withdrawn
            line = replace(line, figures="", standing=tr("withdrawn"), timed_out=False)
        elif between_rounds and rank:
            line = replace(
                line,
                figures=chips(rank.score.amount),
                standing=tr("out") if rank.out else line.standing,
                to_act=state.table.phase == Phase.BETTING
                and any(player.id == account_id for player in to_bet),
                leads=rank.place == 1 and not all_level,
            )
        if line.cards or rank:
            lines[account_id] = line
    return lines


def _with_next_bet(state: TableState, account_id: int, line: SeatLine) -> SeatLine:
    bets = state.bets_down(account_id)
    if not bets:
        return line
    if is_sealed(state, account_id):
        return replace(line, sealed=True)
    amounts = stakes(state.game, bets)
    if state.table.phase != Phase.BETTING:
        return replace(line, next_bet=tr("next {amounts}", amounts=amounts))
    # A stack is a score, and stays. A balance has been read by the time its owner bets again.
    figures = line.figures if state.stage else ""
    return replace(line, figures=figures, next_bet=tr("bets {amounts}", amounts=amounts))
