"""Results, each person's totals, and each group's ladder."""

from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass

from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId
from table.outcomes import Outcome

RESULT = "person_id, table_id, game, ended_at, place, players, rating, rating_change"
RATING = "person_id, name, mu, sigma, games"
ON_THE_LADDER = """FROM ratings LEFT JOIN people ON id = person_id WHERE chat_id = ? AND game = ?
    AND NOT EXISTS (SELECT 1 FROM members WHERE members.person_id = ratings.person_id
        AND members.chat_id = ratings.chat_id AND present = FALSE)"""


@dataclass(frozen=True)
class Result:
    person: PersonId
    table_id: int
    game: str
    ended_at: float
    place: int
    players: int
    rating: int | None
    rating_change: int | None


@dataclass(frozen=True)
class Tally:
    game: str
    with_people: bool
    games: int
    wins: int
    best_score: int | None
    streak: int


@dataclass(frozen=True)
class Rating:
    """OpenSkill's estimate of a player's skill: its mean `mu`, and its uncertainty `sigma`."""

    person: PersonId
    name: str
    mu: float = 25.0
    sigma: float = 25.0 / 3
    games: int = 0

    @property
    def points(self) -> int:
        """As shown. It follows `mu` alone, so that a win never lowers it nor a loss raises it."""
        return round(1000 + 20 * (self.mu - 25))


@dataclass(frozen=True)
class LadderRow:
    place: int  # shared by those with equal points
    rating: Rating
    other_name: str


class Standings(Queries):
    async def claim(self, table_id: int) -> float | None:
        """Mark the game as counted and return when it ended, unless it has been counted."""
        sql = "UPDATE tables SET counted = TRUE WHERE id = ? AND counted = FALSE RETURNING ended_at"
        return await self._first(float, sql, table_id)

    async def uncounted(self, most: int) -> list[int]:
        return await self._column(
            "SELECT id FROM tables WHERE counted = FALSE"
            " AND (phase = 'finished' OR phase = 'abandoned') ORDER BY ended_at, id LIMIT ?",
            most,
        )

    async def add_results(self, results: Collection[Result]) -> None:
        self._db.changes(About.RECORD, *(result.person for result in results))
        await self._db.run_many(
            f"INSERT INTO results ({RESULT}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", map(astuple, results)
        )

    async def results_of_table(self, table_id: int) -> list[Result]:
        self._db.reads(About.TABLE, table_id)
        return await self._all(Result, f"SELECT {RESULT} FROM results WHERE table_id = ?", table_id)

    async def history(self, person: PersonId, skip: int, most: int) -> list[Result]:
        """The latest first, without those that are about to be erased."""
        self._db.reads(About.RECORD, person)
        return await self._all(
            Result,
            f"SELECT {RESULT} FROM results WHERE person_id = ?"
            " AND ended_at > (SELECT COALESCE(MAX(last_ended_at), -1) FROM erasures"
            " WHERE person_id = ?) ORDER BY ended_at DESC, table_id DESC LIMIT ? OFFSET ?",
            *(person, person, most, skip),
        )

    async def tally(self, game: str, with_people: bool, outcomes: Collection[Outcome]) -> None:
        self._db.changes(About.RECORD, *(outcome.person for outcome in outcomes))
        await self._db.run_many(
            """INSERT INTO tallies (person_id, game, with_people, games, wins, best_score, streak)
               VALUES (?, ?, ?, 1, ?, ?, ?)
               ON CONFLICT (person_id, game, with_people) DO UPDATE SET
                   games = tallies.games + 1, wins = tallies.wins + excluded.wins,
                   streak = (tallies.streak + 1) * excluded.wins,
                   best_score = CASE WHEN excluded.best_score > tallies.best_score
                       THEN excluded.best_score
                       ELSE COALESCE(tallies.best_score, excluded.best_score) END""",
            sorted(
                (o.person, game, with_people, int(o.won), o.score, int(o.won)) for o in outcomes
            ),
        )

    async def tallies(self, person: PersonId) -> list[Tally]:
        self._db.reads(About.RECORD, person)
        rows = await self._db.rows(
            "SELECT game, with_people, games, wins, best_score, streak FROM tallies"
            " WHERE person_id = ? ORDER BY game, with_people DESC",
            person,
        )
        return [Tally(game, bool(with_people), *totals) for game, with_people, *totals in rows]

    async def ratings(
        self, chat_id: int, game: str, people: Collection[PersonId]
    ) -> dict[PersonId, Rating]:
        self._db.reads(About.LADDER, chat_id)
        rows = await self._db.rows(
            f"SELECT {RATING} FROM ratings WHERE chat_id = ? AND game = ?"
            f" AND person_id IN ({', '.join('?' * len(people))})",
            *(chat_id, game, *people),
        )
        return {row[0]: Rating(*row) for row in rows}

    async def save_ratings(self, chat_id: int, game: str, ratings: Iterable[Rating]) -> None:
        self._db.changes(About.LADDER, chat_id)
        await self._db.run_many(
            f"INSERT INTO ratings (chat_id, game, {RATING}) VALUES (?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (chat_id, game, person_id) DO UPDATE SET name = excluded.name,"
            " mu = excluded.mu, sigma = excluded.sigma, games = excluded.games",
            [(chat_id, game, *astuple(rating)) for rating in ratings],
        )

    async def ladder_length(self, chat_id: int, game: str) -> int:
        self._db.reads(About.LADDER, chat_id)
        self._db.reads(About.MEMBERS, chat_id)
        return int((await self._db.rows(f"SELECT COUNT(*) {ON_THE_LADDER}", chat_id, game))[0][0])

    async def ladder(self, chat_id: int, game: str, most: int, asker: PersonId) -> list[LadderRow]:
        """The best of those who still belong to the group, and the asker wherever they stand."""
        self._db.reads(About.LADDER, chat_id)
        self._db.reads(About.MEMBERS, chat_id)
        # A point is a twentieth of `mu`, as in `Rating.points`.
        rows = await self._db.rows(
            f"""SELECT place, other_name, {RATING} FROM (
                    SELECT person_id, COALESCE(people.name, ratings.name) AS name, mu, sigma, games,
                        other_name, RANK() OVER (ORDER BY ROUND(20 * mu) DESC) AS place,
                        ROW_NUMBER() OVER (ORDER BY mu DESC, person_id) AS line {ON_THE_LADDER}
                ) AS ladder WHERE line <= ? OR person_id = ? ORDER BY line""",
            *(chat_id, game, most, asker),
        )
        ladder = [LadderRow(place, Rating(*rating), other or "") for place, other, *rating in rows]
        self._db.reads(About.PERSON, asker, *(row.rating.person for row in ladder))
        return ladder
