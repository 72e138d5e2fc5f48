"""What a member has to show for their play."""

from dataclasses import dataclass
from itertools import accumulate

from casino import admission, house_rules, members
from casino.economy.achievements import Achievement
from casino.economy.history import NEWEST
from casino.house import Caller, Casino, Member
from casino.house_rules import HouseRules
from casino.refusals import NoAccount
from casino.tournaments import leagues
from games.chips import Chips
from storage import accounts, ledger
from storage.accounts import Account
from storage.economy import goals, skill
from storage.economy.skill import Skill
from storage.ledger import Reason
from storage.tournaments import leagues as stored_leagues
from storage.tournaments import roster
from storage.tournaments.leagues import League

CHARTED = 100  # lines of their history
LEAGUES = 5


@dataclass(frozen=True)
class Profile:
    rules: HouseRules
    player: Account
    achievements: list[str]
    titles: list[str]
    places: list[tuple[League, int, bool]]  # with their rank, and whether they are its champion
    skill: Skill
    streak: int
    balances: list[Chips]  # the oldest first


async def of(casino: Casino, caller: Caller, member: Member) -> Profile:
    async with casino.db.transaction(caller.server) as tx:
        rules, viewer = await house_rules.load(tx), await members.account_of(casino, tx, caller)
        admission.check_standing(tx, rules, caller, viewer)
        if (player := await accounts.find(tx, member.user_id)) is None:
            raise NoAccount(member.name)
        (own,), titles = await goals.of(tx, [player]), await roster.titles(tx, player)
        places = []
        for league in (await stored_leagues.latest(tx))[:LEAGUES]:
            table = await leagues.standings_of(tx, league)
            won = any(champion.id == player.id for champion in table.champions)
            places += [(league, row.rank, won) for row in table.rows if row.player.id == player.id]
        lines = await ledger.history(tx, player.wallet, NEWEST, CHARTED, older=True)
        balances = accumulate((-line.amount for line in lines), initial=player.wallet.balance)
        since = list(balances)[: -1 if lines and lines[-1].reason == Reason.WELCOME else None]
        return Profile(
            *(rules, player, own.earned + [Achievement.TITLE] * bool(titles), titles, places),
            skill=await skill.of(tx, player),
            streak=own.streak if tx.now < own.streak_until else 0,
            balances=[max(balance, 0) for balance in since][::-1],
        )
