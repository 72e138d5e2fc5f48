"""What admins are asked and told, and the log of what they did."""

from collections.abc import Sequence

from casino.admin.grants import Grant
from casino.admin.moderation import Adjustment
from casino.house import Caller, Member
from casino.house_rules import HouseRules
from games.rulebook import Rulebook
from storage.admin_log import Deed, Logged
from storage.rounds import StoredRound
from views import routes
from views.admin import house_rules
from views.screen import Screen, confirm, notice, page, pager
from views.text import chips, count, currency_name, inert, lines, money, name, plain, when
from views.tournaments.terms import title

CANCELLED = notice("Nothing has changed.")


def _because(reason: str) -> str:
    return f" Reason: {inert(reason, 100)}" if reason else ""


def adjustment(caller: Caller, change: Adjustment) -> Screen:
    who, before, after = name(change.name), chips(change.before), chips(change.after)
    if change.done:
        return notice(f"**{who}** had {before}, and now has **{after}**.")
    staked = f" They also have **{chips(change.in_play)}** in play, which this leaves alone."
    taken = chips(change.before - change.after)
    text = f"This takes **{taken}** from **{who}**, who has {before} now."
    if change.to_a_figure:
        text = (
            f"**{who}** has {before}, and would have **{after}**, whatever they win or lose first."
        )
    return confirm(text + staked * bool(change.in_play), "Do it", routes.ConfirmChips, caller)


def ask_ban(caller: Caller, member: Member) -> Screen:
    text = (
        f"This bars **{name(member.name)}** from games, bonuses and gifts, and takes them off the "
        "leaderboards until you lift it. They keep their balance, and may finish an open round. "
        "They can read any reason that you gave, with `/privacy export`."
    )
    return confirm(text, "Ban", routes.ConfirmBan, caller)


def ban(member: Member, *, banned: bool) -> Screen:
    return notice(f"**{name(member.name)}** {'is banned' if banned else 'may play again'}.")


def _round(games: Rulebook, stored: StoredRound) -> str:
    players = dict.fromkeys(name(seat.player.name) for seat in stored.seats)
    others = f" and {len(players) - 3} more" if len(players) > 3 else ""
    return (
        f"round {stored.id} of {games[stored.game].title} ({', '.join(list(players)[:3])}{others})"
    )


def round_choice(stored: StoredRound) -> str:
    return f"{stored.id} · {stored.game} · {plain(stored.seats[0].player.name)}"


def ask_void(games: Rulebook, caller: Caller, stored: StoredRound) -> Screen:
    text = (
        f"This voids {_round(games, stored)}, and gives back the "
        f"**{chips(sum(seat.staked for seat in stored.seats))}** at stake. "
        "It will be announced in public."
    )
    return confirm(text, "Void the round", routes.ConfirmVoid, caller)


def voided(games: Rulebook, admin: Member, stored: StoredRound, reason: str) -> Screen:
    text = f"**{name(admin.name)}** voided {_round(games, stored)}. Every stake went back."
    return Screen(content=text + _because(reason))


def ask_season(caller: Caller, rules: HouseRules) -> Screen:
    balances = "Balances carry over."
    if rules.season_reset:
        balances = (
            "Rounds in play are played out, tournament buy-ins go back, "
            "and then **every balance is reset** to "
            f"{money(rules.starting_chips, rules.currency)}."
        )
    board = house_rules.value("season_board", rules.season_board).lower()
    board = currency_name(rules.currency) if board == "chips" else board
    text = (
        f"This ends season {rules.season} now, archives its standings, and announces the winner "
        f"by {board}. {balances} It cannot be undone."
    )
    return confirm(text, "End the season", routes.ConfirmSeasonEnd, caller)


SEASON_ENDED = notice("The season is over, and I will announce its winner.")


def _deed(line: Logged) -> str:
    facts, target = line.facts, name(line.target or "")
    match line.deed:
        case Deed.SETTINGS:
            changes = [f"`{s}` to {house_rules.value(s, to)}" for s, to in facts["changes"].items()]
            return "set " + "; ".join(changes)
        case Deed.CHIPS:
            return f"took {target} from {chips(facts['before'])} to {chips(facts['after'])}"
        case Deed.BAN:
            return f"banned {target}"
        case Deed.LIFT:
            return f"lifted the ban on {target}"
        case Deed.VOID:
            return f"voided round {facts['round']}, played by {target}"
        case Deed.SEASON:
            reset = (
                ""
                if facts["reset_to"] is None
                else f", and reset balances to {chips(facts['reset_to'])}"
            )
            return f"ended season {facts['season']}{reset}"
        case Deed.ROLE_FAILED:
            return f"could not hand over the winner's role of season {facts['season']}"
        case Deed.TOURNAMENT:
            return f"{facts['did']} {inert(facts['name'], 50)}"
        case Deed.DISQUALIFY:
            return f"disqualified {target} from {inert(facts['name'], 50)}"
        case Deed.CORRECTION:
            return f"disqualified {target} from {inert(facts['name'], 50)} after its finish"
        case Deed.FINISH:
            return f"closed the open play of {inert(facts['name'], 50)} early"
        case Deed.LEAGUE:
            return f"{facts['did']} the league {inert(facts['name'], 50)}"
        case Deed.GRANT_TO_ALL:
            whom = count(facts["members"], "entrant")
            return f"gave {chips(facts['each'])} each to {whom} of {inert(facts['name'], 50)}"
        case Deed.ITEM:
            return (
                f"{facts['did']} {inert(facts['name'], 50)} in the shop, at {chips(facts['price'])}"
            )
        case Deed.ORDER:
            did = "refunded" if facts["refund"] else "handed over"
            return f"{did} {inert(facts['name'], 50)}, bought by {target}"
        case Deed.IMPORT:
            return f"imported {count(facts['accounts'], 'balance')}, {chips(facts['total'])} in all"
        case Deed.EXPORT:
            return "exported the balances"


def log_line(line: Logged) -> str:
    actor = "Croupier" if line.actor is None else name(line.actor)
    return f"{when(line.at)} **{actor}** {_deed(line)}.{_because(line.reason)}"


def log(owner: int, number: int, logged: Sequence[Logged], more: bool) -> Screen:
    if not logged:
        return notice("The log is empty. What admins do with `/casino` is listed here.")
    told = list(map(log_line, logged))
    while len(lines(*told)) > 4_000:  # only very long lists of settings come near this
        longest = told.index(max(told, key=len))
        told[longest] = told[longest][:-20].rpartition(" ")[0] + " …"
    back = routes.LogPage(number - 1).id(owner) if number else None
    on = routes.LogPage(number + 1).id(owner) if more else None
    return Screen(
        page("Admin log", lines(*told)), [pager(back, on, ("Newer", "Older"))], private=True
    )


def grant(caller: Caller, made: Grant, *, done: bool) -> Screen:
    whom = f"the {count(made.members, 'entrant')} of {title(made.event.terms)}"
    if done:
        return notice(f"**{chips(made.each)}** has gone to each of {whom}.")
    text = (
        f"This gives **{chips(made.each)}** to each of {whom}: "
        f"{chips(made.each * made.members)} in all."
    )
    return confirm(text, "Give it", routes.ConfirmGrant, caller)
