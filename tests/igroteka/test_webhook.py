import asyncio
import socket
from dataclasses import replace

import pytest

from bot.framework.api import ALLOWED_UPDATES
from bot.framework.errors import FatalError
from bot.framework.intake.webhook import CATCHING_UP, LOOK_EVERY
from igroteka.service.server import LARGEST_UPDATE
from playground.webhook import post_on_loopback
from tests.igroteka.listening import ListeningEvening
from tests.support.evening import NO_LIMITS, move_buttons, turn_message


def by_webhook(database, **settings):
    return ListeningEvening(database, webhook=True, **settings)


def command(update_id, person, text="/help"):
    message = {
        "message_id": 1,
        "date": int(person.telegram.clock()),
        "chat": {"id": person.id, "type": "private"},
        "from": {"id": person.id, "is_bot": False, "first_name": "Anna"},
        "text": text,
    }
    return {"update_id": update_id, "message": message}


async def unreachable(*_):
    raise ConnectionError("Connection refused")


async def moves_made(evening):
    return (await evening.table()).turn.number


@pytest.mark.usefixtures("short_games")
async def test_a_whole_game_is_played_by_webhook(database):
    async with by_webhook(database, **NO_LIMITS) as evening:
        methods = set()
        evening.telegram.watchers.append(lambda call: methods.add(call.method))
        group, _ = await evening.game("pearls", 2)
        await evening.play_out(group)
        assert "getUpdates" not in methods
        assert evening.telegram.updates.allowed == list(ALLOWED_UPDATES)


async def test_the_secret_outlives_a_restart_and_hides_the_token(database):
    async with by_webhook(database) as evening:
        secret = evening.telegram.webhook.secret
        await evening.restart()
        assert evening.telegram.webhook.secret == secret
        assert len(secret) == 64
        assert evening.telegram.token.partition(":")[2] not in secret


async def test_only_the_right_secret_gets_an_update_in(database):
    async with by_webhook(database, webhook_secret="open-sesame") as evening:
        update = command(1, evening.telegram.add_user("Anna"))
        for wrong in ("", "open", "open-sesame!", "сезам"):
            assert await evening.post(update, wrong) == 403
        assert (await evening.request("POST", "/telegram", json=update))[0] == 403
        assert await evening.rows("SELECT * FROM inbox") == []
        assert await evening.post(update, "open-sesame") == 200
        assert await evening.rows("SELECT update_id FROM inbox") == [(1,)]


async def test_garbage_is_refused_and_the_bot_goes_on(database):
    ids = ("7", 7.5, True, None, 2**63, -(2**63) - 1)
    garbage = (b"", b"\xff\xfe{", b"[" * 50_000, [], {}, *({"update_id": id_} for id_ in ids))
    async with by_webhook(database) as evening:
        assert {await evening.post(body) for body in garbage} == {400}
        assert await evening.post(b" " * LARGEST_UPDATE + b"{}") == 413
        assert await evening.post({"update_id": 2**63 - 1, "poll": {}}) == 200


async def test_repeated_and_reordered_updates_are_each_handled_once(database):
    async with by_webhook(database) as evening:
        _, people = await evening.family(2)
        heard = [len(person.dm.messages) for person in people]
        late, early = command(9, people[0]), command(8, people[1])
        statuses = await asyncio.gather(*map(evening.post, (late, late, early)))
        await evening.settle()
        assert {*statuses, await evening.post(early)} == {200}
        await evening.settle()
        assert [len(person.dm.messages) - 1 for person in people] == heard


async def test_an_update_that_cannot_be_stored_is_left_with_telegram(database):
    async with by_webhook(database) as evening:
        anna = evening.telegram.add_user("Anna")
        with evening.full_disk():
            await evening.say(anna, anna.dm, "/start")
            assert evening.telegram.webhook.info()["last_error_message"].endswith("503")
            assert len(evening.telegram.updates.pending) == 1
        await evening.wait(10)
        assert anna.dm.last.from_bot


async def test_switching_between_polling_and_webhook_loses_no_move(database):
    async with by_webhook(database) as evening:
        _, people = await evening.game("pearls", 2)
        for url in (None, evening.settings.webhook_url):
            before, mover = await moves_made(evening), evening.mover(people)
            await evening.crash()
            mover.tap(turn_message(mover), move_buttons(turn_message(mover))[0])
            evening.settings = replace(evening.settings, webhook_url=url)
            await evening.restart(after=5)
            assert evening.telegram.webhook.url == (url or "")
            assert await moves_made(evening) == before + 1


async def test_clocks_stand_while_telegram_cannot_reach_the_webhook(database):
    async with by_webhook(database, turn_seconds=60) as evening:
        _, people = await evening.game("pearls", 2)
        before = await moves_made(evening)
        evening.telegram.webhook.poster = unreachable
        people[0].say(people[0].dm, "/help")
        await evening.wait(300)
        assert await moves_made(evening) == before
        assert (await evening.health())[0] == 503

        evening.telegram.webhook.poster = post_on_loopback
        await evening.wait(150)
        assert await moves_made(evening) > before
        assert (await evening.health())[0] == 200


async def test_clocks_wait_for_telegrams_queue_after_a_start_but_not_for_ever(database):
    async def slow(*_):
        await asyncio.sleep(50)
        return 200

    async with by_webhook(database, turn_seconds=30) as evening:
        _, people = await evening.game("pearls", 2)
        before = await moves_made(evening)
        await evening.crash()
        evening.telegram.webhook.poster = slow
        for _ in range(10):
            people[0].say(people[0].dm, "/help")
        await evening.start()
        await asyncio.sleep(CATCHING_UP - 1)
        assert await moves_made(evening) == before
        await asyncio.sleep(45)
        assert evening.telegram.updates.pending
        assert await moves_made(evening) > before


async def test_a_webhook_that_was_removed_is_registered_again(database):
    async with by_webhook(database) as evening:
        evening.telegram.webhook.stop()
        await evening.wait(LOOK_EVERY)
        assert evening.telegram.webhook.url == evening.settings.webhook_url


async def test_a_webhook_that_telegram_refuses_stops_the_bot_with_advice(database):
    evening = by_webhook(database)
    evening.settings = replace(evening.settings, webhook_url="http://example.invalid/hook")
    with pytest.raises(FatalError, match=r"(?i)An HTTPS URL must.*IGROTEKA_WEBHOOK_URL"):
        async with evening:
            await evening.settle()


async def test_a_busy_port_stops_the_bot_with_advice(database):
    evening = by_webhook(database)
    with (
        socket.create_server(evening.settings.listen),
        pytest.raises(FatalError, match=r"in use.*IGROTEKA_LISTEN"),
    ):
        async with evening:
            await evening.settle()


async def test_an_update_with_fields_of_the_wrong_type_cannot_stop_the_bot(database):
    async with by_webhook(database) as evening:
        anna = evening.telegram.add_user("Anna")
        spoilers = ({"date": "today"}, {"chat": {"id": [1]}}, {"from": {"id": {}}})
        for update_id, spoiler in enumerate(spoilers):
            update = command(update_id, anna)
            update["message"] |= spoiler
            assert await evening.post(update) == 200
        await evening.restart()
        await evening.say(anna, anna.dm, "/start")
        assert anna.dm.last.from_bot
        assert len(evening.errors) == len(spoilers)
        evening.errors.clear()
