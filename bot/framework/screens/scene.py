"""A table as one reader may see it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.framework.info import BotInfo
from bot.framework.screens.dates import daily_title
from bot.framework.screens.names import LONGEST_TITLE, as_text, plain_names, seat_names
from games.kit.chat.screens import AnyScreens
from games.kit.chat.text import cut
from games.kit.game import Seat
from locales.loader import Words
from table.model import Kind, PersonId, Player, Table
from table.view import TableView


@dataclass(frozen=True)
class Scene:
    bot_info: BotInfo
    table_view: TableView
    words: Words
    group_title: str = ""
    viewer: PersonId | None = None  # nobody, in a group
    confirm_moves: bool | None = False  # the viewer's setting; `None` if they were never offered it
    deadline: float | None = None  # of the lobby or of the viewer's turn, on the wall clock
    pictures: bool = True  # without them, a screen may save itself the work of making one
    personal: bool = False  # it is shown in the group, to the viewer alone
    way_back: str | None = None  # a link to the table in its group, for a screen that offers one

    @property
    def table(self) -> Table:
        return self.table_view.table

    @property
    def view(self) -> Any:
        """The game's own view; `None` in a lobby."""
        return self.table_view.view

    @property
    def seat(self) -> Seat | None:
        return self.table_view.seat

    @property
    def my_turn(self) -> bool:
        return self.table_view.my_turn

    @property
    def my_move(self) -> bool:
        """Like `my_turn`, but also true while the hand is covered."""
        return self.my_turn or self.table_view.to_uncover is not None

    @property
    def game_id(self) -> str:
        return self.table.rules.id

    @property
    def game(self) -> AnyScreens:
        return self.bot_info.screens[self.game_id]

    @property
    def me(self) -> Player:
        """Whose hand is shown; while none is, the viewer's own seat."""
        seat = self.table_view.own_seat if self.seat is None else self.seat
        assert seat is not None
        return self.table.players[seat]

    @cached_property
    def names(self) -> list[str]:
        return seat_names(self.table, self.words)

    @property
    def place(self) -> str:
        """Which table this is, in plain text, for someone who sits at several."""
        if self.table.kind is Kind.LESSON:
            return self.words("place-lesson")
        if self.table.daily is not None:
            return daily_title(self.table.daily.day, self.words)
        if self.table.practice:
            return self.words("place-practice")
        if self.table.kind is Kind.SOLO:
            return self.words("place-solo")
        if self.table.kind is Kind.INVITED:
            return self._company()
        title = self.group_title or self.words("place-nameless")
        if self.table.number:
            title = f"{title} · {table_name(self.table, self.words)}"
        if self.table.thread_id and not self.table.tournament:
            return self.words("place-topic", group=title, number=str(self.table.id))
        return self.words("place-group", group=title)

    def _company(self) -> str:
        table, words = self.table, self.words
        seats = zip(plain_names(table, words), table.players, strict=True)
        if others := [name for name, p in seats if p.person not in (None, self.viewer)]:
            return words("place-invited", names=cut(", ".join(others), LONGEST_TITLE))
        at_home = table.has_guests and not table.admission.invitation
        return words("place-home" if at_home else "place-invitation")

    @property
    def heading(self) -> str:
        return f"<b>{as_text(self.place)}</b>"


def game_title(game_id: str, words: Words) -> str:
    return f"{words(f'{game_id}-emblem')} {words(f'{game_id}-title')}"


def table_name(table: Table, words: Words) -> str:
    """What tells it from its group's other tables, if it has had any beside it."""
    if table.tournament:
        return words("tournament-place", round=table.tournament.round, number=table.number)
    names = words("table-names").split(", ")
    if table.number > len(names):  # only when a forum's topics were switched off
        return f"{names[(table.number - 1) % len(names)]} {table.number}"
    return names[table.number - 1] if table.number else ""
