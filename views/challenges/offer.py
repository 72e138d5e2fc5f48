"""A challenge's message until it is accepted, and what becomes of one that is not."""

import discord
from discord import ButtonStyle

from casino.challenges import terms
from casino.challenges.running import ACCEPTED
from casino.language import in_public, tr
from games.rulebook import Rulebook
from storage.challenges import Challenge, Status
from storage.tournaments.tournaments import Scoring
from views import navigation, routes
from views.screen import GOLD, GREY, Button, Screen
from views.text import chips, dotted, lines, name, plain, short_chips, subhead, when

LONGEST_NAME = 14


def short_name(stored: str) -> str:
    return name(stored, LONGEST_NAME)


def plain_name(stored: str) -> str:
    """For a heading, where Discord renders no markup."""
    return plain(stored, LONGEST_NAME) if stored else tr("A member")


def stakes(challenge: Challenge) -> str:
    if not challenge.stake:
        return tr("A friendly, for no stake")
    return tr(
        "{stake} each, winner takes {both}",
        stake=chips(challenge.stake),
        both=chips(2 * challenge.stake),
    )


def how_it_is_won(challenge: Challenge) -> str:
    if challenge.scoring == Scoring.SKILL:
        return tr("The better moves win, and then the quicker.")
    return tr("The bigger stack wins.")


def rivalry(challenge: Challenge) -> str:
    won, lost = challenge.rivalry
    if not won + lost:
        return ""
    if won == lost:
        return tr("The rivalry is level at {wins} each.", wins=won)
    leader = challenge.players[0 if won > lost else 1].player
    return tr(
        "{name} leads the rivalry {more} to {fewer}.",
        name=short_name(leader.name),
        more=max(won, lost),
        fewer=min(won, lost),
    )


def staking(label: str, stake: int, route: routes.Route) -> Button:
    """A button that may put up a stake names it."""
    style = ButtonStyle.success if stake else ButtonStyle.primary
    return Button(dotted(label, short_chips(stake) if stake else ""), route.id(), style)


def own_page() -> Button:
    return navigation.button(tr("Challenge"), routes.Challenges())


def _heading(challenge: Challenge) -> str:
    challenger = plain_name(challenge.challenger.name)
    if challenge.challenged is None:
        return tr("{name} challenges anyone", name=challenger)
    rival = plain_name(challenge.challenged.name)
    return tr("{name} challenges {rival}", name=challenger, rival=rival)


@in_public()
def screen(games: Rulebook, challenge: Challenge, *, pings: bool = False) -> Screen:
    if challenge.status != Status.OFFERED:
        embed = discord.Embed(description=_why_over(challenge), colour=GREY)
        return Screen(embed.set_author(name=_heading(challenge)), [[own_page(), navigation.home()]])
    text = lines(
        subhead(stakes(challenge)),
        tr("Five rounds of {game}, on the same cards.", game=games[challenge.game].title),
        how_it_is_won(challenge),
        rivalry(challenge),
        tr("Lapses {time}.", time=when(terms.lapses_at(challenge))),
    )
    no = tr("Decline") if challenge.challenged else tr("Withdraw")
    buttons = [
        staking(tr("Accept"), challenge.stake, routes.AcceptChallenge(challenge.id)),
        navigation.button(no, routes.DeclineChallenge(challenge.id)),
    ]
    embed = discord.Embed(description=text, colour=GOLD).set_author(name=_heading(challenge))
    if pings and challenge.challenged:
        user_id = challenge.challenged.user_id
        return Screen(embed, [buttons], content=f"<@{user_id}>", pings=[user_id])
    return Screen(embed, [buttons])


def _why_over(challenge: Challenge) -> str:
    if challenge.status == Status.DECLINED and challenge.challenged:
        return tr("{name} declined.", name=short_name(challenge.challenged.name))
    if challenge.status == Status.WITHDRAWN:
        return tr("The offer was withdrawn.")
    if challenge.status in ACCEPTED:  # and played in another message
        return tr("The offer was accepted.")
    return tr("The offer lapsed.")
