"""The games that have a page. Any other is played in the chat."""

from collections.abc import Mapping
from types import MappingProxyType

from bot.miniapp.games.pearls import PearlsPage
from bot.miniapp.games.protocol import AnyGamePage
from bot.miniapp.games.twelve_days import TwelveDaysPage

PAGES: Mapping[str, AnyGamePage] = MappingProxyType(
    {"pearls": PearlsPage(), "twelve-days": TwelveDaysPage()}
)
