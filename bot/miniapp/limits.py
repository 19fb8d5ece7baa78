"""How much the pages may ask. These limits guard the process, so no setting lifts them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from bot.framework.rate_limits import RateLimit, RateLimiter
from bot.miniapp.refusals import PageRefusal
from dealer.shared_work import PersonalQueues
from table.model import PersonId

LARGEST_BODY = 2048
STREAMS_EACH = 8
STREAMS_IN_ALL = 2000
WATCHERS_UP_TO = 1000  # open pages in all; the places beyond are kept for players
WORKING_IN_ALL = 256  # requests that wait for the database or for a hint
WORKING_EACH = 4  # a person's further requests wait behind their own, and take nobody's place
WAITING_EACH = 120
LOOKUPS_AT_ONCE = 8  # the rest of the connections to Telegram are for the games

REQUESTS = RateLimit(at_once=120, a_minute=600, always=True)
# A stream's start and the list of moves each read a whole log.
REPLAYS = RateLimit(at_once=30, a_minute=60, always=True)
REACTIONS = RateLimit(at_once=4, a_minute=12, always=True)
WATCHERS_REACTIONS = RateLimit(at_once=10, a_minute=60, always=True)  # at one table, together
LOOKUPS = RateLimit(at_once=20, a_minute=10, always=True)  # of whether they are in a group
REQUESTS_IN_ALL = RateLimit(at_once=4000, a_minute=90_000, always=True)
EARNED_BY_A_MOVE = 20  # requests, so that no pace of play is too fast
EVERYONE = NO_CHAT = 0


class Limits:
    def __init__(self, limiter: RateLimiter) -> None:
        self._limiter = limiter
        self._working = 0
        self._queues = PersonalQueues(WORKING_EACH)

    def spend(self, limit: RateLimit, person: PersonId, where: int = NO_CHAT) -> None:
        """`where` is the chat or the table that the limit is counted for, if any."""
        if not self._limiter.spend(limit, where, person):
            raise too_busy() if limit is REQUESTS_IN_ALL else too_fast()

    def admit(self, person: PersonId) -> None:
        """Their own share first, so that one person cannot use up everyone's."""
        self.spend(REQUESTS, person)
        self.spend(REQUESTS_IN_ALL, EVERYONE)

    def may_look_up(self, person: PersonId) -> bool:
        return self._limiter.spend(LOOKUPS, NO_CHAT, person)

    def moved(self, person: PersonId) -> None:
        self._limiter.earn_back(REQUESTS, NO_CHAT, person, EARNED_BY_A_MOVE)

    @asynccontextmanager
    async def working(self, person: PersonId) -> AsyncIterator[None]:
        if self._queues.length(person) >= WAITING_EACH:
            raise too_fast()
        async with self._queues.turn(person):
            if self._working >= WORKING_IN_ALL:
                raise too_busy()
            self._working += 1
            try:
                yield
            finally:
                self._working -= 1


def too_fast() -> PageRefusal:
    return PageRefusal(HTTPStatus.TOO_MANY_REQUESTS, "slow-down")


def too_busy() -> PageRefusal:
    return PageRefusal(HTTPStatus.SERVICE_UNAVAILABLE, "app-busy")
