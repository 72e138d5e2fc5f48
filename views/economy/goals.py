"""`/missions` and `/profile`."""

from casino.economy import missions as tasks
from casino.economy.goals import Today
from casino.economy.profile import Profile
from casino.language import figure, tr, trn
from views import earned
from views.play import coach
from views.play.game import GAP
from views.screen import GOLD, Screen, page
from views.text import chips, count, dotted, inert, lines, money, plain, when
from views.tournaments import leagues

_TITLES = 5


def missions(today: Today) -> Screen:
    def row(mission: tasks.Mission) -> str:
        if tasks.is_done(today.goals, mission):
            return f"✅ {tr(earned.MISSIONS[mission])}"
        so_far, goal = today.goals.progress.get(mission, 0), tasks.TASKS[mission].goal
        return f"⬜ {tr(earned.MISSIONS[mission])} · **{so_far}/{goal}**"

    pay = money(tasks.pay(today.rules), today.rules.currency)
    text = lines(
        *map(row, today.missions),
        GAP,
        tr(
            "Each pays {pay} by itself. The smallest bet will do. New ones come {time}.",
            pay=pay,
            time=when(today.goals.day_ends),
        ),
    )
    embed = page(tr("Today's missions"), text).set_footer(
        text=tr("Rounds in a tournament do not count.")
    )
    return Screen(embed, private=True)


def profile(found: Profile) -> Screen:
    balances, skill = found.balances, found.skill
    text = lines(
        money(found.player.wallet.worth, found.rules.currency),
        trn(
            "Between {least} and {most} over the last {n} change.",
            "Between {least} and {most} over the last {n} changes.",
            len(balances) - 1,
            least=chips(min(balances)),
            most=chips(max(balances)),
        )
        if len(balances) > 2
        else "",
        f"🎓 {coach.accuracy(skill)}" if skill.decisions else "",
        trn("🧩 A puzzle streak of {n} day", "🧩 A puzzle streak of {n} days", found.streak)
        if found.streak
        else "",
        *(
            tr("👑 Champion of {league}", league=leagues.title(league))
            if won
            else tr("🏅 Number {rank} in {league}", rank=figure(rank), league=leagues.title(league))
            for league, rank, won in found.places
        ),
    )
    embed = page("", text, GOLD).set_author(name=plain(found.player.name))
    if found.titles:
        latest = ", ".join(inert(title, 50) for title in found.titles[:_TITLES])
        embed.add_field(name=f"🏆 {count(len(found.titles), 'title')}", value=latest, inline=False)
    if found.rules.achievements:
        heading = trn(
            "🏅 {number} of {n} achievement",
            "🏅 {number} of {n} achievements",
            len(earned.ACHIEVEMENTS),
            number=len(found.achievements),
        )
        held = dotted(*(tr(earned.ACHIEVEMENTS[code]) for code in found.achievements))
        embed.add_field(name=heading, value=held or tr("None yet."), inline=False)
    return Screen(embed, private=True)
