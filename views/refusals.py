"""The words for every refusal: what went wrong, and what to do next."""

import re
from typing import Any

from casino import refusals as no
from casino.amounts import MAX_LENGTH
from casino.language import figure, marktr, tr, trc, trn
from casino.refusals import AmountFor, Clash, Flaw, ImportFlaw, Trouble
from games.arena import MOST_PLAYERS
from storage.events.tournaments import Format
from views.text import (
    chips,
    currency_name,
    either,
    inert,
    move_name,
    name,
    option_name,
    sentences,
    span,
    spot_name,
    when,
)
from views.tournaments.terms import FORMATS

TOO_SLOW_FOR_A_FORM = marktr("I was too slow to open the form. Please press that again.")

SORRY_FOR_THE_WAIT = marktr("Sorry for the wait.")
TRY_AGAIN = marktr("Try again")

_FLAWS = {
    Flaw.UNREADABLE: marktr("“{text}” is not an amount that I can read."),
    Flaw.AMBIGUOUS: marktr(
        "“{text}” could mean thousands or decimals. Write it like `1000` or `1.5k`."
    ),
    Flaw.TOO_LONG: marktr("“{text}” is too long: an amount has at most {most} characters."),
    Flaw.NOT_POSITIVE: marktr("“{text}” is not above zero."),
    Flaw.NOT_WHOLE: marktr("“{text}” is not a whole number of {currency}. Try one such as `50`."),
    Flaw.NOT_HALVES: marktr(
        "“{text}” is not in half {currency}. Try an amount such as `2.5` or `10`."
    ),
    Flaw.NOT_EXACT: marktr(
        "“{text}” is not a number of {currency}. Give one such as `500` or `1.5k`."
    ),
    Flaw.OVER_100_PERCENT: marktr(
        "“{text}” is more than everything you have. Try `10%`, `half` or `all`."
    ),
}
_PERMISSIONS = {
    "view_channel": marktr("View Channel"),
    "send_messages": marktr("Send Messages"),
    "send_messages_in_threads": marktr("Send Messages in Threads"),
    "embed_links": marktr("Embed Links"),
    "connect": marktr("Connect"),
    "speak": marktr("Speak"),
    "manage_guild": marktr("Manage Server"),
    "manage_events": marktr("Manage Events"),
    "manage_roles": marktr("Manage Roles"),
}
_AMOUNTS: dict[str, str] = {
    AmountFor.MOVE: marktr("Insurance"),
    AmountFor.GIFT: marktr("A gift"),
    AmountFor.BALANCE: marktr("A balance"),
    AmountFor.LIMIT: marktr("A limit"),
    AmountFor.CAP: marktr("The cap"),
}
_CLASHES = {
    Clash.NAME: marktr("Another tournament that is on has that name. Pick a different one."),
    Clash.LENGTH: marktr(
        "Open play lasts from ten minutes to two weeks. Try a `length` such as `3d`."
    ),
    Clash.SPLIT: marktr(
        "`split` is up to ten falling shares that add up to 100, such as `50/30/20`."
    ),
    Clash.STACK: marktr(
        "The stack must cover the minimum bet and any fee. Raise it, or lower `min_bet`."
    ),
    Clash.SEATS: marktr("A live table seats 2 to 7. Lower `max_entrants`, or pick the arena."),
    Clash.CUTS: marktr("`cuts` lists live rounds before the last, such as `5, 10`, or is `none`."),
    Clash.WEEKLY: (
        marktr("A weekly event lasts a week at most, and a live one that repeats needs a `start`.")
    ),
    Clash.ENTRANTS: marktr(
        "People have entered, so the buy-in stays, and the cap must hold them all."
    ),
    Clash.TOO_MANY: marktr(
        "Twenty tournaments are on already. Cancel one, or wait for one to end."
    ),
    Clash.TOO_FEW: marktr("A live tournament needs two players. Wait for more, or cancel it."),
    Clash.ARENA_SEATS: marktr("An arena seats {most}. Lower `max_entrants`."),
    Clash.FINAL_START: marktr(
        "A final starts once the play before it is over, and within two weeks."
    ),
    Clash.TWO_REPEATS: marktr("An event repeats weekly or monthly. Give one of the two."),
    Clash.CHAMPIONSHIP: marktr("A championship is held once, is free, and has its league's seats."),
    Clash.TOO_MANY_LEAGUES: marktr(
        "Ten leagues are on already. End one with `/host league end:True`."
    ),
    Clash.SKILL: marktr("The coach grades no decisions in that game. Leave `scoring` out."),
    Clash.NO_FINAL: marktr(
        "`betting` and `final_rounds` are for an arena's final. Give `finalists` too."
    ),
}
_TROUBLES = {
    Trouble.GONE: marktr("That is no longer on sale. `/shop` has what is."),
    Trouble.PRICE_CHANGED: marktr("Its price has changed, so nothing was bought. See `/shop`."),
    Trouble.SOLD_OUT: marktr("That has sold out."),
    Trouble.LIMIT: marktr("You have bought as many of those as one member may."),
    Trouble.HAS_ROLE: marktr("You have that role already."),
    Trouble.SHOP_FULL: marktr("The shop holds 25 items. Take one off sale first."),
    Trouble.SETTLED: marktr("That order has been seen to already."),
}
_IMPORT_FLAWS = {
    ImportFlaw.TOO_LARGE: marktr("The file is over {size} MB. Split it, and import each part."),
    ImportFlaw.TOO_MANY_ROWS: marktr(
        "The file has over {most} rows. Split it, and import each part."
    ),
    ImportFlaw.TOO_MANY_COLUMNS: marktr(
        "Line {line} has over {most} columns. Keep only the ids and balances."
    ),
    ImportFlaw.NOT_TEXT: marktr(
        "That is a workbook, archive or database. Save the balances as CSV."
    ),
    ImportFlaw.NO_BALANCES: marktr("The file has no balances for this server."),
    ImportFlaw.NO_COLUMNS: marktr(
        "No columns of user ids and balances were found. Give the file a header line such "
        "as: user_id,balance"
    ),
    ImportFlaw.COLUMN_TWICE: marktr("Line {line} names a column twice. Delete one of the two."),
    ImportFlaw.BROKEN_CSV: marktr("Line {line} is not valid CSV ({detail}). Check its quotes."),
    ImportFlaw.BROKEN_JSON: marktr("The JSON is broken ({detail}). Export the file again."),
    ImportFlaw.UNKNOWN_JSON: marktr(
        "This JSON is neither a list of members nor members by their ids."
    ),
    ImportFlaw.WHICH_IDS: marktr(
        "The user ids could be in any of: {columns}. Run it again, naming the one as {ids}."
    ),
    ImportFlaw.WHICH_BALANCES: marktr(
        "The balance could be in any of: {columns}. Run it again, naming it as {balances}. "
        "Join its parts with +, as in wallet+bank."
    ),
    ImportFlaw.NO_SUCH_COLUMN: marktr(
        "No single column is called {name}. The file has: {columns}."
    ),
    ImportFlaw.TOO_MANY_KEYS: marktr(
        "The members have over {most} different keys. Keep only the balances."
    ),
    ImportFlaw.OTHER_SERVERS: marktr(
        "The file has no balances for server {server}. It has: {others}."
    ),
    ImportFlaw.RED_SECTION: marktr("Red's '{name}' section is damaged. Copy the file again."),
    ImportFlaw.RED_IS_GLOBAL: marktr("Red's is_global must be true or false. Copy the file again."),
    ImportFlaw.RED_OTHER_SERVERS: marktr(
        "Red's bank has no balances for server {server}. It has: {others}."
    ),
    ImportFlaw.BAD_SCALE: marktr(
        "The scale must be above zero, and written like 0.01, 1/1000 or 10%."
    ),
    ImportFlaw.NOT_HANDED_OVER: marktr("Discord did not hand over the file. Try again."),
    ImportFlaw.IMPORTED_SINCE: marktr(
        "This file has been imported since that preview. Nothing more was done."
    ),
    ImportFlaw.ERASED_SINCE: marktr(
        "A member was erased after that preview. Run the import again."
    ),
}
_GONE = {
    "play_role": marktr(
        "The role that play was kept for has been deleted, so nobody can play. An admin "
        "can pick another with `/casino settings play_role:`, or let everyone in with "
        "`/casino settings clear:play_role`."
    ),
    "channels": marktr(
        "Every channel for play has been deleted. An admin can pick another with `/casino "
        "settings allow_channel:`, or allow them all with `/casino settings "
        "clear:channels`."
    ),
    "announcements": marktr(
        "The channel for announcements has been deleted, so I post them elsewhere. Pick "
        "another with `/casino settings announcements:`."
    ),
    "required_role": marktr(
        "The role that {event} was kept for has been deleted, so nobody can join. A host "
        "can pick another, or the everyone role, with `/host edit required_role:`."
    ),
    "champion_role": marktr(
        "The role for the winner of {event} has been deleted. Before it starts, a host can "
        "pick another with `/host edit champion_role:`."
    ),
}
_OTHER_GONE = marktr("What {option} names has been deleted. Pick another with `/casino settings`.")
_ABOUT: dict[type[no.AboutTournament], str] = {
    no.TournamentOver: marktr("{event} is over. `/tournament standings` has the result."),
    no.AlreadyStarted: marktr(
        "{event} has started, so it stands as it is. `weekly: False` stops a series."
    ),
    no.AlreadyEntered: marktr("You are already in {event}, and cannot enter again now."),
    no.EntriesClosed: marktr(
        "Entries to {event} have closed. `/tournament list` shows what else is on."
    ),
    no.NobodyEntered: marktr("Nobody is in {event}, so there is nobody to give to."),
    no.ByInvitation: marktr(
        "{event} is for the top of its league. `/league standings` shows who is in."
    ),
    no.NoOpenPlay: marktr("{event} has no open play to close just now."),
    no.TooLateToCorrect: marktr(
        "{event} is over. Only a result of the last seven days can be corrected."
    ),
    no.KnockedOut: marktr("You are out of {event}. `/tournament standings` shows your place."),
    no.NotAnEntrant: marktr("That member is not in {event}."),
    no.NotEntered: marktr(
        "You are not playing in {event}. `/tournament list` shows what you can join."
    ),
}


