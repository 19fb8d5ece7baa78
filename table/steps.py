"""A game's latest positions, so that a viewer can be shown them one after another."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from games.kit.entries import Refusal
from games.kit.game import Json, Seat
from table.model import Table

MOST_STEPS = 24  # three rounds of the largest table


@dataclass(frozen=True)
class Step:
    """What one viewer may see after an entry of the log."""

    number: int  # the length of the log
    view: Any
    to_move: Seat | None
    events: Sequence[object]


@dataclass(frozen=True)
class _Position:
    number: int
    state: Any
    events: Sequence[object]
    mover: Seat | None


class RecentPositions:
    """It keeps the states to itself, and gives out views."""

    def __init__(self) -> None:
        self._positions: deque[_Position] = deque(maxlen=MOST_STEPS + 1)

    @property
    def number(self) -> int:
        """How much of the log it has followed."""
        return self._positions[-1].number if self._positions else 0

    def follow(self, table: Table, entries: Iterable[Json]) -> bool:
        """`entries` are those from `number` on. If they don't lead to the table as it stands,
        as after an Undo, it forgets everything and says so."""
        game, positions = table.rules, self._positions
        if not positions:
            start = game.start(len(table.players), table.first, table.options)
            positions.append(_Position(0, start, (), None))
        try:
            for entry in entries:
                state, events = game.apply(positions[-1].state, entry)
                positions.append(_Position(self.number + 1, state, events, entry.get("seat")))
        except Refusal:
            positions.clear()
        if self.number != table.turn.number or positions[-1].state != table.state:
            positions.clear()
        return bool(positions)

    def steps(self, table: Table, seat: Seat | None, after: int) -> list[Step]:
        game = table.rules
        return [
            Step(p.number, game.view(p.state, seat, table.options), game.to_move(p.state), p.events)
            for p in self._positions
            if p.number > after
        ]

    def last_choice(self, table: Table, seat: Seat) -> int:
        """The log's length after the seat's last move that the table did not make for it."""
        positions = list(self._positions)
        for before, after in zip(positions[-2::-1], positions[:0:-1], strict=True):
            if (
                after.mover == seat
                and table.rules.automatic_move(before.state, table.options) is None
            ):
                return after.number
        return 0
