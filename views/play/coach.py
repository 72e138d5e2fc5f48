"""Odds, hints, reviews and skill."""

from collections.abc import Sequence
from importlib import resources

from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.play.coaching import RunAtStake
from casino.play.rounds import Dealt
from games import coach, odds
from games.coach import Advice, Decision
from games.round import Game, Move, Round
from games.rulebook import Rulebook
from games.twenty_one import INSURE
from storage.economy.skill import MILLIONTHS, RANKED_FROM, Habit, Skill
from storage.rounds import StoredRound
from views import routes
from views.play import moves
from views.play.deck import Deck
from views.play.twenty_one import total
from views.screen import Button, Screen, fits, notice, page
from views.text import chips, count, lines, money, plain_currency, signed

_MOST_REVIEWED = 30
_DOING = {"hit": "Hitting", "stand": "Standing on", "double": "Doubling", "split": "Splitting"}


def _move(move: Move) -> str:
    return f"Insure {chips(move.amount)}" if move.amount else moves.name(move)


def _position(deck: Deck, advice: Advice, cards: bool = True) -> str:
    held = "".join(map(deck.card, advice.hand.cards)) if cards else ""
    return f"{held} {total(advice.hand, final=False)} against {deck.card(advice.up_card)}".strip()


def odds_page(game: Game) -> Screen:
    if not odds.analysed(game):
        return notice(f"The odds of {game.title} have not been worked out for its present rules.")
    told = []
    for label, back, wins in odds.returns(game.name):
        chance = "" if wins is None else f" · wins {wins:.2%}"
        told += [f"**{label}** returns **{back:.4%}**", f"House edge {1 - back:.4%}{chance}"]
    how = "with the fee counted" if game.fee_percent else "for each opening bet, with the best play"
    embed = page(f"{game.title}: the odds", lines(*told))
    embed.set_footer(text=f"Computed exactly for these rules, {how}. Over time, the house wins.")
    if not coach.coaches(game):
        return Screen(embed, private=True)
    name = f"{game.name}.png"
    embed.description = lines(*told, "The chart is for your first cards. **Hint** counts them all.")
    chart = (resources.files("views") / "assets" / "charts" / name).read_bytes()
    return Screen(embed.set_image(url=f"attachment://{name}"), private=True, file=(name, chart))


def hint_button(rules: HouseRules, play: Round, owner: int, round_id: int) -> list[Button]:
    offered = rules.hints and coach.coaches(type(play))
    return [Button("Hint", routes.Hint(round_id).id(owner))] if offered else []


def review_button(dealt: Dealt | None, owner: int) -> list[Button]:
    if dealt and dealt.play and dealt.play.log and coach.coaches(type(dealt.play)):
        return [Button("Review", routes.Review(dealt.stored.id).id(owner))]
    return []


def hint(deck: Deck, advice: Advice, currency: str = "chips") -> Screen:
    def worth(move: Move) -> str:
        dear = "" if move in advice.open_to else ", which you cannot afford"
        return f"{_move(move)} **{signed(round(advice.values[move] * advice.bet))}**{dear}"

    ranked = sorted(advice.values, key=advice.values.__getitem__, reverse=True)
    embed = page(f"💡 {_move(advice.best)}", lines(_position(deck, advice), *map(worth, ranked)))
    what = (
        "the insurance alone wins"
        if INSURE in advice.values
        else "the hand wins, with best play after"
    )
    unit = plain_currency(currency)
    embed.set_footer(text=f"In {unit}: what {what}, on average. Your skill run starts again.")
    return Screen(embed, private=True)


def ask_hint(owner: int, round_id: int, run: RunAtStake) -> Screen:
    text = f"A hint ends your run of **{run.decisions:,}** decisions on the skill leaderboard."
    button = Button("Hint anyway", routes.Hint(round_id, "sure").id(owner), ButtonStyle.danger)
    return Screen(content=text, rows=[[button]], private=True)


def review(
    deck: Deck, stored: StoredRound, made: Sequence[Decision], currency: str = "chips"
) -> Screen:
    def verdict(one: Decision) -> str:
        where = _position(deck, one.advice, cards=len(made) <= 8)
        move, best = _move(one.move), _move(one.advice.best)
        if not one.advice.cost(one.move):
            return f"✅ {where}: {move}"
        if not one.cost:
            return f"✅ {where}: {move}, as the chart says. These cards just favour {best}."
        cost = money(max(round(one.cost * one.advice.bet), 1), currency)
        return f"❌ {where}: {move}. **{best}** was better by {cost} on average"

    lost = round(sum(one.cost * one.advice.bet for one in made))
    mistakes = [one for one in made if one.cost]
    shown = made if len(made) <= _MOST_REVIEWED else mistakes[:_MOST_REVIEWED]
    given = f"{chips(lost)} {plain_currency(currency)}"
    summary = f"{count(len(mistakes), 'mistake')} gave away {given} on average."
    told = list(map(verdict, shown))
    while not fits(lines(*told)):  # with a currency of several emoji
        told.pop()
    embed = page(f"Review of round {stored.id}", lines(*told))
    return Screen(embed.set_footer(text=summary if mistakes else "Perfectly played."), private=True)


def _habit(games: Rulebook, habit: Habit) -> str:
    made, best, held, up = habit.habit.split("/")
    what = "Taking insurance"
    if held:
        what = f"{_DOING[made]} {held} against {'an ace' if up == '1' else up} (best: {best})"
    cost = f"{habit.cost / MILLIONTHS:,.2f} bets"
    return f"- {what} in {games[habit.game].title}: {count(habit.times, 'time')}, {cost}"


def skill(games: Rulebook, record: Skill, habits: Sequence[Habit]) -> str:
    run = f"{count(record.run_decisions, 'decision')} since the last hint"
    if record.run_decisions:
        rate = 100 * record.run_cost / MILLIONTHS / record.run_decisions
        run += f", giving away {rate:,.2f} bets in 100 decisions"
    accuracy = 1 - record.mistakes / record.decisions
    return lines(
        f"Accuracy **{accuracy:.1%}** of {count(record.decisions, 'decision')}",
        run + ("" if record.run_decisions >= RANKED_FROM else f". Ranked from {RANKED_FROM}."),
        "Costliest habits:" if habits else "",
        *(_habit(games, habit) for habit in habits),
    )
