"""Why the best move is best, in words for a beginner. Each chance is that of the very cards."""

from casino.language import tr
from games import coach
from games.coach import Advice
from games.madness import WINNING_CARDS, Madness
from games.outlook import outlook
from games.twenty_one import DEALER_STANDS_ON, DOUBLE, HIT, INSURANCE_PAYS, INSURE, SPLIT, STAND
from views.text import ratio, sentences

_NEARLY_EIGHT_CARDS = WINNING_CARDS - 3


def reason(advice: Advice) -> str:
    if INSURE in advice.values:
        return _insurance(advice)
    return {HIT: _hit, STAND: _stand, DOUBLE: _double, SPLIT: _split}[advice.best](advice)


def _share(chance: float) -> str:
    return tr("{number}%", number=round(100 * chance))


def _insurance(advice: Advice) -> str:
    worth = coach.insurance(advice.game, [card.pips for card in advice.hand.cards])
    break_even = INSURANCE_PAYS.per / (INSURANCE_PAYS.win + INSURANCE_PAYS.per)
    return tr(
        "The dealer makes blackjack {chance} of the time, and insurance needs {needed} to "
        "break even.",
        chance=_share((1 + worth) * break_even),
        needed=_share(break_even),
    )


def _hit(advice: Advice) -> str:
    chances = outlook(advice)
    risk = tr("No card can bust you.")
    if chances.busts:
        risk = tr("Another card is safe {chance} of the time.", chance=_share(1 - chances.busts))
    standing = tr("Standing wins only {chance} of the time.", chance=_share(chances.wins))
    return sentences(_eight_cards(advice) or standing, risk)


def _eight_cards(advice: Advice) -> str:
    held = len(advice.hand.cards)
    if not issubclass(advice.game, Madness) or held < _NEARLY_EIGHT_CARDS:
        return ""
    odds = ratio(advice.game.eight_cards_pay)
    return tr("Eight cards pay {odds}, and you have {held}.", odds=odds, held=held)


def _stand(advice: Advice) -> str:
    chances = outlook(advice)
    wins = _share(chances.wins)
    if not chances.busts:
        return tr(
            "As it is, your hand wins {wins} of the time and loses {loses}. Another card does "
            "worse on average.",
            wins=wins,
            loses=_share(chances.loses),
        )
    risk = tr("Another card busts you {chance} of the time.", chance=_share(chances.busts))
    if advice.hand.total >= DEALER_STANDS_ON:
        return risk
    wait = tr("Let the dealer take the risk: that wins {chance} of the time.", chance=wins)
    return sentences(risk, wait)


def _double(advice: Advice) -> str:
    return sentences(
        _eight_cards(advice),
        "" if outlook(advice).busts else tr("No card can bust you."),
        tr("On average this hand makes a profit, so it pays to have more on it."),
    )


def _split(advice: Advice) -> str:
    if advice.values[SPLIT] < 0:
        return tr("Kept together, these cards make a losing hand. As two hands they lose less.")
    return tr("Against this card, two hands win more on average than one.")
