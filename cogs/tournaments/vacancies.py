"""Asks Discord about those who hold an event's places, and those who wait for one."""

from casino.tournaments.signup import vacancies
from cogs.core.services import BaseCog, Services
from storage.deadlines import Deadline, Kind


async def look_before_starting(cog: BaseCog, server: int, which: str | None) -> None:
    """So that no event is filled, and so started, by counting someone who has left."""
    if user_ids := await vacancies.about_to_start(cog.casino, server, which):
        found = await cog.services.membership.names(server, user_ids)
        if found is not None and (departed := set(user_ids) - found.keys()):
            await vacancies.release_before_the_start(cog.casino, server, which, departed)


class VacanciesCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.scheduler.on(Kind.WAITING_LIST, self._fill)
        self.casino.scheduler.on(Kind.ENTRANTS_ROLL, self._call_the_roll)

    async def _fill(self, deadline: Deadline) -> None:
        present = await self.services.membership.make_sure(
            deadline, vacancies.PATIENCE, vacancies.next_in_line, vacancies.strike_off
        )
        await vacancies.fill(self.casino, deadline, present)

    async def _call_the_roll(self, deadline: Deadline) -> None:
        await self.services.membership.make_sure(
            deadline, vacancies.PATIENCE, vacancies.holders, vacancies.release
        )
        await vacancies.roll_called(self.casino, deadline)
