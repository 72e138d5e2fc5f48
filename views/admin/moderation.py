"""What admins are asked and told, and the log of what they did."""

from casino.admin.grants import Grant
from casino.admin.moderation import Adjustment
from casino.house import Caller, Member
from casino.house_rules import HouseRules
from casino.language import in_public, marktr, tr, trn
from games.rulebook import Rulebook
from storage.economy.standings import Board
from storage.rounds import StoredRound
from views import routes
from views.admin.log import because
from views.screen import Screen, confirm, fixed_notice, notice
from views.text import (
    and_more,
    chips,
    currency_name,
    money,
    name,
    plain,
    sentences,
)
from views.tournaments.terms import title

CANCELLED = fixed_notice("Nothing has changed.")


_BY: dict[str, str] = {Board.PROFIT: marktr("profit"), Board.BEST_WIN: marktr("biggest win")}


def adjustment(caller: Caller, change: Adjustment) -> Screen:
    who, before, after = name(change.name), chips(change.before), chips(change.after)
    if change.done:
        return notice(
            tr(
                "**{name}** had {before}, and now has **{after}**.",
                name=who,
                before=before,
                after=after,
            )
        )
    staked = tr(
        "They also have **{amount}** in play, which this leaves alone.",
        amount=chips(change.in_play),
    )
    taken = chips(change.before - change.after)
    text = tr(
        "This takes **{taken}** from **{name}**, who has {before} now.",
        taken=taken,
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
    return confirm(
        sentences(text, staked * bool(change.in_play)), tr("Do it"), routes.ConfirmChips, caller
    )


def ask_ban(caller: Caller, member: Member) -> Screen:
    text = tr(
        "This bars **{name}** from games, bonuses and gifts, and takes them off the "
        "leaderboards until you lift it. They keep their balance, and may finish an open "
        "round. They can read any reason that you gave, with `/privacy export`.",
        name=name(member.name),
    )
    return confirm(text, tr("Ban"), routes.ConfirmBan, caller)


def ban(member: Member, *, banned: bool) -> Screen:
    return notice(
        tr("**{name}** is banned.", name=name(member.name))
        if banned
        else tr("**{name}** may play again.", name=name(member.name))
    )


def _round(games: Rulebook, stored: StoredRound) -> dict[str, object]:
    players = dict.fromkeys(name(seat.player.name) for seat in stored.seats)
    return {"number": stored.id, "game": games[stored.game].title, "names": and_more([*players], 3)}


def round_choice(stored: StoredRound) -> str:
    return f"{stored.id} · {stored.game} · {plain(stored.seats[0].player.name)}"


def ask_void(games: Rulebook, caller: Caller, stored: StoredRound) -> Screen:
    text = tr(
        "This voids round {number} of {game} ({names}), and gives back the **{amount}** at "
        "stake. It will be announced in public.",
        **_round(games, stored),
        amount=chips(sum(seat.staked for seat in stored.seats)),
    )
    return confirm(text, tr("Void the round"), routes.ConfirmVoid, caller)


def said_void(stored: StoredRound) -> Screen:
    return notice(tr("Round {number} is void.", number=stored.id))


@in_public()
def voided(games: Rulebook, admin: Member, stored: StoredRound, reason: str) -> Screen:
    text = tr(
        "**{admin}** voided round {number} of {game} ({names}). Every stake went back.",
        admin=name(admin.name),
        **_round(games, stored),
    )
    return Screen(content=sentences(text, because(reason)))


def ask_season(caller: Caller, rules: HouseRules) -> Screen:
    balances = tr("Balances carry over.")
    if rules.season_reset:
        balances = tr(
            "Rounds in play are played out, tournament buy-ins go back, and then **every "
            "balance is reset** to {amount}.",
            amount=money(rules.starting_chips, rules.currency),
        )
    board = _BY.get(rules.season_board)
    board = tr(board) if board else currency_name(rules.currency)
    ends = tr(
        "This ends season {season} now, archives its standings, and announces the winner "
        "by {board}.",
        season=rules.season,
        board=board,
    )
    text = sentences(ends, balances, tr("It cannot be undone."))
    return confirm(text, tr("End the season"), routes.ConfirmSeasonEnd, caller)


SEASON_ENDED = fixed_notice("The season is over, and I will announce its winner.")


def grant(caller: Caller, made: Grant, *, done: bool) -> Screen:
    values = {"amount": chips(made.each), "event": title(made.event.terms)}
    if done:
        return notice(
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
    return confirm(text, tr("Give it"), routes.ConfirmGrant, caller)
