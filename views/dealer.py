"""The dealer's script, for the page and the voice alike. It holds no member's words."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement, product, takewhile
from math import prod
from typing import NamedTuple

from casino.language import ENGLISH, current, marktr, tr
from games.arena import Arena
from games.baccarat import (
    BANKER,
    BANKER_PAIR,
    MULTIPLIERS,
    NATURAL,
    PLAYER,
    PLAYER_PAIR,
    TIE,
    Baccarat,
)
from games.madness import DEALER_PUSHES_ON, WINNING_CARDS, Madness, MadnessVerdict
from games.round import Move, Round
from games.twenty_one import (
    DEALER_STANDS_ON,
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    SPLIT,
    STAND,
    Hand,
    TwentyOne,
    Verdict,
)

Call = tuple[str, ...]
"""Lines, each of which is in `script` and so has a clip."""


class Cue(NamedTuple):
    """A call at one moment of play. However often that moment is drawn, a line is spoken once."""

    call: Call
    round_id: int = 0
    step: int = 0

    @property
    def moment(self) -> tuple[int, int]:
        return self.round_id, self.step


def cue(call: Call, round_id: int, play: Round | None) -> Cue:
    if play is None:
        return Cue(call, round_id, -1)
    # A question put to everyone stays the same question while they answer.
    return Cue(call, round_id, 0 if play.asks_everyone else len(play.log))


class Line(str):
    """One with figures. It is the English that is spoken, and keeps its parts for translation."""

    template: str
    figures: dict[str, int | Sequence[int]]


def _with_figures(template: str, **figures: int | Sequence[int]) -> Line:
    spoken = _filled(template, figures, number).replace("a eight", "an eight")
    line = Line(spoken[0].upper() + spoken[1:])
    line.template, line.figures = template, figures
    return line


def _filled(
    template: str, figures: Mapping[str, int | Sequence[int]], write: Callable[[int], str]
) -> str:
    listed = {name: [one] if isinstance(one, int) else one for name, one in figures.items()}
    return template.format(**{name: ", ".join(map(write, ones)) for name, ones in listed.items()})


def _written(line: str) -> str:
    if isinstance(line, Line) and current() is not ENGLISH:
        return _filled(tr(line.template), line.figures, str)
    return tr(line)


def quoted(call: Call) -> str:
    return "> *" + tr("“{words}”", words=" ".join(map(_written, call))) + "*"


def last_words(call: Call) -> str:
    """What a table shows of a call. The lines before it tell what its cards show already."""
    return quoted(call[-1:]) if call else ""


GREETING = marktr("Your dealer is here. Good luck!")
PLACE_YOUR_BETS = marktr("Place your bets, please.")
NO_MORE_BETS = marktr("No more bets.")
TABLE_CLOSED = marktr("Thank you for playing.")
VOID = marktr("My apologies. No pays, no plays.")
CARDS = marktr("Cards for Player and Banker.")
NEW_LEADER = marktr("We have a new leader!")
ROUNDS_TO_GO = {
    3: marktr("Three rounds to go. Count your chips."),
    2: marktr("Two rounds to go."),
    1: marktr("This is the last round. Good luck!"),
}
THE_ROOM = {
    HIT: marktr("The room takes a card."),
    STAND: marktr("The room stands."),
    DOUBLE: marktr("The room doubles down!"),
    SPLIT: marktr("The room splits the pair."),
}
THE_ROOM_IS_DIVIDED = marktr("The room is divided.")

_INSURANCE = marktr("Ace showing. Insurance?")
_INSURANCE_PAYS = marktr("Dealer has blackjack. Insurance pays.")
_ACES = marktr("A pair of aces. Split them?")
_EIGHTS = marktr("A pair of eights. Split them?")
_A_BLACKJACK = marktr("We have a blackjack!")
_A_BUST = marktr("Too many. That hand is bust.")
_TWENTY_TWO = marktr("Dealer makes twenty-two.")
_SETTLED = marktr("That settles it.")
_LIGHTNING = marktr("Lightning strikes!")
_STRUCK_TIE = marktr("Lightning on the tie!")
_PAIRS = {PLAYER_PAIR: marktr("Player has a pair."), BANKER_PAIR: marktr("Banker has a pair.")}

_VERDICTS: dict[str, str] = {
    Verdict.BUST: marktr("Too many. Bad luck."),
    Verdict.BLACKJACK: marktr("Blackjack! Beautifully done."),
    Verdict.BOTH_BLACKJACK: marktr("Blackjack apiece. A standoff."),
    Verdict.DEALER_BLACKJACK: marktr("Dealer has blackjack. Sorry about that."),
    Verdict.DEALER_BUST: marktr("Dealer busts."),
    Verdict.HIGHER: marktr("{hand} takes it. Nicely played."),
    Verdict.LOWER: marktr("Dealer has {dealer}. Not this time."),
    Verdict.EQUAL: marktr("{hand} all. A standoff."),
    MadnessVerdict.SUITED_BLACKJACK: marktr("Blackjack, and suited! Splendid."),
    MadnessVerdict.EIGHT_CARDS: marktr("Eight cards! Absolute madness."),
    MadnessVerdict.DEALER_22: marktr("Twenty-two. That's a push."),
}

_UNITS = (  # noqa: SIM905
    "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def number(n: int) -> str:
    """In words, up to 999."""
    if n >= 100:
        return f"{_UNITS[n // 100]} hundred" + (f" and {number(n % 100)}" if n % 100 else "")
    if n >= 20:
        return _TENS[n // 10 - 2] + (f"-{_UNITS[n % 10]}" if n % 10 else "")
    return _UNITS[n]


def script() -> list[str]:
    """Every line that the dealer has. After a change to it, run `make clips`."""
    table = (GREETING, PLACE_YOUR_BETS, NO_MORE_BETS, TABLE_CLOSED, VOID)
    events = (NEW_LEADER, *ROUNDS_TO_GO.values(), *THE_ROOM.values(), THE_ROOM_IS_DIVIDED)
    return sorted({*table, *events, *_twenty_one_lines(), *_baccarat_lines()})


# Blackjack PRO and Double Down Madness


def _twenty_one_lines() -> Iterator[str]:
    yield from (_INSURANCE, _INSURANCE_PAYS, _ACES, _EIGHTS, _A_BLACKJACK, _A_BUST)
    yield from (_TWENTY_TWO, _SETTLED, _feeling_bold(10), _feeling_bold(11))
    yield from (_card(total, soft=False) for total in range(2, 12))
    yield from (_card(total, soft=True) for total in range(11, 22))
    yield from (_against(total, up) for total, up in product(range(12, 21), range(1, 11)))
    yield from (_that_makes(total) for total in range(11, 22))
    for total in range(DEALER_STANDS_ON, 22):
        yield _dealer_stands(total)
        yield from (_verdict_on(reason, total, total) for reason in _VERDICTS)


def _card(total: int, *, soft: bool) -> str:
    return (
        _with_figures("Soft {total}. Another card?", total=total)
        if soft
        else _with_figures("{total}. Another card?", total=total)
    )


def _feeling_bold(total: int) -> str:
    return _with_figures("{total}. Feeling bold?", total=total)


def _against(total: int, up: int) -> str:
    if up == 1:
        return _with_figures("{total} against an ace.", total=total)
    return _with_figures("{total} against a {card}.", total=total, card=up)


def _that_makes(total: int) -> str:
    return _with_figures("That makes {total}.", total=total)


def _dealer_stands(total: int) -> str:
    return _with_figures("Dealer stands on {total}.", total=total)


def _verdict_on(reason: str, hand: int, dealer: int) -> str:
    return _with_figures(_VERDICTS[reason], hand=hand, dealer=dealer)


def twenty_one(play: TwentyOne) -> Call:
    if play.undecided:
        return (_INSURANCE,)
    if play.active:
        return (*_in_passing(play), _decision(play, play.active))
    if play.dealer.blackjack and play.insurance:
        return (_INSURANCE_PAYS,)
    verdict, *others = {
        _verdict_on(play.settle(hand).reason, hand.total, play.dealer.total) for hand in play.hands
    }
    if others:
        return (*_in_passing(play), _dealers_hand(play))
    if _dealers_hand(play) == _TWENTY_TWO and verdict != _VERDICTS[MadnessVerdict.DEALER_22]:
        return verdict, _TWENTY_TWO  # on which the side bet turns
    return (verdict,)


def arena(play: Arena) -> Call:
    """What most of the room did, and then the hand that most have to play, or else the ending."""
    made = Counter(play.steps[-1].values() if play.steps else ()).most_common(1)
    room = tuple(
        THE_ROOM[move] if 3 * times >= 2 * len(play.steps[-1]) else THE_ROOM_IS_DIVIDED
        for move, times in made
        if move in THE_ROOM and 2 * len(play.steps[-1]) > len(play.seats) > 1
    )
    if not play.finished:
        asked = Counter[str]()
        for own, count in play.alike(play.to_act):
            asked[twenty_one(own)[-1]] += count
        return (*room, asked.most_common(1)[0][0])
    verdict, *others = {twenty_one(own) for own, _ in play.alike()}
    longest = max(play.seats, key=lambda own: len(own.dealer.cards))
    return (*room, _dealers_hand(longest)) if others else (*room, *verdict)


def _in_passing(play: TwentyOne) -> Call:
    """What has just become of hands that play has now left behind."""
    if all(move.name in (INSURE.name, DECLINE.name) for _, move in play.log):
        return (_A_BLACKJACK,) if any(hand.blackjack for hand in play.hands) else ()
    since_the_move = takewhile(lambda event: not isinstance(event[1], Move), reversed(play.story))
    drew = {name for name, _ in since_the_move}
    behind = takewhile(lambda hand: hand is not play.active, play.hands)
    return tuple(_ending(play, hand) for hand in behind if hand.name in drew)


def _ending(play: TwentyOne, hand: Hand) -> str:
    if hand.bust:
        return _A_BUST
    if isinstance(play, Madness) and len(hand.cards) == WINNING_CARDS:
        return _VERDICTS[MadnessVerdict.EIGHT_CARDS]
    return _A_BLACKJACK if hand.blackjack else _that_makes(hand.total)


def _decision(play: TwentyOne, hand: Hand) -> str:
    moves = play.legal_moves(hand.seat)
    if SPLIT in moves and hand.cards[0].rank == "A":
        return _ACES
    if SPLIT in moves and hand.total == 16:
        return _EIGHTS
    if DOUBLE in moves and hand.total in (10, 11) and not hand.soft:
        return _feeling_bold(hand.total)
    if hand.soft or hand.total < 12:
        return _card(hand.total, soft=hand.soft)
    return _against(hand.total, play.up_card.pips)


def _dealers_hand(play: TwentyOne) -> str:
    """The one thing that hands share when they have fared differently."""
    if isinstance(play, Madness) and play.dealer.total == DEALER_PUSHES_ON:
        return _TWENTY_TWO
    if play.dealer.blackjack or play.dealer.bust:
        return _VERDICTS[Verdict.DEALER_BUST if play.dealer.bust else Verdict.DEALER_BLACKJACK]
    return _SETTLED if play.dealer_draws(play.dealer) else _dealer_stands(play.dealer.total)


# Lightning Baccarat


def _baccarat_lines() -> Iterator[str]:
    yield from (_LIGHTNING, CARDS, _STRUCK_TIE, *_PAIRS.values())
    yield from (_tie(total) for total in range(10))
    for side in (PLAYER, BANKER):
        yield from (_wins(side, high, low) for low, high in combinations(range(10), 2))
        yield from (_natural(side, total) for total in (NATURAL, 9))
    for count in range(1, len(MULTIPLIERS) + 1):
        yield from map(_times, combinations(sorted(MULTIPLIERS), count))
    for cards in (1, 2, 3):
        yield from (_pays(prod(on)) for on in combinations_with_replacement(MULTIPLIERS, cards))


def _times(multipliers: Sequence[int]) -> str:
    *others, last = multipliers
    if others:
        return _with_figures("Times {first} and {last}.", first=others, last=last)
    return _with_figures("The multiplier is {multiplier}.", multiplier=last)


def _tie(total: int) -> str:
    return _with_figures("A tie on {total}.", total=total)


def _wins(side: str, high: int, low: int) -> str:
    if side == PLAYER:
        return _with_figures("Player wins {high} over {low}.", high=high, low=low)
    return _with_figures("Banker wins {high} over {low}.", high=high, low=low)


def _natural(side: str, total: int) -> str:
    if side == PLAYER:
        return _with_figures("Player wins on a natural {total}.", total=total)
    return _with_figures("Banker wins on a natural {total}.", total=total)


def _pays(multiplier: int) -> str:
    return _with_figures("Lightning pays {multiplier} times!", multiplier=multiplier)


def lightning(play: Baccarat) -> Call:
    return NO_MORE_BETS, _LIGHTNING, _times(sorted(set(play.lightning.values())))


def coup(play: Baccarat) -> Call:
    """The winner. A pair, and what lightning pays, are called only for a spot with a bet on it."""
    low, high = sorted(map(play.total, (PLAYER, BANKER)))
    winner, staked = play.winner, {spot for bets in play.bets for spot in bets}

    def struck(spot: str) -> Call:
        multipliers = play.multipliers(spot) if spot in staked else []
        return (_STRUCK_TIE if spot == TIE else _pays(prod(multipliers)),) if multipliers else ()

    won = _natural(winner, high) if play.natural else _wins(winner, high, low)
    call = [_tie(high) if winner == TIE else won, *struck(winner)]
    for spot, line in _PAIRS.items():
        if spot in staked and play.wins(spot):
            call += [line, *struck(spot)]
    return tuple(call)
