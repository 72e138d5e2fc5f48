"""The log of what admins did."""

from collections.abc import Sequence

from discord import ButtonStyle

from casino.admin.moderation import LOG_PAGE
from casino.language import marktr, tr, trn
from storage.admin_log import Deed, Did, Logged
from storage.economy.drops import Terms
from views import phone, routes
from views.admin import drops, setting_lines
from views.navigation import back
from views.screen import BY_AGE, GOLD, GREY, Button, Screen, page, pager
from views.text import chips, dotted, inert, lines, name, option_name, sentences, when
from views.tournaments import boxes

_ORDERS_A_MESSAGE = 3  # their buttons share a row
_PROMPT_SECONDS = 60  # within which a message's own time will do for its lines
_DID: dict[tuple[str, str], str] = {
    (Deed.TOURNAMENT, Did.CREATED): marktr("{admin} created {name}."),
    (Deed.TOURNAMENT, Did.EDITED): marktr("{admin} edited {options} of {name}."),
    (Deed.TOURNAMENT, Did.STARTED): marktr("{admin} started {name}."),
    (Deed.TOURNAMENT, Did.STOPPED): marktr("{admin} stopped the series of {name}."),
    (Deed.TOURNAMENT, Did.RESUMED): marktr("{admin} resumed the series of {name}."),
    (Deed.TOURNAMENT, Did.CANCELLED): marktr("{admin} cancelled {name}."),
    (Deed.LEAGUE, Did.CREATED): marktr("{admin} made the league {name}."),
    (Deed.LEAGUE, Did.EDITED): marktr("{admin} changed the league {name}."),
    (Deed.LEAGUE, Did.STOPPED): marktr("{admin} ended the league {name}."),
    (Deed.ITEM, Did.CREATED): marktr("{admin} added {name} in the shop, at {price}."),
    (Deed.ITEM, Did.EDITED): marktr("{admin} changed {name} in the shop, at {price}."),
    (Deed.ITEM, Did.STOPPED): marktr("{admin} took {name} off sale."),
}


def because(reason: str) -> str:
    return tr("Reason: {reason}", reason=inert(reason, 100)) if reason else ""


def _term(option: str) -> str:
    """Of an event, as its box calls it."""
    return f"“{boxes.label(option)}”" if option in boxes.LABELS else option_name(option)


def _deed(line: Logged, admin: str) -> str:
    facts, member = line.facts, name(line.target or "")
    event = item = inert(facts["name"], 50) if "name" in facts else ""
    channel = f"<#{facts.get('channel')}>"
    match line.deed:
        case Deed.SETTINGS:
            changes = "; ".join(setting_lines.logged(facts))
            return tr("{admin} set {changes}.", admin=admin, changes=changes)
        case Deed.CHIPS:
            before, after = chips(facts["before"]), chips(facts["after"])
            return tr(
                "{admin} took {member} from {before} to {after}.",
                admin=admin,
                member=member,
                before=before,
                after=after,
            )
        case Deed.BAN:
            return tr("{admin} banned {member}.", admin=admin, member=member)
        case Deed.LIFT:
            return tr("{admin} lifted the ban on {member}.", admin=admin, member=member)
        case Deed.VOID:
            return tr(
                "{admin} voided round {round}, played by {member}.",
                admin=admin,
                round=facts["round"],
                member=member,
            )
        case Deed.SEASON if facts["reset_to"] is None:
            return tr("{admin} ended season {season}.", admin=admin, season=facts["season"])
        case Deed.SEASON:
            amount = chips(facts["reset_to"])
            return tr(
                "{admin} ended season {season}, and reset balances to {amount}.",
                admin=admin,
                season=facts["season"],
                amount=amount,
            )
        case Deed.ROLE_FAILED if facts.get("give"):
            role = f"<@&{facts['role']}>"
            return tr("{admin} could not hand over {role}.", admin=admin, role=role)
        case Deed.ROLE_FAILED if "role" in facts:
            role = f"<@&{facts['role']}>"
            return tr("{admin} could not take back {role}.", admin=admin, role=role)
        case Deed.ROLE_FAILED:
            return tr(
                "{admin} could not hand over the winner's role of season {season}.",
                admin=admin,
                season=facts["season"],
            )
        case Deed.TOURNAMENT | Deed.LEAGUE | Deed.ITEM:
            options = ", ".join(map(_term, facts.get("options", ()))) or tr("nothing")
            words, price = _DID[line.deed, facts["did"]], chips(facts.get("price", 0))
            return tr(words, admin=admin, name=event, options=options, price=price)
        case Deed.DISQUALIFY:
            return tr(
                "{admin} disqualified {member} from {event}.",
                admin=admin,
                member=member,
                event=event,
            )
        case Deed.CORRECTION:
            return tr(
                "{admin} disqualified {member} from {event} after its finish.",
                admin=admin,
                member=member,
                event=event,
            )
        case Deed.FINISH:
            return tr("{admin} closed the open play of {event} early.", admin=admin, event=event)
        case Deed.GRANT_TO_ALL:
            return trn(
                "{admin} gave {amount} to {n} entrant of {event}.",
                "{admin} gave {amount} each to {n} entrants of {event}.",
                facts["members"],
                admin=admin,
                amount=chips(facts["each"]),
                event=event,
            )
        case Deed.DROP:
            terms = drops.summary(Terms(**facts))
            return tr("{admin} posted a drop: {terms}.", admin=admin, terms=terms)
        case Deed.DROP_CLOSED:
            return tr(
                "{admin} closed a drop of {amount} each. It paid {total} in all.",
                admin=admin,
                amount=chips(facts["amount"]),
                total=chips(facts["amount"] * facts["taken"]),
            )
        case Deed.ORDER if facts["refund"] and facts.get("paid") == 0:
            return tr(
                "{admin} cancelled {item}, bought by {member}. Nothing was paid back.",
                admin=admin,
                item=item,
                member=member,
            )
        case Deed.ORDER if facts["refund"]:
            return tr(
                "{admin} refunded {item}, bought by {member}.",
                admin=admin,
                item=item,
                member=member,
            )
        case Deed.ORDER:
            return tr(
                "{admin} handed over {item}, bought by {member}.",
                admin=admin,
                item=item,
                member=member,
            )
        case Deed.IMPORT if facts.get("added"):
            return trn(
                "{admin} added {amount} to {n} balance, from a file.",
                "{admin} added {amount} to {n} balances, from a file.",
                facts["accounts"],
                admin=admin,
                amount=chips(facts["total"]),
            )
        case Deed.IMPORT:
            return trn(
                "{admin} imported {n} balance, {amount} in all.",
                "{admin} imported {n} balances, {amount} in all.",
                facts["accounts"],
                admin=admin,
                amount=chips(facts["total"]),
            )
        case Deed.ORDERED:
            return tr(
                "📦 Order {number}: {member} bought {item} for {price}.",
                number=facts["order"],
                member=member,
                item=item,
                price=chips(facts["price"]),
            )
        case Deed.LOBBY:
            return tr("{admin} posted the lobby in {channel}.", admin=admin, channel=channel)
        case Deed.TABLE_CLOSED:
            return tr("{admin} closed the table in {channel}.", admin=admin, channel=channel)
        case Deed.POST_FAILED:
            return tr("{admin} could not post in {channel}.", admin=admin, channel=channel)
        case Deed.LISTING_FAILED:
            return tr(
                "{admin} could not list {event} among the server's events.",
                admin=admin,
                event=event,
            )
        case Deed.EXPORT:
            return tr("{admin} exported the balances.", admin=admin)


