"""A line for each seat at a shared table. A result and the next bet share it."""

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
_CROWD_LINES = 4
_NAME, _SHORT_NAME = 12, 7  # letters


@dataclass(frozen=True)
class SeatLine:
    name: str  # as it is stored
    cards: str = ""
    brief_cards: str = ""  # the same, in less room
    net: Chips | None = None
    result: str = ""  # that net, in words
    stake: str = ""
    balance: str = ""  # in their wallet, after a result
    stack: str = ""  # in a tournament
    next_bet: str = ""
    lock: str = ""  # or else the sign that they have bet, with the bet unless it is sealed
    timed_out: bool = False  # the dealer bet or played for them
    standing: str = ""  # out, or away
    to_act: bool = False
    leads: bool = False

    def _who(self, letters: int) -> str:
        who = name(self.name, letters)
        return sentences(
            "👉" if self.to_act else "",
            medal(1) if self.leads else "",
            f"**{who}**" if self.to_act else who,
        )

    @property
    def _result(self) -> str:
        return f"**{self.result}**" if self.result else ""

    def _figures(self, balance: str) -> str:
        figures = dotted(
            self._result, self.stake, balance, self.stack, self.next_bet, self.standing
        )
        return sentences(figures, self.lock, TIMED_OUT if self.timed_out else "")

    def _line(self, letters: int, cards: str, figures: str) -> str:
        start = sentences(self._who(letters), cards)
        is_a_sign = figures.startswith((SEALED, TIMED_OUT))
        return (sentences if is_a_sign or (self.result and not cards) else dotted)(start, figures)

    def __str__(self) -> str:
        """The fullest form that fits a phone's line. If none does, its figures wrap together."""
        figures = self._figures(self.balance)
        forms = (
            (_NAME, self.cards, figures),
            (_NAME, self.brief_cards, figures),
            (_SHORT_NAME, self.brief_cards, figures),
            (_SHORT_NAME, self.brief_cards, self._figures(balance="")),  # which More tells them
        )
        for form in forms:
            if phone.fits_a_line(line := self._line(*form)):
                return line
        return phone.ending_in(sentences(self._who(_SHORT_NAME), self.brief_cards), figures)

    @property
    def in_a_crowd(self) -> str:
        has_bet_again = self.result and (self.next_bet or self.lock)
        return sentences(name(self.name, _NAME), self._result, SEALED if has_bet_again else "")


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
    shares_a_result = any(line.result and line.cards for line in seats.values())
    return [
        _with_next_bet(state, account_id, line, as_a_sign=shares_a_result)
        for account_id, line in seats.items()
    ]


def is_a_crowd(seats: list[SeatLine]) -> bool:
    """A seat that has cards always has its line."""
    return len(seats) > _MOST_LINES and not any(line.cards for line in seats)


def written(seats: list[SeatLine]) -> list[str]:
    """A crowd has several names to a line, and first those who won the most."""
    if not is_a_crowd(seats):
        if 2 * sum(line.balance not in str(line) for line in seats) > len(seats):
            seats = [replace(line, balance="") for line in seats]  # a few would look like strays
        return [str(line) for line in seats]
    in_order = sorted(seats, key=lambda line: (line.net is None, -(line.net or 0)))
    rows = phone.packed(line.in_a_crowd for line in in_order)
    if len(rows) > _CROWD_LINES + 1:
        rest = sum(map(len, rows[_CROWD_LINES:]))
        rows[_CROWD_LINES:] = [
            [trn("and {n} more: see **More**", "and {n} more: see **More**", rest)]
        ]
    return [dotted(*row) for row in rows]


def _bettors(state: TableState) -> list[Account]:
    return [seat.player for seat in state.next.seats]


def _dealt_in(view: GameView[Any], state: TableState) -> dict[int, SeatLine]:
    dealt = state.current
    if dealt is None or dealt.play is None:
        return {}
    lines = {}
    for number, seat in enumerate(dealt.stored.seats):
        if state.table.phase == Phase.SHOWING:  # it has been paid, which is not to be given away
            line = SeatLine(seat.player.name, stake=stakes(state.game, seat.bets))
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
        stake = tr("bet {amount}", amount=stake)
    return SeatLine(
        seat.player.name,
        view.seat_hands(play, number),
        view.seat_hands(play, number, brief=True),
        stake=sentences(stake, f"🛡️{chips(insurance)}" if insurance else ""),
        stack=chips(seat.purse.worth) if seat.purse.tournament_id else "",
        to_act=number in play.to_act,
    )


def _settled(view: GameView[Any], play: Round, number: int, seat: Seat) -> SeatLine:
    result = signed(seat.net)
    if not seat.net:  # a win and a loss that cancel out are no push
        cancel_out = any(outcome.net for outcome in play.outcomes() if outcome.seat == number)
        result = "±0" if cancel_out else tr("push")
    return SeatLine(
        seat.player.name,
        view.seat_hands(play, number),
        view.seat_hands(play, number, brief=True),
        net=seat.net,
        result=result,
        balance="" if seat.purse.tournament_id else chips(seat.purse.worth),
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
            line = replace(line, standing=tr("withdrawn"), timed_out=False)
        elif between_rounds and rank:
            line = replace(
                line,
                stack=chips(rank.score.amount),
                standing=tr("out") if rank.out else line.standing,
                to_act=state.table.phase == Phase.BETTING
                and any(player.id == account_id for player in to_bet),
                leads=rank.place == 1 and not all_level,
            )
        if line.cards or rank:
            lines[account_id] = line
    return lines


def _with_next_bet(
    state: TableState, account_id: int, line: SeatLine, *, as_a_sign: bool
) -> SeatLine:
    bets = state.bets_down(account_id)
    if not bets:
        return line
    if is_sealed(state, account_id):
        return replace(line, lock=SEALED)
    amounts = stakes(state.game, bets)
    if state.table.phase != Phase.BETTING:
        return replace(line, next_bet=tr("next {amounts}", amounts=amounts))
    if as_a_sign:
        return replace(line, lock=f"{SEALED}{amounts}")
    return replace(line, next_bet=tr("bets {amounts}", amounts=amounts))
