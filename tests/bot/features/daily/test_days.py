"""The deal of the day across midnights, outages and time zones."""

import asyncio
from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from table.daily import margin
from tests.support.coaching import DAY, player, quick_evening, tomorrow
from tests.support.evening import result_messages, turn_message, with_button

HOUR = 3600


async def play_daily(evening, person, wander=1):
    await evening.say(person, person.dm, "/daily pearls")
    return await evening.skip_to_result(person.dm, [person], wander)


async def back_at(evening, hour, zone="UTC"):
    """The bot is stopped until that hour of UTC's today, and started in that zone."""
    await evening.crash()
    await asyncio.sleep(hour * HOUR - evening.now() % DAY)
    evening.settings = replace(evening.settings, timezone=ZoneInfo(zone))
    await evening.restart()


def put_away(person):
    """Deletes the hand, or `play_out` would play it whenever a later game waits for a computer."""
    person.delete(turn_message(person))


def streak(evening, count):
    return evening.words("en", "daily-streak", count=count)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_result_follows_the_place_and_history_keeps_the_final_one(database, language):
    async with quick_evening(database) as evening:
        anna, boris = [await player(evening, name, language) for name in ("Anna", "Boris")]
        await back_at(evening, 23.8)
        result = await play_daily(evening, anna)
        assert evening.words(language, "daily-rank", place="1", of="1") in result.text
        today = await evening.say(anna, anna.dm, "/daily") and anna.dm.last
        await play_daily(evening, boris, wander=0)
        (hers, _), (his, _) = await evening.games()
        assert margin(his) > margin(hers)
        for message in (result, today):
            assert evening.words(language, "daily-rank", place="2", of="2") in message.text

        await evening.restart()
        await evening.wait(DAY - evening.now() % DAY)
        for message in (result, today):
            assert evening.words(language, "daily-final-rank", place="2", of="2") in message.text
            assert evening.words(language, "daily-tomorrow", zone="UTC") not in message.text
        assert result in with_button(anna.dm, "review:")
        assert await evening.rows("SELECT kind FROM messages WHERE shown > 0") == []
        await evening.say(anna, anna.dm, "/history")
        place = evening.words(language, "history-daily-rank", place="2", of="2")
        assert place in anna.dm.last.buttons[0].text


async def test_yesterdays_deal_waits_and_finishing_it_last_keeps_the_streak(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        await evening.say(anna, anna.dm, "/daily pearls")
        await evening.move([anna])
        await tomorrow(evening)
        put_away(anna)
        todays = await play_daily(evening, anna)
        assert streak(evening, 1) in todays.text
        assert [table.live for table, _ in await evening.games()] == [True, False]

        await evening.say(anna, anna.dm, "/daily")
        await evening.press(anna, anna.dm, "button-daily-finish", emblem="🐚", date="24 Dec")
        late = await evening.skip_to_result(anna.dm, [anna])
        assert evening.words("en", "daily-late") in late.text
        assert streak(evening, 2) in late.text and streak(evening, 2) in todays.text
        await tomorrow(evening)
        assert streak(evening, 3) in (await play_daily(evening, anna)).text


async def test_a_day_on_which_the_bot_was_down_breaks_no_streak_and_a_day_off_does(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        await play_daily(evening, anna)
        await evening.restart(after=3 * DAY)
        await evening.say(anna, anna.dm, "/daily")
        assert streak(evening, 1) in anna.dm.last.text
        assert streak(evening, 2) in (await play_daily(evening, anna)).text
        await tomorrow(evening)
        for _ in range(3):  # no outage covers half of this day
            await evening.restart(after=8 * HOUR)
        assert streak(evening, 1) in (await play_daily(evening, anna)).text


async def test_the_day_and_historys_dates_are_the_owners(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        await back_at(evening, 20.8, "Europe/Moscow")
        first = await play_daily(evening, anna)
        assert "24 Dec" in first.text and "midnight UTC+3" in first.text
        await evening.wait(21 * HOUR - evening.now() % DAY)
        assert evening.words("en", "daily-final-rank", place="1", of="1") in first.text
        second = await play_daily(evening, anna)
        assert "25 Dec" in second.text and streak(evening, 2) in second.text
        await evening.say(anna, anna.dm, "/history")
        newer, older = anna.dm.last.buttons
        assert "25 Dec" in newer.text and "24 Dec" in older.text


async def test_a_zone_that_brings_a_day_back_gives_no_second_try_and_no_place(database):
    async with quick_evening(database) as evening:
        anna, boris = await player(evening), await player(evening, "Boris")
        await back_at(evening, 20, "Europe/Moscow")
        await play_daily(evening, anna)
        await back_at(evening, 22, "Europe/Moscow")
        await play_daily(evening, anna)
        await back_at(evening, 23, "UTC")
        await evening.say(anna, anna.dm, "/daily pearls")
        assert streak(evening, 2) in anna.dm.last.text
        # Anna could have shown him the replay, which was open for two hours.
        assert evening.words("en", "daily-late") in (await play_daily(evening, boris)).text
        await tomorrow(evening)
        await evening.say(anna, anna.dm, "/daily pearls")
        assert len(await evening.games()) == 3


async def test_a_zone_that_skips_a_day_breaks_no_streak(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        await back_at(evening, 10.1, "Pacific/Pago_Pago")
        assert "23 Dec" in (await play_daily(evening, anna)).text
        await back_at(evening, 10.6, "Pacific/Kiritimati")
        result = await play_daily(evening, anna)
        assert "25 Dec" in result.text and streak(evening, 2) in result.text


async def test_whoever_plays_by_the_groups_button_is_listed_there(database):
    async with quick_evening(database) as evening:
        group, (anna, boris) = await evening.family(2, started=False)
        stranger = await player(evening, "Stranger")
        await evening.say(anna, group, "/daily")
        board = group.last
        for person in (boris, stranger):
            person.open_link(board.buttons[0].url)
            await evening.settle()
            await play_daily(evening, person)
            assert result_messages(person.dm)
        assert "1. Boris" in board.text and "Stranger" not in board.text
        await evening.say(boris, boris.dm, "/forgetme")
        await evening.press(boris, boris.dm, "button-really-forget")
        assert "Boris" not in board.text
