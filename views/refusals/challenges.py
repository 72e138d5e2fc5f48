"""The words for refusals about challenges."""

from casino import refusals as no
from casino.language import tr
from views.text import chips, name, sentences, when


def of_challenges(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.ChallengeToSelf():
            return tr("You cannot challenge yourself. Pick another member, or nobody.")
        case no.CannotChallenge(who):
            return tr("**{name}** is not taking challenges at the moment.", name=name(who))
        case no.TooManyChallenges(most):
            return tr(
                "This channel has its {most} challenges already. Try again in a few minutes, or "
                "in another channel.",
                most=most,
            )
        case no.OfferGone():
            return tr("That offer is no longer open.")
        case no.OwnOffer():
            return tr("That is your own offer. It is for another member to accept.")
        case no.NotYourChallenge():
            return tr("That challenge is between other members.")
        case no.RematchOffered():
            return tr("A rematch has been offered already. It is further down this channel.")
        case no.NoStakes():
            return tr("Gifts are turned off in this server, so challenges have no stake.")
        case no.TooNewToStake(None, until):
            return tr(
                "You can play for a stake after your first 24 hours here: {time}. Until then, "
                "play for no stake.",
                time=when(until),
            )
        case no.TooNewToStake(who, until):
            return tr(
                "**{name}** is new here, and can play for a stake {time}. Until then, play for "
                "no stake.",
                name=name(who or ""),
                time=when(until),
            )
        case no.StakeOverCap(most, until):
            return sentences(
                tr(
                    "A stake counts toward the day's gifts, so you can stake **{amount}**.",
                    amount=chips(most),
                ),
                tr("The count starts again {time}.", time=when(until)),
            )
        case no.RivalCannotStake(who, most):
            return tr(
                "**{name}** can stake at most **{amount}** just now.",
                name=name(who),
                amount=chips(most),
            )
    return None
