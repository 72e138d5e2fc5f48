"""`/host new`: the presets, the announcement as it will look, and the forms that change it."""

from collections.abc import Sequence

from discord import ButtonStyle

from casino.language import in_public, marktr, tr
from casino.tournaments import formats
from casino.tournaments.entrants import Standings
from casino.tournaments.plans import Plan, Preset
from casino.tournaments.terms import seconds_at_tables
from games.rulebook import Rulebook
from storage.ledger import Purse
from storage.tournaments.tournaments import Terms, Tournament
from views import routes
from views.screen import (
    Button,
    Field,
    Form,
    Screen,
    fixed_notice,
    page,
    role_field,
    yes_or_no,
)
from views.text import chips, lines, sentences
from views.tournaments import events, leagues
from views.tournaments.terms import BETTINGS, SCORINGS, cautions, length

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
NO_PAST = fixed_notice("No event has finished here yet. Pick a preset.")

_SECTIONS = {
    "when": marktr("Name and time"),
    "play": marktr("Game"),
    "format": marktr("Format"),
    "prizes": marktr("Prizes"),
    "entry": marktr("Entry"),
}


@in_public()
def preset_name(preset: Preset) -> str:
    return tr(PRESETS[preset][0])


def presets(owner: int) -> Screen:
    text = lines(
        *(f"**{tr(name)}**: {tr(what)}." for name, what in PRESETS.values()),
        tr("You see it, and can change it, before anything is announced."),
    )
    buttons = [
        Button(tr(name), routes.PlanPreset(preset).id(owner), ButtonStyle.primary)
        for preset, (name, _) in PRESETS.items()
    ]
    past = Button(tr("Repeat a past event"), routes.PlanPast().id(owner))
    return Screen(
        page(tr("Host an event"), text), [buttons[:2], [*buttons[2:], past]], private=True
    )


def past_form(past: Sequence[Tournament], owner: int) -> Form:
    options = {f"#{event.id}": events.choice(event) for event in past[:MOST_OPTIONS]}
    field = Field(
        "past", tr("Which event?"), tr("For an older one, use /host new like:"), options=options
    )
    return Form(tr("Repeat a past event"), routes.PlanPastTyped().id(owner), [field])


