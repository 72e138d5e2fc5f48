"""Who has which role in Discord, held against the records."""

HOUR = 3600


def in_discord(club, role_id, guild=None):
    members = club.env.backend.get_guild((guild or club.guild).id).members
    return {id for id, member in members.items() if role_id in member.role_ids}


async def each_role_is_held_by_its_recorded_holders(club, players, by_hand=()):
    """Once Discord refuses nothing. `by_hand` pairs a user's id with a role that an admin gave.

    The bot learns of a member's return from their next command, so each of `players` runs one.
    Returns how many roles are held by a record.
    """
    guild = club.env.backend.get_guild(club.guild.id)
    for player in players:
        if player.id in guild.members:
            await player.run("help")
    await club.wait(HOUR + 60)  # a refused change is tried hourly
    running = club.sql(
        "SELECT user_id, role_id FROM role_records r JOIN accounts a ON a.id = r.account_id "
        "WHERE r.server_id = ? AND (ends_at IS NULL OR ends_at > ?)",
        *(guild.id, club.now()),
    )
    kept = club.sql("SELECT user_id, role_id FROM member_roles WHERE server_id = ?", guild.id)
    assert set(kept) == set(running), "a user id is kept for a role that it does not hold"

    given = club.sql("SELECT role_id FROM role_titles UNION SELECT role_id FROM items")
    held = {(id, role) for (role,) in given for id in in_discord(club, role)}
    recorded = {(id, role) for id, role in running if id in guild.members and role in guild.roles}
    assert held == recorded | set(by_hand)
    return len(recorded)
