"""Keeps one person from using up a chat's share of messages, or the pages' share of the bot."""

from dataclasses import dataclass

from dealer.waiting import Clock

ROUNDING = 1e-6  # of a sum of floats


@dataclass(frozen=True, eq=False)
class RateLimit:
    at_once: int
    a_minute: float
    always: bool = False  # it holds even where Telegram's flood limits are lifted

    @property
    def cost(self) -> float:
        """How many seconds it takes to earn one back."""
        return 60 / self.a_minute


GROUP_REPLIES = RateLimit(at_once=8, a_minute=4)
GROUP_ACTIONS = RateLimit(at_once=30, a_minute=6)
PRIVATE_REPLIES = RateLimit(at_once=60, a_minute=60)
OPENINGS = RateLimit(at_once=5, a_minute=1)  # lobbies in one group: each is a message that rings
GUESTS = RateLimit(at_once=10, a_minute=1)  # enough to fill a table, and mend a name or two
FAILED_LOOKUPS = RateLimit(at_once=4, a_minute=2)  # the table waits while Telegram is asked
# Replies to commands sent during an outage.
LATE_REPLIES = RateLimit(at_once=1, a_minute=1, always=True)


class RateLimiter:
    def __init__(self, clock: Clock, enforced: bool) -> None:
        self._clock = clock
        self._enforced = enforced
        self._whole_again_at: dict[tuple[RateLimit, int, int], float] = {}

    def __len__(self) -> int:
        return len(self._whole_again_at)

    def debt(self, limit: RateLimit, chat_id: int, person: int) -> float:
        """Seconds until the allowance is whole again."""
        return max(0.0, self._whole_again_at.get((limit, chat_id, person), 0) - self._clock())

    def used_up(self, limit: RateLimit, chat_id: int, person: int) -> bool:
        return self.debt(limit, chat_id, person) > (limit.at_once - 1) * limit.cost + ROUNDING

    def spend(self, limit: RateLimit, chat_id: int, person: int) -> bool:
        if not (self._enforced or limit.always):
            return True
        key = (limit, chat_id, person)
        if self.used_up(*key):
            return False
        self._whole_again_at[key] = self._clock() + self.debt(*key) + limit.cost
        return True

    def earn_back(self, limit: RateLimit, chat_id: int, person: int, count: int) -> None:
        if (key := (limit, chat_id, person)) in self._whole_again_at:
            self._whole_again_at[key] -= count * limit.cost

    def prune(self) -> None:
        now = self._clock()
        self._whole_again_at = {k: at for k, at in self._whole_again_at.items() if at > now}
