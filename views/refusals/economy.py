"""The words for refusals about a member's chips, goals and data."""

from casino import refusals as no
from casino.language import marktr, tr
from casino.refusals import Lacks, Trouble
from views.text import (
    chips,
    name,
    sentences,
    when,
)

_TROUBLES = {
    Trouble.GONE: marktr("That is no longer on sale."),
    Trouble.PRICE_CHANGED: marktr("Its price has changed, so nothing was bought."),
    Trouble.SOLD_OUT: marktr("That has sold out."),
    Trouble.LIMIT: marktr("You have bought as many of those as one member may."),
    Trouble.HAS_ROLE: marktr("You have that role already."),
    Trouble.ROLE_DELETED: marktr("Its role has been deleted, so nobody can buy it."),
    Trouble.SHOP_FULL: marktr("The shop holds 25 items. Take one off sale first."),
    Trouble.SETTLED: marktr("That order has been seen to already."),
}
_TURNED_OFF = {
    "puzzle": marktr("The puzzle is turned off in this server."),
    "missions": marktr("Missions are turned off in this server."),
    "achievements": marktr("Achievements are turned off in this server."),
    "challenges": marktr("Challenges are turned off in this server."),
    "shop": marktr("The shop is turned off in this server."),
}
_LACKS = {
    Lacks.PERIODS: marktr(
        "That board is not kept for that period. Profit and Biggest win are kept for each."
    ),
    Lacks.GAMES: marktr("That board is not kept for each game. Only Profit and Biggest win are."),
    Lacks.PAST_SEASONS: marktr(
        "That board is not kept for past seasons. Only Chips, Profit and Biggest win are."
    ),
    Lacks.PAST_PERIODS: marktr(
        "A past season's board covers the whole of it. Ask for a season or for a period, but "
        "not both."
    ),
}


def of_members(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.NoAccount(who):
            return (
                tr("**That member** has not played here yet.")
                if who is None
                else tr("**{name}** has not played here yet.", name=name(who))
            )
        case no.TurnedOff(setting):
            return tr(_TURNED_OFF.get(setting, marktr("That is turned off in this server.")))
        case no.DoneForToday(until):
            return tr(
                "You had today's missions and puzzle before you erased your data. The next "
                "come {time}.",
                time=when(until),
            )
        case no.NoSale(trouble):
            return tr(_TROUBLES[trouble])
        case no.BadRoleLength():
            return tr(
                "A role is held for an hour to a year, such as `7d`. Leave the box empty for good."
            )
        case no.TicketNeedsLimit(price, covers):
            return tr(
                "A ticket that costs **{price}** and pays a buy-in of **{covers}** makes new "
                "chips. Raise its price, or set how many there are or the most for each member.",
                price=chips(price),
                covers=chips(covers),
            )
        case no.RoleHasPowers(role_id):
            return tr(
                "{role} can moderate or manage something here, so it cannot be sold.",
                role=f"<@&{role_id}>",
            )
        case no.AboveCeiling(ceiling):
            return tr(
                "The daily bonus is for those with up to **{amount}**, and you have more.",
                amount=chips(ceiling),
            )
        case no.BonusNotDue(due_at):
            return tr("You have had today's bonus. The next is due {time}.", time=when(due_at))
        case no.TooManyDrops(most):
            return tr("At most {most} drops can be open. Stop one at the desk first.", most=most)
        case no.DropClosed(empty):
            return tr("Every place is taken.") if empty else tr("This drop is over.")
        case no.DropCollected():
            return tr("You have collected this drop already. It pays each member once.")
        case no.DropForRole(role_id):
            return tr("This drop is only for {role}.", role=f"<@&{role_id}>")
        case no.GiftsOff():
            return tr("Gifts are turned off in this server.")
        case no.TooNewToGive(until):
            return tr("Gifts open after your first 24 hours here: {time}.", time=when(until))
        case no.CannotReceive(who):
            return tr("**{name}** cannot receive gifts at the moment.", name=name(who))
        case no.GiftCap(receiver, left, until):
            room = tr("You can give **{amount}** more today.", amount=chips(left))
            if receiver is not None:
                room = tr(
                    "**{name}** can receive **{amount}** more today.",
                    name=name(receiver),
                    amount=chips(left),
                )
            return sentences(room, tr("The count starts again {time}.", time=when(until)))
        case no.NoSuchBoard(lacks):
            return tr(_LACKS[lacks])
        case no.NoSuchSeason(current):
            return tr("This is season {current}. Pick that or an earlier one.", current=current)
        case no.SeasonBeingChecked(season):
            return tr(
                "Season {season} is over, and I am asking Discord who is still in the "
                "server. Try again when the winner has been announced.",
                season=season,
            )
        case no.NothingKept(traced):
            rest = tr("An export of your data shows the trace that remains.") if traced else ""
            return sentences(tr("There is no account of yours to erase in this server."), rest)
    return None
