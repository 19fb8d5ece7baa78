import asyncio

import pytest

from igroteka.service.health import STUCK_AFTER
from playground.faults import BadGateway
from storage.database import StorageUnavailable
from tests.igroteka.listening import ListeningEvening

WELL = (200, "ok\n")
LONG_ENOUGH = STUCK_AFTER + 60


def polling(database):
    return ListeningEvening(database, webhook=False)


def failing(*methods):
    return lambda call: BadGateway() if call.method in methods else None


async def test_an_idle_bot_that_polls_is_healthy_and_takes_no_posts(database):
    async with polling(database) as evening:
        await evening.wait(LONG_ENOUGH)
        assert await evening.health() == WELL
        assert await evening.post({"update_id": 1}) == 404


async def test_it_is_not_ready_until_it_has_reached_telegram(database):
    evening = ListeningEvening(database, webhook=True)
    evening.telegram.faults.append(failing("getMe"))
    async with evening:
        assert (await evening.health())[0] == await evening.post({"update_id": 1}) == 503
        evening.telegram.faults.clear()
        await evening.settle()
        assert await evening.health() == WELL


@pytest.mark.parametrize(
    ("method", "ill"), [("getUpdates", "intake is stuck"), ("sendMessage", "the courier is stuck")]
)
async def test_a_stuck_part_is_named_until_it_recovers(database, method, ill):
    async with polling(database) as evening:
        anna = evening.telegram.add_user("Anna")
        evening.telegram.faults.append(failing(method))
        anna.say(anna.dm, "/start")
        await asyncio.sleep(30)
        assert await evening.health() == WELL
        await asyncio.sleep(LONG_ENOUGH)
        status, text = await evening.health()
        assert (status, text.partition(":")[0]) == (503, ill)
        evening.telegram.faults.clear()
        await evening.wait(40)
        assert await evening.health() == WELL


async def test_a_long_flood_wait_is_counted_but_is_no_illness(database):
    async with polling(database) as evening:
        anna = evening.telegram.add_user("Anna")
        evening.telegram.flood.ban(anna.id, 2000)
        anna.say(anna.dm, "/start")
        await evening.wait(LONG_ENOUGH)
        assert await evening.health() == WELL
        metrics = await evening.metrics()
        assert metrics["igroteka_flood_waits_total"] == metrics["igroteka_courier_backlog"] == 1
        evening.calls.clear()  # the 429 was not earned


async def test_a_database_that_is_away_fails_health_but_not_metrics(database):
    def away():
        raise StorageUnavailable("disk I/O error")

    async with polling(database) as evening:
        await evening.settle()
        evening.database.reading = away
        assert await evening.health() == (503, "the database is away\n")
        assert (await evening.metrics())["igroteka_leader"] == 1


async def test_a_database_that_takes_no_writes_fails_health(database):
    async with polling(database) as evening:
        with evening.full_disk():
            await evening.wait(LONG_ENOUGH)
            assert (await evening.health())[0] == 503


async def test_a_process_that_does_not_lead_is_healthy(database):
    class Following:
        async def open(self):
            opened = await database.open()
            opened.lead = lambda *_: asyncio.Event().wait()
            return opened

    async with ListeningEvening(Following(), webhook=True) as evening:
        await evening.wait(LONG_ENOUGH)
        assert await evening.health() == WELL
        assert (await evening.metrics())["igroteka_leader"] == 0


async def test_metrics_agree_with_what_telegram_saw(database):
    async with polling(database) as evening:
        _, people = await evening.game("pearls", 2)
        await evening.move(people, times=3)
        metrics = await evening.metrics()
        methods = [call.method for call in evening.calls]
        messages = sum(method.startswith(("send", "edit")) for method in methods)
        assert metrics["igroteka_live_tables"] == 1
        assert metrics["igroteka_updates_total"] == len(await evening.rows("SELECT 1 FROM inbox"))
        assert metrics["igroteka_tap_seconds_count"] == methods.count("answerCallbackQuery") == 5
        assert metrics["igroteka_delivery_seconds_count"] == messages
        assert metrics["igroteka_api_requests_total getMe 200"] == 1
