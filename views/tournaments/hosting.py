"""An announced event as its host sees it: their tools, what they are asked, and what was done."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from casino.house import Caller
from casino.language import tr, trn
from casino.tournaments import formats
from casino.tournaments.early_end import WARNING_SECONDS
from casino.tournaments.ending import may_correct
from casino.tournaments.host.hosting import Draft, NextStart
from casino.tournaments.signup.entrants import EntrantChange
from casino.tournaments.signup.lookup import Standings
from casino.tournaments.stages import FEWEST
from games.rulebook import Rulebook
from storage.tournaments.tournaments import Status, Terms, Tournament
from views import routes
from views.navigation import back
from views.screen import Button, Field, Form, Screen, page
from views.text import chips, lines, name, sentences, subhead, when
from views.tournaments import buttons, forms, result_sheets, series
from views.tournaments import terms as told
from views.tournaments.boxes import label
from views.tournaments.changes import changes, saved
from views.tournaments.events import card, prize_money, state
from views.tournaments.fitting import Spare, apart
from views.tournaments.questions import about, ask
from views.tournaments.replies import fate_of_buy_in

_IN_A_HEADLINE = 24  # letters of a name


def _manage(id: int) -> routes.Route:
    return routes.ManageEvent(f"#{id}")


def _needs_an_admin(terms: Terms, *, is_admin: bool) -> str:
    if is_admin or not terms.house_prize:
        return ""
    return tr("With a prize from the house, only Manage Server can start, close or change it.")


def manage(games: Rulebook, found: Standings, now: int, *, is_admin: bool) -> Screen:
    event, which = found.event, f"#{found.event.id}"
    barred = "" if event.over else _needs_an_admin(event.terms, is_admin=is_admin)
    running, ending = [], []
    if event.status == Status.WAITING:
        if formats.stage_of(event).at_a_table and found.entered < FEWEST:
            barred = barred or tr("It needs two players to start.")
        start = routes.StartEvent(which).id()
        running.append(Button(tr("Start now"), start, ButtonStyle.primary, not barred))
    elif event.status == Status.OPEN and not event.closed_at:
        finish = routes.FinishEvent(which).id()
        running.append(Button(tr("Close early"), finish, ButtonStyle.primary, not barred))
    elif event.paused:
        running += series.resume(event)
    elif event.over:
        running.append(Button(tr("Repeat"), routes.PlanLike(which).id(), ButtonStyle.primary))
    running.append(Button(tr("Edit"), routes.EditEvent(which).id()))
    if found.entered and (not event.over or may_correct(event, now)):
        ending.append(Button(tr("Disqualify"), routes.DisqualifyForm(which).id()))
    if not event.over and (not event.closed_at or formats.next_stage(event)):
        ending.append(Button(tr("Call it off"), routes.CallOff(which).id()))
    if event.status == Status.DONE:
        ending.append(result_sheets.button(which))
    rows = [[*running, buttons.standings(event)], [*ending, back(routes.HostTools())]]
    return card(games, found, rows, notes=[barred])


def editor(
    games: Rulebook, found: Standings, changed: Sequence[str], *, is_admin: bool, role_is_gone: bool
) -> Screen:
    event, terms, which = found.event, found.event.terms, f"#{found.event.id}"
    fixed = _needs_an_admin(terms, is_admin=is_admin)
    if event.status != Status.WAITING:
        fixed = tr("It has started, so its terms stand.") if not event.over else tr("It is over.")
    sections = (
        forms.at_any_time(event, role_is_gone=role_is_gone) if fixed else forms.sections(terms)
    )
    opening = [
        Button(forms.section_name(section), routes.EventForm(which, section).id())
        for section in sections
    ]
    rows = [opening[:3], opening[3:6], [*opening[6:], back(_manage(event.id))]]
    if changed:
        warning = "" if fixed else told.will_not_count(terms)
        return saved(
            tr("Saved"), terms, [*changes(games, terms, found.league, changed), warning], rows
        )
    return card(games, found, rows, lead=tr("What shall I change?"), notes=[fixed])


def _done(terms: Terms, id: int, text: Sequence[str], *more: Button) -> Screen:
    return about(terms, text, Screen(rows=[[*more, back(_manage(id))]], private=True))


def _start(draft: Draft) -> str:
    if draft.done and draft.starts:
        return tr("It has started.")
    if not draft.terms.start and not formats.first_stage(draft.terms).at_a_table:
        return tr("It starts at once.")
    return lines(*told.start(draft.terms))


def _summary(games: Rulebook, draft: Draft) -> list[str]:
    terms, final = draft.terms, draft.terms.final_start
    warning = told.will_not_count(terms)
    if draft.changed is not None:
        return [*changes(games, terms, draft.league, draft.changed), warning]
    return [
        warning,
        _start(draft),
        tr("The final starts {time}.", time=when(final, "F")) if final else "",
        apart(told.entry(terms)),
        told.house_prize(terms),
        Spare(told.split(terms)),
        Spare(told.caution(terms)),
        Spare(apart(told.game_and_format(games, terms))),
        Spare(told.how_it_is_won(terms)),
        "" if warning else Spare(told.what_it_counts_for(terms, draft.league)),
    ]


def drafted(games: Rulebook, caller: Caller, draft: Draft) -> Screen:
    terms, summary = draft.terms, _summary(games, draft)
    if draft.done:
        row = [Button(tr("Manage"), _manage(draft.id).id()), back(routes.HostTools())]
        return saved(tr("It is announced"), terms, summary, [row])
    question = [subhead(tr("Is the start right?")), tr("It is shown in your own time zone.")]
    if not draft.id and not terms.start:  # so it is asked only because it will not count
        question = [subhead(tr("Announce it anyway?"))]
    if draft.starts:
        question = [subhead(tr("Start it now?")), tr("That fills it, so it would start at once.")]
    back_to = routes.EditEvent(f"#{draft.id}") if draft.id else routes.HostTools()
    answers = ask(caller, tr("Confirm"), routes.ConfirmTerms, back_to)
    return about(terms, [*question, *summary], answers)


def ask_which(games: Rulebook, caller: Caller, draft: Draft, next_start: NextStart) -> Screen:
    one, every = (when(at, "F") for at in next_start)
    changes_more = {*(draft.changed or ())} - {"start", "final_start"}
    text = (
        subhead(tr("Move the later ones too?")),
        *_summary(games, draft),
        tr("That fills it, so it would start at once.") if draft.starts else "",
        apart(tr("**Only this:** the next starts {time}.", time=one)),
        tr("**Move all:** the next starts {time}.", time=every),
        Spare(tr("Your other changes apply to them all.") if changes_more else ""),
    )
    asked = ask(caller, tr("Move all"), routes.ConfirmTerms, routes.EditEvent(f"#{draft.id}"))
    ((cancel, move_all),) = asked.rows
    only_this = routes.ConfirmOnlyThisOne(caller.interaction_id).id(caller.user_id)
    answers = [cancel, Button(tr("Only this"), only_this, move_all.style), move_all]
    return about(draft.terms, text, replace(asked, rows=[answers]))


def _prizes(event: Tournament) -> str:
    """As they stand: those who enter later add to them."""
    pool, added = chips(prize_money(event)), event.terms.house_prize
    if added:
        return tr(
            "The prizes come to **{pool}**, of which the house adds **{amount}**.",
            pool=pool,
            amount=chips(added),
        )
    return tr("The prizes come to **{pool}**.", pool=pool) if prize_money(event) else ""


def ask_start(caller: Caller, found: Standings) -> Screen:
    event, stage = found.event, formats.stage_of(found.event)
    then = tr("Others can still join.")
    if stage.at_a_table:
        takes_more = stage.last_round_to_join and not event.terms.championship
        then = tr("Latecomers can still join.") if takes_more else tr("Nobody else can then join.")
    text = (
        subhead(tr("Start it now?")),
        sentences(trn("{n} has entered.", "{n} have entered.", found.entered), then),
        _open_play_ends(event),
        _prizes(event),
    )
    answers = ask(caller, tr("Start now"), routes.ConfirmStart, _manage(event.id))
    return about(event.terms, text, answers)


def _open_play_ends(event: Tournament) -> str:
    stage = formats.stage_of(event)
    if stage.at_a_table:
        return ""
    return tr("Open play lasts {length}.", length=told.length(stage.length))


def started(event: Tournament) -> Screen:
    return _done(
        event.terms, event.id, [subhead(tr("It has started")), *state(event), _prizes(event)]
    )


def resumed(event: Tournament) -> Screen:
    headline = tr("Its series has stopped") if event.over else tr("The series is on again")
    return _done(event.terms, event.id, [subhead(headline), *state(event)])


def _after_open_play(event: Tournament) -> str:
    if formats.next_stage(event):
        return tr("The final keeps its time.")
    return tr("Then the prizes are paid.") if prize_money(event) else ""


def ask_finish(caller: Caller, event: Tournament) -> Screen:
    text = (
        subhead(tr("Close open play early?")),
        tr(
            "Anyone with rounds left is warned, and gets {minutes} minutes for them.",
            minutes=WARNING_SECONDS // 60,
        ),
        _after_open_play(event),
        _prizes(event),
        tr("If fewer than two have entered, or nobody qualifies, it is called off."),
    )
    answers = ask(caller, tr("Close it"), routes.ConfirmFinish, _manage(event.id))
    return about(event.terms, text, answers)


def finishing(event: Tournament) -> Screen:
    ends = tr("Open play ends {time}", time=when(event.ends_at))
    return _done(event.terms, event.id, [subhead(ends), _after_open_play(event), _prizes(event)])


def _unpaid_house_prize(terms: Terms) -> str:
    if not terms.house_prize:
        return ""
    return tr("The house's prize of **{amount}** is not paid.", amount=chips(terms.house_prize))


def ask_cancel(caller: Caller, event: Tournament) -> Screen:
    terms, pool = event.terms, event.pool.balance
    text = (
        subhead(tr("Call it off?")),
        tr("It ends with no result."),
        tr("Its series stops too.") if terms.repeats else "",
        tr("Its league goes to the top of the table.") if terms.championship else "",
        tr("It gives back {amount} in buy-ins.", amount=f"**{chips(pool)}**") if pool else "",
        _unpaid_house_prize(terms),
    )
    answers = ask(
        caller, tr("Call it off"), routes.ConfirmCallOff, _manage(event.id), tr("Keep it on")
    )
    return about(terms, text, answers)


def called_off() -> Screen:
    text = lines(subhead(tr("Called off")), tr("Any buy-ins went back."), tr("No prize is paid."))
    return Screen(page("", text), [[back(routes.HostTools())]], private=True)


def disqualification_form(event: Tournament, owner: int) -> Form:
    hint = tr("For the log. The member can read it too, in their data.")
    fields = [
        Field("member", tr("Entrant"), "", picks="member"),
        Field("reason", label("reason"), hint, required=False),
    ]
    return Form(tr("Disqualify"), routes.DisqualifyTyped(f"#{event.id}").id(owner), fields)


def _correction(step: EntrantChange) -> list[str]:
    event, prize = step.event, step.entrant.prize
    added = tr("The house added **{amount}** to the prizes.", amount=chips(event.terms.house_prize))
    return [
        tr("They are struck from the result, in public."),
        tr("Places, titles, points and roles are worked out again."),
        tr("They won **{amount}**.", amount=chips(prize)) if prize else "",
        added if event.terms.house_prize else "",
        tr("If their balance is short, their undealt bets and unplayed buy-ins are recalled.")
        if prize
        else "",
        tr("Prizes are corrected as far as balances allow, unless those have been reset since.")
        if event.terms.buy_in or event.terms.house_prize
        else "",
    ]


def disqualified(caller: Caller, step: EntrantChange) -> Screen:
    event, who = step.event, name(step.entrant.player.name, _IN_A_HEADLINE)
    if step.done:
        then = (
            tr("What has changed is posted in its channel.") if event.over else fate_of_buy_in(step)
        )
        details = routes.CorrectionPage(event.id, step.entrant.player.id, 0).id()
        more = [Button(tr("Changes"), details)] if event.over else []
        text = [subhead(tr("{name} is out", name=who)), then]
        return _done(event.terms, event.id, text, *more)
    follows = [tr("They are out for good."), fate_of_buy_in(step)]
    text = [
        subhead(tr("Disqualify {name}?", name=who)),
        *(_correction(step) if event.over else follows),
    ]
    answers = ask(caller, tr("Disqualify"), routes.ConfirmDisqualification, _manage(event.id))
    return about(event.terms, text, answers)
