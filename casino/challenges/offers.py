"""Offering a challenge, and answering one. An offer holds no chips."""

from collections.abc import Collection
from typing import NamedTuple

from casino import admission, amounts, house_rules, members
from casino import refusals as no
from casino.challenges import money, running, terms
from casino.house import Caller, Casino, Member, only_once
from casino.house_rules import MAX_BET, HouseRules
from casino.play.table_state import TableState
from casino.refusals import AmountFor, Clash
from casino.tournaments.scoring import SCORING_RULES
from games import coach
from games.chips import Chips
from games.round import Game, Limits
from storage import accounts, challenges, deadlines
from storage.accounts import Account
from storage.challenges import Challenge, Player, Status
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.tournaments.tournaments import Scoring

SETTING = "challenges"
_POSTING_SECONDS = 3  # within which Discord must be answered


class Offer(NamedTuple):
    challenge: Challenge
    pings: bool


def games_for(casino: Casino, rules: HouseRules) -> list[Game]:
    """Those in which a challenge can be offered."""
    in_arena = (game for game in casino.games if game.plays_in_arena)
    return [game for game in in_arena if game.name not in rules.closed_games]


async def _open_account(casino: Casino, caller: Caller) -> None:
    """By itself, so that a newcomer's first day begins even if they are then refused."""
    async with casino.db.transaction(caller.server) as tx:
        await members.account_of(casino, tx, caller)


def _admit(tx: Transaction, rules: HouseRules, caller: Caller, own: Account, game: Game) -> None:
    admission.admit_to(SETTING, tx, rules, caller, own)
    admission.check_open_here(rules, caller, game)


async def _find(tx: Transaction, id: int) -> Challenge:
    challenge = await challenges.find(tx, id)
    if challenge is None:
        raise no.OfferGone
    return challenge


# Offering


async def offer(
    casino: Casino,
    caller: Caller,
    to: Member | None,
    stake: str = "0",
    game: str | None = None,
    scoring: str = Scoring.CHIPS,
) -> Offer:
    """With nobody named, anyone may accept. `stake` is as it was typed."""
    await _open_account(casino, caller)
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        rules, own = await house_rules.load(tx), await members.account_of(casino, tx, caller)
        played = casino.games[game] if game else [*games_for(casino, rules), *casino.games][0]
        _admit(tx, rules, caller, own, played)
        if not played.plays_in_arena:
            raise no.NotInArena(played.title)
        if SCORING_RULES[scoring].needs_coach and not coach.coaches(played):
            raise no.BadTerms(Clash.SKILL)
        players = [own]
        if to and to.user_id == caller.user_id:
            raise no.ChallengeToSelf
        if to:
            players.append(await members.find_other(tx, to) or await members.empty_account(tx, to))
        amount = await _read_stake(tx, rules, players, stake)
        challenge = Challenge(0, caller.channels[0], played.name, scoring, amount, tx.now)
        return await _make(casino, tx, caller, challenge, players)


async def _read_stake(
    tx: Transaction, rules: HouseRules, players: list[Account], text: str
) -> Chips:
    """A share is of the challenger's balance, and rounds down to what both may stake."""
    amount = amounts.parse(text, zero=True, currency=rules.currency, field=AmountFor.STAKE)
    room = min([await money.most(tx, rules, player) for player in players])
    balance = players[0].wallet.balance
    return amounts.resolve(amount, AmountFor.STAKE, Limits(0, MAX_BET), balance, room)


async def _make(
    casino: Casino, tx: Transaction, caller: Caller, challenge: Challenge, players: list[Account]
) -> Offer:
    rules, (own, *named), pings = await house_rules.load(tx), players, False
    await money.check_own(tx, rules, caller, own, challenge.stake)
    for rival in named:
        if rival.shut_out(tx.now) or rival.no_offers:
            raise no.CannotChallenge(rival.name)
        await money.check_rival(tx, rules, rival, challenge.stake)
        # Or offering and withdrawing would be a way to ping someone over and over.
        pings = not await challenges.went_unaccepted(tx, own, rival, tx.now - terms.OFFER_SECONDS)
    for earlier in await challenges.unfinished_in(tx, challenge.channel_id):
        if earlier.is_offer_from(own):  # or one member's offers could fill the channel
            await running.drop_offer(casino, tx, earlier, by=own)
    if len(await challenges.unfinished_in(tx, challenge.channel_id)) >= terms.MOST_IN_A_CHANNEL:
        raise no.TooManyChallenges(terms.MOST_IN_A_CHANNEL)
    challenge.players = [Player(account) for account in players]
    await challenges.create(tx, challenge)
    await challenges.read_rivalry(tx, challenge)
    await casino.scheduler.set_date(tx, Kind.OFFER, challenge.id, terms.lapses_at(challenge))
    return Offer(challenge, pings)


