"""One viewer's sight of a table, with what it takes to put it into words."""

from dataclasses import dataclass
from functools import cached_property

from bot.info import BotInfo
from bot.screens.game import AnyGameScreens
from bot.screens.names import as_text, seat_names
from bot.screens.screen import Button, Style
from locales.loader import Words
from table.model import Kind, Player, Table
from table.view import TableView


@dataclass(frozen=True)
class Scene:
    bot_info: BotInfo
    table_view: TableView
    words: Words
    group_title: str = ""

    @property
    def table(self) -> Table:
        return self.table_view.table

    @property
    def game_id(self) -> str:
        return self.table.rules.id

    @property
    def game(self) -> AnyGameScreens:
        return self.bot_info.screens[self.game_id]

    @property
    def me(self) -> Player:
        assert self.table_view.seat is not None
        return self.table.players[self.table_view.seat]

    @cached_property
    def names(self) -> list[str]:
        return seat_names(self.table, self.words)

    @property
    def place(self) -> str:
        """Which table this is, in plain text, for someone who sits at several."""
        if self.table.kind is Kind.LESSON:
            return self.words("place-lesson")
        if self.table.kind is Kind.SOLO:
            return self.words("place-solo")
        title = self.group_title or self.words("place-nameless")
        if self.table.thread_id:
            return self.words("place-topic", group=title, number=str(self.table.id))
        return self.words("place-group", group=title)

    @property
    def heading(self) -> str:
        return f"<b>{as_text(self.place)}</b>"

    def button(self, label: str, verb: str, *more: object, style: Style | None = None) -> Button:
        """A button that acts on this table."""
        return Button(label, data=tap_data(verb, self.table.id, *more), style=style)


def tap_data(verb: str, *arguments: object) -> str:
    """Buttons already sent must work for ever: a verb never changes its meaning.

    A first argument that is a number is always a table's id.
    """
    return ":".join(map(str, (verb, *arguments)))


def game_title(game_id: str, words: Words) -> str:
    return f"{words(f'{game_id}-emblem')} {words(f'{game_id}-title')}"


def new_game_button(words: Words) -> Button:
    return Button(words("button-new-game"), data="new", style="primary")
