"""Odds, hints, reviews and skill."""

from collections.abc import Sequence
from importlib import resources

import discord
from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.language import ENGLISH, current, figure, marktr, tr, trn
from casino.play.coaching import RunAtStake
from casino.play.rounds import Dealt
from games import coach, odds
from games.coach import Advice, Decision
from games.round import Game, Move, Round
from games.rulebook import Rulebook
from games.twenty_one import INSURE
from storage.economy.skill import MILLIONTHS, RANKED_FROM, Habit, Skill
from storage.rounds import StoredRound
from views import navigation, routes
from views.play import aside, moves
from views.play.deck import Deck
from views.play.game import GAP
from views.play.reasons import reason
from views.play.twenty_one import total
from views.screen import Button, Screen, fits, page
from views.text import (
    chips,
    count,
    currency_name,
    dotted,
    lines,
    mid_sentence,
    money,
    move_name,
    percent,
    sentences,
    signed,
    spot_name,
)

_MOST_REVIEWED = 30
_DOING = {
    "hit": marktr("Hitting {hand} against {card} (best: {move})"),
    "stand": marktr("Standing on {hand} against {card} (best: {move})"),
    "double": marktr("Doubling {hand} against {card} (best: {move})"),
    "split": marktr("Splitting {hand} against {card} (best: {move})"),
}
_HELD = {
    "hard": marktr("hard {total}"),
    "soft": marktr("soft {total}"),
    "pair": marktr("a pair of {total}s"),
}


def _move(move: Move) -> str:
    return f"{moves.name(move)} {chips(move.amount)}" if move.amount else moves.name(move)


def against(deck: Deck, advice: Advice) -> str:
    return tr(
        "{total} against {card}",
        total=total(advice.hand, final=False),
        card=deck.card(advice.up_card),
    )


def _position(deck: Deck, advice: Advice, cards: bool = True) -> str:
    held = "".join(map(deck.card, advice.hand.cards)) if cards else ""
    return sentences(held, against(deck, advice))


def odds_page(game: Game) -> Screen:
    rules = navigation.button(tr("Rules"), routes.RulesPage(game.name))
    row = [navigation.back(routes.HomeMore()), rules]
    if not odds.analysed(game):
        text = tr(
            "The odds of {game} have not been worked out for its present rules.", game=game.title
        )
        return Screen(content=text, rows=[row], private=True)
    told = []
    for label, back, wins in odds.returns(game.name):
        chance = "" if wins is None else tr("wins {chance}", chance=percent(wins, 2))
        told.append(
            tr("**{bet}** returns **{share}**", bet=spot_name(label), share=percent(back, 4))
        )
        told.append(dotted(tr("House edge {share}", share=percent(1 - back, 4)), chance))
    how = tr("Computed exactly for these rules, for each opening bet, with the best play.")
    if game.fee_percent:
        how = tr("Computed exactly for these rules, with the fee counted.")
    embed = page(tr("{game}: the odds", game=game.title), lines(*told))
    embed.set_footer(text=sentences(how, tr("Over time, the house wins.")))
    if coach.coaches(game):
        row.append(navigation.button(tr("Chart"), routes.ChartPage(game.name)))
    return Screen(embed, [row], private=True)


def chart_page(game: Game) -> Screen:
    """The best play, for a game that the coach knows."""
    legend = tr(
        "The chart is in English. Rows are your hand, and columns the dealer's card. H is "
        "Hit, S is Stand, D is Double and P is Split. Never insure."
    )
    text = lines(
        tr("The chart is for your first cards. **Hint** counts them all."),
        "" if current() is ENGLISH else legend,
    )
    name = f"{game.name}.png"
    chart = (resources.files("views") / "assets" / "charts" / name).read_bytes()
    embed = page(game.title, text).set_image(url=f"attachment://{name}")
    rows = [[navigation.back(routes.OddsPage(game.name))]]
    return Screen(embed, rows, private=True, file=(name, chart))


def hint_button(rules: HouseRules, play: Round, owner: int, round_id: int) -> list[Button]:
    offered = rules.hints and coach.coaches(type(play))
    return [Button(tr("Hint"), routes.Hint(round_id).id(owner))] if offered else []


def review_button(dealt: Dealt | None, owner: int) -> list[Button]:
    if dealt and dealt.play and dealt.play.log and coach.coaches(type(dealt.play)):
        return [Button(tr("Review"), routes.Review(dealt.stored.id).id(owner))]
    return []


def hint(deck: Deck, advice: Advice, figures_action: str = "") -> Screen:
    row = [aside.back(), *([Button(tr("Figures"), figures_action)] if figures_action else ())]
    return Screen(_advice_page(deck, advice, _too_dear(advice)), [row], private=True)


