"""The admins' desk."""

from tests.browser.plays.night import LONG_EVENT, LONG_NAME, play
from tests.hidden_channels import hide
from views import routes

DAY = 86_400
LONG_REASON = (
    "Wrongly awarded after the Midwinter Marathon, as agreed with the moderators on Wednesday."
)


async def opened(admin, route):
    return await admin.send_id(await admin.run("casino log"), route.id())


async def buy(player, item):
    await player.agree(await player.send_id(await player.run("balance"), routes.Buy(item).id()))


@play
async def desk_shop(night):
    club, admin, full = night.club, night.club.admin, night.full
    players = await night.gather(4, "blackjack")
    price = "20M" if full else "300"
    yield "empty-desk", await opened(admin, routes.Desk())
    yield "empty", (shop := await admin.run("casino shop"))
    limits = {"stock": "1000000", "per_member": "1000000"} if full else {"stock": "5"}
    names = [LONG_EVENT] * 11 if full else ["Pick the film", "A shout-out"]
    await admin.fill(
        shop,
        routes.ItemForm("ticket"),
        name=LONG_EVENT if full else "Golden ticket",
        covers=price,
        price=price,
        **limits,
    )
    for name in names:
        await admin.fill(shop, routes.ItemForm("reward"), name=name, price=price, **limits)
    yield "saved", shop
    for player in players:
        await buy(player, 1)
        for _ in range(3 if full else 1):
            await buy(player, 2)
    yield "orders", (shop := await admin.run("casino shop"))
    yield "refunded", await admin.fill(shop, routes.OrdersForm, outcome="refund")
    await club.settings(season_reset=True, season_monthly=True)
    yield "waiting-desk", (desk := await opened(admin, routes.Desk()))
    yield "more", await admin.press(desk, routes.DeskMore)
    yield "season", await admin.press(desk, routes.Season)
    yield "season-end", await admin.press(desk, routes.EndSeason)
    await club.wait(5)
    await admin.agree(desk)
    yield "unpaid", await admin.fill(shop, routes.OrdersForm, outcome="refund")


@play
async def desk_hidden_channels(night):
    await night.gather(1, "blackjack")
    club, role = night.club, night.club.guild.create_role("High roller")
    club.env.backend.edit_role(club.guild.id, role.id, {"position": 1})
    await club.settings(announcements=(news := club.guild.create_text_channel("news")))
    await hide(club, news)
    shop = await club.admin.run("casino shop")
    yield "sell-role", await club.admin.fill(shop, routes.ItemForm("role"), role=role, price="300")
    await club.admin.agree(shop)
    yield "check", await club.admin.run("casino check")


@play
async def desk_records(night):
    club, admin, full = night.club, night.club.admin, night.full
    ada, *others = await night.gather(13 if full else 4, "blackjack")
    gift, reason = ("5M", LONG_REASON) if full else ("60", "Quiz night")
    await club.settings(give_cap="100M", receive_cap="100M")
    for player in (ada, *others):
        await player.run("daily")
    await club.wait(DAY)
    for giver, taker in zip(others, [*[ada] * 6, *others], strict=False):
        await giver.run("give", member=taker, amount=gift)
    for name in ("Cup", "Vase")[: 1 + full]:
        await night.host([ada], "open", name, buy_in=gift)
    await admin.fill(
        await admin.run("casino shop"),
        routes.ItemForm("reward"),
        name=LONG_EVENT if full else "Pick the film",
        price=gift,
    )
    for _ in range(1 + full):
        await buy(ada, 1)
    for game in ("blackjack", "madness"):
        club.stack("TS 9H QD 9C 5D")
        table = await ada.run(game, bet="50")
        await night.move(ada, table, "stand")
    await ada.run("baccarat", banker="10")
    for _ in range(8 if full else 1):
        await admin.run("casino chips", member=ada, action="add", amount=gift, reason=reason)
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="50")
    if full:
        await club.confirm(ada, "break", length="a week")
        await club.confirm(admin, "casino ban", member=ada, reason=reason)

    yield "report", await admin.run("casino report")
    for part in ("sources", "games", "gifts"):
        yield f"report-{part}", await opened(admin, routes.Report(part))
    yield "file", (file := await admin.run("casino member", member=ada))
    yield "void", await admin.fill(file, routes.VoidForm)
    for part in ("gifts", "play"):
        yield f"file-{part}", await opened(admin, routes.MemberFile(ada.id, part))
    yield "stranger", (file := await admin.run("casino member", member=club.bob))
    yield "chips", await admin.fill(file, routes.ChipsForm, action="set", amount="5", reason=reason)
    yield "log", (log := await admin.run("casino log"))
    if full:
        yield "log-older", await admin.press(log, routes.LogLines)


