"""What a game gives the screens: its text, buttons, pictures and lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar, runtime_checkable

from bot.pictures.drawing.seats import Nameplate
from bot.pictures.picture import Picture
from games.protocol import Json, Reason, Seat
from locales.loader import Words

Style = Literal["primary", "success", "danger"]
Move = TypeVar("Move", contravariant=True)
View = TypeVar("View", contravariant=True)

# Each seat's name: escaped, short, distinct, and marked if a computer holds the seat.
Names = Sequence[str]

HINTED = "💡 "  # begins the label of the move that a hint points to


@dataclass(frozen=True)
class Offer:
    """A button that completes a move."""

    label: str
    move: Any
    style: Style | None = None


@dataclass(frozen=True)
class Narrowing:
    """A button that opens another choice. The choice "" is where every turn starts."""

    label: str
    choice: str  # ASCII, at most 24 characters, no colon


@dataclass(frozen=True)
class Menu:
    prompt: str
    rows: Sequence[Sequence[Offer | Narrowing]]


@dataclass(frozen=True)
class News:
    moves: Sequence[str]  # oldest first: a seat's from its own last choice, a bystander's a round
    moment: str = ""  # what must not be missed, such as the end of a deal


@dataclass(frozen=True)
class Lesson:
    """A prepared game. The learner has seat 0.

    The message `<game>-lesson-<n>` teaches the learner's n-th move, counted from 1, and
    `<game>-lesson-end` closes the lesson when the log runs out.
    """

    players: int
    first: Seat
    options: Mapping[str, bool | int]
    log: Sequence[Json]


class GameScreens(Protocol[Move, View]):
    """Text is HTML, except labels and what is said to be plain."""

    @property
    def aliases(self) -> Sequence[str]:
        """What people may type for the game, in lower case, besides its id and its titles."""

    @property
    def lesson(self) -> Lesson: ...

    @property
    def rules_picture(self) -> Picture: ...

    def table(self, view: View, names: Names, words: Words) -> str:
        """The public table with the recent moves. It holds all that a picture of it shows."""

    def hand(self, view: View, words: Words) -> str:
        """The viewer's own cards."""

    def peek(self, view: View, words: Words) -> str:
        """The same in plain text, for an alert: at most 200 characters."""

    def menu(self, view: View, choice: str, words: Words) -> Menu | None:
        """The buttons for the seat to move, or `None` if this view has no such choice."""

    def move_label(self, view: View, move: Move, words: Words) -> str:
        """One legal move in plain words that stand alone, as on a hint's button."""

    def reason(self, reason: Reason, words: Words) -> str:
        """Why a hinted move is good, in plain text."""

    def situations(self, view: View) -> Sequence[str]:
        """What a newcomer meets on this turn, the most pressing first.

        The message `<game>-tip-<situation>` explains each in one line.
        """

    def score(self, view: View, seat: Seat, words: Words) -> str:
        """A seat's final score and, after a colon, any sum that it comes from."""

    def tie_break(self, view: View, words: Words) -> str | None:
        """Why equal scores did not share a place, if so."""

    def event(self, event: Any, names: Names, words: Words) -> str:
        """One public event."""

    def cards(self, view: View, words: Words) -> str:
        """The viewer's hand on one line, for going over a finished game."""


@runtime_checkable
class TablePicture(Protocol[View]):
    """Optional: a picture to go above the group's table. Hands are then text."""

    def table_picture(self, view: View) -> Picture: ...


class Illustrated(Protocol[Move, View]):
    """Optional: pictures that hold all that a decision needs, so that a caption can be short."""

    def picture(
        self, view: View, plates: Sequence[Nameplate], words: Words, lifted: Move | None = None
    ) -> Picture:
        """The table, and a seat's hand under it. The cards of the move `lifted` stand out."""

    def replay_picture(
        self, public: View, hands: Sequence[View], plates: Sequence[Nameplate], words: Words
    ) -> Picture:
        """The table with every hand open."""

    def news(self, view: View, names: Names, words: Words) -> News: ...

    def menu(
        self, view: View, choice: str, words: Words, wanted: Move | None = None
    ) -> Menu | None:
        """As in `GameScreens`, in at most four rows, and with `wanted` marked on the first menu."""


AnyGameScreens = GameScreens[Any, Any]
