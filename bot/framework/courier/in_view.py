"""Keeps a group's message where people look: pinned if the bot may, or else near the bottom.

A bot cannot read people's talk, but a supergroup numbers its messages in order. So each time the
message is sent again, its number tells how much was said, and that sets the time until the next.
"""

import logging
from dataclasses import replace

from telegram.error import BadRequest

from bot.framework.api import Api
from bot.framework.courier.receipts import commit
from bot.framework.courier.slot import Slot
from bot.framework.message_kinds import Pinning, Urgency
from bot.framework.screens.screen import Screen
from storage.chats import SUPERGROUP_IDS_FROM
from storage.deliveries import PendingMessage, Placement, Shown
from storage.store import Store, Transaction

log = logging.getLogger(__name__)

BURIED_BY = 4  # messages; on a phone, more than that push it out of sight
# Seconds between two moves down the chat.
SHORTEST_STAY = 20.0
FIRST_STAY = 40.0  # nothing is known of the talk yet
LONGEST_STAY = 330.0
UNMEASURED_STAY = 60.0


def is_buried(pending: PendingMessage, screen: Screen, now: float) -> bool:
    """Whether talk has probably pushed it out of sight, so that it should be sent again."""
    placement = pending.placement
    if screen.in_view is None or placement is None or placement.pinned:
        return False
    if _talk_is_measured(pending):
        return now - placement.at >= placement.stay
    played, then = screen.in_view.rounds, placement.rounds
    a_round_on = played is None or then is None or played >= then + 1
    return a_round_on and now - placement.at >= UNMEASURED_STAY


def next_stay(messages: int, seconds: float) -> float:
    """How long talk takes to bury a message, if so many came in that time."""
    longest = LONGEST_STAY if seconds >= SHORTEST_STAY else FIRST_STAY
    stay = BURIED_BY * seconds / messages if messages > 0 else longest
    return max(SHORTEST_STAY, min(stay, longest))


async def note_place(
    tx: Transaction, pending: PendingMessage, screen: Screen, shown: Shown, now: float
) -> None:
    """After each delivery. It asks for the pin to be put on or taken off."""
    old, old_id, new_id = pending.placement, pending.shown.message_id, shown.message_id
    if new_id is None or pending.chat_id > 0:
        return
    if old and old_id and (screen.in_view is None or new_id != old_id):
        await tx.deliveries.place(pending.chat_id, new_id, None)
        if old.pinned:
            await _request_pinning(tx, Pinning(pending.chat_id, old_id, False), now)
    if screen.in_view is None or (old and new_id == old_id):
        return
    stay = FIRST_STAY
    if old and old_id and _talk_is_measured(pending):
        ours = await tx.deliveries.placed_between(pending.chat_id, old_id, new_id)
        stay = next_stay(new_id - old_id - 1 - ours, now - old.at)
    await tx.deliveries.place(pending.chat_id, new_id, Placement(now, stay, screen.in_view.rounds))
    await _request_pinning(tx, Pinning(pending.chat_id, new_id, True), now)


class Pins:
    def __init__(self, store: Store, api: Api, bot_id: int) -> None:
        self._store = store
        self._api = api
        self._bot_id = bot_id

    async def deliver(self, pending: PendingMessage, slot: Slot) -> None:
        pinning = Pinning.from_facts(pending.facts)
        # The group became a supergroup, which numbers its messages anew.
        if pinning.chat_id != pending.chat_id:
            return
        try:
            if pinning.pinned:
                await self._pin(pinning.chat_id, pinning.message_id, slot)
            else:
                slot.release()
                await self._api.unpin(pinning.chat_id, pinning.message_id)
        except BadRequest as error:  # the message is gone, or the right is
            log.info("a pin was not changed: %s", error)
            await commit(
                self._store, lambda tx: _mark(tx, pinning.chat_id, pinning.message_id, False)
            )

    async def _pin(self, chat_id: int, message_id: int, slot: Slot) -> None:
        slot.release()
        if not await self._api.may_pin(chat_id, self._bot_id):
            return
        # Noted first, so that a crash cannot leave a pin that is never taken off.
        if await commit(self._store, lambda tx: _mark(tx, chat_id, message_id, True)):
            async with slot.use(first=False, upload=False):
                await self._api.pin(chat_id, message_id)


def _talk_is_measured(pending: PendingMessage) -> bool:
    """A basic group's numbers say nothing, and a forum's count the talk of all its topics."""
    return pending.chat_id < SUPERGROUP_IDS_FROM and not pending.thread_id


async def _mark(tx: Transaction, chat_id: int, message_id: int, pinned: bool) -> bool:
    """False if that message is no longer kept in view."""
    placement = await tx.deliveries.placement(chat_id, message_id)
    if placement:
        await tx.deliveries.place(chat_id, message_id, replace(placement, pinned=pinned))
    return placement is not None


async def _request_pinning(tx: Transaction, pinning: Pinning, now: float) -> None:
    key = f"{Pinning.kind}:{pinning.message_id}"
    await tx.messages.request(pinning.request(pinning.chat_id, key, now + Urgency.GROUP))
