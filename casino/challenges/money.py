"""A challenge's stakes: how much a member may put up, and where it goes.

Like a bet, a stake leaves the wallet's balance and stays in its worth until it is decided.
"""

from casino import admission, gift_caps, house_rules
from casino import refusals as no
from casino.house import Caller
from casino.house_rules import MAX_BET, HouseRules
from games.chips import CHIP, Chips
from storage import ledger
from storage.accounts import Account
from storage.challenges import Challenge, Player
from storage.database import Transaction
from storage.ledger import Entry, Reason


async def _within_caps(tx: Transaction, rules: HouseRules, account: Account) -> Chips:
    room = await gift_caps.room(tx, rules, account)
    return min(room.to_give, room.to_receive, MAX_BET) // CHIP * CHIP


async def most(tx: Transaction, rules: HouseRules, account: Account) -> Chips:
    """By their balance and their caps."""
    return min(await _within_caps(tx, rules, account), account.wallet.balance // CHIP * CHIP)


async def check_own(
    tx: Transaction, rules: HouseRules, caller: Caller, account: Account, stake: Chips
) -> None:
    """A thrown match is a gift, so a stake needs all that a gift does."""
    if not stake:
        return
    if not rules.give_cap:
        raise no.NoStakes
    admission.check_age(tx, caller, rules.account_age, rules.member_age)
    if until := gift_caps.newcomer_until(tx, account):
        raise no.TooNewToStake(None, until)
    if stake > (room := await _within_caps(tx, rules, account)):
        raise no.StakeOverCap(room, account.gifts_until)
    if stake > account.wallet.balance:
        raise no.CannotAfford(stake, account.wallet.balance, bonus_at=account.bonus_at(tx.now))


async def check_rival(tx: Transaction, rules: HouseRules, rival: Account, stake: Chips) -> None:
    if not stake:
        return
    if until := gift_caps.newcomer_until(tx, rival):
        raise no.TooNewToStake(rival.name, until)
    if stake > (room := await most(tx, rules, rival)):
        raise no.RivalCannotStake(rival.name, room)


async def _post(
    tx: Transaction, challenge: Challenge, one: Player, amount: Chips, why: Reason, *, held: Chips
) -> None:
    rival = challenge.rival_of(one.player)
    assert rival
    await ledger.post(tx, one.player.wallet, Entry(amount, why, rival.id), in_play=held - one.held)
    one.held = held


async def put_up(tx: Transaction, challenge: Challenge) -> None:
    stake = challenge.stake
    for one in challenge.players:
        await _post(tx, challenge, one, -stake, Reason.CHALLENGE_STAKE, held=stake)


async def give_back(tx: Transaction, challenge: Challenge) -> None:
    for one in challenge.players:
        await _post(tx, challenge, one, one.held, Reason.CHALLENGE_BACK, held=0)


async def award(tx: Transaction, challenge: Challenge, winner: Player, loser: Player) -> None:
    if not (won := loser.held):
        return
    winner.net, loser.net = won, -won
    await _post(tx, challenge, winner, winner.held + won, Reason.CHALLENGE_WON, held=0)
    await _post(tx, challenge, loser, 0, Reason.CHALLENGE_WON, held=0)
    await gift_caps.count(tx, await house_rules.load(tx), loser.player, winner.player, won)