def _field(label: str) -> str:
    if label.startswith("`"):
        return option_name(label.strip("`"))
    return tr(_AMOUNTS.get(label, "")) or spot_name(label)


def explain(refusal: no.Refusal, currency: str = "chips") -> str:
    currency = currency_name(currency)
    match refusal:
        case no.BadAmount(text, flaw, field):
            why = tr(_FLAWS[flaw], text=inert(text, 20), currency=currency, most=MAX_LENGTH)
            examples = tr("Try `50`, `1,000`, `1.5k`, `10%`, `half` or `all`.")
            if field.startswith("`"):  # a setting, which is no share of anything
                examples = tr("Try `50`, `1,000` or `1.5k`.")
            helps = flaw in (Flaw.UNREADABLE, Flaw.TOO_LONG, Flaw.NOT_POSITIVE)
            return sentences(f"**{_field(field)}**:" if field else "", why, examples * helps)
        case no.OutsideLimits(label, amount, limits):
            field = _field(label)
            return tr(
                "{field} must be from **{limits}** here, and that comes to {amount}. Pick "
                "an amount in that range.",
                field=field,
                limits=span(limits),
                amount=chips(amount),
            )
        case no.CannotAfford(price, balance, fee, less_would_do, bonus_at):
            cost = tr(
                "That costs **{price}**, and you have **{balance}**.",
                price=chips(price),
                balance=chips(balance),
            )
            if fee:
                cost = tr(
                    "That costs **{price}** with the {fee} fee, and you have **{balance}**.",
                    price=chips(price),
                    fee=chips(fee),
                    balance=chips(balance),
                )
            return sentences(cost, way_out(less_would_do, bonus_at))
        case no.BetMissing(label):
            return tr(
                "Nothing was dealt: give an amount for **{spot}**, such as `50`.",
                spot=spot_name(label),
            )
        case no.BadHandCount(most):
            return tr(
                "You can play 1 to {most} hands at once. Give a number such as `2`.", most=most
            )
        case no.BadPhrase(longest):
            return tr(
                "A phrase is one line of up to {longest} characters. Yours is unchanged.",
                longest=longest,
            )
        case no.NoFinishedRound(None):
            return tr("You have not finished a round here yet. Play one, then verify it.")
        case no.NoFinishedRound(id):
            return tr(
                "This server has no finished round {number}. The number is at the foot of "
                "each result.",
                number=id,
            )
        case no.NotYours():
            return tr("Those buttons are another member's. `/help` deals you a hand of your own.")
        case no.NotAPlayer():
            return tr("Bots have no {currency}. Pick a member.", currency=currency)
        case no.OnBreak(until):
            return tr(
                "You are on a break until {time}. Your {currency} will be waiting.",
                time=when(until, "f"),
                currency=currency,
            )
        case no.GiftToSelf():
            return tr(
                "You cannot give {currency} to yourself. Pick another member.", currency=currency
            )
        case no.StillPlaying():
            return tr(
                "You have {currency} in play. Finish your rounds, then run this again.",
                currency=currency,
            )
        case no.ServersOnly():
            return tr("Chips belong to a server. Run this in one that I have joined.")
        case no.Retired():
            return tr("That has been retired. `/help` lists the commands that work now.")
        case no.ShuttingDown():
            return tr("The dealer is changing shifts. Nothing of yours is lost: try again shortly.")
        case no.BeingErased():
            return tr(
                "This server's old data is being erased. Try again in a minute, to start afresh."
            )
        case no.TooFast():
            return tr("That is faster than I can deal. Nothing was done: try again in a moment.")
        case no.AlreadyDone():
            return tr("That has already been done.")
        case no.Lapsed(minutes):
            return tr(
                "That was already answered, or overtaken, or left for {minutes} minutes. "
                "Run the command again if you still want it.",
                minutes=minutes,
            )
        case no.TooLong(option, longest):
            return tr(
                "{option} must have 1 to {longest} characters.",
                option=option_name(option),
                longest=longest,
            )
    for section in (
        _of_admission,
        _at_a_table,
        _of_voice,
        _of_tournaments,
        _of_members,
        _of_admins,
    ):
        if words := section(refusal):
            return words
    raise TypeError(f"no words for {refusal!r}")


