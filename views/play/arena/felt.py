"""An arena's cards, with whose they are, and what each line of play won.

A seat that has finished has played the dealer's hand out. Only the whole round's end may show it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from casino.language import figure, marktr, marktrn, tr, trn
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
from views import phone
from views.pictures.scene import HandScene, Scene, TwentyOneScene
from views.play import moves
from views.play.game import GameView
from views.play.twenty_one import TwentyOneView, total
from views.text import chips, dotted, lines, sentences, signed, spot_name, subhead

_MOST_LINES_OF_PLAY = 5
_MOST_PICTURED = 3
_MOST_WAYS = 3  # in which the others are said to have finished
_MOST_ADVICE = 4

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
_OTHERS_STOOD = marktrn("The other {n} stood on {total}.", "The other {n} stood on {total}.")
_HAD = marktrn("{n} had", "{n} had")
_BET_ON = marktrn("{n} player on {spot}", "{n} players on {spot}")
_OTHERWISE = marktrn("{n} played otherwise", "{n} played otherwise")
_LANES = {"": marktr("The hand"), "a": marktr("Split 1"), "b": marktr("Split 2")}


class Felt(NamedTuple):
    lines: list[str]
    scene: Scene | None = None
    small_print: str = ""


def all_cards(view: GameView[Any], play: Arena) -> list[str]:
    """Of a finished round. Hands in one lane differ only in length, so the longest shows all."""
    assert isinstance(view, TwentyOneView)
    hands = sorted((hand for own in play.seats for hand in own.hands), key=lambda h: len(h.cards))
    lanes = {hand.split: hand for hand in hands}
    return [
        view.dealer_line(play.dealer, final=True),
        *(
            f"**{tr(_LANES[split])}** {view.deck.row(view.faces(_unmarked(longest)))}"
            for split, longest in sorted(lanes.items())
        ),
    ]


def _unmarked(hand: Hand) -> Hand:
    return replace(hand, doubled=[])


def _scene(view: TwentyOneView[Any], play: Arena, seats: Sequence[Sequence[HandScene]]) -> Scene:
    dealer = view.dealer_scene(play.dealer, final=play.finished)
    return TwentyOneScene(view.game.name, dealer, tuple(map(tuple, seats)))


# In play


def in_play(view: GameView[Any], play: Arena, name_of: Callable[[int], str]) -> Felt:
    """The hands that are being decided on, each with whose it is. `name_of` takes a seat."""
    assert isinstance(view, TwentyOneView)
    lanes = defaultdict[str, dict[int, Hand]](dict)  # all who are asked in one hold the same cards
    for seat in play.to_act:
        hand = play.seats[seat].active or play.seats[seat].hands[0]
        lanes[hand.split][seat] = hand

    felt, seats = [view.dealer_line(play.dealer, final=False)], []
    for _, held in sorted(lanes.items()):
        hand, *others = held.values()
        if any(other.doubled != hand.doubled for other in others):
            hand = _unmarked(hand)
        pointer, who = "👉" if len(lanes) > 1 else "", f"**{_whose(play, held, name_of)}**"
        felt.append(sentences(pointer, who, view.hand_line(hand, final=False)))
        seats.append([replace(view.hand_scene(hand, final=False), lit=len(lanes) > 1)])
    return Felt([*felt, *_the_others(play), _who_insured(play)], _scene(view, play, seats))


def hands_asked(play: Arena) -> int:
    """How many different hands are being decided on."""
    return len(
        {(play.seats[seat].active or play.seats[seat].hands[0]).split for seat in play.to_act}
    )


def _whose(play: Arena, held: dict[int, Hand], name_of: Callable[[int], str]) -> str:
    (seat, hand), count = next(iter(held.items())), len(held)
    last_moves = {move for seat in held for _, move in play.seats[seat].log[-1:]}
    if count == 1:
        who = name_of(seat)
    elif count == len(play.seats):
        who = tr("Everyone")
    elif hand.split:
        who = trn("The {n} who split", "The {n} who split", count)
    elif last_moves == {HIT}:
        who = trn("The {n} who hit", "The {n} who hit", count)
    elif last_moves == {DOUBLE}:
        who = trn("The {n} who doubled", "The {n} who doubled", count)
    else:
        who = trn("The {n} who drew", "The {n} who drew", count)
    if hand.split:
        return tr("{who}, hand {number}", who=who, number=1 if hand.split == "a" else 2)
    return who


def _the_others(play: Arena) -> list[str]:
    """What has become of those who are not asked."""
    asked = set(play.to_act)
    others = [seat for seat in range(len(play.seats)) if seat not in asked]
    finished = Counter[tuple[str, tuple[tuple[str, object], ...]]]()
    for own, count in play.alike(others):
        if own.finished:
            way, figures = _way(own)
            finished[way, tuple(figures.items())] += count
    ways, waiting = finished.most_common(), len(others) - finished.total()
    if len(ways) == 1 and len(others) > 1 and not waiting:
        (way, values), count = ways[0]
        if way == "stood":
            return [trn(*_OTHERS_STOOD, count, **dict(values))]

    told = [trn(*_WAYS[way][1], count, **dict(values)) for (way, values), count in ways]
    if len(told) > _MOST_WAYS:
        rest = sum(count for _, count in ways[_MOST_WAYS - 1 :])
        told[_MOST_WAYS - 1 :] = [trn(*_OTHERWISE, rest)]
    if waiting:
        told.append(
            trn("{n} who split plays hand 2 next", "{n} who split play hand 2 next", waiting)
        )
    return [dotted(*row) for row in phone.packed(told)]


def _who_insured(play: Arena) -> str:
    """If that was the latest step."""
    latest = play.steps[-1].values() if play.steps else ()
    counts = Counter(Move(move.name) for move in latest)
    return dotted(*(trn(*_DID[move], counts[move]) for move in (INSURE, DECLINE) if counts[move]))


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
    return (
        tr("🎓 The best was {moves}", moves=", ".join(list(best)[-_MOST_ADVICE:])) if best else ""
    )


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


# The result


@dataclass
class _Result:
    """Of all who played one way, or made one bet."""

    nets: list[Chips] = field(default_factory=list)
    hands: Sequence[Hand] = ()


class _Line(NamedTuple):
    words: tuple[str, str]  # for one player, and for several
    values: tuple[tuple[str, object], ...] = ()
    cards: str = ""
    brief_cards: str = ""


def result(view: GameView[Any], play: Round, *, amounts: bool) -> Felt:
    """Each line of play, the commonest first, with what its players won between them."""
    results = defaultdict[_Line, _Result](_Result)
    for own, count in play.alike() if isinstance(play, Arena) else [(play, 1)]:
        for line, net, hands in _parts(view, own):
            results[line].nets += [net] * count
            results[line].hands = hands
    commonest = sorted(results.items(), key=lambda row: -len(row[1].nets))
    ways = [(line, one) for line, one in commonest if one.hands]
    bets = [(line, one) for line, one in commonest if not one.hands]
    if len(ways) > _MOST_LINES_OF_PLAY:
        rest = [net for _, one in ways[_MOST_LINES_OF_PLAY - 1 :] for net in one.nets]
        ways[_MOST_LINES_OF_PLAY - 1 :] = [(_Line(_OTHERWISE), _Result(rest))]
    told = [_row(line, one.nets, amounts=amounts) for line, one in (*ways, *bets)]
    are_sums = amounts and any(len(one.nets) > 1 for _, one in (*ways, *bets))
    small_print = _small_print(play, are_sums=are_sums)
    headline = _headline(view, play)
    told = [subhead(headline) if headline else "", *told]
    if not isinstance(play, Arena):
        return Felt([*view.common_lines(play), *told], view.scene(play), small_print)

    assert isinstance(view, TwentyOneView)
    seats = []
    for _, one in ways[:_MOST_PICTURED]:
        scenes = [view.hand_scene(hand, final=True) for hand in one.hands]
        if scenes and amounts:
            scenes[-1] = replace(scenes[-1], net=sum(one.nets))
        seats.append(scenes)
    felt = [view.dealer_line(play.dealer, final=True), *told]
    return Felt(felt, _scene(view, play, seats), small_print)


def _headline(view: GameView[Any], play: Round) -> str:
    if not isinstance(play, Arena):
        return view.headline(play)
    winners = sum(count for own, count in play.alike() if _net_of_hands(own) > 0)
    players = len(play.seats)
    if not winners:
        return tr("Nobody beats the dealer")
    if winners == players:
        return tr("Everyone beats the dealer")
    return trn(
        "{n} of {players} beats the dealer",
        "{n} of {players} beat the dealer",
        winners,
        players=figure(players),
    )


def _small_print(play: Round, *, are_sums: bool) -> str:
    fees = sum(map(play.fee, play.bets))
    return dotted(
        tr("Each amount is a group's total") if are_sums else "",
        tr("fees {amount}", amount=chips(fees)) if fees else "",
    )


def _net_of_hands(own: TwentyOne) -> Chips:
    return sum(outcome.net for outcome in own.outcomes() if outcome.spot == MAIN)


def _parts(view: GameView[Any], play: Round) -> Iterator[tuple[_Line, Chips, Sequence[Hand]]]:
    """The nets of one seat's own round or of a whole coup, part by part, before any fee."""
    if isinstance(play, TwentyOne):
        made = {move for _, move in play.log}
        words = next((_DID[move] for move in (SPLIT, DOUBLE, HIT, STAND) if move in made), _HAD)
        cards = view.seat_hands(play, 0), view.seat_hands(play, 0, brief=True)
        yield _Line(words, (), *cards), _net_of_hands(play), play.hands
    for outcome in play.outcomes():
        if outcome.spot == INSURANCE:
            yield _Line(_DID[INSURE]), outcome.net, ()
        elif outcome.spot != MAIN:
            spot = spot_name(play.spot(outcome.spot).label)
            yield _Line(_BET_ON, (("spot", spot),)), outcome.net, ()


def _row(line: _Line, nets: Sequence[Chips], *, amounts: bool) -> str:
    who = trn(*line.words, len(nets), **dict(line.values))
    for cards in (line.cards, line.brief_cards):
        if phone.fits_a_line(
            row := outcome_line(sentences(who, cards), sum(nets), amounts=amounts)
        ):
            return row
    return lines(outcome_line(who, sum(nets), amounts=amounts), line.cards)


def outcome_line(what: str, net: Chips, *, amounts: bool) -> str:
    sign, word = ("✅", tr("won")) if net > 0 else ("❌", tr("lost")) if net else ("🤝", tr("even"))
    return f"{sign} {what}: **{signed(net) if net and amounts else word}**"
