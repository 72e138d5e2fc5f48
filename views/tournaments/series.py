"""A series: its buttons, what a regular is told, and its pause."""

from dataclasses import replace

from discord import ButtonStyle

from casino.language import tr
from casino.tournaments.signup.regulars import Part
from storage.tournaments.series import State
from storage.tournaments.tournaments import Tournament
from views import routes
from views.screen import Button
from views.text import chips, dotted, short_chips
from views.tournaments.terms import title


def join(event: Tournament, *, priced: bool = True) -> list[Button]:
    """It need not be `priced` beside a Join that is."""
    if event.over or not event.terms.repeats:
        return []
    price = event.terms.buy_in
    label = tr("Every month") if event.terms.monthly else tr("Every week")
    label = dotted(label, short_chips(price) if price and priced else "")
    return [Button(label, routes.JoinSeries(f"#{event.id}", price).id(), ButtonStyle.success)]


def stop(event: Tournament) -> Button:
    label = tr("Stop monthly") if event.terms.monthly else tr("Stop weekly")
    return Button(label, routes.StopSeries(f"#{event.id}").id())


def moves(part: Part | None) -> list[Button]:
    if part is None:
        return []
    event, regular = part.event, part.regular
    if regular is None or regular.ended:
        return join(event)
    return [*(join(event) if regular.buy_in < event.terms.buy_in else ()), stop(event)]


def joining(event: Tournament) -> str:
    return tr("You join every month") if event.terms.monthly else tr("You join every week")


def news(part: Part | None) -> str:
    """Why they are not entered as they expect."""
    if part is None or part.regular is None:
        return ""
    event, amount = title(part.event.terms), chips(part.event.terms.buy_in)
    series = title(replace(part.event.terms, number=0))
    match part.regular.state:
        case State.LAPSED:
            return tr("You missed two in a row, so I no longer enter you in {event}.", event=series)
        case State.SHUT_OUT:
            return tr("Since your break or ban, I no longer enter you in {event}.", event=series)
        case State.UNPAID:
            return tr(
                "I have not entered you in {event}, since you could not pay {amount}.",
                event=event,
                amount=amount,
            )
        case State.DEARER:
            return tr(
                "I have not entered you in {event}, since it now costs {amount}.",
                event=event,
                amount=amount,
            )
        case State.BARRED:
            return tr(
                "I have not entered you in {event}, since you do not meet its conditions.",
                event=event,
            )
    return ""


def own_part(part: Part | None) -> str:
    if part is None or part.regular is None:
        return ""
    return f"🔁 {news(part) or joining(part.event)}"


def paused(event: Tournament) -> str:
    if not event.paused:
        return ""
    return tr("⏸️ Three in a row did not run, so the series is paused. A host can press **Resume**.")


def resume(event: Tournament) -> list[Button]:
    route = routes.ResumeSeries(f"#{event.id}")
    return [Button(tr("Resume"), route.id(), ButtonStyle.primary)] if event.paused else []
