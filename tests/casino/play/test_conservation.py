import asyncio
import itertools
import random
from contextlib import suppress

import pytest

from casino.assembly import build_casino
from casino.house import Caller
from casino.play import solo
from casino.refusals import Refusal
from casino.upkeep.audit import audit
from games import GAMES


@pytest.mark.parametrize("seed", range(4))
async def test_chips_are_conserved_under_random_concurrent_play(db, seed):
    dice, ids = random.Random(seed), itertools.count(1)
    casino = build_casino(db, GAMES, lambda: dice.randbytes(32))
    nets, missions = {}, {}

    async def act(user):
        caller = Caller(user_id=user, name="p", server=1, interaction_id=next(ids))
        game = dice.choice(list(GAMES))
        table = await solo.look(casino, caller, game.name)
        with suppress(Refusal):
            if table.in_play:
                seat, offers = dice.choice(list(table.round.offers.items()))
                turn = solo.Turn(game.name, table.round_id, seat, table.round.play.step(seat))
                table = await solo.move(casino, caller, turn, dice.choice(list(offers)))
            else:
                spots = [spot for spot in game.spots if spot.required or dice.random() < 0.5]
                wanted = {s.name: dice.choice(["min", "7", "33", "10%", "half"]) for s in spots}
                hands = dice.randint(1, game.max_hands)
                table = await solo.deal(casino, caller, game.name, wanted, hands)
        if table.round and not table.in_play:
            nets[user, table.round_id] = sum(table.round.play.nets())
            missions[user, table.round_id] = sum(one.paid for one in table.round.stored.earned)

    for _ in range(60):
        await asyncio.gather(*(act(dice.randint(1, 5)) for _ in range(8)))

    assert len(nets) > 30
    for user in range(1, 6):
        caller = Caller(user_id=user, name="p", server=1, interaction_id=0)
        places = [await solo.look(casino, caller, game.name) for game in GAMES]
        on_felt = sum(s.staked for p in places if p.in_play for s in p.round.stored.seats)
        won = sum(net for (player, _), net in nets.items() if player == user)
        won += sum(paid for (player, _), paid in missions.items() if player == user)
        assert places[0].player.wallet.balance + on_felt == 1_000_00 + won
    assert (await audit(db, GAMES)).faults == []
