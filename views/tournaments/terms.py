"""A tournament's name and terms, in words."""

from collections.abc import Iterator

import discord

from casino.calendar import DAY, HOUR
from casino.language import marktr, tr, trn
from casino.tournaments import terms as rules
from casino.tournaments.formats import first_stage, stages_of
from casino.tournaments.stages import Stage
from games.round import Limits
from games.rulebook import Rulebook
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Betting, Format, Scoring, Terms, Tournament
from views.text import (
    chips,
    count,
    dotted,
    inert,
    lines,
    mid_sentence,
    plain,
    sentences,
    span,
    subhead,
    when,
)
from views.tournaments import team_race
from views.tournaments.boxes import stated

FORMATS: dict[str, str] = {
    Format.OPEN: marktr("Open"),
    Format.LIVE: marktr("Live"),
    Format.FINAL: marktr("Open with a final"),
    Format.ARENA: marktr("Arena"),
}
SCORINGS = {Scoring.CHIPS: marktr("Chips"), Scoring.SKILL: marktr("Skill")}
BETTINGS = {Betting.SEALED: marktr("Sealed"), Betting.OPEN: marktr("Open, in turn")}

LONGEST_TITLE = rules.LONGEST_NAME + 15


def full_name(terms: Terms) -> str:
    if terms.championship:
        return tr("{name} Championship", name=terms.name)
    return f"{terms.name} {terms.number}" if terms.number else terms.name


def plain_name(terms: Terms, most: int = LONGEST_TITLE) -> str:
    return plain(full_name(terms), most)


def title(terms: Terms, most: int = LONGEST_TITLE) -> str:
    return f"**{inert(full_name(terms), most)}**"


def heading(embed: discord.Embed, terms: Terms) -> discord.Embed:
    return embed.set_author(name=f"🏆 {plain_name(terms)}")