def log_line(line: Logged, *, dated: bool = True) -> str:
    admin = "**Croupier**" if line.actor is None else f"**{name(line.actor)}**"
    told = sentences(_deed(line, admin), because(line.reason))
    return dotted(when(line.at), told) if dated else told


def _text(logged: Sequence[Logged], *, dated: bool = True) -> str:
    told = [log_line(line, dated=dated) for line in logged]
    while len(lines(*told)) > 4_000:  # only very long lists of settings come near this
        longest = told.index(max(told, key=len))
        told[longest] = told[longest][:-20].rpartition(" ")[0] + " …"
    return lines(*told)


def for_the_channel(logged: Sequence[Logged], now: float) -> tuple[Screen, int]:
    """A message with as many of the first lines as fit a phone, and how many that is."""
    are_late = now - logged[0].at > _PROMPT_SECONDS
    for count in range(len(logged), 0, -1):
        orders = [line.facts["order"] for line in logged[:count] if line.deed is Deed.ORDERED]
        buttons = [
            Button(
                tr("Settle {number}", number=id), routes.OrdersForm(id).id(), ButtonStyle.primary
            )
            for id in orders
        ]
        text = _text(logged[:count], dated=are_late)
        screen = Screen(page("", text, GOLD if orders else GREY), [buttons])
        if len(buttons) <= _ORDERS_A_MESSAGE and phone.fits(screen):
            break
    return screen, count


def lines_from(start: int, logged: Sequence[Logged], *, more: bool, user_id: int = 0) -> Screen:
    """`start` is how many newer lines there are."""
    newer = routes.LogLines("newer", start, user_id).id() if start else None
    older = routes.LogLines("older", start + len(logged), user_id).id() if more else None
    above = routes.MemberFile(user_id) if user_id else routes.Desk()
    text = _text(logged) or tr("The log is empty. What admins and hosts do is listed here.")
    buttons = [*pager(newer, older, BY_AGE), back(above)]
    return Screen(page(tr("Admin log"), text), [buttons], private=True)


def wanted(route: routes.LogLines) -> tuple[int, int]:
    """How many lines to skip and how many to read, for `screen`."""
    if route.side == "older":
        return route.start, LOG_PAGE + 1
    return max(route.start - LOG_PAGE, 0), min(route.start, LOG_PAGE)


def screen(route: routes.LogLines, logged: Sequence[Logged]) -> Screen:
    """As many lines as fit a phone, going on from the page that was turned."""

    def showing(count: int) -> Screen:
        if route.side == "older":
            more = len(logged) > count
            return lines_from(route.start, logged[:count], more=more, user_id=route.user_id)
        return lines_from(route.start - count, logged[-count:], more=True, user_id=route.user_id)

    most = min(len(logged), LOG_PAGE) or 1
    return phone.first_that_fits(showing(count) for count in range(most, 0, -1))
