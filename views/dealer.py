"""The dealer's script. Every call is made of the words on this page, never a member's."""

from games.baccarat import BANKER, PLAYER, TIE, Baccarat
from games.madness import DEALER_PUSHES_ON, Madness, MadReason
from games.twenty_one import DOUBLE, SPLIT, Hand, Reason, TwentyOne

PLACE_YOUR_BETS = "Place your bets, please."
LIGHTNING = "No more bets. Lightning strikes!"
CARDS = "Cards for Player and Banker."
VOID = "My apologies. No pays, no plays."

_NUMBERS = (  # noqa: SIM905
    "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty twenty-one"
).split()

_VERDICTS: dict[str, str] = {
    Reason.BUST: "Too many. Bad luck.",
    Reason.BLACKJACK: "Blackjack! Beautifully done.",
    Reason.BOTH_BLACKJACK: "Blackjack apiece. A standoff.",
    Reason.DEALER_BLACKJACK: "Dealer has blackjack. Sorry about that.",
    Reason.DEALER_BUST: "Dealer busts.",
    Reason.HIGHER: "{Hand} takes it. Nicely played.",
    Reason.LOWER: "Dealer has {dealer}. Not this time.",
    Reason.EQUAL: "{Hand} all. A standoff.",
    MadReason.SUITED_BLACKJACK: "Blackjack, and suited! Splendid.",
    MadReason.EIGHT_CARDS: "Eight cards! Sheer madness.",
    MadReason.DEALER_22: "Twenty-two. That's a push.",
}


def quoted(call: str) -> str:
    return f"> *“{call}”*"


def twenty_one(play: TwentyOne) -> str:
    if play.undecided:
        return "Ace showing. Insurance?"
    return _decision(play, play.active) if play.active else _verdict(play)


def _decision(play: TwentyOne, hand: Hand) -> str:
    total = f"{'soft ' if hand.soft else ''}{_NUMBERS[hand.total]}".capitalize()
    moves = play.legal_moves(hand.seat)
    if SPLIT in moves and hand.cards[0].rank == "A":
        return "A pair of aces. Split them?"
    if SPLIT in moves and hand.total == 16:
        return "A pair of eights. Split them?"
    if DOUBLE in moves and hand.total in (10, 11) and not hand.soft:
        return f"{total}. Feeling bold?"
    if hand.soft or hand.total < 12:
        return f"{total}. Card?"
    up = {1: "an ace", 8: "an eight"}.get(play.up_card.pips, f"a {_NUMBERS[play.up_card.pips]}")
    return f"{total} against {up}."


def _verdict(play: TwentyOne) -> str:
    if play.dealer.blackjack and play.insurance:
        return "Dealer has blackjack. Insurance pays."
    dealer = _NUMBERS[min(play.dealer.total, 21)]
    calls = {
        _VERDICTS[play.settle(hand).reason].format(
            Hand=_NUMBERS[min(hand.total, 21)].capitalize(), dealer=dealer
        )
        for hand in play.hands
    }
    if len(calls) == 1:
        return calls.pop()
    # The hands fared differently, so the dealer calls the one thing that they share.
    if isinstance(play, Madness) and play.dealer.total == DEALER_PUSHES_ON:
        return "Dealer makes twenty-two."
    if play.dealer.blackjack or play.dealer.bust:
        return _VERDICTS[Reason.DEALER_BUST if play.dealer.bust else Reason.DEALER_BLACKJACK]
    if play.dealer.total < 17:
        return "No card for the dealer. Settling up."
    return f"Dealer stands on {dealer}."


def coup(play: Baccarat) -> str:
    low, high = (_NUMBERS[total] for total in sorted(map(play.total, (PLAYER, BANKER))))
    if play.winner == TIE:
        return f"A tie on {high}."
    if play.multipliers(play.winner):
        return f"Lightning for {play.winner.capitalize()}!"
    how = f"on a natural {high}" if play.natural else f"{high} over {low}"
    return f"{play.winner.capitalize()} wins {how}."