@play
async def drops(night):
    club, admin, full = night.club, night.club.admin, night.full
    players = await night.gather(3, "blackjack")
    role = club.guild.create_role(LONG_NAME.format(1) if full else "Regulars")
    yield "none", (panel := await opened(admin, routes.Drops()))
    await club.settings(daily_bonus="200M" if full else "250")
    amount, places = ("99,999,999", "100000") if full else ("100", "5")
    await admin.fill(panel, routes.DropForm, amount=amount, places=places)
    post = club.messages()[-1]
    for player in players[:2]:
        collected = await player.press(post, routes.CollectDrop)
    yield "open", post
    yield "collected", collected
    for _ in range(4 if full else 1):
        await admin.fill(panel, routes.DropForm, amount=amount, role=role, places=places * full)
    yield "for-a-role", club.messages()[-1]
    yield "posted", panel
    yield "stopped", await admin.press(panel, routes.StopDrop(1))
    yield "closed", post
    await club.settings(daily_bonus="200")
    yield "large", await admin.run("casino drop", amount="100M" if full else "5000", places=20)


@play
async def desk_import(night):
    admin, full = night.club.admin, night.full
    players = await night.gather(7, "blackjack")
    await players[0].run("balance")
    unit = 100_000_000_000 if full else 700
    rows = [f"<@{one.id}>,{unit * number},1" for number, one in enumerate(players)]
    if full:
        rows += [f"<@{number}>,{number},1" for number in range(1, 200)] + ["?,1,1"] * 20
    options = {"file": ("b.csv", "\n".join(["id,gold,level", *rows]).encode())}
    if full:
        await night.club.confirm(admin, "casino import", **options, balance_columns="gold", cap="9")
    preview = await admin.run("casino import", **options, balance_columns="gold")
    yield "preview", preview
    yield "done", await admin.agree(preview)
    yield "choice", await admin.send_id(await admin.run("casino log"), routes.ImportChoice().id())
    yield "adding", await admin.run("casino import", **options, balance_columns="gold", add=True)
    yield "export", await admin.run("casino export")
    yield "unreadable", await admin.run("casino import", file=("b.csv", b"id,bal\n" + b"?,1\n" * 9))


@play
async def desk_staff(night):
    club, admin, full = night.club, night.club.admin, night.full
    sam, ada, *others = await night.gather(5, "blackjack")
    role, channel = club.guild.create_role("Staff"), club.guild.create_text_channel("log")
    club.env.backend.add_member_role(club.guild.id, sam.id, role.id)
    item = {"name": LONG_EVENT if full else "Pick the film", "price": "20M" if full else "300"}
    await admin.fill(await admin.run("casino shop"), routes.ItemForm("reward"), **item)
    yield "chosen", await club.set_up("Staff", staff_role=role, log_channel=channel)
    for player in (ada, ada, *others):
        await buy(player, 1)
    await club.wait(4)
    yield "log-channel", (orders := club.messages(channel)[0])
    yield "desk", (desk := await sam.press(await sam.run("help"), routes.Desk))
    yield "settled", await sam.fill(orders, routes.OrdersForm(1), outcome="refund")
    await sam.fill(await sam.press(desk, routes.StockPage), routes.OrdersForm)
    yield "file", await sam.send_id(desk, routes.MemberFile(ada.id).id())
    yield "told", await ada.run("help")
