"""Simulated members, who press the same buttons as anyone. They leave you a seat."""

import math
import random
from collections import Counter
from contextlib import suppress
from typing import Any

import simcord

from casino.challenges import offers
from casino.economy import drops
from casino.house import Casino
from casino.play import rounds, tables
from casino.play.table_state import TableState
from casino.tournaments import formats, terms
from casino.tournaments.signup import lookup
from games import coach
from games.arena import Arena
from games.round import Move, Round
from games.twenty_one import DEALER_STANDS_ON, DECLINE, HIT, STAND, TwentyOne
from storage.challenges import Challenge
from storage.economy.drops import Drop
from storage.rounds import StoredRound
from storage.tables import Phase
from storage.tournaments.tournaments import Status, Tournament
from views import routes
from views.text import chips

BACK_ROOM = "back-room"
GUESTS = 6
CROWD = 18  # in an arena
AT_A_TIME = 6
ROUNDS_A_TURN = 4  # of open play, for each guest


def find_button(message: Any, *kinds: type[routes.Route], **details: str) -> str | None:
    """The id of the first button that can be pressed, is of such a kind and has those details."""
    by_name = {kind.name: kind for kind in kinds}
    for button in (button for row in message.components for button in row["components"]):
        name, _owner, *fields = button.get("custom_id", "link:").split(":")
        offered = name in by_name and not button.get("disabled")
        if offered and details.items() <= vars(by_name[name].parse(fields)).items():
            return str(button["custom_id"])
    return None


async def _move(guest: simcord.MemberActor, message: Any, move: Move) -> None:
    if button := find_button(message, routes.TableMove, routes.ArenaMove, move=move.name):
        await guest.click(message, custom_id=button)


