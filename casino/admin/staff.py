"""Who is staff, and what they may not do for their own gain."""

from collections.abc import Collection

from casino import erased_members, house_rules
from casino import refusals as no
from casino.house import Caller
from casino.house_rules import HouseRules
from storage import accounts, challenges, roles, servers
from storage.database import Database, Transaction
from storage.economy import shop
from storage.tournaments import league_table, leagues, roster, tournaments


class Staff:
    """Remembers each server's staff role, so that nobody else's click needs the database."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._roles: dict[int, int | None] = {}

    def note(self, server: int, rules: HouseRules) -> None:
        self._roles[server] = rules.staff_role

    async def includes(self, server: int, user_id: int, role_ids: Collection[int]) -> bool:
        """Nobody is staff while they are banned, so they cannot lift their own ban."""
        has_only_everyone = {*role_ids} <= {server}
        if has_only_everyone or (server in self._roles and self._roles[server] not in role_ids):
            return False
        async with self._db.transaction(server) as tx:
            stored = await servers.find(tx)
            if stored is None or stored.state == servers.ERASING:
                return False
            rules = await house_rules.load(tx)
            self.note(server, rules)
            if rules.staff_role not in role_ids:
                return False
            member = await accounts.find(tx, user_id) or await erased_members.find(tx, user_id)
            return not (member and member.banned)


async def check_can_be_staff_role(tx: Transaction, rules: HouseRules) -> None:
    """Refuse a staff role that members have without an admin's choosing them."""
    if rules.staff_role is None:
        return
    if rules.staff_role == tx.server:
        raise no.EveryoneAsStaff
    handed_out = (
        rules.season_role,
        *(item.role_id for item in await shop.on_sale(tx)),
        *(event.terms.champion_role for event in await tournaments.unfinished(tx)),
        *(league.champion_role for league in await leagues.on(tx)),
        *(title.role_id for title in await roles.reigning(tx)),
    )
    if rules.staff_role in handed_out or await roles.is_held(tx, rules.staff_role):
        raise no.StaffRoleHandedOut(rules.staff_role)


async def check_not_rivals(tx: Transaction, caller: Caller, user_id: int) -> None:
    """Or staff could win an event, a league or a challenge's stake by a ban or a void."""
    own, other = await accounts.find(tx, caller.user_id), await accounts.find(tx, user_id)
    if own is None or other is None:
        return
    for challenge in await challenges.unfinished(tx):
        is_on = challenge.status == challenges.Status.PLAYING
        if is_on and challenge.part_of(own) and challenge.part_of(other):
            raise no.OwnRival
    for event in await tournaments.unfinished(tx):
        entrants = [await roster.entrant(tx, event, account) for account in (own, other)]
        if all(entrant and not entrant.withdrawn for entrant in entrants):
            raise no.OwnRival
    for league in await leagues.on(tx):
        if all([await league_table.row_of(tx, league, account) for account in (own, other)]):
            raise no.OwnRival
