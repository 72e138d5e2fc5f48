"""A new event: the presets, and the plan as it stands until it is published."""

from collections.abc import Sequence

from discord import ButtonStyle

from casino.language import in_public, marktr, tr
from casino.tournaments import formats
from casino.tournaments.host.plans import Plan, Preset
from casino.tournaments.signup.lookup import Standings
from casino.tournaments.terms import seconds_at_tables
from games.rulebook import Rulebook
from storage.ledger import Purse
from storage.tournaments.tournaments import Terms, Tournament
from views import routes
from views.navigation import back
from views.screen import Button, Field, Form, Screen, in_rows, page
from views.text import lines, sentences, subhead
from views.tournaments import events, forms
from views.tournaments.changes import changes, saved
from views.tournaments.event_page import terms_page
from views.tournaments.fitting import Spare, apart
from views.tournaments.terms import (
    caution,
    house_prize,
    in_full,
    length,
    what_it_counts_for,
    will_not_count,
)

PRESETS = {
    Preset.NIGHT: (
        marktr("Games Night"),
        marktr("everyone in an arena, and then the best five in a final"),
    ),
    Preset.SKILL: (
        marktr("Skill Cup"),
        marktr("an arena in which the best moves win, and luck counts for nothing"),
    ),
    Preset.WEEKEND: (
        marktr("Weekend Open"),
        marktr("play when you like on Saturday and Sunday, with sealed standings"),
    ),
}
MOST_OPTIONS = 25


@in_public()
def preset_name(preset: Preset) -> str:
    return tr(PRESETS[preset][0])


def presets(owner: int, *, has_past: bool) -> Screen:
    text = lines(
        subhead(tr("What kind of event?")),
        *(f"**{tr(name)}**: {tr(what)}." for name, what in PRESETS.values()),
        tr("You see it, and can change it, before anything is announced."),
    )
    buttons = [
        Button(tr(name), routes.PlanPreset(preset).id(owner), ButtonStyle.primary)
        for preset, (name, _) in PRESETS.items()
    ]
    if has_past:
        buttons.append(Button(tr("Repeat a past event"), routes.PlanPast().id(owner)))
    rows = [buttons[:2], buttons[2:], [back(routes.HostTools())]]
    return Screen(page("", text).set_author(name=tr("New event")), rows, private=True)


def past_form(past: Sequence[Tournament], owner: int) -> Form:
    options = {f"#{event.id}": events.choice(event) for event in past[:MOST_OPTIONS]}
    field = Field("past", tr("Which event?"), "", options=options)
    return Form(tr("Repeat a past event"), routes.PlanPastTyped().id(owner), [field])


def _duration(terms: Terms) -> str:
    at_tables = length(-(-seconds_at_tables(terms) // 300) * 300)
    first, *later = formats.stages_of(terms)
    if first.at_a_table:
        return tr("It takes about {length}.", length=at_tables)
    final = tr("The final takes about {length}.", length=at_tables) if later else ""
    return sentences(tr("Open play lasts {length}.", length=length(first.length)), final)


def preview(games: Rulebook, plan: Plan, owner: int) -> Screen:
    terms = plan.terms
    found = Standings(Tournament(0, Purse(0), None, terms, 0), [], 0, league=plan.league)
    opening = [
        Button(forms.section_name(section), routes.PlanForm(section, plan.id).id(owner))
        for section in forms.SECTIONS
    ]
    details = Button(tr("Details"), routes.PlanDetails(plan.id, 0).id(owner))
    ending = [
        Button(tr("Cancel"), routes.Cancel.leading_to(routes.NewEvent(), plan.id).id(owner)),
        Button(tr("Publish"), routes.Publish(plan.id).id(owner), ButtonStyle.primary),
    ]
    rows = [*in_rows([*opening, details]), ending]
    if plan.changed:
        told = (
            *changes(games, terms, plan.league, plan.changed),
            Spare(apart(_duration(terms))),
            Spare(caution(terms)),
            will_not_count(terms) or Spare(what_it_counts_for(terms, plan.league)),
        )
        return saved(tr("Changed, and not announced yet"), terms, told, rows)
    notes = [
        will_not_count(terms),
        Spare(_duration(terms)),
        house_prize(terms),
        Spare(caution(terms)),
    ]
    return events.card(games, found, rows, lead=tr("Not announced yet"), notes=notes)


def details(games: Rulebook, plan: Plan, number: int, owner: int) -> Screen:
    def turn_to(to: int) -> str:
        return routes.PlanDetails(plan.id, to).id(owner)

    told = in_full(games, plan.terms, plan.league)
    return terms_page(plan.terms, told, number, turn_to, [back(routes.PlanPreview(plan.id))])
