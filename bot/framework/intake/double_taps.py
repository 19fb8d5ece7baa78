"""Tells the second half of a double tap from a tap that is meant.

A tap carries no time, so taps are judged as they arrive, before any queue of ours can spread them
out. Nothing here depends on Telegram's answer to an edit, or on a message's number.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import inf
from zlib import crc32

from dealer.waiting import Clock
from games.kit.game import Json
from storage.inbox import Touch
from storage.store import Transaction

DOUBLE_TAP = 0.5  # seconds; nobody reads a new screen and chooses from it in less
PERSON_HASHES = 2**24  # people's ids are hashed into so many values: too few to identify anyone


def touch_in(body: Json) -> Touch | None:
    """The tap in a raw update. Only there are the buttons that tell a message's screens apart."""
    match body:
        case {"callback_query": {"from": {"id": person}} as query}:
            message = query.get("message")
            buttons = message.get("reply_markup") if isinstance(message, dict) else None
            screen = _checksum(buttons) if buttons else None
            return Touch(_checksum(person) % PERSON_HASHES, screen, _checksum(query.get("data")))
    return None


class DoubleTaps:
    def __init__(self, wall: Clock, seconds: float) -> None:
        """With 0 seconds, every tap counts."""
        self._wall = wall
        self._seconds = seconds
        self._busy_from = self._busy_until = -inf

    @contextmanager
    def arrival(self) -> Iterator[float]:
        """Wraps the storing of updates, and gives the earliest time of a tap that they may repeat.

        Telegram holds updates back while we store others, so that time does not count.
        """
        now = self._wall()
        since = now - self._seconds
        if self._busy_until > since:
            since -= self._busy_until - self._busy_from
        try:
            yield since
        finally:
            self._busy_from, self._busy_until = now, self._wall()

    async def among(self, tx: Transaction, touches: Mapping[int, Touch], since: float) -> set[int]:
        """Which of these updates repeat a tap. A repeat does not count as a tap to be repeated."""
        if not (self._seconds and touches):
            return set()
        # A tap that seems yet to come was made before the wall clock was set back.
        people, until = {touch.person for touch in touches.values()}, self._wall() + self._seconds
        last = await tx.inbox.last_touches(people, since, until)
        doubled = set()
        for update_id, touch in sorted(touches.items()):
            if touch.person in last and _doubles(touch, *last[touch.person]):
                doubled.add(update_id)
            else:
                last[touch.person] = touch, False
        return doubled


def _doubles(touch: Touch, first: Touch, first_is_done: bool) -> bool:
    """A repeat hits the same button, or lands on a screen that the first tap has just drawn."""
    same_screen = touch.screen is not None and touch.screen == first.screen
    return touch.button == first.button or (first_is_done and not same_screen)


def _checksum(value: object) -> int:
    return crc32(json.dumps(value, sort_keys=True).encode())
