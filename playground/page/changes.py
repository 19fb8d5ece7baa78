"""Wakes whoever waits for something to happen in the chats."""

import asyncio


class Changes:
    def __init__(self) -> None:
        self._next = asyncio.Event()

    def upcoming(self) -> asyncio.Event:
        """Set by the next change. Take it before looking, so that no change slips between."""
        return self._next

    def announce(self, _cause: object = None) -> None:
        self._next.set()
        self._next = asyncio.Event()
