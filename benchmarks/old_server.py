"""A server with a past: a crowd, a league of many events, and one member who never missed a day."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from benchmarks.players import Player
from casino import house_rules, members
from casino.admin import moderation, stock
from casino.assembly import build_casino
from casino.calendar import DAY
from casino.economy import seasons, wallet
from casino.economy import standings as boards
from casino.house import Caller, Member
from casino.play import solo, tables
from casino.tournaments import pools, running, winners
from casino.tournaments.host import hosting
from casino.tournaments.league import leagues
from casino.tournaments.signup import lookup
from games import GAMES
from games.chips import CHIP
from storage import accounts, deadlines, imports, ledger, supply
from storage.accounts import Account
from storage.backends import database_at
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.economy import goals, shop, skill, standings
from storage.economy.goals import Goals
from storage.economy.shop import Item, Purchase, State, Ware
from storage.economy.skill import Skill
from storage.economy.standings import Result
from storage.ledger import Entry, Reason
from storage.tournaments import leagues as stored_leagues
from storage.tournaments import roster, tournaments
from storage.tournaments.leagues import League
from storage.tournaments.roster import Entrant

LEAGUE, LAST_EVENT, OPEN_EVENT, COMING_EVENT = "Winter", "Cup 1", "Plate", "Vase"
_ids = itertools.count(1)


class Size(NamedTuple):
    members: int
    events: int  # that have ended, and ten times as many leagues
    entrants: int  # in each event, and as many imported strangers, gifts, orders and tickets
    days: int
    taken_back: int  # bets


class People(NamedTuple):
    server: int
    channel: int
    regular: int  # wins all but the open event, and is last on most boards
    admin: int
    crowd: Sequence[int]  # the richest members, whom Discord knows. The rest are made up.


class OldServer:
    def __init__(self, location: Path | str, size: Size, people: People, today: int) -> None:
        self.size, self.people, self.server = size, people, people.server
        self.now = today - (size.days + size.events) * DAY
        self.db = database_at(location, lambda: datetime.fromtimestamp(self.now, UTC))
        self.casino = build_casino(self.db, GAMES)
        self.crowd: list[Account] = []

    def caller(self, user_id: int) -> Caller:
        return Caller(user_id, "player", self.server, next(_ids), (self.people.channel,))

    async def build(self) -> None:
        await self.db.open()
        try:
            await self._open_accounts()
            await self._come_every_day()
            await self._play_the_league()
            await self._spend_the_last_day()
        finally:
            await self.db.close()

    async def _regular(self, tx: Transaction) -> Account:
        return await members.account_of(self.casino, tx, self.caller(self.people.regular))

    async def _open_accounts(self) -> None:
        made_up = range(1, self.size.members - len(self.people.crowd) + 1)
        user_ids, import_id = [*self.people.crowd, *made_up], next(_ids)
        chips = {user_id: (10**7 - rank) * CHIP for rank, user_id in enumerate(user_ids)}
        strangers = range(10**9, 10**9 + self.size.entrants)
        async with self.db.transaction(self.server) as tx:
            await ledger.post(tx, (await self._regular(tx)).wallet, Entry(10**7, Reason.DAILY))
            balances = chips | dict.fromkeys(strangers, CHIP)
            await imports.add_rows(tx, import_id, balances.items())
            await imports.apply(tx, import_id, log_id=0)
            await imports.unstage(tx, import_id)
            everyone = await accounts.page(tx, 0, len(balances) + 1)
            self.crowd = [one for one in everyone if one.user_id in chips]
            self.crowd.sort(key=lambda one: -one.wallet.worth)
            for one in self.crowd:
                one.name = "player"
            await accounts.save(tx, *self.crowd)

    async def _fill_the_boards(self) -> None:
        """The crowd ties on most of them, which is the hardest case for a rank."""
        async with self.db.transaction(self.server) as tx:
            rules, regular = await house_rules.load(tx), await self._regular(tx)
            results = [Result(one, CHIP, 10**6) for one in self.crowd]
            await standings.add(tx, "baccarat", boards.periods(rules, tx.now), results)
            solved = Goals(season=rules.season, solved=2)
            await goals.save(tx, *((one, solved) for one in self.crowd))
            await goals.save(tx, (regular, Goals(season=rules.season, solved=1)))
            for one in (regular, *self.crowd[: self.size.entrants]):
                cost = 10**6 * (one is regular)
                await skill.save(tx, one, Skill(run_decisions=500 + one.id, run_cost=cost))

    async def _event(self, name: str, **terms: object) -> int:
        """With everyone entered."""
        terms |= {"name": name, "game": "blackjack", "format": "open", "league": LEAGUE}
        host = self.caller(self.people.admin)
        if not (await hosting.draft(self.casino, host, None, terms, may_mint=True)).done:
            await hosting.confirm(self.casino, host, host.interaction_id, may_mint=True)
        async with self.db.transaction(self.server) as tx:
            event, field = await lookup.find(tx, name), []
            players = [await self._regular(tx), *self.crowd[: self.size.entrants - 1]]
            for seat, player in enumerate(players[::-1] if name == OPEN_EVENT else players):
                stack = await tournaments.new_purse(tx, event.id, player)
                field.append(Entrant(player, stack, seat, entries=1, played=10))
            await pools.set_stacks(tx, event, ((one, (10**4 - one.seat) * CHIP) for one in field))
            await roster.save_entrants(tx, event, *field)
        return event.id

    async def _play_the_league(self) -> None:
        admin = self.people.admin
        await leagues.set_up(self.casino, self.caller(admin), LEAGUE, {})
        for number in range(self.size.events, 0, -1):
            due = Deadline(self.server, Kind.TOURNAMENT, await self._event(f"Cup {number}"))
            self.now += DAY
            await running.time_up(self.casino, due)
            await winners.declare(self.casino, due._replace(kind=Kind.TOURNAMENT_ROLL))
            async with self.db.transaction(self.server) as tx:
                past = League(0, f"League {number}", self.people.channel, ended_at=self.now)
                for _ in range(10):
                    await stored_leagues.save(tx, replace(past))
            await tables.open_table(self.casino, self.caller(admin), "madness")
            await tables.close_table(self.casino, self.caller(admin), moderator=True)
        await self._fill_the_boards()
        asking = self.caller(admin)
        await seasons.propose_end(self.casino, asking)
        await seasons.end(self.casino, asking, asking.interaction_id)
        await seasons.declare(self.casino, Deadline(self.server, Kind.SEASON_ROLL, 1))

    async def _stock(self, kind: Ware) -> Item:
        typed = {"name": kind, "price": "5"} | ({"covers": "5"} if kind is Ware.TICKET else {})
        return (await stock.save(self.casino, self.caller(self.people.admin), kind, typed))[0]

    async def _buy(self, tx: Transaction, buyer: Account, item: Item, state: State) -> None:
        purchase = Purchase(0, item, buyer, item.price, tx.now, state)
        await shop.add(tx, purchase)
        await ledger.post(tx, buyer.wallet, Entry(-item.price, Reason.PURCHASE, purchase.id))

    async def _come_every_day(self) -> None:
        casino, regular, admin = self.casino, self.people.regular, self.people.admin
        player, reward = Player(casino, regular, self.server), await self._stock(Ware.REWARD)
        for friend in itertools.islice(itertools.cycle(self.crowd), self.size.days):
            self.now += DAY
            await wallet.daily(casino, self.caller(regular))
            await wallet.give(casino, self.caller(regular), Member(friend.user_id, "player"), "1")
            await moderation.adjust(casino, self.caller(admin), player.caller(), "add", "1", "")
            await solo.deal(casino, self.caller(regular), "baccarat", {"banker": "5"}, 1)
            while (await player.act()).in_play:
                pass
            async with self.db.transaction(self.server) as tx:
                await self._buy(tx, await self._regular(tx), reward, State.DONE)

    async def _spend_the_last_day(self) -> None:
        casino, admin = self.casino, self.people.admin
        reward, ticket = await self._stock(Ware.REWARD), await self._stock(Ware.TICKET)
        await self._event(OPEN_EVENT)
        await self._event(COMING_EVENT, start="in 3d")
        table = await tables.open_table(casino, self.caller(admin), "blackjack")
        async with self.db.transaction(self.server) as tx:
            regular, active = await self._regular(tx), self.crowd[: self.size.entrants]
            for giver, taker in itertools.pairwise(active):
                tx.now -= 1
                await ledger.post(tx, giver.wallet, Entry(-CHIP, Reason.GIFT, taker.id))
                await ledger.post(tx, taker.wallet, Entry(CHIP, Reason.GIFT, giver.id))
                await supply.add_gift(tx, giver.id, taker.id, CHIP)
                await self._buy(tx, giver, reward, State.ORDERED)
                await self._buy(tx, giver, ticket, State.HELD)
            bet = Entry(-CHIP, Reason.STAKE, table.next_id)
            taken_back = Entry(CHIP, Reason.REFUND, table.next_id)
            await ledger.post(tx, regular.wallet, *(bet, taken_back) * self.size.taken_back)
            rules = await house_rules.load(tx)
            await house_rules.save(tx, replace(rules, season_reset=True))
            await deadlines.clear_all_but(tx, Kind.TOURNAMENT)  # its news is old
        await self._fill_the_boards()
