"""Why a member may not play here."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino.refusals.general import Refusal


class Banned(Refusal):
    pass


@dataclass
class OnBreak(Refusal):
    until: int


@dataclass
class RoleNeeded(Refusal):
    role_id: int
    tournament: str = ""


@dataclass
class SettingGone(Refusal):
    """It names a role or channels that have been deleted."""

    setting: str
    tournament: str = ""


class NotInvited(Refusal):
    """The server has the commands, but the bot is not a member."""


@dataclass
class GameClosed(Refusal):
    title: str


@dataclass
class WrongChannel(Refusal):
    allowed: Sequence[int]


@dataclass
class TooNew(Refusal):
    days: int
    until: int
    of_account: bool  # or else of their membership