class Guests:
    def __init__(self, casino: Casino, channel: simcord.ChannelHandle, env: simcord.Env) -> None:
        assert channel.guild
        self._casino, self._channel, self._env, self._guild = casino, channel, env, channel.guild
        self._back_room = self._guild.create_text_channel(BACK_ROOM)  # for their solo rounds
        users = (env.create_user(f"guest{number}") for number in range(1, CROWD + 1))
        self._members = {user.id: self._guild.add_member(user) for user in users}
        self._dice = random.Random()
        self._visits: Counter[tuple[int, int]] = Counter()  # by event and guest
        self._tried: set[tuple[int, int]] = set()  # by challenge and guest
        self._presses = Counter[int]()  # by drop

    @property
    def user_ids(self) -> list[int]:
        return list(self._members)

    async def open_accounts(self, *others: simcord.MemberActor) -> None:
        for member in (*self._members.values(), *others):
            await member.slash(self._back_room, "balance")

    async def arrive(self, friend: simcord.MemberActor) -> None:
        giver, opener = self._dice.sample(list(self._members.values()), 2)
        await giver.slash(self._channel, "give", member=friend, amount="50")
        if not await tables.all_open(self._casino):
            await opener.slash(self._channel, "table open", game="blackjack")

    async def act(self, *, only_challenges: bool = False) -> bool:
        """Returns whether any of them had something to do."""
        before = len(self._env.backend.interactions)
        # A button can go between looking and pressing, as it can for anyone.
        with suppress(simcord.SetupError, simcord.BackendError):
            for offer in await offers.waiting(self._casino, self._guild.id):
                await self._accept(offer)
            events = await lookup.listing(self._casino, self._guild.id, 0)
            for event in () if only_challenges else events:
                await self._enter(event)
            for drop in (
                () if only_challenges else await drops.listing(self._casino, self._guild.id)
            ):
                await self._collect(drop)
            for _, table in await tables.all_open(self._casino):
                if only_challenges and not table.challenge_id:
                    continue
                state = await tables.look(self._casino, self._guild.id, table.id)
                if state and table.message_id:
                    await self._play_at(state, self._message(table.channel_id, table.message_id))
        return len(self._env.backend.interactions) > before

    def _message(self, channel_id: int, message_id: int) -> simcord.ResponseMessage:
        stored = self._env.backend.get_message(channel_id, message_id)
        return simcord.ResponseMessage(self._env, stored)

    async def _accept(self, offer: Challenge) -> None:
        """Each guest tries once, since one may be unable to pay the stake."""
        named = [offer.challenged.user_id] if offer.challenged else self._members
        untried = (id for id in named if id in self._members and (offer.id, id) not in self._tried)
        if offer.message_id and (user_id := next(untried, None)):
            self._tried.add((offer.id, user_id))
            message = self._message(offer.channel_id, offer.message_id)
            accept = routes.AcceptChallenge(offer.id).id()
            await self._members[user_id].click(message, custom_id=accept)

    async def _collect(self, drop: Drop) -> None:
        pressed = self._presses[drop.id]
        if drop.message_id and pressed < GUESTS and drop.taken + 1 != drop.terms.places:
            self._presses[drop.id] += 1
            message = self._message(drop.terms.channel_id, drop.message_id)
            guest = self._members[self.user_ids[pressed]]
            await guest.click(message, custom_id=routes.CollectDrop(drop.id).id())

    async def _enter(self, event: Tournament) -> None:
        first = formats.first_stage(event.terms)
        most = CROWD if first.dealing else GUESTS
        room = min((terms.cap(event.terms) or most + 1) - 1, most)
        if event.status == Status.LIVE or event.closed_at:
            return
        # One who is turned away, or runs out of chips, must not keep on trying.
        for guest in list(self._members.values())[:room]:
            visits = self._visits[event.id, guest.id]
            if not visits:
                await guest.slash(self._back_room, "tournament join", tournament=f"#{event.id}")
            elif visits <= first.rounds and await self._has_rounds_left(guest, event):
                await self._play_alone(guest, event)
            else:
                continue
            self._visits[event.id, guest.id] += 1

    async def _has_rounds_left(self, guest: simcord.MemberActor, event: Tournament) -> bool:
        if event.status != Status.OPEN:
            return False
        found = await lookup.standings(self._casino, self._guild.id, f"#{event.id}", 1, guest.id)
        return bool(found.own and found.own[1].played < formats.first_stage(event.terms).rounds)

    async def _play_alone(self, guest: simcord.MemberActor, event: Tournament) -> None:
        which = f"#{event.id}"
        table = (await guest.slash(self._back_room, "tournament play", tournament=which)).response
        for _ in range(2 * ROUNDS_A_TURN):
            button = table and (
                find_button(table, routes.SoloMove, move=DECLINE.name)
                or find_button(table, routes.SoloMove, move=STAND.name)
                or find_button(table, routes.Deal)
                or find_button(table, routes.Slip, what="banker")
            )
            if table and button:
                await guest.click(table, custom_id=button)

    async def _play_at(self, state: TableState, message: Any) -> None:
        dealt, down = state.current, {seat.player.user_id for seat in state.next.seats}
        if dealt and isinstance(dealt.play, Arena) and dealt.open:
            await self._choose(state, dealt.play, dealt.stored, message)
            return
        if dealt and dealt.play and dealt.open:
            for seat in dealt.play.to_act:
                if guest := self._members.get(dealt.stored.seats[seat].player.user_id):
                    await _move(guest, message, _choice(dealt.play, seat))
            return
        seated = set(list(self._members)[: CROWD if state.table.dealing else GUESTS])
        led = bool(down - self._members.keys())
        if state.stage:
            turn = state.yet_to_bet[: 1 if state.betting.in_turn else None]
            seated = self._members.keys() & {player.user_id for player in turn}
            led = not state.betting.fixed
        if state.table.phase == Phase.BETTING and led:
            for user_id in list(seated - down)[:AT_A_TIME]:
                await self._bet(self._members[user_id], state, message)

    async def _choose(
        self, state: TableState, play: Arena, stored: StoredRound, message: Any
    ) -> None:
        """Mostly the best move, so that the room splits as a real one would."""
        chosen = {id for id, seat in state.seats.items() if seat.choice}
        guests = [
            (seat, self._members[player.user_id])
            for seat in play.to_act
            if (player := stored.seats[seat].player).user_id in self._members
            and player.id not in chosen
        ]
        for seat, guest in self._dice.sample(guests, min(len(guests), AT_A_TIME)):
            advice = coach.advise(play, seat, short=rounds.is_short(play, seat, stored.seats[seat]))
            odds = [math.exp(4 * advice.values[move]) for move in advice.open_to]
            (move,) = self._dice.choices(list(advice.open_to), odds)
            await _move(guest, message, move)

    async def _bet(self, guest: simcord.MemberActor, state: TableState, message: Any) -> None:
        spots = state.game.spots
        spot = spots[0] if spots[0].required else self._dice.choice(spots[:2])
        least, most = state.rules.limits(state.game, spot)
        amount = chips(min(least * self._dice.randint(1, 8), most))
        button = find_button(message, routes.TableChangeBet, routes.ArenaChangeBet)
        if button and (form := await guest.click(message, custom_id=button)).modal:
            blank = {other.name: "" for other in spots}
            await guest.submit_modal(form, blank | {spot.name: amount})


def _choice(play: Round, seat: int) -> Move:
    """As a dealer would play the hand."""
    hand = play.active if isinstance(play, TwentyOne) else None
    hits = hand and hand.total < DEALER_STANDS_ON
    return HIT if hits else play.absent_move(seat)
