"""The words for every refusal: what went wrong, and what to do next."""

from casino import refusals as no
from casino.amounts import MAX_LENGTH
from casino.refusals import AmountFor, Clash, Flaw, ImportFlaw, Trouble
from games.arena import MOST_PLAYERS
from views.text import chips, count, currency_name, inert, move_name, name, span, when

TOO_SLOW_FOR_A_FORM = "I was too slow to open the form. Please press that again."

_EXAMPLES = "Try `50`, `1,000`, `1.5k`, `10%`, `half` or `all`."
_FLAWS = {
    Flaw.UNREADABLE: f"is not an amount that I can read. {_EXAMPLES}",
    Flaw.AMBIGUOUS: "could mean thousands or decimals. Write it like `1000` or `1.5k`.",
    Flaw.TOO_LONG: f"is too long: an amount has at most {MAX_LENGTH} characters. {_EXAMPLES}",
    Flaw.NOT_POSITIVE: f"is not above zero. {_EXAMPLES}",
    Flaw.NOT_WHOLE: "is not a whole number of chips. Try one such as `50`.",
    Flaw.NOT_HALVES: "is not in half chips. Try an amount such as `2.5` or `10`.",
    Flaw.NOT_EXACT: "is not a number of chips. Give one such as `500` or `1.5k`.",
    Flaw.OVER_100_PERCENT: "is more than everything you have. Try `10%`, `half` or `all`.",
}

