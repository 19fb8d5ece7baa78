"""The parts of a game's story: what is new at the table, and what a finished game is told from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from games.kit.chat.text import LATEST_IN_VIEW, folded, latest_in_view, lines
from games.kit.game import Options, Seat, View
from games.kit.record import Record, positions


@dataclass(frozen=True)
class News:
    moves: Sequence[str]  # oldest first; since the seat's last choice, or one round for a bystander
    moment: str = ""  # what must not be missed, such as the end of a deal
    since: int = 0  # how many of the moves came after the moment

    def told(self) -> str:
        """The moves and the highlight in order, with the older moves folded away."""
        if not self.since:
            return lines(latest_in_view(self.moves), self.moment)
        before, after = self.moves[: -self.since], self.moves[-self.since :]
        return lines(folded(before), self.moment, latest_in_view(after))

    def in_a_caption(self, crowded: bool) -> str:
        """As `told`, in one list, since a phone has no room for two under a picture.

        A moment that moves have followed is a part of the list, and the picture shows it too.
        """
        latest = 1 if crowded else LATEST_IN_VIEW
        if not self.since:
            return lines(latest_in_view(self.moves, 1 if self.moment else latest), self.moment)
        before, after = self.moves[: -self.since], self.moves[-self.since :]
        return latest_in_view([*before, *self.moment.splitlines(), *after], latest)


@dataclass(frozen=True)
class Step(Generic[View]):
    """A move, as a bystander saw it."""

    at: int  # in the log
    seat: Seat
    events: Sequence[object]  # the move's own comes first
    view: View  # after it


def steps_of(record: Record, customs: Options) -> list[Step[object]]:
    """Raises `RecordError`."""
    return [
        Step(at, record.log[at]["seat"], events, record.game.view(state, None, customs))
        for at, (state, events) in enumerate(positions(record))
        if events
    ]


def in_a_line(moves: Sequence[str]) -> str:
    return " · ".join(moves)


def margin(scores: Sequence[int], seat: Seat) -> int:
    """Over the best of the others.

    >>> margin([3, 9, 5], 1), margin([3, 9, 5], 2)
    (4, -4)
    """
    return scores[seat] - max(score for other, score in enumerate(scores) if other != seat)


def decided_at(scores: Sequence[Sequence[int]], seat: Seat) -> int | None:
    """From which index the seat is alone in front, with more than any other has at the end.

    >>> decided_at([[1, 0], [2, 0], [3, 0], [3, 2]], 0), decided_at([[1, 0], [1, 1]], 0)
    (2, None)
    """
    to_beat = scores[-1][seat] - margin(scores[-1], seat)
    open_at = [
        at for at, each in enumerate(scores) if margin(each, seat) <= 0 or each[seat] <= to_beat
    ]
    at = max(open_at, default=-1) + 1
    return at if at < len(scores) else None
