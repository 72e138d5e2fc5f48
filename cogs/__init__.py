"""Slash commands, clicks and due deadlines become calls on `casino`."""

from importlib import import_module

from cogs.fair import FairCog
from cogs.guide import GuideCog
from cogs.pit import Pit, PitCog
from cogs.slip import SlipCog
from cogs.solo import SoloCog
from cogs.wallet import WalletCog


def all_cogs(pit: Pit) -> list[PitCog]:
    """A game's cog is the `GameCog` of the module that bears the game's name."""
    games = [import_module(f"cogs.{game.name}").GameCog for game in pit.casino.games]
    return [cog(pit) for cog in (*games, SoloCog, SlipCog, WalletCog, FairCog, GuideCog)]