def length(seconds: int) -> str:
    parts = (
        (seconds // DAY, "day"),
        (seconds % DAY // HOUR, "hour"),
        (seconds % HOUR // 60, "minute"),
    )
    return " ".join(count(number, unit) for number, unit in parts if number)


def start(terms: Terms) -> tuple[str, str]:
    """A headline, and what there is to add."""
    or_sooner = ""
    if rules.starts_when_full(terms):
        or_sooner = trn(
            "Or as soon as {n} has entered.",
            "Or as soon as {n} have entered.",
            rules.cap(terms) or 0,
        )
    if not terms.start:
        return tr("Starts when a host says"), or_sooner
    return tr("Starts {time}", time=when(terms.start)), lines(when(terms.start, "F"), or_sooner)


def _first_rounds(terms: Terms) -> str:
    first = first_stage(terms)
    if first.scoring.fixed_stake:
        return trn("{n} round at a fixed stake.", "{n} rounds at a fixed stake.", first.rounds)
    return trn(
        "{n} round with a stack of {stack}, at bets of {limits}.",
        "{n} rounds with a stack of {stack}, at bets of {limits}.",
        first.rounds,
        stack=chips(terms.stack),
        limits=span(Limits(terms.min_bet, terms.max_bet)),
    )


def _who_goes_on(stage: Stage) -> str:
    return trn(
        "The top {finalists} then play {n} round live, on fresh stacks.",
        "The top {finalists} then play {n} rounds live, on fresh stacks.",
        stage.rounds,
        finalists=stage.places,
    )


def how_it_is_won(terms: Terms) -> str:
    first, *later = stages_of(terms)
    by_skill = first.scoring.fixed_stake
    if by_skill and not later:
        winner = tr(
            "Whoever gives away least against the best moves wins, and the quicker if that ties."
        )
        return sentences(_first_rounds(terms), winner)
    return sentences(
        _first_rounds(terms),
        tr("The best moves rank first, and the quicker if that ties.") if by_skill else "",
        *map(_who_goes_on, later),
        tr("The highest stack wins."),
    )


def _outline(terms: Terms, stage: Stage) -> Iterator[str]:
    if stage.start:
        yield tr("The final starts {time}.", time=when(stage.start, "F"))
    if not stage.at_a_table:
        yield tr(
            "Play when you like, over {length}. An unplayed round costs {amount}, and a "
            "prize needs {rounds} played.",
            length=length(stage.length),
            amount=chips(terms.min_bet),
            rounds=stage.rounds_for_a_prize,
        )
    if stage.dealing:
        yield tr("Everyone plays the same cards at once.")
        if not (stage.places or terms.championship):
            yield tr(
                "Latecomers may join up to round {number}, and pay for those missed.",
                number=stage.last_round_to_join,
            )
        if stage.cuts:
            yield tr("The bottom quarter leaves after round {numbers}.", numbers=_cuts(stage))


def _small_print(stage: Stage) -> Iterator[str]:
    if stage.sealed:
        yield tr("It is sealed: nobody sees the standings until open play ends.")
    if stage.at_a_table and not stage.dealing:
        yield (
            tr("At the live table, bets are made in turn, and each player has one secret bet.")
            if stage.bets_in_turn
            else tr("Live bets are sealed, and the minimum is bet for anyone absent.")
        )
        if stage.cuts:
            yield tr("The shortest stack leaves after round {numbers}.", numbers=_cuts(stage))


def _cuts(stage: Stage) -> str:
    return ", ".join(map(str, stage.cuts))


def _how_it_is_played(terms: Terms, event: Tournament | None) -> Iterator[str]:
    stages = stages_of(terms)
    waits_for_all, old_rules = (event.waits_for_all, event.old_rules) if event else (0, 0)
    yield how_it_is_won(terms)
    for stage in stages:
        yield from _outline(terms, stage)
    for stage in stages:
        yield from _small_print(stage)
    judged = stages if old_rules else stages[:1]
    if any(stage.at_a_table for stage in judged) and not waits_for_all:
        yield tr("Nobody waits for the absent, and a prize needs you to act in half the rounds.")
    if len(stages) > 1 and not old_rules:
        yield tr("A finalist who misses the final ranks behind those who play it.")


def game_and_format(games: Rulebook, terms: Terms) -> str:
    return dotted(f"**{games[terms.game].title}**", mid_sentence(tr(FORMATS[terms.format])))


def entry(terms: Terms) -> str:
    free = tr("For the top of the league") if terms.championship else tr("Free to enter")
    account, member = terms.account_age, terms.member_age
    conditions = dotted(
        tr("Buy-in **{amount}**", amount=chips(terms.buy_in)) if terms.buy_in else free,
        tr("less a rake of {rake}%", rake=terms.rake) if terms.rake and terms.buy_in else "",
        tr("one re-entry") if first_stage(terms).re_entry else "",
        trn("accounts over {n} day old", "accounts over {n} days old", account) if account else "",
        trn("members of over {n} day", "members of over {n} days", member) if member else "",
        tr("every week") if terms.weekly else tr("every month") if terms.monthly else "",
    )
    roles = {"required_role": terms.required_role, "champion_role": terms.champion_role}
    return lines(
        conditions,
        *(stated(term, f"<@&{id}>") for term, id in roles.items() if id),
        stated("teams", team_race.names(terms.teams)) if terms.teams else "",
    )


def house_prize(terms: Terms) -> str:
    if not terms.house_prize:
        return ""
    amount = chips(terms.house_prize)
    if terms.repeats:
        return tr("The house adds **{amount}** to the prizes, every time.", amount=amount)
    return tr("The house adds **{amount}** to the prizes.", amount=amount)


def shares(terms: Terms) -> str:
    """As a host types them, in any language."""
    return f"top {terms.paid_percent}%" if terms.paid_percent else "/".join(map(str, terms.split))


def split(terms: Terms) -> str:
    if not (terms.buy_in or terms.house_prize):
        return ""
    if terms.paid_percent:
        return tr("Prizes go to the top {percent}% of qualifiers.", percent=terms.paid_percent)
    return tr("Prizes are split {shares}.", shares=shares(terms))


def _how_places_are_paid(terms: Terms) -> str:
    if not (terms.paid_percent and split(terms)):
        return ""
    return tr(
        "They share half of the pool equally. Of the other half, second place gets half as much "
        "as first, third a third, and so on."
    )


def in_full(
    games: Rulebook, terms: Terms, league: League | None, event: Tournament | None = None
) -> list[str]:
    """In parts, between which a page may end."""
    return [
        lines(subhead(tr("How it is played")), game_and_format(games, terms)),
        *_how_it_is_played(terms, event),
        tr("Its stacks never touch your own balance."),
        *team_race.rules(terms),
        lines(
            subhead(tr("Entry and prizes")),
            entry(terms),
            house_prize(terms),
            sentences(split(terms), _how_places_are_paid(terms)),
            what_it_counts_for(terms, league),
        ),
    ]


def too_short(terms: Terms) -> str:
    return trn(
        "Titles and league points need {n} round or more.",
        "Titles and league points need {n} rounds or more.",
        terms.title_rounds,
    )


def too_small(qualifiers: int) -> str:
    return trn(
        "Titles and league points need {n} qualifier or more.",
        "Titles and league points need {n} qualifiers or more.",
        qualifiers,
    )


def _why_it_cannot_count(terms: Terms) -> str:
    if rules.has_too_few_rounds(terms):
        return too_short(terms)
    return too_small(terms.title_qualifiers) if rules.has_too_few_seats(terms) else ""


def will_not_count(terms: Terms) -> str:
    """For its host, who can still change it."""
    why = _why_it_cannot_count(terms)
    return sentences(tr("⚠️ **It will not count.**"), why) if why else ""


def what_it_counts_for(terms: Terms, league: League | None) -> str:
    called = f"**{inert(league.name, LONGEST_TITLE)}**" if league else ""
    needed = terms.title_qualifiers
    if league and terms.championship:
        return tr("Its winner is the champion of {league}.", league=called)
    if why := _why_it_cannot_count(terms):
        return why
    if needed == 1:
        return (
            tr("It counts for a title and for {league}.", league=called)
            if league
            else tr("It counts for a title.")
        )
    if league:
        return trn(
            "It counts for a title and for {league}, if {n} qualifies.",
            "It counts for a title and for {league}, if {n} qualify.",
            needed,
            league=called,
        )
    return trn(
        "It counts for a title, if {n} qualifies.", "It counts for a title, if {n} qualify.", needed
    )


def caution(terms: Terms) -> str:
    """For its host."""
    first = first_stage(terms)
    if first.at_a_table or first.sealed:
        return ""
    return tr("⚠️ It is not sealed, so late players will know the score to beat.")
