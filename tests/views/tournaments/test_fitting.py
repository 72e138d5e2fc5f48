"""An event with every term at its longest still fits a phone, by the bot's own estimate."""

from dataclasses import replace

import pytest

from casino.calendar import Calendar
from casino.house import Caller
from casino.language import Audience, audience
from casino.tournaments.host.hosting import Draft
from casino.tournaments.host.plans import Plan
from casino.tournaments.signup.lookup import Standings
from games import GAMES
from storage.ledger import Purse
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Format, Scoring, Terms, Tournament
from views import phone
from views.locales import LANGUAGES
from views.tournaments import event_page, events, hosting, planner

MOST = 100_000_000_00
LEAGUE = League(1, "The Grand Winter League of Hopefuls", 1)
LONGEST = Terms(
    "The Midwinter Marathon of Champions and Hopefuls 7",
    "madness",
    Format.FINAL,
    **dict.fromkeys(("start", "final_start"), 1_800_000_000),
    **dict.fromkeys(("stack", "min_bet", "max_bet", "buy_in", "house_prize"), MOST),
    **dict.fromkeys(("required_role", "champion_role", "ping_role", "league"), 1),
    **dict.fromkeys(("account_age", "member_age", "max_entrants", "rounds"), 200),
    **dict.fromkeys(("re_entry", "weekly"), True),
    split=(10,) * 10,
    cuts=(2, 4, 6, 8),
    rake=10,
    title_qualifiers=4,
)
SKILL = replace(LONGEST, format=Format.ARENA, scoring=Scoring.SKILL)


def screens(terms):
    found = Standings(Tournament(1, Purse(0), None, terms, 1), [], 0, league=LEAGUE)
    plan, caller = Plan(1, terms, Calendar("UTC"), [LEAGUE]), Caller(1, "ada", 1, 1)
    yield "announcement", events.announcement(GAMES, found)
    yield "manage", hosting.manage(GAMES, found, 0, is_admin=False)
    yield "plan", planner.preview(GAMES, plan, 1)
    yield "question", hosting.drafted(GAMES, caller, Draft(terms, done=False, league=LEAGUE))
    for number in range(3):
        yield f"details {number}", event_page.details(GAMES, found, number)
    for changed in (tuple(vars(terms)), ("required_role", "account_age", "ping_role", "league")):
        yield f"changed {changed[0]}", planner.preview(GAMES, replace(plan, changed=changed), 1)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize("terms", [LONGEST, SKILL], ids=["chips", "skill"])
def test_the_longest_terms_fit(language, terms):
    spoken = audience.set(Audience(language, language))
    try:
        heights = {name: phone.height(screen) for name, screen in screens(terms)}
    finally:
        audience.reset(spoken)
    assert not {name: height for name, height in heights.items() if height > phone.TALLEST}
