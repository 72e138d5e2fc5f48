"""What a member has to show for their play. Looking at it opens no account."""

from dataclasses import dataclass
from itertools import accumulate

from casino import house_rules, members
from casino.economy import puzzle, standings
from casino.economy.achievements import Achievement
from casino.economy.history import NEWEST
from casino.economy.standings import Record
from casino.house import Caller, Casino, Member
from casino.house_rules import HouseRules
from casino.refusals import NoAccount, TurnedOff
from casino.tournaments.results import league_table
from casino.tournaments.results.league_table import LeaguePlace
from games.chips import Chips
from storage import accounts, ledger
from storage.accounts import Account
from storage.database import Transaction
from storage.economy import goals
from storage.economy.goals import Goals
from storage.ledger import Reason
from storage.tournaments import roster

CHARTED = 100  # lines of their history
TITLES = 5  # that are named


@dataclass(frozen=True)
class Profile:
    rules: HouseRules
    player: Account
    own: bool
    record: Record
    achievements: list[str]
    unseen: list[str]  # achievements that are news to the caller, whose they are
    places: list[LeaguePlace]  # the latest league first
    streak: int  # of puzzles
    balances: list[Chips]  # the oldest first


async def of(casino: Casino, caller: Caller, member: Member, *, mark_seen: bool = False) -> Profile:
    record = await standings.record(casino, caller.server, member, TITLES)
    async with casino.db.transaction(caller.server) as tx:
        player, own = await accounts.find(tx, member.user_id), member.user_id == caller.user_id
        if player is None:  # erased a moment ago
            raise NoAccount(None)
        if own:
            await members.welcome(casino, tx, player, caller)
        (reached,) = await goals.of(tx, [player])
        unseen = reached.unseen if own else []
        if unseen and mark_seen:
            reached.unseen = []
            await goals.save(tx, (player, reached))
        return Profile(
            await house_rules.load(tx),
            player,
            own,
            record,
            await _achievements(tx, player, reached),
            unseen,
            await league_table.places(tx, player),
            streak=await puzzle.streak(casino, tx, await house_rules.load(tx), reached),
            balances=await _balances(tx, player),
        )


async def achievements_of(casino: Casino, caller: Caller, member: Member) -> tuple[str, list[str]]:
    """With their name. Those who have yet to play can see what there is to earn."""
    async with casino.db.transaction(caller.server) as tx:
        if not (await house_rules.load(tx)).achievements:
            raise TurnedOff("achievements")
        if player := await accounts.find(tx, member.user_id):
            (reached,) = await goals.of(tx, [player])
            return player.name, await _achievements(tx, player, reached)
        return member.name, []


async def _achievements(tx: Transaction, player: Account, reached: Goals) -> list[str]:
    return reached.earned + [Achievement.TITLE] * bool(await roster.title_count(tx, player))


async def _balances(tx: Transaction, player: Account) -> list[Chips]:
    lines = await ledger.history(tx, player.wallet, NEWEST, CHARTED, older=True)
    balances = list(accumulate((-line.amount for line in lines), initial=player.wallet.balance))
    if lines and lines[-1].reason == Reason.WELCOME:  # before which there was no account
        balances.pop()
    return [max(balance, 0) for balance in reversed(balances)]
