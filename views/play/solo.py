"""The one message that a player's solo rounds are dealt in."""

from dataclasses import replace
from typing import Any

import discord
from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.language import figure, in_public, marktr, tr, trn
from casino.play.modes import Progress
from casino.play.solo import SoloTable
from games.chips import CHIP, Chips
from games.round import Bets, Game, Round, Spot
from games.shuffle import commitment
from games.twenty_one import INSURE
from storage.rounds import CutShort, Status, StoredRound
from views import dealer, earned, routes
from views.play import coach
from views.play.game import GAP, GameView
from views.refusals import way_out
from views.screen import FELT, GOLD, GREY, RED, Button, Field, Form, Screen
from views.text import chips, dotted, lines, plain, sentences, span, spot_name, subhead

COMMITMENT_DIGITS = 32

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


def screen(view: GameView[Any], table: SoloTable) -> Screen:
    with in_public(not table.private):
        return _screen(view, table)


def _screen(view: GameView[Any], table: SoloTable) -> Screen:
    dealt = table.round
    if dealt and dealt.play and dealt.open:
        return _turn(view, table, dealt.play)
    deal, obstacle = deal_button(table, *last_bet(table), tr("Deal again") if dealt else tr("Deal"))
    if dealt and dealt.play:
        shown = _result(view, table, dealt.play, obstacle)
    elif dealt and dealt.stored.status is Status.VOID:
        shown = felt_screen(
            table,
            _void(dealt.stored),
            (dealer.VOID,),
            GREY,
            lines(tr(_OVERTAKEN) * table.bet_not_taken, obstacle),
        )
    else:
        felt = [*view.empty_felt(), GAP, view.inscription]
        shown = felt_screen(table, felt, (dealer.PLACE_YOUR_BETS,), FELT, obstacle)
    rules = [rules_button(table)] if dealt and view.uses_slip else []  # it has no turn to hold one
    return replace(shown, rows=[_free_buttons(view, table), [deal, *rules]])


def _free_buttons(view: GameView[Any], table: SoloTable) -> list[Button]:
    owner = table.player.user_id
    change = Button(
        tr("Change bet"), (routes.Slip if view.uses_slip else routes.ChangeBet)(table.key).id(owner)
    )
    if table.round is None:
        return [change, rules_button(table)]
    verify = Button(tr("Verify"), routes.Verify(table.round_id).id(owner))
    return [change, verify, *(coach.review_button(table.round, owner) or view.extra_buttons(owner))]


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
            replace(felt_screen(table, felt, call, FELT, balance=unpaid), rows=rows)
            for felt, call, _ in view.build_up(table.round.play)
        ]


def felt_screen(
    table: SoloTable,
    felt: list[str],
    call: dealer.Call,
    colour: discord.Colour,
    note: str = "",
    balance: Chips | None = None,
) -> Screen:
    """The felt with its title, balance and the dealer's call: all but the buttons."""
    amount = chips(table.purse.balance if balance is None else balance)
    standing = _standing(table, table.progress, amount, balance is None) if table.progress else ""
    text = lines(*felt, note, standing, dealer.quoted(call))
    embed = discord.Embed(description=text, colour=colour)
    where = f"🏆 {plain(table.progress.title, 50)}" if table.progress else table.game.title
    embed.set_author(name=dotted(where, plain(table.player.name)))
    pledge = ""
    if table.player.shows_commitment and not table.in_play:
        pledge = tr(
            "next commitment {digits}",
            digits=commitment(table.player.next_seed)[:COMMITMENT_DIGITS],
        )
    number = tr("round {number}", number=table.round_id) if table.round else ""
    footer = dotted(
        table.game.title if table.progress else tr("Balance {amount}", amount=amount),
        number,
        pledge,
    )
    cue = dealer.cue(call, table.round_id, table.round.play if table.round else None)
    return Screen(embed.set_footer(text=footer), private=table.private, cue=cue)


def _standing(table: SoloTable, progress: Progress, stack: str, paid: bool) -> str:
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
    return lines(
        dotted(tr("**Tournament stack {stack}**", stack=stack), left, rank), prize if needed else ""
    )


def rules_button(table: SoloTable) -> Button:
    return Button(tr("Rules"), routes.Rules(table.game.name).id())


