"""The race between teams, in the lines that a table, a podium and a league share."""

from collections.abc import Sequence
from itertools import pairwise

from casino.language import figure, tr, trn
from casino.tournaments.results import team_scores
from casino.tournaments.results.team_scores import TieBreak
from storage.tournaments.teams import Race, TeamScore
from storage.tournaments.tournaments import Team, Terms
from views import phone
from views.text import and_more, dotted, inert, lines, medal, subhead
from views.tournaments.fitting import one_line

_LONGEST_NAME, _ON_ITS_OWN_LINE, _AMONG_OTHERS, _SHORTEST_NAME = 32, 22, 16, 4
_NAMED = 3


def called(team: Team, most: int = _AMONG_OTHERS) -> str:
    return f"**{inert(team.name, most)}**"


def names(teams: Sequence[Team]) -> str:
    return and_more([inert(team.name, _AMONG_OTHERS) for team in teams], _NAMED)


def own_team(terms: Terms, role_id: int) -> str:
    if team := terms.team(role_id):
        return tr("Your team: {team}", team=called(team, _ON_ITS_OWN_LINE))
    return tr("You are in no team, and play for yourself.") if terms.teams else ""


def scoring(terms: Terms) -> str:
    return trn(
        "A point for qualifying, and one for each qualifier beaten. "
        "A team's best {n} result counts.",
        "A point for qualifying, and one for each qualifier beaten. "
        "A team's best {n} results count.",
        terms.team_results,
    )


def rules(terms: Terms) -> list[str]:
    """In parts, between which a page may end."""
    if not terms.teams:
        return []
    joining = tr("Your role decides your team when you join. With none, you play for yourself.")
    ties = tr("A tie goes to the better best result. Chips are won only by players.")
    return [lines(subhead(tr("Teams")), joining), scoring(terms), ties]


def line(race: Race) -> str:
    """For a table between rounds: the leading teams, always on one line."""

    def told(teams: int, letters: int) -> str:
        each = (f"{inert(one.team.name, letters)} **{figure(one.points)}**" for one in race[:teams])
        return f"🚩 {dotted(*each)}"

    more_teams = (told(teams, _AMONG_OTHERS) for teams in range(len(race), 2, -1))
    two = (told(2, letters) for letters in range(_AMONG_OTHERS, _SHORTEST_NAME, -1))
    fitting = (text for form in (more_teams, two) for text in form if phone.fits_a_line(text))
    return next(fitting, told(2, _SHORTEST_NAME)) if race else ""


def row(score: TeamScore, more: str = "") -> str:
    def told(letters: int) -> str:
        team = f"{medal(score.place)} {called(score.team, letters)}"
        return dotted(team, f"**{figure(score.points)}**", more)

    return one_line(told, _LONGEST_NAME)


def headline(race: Race, *, decided: bool) -> str:
    if not race:
        return ""
    first, leaders = race[0], team_scores.leaders(race)
    points = figure(first.points)
    if len(leaders) > 1:
        teams = f"**{names(leaders)}**"
        return tr("Level at the top, on {points}: {teams}.", points=points, teams=teams)
    if len(race) == 1:
        return tr(
            "The only team to score is {team}, with {points}.",
            team=called(first.team),
            points=points,
        )
    second = race[1]
    both = {"team": called(first.team), "other": called(second.team), "points": points}
    if decided:
        return tr("{team} beat {other}, {points} to {less}.", **both, less=figure(second.points))
    return tr("{team} lead {other}, {points} to {less}.", **both, less=figure(second.points))


def _why(tie: TieBreak | None) -> str:
    if tie is None:
        return ""
    points, less = (figure(one.results[tie.nth - 1]) for one in (tie.ahead, tie.behind))
    if tie.nth == 1:
        return tr("⚖️ The best result breaks the tie, {points} to {less}.", points=points, less=less)
    return tr(
        "⚖️ Result number {number} breaks the tie, {points} to {less}.",
        number=tie.nth,
        points=points,
        less=less,
    )


def tie_breaks(race: Race) -> list[str]:
    """For each team, why it is ahead of the next, if their scores do not say."""
    reasons = [_why(team_scores.tie_break(ahead, behind)) for ahead, behind in pairwise(race)]
    return [*reasons, ""] if race else []


def result(race: Race, *, decided: bool) -> str:
    return lines(headline(race, decided=decided), *tie_breaks(race)[:1])
