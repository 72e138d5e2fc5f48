"""What a disqualification after the finish changes in a league.

Once its table has closed, only the disqualified member loses anything: points, a seat or the title.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from casino.house import Casino
from casino.members import Roll
from casino.tournaments import pools, prizes
from casino.tournaments.league import league_ending
from casino.tournaments.league.league_ending import winners
from casino.tournaments.results import league_table, places
from storage.accounts import Account
from storage.database import Transaction
from storage.tournaments import league_table as stored
from storage.tournaments import leagues, roster, tournaments
from storage.tournaments.corrections import Changes
from storage.tournaments.league_table import Row
from storage.tournaments.leagues import League
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament

Ranks = Mapping[int, int]
"""By account, with the hidden among them."""


async def correct(
    casino: Casino,
    tx: Transaction,
    event: Tournament,
    everyone: Sequence[Entrant],
    cheat: Entrant,
    changes: Changes,
) -> None:
    """For entrants who have their new places, and are not yet saved. It adds to `changes`."""
    if league := await leagues.find(tx, event.terms.league):
        correction = _Correction(casino, tx, league, cheat.player.id, changes)
        if event.id == league.championship_id:
            await correction.of_championship(everyone)
        else:
            await correction.of_table(event, everyone)


async def heirs(
    tx: Transaction, event: Tournament, cheat_id: int, present: Collection[int]
) -> Roll:
    """Whom to look for in the server first. Whoever is found to have left is passed over."""
    league = await leagues.find(tx, event.terms.league)
    if league is None or not league.ended_at:
        return Roll([], [])
    is_championship = event.id == league.championship_id
    has_another = any(one.id != cheat_id for one in await leagues.champions(tx, league))
    if has_another or (league.won_in_play and not is_championship):
        return Roll([], [])
    final = await tournaments.find(tx, league.championship_id)
    field = await roster.entrants(tx, final) if final else []
    rows = await league_ending.contenders(tx, league, field)
    if not is_championship:
        rows = _not_ahead_of(cheat_id, rows, await _ranks(tx, league))
    by_table = [row.player for row in rows if row.player.id != cheat_id]
    by_play = [one.player for one in _still_here(field) if one.player.id != cheat_id]
    turns = [
        (turn, player.user_id)
        for line in (by_table, by_play)
        for turn, player in enumerate(line, 1)
    ]
    return Roll.of(sorted(turns), places.MOST_CHAMPIONS + 1, present)


async def _ranks(tx: Transaction, league: League) -> Ranks:
    return {line.account_id: line.rank for line in await stored.lines(tx, league)}


def _not_ahead_of(cheat_id: int, rows: Sequence[Row], before: Ranks) -> list[Row]:
    """Whoever was ahead of the cheat and went without, being away then, gains nothing now."""
    return [row for row in rows if before[row.player.id] >= before.get(cheat_id, math.inf)]


def _still_here(field: Sequence[Entrant]) -> list[Entrant]:
    """Those with a place, the best first, less any who are off the leaderboards."""
    return [entrant for entrant in prizes.by_place(field) if entrant.player.listed]


def _winners_in_play(field: Sequence[Entrant]) -> list[Account]:
    """The best placed who are still here, or nobody if too many share the top."""
    here = _still_here(field)
    best = [entrant.player for entrant in here if entrant.place == here[0].place]
    sharing_first = sum(entrant.place == 1 for entrant in field)
    return best if max(len(best), sharing_first) <= places.MOST_CHAMPIONS else []


@dataclass(frozen=True)
class _Correction:
    casino: Casino
    tx: Transaction
    league: League
    cheat_id: int
    changes: Changes

    async def of_table(self, event: Tournament, everyone: Sequence[Entrant]) -> None:
        tx, league, had = self.tx, self.league, await stored.points_in(self.tx, event.id)
        others = [one for one in everyone if one.player.id != self.cheat_id]
        if not league.open:
            for entrant in others:
                entrant.points = had.get(entrant.player.id, 0)
        rescored = [one for one in everyone if one.points != had.get(one.player.id, 0)]
        if not rescored:
            return
        self.changes.points_lost = had.get(self.cheat_id, 0)
        self.changes.others_rescored = sum(one.player.id != self.cheat_id for one in rescored)
        before = await _ranks(tx, league)
        await roster.save_entrants(tx, event, *rescored)
        has = {one.player.id: one.points for one in everyone if one.points}
        await league_table.change_points(tx, league, taken=had, given=has)
        final = await tournaments.find(tx, league.championship_id)
        if league.ended_at and not league.won_in_play:
            await self._review_title(before, await roster.entrants(tx, final) if final else [])
        elif final and final.status == Status.WAITING:
            await self._review_seat(before, final)

    async def _review_title(self, before: Ranks, field: Sequence[Entrant]) -> None:
        """Of a league that was decided by its table."""
        champions = await leagues.champions(self.tx, self.league)
        rows = await league_ending.contenders(self.tx, self.league, field)
        in_line = _not_ahead_of(self.cheat_id, rows, before)
        if others := [one for one in champions if one.id != self.cheat_id]:
            await self._recrown(champions, others)
        elif champions or in_line == rows:  # the cheat won it, or was one of too many to share it
            await self._recrown(champions, winners(in_line))

    async def _review_seat(self, before: Ranks, final: Tournament) -> None:
        field = await roster.entrants(self.tx, final)
        seat = next((one for one in field if one.player.id == self.cheat_id), None)
        if seat is None or seat.withdrawn:
            return
        waiting = await league_ending.next_in_line(self.tx, self.league, field)
        rivals = _not_ahead_of(self.cheat_id, waiting, before)
        now = await _ranks(self.tx, self.league)
        rank = now.get(self.cheat_id)
        if rank is None or any(now[row.player.id] < rank for row in rivals):
            await roster.remove_entrant(self.tx, final, seat)
            pools.notify(self.casino, self.tx, final)
            seated = await league_ending.fill_seats(self.casino, self.tx, self.league, final)
            self.changes.unseated = [self.cheat_id]
            self.changes.seated = [one.id for one in seated]

    async def of_championship(self, field: Sequence[Entrant]) -> None:
        league = self.league
        if not league.ended_at:  # its champion is yet to be recorded, and will be from these places
            return
        champions = await leagues.champions(self.tx, league)
        if others := [one for one in champions if one.id != self.cheat_id]:
            await self._recrown(champions, others)
        elif league.won_in_play and _still_here(field):
            await self._recrown(champions, _winners_in_play(field))
        else:  # it falls to the table
            league.won_in_play = 0
            await leagues.save(self.tx, league)
            rows = await league_ending.contenders(self.tx, league, field)
            await self._recrown(champions, winners(rows))

    async def _recrown(self, old: Sequence[Account], new: Sequence[Account]) -> None:
        was, now = {one.id for one in old}, {one.id for one in new}
        if was != now:
            self.changes.league_lost, self.changes.league_won = sorted(was - now), sorted(now - was)
            await league_ending.crown(self.casino, self.tx, self.league, new)
