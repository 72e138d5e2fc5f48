"""A member's page of challenges, under Home, and the form that makes an offer with no typing."""

from discord import ButtonStyle

from casino.challenges.rivals import Page
from casino.language import tr
from games.chips import CHIP
from storage.challenges import Rival
from storage.tournaments.tournaments import Scoring
from views import navigation, routes
from views.challenges.offer import short_name
from views.play.game import GAP
from views.refusals import explain
from views.screen import Button, Field, Form, Screen, page
from views.text import chips, lines
from views.tournaments.terms import SCORINGS

_STAKES = [figure * 10**power * CHIP for power in range(1, 8) for figure in (1, 2, 5)]
_MOST_STAKES = 8


def screen(found: Page) -> Screen:
    why_not = found.why_no_offer or found.why_no_stake
    may_stake = tr("You can stake up to **{amount}** today.", amount=chips(found.most))
    text = lines(
        tr("Play another member: five rounds on the same cards, in about two minutes."),
        explain(why_not) if why_not else may_stake,
        *([GAP, tr("**Your rivals**"), *map(_rival, found.rivals)] if found.rivals else ()),
        "" if found.takes_offers else tr("🔕 Offers are off: nobody can challenge you by name."),
    )
    new = Button(tr("New challenge"), routes.ChallengeForm().id(), ButtonStyle.primary)
    label = tr("Turn offers off") if found.takes_offers else tr("Turn offers on")
    switch = navigation.button(label, routes.SetOffers(int(not found.takes_offers)))
    rows = [[] if found.why_no_offer else [new], [switch, navigation.back()]]
    return Screen(page(tr("Challenges"), text), rows, private=True)


def _rival(rival: Rival) -> str:
    won, lost = rival.score
    values = {"name": short_name(rival.name), "won": won, "lost": lost}
    if won > lost:
        return tr("You lead {name} **{won} to {lost}**", **values)
    if won < lost:
        return tr("{name} leads you **{lost} to {won}**", **values)
    return tr("You and {name} are level at **{won}**", name=values["name"], won=won)


def form(found: Page) -> Form:
    amounts = [*(stake for stake in _STAKES if stake < found.most), found.most][-_MOST_STAKES:]
    stakes = {"0": tr("No stake")} | {str(one // CHIP): chips(one) for one in amounts if one}
    games = {game.name: game.title for game in found.games}
    scorings = {str(scoring): tr(label) for scoring, label in SCORINGS.items()}
    anyone = tr("With nobody, anyone may accept.")
    fields = [
        Field("member", tr("Opponent"), anyone, required=False, picks="member"),
        Field("stake", tr("Stake"), tr("The winner takes both."), "0", options=stakes),
        Field("game", tr("Game"), "", found.games[0].name, options=games),
        Field("scoring", tr("Scoring"), "", Scoring.CHIPS, options=scorings),
    ]
    return Form(tr("New challenge"), routes.ChallengeTyped().id(), fields)
