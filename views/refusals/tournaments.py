"""The words for refusals about tournaments and leagues."""

from casino import refusals as no
from casino.language import figure, marktr, tr, trn
from casino.refusals import Clash
from games.arena import MOST_PLAYERS
from views.text import (
    chips,
    inert,
    mid_sentence,
    option_name,
    sentences,
    when,
)
from views.tournaments.boxes import label
from views.tournaments.terms import FORMATS

_CLASHES = {
    Clash.NAME: marktr("Another tournament that is on has that name. Pick a different one."),
    Clash.LENGTH: marktr("Open play lasts from ten minutes to two weeks. Try `12h` or `3d`."),
    Clash.SPLIT: marktr(
        "Give up to ten falling shares that add up to 100, such as `50/30/20`. Or pay up to half "
        "of the field, such as `top 10%`."
    ),
    Clash.STACK: marktr("It must cover the smallest bet and any fee. Raise it, or lower that bet."),
    Clash.SEATS: marktr("A live table seats 2 to 7. For more, host an arena."),
    Clash.CUTS: marktr("List live rounds before the last, such as `5, 10`, or write `none`."),
    Clash.WEEKLY: marktr(
        "A weekly event lasts a week at most, and a live one that repeats needs a start."
    ),
    Clash.ENTRANTS: marktr(
        "People have entered, so the buy-in stays, and there must be a place for them all."
    ),
    Clash.TOO_MANY: marktr(
        "Twenty tournaments are on already. Cancel one, or wait for one to end."
    ),
    Clash.TOO_FEW: marktr("A live tournament needs two players. Wait for more, or cancel it."),
    Clash.ARENA_SEATS: marktr("An arena seats {most}. Give that many, or fewer."),
    Clash.FINAL_START: marktr(
        "A final starts once the play before it is over, and within two weeks."
    ),
    Clash.TWO_REPEATS: marktr("An event repeats weekly or monthly. Give one of the two."),
    Clash.CHAMPIONSHIP: marktr("A championship is held once, is free, and has its league's seats."),
    Clash.TOO_MANY_LEAGUES: marktr("Ten leagues are on already. End one first."),
    Clash.LEAGUE_NAME: marktr("Another league that is on has that name. Pick a different one."),
    Clash.TEAMS: marktr("Pick two to ten roles, or none for an event without teams."),
    Clash.SKILL: marktr("The coach grades no decisions in that game. Score it by chips."),
    Clash.NO_FINAL: marktr(
        "Give a number, since an arena's live table and its rounds belong to its final."
    ),
}
_BOXES = {
    Clash.NAME: "name",
    Clash.LEAGUE_NAME: "name",
    Clash.LENGTH: "length",
    Clash.SPLIT: "split",
    Clash.STACK: "stack",
    Clash.SEATS: "max_entrants",
    Clash.ARENA_SEATS: "max_entrants",
    Clash.CUTS: "cuts",
    Clash.WEEKLY: "repeat",
    Clash.FINAL_START: "final_start",
    Clash.SKILL: "scoring",
    Clash.TEAMS: "teams",
    Clash.NO_FINAL: "finalists",
}
"""The box that a clash is mended in, where there is just one."""


_ABOUT: dict[type[no.AboutTournament], str] = {
    no.TournamentOver: marktr("{event} is over."),
    no.AlreadyStarted: marktr(
        "{event} has started, so its terms stand. You can still rename it, or stop its series."
    ),
    no.AlreadyEntered: marktr("You are already in {event}, and cannot enter again now."),
    no.EntriesClosed: marktr("Entries to {event} have closed."),
    no.NobodyEntered: marktr("Nobody is in {event}, so there is nobody to give to."),
    no.ByInvitation: marktr("{event} is for the top of its league."),
    no.NoLaterEvent: marktr("{event} is not repeating now."),
    no.StandingsSealed: marktr("{event} is sealed. Ask again when its open play has ended."),
    no.NoOpenPlay: marktr("{event} has no open play to close just now."),
    no.TooLateToCorrect: marktr(
        "{event} is over. Only a result of the last seven days can be corrected."
    ),
    no.KnockedOut: marktr("You are out of {event}."),
    no.NotAnEntrant: marktr("That member is not in {event}."),
    no.NotEntered: marktr("You are not playing in {event}."),
}


