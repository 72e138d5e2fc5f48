"""Why the casino says no. Each carries its figures; `views.refusals` has the words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from games.chips import Chips
from games.round import Limits


class Refusal(Exception):
    """Raising one rolls the transaction back, so a refusal never moves a chip."""


class Flaw(Enum):
    UNREADABLE = auto()
    AMBIGUOUS = auto()
    TOO_LONG = auto()
    NOT_POSITIVE = auto()
    NOT_WHOLE = auto()
    NOT_HALVES = auto()
    NOT_EXACT = auto()
    OVER_100_PERCENT = auto()


@dataclass
class BadAmount(Refusal):
    text: str
    flaw: Flaw
    field: str = ""  # as the label of `OutsideLimits`


class AmountFor(StrEnum):
    """What an amount is for, where it has neither a spot nor an option to be named by."""

    MOVE = auto()
    GIFT = auto()
    BALANCE = auto()
    LIMIT = auto()
    CAP = auto()


@dataclass
class OutsideLimits(Refusal):
    label: str  # a spot's label, an option's name, or an `AmountFor`
    amount: Chips
    limits: Limits


@dataclass
class CannotAfford(Refusal):
    price: Chips
    balance: Chips
    fee: Chips = 0
    less_would_do: bool = False
    bonus_at: int | None = None  # 0 if it is waiting, and None if it would not help


@dataclass
class BetMissing(Refusal):
    label: str


@dataclass
class BadHandCount(Refusal):
    most: int


@dataclass
class BadPhrase(Refusal):
    longest: int


@dataclass
class NoFinishedRound(Refusal):
    """Alike for a round that is unfinished, another server's or unknown: it reveals nothing."""

    id: int | None


class NotYours(Refusal):
    pass


class NotAPlayer(Refusal):
    """The member named is a bot."""


class ServersOnly(Refusal):
    pass


class Retired(Refusal):
    """A button or command that this release does not know."""


class ShuttingDown(Refusal):
    pass


class BeingErased(Refusal):
    """The server's data, a month after the bot was removed."""


class TooFast(Refusal):
    pass


class AlreadyDone(Refusal):
    """Discord delivered a command twice."""


@dataclass
class Lapsed(Refusal):
    """A confirmation that was used, cancelled, overtaken or left too long."""

    minutes: int


@dataclass
class TooLong(Refusal):
    option: str
    longest: int


# Admission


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


@dataclass
class BadNumber(Refusal):
    option: str
    least: int
    most: int


# At a shared table


@dataclass
class TableInUse(Refusal):
    title: str


class NoTable(Refusal):
    pass


class NotYourTable(Refusal):
    pass


@dataclass
class TableFull(Refusal):
    seats: int


class BetsClosed(Refusal):
    pass


class NoBetDown(Refusal):
    pass


@dataclass
class NotYourTurn(Refusal):
    seated: bool


class BetStands(Refusal):
    """Made in turn, it cannot be changed."""


class NoSecretBet(Refusal):
    pass


# In an arena


@dataclass
class NotInArena(Refusal):
    title: str  # of a game that cannot be dealt in one


class StepOver(Refusal):
    pass


@dataclass
class AlreadyChosen(Refusal):
    move: str


@dataclass
class NotAsked(Refusal):
    finished: bool  # or else their second half waits for the first halves


@dataclass
class NotLegal(Refusal):
    move: str
    legal: Sequence[str]


# The coach


class HintsOff(Refusal):
    pass


class NoDecision(Refusal):
    pass


class NothingToReview(Refusal):
    pass


# The dealer's voice


class NoVoiceExtra(Refusal):
    pass


class NotInVoice(Refusal):
    pass


class CannotSpeakThere(Refusal):
    """A stage, or the server's channel for those who are away."""


class DealerNotInVoice(Refusal):
    pass


@dataclass
class VoiceFull(Refusal):
    channel_id: int


@dataclass
class DealerBusy(Refusal):
    channel_id: int


@dataclass
class NotListening(Refusal):
    channel_id: int


@dataclass
class VoiceFailed(Refusal):
    channel_id: int


# Tournaments


class Clash(Enum):
    NAME = auto()
    LENGTH = auto()
    SPLIT = auto()
    STACK = auto()
    SEATS = auto()
    CUTS = auto()
    WEEKLY = auto()
    ENTRANTS = auto()
    TOO_MANY = auto()
    TOO_FEW = auto()
    ARENA_SEATS = auto()
    SKILL = auto()
    NO_FINAL = auto()
    FINAL_START = auto()
    TWO_REPEATS = auto()
    CHAMPIONSHIP = auto()
    TOO_MANY_LEAGUES = auto()


@dataclass
class BadTerms(Refusal):
    clash: Clash


@dataclass
class NotForFormat(Refusal):
    option: str
    format: str


@dataclass
class BadTime(Refusal):
    text: str
    is_length: bool
    means: int | None = None  # if it could be read, but is past or too far off


@dataclass
class TimeMissing(Refusal):
    text: str


