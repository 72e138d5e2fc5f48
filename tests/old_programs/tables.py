"""A shared table, through its use cases and then through its sitting."""

import asyncio

from casino.table_flow import BETTING_SECONDS, Closing, Sitting

from casino import rounds, sittings, tables, wallet
from games import GAMES
from storage import tables as stored_tables
from storage.deadlines import Deadline, Kind
from storage.rounds import Seat
from storage.tables import Phase
from tests.old_programs.house import SERVER, open_house
from views import blackjack, deck
from views import table as screens

VIEW = blackjack.BlackjackView(GAMES["blackjack"], deck.Deck())


async def use_cases(house, table):
    casino, member = house.casino, house.member
    sitting = await tables.bet(casino, member(1), table.id, table.next_id, {"main": "40"})
    await tables.bet(casino, member(2), table.id, sitting.next.id, None)
    bettor = await tables.bettor(casino, member(1), table.id)
    assert (bettor.last, bettor.balance) == ({"main": 40_00}, 1000_00)
    assert screens.bet_form(bettor, bettor.sitting.next.id).fields[0].value == "40"
    sitting = await tables.take_back(casino, member(2), table.id, sitting.next.id)
    assert "p1" in screens.screen(VIEW, sitting=sitting).embed.description
    house.now += BETTING_SECONDS
    await tables.time_up(casino, Deadline(SERVER, Kind.TABLE, table.id))
    sitting = await tables.look(casino, SERVER, table.id)
    assert [seat.player.user_id for seat in sitting.current.stored.seats] == [1]


async def by_sitting(house, table_id):
    async with house.db.transaction(SERVER) as tx:
        table = await stored_tables.find(tx, table_id)
        async with sittings.changing(house.casino, tx, table) as sitting:
            assert isinstance(sitting, Sitting) and sitting.current.open
            await sitting.play(rounds.absent)
            ada = await wallet.account_of(house.casino, tx, house.member(1))
            assert (table.phase, table.expected) == (Phase.BETTING, [ada.id])
            assert "round 1" in str(screens.screen(VIEW, sitting).embed.to_dict()).lower()

            bets, upcoming = await stored_tables.last_bets(tx, table, ada), sitting.next
            seat = Seat(ada, sitting.purse_of(ada), bets, "", 7)
            await rounds.place(tx, sitting.game, upcoming, seat, instead_of=None)
            assert sitting.everyone_is_in
            await sitting.after_bet()
            assert sitting.current.stored.id == upcoming.id
            assert sitting.current.stored.seats[0].bets == {"main": 40_00}
            await sitting.close(Closing.LOST)
    assert await house.sql("SELECT phase FROM tables") == [("closed",)]
    assert await house.sql("SELECT COUNT(*) FROM rounds WHERE status = 'settled'") == [(2,)]


async def main():
    async with open_house() as house:
        table = await tables.open_table(house.casino, house.member(1), "blackjack")
        await use_cases(house, table)
        await by_sitting(house, table.id)


asyncio.run(main())
