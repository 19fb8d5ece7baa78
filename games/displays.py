"""Each game's screens and page. They are apart from the catalogue, which loads no pictures."""

from collections.abc import Mapping
from types import MappingProxyType

from games.catalogue import GAMES, class_in
from games.kit.card_game import CardGame
from games.kit.chat.card_screens import CardScreens
from games.kit.chat.screens import AnyScreens, Screens
from games.kit.game import AnyGame
from games.kit.page import AnyPage, Page


def find_screens(game: AnyGame) -> AnyScreens:
    if isinstance(game, CardGame) and not (game.folder / "chat").is_dir():
        return CardScreens(game)
    screens: AnyScreens = class_in(f"games.{game.folder.name}.chat.screens", Screens)(game)
    return screens


SCREENS = MappingProxyType({game.id: find_screens(game) for game in GAMES.values()})
PAGES: Mapping[str, AnyPage] = MappingProxyType(
    {
        game.id: class_in(f"games.{game.folder.name}.page.view", Page)()
        for game in GAMES.values()
        if (game.folder / "page").is_dir()
    }
)
