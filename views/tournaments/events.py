"""A tournament's announcement and standings."""

from collections.abc import Sequence

from casino.language import figure, marktr, tr, trn
from casino.tournaments import formats, latecomers
from casino.tournaments import terms as rules
from casino.tournaments.ending import Why, next_stage_starts
from casino.tournaments.prizes import has_played_enough, rounds_needed
from casino.tournaments.results import places
from casino.tournaments.signup.lookup import Standings
from games.chips import Chips
from games.rulebook import Rulebook
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament
from views.navigation import home
from views.scores import score as score_text
from views.screen import FELT, GREY, Button, Screen, page
from views.text import and_more, chips, count, dotted, lines, medal, name, sentences, subhead, when
from views.tournaments import buttons, series
from views.tournaments.fitting import Spare, apart, one_line, trimmed
from views.tournaments.notices import mentions
from views.tournaments.terms import (
    entry,
    game_and_format,
    heading,
    how_it_is_won,
    plain_name,
    start,
    title,
    too_short,
    too_small,
    what_it_counts_for,
)

PAGE = 10
LEADERS = 5
_LONGEST_NAME, _AMONG_OTHERS = 32, 14

_WHY: dict[str, str] = {
    Why.CANCELLED: marktr("Cancelled by a host."),
    Why.TOO_FEW: marktr("Too few entered."),
    Why.NOBODY_QUALIFIED: marktr("Nobody played enough rounds for a prize."),
    Why.CHANNEL_LOST: marktr("I could no longer post in its channel."),
}
_STATUSES: dict[str, str] = {
    Status.WAITING: marktr("waiting"),
    Status.OPEN: marktr("open"),
    Status.LIVE: marktr("live"),
    Status.DONE: marktr("done"),
    Status.REFUNDED: marktr("refunded"),
}


def state(event: Tournament) -> tuple[str, str]:
    """A headline, and what there is to add."""
    if event.closed_at and next_stage_starts(event) > event.closed_at:
        final = tr("The final starts {time}", time=when(next_stage_starts(event)))
        return final, tr("There is no more play until the final.")
    if event.closed_at:
        asking = tr("I am asking Discord whether the leaders are still in the server.")
        return tr("Play is over"), asking
    match event.status:
        case Status.WAITING:
            return start(event.terms)
        case Status.OPEN:
            following = formats.next_stage(event)
            return tr("Open play ends {time}", time=when(event.ends_at)), sentences(
                tr("Play until {time}.", time=when(event.ends_at, "f")),
                tr("The final starts then.") if following and not following.start else "",
            )
        case Status.LIVE:
            number, rounds = event.played + 1, formats.stage_of(event).rounds
            live = tr("Live: round {number} of {rounds}", number=number, rounds=rounds)
            takes_more = latecomers.are_taken(event) and not event.terms.championship
            return live, tr("Latecomers can still join.") if takes_more else ""
        case Status.DONE:
            return tr("Finished {time}", time=when(event.ends_at)), ""
    refund = tr("Any buy-ins went back.") if event.terms.buy_in else ""
    return tr("Called off"), lines(sentences(tr(_WHY[event.why]), refund), series.paused(event))


def state_of(event: Tournament) -> str:
    headline, more = state(event)
    return lines(subhead(headline), more)


def _has_missed_the_final(event: Tournament, entrant: Entrant) -> bool:
    """For good. Their stack was then played for them, and means nothing."""
    is_past = event.over or event.closed_at or entrant.stage_number < event.stage_number
    return entrant.missed_the_stage and bool(is_past)


def _progress(event: Tournament, entrant: Entrant) -> str:
    stage, needed = formats.stage_reached(event, entrant), rounds_needed(event, entrant)
    was_left_behind = entrant.stage_number < event.stage_number
    if stage.at_a_table:
        return dotted(
            tr("out in round {number}", number=entrant.out_after) if entrant.out_after else "",
            trn("missed {n} round", "missed {n} rounds", entrant.missed) if needed else "",
            tr("in the arena") if was_left_behind and stage.dealing else "",
        )
    played = f"{entrant.played}/{stage.rounds}"
    if needed:
        playing = event.status == Status.OPEN and not event.closed_at
        more = trn("needs {n} more", "needs {n} more", needed)
        return f"{played}, {more if playing else tr('too few')}"
    if was_left_behind:
        return tr("in open play")
    return "" if entrant.prize else played


