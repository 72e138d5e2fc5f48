"""The one message that a player's solo rounds are dealt in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ButtonStyle

from casino.language import figure, in_public, marktr, tr, trn
from casino.play.modes import Progress
from casino.play.solo import SoloTable
from games.chips import CHIP, Chips
from games.round import Bets, Game, Round
from games.shuffle import commitment
from games.twenty_one import INSURE
from storage.rounds import CutShort, Status, StoredRound
from views import dealer, earned, navigation, routes
from views.phone import Trim, fitted, wraps
from views.pictures.scene import Scene
from views.play import aside, coach, moves
from views.play.game import GameView
from views.refusals import way_out
from views.screen import Button, Screen
from views.text import (
    chips,
    dotted,
    lines,
    name,
    plain,
    sentences,
    short_chips,
    span,
    spot_name,
    subhead,
)

COMMITMENT_DIGITS = 32

Rows = Sequence[Sequence[Button]]

_PLAYED_OUT: dict[str, str] = {
    "": marktr("⏱️ Played out for you, as time was up."),
    CutShort.RESET: marktr("⏹️ Played out for you, as the season ended."),
    CutShort.EVENT_OVER: marktr("⏹️ Played out for you, as the tournament's play ended."),
}
_OVERTAKEN = marktr(
    "⚠️ Your new bet was not taken, as you have played in another message since this one."
)
_VOIDED: dict[str, str] = {
    CutShort.ADMIN: marktr("An admin voided it."),
    CutShort.RESTORE: marktr("The bot was restored from a backup."),
}


def screen(view: GameView[Any], table: SoloTable, *, more: bool = False) -> Screen:
    """With `more`, between rounds, it has the buttons that are seldom wanted."""
    with in_public(not table.private):
        if table.round and table.round.play and table.in_play:
            return _turn(view, table, table.round.play)
        if more:
            rows = [
                [rules_button(table), navigation.home()],
                more_row(table, routes.SoloBack(table.key)),
            ]
            return _between_rounds(view, table, pictures_note(table), rows)
        label = tr("Deal again") if table.round else tr("Deal")
        deal, obstacle = deal_button(table, *last_bet(table), label)
        if obstacle and table.old_news:  # they have come to play, and can without typing
            least, _ = deal_button(table, table.rules.least_bet(table.game), 1, tr("Deal"))
            if least.enabled:
                deal, obstacle = (
                    least,
                    tr("Your last bet is out of reach, so this is the smallest."),
                )
        onward = [deal, navigation.home(), more_button(table)]
        if way := way_to_chips(table):  # Home is under More too
            onward[1] = way
        elif wraps(onward):
            del onward[1]
        rows = [_free_buttons(view, table), onward]
        return _between_rounds(view, table, obstacle, rows)


def _between_rounds(view: GameView[Any], table: SoloTable, note: str, rows: Rows) -> Screen:
    dealt = table.round
    if dealt and dealt.play and not table.bet_not_taken:
        return _result(view, table, dealt.stored, dealt.play, note, rows)
    felt, call = [view.inscription], dealer.PLACE_YOUR_BETS
    if dealt and dealt.stored.status is Status.VOID:
        felt, call = _void(dealt.stored), dealer.VOID
        if table.bet_not_taken:
            felt.append(tr(_OVERTAKEN))
    elif table.bet_not_taken:  # the old result must not pass for the new bet's
        last = tr("Your last was round {number}. You can deal now.", number=table.round_id)
        felt = [sentences(tr(_OVERTAKEN), last)]
    bets, hands = last_bet(table)
    scene = view.empty_scene([bets] * hands)
    return felt_screen(table, felt, (call,), view.colour, note, scene=scene, rows=rows)


def _free_buttons(view: GameView[Any], table: SoloTable) -> list[Button]:
    owner = table.player.user_id
    change = Button(
        tr("Change bet"), (routes.Slip if view.uses_slip else routes.ChangeBet)(table.key).id(owner)
    )
    if table.round is None:
        return [change, rules_button(table)]
    verify = Button(tr("Verify"), routes.Verify(table.round_id).id(owner))
    return [change, verify, *(coach.review_button(table.round, owner) or view.extra_buttons(owner))]


def way_to_chips(table: SoloTable) -> Button | None:
    """For a player who cannot cover the smallest bet: what `way_out` points them to."""
    least = table.game.price(table.rules.least_bet(table.game))
    if table.progress or least <= table.purse.balance:
        return None
    if table.bonus_at == 0:
        return navigation.button(tr("Bonus"), routes.Lobby("daily"))
    return navigation.button(tr("Puzzle"), routes.Lobby("puzzle")) if table.rules.puzzle else None


def more_button(table: SoloTable, *, of_slip: bool = False) -> Button:
    return Button(tr("More"), routes.SoloMore(table.key, int(of_slip)).id(table.player.user_id))


def more_row(table: SoloTable, back_to: routes.Slip | routes.SoloBack) -> list[Button]:
    """The last row under More. Back keeps clear of the place where Deal will be."""
    owner, hidden = table.player.user_id, table.player.no_pictures
    back = Button(tr("Back"), back_to.id(owner))
    if not table.rules.pictures:
        return [back]
    switch = routes.SetPictures(table.key, on=hidden, of_slip=int(isinstance(back_to, routes.Slip)))
    return [Button(tr("Show pictures") if hidden else tr("Hide pictures"), switch.id(owner)), back]


def pictures_note(table: SoloTable) -> str:
    if table.rules.pictures and table.player.no_pictures:
        return tr("Pictures are off for your own hands.")
    return ""


def moved_down(table: SoloTable, last_round: int) -> Screen:
    """What is left of a message that play has moved on from."""
    with in_public(not table.private):
        text = tr(
            "⬇️ {name} plays on in a new message below.", name=f"**{name(table.player.name)}**"
        )
        verify = Button(tr("Verify"), routes.Verify(last_round).id())
        return Screen(content=text, rows=[[verify]] if last_round else [], private=table.private)


def build_up(view: GameView[Any], table: SoloTable) -> list[Screen]:
    """The show for a round that was settled as it was dealt. It gives nothing away early."""
    if not (table.just_dealt and table.round and table.round.play) or table.in_play:
        return []
    stored = table.round.stored
    unpaid = (
        table.purse.balance - sum(s.paid for s in stored.seats) - sum(e.paid for e in stored.earned)
    )
    rows = [[replace(button, enabled=False) for button in row] for row in screen(view, table).rows]
    with in_public(not table.private):
        return [
            felt_screen(table, felt, call, view.colour, balance=unpaid, scene=scene, rows=rows)
            for felt, call, scene in view.build_up(table.round.play)
        ]


def felt_screen(
    table: SoloTable,
    felt: list[str],
    call: dealer.Call,
    colour: discord.Colour,
    note: str = "",
    balance: Chips | None = None,
    *,
    scene: Scene | None = None,
    earned_lines: Sequence[str] = (),
    rows: Rows = (),
) -> Screen:
    """The felt with its title, the dealer's call and the balance, as much as fits a phone."""
    amount = chips(table.purse.balance if balance is None else balance)
    standing = _standing(table, table.progress, paid=balance is None) if table.progress else ""
    where = f"🏆 {plain(table.progress.title, 50)}" if table.progress else table.game.title
    title, footer = dotted(where, plain(table.player.name)), _footer(table, amount)
    cue = dealer.cue(call, table.round_id, table.round.play if table.round else None)
    pictured = table.rules.pictures and not table.player.no_pictures

    def draw(trim: Trim) -> Screen:
        text = lines(
            *felt,
            *(earned_lines if trim < Trim.EARNED_LINES else ()),
            standing,
            note,
            dealer.last_words(call) if trim < Trim.DEALERS_LINE and not earned_lines else "",
        )
        embed = discord.Embed(description=text, colour=colour)
        embed.set_author(name=title).set_footer(text=footer)
        shown = scene if pictured and trim < Trim.PICTURE else None
        return Screen(embed, rows, private=table.private, cue=cue, scene=shown)

    return fitted(draw)


