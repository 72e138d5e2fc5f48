"""What the dealer writes on entering a voice channel."""

from casino.language import tr, trn
from games.round import Game
from views import dealer, navigation, routes
from views.screen import Screen
from views.text import lines


def joined(channel_id: int, table: Game | None, idle_minutes: int) -> Screen:
    where = tr(
        "I am in {channel}, calling your own hands, private ones too, or any table that "
        "opens in this channel.",
        channel=f"<#{channel_id}>",
    )
    if table:
        where = tr(
            "I am in {channel}, calling this channel's {game} table.",
            channel=f"<#{channel_id}>",
            game=table.title,
        )
    stay = trn(
        "I stay until `/voice leave`, an empty channel or {n} minute of no play.",
        "I stay until `/voice leave`, an empty channel or {n} minutes of no play.",
        idle_minutes,
    )
    return _said(
        lines(
            dealer.quoted((dealer.GREETING,)),
            where,
            stay,
            tr("My voice speaks English, in any server."),
        )
    )


def left(channel_id: int) -> Screen:
    return _said(tr("I have left {channel}. Play goes on as before.", channel=f"<#{channel_id}>"))


def _said(text: str) -> Screen:
    return Screen(content=text, rows=[[navigation.back(routes.OpenTables())]], private=True)
