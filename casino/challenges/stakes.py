"""The stakes at a challenge's table: its two players are the field, and its end pays the winner."""

from collections.abc import Iterable, Mapping, Sequence

from casino.challenges import money, terms
from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play.loaded_table import LoadedTable
from casino.play.modes import Mode
from casino.play.table_state import Closing, Measure, Rank, StageState
from casino.refusals import NotYourChallenge
from casino.tournaments.field_stakes import FieldStakes
from casino.tournaments.terms import at_the_table, least
from games.round import Game
from storage import challenges, rounds
from storage.accounts import Account
from storage.challenges import Challenge, Player, Status
from storage.database import Transaction
from storage.ledger import Purse
from storage.table_seats import TableSeat
from storage.tables import Table


class ChallengeMode(Mode):
    async def stakes(self, casino: Casino, tx: Transaction, table: Table) -> "ChallengeStakes":
        challenge = await challenges.find(tx, table.challenge_id)
        assert challenge
        return ChallengeStakes(casino, tx, challenge)


class ChallengeStakes(FieldStakes):
    def __init__(self, casino: Casino, tx: Transaction, challenge: Challenge) -> None:
        super().__init__(casino, tx, terms.of(challenge), stage_number=0)
        self._challenge = challenge

    def house_rules(self, rules: HouseRules, game: Game) -> HouseRules:
        return at_the_table(rules, self._terms, self._challenge.channel_id, game)

    async def purse_of(self, player: Account) -> Purse:
        return self._stack_of(player)

    def _stack_of(self, player: Account) -> Purse:
        own = self._challenge.part_of(player)
        if own is None or own.withdrawn:
            raise NotYourChallenge
        return own.stack

    async def _read_again(self) -> None:
        """For the stacks and the wallets, as they now stand."""
        self._challenge = await challenges.find(self._tx, self._challenge.id) or self._challenge

    @property
    def field(self) -> Sequence[Account]:
        return [one.player for one in self._challenge.players if not one.withdrawn]

    @property
    def is_over(self) -> bool:
        """After the last round, or as soon as no further round could change the result."""
        played, players = self._challenge.played, self._challenge.players
        cannot_go_on = any(one.withdrawn or self._is_broke(one) for one in players)
        still_in = [one for one in players if not terms.was_absent(one)]
        is_decided_by_absence = len(still_in) < len(players) and all(
            played - one.missed >= terms.ROUNDS_TO_ACT_IN for one in still_in
        )
        return played >= self.stage.rounds or cannot_go_on or is_decided_by_absence

    def _is_broke(self, one: Player) -> bool:
        return one.stack.worth < least(self._terms, self._casino.games[self._challenge.game])

    async def before_deal(self, loaded: LoadedTable) -> None:
        order = [one.player.id for one in self._challenge.players]
        loaded.next.seats.sort(key=lambda seat: order.index(seat.player.id))

    async def note_answer_times(self, millis: Mapping[int, int]) -> None:
        if self.stage.scoring.note_answer_times(self._challenge.players, millis):
            await challenges.save_players(self._tx, self._challenge)

    async def after_round(self, loaded: LoadedTable) -> None:
        if loaded.table.closing:  # it has been called off
            return
        await self._read_again()
        challenge = self._challenge
        if loaded.in_play.stored.status is rounds.Status.SETTLED:
            challenge.played += 1
            self.stage.scoring.score_round(challenge.players, loaded.in_play)
            for one in challenge.players if self._had_something_to_answer(loaded) else ():
                one.missed += not loaded.seat_of(one.player).acted
        for one in challenge.players:
            one.round_millis = 0
            # Each round waits for both, or one could race to a forfeit while the other looked away.
            loaded.seat_of(one.player).present = True
        await challenges.save(self._tx, challenge)

    async def after_closing(self, why: Closing) -> None:
        await self._read_again()
        tx, challenge = self._tx, self._challenge
        winner, loser = sorted(challenge.players, key=self._merit, reverse=True)
        challenge.status = Status.FINISHED if why is Closing.FINISHED else Status.CALLED_OFF
        if challenge.status == Status.FINISHED and self._beats(winner, loser):
            winner.won = 1
            await money.award(tx, challenge, winner, loser)
            await challenges.add_win(tx, winner.player, loser.player)
            await challenges.read_rivalry(tx, challenge)
        else:
            await money.give_back(tx, challenge)
        await challenges.save(tx, challenge)

    def _beats(self, one: Player, rival: Player) -> bool:
        has_earned_it = bool(rival.withdrawn) or self._has_acted_enough(one)
        return has_earned_it and self._merit(one) > self._merit(rival)

    def _has_acted_enough(self, one: Player) -> bool:
        """Whether they have acted in enough rounds to win a match that may have ended early.

        A rival can go broke before three have been played. That must not get their stake back, so
        one who could have played on needs only half of the rounds that there were.
        """
        played = self._challenge.played
        acted = played - one.missed
        return acted >= terms.ROUNDS_TO_ACT_IN if self._is_broke(one) else 2 * acted >= played

    def _merit(self, one: Player) -> tuple[int, ...]:
        """The higher wins. Two who forfeit are equal, and below any who does not."""
        if terms.forfeits(one):
            return ()
        score = self.stage.scoring.of(one)
        return (score.amount,) if score.measure is Measure.STACK else (-score.amount, -score.millis)

    def standings(self, seats: Iterable[TableSeat]) -> list[Rank]:
        best = max(map(self._merit, self._challenge.players))
        return [
            Rank(
                one.player.id,
                one.player.name,
                place=1 if self._merit(one) == best else 2,
                before=0,
                score=self.stage.scoring.of(one),
            )
            for one in sorted(self._challenge.players, key=self._merit, reverse=True)
        ]

    def stage_state(self, loaded: LoadedTable) -> StageState:
        return StageState(
            terms=self._terms,
            round_number=self._challenge.played + 1,
            rounds=self.stage.rounds,
            field=self.field,
            challenge=self._challenge,
        )
