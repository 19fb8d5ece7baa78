"""What the intake leaves out, and what it takes for a backlog."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from bot.framework.intake.intake import LATE_AFTER
from bot.framework.intake.polling import FULL_BATCH, Polling
from tests.bot.framework.intake.test_order import ANNA, GROUP, intake_of, message, tap
from tests.bot.framework.test_events import command, membership, read
from tests.storage.kit import store_in


def test_a_command_for_a_bot_whose_name_begins_with_ours_is_not_ours():
    assert command("/endgame@IgrotekaBot").named_us
    assert command("/endgame@IgrotekaBotTestBot") is None


def test_another_bot_is_no_player():
    robot = {"id": 7, "is_bot": True, "first_name": "Robot"}
    assert command("/join", **{"from": robot}).sender is None
    assert (
        command(
            "/kick", reply_to_message=message(GROUP, 7, **{"from": robot})["message"]
        ).replied_to
        is None
    )


@pytest.mark.parametrize(("kind", "heeded"), [("supergroup", True), ("channel", False)])
def test_being_added_to_a_channel_is_not_heeded(kind, heeded):
    change = membership({"id": -100, "type": kind}, {"status": "member"})
    assert (read(my_chat_member=change) is not None) is heeded


async def test_talk_in_a_group_never_reaches_the_database(database):
    talk, order = message(GROUP, ANNA, text="a secret"), message(GROUP, ANNA)
    async with store_in(database) as store:
        await intake_of(store, AsyncMock()).take(
            [{"update_id": 1, **talk}, {"update_id": 2, **order}]
        )
        async with store.reading() as tx:
            stored = await tx.inbox.waiting(float("inf"), 10)
    assert [stored.update_id for stored in stored] == [2]


async def test_an_update_that_the_library_cannot_read_spoils_no_other(database, caplog):
    unreadable = message(GROUP, ANNA, text="/help", forward_origin={"type": "user"})
    bodies = {
        1: message(GROUP, ANNA),
        2: unreadable,
        2**63: message(GROUP, ANNA),
        3: tap(ANNA, "x"),
    }
    async with store_in(database) as store:
        intake = intake_of(store, dispatcher := AsyncMock())
        dispatcher.receive.return_value = None
        await intake.take([{"update_id": id_, **body} for id_, body in bodies.items()])
        await asyncio.sleep(1)
    assert [call.args[0] for call in dispatcher.receive.call_args_list] == [1, 3]
    assert "update=2 cannot be read" in caplog.text


@pytest.mark.parametrize("backlog", [True, False])
async def test_an_old_date_makes_a_command_late_only_in_a_backlog(database, backlog):
    """Or a machine whose clock runs ahead would answer one command a minute."""
    async with store_in(database) as store:
        intake = intake_of(store, dispatcher := AsyncMock())
        await asyncio.sleep(2 * LATE_AFTER)
        await intake.take([{"update_id": 1, **message(GROUP, ANNA)}], backlog)
        await asyncio.sleep(1)
    _, _, late = dispatcher.receive.call_args.args
    assert late is backlog


async def test_polling_has_caught_up_only_after_the_last_batch_of_a_backlog():
    updates = [{"update_id": number} for number in range(FULL_BATCH + 1)]
    api, intake, batches_taken = AsyncMock(), AsyncMock(), []
    api.updates.side_effect = [updates[:FULL_BATCH], updates[FULL_BATCH:], EOFError]
    with pytest.raises(EOFError):
        await Polling(api, intake, 25).run(lambda: batches_taken.append(intake.take.await_count))
    assert batches_taken == [2]
