"""Reminders and other news of a tournament, and its entry in Discord's list of events."""

from collections.abc import Sequence

from casino.language import tr
from casino.tournaments.ending import next_stage_starts
from casino.tournaments.notices import Due
from games.rulebook import Rulebook
from storage.tournaments.notices import Topic
from storage.tournaments.tournaments import Tournament
from views import routes
from views.navigation import back
from views.screen import Button, Screen
from views.text import lines, name, sentences, when
from views.tournaments import buttons
from views.tournaments.terms import title


def _words(due: Due) -> str:
    terms, event, ends_at = due.event.terms, title(due.event.terms), due.event.ends_at
    time = f"{when(terms.start or 0, 'F')} ({when(terms.start or 0)})"
    match due.notice.topic:
        case Topic.ANNOUNCED:
            return tr("{event} has been announced.", event=event)
        case Topic.SOON:
            return tr("{event} starts {time}.", event=event, time=when(terms.start or 0))
        case Topic.STARTED:
            return tr(
                "{event} has started. Play until {time}.", event=event, time=when(ends_at, "f")
            )
        case Topic.MOVED:
            final = (
                tr("Its final starts {time}.", time=when(terms.final_start, "F"))
                if terms.final_start
                else ""
            )
            return sentences(
                tr("{event} has moved. It starts {time}.", event=event, time=time), final
            )
        case Topic.LAST_CALL if due.named:
            host = name(due.named[0].name)
            return tr(
                "**{host}** is closing {event} early, {time}. Play your rounds now.",
                host=host,
                event=event,
                time=when(ends_at),
            )
        case Topic.LAST_CALL:
            return tr(
                "{event} closes {time}, and you have rounds left.", event=event, time=when(ends_at)
            )
        case Topic.FINAL_SOON:
            return tr(
                "The final of {event} starts {time}.",
                event=event,
                time=when(next_stage_starts(due.event)),
            )
        case Topic.ADMITTED:
            return tr("A place has come free, and you are in {event}.", event=event)
        case Topic.REFUNDED:
            buy_ins = tr("Any buy-ins went back.") if terms.buy_in else ""
            return sentences(tr("{event} is called off.", event=event), buy_ins)
        case Topic.SEATED:
            return tr(
                "You have a seat in {event}, on {time}. If you decline it, it passes down.",
                event=event,
                time=time,
            )
    return tr(
        "**{name}**, who had entered {event}, has called it off.",
        name=name(due.named[0].name),
        event=event,
    )


def _moves(due: Due, role: int | None) -> list[Button]:
    event, topic = due.event, due.notice.topic
    if topic in (Topic.STARTED, Topic.LAST_CALL):
        return [buttons.play(event)]
    if topic is Topic.SEATED:
        return [Button(tr("Decline"), routes.Leave(f"#{event.id}").id())]
    return [buttons.join(event)] if role and not event.terms.championship else []


def mentions(user_ids: Sequence[int], role: int | None) -> str:
    return " ".join([f"<@&{role}>"] * bool(role) + [f"<@{id}>" for id in user_ids])


def ping(due: Due, user_ids: Sequence[int], role: int | None) -> Screen:
    rows = [[*_moves(due, role), buttons.open_page(due.event)]]
    if user_ids or (due.user_ids and not role):  # a crowd's names are in the messages before it
        rows.append([Button(tr("Stop reminders"), routes.StopReminders().id())])
    return Screen(content=lines(_words(due), mentions(user_ids, role)), rows=rows)


def reminders(*, on: bool) -> Screen:
    text = tr("I will not ping you again, even for a start.")
    undo = Button(tr("Remind me"), routes.StartReminders().id())
    if on:
        text = tr("I will ping you about the tournaments that you enter.")
        undo = Button(tr("Stop reminders"), routes.StopReminders().id())
    return Screen(content=text, rows=[[undo, back(routes.Events(0))]], private=True)


def calendar_description(games: Rulebook, event: Tournament) -> str:
    """It ends with the event's number, by which it is found again."""
    return (
        tr("{game}, for fun. To enter:", game=games[event.terms.game].title)
        + " /tournament join tournament:#"
        + str(event.id)
    )
