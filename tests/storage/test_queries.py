"""The inbox, and the versions of messages."""

from dataclasses import replace

import pytest

from storage.deliveries import Shown
from storage.messages import MessageClass, MessageRequest
from table import opening
from tests.storage.kit import store_in

CHAT = -1_001_234_567_890
REQUEST = MessageRequest(CHAT, 0, "table:1", "table", due_at=10.0, lasting=True)
SHOWN = Shown(55, "digest", "picture")


def updates(*ids):
    return [{"update_id": id_} for id_ in ids]


def ids(stored_updates):
    return [stored.update_id for stored in stored_updates]


async def test_the_inbox_drops_repeats_until_they_are_pruned(database):
    async with store_in(database) as store, store.writing() as tx:
        assert ids(await tx.inbox.add(updates(2, 1, 2), now=1.0)) == [1, 2]
        assert await tx.inbox.claim(1)
        assert not await tx.inbox.claim(1)
        assert ids(await tx.inbox.add(updates(1, 2, 3), now=2.0)) == [3]
        assert ids(await tx.inbox.waiting(float("inf"), 10)) == [2, 3]
        assert ids(await tx.inbox.waiting(1.5, 10)) == [2]

        await tx.inbox.prune(received_before=5.0)  # only those that are done
        assert ids(await tx.inbox.add(updates(1, 2, 3), now=6.0)) == [1]
        assert await tx.inbox.waiting_since() == 1.0


async def test_a_transaction_that_fails_claims_nothing_and_tells_nobody(database):
    async with store_in(database) as store:
        store.listeners.append((heard := []).append)
        async with store.writing() as tx:
            await tx.inbox.add(updates(1), now=1.0)
        with pytest.raises(ZeroDivisionError):
            async with store.writing() as tx:
                await tx.inbox.claim(1)
                await tx.messages.request(REQUEST)
                raise ZeroDivisionError
        assert not heard
        async with store.writing() as tx:
            assert await tx.inbox.claim(1)
            await tx.messages.request(REQUEST)
        assert [wakeups.chats for wakeups in heard] == [{(CHAT, MessageClass.REPLY): 10.0}]


async def test_many_wants_make_one_message_due_at_the_earliest(database):
    async with store_in(database) as store, store.writing() as tx:
        await tx.messages.request(
            REQUEST, replace(REQUEST, due_at=5.0, anew=True), replace(REQUEST, due_at=20)
        )
        [pending] = await tx.deliveries.pending_in(CHAT)
        assert (pending.version, pending.due_at, pending.anew) == (3, 5.0, True)
        await tx.deliveries.mark_shown(pending, SHOWN, now=30.0)
        assert await tx.deliveries.backlog() == []


async def test_a_change_during_a_delivery_stays_owed(database):
    async with store_in(database) as store, store.writing() as tx:
        table = await tx.tables.add(opening.group_lobby(CHAT, 0, None, 0))
        request = replace(REQUEST, table_id=table.id)
        await tx.messages.request(replace(request, anew=True))
        [sending] = await tx.deliveries.pending_in(CHAT)
        await tx.messages.request(request)
        assert not await tx.deliveries.finish(sending)
        await tx.deliveries.mark_shown(sending, SHOWN, now=30.0, turn=(4, 29.0))

        [pending] = await tx.deliveries.pending_in(CHAT)
        assert (pending.version, pending.due_at, pending.anew, pending.shown) == (
            2,
            30.0,
            False,
            SHOWN,
        )
        await tx.deliveries.mark_shown(pending, SHOWN, now=40.0, turn=(4, 39.0))
        assert await tx.deliveries.delivered_at(table.id, CHAT, 4) == 29.0


async def test_doubt_forgets_what_is_shown_but_not_where(database):
    async with store_in(database) as store, store.writing() as tx:
        await tx.messages.request(REQUEST)
        [pending] = await tx.deliveries.pending_in(CHAT)
        await tx.deliveries.mark_shown(pending, SHOWN, now=30.0)
        await tx.messages.request(REQUEST)
        await tx.deliveries.mark_unknown(pending)
        assert (await tx.deliveries.pending_in(CHAT))[0].shown == Shown(55, None, "?")
