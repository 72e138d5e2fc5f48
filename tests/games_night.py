"""An event that its entrants stay to play, and the trouble that comes of it.

Chance alone seldom takes an event to its prizes, and still less often to a correction.
"""

from tests.club import Shown
from tests.crowd import FORMATS
from views import routes

HOUR = 3600


class GamesNight:
    """The nights take their troubles in turn, so that a short run has them all."""

    def __init__(self, crowd, number):
        self.crowd, self.club, self.dice, self.number = crowd, crowd.club, crowd.dice, number
        self.field = [self.club.join(f"night {number} {seat}") for seat in range(5)]

    async def run(self):
        await self._host()
        if self.number % 2 == 0:
            self.crowd.refuse_role_changes()
        await self._play()
        self.crowd.happened["a regular was entered again"] += self._entered_in_the_next()
        if champion := self._champion():
            troubles = (self._correct, self._leave_and_return, self._correct, self._erase)
            await troubles[self.number % len(troubles)](champion)

    async def _host(self):
        crowd, admin = self.crowd, self.club.admin
        await admin.run("host league", **crowd.league())
        format = self.dice.choice(FORMATS if self.number % 2 else ("open", "final"))
        own = {"name": f"Night {self.number}", "champion_role": self.dice.choice(crowd.roles)}
        if is_weekly := self.number % 3 == 1:
            own |= {"weekly": True, "start": "in 5m"}
        leagues = () if is_weekly else ("L", "L", *["Spare"] * 4)  # whose end would end a series
        for league in (*leagues, *["none"] * 30):
            if league == "Spare":  # the other may be waiting for its championship
                await admin.run("host league", name=league, events=1, seats=0)
            self.terms = crowd.terms(format) | own | {"league": league, "max_entrants": 5}
            if not (created := await admin.run("host create", **self.terms)).refusal:
                break  # or else it was, say, skill at baccarat
        if created.yes:
            await admin.agree(created)
        ((self.id,),) = self.club.sql("SELECT MAX(id) FROM tournaments")
        self.which = {"tournament": f"#{self.id}"}
        if self.number % 3:
            await self._name_teams(created)
        for player in self.field:
            await self._enter(player, as_a_regular=is_weekly and player is not self.field[-1])
        if (asked := await admin.run("host start", **self.which)).yes:
            await admin.agree(asked)

    async def _name_teams(self, screen):
        """Entrants have no team's role, or one, or both."""
        club, teams = self.club, self.crowd.teams
        form = await club.admin.send_id(screen, routes.EventForm(f"#{self.id}", "teams").id())
        await club.admin.submit(form, teams=teams, team_results=self.dice.choice("12"))
        for player, held in zip(self.field, ([0], [1], [0, 1], [1], []), strict=True):
            for number in held:
                club.env.backend.add_member_role(club.guild.id, player.id, teams[number].id)

    async def _enter(self, player, *, as_a_regular):
        if as_a_regular:
            await self.club.wait(2)  # for its announcement
            answer = await player.press(self.club.poster(self.terms["name"]), routes.JoinSeries)
        else:
            answer = await player.run("tournament join", **self.which)
        if teams := [one for one in answer.offers(routes.Join, routes.JoinSeries) if one.team]:
            await player.press(answer, self.dice.choice(teams))

    async def _play(self):
        club = self.club
        for _ in range(25):
            ((status, table_id),) = club.sql(
                "SELECT status, table_id FROM tournaments WHERE id = ?", self.id
            )
            if status == "open":
                for player in self.field:
                    await self._play_alone(player)
                    if player is self.field[0]:
                        await self._try_a_second_entry(player)
                await club.wait(HOUR)
            elif status == "live":
                ((message,),) = club.sql("SELECT message_id FROM tables WHERE id = ?", table_id)
                if message in club.env.backend.messages[club.channel.id]:
                    for player in self.field:
                        await self.crowd.play_on(player, Shown(club, message, club.channel.id))
                await club.wait(4)

    async def _play_alone(self, player):
        table = await player.run("tournament play", **self.which)
        for _ in range(3 * self.terms["rounds"]):
            await self.crowd.play_on(player, table)

    async def _try_a_second_entry(self, player):
        if await self.crowd.erase(player):
            gift = {"member": player, "action": "add", "amount": "100", "reason": "r"}
            await player.run("balance")
            await self.club.admin.run("casino chips", **gift)  # for the buy-in
            await player.run("tournament join", **self.which)
            self.crowd.happened["an erased entrant asked to enter again"] += 1

    def _entered_in_the_next(self):
        later = self.club.sql(
            "SELECT user_id FROM entrants JOIN accounts ON id = account_id WHERE tournament_id > ?",
            self.id,
        )
        return sum((player.id,) in later for player in self.field[:-1]) * self.terms.get(
            "weekly", 0
        )

    def _champion(self):
        first = self.club.sql(
            "SELECT user_id FROM entrants JOIN accounts ON id = account_id "
            "WHERE tournament_id = ? AND place = 1",
            self.id,
        )
        return next((player for player in self.field if (player.id,) in first), None)

    async def _correct(self, champion):
        cheat = self.dice.choice((champion, champion, *self.field)) if self.number > 2 else champion
        asked = await self.club.admin.run("host disqualify", member=cheat, **self.which)
        if asked.yes:
            await self.club.admin.agree(asked)

    async def _leave_and_return(self, champion):
        self.crowd.leave(champion)
        await self.club.wait(self.dice.choice((1, 2 * HOUR)))
        self.crowd.come_back(champion)

    async def _erase(self, champion):
        self.crowd.happened["a champion was erased"] += await self.crowd.erase(champion)