@dataclass
class TwoTimes(Refusal):
    text: str
    first: int
    second: int


@dataclass
class RangeOrOffset(Refusal):
    text: str
    clock: str
    zone: str


@dataclass
class NoSuchTournament(Refusal):
    text: str | None


@dataclass
class AboutTournament(Refusal):
    name: str


class TournamentOver(AboutTournament):
    pass


class AlreadyStarted(AboutTournament):
    pass


class AlreadyEntered(AboutTournament):
    pass


class EntriesClosed(AboutTournament):
    pass


class NobodyEntered(AboutTournament):
    pass


class ByInvitation(AboutTournament):
    pass


class NoOpenPlay(AboutTournament):
    pass


class TooLateToCorrect(AboutTournament):
    pass


@dataclass
class NoSuchLeague(Refusal):
    text: str | None


@dataclass
class LeagueOver(Refusal):
    name: str


@dataclass
class CannotPing(Refusal):
    role_id: int


class KnockedOut(AboutTournament):
    pass


class NotAnEntrant(AboutTournament):
    """Of someone that a host has named."""


@dataclass
class NotEntered(AboutTournament):
    withdrawn: bool = False


@dataclass
class TournamentFull(Refusal):
    places: int


@dataclass
class BuyInChanged(Refusal):
    buy_in: Chips


class HostIsPlaying(Refusal):
    pass


class RoundSealed(Refusal):
    pass


# Goals, and the shop


@dataclass
class TurnedOff(Refusal):
    setting: str


@dataclass
class DoneForToday(Refusal):
    """By someone who has since erased their data."""

    until: int


class Trouble(Enum):
    GONE = auto()
    PRICE_CHANGED = auto()
    SOLD_OUT = auto()
    LIMIT = auto()
    HAS_ROLE = auto()
    SHOP_FULL = auto()
    SETTLED = auto()


@dataclass
class NoSale(Refusal):
    trouble: Trouble


class BadRoleLength(Refusal):
    pass


@dataclass
class RoleHasPowers(Refusal):
    role_id: int


@dataclass
class AboveCeiling(Refusal):
    ceiling: Chips


# A member's chips and data


@dataclass
class NoAccount(Refusal):
    name: str | None  # None for a member who has been erased


@dataclass
class BonusNotDue(Refusal):
    due_at: int


class GiftsOff(Refusal):
    pass


class GiftToSelf(Refusal):
    pass


@dataclass
class TooNewToGive(Refusal):
    until: int


@dataclass
class CannotReceive(Refusal):
    name: str


@dataclass
class GiftCap(Refusal):
    receiver: str | None  # None if it is the giver's cap
    left: Chips
    until: int


@dataclass
class NoSuchSeason(Refusal):
    current: int


@dataclass
class SeasonBeingChecked(Refusal):
    season: int


@dataclass
class NothingKept(Refusal):
    traced: bool


class StillPlaying(Refusal):
    pass


# Admins


@dataclass
class PermissionNeeded(Refusal):
    permission: str


@dataclass
class BotLacks(Refusal):
    permissions: Sequence[str]
    channel_id: int | None = None


@dataclass
class RoleOutOfReach(Refusal):
    role_id: int
    of_bot: bool  # or else of the admin


@dataclass
class UnknownZone(Refusal):
    text: str
    may_mean: Sequence[str] = ()


@dataclass
class SetAndCleared(Refusal):
    setting: str


class GameOptionsApart(Refusal):
    pass


@dataclass
class NoSideBet(Refusal):
    title: str


@dataclass
class LimitsCrossed(Refusal):
    limits: Limits


class CannotDisallow(Refusal):
    pass


@dataclass
class TooManyChannels(Refusal):
    most: int


class GiftCapsClash(Refusal):
    pass


@dataclass
class BonusTooSmall(Refusal):
    bonus: Chips
    cheapest: Chips


@dataclass
class BanUnchanged(Refusal):
    name: str
    banned: bool


@dataclass
class NoOpenRound(Refusal):
    id: int


class PrizesPending(Refusal):
    pass


class OwnRound(Refusal):
    pass


class ImportFlaw(Enum):
    TOO_LARGE = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_COLUMNS = auto()
    NOT_TEXT = auto()
    NO_BALANCES = auto()
    NO_COLUMNS = auto()
    COLUMN_TWICE = auto()
    WHICH_IDS = auto()
    WHICH_BALANCES = auto()
    NO_SUCH_COLUMN = auto()
    TOO_MANY_KEYS = auto()
    OTHER_SERVERS = auto()
    BROKEN_CSV = auto()
    BROKEN_JSON = auto()
    UNKNOWN_JSON = auto()
    RED_SECTION = auto()
    RED_IS_GLOBAL = auto()
    RED_OTHER_SERVERS = auto()
    BAD_SCALE = auto()
    NOT_HANDED_OVER = auto()
    IMPORTED_SINCE = auto()
    ERASED_SINCE = auto()


@dataclass
class CannotImport(Refusal):
    flaw: ImportFlaw
    figures: Sequence[object] = ()
