"""Today's missions."""

from casino.economy import missions as tasks
from casino.economy.goals import Today
from casino.economy.missions import Mission
from casino.language import tr
from views import earned, routes
from views.economy import buttons
from views.navigation import back
from views.screen import Screen, page
from views.text import lines, money, sentences, subhead, when


def missions(today: Today) -> Screen:
    rules, goals = today.rules, today.goals
    left = [mission for mission in today.missions if not tasks.is_done(goals, mission)]

    def row(mission: Mission) -> str:
        if mission not in left:
            return f"✅ {tr(earned.MISSIONS[mission])}"
        so_far, goal = goals.progress.get(mission, 0), tasks.TASKS[mission].goal
        return f"⬜ {tr(earned.MISSIONS[mission])} · **{so_far}/{goal}**"

    most, pay = len(today.missions), money(tasks.pay(rules), rules.currency)
    text = lines(
        subhead(tr("{number} of {most} done", number=most - len(left), most=most)),
        *map(row, today.missions),
        sentences(
            tr("Each pays {pay} as soon as it is done.", pay=pay) if left else "",
            tr("New ones come {time}.", time=when(goals.day_ends)),
        ),
    )
    embed = page("", text).set_author(name=tr("Today's missions"))
    if left:
        embed.set_footer(text=tr("The smallest bet will do. Rounds in a tournament do not count."))
    games = {game for mission in left for game in tasks.TASKS[mission].games}
    puzzle = buttons.puzzle(rules) if Mission.PUZZLE in left else []
    return Screen(
        embed, [buttons.games(rules, games), [*puzzle, back(routes.HomeMore())]], private=True
    )
