"""The games that the bot hosts, by id, in the order in which it offers them."""

from collections.abc import Mapping
from types import MappingProxyType

from games.pearls.game import Pearls
from games.protocol import AnyGame
from games.twelve_days.game import TwelveDays

_GAMES: tuple[AnyGame, ...] = (Pearls(), TwelveDays())

GAMES: Mapping[str, AnyGame] = MappingProxyType({game.id: game for game in _GAMES})
