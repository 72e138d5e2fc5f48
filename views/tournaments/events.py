"""A tournament's announcement and standings."""

from collections.abc import Sequence

from discord import ButtonStyle

from casino.language import figure, marktr, tr, trc, trn
from casino.tournaments import formats, latecomers
from casino.tournaments import terms as rules
from casino.tournaments.ending import Why, next_stage_starts
from casino.tournaments.entrants import Standings
from casino.tournaments.prizes import ran_long_enough, rounds_needed
from games.rulebook import Rulebook
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament
from views import routes
from views.scores import score as score_text
from views.screen import (
    FELT,
    GOLD,
    GREY,
    Button,
    Screen,
    notice,
    numbered_pager,
    page,
)
from views.text import (
    chips,
    count,
    dotted,
    lines,
    medal,
    name,
    sentences,
    when,
)
from views.tournaments.terms import (
    described,
    heading,
    plain_name,
    start,
    title,
    too_short,
    what_it_counts_for,
)

PAGE = 10

_WHY: dict[str, str] = {
    Why.CANCELLED: marktr("Cancelled by a host."),
    Why.TOO_FEW: marktr("Called off: too few entered."),
    Why.NOBODY_QUALIFIED: marktr("Nobody played enough rounds for a prize."),
    Why.CHANNEL_LOST: marktr("Called off: I could no longer post in its channel."),
}


_STATUSES: dict[str, str] = {
    Status.WAITING: marktr("waiting"),
    Status.OPEN: marktr("open"),
    Status.LIVE: marktr("live"),
    Status.DONE: marktr("done"),
    Status.REFUNDED: marktr("refunded"),
}


def _joinable(event: Tournament) -> bool:
    early = event.status in (Status.WAITING, Status.OPEN) or latecomers.are_taken(event)
    return early and not event.terms.championship


def state_of(event: Tournament) -> str:
    if event.closed_at and next_stage_starts(event) > event.closed_at:
        return tr(
            "Play is over until the final, which starts {time}.",
            time=when(next_stage_starts(event)),
        )
    if event.closed_at:
        return tr("Play is over. I am asking Discord whether the leaders are still in the server.")
    match event.status:
        case Status.WAITING:
            return start(event.terms)
        case Status.OPEN:
            following = formats.next_stage(event)
            follows_at_once = following and not following.start
            time = f"{when(event.ends_at, 'f')} ({when(event.ends_at)})"
            return sentences(
                tr("Play until {time}.", time=time),
                tr("The final starts then.") if follows_at_once else "",
            )
        case Status.LIVE:
            stage = formats.stage_of(event)
            number, rounds = event.played + 1, stage.rounds
            where = (
                tr("In the arena: round {number} of {rounds}.", number=number, rounds=rounds)
                if stage.dealing
                else tr("At the table: round {number} of {rounds}.", number=number, rounds=rounds)
            )
            return sentences(where, tr("Latecomers can still join.") if _joinable(event) else "")
        case Status.DONE:
            return tr("Finished {time}.", time=when(event.ends_at, "f"))
    return sentences(tr(_WHY[event.why]), tr("Any buy-ins went back."))


def standing(event: Tournament, rank: int, entrant: Entrant, who: str) -> str:
    if entrant.withdrawn or event.status in (Status.WAITING, Status.REFUNDED):
        kept = tr("{amount} not recovered", amount=chips(entrant.prize)) if entrant.prize else ""
        return dotted(who, tr("withdrawn") if entrant.withdrawn else "", kept)
    stage, needed = formats.stage_reached(event, entrant), rounds_needed(event, entrant)
    was_left_behind = entrant.stage_number < event.stage_number
    progress = f"{entrant.played}/{stage.rounds}"
    if stage.at_a_table:
        progress = dotted(
            tr("out in round {number}", number=entrant.out_after) if entrant.out_after else "",
            trn("missed {n} round", "missed {n} rounds", entrant.missed) if needed else "",
            tr("in the arena") if was_left_behind and stage.dealing else "",
        )
    elif needed:
        playing = event.status == Status.OPEN and not event.closed_at
        more = trn("needs {n} more", "needs {n} more", needed)
        progress = f"{progress}, {more if playing else tr('too few')}"
    elif was_left_behind:
        progress = tr("in open play")
    elif entrant.prize:
        progress = ""
    place = "–" if not rank else f"`{rank:>2}`" if needed else medal(rank)
    won = tr("wins **{amount}**", amount=chips(entrant.prize)) if entrant.prize else ""
    return dotted(
        f"{place} {who}",
        _score(event, entrant),
        progress,
        won,
        count(entrant.points, "point") if entrant.points else "",
    )


def _score(event: Tournament, entrant: Entrant) -> str:
    return score_text(formats.stage_reached(event, entrant).scoring.of(entrant))


