"""Each game's screens, by the game's id."""

from collections.abc import Mapping
from types import MappingProxyType

from bot.screens.game import AnyGameScreens
from bot.screens.pearls.screens import PearlsScreens
from bot.screens.twelve_days.screens import TwelveDaysScreens

SCREENS: Mapping[str, AnyGameScreens] = MappingProxyType(
    {"pearls": PearlsScreens(), "twelve-days": TwelveDaysScreens()}
)
