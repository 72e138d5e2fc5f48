"""The buttons that an event's screens share."""

from discord import ButtonStyle

from casino.language import tr, trc
from casino.tournaments import formats, latecomers
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament
from views import routes
from views.screen import Button
from views.text import dotted, short_chips


def is_joinable(event: Tournament) -> bool:
    early = event.status in (Status.WAITING, Status.OPEN) or latecomers.are_taken(event)
    return early and not event.closed_at and not event.terms.championship


def is_running(event: Tournament) -> bool:
    return event.status in (Status.OPEN, Status.LIVE) and not event.closed_at


def join(event: Tournament, label: str = "") -> Button:
    price = event.terms.buy_in
    label = dotted(label or tr("Join"), short_chips(price) if price else "")
    return Button(label, routes.Join(f"#{event.id}", price).id(), ButtonStyle.success)


def play(event: Tournament) -> Button:
    return Button(trc("button", "Play"), routes.Play(f"#{event.id}").id(), ButtonStyle.primary)


def leave(event: Tournament) -> Button:
    return Button(tr("Leave"), routes.Leave(f"#{event.id}").id())


def standings(event: Tournament) -> Button:
    label = tr("Entrants") if event.status == Status.WAITING else tr("Standings")
    return Button(label, routes.Standings(f"#{event.id}").id())


def own_result(event: Tournament) -> Button:
    return Button(tr("My result"), routes.OwnResult(f"#{event.id}").id())


def teams(event: Tournament) -> list[Button]:
    return (
        [Button(tr("Teams"), routes.TeamsPage(f"#{event.id}", 0).id())] if event.terms.teams else []
    )


def details(event: Tournament) -> Button:
    return Button(tr("Details"), routes.EventDetails(f"#{event.id}", 0).id())


def open_page(event: Tournament, label: str = "") -> Button:
    return Button(label or tr("See the event"), routes.OpenEvent(f"#{event.id}").id())


def next_move(event: Tournament, own: Entrant | None, waiting_place: int = 0) -> list[Button]:
    """Join or Play, if either is open to this member."""
    if own is None:
        return [join(event)] if is_joinable(event) and not waiting_place else []
    is_in_this_stage = own.still_in and own.stage_number == event.stage_number
    return [play(event)] if is_in_this_stage and is_running(event) else []


def re_entry(event: Tournament, own: Entrant | None) -> list[Button]:
    offered = formats.stage_of(event).re_entry and is_running(event)
    unused = own and own.entries == 1 and own.played and not own.withdrawn
    return [join(event, tr("Re-enter"))] if offered and unused else []
