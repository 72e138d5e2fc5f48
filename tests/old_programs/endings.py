"""With no bot, a tournament is paid, and a season declared, by the call that ends it."""

import asyncio

from casino.live import LiveSitting

from casino import entrants, hosting, seasons, sittings, solo, stages, tables
from storage import tables as stored_tables
from storage import tournaments
from storage.deadlines import Deadline, Kind
from storage.tournaments import Stage
from tests.old_programs.house import SERVER, open_house
from views import tournaments as screens

DAY = 86_400


async def enter(house, name, format, players, **options):
    terms = {"name": name, "game": "baccarat", "format": format, "rounds": 1, "buy_in": "100"}
    await hosting.draft(house.casino, house.member(9), None, terms | options, may_mint=False)
    for user in players:
        step = await entrants.join(house.casino, house.member(user), name)
    return step.event


async def play_openly(house, event, players):
    for user in players:
        key = solo.place_key("baccarat", event.id)
        place = await solo.deal(house.casino, house.member(user), key, {"tie": f"{user}0"}, 1)
        assert place.entry.entrant.played == 1
    house.now += DAY
    await stages.time_up(house.casino, Deadline(SERVER, Kind.TOURNAMENT, event.id))


async def play_live(house, name, players):
    event = (await entrants.standings(house.casino, SERVER, name)).event
    assert event.stage == Stage.LIVE
    async with house.db.transaction(SERVER) as tx:
        seated = [one for one in await tournaments.entrants(tx, event) if one.at_the_table]
        sitting = await sittings.read(
            house.casino, tx, await stored_tables.find(tx, event.table_id)
        )
    assert isinstance(sitting, LiveSitting) and not sitting.everyone_is_in
    assert {one.player.user_id for one in (*seated, *sitting.order)} == set(players)
    assert len(seated) == len(players)
    for user in players:
        bet = {"tie": f"{user}0"}
        await tables.bet(house.casino, house.member(user), event.table_id, sitting.next.id, bet)
    for _ in range(sitting.game.reveals):
        house.now += 2
        await tables.time_up(house.casino, Deadline(SERVER, Kind.TABLE, event.table_id))


async def check_paid(house, event, pool):
    """Read without a use case, which would be another chance to pay."""
    paid = await house.sql(f"SELECT SUM(prize) FROM entrants WHERE tournament_id = {event.id}")
    assert paid == [(pool,)]
    found = await entrants.standings(house.casino, SERVER, event.terms.name)
    assert found.event.stage == Stage.DONE
    assert "🥇" in screens.standings(found, 1, 0).embed.description


async def main():
    async with open_house() as house:
        event = await enter(house, "Open", "open", [1, 2, 3])
        await play_openly(house, event, [1, 2, 3])
        await check_paid(house, event, 300_00)

        event = await enter(house, "Live", "live", [1, 2], max_entrants=2)
        await play_live(house, "Live", [1, 2])
        await check_paid(house, event, 200_00)

        event = await enter(house, "Final", "final", [1, 2, 3], finalists=2, final_rounds=1)
        await play_openly(house, event, [1, 2, 3])
        rows = (await entrants.standings(house.casino, SERVER, "Final")).rows
        await play_live(house, "Final", [one.player.user_id for _, one in rows if one.finalist])
        await check_paid(house, event, 300_00)

        admin = house.member(9)
        await seasons.propose_end(house.casino, admin)
        await seasons.end(house.casino, house.member(9), admin.interaction_id)
        assert (Kind.SEASON_NEWS,) in await house.sql("SELECT kind FROM deadlines")


asyncio.run(main())