_AMOUNTS: dict[str, str] = {
    AmountFor.MOVE: "Insurance",
    AmountFor.GIFT: "A gift",
    AmountFor.BALANCE: "A balance",
    AmountFor.LIMIT: "A limit",
    AmountFor.CAP: "The cap",
}
_CLASHES = {
    Clash.NAME: "Another tournament that is on has that name. Pick a different one.",
    Clash.LENGTH: "Open play lasts from ten minutes to two weeks. Try a `length` such as `3d`.",
    Clash.SPLIT: "`split` is up to ten falling shares that add up to 100, such as `50/30/20`.",
    Clash.STACK: "The stack must cover the minimum bet and any fee. Raise it, or lower `min_bet`.",
    Clash.SEATS: "A live table seats 2 to 7. Lower `max_entrants`, or pick the arena.",
    Clash.CUTS: "`cuts` lists live rounds before the last, such as `5, 10`, or is `none`.",
    Clash.WEEKLY: (
        "A weekly event lasts a week at most, and a live one that repeats needs a `start`."
    ),
    Clash.ENTRANTS: "People have entered, so the buy-in stays, and the cap must hold them all.",
    Clash.TOO_MANY: "Twenty tournaments are on already. Cancel one, or wait for one to end.",
    Clash.TOO_FEW: "A live tournament needs two players. Wait for more, or cancel it.",
    Clash.ARENA_SEATS: f"An arena seats {MOST_PLAYERS}. Lower `max_entrants`.",
    Clash.FINAL_START: "A final starts once the play before it is over, and within two weeks.",
    Clash.TWO_REPEATS: "An event repeats weekly or monthly. Give one of the two.",
    Clash.CHAMPIONSHIP: "A championship is held once, is free, and has its league's seats.",
    Clash.TOO_MANY_LEAGUES: "Ten leagues are on already. End one with `/host league end:True`.",
    Clash.SKILL: "The coach grades no decisions in that game. Leave `scoring` out.",
    Clash.NO_FINAL: "`betting` and `final_rounds` are for an arena's final. Give `finalists` too.",
}
_TROUBLES = {
    Trouble.GONE: "That is no longer on sale. `/shop` has what is.",
    Trouble.PRICE_CHANGED: "Its price has changed, so nothing was bought. See `/shop`.",
    Trouble.SOLD_OUT: "That has sold out.",
    Trouble.LIMIT: "You have bought as many of those as one member may.",
    Trouble.HAS_ROLE: "You have that role already.",
    Trouble.SHOP_FULL: "The shop holds 25 items. Take one off sale first.",
    Trouble.SETTLED: "That order has been seen to already.",
}
_IMPORT_FLAWS = {
    ImportFlaw.TOO_LARGE: "The file is over {} MB. Split it, and import each part.",
    ImportFlaw.TOO_MANY_ROWS: "The file has over {:,} rows. Split it, and import each part.",
    ImportFlaw.TOO_MANY_COLUMNS: "Line {} has over {:,} columns. Keep only the ids and balances.",
    ImportFlaw.NOT_TEXT: "That is a workbook, archive or database. Save the balances as CSV.",
    ImportFlaw.NO_BALANCES: "The file has no balances for this server.",
    ImportFlaw.NO_COLUMNS: "No columns of user ids and balances were found. "
    "Give the file a header line such as: user_id,balance",
    ImportFlaw.COLUMN_TWICE: "Line {} names a column twice. Delete one of the two.",
    ImportFlaw.BROKEN_CSV: "Line {} is not valid CSV ({}). Check its quotes.",
    ImportFlaw.BROKEN_JSON: "The JSON is broken ({}). Export the file again.",
    ImportFlaw.UNKNOWN_JSON: "This JSON is neither a list of members nor members by their ids.",
    ImportFlaw.WHICH_IDS: "The user ids could be in any of: {}. Run it again, naming the one "
    "as {ids}.",
    ImportFlaw.WHICH_BALANCES: "The balance could be in any of: {}. Run it again, naming it as "
    "{balances}. Join its parts with +, as in wallet+bank.",
    ImportFlaw.NO_SUCH_COLUMN: "No single column is called {}. The file has: {}.",
    ImportFlaw.TOO_MANY_KEYS: "The members have over {:,} different keys. Keep only the balances.",
    ImportFlaw.OTHER_SERVERS: "The file has no balances for server {}. It has: {}.",
    ImportFlaw.RED_SECTION: "Red's {!r} section is damaged. Copy the file again.",
    ImportFlaw.RED_IS_GLOBAL: "Red's is_global must be true or false. Copy the file again.",
    ImportFlaw.RED_OTHER_SERVERS: "Red's bank has no balances for server {}. It has: {}.",
    ImportFlaw.BAD_SCALE: "The scale must be above zero, and written like 0.01, 1/1000 or 10%.",
    ImportFlaw.NOT_HANDED_OVER: "Discord did not hand over the file. Try again.",
    ImportFlaw.IMPORTED_SINCE: "This file has been imported since that preview. "
    "Nothing more was done.",
    ImportFlaw.ERASED_SINCE: "A member was erased after that preview. Run the import again.",
}
_GONE = {
    "play_role": "The role that play was kept for has been deleted, so nobody can play. An admin "
    "can pick another with `/casino settings play_role:`, or let everyone in with "
    "`/casino settings clear:play_role`.",
    "channels": "Every channel for play has been deleted. An admin can pick another with "
    "`/casino settings allow_channel:`, or allow them all with `/casino settings clear:channels`.",
    "announcements": "The channel for announcements has been deleted, so I post them elsewhere. "
    "Pick another with `/casino settings announcements:`.",
    "required_role": "The role that {event} was kept for has been deleted, so nobody can join. A "
    "host can pick another, or the everyone role, with `/host edit required_role:`.",
    "champion_role": "The role for the winner of {event} has been deleted. Before it starts, a "
    "host can pick another with `/host edit champion_role:`.",
}
_OTHER_GONE = "What `{setting}` names has been deleted. Pick another with `/casino settings`."
_ABOUT: dict[type[no.AboutTournament], str] = {
    no.TournamentOver: "{} is over. `/tournament standings` has the result.",
    no.AlreadyStarted: "{} has started, so it stands as it is. `weekly: False` stops a series.",
    no.AlreadyEntered: "You are already in {}, and cannot enter again now.",
    no.EntriesClosed: "Entries to {} have closed. `/tournament list` shows what else is on.",
    no.NobodyEntered: "Nobody is in {}, so there is nobody to give to.",
    no.ByInvitation: "{} is for the top of its league. `/league standings` shows who is in.",
    no.NoOpenPlay: "{} has no open play to close just now.",
    no.TooLateToCorrect: "{} is over. Only a result of the last seven days can be corrected.",
    no.KnockedOut: "You are out of {}. `/tournament standings` shows your place.",
    no.NotAnEntrant: "That member is not in {}.",
    no.NotEntered: "You are not playing in {}. `/tournament list` shows what you can join.",
}


