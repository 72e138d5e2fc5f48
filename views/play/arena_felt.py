"""An arena's cards, how the room split, and what each line of play won."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from games import coach
from games.arena import Arena
from games.chips import Chips
from games.round import Move, Round
from games.twenty_one import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURANCE,
    INSURE,
    MAIN,
    SPLIT,
    STAND,
    Hand,
    TwentyOne,
)
from views.play import moves
from views.play.game import GameView, big
from views.play.twenty_one import TwentyOneView, total
from views.text import dotted, signed

MOST_LINES = 10

_DID = {
    HIT: "hit",
    STAND: "stood",
    DOUBLE: "doubled",
    SPLIT: "split",
    INSURE: "insured",
    DECLINE: "took no insurance",
}
_CAPTIONS = {"": "The hand", "a": "Split 1", "b": "Split 2"}


def cards(view: GameView[Any], play: Round) -> list[str]:
    if not isinstance(play, Arena):
        return view.shared_felt(play, ())
    assert isinstance(view, TwentyOneView)
    # Hands in one lane differ only in length, so the longest shows them all.
    lanes: dict[str, Hand] = {}
    for hand in sorted((h for own in play.seats for h in own.hands), key=lambda h: len(h.cards)):
        lanes[hand.split] = hand
    asked = (play.seats[seat] for seat in play.to_act)
    deciding = {hand.split: hand for own in asked for hand in [own.active or own.hands[0]]}
    heading = "##" if len(lanes) == 1 else ""
    felt = view.dealers_hand(play.dealer, heading, final=play.finished)
    for split, longest in sorted(lanes.items()):
        caption = f"**{_CAPTIONS[split]}**"
        if split in deciding:
            caption = f"👉 {caption} · {total(deciding[split], final=False)}"
        shown = big([view.deck.card(card) for card in longest.cards], heading)
        felt += [caption, shown] if heading else [f"{caption} {shown}"]
    return felt


def room_split(play: Round) -> str:
    """In the latest step: `14 hit · 9 stood · 2 doubled`."""
    if not isinstance(play, Arena) or not play.steps or (play.finished and len(play.steps) > 1):
        return ""  # the lines of play tell it better
    counts = Counter(Move(move.name) for move in play.steps[-1].values())
    return dotted(*(f"{times} {_DID[move]}" for move, times in counts.most_common()))


def best_moves(play: Round) -> str:
    """For each decision that is over."""
    best = dict.fromkeys(
        f"**{moves.name(one.advice.best)}**"
        + ("" if INSURE in one.advice.values else f" on {total(one.advice.hand, final=False)}")
        for one in coach.decisions(play, ())
    )
    return f"🎓 Best: {', '.join(list(best)[-6:])}" if best else ""


def line_of_play(own: TwentyOne) -> str:
    """`stood on 14`, `hit to 24, bust`."""
    hand, *others = own.hands
    if others:
        return f"split to {' and '.join(map(_half, own.hands))}"
    ended = total(hand, final=True)
    if hand.doubled:
        times = {1: "", 2: " twice"}.get(len(hand.doubled), f" {len(hand.doubled)} times")
        return f"doubled{times} to {ended}"
    made = [move for _, move in own.log]
    return f"{'hit to' if HIT in made else 'stood on' if STAND in made else 'had'} {ended}"


def _half(hand: Hand) -> str:
    return ("a bust" if hand.bust else str(hand.total)) + " (doubled)" * bool(hand.doubled)


def _parts(play: Round) -> Iterator[tuple[str, Chips]]:
    """Each seat's net, part by part."""
    if isinstance(play, Arena):
        for own in play.seats:
            yield line_of_play(own), sum(o.net for o in own.outcomes() if o.spot == MAIN)
    for outcome in play.outcomes():
        if outcome.spot == INSURANCE:
            yield "insured", outcome.net
        elif outcome.spot != MAIN:
            yield f"bet on {play.spot(outcome.spot).label}", outcome.net
    if play.fee_percent:
        yield from ((f"paid the {play.fee_percent}% fee", -play.fee(bets)) for bets in play.bets)


def _row(what: str, nets: Sequence[Chips], *, amounts: bool) -> str:
    net = sum(nets)
    sign, word = ("✅", "won") if net > 0 else ("❌", "lost") if net else ("🤝", "even")
    return f"{sign} {len(nets)} {what}: **{signed(net) if net and amounts else word}**"


def winnings(play: Round, *, amounts: bool) -> Iterable[str]:
    """Each line of play, the commonest first, with what its players won between them."""
    by_line: dict[str, list[Chips]] = {}
    for what, net in _parts(play):
        by_line.setdefault(what, []).append(net)
    rows = sorted(by_line.items(), key=lambda row: (row[0].startswith("paid"), -len(row[1])))
    if len(rows) > MOST_LINES:
        rest = [net for _, nets in rows[MOST_LINES - 1 :] for net in nets]
        rows[MOST_LINES - 1 :] = [("played otherwise", rest)]
    return (_row(what, nets, amounts=amounts) for what, nets in rows)
