"""Home, which says what is waiting for a member, and the screens under it that are only ways on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from discord import ButtonStyle

from casino import refusals as no
from casino.home import NextEvent, Tally, Waiting
from casino.language import figure, tr, trn
from casino.play.solo import HAND_SECONDS
from games.arena import ARENA, MOST_PLAYERS
from games.rulebook import Rulebook
from storage.economy.shop import News, Purchase
from storage.tables import Table
from storage.tournaments.tournaments import Status
from views import navigation, routes
from views.navigation import button, short_name
from views.play.game import GAP
from views.refusals import explain, puzzle_pays
from views.screen import Button, Field, Form, Screen, numbered_pager, page
from views.text import (
    and_more,
    chips,
    dotted,
    either,
    inert,
    lines,
    money,
    plain,
    sentences,
    subhead,
    when,
)
from views.tournaments import series
from views.tournaments.fitting import Spare, trimmed
from views.tournaments.terms import title

_IN_A_ROW = 5
_TABLES_A_PAGE = 7


@dataclass(frozen=True)
class Extras:
    """What is offered to only some members, or on only some bots."""

    hosts: bool = False
    administers: bool = False
    orders: int = 0  # that are theirs to hand over
    voice: bool = False
    dealer_is_in_voice: bool = False


@dataclass(frozen=True)
class Links:
    """The addresses of the pages that whoever runs the bot has given."""

    privacy: str = ""
    support: str = ""


def home(found: Waiting, extras: Extras | None = None) -> Screen:
    extras = extras or Extras()
    text = (
        subhead(money(found.balance, found.rules.currency).replace("**", "")),
        why_no_play(found),
        *(
            tr("🃏 You have a hand of {game} to finish.", game=short_name(game))
            for game in found.hands
        ),
        _bonus(found),
        *map(Spare, _goals(found)),
        Spare(_achievements(found.new_achievements)),
        Spare(_tables(found.tables)),
        _event(found.next_event) if found.next_event else "",
        series.own_part(found.series_news),
        *map(_settled, found.settled_orders),
        orders_to_hand_over(extras.orders),
    )
    embed = page("", "").set_author(name=dotted("Croupier", found.name and plain(found.name, 20)))
    if found.is_new:
        embed.set_footer(text=only_for_fun())
    elif found.hands:
        embed.set_footer(text=_time_limit())
    games = found.games if found.may_play else []
    # A round can be finished, whatever has been closed or barred since its deal.
    playable = [*games, *(game for game in found.hands if game not in games)]
    rows = [
        [navigation.collect(found.bonus)] if found.bonus else [],
        [navigation.play(game) for game in playable[:_IN_A_ROW]],
        _today(found),
        _always(found),
    ]

    def draw(kept: str) -> Screen:
        embed.description = kept
        return Screen(embed, [*rows, _staff(extras)], private=True)

    return trimmed(draw, text)


def only_for_fun() -> str:
    return tr("It is all for fun: nothing can be bought with money, or cashed out.")


def _time_limit() -> str:
    return trn(
        "A hand left for {n} minute is played out for you.",
        "A hand left for {n} minutes is played out for you.",
        HAND_SECONDS // 60,
    )


def why_no_play(found: Waiting) -> str:
    if found.shut_out:
        return f"⏸️ {explain(found.shut_out, found.rules.currency)}"
    if not found.games:
        return tr("Every game is closed.")
    return f"📍 {explain(found.elsewhere)}" if found.elsewhere else ""


def _bonus(found: Waiting) -> str:
    if found.bonus:
        return tr("🎁 Your bonus of {amount} is ready.", amount=chips(found.bonus))
    match found.no_bonus:
        case no.BonusNotDue(due_at):
            return tr("🎁 Your next bonus is due {time}.", time=when(due_at))
        case no.TooNew(until=until):
            return tr(
                "🎁 Newcomers wait for the daily bonus. Yours begins {time}.", time=when(until)
            )
        case no.AboveCeiling() as refusal:
            return f"🎁 {explain(refusal)}"
    return ""


def _goals(found: Waiting) -> list[str]:
    puzzle = missions = ""
    if found.puzzle:
        puzzle = tr("🧩 Puzzle: {progress}", progress=_progress(found.puzzle))
    if found.missions:
        missions = tr("🎯 Missions: {progress}", progress=_progress(found.missions))
    if found.is_broke and found.puzzle_pays:
        return [f"🧩 {puzzle_pays(found.puzzle_pays)}", missions]
    return [dotted(puzzle, missions)]


def _progress(tally: Tally) -> str:
    return "✅" if tally.done == tally.of else tr("{done} of {all}", done=tally.done, all=tally.of)


def _achievements(new: int) -> str:
    if not new:
        return ""
    return trn(
        "🌟 {n} new achievement is under **Me**.", "🌟 {n} new achievements are under **Me**.", new
    )


def _tables(tables: Sequence[Table]) -> str:
    if not tables:
        return ""
    return trn(
        "🪑 A table is open in {channels}.",
        "🪑 Tables are open in {channels}.",
        min(len(tables), 2),  # since it gives no figure, 21 must not take the form of 1
        channels=and_more([f"<#{table.channel_id}>" for table in tables], 2),
    )


def _event(found: NextEvent) -> str:
    event, name = found.event, title(found.event.terms)
    if event.status == Status.WAITING:
        coming = (
            tr("🏆 {event} starts {time}.", event=name, time=when(event.terms.start))
            if event.terms.start
            else tr("🏆 {event} is gathering players.", event=name)
        )
        return sentences(coming, tr("You have joined.") if found.entered else "")
    if found.entered:
        return tr("🏆 {event} is on, and you are in it.", event=name)
    return tr("🏆 {event} is on, and ends {time}.", event=name, time=when(event.ends_at))


def _settled(order: Purchase) -> str:
    item = f"**{inert(order.item.name, 18)}**"
    if order.news == News.HANDED_OVER:
        return tr("📦 {item} has been handed over to you.", item=item)
    if order.news == News.PAID_BACK:
        return tr(
            "📦 {item} was cancelled. You have {amount} back.", item=item, amount=chips(order.price)
        )
    return tr("📦 {item} was cancelled. The reset left nothing to pay back.", item=item)


def orders_to_hand_over(orders: int) -> str:
    if not orders:
        return ""
    return trn(
        "📦 The shop has **{n} order** to hand over.",
        "📦 The shop has **{n} orders** to hand over.",
        orders,
    )


def _today(found: Waiting) -> list[Button]:
    row = [button(tr("Puzzle"), routes.OpenPuzzle())] if found.puzzle else []
    if found.rules.challenges and found.games and not found.shut_out:
        row.append(button(tr("Challenge"), routes.Challenges()))
    return [*row, button(tr("Events"), routes.Events(0))]


def _always(found: Waiting) -> list[Button]:
    row = [button(tr("Me"), routes.Me()), button(tr("Boards"), routes.Boards())]
    if found.rules.shop and not found.shut_out:
        row.append(button(tr("Shop"), routes.ShopPage(0)))
    return [*row, button(tr("More"), routes.HomeMore())]


def _staff(extras: Extras) -> list[Button]:
    row = [button(tr("Host"), routes.HostTools())] if extras.hosts else []
    if extras.administers:
        style = ButtonStyle.primary if extras.orders else ButtonStyle.secondary
        row.append(Button(tr("Desk"), routes.Desk().id(), style))
    return row


Ways = list[tuple[Button, str]]  # each with what it is for


def more(found: Waiting, command_ids: Mapping[str, int], links: Links) -> Screen:
    groups = [_to_read(found), _own(found), _to_do(found)]
    text = lines(
        *(dotted(f"**{way.label}**", use) for group in groups for way, use in group),
        *((GAP, _short_cut(found, command_ids)) if found.games and found.may_play else ()),
    )
    to_read, own, to_do = ([way for way, _ in group] for group in groups)
    rows = [to_read, own, _link_buttons(links), [*to_do, navigation.back()]]
    return Screen(page(tr("More"), text), rows, private=True)


def _link_buttons(links: Links) -> list[Button]:
    labelled = ((tr("Privacy policy"), links.privacy), (tr("Support"), links.support))
    return [Button(label, url, ButtonStyle.link) for label, url in labelled if url]


def _short_cut(found: Waiting, command_ids: Mapping[str, int]) -> str:
    mentions = (
        f"</{game.name}:{id}>" if (id := command_ids.get(game.name)) else f"`/{game.name}`"
        for game in found.games
    )
    return tr(
        "To deal at once, give {commands} a bet: `50`, `1.5k`, `10%` or `all`.",
        commands=either([*mentions]),
    )


def _to_read(found: Waiting) -> Ways:
    guide = [
        (button(tr("Rules"), routes.RulesPage()), tr("how each game is played")),
        (button(tr("Odds"), routes.OddsPage()), tr("what each bet returns")),
    ]
    fair_play = button(tr("Fair play"), routes.Fairness()), tr("check a shuffle")
    return [*(guide if found.games else ()), fair_play]


def _own(found: Waiting) -> Ways:
    return [
        *([_give(found)] if found.rules.give_cap and not found.shut_out else ()),
        (button(tr("Break"), routes.TakeBreak()), tr("stop playing for a while")),
        (button(tr("Data"), routes.OwnData()), tr("get a copy, or erase it")),
    ]


def _give(found: Waiting) -> tuple[Button, str]:
    give = button(tr("Give"), routes.Give())
    if isinstance(found.no_gifts, no.TooNew | no.TooNewToGive):
        opens = when(found.no_gifts.until)
        return replace(give, enabled=False), tr("opens to you {time}", time=opens)
    return give, tr("a gift for another member")


def _to_do(found: Waiting) -> Ways:
    ways = []
    if found.games and not found.shut_out:
        ways.append((button(tr("Tables"), routes.OpenTables()), tr("play with others")))
    if found.missions:
        ways.append((button(tr("Missions"), routes.Missions()), tr("today's tasks, which pay")))
    return ways


def open_tables(
    found: Waiting, games: Rulebook, server: int, extras: Extras, number: int = 0
) -> Screen:
    def row(table: Table) -> str:
        link = f"https://discord.com/channels/{server}/{table.channel_id}/{table.message_id}"
        return tr(
            "{event} in {channel}",
            event=f"[{games[table.game].title}]({link})",
            channel=f"<#{table.channel_id}>",
        )

    total = len(found.tables)
    number = min(number, max(total - 1, 0) // _TABLES_A_PAGE)  # some may have closed since
    shown = found.tables[number * _TABLES_A_PAGE :][:_TABLES_A_PAGE]
    pager = numbered_pager(number, _TABLES_A_PAGE, total, lambda to: routes.OpenTables(to).id())
    text = lines(
        *map(row, shown),
        "" if shown else tr("No table is open. At one, everyone in a channel plays together."),
        why_no_play(found),
    )
    buttons = []
    if found.may_play and found.games:
        buttons.append(Button(tr("Open a table"), routes.NewTableForm().id(), ButtonStyle.primary))
    if extras.dealer_is_in_voice:
        buttons.append(button(tr("Voice off"), routes.DismissDealer()))
    elif extras.voice and not found.shut_out:
        buttons.append(button(tr("Voice"), routes.CallDealer()))
    rows = [buttons, [navigation.back(routes.HomeMore()), *pager]]
    return Screen(page(tr("Tables"), text), rows, private=True)


def table_form(found: Waiting) -> Form:
    games = {game.name: game.title for game in found.games}
    styles = {"seats": tr("Seats"), ARENA: tr("Arena")}
    hint = tr(
        "A hand each, in turn; or an arena, where {most} play the same cards.",
        most=figure(MOST_PLAYERS),
    )
    fields = [
        Field("game", tr("Game"), "", found.games[0].name, options=games),
        Field("style", tr("Style"), hint, "seats", options=styles),
    ]
    return Form(tr("Open a table"), routes.NewTableTyped().id(), fields)