def explain(refusal: no.Refusal, currency: str = "chips") -> str:
    coins = currency_name(currency)
    match refusal:
        case no.BadAmount(text, flaw, field):
            named = f"**{_AMOUNTS.get(field, field)}**: " if field else ""
            why = _FLAWS[flaw].replace("chips", coins)
            if field.startswith("`"):  # a setting, which is no share of anything
                why = why.replace(_EXAMPLES, "Try `50`, `1,000` or `1.5k`.")
            return f"{named}“{inert(text, 20)}” {why}"
        case no.OutsideLimits(label, amount, limits):
            return (
                f"{_AMOUNTS.get(label, label)} must be from **{span(limits)}** here, and that "
                f"comes to {chips(amount)}. Pick an amount in that range."
            )
        case no.CannotAfford(price, balance, fee, less_would_do, bonus_at):
            with_fee = f" with the {chips(fee)} fee" if fee else ""
            cost = f"That costs **{chips(price)}**{with_fee}, and you have **{chips(balance)}**."
            return f"{cost} {way_out(less_would_do, bonus_at)}".strip()
        case no.BetMissing(label):
            return f"Nothing was dealt: give an amount for **{label}**, such as `50`."
        case no.BadHandCount(most):
            return f"You can play 1 to {most} hands at once. Give a number such as `2`."
        case no.BadPhrase(longest):
            return f"A phrase is one line of up to {longest} characters. Yours is unchanged."
        case no.NoFinishedRound(None):
            return "You have not finished a round here yet. Play one, then verify it."
        case no.NoFinishedRound(id):
            return (
                f"This server has no finished round {id}. The number is at the foot of each result."
            )
        case no.NotYours():
            return "Those buttons are another member's. `/help` deals you a hand of your own."
        case no.NotAPlayer():
            return f"Bots have no {coins}. Pick a member."
        case no.OnBreak(until):
            return f"You are on a break until {when(until, 'f')}. Your {coins} will be waiting."
        case no.GiftToSelf():
            return f"You cannot give {coins} to yourself. Pick another member."
        case no.StillPlaying():
            return f"You have {coins} in play. Finish your rounds, then run this again."
        case no.ServersOnly():
            return "Chips belong to a server. Run this in one that I have joined."
        case no.Retired():
            return "That has been retired. `/help` lists the commands that work now."
        case no.ShuttingDown():
            return "The dealer is changing shifts. Nothing of yours is lost: try again shortly."
        case no.BeingErased():
            return "This server's old data is being erased. Try again in a minute, to start afresh."
        case no.TooFast():
            return "That is faster than I can deal. Nothing was done: try again in a moment."
        case no.AlreadyDone():
            return "That has already been done."
        case no.Lapsed(minutes):
            return (
                f"That was already answered, or overtaken, or left for {minutes} minutes. "
                "Run the command again if you still want it."
            )
        case no.TooLong(option, longest):
            return f"`{option}` must have 1 to {longest} characters."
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
            "Try less, or collect `/daily`." if less_would_do else "Your `/daily` bonus is waiting."
        )
    if less_would_do:
        return "Try less."
    return f"Your next bonus is due {when(bonus_at)}." if bonus_at else ""


