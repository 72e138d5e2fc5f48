"""`/missions`, `/puzzle` and `/profile`."""

from datetime import date

from discord import ButtonStyle

from casino.economy import missions as tasks
from casino.economy import puzzle as puzzles
from casino.economy.goals import Today
from casino.economy.profile import Profile
from casino.economy.puzzle import Puzzle
from casino.language import figure, in_public, tr, trn
from games.puzzles import BET, POSITIONS
from games.round import Move
from views import earned, routes
from views.play import coach, moves
from views.play.deck import Deck
from views.play.game import GAP, big
from views.play.twenty_one import total
from views.screen import GOLD, Button, Screen, page
from views.text import chips, count, dotted, inert, lines, money, name, plain, signed, when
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


def _marks(found: Puzzle) -> str:
    return "".join("✅" if right else "❌" for right in found.marks)


def _out_of(number: int) -> str:
    return tr("{number} of {most}", number=number, most=POSITIONS)


def _explained(deck: Deck, found: Puzzle) -> list[str]:
    """The latest answer."""
    if not found.marks:
        return []
    advice, made = found.positions[len(found.marks) - 1].advice, Move(found.goals.answers[-1])
    hand, best = coach.against(deck, advice), moves.name(advice.best)
    verdict = tr(
        "❌ On {hand}, **{best}** was better than {move}.",
        hand=hand,
        best=best,
        move=moves.name(made),
    )
    if found.marks[-1]:
        verdict = tr(
            "✅ On {hand}, **{best}** is right: **{amount}**",
            hand=hand,
            best=best,
            amount=signed(puzzles.pay(found.rules)),
        )
    order = sorted(advice.values, key=advice.values.__getitem__, reverse=True)
    worth = ", ".join(
        f"{moves.name(move)} {signed(round(advice.values[move] * BET))}" for move in order
    )
    return [
        verdict,
        tr("On a bet of {amount}, on average: {worth}.", amount=chips(BET), worth=worth),
        GAP,
    ]


def puzzle(deck: Deck, found: Puzzle) -> Screen:
    goals, owner, number = found.goals, found.player.user_id, len(found.marks)
    if found.finished:
        won = money(goals.paid, found.rules.currency)
        told = [
            f"### {_marks(found)} {_out_of(sum(found.marks))}",
            trn(
                "That paid {amount}. Your streak is {n} day.",
                "That paid {amount}. Your streak is {n} days.",
                goals.streak,
                amount=won,
            ),
            *earned.own(found.earned),
            tr(
                "The next puzzle comes {time}. `/leaderboard board:Puzzle` has the board.",
                time=when(goals.day_ends),
            ),
        ]
        buttons = [Button(tr("Share"), routes.SharePuzzle().id(owner))]
    else:
        game, advice = found.positions[number]
        told = [
            dotted(f"**{_out_of(number + 1)}**", game.title),
            tr(
                "Dealer shows {card}. You have {total}.",
                card=deck.card(advice.up_card),
                total=total(advice.hand, final=False),
            ),
            big([deck.card(card) for card in advice.hand.cards]),
            tr("What is the best move?"),
        ]
        buttons = [
            Button(
                moves.name(move),
                routes.PuzzleMove(goals.day, number, move.name).id(owner),
                ButtonStyle.primary,
            )
            for move in advice.values
        ]
    embed = page(tr("Daily puzzle"), lines(*_explained(deck, found), *told))
    footer = dotted(
        tr("Nothing is staked"), tr("Balance {amount}", amount=chips(found.player.wallet.balance))
    )
    return Screen(embed.set_footer(text=footer), [buttons], private=True)


@in_public()
def shared_puzzle(found: Puzzle) -> Screen:
    day, score = date.fromordinal(found.goals.day).isoformat(), f"{sum(found.marks)}/{POSITIONS}"
    streak = (
        trn("{n} day in a row", "{n} days in a row", found.goals.streak)
        if found.goals.streak > 1
        else ""
    )
    who = f"🧩 **{name(found.player.name)}**"
    return Screen(content=dotted(who, f"`/puzzle` {day}", f"{_marks(found)} {score}", streak))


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
