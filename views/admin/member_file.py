"""One member's file: how they stand, where their chips came from, and what an admin can do."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from casino.admin.member_file import MemberFile, Records
from casino.admin.report import DAYS
from casino.economy.history import NEWEST
from casino.language import figure, marktr, tr, trn
from games.rulebook import Rulebook
from storage.ledger import CHALLENGE_REASONS, ROUND_REASONS, Reason
from storage.rounds import StoredRound
from storage.supply import Gifts
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament
from views import routes
from views.navigation import back
from views.screen import FELT, RED, Button, Field, Form, Screen, page
from views.text import chips, count, dotted, inert, lines, money, name, plain, signed, subhead, when
from views.tournaments.terms import full_name

ANY_ROUND = marktr("Or any round's number")
_NAME, _TITLE = 18, 24  # letters
_TOTALS = {
    marktr("To start with"): (Reason.WELCOME, Reason.IMPORT),
    marktr("Bonuses"): (Reason.DAILY, Reason.ROLE_BONUS, Reason.MISSION, Reason.PUZZLE),
    marktr("Games"): ROUND_REASONS,
    marktr("Events"): (Reason.BUY_IN, Reason.BUY_IN_BACK, Reason.PRIZE, Reason.CORRECTION),
    marktr("Gifts"): (Reason.GIFT,),
    marktr("Challenges"): CHALLENGE_REASONS,
    marktr("Admins"): (Reason.GRANT, Reason.IMPORT_ADDED),
    marktr("Drops"): (Reason.DROP,),
    marktr("The shop"): (Reason.PURCHASE,),
    marktr("Season resets"): (Reason.RESET,),
}


class Part(StrEnum):
    GIFTS = auto()
    PLAY = auto()


class Allowed(NamedTuple):
    """What the reader may do to this member."""

    chips: bool = True
    ban: bool = True
    void: bool = True


def picker() -> Form:
    field = Field("member", tr("Whose file?"), "", picks="member")
    return Form(tr("A member's file"), routes.MemberPicked().id(), [field])


def _screen(
    found: MemberFile, text: str, rows: Sequence[Sequence[Button]], footer: str | None = None
) -> Screen:
    embed = page("", text, RED if found.banned else FELT).set_footer(text=footer)
    return Screen(embed.set_author(name=plain(found.name or tr("A member"))), rows, private=True)


def _standing(found: MemberFile) -> str:
    return lines(
        tr("⛔ They are banned.") if found.banned else "",
        tr("⏸️ Their break ends {time}.", time=when(found.break_until)) if found.break_until else "",
    )


def _totals(records: Records) -> Iterator[str]:
    sums = {
        label: sum(records.totals.get(reason, 0) for reason in reasons)
        for label, reasons in _TOTALS.items()
    }
    return (f"{tr(label)} **{signed(amount)}**" for label, amount in sums.items() if amount)


def _actions(found: MemberFile, allowed: Allowed) -> list[Button]:
    whose = found.user_id
    ban = routes.BanForm(whose, lift=int(found.banned))
    buttons = []
    if allowed.chips and not found.erased:
        buttons.append(Button(tr("Chips"), routes.ChipsForm(whose).id()))
    if allowed.ban:
        buttons.append(Button(tr("Lift ban") if found.banned else tr("Ban"), ban.id()))
    if allowed.void and found.records and found.records.unfinished:
        buttons.append(Button(tr("Void"), routes.VoidForm(whose).id()))
    return [*buttons, back(routes.Desk())]


def front(found: MemberFile, allowed: Allowed) -> Screen:
    records, whose = found.records, found.user_id
    log = Button(tr("Log"), routes.LogLines(user_id=whose).id())
    if records is None:
        why = (
            tr("They have had their data erased.")
            if found.erased
            else tr("They have not played here yet.")
        )
        reading = [log] if found.banned and not found.erased else []
        return _screen(found, lines(why, _standing(found)), [reading + _actions(found, allowed)])
    unfinished = trn(
        "🃏 They have {n} round in play.",
        "🃏 They have {n} rounds in play.",
        len(records.unfinished),
    )
    text = lines(
        subhead(money(records.account.wallet.worth, found.rules.currency)),
        _standing(found),
        unfinished if records.unfinished else "",
        tr("Since {date}:", date=when(records.account.opened_at, "d"))
        if any(_totals(records))
        else "",
        *_totals(records),
    )
    reading = [
        Button(tr("History"), routes.MemberHistory(whose, "older", NEWEST).id()),
        Button(tr("Gifts"), routes.MemberFile(whose, Part.GIFTS).id()),
        Button(tr("Activity"), routes.MemberFile(whose, Part.PLAY).id()),
        log,
    ]
    return _screen(found, text, [reading, _actions(found, allowed)])


def _pair(gifts: Gifts) -> str:
    values = {"amount": signed(gifts.received), "name": name(gifts.other, _NAME)}
    if gifts.received > 0:
        return tr("**{amount}** from {name}", **values)
    return tr("**{amount}** to {name}", **values)


def _gifts(found: MemberFile, records: Records) -> Screen:
    got = [amount for amount in records.recent_gifts if amount > 0]
    gave = [-amount for amount in records.recent_gifts if amount < 0]
    pairs = list(map(_pair, records.gifts))
    text = lines(
        subhead(trn("The last {n} day", "The last {n} days", DAYS)),
        trn(
            "They got **{amount}** from {n} member.",
            "They got **{amount}** from {n} members.",
            len(got),
            amount=chips(sum(got)),
        )
        if got
        else tr("They got no gifts."),
        trn(
            "They gave **{amount}** to {n} member.",
            "They gave **{amount}** to {n} members.",
            len(gave),
            amount=chips(sum(gave)),
        )
        if gave
        else tr("They gave no gifts."),
        subhead(tr("The largest, of all time")) if pairs else "",
        *pairs,
    )
    rows = [[back(routes.MemberFile(found.user_id))]]
    return _screen(found, text, rows, footer=tr("Gifts that went both ways cancel out"))


def _event(event: Tournament, entrant: Entrant) -> str:
    place = tr("number {place}", place=figure(entrant.place)) if entrant.place else ""
    return dotted(
        inert(full_name(event.terms), _TITLE),
        tr("withdrawn") if entrant.withdrawn else place,
        tr("won {amount}", amount=chips(entrant.prize)) if entrant.prize else "",
    )


def _play(games: Rulebook, found: MemberFile, records: Records) -> Screen:
    parts = {
        tr("Games"): [
            dotted(
                games[row.game].title,
                count(row.won + row.lost + row.pushed, "round"),
                f"**{signed(row.net)}**",
            )
            for row in records.games
        ],
        tr("Latest events"): [_event(*one) for one in records.events],
        tr("Latest purchases"): [
            dotted(inert(one.item.name, _TITLE), chips(one.price)) for one in records.purchases
        ],
    }
    text = lines(*(lines(subhead(heading), *rows) for heading, rows in parts.items() if rows))
    buttons = [back(routes.MemberFile(found.user_id))]
    if records.rounds:
        buttons.insert(0, Button(tr("See a round"), routes.MemberRoundForm(found.user_id).id()))
    return _screen(found, text or tr("They have not played here yet."), [buttons])


def part(games: Rulebook, found: MemberFile, records: Records, which: Part) -> Screen:
    if which is Part.GIFTS:
        return _gifts(found, records)
    return _play(games, found, records)


def round_options(games: Rulebook, rounds: Sequence[StoredRound]) -> dict[str, str]:
    return {
        str(one.id): dotted(tr("Round {number}", number=one.id), games[one.game].title)
        for one in rounds[:25]
    }


def round_form(games: Rulebook, user_id: int, rounds: Sequence[StoredRound]) -> Form:
    latest = round_options(games, rounds)
    fields = [
        Field("latest", tr("One of their latest"), "", str(rounds[0].id), options=latest),
        Field("number", tr(ANY_ROUND), tr("History has them all."), required=False),
    ]
    return Form(tr("See a round"), routes.MemberRoundTyped(user_id).id(), fields)
