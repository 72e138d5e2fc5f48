"""Run by test_adding_a_format.py, in its copy of the project."""

from casino import refusals as no
from tests.cogs.play.test_arena import lanes
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import DAY, WIN, enter, hand, host
from tests.readers import Note


async def test_each_stage_sends_its_best_on_and_the_podium_ranks_everyone(club):
    a, b, c, d, e = field = [club.join(name) for name in "abcde"]
    poster = await host(club, "marathon", rounds=1, finalists=2, final_rounds=1, buy_in="100")
    await enter(poster, *field)
    for player, amount in zip(field, ("50", "40", "30", "20", "10"), strict=True):
        await hand(player, poster, WIN, amount)
    await club.wait(DAY + 1)

    await club.restart()
    arena = club.table()
    assert (await e.press(arena, "Bet 10")).refusal == no.NotEntered("Cup")
    assert (await club.bob.press(poster.frozen(), "Standings")).scores["e"] == 1_010
    late = await club.bob.run("tournament join", tournament="Cup")
    assert late.refusal == no.EntriesClosed("Cup")
    club.stack(lanes("TS QH", "9H 9C"))
    for player, amount in {a: "10", b: "20", c: "30", d: "40"}.items():
        await bet(player, arena, main=amount)
    for player in (a, b, c, d):
        await player.press(arena, "Stand")
    await club.wait(31)

    await club.restart()
    final = club.table()
    assert final.balances == {"c": 1_000, "d": 1_000}
    club.stack("TS TD 9H QD QC 9C")
    await bet(c, final, main="200")
    await bet(d, final, main="100")
    for player in (c, d):
        await player.press(final, "Stand")
    await club.wait(1)

    (podium,) = (shown for shown in club.messages() if Note.TITLE_WON in shown.notes)
    assert podium.prizes == {"c": 250, "d": 150, "b": 100}
    standings = await a.run("tournament standings", tournament="Cup")
    assert standings.standings == [
        (1, "c", 1_200),
        (2, "d", 1_100),
        (3, "b", 1_020),
        (4, "a", 1_010),
        (5, "e", 1_010),
    ]
