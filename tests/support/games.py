"""The games that have an optional part, for the tests of that part."""

from games.catalogue import GAMES
from games.displays import SCREENS

REVIEWABLE = {game.id: game for game in GAMES.values() if game.reviewable}
ILLUSTRATED = {game.id: game for game in GAMES.values() if SCREENS[game.id].illustrated}
TAUGHT = {game.id: game for game in GAMES.values() if SCREENS[game.id].lesson}
