"""Keeps one person from using up a chat's share of messages."""

from dataclasses import dataclass

from dealer.waiting import Clock


@dataclass(frozen=True)
class Allowance:
    at_once: int
    a_minute: float


GROUP_REPLIES = Allowance(at_once=8, a_minute=4)
GROUP_ACTIONS = Allowance(at_once=30, a_minute=6)
PRIVATE_REPLIES = Allowance(at_once=60, a_minute=30)
LATE_REPLIES = Allowance(at_once=1, a_minute=1)  # to what piled up while the bot was down


class Allowances:
    def __init__(self, clock: Clock, enforced: bool) -> None:
        self._clock = clock
        self._enforced = enforced
        self._whole_again_at: dict[tuple[Allowance, int, int], float] = {}

    def __len__(self) -> int:
        return len(self._whole_again_at)

    def spend(self, allowance: Allowance, chat_id: int, person: int) -> bool:
        if not self._enforced and allowance is not LATE_REPLIES:
            return True
        now, key, cost = self._clock(), (allowance, chat_id, person), 60 / allowance.a_minute
        whole_again_at = max(now, self._whole_again_at.get(key, now))
        if whole_again_at - now > (allowance.at_once - 1) * cost:
            return False
        self._whole_again_at[key] = whole_again_at + cost
        return True

    def prune(self) -> None:
        now = self._clock()
        self._whole_again_at = {k: at for k, at in self._whole_again_at.items() if at > now}