def standing(event: Tournament, rank: int, entrant: Entrant, who: str) -> str:
    if entrant.withdrawn or event.status in (Status.WAITING, Status.REFUNDED):
        kept = tr("{amount} not recovered", amount=chips(entrant.prize)) if entrant.prize else ""
        out = tr("disqualified") if entrant.disqualified else tr("withdrawn")
        return dotted(who, out if entrant.withdrawn else "", kept)
    place = medal(rank) if has_played_enough(event, entrant) else f"`{rank:>2}`"
    play = dotted(_score(event, entrant), _progress(event, entrant))
    return dotted(
        f"{place if rank else '–'} {who}",
        tr("missed the final") if _has_missed_the_final(event, entrant) else play,
        tr("prize **{amount}**", amount=chips(entrant.prize)) if entrant.prize else "",
        count(entrant.points, "point") if entrant.points else "",
    )


def _score(event: Tournament, entrant: Entrant) -> str:
    return score_text(formats.stage_reached(event, entrant).scoring.of(entrant))


def own_standing(games: Rulebook, event: Tournament, rank: int, entrant: Entrant) -> str:
    if entrant.withdrawn or event.status in (Status.WAITING, Status.REFUNDED):
        return ""
    needed, terms, score = rounds_needed(event, entrant), event.terms, _score(event, entrant)
    if _has_missed_the_final(event, entrant):
        return tr("You are number **{rank}**, having missed the final.", rank=figure(rank))
    if entrant.missed_the_stage and entrant.still_in:
        return trn(
            "You have {score}. Act in **{n} more round**, or you rank behind those who play.",
            "You have {score}. Act in **{n} more rounds**, or you rank behind those who play.",
            needed,
            score=score,
        )
    if has_played_enough(event, entrant):
        return (
            tr("You are number **{rank}**, with {score}.", rank=figure(rank), score=score)
            if rank
            else tr("You have {score}.", score=score)
        )
    if (
        event.status == Status.LIVE
        and entrant.still_in
        and entrant.stage_number == event.stage_number
    ):
        return trn(
            "You have {score}. A prize needs you to act in **{n} more round**.",
            "You have {score}. A prize needs you to act in **{n} more rounds**.",
            needed,
            score=score,
        )
    broke = entrant.stack.worth < rules.least(terms, games[terms.game])
    if event.status != Status.OPEN or event.closed_at:
        return tr("You played too few rounds for a prize.")
    if broke and formats.stage_of(event).re_entry and entrant.entries == 1:
        return tr("Your stack has run out too soon for a prize. Join again to use your re-entry.")
    if broke:
        return tr("Your stack has run out too soon, so no prize is possible.")
    return trn(
        "You have {score}, and need **{n} more round** for a prize.",
        "You have {score}, and need **{n} more rounds** for a prize.",
        needed,
        score=score,
    )


def sealed(event: Tournament) -> list[str]:
    """What stands in for its rows while they are secret."""
    is_secret = formats.is_sealed(event) and event.status == Status.OPEN
    return [tr("🔒 The standings are sealed until open play ends.")] if is_secret else []


def row(event: Tournament, rank: int, entrant: Entrant, *, marked: bool = False) -> str:
    def line(letters: int) -> str:
        who = name(entrant.player.name, letters)
        if marked:
            return f"{standing(event, rank, entrant, f'**{who}**')} 👈"
        return standing(event, rank, entrant, who)

    return one_line(line, _LONGEST_NAME)


def prize_money(event: Tournament) -> Chips:
    """Of an event that is yet to pay."""
    return event.pool.balance - event.terms.rake_on(event.pool.balance) + event.terms.house_prize


