"""The daily puzzle."""

from collections.abc import Mapping
from datetime import date
from typing import Any

import discord
from discord import ButtonStyle

from casino.economy import puzzle as puzzles
from casino.economy.puzzle import Puzzle
from casino.language import in_public, tr, trn
from games.puzzles import POSITIONS
from games.round import Move
from games.twenty_one import Hand
from storage.economy.standings import ALL_GAMES, Board, Span
from views import earned, routes
from views.economy import buttons
from views.navigation import back
from views.phone import Trim, fitted
from views.pictures.scene import TwentyOneScene
from views.play import coach, moves
from views.play.deck import Deck
from views.play.game import GameView
from views.play.reasons import reason
from views.play.twenty_one import TwentyOneView
from views.screen import GOLD, Button, Screen
from views.text import chips, dotted, lines, money, name, signed, subhead, when


def screen(views: Mapping[str, GameView[Any]], deck: Deck, found: Puzzle) -> Screen:
    if found.finished:
        return _score(deck, found)
    view = views[found.positions[len(found.marks)].game.name]
    assert isinstance(view, TwentyOneView)
    return _question(view, found)


def _question(view: TwentyOneView[Any], found: Puzzle) -> Screen:
    number, player = len(found.marks), found.player
    game, advice = found.positions[number]
    dealer = Hand([advice.up_card])
    text = lines(
        _last_answer(view.deck, found),
        subhead(tr("What is the best move?")),
        view.dealer_line(dealer, final=False),
        f"{tr('**You**')} {view.hand_line(advice.hand, final=False)}",
    )
    title = dotted(tr("Puzzle {number} of {most}", number=number + 1, most=POSITIONS), game.title)
    answers = [
        Button(
            moves.name(move),
            routes.PuzzleMove(found.goals.day, number, move.name).id(player.user_id),
            ButtonStyle.primary,
        )
        for move in advice.values
    ]
    scene = TwentyOneScene(
        game.name,
        view.dealer_scene(dealer, final=False),
        seats=((view.hand_scene(advice.hand, final=False),),),
    )

    def draw(trim: Trim) -> Screen:
        pictured = found.rules.pictures and not player.no_pictures and trim < Trim.PICTURE
        embed = _embed(found, title, text, view.colour)
        return Screen(embed, [answers, [back()]], private=True, scene=scene if pictured else None)

    return fitted(draw)


def _score(deck: Deck, found: Puzzle) -> Screen:
    goals, right = found.goals, tr("{number} of {most}", number=sum(found.marks), most=POSITIONS)
    text = lines(
        _last_answer(deck, found),
        subhead(f"{_marks(found)} {right}"),
        trn(
            "That paid {amount}. Your streak is {n} day.",
            "That paid {amount}. Your streak is {n} days.",
            goals.streak,
            amount=money(goals.paid, found.rules.currency),
        ),
        *earned.own(found.earned),
        tr("The next puzzle comes {time}.", time=when(goals.day_ends)),
        tr("You have shared today's score.") if goals.shared else "",
    )
    owner = found.player.user_id
    share = [] if goals.shared else [Button(tr("Share"), routes.SharePuzzle().id(owner))]
    board = routes.BoardPage(Board.PUZZLE, Span.SEASON, ALL_GAMES, 0, 0).id(owner)
    rows = [buttons.games(found.rules), [*share, Button(tr("Board"), board), back()]]
    return Screen(_embed(found, tr("Daily puzzle"), text, GOLD), rows, private=True)


def _embed(found: Puzzle, title: str, text: str, colour: discord.Colour) -> discord.Embed:
    balance = tr("Balance {amount}", amount=chips(found.player.wallet.balance))
    embed = discord.Embed(description=text, colour=colour).set_author(name=title)
    return embed.set_footer(text=dotted(tr("Nothing is staked"), balance))


def _last_answer(deck: Deck, found: Puzzle) -> str:
    if not found.marks:
        return ""
    advice, made = found.positions[len(found.marks) - 1].advice, Move(found.goals.answers[-1])
    hand, best = coach.against(deck, advice), moves.name(advice.best)
    if found.marks[-1]:
        pay = signed(puzzles.pay(found.rules))
        return tr(
            "✅ On {hand}, **{best}** is right: **{amount}**", hand=hand, best=best, amount=pay
        )
    verdict = tr(
        "❌ On {hand}, **{best}** was better than {move}.",
        hand=hand,
        best=best,
        move=moves.name(made),
    )
    return lines(verdict, f"> {reason(advice)}")


def _marks(found: Puzzle) -> str:
    return "".join("✅" if right else "❌" for right in found.marks)


@in_public()
def shared(found: Puzzle) -> Screen:
    day, score = date.fromordinal(found.goals.day).isoformat(), f"{sum(found.marks)}/{POSITIONS}"
    streak = (
        trn("{n} day in a row", "{n} days in a row", found.goals.streak)
        if found.goals.streak > 1
        else ""
    )
    text = lines(
        dotted(f"🧩 {tr('Daily puzzle')}", day),
        dotted(f"**{name(found.player.name, 20)}** {_marks(found)} {score}", streak),
    )
    return Screen(content=text, rows=[[Button(tr("Try it"), routes.OpenPuzzle().id())]])
