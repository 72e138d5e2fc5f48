"""The server in which a release is recorded, and later played on. Its ids are always the same."""

from unittest.mock import patch

from casino.house_rules import Section
from games import GAMES

ID = 10**17
NAMES = ("ada", "bob", "cy", "boss", "di")
STAFF = {"manage_guild": True, "manage_events": True, "manage_roles": True}


class Server:
    def __init__(self, club):
        self.club = club
        self.guild = club.env.create_guild("Recorded", id=ID)
        self.channel = self._with_id(1, self.guild.create_text_channel, "casino")
        self.members = {}
        for number, name in enumerate(NAMES, 2):
            user = self._with_id(number, club.env.create_user, name)
            permissions = STAFF if name == "boss" else {}
            self.members[name] = club.join(name, self.guild, self.channel, user, **permissions)
        self.ada, self.bob, self.cy, self.boss, self.di = self.members.values()
        self.role = self._with_id(20, self.guild.create_role, "Champion")
        self.ravens = self._role_of(21, "Ravens", self.ada, self.cy)
        self.foxes = self._role_of(22, "Foxes", self.bob)
        self.stewards = self._role_of(23, "Stewards", self.di)
        self.log_channel = self._with_id(30, self.guild.create_text_channel, "log")
        self._order_roles("Ravens", "Foxes", "Stewards", "Champion", "boss", "TestBot")
        club.guild, club.channel, club.admin = self.guild, self.channel, self.boss

    def _with_id(self, number, make, name):
        with patch.object(self.club.env.backend, "snowflake", lambda: ID + number):
            return make(name)

    def _role_of(self, number, name, *members):
        role = self._with_id(number, self.guild.create_role, name)
        for member in members:
            self.club.env.backend.add_member_role(ID, member.id, role.id)
        return role

    def _order_roles(self, *lowest_first):
        backend = self.club.env.backend
        ids = {role.name: role.id for role in backend.get_guild(ID).roles.values()}
        for position, name in enumerate(lowest_first, 1):
            backend.edit_role(ID, ids[name], {"position": position})

    def put_back(self, message_id):
        """A message of the bot's that Discord would have kept through the upgrade."""
        backend = self.club.env.backend
        with patch.object(backend, "snowflake", lambda: message_id):
            backend.create_message(self.channel.id, backend.bot_user.id, "As it was")

    def has_role(self, member):
        return self.role.id in self.club.env.backend.get_member(ID, member.id).role_ids

    def balances(self):
        """Of those who have an account, in hundredths."""
        rows = self.club.sql(
            "SELECT name, balance FROM accounts a JOIN purses p ON p.account_id = a.id "
            "WHERE tournament_id = 0"
        )
        return dict(rows)

    def results(self):
        """Each entrant's place, prize and last stack."""
        rows = self.club.sql(
            "SELECT name, place, prize, balance FROM entrants e "
            "JOIN accounts a ON a.id = e.account_id "
            "JOIN purses p ON p.account_id = a.id AND p.tournament_id = e.tournament_id"
        )
        return {name: list(result) for name, *result in rows}

    async def setup_form(self, section):
        panel = await self.boss.run("casino setup")
        return await self.boss.send_id(panel, f"setup:{self.boss.id}:{section}")

    async def house_rules(self):
        """What each box of each form of `/casino setup` holds. 0.2.0 had a form `play`."""
        held = {}
        for part in (*Section, "play", *(game.name for game in GAMES)):
            form = await self.setup_form(part)
            for box in (row["component"] for row in form.modal["components"] if "label" in row):
                held[f"{part} {box['custom_id']}"] = _held_by(box)
        return held


def _held_by(box):
    if "options" in box:
        return [option["value"] for option in box["options"] if option.get("default")]
    if "default_values" in box:
        return [str(one["id"]) for one in box["default_values"]]
    return box.get("value")


async def recorded_server(club):
    server = Server(club)
    await club.env.settle()
    return server


async def play_on(server, presses):
    """Press old buttons by their ids. Which message they are on makes no difference."""
    message = await server.boss.run("leaderboard")
    for name, id in presses:
        await server.members[name].send_id(message, id)
