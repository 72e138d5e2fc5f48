"""What a refused form brings back, and what it leaves alone."""

from tests.cogs.admin.test_setup import part, stored
from tests.cogs.economy.test_shop import buy, stock
from views import routes


async def test_trying_again_does_not_restock_what_has_sold_out(club, ada, admin):
    await stock(club, "reward", name="Film", price="100", stock="1")
    form = await admin.send_id(await admin.run("casino shop"), routes.ItemForm("1").id(admin.id))
    refused = await admin.submit(form, **club.held_by(form) | {"price": "lots"})
    await buy(ada, "Film")
    await admin.fill(refused, "Try again", price="50")
    assert club.sql("SELECT price, stock FROM items") == [(50_00, 0)]


async def test_trying_again_undoes_nothing_that_changed_meanwhile(club, admin):
    form = await admin.press(await part(admin, "economy"), "Balances")
    await club.settings(starting_chips="700")  # while the form is open
    typed = {"daily_bonus": "lots", "give_cap": "50"}
    refused = await admin.submit(form, **club.held_by(form) | typed)
    await club.settings(currency="gold")
    again = await admin.fill(refused, "Try again", daily_bonus="still wrong")
    await club.settings(receive_cap="60")
    await admin.fill(again, "Try again", daily_bonus="300")
    assert stored(club) == {
        "starting_chips": 700_00,
        "daily_bonus": 300_00,
        "give_cap": 50_00,
        "receive_cap": 60_00,
        "currency": "gold",
    }


async def test_a_form_that_is_opened_afresh_has_no_draft(club, admin):
    panel = await part(admin, "economy")
    await admin.fill(panel, "Balances", daily_bonus="lots", currency="gold")
    held = club.held_by(await admin.press(panel, "Balances"))
    assert (held["daily_bonus"], held["currency"]) == ("200", "chips")


async def test_an_emptied_box_and_long_text_come_back_as_they_were(club, admin):
    await club.settings(announcements=club.channel)
    typed = {"announcements": [], "time_zone": "x" * 300}
    refused = await admin.fill(await part(admin, "server"), "Change", **typed)
    held = club.held_by(await admin.press(refused, "Try again"))
    assert held == {"language": ["en"], "time_zone": "x" * 300}


async def test_the_order_of_a_selects_choices_is_no_change(club, admin):
    first, second, third = (club.guild.create_text_channel(name) for name in "abc")
    await club.set_up("access", channels=[first, second])
    form = await admin.press(await part(admin, "access"), "Access")
    await club.settings(allow_channel=third)
    await admin.submit(form, channels=[second, first])
    assert stored(club)["channels"] == [first.id, second.id, third.id]


async def test_a_screen_without_an_embed_is_not_taken_for_a_refusal(club, admin):
    plain = await admin.run("casino settings", time_zone="Mars")
    form = await admin.send_id(plain, routes.SetupForm("calendar").id())
    await admin.submit(form, **club.held_by(form) | {"time_zone": "Paris"})
    assert list(club.env.backend.messages[club.channel.id]) == [plain.id]
    assert "Saved" in plain


async def test_a_refusal_gives_way_to_the_answer_after_a_restart_or_a_long_wait(club, admin):
    for zone, pass_time in (("Paris", club.restart), ("Tokyo", lambda: club.wait(3_600))):
        refused = await admin.fill(await part(admin, "server"), "Change", time_zone="Mars")
        await pass_time()
        saved = await admin.fill(refused, "Try again", time_zone=zone)
        assert zone in saved
        assert refused.id not in club.env.backend.messages[club.channel.id]
