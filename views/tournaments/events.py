"""A tournament's announcement, standings and podium, and what entrants and hosts are told."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from casino.economy.achievements import Achievement
from casino.house import Caller
from casino.tournaments import terms as rules
from casino.tournaments.arena_event import takes_latecomers
from casino.tournaments.early_end import WARNING_SECONDS
from casino.tournaments.entrants import EntrantChange, Standings, Waiting
from casino.tournaments.hosting import Draft
from casino.tournaments.pools import Why, final_starts
from casino.tournaments.prizes import rounds_needed
from games.rulebook import Rulebook
from storage.accounts import Account
from storage.events.tournaments import Entrant, Scoring, Stage, Tournament
from storage.rounds import Earned
from views import earned, routes
from views.screen import (
    FELT,
    GOLD,
    GREY,
    Button,
    Screen,
    confirm,
    notice,
    page,
    pager,
)
from views.text import (
    chips,
    count,
    dotted,
    given_away,
    lines,
    medal,
    name,
    when,
)
from views.tournaments.terms import (
    cautions,
    described,
    heading,
    plain_name,
    start,
    title,
    what_it_counts_for,
)

PAGE = 10

_WHY: dict[str, str] = {
    Why.CANCELLED: "Cancelled by a host.",
    Why.TOO_FEW: "Called off: too few entered.",
    Why.NOBODY_QUALIFIED: "Nobody played enough rounds for a prize.",
    Why.CHANNEL_LOST: "Called off: I could no longer post in its channel.",
}


def _joinable(event: Tournament) -> bool:
    early = event.stage in (Stage.WAITING, Stage.OPEN) or takes_latecomers(event)
    return early and not event.terms.championship


def _state(event: Tournament) -> str:
    if event.closed_at and final_starts(event) > event.closed_at:
        return f"Play is over until the final, which starts {when(final_starts(event))}."
    if event.closed_at:
        return "Play is over. I am asking Discord whether the leaders are still in the server."
    match event.stage:
        case Stage.WAITING:
            return start(event.terms)
        case Stage.OPEN:
            then = (
                " The final starts then."
                if event.terms.has_final and not event.terms.final_start
                else ""
            )
            return f"Play until {when(event.ends_at, 'f')} ({when(event.ends_at)}).{then}"
        case Stage.LIVE:
            where = "In the arena" if event.in_arena else "At the table"
            late = " Latecomers can still join." if _joinable(event) else ""
            return f"{where}: round {event.played + 1} of {event.table_rounds}.{late}"
        case Stage.DONE:
            return f"Finished {when(event.ends_at, 'f')}."
    return f"{_WHY[event.why]} Any buy-ins went back."


def _row(event: Tournament, rank: int, entrant: Entrant) -> str:
    who = name(entrant.player.name)
    if entrant.withdrawn or event.stage in (Stage.WAITING, Stage.REFUNDED):
        kept = f"{chips(entrant.prize)} not recovered" if entrant.prize else ""
        return dotted(who, "withdrawn" if entrant.withdrawn else "", kept)
    needed, progress = rounds_needed(event, entrant), f"{entrant.played}/{event.terms.rounds}"
    if entrant.finalist or not event.terms.has_open_play:
        progress = dotted(
            f"out in round {entrant.out_after}" if entrant.out_after else "",
            f"missed {count(entrant.missed, 'round')}" if needed else "",
            "in the arena" if not (entrant.finalist or event.in_arena) else "",
        )
    elif needed:
        playing = event.stage == Stage.OPEN and not event.closed_at
        progress += f", needs {needed} more" if playing else ", too few"
    elif event.table_id:
        progress = "in open play"
    elif entrant.prize:
        progress = ""
    place = "–" if not rank else f"`{rank:>2}`" if needed else medal(rank)
    won = f"wins **{chips(entrant.prize)}**" if entrant.prize else ""
    return dotted(
        f"{place} {who}",
        _score(event, entrant),
        progress,
        won,
        count(entrant.points, "point") if entrant.points else "",
    )


def _score(event: Tournament, entrant: Entrant) -> str:
    if event.terms.scoring == Scoring.SKILL and not entrant.finalist:
        return given_away(entrant.cost, entrant.millis)
    return chips(entrant.stack.worth)


def _own(games: Rulebook | None, event: Tournament, rank: int, entrant: Entrant) -> str:
    if entrant.withdrawn or event.stage in (Stage.WAITING, Stage.REFUNDED):
        return ""
    needed, terms, stack = rounds_needed(event, entrant), event.terms, _score(event, entrant)
    if not needed:
        return f"You are number **{rank:,}**, with {stack}." if rank else f"You have {stack}."
    if event.stage == Stage.LIVE and entrant.still_in and (entrant.finalist or event.in_arena):
        return f"You have {stack}. A prize needs you to act in **{count(needed, 'more round')}**."
    broke = games and entrant.stack.worth < rules.least(terms, games[terms.game])
    if event.stage != Stage.OPEN or event.closed_at:
        return "You played too few rounds for a prize."
    if broke and terms.re_entry and entrant.entries == 1:
        return "Your stack has run out too soon for a prize. Join again to use your re-entry."
    if broke:
        return "Your stack has run out too soon, so no prize is possible."
    return f"You have {stack}, and need **{count(needed, 'more round')}** for a prize."


def _board(found: Standings, first: int = 0) -> str:
    if found.event.sealed and found.event.stage == Stage.OPEN:
        return "🔒 The standings are sealed until open play ends."
    return lines(*(_row(found.event, *row) for row in found.rows[first : first + PAGE]))


def _pool(found: Standings) -> str:
    event, cap = found.event, rules.cap(found.event.terms)
    pool = event.pool.balance - event.terms.rake_on(event.pool.balance) + event.terms.house_prize
    if event.over:
        pool = sum(entrant.prize for _, entrant in found.rows)
    entered = f"{found.entered:,}{f' of {cap:,}' if cap else ''} entered"
    waiting = f"{found.waiting:,} waiting" if found.waiting else ""
    return dotted(f"Pool {chips(pool)}" if pool else "", entered, waiting)


def _counted(found: Standings) -> str:
    terms = found.event.terms
    if found.event.stage != Stage.DONE or found.event.counts:
        return ""
    if not found.event.ran_long_enough:
        return (
            f"It gave no title or league points, which need {count(terms.title_rounds, 'round')}."
        )
    return f"It gave no title or league points, which need {terms.title_qualifiers} qualifiers."


def announcement(games: Rulebook, found: Standings) -> Screen:
    event, terms = found.event, found.event.terms
    prized = terms.buy_in or terms.house_prize
    text = lines(
        _state(event),
        described(games, terms, waits_for_all=bool(event.waits_for_all)),
        _counted(found) if event.over else what_it_counts_for(terms, found.league),
        f"Prizes are split {'/'.join(map(str, terms.split))}." if prized else "",
        f"### {_pool(found)}",
        _board(found),
    )
    embed = heading(page("", text, GREY if event.over else FELT), terms)
    embed.set_footer(text=f"Tournament #{event.id}. Its stacks never touch your own balance.")
    ref, label = f"#{event.id}", dotted("Join", chips(terms.buy_in) if terms.buy_in else "")
    joinable, running = (
        _joinable(event),
        event.stage in (Stage.OPEN, Stage.LIVE),
    )
    buttons = [
        Button(label, routes.Join(ref, terms.buy_in).id(), ButtonStyle.success, joinable),
        Button("Play", routes.Play(ref).id(), ButtonStyle.primary, running),
        Button("Standings", routes.Standings(ref).id()),
    ]
    return Screen(embed, [buttons[2:] if event.over or event.closed_at else buttons])


def standings(found: Standings, owner: int, number: int, games: Rulebook | None = None) -> Screen:
    event = found.event
    own = found.own or next((row for row in found.rows if row[1].player.user_id == owner), None)
    text = lines(_state(event), f"### {_pool(found)}", _board(found, number * PAGE))
    embed = page("", f"{text}\n\n{_own(games, event, *own) if own else ''}".strip(), GOLD)
    back, on = (
        routes.StandingsPage(f"#{event.id}", to).id(owner)
        if 0 <= to * PAGE < len(found.rows)
        else None
        for to in (number - 1, number + 1)
    )
    return Screen(
        heading(embed, event.terms), [pager(back, on, ("Previous", "Next"))], private=True
    )


def podium(found: Standings, role_trouble: str, first_titles: Sequence[Account] = ()) -> Screen:
    event = found.event
    if event.stage == Stage.REFUNDED:
        return Screen(heading(page("", _state(event), GREY), event.terms))
    placed = [row for row in found.rows if 0 < row[0] <= 3 or row[1].prize]
    champions = [f"**{name(entrant.player.name)}**" for rank, entrant in placed if rank == 1]
    alone, prize = len(champions) == 1, "the title" if event.counts else "first place"
    crown = f"{champions[0]} takes" if alone else f"{len(champions)} players share"
    rest = f"and {len(placed) - 2 * PAGE:,} more" if len(placed) > 2 * PAGE else ""
    rows = (_row(event, *row) for row in placed[: 2 * PAGE])
    headline = f"### {crown} {prize}" if champions else "### Nobody is left with a place"
    first = (
        earned.by([one.name for one in first_titles], Earned(0, Achievement.TITLE))
        if first_titles
        else ""
    )
    text = lines(headline, *rows, rest, first, _counted(found), role_trouble)
    return Screen(heading(page("", text, GOLD), event.terms))


def call_to_table(found: Standings, user_ids: Sequence[int]) -> Screen:
    event = found.event
    what = "The final of " if event.terms.has_final and not event.in_arena else ""
    mentions = " ".join(f"<@{id}>" for id in user_ids)
    then = "" if event.by_skill else " Place your bets."
    return Screen(content=f"{mentions} {what}{title(event.terms)} is starting.{then}")


def listing(events: Sequence[Tournament]) -> Screen:
    if not events:
        return notice("No tournament is on. Anyone with Manage Events can run `/host new`.")
    rows = [
        f"{title(event.terms)} `#{event.id}` in <#{event.channel_id}>\n{_state(event)}"
        for event in events
    ]
    while len(lines(*rows)) > 4_000:
        rows.pop()
    return Screen(page("Tournaments", lines(*rows), GOLD), private=True)


def choice(event: Tournament) -> str:
    return dotted(plain_name(event.terms), f"#{event.id}", event.stage)


def joined(caller: Caller, step: EntrantChange | Waiting) -> Screen:
    event, terms = step.event, step.event.terms
    if isinstance(step, Waiting):
        then = f"the buy-in of {chips(terms.buy_in)} is taken, and " if terms.buy_in else ""
        return notice(
            f"{title(terms)} is full, and you are number **{step.place}** on its waiting "
            "list. When "
            f"a place comes free, {then}you are in. `/tournament leave` takes you off the list."
        )
    if not step.done:
        text = (
            f"Your one re-entry to {title(terms)} costs **{chips(terms.buy_in)}**, and replaces "
            f"your stack of {chips(step.entrant.stack.worth)} with {chips(terms.stack)}."
        )
        return confirm(text, "Re-enter", routes.ConfirmReEntry, caller)
    paid = f" The buy-in of {chips(terms.buy_in)} is paid." if terms.buy_in else ""
    if step.entrant.ticket_id and step.entrant.entries == 1:
        paid = " Your ticket has paid the buy-in."
    play = [Button("Play", routes.Play(f"#{event.id}").id(), ButtonStyle.primary)]
    if event.in_arena and step.entrant.missed:
        paid += " You are charged for the rounds that you have missed."
    text = f"You are in {title(terms)}.{paid} {_state(event)}"
    return Screen(
        content=text,
        rows=[play] if event.stage == Stage.OPEN or event.in_arena else [],
        private=True,
    )


def _buy_in(step: EntrantChange) -> str:
    if not step.event.terms.buy_in:
        return ""
    return " The buy-in stays in the pool." if step.entrant.has_begun else " The buy-in goes back."


def left(caller: Caller, step: EntrantChange | Waiting) -> Screen:
    if isinstance(step, Waiting):
        return notice(f"You are off the waiting list of {title(step.event.terms)}.")
    if step.done:
        return notice(f"You have left {title(step.event.terms)}.{_buy_in(step)}")
    text = f"Leaving {title(step.event.terms)} now gives up your place for good.{_buy_in(step)}"
    return confirm(text, "Leave", routes.ConfirmLeaving, caller)


def not_open(event: Tournament, link: str = "") -> Screen:
    where = f" [Go to the table]({link})." if link else f" It is in <#{event.channel_id}>."
    where = where if event.stage == Stage.LIVE else ""
    return notice(f"{title(event.terms)}: {_state(event)}{where}")


def drafted(games: Rulebook, caller: Caller, draft: Draft) -> Screen:
    terms = draft.terms
    if draft.done:
        done = f"{title(terms)} is set. Its announcement keeps itself up to date."
        return notice(lines(done, cautions(terms)))
    text = lines(start(terms), described(games, terms), what_it_counts_for(terms, draft.league))
    question = lines("Is the start right? It is shown in your own time zone.", cautions(terms))
    if draft.starts:
        question = f"That fills {title(terms)}, so it would **start at once**."
    asked = confirm(question, "Confirm", routes.ConfirmTerms, caller)
    return replace(asked, embed=heading(page("", text), terms))


def ask_finish(caller: Caller, event: Tournament) -> Screen:
    text = (
        f"This closes the open play of {title(event.terms)}. Anyone with rounds left is "
        "warned, and "
        f"gets {WARNING_SECONDS // 60} minutes for them."
    )
    return confirm(text, "Close it", routes.ConfirmFinish, caller)


def finishing(event: Tournament) -> Screen:
    return notice(f"The open play of {title(event.terms)} closes {when(event.ends_at)}.")


def ask_cancel(caller: Caller, event: Tournament) -> Screen:
    series = " and its series" if event.terms.repeats else ""
    pool = f", and gives back {chips(event.pool.balance)} in buy-ins" if event.pool.balance else ""
    text = f"This cancels {title(event.terms)}{series}{pool}."
    return confirm(text, "Call it off", routes.ConfirmCallOff, caller, "Keep it on")


def disqualified(caller: Caller, step: EntrantChange) -> Screen:
    who, event = f"**{name(step.entrant.player.name)}**", title(step.event.terms)
    if step.done:
        return notice(f"{who} is out of {event}.")
    text = f"This puts {who} out of {event} for good.{_buy_in(step)}"
    if step.event.over:
        text = (
            f"This strikes {who} from the result of {event}, in public. Places, titles, points and "
            "roles are worked out again, and prizes are corrected as far as balances "
            "allow, unless they have been reset since."
        )
    return confirm(text, "Disqualify", routes.ConfirmDisqualification, caller)
