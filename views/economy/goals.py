"""`/missions`, `/puzzle` and `/profile`."""

from datetime import date

from discord import ButtonStyle

from casino.economy import missions as tasks
from casino.economy import puzzle as puzzles
from casino.economy.goals import Today
from casino.economy.profile import Profile
from casino.economy.puzzle import Puzzle
from games.puzzles import BET, POSITIONS
from games.round import Move
from views import earned, routes
from views.play import moves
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
            return f"✅ {earned.MISSIONS[mission]}"
        so_far, goal = today.goals.progress.get(mission, 0), tasks.TASKS[mission].goal
        return f"⬜ {earned.MISSIONS[mission]} · **{so_far}/{goal}**"

    pay = money(tasks.pay(today.rules), today.rules.currency)
    text = lines(
        *map(row, today.missions),
        GAP,
        f"Each pays {pay} by itself. The smallest bet will do. New ones come "
        f"{when(today.goals.day_ends)}.",
    )
    embed = page("Today's missions", text).set_footer(text="Rounds in a tournament do not count.")
    return Screen(embed, private=True)


def _marks(found: Puzzle) -> str:
    return "".join("✅" if right else "❌" for right in found.marks)


def _explained(deck: Deck, found: Puzzle) -> list[str]:
    """The latest answer."""
    if not found.marks:
        return []
    advice, made = found.positions[len(found.marks) - 1].advice, Move(found.goals.answers[-1])
    hand, best = (
        f"{total(advice.hand, final=False)} against {deck.card(advice.up_card)}",
        moves.name(advice.best),
    )
    verdict = f"❌ On {hand}, **{best}** was better than {moves.name(made)}."
    if found.marks[-1]:
        verdict = f"✅ On {hand}, **{best}** is right: **{signed(puzzles.pay(found.rules))}**"
    order = sorted(advice.values, key=advice.values.__getitem__, reverse=True)
    worth = ", ".join(
        f"{moves.name(move)} {signed(round(advice.values[move] * BET))}" for move in order
    )
    return [verdict, f"On a bet of {chips(BET)}, on average: {worth}.", GAP]


def puzzle(deck: Deck, found: Puzzle) -> Screen:
    goals, owner, number = found.goals, found.player.user_id, len(found.marks)
    if found.finished:
        won = money(puzzles.pay(found.rules) * sum(found.marks), found.rules.currency)
        told = [
            f"### {_marks(found)} {sum(found.marks)} of {POSITIONS}",
            f"That paid {won}. Your streak is {count(goals.streak, 'day')}.",
            *earned.own(found.earned),
            f"The next puzzle comes {when(goals.day_ends)}. `/leaderboard board:Puzzle` has "
            "the board.",
        ]
        buttons = [Button("Share", routes.SharePuzzle().id(owner))]
    else:
        game, advice = found.positions[number]
        told = [
            dotted(f"**{number + 1} of {POSITIONS}**", game.title),
            f"Dealer shows {deck.card(advice.up_card)}. You have "
            f"{total(advice.hand, final=False)}.",
            big([deck.card(card) for card in advice.hand.cards]),
            "What is the best move?",
        ]
        buttons = [
            Button(
                moves.name(move),
                routes.PuzzleMove(goals.day, number, move.name).id(owner),
                ButtonStyle.primary,
            )
            for move in advice.values
        ]
    embed = page("Daily puzzle", lines(*_explained(deck, found), *told))
    footer = dotted("Nothing is staked", f"Balance {chips(found.player.wallet.balance)}")
    return Screen(embed.set_footer(text=footer), [buttons], private=True)


def shared_puzzle(found: Puzzle) -> Screen:
    day, score = date.fromordinal(found.goals.day).isoformat(), f"{sum(found.marks)}/{POSITIONS}"
    streak = f"{count(found.goals.streak, 'day')} in a row" if found.goals.streak > 1 else ""
    who = f"🧩 **{name(found.player.name)}**"
    return Screen(content=dotted(who, f"`/puzzle` {day}", f"{_marks(found)} {score}", streak))


def profile(found: Profile) -> Screen:
    balances, skill = found.balances, found.skill
    text = lines(
        money(found.player.wallet.worth, found.rules.currency),
        f"Over the last {count(len(balances) - 1, 'line')} of their history, between "
        f"{chips(min(balances))} and {chips(max(balances))}."
        if len(balances) > 2
        else "",
        (
            f"🎓 {1 - skill.mistakes / skill.decisions:.1%} right, of "
            f"{count(skill.decisions, 'decision')}"
        )
        if skill.decisions
        else "",
        f"🧩 A puzzle streak of {count(found.streak, 'day')}" if found.streak else "",
        *(
            f"👑 Champion of {leagues.title(league)}"
            if won
            else f"🏅 Number {rank:,} in {leagues.title(league)}"
            for league, rank, won in found.places
        ),
    )
    embed = page("", text, GOLD).set_author(name=plain(found.player.name))
    if found.titles:
        latest = ", ".join(inert(title, 50) for title in found.titles[:_TITLES])
        embed.add_field(name=f"🏆 {count(len(found.titles), 'title')}", value=latest, inline=False)
    if found.rules.achievements:
        heading = f"🏅 {len(found.achievements)} of {len(earned.ACHIEVEMENTS)} achievements"
        held = dotted(*(earned.ACHIEVEMENTS[code] for code in found.achievements))
        embed.add_field(name=heading, value=held or "None yet.", inline=False)
    return Screen(embed, private=True)
