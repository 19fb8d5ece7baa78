import asyncio
import json

import pytest
from telegram.error import BadRequest, Conflict

from tests.playground.scene import family

HOOK = "https://bot.example/hook"


async def test_an_update_comes_again_until_a_higher_offset_confirms_it():
    async with family() as s:
        await s.updates()
        s.anna.say(s.anna.dm, "a")
        s.anna.say(s.anna.dm, "b")
        first, second = await s.bot.get_updates()
        assert await s.bot.get_updates(limit=1) == (first,)
        await s.bot.get_updates(offset=second.update_id)
        assert await s.bot.get_updates() == (second,)


async def test_a_long_poll_ends_with_an_update_or_its_timeout():
    async with family() as s:
        start = s.telegram.clock()
        assert await s.updates(timeout=30) == ()
        asyncio.get_running_loop().call_later(2, s.anna.say, s.anna.dm, "a")
        assert len(await s.updates(timeout=30)) == 1
        assert s.telegram.clock() - start == pytest.approx(32, abs=0.01)


async def test_a_second_poller_ends_the_first():
    async with family() as s:
        first = asyncio.create_task(s.updates(timeout=30))
        await asyncio.sleep(1)
        await s.updates()
        with pytest.raises(Conflict, match="other getUpdates"):
            await first


async def test_allowed_updates_last_until_changed():
    async with family() as s:
        await s.updates(allowed_updates=["callback_query"])
        await s.updates()
        s.anna.say(s.anna.dm, "lost")
        await s.updates(allowed_updates=[])
        s.anna.say(s.anna.dm, "kept")
        assert await s.heard() == ["kept"]


async def test_updates_expire_and_ids_start_again_after_a_week():
    async with family() as s:
        await s.updates()
        s.anna.tap(s.anna.say(s.anna.dm, "a"), "tap")
        await asyncio.sleep(151)
        [old] = await s.bot.get_updates()
        await asyncio.sleep(8 * 24 * 3600)
        assert await s.bot.get_updates() == ()
        s.anna.say(s.anna.dm, "b")
        [new] = await s.updates()
        assert new.update_id < old.update_id


async def test_a_webhook_gets_a_chats_updates_in_order_however_often_it_fails():
    statuses, posts = [500, 500, 200, 200], []

    async def poster(url, headers, body):
        secret = headers["X-Telegram-Bot-Api-Secret-Token"]
        posts.append((url, secret, json.loads(body)["message"]["text"]))
        return statuses.pop(0)

    async with family(poster=poster) as s:
        await s.bot.set_webhook(HOOK, secret_token="s3", drop_pending_updates=True)
        s.anna.say(s.anna.dm, "a")
        s.anna.say(s.anna.dm, "b")
        with pytest.raises(Conflict, match="webhook is active"):
            await s.updates()
        await asyncio.sleep(10)
        assert posts == [(HOOK, "s3", text) for text in "aaab"]
        info = await s.bot.get_webhook_info()
        assert (info.url, info.pending_update_count) == (HOOK, 0)
        assert "500" in info.last_error_message
        await s.bot.delete_webhook()
        assert await s.updates() == ()


async def test_a_bad_webhook_is_refused():
    async with family() as s:
        with pytest.raises(BadRequest, match=r"(?i)https"):
            await s.bot.set_webhook("http://bot.example/hook")
        with pytest.raises(BadRequest, match=r"(?i)secret token"):
            await s.bot.set_webhook(HOOK, secret_token="a b")