async def rematch(casino: Casino, caller: Caller, id: int, stake: Chips) -> Offer | TableState:
    """Offer the same again. If the other player has just done so, that is accepted."""
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        last, own = await _find(tx, id), await members.account_of(casino, tx, caller)
        rival = last.rival_of(own)
        if last.part_of(own) is None or rival is None:
            raise no.NotYourChallenge
        for other in await challenges.unfinished_in(tx, caller.channels[0]):
            if other.rematch_of != last.id or _went_unposted(tx, other, own):
                continue
            if other.is_offer_from(rival) and other.stake == stake:
                return await _accept(casino, tx, caller, other, own)
            raise no.RematchOffered
        _admit(tx, await house_rules.load(tx), caller, own, casino.games[last.game])
        again = Challenge(0, caller.channels[0], last.game, last.scoring, stake, tx.now, last.id)
        return await _make(casino, tx, caller, again, [own, rival])


def _went_unposted(tx: Transaction, offer: Challenge, own: Account) -> bool:
    """A second tap can come while the first one's offer is still on its way to Discord."""
    is_overdue = tx.now >= offer.offered_at + _POSTING_SECONDS
    return offer.is_offer_from(own) and offer.message_id is None and is_overdue


async def note_message(casino: Casino, server: int, id: int, message_id: int) -> Challenge | None:
    """Returns the challenge if it was answered meanwhile, and nothing else will redraw this."""
    async with casino.db.transaction(server) as tx:
        await challenges.set_message(tx, id, message_id)
        challenge = await challenges.find(tx, id)
        if challenge is None or challenge.status == Status.OFFERED:
            return None
        table = await running.table_of(tx, challenge)
        return None if table and table.message_id == message_id else challenge


# Answering


async def opponent(casino: Casino, caller: Caller, id: int) -> Account | None:
    """Whom the caller would play by accepting that challenge, or in a rematch of it."""
    challenge = await look(casino, caller.server, id)
    players = [one.player for one in challenge.players] if challenge else []
    others = [player for player in players if player.user_id != caller.user_id]
    return others[0] if len(others) == 1 and others[0].user_id else None


async def accept(casino: Casino, caller: Caller, id: int) -> TableState:
    await _open_account(casino, caller)
    async with casino.db.transaction(caller.server) as tx:
        challenge, own = await _find(tx, id), await members.account_of(casino, tx, caller)
        if challenge.part_of(own) and (state := await running.look(casino, tx, challenge)):
            return state  # a second tap
        if caller.message:  # which may have been pressed before its posting was recorded
            challenge.message_id = caller.message.message_id
        return await _accept(casino, tx, caller, challenge, own)


async def _accept(
    casino: Casino, tx: Transaction, caller: Caller, challenge: Challenge, own: Account
) -> TableState:
    if challenge.status != Status.OFFERED or tx.now >= terms.lapses_at(challenge):
        raise no.OfferGone
    if own.id == challenge.challenger.id:
        raise no.OwnOffer
    if challenge.challenged and challenge.challenged.id != own.id:
        raise no.NotYourChallenge
    rules = await house_rules.load(tx)
    _admit(tx, rules, caller, own, casino.games[challenge.game])
    await money.check_own(tx, rules, caller, own, challenge.stake)
    await money.check_rival(tx, rules, challenge.challenger, challenge.stake)
    challenge.players[1:] = [Player(own)]
    return await running.begin(casino, tx, challenge)


async def decline(casino: Casino, caller: Caller, id: int) -> Challenge:
    """From the challenger, it withdraws the offer."""
    async with casino.db.transaction(caller.server) as tx:
        challenge, own = await _find(tx, id), await accounts.find(tx, caller.user_id)
        if challenge.status in running.ACCEPTED:
            raise no.OfferGone
        if own is None or challenge.part_of(own) is None:
            raise no.NotYourChallenge
        if challenge.status == Status.OFFERED:
            await running.drop_offer(casino, tx, challenge, by=own)
            await deadlines.clear(tx, Kind.OFFER_REDRAW, challenge.id)  # the press redraws it
        return challenge


async def member_left(casino: Casino, server: int, member: Account) -> None:
    """Withdraws their offers."""
    async with casino.db.transaction(server) as tx:
        for one in await challenges.unfinished(tx):
            if one.is_offer_from(member):
                await running.drop_offer(casino, tx, one, by=member)


async def messages_deleted(
    casino: Casino, server: int, channel_id: int, message_ids: Collection[int]
) -> None:
    """Withdraws the offers that they held."""
    async with casino.db.transaction(server) as tx:
        for one in await challenges.unfinished_in(tx, channel_id):
            if one.status == Status.OFFERED and one.message_id in message_ids:
                await running.drop_offer(casino, tx, one, by=one.challenger)
                await deadlines.clear(tx, Kind.OFFER_REDRAW, one.id)


async def lapse(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        if due and (challenge := await challenges.find(tx, deadline.ref)):
            await running.drop_offer(casino, tx, challenge, by=None)


async def waiting(casino: Casino, server: int) -> list[Challenge]:
    async with casino.db.transaction(server) as tx:
        return [one for one in await challenges.unfinished(tx) if one.status == Status.OFFERED]


async def look(casino: Casino, server: int, id: int) -> Challenge | None:
    async with casino.db.transaction(server) as tx:
        return await challenges.find(tx, id)