def own_standing(games: Rulebook, event: Tournament, rank: int, entrant: Entrant) -> str:
    if entrant.withdrawn or event.status in (Status.WAITING, Status.REFUNDED):
        return ""
    needed, terms, score = rounds_needed(event, entrant), event.terms, _score(event, entrant)
    if not needed:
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


def _board(found: Standings, first: int = 0) -> str:
    if formats.is_sealed(found.event) and found.event.status == Status.OPEN:
        return tr("🔒 The standings are sealed until open play ends.")
    rows = found.rows[first : first + PAGE]
    return lines(*(standing(found.event, rank, one, name(one.player.name)) for rank, one in rows))


def _pool(found: Standings) -> str:
    event, cap = found.event, rules.cap(found.event.terms)
    pool = event.pool.balance - event.terms.rake_on(event.pool.balance) + event.terms.house_prize
    if event.over:
        pool = sum(entrant.prize for _, entrant in found.rows)
    entered = trn("{n} entered", "{n} entered", found.entered)
    if cap:
        entered = trn(
            "{n} of {places} entered", "{n} of {places} entered", found.entered, places=figure(cap)
        )
    waiting = trn("{n} waiting", "{n} waiting", found.waiting) if found.waiting else ""
    return dotted(tr("Pool {amount}", amount=chips(pool)) if pool else "", entered, waiting)


def why_not_counted(found: Standings) -> str:
    terms = found.event.terms
    if found.event.status != Status.DONE or found.event.counts:
        return ""
    if not ran_long_enough(found.event):
        return too_short(terms, over=True)
    return trn(
        "It gave no title or league points, which need {n} qualifier.",
        "It gave no title or league points, which need {n} qualifiers.",
        terms.title_qualifiers,
    )


def announcement(games: Rulebook, found: Standings) -> Screen:
    event, terms = found.event, found.event.terms
    prized = terms.buy_in or terms.house_prize
    text = lines(
        state_of(event),
        described(games, terms, waits_for_all=bool(event.waits_for_all)),
        why_not_counted(found) if event.over else what_it_counts_for(terms, found.league),
        tr("Prizes are split {shares}.", shares="/".join(map(str, terms.split))) if prized else "",
        f"### {_pool(found)}",
        _board(found),
    )
    embed = heading(page("", text, GREY if event.over else FELT), terms)
    embed.set_footer(
        text=tr("Tournament #{number}. Its stacks never touch your own balance.", number=event.id)
    )
    ref, label = f"#{event.id}", dotted(tr("Join"), chips(terms.buy_in) if terms.buy_in else "")
    joinable, running = (
        _joinable(event),
        event.status in (Status.OPEN, Status.LIVE),
    )
    buttons = [
        Button(label, routes.Join(ref, terms.buy_in).id(), ButtonStyle.success, joinable),
        Button(trc("button", "Play"), routes.Play(ref).id(), ButtonStyle.primary, running),
        Button(tr("Standings"), routes.Standings(ref).id()),
    ]
    return Screen(embed, [buttons[2:] if event.over or event.closed_at else buttons])


def standings(found: Standings, owner: int, number: int, games: Rulebook) -> Screen:
    event = found.event
    own = found.own or next((row for row in found.rows if row[1].player.user_id == owner), None)
    text = lines(state_of(event), f"### {_pool(found)}", _board(found, number * PAGE))
    embed = page("", f"{text}\n\n{own_standing(games, event, *own) if own else ''}".strip(), GOLD)
    turning = numbered_pager(
        number, PAGE, len(found.rows), lambda to: routes.StandingsPage(f"#{event.id}", to).id(owner)
    )
    return Screen(heading(embed, event.terms), [turning], private=True)


def call_to_table(found: Standings, user_ids: Sequence[int]) -> Screen:
    event = found.event
    starting = tr("{event} is starting.", event=title(event.terms))
    if event.stage_number and not formats.next_stage(event):
        starting = tr("The final of {event} is starting.", event=title(event.terms))
    mentions = " ".join(f"<@{id}>" for id in user_ids)
    bet = "" if formats.stage_of(event).scoring.fixed_stake else tr("Place your bets.")
    return Screen(content=sentences(mentions, starting, bet))


def listing(events: Sequence[Tournament]) -> Screen:
    if not events:
        return notice(tr("No tournament is on. Anyone with Manage Events can run `/host new`."))
    rows = [
        lines(
            tr(
                "{event} in {channel}",
                event=f"{title(event.terms)} `#{event.id}`",
                channel=f"<#{event.channel_id}>",
            ),
            state_of(event),
        )
        for event in events
    ]
    while len(lines(*rows)) > 4_000:
        rows.pop()
    return Screen(page(tr("Tournaments"), lines(*rows), GOLD), private=True)


def choice(event: Tournament) -> str:
    return dotted(plain_name(event.terms), f"#{event.id}", tr(_STATUSES[event.status]))
