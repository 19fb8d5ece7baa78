"""Which updates wait for which, and that each is handled once."""

import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from bot.framework.intake.intake import OF_A_CROWD_AT_ONCE, Intake
from tests.storage.kit import store_in

GROUP, SUPERGROUP, ANNA, BORIS = -1, -100, 1, 2


def user(person):
    return {"id": person, "first_name": "Name", "is_bot": False}


def message(chat, person, **content):
    content = content or {"text": "/help"}
    chat = {"id": chat, "type": "private" if chat > 0 else "group"}
    return {"message": {"message_id": 1, "chat": chat, "from": user(person), "date": 1, **content}}


def tap(person, data):
    return {"callback_query": {"id": "1", "from": user(person), "chat_instance": "1", "data": data}}


class SlowReception:
    """Takes ten seconds over each update, and notes when it began."""

    def __init__(self):
        self.began = {}

    async def receive(self, update_id, update, late):
        self.began[update_id] = asyncio.get_running_loop().time()
        await asyncio.sleep(10)


def intake_of(store, dispatcher):
    bot_info = SimpleNamespace(bot_id=9, username="IgrotekaBot")
    return Intake(bot_info, store, dispatcher, Mock(), asyncio.get_running_loop().time, 0)


@pytest.mark.parametrize(
    ("first", "second", "waits"),
    [
        (message(GROUP, ANNA), message(GROUP, BORIS), True),
        (tap(ANNA, "peek:1"), tap(BORIS, "peek:1"), True),
        (message(ANNA, ANNA), message(GROUP, ANNA), True),
        (message(GROUP, ANNA, migrate_to_chat_id=SUPERGROUP), message(SUPERGROUP, BORIS), True),
        (tap(ANNA, "peek:1"), tap(BORIS, "peek:2"), False),
        (message(GROUP, ANNA), message(SUPERGROUP, ANNA), False),
    ],
    ids=["one chat", "one table", "private first", "an upgrade", "two tables", "two groups"],
)
async def test_an_update_waits_only_for_those_that_bear_on_it(database, first, second, waits):
    async with store_in(database) as store:
        intake = intake_of(store, dispatcher := SlowReception())
        await intake.take([{"update_id": 1, **first}, {"update_id": 2, **second}])
        await asyncio.sleep(30)
        assert round(dispatcher.began[2] - dispatcher.began[1]) == 10 * waits


async def test_a_newcomer_does_not_overtake_when_the_head_of_the_queue_has_gone(database):
    async with store_in(database) as store:
        intake = intake_of(store, dispatcher := SlowReception())
        await intake.take([{"update_id": id_, **message(GROUP, ANNA)} for id_ in (1, 2)])
        await asyncio.sleep(15)
        await intake.take([{"update_id": 3, **message(GROUP, ANNA)}])
        await asyncio.sleep(30)
        assert round(dispatcher.began[3] - dispatcher.began[1]) == 20


async def test_waiting_updates_keep_their_order_when_the_ids_start_again(database):
    async with store_in(database) as store, store.writing() as tx:
        await tx.inbox.add([{"update_id": 900}], now=1.0)
        await tx.inbox.add([{"update_id": 5}], now=2.0)
        assert [stored.update_id for stored in await tx.inbox.waiting(3.0, 10)] == [900, 5]


async def test_a_tap_does_not_queue_behind_a_crowd_that_presses_start(database):
    bodies = [*(message(n, n, text="/start") for n in range(10, 60)), tap(ANNA, "peek:1")]
    async with store_in(database) as store:
        intake = intake_of(store, dispatcher := SlowReception())
        await intake.take([{"update_id": n, **body} for n, body in enumerate(bodies)])
        await asyncio.sleep(1)
        assert list(dispatcher.began) == [*range(OF_A_CROWD_AT_ONCE), 50]
        await asyncio.sleep(200)
        assert len(dispatcher.began) == len(bodies)
