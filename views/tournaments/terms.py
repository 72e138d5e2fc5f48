"""A tournament's name and terms, in words."""

from collections.abc import Iterator

import discord

from casino.calendar import DAY, HOUR
from casino.tournaments import terms as rules
from casino.tournaments.arena_event import last_round_to_join
from games.round import Limits
from games.rulebook import Rulebook
from storage.events.leagues import League
from storage.events.tournaments import Betting, Format, Scoring, Terms
from views.text import chips, count, dotted, inert, lines, plain, span, when

FORMATS = {
    Format.OPEN: "Open",
    Format.LIVE: "Live",
    Format.FINAL: "Open with a final",
    Format.ARENA: "Arena",
}
SCORINGS = {Scoring.CHIPS: "Chips", Scoring.SKILL: "Skill"}
BETTINGS = {Betting.SEALED: "Sealed", Betting.OPEN: "Open"}

_LONGEST = rules.LONGEST_NAME + 15


def full_name(terms: Terms) -> str:
    if terms.championship:
        return f"{terms.name} Championship"
    return f"{terms.name} {terms.number}" if terms.number else terms.name


def plain_name(terms: Terms) -> str:
    return plain(full_name(terms), _LONGEST)


def title(terms: Terms) -> str:
    return f"**{inert(full_name(terms), _LONGEST)}**"


def heading(embed: discord.Embed, terms: Terms) -> discord.Embed:
    return embed.set_author(name=f"🏆 {plain_name(terms)}")


def length(seconds: int) -> str:
    parts = (
        (seconds // DAY, "day"),
        (seconds % DAY // HOUR, "hour"),
        (seconds % HOUR // 60, "minute"),
    )
    return " ".join(count(number, unit) for number, unit in parts if number)


def start(terms: Terms) -> str:
    at = f"{when(terms.start, 'F')} ({when(terms.start)})" if terms.start else "when a host says"
    return f"Starts {at}{', or when full' if rules.starts_when_full(terms) else ''}."


def _how_it_is_played(terms: Terms, *, waits_for_all: bool) -> Iterator[str]:
    rounds, cuts = count(terms.rounds, "round"), ", ".join(map(str, terms.cuts))
    if terms.scoring == Scoring.SKILL:
        yield (
            f"{rounds} at a fixed stake. Whoever gives away least against the best moves wins, "
            "and the quicker if that ties."
        )
    else:
        yield (
            f"{rounds} with a stack of {chips(terms.stack)}, at bets of "
            f"{span(Limits(terms.min_bet, terms.max_bet))}. The highest stack wins."
        )
    if terms.has_open_play:
        yield (
            f"Play when you like, over {length(terms.length)}. An unplayed round costs "
            f"{chips(terms.min_bet)}, and a prize needs {terms.rounds_for_a_prize} played."
        )
    if terms.format == Format.ARENA:
        yield "Everyone plays the same cards at once."
        late = (
            f"Latecomers may join up to round {last_round_to_join(terms)}, and pay for those "
            "missed."
        )
        yield "" if terms.championship else late
        yield f"The bottom quarter leaves after round {cuts}." if cuts else ""
    if terms.has_final:
        yield f"The top {terms.finalists} then play {terms.final_rounds} live, on fresh stacks."
        yield f"The final starts {when(terms.final_start, 'F')}." if terms.final_start else ""
    if terms.sealed:
        yield "It is sealed: nobody sees the standings until open play ends."
    if terms.betting == Betting.OPEN:
        yield "At the live table, bets are made in turn, and each player has one secret bet."
    elif terms.has_final or terms.format == Format.LIVE:
        yield "Live bets are sealed, and the minimum is bet for anyone absent."
    if terms.format not in (Format.OPEN, Format.ARENA) and cuts:
        yield f"The shortest stack leaves after round {cuts}."
    if terms.format != Format.OPEN and not waits_for_all:
        yield "Nobody waits for the absent, and a prize needs you to act in half the rounds."


def described(games: Rulebook, terms: Terms, *, waits_for_all: bool = False) -> str:
    told = [
        f"**{games[terms.game].title}** · {FORMATS[Format(terms.format)].lower()}",
        *_how_it_is_played(terms, waits_for_all=waits_for_all),
    ]
    extras = dotted(
        f"Buy-in **{chips(terms.buy_in)}**"
        if terms.buy_in
        else "For the top of the league"
        if terms.championship
        else "Free to enter",
        f"less a rake of {terms.rake}%" if terms.rake and terms.buy_in else "",
        "one re-entry" if terms.re_entry else "",
        f"for <@&{terms.required_role}>" if terms.required_role else "",
        f"the champion gets <@&{terms.champion_role}>" if terms.champion_role else "",
        f"accounts over {count(terms.account_age, 'day')} old" if terms.account_age else "",
        f"members of over {count(terms.member_age, 'day')}" if terms.member_age else "",
        "every week" if terms.weekly else "every month" if terms.monthly else "",
    )
    return lines(*told, extras)


def what_it_counts_for(terms: Terms, league: League | None) -> str:
    if league and terms.championship:
        return f"Its winner is the champion of **{inert(league.name, _LONGEST)}**."
    if not terms.long_enough:
        return (
            f"It gives no title or league points, which need {count(terms.title_rounds, 'round')}."
        )
    needs = f", if {terms.title_qualifiers} qualify" if terms.title_qualifiers > 1 else ""
    if league:
        return f"It counts for a title and for **{inert(league.name, _LONGEST)}**{needs}."
    return f"It counts for a title{needs}."


def cautions(terms: Terms) -> str:
    """For its host."""
    return lines(
        "⚠️ It is not sealed, so late players will know the score to beat."
        if terms.has_open_play and not terms.sealed
        else "",
        f"It starts as soon as {rules.cap(terms)} have entered, even before its time."
        if rules.starts_when_full(terms)
        else "",
    )