def pool(found: Standings) -> str:
    event, cap = found.event, rules.cap(found.event.terms)
    money = found.prizes_paid if event.over else prize_money(event)
    entered = trn("{n} entered", "{n} entered", found.entered)
    if cap and buttons.is_joinable(event):
        entered = trn(
            "{n} of {places} entered", "{n} of {places} entered", found.entered, places=figure(cap)
        )
    waiting = trn("{n} waiting", "{n} waiting", found.waiting) if found.waiting else ""
    prizes = tr("Pool {amount}", amount=f"**{chips(money)}**") if money else ""
    return dotted(prizes, entered, waiting)


def why_not_counted(found: Standings) -> str:
    """Why a finished event gave no title."""
    event = found.event
    if event.status != Status.DONE:
        return ""
    if event.counts:
        is_shared = places.too_many_share_first(event, [entrant for _, entrant in found.rows])
        return tr("A first place that more than two share gives no title.") if is_shared else ""
    if places.has_enough_qualifiers(event) or rules.has_too_few_rounds(event.terms):
        return too_short(event.terms)
    needed = places.qualifiers_needed(event)
    # After a correction, the points of a league that has closed stand.
    if event.terms.championship or any(entrant.points for _, entrant in found.rows):
        return trn(
            "A title needs {n} qualifier or more.", "A title needs {n} qualifiers or more.", needed
        )
    return too_small(needed)


def _field(found: Standings) -> list[str]:
    """Who has entered, or who leads."""
    if found.event.status not in (Status.WAITING, Status.REFUNDED):
        return sealed(found.event) or [row(found.event, *one) for one in found.rows[:LEADERS]]
    names = [name(one.player.name, _AMONG_OTHERS) for _, one in found.rows if not one.withdrawn]
    unnamed = [""] * (found.entered - len(names))
    return [and_more(names + unnamed, min(len(names), LEADERS))] if names else []


def card(
    games: Rulebook,
    found: Standings,
    rows: Sequence[Sequence[Button]],
    *,
    lead: str = "",
    notes: Sequence[str] = (),
    private: bool = True,
) -> Screen:
    """An event at a glance. A `lead` is the headline in place of its state."""
    event, terms = found.event, found.event.terms
    headline, more = state(event)
    is_waiting = event.status == Status.WAITING
    is_ahead = is_waiting or buttons.is_joinable(event)  # of someone who is yet to play
    counts_for = what_it_counts_for(terms, found.league)
    is_in_the_notes = any(counts_for in note for note in notes)  # as a warning to its host
    text = (
        subhead(lead or headline),
        headline if lead else "",
        more,
        *notes,
        Spare(apart(game_and_format(games, terms))),
        Spare(how_it_is_won(terms)) if is_waiting else "",
        Spare(entry(terms)) if is_ahead else "",
        Spare(counts_for) if is_ahead and not is_in_the_notes else "",
        apart(pool(found)) if event.id else "",
        *map(Spare, _field(found)),
        Spare(why_not_counted(found)),
    )

    def draw(kept: str) -> Screen:
        embed = heading(page("", kept, GREY if event.over else FELT), terms)
        return Screen(embed, rows, private=private)

    return trimmed(draw, text)


def announcement(games: Rulebook, found: Standings) -> Screen:
    event = found.event
    taking_part = [
        *([buttons.join(event)] if buttons.is_joinable(event) else []),
        *series.join(event, priced=not buttons.is_joinable(event)),
        *([buttons.play(event)] if buttons.is_running(event) else []),
        *series.resume(event),
    ]
    reading = [buttons.standings(event), buttons.details(event), home()]
    return card(games, found, [taking_part, reading], private=False)


def call_to_table(found: Standings, user_ids: Sequence[int], role: int | None = None) -> Screen:
    event = found.event
    starting = tr("{event} is starting.", event=title(event.terms))
    if event.stage_number and not formats.next_stage(event):
        starting = tr("The final of {event} is starting.", event=title(event.terms))
    bet = "" if formats.stage_of(event).scoring.fixed_stake else tr("Place your bets.")
    return Screen(content=lines(sentences(starting, bet), mentions(user_ids, role)))


def choice(event: Tournament) -> str:
    return dotted(plain_name(event.terms), f"#{event.id}", tr(_STATUSES[event.status]))
