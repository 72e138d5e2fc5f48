"""What a tournament's entrants and hosts are told in private."""

from dataclasses import replace

from discord import ButtonStyle

from casino.house import Caller
from casino.language import tr, trc
from casino.tournaments import formats
from casino.tournaments.early_end import WARNING_SECONDS
from casino.tournaments.entrants import EntrantChange, Waiting
from casino.tournaments.hosting import Draft
from games.rulebook import Rulebook
from storage.tournaments.tournaments import Status, Tournament
from views import routes
from views.screen import (
    Button,
    Screen,
    confirm,
    fixed_notice,
    notice,
    page,
)
from views.text import (
    chips,
    lines,
    name,
    sentences,
    when,
)
from views.tournaments.events import state_of
from views.tournaments.terms import (
    cautions,
    described,
    heading,
    start,
    title,
    what_it_counts_for,
)

CALLED_OFF = fixed_notice("It is called off, and any buy-ins have gone back.")


def joined(caller: Caller, step: EntrantChange | Waiting) -> Screen:
    event, terms = step.event, step.event.terms
    if isinstance(step, Waiting):
        place = tr(
            "{event} is full, and you are number **{place}** on its waiting list.",
            event=title(terms),
            place=step.place,
        )
        then = tr("When a place comes free, you are in.")
        if terms.buy_in:
            then = tr(
                "When a place comes free, the buy-in of {amount} is taken, and you are in.",
                amount=chips(terms.buy_in),
            )
        return notice(sentences(place, then, tr("`/tournament leave` takes you off the list.")))
    if not step.done:
        text = tr(
            "Your one re-entry to {event} costs **{amount}**, and replaces your stack of "
            "{old} with {new}.",
            event=title(terms),
            amount=chips(terms.buy_in),
            old=chips(step.entrant.stack.worth),
            new=chips(terms.stack),
        )
        return confirm(text, tr("Re-enter"), routes.ConfirmReEntry, caller)
    paid = tr("The buy-in of {amount} is paid.", amount=chips(terms.buy_in)) if terms.buy_in else ""
    if step.entrant.ticket_id and step.entrant.entries == 1:
        paid = tr("Your ticket has paid the buy-in.")
    play = [Button(trc("button", "Play"), routes.Play(f"#{event.id}").id(), ButtonStyle.primary)]
    if step.entrant.missed:
        paid = sentences(paid, tr("You are charged for the rounds that you have missed."))
    text = sentences(tr("You are in {event}.", event=title(terms)), paid, state_of(event))
    in_arena = event.status == Status.LIVE and formats.stage_of(event).dealing
    return Screen(
        content=text,
        rows=[play] if event.status == Status.OPEN or in_arena else [],
        private=True,
    )


def _buy_in(step: EntrantChange) -> str:
    if not step.event.terms.buy_in:
        return ""
    return (
        tr("The buy-in stays in the pool.")
        if formats.has_begun(step.event, step.entrant)
        else tr("The buy-in goes back.")
    )


def left(caller: Caller, step: EntrantChange | Waiting) -> Screen:
    if isinstance(step, Waiting):
        return notice(tr("You are off the waiting list of {event}.", event=title(step.event.terms)))
    if step.done:
        return notice(
            sentences(tr("You have left {event}.", event=title(step.event.terms)), _buy_in(step))
        )
    text = sentences(
        tr("Leaving {event} now gives up your place for good.", event=title(step.event.terms)),
        _buy_in(step),
    )
    return confirm(text, tr("Leave"), routes.ConfirmLeaving, caller)


def not_open(event: Tournament, link: str = "") -> Screen:
    where = (
        tr("[Go to the table]({link}).", link=link)
        if link
        else tr("It is in {channel}.", channel=f"<#{event.channel_id}>")
    )
    where = where if event.status == Status.LIVE else ""
    return notice(sentences(f"{title(event.terms)}:", state_of(event), where))


def drafted(games: Rulebook, caller: Caller, draft: Draft) -> Screen:
    terms = draft.terms
    if draft.done:
        done = tr("{event} is set. Its announcement keeps itself up to date.", event=title(terms))
        return notice(lines(done, cautions(terms)))
    text = lines(start(terms), described(games, terms), what_it_counts_for(terms, draft.league))
    question = lines(tr("Is the start right? It is shown in your own time zone."), cautions(terms))
    if draft.starts:
        question = tr("That fills {event}, so it would **start at once**.", event=title(terms))
    asked = confirm(question, tr("Confirm"), routes.ConfirmTerms, caller)
    return replace(asked, embed=heading(page("", text), terms))


def ask_finish(caller: Caller, event: Tournament) -> Screen:
    text = tr(
        "This closes the open play of {event}. Anyone with rounds left is warned, and gets "
        "{minutes} minutes for them.",
        event=title(event.terms),
        minutes=WARNING_SECONDS // 60,
    )
    return confirm(text, tr("Close it"), routes.ConfirmFinish, caller)


def started(event: Tournament) -> Screen:
    return notice(tr("{event} has started.", event=title(event.terms)))


def finishing(event: Tournament) -> Screen:
    return notice(
        tr(
            "The open play of {event} closes {time}.",
            event=title(event.terms),
            time=when(event.ends_at),
        )
    )


def ask_cancel(caller: Caller, event: Tournament) -> Screen:
    called, pool = title(event.terms), event.pool.balance
    text = (
        tr("This cancels {event} and its series.", event=called)
        if event.terms.repeats
        else tr("This cancels {event}.", event=called)
    )
    text = sentences(
        text, tr("It gives back {amount} in buy-ins.", amount=chips(pool)) if pool else ""
    )
    return confirm(text, tr("Call it off"), routes.ConfirmCallOff, caller, tr("Keep it on"))


def disqualified(caller: Caller, step: EntrantChange) -> Screen:
    who, event = f"**{name(step.entrant.player.name)}**", title(step.event.terms)
    if step.done:
        return notice(tr("{name} is out of {event}.", name=who, event=event))
    text = sentences(
        tr("This puts {name} out of {event} for good.", name=who, event=event), _buy_in(step)
    )
    if step.event.over:
        text = tr(
            "This strikes {name} from the result of {event}, in public. Places, titles, "
            "points and roles are worked out again, and prizes are corrected as far as "
            "balances allow, unless they have been reset since.",
            name=who,
            event=event,
        )
    return confirm(text, tr("Disqualify"), routes.ConfirmDisqualification, caller)
