from casino import refusals as no
from views import routes

DAY = 86_400


async def listing(admin):
    return await admin.press(await admin.press(await admin.run("casino setup"), "Economy"), "Roles")


async def favour(club, bonus, *holders):
    """A new role with that bonus."""
    role = club.guild.create_role(f"Gets {bonus}")
    await club.admin.fill(await listing(club.admin), "Add role", role=role, bonus=bonus)
    for holder in holders:
        club.env.backend.add_member_role(club.guild.id, holder.id, role.id)
    return role


async def test_the_best_role_counts_and_every_screen_has_that_figure(club, ada, bob, cy, admin):
    await favour(club, "300", ada, bob)
    boosters = await favour(club, "500", ada)
    club.env.backend.edit_role(club.guild.id, boosters.id, {"managed": True})
    assert "Collect 500" in (await ada.run("help")).labels
    assert "Your bonus of 300 is ready" in await bob.run("balance")
    assert "Collect 500" in (await ada.run("blackjack", bet="2000")).labels

    assert f"Your role <@&{boosters.id}> adds 300" in await ada.run("daily")
    await bob.run("daily")
    assert "role" not in await cy.run("daily")
    assert (ada.balance, bob.balance, cy.balance) == (1500, 1300, 1200)

    assert "+300 Extra bonus for a role" in await ada.run("history")
    assert "Bonuses +500" in await admin.run("casino member", member=ada)
    report = await admin.press(await admin.run("casino report"), "In and out")
    assert "Daily bonuses +600\nExtra bonus for roles +400" in report
    assert f"larger bonus to <@&{boosters.id}> 500, " in await admin.run("casino log")


async def test_a_streak_and_the_ceiling_apply_and_a_role_never_pays_less(club, ada, admin):
    await favour(club, "400", ada)
    await ada.run("daily")
    await club.wait(DAY)
    assert "adds 220" in await ada.run("daily")
    assert ada.balance == 1000 + 400 + 440

    await club.settings(daily_bonus="1000")
    assert "no extra" in await listing(admin)
    await club.wait(DAY)
    assert "adds" not in await ada.run("daily")
    assert ada.balance == 1840 + 1200

    await club.set_up("limits", bonus_ceiling="3000")
    await club.wait(DAY)
    assert (await ada.run("daily")).refusal == no.AboveCeiling(3000_00)


async def test_five_roles_at_most_and_only_an_admin_sets_them(club, ada, admin):
    panel, sixth = await listing(admin), club.guild.create_role("Sixth")
    too_little = await admin.fill(panel, "Add role", role=sixth, bonus="50")
    assert "Daily bonus: Give an amount from 200 to" in too_little
    for bonus in range(301, 306):
        await favour(club, str(bonus))
    full = await listing(admin)
    assert "Add role" not in full.labels
    refused = await admin.fill(panel, "Add role", role=sixth, bonus="900")
    assert refused.refusal == no.TooManyBonusRoles(5)
    await admin.fill(full, "5", role=sixth, bonus="900")
    assert f"1 · <@&{sixth.id}> 900" in full
    assert "301" not in full

    refused = await ada.send_id(await ada.run("help"), routes.BonusRoleForm().id())
    assert refused.refusal == no.PermissionNeeded("manage_guild")


async def test_the_check_finds_a_deleted_role_and_saving_its_form_takes_it_off(club, admin):
    await favour(club, "500")
    club.env.backend.delete_role(club.guild.id, (await favour(club, "300")).id)
    found = await admin.run("casino check")
    assert "Roles with a larger bonus · 2\nThe role has been deleted" in found
    await admin.fill(await admin.press(found, "Roles"), "2")
    assert found.labels == ["1", "Add role", "Back"]
    assert "All is in order" in await admin.run("casino check")
