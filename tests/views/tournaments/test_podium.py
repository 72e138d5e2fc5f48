"""The podium, its picture and its buttons."""

from casino import refusals as no
from tests.cogs.tournaments.test_events import DAY, HOUR, LOSE, WIN, enter, hand, host
from views import routes
from views.pictures.scene import PodiumScene


async def played(club, ada, bob, **terms):
    poster = await host(club, rounds=1, buy_in="100", split="75/25", **terms)
    await enter(poster, ada, bob)
    await club.wait(HOUR)
    await hand(ada, poster, WIN, "50")
    await hand(bob, poster, LOSE, "20")
    await club.wait(DAY)
    return next(shown for shown in club.messages() if shown.offers(routes.OwnResult))


async def test_a_podium_leads_to_the_standings_and_to_each_members_result(club, ada, bob, cy):
    club.pictures_on()
    await club.any_event_counts()
    podium = await played(club, ada, bob)
    assert podium.text.splitlines()[:4] == [
        "Cup · 2 entered",
        "### ada takes the title",
        "🥇 ada · 1,050 · prize 150",
        "🥈 bob · 980 · prize 50",
    ]
    assert podium.scene == PodiumScene(((1, 150_00), (2, 50_00)))
    assert podium.labels == ["Standings", "My result", "Home"]
    assert (await cy.press(podium, "Standings")).scores == {"ada": 1050, "bob": 980}
    assert "You did not play" in await cy.press(podium, "My result")
    own = await bob.press(podium, "My result")
    assert own.private
    assert "You won 50\nYou are number 2, with 980." in own
    await bob.press(own, "Standings")
    assert own.scores == {"ada": 1050, "bob": 980}


async def test_a_tie_with_too_few_steps_shares_one_cup(club, ada):
    club.pictures_on()
    others = [club.join(f"p{number}") for number in range(4)]
    poster = await host(club, rounds=1)
    await enter(poster, ada, *others)
    await club.wait(HOUR)
    await hand(ada, poster, WIN, "50")
    for player in others:
        await hand(player, poster, LOSE, "20")
    await club.wait(DAY)
    podium = next(shown for shown in club.messages() if shown.offers(routes.OwnResult))
    assert podium.scene == PodiumScene(((1, 0), (2, 0)), sharing_the_last=4)


async def test_a_series_podium_has_the_next_start_and_a_way_in(club, ada, bob):
    club.pictures_on()
    await club.set_up("Extras", pictures="no")
    podium = await played(club, ada, bob, weekly=True, start="in 1h")
    assert podium.scene is None
    assert podium.times == club.poster().times[:1]
    assert "Cup 2\n### ✅ You are in" in await bob.press(podium, "Join the next · 100")
    assert (await bob.press(club.poster(), "Join")).refusal == no.AlreadyEntered("Cup")


async def test_a_plan_and_its_announcement_name_the_final_that_decides_it(club, admin):
    final = "The top 5 then play 5 rounds live, on fresh stacks. The highest stack wins."
    panel = await admin.run("host new")
    assert final in await admin.press(panel, "Games Night")
    await admin.press(panel, "Publish")
    assert final in club.poster("Games Night")
    by_skill = await host(club, "arena", scoring="skill", finalists=5, final_rounds=5)
    assert f"The best moves rank first, and the quicker if that ties. {final}" in by_skill