def _turn(view: GameView[Any], table: SoloTable, play: Round) -> Screen:
    seat, owner, balance = play.to_act[0], table.player.user_id, table.purse.balance
    turn = table.key, table.round_id, seat, play.step(seat)
    first, second = view.move_buttons(
        play.legal_moves(seat), balance, lambda move: routes.SoloMove(*turn, move.name).id(owner)
    )
    # Insurance fills the second row, as far as a phone goes.
    (first if second else second).extend(
        coach.hint_button(table.rules, play, owner, table.round_id)
    )
    aside = rules_button(table)
    if choices := play.amounts(seat, INSURE):
        ask = routes.InsureLess(*turn).id(owner)
        aside = Button(tr("Insure less"), ask, enabled=choices[0] <= balance)
    note = (
        tr("⚠️ Finish this round first. Your new bet was not taken.") if table.bet_not_taken else ""
    )
    shown = felt_screen(table, view.felt(play), view.call(play), FELT, note)
    return replace(shown, rows=[first, [aside, *second]])


def _result(view: GameView[Any], table: SoloTable, play: Round, obstacle: str) -> Screen:
    net = sum(play.nets())
    several = len(play.outcomes()) > 1 or play.fee_percent
    stored = table.round.stored if table.round else None
    away = tr(_PLAYED_OUT[stored.cut_short]) if stored and stored.timed_out else ""
    note = lines(
        f"**{in_all(net)}**" if several else "",
        away,
        *earned.own(stored.earned if stored else ()),
        obstacle,
    )
    colour = GOLD if net > 0 else RED if net < 0 else GREY
    if table.bet_not_taken:  # the old result must not pass for the new bet's
        last = tr("Your last was round {number}. You can deal now.", number=table.round_id)
        return felt_screen(
            table,
            [*view.empty_felt(), GAP, sentences(tr(_OVERTAKEN), last)],
            (dealer.PLACE_YOUR_BETS,),
            FELT,
            obstacle,
        )
    felt = [tr("*Your last round*") if table.old_news else "", *view.felt(play)]
    return felt_screen(table, felt, view.call(play), colour, note)


def in_all(net: Chips) -> str:
    if net == 0:
        return tr("You break even")
    return (
        tr("You win {amount} in all", amount=chips(net))
        if net > 0
        else tr("You lose {amount} in all", amount=chips(-net))
    )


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
    for spot in (game.spot(name) for name in bets):
        low, high = limits = table.rules.limits(game, spot)
        if not low <= bets[spot.name] <= high:
            obstacle = tr(
                "⚠️ {spot} must be from {limits}. Change your bet.",
                spot=spot_name(spot.label),
                limits=span(limits),
            )
    if price > table.purse.balance:
        least = game.price(table.rules.least_bet(game))
        remedy = way_out(least <= table.purse.balance, table.bonus_at)
        obstacle = sentences(
            tr("⚠️ Dealing costs {amount}, more than you have.", amount=chips(price)), remedy
        )
    if table.progress and table.purse.balance < table.progress.cheapest_round(game):
        again = tr("Join again to use your re-entry.") * table.progress.may_re_enter
        obstacle = sentences(tr("🏁 Your stack cannot cover the minimum bet."), again)
    if table.progress and not table.progress.may_deal:
        obstacle = tr("🏁 You have no more rounds to play here. See `/tournament standings`.")
    cost = f"{hands} × {chips(game.price(bets))}" if hands > 1 else chips(price)
    deal = routes.Deal(table.key, table.round_id, hands, pack(game, bets)).id(table.player.user_id)
    enabled = bool(bets) and not obstacle
    return Button(dotted(label, cost), deal, ButtonStyle.success, enabled), obstacle


def bet_fields(
    game: Game, rules: HouseRules, bets: Bets, balance: Chips, view: GameView[Any]
) -> list[Field]:
    """The one bet form: a box for each of the engine's spots."""

    def hint(spot: Spot) -> str:
        limits = span(rules.limits(game, spot))
        limits = (
            tr("{limits}, plus a {fee}% fee", limits=limits, fee=game.fee_percent)
            if game.fee_percent
            else limits
        )
        pays = view.explain(spot.name)
        return sentences(pays, f"{limits}.", tr("You have {amount}.", amount=chips(balance)))

    return [
        Field(
            spot.name,
            spot_name(spot.label),
            hint(spot),
            chips(bets[spot.name]) if spot.name in bets else "",
            spot.required,
        )
        for spot in game.spots
    ]


def bet_form(table: SoloTable, view: GameView[Any]) -> Form:
    game, (bets, hands) = table.game, last_bet(table)
    fields = bet_fields(game, table.rules, bets, table.purse.balance, view)
    if table.max_hands > 1:
        hint = tr("1 to {most}, each with this bet.", most=game.max_hands)
        fields.append(Field("hands", tr("Hands"), hint, str(hands), required=False))
    submit = routes.BetTyped(table.key, table.round_id).id(table.player.user_id)
    return Form(tr("Bet and deal"), submit, fields)