def _footer(table: SoloTable, balance: str) -> str:
    pledge = ""
    if table.player.shows_commitment and not table.in_play:
        digits = commitment(table.player.next_seed)[:COMMITMENT_DIGITS]
        pledge = tr("next seal {digits}", digits=digits)
    purse = tr("Balance {amount}", amount=balance)
    if table.progress:
        purse = dotted(table.game.title, tr("Tournament stack {amount}", amount=balance))
    number = tr("round {number}", number=table.round_id) if table.round else ""
    return dotted(purse, number, pledge)


def _standing(table: SoloTable, progress: Progress, *, paid: bool) -> str:
    """Before a coup is `paid` on the screen, a new rank would spoil the show."""
    rank = (
        tr("rank {rank} of {entered}", rank=figure(progress.rank), entered=figure(progress.entered))
        if progress.rank and paid
        else ""
    )
    left = trn("{n} round left", "{n} rounds left", progress.rounds_left)
    needed, broke = progress.rounds_needed, table.purse.worth < progress.cheapest_round(table.game)
    prize = trn("A prize needs {n} more round.", "A prize needs {n} more rounds.", needed)
    if paid and (broke or not (progress.may_deal or table.in_play)):
        prize = tr("That is too few rounds for a prize.")
    return lines(dotted(left, rank), prize if needed else "")


def rules_button(table: SoloTable) -> Button:
    in_event = bool(table.purse.tournament_id)
    return aside.rules(table.game, table.rules, has_own_limits=in_event, of_private=table.private)


