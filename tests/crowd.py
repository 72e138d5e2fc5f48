"""Members who do everything at random, in a server where anything may happen."""

import random
from collections import Counter, deque

from tests.club import Shown
from tests.entries import Entries
from tests.role_holders import in_discord

GAMES = ("blackjack", "madness", "baccarat")
FORMATS = ("open", "live", "final", "arena", "arena")
AMOUNTS = ("5", "10", "25", "77", "10%", "half", "min", "max", "2.5", "x", "")
PLAYING = ("Bet", "Deal", "Banker", "Hit", "Stand", "Double", "No insurance")
LOOKS = ("balance", "daily", "daily", "history", "stats", "fair round", "tournament list", *GAMES)
LOOKS += ("puzzle", "missions", "shop", "shop", "profile")
MEMBERS = 10
REFUSALS = 4  # of role changes, in a row


class Crowd:
    def __init__(self, club, seed, roles):
        self.club, self.dice, self.roles = club, random.Random(seed), roles
        self.members = [club.ada, club.bob, club.admin, *(club.join(f"m{n}") for n in range(7))]
        self.on_screen = deque(maxlen=12)  # who was shown what, stale copies included
        self.away, self.returned = [], []
        self.entries = Entries(club)
        self.happened = Counter()
        self.teams = [club.guild.create_role(name) for name in ("Ravens", "Foxes")]
        self._refusals = []

    def league(self):
        pick = self.dice.choice
        terms = {"name": "L", "events": pick((1, 2, 3)), "seats": pick((0, 2, 8))}
        return terms | {"champion_role": pick(self.roles)} | pick(({}, {"best": 1}))

    def terms(self, format):
        pick = self.dice.choice
        terms = {"game": pick(GAMES), "format": format, "rounds": pick((1, 2, 4))}
        terms |= {"buy_in": pick(("0", "33")), "house_prize": "7"}
        terms |= pick(({}, {"league": "L"})) | pick(({}, {"champion_role": pick(self.roles)}))
        return terms | {
            "live": {"max_entrants": 3, "betting": pick(("sealed", "open"))},
            "arena": pick(
                ({"scoring": "skill"}, {"finalists": 2, "final_rounds": 1}, {"cuts": "1"})
            ),
            "final": {"length": "1h", "finalists": 3, "final_rounds": 1},
        }.get(format, {"length": "1h", "re_entry": True})

    async def play_on(self, player, table):
        """Bet, deal or move."""
        useful = [label for label in table.labels if label.startswith(PLAYING)]
        deals = [label for label in useful if label.startswith("Deal")]
        if useful:
            await player.press(table, self.dice.choice(deals or useful))

    def leave(self, player):
        self.happened["a holder left"] += any(
            player.id in in_discord(self.club, role.id) for role in self.roles
        )
        self.club.guild.remove_member(player.actor)
        self.members = [one for one in self.members if one is not player]
        self.on_screen = deque((one for one in self.on_screen if one[0] is not player), 12)
        self.away.append(player)

    def come_back(self, player):
        player.actor = self.club.guild.add_member(player.actor.user)
        self.away.remove(player)
        self.returned.append(player)
        if len(self.members) < MEMBERS:
            self.members.append(player)

    async def erase(self, player):
        """Returns whether they could. Chips in play stand in the way."""
        self.entries.note_owners()
        asked = await player.run("privacy delete")
        return bool(asked.yes) and not (await player.agree(asked)).refusal

    def refuse_role_changes(self):
        for method in ("PUT", "DELETE"):
            path = "/guilds/*/members/*/roles/*"
            self.club.env.inject_error(method, path, status=403, code=50013, times=REFUSALS)
            self._refusals.append(self.club.env.backend.faults[-1])

    def refuse_no_more(self):
        self.club.env.backend.faults.clear()
        while self._refusals:
            fault = self._refusals.pop()
            self.happened[f"a {fault['method']} of a role was refused"] += REFUSALS - fault["times"]

    def command(self):
        pick, admin = self.dice.choice, self.club.admin
        who, other, amount = pick(self.members), pick(self.members), pick(AMOUNTS[:-1])
        event = {"tournament": pick("ABC")}
        challenge = {"game": pick(GAMES), "scoring": pick(("chips", "chips", "skill"))}
        challenge |= pick(({}, {"member": other})) | pick(({}, {"stake": amount}))
        common = [
            (who, "blackjack", {"bet": amount, "hands": pick((1, 1, 3))}),
            (who, "madness", {"bet": amount, "push22": "5"}),
            (who, "baccarat", {pick(("player", "banker", "tie")): amount}),
            (who, pick(LOOKS), {}),
            (who, "give", {"member": other, "amount": amount}),
            (who, "challenge", challenge),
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
            (admin, "casino drop", {"amount": amount} | pick(({}, {"places": 2}))),
            (admin, "host finish", event),
            (admin, "host new", {}),
            (admin, "host results", event),
            (admin, "host league", self.league()),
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
            "SELECT message_id FROM challenges WHERE status = 'offered' UNION "
            "SELECT message_id FROM drops WHERE status = 'open' UNION "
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
        self.entries.note_owners()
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
        elif roll < 0.103 and len(self.members) > MEMBERS // 2:
            self.leave(self.dice.choice([one for one in self.members if one is not club.admin]))
        elif roll < 0.11 and self.away:
            self.come_back(self.dice.choice(self.away))
        elif roll < 0.112:
            await self.erase(self.dice.choice(self.members))
        elif roll < 0.114:
            self.refuse_role_changes()
        else:
            await self.act()