def hint_figures(deck: Deck, advice: Advice, currency: str) -> Screen:
    heading = tr("On average, in {currency}:", currency=currency_name(currency))
    if INSURE in advice.values:
        heading = tr(
            "The insurance alone, on average, in {currency}:", currency=currency_name(currency)
        )
    ranked = sorted(advice.values, key=advice.values.__getitem__, reverse=True)
    worth = (
        f"- {_move(move)} **{signed(round(advice.values[move] * advice.bet))}**" for move in ranked
    )
    embed = _advice_page(deck, advice, _too_dear(advice), GAP, heading, *worth)
    return Screen(embed, [[aside.back()]], private=True)


def _advice_page(deck: Deck, advice: Advice, *more: str) -> discord.Embed:
    embed = page(f"💡 {_move(advice.best)}", lines(_position(deck, advice), reason(advice), *more))
    return embed.set_footer(text=tr("A hint restarts your run on the skill leaderboard."))


def _too_dear(advice: Advice) -> str:
    best_of_all = max(advice.values, key=advice.values.__getitem__)
    if best_of_all in advice.open_to:
        return ""
    return tr("{move} would be better, but you cannot afford it.", move=_move(best_of_all))


def ask_hint(owner: int, round_id: int, run: RunAtStake) -> Screen:
    text = trn(
        "A hint ends your run of **{n}** decision on the skill leaderboard.",
        "A hint ends your run of **{n}** decisions on the skill leaderboard.",
        run.decisions,
    )
    button = Button(tr("Hint anyway"), routes.Hint(round_id, "sure").id(owner), ButtonStyle.danger)
    return Screen(content=text, rows=[[aside.back(), button]], private=True)


def review(
    deck: Deck, stored: StoredRound, made: Sequence[Decision], currency: str = "chips"
) -> Screen:
    def verdict(one: Decision) -> str:
        where = _position(deck, one.advice, cards=len(made) <= 8)
        move, best = _move(one.move), _move(one.advice.best)
        if not one.advice.cost(one.move):
            return f"✅ {where}: {move}"
        if not one.cost:
            return tr(
                "✅ {where}: {move}, as the chart says. These cards just favour {best}.",
                where=where,
                move=move,
                best=best,
            )
        cost = money(max(round(one.cost * one.advice.bet), 1), currency)
        return tr(
            "❌ {where}: {move}. **{best}** was better by {cost} on average",
            where=where,
            move=move,
            best=best,
            cost=cost,
        )

    lost = round(sum(one.cost * one.advice.bet for one in made))
    mistakes = [one for one in made if one.cost]
    shown = made if len(made) <= _MOST_REVIEWED else mistakes[:_MOST_REVIEWED]
    summary = trn(
        "{n} mistake gave away {amount} on average.",
        "{n} mistakes gave away {amount} on average.",
        len(mistakes),
        amount=money(lost, currency, in_footer=True),
    )
    told = list(map(verdict, shown))
    while not fits(lines(*told)):  # with a currency of several emoji
        told.pop()
    embed = page(tr("Review of round {number}", number=stored.id), lines(*told))
    embed.set_footer(text=summary if mistakes else tr("Perfectly played."))
    return Screen(embed, [aside.way_out()], private=True)


def _habit(games: Rulebook, habit: Habit) -> str:
    made, best, held, up = habit.habit.split("/")
    what = tr("Taking insurance")
    if held:
        kind, number = held.split()
        hand = tr("a pair of aces") if held == "pair 1" else tr(_HELD[kind], total=number)
        card = tr("an ace") if up == "1" else up
        what = tr(_DOING[made], hand=hand, card=card, move=mid_sentence(move_name(best)))
    return tr(
        "- {habit} in {game}: {times}, {cost} bets",
        habit=what,
        game=games[habit.game].title,
        times=count(habit.times, "time"),
        cost=figure(habit.cost / MILLIONTHS, 2),
    )


def skill(games: Rulebook, record: Skill, habits: Sequence[Habit]) -> str:
    run = trn("{n} decision since the last hint", "{n} decisions since the last hint", 0)
    if record.run_decisions:
        rate = figure(100 * record.run_cost / MILLIONTHS / record.run_decisions, 2)
        run = trn(
            "{n} decision since the last hint, giving away {rate} bets in 100 decisions",
            "{n} decisions since the last hint, giving away {rate} bets in 100 decisions",
            record.run_decisions,
            rate=rate,
        )
    ranked = tr("Ranked from {decisions}.", decisions=RANKED_FROM)
    return lines(
        accuracy(record),
        run if record.run_decisions >= RANKED_FROM else f"{run}. {ranked}",
        tr("Costliest habits:") if habits else "",
        *(_habit(games, habit) for habit in habits),
    )


def accuracy(record: Skill) -> str:
    share = percent(1 - record.mistakes / record.decisions, 1)
    return trn(
        "Accuracy **{share}** of {n} decision",
        "Accuracy **{share}** of {n} decisions",
        record.decisions,
        share=share,
    )
