"""An arena's cards, how the room split, and what each line of play won."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from casino.language import marktr, marktrn, tr, trn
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
from views.text import dotted, signed, spot_name

MOST_LINES = 10

_DID = {
    HIT: marktrn("{n} hit", "{n} hit"),
    STAND: marktrn("{n} stood", "{n} stood"),
    DOUBLE: marktrn("{n} doubled", "{n} doubled"),
    SPLIT: marktrn("{n} split", "{n} split"),
    INSURE: marktrn("{n} insured", "{n} insured"),
    DECLINE: marktrn("{n} took no insurance", "{n} took no insurance"),
}
# Each way to play a hand, as its player reads it and as the room does.
_WAYS = {
    "split": (
        marktr("You split to {first} and {second}."),
        marktrn("{n} split to {first} and {second}", "{n} split to {first} and {second}"),
    ),
    "doubled": (
        marktr("You doubled to {total}."),
        marktrn("{n} doubled to {total}", "{n} doubled to {total}"),
    ),
    "twice": (
        marktr("You doubled twice to {total}."),
        marktrn("{n} doubled twice to {total}", "{n} doubled twice to {total}"),
    ),
    "often": (
        marktr("You doubled {times} times to {total}."),
        marktrn("{n} doubled {times} times to {total}", "{n} doubled {times} times to {total}"),
    ),
    "hit": (marktr("You hit to {total}."), marktrn("{n} hit to {total}", "{n} hit to {total}")),
    "stood": (
        marktr("You stood on {total}."),
        marktrn("{n} stood on {total}", "{n} stood on {total}"),
    ),
    "had": (marktr("You had {total}."), marktrn("{n} had {total}", "{n} had {total}")),
}
_BET_ON = marktrn("{n} bet on {spot}", "{n} bet on {spot}")
_FEE = marktrn("{n} paid the {fee}% fee", "{n} paid the {fee}% fee")
_OTHERWISE = marktrn("{n} played otherwise", "{n} played otherwise")
_CAPTIONS = {"": marktr("The hand"), "a": marktr("Split 1"), "b": marktr("Split 2")}

_Line = tuple[tuple[str, str], tuple[tuple[str, object], ...]]
"""A message for any number of players, and its values."""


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
        caption = f"**{tr(_CAPTIONS[split])}**"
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
    return dotted(*(trn(*_DID[move], times) for move, times in counts.most_common()))


def best_moves(play: Round) -> str:
    """For each decision that is over."""
    best = dict.fromkeys(
        f"**{moves.name(one.advice.best)}**"
        if INSURE in one.advice.values
        else tr(
            "**{move}** on {total}",
            move=moves.name(one.advice.best),
            total=total(one.advice.hand, final=False),
        )
        for one in coach.decisions(play, ())
    )
    return tr("🎓 Best: {moves}", moves=", ".join(list(best)[-6:])) if best else ""


def _way(own: TwentyOne) -> tuple[str, dict[str, object]]:
    hand, *others = own.hands
    if others:
        return "split", {"first": _half(hand), "second": _half(others[0])}
    made, doubles = [move for _, move in own.log], len(hand.doubled)
    way = "hit" if HIT in made else "stood" if STAND in made else "had"
    way = {0: way, 1: "doubled", 2: "twice"}.get(doubles, "often")
    return way, {"total": total(hand, final=True), "times": doubles}


def own_line(own: TwentyOne) -> str:
    way, values = _way(own)
    return tr(_WAYS[way][0], **values)


def _half(hand: Hand) -> str:
    ended = tr("a bust") if hand.bust else str(hand.total)
    return tr("{total} (doubled)", total=ended) if hand.doubled else ended


def _parts(play: Round) -> Iterator[tuple[_Line, Chips]]:
    """Each seat's net, part by part."""
    if isinstance(play, Arena):
        for own in play.seats:
            way, values = _way(own)
            net = sum(outcome.net for outcome in own.outcomes() if outcome.spot == MAIN)
            yield (_WAYS[way][1], tuple(values.items())), net
    for outcome in play.outcomes():
        if outcome.spot == INSURANCE:
            yield (_DID[INSURE], ()), outcome.net
        elif outcome.spot != MAIN:
            yield (_BET_ON, (("spot", spot_name(play.spot(outcome.spot).label)),)), outcome.net
    if play.fee_percent:
        yield from (((_FEE, (("fee", play.fee_percent),)), -play.fee(bets)) for bets in play.bets)


def _row(line: _Line, nets: Sequence[Chips], *, amounts: bool) -> str:
    net, what = sum(nets), trn(*line[0], len(nets), **dict(line[1]))
    sign, word = ("✅", tr("won")) if net > 0 else ("❌", tr("lost")) if net else ("🤝", tr("even"))
    return f"{sign} {what}: **{signed(net) if net and amounts else word}**"


def winnings(play: Round, *, amounts: bool) -> Iterable[str]:
    """Each line of play, the commonest first, with what its players won between them."""
    by_line: dict[_Line, list[Chips]] = {}
    for line, net in _parts(play):
        by_line.setdefault(line, []).append(net)
    rows = sorted(by_line.items(), key=lambda row: (row[0][0] == _FEE, -len(row[1])))
    if len(rows) > MOST_LINES:
        rest = [net for _, nets in rows[MOST_LINES - 1 :] for net in nets]
        rows[MOST_LINES - 1 :] = [((_OTHERWISE, ()), rest)]
    return (_row(line, nets, amounts=amounts) for line, nets in rows)
