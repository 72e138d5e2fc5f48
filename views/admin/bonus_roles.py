"""The roles that get a larger daily bonus, as `/casino setup` shows and changes them."""

from discord import ButtonStyle

from casino.admin.configure import Saved
from casino.house_rules import MOST_BONUS_ROLES, HouseRules
from casino.language import marktr, tr
from views import routes
from views.admin.setting_words import BONUS_ROLES, Part
from views.navigation import back
from views.screen import Button, Field, Form, Screen, in_rows, page
from views.text import chips, dotted, lines, paragraphs, subhead

BOXES = {"bonus": marktr("Daily bonus")}


def _line(number: int, role_id: int, rules: HouseRules) -> str:
    bonus = rules.role_bonuses[role_id]
    told = f"**{chips(bonus)}**" if bonus > rules.daily_bonus else tr("⚠️ no extra")
    return dotted(f"**{number}**", f"<@&{role_id}> {told}")


def screen(rules: HouseRules, heading: str = "") -> Screen:
    numbered = list(enumerate(rules.role_bonuses, 1))
    listed = lines(*(_line(number, role_id, rules) for number, role_id in numbered))
    how = tr(
        "Everyone gets **{amount}** a day. A role can get more, as thanks for boosting, say. "
        "A member's best role counts.",
        amount=chips(rules.daily_bonus),
    )
    embed = page(tr(BONUS_ROLES), lines(heading, paragraphs(listed, how)))
    if numbered:
        embed.set_footer(text=tr("Press a number to change it or take it off."))
    buttons = [Button(str(number), routes.BonusRoleForm(id).id()) for number, id in numbered]
    if len(numbered) < MOST_BONUS_ROLES:
        buttons.append(Button(tr("Add role"), routes.BonusRoleForm().id(), ButtonStyle.primary))
    buttons.append(back(routes.SetupPart(Part.ECONOMY)))
    return Screen(embed, in_rows(buttons), private=True)


def saved(change: Saved) -> Screen:
    unchanged = change.before == change.after
    return screen(
        change.after, tr("Nothing has changed.") if unchanged else subhead(tr("✅ Saved"))
    )


def form(rules: HouseRules, role_id: int) -> Form:
    """For that role, or with 0 for a new one."""
    held = rules.role_bonuses.get(role_id)
    role = Field("role", tr("Role"), "", picks="role")
    if held:
        hint = tr("With none, it is taken off the list.")
        role = Field("role", tr("Role"), hint, str(role_id), required=False, picks="role")
    in_all = tr("In place of the {amount} that everyone gets.", amount=chips(rules.daily_bonus))
    bonus = Field("bonus", tr(BOXES["bonus"]), in_all, chips(held) if held else "")
    return Form(tr(BONUS_ROLES), routes.BonusRoleTyped(role_id).id(), [role, bonus])
