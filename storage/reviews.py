"""Reviews, from being asked for to being done."""

import json
from dataclasses import astuple, dataclass

from games.kit.game import Seat
from games.kit.review import Judgement
from storage.documents import compact
from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId

SELECT = "SELECT table_id, seat, person_id, total, moves, pending FROM reviews"
DIGITS = 4
LATELY = 3600  # seconds for which a person's earlier reviews put their next one behind others'


@dataclass(frozen=True)
class StoredReview:
    table_id: int
    seat: Seat
    person: PersonId
    total: int  # how many moves it judges; 0 until the first of them are saved
    moves: tuple[Judgement[str], ...]  # each move is its code
    done: bool


class Reviews(Queries):
    async def get(self, table_id: int, seat: Seat) -> StoredReview | None:
        self._db.reads(About.TABLE, table_id)
        sql = f"{SELECT} WHERE table_id = ? AND seat = ?"
        return await self._first(_review, sql, table_id, seat)

    async def next_pending(self) -> StoredReview | None:
        """People take turns: everybody's first review comes before anybody's second."""
        return await self._first(
            _review,
            f"{SELECT} WHERE pending = TRUE ORDER BY (SELECT COUNT(*) FROM reviews AS done"
            " WHERE done.person_id = reviews.person_id AND done.pending = FALSE"
            " AND done.asked_at > reviews.asked_at - ?), asked_at, table_id, seat LIMIT 1",
            float(LATELY),
        )

    async def is_queued(self, review: StoredReview) -> bool:
        """Whether it has yet to begin, and there are others to do."""
        self._db.reads(About.REVIEW_QUEUE)
        return not review.moves and await self._any(
            "SELECT 1 FROM reviews WHERE pending = TRUE"
            " AND NOT (table_id = ? AND seat = ?) LIMIT 1",
            *(review.table_id, review.seat),
        )

    async def asked_since(self, person: PersonId, since: float) -> tuple[int, int]:
        """How many the person has asked for, and how many of those are not done."""
        rows = await self._db.rows(
            "SELECT pending FROM reviews WHERE person_id = ? AND asked_at > ?", person, since
        )
        return len(rows), sum(bool(pending) for (pending,) in rows)

    async def add(self, table_id: int, seat: Seat, person: PersonId, now: float) -> None:
        self._db.changes_table(table_id)
        await self._note_queue()
        await self._db.run(
            "INSERT INTO reviews (table_id, seat, person_id, asked_at, total, moves, pending)"
            " VALUES (?, ?, ?, ?, 0, '[]', TRUE)",
            *(table_id, seat, person, now),
        )
        self._wakeups.background = True

    async def save(self, review: StoredReview) -> bool:
        """False if it has been erased meanwhile."""
        self._db.changes_table(review.table_id)
        if review.done:
            await self._note_queue()
        moves = [
            [round(part, DIGITS) if isinstance(part, float) else part for part in astuple(move)]
            for move in review.moves
        ]
        return await self._any(
            "UPDATE reviews SET total = ?, moves = ?, pending = ? WHERE table_id = ? AND seat = ?"
            " RETURNING seat",
            *(review.total, compact(moves), not review.done, review.table_id, review.seat),
        )

    async def drop(self, review: StoredReview) -> None:
        self._db.changes_table(review.table_id)
        await self._note_queue()
        sql = "DELETE FROM reviews WHERE table_id = ? AND seat = ?"
        await self._db.run(sql, review.table_id, review.seat)

    async def _note_queue(self) -> None:
        """Redraws the waiting reviews when one joins or leaves a queue short enough to show it."""
        if len(await self._db.rows("SELECT 1 FROM reviews WHERE pending = TRUE LIMIT 3")) < 3:
            self._db.changes(About.REVIEW_QUEUE)


def _review(
    table_id: int, seat: Seat, person: PersonId, total: int, moves: str, pending: bool
) -> StoredReview:
    judged = tuple(Judgement(*move) for move in json.loads(moves))
    return StoredReview(table_id, seat, person, total, judged, done=not pending)