def way_out(less_would_do: bool, bonus_at: int | None) -> str:
    """For someone who is short of chips."""
    if bonus_at == 0:
        return (
            tr("Try less, or collect `/daily`.")
            if less_would_do
            else tr("Your `/daily` bonus is waiting.")
        )
    if less_would_do:
        return tr("Try less.")
    return tr("Your next bonus is due {time}.", time=when(bonus_at)) if bonus_at else ""


def _of_admission(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.Banned():
            return tr("An admin has barred you from play in this server. Ask them about it.")
        case no.RoleNeeded(role_id):
            return tr(
                "You need the {role} role to play here. Ask an admin for it.", role=f"<@&{role_id}>"
            )
        case no.SettingGone(setting, event):
            words = _GONE.get(setting, _OTHER_GONE)
            return tr(words, option=option_name(setting), event=f"**{inert(event, 50)}**")
        case no.TooNew(days, until, of_account):
            if of_account:
                return trn(
                    "Your Discord account must be {n} day old for that. It will be {time}.",
                    "Your Discord account must be {n} days old for that. It will be {time}.",
                    days,
                    time=when(until),
                )
            return trn(
                "Your membership here must be {n} day old for that. It will be {time}.",
                "Your membership here must be {n} days old for that. It will be {time}.",
                days,
                time=when(until),
            )
        case no.BadNumber(option, least, most):
            return tr(
                "{option} must be a whole number from {least} to {most}.",
                option=option_name(option),
                least=figure(least),
                most=figure(most),
            )
        case no.NotInvited():
            return tr("I have to be a member of the server for that.")
        case no.GameClosed(title):
            return tr("{title} is closed in this server. `/help` lists what is open.", title=title)
        case no.WrongChannel(allowed):
            return tr(
                "Games are played in {channels}. See you there.",
                channels=", ".join(f"<#{id}>" for id in allowed),
            )
    return None


def _at_a_table(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.TableInUse(title):
            return tr(
                "This channel has a {title} table already. Join it, or open yours in a thread.",
                title=title,
            )
        case no.NoTable():
            return tr("No table is taking bets here. `/table open` starts one.")
        case no.NotYourTable():
            return tr("Only its opener, or someone with Manage Messages, can close this table.")
        case no.TableFull(seats):
            arena = tr(
                "An arena seats {most}: `/table open style:arena` starts one in a thread "
                "or another channel, or here after `/table close`.",
                most=MOST_PLAYERS,
            )
            full = trn(
                "The {n} seat is taken for the next round.",
                "All {n} seats are taken for the next round.",
                seats,
            )
            return sentences(
                full, arena if seats < MOST_PLAYERS else tr("Try again after the deal.")
            )
        case no.BetStands():
            return tr("Bets are made in turn here, so yours stands.")
        case no.NoSecretBet():
            return tr("You have used your one secret bet. **Change bet** takes an open one.")
        case no.StepOver():
            return tr(
                "That step had ended, so that press changed nothing. I will wait for your next."
            )
        case no.AlreadyChosen(move):
            return tr("You have chosen **{move}**, and that stands.", move=move_name(move))
        case no.NotAsked(finished):
            if finished:
                return tr("Your hand is complete. The dealer plays when the others have finished.")
            return tr("Your second hand is played once every first hand of the split is over.")
        case no.NotLegal(move, legal):
            moves = either([f"**{move_name(one)}**" for one in legal])
            return tr(
                "Your hand cannot {move}. You can still choose {moves}.",
                move=move_name(move).lower(),
                moves=moves,
            )
        case no.BetsClosed():
            return tr("Bets on that round have closed, so nothing was changed. See the table.")
        case no.HintsOff():
            return tr("Hints are off here. **Review** still works once the round is over.")
        case no.NoDecision():
            return tr("You have no decision to make in that round just now.")
        case no.NothingToReview():
            return tr("You made no decision in that round.")
        case no.NoBetDown():
            return tr("You have no bet to take back.")
        case no.NotYourTurn(seated):
            if seated:
                return tr("It is not your turn. The 👉 shows whose it is.")
            return tr("You are not in this round. Bet on the next one.")
    return None


def _of_voice(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.NoVoiceExtra():
            return tr(
                "My voice is not installed. Ask whoever hosts me to run `pip install "
                '".[voice]"` in my checkout, and to restart me.'
            )
        case no.NotInVoice():
            return tr("Join a voice channel first, and then run `/voice join` again.")
        case no.CannotSpeakThere():
            return tr(
                "I would be muted in a stage or AFK channel. Try from an ordinary voice channel."
            )
        case no.VoiceFull(channel_id):
            return tr(
                "{channel} is full. Make room for me, or try from another channel.",
                channel=f"<#{channel_id}>",
            )
        case no.DealerBusy(channel_id):
            return tr(
                "I am busy in {channel}, and can be in one voice channel at a time. Join "
                "us there, or ask someone there to run `/voice leave`.",
                channel=f"<#{channel_id}>",
            )
        case no.DealerNotInVoice():
            return tr("I am not in a voice channel. `/voice join` brings me into yours.")
        case no.NotListening(channel_id):
            return tr(
                "Only someone in {channel}, the member I am calling for, or someone with "
                "Move Members can send me away.",
                channel=f"<#{channel_id}>",
            )
        case no.VoiceFailed(channel_id):
            return tr(
                "I could not connect to {channel}. Play goes on without my voice. Try "
                "`/voice join` again, and tell the bot's host if it keeps failing.",
                channel=f"<#{channel_id}>",
            )
    return None


def _of_tournaments(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.BadTerms(clash):
            return tr(_CLASHES[clash], most=MOST_PLAYERS)
        case no.NotForFormat(option, format):
            return tr(
                "{option} does not apply to the {format} format. Leave it out.",
                option=option_name(option),
                format=tr(FORMATS[Format(format)]).lower(),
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
                "the zone {zone}. Write `{clock}` and give a `length`, or write `{clock} "
                "{zone}`.",
                text=inert(text, 40),
                clock=clock,
                zone=zone,
            )
        case no.NoSuchTournament(text):
            asked = (
                tr("There is no tournament “{text}”.", text=inert(text))
                if text
                else tr("Say which tournament.")
            )
            return sentences(asked, tr("`/tournament list` shows them."))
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
        case no.HostIsPlaying():
            return tr("You are playing in this tournament against others, so ask another host.")
        case no.NoSuchLeague(None):
            return tr("There is no league yet. Anyone with Manage Events can run `/host league`.")
        case no.NoSuchLeague(text):
            return tr(
                "There is no league called “{text}”. `/league list` has them all.",
                text=inert(text or ""),
            )
        case no.LeagueOver(league):
            return tr(
                "**{league}** takes no more events. `/host league` makes another.",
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


def _of_members(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.NoAccount(who):
            return (
                tr("**That member** has not played here yet.")
                if who is None
                else tr("**{name}** has not played here yet.", name=name(who))
            )
        case no.TurnedOff(setting):
            return tr(
                "`/{setting}` is turned off in this server. An admin can turn it on in "
                "`/casino setup`.",
                setting=setting,
            )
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
        case no.NoSuchSeason(current):
            return tr("This is season {current}. Pick that or an earlier one.", current=current)
        case no.SeasonBeingChecked(season):
            return tr(
                "Season {season} is over, and I am asking Discord who is still in the "
                "server. Try again when the winner has been announced.",
                season=season,
            )
        case no.NothingKept(traced):
            rest = tr("`/privacy export` shows the keyed hash that remains.") if traced else ""
            return sentences(tr("There is no account of yours to erase in this server."), rest)
    return None


def _of_admins(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.PermissionNeeded(permission):
            return tr(
                "That needs the **{permission}** permission.",
                permission=permission_name(permission),
            )
        case no.BotLacks(permissions, channel_id):
            missing = ", ".join(map(permission_name, permissions))
            need = (
                tr(
                    "I need **{permissions}** in {channel} for that.",
                    permissions=missing,
                    channel=f"<#{channel_id}>",
                )
                if channel_id
                else tr("I need **{permissions}** for that.", permissions=missing)
            )
            return sentences(need, tr("Grant it to my role, and try again."))
        case no.RoleOutOfReach(role_id, of_bot):
            why = tr(
                "{role} can be a prize only if it is an ordinary role, below your highest.",
                role=f"<@&{role_id}>",
            )
            if of_bot:
                why = tr(
                    "{role} can be a prize only if it is an ordinary role, below my highest.",
                    role=f"<@&{role_id}>",
                )
            return sentences(why, tr("Move it in Server Settings > Roles, or pick another."))
        case no.UnknownZone(text, may_mean) if may_mean:
            zones = either([f"`{zone}`" for zone in may_mean])
            return tr(
                "“{text}” may mean {zones}. Write the one that you mean.",
                text=inert(text),
                zones=zones,
            )
        case no.UnknownZone(text):
            return tr(
                "I know no time zone “{text}”. Try `Europe/Paris` or `UTC+05:30`.", text=inert(text)
            )
        case no.SetAndCleared(setting):
            return tr(
                "That both sets and clears {option}. Do one or the other.",
                option=option_name(setting),
            )
        case no.GameOptionsApart():
            return tr("Give `game` together with `open` or with the limits to change.")
        case no.NoSideBet(title):
            return tr("{title} has no side bet. Use `min_bet` and `max_bet`.", title=title)
        case no.LimitsCrossed(limits):
            return tr(
                "That would make the limits {limits}. Keep the minimum below the maximum.",
                limits=span(limits),
            )
        case no.CannotDisallow():
            return tr(
                "Only a listed channel can be disallowed, and not the last. List the ones "
                "for play with `allow_channel`, or use `clear` to allow them all."
            )
        case no.TooManyChannels(most):
            return tr(
                "At most {most} channels can be listed. Use `clear` to allow them all.", most=most
            )
        case no.GiftCapsClash():
            return tr("Nobody could receive a gift. To turn gifts off, set `give_cap` to 0.")
        case no.BonusTooSmall(bonus, cheapest):
            return tr(
                "A daily bonus of {bonus} would not cover the cheapest bet, {cheapest}, so "
                "a broke member could not play. Raise `daily_bonus`.",
                bonus=chips(bonus),
                cheapest=chips(cheapest),
            )
        case no.BanUnchanged(who, banned):
            return (
                tr("**{name}** is already banned.", name=name(who))
                if banned
                else tr("**{name}** is not banned.", name=name(who))
            )
        case no.NoOpenRound(id):
            return tr(
                "This server has no unfinished round {number}. Pick one of the suggestions.",
                number=id,
            )
        case no.PrizesPending():
            return tr("A tournament is about to pay its prizes. End the season once it has.")
        case no.OwnRound():
            return tr("You cannot void a round that you are playing in. Ask another admin.")
        case no.CannotImport():
            return sentences(tr("Nothing was imported."), inert(import_refusal(refusal), 700))
    return None


def import_refusal(
    refusal: no.CannotImport, ids: str = "id_column", balances: str = "balance_columns"
) -> str:
    """In plain text, since the command line shows it too, with its own names for the options."""
    words = _IMPORT_FLAWS.get(refusal.flaw)
    if words is None:
        return str(refusal.flaw)
    named: dict[str, Any] = dict(zip(re.findall(r"{(\w+)}", words), refusal.figures, strict=False))
    if "most" in named:
        named["most"] = figure(named["most"])
    return tr(words, **named, ids=trc("option", ids), balances=trc("option", balances))


def permission_name(permission: str) -> str:
    return tr(_PERMISSIONS.get(permission) or permission.replace("_", " ").title())


def role_trouble(error: Exception | None) -> str:
    """Why a winner has no role. With no error, it has been deleted."""
    if isinstance(error, no.Refusal):
        return sentences(tr("⚠️ The winner's role could not be handed over."), explain(error))
    if error:
        return tr("⚠️ Discord would not let me hand over the winner's role. Check my permissions.")
    return tr("⚠️ The winner's role no longer exists.")


def fault(reference: str) -> str:
    return tr(
        "Something went wrong on my side. Run the command again to see where things stand. "
        "If it keeps happening, give the bot's host this reference: `{reference}`.",
        reference=reference,
    )


NOT_SHOWN = marktr(
    "Discord did not take my answer, but nothing is lost. Run the game's command with no "
    "bet to see your table."
)

UNAVAILABLE = marktr(
    "I cannot write to my books just now, so that was not done and no chips moved. Try "
    "again shortly, and tell the bot's host if it goes on."
)
