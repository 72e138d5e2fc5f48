"""All that an admin may see of one member."""

from dataclasses import dataclass

from casino import house_rules
from casino.house import Casino, Member
from casino.house_rules import HouseRules
from casino.refusals import NoAccount
from storage import accounts, admin_log, rounds, supply
from storage.accounts import Account
from storage.admin_log import Logged
from storage.economy import shop, standings
from storage.economy.shop import Purchase
from storage.economy.standings import Stats
from storage.rounds import StoredRound
from storage.supply import Gifts
from storage.tournaments import roster
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament

LATEST, ROUNDS = 5, 25


@dataclass(frozen=True)
class MemberFile:
    rules: HouseRules
    account: Account
    games: list[Stats]
    gifts: list[Gifts]
    events: list[tuple[Tournament, Entrant]]
    purchases: list[Purchase]
    log: list[Logged]
    rounds: list[StoredRound]  # the latest first


async def of(casino: Casino, server: int, member: Member) -> MemberFile:
    async with casino.db.transaction(server) as tx:
        if (account := await accounts.find(tx, member.user_id)) is None:
            raise NoAccount(member.name or None)
        return MemberFile(
            await house_rules.load(tx),
            account,
            games=await standings.stats_of(tx, account),
            gifts=await supply.largest_gifts(tx, LATEST, account.id),
            events=await roster.entered_by(tx, account, LATEST),
            purchases=(await shop.bought_by(tx, account))[: -LATEST - 1 : -1],
            log=await admin_log.latest(tx, 0, LATEST, account, grants=True),
            rounds=(await rounds.finished_by(tx, account, ROUNDS))[::-1],
        )
