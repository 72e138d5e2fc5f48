"""The demo's teams: their roles, and naming them for an event as a host would."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any

import simcord

from cli.demo.guests import find_button
from views import routes

NAMES = ("Ravens", "Foxes")


def deal_roles(
    env: simcord.Env, guild: simcord.GuildHandle, guests: Iterable[int], viewers: Iterable[int]
) -> None:
    """Each guest has one team. The viewers have them all, and so get to choose."""
    roles = [guild.create_role(name) for name in NAMES]
    held = [*zip(guests, cycle(roles)), *((id, role) for id in viewers for role in roles)]
    for user_id, role in held:
        env.backend.add_member_role(guild.id, user_id, role.id)


async def name_teams(admin: simcord.MemberActor, announced: Any) -> None:
    """`announced` is the answer to `/host create`, which is a refusal if its name is in use."""
    if not (manage := find_button(announced, routes.ManageEvent)):
        return
    await admin.click(announced, custom_id=manage)
    await admin.click(announced, custom_id=find_button(announced, routes.EditEvent))
    teams = find_button(announced, routes.EventForm, section="teams")
    form = await admin.click(announced, custom_id=teams)
    roles = [admin.guild.roles[name] for name in NAMES]
    await admin.submit_modal(form, {"teams": roles, "team_results": "5"})
