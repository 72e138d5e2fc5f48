"""Refusals at the admins' desk."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino.refusals.general import Refusal


@dataclass
class PermissionNeeded(Refusal):
    permission: str


@dataclass
class BotLacks(Refusal):
    permissions: Sequence[str]
    channel_id: int | None = None


class ChannelHidden(Refusal):
    """The bot may not view it, and so knows nothing else about it."""


@dataclass
class RoleOutOfReach(Refusal):
    role_id: int
    of_bot: bool  # or else of the admin


@dataclass
class BanUnchanged(Refusal):
    name: str
    banned: bool


@dataclass
class NoOpenRound(Refusal):
    id: int


@dataclass
class RoleDeleted(Refusal):
    """The one that an item of the shop sells."""

    item: str


class PrizesPending(Refusal):
    pass


class OwnRound(Refusal):
    pass


class OwnOrder(Refusal):
    pass


class OwnRival(Refusal):
    """Staff would ban, or void the round of, someone whom they are playing against."""


class BanNeedsAnAdmin(Refusal):
    pass


class RolesUnknown(Refusal):
    """Discord did not say whether a member is an admin or one of the staff."""


class EveryoneAsStaff(Refusal):
    pass


@dataclass
class StaffRoleHandedOut(Refusal):
    """One role would be the staff's, and also for sale or a prize."""

    role_id: int
