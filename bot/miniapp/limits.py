"""How much the pages may ask, each person's and all together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from bot.framework.rate_limits import RateLimit
from bot.miniapp.refusals import PageRefusal
from dealer.shared_work import PersonalQueues
from dealer.waiting import Clock
from table.model import PersonId

LARGEST_BODY = 2048
STREAMS_EACH = 8
STREAMS_IN_ALL = 2000
WORKING_IN_ALL = 256  # requests that wait for the database or for a hint
WORKING_EACH = 4  # a person's further requests wait behind their own, and take nobody's place
WAITING_EACH = 120

REQUESTS = RateLimit(at_once=120, a_minute=600)
REPLAYS = RateLimit(
    at_once=30, a_minute=60
)  # a stream's start and the list of moves read a whole log
REACTIONS = RateLimit(at_once=4, a_minute=12)
REQUESTS_IN_ALL = RateLimit(at_once=4000, a_minute=90_000)
EARNED_BY_A_MOVE = 20  # requests, so that no pace of play is too fast
EVERYONE = 0
PRUNE_EVERY = 60.0


class Limits:
    """These guard the process and not Telegram's quota, so no setting lifts them."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._whole_again_at: dict[tuple[RateLimit, PersonId], float] = {}
        self._prune_at = 0.0
        self._working = 0
        self._queues = PersonalQueues(WORKING_EACH)

    def spend(self, limit: RateLimit, person: PersonId) -> None:
        now = self._clock()
        if now >= self._prune_at:
            self._prune_at = now + PRUNE_EVERY
            self._whole_again_at = {k: at for k, at in self._whole_again_at.items() if at > now}
        whole_again_at = max(now, self._whole_again_at.get((limit, person), now)) + limit.cost
        if whole_again_at - now > (limit.at_once + 0.5) * limit.cost:
            raise too_busy() if person == EVERYONE else too_fast()
        self._whole_again_at[limit, person] = whole_again_at

    def admit(self, person: PersonId) -> None:
        """Their own share first, so that one person cannot use up everyone's."""
        self.spend(REQUESTS, person)
        self.spend(REQUESTS_IN_ALL, EVERYONE)

    def moved(self, person: PersonId) -> None:
        if (REQUESTS, person) in self._whole_again_at:
            self._whole_again_at[REQUESTS, person] -= EARNED_BY_A_MOVE * REQUESTS.cost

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
