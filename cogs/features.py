"""Every cog that the bot loads."""

from importlib import import_module

from cogs.admin.group import CasinoCog
from cogs.admin.log_channel import LogChannelCog
from cogs.admin.roles import RolesCog
from cogs.admin.servers import ServersCog
from cogs.challenges.offers import ChallengesCog
from cogs.core.channels import ChannelsCog
from cogs.core.proposals import ProposalsCog
from cogs.core.services import BaseCog, Services
from cogs.economy.goals import GoalsCog
from cogs.economy.privacy import PrivacyCog
from cogs.economy.seasons import SeasonsCog
from cogs.economy.shop import ShopCog
from cogs.economy.standings import StandingsCog
from cogs.economy.wallet import WalletCog
from cogs.guide import GuideCog
from cogs.home import HomeCog
from cogs.play.arena import ArenaCog
from cogs.play.aside import AsideCog
from cogs.play.coach import CoachCog
from cogs.play.fair import FairCog
from cogs.play.slip import SlipCog
from cogs.play.solo import SoloCog
from cogs.play.tables import TablesCog
from cogs.process.connection import ConnectionCog
from cogs.tournaments.event_standings import EventStandingsCog
from cogs.tournaments.events import TournamentsCog
from cogs.tournaments.host import HostCog
from cogs.tournaments.leagues import LeaguesCog
from cogs.tournaments.notices import NoticesCog
from cogs.tournaments.results import ResultsCog
from cogs.tournaments.series import SeriesCog
from cogs.tournaments.teams import TeamsCog
from cogs.tournaments.vacancies import VacanciesCog
from cogs.voice.commands import VoiceCog

FEATURES: tuple[type[BaseCog], ...] = (
    SoloCog,
    SlipCog,
    TablesCog,
    ArenaCog,
    ChallengesCog,
    TournamentsCog,
    EventStandingsCog,
    TeamsCog,
    VacanciesCog,
    SeriesCog,
    HostCog,
    LeaguesCog,
    NoticesCog,
    ResultsCog,
    ChannelsCog,
    ConnectionCog,
    WalletCog,
    GoalsCog,
    ShopCog,
    StandingsCog,
    CoachCog,
    AsideCog,
    VoiceCog,
    FairCog,
    HomeCog,
    GuideCog,
    PrivacyCog,
    CasinoCog,
    SeasonsCog,
    ProposalsCog,
    RolesCog,
    LogChannelCog,
    ServersCog,
)


def all_cogs(services: Services) -> list[BaseCog]:
    """A game's cog is the `GameCog` of the module that bears the game's name."""
    games = [import_module(f"cogs.{game.name}").GameCog for game in services.casino.games]
    return [cog(services) for cog in (*games, *FEATURES)]
