"""Reminders and other news of a tournament, and its entry in Discord's list of events."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from casino.tournaments.entrants import Standings
from casino.tournaments.notices import Due
from casino.tournaments.pools import final_starts
from games.rulebook import Rulebook
from storage.events.notices import Topic
from storage.events.tournaments import Tournament
from views import routes
from views.screen import Button, Screen, notice
from views.text import chips, dotted, name, when
from views.tournaments.events import podium
from views.tournaments.terms import title


def _words(due: Due) -> str:
    event, terms, called = due.event, due.event.terms, title(due.event.terms)
    starts = f"{when(terms.start or 0, 'F')} ({when(terms.start or 0)})"
    match due.notice.topic:
        case Topic.ANNOUNCED:
            return f"{called} has been announced."
        case Topic.SOON:
            return f"{called} starts {when(terms.start or 0)}."
        case Topic.STARTED:
            return f"{called} has started. Play until {when(event.ends_at, 'f')}."
        case Topic.MOVED:
            final = (
                f" Its final starts {when(terms.final_start, 'F')}." if terms.final_start else ""
            )
            return f"{called} has moved. It starts {starts}.{final}"
        case Topic.LAST_CALL if due.named:
            host = name(due.named[0].name)
            return (
                f"**{host}** is closing {called} early, {when(event.ends_at)}. Play your "
                "rounds now."
            )
        case Topic.LAST_CALL:
            return f"{called} closes {when(event.ends_at)}, and you have rounds left."
        case Topic.FINAL_SOON:
            return f"The final of {called} starts {when(final_starts(event))}."
        case Topic.ADMITTED:
            return f"A place has come free, and you are in {called}."
        case Topic.SEATED:
            return f"You have a seat in {called}, on {starts}. If you decline it, it passes down."
    return f"**{name(due.named[0].name)}**, who had entered {called}, has called it off."


def ping(due: Due, user_ids: Sequence[int], role: int | None) -> Screen:
    event, topic = due.event, due.notice.topic
    which, buttons = f"#{event.id}", []
    if topic in (Topic.STARTED, Topic.LAST_CALL):
        buttons.append(Button("Play", routes.Play(which).id(), ButtonStyle.primary))
    elif topic is Topic.SEATED:
        buttons.append(Button("Decline", routes.Leave(which).id()))
    elif role and not event.terms.championship:
        label = dotted("Join", chips(event.terms.buy_in) if event.terms.buy_in else "")
        buttons.append(
            Button(label, routes.Join(which, event.terms.buy_in).id(), ButtonStyle.success)
        )
    if user_ids:
        buttons.append(Button("Stop reminders", routes.StopReminders().id()))
    mentions = [f"<@&{role}>"] * bool(role) + [f"<@{id}>" for id in user_ids]
    return Screen(content=" ".join([*mentions, _words(due)]), rows=[buttons])


def correction(due: Due, found: Standings, role_trouble: str) -> Screen:
    text = (
        f"**{name(due.named[0].name)}** is disqualified from {title(due.event.terms)}. The "
        "result now stands so:"
    )
    return replace(podium(found, role_trouble), content=text)


def reminders(*, on: bool) -> Screen:
    if on:
        return notice("I will ping you about the tournaments that you enter.")
    return notice(
        "I will not ping you again, even for a start. `/tournament reminders on:True` undoes that."
    )


def calendar_description(games: Rulebook, event: Tournament) -> str:
    """It ends with the event's number, by which it is found again."""
    return (
        f"{games[event.terms.game].title}, for fun. To enter: /tournament join "
        f"tournament:#{event.id}"
    )
