"""What a game gives the rest of the program."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from games.kit.entries import IllegalEntry, kind_of, whole_number
from games.kit.evaluation import Evaluation

Seat = int
Json = dict[str, Any]
Options = Mapping[str, bool | int]

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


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
    """Why a move is the better one: a name that the locales put into words, and its numbers."""

    name: str
    facts: Mapping[str, int | str] = field(default_factory=dict)
    sure: bool = False  # the better move adds to the score for certain, and the other declines it


class Game(ABC, Generic[State, Move, View]):
    """One game, over immutable states. It, its views and its moves must pickle."""

    id: str  # its folder's name with hyphens; it starts with a letter
    players: range
    move_kinds: tuple[str, ...]  # the keys that tell its moves apart in the log
    options: Sequence[Option] = ()  # they change the rules, and are part of the record
    customs: Sequence[Option] = ()  # they change only what a table shows or does for its players
    youngest_starts = False
    reviewable = False  # it has `candidates`, `evaluate` and `contrast`

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    @abstractmethod
    def start(self, players: int, first: Seat, options: Options) -> State:
        """The position before the first deal."""

    @abstractmethod
    def deal(self, state: State, rng: Random) -> Json:
        """Shuffle, and return the deal as a log entry. One is due when nobody is to move."""

    @abstractmethod
    def to_move(self, state: State) -> Seat | None: ...

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def legal(self, state: State) -> Sequence[Move]: ...

    @abstractmethod
    def apply_deal(self, state: State, entry: Json) -> State: ...

    @abstractmethod
    def read_move(self, entry: Json, kind: str) -> Move: ...

    @abstractmethod
    def play(self, state: State, move: Move) -> tuple[State, Sequence[object]]:
        """The next position and the public events on the way to it. Raises `IllegalEntry`."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None, customs: Options) -> View:
        """All that a seat may know, or with `None`, all that a bystander may."""

    @abstractmethod
    def scores(self, state: State) -> Sequence[int]:
        """The scores as they would be counted now. They may depend on hidden cards."""

    @abstractmethod
    def choose(self, view: View, level: Level, rng: Random, effort: float = 1.0) -> Move:
        """A computer's move, from the view alone. Hard's budget is multiplied by `effort`."""

    @abstractmethod
    def move_code(self, move: Move) -> str:
        """A few ASCII characters, and no colon. Sent buttons carry them: never change one."""

    @abstractmethod
    def move_to_json(self, move: Move) -> Json: ...

    @abstractmethod
    def state_to_json(self, state: State) -> Json: ...

    @abstractmethod
    def state_from_json(self, data: Json) -> State: ...

    def apply(self, state: State, entry: Json) -> tuple[State, Sequence[object]]:
        """As `play`, for any entry of anyone's log. Raises `Refusal`."""
        kind, to_move = kind_of(entry, ("deal", *self.move_kinds)), self.to_move(state)
        if self.is_over(state):
            raise IllegalEntry("the game is over")
        if kind == "deal":
            if to_move is not None:
                raise IllegalEntry(f"no deal is due: seat {to_move} is to move")
            return self.apply_deal(state, entry), ()
        move, seat = self.read_move(entry, kind), whole_number(entry.get("seat"), "seat")
        if to_move is None:
            raise IllegalEntry("a deal is due, not a move")
        if seat != to_move:
            raise IllegalEntry(f"seat {seat} moves, but it is the turn of seat {to_move}")
        return self.play(state, move)

    def automatic_move(self, state: State, customs: Options) -> Move | None:
        """The move that the table makes without asking, if there is one."""
        return None

    def places(self, state: State) -> Sequence[int]:
        """Each seat's place as it stands, from 1, with ties broken by the rules or shared."""
        return places_by(self.scores(state))

    def usual_turns(self, players: int, options: Options) -> int | None:
        """How many moves its players choose in all when Normal computers play, if it is known."""
        return None

    def candidates(self, view: View) -> Sequence[Move]:
        """The few moves worth a closer look, the likeliest first."""
        raise NotImplementedError

    def evaluate(
        self, view: View, moves: Sequence[Move], rng: Random, effort: int = 1
    ) -> Evaluation[Move]:
        """Any legal moves, each named once. Four times the effort about halves the errors."""
        raise NotImplementedError

    def contrast(self, view: View, move: Move, other: Move) -> Reason | None:
        """What most speaks for `move` and not for `other`, if anything does. See `merits.py`."""
        raise NotImplementedError


AnyGame = Game[Any, Any, Any]


def hard_move(game: AnyGame, view: Any, rng: Random, effort: float) -> Any:
    return game.choose(view, Level.HARD, rng, effort)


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