def _turn(view: GameView[Any], table: SoloTable, play: Round) -> Screen:
    seat, owner, balance = play.to_act[0], table.player.user_id, table.purse.balance
    turn = table.key, table.round_id, seat, play.step(seat)
    offers = play.legal_moves(seat)
    first, second = view.move_buttons(
        offers, balance, lambda move: routes.SoloMove(*turn, move.name).id(owner)
    )
    hint = coach.hint_button(table.rules, play, owner, table.round_id)
    other = rules_button(table)
    if choices := play.amounts(seat, INSURE):
        ask = routes.InsureLess(*turn).id(owner)
        other = Button(tr("Insure less"), ask, enabled=choices[0] <= balance)
    note = lines(
        moves.question(offers),
        moves.out_of_reach(offers, balance),
        tr("⚠️ Finish this round first. Your new bet was not taken.") if table.bet_not_taken else "",
    )
    free = [*hint, other]
    rows = [first, [free[0], *second] if second else free]  # a third would wrap in some languages
    felt, call, scene = view.felt(play), view.call(play), view.solo_scene(play)
    return felt_screen(table, felt, call, view.colour, note, scene=scene, rows=rows)


def _result(
    view: GameView[Any], table: SoloTable, stored: StoredRound, play: Round, note: str, rows: Rows
) -> Screen:
    felt = [
        tr("*Your last round*") if table.old_news else "",
        *view.felt(play),
        *verdict(view, play),
        tr(_PLAYED_OUT[stored.cut_short]) if stored.timed_out else "",
    ]
    return felt_screen(
        table,
        felt,
        view.call(play),
        view.colour,
        note,
        scene=view.solo_scene(play),
        earned_lines=earned.own(stored.earned),
        rows=rows,
    )


def verdict(view: GameView[Any], play: Round) -> list[str]:
    """For a round of one player: a lone bet's result and its reason, or the net and its parts."""
    net = sum(play.nets())
    outcome, *others = play.outcomes()
    if others or play.fee_percent or not (why := view.why(play, outcome)):
        return [subhead(in_all(net)), *view.breakdown(play)]
    if net > 0:
        return [subhead(tr("{why}: you win {amount}", why=why, amount=chips(net)))]
    if net < 0:
        return [subhead(tr("{why}: you lose {amount}", why=why, amount=chips(-net)))]
    return [subhead(f"{why}: {tr('{amount} back', amount=chips(outcome.stake))}")]


def in_all(net: Chips) -> str:
    if net > 0:
        return tr("You win {amount}", amount=chips(net))
    if net < 0:
        return tr("You lose {amount}", amount=chips(-net))
    return tr("You break even")


def why_void(stored: StoredRound) -> str:
    return tr(_VOIDED.get(stored.cut_short, "")) or tr("It could not be finished.")


def _void(stored: StoredRound) -> list[str]:
    refund = chips(sum(seat.paid for seat in stored.seats))
    return [
        subhead(tr("This round is void")),
        why_void(stored),
        tr("So all **{refund}** that you put down has come back.", refund=refund),
    ]


def last_bet(table: SoloTable) -> tuple[Bets, int]:
    """The opening bets and number of hands to offer: the last ones, or else the minimum."""
    if table.round:
        return table.round.stored.seats[0].bets, len(table.round.stored.seats)
    spot = table.game.spots[0]
    return {spot.name: table.rules.limits(table.game, spot).minimum}, 1


def pack(game: Game, bets: Bets) -> str:
    """Bets, short enough for a button's id: whole chips in base 16, in the order of the spots."""
    return ",".join(f"{bets.get(spot.name, 0) // CHIP:x}" for spot in game.spots)


def unpack(game: Game, packed: str) -> Bets:
    stakes = zip(game.spots, packed.split(","), strict=True)
    return {spot.name: int(stake, 16) * CHIP for spot, stake in stakes if stake != "0"}


def deal_button(table: SoloTable, bets: Bets, hands: int, label: str) -> tuple[Button, str]:
    """The button, which stakes exactly what it shows, and the reason if it is disabled."""
    game, price = table.game, hands * table.game.price(bets)
    obstacle = ""
    for spot in map(game.spot, bets):
        low, high = limits = table.rules.limits(game, spot)
        if not low <= bets[spot.name] <= high:
            obstacle = tr(
                "⚠️ {spot} must be from {limits}. Change your bet.",
                spot=spot_name(spot.label),
                limits=span(limits),
            )
    if price > table.purse.balance:
        least = game.price(table.rules.least_bet(game))
        puzzle = table.rules.puzzle and not table.progress
        remedy = way_out(least <= table.purse.balance, table.bonus_at, puzzle=puzzle)
        obstacle = sentences(
            tr("⚠️ Dealing costs {amount}, more than you have.", amount=chips(price)), remedy
        )
    if table.progress and table.purse.balance < table.progress.cheapest_round(game):
        again = tr("Join again to use your re-entry.") if table.progress.may_re_enter else ""
        obstacle = sentences(tr("🏁 Your stack cannot cover the minimum bet."), again)
    if table.progress and not table.progress.may_deal:
        obstacle = tr("🏁 You have no more rounds to play here. See `/tournament standings`.")
    cost = f"{hands} × {short_chips(game.price(bets))}" if hands > 1 else short_chips(price)
    deal = routes.Deal(table.key, table.round_id, hands, pack(game, bets)).id(table.player.user_id)
    enabled = bool(bets) and not obstacle
    return Button(
        dotted(label, cost) if bets else label, deal, ButtonStyle.success, enabled
    ), obstacle