def of_tournaments(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.BadTerms(clash):
            box = f"**{label(_BOXES[clash])}**:" if clash in _BOXES else ""
            return sentences(box, tr(_CLASHES[clash], most=figure(MOST_PLAYERS)))
        case no.NotForFormat(option, format):  # only a command can give it
            return tr(
                "{option} does not apply to the {format} format. Leave it out.",
                option=option_name(option),
                format=mid_sentence(tr(FORMATS.get(format, format))),
            )
        case no.BadTime(text, True):
            return tr(
                "“{text}” is not a length of time. Try `90m`, `12h` or `3d`.", text=inert(text)
            )
        case no.BadTime(text, _, None):
            return tr(
                "I cannot read “{text}” as a time. Try `in 2h`, `friday 8pm`, `July 4 "
                "20:00 New York` or a Discord timestamp.",
                text=inert(text),
            )
        case no.BadTime(_, _, int(means)):
            return tr("That is {time}. Give a time within the coming year.", time=when(means, "f"))
        case no.TimeMissing(text):
            return tr(
                "“{text}” names a day, but no time. Add one, such as `8pm`.", text=inert(text)
            )
        case no.TwoTimes(text, first, second):
            return tr(
                "“{text}” reads two ways: {first}, or {second}. Say which, or paste "
                "`{first}` or `{second}`.",
                text=inert(text, 40),
                first=when(first, "F"),
                second=when(second, "F"),
            )
        case no.RangeOrOffset(text, clock, zone):
            return tr(
                "“{text}” reads two ways: from {clock} until a later time, or {clock} in "
                "the zone {zone}. Write `{clock}` alone, or `{clock} {zone}`.",
                text=inert(text, 40),
                clock=clock,
                zone=zone,
            )
        case no.NoSuchTournament(text):
            return (
                tr("There is no tournament “{text}”.", text=inert(text))
                if text
                else tr("Say which tournament.")
            )
        case no.NotEntered(event, True):
            return tr(
                "You have been withdrawn from **{event}**, and cannot return.",
                event=inert(event, 50),
            )
        case no.AboutTournament(event):
            return tr(_ABOUT[type(refusal)], event=f"**{inert(event, 50)}**")
        case no.TournamentFull(places):
            return trn(
                "The {n} place is taken. It may come free if someone leaves.",
                "All {n} places are taken. One may come free if someone leaves.",
                places,
            )
        case no.BuyInChanged(buy_in):
            return tr(
                "The buy-in is now **{amount}**. Join again if you still want to.",
                amount=chips(buy_in),
            )
        case no.PutOutAnEntrant():
            return tr(
                "You have banned or disqualified one of its players, so you cannot join this event."
            )
        case no.HostIsPlaying():
            return tr("You are playing in this tournament against others, so ask another host.")
        case no.HostIsInTheLeague():
            return tr("You have points in this league, so ask another host to end it.")
        case no.NoSuchLeague(None):
            return tr("There is no league yet.")
        case no.NoSuchLeague(text):
            return tr(
                "There is no league called “{text}”.",
                text=inert(text or ""),
            )
        case no.LeagueOver(league):
            return tr(
                "**{league}** takes no more events.",
                league=inert(league, 50),
            )
        case no.CannotPing(role_id):
            return tr(
                "You and I must both be able to ping {role}. Let anyone mention it, or "
                "pick another.",
                role=f"<@&{role_id}>",
            )
        case no.RoundSealed():
            return tr(
                "That round is in a sealed tournament. It can be checked when open play ends."
            )
    return None
