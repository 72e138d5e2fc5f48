"""A member's own page of challenges: their rivals, what they may stake, and their switch."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino import admission, house_rules, members
from casino.challenges import money, offers, running
from casino.house import Caller, Casino
from casino.refusals import Refusal, TurnedOff
from games.chips import CHIP, Chips
from games.round import Game
from storage import accounts, challenges
from storage.challenges import Rival, Status

LATEST = 5


@dataclass(frozen=True)
class Page:
    rivals: Sequence[Rival]
    takes_offers: bool
    games: Sequence[Game]
    most: Chips  # that they may stake
    why_no_stake: Refusal | None
    why_no_offer: Refusal | None


async def page(casino: Casino, caller: Caller, *, takes_offers: bool | None = None) -> Page:
    """Turning offers off declines those that are waiting."""
    async with casino.db.transaction(caller.server) as tx:
        rules = await house_rules.load(tx)
        if not rules.challenges:
            raise TurnedOff(offers.SETTING)
        own = await members.account_of(casino, tx, caller)
        if takes_offers is not None:
            own.no_offers = int(not takes_offers)
            await accounts.save(tx, own)
        for one in await challenges.unfinished(tx) if takes_offers is False else ():
            if one.status == Status.OFFERED and one.challenged and one.challenged.id == own.id:
                await running.drop_offer(casino, tx, one, by=own)

        games, why_no_offer, why_no_stake = offers.games_for(casino, rules), None, None
        try:
            admission.admit(tx, rules, caller, own, [*games, *casino.games][0])
        except Refusal as refusal:
            why_no_offer = refusal
        try:
            await money.check_own(tx, rules, caller, own, CHIP)
        except Refusal as refusal:
            why_no_stake = refusal
        return Page(
            await challenges.latest_rivals(tx, own, LATEST),
            takes_offers=not own.no_offers,
            games=games,
            most=0 if why_no_stake else await money.most(tx, rules, own),
            why_no_stake=why_no_stake,
            why_no_offer=why_no_offer,
        )
