"""What a game gives the rest of the program."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, Protocol, TypeVar

Seat = int
Json = dict[str, Any]
Options = Mapping[str, bool | int]

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


class Refusal(ValueError):
    """A log entry that cannot be applied. The text says why."""


class MalformedEntry(Refusal):
    """The entry is not a move or a deal of this game at all."""


class IllegalEntry(Refusal):
    """The entry is well formed, and the rules forbid it here."""


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Option:
    """Something that a table decides before it begins. The first value is the default.

    A group's settings keep options by name, beside `clock`, `hints`, `language` and `pictures`.
    Buttons carry the values, so none is below zero.
    """

    name: str
    values: tuple[bool | int, ...]


@dataclass(frozen=True)
class Reason:
    """Why a move is good: a name that the locales put into words, and its numbers."""

    name: str
    facts: Mapping[str, int | str] = field(default_factory=dict)


class Game(Protocol[State, Move, View]):
    """One game, over immutable states."""

    @property
    def id(self) -> str: ...

    @property
    def players(self) -> range: ...

    @property
    def options(self) -> Sequence[Option]:
        """Options that change the rules. They are part of the record."""

    @property
    def customs(self) -> Sequence[Option]:
        """Options that change only what a table shows or does for its players."""

    @property
    def youngest_starts(self) -> bool: ...

    def start(self, players: int, first: Seat, options: Options) -> State:
        """The position before the first deal."""

    def deal(self, state: State, rng: Random) -> Json:
        """Shuffle, and return the deal as a log entry. One is due when nobody is to move."""

    def to_move(self, state: State) -> Seat | None: ...

    def is_over(self, state: State) -> bool: ...

    def legal(self, state: State) -> Sequence[Move]: ...

    def automatic_move(self, state: State, customs: Options) -> Move | None:
        """The move that the table makes without asking, if there is one."""

    def apply(self, state: State, entry: Json) -> tuple[State, Sequence[object]]:
        """The next position and the public events on the way to it. Raises `Refusal`."""

    def view(self, state: State, seat: Seat | None, customs: Options) -> View:
        """All that a seat may know, or with `None`, all that a bystander may."""

    def scores(self, state: State) -> Sequence[int]:
        """The scores as they would be counted now. They may depend on hidden cards."""

    def places(self, state: State) -> Sequence[int]:
        """Each seat's place as it stands, from 1, with ties broken by the rules or shared."""

    def choose(self, view: View, level: Level, rng: Random) -> Move:
        """A computer player's move. It sees the view alone, so it cannot cheat."""

    def explain(self, view: View, move: Move) -> Reason:
        """A short, true reason for a move, for hints."""

    def move_code(self, move: Move) -> str:
        """A few ASCII characters, and no colon. Sent buttons carry them: never change one."""

    def move_to_json(self, move: Move) -> Json: ...

    def state_to_json(self, state: State) -> Json: ...

    def state_from_json(self, data: Json) -> State: ...


AnyGame = Game[Any, Any, Any]


def defaults(options: Sequence[Option]) -> dict[str, bool | int]:
    return {option.name: option.values[0] for option in options}


def move_entry(game: Game[State, Move, View], state: State, move: Move) -> Json:
    """The log entry for a move by the seat whose turn it is."""
    return {"seat": game.to_move(state), **game.move_to_json(move)}


def winners(game: Game[State, Move, View], state: State) -> list[Seat]:
    """Empty until the game is over."""
    if not game.is_over(state):
        return []
    return [seat for seat, place in enumerate(game.places(state)) if place == 1]


def places_by(merits: Sequence[Any]) -> list[int]:
    """Places from 1, the greatest merit first; equals share a place.

    >>> places_by([3, 9, 3])
    [2, 1, 2]
    """
    return [1 + sum(other > merit for other in merits) for merit in merits]
