"""What a game gives the page. All of it is plain text and JSON, and none of it is a rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from games.protocol import Json
from locales.loader import Words

Move = TypeVar("Move", contravariant=True)
View = TypeVar("View", contravariant=True)


@dataclass(frozen=True)
class Touch:
    """How a legal move is made. No two moves of a turn have the same cards; a pass has none."""

    cards: Sequence[str]  # each as "zone:face", such as "hand:9"
    verb: str  # on the big button
    gives: Json  # what the game's module shows beside the verb


class GamePage(Protocol[Move, View]):
    @property
    def vocabulary(self) -> Sequence[str]:
        """The messages that its module asks for, such as `app-<game>-card-<face>`."""

    def board(self, view: View) -> Json:
        """All that its module draws."""

    def happening(self, event: Any) -> Json:
        """An event, to animate. It comes unfiltered: leave out whatever a view would hide."""

    def touch(self, view: View, move: Move, words: Words) -> Touch: ...

    def prompt(self, view: View, words: Words) -> str:
        """What the seat to move can do, in two short lines at most."""


AnyGamePage = GamePage[Any, Any]
