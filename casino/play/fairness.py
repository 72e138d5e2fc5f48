"""What lets a player check a round: their seed before it, and its receipt after."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from casino import members
from casino.house import Caller, Casino
from casino.play import modes, rounds
from casino.refusals import BadPhrase, NoFinishedRound, RoundSealed
from games import record
from games.round import Round
from games.shuffle import commitment
from storage import accounts, tables
from storage import rounds as stored_rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.rounds import Status, StoredRound

LONGEST_PHRASE = 64
LATEST = 100  # a hand can be left open while many other rounds are played


class Upcoming(NamedTuple):
    """Commitments, where there are any: to a member's next solo round, and to a table's."""

    own: str
    tables: list[str]


@dataclass(frozen=True)
class Proof:
    round: StoredRound
    receipt: dict[str, Any] | None  # a void round has nothing to replay
    play: Round | None = None

    @property
    def paid_right(self) -> bool:
        """Whether each seat was paid what the round comes to when it is dealt again."""
        return self.play is None or list(self.play.nets()) == [s.net for s in self.round.seats]


async def seed(
    casino: Casino, caller: Caller, phrase: str | None, show: bool | None = None
) -> Account:
    """The caller's account, with its new phrase. The waiting server seed stays as it was."""
    async with casino.db.transaction(caller.server) as tx:
        account = await members.account_of(casino, tx, caller)
        if phrase is not None:
            if len(phrase) > LONGEST_PHRASE or any(letter < " " for letter in phrase):
                raise BadPhrase(LONGEST_PHRASE)
            account.phrase = phrase
        if show is not None:
            account.shows_commitment = int(show)
        await accounts.save(tx, account)
        return account


async def upcoming(casino: Casino, caller: Caller) -> Upcoming:
    async with casino.db.transaction(caller.server) as tx:
        account = await accounts.find(tx, caller.user_id)
        waiting = [
            await stored_rounds.find(tx, table.next_id)
            for table in await tables.open_here(tx)
            if table.channel_id in caller.channels[:1] and not table.closing
        ]
    own = commitment(account.next_seed) if account and account.next_seed else ""
    return Upcoming(own, [commitment(one.seeds.server) for one in waiting if one])


async def _sealed_from(
    casino: Casino, tx: Transaction, stored: StoredRound, caller: Caller
) -> bool:
    own = any(seat.player.user_id == caller.user_id for seat in stored.seats)
    return not own and await modes.of(casino, stored.tournament_id).sealed(tx)


async def prove(casino: Casino, caller: Caller, round_id: int | None) -> Proof:
    """Any finished round of this server; by default the caller's last."""
    async with casino.db.transaction(caller.server) as tx:
        stored = None
        if round_id is not None:
            stored = await stored_rounds.find(tx, round_id)
        elif account := await accounts.find(tx, caller.user_id):
            stored = await stored_rounds.last_finished_by(tx, account, among=LATEST)
        if stored and await _sealed_from(casino, tx, stored, caller):
            raise RoundSealed
    if stored is None or not stored.finished:
        raise NoFinishedRound(round_id)
    if stored.status is Status.VOID:
        return Proof(stored, None)
    own = {
        number: (seat.phrase, seat.interaction_id)
        for number, seat in enumerate(stored.seats)
        if seat.player.user_id == caller.user_id
    }
    play = rounds.replay(casino.games, stored)
    paid = [seat.net for seat in stored.seats]
    receipt = {"round": stored.id} | record.receipt(play, stored.seeds, paid, own)
    return Proof(stored, receipt, play)
