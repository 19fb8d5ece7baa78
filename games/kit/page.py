"""What a game gives the page. All of it is plain text and JSON, and none of it is a rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from games.kit.game import Json, Move, View
from locales.loader import Words


@dataclass(frozen=True)
class Touch:
    """How a legal move is made. No two moves of a turn have the same cards; a pass has none."""

    cards: Sequence[str]  # each as "zone:face", such as "hand:9"
    verb: str  # on the big button
    gives: Json  # what the move gains, which board.js shows beside the verb


class Page(ABC, Generic[Move, View]):
    vocabulary: Sequence[str]  # the messages that its board.js asks for

    @abstractmethod
    def board(self, view: View) -> Json:
        """All that its module draws."""

    @abstractmethod
    def happening(self, event: Any) -> Json:
        """An event, to animate. It comes unfiltered: leave out whatever a view would hide."""

    @abstractmethod
    def touch(self, view: View, move: Move, words: Words) -> Touch: ...

    @abstractmethod
    def prompt(self, view: View, words: Words) -> str:
        """What the seat to move can do, in two short lines at most."""

    def why_not(self, view: View, words: Words) -> dict[str, str]:
        """For each zone, what the seat to move is told on tapping a card that no move has."""
        return {"hand": f"{words('app-card-in-no-move')} {self.prompt(view, words)}"}


AnyPage = Page[Any, Any]
