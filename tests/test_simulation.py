"""Members doing everything at random. The seed in a failing test's name repeats the run."""

import os
import random
from collections import deque

import pytest

from tests import invariants
from tests.club import Shown
from tests.cogs.economy.test_shop import stock

FIRST, LAST = map(int, os.environ.get("SEEDS", "1-2").split("-"))
ACTIONS = int(os.environ.get("ACTIONS", "1200"))

GAMES = ("blackjack", "madness", "baccarat")
FORMATS = ("open", "live", "final", "arena", "arena")
AMOUNTS = ("5", "10", "25", "77", "10%", "half", "min", "max", "2.5", "x", "")
PLAYING = ("Bet", "Deal", "Banker", "Hit", "Stand", "Double", "No insurance")
LOOKS = ("balance", "daily", "daily", "history", "stats", "fair round", "tournament list", *GAMES)
LOOKS += ("puzzle", "missions", "shop", "shop", "profile")


class Crowd:
    def __init__(self, club, seed):
        self.club, self.dice = club, random.Random(seed)
        self.members = [club.ada, club.bob, club.admin, *(club.join(f"m{n}") for n in range(7))]
        self.on_screen = deque(maxlen=12)  # who was shown what, stale copies included

    def terms(self, format):
        pick = self.dice.choice
        terms = {"game": pick(GAMES), "format": format, "rounds": pick((1, 2, 4))}
        terms |= {"buy_in": pick(("0", "33")), "house_prize": "7"}
        terms |= pick(({}, {"league": "L"}))
        return terms | {
            "live": {"max_entrants": 3, "betting": pick(("sealed", "open"))},
            "arena": pick(
                ({"scoring": "skill"}, {"finalists": 2, "final_rounds": 1}, {"cuts": "1"})
            ),
            "final": {"length": "1h", "finalists": 3, "final_rounds": 1},
        }.get(format, {"length": "1h", "re_entry": True})

    async def games_night(self, name):
        """An event that its entrants stay to play. Chance alone seldom takes one to its prizes."""
        club, dice, which = self.club, self.dice, {"tournament": name}
        refused = True
        while refused:  # such as skill at baccarat
            terms = self.terms(dice.choice(FORMATS)) | {"name": name, "league": "none"}
            refused = (await club.admin.run("host create", **terms)).refusal
        field = [club.join(f"{name} {number}") for number in range(4)]
        for player in field:
            await player.run("tournament join", **which)
        await club.admin.run("host start", **which)
        for _ in range(25):
            status, table_id = club.sql("SELECT status, table_id FROM tournaments ORDER BY id")[-1]
            if status == "open":
                for player in field:
                    table = await player.run("tournament play", **which)
                    for _ in range(3 * terms["rounds"]):
                        await self.play_on(player, table)
                await club.wait(3600)
            elif status == "live":
                ((message,),) = club.sql("SELECT message_id FROM tables WHERE id = ?", table_id)
                for player in (
                    field if message in club.env.backend.messages[club.channel.id] else ()
                ):
                    await self.play_on(player, Shown(club, message, club.channel.id))
                await club.wait(4)

    async def play_on(self, player, table):
        """Bet, deal or move."""
        useful = [label for label in table.labels if label.startswith(PLAYING)]
        deals = [label for label in useful if label.startswith("Deal")]
        if useful:
            await player.press(table, self.dice.choice(deals or useful))

    def command(self):
        pick, admin = self.dice.choice, self.club.admin
        who, other, amount = pick(self.members), pick(self.members), pick(AMOUNTS[:-1])
        event = {"tournament": pick("ABC")}
        common = [
            (who, "blackjack", {"bet": amount, "hands": pick((1, 1, 3))}),
            (who, "madness", {"bet": amount, "push22": "5"}),
            (who, "baccarat", {pick(("player", "banker", "tie")): amount}),
            (who, pick(LOOKS), {}),
            (who, "give", {"member": other, "amount": amount}),
            (who, "leaderboard", {"board": pick(("chips", "profit", "titles", "skill"))}),
            (who, "table open", {"game": pick(GAMES), "style": pick(("seats", "arena"))}),
            *[(who, f"tournament {pick(('join', 'join', 'play', 'play', 'standings'))}", event)]
            * 4,
        ]
        terms = self.terms(pick(FORMATS)) | {"name": pick("ABC"), "start": pick(("now", "5m"))}
        latest = self.club.sql("SELECT COALESCE(MAX(id), 1) FROM rounds WHERE status = 'open'")[0][
            0
        ]
        rare = [
            *[(admin, "host create", terms | {"weekly": self.dice.random() < 0.1})] * 4,
            (admin, f"host {pick(('start', 'cancel'))}", event),
            (admin, f"casino {pick(('shop', 'report', 'lobby'))}", {}),
            (admin, "casino member", {"member": other}),
            (admin, "casino grant", event | {"amount": "9", "reason": "r"}),
            (admin, "host finish", event),
            (admin, "host new", {}),
            (admin, "host league", {"name": "L", "events": pick((1, 2)), "seats": pick((0, 2, 8))}),
            (admin, "host league", {"name": "L", "end": True}),
            (admin, "host edit", event | pick(({"league": "L"}, {"max_entrants": 2}))),
            (who, f"league {pick(('list', 'standings'))}", {}),
            (admin, "host disqualify", event | {"member": other}),
            (who, "tournament leave", event),
            (admin, "table close", {}),
            (
                admin,
                "casino chips",
                {"member": other, "action": pick(("add", "set")), "amount": "900", "reason": "r"},
            ),
            (admin, "casino ban", {"member": other, "lift": self.dice.random() < 0.8}),
            (admin, "casino void", {"round": latest}),
            (admin, "casino season", {}),
            (
                admin,
                "casino settings",
                {pick(("season_reset", "private_hands", "season_monthly")): pick((True, False))},
            ),
            (
                admin,
                "casino import",
                {"file": ("b.csv", f"id,bal\n<@{other.id}>,{latest}".encode())},
            ),
            (who, pick(("privacy delete", "privacy export")), {}),
            (who, "break", {"length": "a day"}),
            *[(who, f"voice {pick(('join', 'join', 'join', 'leave'))}", {})] * 2,
        ]
        return pick(common if self.dice.random() < 0.8 else rare)

    async def act(self):
        dice, club = self.dice, self.club
        boards = club.sql(
            "SELECT message_id FROM tables WHERE phase <> 'closed' UNION "
            "SELECT message_id FROM tournaments WHERE status IN ('waiting', 'open')"
        )
        boards = [id for (id,) in boards if id in club.env.backend.messages[club.channel.id]]
        roll = dice.random()
        if roll < 0.3 or not self.on_screen:
            who, command, options = self.command()
            answer = await who.run(command, **options)
        else:
            who, shown = self.on_screen[-1] if roll < 0.5 else dice.choice(self.on_screen)
            if roll > 0.7 and boards:
                who, shown = (
                    dice.choice(self.members),
                    Shown(club, dice.choice(boards), club.channel.id),
                )
            if not shown.labels:
                return await self.act() if dice.random() < 0.9 else None
            if dice.random() < 0.05:
                self.on_screen.append((who, shown.frozen()))
            answer = await who.press(shown, dice.choice(shown.labels))
            if answer and not isinstance(answer, Shown):
                if shown.id not in club.env.backend.messages[club.channel.id]:
                    return None  # simcord cannot submit a form whose message has gone
                boxes = [row["component"] for row in answer.modal["components"] if "label" in row]
                if any(
                    box["type"] != 4 and "options" not in box and box["required"] for box in boxes
                ):
                    return None  # it has no role to pick
                typed = {
                    box["custom_id"]: dice.choice(box["options"])["value"]
                    if "options" in box
                    else dice.choice(AMOUNTS[: -1 if box.get("required") else None])
                    for box in boxes
                    if "options" in box or box["type"] == 4
                }
                answer = await who.submit(answer, **typed)
        if answer and answer.labels:
            self.on_screen.append((who, answer))
        return None

    async def step(self):
        club, roll = self.club, self.dice.random()
        if roll < 0.002:
            await club.restart(down_for=self.dice.choice((0, 60, 7200)))
        elif roll < 0.006:
            await club.wait(self.dice.choice((700, 3600, 86_400)))
        elif roll < 0.05:
            await club.wait(self.dice.choice((2, 20, 31)))
        elif roll < 0.06:
            with club.discord_down():
                await self.act()
            club.errors = [error for error in club.errors if "503 Error" not in error]
        elif roll < 0.07 and club._events:
            await club.repeat_last_event()
        elif roll < 0.10:
            async with club.at_once():
                for _ in range(3):
                    await self.act()
        else:
            await self.act()


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1), ids="seed {}".format)
async def test_the_books_balance_and_everyone_is_answered_whatever_happens(club, prize, seed):
    club.pictures_on()
    crowd, lounge = Crowd(club, seed), club.guild.create_voice_channel("lounge")
    await club.set_up("Events", title_qualifiers="1", title_rounds="1", rake="7")
    await stock(club, "role", role=prize, length="1h", price="20")
    await stock(club, "ticket", name="Ticket", covers="50", price="30", stock="1000")
    await stock(club, "reward", name="Reward", price="40", stock="9", per_member="2")
    for member in crowd.members[:6]:
        await member.actor.join_voice(lounge)
    for number in range(ACTIONS):
        await crowd.step()
        assert not club.errors, f"seed {seed}, action {number}: {club.errors[0]}"
        if number % 200 == 100:
            await crowd.games_night(f"Night {number}")
        if number % 50 == 0:
            invariants.no_deadline_is_orphaned(club)
            invariants.each_seat_knows_its_last_entry(club)
        if number % 500 == 0:
            await club.check()
            club.lounge.packets.clear()
    assert club.sql("SELECT COUNT(*) FROM rounds WHERE status = 'settled'")[0][0] > ACTIONS / 50

    await invariants.every_table_and_event_can_end(club)
    invariants.no_deadline_is_orphaned(club)
    assert invariants.places_and_prizes_follow_from_the_stacks(club) > 0
