"""What handlers and screens need to know of the bot that they belong to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.kit.chat.screens import AnyScreens
from games.kit.game import AnyGame, Level
from locales.loader import Locales
from table.calendar import Calendar


def start_link(username: str, payload: str) -> str:
    """Opens the private chat, where Start sends the payload."""
    return f"https://t.me/{username}?start={payload}"


@dataclass
class BotInfo:
    """`username` and `has_main_app` change while the bot runs: see `identity.py`."""

    bot_id: int
    username: str
    games: Mapping[str, AnyGame]
    screens: Mapping[str, AnyScreens]
    locales: Locales
    turn_seconds: int
    app_url: str | None = None
    calendar: Calendar = field(default_factory=Calendar)
    backup_days: int = 0  # for which an automatic backup is kept
    has_main_app: bool = False  # BotFather knows the Mini App, so a link can open it

    def link(self, payload: str) -> str:
        return start_link(self.username, payload)

    def app_link(self, table_id: int) -> str | None:
        """Opens the table in the Mini App, over whichever chat it is tapped in."""
        opens = self.app_url and self.has_main_app
        return f"https://t.me/{self.username}?startapp={table_id}" if opens else None

    @property
    def group_link(self) -> str:
        return f"https://t.me/{self.username}?startgroup=new"

    def game_named(self, typed: str) -> AnyGame | None:
        """The game that somebody means, in any language, however they type it."""
        wanted = _squeezed(typed)
        for game_id, game in self.games.items():
            titles = (words(f"{game_id}-title") for words in self.locales.languages.values())
            if wanted in map(_squeezed, (game_id, *titles, *self.screens[game_id].aliases)):
                return game
        return None

    def level_named(self, typed: str) -> Level | None:
        for level in Level:
            names = (words(f"level-{level}") for words in self.locales.languages.values())
            if _squeezed(typed) in map(_squeezed, (level, *names)):
                return level
        return None


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())).replace("ё", "е")
