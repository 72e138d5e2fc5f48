"""The words of the shop, for its customers and for its keeper."""

from tests.cogs.economy.test_shop import ask, buy, stock
from views import routes


async def test_a_role_is_priced_counted_and_dated(club, ada, prize):
    await stock(club, "role", role=prize, length="1d", price="100", stock="1")
    assert "1 left" in await ada.run("shop")
    assert "is yours until" in await buy(ada, "Champion · 100")
    assert "sold out" in await ada.run("shop")


async def test_a_buyer_is_told_when_their_chips_come_back(club, ada, prize):
    await stock(club, "role", role=prize, price="100")
    club.env.backend.edit_role(club.guild.id, prize.id, {"position": 9})
    await club.env.settle()
    assert "have come back" in await buy(ada, "Champion")


async def test_orders_are_counted_and_logged(club, ada, bob, admin):
    await stock(club, "reward", name="Film", price="300")
    for player in (ada, bob):
        await buy(player, "Film")
    panel = await admin.run("casino shop")
    assert "2 orders to hand over" in panel
    await admin.fill(panel, "Orders", order="1")
    assert "handed over Film" in await admin.run("casino log")


async def test_a_grey_button_has_its_reason_and_a_held_role_its_end(club, ada, prize):
    await stock(club, "role", role=prize, length="1d", price="100", per_member="1")
    await stock(club, "reward", name="Film", price="950")
    await buy(ada, "Champion")
    shelves = await ada.run("shop")
    assert f"Yours ends <t:{club.now() + 86_400}:R>.\n🔒 You have reached its limit." in shelves
    assert "Film · 950\nHanded over by staff\n🔒 You need 50 more." in shelves
    assert not shelves.offers(routes.Buy)


async def test_a_ticket_warns_of_a_seasons_reset(club, ada):
    await stock(club, "ticket", name="Golden", covers="50", price="20", per_member="9")
    assert "season" not in await ask(ada, "Golden")
    await club.settings(season_reset=True)
    assert "unused when the season ends, it is lost" in await ask(ada, "Golden")