def _duration(terms: Terms) -> str:
    at_tables = length(-(-seconds_at_tables(terms) // 300) * 300)
    first, *later = formats.stages_of(terms)
    if first.at_a_table:
        return tr("It takes about {length}.", length=at_tables)
    final = tr("The final takes about {length}.", length=at_tables) if later else ""
    return sentences(tr("Open play lasts {length}.", length=length(first.length)), final)


def preview(games: Rulebook, plan: Plan, owner: int) -> Screen:
    league = next((one for one in plan.leagues if one.id == plan.terms.league), None)
    found = Standings(Tournament(0, Purse(0), None, plan.terms, 0), [], 0, league=league)
    with in_public():  # as it will look
        embed = events.announcement(games, found).embed
    forms = [
        Button(tr(label), routes.PlanForm(part, plan.id).id(owner))
        for part, label in _SECTIONS.items()
    ]
    ending = [
        Button(tr("Cancel"), routes.Cancel(plan.id).id(owner)),
        Button(tr("Publish"), routes.Publish(plan.id).id(owner), ButtonStyle.success),
    ]
    text = lines(
        sentences(tr("Nothing is announced yet."), _duration(plan.terms)), cautions(plan.terms)
    )
    return Screen(
        embed and embed.remove_footer(), [forms[:2], forms[2:], ending], text, private=True
    )


def _when(plan: Plan) -> list[Field]:
    terms, zone = (
        plan.terms,
        tr("Such as friday 8pm. With no zone, it is {zone}.", zone=plan.calendar.name),
    )

    def local(at: int | None) -> str:
        return f"{plan.calendar.local(at):%Y-%m-%d %H:%M}" if at else ""

    repeats = {"once": tr("Once"), "weekly": tr("Every week"), "monthly": tr("Every month")}
    repeat = "weekly" if terms.weekly else "monthly" if terms.monthly else "once"
    fields = [
        Field("name", tr("Name"), "", terms.name),
        Field("start", tr("Start"), zone, local(terms.start)),
        Field("repeat", tr("How often"), "", repeat, options=repeats),
    ]
    if "length" in formats.layout_of(terms).options:
        fields.append(
            Field(
                "length",
                tr("Length of open play"),
                tr("From 10m to 2w."),
                f"{terms.length // 60}m" if terms.length % 3600 else f"{terms.length // 3600}h",
            )
        )
    if len(formats.stages_of(terms)) > 1:
        hint = tr("Left empty, it follows straight on.")
        fields.append(
            Field("final_start", tr("Start of the final"), hint, local(terms.final_start), False)
        )
    return fields


def _format(terms: Terms) -> list[Field]:
    """A box for each option that the format reads."""
    layout, first = formats.layout_of(terms), formats.first_stage(terms)
    scorings, bettings = ({str(k): tr(v) for k, v in each.items()} for each in (SCORINGS, BETTINGS))
    final_is_optional = layout.defaults.get("finalists") == 0
    cuts = ", ".join(map(str, terms.cuts))
    fields = [
        Field("scoring", tr("Scored by"), "", terms.scoring, options=scorings),
        yes_or_no(
            "sealed",
            tr("Are the standings sealed?"),
            tr("If not, late players know the score to beat."),
            terms.sealed,
        ),
        yes_or_no("re_entry", tr("May an entrant start again once?"), "", terms.re_entry),
        Field("cuts", tr("Rounds after which the last leave"), tr("Such as 5, 10."), cuts, False),
        Field(
            "finalists",
            tr("Finalists"),
            tr("2 to 7."),
            str(terms.finalists or ""),
            required=not final_is_optional,
        ),
        Field("final_rounds", tr("Rounds in the final"), "", str(terms.final_rounds)),
        Field("betting", tr("Bets at the live table"), "", terms.betting, options=bettings),
    ]
    # A form holds five boxes, so after open play the cuts are left to `/host edit`.
    offered = layout.options if first.at_a_table else layout.options - {"cuts"}
    return [field for field in fields if field.name in offered]


def _fields(games: Rulebook, plan: Plan, part: str) -> list[Field]:
    terms = plan.terms

    def amount(name: str, label: str, hint: str = "", *, required: bool = True) -> Field:
        return Field(name, label, hint, chips(getattr(terms, name)), required)

    def number(name: str, label: str, hint: str = "", *, required: bool = False) -> Field:
        return Field(name, label, hint, str(getattr(terms, name) or ""), required)

    tables = {"#0": tr("None")} | {f"#{one.id}": leagues.choice(one) for one in plan.leagues}
    return {
        "when": _when(plan),
        "play": [
            Field(
                "game",
                tr("Game"),
                "",
                terms.game,
                options={game.name: game.title for game in games},
            ),
            number("rounds", tr("Rounds"), required=True),
            amount("stack", tr("Each entrant's stack")),
            amount("min_bet", tr("Smallest bet")),
            amount("max_bet", tr("Largest bet")),
        ],
        "format": _format(terms),
        "prizes": [
            amount("buy_in", tr("Buy-in"), tr("From a member's own balance."), required=False),
            amount(
                "house_prize", tr("Added by the house"), tr("Needs Manage Server."), required=False
            ),
            Field("split", tr("Prizes, in percent"), "", "/".join(map(str, terms.split))),
            role_field("champion_role", tr("Role for the winner"), "", terms.champion_role),
            Field(
                "league", tr("League that it counts toward"), "", f"#{terms.league}", options=tables
            ),
        ],
        "entry": [
            number("max_entrants", tr("Most who may enter"), tr("Any more go on a waiting list.")),
            role_field("required_role", tr("Role needed to enter"), "", terms.required_role),
            number("account_age", tr("Age of Discord account needed, in days")),
            number("member_age", tr("Days as a member needed")),
            role_field(
                "ping_role",
                tr("Role to ping"),
                tr("When it is announced, and before it starts."),
                terms.ping_role,
            ),
        ],
    }[part]


def form(games: Rulebook, plan: Plan, part: str, owner: int) -> Form:
    return Form(
        tr(_SECTIONS[part]), routes.PlanTyped(part, plan.id).id(owner), _fields(games, plan, part)
    )
