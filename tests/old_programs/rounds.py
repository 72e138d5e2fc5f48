"""The round flow, driven by hand, and solo play with its screens."""

import asyncio

from casino import fairness, rounds, solo, wallet
from games import GAMES
from games.cards import Card
from games.shuffle import Stacked
from games.twenty_one import INSURE, STAND
from storage.rounds import Seat, Status
from tests.old_programs.house import SERVER, open_house
from views import baccarat, blackjack, deck, fair, game
from views import solo as screens

GAME = GAMES["blackjack"]


async def by_hand(house):
    async with house.db.transaction(SERVER) as tx:
        ada, bob = [await wallet.account_of(house.casino, tx, house.member(n)) for n in (1, 2)]

        def seat(player, chips):
            return Seat(player, player.wallet, {"main": chips * 100}, "", 1)

        dealt = await rounds.deal(tx, GAME, b"1" * 32, [seat(ada, 10)])
        assert dealt.open and STAND in dealt.offers[0]
        dealt = await rounds.resume(tx, GAMES, dealt.stored)
        await rounds.play(tx, dealt, rounds.one_move(dealt, 0, STAND, None))
        assert dealt.stored.status is Status.SETTLED

        shared = await rounds.open_betting(tx, GAME, b"2" * 32)
        await rounds.place(tx, GAME, shared, seat(ada, 10), instead_of=None)
        await rounds.place(tx, GAME, shared, seat(bob, 20), instead_of=None)
        await rounds.place(tx, GAME, shared, seat(ada, 30), instead_of=0)
        await rounds.reseat(tx, shared, lambda one: -one.player.id)
        await rounds.play(tx, await rounds.close_betting(tx, GAMES, shared), rounds.absent)
    stakes = await house.sql(f"SELECT staked FROM seats WHERE round_id = {shared.id} ORDER BY seat")
    assert stakes == [(20_00,), (30_00,)]
    assert await house.sql("SELECT won + lost + pushed FROM stats ORDER BY 1") == [(1,), (2,)]
    assert await house.sql("SELECT COUNT(*) FROM skill") != [(0,)]


async def solo_play(house):
    casino, view = house.casino, blackjack.BlackjackView(GAME, deck.Deck())
    place = await solo.look(casino, house.member(3), "blackjack")
    assert "Balance 1,000" in screens.screen(view, place=place).embed.footer.text
    assert [field.name for field in screens.bet_form(place=place).fields] == ["main", "hands"]
    place = await solo.deal(casino, house.member(3), "baccarat", {"tie": "10"}, 1)
    assert isinstance(place, solo.Place) and place.entry is None
    proof = await fairness.prove(casino, house.member(3), place.round_id)
    assert place.round.stored.seeds.server.hex() in fair.proof(proof).embed.description


def felts():
    cards = Stacked(
        [Card.parse(code) for code in ("TS", "AH", "QD", "9C", "2S", "2H")], {Card.parse("4H"): 2}
    )
    view, play = blackjack.BlackjackView(GAME, deck.Deck()), GAME([{"main": 1_000}], cards)
    play.play(0, INSURE)
    assert "Insured for 5" in view.shared_felt(play, ["ada"])[-1]
    play.play(0, STAND)
    (hand,) = play.hands
    assert view.shared_felt(play, ["ada"])[-2:] == [
        view.verdict(play, hand),
        *view.side_bets(play, 0),
    ]
    assert game.big(view.cards(hand)) == "# `10`♠️ `Q`♦️"
    assert view.empty_felt() and "20" in view.dealer_lines(play, "#")[0]
    coup = GAMES["baccarat"]([{"tie": 1_000}], cards)
    assert "🏆" not in str(
        baccarat.BaccaratView(type(coup), deck.Deck()).coup(coup, first_cards=True)
    )


async def main():
    async with open_house() as house:
        await by_hand(house)
        await solo_play(house)


felts()
asyncio.run(main())
