"""What a member is told on joining an event, on leaving it, and on the way to its table."""

from collections.abc import Sequence

from discord import ButtonStyle

from casino.house import Caller
from casino.language import figure, tr
from casino.tournaments import formats
from casino.tournaments.results.teams import Choice
from casino.tournaments.signup.entrants import EntrantChange, Waiting
from casino.tournaments.signup.regulars import Part
from storage.tournaments.series import State
from storage.tournaments.tournaments import Status, Tournament
from views import routes
from views.navigation import back
from views.screen import Button, Screen, page
from views.text import chips, lines, sentences, subhead
from views.tournaments import buttons, series, team_race, teams
from views.tournaments.events import state, state_of
from views.tournaments.fitting import apart
from views.tournaments.questions import about, ask
from views.tournaments.terms import heading


def _reply(
    event: Tournament, text: Sequence[str], moves: Sequence[Button] = (), part: Part | None = None
) -> Screen:
    rows = [series.moves(part), [*moves, back(routes.OpenEvent(f"#{event.id}"))]]
    return Screen(heading(page("", lines(*text)), event.terms), rows, private=True)


def _on_the_waiting_list(step: Waiting) -> Screen:
    buy_in, then = step.event.terms.buy_in, tr("When a place comes free, you are in.")
    if buy_in:
        then = tr(
            "When a place comes free, the buy-in of {amount} is taken, and you are in.",
            amount=chips(buy_in),
        )
    place = tr("You are number **{place}** on the waiting list.", place=figure(step.place))
    at_a_table = formats.stage_of(step.event).at_a_table
    closes = tr("The list closes when the event starts.") if at_a_table else ""
    text = [subhead(tr("It is full")), place, then, closes]
    return _reply(step.event, text, [buttons.leave(step.event)])


def _ask_re_entry(caller: Caller, step: EntrantChange) -> Screen:
    terms, page_of_event = step.event.terms, routes.OpenEvent(f"#{step.event.id}")
    text = tr(
        "Your one re-entry costs **{amount}**, and replaces your stack of {old} with {new}.",
        amount=chips(terms.buy_in),
        old=chips(step.entrant.stack.worth),
        new=chips(terms.stack),
    )
    answers = ask(caller, tr("Re-enter"), routes.ConfirmReEntry, page_of_event)
    return about(terms, [subhead(tr("Start again?")), text], answers)


def _payment(step: EntrantChange) -> str:
    if step.entrant.ticket_id and step.entrant.entries == 1:
        return tr("Your ticket has paid the buy-in.")
    if not step.event.terms.buy_in:
        return ""
    return tr(
        "The buy-in of {amount} is paid, which leaves you **{balance}**.",
        amount=chips(step.event.terms.buy_in),
        balance=chips(step.entrant.player.wallet.balance),
    )


def joined(
    caller: Caller, step: EntrantChange | Waiting | Choice, part: Part | None = None
) -> Screen:
    if isinstance(step, Choice):
        return teams.ask_to_join(step)
    if isinstance(step, Waiting):
        return _on_the_waiting_list(step)
    if not step.done:
        return _ask_re_entry(caller, step)
    event = step.event
    text = (
        subhead(tr("✅ You are in this event")),
        team_race.own_team(event.terms, step.entrant.team),
        _payment(step),
        tr("You are charged for the rounds that you have missed.") if step.entrant.missed else "",
        *state(event),
    )
    moves = [*buttons.next_move(event, step.entrant), buttons.leave(event)]
    return _reply(event, text, moves, part)


def _in_this_one(part: Part) -> list[str]:
    event, regular = part.event, part.regular
    if part.entrant:
        paid = _payment(EntrantChange(event, part.entrant, done=True))
        team = team_race.own_team(event.terms, part.entrant.team)
        return [tr("✅ You are in this event."), team, paid if part.has_just_entered else ""]
    if regular and regular.state == State.WAITING:
        return [tr("This one is full, so you are on its waiting list.")]
    if regular and regular.state == State.UNPAID:
        return [tr("I will enter you in this one once you can pay.")]
    return [tr("That begins with the next one.")]


def _moves_in(part: Part) -> list[Button]:
    if part.entrant is None or part.event.closed_at:
        return []
    return [*buttons.next_move(part.event, part.entrant), buttons.leave(part.event)]


def joined_series(part: Part | Choice) -> Screen:
    if isinstance(part, Choice):
        which, price = f"#{part.event.id}", part.event.terms.buy_in
        return teams.ask(part, lambda role_id: routes.JoinSeries(which, price, role_id), price)
    event, each_time = part.event, tr("I enter you as each one is announced.")
    if event.terms.buy_in:
        each_time = tr(
            "I enter you as each one is announced, for no more than **{amount}**.",
            amount=chips(event.terms.buy_in),
        )
    text = (
        subhead(f"🔁 {series.joining(event)}"),
        *_in_this_one(part),
        apart(sentences(each_time, tr("If you miss two in a row, I stop."))),
    )
    return _reply(event, text, _moves_in(part), part)


def stopped_series(part: Part) -> Screen:
    still_in = tr("You are still in this one.") if part.entrant else ""
    text = [subhead(tr("I will not enter you again")), still_in]
    return _reply(part.event, text, _moves_in(part), part)


def fate_of_buy_in(step: EntrantChange) -> str:
    """For someone who leaves, or is put out."""
    if not step.event.terms.buy_in:
        return ""
    if formats.buy_in_goes_back(step.event, step.entrant):
        return tr("The buy-in goes back.")
    return tr("The buy-in stays in the pool.")


def left(caller: Caller, step: EntrantChange | Waiting, part: Part | None = None) -> Screen:
    event = step.event
    if isinstance(step, Waiting):
        return _reply(event, [subhead(tr("You are off the waiting list"))])
    if step.done:
        said = [subhead(tr("You have left")), fate_of_buy_in(step)]
        if part and part.regular and not part.regular.ended:
            said.append(tr("I will still enter you in the next, unless you miss two in a row."))
            return _reply(event, said, [series.stop(event)])
        return _reply(event, said)
    text = (
        subhead(tr("Leave for good?")),
        tr("You give up your place, and cannot come back."),
        fate_of_buy_in(step),
    )
    answers = ask(caller, tr("Leave"), routes.ConfirmLeaving, routes.OpenEvent(f"#{event.id}"))
    return about(event.terms, text, answers)


def not_open(event: Tournament, link: str = "", *, in_sight: bool = True) -> Screen:
    """`in_sight` is whether its channel may be named to this member."""
    if event.status != Status.LIVE or event.closed_at or not in_sight:
        return _reply(event, [state_of(event)])
    where = tr("It is in {channel}.", channel=f"<#{event.channel_id}>")
    way = [Button(tr("Go to the table"), link, ButtonStyle.link)] if link else []
    return _reply(event, [state_of(event), where], way)
