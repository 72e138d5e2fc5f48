"""What admins are asked and told when they change chips, ban a member or void a round."""

from collections.abc import Sequence

from casino.admin.grants import Grant
from casino.admin.moderation import Adjustment
from casino.house import Caller, Member
from casino.language import in_public, marktr, tr, trn
from games.rulebook import Rulebook
from storage.rounds import StoredRound
from storage.tournaments.tournaments import Tournament
from views import routes
from views.admin.log import because
from views.admin.member_file import round_options
from views.navigation import back, home
from views.screen import Button, Field, Form, Screen, confirm, fixed_notice
from views.text import and_more, chips, name, plain, sentences
from views.tournaments.events import choice
from views.tournaments.terms import title

CANCELLED = fixed_notice("Nothing has changed.")
BOXES = {"amount": marktr("Amount"), "reason": marktr("Reason")}


def _done(text: str, user_id: int | None = None) -> Screen:
    """With the way to the file of the member whom it concerns."""
    file = [Button(tr("Their file"), routes.MemberFile(user_id).id())] if user_id else []
    return Screen(content=text, rows=[[*file, back(routes.Desk())]], private=True)


def _reason(*, required: bool) -> Field:
    hint = tr("For the log. The member can read it too, by exporting their data.")
    return Field("reason", tr(BOXES["reason"]), hint, required=required)


def chips_form(user_id: int) -> Form:
    ways = {
        "add": tr("Add this many"),
        "remove": tr("Take this many"),
        "set": tr("Set the balance"),
    }
    fields = [
        Field("action", tr("What to do"), "", "add", options=ways),
        Field("amount", tr(BOXES["amount"]), ""),
        _reason(required=True),
    ]
    return Form(tr("Change their chips"), routes.ChipsTyped(user_id).id(), fields)


def adjustment(caller: Caller, change: Adjustment) -> Screen:
    who, before, after = name(change.name), chips(change.before), chips(change.after)
    newcomer = ""
    if change.newcomer:
        newcomer = tr(
            "They have not played here yet, so {amount} is what they start with.", amount=before
        )
    if change.done:
        text = tr(
            "**{name}** had {before}, and now has **{after}**.",
            name=who,
            before=before,
            after=after,
        )
        return _done(sentences(text, newcomer), change.user_id)
    staked = tr(
        "They also have **{amount}** in play, which this leaves alone.",
        amount=chips(change.in_play),
    )
    text = tr(
        "This takes **{taken}** from **{name}**, who has {before} now.",
        taken=chips(change.before - change.after),
        name=who,
        before=before,
    )
    if change.to_a_figure:
        text = tr(
            "**{name}** has {before}, and would have **{after}**, whatever they win or lose first.",
            name=who,
            before=before,
            after=after,
        )
    text = sentences(text, newcomer, staked if change.in_play else "")
    file = routes.MemberFile(change.user_id)
    return confirm(text, tr("Do it"), routes.ConfirmChips, caller, back=file)


def ban_form(user_id: int, lift: int) -> Form:
    heading = tr("Lift their ban") if lift else tr("Ban this member")
    return Form(heading, routes.BanTyped(user_id, lift).id(), [_reason(required=False)])


def ask_ban(caller: Caller, member: Member) -> Screen:
    text = tr(
        "This bars **{name}** from games, bonuses and gifts, and takes them off the "
        "leaderboards until you lift it. They keep their balance, and may finish an open "
        "round. They can read any reason that you gave, by exporting their data.",
        name=name(member.name),
    )
    text = sentences(text, tr("If they are playing a challenge, they lose it and its stake."))
    file = routes.MemberFile(member.user_id)
    return confirm(text, tr("Ban"), routes.ConfirmBan, caller, back=file)


def ban(member: Member, *, banned: bool) -> Screen:
    text = (
        tr("**{name}** is banned.", name=name(member.name))
        if banned
        else tr("**{name}** may play again.", name=name(member.name))
    )
    return _done(text, member.user_id)


def void_form(games: Rulebook, user_id: int, rounds: Sequence[StoredRound]) -> Form:
    options = round_options(games, rounds)
    fields = [
        Field("round", tr("Which round?"), "", str(rounds[0].id), options=options),
        Field("reason", tr(BOXES["reason"]), tr("Everyone will see this."), required=False),
    ]
    return Form(tr("Void a round"), routes.VoidTyped(user_id).id(), fields)


def _round(games: Rulebook, stored: StoredRound) -> dict[str, object]:
    players = dict.fromkeys(name(seat.player.name) for seat in stored.seats)
    return {"number": stored.id, "game": games[stored.game].title, "names": and_more([*players], 3)}


def round_choice(stored: StoredRound) -> str:
    return f"{stored.id} · {stored.game} · {plain(stored.seats[0].player.name)}"


def ask_void(games: Rulebook, caller: Caller, stored: StoredRound, file_of: int = 0) -> Screen:
    """`file_of` is the member from whose file it was asked for."""
    text = tr(
        "This voids round {number} of {game} ({names}), and gives back the **{amount}** at "
        "stake. It will be announced in public.",
        **_round(games, stored),
        amount=chips(sum(seat.staked for seat in stored.seats)),
    )
    came_from = routes.MemberFile(file_of) if file_of else routes.Desk()
    return confirm(text, tr("Void the round"), routes.ConfirmVoid, caller, back=came_from)


def said_void(stored: StoredRound) -> Screen:
    return _done(tr("Round {number} is void.", number=stored.id), stored.seats[0].player.user_id)


@in_public()
def voided(games: Rulebook, admin: Member, stored: StoredRound, reason: str) -> Screen:
    text = tr(
        "**{admin}** voided round {number} of {game} ({names}). Every stake went back.",
        admin=name(admin.name),
        **_round(games, stored),
    )
    return Screen(content=sentences(text, because(reason)), rows=[[home()]])


def grant_form(events: Sequence[Tournament]) -> Form:
    options = {f"#{event.id}": choice(event) for event in events[:25]}
    fields = [
        Field("event", tr("Which event?"), "", options=options),
        Field("amount", tr(BOXES["amount"]), tr("Each entrant gets this many.")),
        _reason(required=True),
    ]
    return Form(tr("Give to an event's entrants"), routes.GrantTyped().id(), fields)


def no_event_to_grant() -> Screen:
    return _done(tr("A grant goes to all the entrants of an event, and there has been none yet."))


def grant(caller: Caller, made: Grant, *, done: bool) -> Screen:
    values = {"amount": chips(made.each), "event": title(made.event.terms)}
    if done:
        return _done(
            trn(
                "**{amount}** has gone to the {n} entrant of {event}.",
                "**{amount}** has gone to each of the {n} entrants of {event}.",
                made.members,
                **values,
            )
        )
    text = trn(
        "This gives **{amount}** to the {n} entrant of {event}: {total} in all.",
        "This gives **{amount}** to each of the {n} entrants of {event}: {total} in all.",
        made.members,
        **values,
        total=chips(made.each * made.members),
    )
    return confirm(text, tr("Give it"), routes.ConfirmGrant, caller, back=routes.Desk())
