"""The house rules, and the check."""

from tests.browser.plays.night import LONG_EVENT, LONG_NAME, play
from tests.cogs.economy.test_shop import buy, stock
from views import routes
from views.admin.setting_words import Part


async def _set_everything(club):
    """To its longest, and with as many warnings as can stand together."""
    role = club.guild.create_role(LONG_NAME.format(1))
    channels = [club.guild.create_text_channel(f"high-rollers-lounge-{n}") for n in range(25)]
    await club.set_up("access", channels=channels, play_role=role)
    await club.set_up("limits", bonus_ceiling="2", account_age="3650", member_age="3650")
    return await club.settings(
        starting_chips="3",
        daily_bonus="200M",
        give_cap="100M",
        receive_cap="100M",
        currency="W" * 20,
        game="madness",
        min_bet="10M",
        max_bet="100M",
        min_side_bet="10M",
        max_side_bet="100M",
        private_hands=True,
        hints=False,
        pace="instant",
        announcements=channels[0],
        time_zone="America/Argentina/Buenos_Aires",
        season_monthly=True,
        season_board="chips",
    )


@play
async def house_rules(night):
    club, admin = night.club, night.club.admin
    if night.language != "en":
        await club.speak(night.language)
    if night.full:
        yield "saved", await _set_everything(club)
    else:
        yield "saved", await club.set_up("chips", daily_bonus="250", give_cap="0")
    panel = await admin.run("casino setup")
    yield "overview", panel
    for part in Part:
        yield part, await admin.press(panel, routes.SetupPart(part))
        await admin.press(panel, routes.Setup)
        await club.wait(1)
    yield "advice", await admin.press(panel, routes.Advice)
    yield "advice-taken", await admin.press(panel, routes.TakeAdvice)
    yield "refused", await admin.fill(panel, routes.SetupForm("limits"), bonus_ceiling="lots")


@play
async def bonus_roles(night):
    club, admin, ada = night.club, night.club.admin, night.club.ada
    if night.language != "en":
        await club.speak(night.language)
    panel = await admin.send_id(await admin.run("casino setup"), routes.BonusRoles().id())
    yield "none", panel
    bonuses = {"Server Booster": "400", "Regulars": "250"}
    if night.full:
        bonuses = {LONG_NAME.format(n): f"{200 - n}M" for n in range(5)}
    roles = [club.guild.create_role(name) for name in bonuses]
    for role, bonus in zip(roles, bonuses.values(), strict=True):
        await admin.fill(panel, routes.BonusRoleForm(), role=role, bonus=bonus)
    yield "saved", panel
    club.env.backend.add_member_role(club.guild.id, ada.id, roles[0].id)
    await ada.run("daily")
    await club.wait(86_400)
    yield "collected", await ada.run("daily")
    await club.settings(daily_bonus="200M" if night.full else "250")
    yield "overtaken", await admin.send_id(panel, routes.BonusRoles().id())


@play
async def roles_held_up(night):
    club, admin = night.club, night.club.admin
    role = club.guild.create_role("Regulars", position=1)
    await stock(club, "role", role=role, length="1h", price="100")
    for player in (club.ada, club.bob):
        await buy(player, "Regulars")
    club.env.backend.edit_role(club.guild.id, role.id, {"position": 9})
    if night.language != "en":
        await club.speak(night.language)
    await club.wait(3601)
    yield "told", await admin.run("help")
    yield "check", await admin.run("casino check")
    yield (
        "ticket",
        await admin.fill(
            await admin.run("casino shop"),
            routes.ItemForm("ticket"),
            name="T",
            covers="500",
            price="400",
        ),
    )


@play
async def checkup(night):
    club, admin = night.club, night.club.admin
    if night.language != "en":
        await club.speak(night.language)
    yield "in-order", await admin.run("casino check")
    role, lounge = club.guild.create_role("Regulars"), club.guild.create_text_channel("lounge")
    await admin.run("casino lobby")
    for number in range(5 * night.full):
        terms = {"game": "blackjack", "format": "open", "start": "in 2h", "required_role": role}
        await club.confirm(admin, "host create", name=f"{LONG_EVENT[:-1]}{number}", **terms)
    await club.settings(play_role=role, allow_channel=lounge)
    club.env.backend.delete_role(club.guild.id, role.id)
    found = await admin.run("casino check")
    yield "faults", found
    if night.full:
        yield "faults-2", await admin.press(found, routes.CheckupPage(1))
