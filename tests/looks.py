"""Every command that only looks, and every button that leads on from one, in an old server."""

import re
from collections import deque
from dataclasses import dataclass

from benchmarks import old_server
from benchmarks.old_server import COMING_EVENT, LAST_EVENT, OPEN_EVENT, OldServer, People
from storage.economy.standings import Board
from views import routes

# These only change things, and their answers have nothing to read.
NOT_LOOKS = {
    *("voice join", "voice leave", "table close", "tournament reminders", "casino lobby"),
    *("host start", "host create", "host edit"),
}
# Nor are these pressed: they would change what the other screens are about, or they only rest
# on the luck of the cards.
_NOT_PRESSED = (
    *(routes.Answer, routes.Dismiss, routes.Publish, routes.PostLobby, routes.TakeAdvice),
    *(routes.SoloMove, routes.PuzzleMove, routes.Deal, routes.Leave),
)


@dataclass
class Visitors:
    regular: object
    newcomer: object
    admin: object


async def furnish(club, size, name):
    """Another server in the club's database. Discord knows the members who are in its events."""
    guild = club.env.create_guild(name)
    channel = guild.create_text_channel("casino")
    staff = dict.fromkeys(("manage_guild", "manage_roles", "manage_events"), True)
    regular, newcomer = club.join("ada", guild, channel), club.join("new", guild, channel)
    admin = club.join("boss", guild, channel, **staff)
    crowd = [club.join("player", guild, channel).id for _ in range(size.entrants)]
    await club.env.settle()
    await club.env.bot.close()
    people = People(guild.id, channel.id, regular.id, admin.id, crowd)
    await OldServer(club.path, size, people, club.now()).build()
    await club.env.restart_bot(club.new_bot())
    return Visitors(regular, newcomer, admin)


def errands(visitors):
    """Each as a player, a command and its options."""
    ada, new, boss = visitors.regular, visitors.newcomer, visitors.admin
    for command in (
        *("profile", "stats", "history", "help", "balance", "daily", "missions", "puzzle", "shop"),
        *("fair seed", "fair round", "blackjack", "madness", "baccarat", "tournament list"),
        *("league list", "challenge", "privacy export", "privacy delete"),
    ):
        yield ada, command, {}
    yield from ((ada, "leaderboard", {"board": board.value}) for board in Board)
    yield ada, "leaderboard", {"season": 1}
    yield from ((ada, command, {"game": "blackjack"}) for command in ("rules", "odds"))
    yield ada, "table open", {"game": "blackjack"}
    yield ada, "give", {"member": boss, "amount": "1"}
    yield ada, "break", {"length": "a day"}
    yield ada, "league standings", {"league": old_server.LEAGUE}
    for event in (LAST_EVENT, OPEN_EVENT, COMING_EVENT):
        yield ada, "tournament standings", {"tournament": event}
    for command in ("join", "leave", "join", "play"):
        yield new, f"tournament {command}", {"tournament": OPEN_EVENT}
    for command in ("check", "export", "season", "log", "report", "shop", "setup", "settings"):
        yield boss, f"casino {command}", {}
    yield boss, "casino member", {"member": ada}
    yield boss, "casino ban", {"member": ada}
    yield boss, "casino chips", {"member": ada, "action": "set", "amount": "5", "reason": "1"}
    yield boss, "casino void", {"round": 1}
    yield boss, "casino import", {"file": ("1.csv", b"id,balance\n<@%d>,5" % ada.id)}
    yield boss, "casino grant", {"tournament": LAST_EVENT, "amount": "5", "reason": "1"}
    yield boss, "casino drop", {"amount": "5"}
    yield boss, "host results", {"tournament": LAST_EVENT}
    yield boss, "host new", {"like": LAST_EVENT}
    yield boss, "host league", {"name": old_server.LEAGUE, "end": True}
    yield from ((boss, f"host {end}", {"tournament": OPEN_EVENT}) for end in ("cancel", "finish"))
    for event in (LAST_EVENT, OPEN_EVENT):
        yield boss, "host disqualify", {"tournament": event, "member": ada}
    yield boss, "help", {}


async def look_at_everything(visitors, measure):
    """`measure` is given the name of each look, and what to await. It returns the answer."""
    club, seen, screens = visitors.admin.club, set(), deque()
    for player, command, options in errands(visitors):
        words = (value for value in options.values() if isinstance(value, str))
        name = " ".join((f"/{command}", *words))
        screens.append((player, (await measure(name, player.run(command, **options))).frozen()))
    for command in club.env.bot.tree.walk_commands():
        for option in (one.name for one in getattr(command, "parameters", ()) if one.autocomplete):
            boss, name = visitors.admin, command.qualified_name
            suggesting = boss.actor.autocomplete(boss.channel, name, option, "")
            await measure(f"Suggestions for /{name} {option}", suggesting)
    while screens:
        player, shown = screens.popleft()
        for _, id, route in shown.buttons:
            name = re.sub(r"\d+", "", f"{type(route).__name__} {id}")
            if name not in seen and not isinstance(route, _NOT_PRESSED):
                seen.add(name)
                answer = await measure(name, player.send_id(shown, id))
                if not getattr(answer, "modal", None):
                    screens.append((player, (answer or shown.now()).frozen()))
