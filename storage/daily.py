"""Each day's deals, and everyone's try at them."""

from collections.abc import Iterable
from dataclasses import dataclass

from storage.queries import Queries
from storage.subjects import About
from table.daily import Attendance
from table.model import PersonId

DEAL = "day, game, seed, hard_margin, pending, closed"
DEALS = f"SELECT {DEAL} FROM daily_deals"
TRY = "person_id, day, game, table_id, margin, ranked, streak"
FINISHERS = """(SELECT COUNT(*) FROM daily_tries WHERE daily_tries.day = daily_deals.day
    AND daily_tries.game = daily_deals.game AND ranked = TRUE)"""


@dataclass(frozen=True)
class DailyDeal:
    day: int
    game: str
    seed: str
    hard_margin: int | None
    pending: bool  # Hard has yet to play it
    closed: bool  # its day is over, and its places are final


@dataclass(frozen=True)
class DailyTry:
    person: PersonId
    day: int
    game: str
    table_id: int
    margin: int | None = None  # `None` unless it was played to the end
    ranked: bool = False
    streak: int = 0  # days in a row with a deal played to the end, this one among them


@dataclass(frozen=True)
class Rank:
    place: int  # equal margins share one
    of: int
    final: bool


@dataclass(frozen=True)
class Finisher:
    person: PersonId
    name: str
    other_name: str  # for when somebody else has the same
    margin: int


class Daily(Queries):
    async def seed(self, day: int, game: str, if_new: str) -> str:
        """The deal's seed. Hard is asked to play the deal, unless it has."""
        [(seed, pending)] = await self._db.rows(
            f"INSERT INTO daily_deals ({DEAL}) VALUES (?, ?, ?, NULL, TRUE, FALSE)"
            " ON CONFLICT (day, game) DO UPDATE SET pending = (daily_deals.hard_margin IS NULL)"
            " RETURNING seed, pending",
            *(day, game, if_new),
        )
        if pending:
            self._db.changes(About.DEAL, day)
            self._wakeups.background = True
        return str(seed)

    async def deal(self, day: int, game: str) -> DailyDeal | None:
        self._db.reads(About.DEAL, day)
        return await self._first(DailyDeal, f"{DEALS} WHERE day = ? AND game = ?", day, game)

    async def next_pending(self) -> DailyDeal | None:
        return await self._first(DailyDeal, f"{DEALS} WHERE pending = TRUE ORDER BY 1, 2 LIMIT 1")

    async def with_news(self, today: int) -> list[DailyDeal]:
        """Open deals whose day is over, or whose places have changed since they were told."""
        where = f"closed = FALSE AND (day < ? OR finishers_told <> {FINISHERS})"
        return await self._all(DailyDeal, f"{DEALS} WHERE {where} ORDER BY day, game", today)

    async def mark_told(self, deal: DailyDeal, closed: bool) -> int:
        """Returns how many have a place."""
        self._db.changes(About.DEAL, deal.day)
        [(told,)] = await self._db.rows(
            f"UPDATE daily_deals SET closed = ?, finishers_told = {FINISHERS}"
            " WHERE day = ? AND game = ? RETURNING finishers_told",
            *(closed, deal.day, deal.game),
        )
        return int(told)

    async def save_hard_margin(self, deal: DailyDeal, margin: int | None) -> None:
        self._db.changes(About.DEAL, deal.day)
        await self._db.run(
            "UPDATE daily_deals SET hard_margin = ?, pending = FALSE WHERE day = ? AND game = ?",
            *(margin, deal.day, deal.game),
        )

    async def try_of(self, person: PersonId, day: int, game: str) -> DailyTry | None:
        self._db.reads(About.TRIES, person)
        sql = f"SELECT {TRY} FROM daily_tries WHERE person_id = ? AND day = ? AND game = ?"
        return await self._first(DailyTry, sql, person, day, game)

    async def taken_since(self, person: PersonId, day: int) -> list[tuple[int, str]]:
        sql = "SELECT day, game FROM daily_tries WHERE person_id = ? AND day >= ?"
        return [(taken_on, game) for taken_on, game in await self._db.rows(sql, person, day)]

    async def add_try(self, person: PersonId, day: int, game: str, table_id: int) -> None:
        self._db.changes(About.TRIES, person)
        await self._db.run(
            f"INSERT INTO daily_tries ({TRY}) VALUES (?, ?, ?, ?, NULL, FALSE, 0)",
            *(person, day, game, table_id),
        )

    async def finish_try(self, table_id: int, margin: int, ranked: bool) -> None:
        """The other finishers' places are redrawn at the next `mark_told`."""
        sql = "UPDATE daily_tries SET margin = ?, ranked = ? WHERE table_id = ? RETURNING person_id"
        self._db.changes(About.TRIES, *await self._column(sql, margin, ranked, table_id))
        self._wakeups.background = True

    async def attendance(self, person: PersonId) -> Attendance:
        self._db.reads(About.TRIES, person)
        tries = await self._db.rows(
            "SELECT day, margin FROM daily_tries WHERE person_id = ?", person
        )
        return Attendance(
            begun={day for day, _ in tries},
            finished={day for day, margin in tries if margin is not None},
            excused=set(await self._column("SELECT day FROM excused_days")),
        )

    async def set_streak(
        self, person: PersonId, first_day: int, last_day: int, streak: int
    ) -> None:
        """For the finished tries of these days."""
        self._db.changes(About.TRIES, person)
        await self._db.run(
            "UPDATE daily_tries SET streak = ? WHERE person_id = ? AND day BETWEEN ? AND ?"
            " AND margin IS NOT NULL",
            *(streak, person, first_day, last_day),
        )

    async def excuse(self, days: Iterable[int]) -> None:
        sql = "INSERT INTO excused_days (day) VALUES (?) ON CONFLICT DO NOTHING"
        await self._db.run_many(sql, [(day,) for day in days])

    async def rank(self, tried: DailyTry) -> Rank | None:
        if not tried.ranked or (deal := await self.deal(tried.day, tried.game)) is None:
            return None
        [(ahead, finishers)] = await self._db.rows(
            "SELECT COUNT(CASE WHEN margin > ? THEN 1 END), COUNT(*) FROM daily_tries"
            " WHERE day = ? AND game = ? AND ranked = TRUE",
            *(tried.margin, tried.day, tried.game),
        )
        return Rank(ahead + 1, finishers, bool(deal.closed))

    async def ranking_in(self, chat_id: int, day: int, game: str, most: int) -> list[Finisher]:
        """Those who play in that group, the best first."""
        self._db.reads(About.DEAL, day)
        self._db.reads(About.MEMBERS, chat_id)
        rows = await self._db.rows(
            """SELECT person_id, name, other_name, margin
               FROM members JOIN daily_tries USING (person_id) JOIN people ON id = person_id
               WHERE chat_id = ? AND present = TRUE AND day = ? AND game = ? AND ranked = TRUE
               ORDER BY margin DESC, table_id LIMIT ?""",
            *(chat_id, day, game, most),
        )
        self._db.reads(About.PERSON, *(row[0] for row in rows))
        return [Finisher(*row) for row in rows]