def _of_admission(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.Banned():
            return "An admin has barred you from play in this server. Ask them about it."
        case no.RoleNeeded(role_id):
            return f"You need the <@&{role_id}> role to play here. Ask an admin for it."
        case no.SettingGone(setting, event):
            return _GONE.get(setting, _OTHER_GONE).format(
                setting=setting, event=f"**{inert(event, 50)}**"
            )
        case no.TooNew(days, until, of_account):
            whose = "Your Discord account must be" if of_account else "Your membership here must be"
            return f"{whose} {count(days, 'day')} old for that. It will be {when(until)}."
        case no.BadNumber(option, least, most):
            return f"`{option}` must be a whole number from {least:,} to {most:,}."
        case no.NotInvited():
            return "I have to be a member of the server for that."
        case no.GameClosed(title):
            return f"{title} is closed in this server. `/help` lists what is open."
        case no.WrongChannel(allowed):
            return f"Games are played in {', '.join(f'<#{id}>' for id in allowed)}. See you there."
    return None


def _at_a_table(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.TableInUse(title):
            return f"This channel has a {title} table already. Join it, or open yours in a thread."
        case no.NoTable():
            return "No table is taking bets here. `/table open` starts one."
        case no.NotYourTable():
            return "Only its opener, or someone with Manage Messages, can close this table."
        case no.TableFull(seats):
            arena = (
                f" An arena seats {MOST_PLAYERS}: `/table open style:arena` starts one in a thread "
                "or another channel, or here after `/table close`."
            )
            full = f"All {seats} seats are taken for the next round."
            return full + (arena if seats < MOST_PLAYERS else " Try again after the deal.")
        case no.BetStands():
            return "Bets are made in turn here, so yours stands."
        case no.NoSecretBet():
            return "You have used your one secret bet. **Change bet** takes an open one."
        case no.StepOver():
            return "That step had ended, so that press changed nothing. I will wait for your next."
        case no.AlreadyChosen(move):
            return f"You have chosen **{move_name(move)}**, and that stands."
        case no.NotAsked(finished):
            if finished:
                return "Your hand is complete. The dealer plays when the others have finished."
            return "Your second hand is played once every first hand of the split is over."
        case no.NotLegal(move, legal):
            *others, last = (f"**{move_name(one)}**" for one in legal)
            choice = f"{', '.join(others)} or {last}" if others else last
            return f"Your hand cannot {move}. You can still choose {choice}."
        case no.BetsClosed():
            return "Bets on that round have closed, so nothing was changed. See the table."
        case no.HintsOff():
            return "Hints are off here. **Review** still works once the round is over."
        case no.NoDecision():
            return "You have no decision to make in that round just now."
        case no.NothingToReview():
            return "You made no decision in that round."
        case no.NoBetDown():
            return "You have no bet to take back."
        case no.NotYourTurn(seated):
            if seated:
                return "It is not your turn. The 👉 shows whose it is."
            return "You are not in this round. Bet on the next one."
    return None


def _of_voice(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.NoVoiceExtra():
            return (
                "My voice is not installed. Ask whoever hosts me to run "
                '`pip install ".[voice]"` in my checkout, and to restart me.'
            )
        case no.NotInVoice():
            return "Join a voice channel first, and then run `/voice join` again."
        case no.CannotSpeakThere():
            return "I would be muted in a stage or AFK channel. Try from an ordinary voice channel."
        case no.VoiceFull(channel_id):
            return f"<#{channel_id}> is full. Make room for me, or try from another channel."
        case no.DealerBusy(channel_id):
            return (
                f"I am busy in <#{channel_id}>, and can be in one voice channel at a time. "
                "Join us there, or ask someone there to run `/voice leave`."
            )
        case no.DealerNotInVoice():
            return "I am not in a voice channel. `/voice join` brings me into yours."
        case no.NotListening(channel_id):
            return (
                f"Only someone in <#{channel_id}>, the member I am calling for, or someone with "
                "Move Members can send me away."
            )
        case no.VoiceFailed(channel_id):
            return (
                f"I could not connect to <#{channel_id}>. Play goes on without my voice. "
                "Try `/voice join` again, and tell the bot's host if it keeps failing."
            )
    return None


def _of_tournaments(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.BadTerms(clash):
            return _CLASHES[clash]
        case no.NotForFormat(option, format):
            return f"`{option}` does not apply to the {format} format. Leave it out."
        case no.BadTime(text, True):
            return f"“{inert(text)}” is not a length of time. Try `90m`, `12h` or `3d`."
        case no.BadTime(text, _, None):
            return (
                f"I cannot read “{inert(text)}” as a time. Try `in 2h`, `friday 8pm`, "
                "`July 4 20:00 New York` or a Discord timestamp."
            )
        case no.BadTime(_, _, int(means)):
            return f"That is {when(means, 'f')}. Give a time within the coming year."
        case no.TimeMissing(text):
            return f"“{inert(text)}” names a day, but no time. Add one, such as `8pm`."
        case no.TwoTimes(text, first, second):
            return (
                f"“{inert(text, 40)}” reads two ways: {when(first, 'F')}, or {when(second, 'F')}. "
                f"Say which, or paste `{when(first, 'F')}` or `{when(second, 'F')}`."
            )
        case no.RangeOrOffset(text, clock, zone):
            return (
                f"“{inert(text, 40)}” reads two ways: from {clock} until a later time, or {clock} "
                f"in the zone {zone}. Write `{clock}` and give a `length`, "
                f"or write `{clock} {zone}`."
            )
        case no.NoSuchTournament(text):
            asked = f"There is no tournament “{inert(text)}”." if text else "Say which tournament."
            return f"{asked} `/tournament list` shows them."
        case no.NotEntered(event, True):
            return f"You have been withdrawn from **{inert(event, 50)}**, and cannot return."
        case no.AboutTournament(event):
            return _ABOUT[type(refusal)].format(f"**{inert(event, 50)}**")
        case no.TournamentFull(places):
            return f"All {places:,} places are taken. One may come free if someone leaves."
        case no.BuyInChanged(buy_in):
            return f"The buy-in is now **{chips(buy_in)}**. Join again if you still want to."
        case no.HostIsPlaying():
            return "You are playing in this tournament against others, so ask another host."
        case no.NoSuchLeague(None):
            return "There is no league yet. Anyone with Manage Events can run `/host league`."
        case no.NoSuchLeague(text):
            return f"There is no league called “{inert(text or '')}”. `/league list` has them all."
        case no.LeagueOver(league):
            return f"**{inert(league, 50)}** takes no more events. `/host league` makes another."
        case no.CannotPing(role_id):
            return (
                f"You and I must both be able to ping <@&{role_id}>. Let anyone mention it, or "
                "pick another."
            )
        case no.RoundSealed():
            return "That round is in a sealed tournament. It can be checked when open play ends."
    return None


def _of_members(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.NoAccount(who):
            return f"**{'That member' if who is None else name(who)}** has not played here yet."
        case no.TurnedOff(setting):
            return (
                f"`/{setting}` is turned off in this server. An admin can turn it on in "
                "`/casino setup`."
            )
        case no.DoneForToday(until):
            return (
                "You had today's missions and puzzle before you erased your data. The next "
                f"come {when(until)}."
            )
        case no.NoSale(trouble):
            return _TROUBLES[trouble]
        case no.BadRoleLength():
            return (
                "A role is held for an hour to a year, such as `7d`. Leave the box empty for good."
            )
        case no.RoleHasPowers(role_id):
            return f"<@&{role_id}> can moderate or manage something here, so it cannot be sold."
        case no.AboveCeiling(ceiling):
            return (
                f"The daily bonus is for those with up to **{chips(ceiling)}**, and you have more."
            )
        case no.BonusNotDue(due_at):
            return f"You have had today's bonus. The next is due {when(due_at)}."
        case no.GiftsOff():
            return "Gifts are turned off in this server."
        case no.TooNewToGive(until):
            return f"Gifts open after your first 24 hours here: {when(until)}."
        case no.CannotReceive(who):
            return f"**{name(who)}** cannot receive gifts at the moment."
        case no.GiftCap(receiver, left, until):
            who = "You can give" if receiver is None else f"**{name(receiver)}** can receive"
            return f"{who} **{chips(left)}** more today. The count starts again {when(until)}."
        case no.NoSuchSeason(current):
            return f"This is season {current}. Pick that or an earlier one."
        case no.SeasonBeingChecked(season):
            return (
                f"Season {season} is over, and I am asking Discord who is still in the server. "
                "Try again when the winner has been announced."
            )
        case no.NothingKept(traced):
            rest = " `/privacy export` shows the keyed hash that remains." if traced else ""
            return f"There is no account of yours to erase in this server.{rest}"
    return None


def _of_admins(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.PermissionNeeded(permission):
            return f"That needs the **{permission_name(permission)}** permission."
        case no.BotLacks(permissions, channel_id):
            where = f" in <#{channel_id}>" if channel_id else ""
            missing = ", ".join(map(permission_name, permissions))
            return f"I need **{missing}**{where} for that. Grant it to my role, and try again."
        case no.RoleOutOfReach(role_id, of_bot):
            whose = "my" if of_bot else "your"
            return (
                f"<@&{role_id}> can be a prize only if it is an ordinary role, below {whose} "
                "highest. Move it in Server Settings > Roles, or pick another."
            )
        case no.UnknownZone(text, may_mean) if may_mean:
            zones = " or ".join(f"`{zone}`" for zone in may_mean)
            return f"“{inert(text)}” may mean {zones}. Write the one that you mean."
        case no.UnknownZone(text):
            return f"I know no time zone “{inert(text)}”. Try `Europe/Paris` or `UTC+05:30`."
        case no.SetAndCleared(setting):
            return f"That both sets and clears `{setting}`. Do one or the other."
        case no.GameOptionsApart():
            return "Give `game` together with `open` or with the limits to change."
        case no.NoSideBet(title):
            return f"{title} has no side bet. Use `min_bet` and `max_bet`."
        case no.LimitsCrossed(limits):
            return f"That would make the limits {span(limits)}. Keep the minimum below the maximum."
        case no.CannotDisallow():
            return (
                "Only a listed channel can be disallowed, and not the last. List the ones for play "
                "with `allow_channel`, or use `clear` to allow them all."
            )
        case no.TooManyChannels(most):
            return f"At most {most} channels can be listed. Use `clear` to allow them all."
        case no.GiftCapsClash():
            return "Nobody could receive a gift. To turn gifts off, set `give_cap` to 0."
        case no.BonusTooSmall(bonus, cheapest):
            return (
                f"A daily bonus of {chips(bonus)} would not cover the cheapest bet, "
                f"{chips(cheapest)}, so a broke member could not play. Raise `daily_bonus`."
            )
        case no.BanUnchanged(who, banned):
            return f"**{name(who)}** is {'already' if banned else 'not'} banned."
        case no.NoOpenRound(id):
            return f"This server has no unfinished round {id}. Pick one of the suggestions."
        case no.PrizesPending():
            return "A tournament is about to pay its prizes. End the season once it has."
        case no.OwnRound():
            return "You cannot void a round that you are playing in. Ask another admin."
        case no.CannotImport():
            return f"Nothing was imported. {inert(import_refusal(refusal), 700)}"
    return None


def import_refusal(
    refusal: no.CannotImport, ids: str = "id_column", balances: str = "balance_columns"
) -> str:
    """In plain text, since the command line shows it too, with its own names for the options."""
    words = _IMPORT_FLAWS.get(refusal.flaw)
    return (
        words.format(*refusal.figures, ids=ids, balances=balances) if words else str(refusal.flaw)
    )


def permission_name(permission: str) -> str:
    return permission.replace("guild", "server").replace("_", " ").title().replace(" In ", " in ")


def fault(reference: str) -> str:
    return (
        "Something went wrong on my side. Run the command again to see where things stand. "
        f"If it keeps happening, give the bot's host this reference: `{reference}`."
    )


NOT_SHOWN = (
    "Discord did not take my answer, but nothing is lost. "
    "Run the game's command with no bet to see your table."
)

UNAVAILABLE = (
    "I cannot write to my books just now, so that was not done and no chips moved. "
    "Try again shortly, and tell the bot's host if it goes on."
)
